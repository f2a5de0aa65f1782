"""Every game, as one entry that the menus, the command line and the conformance test read."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from importlib import import_module
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any, Literal

from ..rules.contract import Rules
from . import options
from .bot import Bot
from .challenges import challenge_of
from .options import Option
from .seats import Age, Seat, by_age

if TYPE_CHECKING:
    from .hooks import GameHooks
    from .practice_ideas import Idea

_Classes = tuple[type[Rules[Any, Any]], type[Bot[Any, Any]]]
Family = Literal["garden", "cards"]


PUZZLES = "puzzles"  # stands beside the games' ids in a list of what is on offer


class BadSetup(ValueError):
    """The seats or options do not suit the game."""


@dataclass(frozen=True)
class _Hooks:
    """Names a game's hooks in `_games/`. They are loaded at first use, because the title screen needs no rules."""

    name: str

    def load(self) -> type["GameHooks[Any, Any]"]:
        hooks: type[GameHooks[Any, Any]] = resolve_name(
            f"{__package__.rpartition('.')[0]}.games.{self.name.replace(':', '.play:')}"
        )
        return hooks

    def __call__(self) -> _Classes:
        return self.load().rules_class, self.load().bot_class


@dataclass(frozen=True)
class Game:
    id: str
    family: Family
    seats: range
    age: int
    minutes: int
    classes: Callable[[], _Classes] | tuple[str, str]  # it loads the rules and the bot
    options: tuple[Option, ...]
    races: bool = False  # every person needs a key of their own
    together: bool = False  # everybody wins, or nobody does
    trophy: str = "crown"
    starter: Literal["eldest", "youngest"] | None = None  # whom the box names

    @property
    def rules(self) -> type[Rules[Any, Any]]:
        return self._loaded[0]

    @property
    def bot(self) -> type[Bot[Any, Any]]:
        return self._loaded[1]

    @property
    def ideas(self) -> tuple["Idea", ...]:
        """What the game's practice shows. A game without ideas is taught by pictures."""
        return self.classes.load().ideas if isinstance(self.classes, _Hooks) else ()

    @cached_property
    def _loaded(self) -> _Classes:
        if callable(self.classes):
            return self.classes()
        # A script may name them, as "module.Class" in the family's folder of rules/ and of bots/.
        rules, bot = (
            getattr(import_module(f"..{layer}.{self.family}.{name.split('.')[0]}", __package__), name.split(".")[1])
            for layer, name in zip(("rules", "bots"), self.classes, strict=True)
        )
        return rules, bot

    def suits(self, age: Age) -> bool:
        """Whether the box's age allows it. A small child is taken to be up to five, and a child to be seven."""
        return self.age <= {Age.SMALL_CHILD: 5, Age.CHILD: 7}.get(age, self.age)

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
        if challenge := challenge_of(self.id, chosen):  # it sets all the others
            chosen = challenge.options | {options.CHALLENGE.id: chosen[options.CHALLENGE.id]}
        return {name: chosen.get(name, self._default(option, seats)) for name, option in known.items()}

    def _default(self, option: Option, seats: Sequence[Seat]) -> str:
        if option is options.STARTER and self.starter:
            return str(by_age(seats, eldest=self.starter == "eldest") + 1)
        return option.default(seats)


_ALONE, _CARD_SEATS = range(1, 2), range(2, 11)
_RULES = (options.NEIGHBOURS, options.BUGS)
_RACE = (options.PACE, options.EVEN, options.CHILD_HELP, options.MIMIC)
_HANDS = (options.OPEN_HANDS, options.OPEN_PHONES, options.MIMIC)

# fmt: off
_GAMES = (
    Game("elves", "garden", range(1, 6), 3, 3, _Hooks("elves:ElvesHooks"),
         (options.TURNS, options.NO_MOVING, options.NEIGHBOURS, options.BED), together=True),
    Game("school", "garden", range(1, 6), 6, 5, _Hooks("school:SchoolHooks"),
         (*_RULES, options.STARTER, options.BED), together=True, starter="eldest"),
    Game("lucky", "garden", range(2, 6), 8, 15, _Hooks("lucky:LuckyHooks"),
         (options.BORROW, options.TIMES, *_RULES, options.BED)),
    Game("lucky-solo", "garden", _ALONE, 8, 5, _Hooks("lucky:LuckySoloHooks"),
         (options.BORROW, *_RULES, options.BED, options.CHALLENGE), together=True),
    Game("smart", "garden", range(2, 5), 7, 30, _Hooks("smart:SmartHooks"),
         (options.LENGTH, *_RULES, options.BED)),
    Game("smart-solo", "garden", _ALONE, 7, 10, _Hooks("smart:SmartSoloHooks"),
         (*_RULES, options.BED, options.CHALLENGE), together=True),
    Game("quick", "garden", range(2, 13), 8, 5, _Hooks("quick:QuickHooks"),
         (options.PACE, options.EVEN, options.THREE_TILES, options.AUTO_CHECK, options.AUTO_PLANT, *_RULES,
          options.STARTER), races=True, starter="eldest"),
    Game("find", "cards", _CARD_SEATS, 5, 5, _Hooks("find:FindHooks"),
         (*_RACE, options.MORE_GUESSES), races=True),
    Game("mine", "cards", _CARD_SEATS, 5, 3, _Hooks("mine:MineHooks"),
         _RACE, races=True),
    Game("shout", "cards", _CARD_SEATS, 5, 3, _Hooks("shout:ShoutHooks"),
         (*_RACE, options.ALIASES, options.DEALER), races=True),
    Game("domino", "cards", _CARD_SEATS, 5, 5, _Hooks("domino:DominoHooks"),
         _HANDS),
    Game("ultimo", "cards", _CARD_SEATS, 7, 5, _Hooks("ultimo:UltimoHooks"),
         (*_HANDS, options.STARTER), races=True, starter="youngest"),
    Game("rainbow", "cards", range(1, 11), 3, 3, _Hooks("rainbow:RainbowHooks"),
         (options.DIFFICULTY, options.STARTER), together=True, starter="youngest"),
    Game("cup", "cards", _CARD_SEATS, 7, 20, _Hooks("cup:CupHooks"),
         (*_RACE, options.MORE_GUESSES, options.ALIASES, options.OPEN_HANDS, options.OPEN_PHONES, options.STARTER,
          options.DEALER, options.CUP_GAMES),
         races=True, trophy="cup", starter="youngest"),
)
# fmt: on
CATALOG = {game.id: game for game in _GAMES}


@cache
def _hooks_class(rules: type) -> tuple[type["GameHooks[Any, Any]"], str]:
    from .hooks import GameHooks

    known = {game.rules: (game.classes.load(), game.id) for game in _GAMES if isinstance(game.classes, _Hooks)}
    return next((known[base] for base in rules.__mro__ if base in known), (GameHooks, ""))


def hooks_of(rules: Rules[Any, Any]) -> "GameHooks[Any, Any]":
    """The hooks go by the class of the rules, so they also serve a game inside a Cup, and a script's variant."""
    hooks, game = _hooks_class(type(rules))
    return hooks(rules, game)
