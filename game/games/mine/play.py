"""That's Mine in a running match."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from ...match import Doing, GameHooks, Idea, Knowledge, Prompt
from ...rules import Event
from ...rules.cards.piles import Lapsed, Missed
from .bot import MineBot
from .rules import Mine, MineState, MineView, right_to_grab


def _grab(reason: str) -> Callable[[Any, MineState, int], bool]:
    return lambda _, state, seat: right_to_grab(state, seat, state.middle[-1]) == reason


class MineHooks(GameHooks[Mine, MineView]):
    rules_class, bot_class = Mine, MineBot
    races = has_comebacks = True
    ideas = (
        Idea("own_cards", Doing.LOOK, lambda rules, state, _: rules.awaits(state).cue),
        Idea("yours", Doing.RACE, _grab("mine")),
        Idea("not_yours", Doing.WAIT, _grab("not_yours")),
        Idea("dice_card", Doing.RACE, _grab("dice_card")),
    )

    def prompt(self, known: Knowledge[MineView]) -> Prompt:
        return replace(super().prompt(known), cards=known.view.specials[known.seat])

    def rare_rule(self, event: Event, view: MineView) -> str:
        if isinstance(event, Lapsed):
            return "middle"
        return "sitting_out" if isinstance(event, Missed) and view.sitting_out[event.seat] else ""
