"""Shows every button, key and touch as it comes, by its name in the operator's file."""

from collections.abc import Sequence
from math import ceil

from pygame import FRect

from ..art.drawing import icon
from ..engine.intents import DIRECTIONS, KEYBOARD, PAD, Command, Intent, Order, Pointer, Touch
from ..scenes.context import Context
from ..scenes.scene import Menu
from ..ui import theme
from ..ui.canvas import Canvas, centred
from ..ui.layout import FILL, columns, grid, inset, placed, rows
from ..ui.widgets import Button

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

    @placed
    def _thirds(self) -> list[FRect]:
        return rows(inset(self.parts.body, 8, 0, 4), 72, FILL, 56 if self.upright else 32, gap=12)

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

    def buttons(self) -> list[Button]:
        return [self.back_button(self.scenes.close)]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        t, (last, seats, foot) = self.t, self._thirds
        canvas.panel(last, theme.SUN if self._last in self._held else theme.CREAM)
        canvas.paragraph(self._last or t("operator.press"), inset(last, 16, 2), theme.HEADING)
        if not self._seats:
            canvas.paragraph(t("operator.no_cabinet"), inset(seats, 40), 26)
        across = 2 if len(self._seats) > _SEATS_IN_A_COLUMN and not self.upright else 1
        places = grid(seats, len(self._seats), across, 8, (1216, 110))
        for (seat, buttons), place in zip(self._seats.items(), places, strict=True):
            number, *lamps = columns(place, 30, *[FILL] * len(buttons), gap=4)
            canvas.text(str(seat), number.center, 24)
            for (name, command), lamp in zip(buttons.items(), lamps, strict=True):
                self._paint_lamp(canvas, lamp, name, command)
        left = ceil(self._last_at + _ENDS_AFTER - self.motion.now)
        canvas.paragraph(t("operator.test_ends", n=left), foot, 20)

    def _paint_lamp(self, canvas: Canvas, rect: FRect, name: str, command: Command) -> None:
        canvas.box(rect, theme.SUN if name in self._held else theme.LEAF if name in self._seen else theme.CREAM, 14)
        meaning, button = rows(inset(rect, 3, 0), 22, 46, gap=0)
        canvas.text(self.t(f"operator.{command}"), meaning.center, theme.SMALL, theme.FADED_INK, width=meaning.width)
        canvas.paragraph(name.replace(" button", "\nbutton"), button)
        if name in self._seen:
            canvas.art(icon("tick"), rect.move(-12, 12).topright, 22)

    def paint_over(self, canvas: Canvas) -> None:
        for position in self._touches:
            canvas.box(centred(position, 34), theme.WHITE, 17)
            canvas.box(centred(position, 24), theme.FOCUS, 12)
