"""The steps of a move that is being built up on the bed."""

from typing import Any

from ...rules.garden.draft import Draft, Review
from ...rules.garden.gardening import Garden, GardenRules


class Drafts:
    def __init__(self, rules: GardenRules[Any]) -> None:
        self._rules = rules
        self._steps = [Draft()]
        self._reviewed: tuple[Garden, Draft, Review] | None = None

    @property
    def current(self) -> Draft:
        return self._steps[-1]

    @property
    def can_undo(self) -> bool:
        return len(self._steps) > 1

    def add(self, draft: Draft) -> None:
        self._steps.append(draft)

    def undo(self) -> None:
        self._steps.pop()

    def clear(self) -> None:
        self._steps = [Draft()]

    def review(self, view: Garden, seat: int) -> Review:
        """Return the rules' review of the draft. It is kept, because it is asked for at every frame."""
        if not (self._reviewed and self._reviewed[0] is view and self._reviewed[1] == self.current):
            self._reviewed = view, self.current, self._rules.review(view, seat, self.current)
        return self._reviewed[2]
