"""Rectangles are packed onto as little paper as it takes."""

from collections.abc import Sequence
from typing import NamedTuple


class Place(NamedTuple):
    thing: int
    way: int  # which of its sizes
    x: float
    y: float
    right: float
    bottom: float


def pack(things: Sequence[Sequence[tuple[float, float]]], width: float, height: float) -> list[list[Place]]:
    """Return the places on each page. Each thing has sizes to choose from, one of which fits on an empty page.

    In their order, each goes where it reaches least far down.
    """
    pages: list[list[Place]] = [[]]
    for thing, sizes in enumerate(things):
        for taken in [*pages, []]:
            if place := _highest(thing, sizes, taken, width, height):
                if not taken and pages[-1]:
                    pages.append(taken)
                taken.append(place)
                break
        else:
            raise ValueError(f"none of {sizes} fits in {width} by {height}")
    return pages


def _highest(
    thing: int, sizes: Sequence[tuple[float, float]], taken: Sequence[Place], width: float, height: float
) -> Place | None:
    places = (
        Place(thing, way, x, y, x + across, y + down)
        for way, (across, down) in enumerate(sizes)
        for x in {0, *(other.right for other in taken)}
        for y in {0, *(other.bottom for other in taken)}
        if x + across <= width and y + down <= height
    )
    in_order = sorted(places, key=lambda place: (place.bottom, place.x, place.way))
    return next((place for place in in_order if not any(_overlap(place, other) for other in taken)), None)


def _overlap(one: Place, other: Place) -> bool:
    return one.x < other.right and other.x < one.right and one.y < other.bottom and other.y < one.bottom
