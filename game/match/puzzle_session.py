"""Somebody's go at a puzzle: moves with undo and redo, and the hints that they have had."""

from collections.abc import Callable

import msgspec

from ..rules.contract import Move
from ..rules.garden.planting import TakeOut, tiles_of
from ..rules.garden.solver import Filling
from ..rules.puzzles.hints import PATIENCE, Hint, PlantNext, TakeBack, find_hint, stars
from ..rules.puzzles.puzzle import Position, Puzzle, PuzzleRules
from ..rules.search import Job, OutOfBudget, within
from .history import Entry, History

HINT_SLICES = 10_000
_MORE_PATIENCE = 8000
WHERE, WHICH, PLACE = 1, 2, 3  # how far a hint has gone


class Attempt(msgspec.Struct, frozen=True):
    moves: tuple[Entry, ...] = ()
    hinted: tuple[int, ...] = ()  # the tiles that hints were about


class PuzzleSession:
    def __init__(
        self, puzzle: Puzzle, attempt: Attempt | None = None, on_change: Callable[["PuzzleSession"], None] | None = None
    ) -> None:
        attempt = attempt or Attempt()
        self.puzzle = puzzle
        self.rules = PuzzleRules(puzzle)
        self.history = History(self.rules, attempt.moves)
        self.hint: Hint | None = None
        self.hint_stage = 0
        self.no_hint = ""  # why the last request gave none
        self._hinted = set(attempt.hinted)
        self._search: Job[Hint | None] | None = None
        self._answer: Filling = ()  # that the last hint led towards; in a large bed it takes long to find again
        self._on_change = on_change

    @property
    def position(self) -> Position:
        return self.history.state

    @property
    def attempt(self) -> Attempt:
        return Attempt(tuple(self.history.entries), tuple(sorted(self._hinted)))

    @property
    def solved(self) -> bool:
        return self.rules.awaits(self.position).outcome is not None

    @property
    def stars(self) -> int:
        return stars(len(self._hinted))

    @property
    def obeys_neighbour_rule(self) -> bool:
        return self.rules.lawful(self.position.placed) == self.position.placed

    @property
    def searching(self) -> bool:
        return self._search is not None

    def play(self, move: Move) -> None:
        self.history.do(move)
        self._moved()

    def undo(self) -> None:
        self.history.undo()
        self._moved()

    def redo(self) -> None:
        self.history.redo()
        self._moved()

    def start_again(self) -> None:
        """Take every placed tile out, as one move."""
        if self.position.placed and not self.solved:
            self.play(TakeOut(0, tiles_of(self.position.placed)))

    def take_back_unpinned(self) -> None:
        """Take out every placed tile that has no pin, as one move."""
        position = self.position
        if (others := tiles_of(one for one in position.placed if one not in position.pinned)) and not self.solved:
            self.play(TakeOut(0, others))

    def cancel_hint(self) -> None:
        """Stop the search, or put the hint away. One that was shown still counts."""
        self.hint, self.hint_stage, self.no_hint, self._search = None, 0, "", None

    def ask_for_hint(self) -> None:
        if isinstance(self.hint, PlantNext):
            self.hint_stage = min(PLACE, self.hint_stage + 1)
            self._count(self.hint)
        elif not self._search and (not self.hint or self.hint.unsure):
            task, patience = self.rules.task(self.position), _MORE_PATIENCE if self.hint else PATIENCE
            search = find_hint(task.plot, task.fixed, self.position.placed, task.given, self._answer, patience)
            self.cancel_hint()
            self._search = Job(within(HINT_SLICES, search))

    def think(self, slices: int) -> None:
        try:
            if not self._search or not self._search.work(slices):
                return
            self.hint, self.hint_stage = self._search.result, WHERE
        except OutOfBudget:
            self.no_hint = "too_large"
        if isinstance(self.hint, PlantNext):
            self._answer = self.hint.answer
        if self.hint:
            self._count(self.hint)
        elif not self.no_hint:
            self.no_hint = "no_answer"
        self._search = None

    def _count(self, hint: Hint) -> None:
        """The ways of a guess tell nothing of the answer, and nor does an unsure hint. They cost no star."""
        is_guess = hint.reason and hint.reason.kind == "guess" and self.hint_stage != PLACE
        if not is_guess and not (isinstance(hint, TakeBack) and hint.unsure):
            self._hinted.update(hint.tiles)
        self._changed()

    def _moved(self) -> None:
        self.cancel_hint()
        self._changed()

    def _changed(self) -> None:
        if self._on_change:
            self._on_change(self)
