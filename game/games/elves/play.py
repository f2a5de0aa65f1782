"""Elf Team in a running match."""

from ...match.garden_hooks import DRAG, TURN, GameHint, GardenHooks
from ...rules import Move
from ...rules.garden.gardening import Garden
from .bot import ElvesBot
from .rules import Elves


class ElvesHooks(GardenHooks[Elves, Garden]):
    rules_class, bot_class = Elves, ElvesBot
    ideas = (DRAG, TURN)

    def explained(self, view: Garden, move: Move | None) -> GameHint:
        return GameHint(move)  # its players are too small for steps
