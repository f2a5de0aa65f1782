"""Shows where each seat's own keys have got to: a ring round a tile, a ghost in the bed, or a ring round a button."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from pygame import FRect, Vector2

from ....art import Drawing, animal, build_of, flower, icon, outline, silhouette, stroke
from ....match import Area, Choice, Device, Question, first_way
from ....match.tile_choices import tile_id
from ....rules.garden.plot import Planting
from ....rules.garden.tile import Tile
from ....ui import LONG_AGO, Button, Canvas, centred, theme
from ... import TileHandled
from ...host.seated_match import SeatedMatch
from ..bench.bench import Bench, Lie

_NESTING, _DEEPEST = 12, 3  # hundredths of a cell between the outlines of ghosts that overlap

_STEP_ICONS = {Area.TURN: "turn", Area.BED: "arrows"}
_TICKING_LAPS = 2


class _Ring(NamedTuple):
    """A seat's mark round a tile, or round the ghost of one in the bed."""

    seat: int
    lie: Lie
    sign: str = ""  # the icon beside the seat's face
    ghost: bool = False

    @property
    def flowers(self) -> dict[tuple[int, int], str]:
        """The colour of each flower, by its centre on the stage."""
        (x, y), cell = self.lie.rect.topleft, self.lie.cell
        return {
            (round(x + (column + 0.5) * cell), round(y + (row + 0.5) * cell)): colour
            for (row, column), colour in self.lie.shape.flowers
        }

    def overlaps(self, other: "_Ring") -> bool:
        return self.ghost and other.ghost and any(map(other.lie.covers, self.flowers))

    def corners(self, reach: float) -> list[Vector2]:
        """List five places for faces: so many cells out from the flowers at the shape's corners, and its top."""
        centres, ways = [*map(Vector2, self.flowers)], map(Vector2, (-1, 1, 1, -1), (-1, -1, 1, 1))
        corners = (max(centres, key=way.dot) + reach * self.lie.cell * way for way in ways)
        return [*corners, Vector2(self.lie.rect.midtop)]


@lru_cache(maxsize=128)
def _ring_art(tile: Tile, colour: str, thickness: float, depth: int, dotted: bool) -> Drawing:
    """Draw a thick line round a tile. The drawing reaches a fifth of a cell beyond the tile on each side."""
    path = f'd="{outline(dict(tile.flowers), _NESTING * depth, 18 - 2 * depth)}" transform="translate(20 20)"'
    dots = f'stroke-dasharray="1 {2 * thickness:g}"' if dotted else ""
    lines = stroke(theme.INK, 1.5 * thickness), stroke(colour, thickness)
    body = "".join(f'<path {path} fill="none" {line} {dots}/>' for line in lines)
    return Drawing(body, 100 * tile.columns + 40, 100 * tile.rows + 40)


