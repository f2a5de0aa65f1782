"""The demo with its invitation, and the two ways that a visit ends."""

from collections.abc import Iterator, Sequence
from math import ceil

from ..art import icon, load
from ..engine import Intent, is_deliberate, touched
from ..language import Texts
from ..match.catalog import PUZZLES
from ..rules.puzzles.campaign import GROUPS
from ..scenes import Context, Dialog
from ..scenes.menu.demos import FramedScene, demonstration
from ..ui import FILL, Button, Canvas, columns, inset, ring, rows, theme
from .signboard import Signboard

DEMO_SECONDS = 15.0
_SKIPPED = 7.0  # seconds of each game, whose table is bare at first
_INVITATION_EVERY = 4.0


class Attract(FramedScene):
    def __init__(self, app: Context, shows: Iterator[str], signboard: Signboard) -> None:
        """`shows` says what to show next, without end."""
        super().__init__(app)
        self._shows, self._signboard = shows, signboard
        self._show_next()

    def _show_next(self) -> None:
        self.showing, self._since = next(self._shows), self.motion.now
        self._begin(self.showing)

    def _begin(self, name: str) -> None:
        self.show(demonstration(self.app, self.app.dice.choice(list(GROUPS)) if name == PUZZLES else name, _SKIPPED))

    def update(self) -> None:
        super().update()
        if self.motion.now - self._since > DEMO_SECONDS:
            self._show_next()
        elif self.shown_scene.over:
            self._begin(self.showing)

    def buttons(self) -> list[Button]:
        return []

    def paint(self, canvas: Canvas) -> None:
        """Let the game fill the screen. The invitation lies over its heading, which speaks only to players."""
        self.shown_scene.draw(canvas)
        signboard, top = self._signboard, self.stage.move_to(height=178 if self.upright else 84)
        canvas.box(top.inflate(16, 8).move(0, -4), theme.WOOD, 8)
        first, banner = (rows if self.upright else columns)(inset(top, 8), FILL, FILL, gap=8)
        if signboard:
            signboard.paint(canvas, first, self.t.language)
        else:
            name = self.t("title.puzzles" if self.showing == PUZZLES else f"game.{self.showing}")
            canvas.panel(first)
            canvas.paragraph(self.t("word.headed", first="Mosolykert", second=name), inset(first, 16, 4), 34)
        language = self.t.language
        languages = [language, *(other for other in self.app.languages if other != language)]
        invitation = Texts(languages[int(self.age / _INVITATION_EVERY) % len(languages)])("kiosk.invitation")
        canvas.panel(banner, theme.SUN)
        canvas.art(icon("hand"), (banner.x + 44, banner.centery + 4 * self.motion.sway()), 52)
        canvas.paragraph(invitation, inset(banner, 46, 4).move(34, 0), 34)


class _Ending(Dialog):
    panel_size = 760, 440
    heading_key = line_key = ""

    def heading(self) -> str:
        return self.t(self.heading_key)

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        canvas.text(self.t(self.line_key), self.panel.move(0, -56).midbottom, 26, width=self.parts.body.width)


class StillThere(_Ending):
    heading_key, line_key = "kiosk.still_there", "kiosk.press_anything"

    def __init__(self, app: Context, seconds: float) -> None:
        super().__init__(app)
        self.seconds = seconds

    @property
    def moving(self) -> bool:
        return True

    def says(self) -> Sequence[str]:
        return self.heading(), self.t(self.line_key)

    def buttons(self) -> list[Button]:
        """Whoever touches the screen now may be the next visitor."""
        place = self.parts.bar.move_to(size=(400, 72), midtop=self.panel.move(0, 20).midbottom)
        afresh = Button(
            "afresh", place, self.app.end_visit, self.t("kiosk.new_here"), "done", colour=theme.SUN, size=26
        )
        return [afresh] if self.app.devices.pointing else []

    def handle(self, intent: Intent) -> None:
        if is_deliberate(intent) and not (touched(intent) and self.focus.handle(intent, self.buttons())):
            self.scenes.close()

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        left, centre = max(0, self.seconds - self.age), (self.panel.centerx, self.panel.centery - 6)
        ring(canvas, centre, 210, left / self.seconds)
        canvas.text(str(ceil(left)), centre, 90)


class Goodbye(_Ending):
    heading_key, line_key = "kiosk.time_up", "kiosk.thanks"

    def says(self) -> Sequence[str]:
        return (self.t(self.line_key),)

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        canvas.art(load("gardener-awake"), self.panel.center, 220)
