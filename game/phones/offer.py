"""An offer is a phone's page, together with what its options do."""

from collections.abc import Callable, Hashable, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from ..art import RAIN, Drawing, backs_art, card_art, icon
from ..match import News, Tone
from .messages import Option, Page
from .pictures import named

_ICONS = {Tone.WON: "star", Tone.WRONG: "cross", Tone.CAUGHT: "warning", Tone.OUT: "sleep", Tone.WAIT: "clock"}


class Offer(NamedTuple):
    page: Page
    # Its time is by the screen's clock. It may raise a Refusal.
    take: Callable[[Sequence[str], float], object] = lambda path, at: None
    occasion: Hashable = None  # tells two questions apart that have the same options

    @property
    def question(self) -> object:
        """A page keeps its number while this stays equal, so a new line or a dimmed button makes no tap too late."""
        return self.occasion, self.page.bed is not None or _ids(self.page.all_options)


def _ids(options: Sequence[Option]) -> object:
    return [(option.id, _ids(option.options)) for option in options]


def told(page: Page, news: News) -> Page:
    sign = card_art(news.card) if news.card else _sign(news.tone) if news.tone else None
    return replace(page, line=news.line, mood=news.tone, sign=named(sign) if sign else "")


def _sign(tone: Tone) -> Drawing:
    return RAIN if tone is Tone.LOST else backs_art(2) if tone is Tone.OWING else icon(_ICONS[tone])
