"""A game's practice on its real board: each idea comes once, and waits until it has been done."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from random import Random

from pygame.typing import Point

from ...engine import Intent
from ...language import texts_of
from ...match import Device, Doing, Seat, Stage, humans, seating, timing
from ...match.match import Match
from ...match.practice import PracticeMatch, Staged, for_practice, ideas_for, stage
from ...match.record import Record
from ...rules import Job
from ...rules.garden.gardening import Garden
from ...storage import note_practised
from ...ui import Button, Canvas, point_at
from .. import AskedAgain, Context
from ..dialogs.pause import Paused
from . import match_setup
from .match_scene import MatchScene
from .seat_keys import joined_with_block

_PRAISE, _LAST_PRAISE, _GLANCE = 1.5, 2.6, 0.7
_ANNOUNCEMENT = 2.6
_POINTING = 1.5
_SAID_AGAIN_AFTER = (14, 34)  # seconds without success


class Practice(MatchScene):
    practising = True

    def __init__(self, app: Context, record: Record, then: Callable[[], None]) -> None:
        """`record` is that of the match to come, and `then` is called once the practice has closed."""
        self._ideas, self._then = ideas_for(record), then
        self._staged: Staged | None = None
        self._search: Job[Staged | None] | None = None
        self._next_at = 0.0  # the soonest that the next idea comes
        self._announced = False  # the change of table that the next idea brings
        self._reminders: list[float] = []
        self._right: tuple[object, int | None] = None, None  # a pick's choices, and the right one
        self._right_key: tuple[Staged | None, int | None] = None, None  # an idea, and the corner that wins it
        self._first_seats, self._handed_over, self._is_stale = record.seats, dict[int, Seat](), False
        super().__init__(app, for_practice(record))
        self._look_for_next()

    def make_match(self, record: Record) -> Match:
        dice = Random(self.app.dice.random())
        return PracticeMatch(self._staged, dice) if self._staged else Match(record, dice, watched=True)

    @property
    def record(self) -> Record | None:
        return None

    @property
    def hidden(self) -> bool:
        return self._staged is None

    @property
    def under_way(self) -> PracticeMatch | None:
        return self.match if isinstance(self.match, PracticeMatch) and self.match.done is None else None

    @property
    def takes_answers(self) -> bool:
        return self.running and self.under_way is not None

    def _look_for_next(self) -> None:
        if self._ideas:
            self._search = Job(stage(self.match.record, self._ideas[0], Random(self.app.dice.random())))

    def _leave(self, *, learnt: bool) -> None:
        while self.scenes.top is not self:
            self.scenes.close()
        self.scenes.close()
        if learnt:
            note_practised(self.app.store, self.match.game.id, self.match.seats)
            self._then()
        if isinstance(match := self.scenes.top, MatchScene):
            for number, seat in self._handed_over.items():
                match.hand_over(number, seat)

    def _paused(self, unplugged: str) -> Paused:
        paused = super()._paused(unplugged)
        has_phones = any(seat.device is Device.PHONE for seat in self._first_seats)
        return replace(
            paused,
            leave=partial(self._leave, learnt=False),
            skip=partial(self._leave, learnt=True),
            players=paused.players if has_phones else None,
        )

    def hand_over(self, number: int, seat: Seat) -> None:
        super().hand_over(number, seat)
        self._handed_over[number], self._is_stale = seat, True

    @property
    def _is_in_a_match(self) -> bool:
        return isinstance(self.scenes.stack[0][1], MatchScene)

    @property
    def _has_room(self) -> bool:
        seats = self._first_seats
        places = len(seats) if self._is_in_a_match else self.match.game.seats[-1]
        return len(humans(self.match.seats)) < places

    @property
    def _awaited(self) -> list[int]:
        match = self.under_way
        return [match.staged.seat] if match else []

    def _join(self, key: str, label: str) -> None:
        """Before a match has begun, the table can still grow. The practice then starts again, for everybody."""
        if self._is_in_a_match:
            super()._join(key, label)
            return
        app, game = self.app, self.match.game
        seats = [self._handed_over.get(number, seat) for number, seat in enumerate(self._first_seats)]
        seats = joined_with_block(app, seating.joined(seats, key, label, len(seats)), key)
        app.store.seat(match_setup.completed(app, game, seats))
        self._leave(learnt=False)
        match_setup.practise(app, game)

    def _stage_again(self) -> None:
        """The idea in hand was staged for the people who sat here before."""
        self._staged, self._is_stale = None, False
        self._take_up(self.match.record.afresh())
        self._look_for_next()

    def buttons(self) -> list[Button]:
        return super().buttons() if self.under_way else self.own_buttons()

    def _play(self, intent: Intent) -> None:
        if self.under_way:
            super()._play(intent)
        else:
            self.focus.handle(intent, self.own_buttons())

    def update(self) -> None:
        if not humans(self.match.seats):
            self._leave(learnt=True)
            return
        if self._is_stale:
            self._stage_again()
        if self._staged:
            super().update()
        now = self.motion.now
        if match := self.under_way:
            self.seated_match.instruction = self._instruction(match)
            if self._reminders and match.now > self._reminders[0]:
                self._reminders.pop(0)
                self.tell(AskedAgain())
        elif self._staged and not self._next_at:
            self._praise(self._staged)
        elif self._search and self._search.work(timing.SLICES_PER_STEP) and now >= self._next_at:
            self._bring_or_announce(self._search.result)
        elif not self._search and now >= self._next_at:
            self._leave(learnt=True)

    def _praise(self, staged: Staged) -> None:
        done = isinstance(self.match, PracticeMatch) and self.match.done
        del self._ideas[: bool(done)]
        straight_on = not done or staged.idea.doing is Doing.LOOK or staged.idea.runs_on
        self.seated_match.instruction = (
            "" if straight_on else self.t("practice.well_done" if self._ideas else "practice.for_real")
        )
        self._next_at = self.motion.now + (_GLANCE if straight_on else _PRAISE if self._ideas else _LAST_PRAISE)
        self._look_for_next()

    def _bring_or_announce(self, staged: Staged | None) -> None:
        """Tiles must not move by themselves without a word."""
        if self._announced or not (staged and self._staged and self._moves_tiles(staged)):
            self._announced = False
            self._bring(staged)
        else:
            again = staged.idea is self._staged.idea
            self.seated_match.instruction = self.t("practice.once_more" if again else "practice.new_table")
            self._announced, self._next_at = True, self.motion.now + _ANNOUNCEMENT

    def _moves_tiles(self, staged: Staged) -> bool:
        now, then = self.match.history.state, staged.record.replay().state
        return isinstance(now, Garden) and (now.planted, now.hands) != (then.planted, then.hands)

    def _bring(self, staged: Staged | None) -> None:
        self._search = None
        if staged is None:
            del self._ideas[0]
            self._look_for_next()
            return
        self._staged, self._next_at, self.focus.id, self.focus.unlit = staged, 0, "", False
        self._take_up(staged.record)
        self.clock.start(self.motion.now)
        self._reminders = [self.match.now + seconds for seconds in _SAID_AGAIN_AFTER]
        self.board.update()
        self.board.show_how(staged.move)
        self.seated_match.instruction = self._instruction(self.match) if isinstance(self.match, PracticeMatch) else ""

    def _instruction(self, match: PracticeMatch) -> str:
        idea, t = match.staged.idea, self.t
        if match.pick:
            has_keys = match.seats[match.pick.seat].corner_labels
            return t("practice.light" if match.pick.light else "practice.its_key" if has_keys else "practice.point")
        if match.awaiting.cue and idea.doing is not Doing.LOOK:
            return t("practice.watch")
        seat = match.staged.seat
        if line := self.board.coaching(seat, idea.name):
            return line
        who, press = self.seated_match.name(seat), self.seated_match.how_to_answer([seat])
        if idea.for_every_block and match.seats[seat].corner_labels:
            return t(f"practice.{idea.name}_block", who=who)
        # A phone has a text of its own where the usual one names nobody.
        key = f"practice.{idea.name}"
        on_phone = match.seats[seat].on_phone and f"{key}_phone" in texts_of(t.language)
        return t(f"{key}_phone" if on_phone else key, who=who, press=press)

    def says(self) -> Sequence[str]:
        return (self.seated_match.instruction,)

    def finish(self) -> None:
        """A practice scores nothing."""

    def _pointed_at(self, match: PracticeMatch) -> Point | None:
        staged = match.staged
        if pick := match.pick:
            if self._right[0] is not pick.choices:
                self._right = pick.choices, match.right_choice
            buttons, right = self.board.buttons(), self._right[1]
            return buttons[right].rect.center if right is not None and right < len(buttons) else None
        if staged.idea.doing is Doing.WAIT or (staged.reveal and match.referee.stage is not Stage.OPEN):
            return None
        if match.seats[staged.seat].corner_labels and self.motion.now // _POINTING % 2:
            if self._right_key[0] is not staged:
                self._right_key = staged, match.right_corner
            if self._right_key[1] is not None:
                return self.board.keys_of(self._right_key[1])  # by turns with what they point at
        by_panel = (
            staged.idea.doing is Doing.RACE
            and self.seated_match.mouse_owner is None
            and match.seats[staged.seat].device is Device.POINTER
        )
        if by_panel and self.motion.now // _POINTING % 2:
            return self.board.panel_of(staged.seat)  # by turns with the card, which at such a table takes no touch
        return self.board.worth_a_look(staged.seat, staged.move)

    def paint_over(self, canvas: Canvas) -> None:
        super().paint_over(canvas)
        if (match := self.under_way) and not self.covered and (point := self._pointed_at(match)):
            point_at(canvas, self.motion, point)
