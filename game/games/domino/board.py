from functools import partial
from typing import ClassVar, NamedTuple

from pygame import FRect, Vector2
from pygame.math import lerp
from pygame.typing import Point

from ...art import card_art, icon
from ...match import Area, Choice
from ...rules import Event
from ...rules.cards.hands import Drew, Played
from ...rules.cards.pack import Card, Colour, Rolled
from ...rules.garden.bed import Cell
from ...scenes import Reaction
from ...scenes.host.board import art_of
from ...scenes.table import HandBoard, scenery
from ...ui import FILL, LONG_AGO, Button, Canvas, Mood, along, centred, columns, grid, placed, rows, tag, theme
from .rules import Discarded, Domino, DominoView, Exchanged

LARGEST = 150


class _Framing(NamedTuple):
    centre: Vector2  # in cells
    rows: int
    columns: int


def _cell_of(choice: Choice) -> Cell:
    row, column = choice.place
    return row, column


class DominoBoard(HandBoard[Domino, DominoView]):
    needs = HandBoard.needs._replace(middle_height=600)
    sounds: ClassVar = {Exchanged: "win", Discarded: "return"}

    def set_up(self) -> None:
        super().set_up()
        self._camera = self._was = self._framing(self.view)
        self._reframed_at = LONG_AGO
        self._opening: Card | None = None

    @placed
    def _halves(self) -> list[FRect]:
        """The square, and the strip with the stock and the button for passing."""
        return along(self.layout.middle, FILL, 104, gap=6)

    @placed
    def _strip(self) -> list[FRect]:
        stock, _, button = along(self._halves[1], 130, FILL, 134)
        return [stock, button]

    @placed
    def stock_at(self) -> Point:
        return self._strip[0].move(0, -6).center

    # The square stays centred, and as large as it and the free places around it allow.

    @staticmethod
    def _framing(view: DominoView) -> _Framing:
        cells = list(view.square.at) or [(0, 0)]
        middle, spans = [], []
        for lines in {row for row, _ in cells}, {column for _, column in cells}:
            middle.append((min(lines) + max(lines)) / 2)
            spans.append(len(lines) + 2 * (len(lines) < len(Colour)))
        return _Framing(Vector2(middle[::-1]), *spans)

    def _size_in(self, framing: _Framing) -> float:
        area = self._halves[0]
        return min(LARGEST, area.height / framing.rows, area.width / framing.columns)

    @property
    def _card_size(self) -> float:
        return self._size_in(self._camera)

    def _place(self, cell: Cell, *, at_rest: bool = False) -> FRect:
        share = 1 if at_rest else self.motion.ease(self._reframed_at, 0.35)
        size = lerp(self._size_in(self._was), self._card_size, share)
        offset = Vector2(cell[::-1]) - self._was.centre.lerp(self._camera.centre, share)
        return centred(self._halves[0].center + offset * size, size)

    def update(self) -> None:
        super().update()
        if (framing := self._framing(self.view)) != self._camera:
            self._was, self._camera, self._reframed_at = self._camera, framing, self.motion.now

    # Choosing.

    @property
    def _named_at(self) -> Choice | None:
        """The place that has been chosen for a joker which has yet to be named."""
        question = self.picker.question
        return question.taken[1] if question and question.taken[1:] else None

    def is_marked(self, seat: int) -> bool:
        return super().is_marked(seat) and not self._opening

    def other_buttons(self, seat: int) -> list[Button]:
        if place := self._named_at:
            names = self._offered_in(Area.LIST)
            above, _, below = rows(self.layout.middle, 104, FILL, 104)
            clear = above if self._place(_cell_of(place)).centery > self._halves[0].centery else below
            return [
                Button(name.id, rect, take, paint=partial(self._paint_choice, name.picture.card), colour=theme.SUN)
                for (name, take), rect in zip(names, grid(clear, len(names), 5, 10, (104, 104)), strict=True)
            ]
        cells = [
            Button(cell.id, self._place(_cell_of(cell)).inflate(-8, -8), take, bare=True, radius=80)
            for cell, take in self._offered_in(Area.CELL)
        ]
        return cells + [
            Button(side.id, self._strip[1], take, paint=partial(self._paint_side, side), colour=self._side_colour)
            for side, take in self._offered_in(Area.SIDE)
        ]

    def turn_prompt(self, seat: int) -> str:
        question, stuck = self.match.choosing, self._is_stuck(seat)
        first = ("extra_none" if stuck else "extra") if self.view.extra else "stuck" if stuck else "choose"
        return self.t(f"domino.{(question and question.branch) or first}")

    def sound_of(self, event: Event) -> str:
        return "star" if isinstance(event, Played) and self.view.extra else super().sound_of(event)

    def reactions_to(self, event: Event) -> list[Reaction]:
        return [Reaction(event.seat, Mood.CHEER)] if isinstance(event, Exchanged) else super().reactions_to(event)

    def notice(self, event: Event) -> None:
        match event:
            case Rolled(card, seat):
                self._opening = card
                self.announce("domino.opens", event, seat, card=card)
            case Played(seat, card):
                self._opening = None
                self.update()
                place = self._place(self.view.square.laid[-1].cell, at_rest=True)
                self.flights.launch(card_art(card), self.pile_at(seat), place.center, (56, place.width))
            case Exchanged(seat, _, joker):
                self.announce("domino.exchanged", event, seat, card=joker)
                self.flights.launch(
                    card_art(joker),
                    self._place(self.view.square.laid[-1].cell).center,
                    self.pile_at(seat),
                    (self._card_size, 56),
                )
            case Discarded(seat, card):
                self.announce("domino.discarded", event, seat, card=card)
            case Drew(seat, count):
                self.announce("domino.drew" if count else "domino.passed", event, seat)
        super().notice(event)

    # Drawing.

    def paint_place(self, canvas: Canvas) -> None:
        scenery.tree_house(canvas, self.layout.middle, self._taken)

    def _paint_choice(self, card: Card | None, canvas: Canvas, rect: FRect) -> None:
        canvas.art(card_art(card), rect.center, rect.width - 10)

    def _paint_side(self, choice: Choice, canvas: Canvas, rect: FRect) -> None:
        canvas.art(art_of(choice.picture), rect.move(0, -16).center, 64)
        canvas.text(self.t(choice.text), rect.move(0, 34).center, 20, width=rect.width - 8)

    def paint_middle(self, canvas: Canvas) -> None:
        view, size, (x, y) = self.view, self._card_size, (self.stock_at[0], self.stock_at[1])
        for depth in range(min(3, view.stock)):
            canvas.art(card_art(None), (x + 3 * depth, y - 3 * depth), 84)
        if view.stock:
            tag(canvas, str(view.stock), (x, y + 44), theme.WHITE)
        if self._opening:
            left, right = columns(self._halves[0], 120, 120, gap=20)
            self.paint_dice(canvas, self._opening, (left.center, right.center), 120)
            return
        landed = view.square.laid[: -1 if self._card_is_flying else None]
        for laid in landed:
            place = self._place(laid.cell)
            if laid is view.square.laid[-1]:
                canvas.box(centred(place.center, size + 4), theme.LEAF, size)
            canvas.actor(laid.card, card_art(laid.card), place.center, size, zoom=place.width / size)
        for laid in landed:
            if laid.card.is_special:
                canvas.art(
                    card_art(laid.counts_as), self._place(laid.cell).center + Vector2(0.3, 0.3) * size, size * 0.46
                )

    def paint_over(self, canvas: Canvas) -> None:
        if self.player is not None:
            self._paint_places(canvas, self.player)
        super().paint_over(canvas)

    def _paint_places(self, canvas: Canvas, seat: int) -> None:
        looked_at = self.focus.marked(self.buttons(), pointing=self.app.devices.pointing)
        if self._works_it_out(seat) and not self.chosen:
            return
        card = self.chosen or next(
            (card for card in self.view_of(seat).hands.of(seat) if f"card {card}" == looked_at), None
        )
        choice, size = self._choice_for(seat, card), self._card_size
        for way in choice.choices if choice else ():
            if way.area is Area.CELL and self._named_at in (None, way):
                place, exchange = self._place(_cell_of(way)), way.picture.icon
                if not exchange:
                    canvas.art(card_art(card), place.center, size - 16, opacity=0.55 if self.chosen else 0.3)
                canvas.frame(centred(place.center, size - 16), theme.SUN, size, 5)
                if exchange or self.view.square.touching(_cell_of(way)) > 1:
                    corner = place.move(-14, 12).topright
                    tag(canvas, "" if exchange else "+1", corner, art=icon(exchange) if exchange else None)
