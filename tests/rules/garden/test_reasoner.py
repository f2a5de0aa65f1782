from collections import Counter
from dataclasses import replace
from itertools import combinations
from random import Random

from game.play.puzzle_session import PuzzleSession
from game.rules.garden.bed import COLOURS, Bed
from game.rules.garden.hints import PlantNext, TakeBack, find_hint
from game.rules.garden.moves import Put
from game.rules.garden.planting import fault, lift, plant, tiles_of
from game.rules.garden.plot import Plot
from game.rules.garden.puzzle import Puzzle
from game.rules.garden.reasoner import tier_of
from game.rules.garden.solver import count_fillings, find_filling, find_fillings
from game.rules.garden.tile import Tile
from game.rules.search import finish
from game.storage.levels import campaign_path, load_level

BEDS = "..../..../....", "#.../..../...#", "...../..#../.....", "..../..../..../#..#"
SHAPES = "R", "RR", "RRR", "RR/R.", "RRR/R..", "RRR/.R.", "RR./.RR", "RR/RR", "RRR/RR."


def random_puzzle(dice):
    """Any mix of rules, often with spare and identical tiles, and often with several answers or none."""
    bed, tiles = Bed.read(dice.choice(BEDS)), []
    total = len(bed.soil) + dice.choice([0, 0, 3])
    while (left := total - sum(tile.value for tile in tiles)) > 0:
        shape = dice.choice([shape for shape in map(Tile.read, SHAPES) if shape.value <= left][-7:])
        new = Tile.of((cell, dice.choice(COLOURS)) for cell, _ in shape.flowers)
        twin = tiles and tiles[-1].value <= left and dice.random() < 0.25
        tiles.append(tiles[-1].poses[1] if twin else new)
    marks = [(cell, dice.choice(COLOURS)) for cell in dice.sample(sorted(bed.soil), dice.randrange(6))]
    bed = replace(bed, bugs=tuple(marks[::2]), picture=tuple(marks[1::2]), neighbours=dice.random() < 0.3)
    return Puzzle(Plot(bed, tuple(tiles), dice.random() < 0.3))


def spare(puzzle, planted):
    return [tile for tile in puzzle.given if tile not in tiles_of(planted)]


def fitting(puzzle, planted):
    spots = (spot for tile in spare(puzzle, planted) for spot in puzzle.plot.spots[tile])
    return [spot.planting for spot in spots if not spot.needs & puzzle.plot.blocked(planted)]


def can_be_filled(puzzle, planted):
    return finish(find_filling(puzzle.plot, planted, spare(puzzle, planted))) is not None


def check_story(puzzle, planted, reason):
    plot = puzzle.plot
    planted = plant(plot, planted, *filter(None, [reason.trial]), touch=False)
    assert not can_be_filled(puzzle, planted)
    planted = plant(plot, planted, *reason.forced, touch=False)
    assert len(set(tiles_of(planted))) == len(planted)
    assert bool(reason.forced) == reason.kind.endswith("forces")
    assert bool(reason.stuck_cells) != (reason.stuck_tile in spare(puzzle, planted))
    assert set(reason.stuck_cells) <= plot.bare(planted)
    for planting in fitting(puzzle, planted):
        assert planting.tile != reason.stuck_tile and plot.flowers(planting).keys().isdisjoint(reason.stuck_cells)


def check_step(puzzle, planted, hint):
    plot, reason, flowers = puzzle.plot, hint.reason, puzzle.plot.flowers(hint.planting)
    assert hint.cell in flowers and hint.planting.tile in spare(puzzle, planted)
    assert can_be_filled(puzzle, plant(plot, planted, hint.planting, touch=False))
    if reason.kind == "guess":
        return
    for filling in finish(find_fillings(plot, planted, spare(puzzle, planted), 200)):
        assert flowers in map(plot.flowers, filling)
    rivals = [
        other
        for other in fitting(puzzle, planted)
        if plot.flowers(other) != flowers
        and (other.tile == reason.tile or set(reason.cells) & plot.flowers(other).keys())
    ]
    if reason.kind in ("only_tile", "only_place"):
        assert not rivals
    else:
        assert plot.flowers(reason.trial) in map(plot.flowers, rivals)
        check_story(puzzle, planted, reason)


def test_every_reason_is_true_by_the_solver():
    dice, kinds = Random(1), Counter()
    for _ in range(500):
        puzzle = random_puzzle(dice)
        if finish(tier_of(puzzle)) is not None:
            assert finish(count_fillings(puzzle.plot, (), puzzle.given)) == 1
        placed = ()
        while not puzzle.plot.is_full(placed):
            hint = finish(find_hint(puzzle.plot, (), placed, puzzle.given))
            if hint is None:
                assert not can_be_filled(puzzle, ())
                break
            kinds[hint.reason.kind] += 1
            if isinstance(hint, TakeBack):
                for fewer in combinations(tiles_of(placed), len(hint.tiles) - 1):
                    assert not can_be_filled(puzzle, lift(placed, *fewer))
                if hint.reason.kind != "dead_unknown":
                    check_story(puzzle, placed, hint.reason)
                placed = lift(placed, *hint.tiles)
                assert can_be_filled(puzzle, placed)
                continue
            check_step(puzzle, placed, hint)
            placed += (hint.planting if dice.random() < 0.6 else dice.choice(fitting(puzzle, placed)),)
            if dice.random() < 0.2 and (more := fitting(puzzle, placed)):
                placed += (dice.choice(more),)
            assert not fault(puzzle.plot, placed[:-1], placed[-1], touch=False)
    assert len(kinds) == 9, kinds


def test_a_tile_that_may_be_left_over_is_not_sent_to_its_only_place():
    puzzle = Puzzle(Plot(Bed.read("..."), (Tile.read("RRR"), Tile.read("BBB"))))
    assert finish(tier_of(puzzle)) is None
    assert finish(find_hint(puzzle.plot, (), (), puzzle.given)).reason.kind == "guess"


def test_starting_again_is_one_move_and_a_cancelled_search_costs_no_star():
    session = PuzzleSession(load_level(campaign_path(9)))
    session.start_again()
    session.ask_for_hint()
    session.cancel_hint()
    session.think(1000)
    assert (session.hint, session.searching, session.stars, session.attempt.moves) == (None, False, 3, ())
    for _ in range(3):
        session.ask_for_hint()
        session.think(1000)
        assert isinstance(session.hint, PlantNext)
        session.play(Put(0, session.hint.planting))
    before = session.position
    session.start_again()
    assert not PuzzleSession(session.puzzle, session.attempt).position.placed
    session.undo()
    assert session.position == before
