"""A running match, with all that people can do in it. `runner.py` moves it on between their presses."""

from collections.abc import Sequence

from ..rules import Move, Refusal, put, require
from . import timing
from .pick import Balked, Key
from .prompt import GO_ON, Choice, Kind, follow
from .referee import Stage
from .runner import Runner
from .seats import Seat, humans


class Match(Runner):
    """In a `watched` match, a race's clock waits for `shown`, and bots think only in `think`."""

    def may_pick(self, seat: int) -> bool:
        """Return whether this person's move has come, with no event to see and no call to make first."""
        return self._prompts.is_to_move(seat)

    def may_press(self, seat: int) -> bool:
        """Return whether a press in the race could count for this seat, as far as everybody knows."""
        if seat in self.referee.out or self.now < self.referee.blocked_until.get(seat, 0):
            return False
        return self.hooks.may_press(self._prompts.knowledge(seat))

    def answer(self, seat: int, number: int, path: Sequence[str], at: float) -> None:
        """Answer the seat's prompt of that number, with the id of a choice for each step. Raises a Refusal."""
        self.advance(at)
        prompt = self.prompt(seat)
        require(number == prompt.number or (prompt.with_tiles and self.awaiting.at_once), "too_late")
        number = prompt.number
        if prompt.press and tuple(path) == (prompt.press.id,):
            self.press(seat, at)
        elif GO_ON in prompt.choices and tuple(path) == (GO_ON.id,):
            self.skip_hold()
        elif prompt.kind is Kind.RACE and len(path) == 1:
            self.press(seat, at, *follow(prompt.choices, path))
        else:
            self.stop_waiting_for_phones()
            require(number == self.prompt(seat).number, "too_late")
            require(self.referee.decision_at is None, "not_now")
            self.controllers[seat].take(path)

    def stop_waiting_for_phones(self) -> None:
        """A call is judged on the position at the press, and the wait must not cost anybody their move."""
        while (due := self.referee.decision_at) is not None and due - self.referee.wait <= self.now:
            self._decide()

    def take(self, seat: int, path: Sequence[str]) -> None:
        self.stop_waiting_for_phones()
        try:
            self.controllers[seat].take(path)
        except Refusal as refusal:
            self._tempo.announce(Balked(seat, refusal))

    def key(self, seat: int, at: float, corner: int | None = None) -> Key:
        """Act on a press of a seat's one key, or of one of its four, whatever it means at that moment."""
        self.advance(at)
        if (meaning := self.controllers[seat].key(corner)) is Key.SKIP:
            self._await_hold()
        self.advance(self.now)
        return meaning

    def press(self, seat: int, at: float, meant: Choice | None = None) -> None:
        """A press in the race, and the answer that is `meant` by it, if it says.

        A phone's press arrives after it was made. It is believed to be as old as the referee waits, and no older.
        """
        self.advance(at)
        self._press(seat, meant, ago=min(self.now - at, self.referee.wait))
        self.advance(at)

    def hold_key(self, seat: int) -> None:
        self.referee.held.setdefault(seat, self.now)

    def release_key(self, seat: int) -> None:
        self.referee.held.pop(seat, None)
        self._given_up_on.discard(seat)
        if "held key" in self._agenda and not self._awaited_keys():
            self._agenda.cancel("held key")
            self._wait_for_cue()  # a new wait, or whoever let go would know when the card comes

    def play(self, move: Move) -> None:
        """A move that is not allowed raises a Refusal, and leaves the game as it was."""
        self._give(move)

    def skip_hold(self) -> None:
        self._tempo.skip_all()
        self._await_hold()

    def hand_over(self, number: int, seat: Seat) -> None:
        """Another person or a bot takes a seat, with its cards and its score."""
        self._record = self.record.taken_over(put(self.seats, number, seat))
        self.seats = put(self.seats, number, seat)
        self.quickest.pop(number, None)
        self.release_key(number)
        self._take_seats([number])
        if not humans(self.seats):
            self.skip_hold()  # nobody is left to say Go on
        if "ready" not in self._agenda:
            self.controllers[number].ask()
            self._let_move()
        if self.referee.stage is Stage.OPEN:
            self._crew.let_react([number])
        self._changed()

    def hold_back_bots(self) -> None:
        """In free play, bots keep their hands off while a person is busy with a tile."""
        for seat in self.bots:
            self._agenda.put_off(f"move {seat}", timing.READING)
