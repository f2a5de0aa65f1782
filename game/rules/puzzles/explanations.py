"""Finds the step that is easiest to follow, or the cause of a dead end, with all its cases."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import islice

from .. import Search
from ..garden.bed import Cell
from ..garden.plot import Planting
from ..garden.ways import Choice, Ground, Ways, members
from .causes import breaches_of, fewest_to_blame, why_stuck
from .deductions import forced_to_dead_end
from .reasoner import Reason
from .symmetry import turned_marks, turns_alike

_MOST_TRIED = 40  # ways of a choice that is a guess; nobody would look through more refutations


def tightest_cell(ways: Ways, ground: Ground, cells: Iterable[Cell]) -> Cell:
    """Return the cell that can be covered in the fewest ways, and of those the one most like a corner."""
    return min(cells, key=lambda cell: ((ways.covering[cell] & ground.ways).bit_count(), ways.open_sides(ground, cell)))


class Explainer:
    """Reasons about one position. It counts pockets too, so it can deduce all that the tiers can, and a little more."""

    def __init__(self, ways: Ways, planted: Sequence[Planting]) -> None:
        self._ways, self.ground, self._lying = ways, ways.ground(planted), ways.plot.flowers(*planted)
        self._chains: dict[int, list[int] | None] = {}

    def next_step(self) -> Search[tuple[Reason, Planting | None]]:
        """Explain the deduction with the fewest cases, in a bed that can be filled. A guess has no planting."""
        ways, ground = self._ways, self.ground
        choices = self._choices()
        halved = yield from self._halved(choices)
        choice, way = yield from self._deduction(
            sorted([*choices, *halved], key=lambda choice: choice.ways.bit_count())
        )
        if way is None:
            return (yield from self._guess(choices, halved)), None
        planting = ways.planting(ground, way)
        reason = yield from self._question(choice, turned=choice not in choices)
        if not (cases := (yield from self._cases(choice.ways ^ 1 << way))):
            return self._without_cases(reason, planting), planting
        first = cases[0]
        kind = "forces" if first.forced else "gap"
        reason = replace(reason, kind=kind, cases=cases, trial=first.trial, forced=first.forced)
        return replace(reason, stuck_cells=first.stuck_cells, stuck_tile=first.stuck_tile), planting

    def dead_end(self) -> Search[Reason]:
        """Explain a bed that cannot be filled. If that does not show at once, the tightest choice has the cases."""
        if reason := (yield from self.plain_dead_end()):
            return reason
        choice, _ = yield from self._deduction(self._choices(), standing=0)
        cases = []
        for way in islice(members(choice.ways), _MOST_TRIED):
            refuted = (yield from self._chain(way)) is not None
            cases.append((yield from self._case(way) if refuted else self._example(way)))
        cases.sort(key=lambda case: (case.kind == "dead_later", len(case.forced)))
        return Reason("dead_unknown", (choice.cell,) if choice.cell else (), choice.tile, cases=tuple(cases))

    def plain_dead_end(self) -> Search[Reason | None]:
        """Explain a dead end that shows with no trial, if there is one."""
        chain = yield from forced_to_dead_end(self._ways, self.ground, pockets=True)
        if chain is None:
            return None
        return (yield from self._story((), (yield from self._shortened(self.ground, chain))))

    # Choosing what to look at.

    def _choices(self) -> list[Choice]:
        def plainness(choice: Choice) -> tuple[int, int]:
            return choice.ways.bit_count(), self._ways.open_sides(self.ground, choice.cell) if choice.cell else 2

        self._ways.spend(10 * self.ground.bare.bit_count())
        return sorted(self._ways.choices(self.ground), key=plainness)

    def _halved(self, choices: Sequence[Choice]) -> Search[list[Choice]]:
        """In a bed that looks the same turned round, list the tiles' choices without the places that are such turns."""
        ways, plot, halved = self._ways, self._ways.plot, []
        turns = turns_alike(plot.bed, self._lying) if choices[0].ways.bit_count() > 1 else []
        for choice in choices if turns else ():
            if choice.tile is not None and choice.ways.bit_count() <= 2 * _MOST_TRIED:
                kept = 0
                for way in members(choice.ways):
                    flowers = plot.flowers(ways.spots[way].planting).items()
                    first = min(turned_marks(plot.bed, flowers, quarters) for quarters in turns)
                    kept |= (tuple(sorted(flowers)) <= first) << way
                    ways.spend(20 * len(turns))
                if kept != choice.ways:
                    halved.append(choice._replace(ways=kept))
                if ways.is_tired():
                    yield
        return halved

    def _chain(self, way: int) -> Search[list[int] | None]:
        """Return what a way forces on its way to a dead end, or None if it leads to none."""
        if way not in self._chains:
            after = self._ways.after(self.ground, way)
            self._chains[way] = yield from forced_to_dead_end(self._ways, after, pockets=True)
        return self._chains[way]

    def _deduction(self, choices: Sequence[Choice], standing: int = 1) -> Search[tuple[Choice, int | None]]:
        """Find the choice with the fewest ways that has only so many left standing, and of those the shortest story.

        Return it with the way that stands. If there is no such choice, return the first with None.
        """
        found: list[tuple[int, Choice, list[int]]] = []
        if choices[0].ways.bit_count() == standing:
            return choices[0], choices[0].ways.bit_length() - 1
        for choice in choices:
            count = choice.ways.bit_count()
            if (found and count > found[0][1].ways.bit_count()) or (not standing and count > _MOST_TRIED):
                break
            left, length = [], 0
            for way in members(choice.ways):
                chain = yield from self._chain(way)
                if chain is None:
                    left.append(way)
                length += len(chain or ())
                if len(left) > standing:
                    break
            else:
                found.append((length, choice, left))
        _, choice, left = min(found, key=lambda one: one[0], default=(0, choices[0], []))
        return choice, next(iter(left), None)

    def _guess(self, choices: Sequence[Choice], halved: Sequence[Choice]) -> Search[Reason]:
        """Take the choice with the fewest ways, and of those the one that leaves the fewest to try."""
        fewest = min(choice.ways.bit_count() for choice in (*choices, *halved))
        best: tuple[Choice, list[int]] | None = None
        for choice in (choice for choice in (*choices, *halved) if choice.ways.bit_count() == fewest):
            left = []
            for way in members(choice.ways):
                if fewest > _MOST_TRIED or (yield from self._chain(way)) is None:
                    left.append(way)
            best = best if best and len(best[1]) <= len(left) else (choice, left)
        assert best
        choice, left = best
        to_try = tuple(Reason("open", trial=self._ways.planting(self.ground, way)) for way in left)
        wrong = yield from self._cases(choice.ways ^ sum(1 << way for way in left))
        cells = (choice.cell,) if choice.cell else ()
        return Reason("guess", cells, choice.tile, idea="try" if choice in choices else "turn", cases=to_try + wrong)

    # Naming the idea.

    def _question(self, choice: Choice, *, turned: bool) -> Search[Reason]:
        if cell := choice.cell:
            colour = self._ways.plot.bed.wanted_at.get(cell, "")
            idea = "wish" if colour else "corner" if self._ways.open_sides(self.ground, cell) <= 2 else "spot"
            return Reason("only_tile", (cell,), idea=idea, colour=colour)
        assert choice.tile is not None
        if turned:
            return Reason("only_place", tile=choice.tile, idea="turn")
        by_shape = yield from breaches_of(self._ways, self._lying, [choice.tile])
        colours = Counter(colour for way in by_shape for colour in sorted({breach.colour for breach in way}))
        for colour, forbidden in colours.most_common(1):
            if 2 * forbidden >= len(by_shape):
                own = [[breach for breach in way if breach.colour == colour] for way in by_shape]
                rules, blamed = fewest_to_blame([way for way in own if way])
                return Reason("only_place", tile=choice.tile, idea="colour", colour=colour, rules=rules, blamed=blamed)
        return Reason("only_place", tile=choice.tile, idea="awkward")

    def _without_cases(self, reason: Reason, planting: Planting) -> Reason:
        """A forced tile that fills a pocket by itself is found by counting the pocket."""
        plot, cells = self._ways.plot, tuple(self._ways.plot.flowers(planting))
        closed = not plot.spot(planting).around & self.ground.bare
        if reason.cells and closed and (len(cells) > 1 or not reason.colour):
            return replace(reason, idea="pocket", pocket=cells)
        return reason

    # Telling how a way fails.

    def _cases(self, refuted: int) -> Search[tuple[Reason, ...]]:
        cases = []
        for way in members(refuted):
            cases.append((yield from self._case(way)))
        # A short story is the easiest to follow, and a small hole the easiest to see.
        return tuple(sorted(cases, key=lambda case: (len(case.forced), not case.stuck_cells, len(case.stuck_cells))))

    def _case(self, way: int) -> Search[Reason]:
        chain = yield from self._shortened(self._ways.after(self.ground, way), self._chains[way] or [])
        return (yield from self._story((way,), chain))

    def _example(self, way: int) -> Search[Reason]:
        """Follow one line from a way that fails late, always by the tightest choice."""
        ways, ground, line = self._ways, self._ways.after(self.ground, way), []
        while (chain := (yield from forced_to_dead_end(ways, ground, pockets=True))) is None:
            line.append(next(members(ways.tightest(ground))))
            ground = ways.after(ground, line[-1])
        story = yield from self._story((way,), line + (yield from self._shortened(ground, chain)))
        return replace(story, kind="dead_later")

    def _shortened(self, ground: Ground, chain: list[int]) -> Search[list[int]]:
        """Leave out the forced plantings that play no part."""
        for idle in chain[::-1]:
            if idle in chain:
                allowed = sum(1 << way for way in chain if way != idle)
                shorter = yield from forced_to_dead_end(self._ways, ground, allowed, pockets=True)
                chain = chain if shorter is None else shorter
        return chain

    def _story(self, tried: Sequence[int], chain: Sequence[int]) -> Search[Reason]:
        ways, ground, plantings = self._ways, self.ground, []
        for way in *tried, *chain:
            plantings.append(ways.planting(ground, way))
            ground = ways.after(ground, way)
        reason = yield from why_stuck(ways, ground, self._lying | ways.plot.flowers(*plantings))
        trial, forced = plantings[0] if tried else None, tuple(plantings[len(tried) :])
        return replace(reason, kind="dead_forces" if forced else reason.kind, trial=trial, forced=forced)
