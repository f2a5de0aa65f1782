"""Finds the seat keys that block each other. A blocked key sends nothing, so each is asked for in turn."""

from pygame import FRect

from ...art.drawing import animal, icon
from ...engine.intents import Intent, OwnButton, Release
from ...play.seats import Seat
from ...ui import theme
from ...ui.canvas import STAGE, Canvas, centred
from ...ui.layout import grid
from ...ui.widgets import Button, bar
from ..context import Context
from ..happenings import Accepted, Refused
from ..match.seat_marks import draw_control
from ..scene import Dialog

WAIT = 6.0
NAMED = 3  # of the keys that were down


class KeyCheck(Dialog):
    panel = centred(STAGE.center, 1160, 660)

    def __init__(self, app: Context) -> None:
        super().__init__(app)
        self.seats = [seat for seat in app.store.settings.seats if seat.key.startswith("key:")]
        self.held: set[str] = set()
        self._begin()

    def _begin(self) -> None:
        self.blockers: dict[str, list[Seat] | None] = {}  # by key: who was holding theirs when it failed to arrive
        self._asked_at = self.motion.now

    @property
    def asked(self) -> Seat | None:
        return next((seat for seat in self.seats if seat.key not in self.blockers), None) if self.seats[1:] else None

    @property
    def moving(self) -> bool:
        return self.asked is not None

    def heading(self) -> str:
        return self.t("settings.people")

    def handle(self, intent: Intent) -> None:
        if isinstance(intent, OwnButton):
            self.held.add(intent.button)
        elif isinstance(intent, Release):
            self.held.discard(intent.button)
        else:
            super().handle(intent)

    def update(self) -> None:
        seat, holding = self.asked, [other for other in self.seats if other.key in self.held]
        if seat is None or not holding:
            self._asked_at = self.motion.now  # a key alone is never blocked, so there is no hurry
        elif seat in holding or self.motion.now - self._asked_at > WAIT:
            self.blockers[seat.key], self._asked_at = None if seat in holding else holding, self.motion.now
            self.tell(Accepted() if seat in holding else Refused(self._message()))

    def buttons(self) -> list[Button]:
        place = centred((self.panel.centerx, self.panel.bottom - 52), 300, 60)
        return [Button("again", place, self._begin, self.t("replay.again"), "turn"), self.close_button()]

    def _message(self) -> str:
        t = self.t
        if not self.seats[1:]:
            return t("check.nobody")
        if self.asked:
            return t("check.hold", who=t.name(self.asked), key=self.asked.label)
        for seat in self.seats:
            if holding := self.blockers[seat.key]:
                others = ", ".join(other.label for other in holding)
                return t(
                    "check.blocked" if len(holding) <= NAMED else "check.too_many",
                    key=seat.label,
                    others=others,
                    n=len(holding),
                )
        return t("check.fine")

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        x, y = self.panel.topleft
        canvas.paragraph(self._message(), FRect(x + 40, y + 92, 1080, 96), 26)
        if self.asked:
            bar(
                canvas,
                centred((self.panel.centerx, y + 200), 400, 12),
                1 - (self.motion.now - self._asked_at) / WAIT,
                theme.FOCUS,
                theme.STONE,
            )
        for seat, rect in zip(
            self.seats, grid(FRect(x + 28, y + 226, 1104, 330), len(self.seats), 6, 12, (174, 158)), strict=True
        ):
            blocked = self.blockers.get(seat.key)
            canvas.panel(rect, theme.ROSE if blocked else theme.SUN if seat is self.asked else theme.CREAM)
            canvas.art(animal(seat.animal), (rect.x + 52, rect.y + 50), 76)
            draw_control(canvas, seat, (rect.right - 42, rect.y + 50), lit=seat.key in self.held)
            if seat.key in self.blockers:
                canvas.art(icon("cross" if blocked else "tick"), (rect.centerx, rect.bottom - 34), 44)
