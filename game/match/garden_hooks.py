"""What the garden games share in a running match."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from random import Random
from typing import Any, ClassVar, TypeVar

from msgspec.structs import replace

from ..rules import Action, Event, Move, Rules, Search, without
from ..rules.garden.gardening import Bloomed, Garden, GardenRules, Phase, Planted
from ..rules.garden.planting import GiveUp, Put, Swap, Take, TakeOut, lift, tiles_of
from ..rules.garden.plot import Planting
from ..rules.garden.sums import PlantSum
from .bot import Level
from .catalog import hooks_of
from .hooks import Deeds, GameHooks, Knowledge
from .practice_ideas import is_a, move_idea
from .prompt import BACK, Area, Choice, Kind, Picture, Prompt
from .tile_choices import TileChoices

_R = TypeVar("_R", bound=GardenRules[Any])
_G = TypeVar("_G", bound=Garden)


def _simple_swap(_: object, state: Any, swap: Swap) -> bool:
    """Two tiles for one, which makes a sum to see."""
    return len(swap.out) == 2 and len(swap.plantings) == 1 and not any(one.pose for one in swap.plantings)


def _turned(move: Move) -> bool:
    return isinstance(move, Put) and move.planting.pose > 0


def _three_flowers(rules: Any, state: Any, put: Put, pose: int) -> bool:
    return put.planting.pose == pose and put.planting.tile in state.supply and rules.plot.value(put.planting.tile) == 3


DRAG = move_idea("drag", lambda rules, state, put: _three_flowers(rules, state, put, 0), is_a(Put), 0)
DRAG = replace(DRAG, for_every_block=True)
TURN = move_idea("turn", lambda rules, state, put: _three_flowers(rules, state, put, 1), _turned, 1)
TAKE = move_idea("take", lambda *_: True, is_a(Take), 0)
SWAP = move_idea("swap", _simple_swap, is_a(Swap), 2)
GAIN = move_idea("gain", _simple_swap, is_a(Swap), 1)


@dataclass(frozen=True)
class GameHint:
    """A hint's move and its reason. If `why` is empty, there is only the move to show.

    die         The tile has the rolled number.
    fills       The move fills the bed.
    equal       `working` swaps equal numbers of flowers.
    room        Taking the tile out makes room.

    Each game's `hint` lists the reasons of its own.
    """

    move: Move | None
    why: str = ""
    working: PlantSum | Swap | None = None
    rest: tuple[Planting, ...] = ()  # how the bed could then be filled


HINT = Choice(id="hint", picture=Picture(icon="hint"), text="tool.hint", area=Area.SIDE)


def side_choice(icon: str, text: str, move: Move, id: str = "") -> Choice:
    return Choice(move, id=id or icon, picture=Picture(icon=icon), text=text, area=Area.SIDE)


def white_flag(text: str, move: Move) -> Choice:
    """Make the choice of a move that gives something up. A slip must not make it, so it takes a second step."""
    return replace(side_choice("flag", text, move), move=None, choices=(BACK, side_choice("flag", "word.sure", move)))


class GardenHooks(GameHooks[_R, _G]):
    gives_hints: ClassVar[bool] = True

    def prompt(self, known: Knowledge[_G]) -> Prompt:
        prompt = super().prompt(known)
        if prompt.kind is not Kind.CHOOSE or known.awaiting.is_timed:
            return prompt
        # Those who share a supply start at different tiles.
        loose = [one.id for one in prompt.choices if one.area is Area.TILE and one.place[0] in known.view.supply]
        start = loose[known.seat * len(loose) // len(self.rules.seats)] if loose and known.awaiting.at_once else ""
        return replace(prompt, with_tiles=True, start=start)

    def choices(self, known: Knowledge[_G]) -> tuple[Choice, ...]:
        """The choices are a ring, so the last ones are near the first too."""
        (rules, view), seat, draft = self.rules.at(known.view, known.seat), known.seat, known.draft
        start = seat / len(self.rules.seats) if known.awaiting.at_once and self.shares_pieces else 0
        tiles, sides = TileChoices(rules, view, seat, draft, known.small, start), self.side_choices(known)
        ring = [*tiles.loose(), *tiles.planted()]
        if draft:
            done = side_choice("tick", "word.done", rules.finished(seat, draft))
            ring.insert(len(ring) if rules.review(view, seat, draft).fault else 0, done)
        hint = [HINT] if self.gives_hints and view.phase is not Phase.THROW else []
        return (*ring, *hint, *sides) if ring else (*sides, *hint)

    def side_choices(self, known: Knowledge[_G]) -> list[Choice]:
        """List what the seat can do besides handling tiles."""
        return []

    def hint(self, view: _G, seat: int, dice: Random) -> Search[GameHint]:
        """Find the move that a hard bot would make, and a reason for it that can be shown."""
        return self.explained(view, (yield from self.best_move(view, seat, dice)))

    def best_move(self, view: _G, seat: int, dice: Random) -> Search[Move | None]:
        return self.bot_class(self.rules, seat, Level.HARD, dice).move(view)

    def explained(self, view: _G, move: Move | None) -> GameHint:
        match move:
            case Swap(_, out, plantings):
                fills = self.rules.plot.is_full(lift(view.planted, *out) + plantings)
                return GameHint(move, "fills" if fills else "equal", move)
            case Take() | Put():
                return GameHint(move, "die")
        return GameHint(move, "room" if isinstance(move, TakeOut) else "")

    def overlooked(self, before: _G, action: Action, events: list[Event]) -> Iterator[Move]:
        """List the sums or swaps that were there for a player who said that there was none."""
        return iter(())

    def ending(self, end: _G, last: Action) -> str:
        """Say why the game ended, as the end of a text's key."""
        if self.rules.at(end, 0)[0].plot.is_full(end.planted):
            return "filled"
        return "gave_up" if isinstance(last, GiveUp) else "no_move"

    def count_deeds(self, deeds: Deeds, action: Action, events: list[Event], before: _G, after: _G) -> None:
        if isinstance(action, Move):
            new = without(tiles_of(after.planted), *tiles_of(before.planted))
            flowers = self.rules.at(after, action.seat)[0].plot.value(*new)
            deeds["flowers"][action.seat] += flowers
            deeds["gardener"][action.seat] += flowers
            deeds["swaps"][action.seat] += isinstance(action, Swap) and bool(action.out)
            if any(isinstance(event, Planted) for event in events):  # only the match's last tile counts
                deeds["finisher"] = Counter({action.seat: any(isinstance(event, Bloomed) for event in events)})


def garden_hooks_of(rules: Rules[Any, Any]) -> GardenHooks[Any, Any]:
    hooks = hooks_of(rules)
    assert isinstance(hooks, GardenHooks)
    return hooks
