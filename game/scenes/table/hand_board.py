"""What Domino and Ultimo share: a hand along the bottom, face down until its player lifts it."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Protocol, TypeVar

from pygame import FRect
from pygame.typing import Point

from ...art import build_of, card_art, icon
from ...engine import Command, Intent, touched
from ...language import as_sentence
from ...match import BACK, Area, Balked, Choice, Chose, Device, News, Picture, R, timing
from ...rules import Event, Move, Refusal
from ...rules.cards.hands import Drew, Hands
from ...rules.cards.pack import Card
from ...ui import (
    FILL,
    LONG_AGO,
    Button,
    Canvas,
    Flights,
    bubble,
    centred,
    columns,
    grid,
    inset,
    key_cap,
    key_width,
    packed,
    placed,
    spread,
    tag,
    theme,
)
from .. import Refused
from ..host.marks import draw_control
from . import scenery
from .table_board import TableBoard
from .table_layout import Needs

_SMALLEST_CARD = 56  # in a hand; more of them overlap


class HasHands(Protocol):
    @property
    def hands(self) -> Hands: ...


H = TypeVar("H", bound=HasHands)


class HandBoard(TableBoard[R, H]):
    needs = Needs(300, 560, hand=True, piles=False, own_cards=True)

    def set_up(self) -> None:
        super().set_up()
        self._complaint: tuple[Card | None, str, float] = (None, "", LONG_AGO)

    @placed
    def stock_at(self) -> Point:
        return self.layout.middle.inflate(-160, -160).topleft

    def _choice_for(self, seat: int, card: Card | None) -> Choice | None:
        return next(
            (choice for choice in self.match.prompt(seat).choices if card and choice.picture.card == card), None
        )

    def fault(self, seat: int, card: Card) -> str | None:
        choice = self._choice_for(seat, card)
        return (choice and choice.refusal) or None

    @property
    def chosen(self) -> Card | None:
        question = self.picker.question
        return question.taken[0].picture.card if question and question.taken else None

    def _offered_in(self, area: Area) -> list[tuple[Choice, Callable[[], None]]]:
        return [(choice, take) for choice, take in self.picker.offered() if choice.area is area and choice is not BACK]

    def _works_it_out(self, seat: int) -> bool:
        """With four keys the whole hand is on offer, and nothing says what fits. A small child is still helped."""
        return bool(self.match.seats[seat].corner_labels) and not self.match.seats[seat].child

    def _is_stuck(self, seat: int) -> bool:
        """Return whether the seat is told that none of its cards fits."""
        cards = (choice for choice in self.match.prompt(seat).choices if choice.area is Area.HAND)
        return all(card.refusal for card in cards) and not self._works_it_out(seat)

    def _is_set_aside(self, seat: int, card: Card) -> bool:
        return bool(self.fault(seat, card)) and not self._works_it_out(seat)

    # What each game fills in.

    def other_buttons(self, seat: int) -> list[Button]:
        """Return the buttons of the step after choosing a card, or else those beside the hand."""
        raise NotImplementedError

    def just_drawn(self, seat: int) -> Card | None:
        return None

    def turn_prompt(self, seat: int) -> str:
        raise NotImplementedError

    # Whose hand shows.

    @property
    def holder(self) -> int | None:
        """The seat whose hand lies along the bottom, face up."""
        seated_match, turn = self.seated_match, next(iter(self.match.awaiting.movers), None)
        if seated_match.lone is not None:
            return seated_match.lone
        shown = turn is not None and turn in seated_match.people and self.match.shows_hand(turn)
        return turn if shown else self.match.lifted

    @property
    def player(self) -> int | None:
        """The person who may choose a card now."""
        return self.holder if self.holder == self.seated_match.mover else None

    def score(self, seat: int) -> int:
        return self.view.hands.sizes[seat]

    def prompt(self) -> str:
        turn = next(iter(self.match.awaiting.movers), None)
        if turn is None:
            return ""
        if turn == self.player:
            return self.t("table.task", who=self.name(turn), task=self.turn_prompt(turn))
        if turn == self.seated_match.mover:
            return self.t("hand.look_away", who=self.name(turn))
        everybody = turn in self.seated_match.people and self.holder is None and not self.match.seats[turn].on_phone
        return self.t("hand.everybody_look" if everybody else "table.turn", who=self.name(turn))

    def task_for(self, seat: int) -> News | None:
        turn = next(iter(self.match.awaiting.movers), None)
        if turn == seat and self.match.may_pick(seat):
            return News(as_sentence(self.turn_prompt(seat)))
        return None if turn is None else News(self.t("table.turn", who=self.name(turn)))

    def _spoken_prompt(self) -> str:
        """What a hidden hand can do is not said aloud."""
        secret = self.player is not None and self.seated_match.lone is None and not self.rules.setup.on("open-hands")
        return "" if secret else self.prompt()

    def worth_a_look(self, seat: int, move: Move | None) -> Point | None:
        if move is None:
            return super().worth_a_look(seat, move)
        card, cell = getattr(move, "card", None), getattr(move, "cell", None)
        wanted = f"cell {cell}" if self.chosen else f"card {card}" if card else "draw"
        return next(
            (b.rect.move(0, 14).center for b in self.buttons() if b.id == wanted and self.chosen in (None, card)), None
        )

    def _places(self, count: int) -> list[FRect]:
        size, centres = packed(self.layout.hand, count, 140)
        if size < _SMALLEST_CARD:
            size, centres = _SMALLEST_CARD, spread(self.layout.hand, count, _SMALLEST_CARD, 4)
        return [centred(centre, size) for centre in centres]

    def _hand(self, seat: int) -> dict[Card, FRect]:
        cards = self.view_of(seat).hands.of(seat)
        return dict(zip(cards, self._places(len(cards)), strict=True))

    def buttons(self) -> list[Button]:
        seat = self.player
        if seat is None:
            place = centred(self.layout.hand.center, 420, 72)
            lift = Button("lift", place, self._lift, self.t("hand.lift"), "eye", colour=theme.SUN, size=26)
            return [] if self.seated_match.mover is None else [lift]
        cards = [
            Button(
                f"card {card}",
                rect,
                partial(self._pick, seat, card),
                bare=True,
                radius=70,
                shortcut=Command.ASIDE if self.chosen or self._is_set_aside(seat, card) else None,
            )
            for card, rect in self._hand(seat).items()
        ]
        others = self.other_buttons(seat)
        for choice, back in self.picker.offered():
            if choice is BACK:
                others.append(
                    Button(BACK.id, self.layout.cue, back, self.t(BACK.text), "undo", Command.UNDO, size=theme.SMALL)
                )
        return others + cards if self.chosen else cards + others

    @property
    def _side_colour(self) -> str:
        """A button that is there at every turn must not look like advice."""
        return theme.CREAM if self.player is not None and self._works_it_out(self.player) else theme.SUN

    def _lift(self) -> None:
        self.match.lifted = self.seated_match.mover
        self.seated_match.moved_at = self.motion.now

    def _pick(self, seat: int, card: Card) -> None:
        """A pointer can take another card while one is chosen, and can try one that is not on offer."""
        if reason := self.fault(seat, card):
            self.notice(Balked(seat, Refusal(reason), Choice(picture=Picture(card))))
            return
        if self.chosen not in (None, card):
            self.match.controllers[seat].take([])
        offered = self.picker.offered()
        next((take for choice, take in offered if choice.id == f"card {card}"), offered[0][1])()

    def handle(self, intent: Intent) -> bool:
        if (point := touched(intent)) and centred(self.stock_at, 140).collidepoint(point):
            for button in self.buttons():
                if button.id == "draw":
                    button.action()
                    return True
        return super().handle(intent)

    def interrupt(self) -> None:
        if question := self.picker.question:
            self.match.controllers[question.seat].take([])
        self.match.lifted = None

    def notice(self, event: Event) -> None:
        if isinstance(event, Balked):
            self._complaint = event.choice.picture.card, event.refusal.reason, self.motion.now
            self.tell(Refused(self.t(f"refusal.{event.refusal.reason}")))
        elif isinstance(event, Chose):
            self._complaint = None, "", LONG_AGO
            self.banner = None if self.chosen else self.banner
        elif isinstance(event, Drew):
            for index in range(min(event.count, 6)):
                self.flights.launch(card_art(None), self.stock_at, self.pile_at(event.seat), (90, 56), 0.08 * index)
                self._count_after(event.seat, 0.08 * index + Flights.SECONDS)
        super().notice(event)

    def pile_at(self, seat: int) -> Point:
        return self.layout.hand.center if seat == self.holder else self.benches[seat].cards.center

    def paint_seat(self, canvas: Canvas, seat: int, area: FRect) -> None:
        """The hand that lies along the bottom is not shown a second time."""
        if seat == self.holder:
            return
        if self.match.shows_hand(seat):
            cards = self.view_of(seat).hands.of(seat)
            size, centres = scenery.rack(canvas, area, len(cards), 84)
            for card, centre in zip(cards, centres, strict=True):
                canvas.art(card_art(card), centre, size)
            return
        size = min(72, area.height, area.width)
        for x, _ in spread(area, self._count(seat), size, -0.6 * size):
            bow = 0.25 * min(area.height - size, size) * (1 - (2 * (x - area.centerx) / area.width) ** 2 * 4)
            canvas.art(card_art(None), (x, area.bottom - size / 2 - max(0, bow)), size)

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        if self.seated_match.people or self.holder is not None:
            scenery.tray(canvas, self.layout.hand, None if self.holder is None else self.match.seats[self.holder].look)
        if self.seated_match.mover is not None and not self.chosen:
            self._paint_cue(canvas, self.seated_match.mover)
        if (seat := self.holder) is None:
            return
        shaken, _, since = self._complaint
        for card, rect in self._hand(seat).items():
            centre = (
                rect.centerx + (self.motion.shake(since) if card == shaken else 0),
                rect.centery - 12 * (card == self.chosen),
            )
            if card == self.chosen:
                canvas.box(centred(centre, rect.width + 10), theme.SUN, 60)
            # Not faded: on the tray that would change its colour.
            unplayable = seat == self.player and self._is_set_aside(seat, card)
            canvas.art(card_art(card), centre, rect.width * (0.68 if unplayable else 1))

    def _paint_cue(self, canvas: Canvas, seat: int) -> None:
        person, key = self.match.seats[seat], self.app.devices.label(Command.CONFIRM)
        if person.corner_labels and self.player is not None:
            self._paint_four_keys(canvas, person.corner_labels, build_of(person.look).colour)
            return
        if person.device is Device.KEYBOARD and (self.picker.tapping or self.player is None):
            cap, words = columns(inset(self.layout.cue, 4, 0), 64, FILL, gap=6)
            draw_control(canvas, person, cap.center, lit=not person.block)
            line = self.t("hand.lift" if self.player is None else "cue.pick")
        elif key:
            arrows, cap, words = columns(self.layout.cue, 44, key_width(key), FILL, gap=8)
            canvas.box(centred(arrows.center, 44), theme.CREAM, 12)
            canvas.art(icon("arrows"), arrows.center, 36)
            key_cap(canvas, key, cap.center)
            line = self.t("cue.choose")
        else:
            return
        canvas.paragraph(line, words, theme.SMALL, align="left")

    def _paint_four_keys(self, canvas: Canvas, labels: Sequence[str], colour: str) -> None:
        pictures = ("arrow", 180), ("arrow", 0), ("tick", 0), ("undo", 0)
        for label, (name, angle), area in zip(labels, pictures, grid(self.layout.cue, 4, 4, 4, (70, 44)), strict=True):
            canvas.box(area, theme.CREAM, 12)
            key_cap(canvas, label[:2], (area.x + 21, area.centery), colour)
            canvas.art(icon(name), (area.right - 15, area.centery), 26, angle=angle)

    def paint_over(self, canvas: Canvas) -> None:
        if self.player is not None and (drawn := self.just_drawn(self.player)):
            tag(canvas, self.t("hand.new"), self._hand(self.player)[drawn].midtop)
        card, reason, since = self._complaint
        if self.player is not None and self.motion.now - since < timing.COMPLAINT:
            place = self._hand(self.player).get(card) if card else self.layout.hand
            if place:
                bubble(canvas, self.t(f"refusal.{reason}"), icon("cross"), (place.centerx, place.y - 40))
        super().paint_over(canvas)
