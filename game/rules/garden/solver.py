"""Finding and counting the ways to fill a bed. Both always cover the first bare cell next."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import TypeAlias

from .. import OutOfBudget, Search
from .plot import Planting, Plot, Spot

Filling: TypeAlias = tuple[Planting, ...]

STEPS_PER_SLICE = 30
MOST_POSITIONS = 4_000_000  # held at once; about 400 MB
_SHARDS = 29
_RECENT, _STAGGER = 1700, 60  # dead ends in a shard; each has its own limit, so that they fill up at different times


def stock_of(tiles: Iterable[int]) -> int:
    return sum(1 << tile for tile in tiles)


def reachable_sizes(plot: Plot, tiles: Iterable[int]) -> int:
    """Bit n is set if some of the tiles have n flowers together."""
    sizes = 1
    for tile in tiles:
        sizes |= sizes << plot.tiles[tile].value
    return sizes


def has_bad_gap(plot: Plot, bare: int, sizes: int) -> bool:
    """Say whether some closed-off gap has a size that no choice of tiles adds up to."""
    stride = plot.stride
    while bare:
        gap, grown = 0, bare & -bare
        while grown != gap:
            gap = grown
            grown = (gap | gap << 1 | gap >> 1 | gap << stride | gap >> stride) & bare
        if not sizes >> gap.bit_count() & 1:
            return True
        bare ^= gap
    return False


def find_fillings(
    plot: Plot, planted: Sequence[Planting], tiles: Sequence[int], most: int, *, forgetful: bool = False
) -> Search[list[Filling]]:
    """Find up to `most` ways to fill the rest of the bed from these tiles.

    A `forgetful` search keeps only the recent dead ends, since freeing a great many at its end would cost a frame.
    """
    # One large set would cost a frame whenever it grew or the collector walked it. It passes over dicts of integers.
    dead: list[dict[int, None]] = [{} for _ in range(_SHARDS)]
    stock_bits = len(plot.tiles)
    sizes = reachable_sizes(plot, tiles)
    path: list[tuple[int, Spot]] = []
    found: list[Filling] = []
    steps = 0

    def descend(blocked: int, stock: int) -> Search[None]:
        nonlocal steps
        bare = plot.soil & ~blocked
        if not bare:
            found.append(tuple(plot.as_tile(spot.planting, taken.bit_length() - 1) for taken, spot in path))
            return
        steps += 1
        if steps % STEPS_PER_SLICE == 0:
            yield
        found_before = len(found)
        if not has_bad_gap(plot, bare, sizes):
            for twins, spot in plot.starting_at[bare & -bare]:
                if not spot.needs & blocked and (have := stock & twins):
                    taken = have & -have
                    after, left = blocked | spot.blocks, stock ^ taken
                    key = after << stock_bits | left
                    if key not in dead[key % _SHARDS]:
                        path.append((taken, spot))
                        yield from descend(after, left)
                        if len(found) == most:
                            return
                        path.pop()
        key = blocked << stock_bits | stock
        if len(found) == found_before and len(shard := dead[key % _SHARDS]) < MOST_POSITIONS // _SHARDS:
            if forgetful and len(shard) > _RECENT + _STAGGER * (key % _SHARDS):
                shard.clear()
            shard[key] = None

    try:
        yield from descend(plot.blocked(planted), stock_of(tiles))
    finally:
        dead.clear()  # `descend` refers to itself, so it would stay until some later frame's collection
    return found


def find_filling(
    plot: Plot, planted: Sequence[Planting], tiles: Sequence[int], *, forgetful: bool = False
) -> Search[Filling | None]:
    found = yield from find_fillings(plot, planted, tiles, 1, forgetful=forgetful)
    return found[0] if found else None


def count_fillings(plot: Plot, planted: Sequence[Planting], tiles: Sequence[int]) -> Search[int]:
    """Count without visiting each filling: ways that lead to the same bed and the same tiles left are added up."""
    sizes = reachable_sizes(plot, tiles)
    # By first bare cell (0 for a full bed), then by bed, then by the tiles left: the number of ways to get there.
    waiting: dict[int, dict[int, dict[int, int]]] = defaultdict(dict)
    start = plot.blocked(planted)
    bare = plot.soil & ~start
    if has_bad_gap(plot, bare, sizes):
        return 0
    waiting[bare & -bare][start] = {stock_of(tiles): 1}
    held = 1
    for cell in sorted(plot.starting_at):
        for blocked, stocks in waiting.pop(cell, {}).items():
            moves = Counter((twins, blocked | s.blocks) for twins, s in plot.starting_at[cell] if not s.needs & blocked)
            for (twins, after), poses in moves.items():
                bare = plot.soil & ~after
                layer = waiting[bare & -bare]
                if after not in layer and has_bad_gap(plot, bare, sizes):
                    continue
                reached = layer.setdefault(after, {})
                held -= len(reached)
                for stock, ways in stocks.items():
                    if have := stock & twins:
                        left = stock ^ (have & -have)
                        reached[left] = reached.get(left, 0) + ways * poses
                held += len(reached)
                if not reached:
                    del layer[after]
            held -= len(stocks)
            if held > MOST_POSITIONS:
                raise OutOfBudget("it needs more memory than it may use")
            yield
    return sum(ways for stocks in waiting[0].values() for ways in stocks.values())
