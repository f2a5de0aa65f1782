from collections.abc import Sequence

from pygame import FRect
from pygame.typing import Point

from ...art import card_art
from ...engine import Intent, touched
from ...match import News, Stage
from ...rules import Event, Move
from ...rules.cards.dealing import Turned
from ...rules.cards.pack import Card, Dealt
from ...rules.cards.piles import Missed, Paid, Won
from ...scenes.table import Needs, TableBoard, scenery
from ...ui import Canvas, at_most, centred, placed, rows, tag
from .rules import Mine, MineView

LONE_SPECIAL = 104  # at a large table each seat has one, and its panel is too low to show it well
_LARGEST_SPECIAL = 130


class MineBoard(TableBoard[Mine, MineView]):
    def set_up(self) -> None:
        super().set_up()
        self._top: Card | None = None  # the settled card, while it still lies in the middle
        self.needs = Needs(252, 520, LONE_SPECIAL) if self.rules.specials_each == 1 else Needs(396, own_cards=True)

    @placed
    def _middle_rows(self) -> list[FRect]:
        """The card, the dice, the timer and the count."""
        area = self.layout.middle
        return rows(area, min(area.width - 60, area.height - 230, 460), 96, 14, 24, gap=14)

    @placed
    def _centrepiece(self) -> FRect:
        return self._middle_rows[0]

    def _evidence_against(self, seat: int) -> tuple[Card, ...]:
        return (self._top,) if self._top else ()

    def score(self, seat: int) -> int:
        return self.view.scores[seat]

    def prompt(self) -> str:
        return self._invitation(self.seated_match.people)

    def task_for(self, seat: int) -> News | None:
        return News(self._invitation([seat]))

    def _invitation(self, seats: Sequence[int]) -> str:
        return self.t("mine.prompt" if self.view.dice else "mine.learn", press=self.seated_match.how_to_press(seats))

    def _holds_the_die(self, seat: int) -> bool:
        return bool(self.view.dice) and seat == self.view.dealer

    def _sleeps_for(self, seat: int) -> int:
        return self.view.sitting_out[seat]

    def worth_a_look(self, seat: int, move: Move | None) -> Point | None:
        """Return the dice, or the seat's own card that makes this one theirs; or else all of their own."""
        view, (size, centres) = self.view, self._specials_at(seat, self.benches[seat].cards)
        if view.card and view.card == view.dice:
            return self._middle_rows[1].move(-108 * (self._middle_rows[1].width >= 380), 30).center
        places = [
            at for card, at in zip(view.specials[seat], centres, strict=True) if not view.card or card.shares(view.card)
        ]
        x, y = (
            places[0 if view.card else int(self.motion.now * 1.3) % len(places)] if places else self.panels[seat].center
        )
        return x, y + size / 4

    def _specials_at(self, seat: int, area: FRect) -> tuple[float, list[tuple[float, float]]]:
        count, card = len(self.view.specials[seat]), self.layout.cards[seat]
        return (card.width, [card.center]) if count == 1 else scenery.on_rack(area, count, _LARGEST_SPECIAL)

    def handle(self, intent: Intent) -> bool:
        point, owner = touched(intent), self.seated_match.mouse_owner
        if point and owner is not None and centred(self.middle, self.middle_size).collidepoint(point):
            self.seated_match.press(owner)
            return True
        return super().handle(intent)

    def notice(self, event: Event) -> None:
        match event:
            case Paid(None, taker, count):
                self.fly(None, taker, count, self._top)
                self._top = None
                return
            case Turned(card):
                self._top = card
            case Won(seat, card):
                self._top = card
                self._antics.slap(seat, self.middle, self.middle_size)
            case Missed(seat):
                self._antics.slap(seat, self.middle, self.middle_size)
            case Dealt():
                for seat in self.rules.seats:
                    self.fly(None, seat, 1)
        super().notice(event)

    def paint_place(self, canvas: Canvas) -> None:
        scenery.pond(canvas, self.layout.middle, centred(self.middle, self.middle_size), self._taken)

    def paint_seat(self, canvas: Canvas, seat: int, area: FRect) -> None:
        specials = self.view.specials[seat]
        # While a wrong grab is being explained, its player needs to see what was theirs.
        resting = self.view.sitting_out[seat] and not (self.banner and self.banner.seat == seat)
        size, centres = self._specials_at(seat, area)
        if self.needs.own_cards:
            scenery.rack(canvas, area, len(specials), _LARGEST_SPECIAL)
        for card, centre in zip(specials, centres, strict=True):
            canvas.art(card_art(card), centre, size, opacity=0.4 if resting else 1)

    def paint_middle(self, canvas: Canvas) -> None:
        view, (x, y), size = self.view, (self.middle[0], self.middle[1]), self.middle_size
        waiting = self.match.referee.stage is Stage.WAITING and not view.card
        top = view.card or (None if waiting else self._top)
        extra = view.middle - bool(top)
        for depth in range(min(extra, 3), 0, -1):
            canvas.art(card_art(None), (x - 9 * depth, y + 5 * depth), size)
        if top or waiting:
            canvas.art(card_art(top), (x, y), size)
        if extra:
            tag(canvas, self.t("mine.extra", n=extra), (x, y - size / 2), art=card_art(None))
        _, dice, timer, count = self._middle_rows
        self._paint_dice_card(canvas, view.dice, dice, "table.dice_card")
        self.paint_timer(canvas, at_most(timer, 280))
        self.paint_cards_left(canvas, view.cards_left, count.center)
