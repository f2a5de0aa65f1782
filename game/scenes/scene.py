"""All scenes share these classes, which give them buttons, focus and the order of drawing."""

from collections.abc import Callable, Hashable, Sequence

from msgspec.structs import replace
from pygame import FRect

from ..art import icon
from ..engine import Command, Intent, Order
from ..match import timing
from ..match.record import Record
from ..ui import (
    LONG_AGO,
    STAGE,
    Button,
    Canvas,
    Focus,
    Page,
    at_most,
    bubble,
    draw_button,
    inset,
    is_tall,
    lawn,
    page_of,
    placed,
    text_width,
    theme,
)
from ..ui.tree import Layout, Node
from .context import Context
from .happenings import Refused

CORNER_BUTTON = page_of(STAGE).corner  # it is the same on every stage
FIT = 0
_DIALOG_RIM = 120  # the height of a dialog's heading and margins


def pause_button(action: Callable[[], object]) -> Button:
    return Button("pause", CORNER_BUTTON, action, icon="pause", shortcut=Command.PAUSE, size=theme.SMALL)


class Scene:
    sheer = False  # the scene below shows through
    veil = theme.VEIL
    takes_files = False  # a file that is dropped on the window goes to it, and is not opened as a level
    tune = ""  # its music; with none, that of the scene below, or the menus'
    settles_in = 1.0  # seconds after the last input until nothing moves any more

    def __init__(self, app: Context) -> None:
        self.app, self.t, self.motion, self.scenes = app, app.texts, app.motion, app.scenes
        self.tell = app.happenings.tell
        self.focus = Focus(self.tell)
        self.born = app.motion.now
        self.covered = False
        self.over = False  # a scene that is shown inside another has come to its end

    @property
    def stage(self) -> FRect:
        return self.app.stage

    @placed
    def upright(self) -> bool:
        return is_tall(self.stage)

    @placed
    def parts(self) -> Page:
        return page_of(self.stage)

    @property
    def age(self) -> float:
        return self.motion.now - self.born

    @property
    def record(self) -> Record | None:
        """Return the record of the match that the scene shows."""
        return None

    @property
    def inner_screen(self) -> Hashable:
        """Return a value that changes when the scene shows what is, to the players, another screen."""
        return None

    @property
    def awaits_a_card(self) -> bool:
        """A race's card is open. It has to appear whole, so no art may come late."""
        return False

    @property
    def must_be_seen_for(self) -> float | None:
        """Where set, a press counts only after so many seconds, and not while an earlier run of presses goes on."""
        return None

    @property
    def moving(self) -> bool:
        """Return whether the picture changes by itself."""
        return False

    @property
    def takes_switch(self) -> bool:
        """Return whether the one switch goes to the scene as Confirm. Its light then only visits the way out."""
        return False

    def says(self) -> Sequence[str]:
        """Return what the scene tells or asks the player just now, for the voice."""
        return ()

    def buttons(self) -> list[Button]:
        return []

    def handle(self, intent: Intent) -> None:
        self.focus.handle(intent, self.buttons())

    def update(self) -> None:
        """Take one step of the fixed timestep."""

    def shown(self, at: float) -> None:
        """Note that a frame has reached the screen."""

    def cover(self) -> None:
        self.covered = True

    def uncover(self) -> None:
        self.covered = False

    def paint(self, canvas: Canvas) -> None:
        """Draw what lies under the buttons."""

    def paint_over(self, canvas: Canvas) -> None:
        """Draw what lies above the buttons."""

    def draw(self, canvas: Canvas) -> None:
        self.paint(canvas)
        buttons, devices = self.buttons(), self.app.devices
        marked = "" if self.covered else self.focus.marked(buttons, pointing=devices.pointing)
        for button in sorted(buttons, key=lambda button: button.id == marked):
            key = devices.label(button.shortcut) if button.shortcut else ""
            draw_button(canvas, button, key, focused=button.id == marked)
        self.paint_over(canvas)


