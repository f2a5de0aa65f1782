"""The kiosk's own screens: the demo with its invitation, and the two ways that a visit ends."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from math import ceil

from pygame import FRect

from ...art.drawing import animal, icon, load
from ...engine.intents import Intent, is_deliberate
from ...language import LANGUAGES, Texts
from ...play.catalog import PUZZLES
from ...play.seats import Animal
from ...rules.garden.campaign import GROUPS
from ...ui import theme
from ...ui.canvas import STAGE, Canvas, centred
from ...ui.widgets import ring
from ..context import Context
from ..scene import Dialog
from .demos import FramedScene, demonstration

LONGEST_DEMO = 180.0
BEST = FRect(988, 76, 268, 540)
BEST_SHOWN = 7


@dataclass(frozen=True)
class Invitation:
    shows: Iterator[str]  # what to show next, without end
    days_best: Callable[[], Mapping[Animal, tuple[int, int]]]


class Attract(FramedScene):
    frame = FRect(32, 84, 928, 522)

    def __init__(self, app: Context, invitation: Invitation) -> None:
        super().__init__(app)
        self.invitation = invitation
        self._show_next()

    def _show_next(self) -> None:
        name = next(self.invitation.shows)
        self.show(demonstration(self.app, self.app.dice.choice(list(GROUPS)) if name == PUZZLES else name))

    def heading(self) -> str:
        return "Mosolykert"

    def update(self) -> None:
        super().update()
        if self.shown_scene.over or self.shown_scene.age > LONGEST_DEMO:
            self._show_next()

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        banner = FRect(24, 632, 1232, 72)
        canvas.panel(banner, theme.SUN, 26)
        canvas.art(icon("hand"), (banner.x + 56, banner.centery + 5 * self.motion.sway()), 56)
        languages = sorted(LANGUAGES, key=lambda language: language != self.t.language)
        invitation = "  ·  ".join(Texts(language)("kiosk.invitation") for language in languages)
        canvas.text(invitation, (banner.centerx + 40, banner.centery), 30, width=banner.width - 130)
        self._paint_best(canvas)

    def _paint_best(self, canvas: Canvas) -> None:
        canvas.panel(BEST)
        canvas.text(self.t("kiosk.best"), (BEST.centerx, BEST.y + 36), 26, width=BEST.width - 20)
        results = sorted(self.invitation.days_best().items(), key=lambda item: -item[1][0] - 3 * item[1][1])
        if not results:
            canvas.art(icon("cup"), (BEST.centerx, BEST.y + 220), 150)
            canvas.paragraph(self.t("kiosk.be_first"), centred((BEST.centerx, BEST.y + 370), BEST.width - 30, 100), 24)
        for row, (name, (stars, wins)) in enumerate(results[:BEST_SHOWN]):
            y = BEST.y + 100 + 66 * row
            canvas.art(animal(name), (BEST.x + 44, y), 58)
            for mark, count, x in ("star", stars, BEST.x + 104), ("crown", wins, BEST.x + 196):
                if count:
                    canvas.art(icon(mark), (x, y), 34)
                    canvas.text(str(count), (x + 22, y), 26, align="left", width=48)


class StillThere(Dialog):
    panel = centred(STAGE.center, 760, 440)

    def __init__(self, app: Context, seconds: float) -> None:
        super().__init__(app)
        self.seconds = seconds

    @property
    def moving(self) -> bool:
        return True

    def heading(self) -> str:
        return self.t("kiosk.still_there")

    def handle(self, intent: Intent) -> None:
        if is_deliberate(intent):
            self.scenes.close()

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        left, centre = max(0, self.seconds - self.age), (self.panel.centerx, self.panel.centery - 6)
        ring(canvas, centre, 210, left / self.seconds)
        canvas.text(str(ceil(left)), centre, 90)
        canvas.text(self.t("kiosk.press_anything"), (self.panel.centerx, self.panel.bottom - 56), 26, width=720)


class Goodbye(Dialog):
    panel = StillThere.panel

    def heading(self) -> str:
        return self.t("kiosk.time_up")

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        canvas.art(load("gardener-awake"), self.panel.center, 220)
        canvas.text(self.t("kiosk.thanks"), (self.panel.centerx, self.panel.bottom - 56), 26, width=720)
