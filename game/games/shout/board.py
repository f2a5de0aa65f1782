from collections.abc import Callable
from functools import partial

from pygame import FRect
from pygame.typing import Point

from ...art import Drawing, Pose, animal, card_art, icon
from ...engine import Intent, touched
from ...match import Choice, Shouted, Stage
from ...rules import Event, Move
from ...rules.cards.dealing import Turned
from ...rules.cards.pack import Card, Rolled
from ...rules.cards.piles import CLOCKWISE, Lapsed, Missed, Resumed, Won, corner_of_seat, seats_in
from ...scenes.host.marks import draw_corner_keys
from ...scenes.table import AnswerBoard, Manner, Needs, draw_bubble, scenery
from ...ui import (
    FILL,
    Button,
    Canvas,
    Flights,
    at_most,
    centred,
    grid,
    inset,
    packed,
    placed,
    rows,
    text_width,
    theme,
    tiled,
)
from .rules import Shout, ShoutName, ShoutView, rivals


class ShoutBoard(AnswerBoard[Shout, ShoutView]):
    def set_up(self) -> None:
        super().set_up()
        self._raced_for: ShoutView | None = None  # the table as it was when the card turned up
        self._evidence_until = 0.0
        self._shout: Shouted | None = None
        # The cards by the benches are the piles. A corner stands for a name while one person sits in it.
        corners = len(self.rules.seats) <= len(CLOCKWISE) and not self.rules.setup.on("aliases")
        self.needs = Needs(270, 300, 190, corners=corners, piles=False, own_cards=True)

    def _keys_area(self, seat: int) -> FRect:
        card = self.layout.cards[seat]
        return centred(
            (card.centerx, card.top - 22 if card.centery > self.middle[1] else card.bottom + 22), card.width, 38
        )

    def keys_of(self, corner: int) -> Point | None:
        return next((self._keys_area(seat).center for seat in seats_in(corner, len(self.panels))), None)

    @placed
    def card_size(self) -> float:
        return self.layout.cards[0].width

    @placed
    def _middle_rows(self) -> list[FRect]:
        """The dice, the pack, the timer and the count."""
        area = inset(self.layout.middle, 4, 8)
        return rows(area, 150 if area.width < 408 else 96, FILL, 14, 24, gap=10)

    @placed
    def _centrepiece(self) -> FRect:
        return at_most(inset(self._middle_rows[1], 0, 20), 130, 130)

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

    def coaching(self, seat: int, idea: str) -> str:
        if idea != "dice_card" or self.seated_match.how_to_answer([seat]) != self.t("race.press_name"):
            return ""
        return self.t("practice.dice_card", who=self.name(seat), press=self.t("race.press_yourself"))

    def worth_a_look(self, seat: int, move: Move | None) -> Point | None:
        return self.layout.cards[self.view.receiver].move(0, self.card_size / 4).center

    def _holds_the_die(self, seat: int) -> bool:
        return seat == self.view.dealer

    def _sleeps_for(self, seat: int) -> int:
        return self.view.sitting_out[seat]

    def _manner(self, seat: int) -> Manner:
        shouting = self._shout and self._shout.seat == seat and self._verdict(seat) == theme.SUN
        return Manner(pose=Pose.CHEER, eyes="glad") if shouting else super()._manner(seat)

    def pile_at(self, seat: int) -> Point:
        return self.layout.cards[seat].center

    def buttons(self) -> list[Button]:
        offered, area = self.picker.offered(), inset(self._middle_rows[0].union(self._middle_rows[1]), 4, 12)
        if self.picker.in_corners:
            places = grid(at_most(area, 520, 400), 4, 2, 18)
            return [
                Button(one.id, places[one.place[0]], take, paint=partial(self._paint_names, one))
                for one, take in offered
            ]
        names = [(one.move.name, take) for one, take in offered if isinstance(one.move, ShoutName)]
        places = tiled(area, len(names), (4, 1), 14, (300, 84))
        return [self._name_button(*name, rect) for name, rect in zip(names, places, strict=True)]

    def _name_button(self, name: int, take: Callable[[], None], rect: FRect) -> Button:
        shout = self.shouted(name) + "!"
        label = shout if rect.width > text_width(shout, theme.SMALL) + 66 else ""
        return Button(f"name {name}", rect, take, label, self._picture(name), size=20 if rect.width < 230 else 32)

    def _picture(self, name: int) -> Drawing:
        return card_art(alias) if (alias := self.alias(name)) else animal(self.match.seats[name].look)

    def _paint_names(self, choice: Choice, canvas: Canvas, rect: FRect) -> None:
        names = [one.move.name for one in choice.choices or (choice,) if isinstance(one.move, ShoutName)]
        size, centres = packed(inset(rect, 10), len(names), 130)
        for name, centre in zip(names, centres, strict=True):
            canvas.art(self._picture(name), centre, size)

    def _evidence_against(self, seat: int) -> tuple[Card, ...]:
        if not (table := self._raced_for):
            return ()
        other = self._shout.name if self._shout and seat == table.receiver else seat
        return tuple(filter(None, (table.tops[owner] for owner in dict.fromkeys((table.receiver, other)))))

    def handle(self, intent: Intent) -> bool:
        owner = self.seated_match.mouse_owner
        if owner is not None and self.answerer is None and (point := touched(intent)):
            for seat, panel in enumerate(self.panels):
                if panel.union(centred(self.pile_at(seat), self.card_size)).collidepoint(point):
                    if seat == owner and not self.needs.corners:
                        self.seated_match.key(owner)
                    else:
                        self.seated_match.press(owner, Choice(ShoutName(owner, seat)))
                    return True
        return super().handle(intent)

    def notice(self, event: Event) -> None:
        if isinstance(event, Turned):
            self._raced_for, self._shout = self.view, None
        elif isinstance(event, Shouted):
            self._shout = event
        elif isinstance(event, Resumed | Rolled):
            self._shout = None
        elif isinstance(event, Won | Missed | Lapsed):
            # The cards that decided it stay in view before they are paid.
            self._evidence_until = self.match.now + self.match.held_for(event)
        super().notice(event)

    def fly(self, giver: int | None, taker: int | None, count: int, card: Card | None = None) -> None:
        if giver is not None and taker is not None:
            delay = max(0, self._evidence_until - self.match.now - Flights.SECONDS)
            self.flights.launch(card_art(None), self.pile_at(giver), self.pile_at(taker), (self.card_size,) * 2, delay)
            self._count_after(giver, delay)
            self._count_after(taker, delay + Flights.SECONDS)

    def paint_place(self, canvas: Canvas) -> None:
        dice, _, timer, count = self._middle_rows
        signs = at_most(dice, 440).inflate(-4, 14), at_most(timer.union(count), 236).inflate(0, 22)
        scenery.autumn_wood(canvas, [*self.layout.cards, self._centrepiece.inflate(20, 20)], signs, self._taken)

    def paint_seat(self, canvas: Canvas, seat: int, area: FRect) -> None:
        if alias := self.alias(seat):
            picture, name = rows(area, min(area.width, area.height, 96), 24 * (area.height > 120), gap=0)
            canvas.art_in(card_art(alias), picture)
            if name.height and text_width(self.shouted(seat), theme.SMALL) < name.width:
                canvas.text(self.shouted(seat), name.center, 24, width=name.width)

    def paint_middle(self, canvas: Canvas) -> None:
        view, (x, y) = self.view, (self.middle[0], self.middle[1])
        racing = bool(self.match.awaiting.race or self.answerer is not None)
        waiting = self.match.referee.stage is Stage.WAITING and not racing
        evidence = self._raced_for if not racing and self.match.now < self._evidence_until else None
        # A shout that needs no pick is judged in a moment, for which the cards do not turn over.
        at_once = self.answerer in self.seated_match.people and not self.match.pick
        shown = evidence or (at_once and self._raced_for) or view
        receiver, matching = shown.receiver, rivals(evidence) if evidence else ()
        for seat, top in enumerate(shown.tops):
            centre, size = self.pile_at(seat), self.card_size
            if seat in matching or (seat == receiver and (racing or waiting or evidence)):
                canvas.box(centred(centre, size + 14), theme.SUN, size)
            covered = (self.face_down and not at_once and view.scores[seat]) or (waiting and seat == receiver)
            if covered or top:
                for depth in range(min(4, self._count(seat) - 1), 0, -1):
                    canvas.art(card_art(None), (centre[0], centre[1] + 0.018 * size * depth), size)
                canvas.art(card_art(None if covered else top), centre, size)
            if seat in shown.shields or (shown.shielded and seat == receiver):
                canvas.art(icon("shield"), (centre[0] + size * 0.36, centre[1] - size * 0.33), max(52, size * 0.42))
            if self.needs.corners:
                draw_corner_keys(
                    canvas, self.match.seats, corner_of_seat(seat, len(self.panels)), self._keys_area(seat)
                )
        dice, _, timer, count = self._middle_rows
        self.paint_timer(canvas, at_most(timer, 200))
        self.paint_cards_left(canvas, view.cards_left, count.center)
        if not self.match.pick:
            self._paint_dice_card(canvas, view.dice, inset(dice, 14, 4), "shout.dice_card")
            for depth in range(min(3, view.cards_left)):
                canvas.art(card_art(None), (x + 4 * depth, y - 4 * depth), self.middle_size)

    def paint_over(self, canvas: Canvas) -> None:
        super().paint_over(canvas)
        if self._shout and self.banner and not self._mimic:
            name, art = self._shout.name, self._picture(self._shout.name)
            draw_bubble(canvas, self.benches[self._shout.seat], art, self.shouted(name) + "!")
