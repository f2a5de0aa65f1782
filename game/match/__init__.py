"""A running match or puzzle: seats, clock, referee and record; and the catalog of games.

These are the names that games are made of. The catalog, the record and the runner load the games, so they are not here.
"""

from .bot import SLICES_TO_DECIDE, SPREAD, WHIM, Bot, Level, R
from .history import Attempt, BadRecord, Entry
from .hooks import Deeds, GameHooks, Knowledge
from .manifest import BadSetup, Challenge, Game
from .options import (
    ALIASES,
    BED,
    BUGS,
    CHALLENGE,
    CHILD_HELP,
    DEALER,
    EVEN,
    FOR_SMALL_CHILDREN,
    HAND_OPTIONS,
    MORE_GUESSES,
    NEIGHBOURS,
    OPEN_HANDS,
    OPEN_PHONES,
    PACE,
    RACE_OPTIONS,
    STARTER,
    Option,
    all_call_with_their_keys,
    has_child,
    has_small_child,
    is_crowded,
)
from .pick import Asked, Balked, Chose, Key, Pick, Question, Shouted
from .practice_ideas import Doing, Idea, is_a, move_idea
from .prompt import BACK, Area, Choice, Kind, News, Picture, Prompt, Tone, first_way, follow
from .referee import FalseStart, Hushed, Stage
from .seats import (
    ANIMALS,
    LONGEST_NAME,
    MOST_SEATS,
    OUTFITS,
    Age,
    Animal,
    Device,
    Outfit,
    Seat,
    alphabet_order,
    bot_seats,
    free_look,
    humans,
    look_of,
    short_name,
    youngest,
)
