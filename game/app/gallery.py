"""Every screen, reached by playing the real program: for the screens command, the manual and the layout tests."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

import pygame

from ..bots.bot import Level
from ..language import LANGUAGES, Language
from ..play.catalog import CATALOG, Game
from ..play.seats import ANIMALS, Seat
from ..scenes import starting
from ..scenes.screens import Screen
from ..storage.progress import campaign_task
from ..storage.store import Notice
from .arcade import Arcade, Launch
from .rig import Rig, without_display
from .tours import match_tour, solve_by_hints

Tour = Callable[[Rig], Iterator[str]]  # it yields a name whenever there is a screen to look at

# The longest that a name may be, to show that they fit.
LONG_NAMES = (
    "Zsuzsanna néni", "Szilveszterke", "Gyöngyvirág", "Boldizsár papa", "Krisztina mama", "Örzsébet Ágnes",
    "Bendegúz bácsi", "Annamária", "Szentgyörgyi Ő", "Hajnalka húga", "Zsombor öccse", "Űrhajós Győző",
)  # fmt: skip


def table(rig: Rig, game: Game, count: int) -> list[Seat]:
    """One person among bots at a small table; at a large one, long names and every other seat a person."""
    if count < 5:
        seats = [Seat(animal, bot=Level.NORMAL if number else None) for number, animal in enumerate(ANIMALS[:count])]
    else:
        seats = [Seat(ANIMALS[n], LONG_NAMES[n], Level.NORMAL if n % 2 else None, child=n == 2) for n in range(count)]
    return starting.completed(rig.app, game, seats)


def _show(rig: Rig, screen: Screen, *arguments: object, above: bool = False) -> None:
    (rig.scenes.open if above else rig.scenes.reset)(screen, *arguments)
    rig.wait(1.5)


def _menus(rig: Rig) -> Iterator[str]:
    rig.wait(1.5)
    yield "title"
    profile = rig.app.profile
    profile.stars |= {1: 3, 2: 3, 3: 2, 4: 1, 11: 3, 31: 2, 43: 3}
    profile.extra_stars.add(43)
    screens: list[tuple[str, Screen, tuple[object, ...]]] = [
        ("profiles", Screen.PROFILES, ()),
        ("map", Screen.MAP, ()),
        ("garden-games", Screen.CHOOSER, ("garden",)),
        ("card-games", Screen.CHOOSER, ("cards",)),
        ("no-seats", Screen.SEATS, ("mine",)),
    ]
    for name, screen, arguments in screens:
        _show(rig, screen, *arguments)
        yield name
    rig.app.store.settings.seats = table(rig, CATALOG["mine"], len(ANIMALS))
    rig.wait(1)
    yield "twelve-seats"
    _show(rig, Screen.SEAT, CATALOG["mine"], 2, above=True)
    yield "seat"
    rig.tap("down", "return")
    yield "typing"
    _show(rig, Screen.PUZZLE, campaign_task(12))
    rig.tap("h", "escape")
    yield "pause"
    _show(rig, Screen.SETTINGS, above=True)
    yield "settings"
    _show(rig, Screen.MATCH, starting.record_for(rig.app, "mine", table(rig, CATALOG["mine"], 2), {}))
    _show(rig, Screen.TITLE)
    yield "continue"
    _show(rig, Screen.NOTICE, Notice("set_aside", "profiles.json"), above=True)
    yield "notice"


def _puzzles(rig: Rig) -> Iterator[str]:
    for number in 1, 10, 16, 28, 50:
        _show(rig, Screen.PUZZLE, campaign_task(number))
        yield str(number)
    _show(rig, Screen.PUZZLE, campaign_task(43))
    for step, name in enumerate(solve_by_hints(rig)):
        if step == 2:
            yield name
            rig.tap("return", "return")
            rig.wait(0.5)
            yield "carrying"
            rig.tap("backspace")
    rig.wait(4)
    yield "solved"


def _game(game: Game, count: int, rig: Rig) -> Iterator[str]:
    seats = rig.app.store.settings.seats = table(rig, game, count)
    _show(rig, Screen.SEATS, game.id)
    _show(rig, Screen.OPTIONS, game, above=True)
    yield "options"
    record = starting.record_for(rig.app, game.id, seats, {})
    rig.scenes.reset(Screen.MATCH, record)
    yield from match_tour(rig)
    rig.wait(2)
    yield "results"


TOURS: dict[str, Tour] = {"menu": _menus, "puzzle": _puzzles} | {
    f"{game.id}-{count}": partial(_game, game, count)
    for game in CATALOG.values()
    for count in sorted({game.seats[0], min(4, game.seats[-1]), game.seats[-1]})
}


def render_all(folder: Path, size: tuple[int, int], only_language: Language | None, only: str) -> Iterator[Path]:
    without_display()
    folder.mkdir(parents=True, exist_ok=True)
    for language in [only_language] if only_language else LANGUAGES:
        for name, tour in TOURS.items():
            if only in name:
                rig = Rig(Arcade(Launch(language=language, size=size, mute=True, seed=1)))
                for shot in tour(rig):
                    path = folder / f"{name}-{shot}-{language}.png"
                    with path.open("wb") as file:
                        pygame.image.save(rig.picture(), file, "png")
                    yield path
                rig.arcade.close()
