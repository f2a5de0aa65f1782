"""Functions that divide an area into parts."""

from collections.abc import Callable
from math import ceil
from typing import Any, Generic, NamedTuple, TypeVar

from pygame import FRect

_T = TypeVar("_T")


class Share(float):
    """A size that is a share of what the fixed sizes leave."""


FILL = Share(1)


class placed(Generic[_T]):
    """A placed property is worked out from its owner's `stage`, and kept until the window changes its shape."""

    def __init__(self, work_out: Callable[[Any], _T]) -> None:
        self._work_out, self.__doc__ = work_out, work_out.__doc__

    def __get__(self, owner: Any, kind: object = None) -> _T:
        if owner is None:
            return self  # type: ignore[return-value]
        stage, kept = owner.stage, vars(owner).setdefault("_placed", {})
        if self not in kept or kept[self][0] is not stage:
            kept[self] = stage, self._work_out(owner)
        value: _T = kept[self][1]
        return value


def is_tall(area: FRect) -> bool:
    return area.height > area.width


def _lengths(whole: float, sizes: tuple[float, ...], gap: float) -> list[tuple[float, float]]:
    """Return where each part starts, and how long it is. A part of size 0 takes no gap either."""
    shares = sum(size for size in sizes if isinstance(size, Share))
    left = whole + gap - sum(gap + (0 if isinstance(size, Share) else size) for size in sizes if size)
    start, parts = 0 if shares else left / 2, []
    for size in sizes:
        length = max(0, left) * size / shares if isinstance(size, Share) else size
        parts.append((start, length))
        start += length + gap * bool(size)
    return parts


def rows(area: FRect, *heights: float, gap: float = 16) -> list[FRect]:
    """The rows run from top to bottom. With no `Share` among them they are centred."""
    return [FRect(area.x, area.y + y, area.width, height) for y, height in _lengths(area.height, heights, gap)]


def columns(area: FRect, *widths: float, gap: float = 16) -> list[FRect]:
    return [FRect(area.x + x, area.y, width, area.height) for x, width in _lengths(area.width, widths, gap)]


def along(area: FRect, *sizes: float, gap: float = 16) -> list[FRect]:
    """A tall area is divided into rows, and a wide one into columns."""
    return (rows if is_tall(area) else columns)(area, *sizes, gap=gap)


def inset(area: FRect, side: float, top: float | None = None, bottom: float | None = None) -> FRect:
    top = side if top is None else top
    bottom = top if bottom is None else bottom
    return FRect(area.x + side, area.y + top, area.width - 2 * side, area.height - top - bottom)


def at_most(area: FRect, width: float = 1e6, height: float = 1e6) -> FRect:
    """Return the middle of an area, cut down to this width and height."""
    return FRect(0, 0, min(width, area.width), min(height, area.height)).move_to(center=area.center)


def shaped(area: FRect, width: float, height: float) -> FRect:
    """Return the largest middle part of an area that has these proportions."""
    return at_most(area, area.height * width / height, area.width * height / width)


def tiled(
    area: FRect, count: int, shape: tuple[float, float], gap: float = 16, most: tuple[float, float] | None = None
) -> list[FRect]:
    """Make a `grid` with as many columns as leave the most room in a cell for something of this shape."""

    def room(across: int) -> float:
        width, height = (area.width + gap) / across - gap, (area.height + gap) / ceil(count / across) - gap
        return min(width / shape[0], height / shape[1])

    return grid(area, count, max(range(1, count + 1), key=room), gap, most) if count else []


def grid(
    area: FRect, count: int, columns: int, gap: float = 16, most: tuple[float, float] | None = None
) -> list[FRect]:
    """The cells are equal, in reading order, and no larger than `most`. The grid and a short last row are centred."""
    if not count:
        return []
    rows = ceil(count / columns)
    width, height = (area.width + gap) / columns - gap, (area.height + gap) / rows - gap
    if most:
        width, height = min(width, most[0]), min(height, most[1])
    top = area.centery - (rows * (height + gap) - gap) / 2
    cells = []
    for index in range(count):
        row, column = divmod(index, columns)
        left = area.centerx - (min(columns, count - row * columns) * (width + gap) - gap) / 2
        cells.append(FRect(left + column * (width + gap), top + row * (height + gap), width, height))
    return cells


def spread(area: FRect, count: int, size: float, gap: float = 6) -> list[tuple[float, float]]:
    """Return the centres of a centred row of things, which overlap if they must."""
    step = min(size + gap, (area.width - size) / max(1, count - 1))
    return [(area.centerx + (index - (count - 1) / 2) * step, area.centery) for index in range(count)]


def packed(area: FRect, count: int, largest: float) -> tuple[float, list[tuple[float, float]]]:
    """Return the size and centres of so many round things, in as many rows as lets them be largest."""
    if not count:
        return largest, []
    size, columns = max(
        (min(largest, area.width / columns, area.height / ceil(count / columns)), columns)
        for columns in range(1, count + 1)
    )
    columns = ceil(count / ceil(count / columns))
    return size, [cell.center for cell in grid(area, count, columns, 0, (size + 4, size))]


_CORNER = 112, 56


class Page(NamedTuple):
    corner: FRect  # for the way back, or the pause
    bar: FRect  # the rest of the top
    heading: FRect  # the part of the bar that is centred on the screen
    body: FRect
    speaker: FRect  # for hearing it again


def page_of(area: FRect) -> Page:
    top, body = rows(inset(area, 24, 16), _CORNER[1], FILL, gap=18)
    corner, bar, speaker = columns(top, _CORNER[0], FILL, _CORNER[1])
    return Page(corner, bar, at_most(top, 2 * (top.centerx - bar.left)), body, speaker)
