"""Hints in a bed of 100 cells, where the best one may take minutes to find."""

from random import Random

import pytest

from game.match.puzzle_session import PuzzleSession
from game.match.timing import SLICES_PER_STEP
from game.rules.garden.bed import COLOURS, Bed, beside
from game.rules.garden.planting import Put, TakeOut
from game.rules.garden.plot import Plot
from game.rules.garden.tile import Tile
from game.rules.puzzles.hints import PlantNext, TakeBack
from game.rules.puzzles.puzzle import Puzzle

THREE_SECONDS = 3 * 60 * SLICES_PER_STEP


def large_puzzle(size, dice):
    """The tiles are cut from the bed, so it has an answer."""
    bed = Bed.read("/".join(["." * 10] * 10))
    bare, tiles = set(bed.soil), []
    while bare:
        cells = {min(bare)}
        while len(cells) < size and (edge := sorted({near for cell in cells for near in beside(cell)} & bare - cells)):
            cells.add(dice.choice(edge))
        bare -= cells
        tiles.append(Tile.of((cell, dice.choice(COLOURS)) for cell in sorted(cells)))
    return Puzzle(Plot(bed, tuple(dice.sample(tiles, len(tiles)))))


def misplace(session, count, dice):
    wanted = len(session.position.placed) + count
    while len(session.position.placed) < wanted:
        tile = dice.choice(sorted(set(session.puzzle.given) - {one.tile for one in session.position.placed}))
        planting = dice.choice(session.puzzle.plot.spots[tile]).planting
        if not session.rules.fault(session.position, planting):
            session.play(Put(0, planting))


def hint_of(session):
    session.ask_for_hint()
    session.think(THREE_SECONDS)
    return session.hint


@pytest.mark.parametrize("size", [6, 7, 10])
def test_misplaced_tiles_get_a_hint_within_three_seconds_and_an_unsure_one_is_free(size):
    dice = Random(1)
    session = PuzzleSession(large_puzzle(size, dice))
    misplace(session, 4, dice)
    hint = hint_of(session)
    assert isinstance(hint, TakeBack) and hint.tiles
    assert (session.stars == 3) == hint.unsure
    session.ask_for_hint()
    assert session.searching == hint.unsure


def test_an_answer_that_was_found_once_leads_back_from_mistakes_and_on_to_the_end():
    dice = Random(7)
    session = PuzzleSession(large_puzzle(6, dice))
    session.play(Put(0, hint_of(session).planting))
    first = session.position.placed
    misplace(session, 3, dice)
    session.play(TakeOut(0, hint_of(session).tiles))
    assert session.position.placed == first
    while not session.solved:
        hint = hint_of(session)
        assert isinstance(hint, PlantNext)
        session.play(Put(0, hint.planting))


def test_an_empty_bed_that_is_too_hard_says_so_within_three_seconds_and_asking_again_searches_longer():
    session = PuzzleSession(large_puzzle(6, Random(3)))
    assert (hint_of(session), session.no_hint, session.stars) == (None, "too_large", 3)
    session.ask_for_hint()
    session.think(3 * THREE_SECONDS)
    assert isinstance(session.hint, PlantNext)
