"""Run the real program for a long time on a virtual clock. The tests run short versions.

python -m tools.endurance monkey 1000000   random inputs, half of them in the kiosk; then more on hidden screens
python -m tools.endurance soak 24          kiosk hours
python -m tools.endurance kill 200         times killed while saving
"""

import gc
import os
import subprocess
import sys
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from unittest.mock import patch

import pygame

from game.app.arcade import Arcade, Launch
from game.engine import Happening, Typed, pads
from game.gallery.rig import Rig, key_event, without_display
from game.kiosk.config import CabinetSeat, KioskConfig
from game.kiosk.kiosk import Kiosk
from game.match import Level, bot_seats
from game.match.catalog import CATALOG
from game.match.match import Match
from game.match.record import new_record
from game.rules.puzzles.campaign import CHAPTERS
from game.scenes import NOT_IN_KIOSK, OPERATOR_ONLY, Screen, ScreenShown
from game.storage import Counts, Store, load_kit
from game.storage.pins import LONGEST_WAIT

KEYS = [*["return", "up", "down", "left", "right"] * 4, "space", "tab", "backspace", "f1", "f2", "f11", *"rhfqpmxzcv"]
SIZES = (320, 180), (640, 360), (500, 700), (1024, 768)
CONFIG = KioskConfig(pin="975318642", visit_minutes=12, cabinet=(CabinetSeat("x", "z", "c", "v"),))
INPUTS_PER_START = 5000
SIDE_ROOMS = (Screen.SETTINGS, Screen.KEYS, Screen.KEY_CHECK, Screen.TYPING, Screen.SHARE, Screen.OPTIONS, Screen.SEAT)
OUT_OF_THE_WAY = Screen.CORNER, Screen.EDITOR, Screen.CALENDAR, Screen.GARDEN, Screen.PROFILES, Screen.MORE
LEAVING = ("back", "pause", "leave", "clear")


@contextmanager
def _sandbox() -> Iterator[str]:
    """The sandbox has a data folder, three pads, no browser, and no way to other files."""
    with (
        TemporaryDirectory() as folder,
        patch.object(pads, "open_pad", lambda n: pads.Pad(str(n), 100 + n, n < 2)),
        patch("webbrowser.open"),
        patch("game.engine.desktop.subprocess"),
        patch("game.scenes.dialogs.file_chooser.FileChooser._choose"),
    ):
        yield folder


def _chord() -> list[pygame.Event]:
    keys = (pygame.K_LCTRL, pygame.KSCAN_LCTRL), (pygame.K_LALT, pygame.KSCAN_LALT), (pygame.K_q, pygame.KSCAN_Q)
    kinds = pygame.KEYDOWN, pygame.KEYUP
    return [pygame.Event(kind, key=key, scancode=code, mod=0) for kind in kinds for key, code in keys]


def random_events(rig: Rig, dice: Random) -> list[pygame.Event]:
    """Most events are aimed at something on the screen, so that they get deep into the games."""
    leaves = 1 if rig.scenes.state in (*SIDE_ROOMS, Screen.PIN) else 0.05
    buttons = [button for button in rig.scenes.top.buttons() if button.id not in LEAVING or dice.random() < leaves]
    point = (
        dice.choice(buttons).rect.center
        if buttons and dice.random() < 0.6
        else (dice.uniform(-9, 1290), dice.uniform(-9, 730))
    )
    pad, luck = 100 + dice.randrange(3), dice.random()
    if luck > 0.998 and isinstance(rig.arcade, Kiosk):  # somebody who has watched the operator
        return dice.choice((_chord(), [rig.mouse(pygame.MOUSEBUTTONDOWN, rig.app.stage.move(-9, 9).topright)]))
    if luck < 0.35:
        key, mod = "escape" if luck < 0.003 else dice.choice(KEYS), dice.choice((0, 0, pygame.KMOD_SHIFT))
        return [key_event(kind, key, mod) for kind in (pygame.KEYDOWN, pygame.KEYUP) if dice.random() < 0.95]
    if luck < 0.65:
        kinds = dice.choice(
            (
                [pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP],
                [pygame.MOUSEBUTTONDOWN],
                [pygame.MOUSEBUTTONUP],
                [pygame.MOUSEMOTION],
            )
        )
        return [rig.mouse(kind, point, dice.choice((1, 1, 1, 1, 3))) for kind in kinds]
    if luck < 0.85:
        kinds = dice.choice(
            ([pygame.FINGERDOWN, pygame.FINGERUP], [pygame.FINGERDOWN], [pygame.FINGERMOTION], [pygame.FINGERUP])
        )
        x, y = rig.mouse(pygame.MOUSEMOTION, point).pos
        (width, height), id = rig.app.window.native.size, dice.randrange(3)
        return [pygame.Event(kind, x=x / width, y=y / height, finger_id=id) for kind in kinds]
    if luck < 0.98:
        kind = dice.choice(
            (
                pygame.CONTROLLERBUTTONDOWN,
                pygame.CONTROLLERBUTTONUP,
                pygame.JOYBUTTONDOWN,
                pygame.CONTROLLERAXISMOTION,
                pygame.JOYAXISMOTION,
            )
        )
        value = dice.uniform(-1, 1) * (32767 if kind == pygame.CONTROLLERAXISMOTION else 1)
        return [
            pygame.Event(
                kind,
                instance_id=pad,
                button=dice.choice((0, 0, 1, 2, 3, 8, 9, 10, 11, 12, 13, 14)),
                axis=dice.randrange(6),
                value=value,
            )
        ]
    if luck < 0.981:
        rig.app.window.native.size = dice.choice(SIZES)
    rare = [
        pygame.Event(pygame.JOYDEVICEADDED, device_index=pad - 100),
        pygame.Event(pygame.JOYDEVICEADDED, device_index=pad - 100),
        pygame.Event(pygame.JOYDEVICEREMOVED, instance_id=pad),
        pygame.Event(pygame.JOYHATMOTION, instance_id=pad, value=(dice.randint(-1, 1), dice.randint(-1, 1))),
        pygame.Event(pygame.MOUSEWHEEL, y=1),
        pygame.Event(pygame.TEXTINPUT, text=dice.choice(("ő", "{", "7", "\u0301", "W" * 20))),
        pygame.Event(pygame.WINDOWFOCUSLOST),
        pygame.Event(pygame.QUIT if isinstance(rig.arcade, Kiosk) else pygame.WINDOWEXPOSED),
    ]
    return [dice.choice(rare)]


