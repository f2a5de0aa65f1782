from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pygame import FRect, Vector2
from pygame.math import lerp
from pygame.typing import Point

from ...art.cards import card_art
from ...art.drawing import icon
from ...rules.cards.domino import Discard, Discarded, Domino, DominoView, Exchange, Exchanged, Lay
from ...rules.cards.hands import Drew, Played
from ...rules.cards.pack import Card, Colour, Rolled
from ...rules.contract import Event, Move, Pass
from ...rules.garden.bed import Cell
from ...ui import theme
from ...ui.canvas import Canvas, centred
from ...ui.layout import FILL, along, columns, grid, placed, rows
from ...ui.motion import LONG_AGO, Flights
from ...ui.widgets import Button, tag
from ..board_parts.seated_match import SeatedMatch
from .hand_board import HandBoard
from .table_layout import Needs

LARGEST = 150


class _Framing(NamedTuple):
    centre: Vector2  # in cells
    rows: int
    columns: int


class DominoBoard(HandBoard[Domino, DominoView]):
    def __init__(
        self, sitting: SeatedMatch, game: str, rules: Domino, look: Callable[[int | None], DominoView]
    ) -> None:
        self._cell: Cell | None = None  # chosen for a joker that has yet to be named
        self._camera = self._was = self._framing(look(None))
        self._reframed_at = self._laid_at = LONG_AGO
        self._opening: Card | None = None
        super().__init__(sitting, game, rules, look)

    @property
    def _needs(self) -> Needs:
        return Needs(self.panel_width, 760, hand=True)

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
        if self.chosen is None:
            self._cell = None

    # Choosing.

    def _moves_with(self, seat: int, card: Card | None) -> list[Move]:
        return [m for m in self.legal_moves(seat) if isinstance(m, Lay | Exchange | Discard) and m.card == card]

    def _by_cell(self, seat: int, card: Card | None) -> dict[Cell, list[Move]]:
        found: dict[Cell, list[Move]] = {}
        for move in self._moves_with(seat, card):
            if isinstance(move, Lay):
                found.setdefault(move.cell, []).append(move)
            elif card and (joker := self.view.square.joker_for(card)):
                found[joker.cell] = [move]
        return dict(sorted(found.items()))

    def is_marked(self, seat: int) -> bool:
        return super().is_marked(seat) and not self._opening

    def fault(self, seat: int, card: Card) -> str | None:
        return None if self._moves_with(seat, card) else "no_place"

    def choose(self, seat: int, card: Card) -> None:
        moves = self._moves_with(seat, card)
        if len(moves) == 1 and (card == self.chosen or self.picker.tapping):
            self.play(moves[0])
        else:
            self.chosen, self._cell, self.focus.id = card, None, ""

    def _choose_cell(self, cell: Cell, moves: list[Move]) -> None:
        if len(moves) == 1:
            self.play(moves[0])
        else:
            self._cell, self.focus.id = cell, ""

    def other_buttons(self, seat: int) -> list[Button]:
        by_cell = self._by_cell(seat, self.chosen)
        if self._cell in by_cell:
            lays = [move for move in by_cell[self._cell] if isinstance(move, Lay)]
            above, _, below = rows(self.layout.middle, 104, FILL, 104)
            clear = above if self._place(self._cell).centery > self._halves[0].centery else below
            places = grid(clear, len(lays), 5, 10, (104, 104))
            return [
                Button(
                    f"as {lay.counts_as}",
                    rect,
                    partial(self.play, lay),
                    paint=partial(self._paint_choice, lay.counts_as),
                    colour=theme.SUN,
                )
                for lay, rect in zip(lays, places, strict=True)
            ]
        buttons = [
            Button(
                f"cell {cell}",
                self._place(cell).inflate(-8, -8),
                partial(self._choose_cell, cell, moves),
                bare=True,
                radius=80,
            )
            for cell, moves in by_cell.items()
        ]
        for move in self._moves_with(seat, self.chosen) if self.chosen else self.legal_moves(seat):
            if isinstance(move, Discard if self.chosen else Pass):
                word = (
                    "discard" if self.chosen else "enough" if self.view.extra else "draw" if self.view.stock else "pass"
                )
                buttons.append(
                    Button(
                        word,
                        self._strip[1],
                        partial(self.play, move),
                        paint=partial(self._paint_side, word),
                        colour=theme.SUN,
                    )
                )
        return buttons

    def turn_prompt(self, seat: int) -> str:
        if self.chosen:
            moves = self._moves_with(seat, self.chosen)
            step = "name" if self._cell else {Lay: "place", Exchange: "exchange", Discard: "discard"}[type(moves[0])]
        else:
            stuck = isinstance(self.legal_moves(seat)[0], Pass)
            step = ("extra_none" if stuck else "extra") if self.view.extra else "stuck" if stuck else "choose"
        return self.t(f"domino.{step}")

    def notice(self, event: Event) -> None:
        match event:
            case Rolled(card, seat):
                self._opening = card
                self.announce("domino.opens", event, seat, card=card)
            case Played(seat, card):
                self._opening, self._laid_at = None, self.motion.now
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

    def _paint_choice(self, card: Card, canvas: Canvas, rect: FRect) -> None:
        canvas.art(card_art(card), rect.center, rect.width - 10)

    def _paint_side(self, word: str, canvas: Canvas, rect: FRect) -> None:
        canvas.art(
            card_art(None) if word == "draw" else icon("bin" if word == "discard" else "tick"),
            (rect.centerx, rect.centery - 16),
            64,
        )
        canvas.text(self.t(f"hand.{word}"), (rect.centerx, rect.centery + 34), 20, width=rect.width - 8)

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
        flying = self.motion.progress(self._laid_at, Flights.SECONDS) < 1
        for laid in view.square.laid[: -1 if flying else None]:
            place = self._place(laid.cell)
            if laid is view.square.laid[-1]:
                canvas.box(centred(place.center, size + 4), theme.LEAF, size)
            canvas.art(card_art(laid.card), place.center, size, zoom=place.width / size)
        for laid in view.square.laid[: -1 if flying else None]:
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
        card = self.chosen or next(
            (card for card in self.view_of(seat).hands.of(seat) if f"card {card}" == looked_at), None
        )
        for cell, moves in self._by_cell(seat, card).items():
            if self._cell in (None, cell):
                place, size = self._place(cell), self._card_size
                if isinstance(moves[0], Lay):
                    canvas.art(card_art(card), place.center, size - 16, opacity=0.55 if self.chosen else 0.3)
                canvas.frame(centred(place.center, size - 16), theme.SUN, size, 5)
                if isinstance(moves[0], Exchange) or self.view.square.touching(cell) > 1:
                    exchange = isinstance(moves[0], Exchange)
                    tag(
                        canvas,
                        "" if exchange else "+1",
                        place.move(-14, 12).topright,
                        art=icon("turn") if exchange else None,
                    )