class HandPainter:
    def __init__(self, seated_match: SeatedMatch, bench: Bench, seats: Sequence[int]) -> None:
        self._seated_match, self._match, self._bench, self._seats = seated_match, seated_match.match, bench, seats
        self._shown: dict[int, Choice | None] = {}
        self._stepped_at = dict.fromkeys(seats, LONG_AGO)

    def uses_own_keys(self, seat: int) -> bool:
        """Somebody who plays alone is taken to use the arrows, until they press a key of their own."""
        seated_match = self._seated_match
        has_keys = seat in seated_match.people and self._match.seats[seat].device is Device.KEYBOARD
        return has_keys and seated_match.by_own_key.get(seat, seated_match.lone is None)

    def uses_four_keys(self, seat: int) -> bool:
        return bool(self._match.seats[seat].block) and self.uses_own_keys(seat)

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
            if shown and (not was or shown.id != was.id):
                self._stepped_at[question.seat] = self._match.now
            if shown and was and shown.id != was.id and ticks:
                self._bench.tell(TileHandled("turned" if shown.area is Area.TURN else "moved"))

    def paint(
        self,
        canvas: Canvas,
        buttons: Callable[[], Sequence[Button]],
        cursors: Mapping[int, int],
        hinted: Mapping[int, Collection[Planting]],
    ) -> None:
        """`cursors` has the tiles that the pads are at, and `hinted` the places that hints show. Both go by seat."""
        bench, lies = self._bench, self._bench.lies()
        rings = [_Ring(seat, bench.in_bed(one), "hint", ghost=True) for seat in hinted for one in hinted[seat]]
        rings += [_Ring(seat, lies[tile]) for seat, tile in cursors.items()]
        for question in self._questions():
            seat, shown, tile = question.seat, question.shown(self._match.now), self.tile_of(question.seat)
            if tile in lies:
                self._fill(canvas, seat, lies[tile], 0.55)
                self._outline(canvas, _Ring(seat, lies[tile]))
            if not shown:
                continue
            if shown.area is Area.TILE and shown.place[0] in lies:
                rings.append(_Ring(seat, lies[shown.place[0]]))
            elif shown.area in _STEP_ICONS:
                place = bench.in_bed(Planting(*first_way(shown).place))
                rings.append(_Ring(seat, place, _STEP_ICONS[shown.area], ghost=True))
            elif tile in lies and shown.area is Area.SIDE:  # taking it out of the bed, or going back
                rings.append(_Ring(seat, lies[tile], shown.picture.icon))
            elif button := next((button for button in buttons() if button.id == shown.id), None):
                canvas.frame(button.rect.inflate(20, 20), theme.INK, 26, 12)
                canvas.frame(button.rect.inflate(16, 16), self._colour(seat), 24, 8)
                self._badge(canvas, seat, centred(button.rect.topleft, 40), "")
        self._paint_ghosts(canvas, [ring for ring in rings if ring.ghost])
        self._paint_rings(canvas, rings)

    def _paint_ghosts(self, canvas: Canvas, ghosts: Sequence[_Ring]) -> None:
        """Whoever stepped last lies on top, and hides the flowers below. Hints lie at the bottom."""
        pile = sorted(ghosts, key=lambda ghost: (ghost.sign != "hint", self._stepped_at[ghost.seat]))
        for height, ghost in enumerate(pile):
            hides = any(map(ghost.overlaps, pile[:height]))
            self._fill(canvas, ghost.seat, ghost.lie, 0.25 if ghost.sign == "hint" else 1 if hides else 0.6)
            for centre, colour in ghost.flowers.items():
                canvas.art(flower(colour), centre, 0.56 * ghost.lie.cell)  # smaller than planted ones

    def _paint_rings(self, canvas: Canvas, rings: Sequence[_Ring]) -> None:
        """Outlines that overlap lie one inside another, and each face takes a corner that is free."""
        depths: dict[int, int] = {}
        for number, ring in enumerate(rings):
            used = {depth for other, depth in depths.items() if ring.overlaps(rings[other])}
            depths[number] = min(set(range(_DEEPEST)) - used, default=_DEEPEST)
            self._outline(canvas, ring, depths[number])
        badges: list[FRect] = []
        for ring in rings:
            size, sign, reach = min(46, max(30, 0.7 * ring.lie.cell)), ring.sign, 0.55
            if any(ring.overlaps(other) for other in rings if other.seat != ring.seat):  # no room for more than a face
                size, sign, reach = 32, sign if sign == "hint" else "", 0.35
            places = (centred(at, size * (1.9 if sign else 1), size).clamp(canvas.stage) for at in ring.corners(reach))
            badges.append(min(places, key=lambda place: len(place.inflate(-8, -8).collidelistall(badges))))
            self._badge(canvas, ring.seat, badges[-1], sign)

    def _colour(self, seat: int) -> str:
        return build_of(self._match.seats[seat].look).colour

    def _fill(self, canvas: Canvas, seat: int, lie: Lie, opacity: float) -> None:
        canvas.art(silhouette(lie.shape, self._colour(seat), opacity), lie.centre, lie.rect.width)

    def _outline(self, canvas: Canvas, ring: _Ring, depth: int = 0) -> None:
        lie = ring.lie
        art = _ring_art(lie.shape, self._colour(ring.seat), 9 if lie.cell > 50 else 16, depth, ring.sign == "hint")
        canvas.art(art, lie.centre, lie.rect.width + 0.4 * lie.cell)

    def _badge(self, canvas: Canvas, seat: int, pill: FRect, sign: str) -> None:
        size = pill.height
        canvas.outlined(pill, self._colour(seat), size)
        canvas.art(animal(self._match.seats[seat].look), pill.move(size / 2, 0).midleft, 0.9 * size)
        if sign:
            centre = pill.move(-size / 2, 0).midright
            canvas.box(centred(centre, 0.84 * size), theme.WHITE, size)
            canvas.art(icon(sign), centre, 0.66 * size)
