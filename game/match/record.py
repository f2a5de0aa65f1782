"""The record of a match. It holds every roll and shuffle, so it depends on no random generator or bot."""

from collections.abc import Sequence
from typing import Any

import msgspec
from msgspec import UNSET, UnsetType

from ..rules import Outcome, Rules, Setup
from ..rules.garden.plot import Kit
from .catalog import CATALOG
from .history import BadRecord, Entry, History
from .manifest import BadSetup
from .options import LARGER_BEDS
from .seats import Seat

MOST_KIT_TILES, LONGEST_KIT_PICTURE = 16, 80
RECORD_VERSION = 2  # version 1 had no ids and no handovers


class _Handover(msgspec.Struct, frozen=True):
    seat: int
    person: str  # the id of whoever had the seat until then; empty for a guest or a bot
    after: int  # so many actions


class Record(msgspec.Struct, frozen=True, kw_only=True):
    """Seats count from 0 throughout."""

    version: int = RECORD_VERSION
    game: str
    revision: int
    game_revisions: dict[str, int] | UnsetType = UNSET  # of a Cup's games; one that is not named is at 1
    kit: Kit | None
    options: dict[str, str]
    seats: tuple[Seat, ...]
    result: Outcome | None = None
    actions: tuple[Entry, ...] = ()
    wrong_sums: tuple[tuple[int, dict[str, Any]], ...] | UnsetType = UNSET  # a turn's first, after so many actions
    handovers: tuple[_Handover, ...] = ()

    def taken_over(self, seats: Sequence[Seat]) -> "Record":
        """The match goes on with these seats. It notes who has left one, since what they did so far stays theirs."""
        before, now = (["" if seat.bot else seat.person for seat in table] for table in (self.seats, seats))
        left = (_Handover(n, person, len(self.actions)) for n, person in enumerate(before) if person != now[n])
        return msgspec.structs.replace(self, seats=tuple(seats), handovers=(*self.handovers, *left))

    def rules(self) -> Rules[Any, Any]:
        """Return the rules as they were when the match began."""
        rules = CATALOG[self.game].rules
        game_revisions = dict.fromkeys(rules.made_of, 1) | (self.game_revisions or {})
        challenge = CATALOG[self.game].challenge(self.options)
        rolls = tuple(map(int, challenge.rolls)) if challenge else ()
        return rules(Setup(len(self.seats), self.options, self.kit, self.revision, game_revisions, rolls))

    def afresh(self) -> "Record":
        """Return a new match at the same table, under the newest rules."""
        return new_record(self.game, self.seats, self.options, self.kit)

    def replay(self) -> History[Any]:
        """Check the whole record, and play it through."""
        if self.game not in CATALOG:
            raise BadRecord(f"unknown game {self.game!r}")
        game = CATALOG[self.game]
        self._check_revisions()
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
        history = History(rules, self.actions)
        for number, move in self.wrong_sums or ():
            try:
                history.decode(Entry(0, move))
            except msgspec.ValidationError as error:
                raise BadRecord(f"the wrong sum after action {number} cannot be read: {error}") from error
        return history

    def _check_revisions(self) -> None:
        rules = CATALOG[self.game].rules
        known = {self.game: rules, **rules.made_of}
        for game, revision in (self.game, self.revision), *(self.game_revisions or {}).items():
            if game not in known:
                raise BadRecord(f"{self.game} has no game {game!r}")
            if not 1 <= revision <= known[game].revision:
                raise BadRecord(
                    f"it was played under revision {revision} of the rules of {game}, which this version lacks"
                )


def new_record(game_id: str, seats: tuple[Seat, ...], chosen: dict[str, str], kit: Kit | None) -> Record:
    game = CATALOG[game_id]
    options = game.settle(chosen, seats)
    if kit and (bed := LARGER_BEDS.get(options.get("bed", ""))):
        kit = Kit(bed, kit.tiles)
    return Record(
        game=game_id,
        revision=game.rules.revision,
        game_revisions={id: rules.revision for id, rules in game.rules.made_of.items()} or UNSET,
        kit=kit if game.has_tiles else None,
        options=options,
        seats=seats,
    )