def _keep_visitors_out(rig: Rig) -> list[str]:
    """The list gets every screen that is not for visitors and comes up, if only for a moment."""
    reached: list[str] = []

    def hear(happening: Happening) -> None:
        if isinstance(happening, ScreenShown) and happening.screen in NOT_IN_KIOSK | OPERATOR_ONLY:
            reached.append(happening.screen.name)

    if isinstance(rig.arcade, Kiosk):
        rig.app.happenings.listen(hear)
    return reached


def _check(rig: Rig, reached: list[str]) -> None:
    if isinstance(rig.arcade, Kiosk):
        assert not reached, f"a visitor reached {reached[0]}"
        assert rig.arcade.running, "a visitor left the kiosk"
        assert not rig.arcade.kept.log_entries, rig.arcade.kept.log_entries[-1][1]


def _lead(rig: Rig, screen: Screen, dice: Random) -> None:
    """Open the screen as somebody with more stars, who has a class list to hand."""
    rig.app.profile.stars |= dict.fromkeys(dice.choice(list(CHAPTERS.values())), 2)
    rig.scenes.reset(screen)
    rig.skip(0.6)
    if rig.scenes.state is Screen.CORNER and dice.random() < 0.3:
        rig.scenes.open(Screen.CLASS_LIST)
        names = "\n".join(f"{number}. Név {dice.randrange(60)}" for number in range(dice.randrange(9)))
        rig.scenes.top.handle(Typed(names, at=0, source="keyboard"))


def monkey(inputs: int, seed: int, *, in_kiosk: bool, led_to: Sequence[Screen] = ()) -> Counter[str]:
    """Return how many inputs each screen got. Now and then it is `led_to` screens that it would seldom find."""
    without_display()
    dice, seen = Random(seed), Counter[str]()
    with _sandbox() as folder:
        while seen.total() < inputs:
            launch = Launch(Path(folder), size=SIZES[1], mute=True, seed=dice.randrange(10**9))
            rig = Rig(Kiosk(launch, CONFIG) if in_kiosk else Arcade(launch))
            assert not rig.app.store.notices, rig.app.store.notices
            stop, reached = min(inputs, seen.total() + INPUTS_PER_START), _keep_visitors_out(rig)
            while seen.total() < stop:
                if led_to and (not seen or dice.random() < 0.02):
                    _lead(rig, dice.choice(led_to), dice)
                events, record = random_events(rig, dice), rig.scenes.top.record
                seen[record.game if record and rig.scenes.state is Screen.MATCH else rig.scenes.state.name] += len(
                    events
                )
                rig.send(*events)
                rig.skip(dice.choice((0, 0, 0, 0.2, 0.6)))
                if dice.random() < 0.03:
                    rig.arcade.draw()
                _check(rig, reached)
                # Short moments without buttons are part of the games; a menu without any would be a dead end.
                passing = (Screen.PUZZLE, Screen.ATTRACT, Screen.STILL_THERE, Screen.GOODBYE)
                assert rig.scenes.state in passing or rig.scenes.top.buttons()
            rig.arcade.close()
    return seen


def _gives_the_pin(rig: Rig, after: float) -> bool:
    """Return whether that opened the operator's menu. After a wrong PIN, even the right one has to wait."""
    rig.skip(after)
    rig.send(key_event(pygame.KEYUP, "q"), key_event(pygame.KEYUP, "return"), *_chord())
    rig.skip(0.6)
    rig.send(pygame.Event(pygame.TEXTINPUT, text=CONFIG.pin))
    rig.tap("return")
    return rig.scenes.state is Screen.OPERATOR


