from functools import partial

from pygame import FRect

from ...art.cards import blank_die_art, card_art
from ...art.drawing import icon
from ...engine.intents import Intent, touched
from ...play.referee import Stage
from ...rules.cards.find import Find, FindView, NameHolder, Returned, Revealed, TouchCard, Touched
from ...rules.cards.pack import BASE, Card
from ...rules.cards.piles import Lapsed, Paid
from ...rules.contract import Event
from ...ui import theme
from ...ui.canvas import Canvas, centred
from ...ui.layout import grid, packed
from ...ui.widgets import Button, draw_button
from ..match.race_marks import Tag
from .answer_board import AnswerBoard

SIDE = 6
TABLE = FRect(330, 106, 516, 516)
PLACES = grid(TABLE, len(BASE), SIDE, 0)
CARD = PLACES[0].width - 2
HOLDERS = FRect(300, 634, 680, 62)  # the seventh row
DICE_X = 924


class FindBoard(AnswerBoard[Find, FindView]):
    panel_width = 262
    banner_area = centred((640, 664), 680, 80)
    middle = TABLE.center
    middle_size = CARD

    def prepare(self) -> None:
        super().prepare()
        self._row: int | None = None  # chosen by own key
        self._touched: Touched | None = None
        self._pointed_out: Card | None = None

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
        if self._row is None:
            return self.answering.asking(self.t("find.which_row" if self.answering.tapping else "find.answer", who=who))
        return self.answering.asking(self.t("find.which_holder" if self._row == SIDE else "find.which_card", who=who))

    def tags(self, seat: int) -> list[Tag]:
        view, tags = self.view, super().tags(seat)
        if view.debts[seat]:
            tags.insert(0, Tag(self.t("find.owes", n=view.debts[seat]), theme.ROSE))
        return tags or ([Tag(self.t("table.roller"))] if seat == view.roller else [])

    def buttons(self) -> list[Button]:
        seat, play = self.answering.seat, self.sitting.play
        if seat is None or seat != self.answerer:
            return []
        rows = [
            [
                Button(f"place {p}", PLACES[p].inflate(-4, -4), partial(play, TouchCard(seat, p)), bare=True, radius=40)
                for p in range(row * SIDE, (row + 1) * SIDE)
            ]
            for row in range(SIDE)
        ]
        rows.append(self._holder_buttons(seat))
        if not self.answering.tapping:
            return [button for row in rows for button in row]
        if self._row is None:
            bands = [row[0].rect.union(row[-1].rect) for row in rows]
            return [
                Button(f"row {n}", band, partial(self._choose_row, n), bare=True, radius=30)
                for n, band in enumerate(bands)
            ]
        back = centred((DICE_X, 530), 96, 54)
        return [*rows[self._row], Button("rows", back, partial(self._choose_row, None), icon="undo", radius=24)]

    def _holder_buttons(self, seat: int) -> list[Button]:
        places = grid(HOLDERS, len(self.panels), len(self.panels), 8, (220, 62))
        return [
            self.name_button(holder, rect, partial(self.sitting.play, NameHolder(seat, holder)), self.name(holder))
            for holder, rect in enumerate(places)
        ]

    def _choose_row(self, row: int | None) -> None:
        self._row = row
        self.answering.next_step()

    def handle(self, intent: Intent) -> bool:
        lone, seat, point = self.sitting.lone, self.seat_at(intent), touched(intent)
        place = FRect(point, (1, 1)).collidelist(PLACES) if point else -1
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
                    PLACES[self._touched.place].center,
                    self.pile_at(seat),
                    (CARD, 56),
                    0.6,
                    waits=True,
                )
                self._touched = None
                return
            case Returned(seat, card, place):
                self.flights.launch(card_art(card), self.pile_at(seat), PLACES[place].center, (56, CARD))
        super().notice(event)

    def update(self) -> None:
        super().update()
        if not self.answering.tapping:
            self._row = None
        if not self.match.holding:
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
        for index in range(SIDE):
            canvas.text("ABCDEF"[index], (PLACES[index].centerx, TABLE.y - 14), theme.SMALL, theme.CREAM)
            if not self.answering.tapping:
                canvas.text(str(index + 1), (TABLE.x - 14, PLACES[index * SIDE].centery), theme.SMALL, theme.CREAM)
        for row in range(SIDE):
            if row == self._row or self.focus.id == f"row {row}":
                band = PLACES[row * SIDE].union(PLACES[row * SIDE + SIDE - 1])
                canvas.box(band, theme.SUN if row == self._row else theme.SKY, 34)
        for place, rect in enumerate(PLACES):
            missed = self._touched if self._touched and self._touched.place == place else None
            hidden = (view.table is None or self.face_down) and not missed and place not in view.gaps
            card = missed.card if missed else view.table[place] if view.table and not hidden else None
            if card and card == self._pointed_out:
                canvas.box(rect.inflate(14, 14), theme.SUN, 60)
            if card or hidden:
                canvas.art(card_art(card), rect.center, CARD)
            else:
                canvas.frame(rect.inflate(-14, -14), theme.DARK_FELT, 40, 3)
            if missed:
                canvas.art(icon("cross"), rect.move(-12, 12).topright, 36)
        centres = (DICE_X, 270), (DICE_X, 386)
        if self._unrolled:
            for centre in centres:
                canvas.art(blank_die_art(), centre, 108)
        else:
            self.paint_dice(canvas, view.dice, centres, 108, tumbling=False)
        self.paint_timer(canvas, centred((DICE_X, 466), 112, 14))
        if self.answering.seat is not None and self.answering.tapping and self._row != SIDE:
            for button in self._holder_buttons(self.answering.seat):
                draw_button(canvas, button, "", focused=False)
