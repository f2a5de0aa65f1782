"""Smart Gardener in a running match."""

from typing import Any

from ...bots.garden.smart import SmartBot
from ...rules.garden.smart import Smart, SmartSolo
from .garden import GAIN, TAKE, GardenHooks


class SmartHooks(GardenHooks[Smart, Any]):
    rules_class, bot_class = Smart, SmartBot
    has_comebacks = True
    ideas = (TAKE, GAIN)


class SmartSoloHooks(GardenHooks[SmartSolo, Any]):
    rules_class, bot_class = SmartSolo, SmartBot
    ideas = (GAIN,)
