"""Elf Team in a running match."""

from ...match.garden_hooks import DRAG, TURN, GardenHooks
from ...match.team_bot import TeamBot
from ...rules.garden.gardening import Garden
from .rules import Elves


class ElvesHooks(GardenHooks[Elves, Garden]):
    rules_class, bot_class = Elves, TeamBot
    ideas = (DRAG, TURN)
