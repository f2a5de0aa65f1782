"""The Cup in a running match. Each of its games is served by its own hooks."""

from ...bots.cards.cup import CupBot
from ...rules.cards.cup import Cup, Standing
from .._hooks import GameHooks


class CupHooks(GameHooks[Cup, Standing]):
    rules_class, bot_class = Cup, CupBot
