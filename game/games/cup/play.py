"""The Cup in a running match. Each of its games is served by its own hooks."""

from ...match.hooks import GameHooks
from .bot import CupBot
from .rules import Cup, Standing


class CupHooks(GameHooks[Cup, Standing]):
    rules_class, bot_class = Cup, CupBot
