"""Somebody's go at a puzzle: moves with undo and redo, and the hints that they have had."""

from collections.abc import Callable, Collection
from math import ceil

from ..rules import Job, Move, OutOfBudget
from ..rules.garden.bed import COLOURS, Cell
from ..rules.garden.planting import TakeOut, lawful, tiles_of
from ..rules.garden.solver import Filling
from ..rules.puzzles.hints import PATIENCE, Hint, PlantNext, TakeBack, find_hint
from ..rules.puzzles.puzzle import Mark, Position, Puzzle, PuzzleRules, RubOut
from .history import Attempt, History

_MORE_PATIENCE = 8000  # slices, for whoever asks again after a search that ran out
WHERE, WHICH, PLACE = 1, 2, 3  # how far a hint has gone


def _stars(hinted: Collection[int]) -> int:
    return max(1, 3 - len(hinted))


class PuzzleSession:
    def __init__(
        self, puzzle: Puzzle, attempt: Attempt | None = None, on_change: Callable[["PuzzleSession"], None] | None = None
    ) -> None:
        attempt = attempt or Attempt()
        self.puzzle = puzzle
        self.rules = PuzzleRules(puzzle)
        self.history = History(self.rules, attempt.moves)
        self.seconds = max((entry.at for entry in self.history.entries), default=0.0)  # spent on it; the scene counts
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
        return _stars(self._hinted)

    @property
    def stars_after_hint(self) -> int:
        """Return the stars that are left if the hint on show is followed to its end."""
        hint = self.hint
        given_away = () if not hint or (isinstance(hint, TakeBack) and hint.unsure) else hint.tiles
        return _stars(self._hinted.union(given_away))

    @property
    def unaided_seconds(self) -> int | None:
        """Return the time taken, unless a hint cost a star, or an earlier release saved moves without their times."""
        timed = all(entry.at for entry in self.history.entries)
        return ceil(self.seconds) if timed and not self._hinted else None

    @property
    def obeys_neighbour_rule(self) -> bool:
        return lawful(self.puzzle.strict.plot, self.position.placed, self.puzzle.fixed) == self.position.placed

    @property
    def searching(self) -> bool:
        return self._search is not None

    def play(self, move: Move) -> None:
        self.history.do(move, self.seconds)
        self._moved()

    def mark(self, cell: Cell) -> None:
        """Give a cell's mark the next colour, and after the last none. One Undo takes back a run of these."""
        colours, history = ("", *COLOURS, ""), self.history
        colour = colours[colours.index(dict(self.position.marks).get(cell, "")) + 1]
        if history.entries and isinstance(last := history.decode(history.entries[-1]), Mark) and last.cell == cell:
            history.undo()
        self.play(Mark(0, cell, colour))

    def undo(self) -> None:
        self.history.undo()
        self._moved()

    def redo(self) -> None:
        self.history.redo()
        self._moved()

    def rake(self) -> None:
        """Take out the tiles that have no pin. If there are none take the pinned, and from a bare bed the marks."""
        placed = self.position.placed
        tiles = tiles_of(one for one in placed if one not in self.position.pinned) or tiles_of(placed)
        self.play(TakeOut(0, tiles) if tiles else RubOut(0))

    def cancel_hint(self) -> None:
        """Stop the search, or put the hint away. One that was shown still counts."""
        self.hint, self.hint_stage, self.no_hint, self._search = None, 0, "", None

    def ask_for_hint(self) -> None:
        if self.hint and (isinstance(self.hint, PlantNext) or not self.hint.unsure):
            self.hint_stage = min(PLACE, self.hint_stage + 1)
            self._count(self.hint)
        elif not self._search:
            task, patience = self.rules.task(self.position), _MORE_PATIENCE if self.hint or self.no_hint else PATIENCE
            search = find_hint(task.plot, task.fixed, self.position.placed, task.given, self._answer, patience)
            self.cancel_hint()
            self._search = Job(search)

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
        """Where to look is free. So are the ways of a guess, which tell nothing of the answer."""
        is_guess = hint.reason and hint.reason.kind == "guess"
        if self.hint_stage >= (PLACE if is_guess else WHICH):
            self._hinted.update(hint.tiles)
        self._changed()

    def _moved(self) -> None:
        self.cancel_hint()
        self._changed()

    def _changed(self) -> None:
        if self._on_change:
            self._on_change(self)
