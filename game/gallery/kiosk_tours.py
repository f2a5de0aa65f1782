"""The tours of the kiosk, for a visitor and for its operator."""

from collections.abc import Iterator
from datetime import date, timedelta

import pygame

from ..kiosk.config import CabinetSeat, KioskConfig
from ..kiosk.kiosk import Kiosk
from ..match import ANIMALS
from ..scenes import Screen
from ..storage import Counts, campaign_task
from .rig import Rig, key_event
from .staging import choose, show, show_above


def kiosk(rig: Rig) -> Iterator[str]:
    rig.skip(20)
    yield "demo"
    rig.send(rig.mouse(pygame.MOUSEBUTTONDOWN, rig.arcade.canvas.whole.inflate(-20, -20).topright))
    rig.wait(5.5)
    yield "pin"
    rig.tap("escape", "space")
    rig.wait(1)
    yield "title"
    for name, *choices in ("seats", "cards", "mine"), ("lesson", "join", "start"):
        rig.click((1, 700))
        choose(rig, *choices)
        yield name
    show(rig, Screen.PUZZLE, campaign_task(1))
    rig.click((1, 700))
    yield "puzzle"
    for name in "pause", "done":
        choose(rig, name)
        yield name
    choose(rig, "stay", "aids", "one-switch")
    yield "aids"
    rig.app.store.settings.one_switch = False
    show(rig, Screen.TITLE)
    rig.click((1, 700))
    yield "title-later"
    rig.wait(6)
    yield "still-there"
    show_above(rig, Screen.GOODBYE)
    yield "goodbye"


def operator(rig: Rig) -> Iterator[str]:
    assert isinstance(rig.arcade, Kiosk)
    for ago in range(40):
        counts = Counts(170 - ago, 41_000 - 900 * ago, {"mine": 60, "elves": ago}, 300 + ago, int(ago % 9 == 2))
        counts.begun = {"mine": 75, "elves": 2 * ago}
        rig.arcade.kept.visits.add(date.today() - timedelta(ago), counts)
    rig.wait(1)
    yield "signboard"
    rig.tap("space")
    rig.wait(1)
    yield "title"
    rig.send(rig.mouse(pygame.MOUSEBUTTONDOWN, rig.arcade.canvas.whole.inflate(-20, -20).topright))
    rig.skip(5.6)
    choose(rig, "key 2", "key 4", "key 6", "key 8", "done")
    yield "menu"
    for name, *choices in ("days",), ("save",), ("volumes",), ("games", "cup", "smart"):
        choose(rig, name, *choices)
        yield name
        rig.tap("escape")
    choose(rig, "buttons")
    rig.tap("x", "z")
    rig.send(key_event(pygame.KEYDOWN, "c"))
    yield "buttons"


def full_kiosk_file() -> KioskConfig:
    """The file has the longest welcome and the largest cabinet."""
    names = ([f"joystick {n} button {10 + b}" for b in range(4)] for n in range(2, len(ANIMALS) + 1))
    joysticks = (CabinetSeat(one, two, three, four) for one, two, three, four in names)
    welcome = "Üdvözlünk a könyvtár gyermekrészlegén! Welcome to the children's library corner!"
    first = CabinetSeat("x", "z", "c", "left ctrl", pause="p", corners=("previous", "next", "turn", "confirm"))
    return KioskConfig(pin="2468", cabinet=(first, *joysticks), welcome=welcome)
