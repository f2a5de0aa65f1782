"""A garden game's hint from the first request to the last: it is worked out between frames, and given in stages."""

from random import Random
from typing import Any

from pygame import FRect

from ....match.garden_hooks import GameHint, garden_hooks_of
from ....match.puzzle_session import PLACE, WHERE
from ....match.timing import SLICES_PER_STEP
from ....rules import Job, Move, at_once
from ....rules.garden.draft import Draft
from ....rules.garden.planting import Put, tiles_of
from ....ui import LONG_AGO, Canvas, point_at, thinking
from ... import HintAsked
from ..bench.bench_painter import Marks
from ..bench.demonstration import demonstrate
from .drafting_board import DraftingBoard
from .hint_painter import paint_hint_step, paint_stage
from .hint_steps import HintStep, hint_step, strays_from

_UNNOTICED = 0.3  # seconds of searching


class BoardHints:
    def __init__(self, board: DraftingBoard[Any, Any], seat: int) -> None:
        self._board, self._seat = board, seat
        self._job: Job[GameHint] | None = None
        self._stage, self._asked_at = WHERE, LONG_AGO
        self._followed = Draft()

    @property
    def _hint(self) -> GameHint | None:
        return self._job.result if self._job and self._job.done else None

    @property
    def stage(self) -> int:
        return self._stage if self._hint and self._hint.why else PLACE

    @property
    def step(self) -> HintStep | None:
        board, hint = self._board, self._hint
        return hint_step(board.t, *board.before(self._seat), hint, self.stage, board.draft) if hint else None

    @property
    def pondering(self) -> bool:
        """Whether a search has taken long enough to be noticed."""
        return bool(self._job and not self._job.done) and self._board.motion.now - self._asked_at > _UNNOTICED

    def ask_or_stop(self) -> None:
        (self.forget if self.pondering else self._ask)()

    def _ask(self) -> None:
        """A hint is about the bed as the turn found it, so a draft makes way for it. Undo brings that back."""
        board, hint = self._board, self._hint
        if board.draft and (not hint or self.stage == WHERE or strays_from(board.plot, hint.move, board.draft)):
            board.redraft(Draft())
        board.tell(HintAsked())
        if self._job is None:
            self._job = Job(
                garden_hooks_of(board.rules).hint(board.view, self._seat, Random(len(board.match.history.entries)))
            )
            self._stage, self._asked_at = WHERE, board.motion.now
        elif hint:
            self._stage = min(PLACE, self._stage + 1)
            self._point_out()

    def suggest(self, move: Move) -> None:
        self._job = Job(at_once(GameHint(move)))

    def forget(self) -> None:
        self._job = None

    def forget_if_spoilt(self) -> None:
        """Where several plant at once, a hint lasts until another's tile is in its way."""
        move, board = self._hint and self._hint.move, self._board
        if not isinstance(move, Put) or move.planting.tile in tiles_of(board.planted()) or board.fault(move.planting):
            self.forget()

    def update(self) -> None:
        if self._job and not self._job.done and self._job.work(SLICES_PER_STEP):
            self._point_out()
        if (draft := self._board.draft) != self._followed:
            self._followed = draft
            if draft and self.stage == PLACE and self._board.review.fault:
                self._point_out()  # the ring goes on to the move's next tile or sign

    def _point_out(self) -> None:
        if step := self.step:
            self._board.controls.point_out(step.marks)
            self._board.focus.id = step.button or self._board.focus.id
            if step.button or step.marks.out or step.marks.tiles:
                self._board.match.controllers[self._seat].mark(self._board.focus.id)

    def paint(self, canvas: Canvas, die: FRect) -> None:
        board, hint, step = self._board, self._hint, self.step
        if self.pondering:
            thinking(canvas, board.bench.bed.soil.center, board.motion.now)
        if not (hint and step):
            return
        buttons = board.buttons()
        places = {button.id: button.rect for button in buttons}
        if hint.why and "hint" in places:
            paint_stage(canvas, places["hint"], self.stage)
        if self.stage < PLACE:
            paint_hint_step(canvas, board.bench, step, die)
        elif step.button in places:
            point_at(canvas, board.motion, places[step.button].center)
        elif (step.marks != Marks() or board.draft) and not board.hands.uses_own_keys(self._seat):
            demonstrate(canvas, board.bench, step.marks, buttons)
