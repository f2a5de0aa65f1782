"""The gallery's tours share these helpers."""

from collections.abc import Iterator

from msgspec.structs import replace

from ..match import ANIMALS, Game, Level, Seat
from ..scenes import Screen
from ..scenes.host import match_setup
from .rig import Rig

GLANCE = 0.4

# The longest that a name may be, to show that they fit.
LONG_NAMES = (
    "Zsuzsanna néni", "Szilveszterke", "Gyöngyvirág", "Boldizsár papa", "Krisztina mama", "Örzsébet Ágnes",
    "Bendegúz bácsi", "Annamária", "Szentgyörgyi Ő", "Hajnalka húga", "Zsombor öccse", "Űrhajós Győző",
)  # fmt: skip


def table(rig: Rig, game: Game, count: int) -> list[Seat]:
    """A small table has one person among bots. A large one has long names, and a person at every other seat."""
    if count < 5:
        seats = [Seat(animal, bot=Level.NORMAL if number else None) for number, animal in enumerate(ANIMALS[:count])]
    else:
        seats = [Seat(ANIMALS[n], LONG_NAMES[n], Level.NORMAL if n % 2 else None, child=n == 2) for n in range(count)]
    # The person at a table of four has one key, and so has the child, so that the light is seen too.
    seats = [replace(seat, one_key=not seat.bot and (count == 4 or seat.child)) for seat in seats]
    return match_setup.completed(rig.app, game, seats)


def show(rig: Rig, screen: Screen, *arguments: object) -> None:
    rig.scenes.reset(screen, *arguments)
    rig.wait(1.5)


def show_above(rig: Rig, screen: Screen, *arguments: object) -> None:
    rig.scenes.open(screen, *arguments)
    rig.wait(1.5)


def choose(rig: Rig, *ids: str) -> None:
    for id in ids:
        next(button for button in rig.scenes.top.buttons() if button.id == id).action()
    rig.wait(1.5)


def once_each(moments: Iterator[str]) -> Iterator[str]:
    seen = set()
    for moment in moments:
        if moment not in seen:
            seen.add(moment)
            yield moment
