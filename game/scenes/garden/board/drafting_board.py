"""A bed and its tiles in a match. It gives each device to a seat, and turns what it does into that seat's move."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any, TypeVar

from pygame import FRect

from ....engine import FINGER, MOUSE, Intent, Order
from ....match import Area, Balked, Chose, Device
from ....match.tile_choices import tile_id
from ....rules import Event, Move, Refusal, without
from ....rules.garden.draft import Draft, Review
from ....rules.garden.gardening import G, Garden, GardenRules, Reach
from ....rules.garden.planting import tiles_of
from ....rules.garden.plot import Planting
from ....ui import Canvas, Focus
from ...host.board import Board
from ..bench.bench import Bench, Complaint
from ..bench.bench_painter import BenchPainter
from ..bench.places import Tray
from ..bench.tile_controls import TileControls
from ..bench.tile_pointers import TAPPED
from .hand_painter import HandPainter

GR = TypeVar("GR", bound=GardenRules[Any])
_HELPLESS = (Device.POINTER, Device.NONE)  # such a seat has only the controls that everybody shares


class DraftingBoard(Board[GR, G]):
    seats: Sequence[int] = ()  # those that plant in this bed, if not all do
    forgiving = False
    traced = False  # the soil shows the flowers to copy

    def set_up(self) -> None:
        self.seats = self.seats or self.rules.seats
        self.plot = self.before(self.seats[0])[0].plot
        self.bench = Bench(self.app, self, lambda: self.bed_area, forgiving=self.forgiving)
        self.controls = TileControls(self.bench, self.focus)
        self.painter = BenchPainter(self.bench, self.t, traced=self.traced)
        self.hands = HandPainter(self.seated_match, self.bench, self.seats)
        self._reviewed: tuple[tuple[int, Draft], Review] | None = None

    def give_gamepads_cursors(self, *, focus_too: bool) -> None:
        """Where all plant at once, each gamepad chooses tiles for itself.

        If nobody needs the shared keys, the first steers the scene's own focus, and so reaches the buttons too.
        """
        people = [self.match.seats[seat] for seat in self.seats if seat in self.seated_match.people]
        pads = [person.key for person in people if person.device.has_buttons]
        if focus_too and pads and len(pads) == len(people):
            self.controls.focus_source = pads.pop(0)
        self.controls.cursors = {key: Focus(self.tell, tile_id(2 * n)) for n, key in enumerate(pads, 1)}
        self.painter.crowded = len(self.seated_match.people) > 1

    @property
    def bed_area(self) -> FRect:
        raise NotImplementedError

    @property
    def is_outdated(self) -> bool:  # type: ignore[override]
        return self.before(self.seats[0])[0].plot is not self.plot

    def trays(self) -> list[Tray]:
        raise NotImplementedError

    def before(self, seat: int) -> tuple[GardenRules[Any], Garden]:
        return self.rules.at(self.view, seat)

    # Whose hand it is.

    @property
    def movers(self) -> list[int]:
        """The people who may move in this bed now."""
        people = () if self.match.busy else self.seated_match.people
        return [seat for seat in self.match.awaiting.movers if seat in self.seats and seat in people]

    def _reach_of(self, seat: int) -> Reach:
        rules, view = self.before(seat)
        return rules.reach(view, self.match.draft(seat))

    def seat_of(self, source: str, tile: int | None = None) -> int | None:
        """Return the seat for which a device moves this tile.

        On a turn, the shared controls are the mover's. Where all plant at once they are for those who have no
        others; in a common bed a pointer may also help anybody.
        """
        movers, owner = self.movers, self.seated_match.owner(source)
        if owner is not None or not self.match.awaiting.at_once or self.seated_match.lone is not None:
            return next((seat for seat in movers if owner in (None, seat)), None)
        helps = self.match.hooks.shares_pieces and source.startswith((MOUSE, FINGER, TAPPED))
        seats = [seat for seat in movers if self.match.seats[seat].device in _HELPLESS] + (movers if helps else [])
        return next((seat for seat in seats if tile is None or tile in self._reach_of(seat).carry), None)

    def actor(self, tile: int | None = None) -> int:
        seat = self.seat_of(self.bench.source, tile)
        return next(iter(self.movers), self.seats[0]) if seat is None else seat

    @property
    def draft(self) -> Draft:
        """The unfinished move. Only games with turns have one."""
        return self.match.draft(self.view.turn)

    @property
    def reach(self) -> Reach:
        return self._reach_of(self.actor()) if self.movers else Reach()

    @property
    def turns_tiles(self) -> bool:
        return bool(self.reach.carry)

    # What the bench asks.

    def planted(self) -> Sequence[Planting]:
        return self.draft.bed(self.before(self.seats[0])[1].planted)

    def loose(self, tiles: Sequence[int], *, with_lifted: bool = False) -> tuple[int, ...]:
        """Return those of these tiles that the draft has not planted, perhaps with those that it has taken out."""
        return without((*tiles, *(self.draft.out if with_lifted else ())), *tiles_of(self.draft.plantings))

    def refusal(self, tile: int, source: str) -> Refusal | None:
        if (seat := self.seat_of(source, tile)) is None:
            reason = "not_now" if self.match.busy else "only_your_hand" if self.movers else "not_your_turn"
            return Refusal(reason, piece=tile)
        if self.match.holder_of(tile_id(tile)) not in (None, seat):
            return Refusal("tile_taken", piece=tile)
        reach = self._reach_of(seat)
        return None if tile in reach.carry or tile in reach.pick else Refusal(reach.why_not, piece=tile)

    def carries(self, tile: int, source: str) -> bool:
        return (seat := self.seat_of(source, tile)) is not None and tile in self._reach_of(seat).carry

    def pick(self, tile: int) -> None:
        self.play(self.rules.picking(self.view, self.actor(), tile))

    def fault(self, planting: Planting) -> Refusal | None:
        rules, view = self.before(self.seats[0])
        return rules.placing_fault(view, rules.making_room(view, self.draft, planting), planting)

    def plant(self, planting: Planting) -> None:
        self.match.controllers[self.actor(planting.tile)].plant(planting)
        self._after_handling()

    def put_aside(self, tile: int) -> None:
        self.match.controllers[self.actor(tile)].put_aside(tile)
        self._after_handling()

    # Drafts and moves.

    @property
    def review(self) -> Review:
        """The rules' review of the draft. It is kept, because it is asked for at every frame."""
        moment = len(self.match.history.entries), self.draft
        if not self._reviewed or self._reviewed[0] != moment:
            self._reviewed = moment, self.rules.review(self.view, self.view.turn, self.draft)
        return self._reviewed[1]

    def redraft(self, draft: Draft) -> None:
        self.match.controllers[self.view.turn].redraft(draft)
        self._after_handling()

    def _after_handling(self) -> None:
        self.seated_match.moved_at = self.motion.now
        if self.match.drafts:
            self.match.skip_hold()  # the last player's tile may still be on its way
            self.bench.complaints.clear()
            if not self.review.fault:
                self.focus.id = "tick"

    def play(self, move: Move) -> None:
        try:
            self.seated_match.play(move)
        except Refusal as refusal:
            self.notice(Balked(move.seat, refusal))

    def notice(self, event: Event) -> None:
        if isinstance(event, Chose):
            self.bench.complaints.pop(f"seat {event.seat}", None)
        elif isinstance(event, Balked) and event.seat in self.seats:
            refusal, choice, lies = event.refusal, event.choice, self.bench.lies()
            tried = Planting(*choice.place) if choice.area is Area.BED and refusal.reason == choice.refusal else None
            tile = choice.place[0] if choice.place else refusal.piece
            lie = self.bench.in_bed(tried) if tried else None if tile is None else lies.get(tile)
            refusal = (tried and self.fault(tried)) or refusal  # the rules know which cells are at fault
            self.bench.complain(refusal, lie.rect if lie else self.bench.bed.soil, tried, f"seat {event.seat}")

    def complaints_at_benches(self) -> dict[int, Complaint]:
        """List the refusals by seat, if several work at once. At the tile they would cover the others' work."""
        shown = self.bench.shown_complaints.items() if self.painter.crowded else ()
        return {
            int(whose.split()[1]) if whose.startswith("seat") else self.seat_of(whose) or self.seats[0]: complaint
            for whose, complaint in shown
        }

    def handle(self, intent: Intent) -> bool:
        if isinstance(intent, Order) and (seat := self.seat_of(intent.source)) is not None:
            self.seated_match.by_own_key[seat] = False
        return self.controls.handle(intent, self.buttons())

    def interrupt(self) -> None:
        self.bench.let_go_all()

    def update(self) -> None:
        self.bench.settle()
        self.match.carried = {
            tile_id(carry.tile): self.seat_of(source, carry.tile) or 0 for source, carry in self.bench.carried.items()
        }
        self.painter.follow()
        self.hands.follow()

    def paint_hands(self, canvas: Canvas, hinted: Mapping[int, Collection[Planting]]) -> None:
        cursors = {}
        for source, cursor in self.controls.cursors.items():
            seat, tile = self.seated_match.owner(source), cursor.current(self.controls.tile_buttons(source))
            if seat is not None and tile and source not in self.bench.carried:
                cursors[seat] = int(tile.id.split()[1])
        self.hands.paint(canvas, self.buttons, cursors, hinted)
