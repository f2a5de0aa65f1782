"""An offer is a phone's page, together with what its options do."""

from collections.abc import Callable, Hashable, Sequence
from typing import NamedTuple

from ..._phones.messages import Page


class Offer(NamedTuple):
    page: Page
    take: Callable[[Sequence[str], float], object] = lambda path, at: None  # `at` is by the screen's clock
    occasion: Hashable = None  # tells two questions apart that have the same options

    @property
    def question(self) -> object:
        """A page keeps its number while this stays equal, so a new score or line cannot make a press too late."""
        return self.occasion, self.page.all_options
