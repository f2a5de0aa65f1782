"""Simulated people who plant with four keys, and the figures of the garden games.

A planter knows the move that it wants, steps the shorter way round to each of its choices, and never slips.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from math import inf
from random import Random
from statistics import fmean, median
from typing import Any, cast

from game.games.quick.rules import Show
from game.games.race.rules import PlantingRace
from game.match import ANIMALS, BACK, Age, Choice, Question, Seat, follow, timing
from game.match.controller import GO_BACK, NEXT, PREVIOUS, TAKE
from game.match.history import History
from game.match.match import Match
from game.match.prompt import path_to
from game.match.tile_choices import offered_pose, path_of, tile_id
from game.rules import Beat, Event, Move, Refusal, finish, without
from game.rules.garden.bed import beside
from game.rules.garden.gardening import GardenRules, Phase
from game.rules.garden.planting import Put, Swap, lift, plantings, tiles_of
from game.rules.garden.plot import Planting, Plot
from game.rules.garden.solver import has_bad_gap, reachable_sizes
from game.rules.garden.sums import PlantSum
from game.scenes.garden.board.hint_steps import out_and_in, towards_sum
from tools import targets
from tools.matches import new_match, with_block
from tools.people import Person, Table
from tools.targets import Figure

_PRESS = 0.3  # seconds
_LOOK = 0.45  # at one way to lay a tile, in the race
_THINKING = {Phase.SUM: 10.0, Phase.SWAP: 10.0, Phase.CHOOSE: 5.0}  # and 2 s for anything else


def _way_to_plant(match: Match, seat: int, choices: Sequence[Choice], planting: Planting) -> tuple[str, ...]:
    rules, state = match.rules.in_play(match.history.state)
    assert isinstance(rules, GardenRules)
    pose = offered_pose(rules.at(state, seat)[0].plot, match.draft(seat), planting.tile, planting.pose)
    way = path_of(Planting(planting.tile, pose, planting.row, planting.column))
    try:
        follow(choices, way)
    except Refusal:
        return ()
    return way


def way_to(match: Match, seat: int, move: Move) -> tuple[str, ...]:
    """Return the ids of the choices that make a move, or its next part. It is empty if the move has been spoilt."""
    choices, draft = match.prompt(seat).choices, match.draft(seat)
    if isinstance(move, Put):
        return _way_to_plant(match, seat, choices, move.planting)
    if not isinstance(move, Swap | PlantSum | Show):
        return path_to(choices, move)
    out, plantings = ((), move.plantings) if isinstance(move, Show) else out_and_in(move)
    if still_in := without(out, *draft.out):
        return (tile_id(still_in[0]),)
    order = move.sum.tiles if isinstance(move, PlantSum) else tiles_of(plantings)
    if waiting := sorted(lift(plantings, *tiles_of(draft.plantings)), key=lambda one: order.index(one.tile)):
        return next(filter(None, (_way_to_plant(match, seat, choices, one) for one in waiting)), ())
    wrong = cast(GardenRules[Any], match.rules).review(match.view(seat), seat, draft).fault
    return (towards_sum(move.sum, draft.sum) if isinstance(move, PlantSum) and wrong else "tick",)


def _key_along(question: Question, way: Sequence[str]) -> int:
    """Return which of four keys leads along a way."""
    ids, depth = [choice.id for choice in question.choices], len(question.taken)
    if [choice.id for choice in question.taken] != list(way[:depth]) or not way[depth:] or way[depth] not in ids:
        return GO_BACK
    ring = [id for id in ids if id != BACK.id or id == ids[0]]
    ahead = (ring.index(way[depth]) - ring.index(question.marked.id)) % len(ring)
    return TAKE if not ahead else NEXT if 2 * ahead <= len(ring) else PREVIOUS


class Planter(Person):
    def __init__(self, match: Match, seat: int, dice: Random, slowness: float = 1) -> None:
        super().__init__(match, seat, dice)
        self.slowness, self.move, self._presses = slowness, cast(Move | None, None), 0
        self.made: list[tuple[Move, int]] = []  # each with its presses
        self.longest_wait, self._asked_at, self._played = 0.0, match.now, 0

    def think(self) -> tuple[Move | None, float]:
        view = self.match.view(self.seat)
        self.mind.people = ()
        return finish(self.mind.move(view)), _THINKING.get(view.phase, 2.0)

    @property
    def _tile_question(self) -> Question | None:
        question = self.match.controllers[self.seat].question
        return question if question and self.match.prompt(self.seat).with_tiles else None

    def _way(self) -> tuple[str, ...]:
        return way_to(self.match, self.seat, self.move) if self.move else ()

    def _make_up_mind(self) -> float:
        """Think of a move, unless the last one can still be made. Return the seconds that this takes."""
        if self._way():
            return 0
        (self.move, seconds), self._presses, self._played = self.think(), 0, len(self.match.history.entries)
        return seconds

    def notice(self, events: list[Event]) -> None:
        match = self.match
        if not (question := self._tile_question):
            self.plans.pop("plant", None)
            self.move = self.move if self.seat in match.awaiting.movers else None
        elif "plant" not in self.plans:
            seconds = self._make_up_mind()
            if self.move or question.taken:
                self.longest_wait = max(self.longest_wait, match.now - self._asked_at)
            self.plans["plant"] = match.now + self.slowness * (seconds + _PRESS), self._press

    def next_key(self) -> int | None:
        """Return the key that the planter would press now, if it took no time to think."""
        if not (question := self._tile_question):
            return GO_BACK if self.match.prompt(self.seat).with_tiles and self.match.awaiting.race else None
        self.move = None if self._has_moved() else self.move
        self._make_up_mind()
        return _key_along(question, self._way()) if self.move else None

    def _has_moved(self) -> bool:
        return any(entry.action.get("seat") == self.seat for entry in self.match.history.entries[self._played :])

    def _press(self) -> None:
        match, question = self.match, self.match.controllers[self.seat].question
        way = self._way() if question else ()
        self._asked_at = match.now if self.move else self._asked_at
        if self.move and question and way:
            self._played, key = len(match.history.entries), _key_along(question, way)
            held = match.holder_of(way[0]) not in (None, self.seat)
            match.key(self.seat, match.now, key)
            self._presses += 1
            if self._has_moved():
                self.made.append((self.move, self._presses))
                self.move = None
            elif held and key == TAKE:
                self.move = None


class Solver(Planter):
    """In the race it searches in its head, by trying tiles on the tightest bare cell, and then plants its answer."""

    _solved: tuple[Plot | None, Sequence[Planting]] = None, ()

    def think(self) -> tuple[Move | None, float]:
        rules, garden = cast(PlantingRace, self.match.rules).at(self.match.view(self.seat), self.seat)
        seconds, self._looks = 0.0, 0
        if self._solved[0] is not rules.plot:
            self._solved = rules.plot, self._search(rules, (), garden.supply) or ()
            seconds = _LOOK * self._looks * self.dice.lognormvariate(0, 0.3)
        return Put(self.seat, lift(self._solved[1], *tiles_of(garden.planted))[0]), seconds + 0.5

    def _search(
        self, rules: PlantingRace, planted: tuple[Planting, ...], tiles: Sequence[int]
    ) -> Sequence[Planting] | None:
        if not (bare := rules.plot.bare(planted)):
            return planted
        cell = min(sorted(bare), key=lambda cell: len(bare.intersection(beside(cell))))
        ways = [one for one in plantings(rules.plot, planted, tiles, touch=False) if rules.turning or not one.pose]
        ways = list(
            {
                (one.tile, frozenset(rules.plot.flowers(one))): one for one in ways if cell in rules.plot.flowers(one)
            }.values()
        )
        self._looks += len(tiles)
        for way in self.dice.sample(ways, len(ways)):
            self._looks += 1
            after = (*planted, way)
            rest = without(tuple(tiles), way.tile)
            spoilt = has_bad_gap(rules.plot, rules.plot.mask(rules.plot.bare(after)), reachable_sizes(rules.plot, rest))
            if not spoilt and (found := self._search(rules, after, rest)):
                return found
        return None


class RandomPlanter(Planter):
    def notice(self, events: list[Event]) -> None:
        if not self.plans:
            press = partial(self.match.key, self.seat, self.match.now + 0.25, self.dice.randrange(4))
            self.plans["plant"] = self.match.now + 0.25, press


def _figure(name: str, value: float, least: float = 0, most: float = inf) -> Figure:
    return Figure(name, f"{value:.3g}", f"{least:g} to {most:.3g}", least <= value <= most)


def _table(ages: Sequence[Age]) -> list[Seat]:
    return [with_block(Seat(animal).aged(age)) for animal, age in zip(ANIMALS, ages, strict=False)]


def _seeds(count: int) -> range:
    return range(targets.first_seed, targets.first_seed + count)


def _played(game: str, seed: int, **options: str) -> tuple[Table, list[Planter]]:
    match = new_match(game, _table([Age.GROWN_UP] * 4), seed, **options)
    people = [Planter(match, seat, Random(f"{seed} {seat}")) for seat in range(4)]
    return Table(match, people), people


def _presses_for_a_tile(people: Iterable[Planter], *kinds: type[Move]) -> float:
    made = [
        (out_and_in(move), presses) for person in people for move, presses in person.made if isinstance(move, kinds)
    ]
    return sum(presses for _, presses in made) / sum(len(out) + len(plantings) for (out, plantings), _ in made)


def planting(matches: int = 40) -> Iterator[Figure]:
    elves = [person for seed in _seeds(matches) for person in _played("elves", seed)[1]]
    yield _figure("elves: presses for a tile", _presses_for_a_tile(elves, Put), most=7)
    yield _figure("elves: the longest wait, in seconds", max(person.longest_wait for person in elves), most=3)
    night = [person for seed in _seeds(matches) for person in _played("elves", seed, night="on")[1]]
    yield _figure("a night's work: presses for a tile", _presses_for_a_tile(night, Put), most=7)
    yield _figure("a night's work: the median of the longest waits", median(person.longest_wait for person in night))
    for game, options in ("school", {"stuck": "on"}), ("smart", {"length": "round"}), ("lucky", {"short": "on"}):
        tables = [_played(game, seed, **options) for seed in _seeds(matches)]
        presses = _presses_for_a_tile((person for _, people in tables for person in people), Swap, PlantSum)
        yield _figure(f"{game}: presses for each tile of a sum or swap", presses, most=10.5)
    yield _figure(
        "a short Lucky Gardener: the longest, in minutes", max(table.seconds for table, _ in tables) / 60, most=8
    )


def _race(
    table: Sequence[Seat], seed: int, kinds: Sequence[tuple[type[Planter], float]]
) -> tuple[Table, list[Planter]]:
    match = new_match("race", table, seed)
    people = [kind(match, seat, Random(f"{seed} {seat}"), slowness) for seat, (kind, slowness) in enumerate(kinds)]
    return Table(match, people), people


def _share(races: Sequence[Table]) -> float:
    return fmean((0 in race.winners) / len(race.winners) for race in races)


def two_races(ages: Sequence[Age], matches: int, *rounds: Sequence[tuple[type[Planter], float]]) -> Iterator[float]:
    """Yield the first seat's share of the wins in a first match, and then in one that follows it."""
    first = [_race(_table(ages), seed, rounds[0])[0] for seed in _seeds(matches)]
    yield _share(first)
    tables = (race.match.record.seats for race in first)
    yield _share([_race(table, -1 - seed, rounds[-1])[0] for seed, table in zip(_seeds(matches), tables, strict=True)])