class Menu(Scene):
    """A screen on the lawn, with a heading and a way back. `build` describes all that is on it."""

    def __init__(self, app: Context) -> None:
        super().__init__(app)
        self.pages: dict[str, int] = {}
        self._frames_layout: Layout | None = None
        self._refusal = "", "", "", LONG_AGO  # the id of a button, the reason, its icon, and when

    def heading(self) -> str:
        return ""

    def build(self) -> Node | None:
        """Describe the screen's body as it is now."""
        return None

    def beside_heading(self) -> Node | None:
        return None

    def back(self) -> None:
        self.scenes.close()

    def lay_out(self) -> Layout:
        layout, parts = Layout(self.app.text_scale, self.pages), self.parts
        for node, area in (self.build(), parts.body), (self.beside_heading(), parts.bar):
            if node:
                node.place(area, layout)
        return layout

    @property
    def layout(self) -> Layout:
        """The body as it is now. A frame's drawing and its buttons share one."""
        return self._frames_layout or self.lay_out()

    def draw(self, canvas: Canvas) -> None:
        self._frames_layout = self.lay_out()
        try:
            super().draw(canvas)
        finally:
            self._frames_layout = None

    def says(self) -> Sequence[str]:
        return self.layout.spoken or (self.heading(),)

    def back_button(self, action: Callable[[], object], rect: FRect = CORNER_BUTTON) -> Button:
        return Button("back", rect, action, icon="back", shortcut=Command.PAUSE, size=theme.SMALL)

    def buttons(self) -> list[Button]:
        return [*self.layout.buttons, self.back_button(self.back, self.parts.corner)]

    def handle(self, intent: Intent) -> None:
        used = self.focus.handle(intent, self.buttons())
        if not used and isinstance(intent, Order) and intent.command is Command.UNDO:
            self.focus.handle(replace(intent, command=Command.PAUSE), self.buttons())

    def paint_page(self, canvas: Canvas) -> None:
        lawn(canvas)
        canvas.paragraph(self.heading(), at_most(self.parts.heading, 580), theme.HEADING)

    def paint(self, canvas: Canvas) -> None:
        self.paint_page(canvas)
        self.layout.paint(canvas)

    def refuse_at(self, id: str, why: str, art: str) -> None:
        """Show at a button why it does nothing."""
        self._refusal = id, why, art, self.motion.now
        self.tell(Refused(why))

    def paint_over(self, canvas: Canvas) -> None:
        id, why, art, since = self._refusal
        for button in self.buttons() if self.motion.now - since < timing.COMPLAINT else ():
            if button.id == id:
                bubble(canvas, why, icon(art), button.rect.move(self.motion.shake(since), -26).midtop)


class Dialog(Menu):
    """A panel above another scene."""

    sheer = True
    panel_size = 640, 480
    upright_height = 0  # on an upright stage, where it is not the same

    @property
    def panel(self) -> FRect:
        """A panel whose height is `FIT` is as high as what it holds. Any other keeps its area when it is narrowed."""
        width, height = self.panel_size
        room = at_most(inset(self.stage, 16, 8), width)
        if height == FIT and (body := self.build()):
            return at_most(room, height=body.height(room.width - 56, self.app.text_scale) + _DIALOG_RIM)
        return at_most(room, height=(self.upright and self.upright_height) or height * width / room.width)

    @property
    def parts(self) -> Page:
        page = page_of(self.panel)
        return page._replace(body=inset(page.body, 4, 4, 10))

    def paint_page(self, canvas: Canvas) -> None:
        canvas.panel(self.panel, theme.SAND, 28)
        parts = self.parts
        centred_fits = text_width(self.heading(), theme.HEADING) <= parts.heading.width
        canvas.paragraph(self.heading(), parts.heading if centred_fits else parts.bar, theme.HEADING)
