"""When the turn passes to another person, the last one's Enter must not play it."""

from ...art import icon
from ...engine import Command, Intent, Order, OwnButton, touched
from ...match import timing
from ...ui import LONG_AGO, Canvas, bubble
from .. import Refused
from .seated_match import SeatedMatch


class TurnGuard:
    """Confirm does nothing until the new player has done something else: an arrow, their own key, or a touch."""

    def __init__(self, seated_match: SeatedMatch) -> None:
        self._seated_match, self._app = seated_match, seated_match.app
        self._last_mover: int | None = None
        self._awaited: int | None = None
        self._refused_at = LONG_AGO

    def follow(self) -> None:
        seated_match = self._seated_match
        if (mover := seated_match.mover) is None or mover == self._last_mover:
            return
        passed = (
            self._last_mover is not None
            and len(seated_match.match.awaiting.movers) == 1
            and not seated_match.match.pick
        )
        self._last_mover, self._awaited = mover, mover if passed else None
        seated_match.focus.unlit |= passed

    def let_play(self, seat: int) -> None:
        if seat == self._awaited:
            self._awaited = None

    def swallows(self, intent: Intent) -> bool:
        seated_match, seat = self._seated_match, self._awaited
        if seat is None or seat != seated_match.mover or seated_match.match.pick or seated_match.match.awaiting.at_once:
            return False
        own = seated_match.owner(intent.button if isinstance(intent, OwnButton) else intent.source) == seat
        confirms = isinstance(intent, Order) and intent.command is Command.CONFIRM
        if confirms and not own:
            if not self._refusing:
                self._app.happenings.tell(Refused(self._reason(seat)))
            self._refused_at = self._app.motion.now
            return True
        if own or touched(intent) or isinstance(intent, Order):
            self._awaited = None
            seated_match.focus.unlit &= isinstance(intent, Order) and not own  # a first arrow only shows the ring
        return False

    @property
    def _refusing(self) -> bool:
        return self._app.motion.now - self._refused_at < timing.COMPLAINT

    def _reason(self, seat: int) -> str:
        return self._app.texts("table.new_turn", who=self._seated_match.name(seat))

    def paint(self, canvas: Canvas) -> None:
        if self._awaited is not None and self._awaited == self._seated_match.mover and self._refusing:
            bubble(canvas, self._reason(self._awaited), icon("arrows"), canvas.stage.center)
