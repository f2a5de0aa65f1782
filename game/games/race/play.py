"""Planting Race in a running match: the seats' times choose their puzzles."""

from collections.abc import Sequence
from random import Random

from msgspec.structs import replace

from ...match import Deeds, Entry, Seat, is_a, move_idea, timing
from ...match.garden_hooks import GardenHooks
from ...rules import Action, Event, Search, at_once
from ...rules.garden.gardening import Phase
from ...rules.garden.planting import Put
from .bot import RaceBot
from .puzzles import LADDER, rungs_for
from .rules import FIRST, BedsDealt, Clocked, Filled, PlantingRace, RaceGarden

_UNFINISHED = 1.3  # a bed that was not filled counts as having taken so much longer than the round
_FIRST_TILE = move_idea("drag", lambda rules, state, put: not state.beds[put.seat], is_a(Put), 0)


class RaceHooks(GardenHooks[PlantingRace, RaceGarden]):
    rules_class, bot_class = PlantingRace, RaceBot
    gives_hints = shares_pieces = False
    has_comebacks = True
    ideas = (replace(_FIRST_TILE, for_every_block=True),)

    def draw(
        self, state: RaceGarden, seats: Sequence[Seat], entries: Sequence[Entry], dice: Random
    ) -> Search[Action] | None:
        if state.phase is Phase.START:
            return self.rules.deal(state, rungs_for(seats, state.scores, len(state.sheet)), dice)
        return at_once(self._clocked(state, entries)) if state.phase is Phase.ROUND_OVER else None

    def _clocked(self, state: RaceGarden, entries: Sequence[Entry]) -> Clocked:
        dealt = next(entry.at for entry in reversed(entries) if entry.action["do"] == "deal-beds")
        began = dealt + timing.beat(BedsDealt.beat, "normal")
        last = {entry.action.get("seat"): entry.at for entry in entries}
        seconds = (
            last[seat] - began if seat in state.finished else _UNFINISHED * (entries[-1].at - began)
            for seat in self.rules.seats
        )
        return Clocked(tuple(round(max(1, one), 1) for one in seconds))

    def times_in(self, action: Action, state: RaceGarden) -> list[tuple[int, float]]:
        timed = zip(action.seconds, state.puzzles, strict=True) if isinstance(action, Clocked) else ()
        return [(seat, seconds / LADDER[puzzle.rung].work) for seat, (seconds, puzzle) in enumerate(timed)]

    def count_deeds(
        self, deeds: Deeds, action: Action, events: list[Event], before: RaceGarden, after: RaceGarden
    ) -> None:
        for event in events:
            if isinstance(event, Filled):
                deeds["first_bed"][event.seat] += event.points == FIRST and len(self.rules.seats) > 1
                deeds["flowers"][event.seat] += LADDER[after.puzzles[event.seat].rung].cells
                deeds["gardener"][event.seat] += 1
