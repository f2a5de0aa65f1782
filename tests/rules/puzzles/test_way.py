from itertools import groupby, pairwise
from random import Random

import pytest

from game.rules import finish
from game.rules.puzzles.campaign import ALL, CHAPTERS, SPROUTS
from game.rules.puzzles.difficulty import measure
from game.rules.puzzles.reasoner import tier_of
from game.rules.puzzles.way import EFFORT, GUESSING, is_quick, next_on_the_way
from game.storage import campaign_task

# The effort at which a model player needs a hint every other time, and their seconds for each unit of effort.
MODELS = {"struggling": (4, 25), "average": (40, 11), "expert": (1500, 4)}


def walk(model, seed):
    """Return the puzzles that the yellow button leads through. A 0 is an endless puzzle, where it offers that."""
    (limit, pace), dice = MODELS[model], Random(seed)
    way, stars, with_ease = [0], {}, set()
    while len(stars) < 100:
        number = next_on_the_way(way[-1], stars, with_ease) or 0
        assert number or way[-1] in GUESSING
        way.append(number)
        if number:
            stars[number] = 3 - sum(dice.random() < EFFORT[number] / (EFFORT[number] + limit * n) for n in (1, 2))
            if stars[number] == 3 and is_quick(number, pace * EFFORT[number] * dice.lognormvariate(0, 0.25)):
                with_ease.add(number)
    return way[1:]


def longest_guessing(way):
    return max(len(list(run)) for guessing, run in groupby(way, GUESSING.__contains__) if guessing)


def skipped(way):
    return set(way[way.index(100) + 1 :]) - {0}


def test_the_table_is_what_is_measured():
    puzzles = {number: campaign_task(number).puzzle for number in ALL}
    assert {number: round(finish(measure(puzzle))) for number, puzzle in puzzles.items()} == EFFORT
    assert {number for number, puzzle in puzzles.items() if finish(tier_of(puzzle)) is None} == GUESSING


@pytest.mark.parametrize("model", MODELS)
def test_the_way_reaches_every_puzzle_and_never_guesses_three_times_running(model):
    for seed in range(10):
        way = walk(model, seed)
        assert sorted(filter(None, way)) == list(range(1, 101))
        assert longest_guessing(way) == 2
        assert way.index(50) < way.index(99) < way.index(100)
        assert all(way.index(numbers[0]) == min(map(way.index, numbers)) for numbers in [*CHAPTERS.values()][1:])


@pytest.mark.parametrize("model", ["struggling", "average"])
def test_no_puzzle_before_the_side_path_is_far_harder_than_all_before_it(model):
    way = walk(model, 1)
    efforts = [EFFORT[number] for number in way[: way.index(99)] if number]
    records = [max(efforts[:count]) for count in range(1, len(efforts) + 1)]
    assert all(later <= 2 * earlier for earlier, later in pairwise(records))


def test_an_expert_skips_the_copying_and_a_struggler_skips_nothing():
    assert set(range(3, 11)) <= skipped(walk("expert", 1))
    assert not skipped(walk("struggling", 1))


def test_whoever_needs_hints_meets_easier_puzzles_first():
    assert [next_on_the_way(7, dict.fromkeys(range(1, 8), stars)) for stars in (3, 1)] == [8, 11]


def test_the_way_goes_on_from_a_chapter_that_somebody_chose():
    assert next_on_the_way(71, {71: 3}) == 72
    assert next_on_the_way(91, {91: 3}) == 92


def test_sprouts_lead_to_puzzle_1_and_nothing_leads_back_to_them():
    assert next_on_the_way(101, {101: 3}) == 102
    assert next_on_the_way(110, dict.fromkeys(SPROUTS, 3)) == 1
    assert next_on_the_way(100, dict.fromkeys(range(1, 101), 3)) is None
