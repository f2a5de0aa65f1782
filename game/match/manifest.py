"""What each game says of itself. It is cheap to import: the rest of its folder is loaded at first use."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from importlib import import_module
from types import ModuleType
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, cast

from ..language.errors import ENGLISH
from ..rules import Rules
from . import options
from .bot import Bot
from .options import Option
from .seats import Age, Seat, by_age

if TYPE_CHECKING:
    from .hooks import GameHooks


Family = Literal["garden", "cards"]


class BadSetup(ValueError):
    """The seats or options do not suit the game."""


class Challenge(NamedTuple):
    """A set solo game: the same bed, rules and rolls every time, and a par to reach."""

    bed: str
    rules: str  # the options that are on
    rolls: str  # these go round, and have each number once
    par: int  # the best result that `tools.find_pars` has found

    @property
    def options(self) -> dict[str, str]:
        return {"bed": self.bed} | dict.fromkeys(self.rules.split(), "on")


@dataclass(frozen=True)
class Game:
    id: str
    family: Family
    seats: range
    age: int
    minutes: int
    options: tuple[Option, ...]
    races: bool = False  # every person needs a key of their own
    together: bool = False  # everybody wins, or nobody does
    starter: Literal["eldest", "youngest"] | None = None  # whom the box names
    face: str = ""  # of the die that chooses a game
    for_like_ages: bool = False  # the box advises that
    ends_kindly: bool = False  # a match that nobody wins is no defeat
    has_sums: bool = False  # they are counted for the teacher
    has_high_score: bool = False  # it does not end at a set score, so the table keeps a record of the best
    timed_alone: bool = False  # somebody who plays it alone plays against their own best time
    challenges: tuple[Challenge, ...] = ()
    picks_games: Option | None = None  # in a cup, the option that says which games are played
    is_series: bool = False  # it is made of other games, and ends on the stage
    mixes_boxes: bool = False  # it has games of both families, and is listed with each
    variant_of: str = ""  # the game in whose folder it lives, unless its id ends in -solo
    # Its options as one of a short evening's games, or None if it is too long for that. Stored matches rely on them.
    short: Mapping[str, str] | None = field(default=None, hash=False)

    @property
    def _folder(self) -> str:
        return self.variant_of or self.id.removesuffix("-solo")

    @property
    def has_tiles(self) -> bool:
        return self.family == "garden" or self.mixes_boxes

    def part(self, module: str) -> ModuleType:
        """Load one file of the game's folder."""
        return import_module(f"..games.{self._folder}.{module}", __package__)

    def named(self, module: str, kind: str) -> Any:
        """Load the class that is named after the game, such as `LuckySoloHooks` in `play.py`."""
        return getattr(self.part(module), self.id.title().replace("-", "") + kind)

    @cached_property
    def hooks(self) -> type["GameHooks[Any, Any]"]:
        return cast("type[GameHooks[Any, Any]]", self.named("play", "Hooks"))

    @property
    def rules(self) -> type[Rules[Any, Any]]:
        return self.hooks.rules_class

    @property
    def bot(self) -> type[Bot[Any, Any]]:
        return self.hooks.bot_class

    def _picture(self, kind: str) -> Any:
        """A variant's own has its name in front, such as `SOLO_COVER`."""
        name, pictures = f"{self.id.removeprefix(self._folder)}_{kind}".lstrip("-_").upper(), self.part("pictures")
        return getattr(pictures, name, getattr(pictures, kind))

    @property
    def cover(self) -> Any:
        return self._picture("COVER")

    @property
    def place(self) -> Any:
        """For the list of games: the colours of its ground and its table, and the things that stand to either side."""
        return self._picture("PLACE")

    @property
    def lesson(self) -> Any:
        return self._picture("LESSON")

    def is_solo(self, seats: int) -> bool:
        """Return whether a match with so many seats is played for a best result."""
        return len(self.seats) == 1 or (self.timed_alone and seats == 1)

    def challenge(self, chosen: Mapping[str, str]) -> Challenge | None:
        number = chosen.get(options.CHALLENGE.id, "off")
        return self.challenges[int(number) - 1] if self.challenges and number != "off" else None

    def suits(self, age: Age) -> bool:
        """Return whether the box's age allows it. A small child is taken to be up to five, and a child to be seven."""
        return self.age <= {Age.SMALL_CHILD: 5, Age.CHILD: 7}.get(age, self.age)

    def check_seats(self, count: int) -> None:
        if count not in self.seats:
            cause = "cause.seats" if self.seats[1:] else "cause.one_seat"
            raise BadSetup(ENGLISH(cause, game=self.id, least=self.seats[0], most=self.seats[-1], count=count))

    def settle(self, chosen: Mapping[str, str], seats: Sequence[Seat]) -> dict[str, str]:
        """Return a value for every option: the chosen one, or the default for these seats."""
        self.check_seats(len(seats))
        known = {option.id: option for option in self.options}
        for name, value in chosen.items():
            if name not in known:
                raise BadSetup(ENGLISH("cause.no_option", game=self.id, name=repr(name), known=", ".join(known)))
            if value not in (values := known[name].choices(seats)):
                raise BadSetup(ENGLISH("cause.option_value", name=name, value=repr(value), known=", ".join(values)))
        if challenge := self.challenge(chosen):  # it sets all the others
            chosen = challenge.options | {options.CHALLENGE.id: chosen[options.CHALLENGE.id]}
        return {name: chosen.get(name, self._default(option, seats)) for name, option in known.items()}

    def _default(self, option: Option, seats: Sequence[Seat]) -> str:
        if option is options.STARTER and self.starter:
            return str(by_age(seats, eldest=self.starter == "eldest") + 1)
        return option.default(seats)
