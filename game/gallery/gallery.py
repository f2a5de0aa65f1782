"""The gallery reaches every screen by playing the real program, for the screens command, the manual and tests."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

import pygame

from ..app.arcade import Arcade, Launch
from ..kiosk.config import KioskConfig
from ..kiosk.kiosk import Kiosk
from ..language import LANGUAGES, Language
from ..match.catalog import CATALOG
from .kiosk_tours import full_kiosk_file, kiosk, operator
from .match_tours import hints, mishaps, one_game, rare
from .menu_tours import a_class, lessons, menus
from .phone_tours import phones
from .puzzle_tours import editor, extras, puzzles
from .rig import Rig, without_display

Tour = Callable[[Rig], Iterator[str]]  # it yields a name whenever there is a screen to look at

TOURS: dict[str, Tour] = {
    "menu": menus,
    "puzzle": puzzles,
    "extra": extras,
    "people": a_class,
    "phones": phones,
    "editor": editor,
    "help": lessons,
    "kiosk": kiosk,
    "operator": operator,
    "rare": rare,
    "hint": hints,
    **{
        f"{game.id}-{count}": partial(one_game, game, count)
        for game in CATALOG.values()
        for count in sorted({game.seats[0], min(4, game.seats[-1]), game.seats[-1]})
    },
    **{f"mishaps-{game.id}": partial(mishaps, game) for game in CATALOG.values() if not game.is_series},
}


def rig_for(tour: str, language: Language, size: tuple[int, int]) -> Rig:
    launch = Launch(language=language, size=size, mute=True, seed=1)
    if tour == "operator":
        return Rig(Kiosk(launch, full_kiosk_file()))
    return Rig(Kiosk(launch, KioskConfig(("mine",), idle_seconds=5, pin="2468")) if tour == "kiosk" else Arcade(launch))


def render_all(folder: Path, size: tuple[int, int], only_language: Language | None, only: str) -> Iterator[Path]:
    without_display()
    folder.mkdir(parents=True, exist_ok=True)
    for language in [only_language] if only_language else LANGUAGES:
        for name, tour in TOURS.items():
            if only in name:
                rig = rig_for(name, language, size)
                for shot in tour(rig):
                    path = folder / f"{name}-{shot}-{language}.png"
                    with path.open("wb") as file:
                        pygame.image.save(rig.picture(), file, "png")
                    yield path
                rig.arcade.close()
