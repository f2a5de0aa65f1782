"""The record of a match. It holds every roll and shuffle, so it depends on no random generator or bot."""

from typing import Any

import msgspec

from ..rules.contract import Outcome, Rules, Setup
from ..rules.garden.plot import Kit
from .catalog import CATALOG, BadSetup
from .history import BadRecord, Entry, History
from .seats import Seat

MOST_KIT_TILES, LONGEST_KIT_PICTURE = 16, 80


class Record(msgspec.Struct, frozen=True, kw_only=True):
    """Seats count from 0 throughout."""

    version: int = 1
    game: str
    revision: int
    kit: Kit | None
    options: dict[str, str]
    seats: tuple[Seat, ...]
    result: Outcome | None = None
    actions: tuple[Entry, ...] = ()

    def rules(self) -> Rules[Any, Any]:
        return CATALOG[self.game].rules(Setup(len(self.seats), self.options, self.kit))

    def replay(self) -> History[Any]:
        """Check the whole record, and play it through."""
        if self.game not in CATALOG:
            raise BadRecord(f"unknown game {self.game!r}")
        game = CATALOG[self.game]
        if self.revision != game.rules.revision:
            raise BadRecord(f"it was played under revision {self.revision} of the rules, which this version lacks")
        try:
            game.settle(self.options, self.seats)
        except BadSetup as error:
            raise BadRecord(str(error)) from error
        if self.kit and (
            len(self.kit.tiles) > MOST_KIT_TILES or max(map(len, (self.kit.bed, *self.kit.tiles))) > LONGEST_KIT_PICTURE
        ):
            raise BadRecord("its kit is too large")
        try:
            rules = self.rules()
        except ValueError as error:
            raise BadRecord(f"its kit cannot be used: {error}") from error
        return History(rules, self.actions)


def new_record(game_id: str, seats: tuple[Seat, ...], chosen: dict[str, str], kit: Kit) -> Record:
    game = CATALOG[game_id]
    return Record(
        game=game_id,
        revision=game.rules.revision,
        kit=kit if game.family == "garden" else None,
        options=game.settle(chosen, seats),
        seats=seats,
    )
