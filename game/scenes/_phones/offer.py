"""An offer is a phone's page, together with what its options do."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass

from ..._phones.messages import Page


@dataclass(frozen=True)
class Offer:
    page: Page
    take: Callable[[Sequence[str], float], object] = lambda path, at: None  # `at` is by the screen's clock
    occasion: Hashable = None  # tells two questions apart that have the same options
