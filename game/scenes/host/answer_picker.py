"""Shows a seat's light or its mark on the buttons that a board has made of the seat's choices."""

from collections.abc import Callable
from functools import partial

from ...art import build_of
from ...engine import DIRECTIONS, STEPS, Command, Intent, Order, touched
from ...match import Area, Choice, Device, Pick, Question, timing
from ...match.controller import NEXT, PREVIOUS, TAKE
from ...ui import Button, Canvas, FocusMoved, draw_light, key_cap
from .. import LightHopped
from .marks import draw_control
from .seated_match import SeatedMatch

_TICKING_LAPS = 3  # then it goes round in silence, for somebody who is thinking


class AnswerPicker:
    """The arrows or a pointer put the light out, and the seat's own key lights it again.

    A seat with four keys has no light: it moves a mark, or presses the key of a choice's corner.
    """

    def __init__(self, seated_match: SeatedMatch, buttons: Callable[[], list[Button]]) -> None:
        self.seated_match, self.match, self.focus = seated_match, seated_match.match, seated_match.focus
        self._buttons, self._tell = buttons, seated_match.app.happenings.tell
        self._seat: int | None = None  # at the last step
        self._since = 0.0
        self._step: object = None  # the choices that were last shown
        self._marked = ""
        self._hop: tuple[Pick, int | None] | None = None  # the last one that was shown

    @property
    def question(self) -> Question | None:
        """The mover's question, while its choices are on the screen as buttons."""
        if (seat := self.seated_match.mover) is None:
            return None
        prompt = self.match.prompt(seat)
        hidden = prompt.with_tiles or (prompt.private and self.match.lifted != seat)
        return None if hidden else self.match.controllers[seat].question

    @property
    def seat(self) -> int | None:
        return question.seat if (question := self.question) else None

    @property
    def tapping(self) -> bool:
        """Whether the light is running."""
        return bool((question := self.question) and question.light)

    def offered(self) -> list[tuple[Choice, Callable[[], None]]]:
        """List each choice of the present step, with the action that takes it."""
        if not (question := self.question):
            return []
        take = partial(self.seated_match.choose, question.seat)
        return [(one, partial(take, index)) for index, one in enumerate(question.choices)]

    def _wants_light(self, question: Question) -> bool:
        seated_match, seat, pointing = self.seated_match, question.seat, self.seated_match.app.devices.pointing
        if self.match.seats[seat].corner_labels:
            return False
        if self.match.pick:
            return bool(question.light) and (seated_match.by_own_key.get(seat, False) or not pointing)
        return seated_match.by_own_key.get(seat, self._by_key and not (pointing and seat == seated_match.lone))

    def follow(self) -> None:
        question = self.question
        if self.seat != self._seat:
            self._seat, self._since, self._step = self.seat, self.match.now, None
            self.focus.hovered = ""
            self.focus.unlit &= question is not None
        if not question:
            return
        controller = self.match.controllers[question.seat]
        if question.choices is not self._step:
            self._step, self._marked = question.choices, question.marked.id
            self.focus.id = self._marked
            if not self._wants_light(question):
                controller.stop_light()
            elif not question.light:
                controller.start_light()
        if controller.question and controller.question.light:
            self._show_hop(controller.question, controller.question.light)
        elif question.marked.id != self._marked:  # the seat's own keys have moved the mark
            self.focus.id, self.focus.hovered, self.focus.unlit = question.marked.id, "", False
            for button in self._buttons():
                if button.id == self.focus.id:
                    self._tell(FocusMoved(button))
        else:
            controller.mark(self.focus.id)
        self._marked = (controller.question or question).marked.id

    def _show_hop(self, question: Question, light: Pick) -> None:
        hop, lit = light.hop(self.match.now), question.shown(self.match.now)
        self.focus.unlit, self.focus.id = lit is None, lit.id if lit else ""
        ticks = _TICKING_LAPS * light.count if light.count > 1 else 1
        if hop is not None and (light, hop) != self._hop and hop < ticks:
            self._tell(LightHopped(question.seat))
        self._hop = light, hop

    @property
    def _corner_labels(self) -> tuple[str, ...]:
        return () if self.seat is None else self.match.seats[self.seat].corner_labels

    @property
    def in_corners(self) -> bool:
        """Whether each choice has a key of its own."""
        return bool(self._corner_labels) and any(choice.area is Area.CORNER for choice, _ in self.offered())

    def swallows(self, intent: Intent) -> bool:
        """Note what the shared controls do during a pick, and say whether that is all that they do."""
        command = intent.command if isinstance(intent, Order) else None
        chooses = command is Command.CONFIRM or touched(intent)
        if (seat := self.seat) is None or not (chooses or command in DIRECTIONS or command in STEPS):
            return False
        if chooses and self.match.pick and self.match.now - self._since < timing.BOUNCE:
            return True
        if command is Command.CONFIRM and self.tapping and not self.focus.hovered:
            self.seated_match.key(seat)
            return True
        self.seated_match.by_own_key[seat] = False
        self.match.controllers[seat].stop_light()
        return False

    def asking(self, question: str) -> str:
        """Add to the question how to answer it."""
        if self.seat is None:
            return question
        app, seat = self.seated_match.app, self.match.seats[self.seat]
        if labels := self._corner_labels:
            keys = {"previous": labels[PREVIOUS], "next": labels[NEXT], "take": labels[TAKE]}
            return question if self.in_corners else f"{question}\n{app.texts('answer.block', **keys)}"
        confirm = app.devices.label(Command.CONFIRM)
        if self.tapping and (key := seat.label if self._by_key else confirm):
            return f"{question}\n{app.texts('answer.own_key', key=key)}"
        return f"{question}\n{app.texts('answer.confirm', key=confirm)}" if confirm else question

    @property
    def _by_key(self) -> bool:
        return self.seat is not None and self.match.seats[self.seat].device is Device.KEYBOARD

    def paint(self, canvas: Canvas) -> None:
        if not (question := self.question):
            return
        person, labels, buttons = (
            self.match.seats[question.seat],
            self._corner_labels,
            {b.id: b for b in self._buttons()},
        )
        colour, shown = build_of(person.look).colour, question.shown(self.match.now)
        if self.in_corners:
            for choice in question.choices:
                key_cap(canvas, labels[choice.place[0]], buttons[choice.id].rect.move(6, 6).topleft, colour)
        elif (labels or question.light) and shown and (lit := buttons.get(shown.id)):
            draw_light(canvas, lit)
            x, y = lit.rect.move(-4, 14 if lit.bare else 0).topright
            if labels:
                key_cap(canvas, labels[TAKE], (x, max(y, 22)), colour)
            else:
                draw_control(canvas, person, (x, max(y, 22)), lit=True)
