from collections.abc import Callable

from pygame import FRect, Vector2
from pygame.typing import Point

from ...art.cards import blank_die_art, card_art
from ...art.drawing import animal, icon
from ...engine.intents import Intent, touched
from ...play import timing
from ...play.referee import Stage
from ...rules.cards.corners import CLOCKWISE, corner_of_place, seats_in
from ...rules.cards.find import Find, FindView, NameHolder, Pointed, Returned, Revealed, Touched
from ...rules.cards.pack import BASE, Card
from ...rules.cards.piles import Lapsed, Missed, Paid
from ...rules.contract import Event, Move
from ...ui import theme
from ...ui.canvas import Canvas, centred
from ...ui.layout import along, at_most, columns, grid, is_tall, packed, placed, rows
from ...ui.widgets import Button
from ..board_parts.race_marks import Tag
from ..board_parts.seat_marks import draw_corner_keys
from ..board_parts.seated_match import SeatedMatch
from .answer_board import AnswerBoard
from .table_layout import Needs

SIDE = 6
_STRIP = 112  # between the plots, for the dice
_KEYS = 44  # beside a plot, for the keys that point at it
_BETWEEN = 16


class FindBoard(AnswerBoard[Find, FindView]):
    panel_width = 226

    def __init__(self, sitting: SeatedMatch, game: str, rules: Find, look: Callable[[int | None], FindView]) -> None:
        self._touched: Touched | None = None
        self._pointed_out: Card | None = None
        self._pointed: Pointed | None = None
        self._wrong: tuple[Pointed, float] | None = None  # a miss, and until when it is shown
        super().__init__(sitting, game, rules, look)

    @property
    def _needs(self) -> Needs:
        return Needs(self.panel_width, 760, corners=True)

    @placed
    def _plots(self) -> list[FRect]:
        """The four plots in reading order. The dice lie between them, across the shorter side."""
        area = self.layout.middle
        across, down = (_BETWEEN, _STRIP) if is_tall(self.stage) else (_STRIP + 8, _BETWEEN)
        side = min(area.width - across - 2 * _KEYS, area.height - down) / 2
        return [plot for line in rows(area, side, side, gap=down) for plot in columns(line, side, side, gap=across)]

    @placed
    def _strip(self) -> list[FRect]:
        """Each die, with the timer between them."""
        whole = self._plots[0].union(self._plots[3])
        strip = at_most(whole, height=_STRIP) if is_tall(self.stage) else at_most(whole, _STRIP)
        return along(strip, 104, 14 if is_tall(strip) else 100, 104, gap=14)

    @placed
    def places(self) -> list[FRect]:
        in_plots = [iter(grid(plot.inflate(-6, -6), 9, 3, 0)) for plot in self._plots]
        return [next(in_plots[corner_of_place(place)]) for place in range(len(BASE))]

    @placed
    def _centrepiece(self) -> FRect:
        return centred(self._strip[1].center, self.places[0].width - 2)

    def _beside(self, corner: int) -> FRect:
        plot = self._plots[corner]
        return FRect(plot.right + 4 if corner % 2 else plot.x - _KEYS - 4, plot.y, _KEYS, plot.height)

    def keys_of(self, corner: int) -> Point:
        return self._beside(corner).center

    def _seats_in(self, corner: int) -> list[FRect]:
        return [self.panels[seat] for seat in seats_in(corner, len(self.panels))]

    def score(self, seat: int) -> int:
        return self.view.scores[seat]

    def out(self) -> tuple[int, ...]:
        return self.view.out

    @property
    def _unrolled(self) -> bool:
        return self.view.dice is None or (self.match.referee.stage is Stage.WAITING and not self.match.awaiting.race)

    def invitation(self) -> str:
        return "find.wait" if self._unrolled else "find.prompt"

    def tags(self, seat: int) -> list[Tag]:
        view, tags = self.view, super().tags(seat)
        if view.debts[seat]:
            tags.insert(0, Tag(self.t("find.owes", n=view.debts[seat]), theme.ROSE))
        return tags or ([Tag(self.t("table.roller"))] if seat == view.roller else [])

    def buttons(self) -> list[Button]:
        offered = self.picker.offered()
        return [Button(one.id, self._plots[one.place[0]], take, bare=True, radius=26) for one, take in offered]

    def worth_a_look(self, seat: int, move: Move | None) -> Point | None:
        view = self.view
        if view.table and view.dice in view.table:
            return self.places[view.table.index(view.dice)].move(0, self.middle_size / 4).center
        return self.panels[move.holder].center if isinstance(move, NameHolder) else None

    def _evidence_against(self, seat: int) -> tuple[Card, ...]:
        touched = self._touched.card if self._touched else None
        return (self.view.dice, touched) if self.view.dice and touched else ()

    def handle(self, intent: Intent) -> bool:
        """A click on a card or on a person counts as their corner."""
        seat = self.seated_match.mouse_owner if self.answerer is None else self.picker.seat
        point = touched(intent)
        clicked = [
            n
            for n, plot in enumerate(self._plots)
            if point and FRect(point, (1, 1)).collidelist([plot, *self._seats_in(n)]) >= 0
        ]
        if seat is None or not clicked:
            return super().handle(intent)
        if not self.picker.swallows(intent):
            self.corner_key(seat, clicked[0])
        return True

    def notice(self, event: Event) -> None:
        match event:
            case Revealed():
                self.banner = self._touched = self._pointed_out = self._wrong = None
                self.flights.clear()
            case Touched():
                self._touched = event
            case Pointed():
                self._pointed = event
            case Missed(_, reason) if self._pointed and reason.startswith("wrong_corner"):
                self._wrong = self._pointed, self.match.now + timing.READING
            case Lapsed(card):
                self._pointed_out = card
            case Paid(None, int(seat)) if self._touched:
                self.flights.launch(
                    card_art(self._touched.card),
                    self.places[self._touched.place].center,
                    self.pile_at(seat),
                    (self.middle_size, 56),
                    0.6,
                    waits=True,
                )
                self._touched = None
                return
            case Returned(seat, card, place):
                self.flights.launch(
                    card_art(card), self.pile_at(seat), self.places[place].center, (56, self.middle_size)
                )
        super().notice(event)

    def update(self) -> None:
        super().update()
        if not self.match.holding and not self.match.awaiting.cue:
            self._touched = self._pointed_out = None

    def paint_seat(self, canvas: Canvas, seat: int, area: FRect) -> None:
        size, centres = packed(area, self.rules.target, 60)
        for index, centre in enumerate(centres):
            if index < self.view.scores[seat]:
                canvas.art(card_art(None), centre, size)
            else:
                canvas.box(centred(centre, size - 8), theme.SAND, size)

    def paint_middle(self, canvas: Canvas) -> None:
        view = self.view
        for corner, plot in enumerate(self._plots):
            canvas.box(plot, theme.DARK_FELT, 26)
            draw_corner_keys(canvas, self.match.seats, corner, self._beside(corner))
        for place, rect in enumerate(self.places):
            card = None if self.face_down or not view.table else view.table[place]
            if self._touched and self._touched.place == place:
                card = self._touched.card
            if card and card == self._pointed_out:
                canvas.box(rect.inflate(10, 10), theme.SUN, 99)
            if card or place not in view.gaps:
                canvas.art(card_art(card), rect.center, self.middle_size)
            else:
                canvas.frame(rect.inflate(-14, -14), theme.LIGHT_FELT, 60, 3)
        one, timer, other = self._strip
        if self._unrolled:
            for die in one, other:
                canvas.art(blank_die_art(), die.center, 104)
        else:
            self.paint_dice(canvas, view.dice, (one.center, other.center), 104, tumbling=False)
        self.paint_timer(canvas, at_most(timer, 96, 14))

    def paint_over(self, canvas: Canvas) -> None:
        self._paint_walkers(canvas)
        for choice, _ in self.picker.offered():
            for panel in self._seats_in(choice.place[0]) if choice.id == self.focus.id else ():
                canvas.frame(panel.inflate(22, 22), theme.SUN, 30, 9)
        if self._wrong and self.match.now < self._wrong[1]:
            miss = self._wrong[0]
            x, y = self._inner_edge(miss.corner)
            canvas.art(animal(self.match.seats[miss.seat].look), (x, y), 56)
            canvas.art(icon("cross"), (x + 22, y + 20), 34)
        super().paint_over(canvas)

    def _inner_edge(self, corner: int) -> Vector2:
        """A spot beside a plot, on the dice's strip, where it covers no card."""
        plot, strip = self._plots[corner], self._strip[1]
        if is_tall(self.stage):
            return Vector2(plot.right - 40 if corner % 2 else plot.x + 40, strip.centery + (26 if corner > 1 else -26))
        return Vector2(strip.centerx + (28 if corner % 2 else -28), plot.bottom - 50 if corner > 1 else plot.y + 50)

    def _paint_walkers(self, canvas: Canvas) -> None:
        """A small child's animal walks round the corners, and their key means "here"."""
        walks = {seat: walk for seat in self.seated_match.people if (walk := self.match.walk(seat))}
        for row, (seat, walk) in enumerate(walks.items()):
            hop = walk.hop(self.match.now) or 0
            last, here = (CLOCKWISE[step % len(CLOCKWISE)] for step in (max(0, hop - 1), hop))
            share = 1 if self.motion.reduced else min(1, (self.match.now - walk.time_of(hop)) / 0.2)
            for rect in self._plots[here], *self._seats_in(here):
                canvas.frame(rect.inflate(12, 12), theme.SUN, 30, 7)
            centre = self._inner_edge(last).lerp(self._inner_edge(here), max(0, share))
            self._paint_animal(canvas, seat, centre + Vector2(0, (-40 if here > 1 else 40) * row), 72)
