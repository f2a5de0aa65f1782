"""The boxes of a menu's tree, which divide an area among their children."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field

from pygame import FRect

from .. import FILL, Button, Canvas, Share, at_most, columns, grid, inset, is_tall, rows, theme, tiled

_LEAST_FILL = 24  # what crowded neighbours leave to a part that has no size of its own


@dataclass
class Layout:
    text_scale: float = 1
    pages: dict[str, int] = field(default_factory=dict)  # the page that each list is at; the scene keeps it
    buttons: list[Button] = field(default_factory=list)
    painters: list[Callable[[Canvas], object]] = field(default_factory=list)
    spoken: list[str] = field(default_factory=list)

    def paint(self, canvas: Canvas) -> None:
        for painter in self.painters:
            painter(canvas)


@dataclass(kw_only=True)
class Node:
    size: float | None = None  # its height in a column, or its width in a row; None leaves that to the node
    floats: bool = False  # it takes no room, and lies over the whole of its box

    def height(self, width: float, text_scale: float) -> float:
        """Return the height that the node needs at this width, or `FILL` if it takes what there is."""
        return FILL

    def place(self, area: FRect, layout: Layout) -> None:
        """Add the node's buttons and drawing to the layout. A bare node is an empty space."""


def _fitted(sizes: Sequence[float], room: float, gap: float) -> list[float]:
    """Shrink fixed sizes alike if they do not fit."""
    fixed = sum(size for size in sizes if not isinstance(size, Share))
    room -= gap * (len(sizes) - 1) + _LEAST_FILL * sum(isinstance(size, Share) for size in sizes)
    return [size if isinstance(size, Share) or fixed <= room else size * max(1, room) / fixed for size in sizes]


class Column(Node):
    """Children that are None are left out. With a `colour` the box is a panel."""

    def __init__(
        self,
        *children: Node | None,
        size: float | None = None,
        gap: float = 14,
        pad: float | tuple[float, float] = 0,
        width: float = 1e6,
        colour: str = "",
    ) -> None:
        self.children = [child for child in children if child and not child.floats]
        self._floating = [child for child in children if child and child.floats]
        self.size, self.gap, self._widest, self._colour = size, gap, width, colour
        self._pad = pad if isinstance(pad, tuple) else (pad, pad)

    def _heights(self, width: float, text_scale: float) -> list[float]:
        return [child.size or child.height(width, text_scale) for child in self.children]

    def inner_height(self, width: float, text_scale: float) -> float:
        heights = self._heights(width, text_scale)
        return FILL if any(isinstance(one, Share) for one in heights) else sum(heights) + self.gap * (len(heights) - 1)

    def height(self, width: float, text_scale: float) -> float:
        inner = self.inner_height(min(width, self._widest) - 2 * self._pad[0], text_scale)
        return inner if isinstance(inner, Share) else max(0, inner) + 2 * self._pad[1]

    def divide(self, area: FRect, text_scale: float) -> list[FRect]:
        heights = self._heights(area.width, text_scale)
        if sum(heights) > area.height + 1:  # large text gives way, and takes what the usual heights leave it
            heights = self._heights(area.width, 1)
            spare = (area.height - self.gap * (len(heights) - 1)) / sum(heights)
            if spare > 1 and not any(isinstance(one, Share) for one in heights):
                heights = [one * spare for one in heights]
        return rows(area, *_fitted(heights, area.height, self.gap), gap=self.gap)

    def place(self, area: FRect, layout: Layout) -> None:
        area = at_most(area, self._widest)
        if self._colour:
            layout.painters.append(lambda canvas: canvas.box(area, self._colour, min(22, area.height / 4)))
        for child, part in zip(self.children, self.divide(inset(area, *self._pad), layout.text_scale), strict=False):
            child.place(part, layout)
        for child in self._floating:
            child.place(area, layout)


class Row(Column):
    """Children with no size share the width equally."""

    def inner_height(self, width: float, text_scale: float) -> float:
        parts = zip(self.children, self.divide(FRect(0, 0, width, 0), text_scale), strict=True)
        heights = (child.height(part.width, text_scale) for child, part in parts)
        return max((one for one in heights if not isinstance(one, Share)), default=FILL)

    def divide(self, area: FRect, text_scale: float) -> list[FRect]:
        widths = [child.size or FILL for child in self.children]
        return columns(area, *_fitted(widths, area.width, self.gap), gap=self.gap)


class Along(Row):
    """A row in a wide area, and a column in a tall one."""

    def inner_height(self, width: float, text_scale: float) -> float:
        return FILL

    def divide(self, area: FRect, text_scale: float) -> list[FRect]:
        return (Column if is_tall(area) else Row).divide(self, area, text_scale)


class Grid(Column):
    """Equal cells: so many `across`, or as many as leave the most room for something of this `shape`."""

    def __init__(
        self,
        children: Iterable[Node | None],
        across: int = 0,
        shape: tuple[float, float] = (1, 1),
        *,
        most: tuple[float, float] | None = None,
        size: float | None = None,
        gap: float = 14,
    ) -> None:
        super().__init__(*children, size=size, gap=gap)
        self._across, self._shape, self._most = across, shape, most

    def inner_height(self, width: float, text_scale: float) -> float:
        if not self._across:
            return FILL
        cell = self._most[1] if self._most else self.children[0].height(width / self._across, text_scale)
        return (
            cell if isinstance(cell, Share) else -(-len(self.children) // self._across) * (cell + self.gap) - self.gap
        )

    def divide(self, area: FRect, text_scale: float) -> list[FRect]:
        if self._across:
            return grid(area, len(self.children), self._across, self.gap, self._most)
        return tiled(area, len(self.children), self._shape, self.gap, self._most)


@dataclass
class Painted(Node):
    """Something that the scene draws by hand, in the place that the tree gives it."""

    paint: Callable[[Canvas, FRect], object]

    def place(self, area: FRect, layout: Layout) -> None:
        layout.painters.append(lambda canvas: self.paint(canvas, area))


def table(widths: Sequence[float], *cells: Node, colour: str = "", size: float | None = None) -> Row:
    """Make one line of a table. Lines with the same widths have their cells under each other."""
    for cell, width in zip(cells, widths, strict=True):
        cell.size = width
    return Row(*cells, gap=2, pad=(4, 3), colour=colour, size=size)


def scaled(size: int, layout: Layout) -> int:
    return max(theme.SMALL, round(size * layout.text_scale))
