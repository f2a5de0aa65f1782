"""The pick on screen: a light hops over some buttons, and a seat's own key takes the lit one."""

from collections.abc import Callable
from functools import partial

from ...art.figures import build_of
from ...engine.intents import DIRECTIONS, STEPS, Command, Intent, Order, Pointer, touched
from ...match import timing
from ...match.pick import Key, Pick, Question
from ...match.prompt import BACK, Area, Choice
from ...match.seats import Device
from ...ui import theme
from ...ui.canvas import Canvas
from ...ui.focus import Chosen, FocusMoved
from ...ui.widgets import Button, key_cap
from ..happenings import LightHopped
from .marks import draw_control
from .seated_match import SeatedMatch

PREVIOUS, NEXT, TAKE, GO_BACK = range(4)  # a seat's four keys, where the choices lie in no corners
_TICKING_LAPS = 3  # then it goes round in silence, for somebody who is thinking


class AnswerPicker:
    """Shows the match's light on a board's buttons, one for each choice.

    The arrows or a pointer put the light out, and the seat's own key lights it again. A seat with four keys has no
    light: it moves a mark, or presses the key of a choice's corner.
    """

    def __init__(self, sitting: SeatedMatch, choices: Callable[[], list[Button]]) -> None:
        self.seated_match, self.match, self.focus, self._choices = sitting, sitting.match, sitting.focus, choices
        self.seat: int | None = None
        self._since = 0.0
        self._ids: list[str] = []
        self._moment = 0  # how many actions the match had when the choices were listed
        self._hop: tuple[Pick, int | None] | None = None  # the last one that was shown

    @property
    def question(self) -> Question | None:
        question = self.match.choosing
        return question if question and question.seat == self.seat else None

    def offered(self) -> list[tuple[Choice, Callable[[], None]]]:
        """Each choice of the present step, with the action that takes it."""
        if not (question := self.question):
            return []
        steps = [choice.id for choice in question.taken]
        return [(one, partial(self.seated_match.answer, question.seat, [*steps, one.id])) for one in question.choices]

    @property
    def light(self) -> Pick | None:
        return self.question.light if self.question else None

    @property
    def tapping(self) -> bool:
        """Whether the light is running."""
        return self.light is not None

    @tapping.setter
    def tapping(self, on: bool) -> None:
        if self.seat is None:
            return
        self.seated_match.by_own_key[self.seat] = on
        if not on:
            self.match.stop_light()
        elif not self.light:
            self.match.start_light(self.seat, len(self._ids))

    def _wants_light(self, seat: int) -> bool:
        seated_match, pointing = self.seated_match, self.seated_match.app.devices.pointing
        if self.match.seats[seat].corner_labels:
            return False
        if self.match.pick:
            return bool(self.light) and (seated_match.by_own_key.get(seat, False) or not pointing)
        return seated_match.by_own_key.get(seat, self._by_key and not (pointing and seat == seated_match.lone))

    def follow(self, seat: int | None) -> None:
        """Say at every step who is to choose."""
        seat = seat if seat == self.seated_match.mover else None
        if new := seat != self.seat:
            self.seat, self._since = seat, self.match.now
            self.focus.id = self.focus.hovered = ""
            self.focus.unlit &= seat is not None
        ids = [] if seat is None else [button.id for button in self._choices()]
        moment = len(self.match.history.entries)
        if new or (ids, moment) != (self._ids, self._moment):
            self._ids, self._moment = ids, moment
            self.next_step()
        if seat is not None and (light := self.light):
            self._show_hop(seat, light)

    def next_step(self) -> None:
        """There are new choices, and the light starts again."""
        if self.seat is None:
            return
        self._ids = [button.id for button in self._choices()]
        if not self._wants_light(self.seat):
            self.match.stop_light()
        elif not self.match.pick:
            self.match.start_light(self.seat, len(self._ids))

    def _show_hop(self, seat: int, light: Pick) -> None:
        hop = light.hop(self.match.now)
        self.focus.unlit = hop is None
        self.focus.id = "" if hop is None else self._ids[hop % light.count]
        if (
            hop is not None
            and (light, hop) != self._hop
            and hop < (_TICKING_LAPS * light.count if light.count > 1 else 1)
        ):
            self.seated_match.app.happenings.tell(LightHopped(seat))
        self._hop = light, hop

    def tap(self, seat: int) -> bool:
        """Whether this press of a seat's own key was for its pick."""
        if seat != self.seat or seat != self.seated_match.mover:
            return False
        choices = self._choices()
        if not (light := self.light):
            self.tapping = True
        elif self.match.pick:
            self.seated_match.key(seat)
        elif (index := light.taken(self.match.now)) is not None and index < len(choices):
            self.seated_match.app.happenings.tell(Chosen(choices[index]))
            choices[index].action()
        return True

    def corner_key(self, seat: int, corner: int) -> None:
        if self.seated_match.corner(seat, corner) is Key.TURN and seat == self.seat:
            self.step(corner)

    def step(self, key: int) -> None:
        """Move the mark to the previous or the next choice, take the marked one, or go back."""
        stops, tell = self._stops, self.seated_match.app.happenings.tell
        self.focus.unlit, self.focus.hovered = False, ""
        if not (here := self.focus.current(stops)):
            return
        if key == TAKE:
            tell(Chosen(here))
            here.action()
        elif key != GO_BACK:
            there = stops[(stops.index(here) + (1 if key == NEXT else -1)) % len(stops)]
            self.focus.id = there.id
            tell(FocusMoved(there))
        elif back := next((button for button in self._choices() if button.id == BACK.id), None):
            tell(Chosen(back))
            back.action()

    @property
    def _stops(self) -> list[Button]:
        return [button for button in self._choices() if not button.shortcut]

    @property
    def _corner_labels(self) -> tuple[str, ...]:
        return () if self.seat is None else self.match.seats[self.seat].corner_labels

    @property
    def in_corners(self) -> bool:
        """Whether each choice has a key of its own."""
        return bool(self._corner_labels) and any(choice.area is Area.CORNER for choice, _ in self.offered())

    def swallows(self, intent: Intent) -> bool:
        """Note what the shared controls do during a pick, and say whether that is all that they do."""
        if self.seat is None or (isinstance(intent, Pointer) and not touched(intent)):
            return False
        command = intent.command if isinstance(intent, Order) else None
        if command in DIRECTIONS or command in STEPS:
            self.tapping = False
        elif command is Command.CONFIRM or touched(intent):
            if self.match.pick and self.match.now - self._since < timing.BOUNCE:
                return True
            if command and self.tapping and not self.focus.hovered:
                return self.tap(self.seat)
            self.tapping = False
        return False

    def asking(self, question: str) -> str:
        """The question, and how to answer it."""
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
        if self.seat is None:
            return
        labels, buttons = self._corner_labels, self._choices()
        colour = build_of(self.match.seats[self.seat].look).colour
        if self.in_corners:
            for (choice, _), button in zip(self.offered(), buttons, strict=False):
                key_cap(canvas, labels[choice.place[0]], button.rect.move(6, 6).topleft, colour)
            return
        lit = next((button for button in buttons if button.id == self.focus.id), None) if self.tapping else None
        if lit := self.focus.current(self._stops) if labels else lit:
            canvas.frame(lit.rect.inflate(26, 26), theme.INK, lit.radius + 13, 15)
            canvas.frame(lit.rect.inflate(22, 22), theme.SUN, lit.radius + 11, 11)
            x, y = lit.rect.move(-4, 14 if lit.bare else 0).topright
            if labels:
                key_cap(canvas, labels[TAKE], (x, max(y, 22)), colour)
            else:
                draw_control(canvas, self.match.seats[self.seat], (x, max(y, 22)), lit=True)
