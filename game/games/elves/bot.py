"""An elf who leaves room for the people."""

from ...match.team_bot import TeamBot, way_to_fill
from ...rules import Event, Move, OutOfBudget, Search
from ...rules.garden.gardening import Garden, Planted
from ...rules.garden.planting import Put, TakeOut
from ...rules.garden.solver import find_filling
from ...rules.garden.swaps import Room
from ...rules.puzzles.hints import TakeBack, find_hint
from .rules import Elves, ElvesGarden

_PATIENCE = 1.5  # seconds that it leaves to people when there are no turns


class ElvesBot(TeamBot[Elves]):
    _a_person_planted_last = False

    def watch(self, events: list[Event]) -> None:
        for event in events:
            if isinstance(event, Planted):
                self._a_person_planted_last = event.seat in self.people

    @property
    def _beside_people(self) -> bool:
        return bool(self.people) and not self.rules.in_turns

    def thinking_time(self, view: Garden) -> float:
        return super().thinking_time(view) + _PATIENCE * self._beside_people

    def move(self, view: Garden) -> Search[Move | None]:
        assert isinstance(view, ElvesGarden)
        self.rules = self.rules.in_play(view)[0]
        if self.rules.dealt:
            return (yield from self._own_tile(view))
        if self._beside_people and not self._a_person_planted_last:
            return None  # the bots plant one tile for each of the people's
        room = Room(self.rules.plot, view.planted)
        if self._beside_people and any(map(room.spots, self.rules.of_value(view.supply, room.bare))):
            return None  # the last tile is for a person
        return (yield from super().move(view))

    def _own_tile(self, view: Garden) -> Search[Move | None]:
        filling = yield from find_filling(self.rules.plot, view.planted, self.rules.not_in_bed(view.planted))
        if filling is None:
            return (yield from self.rescue(view))
        return next((Put(self.seat, one) for one in filling if one.tile in view.hands[self.seat]), None)

    def rescue(self, view: Garden) -> Search[Move | None]:
        if self.rules.tiles_stay:
            if way := (yield from way_to_fill(self.rules, view)):
                return way
            raise OutOfBudget
        hint = yield from find_hint(self.rules.plot, (), view.planted, self.rules.all_tiles)
        return TakeOut(self.seat, hint.tiles[:1]) if isinstance(hint, TakeBack) else None
