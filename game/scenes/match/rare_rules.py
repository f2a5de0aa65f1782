"""The rules that a practice leaves out. Each is explained the first time that it comes up."""

from ...play.referee import FalseStart
from ...rules.cards.hands import Played
from ...rules.cards.piles import Lapsed, Missed, Paid, Won
from ...rules.garden.calls import Claim
from ...rules.garden.quick import Judged
from ..board_parts.seated_match import SeatedMatch
from ..happenings import InMatch

_STAYS = 7.0


def _rule_in(happening: InMatch) -> str:
    view = happening.view
    match happening.game, happening.event:
        case _, FalseStart():
            return "false_start"
        case "mine", Lapsed():
            return "middle"
        case "mine" | "shout", Missed(seat) if view.sitting_out[seat]:
            return "sitting_out"
        case "find", Missed(seat) if view.debts[seat]:
            return "debt"
        case "shout", Paid() if view.shields:
            return "shield"
        case _, Won() if any(happening.match.referee.delays):
            return "snail"
        case "domino", Played(_, card) if card.is_special:
            return "joker"
        case "ultimo", Played(seat) if view.hands.sizes[seat] == 2:
            return "catch"
        case _, Judged(verdicts) if any(verdict.call.claim is Claim.READY_WITH for verdict in verdicts):
            return "ready_with"
    return ""


class RareRules:
    def __init__(self, sitting: SeatedMatch) -> None:
        self._seated_match, self._until = sitting, 0.0

    def hear(self, happening: InMatch) -> None:
        seated_match, app = self._seated_match, self._seated_match.app
        if not seated_match.people or happening.practice or seated_match.instruction:
            return
        if (rule := _rule_in(happening)) and (key := f"explain.{rule}") not in app.store.settings.taught:
            app.note_taught(key)
            seated_match.instruction, self._until = app.texts(key), seated_match.match.now + _STAYS

    def update(self) -> None:
        if self._until and self._seated_match.match.now > self._until:
            self._seated_match.instruction, self._until = "", 0
