"""This dialog finds the seat keys that block each other. A blocked key sends nothing, so each is asked for in turn."""

from msgspec.structs import replace
from pygame import FRect

from ...art.drawing import animal, icon
from ...engine.intents import Intent, OwnButton, Release
from ...play.seats import Device, Seat
from ...ui import theme
from ...ui.canvas import Canvas
from ...ui.layout import FILL, at_most, placed, rows, tiled
from ...ui.widgets import Button, bar
from ..board_parts.seat_marks import draw_control
from ..context import Context
from ..happenings import Accepted, Refused
from ..match.match_setup import with_true_labels
from ..scene import Dialog

WAIT = 6.0
NAMED = 3  # of the keys that were down


class KeyCheck(Dialog):
    panel_size = 1160, 660
    upright_height = 1080

    def __init__(self, app: Context) -> None:
        super().__init__(app)
        self.seats = [seat for seat in app.store.settings.seats if seat.device is Device.KEYBOARD]
        self.held: set[str] = set()
        self._begin()

    def _begin(self) -> None:
        self.blockers: dict[str, list[Seat] | None] = {}  # by key: who was holding theirs when it failed to arrive
        self._asked_at = self.motion.now

    @property
    def _keys(self) -> list[Seat]:
        """Each key is given as a seat that has it as its own. First everybody holds one, and then tries the rest."""
        blocks = (
            replace(seat, key=key, label=label) for seat in self.seats for key, label in seat.block if key != seat.key
        )
        return self.seats if any(self.blockers.get(seat.key) for seat in self.seats) else [*self.seats, *blocks]

    @property
    def asked(self) -> Seat | None:
        return next((seat for seat in self._keys if seat.key not in self.blockers), None) if self.seats[1:] else None

    @property
    def moving(self) -> bool:
        return self.asked is not None

    @placed
    def _rows(self) -> list[FRect]:
        return rows(self.parts.body, 140 if self.upright else 96, 12, FILL, 60)

    def heading(self) -> str:
        return self.t("settings.people")

    def handle(self, intent: Intent) -> None:
        if isinstance(intent, OwnButton):
            self.held.add(intent.button)
            self.seats = with_true_labels(self.seats, intent)
        elif isinstance(intent, Release):
            self.held.discard(intent.button)
        else:
            super().handle(intent)

    def update(self) -> None:
        seat, holding = self.asked, [other for other in self._keys if other.key in self.held]
        if seat is None or not holding:
            self._asked_at = self.motion.now  # a key alone is never blocked, so there is no hurry
        elif seat in holding or self.motion.now - self._asked_at > WAIT:
            self.blockers[seat.key], self._asked_at = None if seat in holding else holding, self.motion.now
            self.tell(Accepted() if seat in holding else Refused(self._message()))

    def buttons(self) -> list[Button]:
        place = at_most(self._rows[3], 300)
        return [Button("again", place, self._begin, self.t("replay.again"), "turn"), self.close_button()]

    def _message(self) -> str:
        t = self.t
        if not self.seats[1:]:
            return t("check.nobody")
        if self.asked:
            what = "check.hold" if self.asked in self.seats else "check.tap"
            return t(what, who=t.name(self.asked), key=self.asked.label)
        for seat in self._keys:
            if holding := self.blockers[seat.key]:
                others = ", ".join(other.label for other in holding)
                what = "check.blocked" if len(holding) <= NAMED else "check.too_many"
                return t(what, key=seat.label, others=others, n=len(holding))
        return t("check.fine")

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        message, timer, seats, _ = self._rows
        canvas.paragraph(self._message(), message, 26)
        if self.asked:
            bar(
                canvas,
                at_most(timer, 400),
                1 - (self.motion.now - self._asked_at) / WAIT,
                theme.FOCUS,
                theme.STONE,
            )
        for seat, rect in zip(self.seats, tiled(seats, len(self.seats), (174, 158), 12, (174, 158)), strict=True):
            blocked, asked = any(map(self.blockers.get, seat.buttons)), self.asked and self.asked.key in seat.buttons
            canvas.panel(rect, theme.ROSE if blocked else theme.SUN if asked else theme.CREAM)
            canvas.art(animal(seat.look), (rect.x + 52, rect.y + 50), 76)
            draw_control(canvas, seat, (rect.right - 42, rect.y + 50), lit=not self.held.isdisjoint(seat.buttons))
            if blocked or all(key in self.blockers for key in seat.buttons):
                canvas.art(icon("cross" if blocked else "tick"), (rect.centerx, rect.bottom - 34), 44)