def operators_monkey(inputs: int, seed: int) -> Counter[str]:
    """Run a monkey that knows the PIN, and comes back whenever it has left the menu."""
    without_display()
    dice, seen = Random(seed), Counter[str]()
    with _sandbox() as folder:
        kiosk = Kiosk(Launch(Path(folder), size=SIZES[1], mute=True, seed=seed), CONFIG)
        rig = Rig(kiosk)
        while seen.total() < inputs:
            if rig.scenes.stack[0][0] is not Screen.OPERATOR:
                assert _gives_the_pin(rig, after=0) or _gives_the_pin(rig, after=LONGEST_WAIT)
            events, rig.app.running = random_events(rig, dice), True
            seen[rig.scenes.state.name] += len(events)
            rig.send(*events)
            rig.skip(dice.choice((0, 0, 0, 0.2, 0.6)))
            if dice.random() < 0.03:
                kiosk.draw()
            assert rig.app.offered
            assert not kiosk.kept.log_entries, kiosk.kept.log_entries[-1][1]
        kiosk.close()
        assert not Store(Path(folder)).notices
    return seen


def resident_mib() -> float:
    gc.collect()
    return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 2**20


@dataclass(frozen=True)
class Soaked:
    visits: int
    frames_drawn: int
    mib_by_hour: list[int]
    folder_bytes: int


def soak(hours: float) -> Soaked:
    without_display()
    dice, visits, frames, memory = Random(1), 0, 0, list[int]()
    with _sandbox() as folder:
        rig = Rig(Kiosk(Launch(Path(folder), size=(1280, 720), mute=True, seed=1), CONFIG))
        reached = _keep_visitors_out(rig)
        while rig.loop.time < 3600 * hours:
            leaves = rig.loop.time + dice.uniform(30, 400)
            next_comes, visits = leaves + dice.uniform(60, 600), visits + 1
            while rig.loop.time < min(next_comes, 3600 * hours):
                if rig.loop.time < leaves:
                    rig.send(*random_events(rig, dice))
                    rig.app.window.native.size = 1280, 720
                rig.skip(0.6)
                if dice.random() < 0.1:
                    frames += rig.arcade.draw()
                _check(rig, reached)
                if rig.loop.time > 3600 * (len(memory) + 1) - 1:
                    memory.append(round(resident_mib()))
        rig.arcade.close()
        return Soaked(visits, frames, memory, sum(path.stat().st_size for path in Path(folder).rglob("*")))


def keep_saving(folder: Path) -> None:
    """Bots play Cups as fast as they can. Every action is saved, and reported with its time."""
    store, dice = Store(folder), Random()
    record = store.unfinished.of("cup") or new_record("cup", tuple(bot_seats([Level.NORMAL] * 4)), {}, load_kit())
    match = Match(record, dice, on_change=store.keep_match)
    while due := match.next_due():
        match.advance(due[0])
        store.settings.volume = dice.randrange(11)
        store.visits.add(date.today(), Counts(seconds=1))
        store.commit()
        print(time.monotonic(), len(match.history.entries), flush=True)
        time.sleep(0.002)


def kill(times: int) -> float:
    """Return the most seconds of play that a kill lost."""
    dice, worst = Random(1), 0.0
    with TemporaryDirectory() as folder:
        for _ in range(times):
            with subprocess.Popen(
                [sys.executable, "-m", "tools.endurance", "save", folder], stdout=subprocess.PIPE, text=True
            ) as child:
                assert child.stdout
                lines = [next(line for line in child.stdout if line[0].isdigit())]
                time.sleep(dice.uniform(0, 0.3))
                child.kill()
                killed_at = time.monotonic()
                lines += (line for line in child.stdout if line.endswith("\n"))
            store = Store(Path(folder))
            store.flush()  # it may be finishing the save that was cut short
            assert not store.notices, store.notices
            if record := store.unfinished.of(CATALOG["cup"].id):
                lost = (float(at) for at, count in map(str.split, lines) if int(count) > len(record.actions))
                worst = max(worst, killed_at - next(lost, killed_at))
    return worst


if __name__ == "__main__":
    match sys.argv[1:]:
        case ["monkey", inputs]:
            for in_kiosk in False, True:
                print(
                    "kiosk" if in_kiosk else "home", dict(monkey(int(inputs) // 2, 7, in_kiosk=in_kiosk).most_common())
                )
            print("led", dict(monkey(int(inputs) // 50, 7, in_kiosk=False, led_to=OUT_OF_THE_WAY).most_common()))
            print("operator", dict(operators_monkey(int(inputs) // 20, 7).most_common()))
        case ["soak", hours]:
            print(soak(float(hours)))
        case ["kill", times]:
            print(f"started every time; lost at most {kill(int(times)):.3f} s")
        case ["save", folder]:
            keep_saving(Path(folder))
        case _:
            sys.exit(__doc__)
