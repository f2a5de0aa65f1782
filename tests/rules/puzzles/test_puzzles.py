from datetime import date
from itertools import pairwise
from random import Random

import pytest

from game.match.puzzle_grower import daily_puzzle
from game.match.puzzle_session import PuzzleSession
from game.rules import at_once, finish
from game.rules.garden.planting import Put, TakeOut
from game.rules.garden.solver import count_fillings
from game.rules.puzzles import campaign
from game.rules.puzzles.difficulty import measure
from game.rules.puzzles.endless import RULES, SERIES, grow, grow_by_effort
from game.rules.puzzles.hints import PlantNext
from game.rules.puzzles.puzzle import Pin, SwitchRule
from game.rules.puzzles.reasoner import tier_of
from game.rules.puzzles.symmetry import distinct, identity
from game.storage import ALPHABET, BadCode, level_text, load_kit, load_level, side_path_task, write_code
from game.storage.codes import read_code
from game.storage.levels import campaign_path, parse_level

PUZZLES = {number: load_level(campaign_path(number)) for number in range(1, 51)}


def answers(puzzle):
    return distinct(puzzle, finish(puzzle.answers(99)))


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
    assert number < 21 or count(puzzle.with_bed(neighbours=False, bugs=())) > count(puzzle)
    assert number < 43 or 0 < count(puzzle.strict) < count(puzzle)
    assert number > 5 or any(not any(one.pose for one in answer) for answer in finish(puzzle.answers(99)))


def test_no_two_are_alike_difficulty_rises_in_each_group_and_twelve_have_one_answer():
    assert len(set(map(identity, PUZZLES.values()))) == 50
    for numbers in campaign.GROUPS.values():
        assert all(a < b for a, b in pairwise(finish(measure(PUZZLES[number])) for number in numbers))
    assert sum(answers(PUZZLES[number]) == 1 for number in range(21, 51)) >= 12


def test_each_groups_first_puzzle_is_open_and_solving_one_opens_the_next_three():
    assert [n for n in PUZZLES if campaign.is_open(n, {1})] == [1, 2, 3, 4, 11, 21, 31]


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


@pytest.mark.parametrize("series", [series for series in SERIES if SERIES[series][0] != "butterflies"])
def test_an_endless_puzzle_has_its_rule_one_answer_that_needs_no_guess_and_a_code(series):
    rule, difficulty = SERIES[series]
    puzzle = finish(grow(rule, difficulty, Random(1)))
    assert len(finish(puzzle.answers(2))) == 1
    assert finish(tier_of(puzzle)) == (0, 1, 1, 2, 2)[difficulty - 1] or rule == "copy"
    ideas = {"plain": {"finish"}, "both": {"bugs", "neighbours"}, "shapes": set()}.get(rule, {rule})
    clues = {"butterflies", "finish"} if rule in ("shapes", "spare", "mirrors") else set()
    assert set(puzzle.ideas) - clues == ideas
    assert parse_level(level_text(puzzle)) == puzzle
    assert identity(read_code(write_code(puzzle))) == identity(puzzle)


def test_difficulty_5_keeps_the_hardest_of_its_candidates(monkeypatch):
    easy, hard = (finish(grow("bugs", difficulty, Random(1))) for difficulty in (1, 3))
    candidates = iter([easy, hard, easy])
    monkeypatch.setattr("game.rules.puzzles.growing.attempt", lambda *_: at_once(next(candidates)))
    assert finish(grow("bugs", 5, Random(1))) is hard


@pytest.mark.parametrize("rule", RULES)
def test_the_first_generator_keeps_to_its_effort(rule):
    puzzle = finish(grow_by_effort(rule, Random(1)))
    assert answers(puzzle) == 1 and 25 <= finish(measure(puzzle)) < 60


def test_the_side_path_climbs_from_98_to_99_in_small_steps_that_need_no_guess():
    path = [side_path_task(series).puzzle for series in campaign.SIDE_PATH]
    efforts = [
        finish(measure(puzzle)) for puzzle in (load_level(campaign_path(98)), *path, load_level(campaign_path(99)))
    ]
    assert all(1.3 < later / earlier < 1.8 for earlier, later in pairwise(efforts))
    assert all(finish(tier_of(puzzle)) == 2 for puzzle in path)


def test_pinned_tiles_stay_when_the_others_are_taken_back_and_a_moved_tile_loses_its_pin():
    session = PuzzleSession(PUZZLES[47])
    first, second, third, *_ = finish(session.puzzle.answers(1))[0]
    for move in Put(0, first), Put(0, second), Put(0, third), Pin(0, first.tile), Pin(0, third.tile):
        session.play(move)
    session = PuzzleSession(session.puzzle, session.attempt)
    session.rake()
    assert session.position.placed == (first, third)
    for move in TakeOut(0, (third.tile,)), Put(0, third):
        session.play(move)
    assert session.position.pinned == {first}


def test_a_guess_costs_no_star_until_its_move_is_shown():
    session, stars = PuzzleSession(PUZZLES[47]), []
    for _ in range(3):
        session.ask_for_hint()
        session.think(1000)
        stars.append(session.stars)
    assert (session.hint.reason.kind, stars) == ("guess", [3, 3, 2])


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
