from functools import partial

from pygame import FRect
from pygame.typing import Point

from ...art.cards import card_art
from ...art.drawing import animal, icon
from ...engine.intents import Intent, touched
from ...play import timing
from ...play.referee import Stage
from ...rules.cards.dealing import Turned
from ...rules.cards.pack import Card
from ...rules.cards.piles import Lapsed, Missed, Won
from ...rules.cards.shout import Shout, ShoutName, ShoutView, rivals
from ...rules.contract import Event
from ...ui import theme
from ...ui.canvas import STAGE, Canvas, centred
from ...ui.layout import grid
from ...ui.motion import Flights
from ...ui.widgets import Button
from ..match.race_marks import Tag
from .answer_board import AnswerBoard
from .panels import beside

NAMES = centred((STAGE.centerx, 436), 440, 344)


class ShoutBoard(AnswerBoard[Shout, ShoutView]):
    panel_width = 270
    banner_area = centred((640, 46), 620, 76)
    middle = (640, 430)
    middle_size = 110

    def prepare(self) -> None:
        super().prepare()
        self.card_size = min(190, self.panels[0].height + 12)
        self._raced_for: ShoutView | None = None  # the table as it was when the card turned up
        self._evidence_until = 0.0

    def score(self, seat: int) -> int:
        return self.view.scores[seat]

    def out(self) -> tuple[int, ...]:
        return self.view.out

    def alias(self, seat: int) -> Card | None:
        return next(iter(self.view.aliases[seat]), None)

    def shouted(self, seat: int) -> str:
        alias = self.alias(seat)
        return self.t(f"colour.{alias.colour}" if alias.colour else f"face.{alias.face}") if alias else self.name(seat)

    def invitation(self) -> str:
        return "shout.learn" if self.alias(0) and not self.view.dice else "shout.prompt"

    def tags(self, seat: int) -> list[Tag]:
        return super().tags(seat) or ([Tag(self.t("table.dealer"))] if seat == self.view.dealer else [])

    def pile_at(self, seat: int) -> Point:
        return beside(self.panels[seat], self.card_size)

    def buttons(self) -> list[Button]:
        seat = self.answering.seat
        if seat is None or seat != self.answerer:
            return []
        shouts = list(self.rules.moves(self.view, seat))
        narrow = len(self.panels) <= 6
        places = grid(
            NAMES.inflate(-180 * narrow, 0), len(shouts), 1 if narrow or len(shouts) < 5 else 2, 10, (300, 76)
        )
        return [
            self.name_button(
                shout.name,
                rect,
                partial(self.sitting.play, shout),
                self.shouted(shout.name) + "!",
                card_art(alias) if (alias := self.alias(shout.name)) else None,
            )
            for shout, rect in zip(shouts, places, strict=True)
        ]

    def handle(self, intent: Intent) -> bool:
        lone = self.sitting.lone
        if lone is not None and self.answerer is None and (point := touched(intent)):
            for seat, panel in enumerate(self.panels):
                if panel.union(centred(self.pile_at(seat), self.card_size)).collidepoint(point):
                    if seat == lone:
                        self.own_key(lone)
                    else:
                        self.press_and_answer(ShoutName(lone, seat))
                    return True
        return super().handle(intent)

    def notice(self, event: Event) -> None:
        if isinstance(event, Turned):
            self._raced_for = self.view
        elif isinstance(event, Won | Missed | Lapsed):
            # The cards that decided it stay in view before they are paid.
            self._evidence_until = self.match.now + timing.beat(event.beat, self.match.pace) - Flights.SECONDS
        super().notice(event)

    def fly(self, giver: int | None, taker: int | None, count: int, card: Card | None = None) -> None:
        if giver is not None and taker is not None:
            delay = max(0, self._evidence_until - self.match.now)
            self.flights.launch(card_art(None), self.pile_at(giver), self.pile_at(taker), (self.card_size,) * 2, delay)

    def paint_seat(self, canvas: Canvas, seat: int, area: FRect) -> None:
        alias = self.alias(seat)
        if not alias and area.height > 100:
            canvas.art_in(animal(self.match.seats[seat].animal), area)
        if alias:
            size = min(area.height, 76)
            canvas.art(card_art(alias), (area.x + size / 2, area.centery), size)
            canvas.text(
                self.shouted(seat), (area.x + size + 6, area.centery), 24, align="left", width=area.width - size - 6
            )

    def paint_middle(self, canvas: Canvas) -> None:
        view, (x, y) = self.view, (self.middle[0], self.middle[1])
        racing = bool(self.match.awaiting.race or self.answerer is not None)
        waiting = self.match.referee.stage is Stage.WAITING and not racing
        evidence = self._raced_for if not racing and self.match.now < self._evidence_until else None
        shown = evidence or view
        receiver, matching = shown.receiver, rivals(evidence) if evidence else ()
        for seat, top in enumerate(shown.tops):
            centre, size = self.pile_at(seat), self.card_size
            if seat in matching or (seat == receiver and (racing or waiting or evidence)):
                canvas.box(centred(centre, size + 14), theme.SUN, size)
            covered = (self.face_down and view.scores[seat]) or (waiting and seat == receiver)
            if covered or top:
                canvas.art(card_art(None if covered else top), centre, size)
            else:
                canvas.frame(centred(centre, size - 10), theme.DARK_FELT, size / 2, 4)
            if seat in shown.shields or (shown.shielded and seat == receiver):
                canvas.art(icon("shield"), (centre[0] + size * 0.36, centre[1] - size * 0.33), max(52, size * 0.42))
        self.paint_dice(canvas, view.dice, ((x - 48, 146), (x + 48, 146)), 86)
        self.paint_timer(canvas, centred((x, 632), 240, 14))
        self.paint_cards_left(canvas, view.cards_left, (x, 664))
        if view.dice:
            canvas.paragraph(self.t("shout.dice_card"), centred((x, 226), 250, 56), theme.SMALL, theme.CREAM)
        if self.answering.seat is None:
            for depth in range(min(3, view.cards_left)):
                canvas.art(card_art(None), (x + 4 * depth, y - 4 * depth), self.middle_size)
