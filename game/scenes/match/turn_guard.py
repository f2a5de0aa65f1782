"""When the turn passes to another person, the last one's Enter must not play it."""

from ...art.drawing import icon
from ...engine.intents import Command, Intent, Order, OwnButton, touched
from ...play import timing
from ...ui.canvas import Canvas
from ...ui.motion import LONG_AGO
from ...ui.widgets import bubble
from ..happenings import Refused
from .seated_match import SeatedMatch


class TurnGuard:
    """Confirm does nothing until the new player has done something else: an arrow, their own key, or a touch."""

    def __init__(self, sitting: SeatedMatch) -> None:
        self._sitting, self._app = sitting, sitting.app
        self._last_mover: int | None = None
        self._awaited: int | None = None
        self._refused_at = LONG_AGO

    def follow(self) -> None:
        sitting = self._sitting
        if (mover := sitting.mover) is None or mover == self._last_mover:
            return
        passed = self._last_mover is not None and len(sitting.match.awaiting.movers) == 1 and not sitting.match.pick
        self._last_mover, self._awaited = mover, mover if passed else None
        sitting.focus.unlit |= passed

    def swallows(self, intent: Intent) -> bool:
        sitting, seat = self._sitting, self._awaited
        if seat is None or seat != sitting.mover or sitting.match.pick:
            return False
        own = sitting.owner(intent.button if isinstance(intent, OwnButton) else intent.source) == seat
        confirms = isinstance(intent, Order) and intent.command is Command.CONFIRM
        if confirms and not own:
            if not self._refusing:
                self._app.happenings.tell(Refused(self._reason(seat)))
            self._refused_at = self._app.motion.now
            return True
        if own or touched(intent) or isinstance(intent, Order):
            self._awaited = None
            sitting.focus.unlit &= isinstance(intent, Order) and not own  # a first arrow only shows the ring
        return False

    @property
    def _refusing(self) -> bool:
        return self._app.motion.now - self._refused_at < timing.COMPLAINT

    def _reason(self, seat: int) -> str:
        return self._app.texts("table.new_turn", who=self._sitting.name(seat))

    def paint(self, canvas: Canvas) -> None:
        if self._awaited is not None and self._awaited == self._sitting.mover and self._refusing:
            bubble(canvas, self._reason(self._awaited), icon("arrows"), canvas.stage.center)
