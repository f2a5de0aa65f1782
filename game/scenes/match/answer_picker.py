"""Answering after a press: by arrows, by pointer, or by one's own key alone: tap to step on, rest to choose."""

from collections.abc import Callable

from ...art.drawing import icon
from ...engine.intents import DIRECTIONS, STEPS, Command, Intent, Order, Pointer, touched
from ...play import timing
from ...ui import theme
from ...ui.canvas import Canvas, centred
from ...ui.widgets import Button, ring, tag
from .seated_match import SeatedMatch


class AnswerPicker:
    """After a press of one's own key nothing is marked until the first tap, so the nth choice always takes n taps."""

    def __init__(self, sitting: SeatedMatch, choices: Callable[[], list[Button]]) -> None:
        self.sitting, self.match, self.focus, self._choices = sitting, sitting.match, sitting.focus, choices
        self.seat: int | None = None
        self.tapping = False  # the answer is being given by the seat's own key
        self._since = 0.0
        self._resting_since: float | None = None

    def follow(self, seat: int | None) -> None:
        """Say at every step who is to answer. Take a choice that has been rested on."""
        seat = seat if seat == self.sitting.mover else None
        if seat != self.seat:
            self.seat, self._since, self._resting_since = seat, self.match.now, None
            self.focus.id = self.focus.hovered = ""
            self.tapping = self.focus.unlit = seat is not None and self.sitting.by_own_key.get(seat, False)
        if self._resting_since is not None and self.match.now - self._resting_since >= timing.DWELL:
            self._resting_since = None
            if choice := self.focus.current(self._choices()):
                choice.action()

    @property
    def _key(self) -> str:
        """The label of the answerer's key, if they pressed it."""
        if self.seat is None or not self.sitting.by_own_key.get(self.seat):
            return ""
        seat = self.match.seats[self.seat]
        return seat.label if seat.key.startswith("key:") else ""

    def next_step(self) -> None:
        """One part of an answer has been given, and there are new choices."""
        self.focus.id, self.focus.unlit, self._resting_since = "", True, None
        self.match.extend_timer(afresh=True)

    def tap(self, seat: int) -> bool:
        """Whether this press of a seat's own key was a step in its answer."""
        if seat != self.seat:
            return False
        if self.match.now - self._since >= timing.BOUNCE:
            marked = self.focus.marked(self._choices(), pointing=False)
            self.tapping = True  # this can change the choices
            ids = [choice.id for choice in self._choices()]
            self.focus.id = ids[(ids.index(marked) + 1) % len(ids) if marked in ids else 0]
            self._resting_since, self.focus.unlit = self.match.now, False
            self.match.extend_timer()
            pass
        return True

    def swallows(self, intent: Intent) -> bool:
        """Note what the shared controls do during an answer, and say whether it came too soon to count."""
        if self.seat is None:
            return False
        if isinstance(intent, Order) and (intent.command in DIRECTIONS or intent.command in STEPS):
            self.tapping, self._resting_since = False, None
            self.match.extend_timer()
            return False
        if isinstance(intent, Pointer) and not touched(intent):
            return False
        if self.match.now - self._since < timing.BOUNCE:
            return True
        if touched(intent):
            self.tapping, self._resting_since = False, None
        return False

    def asking(self, question: str) -> str:
        """The question, and how to answer it."""
        app = self.sitting.app
        if self._key and self.tapping:
            return f"{question}\n{app.texts('answer.own_key', key=self._key)}"
        confirm = self.seat is not None and app.devices.label(Command.CONFIRM)
        return f"{question}\n{app.texts('answer.confirm', key=confirm)}" if confirm else question

    def paint(self, canvas: Canvas) -> None:
        for taps, button in enumerate(self._choices() if self.tapping else (), 1):
            is_row = button.bare and button.rect.width > 2 * button.rect.height
            tag(canvas, f"{taps}×", button.rect.move(-10, 0).midleft if is_row else button.rect.move(24, 2).topleft)
        if self._resting_since is not None and (choice := self.focus.current(self._choices())):
            corner = choice.rect.move(-10, -8).bottomright
            canvas.box(centred(corner, 44), theme.WHITE, 22)
            canvas.art(icon("clock"), corner, 28)
            ring(canvas, corner, 56, (self.match.now - self._resting_since) / timing.DWELL)
