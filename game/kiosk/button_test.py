"""Shows every button, key and touch as it comes, by its name in the operator's file."""

from collections.abc import Sequence
from itertools import starmap
from math import ceil

from ..art import icon
from ..engine import DIRECTIONS, KEYBOARD, PAD, Command, Intent, Order, Pointer, Touch
from ..scenes import Context, Menu
from ..ui import FILL, Canvas, centred, theme
from ..ui.tree import Column, Grid, Label, Node, Painted, Row, Words

_ENDS_AFTER = 15  # seconds without a press, since a cabinet has no button to spare for leaving
_TOUCHES_SHOWN = 40
_SEATS_IN_A_COLUMN = 6


class ButtonTest(Menu):
    def __init__(self, app: Context) -> None:
        super().__init__(app)
        self._seats: dict[int, dict[str, Command]] = {}
        for name, (seat, command) in app.devices.cabinet.wiring.items():
            self._seats.setdefault(seat, {})[name] = command
        self._seen: set[str] = set()
        self._held: set[str] = set()
        self._touches: list[tuple[float, float]] = []
        self._last, self._last_at = "", self.born

    @property
    def moving(self) -> bool:
        return True

    @property
    def takes_switch(self) -> bool:
        return True

    def heading(self) -> str:
        return self.t("operator.buttons")

    def says(self) -> Sequence[str]:
        return ()

    def note(self, name: str, *, down: bool) -> None:
        if down and name not in self._held:
            self._held.add(name)
            self._seen.add(name)
            self._last, self._last_at = name, self.motion.now
        elif not down:
            self._held.discard(name)

    def handle(self, intent: Intent) -> None:
        match intent:
            case Pointer(Touch.DOWN, position):
                self._touches, self._last_at = [*self._touches, position][-_TOUCHES_SHOWN:], intent.at
                super().handle(intent)
            case Order(Command.PAUSE) if intent.device == KEYBOARD:
                super().handle(intent)
            case Order(command, repeated=False) if intent.device == PAD and command in DIRECTIONS:
                self._last = f"joystick {intent.source.partition(':')[2]} {command}"

    def update(self) -> None:
        if self.motion.now - self._last_at > _ENDS_AFTER:
            self.scenes.close()

    def build(self) -> Node:
        t, left = self.t, ceil(self._last_at + _ENDS_AFTER - self.motion.now)
        last = Words(self._last or t("operator.press"), theme.HEADING, size=FILL)
        seats = (
            Row(Label(str(seat), 24, size=30), *starmap(self._lamp, buttons.items()), gap=4)
            for seat, buttons in self._seats.items()
        )
        across = 2 if len(self._seats) > _SEATS_IN_A_COLUMN and not self.upright else 1
        no_cabinet = Column(Words(t("operator.no_cabinet"), 26, size=FILL), pad=40)
        return Column(
            Column(last, pad=(16, 2), colour=theme.SUN if self._last in self._held else theme.CREAM, size=72),
            Grid(seats, across, most=(1216, 110), gap=8, size=FILL) if self._seats else no_cabinet,
            Words(t("operator.test_ends", n=left), 20),
            gap=12,
            pad=(8, 2),
        )

    def _lamp(self, name: str, command: Command) -> Node:
        tick = Painted(lambda canvas, area: canvas.art(icon("tick"), area.move(-8, 6).topright, 22), floats=True)
        return Column(
            Label(self.t(f"operator.{command}"), theme.SMALL, theme.FADED_INK, size=22),
            Words(name.replace(" button", "\nbutton"), size=46),
            tick if name in self._seen else None,
            gap=0,
            pad=(3, 0),
            colour=theme.SUN if name in self._held else theme.LEAF if name in self._seen else theme.CREAM,
        )

    def paint_over(self, canvas: Canvas) -> None:
        for position in self._touches:
            canvas.box(centred(position, 34), theme.WHITE, 17)
            canvas.box(centred(position, 24), theme.FOCUS, 12)
