"""Answering after a press: by arrows, by pointer, or by one's own key alone: tap to step on, rest to choose."""

from collections.abc import Callable

from ..engine.intents import DIRECTIONS, STEPS, Intent, Order, Pointer, Touch
from ..play import timing
from ..ui.canvas import Canvas
from ..ui.widgets import Button, ring
from .sitting import Sitting


class Answering:
    NEW_STEP = 0.5  # more time to rest at the start of a second step, which nobody has tapped for

    def __init__(self, sitting: Sitting, choices: Callable[[], list[Button]]) -> None:
        self.sitting, self.match, self.focus, self._choices = sitting, sitting.match, sitting.focus, choices
        self.seat: int | None = None
        self.tapping = False  # the answer is being given by the seat's own key
        self._since = 0.0
        self._resting_since: float | None = None

    def follow(self, seat: int | None, *, first_is_likely: bool = False) -> None:
        """Say at every step who is to answer. Take a choice that has been rested on."""
        seat = seat if seat == self.sitting.mover else None
        if seat != self.seat:
            self.seat, self.tapping, self._since, self._resting_since = seat, False, self.match.now, None
            self.focus.id = self.focus.hovered = ""
            if seat is not None and first_is_likely and not self.sitting.app.devices.pointing:
                self.rest()
        if self._resting_since is not None and self.match.now - self._resting_since >= timing.DWELL:
            self._resting_since = None
            if choice := self.focus.current(self._choices()):
                choice.action()

    def rest(self, extra: float = 0) -> None:
        self.tapping, self._resting_since = True, self.match.now + extra

    def tap(self, seat: int) -> bool:
        """Whether this press of a seat's own key was a step in its answer."""
        if seat != self.seat:
            return False
        if self.match.now - self._since >= timing.BOUNCE:
            self.tapping, choices = True, self._choices()
            if self._resting_since is not None and (current := self.focus.current(choices)):
                self.focus.id = choices[(choices.index(current) + 1) % len(choices)].id
            self.rest()
            self.match.extend_timer()
            self.sitting.app.audio.play("move")
        return True

    def swallows(self, intent: Intent) -> bool:
        """Note what the shared controls do during an answer, and say whether it came too soon to count."""
        if self.seat is None:
            return False
        if isinstance(intent, Order) and (intent.command in DIRECTIONS or intent.command in STEPS):
            self._resting_since = None
            self.match.extend_timer()
            return False
        if isinstance(intent, Pointer) and intent.touch is not Touch.DOWN:
            return False
        return self.match.now - self._since < timing.BOUNCE

    def asking(self, question: str) -> str:
        """The question, and for somebody with a key of their own how to answer with it."""
        seat = None if self.seat is None else self.match.seats[self.seat]
        by_key = seat and seat.key.startswith("key:") and self.sitting.app.texts("answer.own_key", key=seat.label)
        return f"{question}\n{by_key}" if by_key else question

    def paint(self, canvas: Canvas) -> None:
        if self._resting_since is not None and (choice := self.focus.current(self._choices())):
            ring(
                canvas,
                choice.rect.move(-6, 6).topright,
                46,
                max(0, self.match.now - self._resting_since) / timing.DWELL,
            )
