"""A match as the people at the screen meet it: whose keys are whose, and whose move it is."""

from collections.abc import Sequence

from ...engine import Intent, Order, OwnButton
from ...match import Choice, Device, Key, Kind, Seat, humans
from ...match.catalog import CATALOG
from ...match.clock import MatchClock
from ...match.match import Match
from ...rules import Move
from ...ui import LONG_AGO, Focus
from .. import Context, SeatPressed

KEY_LIGHT = 0.25


class SeatedMatch:
    def __init__(self, app: Context, match: Match, focus: Focus, *, watching: bool = False) -> None:
        self.app, self.match, self.focus = app, match, focus
        self.clock = MatchClock(match.now)
        self.people: Sequence[int] = [] if watching else humans(match.seats)
        self._pressed_at = [LONG_AGO] * len(match.seats)  # on the screen's clock
        self.moved_at = LONG_AGO
        self.instruction = ""  # from a practice or about a rare rule; the board shows it in the place of its prompt
        self.by_own_key: dict[int, bool] = {}  # whether a seat's last press was that, and not Confirm or a pointer

    @property
    def _at_cards(self) -> bool:
        return CATALOG[self.match.hooks.rules.id].family == "cards"

    @property
    def lone(self) -> int | None:
        """The seat of the only person playing, unless they play their cards on a phone."""
        if len(self.people) != 1 or (self.match.seats[self.people[0]].on_phone and self._at_cards):
            return None
        return self.people[0]

    @property
    def mouse_owner(self) -> int | None:
        """The seat that a click on the table counts for: the only person, or the only one who plays by pointer."""
        pointing = [seat for seat in self.people if self.match.seats[seat].device is Device.POINTER]
        return pointing[0] if len(pointing) == 1 else self.lone

    @property
    def mover(self) -> int | None:
        """The person whose move the shared controls make. Where several move at once, it is the first of them."""
        match = self.match
        seat = None if match.busy else next((seat for seat in match.awaiting.movers if seat in self.people), None)
        if seat is None or not self._at_cards:
            return seat
        if match.seats[seat].on_phone and match.prompt(seat).cards and not match.shows_hand(seat):
            return None  # nobody at the screen may lift a hand that is on a phone
        # At the card table everybody first sees the last play, and has their moment for calling and catching.
        return seat if match.may_pick(seat) else None

    def how_to_press(self, seats: Sequence[int]) -> str:
        """Say how a race is entered, in the words of the device that all these seats have, or else of the keyboard."""
        kinds = {self.match.seats[seat].device for seat in seats}
        buttons = kinds and all(kind.has_buttons or kind is Device.PHONE for kind in kinds)
        kind = "panel" if kinds == {Device.POINTER} else "button" if buttons else "key"
        return self.app.texts(f"race.press_{kind}")

    def how_to_answer(self, seats: Sequence[int]) -> str:
        """Return how these seats enter the race, in a game where a press can be the answer too."""
        choices = self.match.prompt(seats[0]).choices if seats else ()
        if choices and all(self.match.controllers[seat].walks for seat in seats):
            return self.app.texts("race.press_walk")
        pointing = (
            self.match.seats[seat].points
            for seat in seats
            if self.match.seats[seat].device is not Device.POINTER or seat == self.mouse_owner
        )
        return (
            self.app.texts(f"race.press_{self.match.hooks.answered_by}")
            if choices and any(pointing)
            else self.how_to_press(seats)
        )

    def corner_of(self, intent: Intent) -> tuple[int, int] | None:
        """Return the seat whose four buttons this is one of, and the corner that it points at."""
        if not isinstance(intent, OwnButton | Order) or (seat := self.owner(intent.button)) is None:
            return None
        person = self.match.seats[seat]
        if intent.corner is not None:
            return (seat, intent.corner) if person.corner_labels else None
        keys = person.buttons[1:] if person.device is Device.KEYBOARD else ()
        return (seat, keys.index(intent.button)) if intent.button in keys else None

    def name(self, seat: int) -> str:
        return self.app.texts.name(self.match.seats[seat])

    def owner(self, button: str) -> int | None:
        return next((seat for seat in self.people if button in self.match.seats[seat].buttons), None)

    def just_pressed(self, seat: int) -> bool:
        return self.app.motion.now - self._pressed_at[seat] < KEY_LIGHT

    def press(self, seat: int, meant: Choice | None = None) -> None:
        """A press in the race, and the answer that it means, if it says."""
        self._show_press(seat)
        self.match.press(seat, self.clock.read(self.app.motion.now), meant)

    def key(self, seat: int, corner: int | None = None) -> None:
        """Press the seat's own key, or one of its four, whatever that means just now."""
        played = len(self.match.history.entries), self.match.lifted
        if self.match.key(seat, self.clock.read(self.app.motion.now), corner) is not Key.TURN:
            self._show_press(seat)
        elif played != (len(self.match.history.entries), self.match.lifted):
            self.moved_at = self.app.motion.now

    def _show_press(self, seat: int) -> None:
        self._pressed_at[seat] = self.app.motion.now
        if self.app.devices.pointing:
            self.by_own_key[seat] = False
        self.app.happenings.tell(SeatPressed(seat, self.match.seats[seat]))

    def hand_over(self, number: int, seat: Seat) -> None:
        self.match.hand_over(number, seat)
        self.people = humans(self.match.seats)

    def choose(self, seat: int, index: int) -> None:
        """Take one of the choices of the seat's present step."""
        played, timed = len(self.match.history.entries), self.match.awaiting.is_timed
        question = self.match.controllers[seat].question
        self.match.stop_waiting_for_phones()
        # Otherwise somebody has called first, which the screen shows.
        if self.match.referee.decision_at is None and question is self.match.controllers[seat].question:
            self.match.controllers[seat].choose(index)
        if len(self.match.history.entries) > played and not timed:
            self.moved_at = self.app.motion.now

    def take(self, seat: int, *path: str) -> None:
        """Take the choices with these ids, from the first step on. A refusal is shown at the table."""
        self.match.take(seat, path)
        self.moved_at = self.app.motion.now

    def answer_from_afar(self, seat: int, number: int, path: Sequence[str], at: float) -> None:
        """A phone answered the prompt of that number a moment ago, `at` by the screen's clock. Raises a Refusal."""
        prompt = self.match.prompt(seat)
        if prompt.kind is Kind.RACE or (prompt.press and prompt.press.id in path):
            self._show_press(seat)
        self.match.answer(seat, number, path, self.clock.read(at))

    def play(self, move: Move) -> None:
        """A move that the rules do not allow raises their Refusal."""
        self.match.play(move)
        self.moved_at = self.app.motion.now
