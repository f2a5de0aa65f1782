from dataclasses import replace
from typing import ClassVar

from pygame import FRect, Vector2
from pygame.typing import Point

from ...art import Pose, animal, blank_die_art, card_art, icon, props
from ...engine import Intent, touched
from ...match import News, Stage, Tone, timing
from ...rules import Event, Move
from ...rules.cards.pack import BASE, Card
from ...rules.cards.piles import CLOCKWISE, Excused, Lapsed, Missed, Paid, Won, corner_of_place, seats_in
from ...scenes.host.marks import draw_corner_keys
from ...scenes.host.race_marks import Tag
from ...scenes.table import AnswerBoard, Manner, Needs, scenery
from ...ui import (
    Button,
    Canvas,
    Flights,
    along,
    arc,
    at_most,
    centred,
    columns,
    grid,
    is_tall,
    placed,
    rows,
    tag,
    theme,
)
from .rules import Find, FindState, FindView, NameHolder, Pointed, Returned, Revealed, Touched

SIDE = 6
_STRIP = 112  # between the plots, for the dice
_KEYS = 44  # beside a plot, for the keys that point at it
_BETWEEN = 16
_CROWDED = 100  # the height of a panel


class FindBoard(AnswerBoard[Find, FindView]):
    needs = Needs(204, 690, corners=True)
    sounds: ClassVar = {Returned: "card", Revealed: "dice"}

    def set_up(self) -> None:
        super().set_up()
        self._touched: Touched | None = None
        self._pointed: Pointed | None = None
        self._returning: tuple[Returned, float] | None = None  # a paid card, and when it left its pile
        self._found: Card | None = None
        self._payer = 0  # the last seat that won or missed
        self._whereabouts: Card | None = None  # the card of a roll that nobody has won
        self._wrong: tuple[Pointed, float] | None = None  # a miss, and until when it is shown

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

    def news_for(self, seat: int) -> News | None:
        news, debt = super().news_for(seat), self.view.debts[seat]
        is_free = not (news and news.tone) and not self.match.awaiting.race and self.answerer is None
        return News(self.t("phone.owes", n=debt), Tone.OWING) if debt and is_free else news

    def _holds_the_die(self, seat: int) -> bool:
        return seat == self.view.roller

    def _cards_at(self, seat: int) -> int:
        """A card that is to be paid stays on its pile until it flies back to the table."""
        unreturned = len(self.view.gaps) - sum(self.view.scores)
        return self.score(seat) + unreturned * (seat == self._payer)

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
        self.seated_match.key(seat, clicked[0])
        return True

    def notice(self, event: Event) -> None:
        if isinstance(event, Won | Missed):
            self._payer = event.seat
        match event:
            case Revealed():
                self.banner = self._touched = self._wrong = self._whereabouts = None
                self._be_still()
            case Touched():
                self._touched = event
            case Pointed():
                self._pointed = event
            case Missed(_, reason) if self._pointed and reason.startswith("wrong_corner"):
                self._wrong = self._pointed, self.match.now + timing.READING
            case Won(seat, card):
                self._found = card
                if event.reason == "kept":
                    self._award(seat, card, self.pile_at(seat), self.middle_size)
            case Paid(giver, int(seat)) if self._found and (giver is not None or self._touched):
                start = self.places[self._touched.place].center if self._touched else self.pile_at(giver or 0)
                self._antics.slap(seat, start, self.middle_size)
                self._award(seat, self._found, start, self.middle_size)
                self._count_after(giver, 0.2)
                self._touched = None
                return
            case Returned():
                self._returning = event, self.motion.now
        super().notice(event)
        if isinstance(event, Missed | Excused | Lapsed) and not self.rules.is_racing(self._state):
            self._whereabouts = self.view.dice
        if isinstance(event, Missed) and self.banner and self._cost_two(event):
            self.banner = replace(self.banner, key="missed.wrong_corner_two")

    @property
    def _state(self) -> FindState:
        state: FindState = self.match.rules.in_play(self.match.history.state)[1]
        return state

    def _cost_two(self, miss: Missed) -> bool:
        return miss.reason == "wrong_corner_pays" and self.rules.slip_costs_two(self._state)

    def update(self) -> None:
        super().update()
        if not self.match.holding and not self.match.awaiting.cue:
            self._touched = None

    def paint_place(self, canvas: Canvas) -> None:
        scenery.meadow(canvas)
        scenery.picnic(canvas, [*self._taken, self.layout.middle])
        for plot in self._plots:
            scenery.blanket(canvas, plot)

    def paint_seat(self, canvas: Canvas, seat: int, area: FRect) -> None:
        """A flag stands as high as the pile has to grow. Cards that are owed hang over the pile."""
        bench, debt = self.benches[seat], self.view.debts[seat]
        if bench.roomy:
            x, y = bench.pile_top(self.rules.target)
            pole = FRect(x + bench.facing * (bench.pile.width / 2 - 6) - 2, y - 24, 4, bench.plank.y - y + 22)
            canvas.box(pole, theme.INK, 2)
            canvas.art(props.GOAL, (pole.centerx - 15 * bench.facing, y - 12), 30, angle=90 + 90 * bench.facing)
        if debt:
            at = Vector2(self.pile_at(seat)) - (0, 10)
            canvas.art(props.OWED, at, 0.9 * bench.pile.width)
            if debt > 1:
                tag(canvas, str(debt), at + Vector2(0.3, -0.4) * bench.pile.width, theme.ROSE)

    def _paint_returning(self, canvas: Canvas) -> int | None:
        """Slide a paid card under the others, since the race may go on. Return the place that it is bound for."""
        if not self._returning or (share := self.motion.ease(self._returning[1], Flights.SECONDS)) == 1:
            return None
        paid = self._returning[0]
        at = arc(self.pile_at(paid.seat), self.places[paid.place].center, share)
        canvas.art(card_art(paid.card), at, self.middle_size, zoom=0.6 + 0.4 * share)
        return paid.place

    def paint_middle(self, canvas: Canvas) -> None:
        view = self.view
        awaited = self._paint_returning(canvas)
        for corner in CLOCKWISE:
            draw_corner_keys(canvas, self.match.seats, corner, self._beside(corner))
        for place, rect in enumerate(self.places):
            card = None if self.face_down or not view.table else view.table[place]
            if self._touched and self._touched.place == place:
                card = self._touched.card
            if card and card == self._whereabouts:
                canvas.box(rect.inflate(10, 10), theme.SUN, 99)
            if place != awaited and (card or place not in view.gaps):
                canvas.art(card_art(card), rect.center, self.middle_size)
            else:
                canvas.frame(rect.inflate(-14, -14), scenery.STITCH, 60, 3)
        self._paint_walkers(canvas)  # they hop behind the dice
        one, timer, other = self._strip
        if self._unrolled:
            for die in one, other:
                canvas.art(blank_die_art(), die.center, 104)
        else:
            self.paint_dice(canvas, view.dice, (one.center, other.center), 104, tumbling=False)
        self.paint_timer(canvas, at_most(timer, 96, 14))

    def paint(self, canvas: Canvas) -> None:
        """A corner that is pointed at glows behind its benches, where that hides nobody."""
        walks = filter(None, (self.match.controllers[seat].walk() for seat in self.seated_match.people))
        corners = [CLOCKWISE[(walk.hop(self.match.now) or 0) % len(CLOCKWISE)] for walk in walks]
        corners += [choice.place[0] for choice, _ in self.picker.offered() if choice.id == self.focus.id]
        for panels in filter(None, map(self._seats_in, corners)):
            canvas.box(panels[0].unionall(panels).inflate(20, 24), theme.SUN, 24)
        super().paint(canvas)

    def _all_tags(self, seat: int) -> list[Tag]:
        """Under a crowded bench a tag covers the next animal, so it is kept for a false start, which has no banner."""
        is_needed = self.panels[seat].height > _CROWDED or seat in self.match.referee.out
        return super()._all_tags(seat) if is_needed else []

    def paint_over(self, canvas: Canvas) -> None:
        if self._wrong and self.match.now < self._wrong[1]:
            miss = self._wrong[0]
            x, y = self._inner_edge(miss.corner)
            canvas.art(animal(self.match.seats[miss.seat].look), (x, y), 56)
            canvas.art(icon("cross"), (x + 22, y + 20), 34)
        if self._whereabouts and (holder := self.rules.holder(self._state, self._whereabouts)) is not None:
            size = min(84, self.panels[holder].height - 22)
            canvas.box(centred(self.benches[holder].pile.center, size + 10), theme.SUN, 99)
            canvas.art(card_art(self._whereabouts), self.benches[holder].pile.center, size)
        super().paint_over(canvas)

    def _inner_edge(self, corner: int) -> Vector2:
        """Return a spot beside a plot, on the dice's strip, where it covers no card and no die."""
        plot, strip = self._plots[corner], self._strip[1]
        if is_tall(self.stage):
            x = self._strip[2].right + 36 if corner % 2 else self._strip[0].x - 46
            return Vector2(x, strip.centery + (26 if corner > 1 else -26))
        return Vector2(strip.centerx + (28 if corner % 2 else -28), plot.bottom - 50 if corner > 1 else plot.y + 50)

    def _manner(self, seat: int) -> Manner:
        """A walker leaves a pale likeness on its bench, which still has to be seen in its corner."""
        if self._is_out(seat) and self.panels[seat].height <= _CROWDED:
            return Manner(pose=Pose.DROOP, eyes="shut")
        return Manner(opacity=0.35) if self._walks(seat) else super()._manner(seat)

    def _walks(self, seat: int) -> bool:
        return seat in self.seated_match.people and bool(self.match.controllers[seat].walk())

    def _doorstep(self, corner: int, row: int) -> FRect:
        """A walker stands on the dice's strip, against its plot. It must never cover a die."""
        plot, right, low = self._plots[corner], corner % 2, corner > 1
        if is_tall(self.stage):
            x = self._strip[2].right + 6 + 40 * row if right else self._strip[0].x - 102 - 40 * row
            return FRect(x, plot.y - 96 if low else plot.bottom, 96, 96)
        y = plot.bottom - 124 - 30 * row if low else plot.y + 30 * row
        return FRect(plot.x - 100 if right else plot.right, y, 100, 124)

    def _paint_walkers(self, canvas: Canvas) -> None:
        """A small child's animal walks round the corners, and their key means "here"."""
        walks = {seat: walk for seat in self.seated_match.people if (walk := self.match.controllers[seat].walk())}
        for row, (seat, walk) in enumerate(walks.items()):
            hop = walk.hop(self.match.now) or 0
            last, here = (CLOCKWISE[step % len(CLOCKWISE)] for step in (max(0, hop - 1), hop))
            share = 1 if self.motion.reduced else min(1, max(0, self.match.now - walk.time_of(hop)) / 0.2)
            step = self._doorstep(here, row)
            canvas.box(step, theme.SUN, 20)
            canvas.frame(self._plots[here].inflate(18, 18), theme.SUN, 22, 11)
            feet = arc(self._doorstep(last, row).midbottom, step.midbottom, share) - (0, 4)
            look, plot = self.match.seats[seat].look, self._plots[here]
            facing = 1 if plot.centerx > step.centerx else -1
            self.app.puppets.draw_whole(
                canvas, look, feet, step.height - 4, facing=facing, watching=plot.center, pose=Pose.POINT
            )
