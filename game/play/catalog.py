"""Every game, as one entry that the menus, the command line and the conformance test read."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from ..bots.bot import Bot
from ..bots.cards.mine import MineBot
from ..rules.cards.mine import Mine
from ..rules.contract import Rules
from . import options
from .options import Option
from .seats import Seat

Family = Literal["garden", "cards"]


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

_GAMES = (Game("mine", "cards", _CARD_SEATS, 5, 3, Mine, MineBot, _RACE, races=True),)
CATALOG = {game.id: game for game in _GAMES}
