"""Garden School in a running match."""

from collections.abc import Iterator
from contextlib import suppress
from random import Random

from ...match import SLICES_TO_DECIDE, Choice, Knowledge
from ...match.garden_hooks import SWAP, GameHint, GardenHooks, white_flag
from ...match.team_bot import TeamBot, way_to_fill
from ...rules import Action, Event, Move, OutOfBudget, Search, finish, within, without
from ...rules.garden.gardening import Garden, Phase
from ...rules.garden.planting import GiveUp, Put
from ...rules.garden.solver import find_filling
from .rules import School

_SLICES_TO_RESCUE = 10 * SLICES_TO_DECIDE
_SLICES_TO_TALLY = 300


class SchoolHooks(GardenHooks[School, Garden]):
    rules_class, bot_class = School, TeamBot
    ideas = (SWAP,)

    def side_choices(self, known: Knowledge[Garden]) -> list[Choice]:
        return [white_flag("school.give_up", GiveUp(known.seat))] if known.view.planted and not known.draft else []

    def hint(self, view: Garden, seat: int, dice: Random) -> Search[GameHint]:
        """Give a reason for a plain move too.

        rest_fits   The supply can then fill the bed, as `rest` does.
        fits        The tile fits, but a swap will be needed later.
        """
        plot, move = self.rules.plot, (yield from self.best_move(view, seat, dice))
        if not isinstance(move, Put):
            return self.explained(view, move)
        planted = (*view.planted, move.planting)
        rest = yield from find_filling(plot, planted, without(view.supply, move.planting.tile))
        return GameHint(move, "fills" if plot.is_full(planted) else "rest_fits" if rest else "fits", rest=rest or ())

    def best_move(self, view: Garden, seat: int, dice: Random) -> Search[Move | None]:
        """With a bed that the supply cannot fill, a bot would give up too soon, and move at random."""
        if (yield from find_filling(self.rules.plot, view.planted, view.supply)) is None:
            with suppress(OutOfBudget):
                return (yield from within(_SLICES_TO_RESCUE, way_to_fill(self.rules, view))) or GiveUp(view.turn)
        return (yield from super().best_move(view, seat, dice))

    def overlooked(self, before: Garden, action: Action, events: list[Event]) -> Iterator[Move]:
        if isinstance(action, GiveUp) and before.phase is Phase.SWAP:
            with suppress(OutOfBudget):
                if way := finish(within(_SLICES_TO_TALLY, way_to_fill(self.rules, before))):
                    yield way
