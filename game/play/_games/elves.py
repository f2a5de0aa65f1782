"""Elf Team in a running match."""

from ...bots.garden.team import TeamBot
from ...rules.garden.elves import Elves
from ...rules.garden.gardening import Garden
from .garden import DRAG, TURN, GardenHooks


class ElvesHooks(GardenHooks[Elves, Garden]):
    rules_class, bot_class = Elves, TeamBot
    ideas = (DRAG, TURN)
