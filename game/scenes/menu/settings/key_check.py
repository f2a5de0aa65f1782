"""Finds the seat keys that block each other. A blocked key sends nothing, so each is asked for in turn."""

from msgspec.structs import replace

from ....art import animal
from ....engine import Intent, OwnButton, Release
from ....match import Device, Seat
from ....ui import theme
from ....ui.tree import Art, Column, Grid, Item, Node, Painted, Row, Words, chosen_colour, gauge
from ... import Accepted, Context, Dialog, Refused
from ...host.marks import draw_control
from ...host.match_setup import with_true_labels

WAIT = 6.0
NAMED = 3  # of the keys that were down


def control_of(seat: Seat, *, lit: bool = False) -> Node:
    return Painted(lambda canvas, area: draw_control(canvas, seat, area.center, lit=lit), size=64)


class KeyCheck(Dialog):
    panel_size = 1160, 660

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

    def _seat(self, seat: Seat) -> Node:
        blocked, asked = any(map(self.blockers.get, seat.buttons)), self.asked and self.asked.key in seat.buttons
        done = blocked or all(key in self.blockers for key in seat.buttons)
        return Column(
            Row(Art(animal(seat.look)), control_of(seat, lit=not self.held.isdisjoint(seat.buttons)), gap=4),
            Art("cross" if blocked else "tick", size=44) if done else Node(size=44),
            pad=10,
            colour=theme.ROSE if blocked else chosen_colour(asked),
        )

    def build(self) -> Node:
        return Column(
            Words(self._message(), 26, size=140 if self.upright else 96),
            gauge(1 - (self.motion.now - self._asked_at) / WAIT, 12) if self.asked else Node(size=12),
            Grid(map(self._seat, self.seats), shape=(174, 158), most=(174, 158)),
            Row(Item("again", self.t("replay.again"), self._begin, "turn"), width=300),
        )
