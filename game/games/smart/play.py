"""Smart Gardener in a running match."""

from typing import Any

from ...match.garden_hooks import GAIN, TAKE, GardenHooks
from .bot import SmartBot
from .rules import Smart, SmartSolo


class SmartHooks(GardenHooks[Smart, Any]):
    rules_class, bot_class = Smart, SmartBot
    has_comebacks = True
    ideas = (TAKE, GAIN)


class SmartSoloHooks(GardenHooks[SmartSolo, Any]):
    rules_class, bot_class = SmartSolo, SmartBot
    ideas = (GAIN,)
