"""Every game, as one entry that the menus, the command line and the conformance test read."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from importlib import import_module
from typing import Any, Literal, cast

from ..bots.bot import Bot
from ..rules.contract import Rules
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
    classes: tuple[str, str]  # of its rules and its bot, as "module.Class" in its family's folder of rules/ and bots/
    options: tuple[Option, ...]
    races: bool = False  # every person needs a key of their own
    together: bool = False  # everybody wins, or nobody does
    trophy: str = "crown"
    starter: Literal["eldest", "youngest"] | None = None  # whom the box names

    @property
    def rules(self) -> type[Rules[Any, Any]]:
        return cast(type[Rules[Any, Any]], self._load("rules", self.classes[0]))

    @property
    def bot(self) -> type[Bot[Any, Any]]:
        return cast(type[Bot[Any, Any]], self._load("bots", self.classes[1]))

    def _load(self, layer: str, name: str) -> object:
        """At first use: all the games together would take a fifth of the time to the title screen."""
        module, _, attribute = name.partition(".")
        return getattr(import_module(f"..{layer}.{self.family}.{module}", __package__), attribute)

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


_ALONE, _CARD_SEATS = range(1, 2), range(2, 11)
_RULES = (options.NEIGHBOURS, options.BUGS)
_RACE = (options.PACE, options.EVEN, options.MIMIC)
_HANDS = (options.OPEN_HANDS, options.MIMIC)

# fmt: off
_GAMES = (
    Game("elves", "garden", range(1, 6), 3, 3, ("elves.Elves", "team.TeamBot"),
         (options.TURNS, options.NO_MOVING, options.NEIGHBOURS), together=True),
    Game("school", "garden", range(1, 6), 6, 5, ("school.School", "team.TeamBot"),
         (*_RULES, options.STARTER), together=True, starter="eldest"),
    Game("lucky", "garden", range(2, 6), 8, 15, ("lucky.Lucky", "lucky.LuckyBot"),
         (options.BORROW, options.TIMES, *_RULES)),
    Game("lucky-solo", "garden", _ALONE, 8, 5, ("lucky.LuckySolo", "lucky.LuckyBot"),
         (options.BORROW, *_RULES), together=True),
    Game("smart", "garden", range(2, 5), 7, 30, ("smart.Smart", "smart.SmartBot"),
         (options.LENGTH, *_RULES)),
    Game("smart-solo", "garden", _ALONE, 7, 10, ("smart.SmartSolo", "smart.SmartBot"),
         _RULES, together=True),
    Game("quick", "garden", range(2, 13), 8, 5, ("quick.Quick", "quick.QuickBot"),
         (options.PACE, options.EVEN, options.THREE_TILES, options.AUTO_CHECK, options.AUTO_PLANT, *_RULES,
          options.STARTER), races=True, starter="eldest"),
    Game("find", "cards", _CARD_SEATS, 5, 5, ("find.Find", "find.FindBot"),
         (*_RACE, options.MORE_GUESSES), races=True),
    Game("mine", "cards", _CARD_SEATS, 5, 3, ("mine.Mine", "mine.MineBot"),
         _RACE, races=True),
    Game("shout", "cards", _CARD_SEATS, 5, 3, ("shout.Shout", "shout.ShoutBot"),
         (*_RACE, options.ALIASES, options.DEALER), races=True),
    Game("domino", "cards", _CARD_SEATS, 5, 5, ("domino.Domino", "domino.DominoBot"),
         _HANDS),
    Game("ultimo", "cards", _CARD_SEATS, 7, 5, ("ultimo.Ultimo", "ultimo.UltimoBot"),
         (*_HANDS, options.STARTER), races=True, starter="youngest"),
    Game("cup", "cards", _CARD_SEATS, 7, 20, ("cup.Cup", "cup.CupBot"),
         (*_RACE, options.MORE_GUESSES, options.ALIASES, options.OPEN_HANDS, options.STARTER, options.DEALER),
         races=True, trophy="cup", starter="youngest"),
)
# fmt: on
CATALOG = {game.id: game for game in _GAMES}
