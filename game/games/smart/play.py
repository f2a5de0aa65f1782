"""Smart Gardener in a running match."""

from random import Random
from typing import ClassVar

from msgspec.structs import replace

from ...match import Choice, Idea, Knowledge, Prompt
from ...match.garden_hooks import GAIN, TAKE, GameHint, GardenHooks, side_choice
from ...rules import Action, Pass, Search
from ...rules.garden.gardening import Phase
from ...rules.garden.planting import Swap, Take
from .bot import SmartBot
from .reasons import plainer_swap, smart_reason
from .rules import Smart, SmartGarden, SmartSolo


class SmartHooks(GardenHooks[Smart, SmartGarden]):
    rules_class, bot_class = Smart, SmartBot
    has_comebacks = True
    ideas: ClassVar[tuple[Idea, ...]] = (TAKE, GAIN)

    def side_choices(self, known: Knowledge[SmartGarden]) -> list[Choice]:
        return [side_choice("arrow", "hand.pass", Pass(known.seat))] if self.rules.must_pass(known.view) else []

    def prompt(self, known: Knowledge[SmartGarden]) -> Prompt:
        return replace(super().prompt(known), start="arrow")

    def hint(self, view: SmartGarden, seat: int, dice: Random) -> Search[GameHint]:
        move = yield from self.best_move(view, seat, dice)
        move = plainer_swap(self.rules, view, move) if isinstance(move, Swap) else move
        if isinstance(move, Swap | Take) and view.phase is Phase.SWAP:
            why, rest = yield from smart_reason(self.rules, view, move)
            return GameHint(move, why, move if isinstance(move, Swap) else None, rest)
        return self.explained(view, move)

    def ending(self, end: SmartGarden, last: Action) -> str:
        if not self.rules.seats[1:]:
            return super().ending(end, last)
        target = self.rules.target
        return "one_round" if target is None else "points" if max(end.scores) >= target else "rounds"


class SmartSoloHooks(SmartHooks):
    rules_class = SmartSolo
    has_comebacks = False
    ideas = (GAIN,)
