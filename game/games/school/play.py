"""Garden School in a running match."""

from ...match.garden_hooks import DRAG, SWAP, TURN, GardenHooks
from ...match.team_bot import TeamBot
from ...rules.garden.gardening import Garden
from .rules import School


class SchoolHooks(GardenHooks[School, Garden]):
    rules_class, bot_class = School, TeamBot
    ideas = (DRAG, TURN, SWAP)
