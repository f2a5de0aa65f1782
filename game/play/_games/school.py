"""Garden School in a running match."""

from ...bots.garden.team import TeamBot
from ...rules.garden.gardening import Garden
from ...rules.garden.school import School
from .garden import DRAG, SWAP, TURN, GardenHooks


class SchoolHooks(GardenHooks[School, Garden]):
    rules_class, bot_class = School, TeamBot
    ideas = (DRAG, TURN, SWAP)
