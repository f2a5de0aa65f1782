from collections.abc import Callable

from pygame import FRect
from pygame.typing import Point

from ...art.cards import blank_die_art, card_art
from ...art.drawing import icon
from ...engine.intents import Intent, touched
from ...play.prompt import Area, Choice
from ...play.referee import Stage
from ...rules.cards.find import Find, FindView, NameHolder, Returned, Revealed, TouchCard, Touched
from ...rules.cards.pack import BASE, Card
from ...rules.cards.piles import Lapsed, Paid
from ...rules.contract import Event, Move
from ...ui import theme
from ...ui.canvas import Canvas, centred
from ...ui.layout import FILL, along, at_most, columns, grid, inset, is_tall, packed, placed, rows
from ...ui.widgets import Button
from ..board_parts.race_marks import Tag
from ..board_parts.seated_match import SeatedMatch
from .answer_board import AnswerBoard
from .table_layout import Needs

SIDE = 6
_STRIP = 128  # for the dice


class FindBoard(AnswerBoard[Find, FindView]):
    panel_width = 262

    def __init__(self, sitting: SeatedMatch, game: str, rules: Find, look: Callable[[int | None], FindView]) -> None:
        self._touched: Touched | None = None
        self._pointed_out: Card | None = None
        super().__init__(sitting, game, rules, look)

    @property
    def _needs(self) -> Needs:
        return Needs(self.panel_width, 800)

    @placed
    def _halves(self) -> list[FRect]:
        """The cards, and the strip beside or above them, whichever leaves them larger."""
        area = self.layout.middle
        if area.width > area.height:
            side = min(area.height, area.width - _STRIP - 14)
            return columns(at_most(area, height=side), side, _STRIP, gap=14)
        side = min(area.width, area.height - _STRIP - 6)
        return rows(at_most(area, side), _STRIP, side, gap=6)[::-1]

    @placed
    def _strip(self) -> list[FRect]:
        """Each die, the timer, and the place of "somebody has it"."""
        return along(self._halves[1], 108, 108, 14 if is_tall(self._halves[1]) else 100, 140, gap=14)

    @placed
    def places(self) -> list[FRect]:
        return grid(self._halves[0], len(BASE), SIDE, 0)

    @placed
    def _centrepiece(self) -> FRect:
        return centred(self._halves[0].center, self.places[0].width - 2)

    def score(self, seat: int) -> int:
        return self.view.scores[seat]

    def out(self) -> tuple[int, ...]:
        return self.view.out

    @property
    def _unrolled(self) -> bool:
        return self.view.dice is None or (self.match.referee.stage is Stage.WAITING and not self.match.awaiting.race)

    def invitation(self) -> str:
        return "find.wait" if self._unrolled else "find.prompt"

    def question(self, who: str) -> str:
        held = self.match.pick and self.match.pick.branch
        return self.picker.asking(self.t("find.which_holder" if held else "find.answer", who=who))

    def tags(self, seat: int) -> list[Tag]:
        view, tags = self.view, super().tags(seat)
        if view.debts[seat]:
            tags.insert(0, Tag(self.t("find.owes", n=view.debts[seat]), theme.ROSE))
        return tags or ([Tag(self.t("table.roller"))] if seat == view.roller else [])

    def buttons(self) -> list[Button]:
        return [self._button(choice, take) for choice, take in self.picker.offered()]

    def _button(self, choice: Choice, take: Callable[[], None]) -> Button:
        if choice.area is Area.TABLE:
            return Button(choice.id, self.places[choice.place[0]].inflate(-4, -4), take, bare=True, radius=60)
        if choice.area is Area.SEAT:
            return Button(choice.id, self.panels[choice.place[0]], take, bare=True, radius=20)
        return Button("held", at_most(self._strip[3], 140, 120), take, paint=self._paint_held)

    def _paint_held(self, canvas: Canvas, rect: FRect) -> None:
        picture, words = rows(inset(rect, 6), FILL, 46, gap=0)
        canvas.art_in(icon("people"), picture)
        canvas.paragraph(self.t("find.held"), words, theme.SMALL)

    def worth_a_look(self, seat: int, move: Move | None) -> Point | None:
        view = self.view
        if view.table and view.dice in view.table:
            return self.places[view.table.index(view.dice)].move(0, self.middle_size / 4).center
        return self.panels[move.holder].center if isinstance(move, NameHolder) else None

    def is_marked(self, seat: int) -> bool:
        return super().is_marked(seat) and not (self.match.pick and self.match.pick.branch)

    def _evidence_against(self, seat: int) -> tuple[Card, ...]:
        touched = self._touched.card if self._touched else None
        return (self.view.dice, touched) if self.view.dice and touched else ()

    def handle(self, intent: Intent) -> bool:
        lone, seat, point = self.seated_match.lone, self.seat_at(intent), touched(intent)
        place = FRect(point, (1, 1)).collidelist(self.places) if point else -1
        if lone is not None and self.answerer is None and (place >= 0 or seat not in (None, lone)):
            self.press_and_answer(TouchCard(lone, place) if seat is None else NameHolder(lone, seat))
            return True
        return super().handle(intent)

    def notice(self, event: Event) -> None:
        match event:
            case Revealed():
                self.banner = self._touched = self._pointed_out = None
                self.flights.clear()
            case Touched():
                self._touched = event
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
        view, pick = self.view, self.match.pick
        table = pick.table if pick else None if self.face_down else view.table
        offered = {button.id for button in self.buttons()}
        for seat, panel in enumerate(self.panels):
            if f"name {seat}" in offered:
                canvas.frame(panel.inflate(14, 14), theme.WHITE, 27, 5)
        for place, rect in enumerate(self.places):
            missed = self._touched if self._touched and self._touched.place == place else None
            card, is_offered = missed.card if missed else table and table[place], f"place {place}" in offered
            if is_offered or (card and card == self._pointed_out):
                canvas.box(rect.inflate(10, 10), theme.WHITE if is_offered else theme.SUN, 99)
            if card or place not in view.gaps:
                faded = offered and not is_offered
                canvas.art(card_art(card or None), rect.center, self.middle_size, opacity=0.3 if faded else 1)
            else:
                canvas.frame(rect.inflate(-14, -14), theme.DARK_FELT, 60, 3)
            if missed:
                canvas.art(icon("cross"), rect.move(-12, 12).topright, 36)
        one, other, timer, _ = self._strip
        if self._unrolled:
            for die in one, other:
                canvas.art(blank_die_art(), die.center, 108)
        else:
            self.paint_dice(canvas, view.dice, (one.center, other.center), 108, tumbling=False)
        self.paint_timer(canvas, at_most(timer, 112, 14))
