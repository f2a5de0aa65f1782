"""The demo with its invitation, and the two ways that a visit ends."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from math import ceil

from pygame import FRect

from ..art.drawing import animal, icon, load
from ..engine.intents import Intent, is_deliberate, touched
from ..language import Texts
from ..match.catalog import PUZZLES
from ..match.seats import Animal
from ..rules.puzzles.campaign import GROUPS
from ..scenes.context import Context
from ..scenes.menu.demos import FramedScene, demonstration
from ..scenes.scene import Dialog
from ..ui import theme
from ..ui.canvas import Canvas
from ..ui.layout import FILL, along, columns, grid, inset, placed, rows
from ..ui.widgets import Button, ring
from .signboard import Signboard

LONGEST_DEMO = 180.0
BEST_SHOWN = 7
_INVITATION_EVERY = 4.0


@dataclass(frozen=True)
class Invitation:
    shows: Iterator[str]  # what to show next, without end
    days_best: Callable[[], Mapping[Animal, tuple[int, int]]]
    signboard: Signboard = field(default_factory=Signboard)


class Attract(FramedScene):
    def __init__(self, app: Context, invitation: Invitation) -> None:
        super().__init__(app)
        self.invitation = invitation
        self._show_next()

    @placed
    def _thirds(self) -> list[FRect]:
        """Return the places of the demo, the day's best, the invitation, and the signboard."""
        sign = (130 if self.upright else 92) * bool(self.invitation.signboard)
        area = inset(self.stage, 24, 16) if sign else inset(self.parts.body, 0, -8, 0)
        top, above, banner = rows(area, sign, FILL, 120 if self.upright else 72, gap=20)
        return [*along(above, FILL, 190 if self.upright else 268, gap=20), banner, top]

    def _show_next(self) -> None:
        self.showing = name = next(self.invitation.shows)
        self.show(demonstration(self.app, self.app.dice.choice(list(GROUPS)) if name == PUZZLES else name))

    def heading(self) -> str:
        return "" if self.invitation.signboard else "Mosolykert"

    def update(self) -> None:
        super().update()
        if self.shown_scene.over or self.shown_scene.age > LONGEST_DEMO:
            self._show_next()

    def buttons(self) -> list[Button]:
        return []

    def paint(self, canvas: Canvas) -> None:
        self.paint_page(canvas)
        self.paint_frame(canvas, inset(self._thirds[0], 8, 4))
        banner = self._thirds[2]
        canvas.panel(banner, theme.SUN, 26)
        canvas.art(icon("hand"), (banner.x + 56, banner.centery + 5 * self.motion.sway()), 56)
        others = [language for language in self.app.languages if language != self.t.language]
        turn = int(self.age / _INVITATION_EVERY) % max(1, len(others))
        lines = (Texts(language)("kiosk.invitation") for language in (self.t.language, *others[turn : turn + 1]))
        canvas.paragraph(("\n" if self.upright else "  ·  ").join(lines), inset(banner, 60, 6).move(40, 0), 30)
        self._paint_best(canvas, self._thirds[1])
        if self.invitation.signboard:
            self.invitation.signboard.paint(canvas, self._thirds[3], self.t.language)

    def _paint_best(self, canvas: Canvas, panel: FRect) -> None:
        canvas.panel(panel)
        heading, rest = rows(inset(panel, 10, 12), 44, FILL, gap=6)
        canvas.text(self.t("kiosk.best"), heading.center, 26, width=heading.width)
        results = sorted(self.invitation.days_best().items(), key=lambda item: -item[1][0] - 3 * item[1][1])
        if not results:
            picture, words = along(rest, 150, 240 if self.upright else 100)
            canvas.art_in(icon("cup"), picture)
            canvas.paragraph(self.t("kiosk.be_first"), words, 24)
        places = grid(rest, BEST_SHOWN - self.upright, 3 if self.upright else 1, 0)
        for (name, (stars, wins)), place in zip(results, places, strict=False):
            face, *counts = columns(place, 60, FILL, FILL, gap=2)
            canvas.art_in(animal(name), inset(face, 1))
            for mark, count, cell in zip(("star", "crown"), (stars, wins), counts, strict=True):
                if count:
                    canvas.art(icon(mark), cell.move(20, 0).midleft, 34)
                    canvas.text(str(count), cell.move(40, 0).midleft, 26, align="left", width=cell.width - 40)


class StillThere(Dialog):
    panel_size = 760, 440

    def __init__(self, app: Context, seconds: float) -> None:
        super().__init__(app)
        self.seconds = seconds

    @property
    def moving(self) -> bool:
        return True

    def heading(self) -> str:
        return self.t("kiosk.still_there")

    def says(self) -> Sequence[str]:
        return self.heading(), self.t("kiosk.press_anything")

    def buttons(self) -> list[Button]:
        """Whoever touches the screen now may be the next visitor."""
        place = self.parts.bar.move_to(size=(400, 72), midtop=self.panel.move(0, 20).midbottom)
        afresh = Button(
            "afresh", place, self.app.end_visit, self.t("kiosk.new_here"), "flag", colour=theme.SUN, size=26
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
        canvas.text(
            self.t("kiosk.press_anything"),
            (self.panel.centerx, self.panel.bottom - 56),
            26,
            width=self.parts.body.width,
        )


class Goodbye(Dialog):
    panel_size = StillThere.panel_size

    def heading(self) -> str:
        return self.t("kiosk.time_up")

    def says(self) -> Sequence[str]:
        return (self.t("kiosk.thanks"),)

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        canvas.art(load("gardener-awake"), self.panel.center, 220)
        canvas.text(
            self.t("kiosk.thanks"), (self.panel.centerx, self.panel.bottom - 56), 26, width=self.parts.body.width
        )
