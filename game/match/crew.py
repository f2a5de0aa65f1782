"""The bots of a match: when each is asked, and the presses that they have on the way."""

from collections.abc import Callable, Iterable
from functools import partial
from random import Random

from ..rules import Action
from .agenda import Agenda
from .seats import humans
from .state import MatchState


class Crew:
    def __init__(
        self, match: MatchState, agenda: Agenda, apply: Callable[[Action], None], press: Callable[[int], None]
    ) -> None:
        self._match, self._agenda, self._apply, self._press = match, agenda, apply, press
        self._presses: dict[int, float] = {}
        self._moves_at: dict[int, float] = {}  # by seat

    def seat(self, numbers: Iterable[int], dice: Random) -> None:
        """Each of these seats gets a new bot, or none if it is a person's."""
        match = self._match
        for number in numbers:
            match.bots.pop(number, None)
            self._presses.pop(number, None)
            self._agenda.cancel(f"move {number}")
            self._agenda.cancel(f"react {number}")
            if level := match.seats[number].bot:
                match.bots[number] = match.game.bot(match.rules, number, level, Random(dice.random()))
        for bot in match.bots.values():
            bot.people = humans(match.seats)

    def let_move(self) -> None:
        match = self._match
        for seat, bot in match.bots.items():
            if seat in match.awaiting.movers and f"move {seat}" not in self._agenda:
                view = match.view(seat)
                # Where several move at once, the others' moves must not make a bot think afresh.
                if not match.awaiting.at_once or self._moves_at.get(seat, 0) <= match.now:
                    self._moves_at[seat] = match.now + bot.thinking_time(view)
                self._agenda.add_search(f"move {seat}", bot.move(view), self._moves_at[seat] - match.now, self._apply)

    def let_react(self, seats: Iterable[int]) -> None:
        match, race = self._match, self._match.awaiting.race
        for seat in seats:
            if seat in match.bots and race and (seat in race.seats or race.strict):
                reaction = match.bots[seat].react(match.view(seat))
                self._agenda.add_search(f"react {seat}", reaction, 0, partial(self._press_after, seat, match.now))

    def _press_after(self, seat: int, opened_at: float, seconds: float) -> None:
        self._presses[seat] = opened_at + seconds

    def forget_presses(self) -> None:
        self._presses = {}

    def next_press(self) -> list[tuple[float, Callable[[], None]]]:
        """Return the time and the making of the next press, as a list that is empty if there is none."""
        if not self._presses:
            return []
        seat = min(self._presses, key=self._presses.__getitem__)
        return [(self._presses[seat], partial(self._make_press, seat))]

    def _make_press(self, seat: int) -> None:
        del self._presses[seat]
        self._press(seat)
