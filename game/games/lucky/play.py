"""Lucky Gardener in a running match."""

import dataclasses
from collections import Counter
from collections.abc import Iterator
from random import Random
from typing import Any, ClassVar

from msgspec.structs import replace

from ...match import Area, Choice, Deeds, Idea, Knowledge, Picture, is_a, move_idea
from ...match.garden_hooks import TAKE, GameHint, GardenHooks, side_choice, white_flag
from ...rules import Action, Event, Move, Pass, Search
from ...rules.garden.draft import Draft
from ...rules.garden.gardening import Phase, ThrowDie
from ...rules.garden.planting import Take
from ...rules.garden.sums import ALL_SIGNS, ChooseNumber, PlantSum
from .bot import LuckyBot
from .rules import MOST_WITH_BORROW, Lucky, LuckyGarden, LuckySolo, MissedSum


def _simple_sum(_: object, state: Any, move: PlantSum) -> bool:
    return move.sum.signs == "+" and not move.borrowed and not any(one.pose for one in move.plantings)


_SUM = move_idea("sum", _simple_sum, is_a(PlantSum), 1)


class LuckyHooks(GardenHooks[Lucky, Any]):
    rules_class, bot_class = Lucky, LuckyBot
    ideas: ClassVar[tuple[Idea, ...]] = (TAKE, _SUM)

    def side_choices(self, known: Knowledge[LuckyGarden]) -> list[Choice]:
        view, seat = known.view, known.seat
        if view.phase is Phase.THROW:
            return [replace(side_choice("roll", "lucky.roll_it", ThrowDie(seat)), picture=Picture(pips=5))]
        if view.phase is Phase.CHOOSE:
            keep = replace(
                side_choice("keep", "lucky.keep", ChooseNumber(seat, True)), picture=Picture(pips=view.die or 1)
            )
            return [keep, side_choice("turn", "lucky.roll", ChooseNumber(seat, False), "roll")]
        if view.phase is not Phase.SUM:
            return []
        return self._parts_of_sum(known.draft) if known.draft else [white_flag("lucky.cannot", Pass(seat))]

    def _parts_of_sum(self, draft: Draft) -> list[Choice]:
        """A term changes places with the one before it. The signs come last, since they are needed most."""
        sum, later = draft.sum, range(1, min(len(draft.sum.tiles), MOST_WITH_BORROW))
        changes = {f"term {n}": ("swap_terms", sum.with_moved(n)) for n in later}
        if self.rules.signs == ALL_SIGNS and 2 < len(sum.tiles) <= MOST_WITH_BORROW:
            changes["brackets"] = "brackets", sum.with_next_brackets()
        changes |= {f"sign {n}": ("next_sign", sum.with_next_sign(n - 1, self.rules.signs)) for n in later}
        return [
            Choice(
                id=id,
                picture=Picture(icon="turn"),
                text=f"lucky.{text}",
                area=Area.SIDE,
                draft=dataclasses.replace(draft, sum=new),
            )
            for id, (text, new) in changes.items()
        ]

    def hint(self, view: LuckyGarden, seat: int, dice: Random) -> Search[GameHint]:
        """Look at every sum before saying that there is none: a bot looks at only so many.

        sum         `working` makes the rolled number.
        no_sum      Nothing does.
        small       The tile is the supply's smallest.
        new_number  The hand has no tile of its number.
        """
        move, choosing = (yield from self.best_move(view, seat, dice)), view.phase is Phase.CHOOSE
        if not isinstance(move, Pass | ChooseNumber):
            return self.explained(view, move)
        for sum, kind in self.rules.sum_kinds(view):
            if way := next(kind.ways(), None):
                found = self.explained(view, PlantSum(seat, sum, way, kind.out))
                return dataclasses.replace(found, move=ChooseNumber(seat, keep=True)) if choosing else found
            yield
        return GameHint(ChooseNumber(seat, keep=False) if choosing else Pass(seat), "no_sum")

    def explained(self, view: LuckyGarden, move: Move | None) -> GameHint:
        value = self.rules.plot.value
        if isinstance(move, Take):
            return GameHint(move, "small" if value(move.tile) == min(map(value, view.supply)) else "new_number")
        if isinstance(move, PlantSum):
            return GameHint(move, "sum" if move.sum.signs else "die", move)
        return super().explained(view, move)

    def overlooked(self, before: LuckyGarden, action: Action, events: list[Event]) -> Iterator[Move]:
        return (event.move for event in events if isinstance(event, MissedSum))

    def ending(self, end: LuckyGarden, last: Action) -> str:
        if self.rules.short:
            return "short"
        if self.rules.seats[1:]:
            return "filled_first" if self.rules.plot.is_full(end.planted) else "penalties"
        return "filled" if self.rules.plot.is_full(end.planted) else "two_misses"

    def count_deeds(self, deeds: Deeds, action: Action, events: list[Event], before: Any, after: Any) -> None:
        super().count_deeds(deeds, action, events, before, after)
        if isinstance(action, PlantSum):
            deeds["sum"] |= Counter({action.seat: len(action.sum.tiles) + len(action.sum.signs.replace("+", ""))})


class LuckySoloHooks(LuckyHooks):
    rules_class = LuckySolo
    ideas = (_SUM,)
