"""The plan of a person's garden: one long landscape, 720 units high, with a stretch for each chapter."""

from functools import cache
from math import cos, dist, exp, sin, tau
from random import Random
from typing import NamedTuple, TypeAlias

from ..rules.puzzles import campaign
from .chapter_scenery import AT_THE_GATE, HABITATS, TREES

Spot: TypeAlias = tuple[float, float]

HEIGHT = 720
GATE = 1300  # the width of the yard before the first chapter, which has room for whatever is bought
STRETCH = 1100  # for ten beds
BED, SIDE_BED = (144, 108), (66, 56)  # the room for one, and for one of the side path
_SIDE_PATH_ROOM = 440


def _widths() -> dict[str, float]:
    widths = {chapter: STRETCH * len(numbers) / 10 for chapter, numbers in campaign.CHAPTERS.items()}
    widths[campaign.chapter_of(campaign.SIDE_PATH_FROM)] += _SIDE_PATH_ROOM
    return widths


WIDTHS = _widths()
STARTS = {chapter: GATE + sum([*WIDTHS.values()][:index]) for index, chapter in enumerate(WIDTHS)}
LENGTH = GATE + sum(WIDTHS.values()) + 120


def middle_of(chapter: str) -> float:
    return STARTS[chapter] + STRETCH / 2


def path_y(x: float) -> float:
    """The path comes forward in the middle of each stretch, round whatever stands there."""
    return 508 - 44 * cos(tau * (x - GATE) / STRETCH)


def horizon_y(x: float) -> float:
    hill = middle_of("copy" if x < LENGTH / 2 else "large")
    return 288 + 13 * sin(x / 173) + 7 * sin(x / 71 + 1) - 62 * exp(-(((x - hill) / 300) ** 2))


def _bed_spot(number: int) -> Spot:
    chapter = campaign.chapter_of(number)
    index = campaign.CHAPTERS[chapter].index(number)
    after_side_path = number in campaign.CHAPTERS["large"] and number >= campaign.SIDE_PATH_TO
    x = STARTS[chapter] + STRETCH * (index // 10) + 105 + 99 * (index % 10) + _SIDE_PATH_ROOM * after_side_path
    return x, path_y(x) + (84 if index % 2 else -78)


BEDS = {number: _bed_spot(number) for number in campaign.ALL}
_FORK = BEDS[campaign.SIDE_PATH_FROM][0] + 70


def side_path_spot(share: float) -> Spot:
    """The side path leaves the main one after a bed, loops towards the viewer, and comes back."""
    x = _FORK + (_SIDE_PATH_ROOM + 70) * (0.5 - 0.5 * cos(share * tau / 2))
    return x, path_y(x) + 150 * sin(share * tau / 2)


SIDE_BEDS = {series: side_path_spot(0.25 + 0.125 * step) for step, series in enumerate(campaign.SIDE_PATH)}


def standing_place(number: int) -> float:
    """Whoever stands on the path at this x is beside the bed, and hides none."""
    x, y = BEDS[number]
    return x - 96 * (y < path_y(x))


def sign_spot(chapter: str) -> Spot:
    return STARTS[chapter] + 34, 668


class Prop(NamedTuple):
    kind: str
    x: float
    y: float  # of its foot
    needs: int = 0  # solved beds of the chapter
    bed: int = 0  # or this very bed
    before: str = ""  # what stands there until then


def _listed(listing: str, start: float) -> list[Prop]:
    entries = (entry.split() for entry in listing.split(","))
    return [
        Prop(kind, start + int(x), int(y), int(needs), before="sapling" if kind in TREES else "")
        for kind, x, y, needs in entries
    ]


_KEPT_CLEAR = *BEDS.values(), *SIDE_BEDS.values(), *(side_path_spot(step / 10) for step in range(11))


def _is_free(chapter: str, x: float, y: float, beds: list[Spot], taken: list[Prop]) -> bool:
    across, down = HABITATS[chapter].water
    return (
        y > horizon_y(x) + 24
        and not -34 < y - path_y(x) < 62
        and not (across and ((x - middle_of(chapter)) / (across + 40)) ** 2 + ((y - 365) / (down + 34)) ** 2 < 1)
        and not any(abs(x - other) < 92 and -46 < y - foot < 100 for other, foot in beds)
        and not any(abs(x - prop.x) < 44 and abs(y - prop.y) < 34 for prop in taken)
        and not (600 < y < 760 and any(abs(x - sign_spot(other)[0]) < 130 for other in STARTS))
    )


@cache
def props_of(chapter: str) -> tuple[Prop, ...]:
    """A chapter has its habitat's own things, and wild flowers that come up round each solved bed."""
    if not chapter:
        return tuple(_listed(AT_THE_GATE, 0))
    habitat, start, dice = HABITATS[chapter], STARTS[chapter], Random(chapter)
    props = _listed(habitat.props, start)
    near = [spot for spot in _KEPT_CLEAR if -100 < spot[0] - start < WIDTHS[chapter] + 100]
    for _ in range(int(WIDTHS[chapter] / 9)):
        x, y = start + dice.uniform(0, WIDTHS[chapter] - 1), dice.uniform(270, 830)
        if _is_free(chapter, x, y, near, props):
            bed = min(campaign.CHAPTERS[chapter], key=lambda number: dist((x, y), BEDS[number]))
            before = dice.choice(("pebbles", "", "", ""))
            on_its_grass = dist((x, y), BEDS[bed]) < 150
            kind, beds = dice.choice(habitat.wild.split()), len(campaign.CHAPTERS[chapter])
            props.append(Prop(kind, x, y, beds, bed * on_its_grass, before))
    return tuple(props)
