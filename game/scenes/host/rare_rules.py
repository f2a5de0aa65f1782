"""The rules that a practice leaves out. Each is explained the first time that it comes up."""

from ...match import FalseStart
from ...rules.cards.piles import Won
from ...storage import note_taught
from .. import InMatch
from .seated_match import SeatedMatch

_STAYS = 7.0


def _rule_in(happening: InMatch) -> str:
    match, event = happening.match, happening.event
    if isinstance(event, FalseStart):
        return "false_start"
    if isinstance(event, Won) and any(map(match.referee.delay, match.rules.seats)):
        return "snail"
    return match.hooks.rare_rule(event, happening.view)


class RareRules:
    def __init__(self, seated_match: SeatedMatch) -> None:
        self._seated_match, self._until = seated_match, 0.0

    def hear(self, happening: InMatch) -> None:
        seated_match, app = self._seated_match, self._seated_match.app
        if not seated_match.people or happening.practice or seated_match.instruction:
            return
        if (rule := _rule_in(happening)) and (key := f"explain.{rule}") not in app.store.settings.taught:
            note_taught(app.store, key)
            seated_match.instruction, self._until = app.texts(key), seated_match.match.now + _STAYS

    def update(self) -> None:
        if self._until and self._seated_match.match.now > self._until:
            self._seated_match.instruction, self._until = "", 0
