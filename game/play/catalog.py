"""Every game, as one entry that the menus, the command line and the conformance test read."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from ..bots.bot import Bot
from ..bots.cards.cup import CupBot
from ..bots.cards.domino import DominoBot
from ..bots.cards.find import FindBot
from ..bots.cards.mine import MineBot
from ..bots.cards.shout import ShoutBot
from ..bots.cards.ultimo import UltimoBot
from ..bots.garden.lucky import LuckyBot
from ..bots.garden.quick import QuickBot
from ..bots.garden.smart import SmartBot
from ..bots.garden.team import TeamBot
from ..rules.cards.cup import Cup
from ..rules.cards.domino import Domino
from ..rules.cards.find import Find
from ..rules.cards.mine import Mine
from ..rules.cards.shout import Shout
from ..rules.cards.ultimo import Ultimo
from ..rules.contract import Rules
from ..rules.garden.elves import Elves
from ..rules.garden.lucky import Lucky, LuckySolo
from ..rules.garden.quick import Quick
from ..rules.garden.school import School
from ..rules.garden.smart import Smart, SmartSolo
from . import options
from .options import Option
from .seats import Seat

Family = Literal["garden", "cards"]


PUZZLES = "puzzles"  # stands beside the games' ids in a list of what is on offer


class BadSetup(ValueError):
    """The seats or options do not suit the game."""


@dataclass(frozen=True)
class Game:
    id: str
    family: Family
    seats: range
    age: int
    minutes: int
    rules: type[Rules[Any, Any]]
    bot: type[Bot[Any, Any]]
    options: tuple[Option, ...]
    races: bool = False  # every person needs a key of their own
    together: bool = False  # everybody wins, or nobody does
    trophy: str = "crown"
    starter: Literal["eldest", "youngest"] | None = None  # whom the box names

    def check_seats(self, count: int) -> None:
        if count not in self.seats:
            allowed = f"{self.seats[0]} to {self.seats[-1]} seats" if len(self.seats) > 1 else "1 seat"
            raise BadSetup(f"{self.id} takes {allowed} (players and bots), not {count}")

    def settle(self, chosen: Mapping[str, str], seats: Sequence[Seat]) -> dict[str, str]:
        """A value for every option: the chosen one, or the default for these seats."""
        self.check_seats(len(seats))
        known = {option.id: option for option in self.options}
        for name, value in chosen.items():
            if name not in known:
                raise BadSetup(f"{self.id} has no option {name!r} (it has {', '.join(known)})")
            if value not in known[name].choices(seats):
                raise BadSetup(f"option {name} cannot be {value!r} (use {', '.join(known[name].choices(seats))})")
        return {name: chosen.get(name, option.default(seats)) for name, option in known.items()}


_CARD_SEATS = range(2, 11)
_RACE = (options.PACE, options.EVEN, options.MIMIC)

_HANDS = (options.OPEN_HANDS, options.MIMIC)
_CUP = (*_RACE, options.MORE_GUESSES, options.ALIASES, options.OPEN_HANDS, options.STARTER, options.DEALER)

_RULES = (options.NEIGHBOURS, options.BUGS)
_QUICK = (
    options.PACE,
    options.EVEN,
    options.THREE_TILES,
    options.AUTO_CHECK,
    options.AUTO_PLANT,
    *_RULES,
    options.STARTER,
)
_ALONE = range(1, 2)

_GAMES = (
    Game(
        "elves",
        "garden",
        range(1, 6),
        3,
        3,
        Elves,
        TeamBot,
        (options.TURNS, options.NO_MOVING, options.NEIGHBOURS),
        together=True,
    ),
    Game(
        "school",
        "garden",
        range(1, 6),
        6,
        5,
        School,
        TeamBot,
        (*_RULES, options.STARTER),
        together=True,
        starter="eldest",
    ),
    Game("lucky", "garden", range(2, 6), 8, 15, Lucky, LuckyBot, (options.BORROW, options.TIMES, *_RULES)),
    Game("lucky-solo", "garden", _ALONE, 8, 5, LuckySolo, LuckyBot, (options.BORROW, *_RULES), together=True),
    Game("smart", "garden", range(2, 5), 7, 30, Smart, SmartBot, (options.LENGTH, *_RULES)),
    Game("smart-solo", "garden", _ALONE, 7, 10, SmartSolo, SmartBot, _RULES, together=True),
    Game("quick", "garden", range(2, 13), 8, 5, Quick, QuickBot, _QUICK, races=True, starter="eldest"),
    Game("find", "cards", _CARD_SEATS, 5, 5, Find, FindBot, (*_RACE, options.MORE_GUESSES), races=True),
    Game("mine", "cards", _CARD_SEATS, 5, 3, Mine, MineBot, _RACE, races=True),
    Game("shout", "cards", _CARD_SEATS, 5, 3, Shout, ShoutBot, (*_RACE, options.ALIASES, options.DEALER), races=True),
    Game("domino", "cards", _CARD_SEATS, 5, 5, Domino, DominoBot, _HANDS),
    Game(
        "ultimo",
        "cards",
        _CARD_SEATS,
        7,
        5,
        Ultimo,
        UltimoBot,
        (*_HANDS, options.STARTER),
        races=True,
        starter="youngest",
    ),
    Game("cup", "cards", _CARD_SEATS, 7, 20, Cup, CupBot, _CUP, races=True, trophy="cup", starter="youngest"),
)
CATALOG = {game.id: game for game in _GAMES}
