"""What all scenes share: buttons, focus, and the order of drawing."""

from collections.abc import Callable, Hashable

from msgspec.structs import replace
from pygame import FRect

from ..engine.intents import Command, Intent, Order
from ..play.record import Record
from ..ui import backdrops, theme
from ..ui.canvas import STAGE, Canvas, centred
from ..ui.focus import Focus
from ..ui.widgets import Button, draw_button
from .context import Context

CORNER_BUTTON = FRect(24, 16, 112, 56)


def pause_button(action: Callable[[], object]) -> Button:
    return Button("pause", CORNER_BUTTON, action, icon="pause", shortcut=Command.PAUSE, size=theme.SMALL)


class Scene:
    sheer = False  # the scene below shows through
    veil = theme.VEIL
    settles_in = 1.0  # seconds after the last input until nothing moves any more

    def __init__(self, app: Context) -> None:
        self.app, self.t, self.motion, self.scenes = app, app.texts, app.motion, app.scenes
        self.focus = Focus(app.audio.play)
        self.born = app.motion.now
        self.covered = False
        self.over = False  # a scene inside a screening has come to its end

    @property
    def age(self) -> float:
        return self.motion.now - self.born

    @property
    def record(self) -> Record | None:
        """Of the match that it shows."""
        return None

    @property
    def inner_screen(self) -> Hashable:
        """It changes when the scene shows what is, to the players, another screen."""
        return None

    @property
    def must_be_seen_for(self) -> float | None:
        """Where set, a press counts only after so many seconds, and not while an earlier run of presses goes on."""
        return None

    @property
    def moving(self) -> bool:
        """Whether the picture changes by itself."""
        return False

    def buttons(self) -> list[Button]:
        return []

    def handle(self, intent: Intent) -> None:
        self.focus.handle(intent, self.buttons())

    def update(self) -> None:
        """One step of the fixed timestep."""

    def shown(self, at: float) -> None:
        """A frame reached the screen."""

    def cover(self) -> None:
        self.covered = True

    def uncover(self) -> None:
        self.covered = False

    def paint(self, canvas: Canvas) -> None:
        """What lies under the buttons."""

    def paint_over(self, canvas: Canvas) -> None:
        """What lies above them."""

    def draw(self, canvas: Canvas) -> None:
        self.paint(canvas)
        buttons, devices = self.buttons(), self.app.devices
        marked = "" if self.covered else self.focus.marked(buttons, pointing=devices.pointing)
        for button in sorted(buttons, key=lambda button: button.id == marked):
            key = devices.label(button.shortcut) if button.shortcut else ""
            draw_button(canvas, button, key, focused=button.id == marked)
        self.paint_over(canvas)


class Menu(Scene):
    """A screen on the lawn, with a heading and a way back."""

    def heading(self) -> str:
        return ""

    def back_button(self, action: Callable[[], object], rect: FRect = CORNER_BUTTON) -> Button:
        return Button("back", rect, action, icon="back", shortcut=Command.PAUSE, size=theme.SMALL)

    def handle(self, intent: Intent) -> None:
        used = self.focus.handle(intent, self.buttons())
        if not used and isinstance(intent, Order) and intent.command is Command.UNDO:
            self.focus.handle(replace(intent, command=Command.PAUSE), self.buttons())

    def paint(self, canvas: Canvas) -> None:
        backdrops.lawn(canvas)
        canvas.text(self.heading(), (STAGE.centerx, 44), theme.HEADING, width=580)


class Dialog(Menu):
    """A panel above another scene."""

    sheer = True
    panel = centred(STAGE.center, 640, 480)

    def close_button(self) -> Button:
        return self.back_button(self.scenes.close, CORNER_BUTTON.move_to(topleft=self.panel.move(20, 18).topleft))

    def paint(self, canvas: Canvas) -> None:
        canvas.panel(self.panel, theme.SAND, 28)
        canvas.text(
            self.heading(), (self.panel.centerx, self.panel.y + 46), theme.HEADING, width=self.panel.width - 290
        )
