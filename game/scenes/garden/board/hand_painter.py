"""Shows where each seat's own keys have got to: a ring round a tile, a ghost in the bed, or a ring round a button."""

from collections.abc import Iterator, Sequence

from pygame import Vector2
from pygame.typing import Point

from ....art.drawing import animal, icon
from ....art.figures import build_of
from ....art.garden import flower, ring_art
from ....match.pick import Question
from ....match.prompt import Area, Choice, first_way
from ....match.seats import Device
from ....match.tile_choices import tile_id
from ....rules.garden.plot import Planting
from ....ui import theme
from ....ui.canvas import Canvas, centred
from ....ui.layout import grid
from ....ui.widgets import Button
from ...happenings import TileHandled
from ...host.seated_match import SeatedMatch
from ..bench.bench import Bench, Lie

_STEP_ICONS = {Area.TURN: "turn", Area.BED: "arrows"}
_TICKING_LAPS = 2


class HandPainter:
    def __init__(self, seated_match: SeatedMatch, bench: Bench, seats: Sequence[int]) -> None:
        self._seated_match, self._match, self._bench, self._seats = seated_match, seated_match.match, bench, seats
        self._shown: dict[int, Choice | None] = {}

    def uses_own_keys(self, seat: int) -> bool:
        """Somebody who plays alone is taken to use the arrows, until they press a key of their own."""
        seated_match = self._seated_match
        has_keys = seat in seated_match.people and self._match.seats[seat].device is Device.KEYBOARD
        return has_keys and seated_match.by_own_key.get(seat, seated_match.lone is None)

    def _questions(self) -> Iterator[Question]:
        for seat in filter(self.uses_own_keys, self._seats):
            if (question := self._match.controllers[seat].question) and self._match.prompt(seat).with_tiles:
                yield question

    def tile_of(self, seat: int) -> int | None:
        """Return the tile that the seat has chosen, or is carrying."""
        question = self._match.controllers[seat].question
        if question and question.taken and question.taken[0].area is Area.TILE:
            return question.taken[0].place[0]
        carried = (carry.tile for carry in self._bench.carried.values())
        return next(
            (tile for tile in carried if not self._seats[1:] or self._match.carried.get(tile_id(tile)) == seat), None
        )

    def follow(self) -> None:
        """Sound each step. A light that goes round and round falls silent, and so does one among several."""
        before, self._shown = self._shown, {}
        for question in self._questions():
            shown = self._shown[question.seat] = question.shown(self._match.now)
            light, was = question.light, before.get(question.seat)
            ticks = not light or (
                not self._match.awaiting.at_once and (light.hop(self._match.now) or 0) < _TICKING_LAPS * light.count
            )
            if shown and was and shown.id != was.id and ticks:
                self._bench.tell(TileHandled("turned" if shown.area is Area.TURN else "moved"))

    def paint(self, canvas: Canvas, buttons: Sequence[Button]) -> None:
        lies, places = self._bench.lies(), {button.id: button.rect for button in buttons}
        for question in self._questions():
            seat, shown, tile = question.seat, question.shown(self._match.now), self.tile_of(question.seat)
            if tile in lies:
                self._outline(canvas, seat, lies[tile], 0.55)
            if not shown:
                continue
            if shown.area is Area.TILE and shown.place[0] in lies:
                self.paint_ring(canvas, seat, lies[shown.place[0]])
            elif shown.area in _STEP_ICONS:
                ghost = self._bench.in_bed(Planting(*first_way(shown).place))
                self.paint_ring(canvas, seat, ghost, _STEP_ICONS[shown.area], with_flowers=True)
            elif tile in lies and shown.area is Area.SIDE:  # taking it out of the bed, or going back
                self.paint_ring(canvas, seat, lies[tile], shown.picture.icon)
            elif place := places.get(shown.id):
                canvas.frame(place.inflate(20, 20), theme.INK, 26, 12)
                canvas.frame(place.inflate(16, 16), self._colour(seat), 24, 8)
                self._badge(canvas, seat, Vector2(place.topleft), 40, "")

    def _colour(self, seat: int) -> str:
        return build_of(self._match.seats[seat].look).colour

    def _outline(self, canvas: Canvas, seat: int, lie: Lie, fill: float) -> None:
        thickness = 9 if lie.cell > 50 else 16
        canvas.art(
            ring_art(lie.shape, self._colour(seat), fill, thickness), lie.centre, lie.rect.width + 0.4 * lie.cell
        )

    def paint_ring(self, canvas: Canvas, seat: int, lie: Lie, step: str = "", *, with_flowers: bool = False) -> None:
        """Each seat's face has a corner of its own, so that all are seen when they meet at one tile."""
        self._outline(canvas, seat, lie, 0.5 * with_flowers)
        for (row, column), colour in lie.shape.flowers if with_flowers else ():  # smaller than planted ones
            canvas.art(flower(colour), lie.rect.topleft + Vector2(column + 0.5, row + 0.5) * lie.cell, 0.56 * lie.cell)
        rect, size = lie.rect, min(46, max(30, 0.7 * lie.cell))
        corners = rect.topleft, rect.topright, rect.bottomright, rect.bottomleft, rect.midtop
        self._badge(
            canvas,
            seat,
            Vector2(corners[seat % 5 if self._seats[1:] and self._match.awaiting.at_once else 0]),
            size,
            step,
        )

    def _badge(self, canvas: Canvas, seat: int, at: Vector2, size: float, step: str) -> None:
        pill = centred(at, size * (1.9 if step else 1), size)
        canvas.box(pill.inflate(5, 5), theme.INK, size)
        canvas.box(pill, self._colour(seat), size)
        canvas.art(animal(self._match.seats[seat].look), (pill.x + size / 2, at.y), 0.9 * size)
        if step:
            canvas.box(centred((pill.right - size / 2, at.y), 0.84 * size), theme.WHITE, size)
            canvas.art(icon(step), (pill.right - size / 2, at.y), 0.66 * size)


def paint_key_meanings(canvas: Canvas, centre: Point, colour: str) -> None:
    """Draw what a seat's four keys do, laid out as the keys are."""
    block = centred(centre, 52, 48)
    canvas.box(block, theme.INK, 9)
    for name, cap in zip(("back", "arrow", "tick", "undo"), grid(block.inflate(-4, -4), 4, 2, 2), strict=True):
        canvas.box(cap, colour, 6)
        canvas.art(icon(name), cap.center, 20)
