from datetime import date
from itertools import pairwise
from random import Random

import pytest

from game.play.puzzle_grower import daily_puzzle
from game.play.puzzle_session import PuzzleSession
from game.rules.garden import campaign
from game.rules.garden.difficulty import measure
from game.rules.garden.endless import GRADES, RULES, SERIES, grow
from game.rules.garden.generator import answers_of
from game.rules.garden.hints import PlantNext
from game.rules.garden.moves import Put, TakeOut
from game.rules.garden.puzzle import SwitchRule
from game.rules.garden.solver import count_fillings
from game.rules.garden.symmetry import distinct, identity
from game.rules.search import finish
from game.storage.codes import ALPHABET, BadCode, read_code, write_code
from game.storage.levels import campaign_path, level_text, load_kit, load_level, parse_level

PUZZLES = {number: load_level(campaign_path(number)) for number in campaign.NUMBERS}


def answers(puzzle):
    return distinct(puzzle, finish(answers_of(puzzle, 99)))


def count(puzzle):
    return finish(count_fillings(puzzle.plot, puzzle.fixed, puzzle.given))


@pytest.mark.parametrize("number", PUZZLES)
def test_a_campaign_puzzle_meets_its_groups_demands(number):
    puzzle, group = PUZZLES[number], next(name for name, numbers in campaign.GROUPS.items() if number in numbers)
    plot, kit = puzzle.plot, [min(tile.poses[:4]) for tile in load_kit().plot().tiles]
    assert len({kit.index(min(tile.poses[:4])) for tile in plot.tiles}) == len(plot.tiles)
    assert plot.value(*puzzle.given) == len(plot.bare(puzzle.fixed))
    assert (bool(plot.bed.picture), plot.bed.neighbours, bool(plot.bed.bugs)) == (
        group == "copy",
        group == "neighbours",
        group == "bugs",
    )
    assert 1 <= answers(puzzle) <= (1 if group == "finish" else 8)
    assert puzzle.fixed or group != "finish"
    assert number < 21 or count(puzzle.under(neighbours=False, bugs=False)) > count(puzzle)
    assert number < 43 or 0 < count(puzzle.strict) < count(puzzle)
    assert number > 5 or any(not any(one.pose for one in answer) for answer in finish(answers_of(puzzle, 99)))


def test_no_two_are_alike_difficulty_rises_in_each_group_and_twelve_have_one_answer():
    assert len(set(map(identity, PUZZLES.values()))) == 50
    for numbers in campaign.GROUPS.values():
        assert all(a < b for a, b in pairwise(finish(measure(PUZZLES[number])).effort for number in numbers))
    assert sum(answers(PUZZLES[number]) == 1 for number in range(21, 51)) >= 12


def test_each_groups_first_puzzle_is_open_and_solving_one_opens_the_next_three():
    assert [n for n in campaign.NUMBERS if campaign.is_open(n, {1})] == [1, 2, 3, 4, 11, 21, 31]


@pytest.mark.parametrize("number", PUZZLES)
def test_following_the_hints_solves_it_from_any_position(number):
    dice = Random(number)
    for trial in range(12):
        session = PuzzleSession(PUZZLES[number])
        if number in campaign.EXTRA_STAR and trial % 2:
            session.play(SwitchRule(0, True))
        for tile in dice.choices(session.puzzle.given, k=3 * trial):
            planting = dice.choice(session.puzzle.plot.spots[tile]).planting
            if not session.solved and not session.rules.fault(session.position, planting):
                session.play(Put(0, planting))
        for _ in range(len(session.puzzle.given) + 1):
            if not session.solved:
                session.ask_for_hint()
                session.think(10_000)
                hint = session.hint
                session.play(Put(0, hint.planting) if isinstance(hint, PlantNext) else TakeOut(0, hint.tiles))
        assert session.solved


def test_three_stars_without_hints_two_with_hints_about_one_tile_and_one_with_more():
    session, stars = PuzzleSession(PUZZLES[9]), []
    for _ in range(4):
        stars.append(session.stars)
        for _ in range(3):
            session.ask_for_hint()
            session.think(1000)
        session.play(Put(0, session.hint.planting))
    assert stars == [3, 2, 1, 1]


@pytest.mark.parametrize("series", [series for series in SERIES if SERIES[series][0] in RULES])
def test_an_endless_puzzle_has_one_answer_its_difficulty_and_a_code(series):
    rule, difficulty = SERIES[series]
    puzzle = finish(grow(rule, difficulty, Random(1)))
    assert answers(puzzle) == 1
    assert GRADES[difficulty].effort[0] <= finish(measure(puzzle)).effort < GRADES[difficulty].effort[1]
    assert (puzzle.plot.bed.neighbours, bool(puzzle.plot.bed.bugs)) == (
        rule in ("neighbours", "both"),
        rule in ("bugs", "both"),
    )
    assert read_code(write_code(puzzle)) == parse_level(level_text(puzzle)) == puzzle


def test_difficulty_five_is_harder_than_puzzle_fifty():
    assert GRADES[5].effort[0] > finish(measure(PUZZLES[50])).effort


def test_the_puzzle_of_the_day_depends_only_on_the_day():
    first, again, second = (finish(daily_puzzle(date(2027, 1, day))) for day in (1, 1, 2))
    assert first == again != second


@pytest.mark.parametrize("number", PUZZLES)
def test_a_code_round_trips_in_any_letter_case_and_a_mistyped_one_is_refused(number):
    code, dice = write_code(PUZZLES[number]).replace("-", ""), Random(number)
    assert read_code(" " + code.lower().replace("0", "o").replace("1", "l")) == PUZZLES[number]
    for at in range(len(code) - 1):
        wrong = dice.choice(ALPHABET.replace(code[at], ""))
        for typed in {
            code[:at] + middle + code[at + 2 :]
            for middle in (wrong + code[at + 1], code[at + 1] + code[at], code[at + 1])
        } - {code}:
            with pytest.raises(BadCode, match="mistyped"):
                read_code(typed)
