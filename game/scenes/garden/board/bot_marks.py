"""The tiles that the bots have moved since a person last did, each marked with its bot's face."""

from collections.abc import Iterator

from pygame import Vector2

from ....art import animal, silhouette
from ....match.match import Match
from ....rules import GoOn, Move
from ....rules.garden.planting import Take, tiles_of
from ....ui import LONG_AGO, Canvas, centred, theme
from ..bench.bench import Bench
from .hint_steps import out_and_in

_LANDING = 0.7  # seconds for a tile to glide to its place


def _tiles_in(move: Move) -> tuple[int, ...]:
    out, plantings = out_and_in(move)
    return (move.tile,) if isinstance(move, Take) else out + tiles_of(plantings)


def _last_moves(match: Match) -> Iterator[tuple[int, int]]:
    """List the tiles of each bot's last move, each with its seat, the latest first."""
    seen = set()
    for action in map(match.history.decode, reversed(match.history.entries)):
        if isinstance(action, GoOn):
            return
        if isinstance(action, Move) and (tiles := _tiles_in(action)):
            if action.seat in seen or not match.seats[action.seat].bot:
                return
            seen.add(action.seat)
            yield from ((tile, action.seat) for tile in tiles)


class BotMarks:
    def __init__(self, match: Match, bench: Bench) -> None:
        self._match, self._bench = match, bench
        self.seats = dict(reversed([*_last_moves(match)]))  # by tile
        self._since = dict.fromkeys(self.seats, LONG_AGO)

    def follow(self) -> None:
        """Bring the marks up to date after an action."""
        before, self.seats = self.seats, dict(reversed([*_last_moves(self._match)]))
        self._since |= {tile: self._bench.motion.now for tile, seat in self.seats.items() if before.get(tile) != seat}

    def paint(self, canvas: Canvas, but_for: tuple[int, ...]) -> None:
        bench = self._bench
        lies = bench.lies() if self.seats else {}
        for tile, seat in self.seats.items():
            landed = bench.motion.progress(self._since[tile], _LANDING) == 1
            if landed and (lie := lies.get(tile)) and bench.is_free(tile) and tile not in but_for:
                canvas.art(silhouette(lie.shape, theme.SKY, 0, theme.SKY), lie.centre, lie.rect.width)
                (row, column), _ = lie.shape.flowers[-1]
                size = min(46, max(30, lie.cell * 0.6))
                corner = lie.rect.topleft + Vector2(column + 0.88, row + 0.88) * lie.cell
                canvas.box(centred(corner, size + 4), theme.INK, size)
                canvas.box(centred(corner, size), theme.SKY, size)
                canvas.art(animal(self._match.seats[seat].look), corner, size * 0.86)
