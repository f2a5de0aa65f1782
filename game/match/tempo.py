"""How long things last at this table: each event on screen, and each card that is open."""

from dataclasses import dataclass

from ..rules import Beat, Event, Limit
from ..rules.cards.hands import Drew, Played
from ..rules.cards.piles import Missed, Resumed, Won
from . import timing
from .bot import Level
from .evener import slowest_time
from .seats import Age, humans
from .state import MatchState

_MESSAGES = (Beat.ROLL, Beat.RESULT, Beat.PENALTY, Beat.LESSON)


@dataclass
class _Showing:
    event: Event
    starts: float
    seconds: float = 0

    @property
    def ends(self) -> float:
        return self.starts + self.seconds


class Tempo:
    def __init__(self, match: MatchState) -> None:
        self._match = match
        self.ready_at = self.busy_until = match.now
        self._untaken: list[_Showing] = []
        self._taken: list[_Showing] = []  # by the last call of take_events that took any
        self._holding: list[_Showing] = []
        # After a pick the late presses have come already, and only the winner's own key can still bounce.
        self.after_a_pick = False
        self._penalties_read: set[str] = set()

    @property
    def holding(self) -> bool:
        return self._match.now < self.ready_at

    @property
    def may_go_on(self) -> bool:
        """Whether the standings are up, and have been for long enough that any seat may move on from them."""
        now = self._match.now
        return any(
            one.event.beat is Beat.STANDINGS and one.starts + timing.GO_ON_AFTER <= now < one.ends
            for one in self._holding
        )

    def limit(self, kind: Limit) -> float:
        """A card or a roll stays open for the slowest seat, whatever it shows. A small child's own time is gentle."""
        match = self._match
        if kind in (Limit.CARD, Limit.ROLL):
            ages = (Age.CHILD if seat.bot is Level.EASY and not seat.child else seat.age for seat in match.seats)
            return max(2 * slowest_time(match), *(timing.open_for(kind, match.pace, age) for age in ages))
        for_small_child = kind is Limit.SHOW and any(match.seats[seat].child for seat in match.awaiting.movers)
        return timing.limit(kind, "gentle" if for_small_child else match.pace)

    def announce(self, event: Event) -> None:
        self._untaken.append(_Showing(event, self._match.now))

    def line_up(self, events: list[Event]) -> None:
        """Events are shown one after another; one that takes no time goes with the one before it."""
        starts = ends = now = self._match.now
        self._holding = [showing for showing in self._holding if showing.ends > now]
        for event in events:
            seconds = self._seconds(event)
            if seconds:
                starts, ends = ends, ends + seconds
            if isinstance(event, Missed):
                self._penalties_read.add(event.reason)
            self._untaken.append(showing := _Showing(event, starts, seconds))
            self._holding.append(showing)
        self._settle()

    def _settle(self) -> None:
        now = self._match.now
        self.ready_at = max([now, *(showing.ends for showing in self._holding)])
        self.busy_until = max([now, *(one.ends for one in self._holding if one.seconds and _stops_play(one.event))])

    def _seconds(self, event: Event) -> float:
        match = self._match
        if event.beat is Beat.NONE or (event.beat is Beat.MOVE and match.awaiting.at_once):
            return 0
        if isinstance(event, Resumed):
            return timing.RESUMING
        if (share := match.hooks.grace(event)) is not None and self._stays_up(event):
            return share * timing.grace(match.pace) / (2 if self.after_a_pick and isinstance(event, Won) else 1)
        seconds, people = timing.beat(event.beat, match.pace), len(humans(match.seats))
        if isinstance(event, Played | Drew) and people > 1 and match.options.get("open-hands") != "on":
            return max(seconds, timing.SEEING_A_PLAY) if self._turn_passes(event.seat) else seconds
        return seconds if people else min(seconds, timing.LONGEST_UNATTENDED)

    def _turn_passes(self, seat: int) -> bool:
        """Return whether the turn goes to somebody for whom the others will have to look away."""
        movers = (self._match.seats[mover] for mover in self._match.awaiting.movers if mover != seat)
        return any(not (mover.bot or mover.on_phone) for mover in movers)

    def _stays_up(self, event: Event) -> bool:
        """A race's result stays up through the wait for the next card, if there is one. A new penalty is read first."""
        if isinstance(event, Missed) and event.reason not in self._penalties_read:
            return False
        rules, state = self._match.rules.in_play(self._match.history.state)
        return not rules.awaits(state).outcome

    def take_events(self) -> list[Event]:
        now = self._match.now
        due = [showing for showing in self._untaken if showing.starts <= now]
        self._untaken = [showing for showing in self._untaken if showing.starts > now]
        self._taken = due or self._taken
        return [showing.event for showing in due]

    def held_for(self, event: Event) -> float:
        seconds = (showing.seconds for showing in (*self._taken, *self._holding) if showing.event is event)
        return next(seconds, self._seconds(event))

    def _message(self) -> _Showing | None:
        """Return the message on screen, once it has outlasted the presses that were meant for the race."""
        now = self._match.now
        after = max(timing.SKIP_AFTER, timing.grace(self._match.pace))
        messages = (showing for showing in self._holding if showing.event.beat in _MESSAGES)
        return next((showing for showing in messages if showing.starts + after <= now < showing.ends), None)

    def may_skip(self, seat: int) -> bool:
        message = self._message()
        return message is not None and getattr(message.event, "seat", None) == seat

    def skip_message(self) -> None:
        """What follows the message comes sooner, and lasts as long."""
        if message := self._message():
            now = self._match.now
            saved, message.seconds = message.ends - now, now - message.starts
            for showing in self._holding:
                if showing.starts > now:
                    showing.starts = max(now, showing.starts - saved)
            self._settle()

    def skip_all(self) -> None:
        for showing in self._untaken:
            showing.starts = min(showing.starts, self._match.now)
        self._holding = []
        self._settle()


def _stops_play(event: Event) -> bool:
    """A piece that is still on its way holds up nobody."""
    return event.beat is not Beat.MOVE
