"""A seat's bed and tiles on its phone, where a finger carries them as freely as a mouse does.

A path about a tile starts with where the finger found it, and the tile's id. Alone, that picks the tile. It may go on
with `hold`, with `out`, or with the ids of a turn and a place. `loose` by itself lets go.
"""

from collections.abc import Hashable, Sequence
from itertools import product
from typing import Any

from ..art import FRAME, bed_art, pip_die_art, tile_art
from ..match import Choice
from ..match.tile_choices import offered_pose, path_of, tile_id
from ..rules import Refusal, require, without
from ..rules.garden.gardening import GardenRules, Phase, Reach
from ..rules.garden.plot import Planting
from ..scenes.host.match_scene import MatchScene
from .messages import Bed, Piece, Turn
from .pictures import named

LOOSE, PLANTED = ORIGINS = "loose", "planted"


class SeatsBed:
    def __init__(self, scene: MatchScene, seat: int, rules: GardenRules[Any], state: Any) -> None:
        self._scene, self._match, self._seat = scene, scene.match, seat
        self._rules, self._view = rules.at(rules.view(state, seat), seat)
        self._plot, self._draft = self._rules.plot, self._match.draft(seat)
        self._lying = {one.tile: one for one in self._draft.bed(self._view.planted)}
        self.may_move = seat in self._match.awaiting.movers and not self._match.busy
        self._reach = self._rules.reach(self._view, self._draft) if self.may_move else Reach()

    @classmethod
    def of(cls, scene: MatchScene, seat: int) -> "SeatsBed | None":
        """A race is looked at on the shared screen, except by whoever has to plant meanwhile."""
        match = scene.match
        rules, state = match.rules.in_play(match.history.state)
        if not isinstance(rules, GardenRules) or state.phase is Phase.START or scene.board.shows_standings:
            return None
        watches = match.hooks.races and (seat not in match.awaiting.movers or match.awaiting.is_timed)
        return None if watches else cls(scene, seat, rules, state)

    @property
    def occasion(self) -> Hashable:
        """Where all plant at once, nobody's move ends it."""
        return self._match, self._plot, self._match.awaiting.at_once or len(self._match.history.entries)

    # What the phone is shown.

    def picture(self) -> Bed:
        view, bed, question = self._view, self._plot.bed, self._match.controllers[self._seat].question
        own = view.hands[self._seat] if self.may_move or any(view.hands) else view.supply
        loose = without(tuple(dict.fromkeys((*own, *self._reach.carry, *self._reach.pick))), *self._lying)
        offered = {one.id: one for one in self._match.prompt(self._seat).choices}
        marked, ghosts = self._scene.board.playing.marks_for(self._seat)
        return Bed(
            named(bed_art(bed)),
            bed.rows,
            bed.columns,
            FRAME / 100,
            tuple(self._piece(tile, offered.get(tile_id(tile)), tile in marked) for tile in (*loose, *self._lying)),
            tuple((one.row, one.column, self._turn(one.tile, one.pose, None)) for one in ghosts),
            question.taken[0].id if question and question.taken and self._match.awaiting.at_once else "",
            named(pip_die_art(view.die)) if view.die else "",
            self._rules.arithmetic(view, self._draft).arithmetic if self._draft else "",
        )

    def outcome_of(self, choice: Choice) -> str:
        """Write the sum that a choice would make of the unfinished one."""
        return self._rules.arithmetic(self._view, choice.draft).arithmetic.partition(" =")[0] if choice.draft else ""

    def _piece(self, tile: int, choice: Choice | None, marked: bool) -> Piece:
        poses, lying = self._plot.tiles[tile].poses, self._lying.get(tile)
        turns = sorted({poses.index(poses[pose]) for pose in self._plot.poses if self._rules.turning or not pose})
        is_free = self._match.holder_of(tile_id(tile)) in (None, self._seat)
        if lying and tile not in self._reach.carry:
            turns = [poses.index(poses[lying.pose])]
        return Piece(
            tile_id(tile),
            tuple(self._turn(tile, pose, choice) for pose in turns),
            "pick" if tile in self._reach.pick else "carry" if tile in self._reach.carry and is_free else "",
            (lying.row, lying.column, turns.index(poses.index(poses[lying.pose]))) if lying else None,
            marked,
        )

    def _turn(self, tile: int, pose: int, choice: Choice | None) -> Turn:
        shape, offered = self._plot.tiles[tile].poses[pose], offered_pose(self._plot, self._draft, tile, pose)
        turns = (one for one in (choice.choices if choice else ()) if one.place == (tile, offered))
        places = (place.place for turn in turns for place in turn.choices)
        return Turn(
            f"turn {pose}",
            named(tile_art(shape)),
            shape.columns,
            tuple(row * shape.columns + column for (row, column), _ in shape.flowers),
            tuple(sorted(row * self._plot.bed.columns + column for *_, row, column in places)),
        )

    # What the finger does.

    def take(self, path: Sequence[str]) -> None:
        """Carry out a path about a tile, or raise a Refusal."""
        match, seat, (origin, *steps) = self._match, self._seat, path
        controller = match.controllers[seat]
        if controller.question and controller.question.taken:
            controller.take([])
        if not steps:
            return
        tile = next((tile for tile in self._rules.all_tiles if tile_id(tile) == steps[0]), None)
        if tile is None:
            raise Refusal("no_such_tile")
        require(self.may_move, "not_now" if match.busy or match.awaiting.at_once else "not_your_turn")
        is_there = (origin == PLANTED) == (tile in self._lying)
        require(is_there and match.holder_of(steps[0]) in (None, seat), "tile_taken")
        if tile in self._reach.pick and not steps[1:]:
            self._scene.seated_match.play(self._rules.picking(self._view, seat, tile))
            return
        require(tile in self._reach.carry, self._reach.why_not)
        if steps[1:] == ["hold"]:
            controller.hold(steps[0])
        elif steps[1:] == ["out"] and origin == PLANTED:
            controller.put_aside(tile)
        else:
            controller.plant(self._planting(tile, steps))

    def _planting(self, tile: int, path: Sequence[str]) -> Planting:
        bed, poses = self._plot.bed, self._plot.poses if self._rules.turning else (0,)
        for place in product(poses, range(bed.rows), range(bed.columns)):
            if path_of(planting := Planting(tile, *place)) == tuple(path):
                return planting
        raise Refusal("outside")
