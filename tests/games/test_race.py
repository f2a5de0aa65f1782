"""Planting Race, sentence by sentence."""

from random import Random

import pytest
from msgspec.structs import replace

from game.games.race.bot import next_step
from game.games.race.puzzles import LADDER, SeatsPuzzle, grow, rungs_for
from game.games.race.rules import Clocked, DealBeds
from game.match import Age, Seat
from game.rules import TimeUp, finish
from game.rules.garden.plot import Kit
from game.rules.garden.solver import find_filling
from tests.tables import play, refusal, rules_of
from tools import planters

SMALL, CHILD, GROWN = (Seat("fox").aged(age) for age in Age)


def dealt(rules, state=None, rung=1):
    state = state or rules.start()
    return play(rules, state, finish(rules.deal(state, [rung] * len(rules.seats), Random(1))))


def filled(rules, state, *seats):
    for seat in seats:
        while seat not in state.finished:
            state = play(rules, state, finish(next_step(rules, state, seat)))
    return state


def timed(seat, *times):
    return replace(seat, times=(("race", times),))


def test_the_first_full_bed_starts_the_countdown_and_scores_most():
    rules = rules_of("race", 3)
    state = dealt(rules)
    assert rules.awaits(state).timer is None
    state = filled(rules, state, 1, 0)
    assert rules.awaits(state).timer and rules.awaits(state).movers == (2,)
    assert play(rules, state, TimeUp()).sheet == ((2, 3, 0),)


def test_somebody_without_a_full_bed_gets_more_time_in_the_last_round():
    rules, countdowns = rules_of("race", 2), []
    state = rules.start()
    while not state.outcome:
        state = filled(rules, dealt(rules, state), 0)
        countdowns.append(0)
        while rules.awaits(state).timer:
            state, countdowns[-1] = play(rules, state, TimeUp()), countdowns[-1] + 1
        state = play(rules, state, Clocked((10, 30)))
    assert (countdowns, state.outcome.scores) == ([1, 1, 1, 1, 3], (15, 0))


def test_alone_the_score_is_the_time():
    rules = rules_of("race", 1)
    state = rules.start()
    while not state.outcome:
        state = play(rules, filled(rules, dealt(rules, state), 0), Clocked((12,)))
    assert (state.outcome.scores, state.outcome.low_wins) == ((60,), True)


@pytest.mark.parametrize("rung", range(len(LADDER)))
def test_every_rung_grows_puzzles_of_its_size_that_have_an_answer(rung):
    plot = finish(grow(rung, Random(rung))).plot()
    assert (len(plot.tiles), len(plot.bed.soil)) == LADDER[rung][:2]
    assert finish(find_filling(plot, (), range(len(plot.tiles))))


def test_the_age_gives_the_first_puzzle_and_own_times_the_later_ones():
    small, grown = (LADDER[rung] for rung in rungs_for([SMALL, GROWN], (0, 0), 0))
    assert (small.tiles, small.turning, grown.tiles) == (2, False, 4)
    assert LADDER[rungs_for([GROWN, GROWN], (0, 0), 0)[0]][::4] == (5, True)
    quick, slow = rungs_for([timed(CHILD, 5, 5), timed(CHILD, 20, 20)], (0, 0), 0)
    assert quick > slow + 2


def test_being_slow_on_purpose_earns_a_grown_up_no_toddlers_puzzle():
    assert LADDER[rungs_for([timed(GROWN, 99, 99), GROWN], (0, 0), 0)[0]].tiles == 4


def test_the_same_puzzle_is_turned_differently_for_neighbours():
    plots = [puzzle.plot() for puzzle in dealt(rules_of("race", 2, "same-puzzle"), rung=5).puzzles]
    assert sorted(tile.value for tile in plots[0].tiles) == sorted(tile.value for tile in plots[1].tiles)
    assert plots[0].bed != plots[1].bed


def test_a_puzzle_that_grew_during_the_round_is_the_one_that_is_dealt():
    early, late = rules_of("race", 2), rules_of("race", 2)
    state = dealt(early)
    while not early.growing(state, 1, 3).work():
        pass
    assert finish(early.deal(state, [2, 3], Random(1))) == finish(late.deal(state, [2, 3], Random(2)))


@pytest.mark.parametrize("puzzle", [SeatsPuzzle(99, Kit("..", ("RR",))), SeatsPuzzle(0, Kit("...", ("RR",)))])
def test_an_edited_record_is_refused(puzzle):
    rules = rules_of("race", 1)
    assert refusal(rules, rules.start(), DealBeds((puzzle,))) == "not_now"


def test_a_slower_child_and_a_grown_up_both_win_matches():
    solvers = [(planters.Solver, 3.5), (planters.Solver, 1)]
    first, later = planters.two_races([Age.SMALL_CHILD, Age.GROWN_UP], 4, solvers)
    assert 0 < (first + later) / 2 < 1
