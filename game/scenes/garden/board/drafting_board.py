"""Turns what is done with the tiles on the bench into a draft, or a move, of a garden game."""

from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from pygame import FRect

from ....rules.contract import Move, Refusal
from ....rules.garden.draft import Draft, Review
from ....rules.garden.gardening import G, Garden, GardenRules, Reach
from ....rules.garden.planting import Put, TakeOut, tiles_of
from ....rules.garden.plot import Planting, Plot
from ....ui.layout import placed
from ...host.board import Board
from ...host.seated_match import SeatedMatch
from ..bench.bench import Bench
from ..bench.garden_layout import bars_of, bed_and_side
from ..bench.places import Tray
from ..bench.tile_controls import TileControls


class Drafts:
    def __init__(self, rules: GardenRules[Any]) -> None:
        self._rules = rules
        self._steps = [Draft()]
        self._reviewed: tuple[Garden, Draft, Review] | None = None

    @property
    def current(self) -> Draft:
        return self._steps[-1]

    @property
    def can_undo(self) -> bool:
        return len(self._steps) > 1

    def add(self, draft: Draft) -> None:
        self._steps.append(draft)

    def undo(self) -> None:
        self._steps.pop()

    def clear(self) -> None:
        self._steps = [Draft()]

    def review(self, view: Garden, seat: int) -> Review:
        """Return the rules' review of the draft. It is kept, because it is asked for at every frame."""
        if not (self._reviewed and self._reviewed[0] is view and self._reviewed[1] == self.current):
            self._reviewed = view, self.current, self._rules.review(view, seat, self.current)
        return self._reviewed[2]


GR = TypeVar("GR", bound=GardenRules[Any])


class DraftingBoard(Board[GR, G]):
    forgiving = False
    _strip_height = 80

    def __init__(self, seated_match: SeatedMatch, game: str, rules: GR, look: Callable[[int | None], G]) -> None:
        self._drafts = Drafts(rules)
        self.bench = Bench(seated_match.app, self, lambda: self.bed_area, forgiving=self.forgiving)
        self.controls = TileControls(self.bench, seated_match.focus)
        super().__init__(seated_match, game, rules, look)

    @placed
    def _areas(self) -> list[FRect]:
        """The bed, the strip under it, and the side."""
        body = bars_of(self.stage).body
        return bed_and_side(body, self.plot.bed, strip=self._strip_height, least_below=self._least_side)

    @placed
    def bed_area(self) -> FRect:
        return self._areas[0]

    @property
    def _least_side(self) -> float:
        """The height that the tiles need on an upright stage."""
        return 330

    def trays(self) -> list[Tray]:
        raise NotImplementedError

    # What the bench asks.

    @property
    def plot(self) -> Plot:
        return self.rules.plot

    @property
    def draft(self) -> Draft:
        return self._drafts.current

    @property
    def reach(self) -> Reach:
        if self.seated_match.mover is None:
            return Reach(why_not="not_now" if self.match.busy else "not_your_turn")
        return self.rules.reach(self.view, self.draft)

    @property
    def turns_tiles(self) -> bool:
        return bool(self.reach.carry)

    @property
    def actor(self) -> int:
        """Whose move this is: in free play the seat that owns the device, and otherwise the person to move."""
        owner = self.seated_match.owner(self.controls.source)
        return owner if owner is not None and owner in self.match.awaiting.movers else self.seated_match.mover or 0

    def planted(self) -> Sequence[Planting]:
        return self.draft.bed(self.view.planted)

    def loose(self, tiles: Sequence[int], *, with_lifted: bool = False) -> tuple[int, ...]:
        """Return those of these tiles that the draft has not planted.

        `with_lifted` adds those that it has taken out.
        """
        drafted = tiles_of(self.draft.plantings)
        return tuple(tile for tile in (*tiles, *(self.draft.out if with_lifted else ())) if tile not in drafted)

    def refusal(self, tile: int) -> Refusal | None:
        reach = self.reach
        return None if tile in reach.carry or tile in reach.pick else Refusal(reach.why_not, piece=tile)

    def carries(self, tile: int) -> bool:
        return tile in self.reach.carry

    def pick(self, tile: int) -> None:
        self.play(self.rules.picking(self.view, self.actor, tile))

    def fault(self, planting: Planting) -> Refusal | None:
        return self.rules.placing_fault(self.view, self.draft, planting)

    def plant(self, planting: Planting) -> None:
        if not self.reach.drafting:
            self.seated_match.play(Put(self.actor, planting))
        elif refusal := self.fault(planting):
            raise refusal
        else:
            self.redraft(self.draft.put(self.plot, self.view.planted, planting))

    def put_aside(self, tile: int) -> None:
        if self.reach.drafting:
            self.redraft(self.draft.take(self.view.planted, tile))
        else:
            self.seated_match.play(TakeOut(self.actor, (tile,)))

    # Drafts and moves.

    @property
    def review(self) -> Review:
        return self._drafts.review(self.view, self.actor)

    def redraft(self, draft: Draft) -> None:
        self._drafts.add(draft)
        self.bench.complaint = None
        if not self.review.fault:
            self.focus.id = "tick"

    def play(self, move: Move) -> None:
        try:
            self.seated_match.play(move)
        except Refusal as refusal:
            lie = None if refusal.piece is None else self.bench.lies().get(refusal.piece)
            self.bench.complain(refusal, lie.rect if lie else self.bench.bed.soil)
