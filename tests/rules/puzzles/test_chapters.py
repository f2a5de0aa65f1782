from dataclasses import replace
from random import Random

import pytest

from game.folders import LEVELS
from game.match.puzzle_grower import PuzzleGrower
from game.match.puzzle_session import PuzzleSession
from game.rules import finish
from game.rules.garden.planting import Put
from game.rules.garden.solver import count_fillings, find_filling
from game.rules.puzzles.endless import BUTTERFLIES, RULES
from game.rules.puzzles.reasoner import tier_of
from game.rules.puzzles.symmetry import identity
from game.storage import level_text, load_level, write_code
from game.storage.codes import read_code
from game.storage.levels import campaign_path, parse_level

SPROUTS = {number: load_level(LEVELS / "sprouts" / f"{number:02}.toml") for number in range(1, 11)}
PUZZLES = {number: load_level(campaign_path(number)) for number in range(51, 101)}
SUBJECTS = {"heart", "pond", "snail", "house", "tree", "fish", "mushroom", "boat", "cat", "flower"}


def count(puzzle):
    return finish(count_fillings(puzzle.plot, puzzle.fixed, puzzle.given))


def follow_hints(puzzle):
    session, hints = PuzzleSession(puzzle), []
    while not session.solved:
        session.ask_for_hint()
        session.think(10_000)
        hints.append(session.hint)
        session.play(Put(0, session.hint.planting))
    return hints


def without_each_clue(puzzle):
    bed = puzzle.plot.bed
    beds = [replace(bed, neighbours=False)] if bed.neighbours else []
    beds += [replace(bed, bugs=tuple(other for other in bed.bugs if other != bug)) for bug in bed.bugs]
    beds += [replace(bed, picture=tuple(other for other in bed.picture if other != one)) for one in bed.picture]
    return [replace(puzzle, plot=replace(puzzle.plot, bed=bed)) for bed in beds]


@pytest.mark.parametrize("number", SPROUTS)
def test_a_sprout_is_small_and_needs_turning_only_in_the_last_three(number):
    puzzle = SPROUTS[number]
    plot, bed = puzzle.plot, puzzle.plot.bed
    assert len(bed.soil) <= 12 and 2 <= len(plot.tiles) <= 4 and plot.value(*puzzle.given) == len(bed.soil)
    assert not (bed.bugs or bed.neighbours or plot.flip) and len(bed.picture) in (0, len(bed.soil))
    assert (count(puzzle), finish(tier_of(puzzle))) == (1, 0)
    assert any(hint.planting.pose for hint in follow_hints(puzzle)) == (number >= 8)


@pytest.mark.parametrize("number", PUZZLES)
def test_it_has_one_answer_which_reasoned_hints_reach_without_a_guess(number):
    puzzle, place = PUZZLES[number], (number - 1) % 10 + 1
    tier = finish(tier_of(puzzle))
    assert count(puzzle) == 1
    kinds = {hint.reason.kind for hint in follow_hints(puzzle)}
    assert "guess" not in kinds and (kinds <= {"only_tile", "only_place"}) == (tier == 0)
    assert tier in ((0,) if place == 1 else (0, 1) if place < 4 else (1,) if place < 8 else (2,))
    assert not puzzle.fixed
    for poorer in without_each_clue(puzzle):
        assert finish(tier_of(poorer)) in (None, *range(tier + 1, 3))


@pytest.mark.parametrize("number", PUZZLES)
def test_it_has_its_chapters_idea_and_a_code(number):
    puzzle, chapter = PUZZLES[number], (number - 1) // 10
    plot, bed = puzzle.plot, puzzle.plot.bed
    used = finish(find_filling(plot, (), puzzle.given))
    assert len(bed.picture) <= len(bed.soil) // 4 and (bed.picture or chapter != 5)
    assert (puzzle.title in SUBJECTS) == (chapter == 6)
    if chapter < 9:
        assert (len(plot.tiles) - len(used), plot.flip) == (chapter == 7, chapter == 8)
        assert not (bed.bugs or bed.neighbours)
    else:
        assert 36 <= len(bed.soil) <= 49 and len(plot.tiles) <= 12 and len(bed.rules) >= 2
    assert not plot.flip or finish(find_filling(replace(plot, flip=False), (), puzzle.given)) is None
    assert read_code(write_code(puzzle)) == replace(puzzle, title="")


def test_no_two_are_alike():
    assert len(set(map(identity, [*SPROUTS.values(), *PUZZLES.values()]))) == 60
    assert {PUZZLES[number].title for number in range(61, 71)} == SUBJECTS


@pytest.mark.parametrize(("difficulty", "tier"), [(1, 0), (2, 1), (3, 1), (4, 2), (5, 2)])
def test_endless_butterflies_need_their_tier_and_every_butterfly(difficulty, tier):
    grower = PuzzleGrower()
    while not grower.tend(f"{BUTTERFLIES} {difficulty}", Random(1), 100):
        pass
    puzzle = grower.pick()
    bed = puzzle.plot.bed
    assert (count(puzzle), finish(tier_of(puzzle))) == (1, tier)
    assert 2 <= len(bed.picture) < len(bed.soil) and (len(bed.soil) == 49) == (difficulty == 5)
    assert all(finish(tier_of(poorer)) != tier for poorer in without_each_clue(puzzle))
    assert read_code(write_code(puzzle)) == parse_level(level_text(puzzle)) == puzzle
    assert BUTTERFLIES not in RULES