def _share_planting(race: Table) -> float:
    seconds, since = 0.0, 0.0
    history, entries = History(race.match.rules), race.match.history.entries
    for entry in entries:
        seconds += len(history.rules.awaits(history.state).movers) * max(0, entry.at - since)
        since = entry.at + sum(
            timing.beat(event.beat, "normal")
            for event in history.do(history.decode(entry))
            if event.beat is Beat.RESULT
        )
    return seconds / len(race.match.seats) / race.seconds


def race(matches: int = 60, speed: float = 1) -> Iterator[Figure]:
    small, child, grown = Age
    for age, slowness in (child, 2), (child, 3), (small, 2), (small, 3.5), (small, 5):
        shares = two_races([age, grown], matches, [(Solver, slowness * speed), (Solver, speed)])
        for when, share in zip(("first", "later"), shares, strict=True):
            yield _figure(f"race: a {age} who is {slowness} times slower wins, {when}", share, 0.25, 0.75)
    family = [(Solver, slowness * speed) for slowness in (4, 2, 1, 1.2)]
    fours = [_race(_table([small, child, grown, grown]), seed, family) for seed in _seeds(matches)]
    yield _figure(
        "race: the share of a match with tiles to plant", fmean(_share_planting(race) for race, _ in fours), 0.7
    )
    yield _figure("race: the longest match of four, in minutes", max(race.seconds for race, _ in fours) / 60, most=6)
    presses = _presses_for_a_tile((person for _, people in fours for person in people), Put)
    yield _figure("race: presses for a tile", presses, most=5)
    wild, honest = [(RandomPlanter, 1.0), (Solver, speed)], [(Solver, 6.0 * speed), (Solver, speed)]
    yield _figure("race: a grown-up at random wins", next(two_races([grown] * 2, matches, wild)), most=1 / 6)
    yield _figure(
        "race: the same, after being slow on purpose", [*two_races([grown] * 2, matches, honest, wild)][1], most=1 / 6
    )
    looking = next(two_races([small, grown], matches, [(Solver, 4 * speed), (Solver, speed)]))
    yield _figure(
        "race: a small child at random wins", next(two_races([small, grown], matches, wild)), most=looking - 0.001
    )
