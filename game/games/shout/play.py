"""Shout in a running match."""

from collections.abc import Sequence
from random import Random

from msgspec.structs import replace

from ...match import Area, Choice, Doing, GameHooks, Idea, Knowledge, Picture, Shouted
from ...rules import Action, Event, without
from ...rules.cards.dealing import TurnCard
from ...rules.cards.piles import CLOCKWISE, Missed, Paid, corner_of_seat
from .bot import ShoutBot
from .rules import NoRace, Shout, ShoutName, ShoutState, ShoutView, right_names, rivals

_WRONG_NAMES = 2
_LARGEST_TABLES = 9  # seats. Nearly every card matches several there, so each right name gets its own wrong ones


def _names(rules: Shout, view: ShoutView, dice: Random, seat: int) -> Sequence[int]:
    """A card has one list of names, since two lists would show the answer by their overlap."""
    order, right = dice.sample(rules.seats, len(rules.seats)), right_names(view, seat)
    if rules.setup.on("aliases"):
        return order  # any shorter list would differ from one presser to the next
    if not right:
        return [rules.after(seat) if seat == view.receiver else view.receiver]
    wrong = list(without(rules.seats, seat, *right))
    if seat != view.receiver or seat in right or not wrong:
        return right[:1]
    dice.shuffle(wrong)
    wrong.sort(key=lambda other: not view.scores[other])  # an empty pile fools nobody
    count = _WRONG_NAMES * len(right) if len(rules.seats) >= _LARGEST_TABLES else max(_WRONG_NAMES, len(right))
    offered = {*right, *wrong[:count]}
    return [name for name in order if name in offered]


def _is_dice_card(_: object, state: ShoutState, seat: int) -> bool:
    return state.tops[state.receiver] == state.dice


def _receives_a_match(rules: object, state: ShoutState, seat: int) -> bool:
    return seat == state.receiver and bool(right_names(state, seat)) and not _is_dice_card(rules, state, seat)


def _no_match(rules: object, state: ShoutState, seat: int) -> bool:
    others = sum(map(bool, state.tops)) > 1
    return others and not rivals(state) and not state.shielded and not _is_dice_card(rules, state, seat)


class ShoutHooks(GameHooks[Shout, ShoutView]):
    rules_class, bot_class = Shout, ShoutBot
    races = has_comebacks = True
    answered_by = "name"
    ideas = (
        Idea("no_match", Doing.WAIT, _no_match),
        Idea("match", Doing.RACE, _receives_a_match, for_every_block=True),
        Idea("dice_card", Doing.RACE, _is_dice_card),
    )

    def may_press(self, known: Knowledge[ShoutView]) -> bool:
        return known.awaiting.cue or known.seat not in known.view.out

    def race_choices(self, known: Knowledge[ShoutView]) -> tuple[Choice, ...]:
        """A corner can stand for a name only while one person sits in it, and goes by their own name."""
        seats = self.rules.seats
        if len(seats) > len(CLOCKWISE) or self.rules.setup.on("aliases"):
            return ()
        return tuple(
            replace(self._name(known, name), area=Area.CORNER, place=(corner_of_seat(name, len(seats)),))
            for name in seats
        )

    def choices(self, known: Knowledge[ShoutView]) -> tuple[Choice, ...]:
        return tuple(self._name(known, name) for name in _names(self.rules, *known.recall(TurnCard), known.seat))

    def _name(self, known: Knowledge[ShoutView], name: int) -> Choice:
        alias = next(iter(known.view.aliases[name]), None)
        picture = Picture(alias) if alias else Picture(seats=(name,))
        return Choice(ShoutName(known.seat, name), id=f"name {name}", picture=picture)

    def told(self, action: Action) -> list[Event]:
        return [Shouted(action.seat, action.name)] if isinstance(action, ShoutName) else []

    def grace(self, event: Event) -> float | None:
        return 0 if isinstance(event, NoRace) else super().grace(event)  # nobody is late for no race

    def rare_rule(self, event: Event, view: ShoutView) -> str:
        if isinstance(event, Missed) and view.sitting_out[event.seat]:
            return "sitting_out"
        return "shield" if isinstance(event, Paid) and view.shields else ""
