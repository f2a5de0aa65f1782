"""Dividing space."""

from math import ceil

from pygame import FRect


def grid(
    area: FRect, count: int, columns: int, gap: float = 16, most: tuple[float, float] | None = None
) -> list[FRect]:
    """Equal cells in reading order, no larger than `most`. The grid, and a short last row, are centred."""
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
    """Centres for a centred row of things, which overlap if they must."""
    step = min(size + gap, (area.width - size) / max(1, count - 1))
    return [(area.centerx + (index - (count - 1) / 2) * step, area.centery) for index in range(count)]


def packed(area: FRect, count: int, largest: float) -> tuple[float, list[tuple[float, float]]]:
    """The size and centres of so many round things, in as many rows as lets them be largest."""
    if not count:
        return largest, []
    size, columns = max(
        (min(largest, area.width / columns, area.height / ceil(count / columns)), columns)
        for columns in range(1, count + 1)
    )
    columns = ceil(count / ceil(count / columns))
    return size, [cell.center for cell in grid(area, count, columns, 0, (size + 4, size))]
