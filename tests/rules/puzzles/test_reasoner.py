from collections import Counter
from dataclasses import replace
from itertools import combinations, product
from random import Random

from game.match.puzzle_session import PuzzleSession
from game.rules import finish
from game.rules.garden.bed import COLOURS, Bed, beside, regions
from game.rules.garden.planting import Put, fault, lawful, lift, plant, tiles_of
from game.rules.garden.plot import Planting, Plot
from game.rules.garden.solver import count_fillings, find_filling
from game.rules.garden.tile import Tile
from game.rules.puzzles.hints import PlantNext, TakeBack, find_hint
from game.rules.puzzles.puzzle import Puzzle
from game.rules.puzzles.reasoner import tier_of
from game.rules.puzzles.symmetry import turned_marks, turns_alike
from game.storage import load_level
from game.storage.levels import campaign_path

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


def shapes_fitting(puzzle, planted, tiles):
    """The flowers of every way in which these tiles lie on bare soil, whatever their colours."""
    plot, bare = puzzle.plot, puzzle.plot.bare(planted)
    anywhere = product(tiles, plot.poses, range(plot.bed.rows), range(plot.bed.columns))
    return [flowers for way in anywhere if (flowers := plot.flowers(Planting(*way))).keys() <= bare]


def rules_broken(bed, lying, flowers, cells):
    """Only what is on one of these cells counts."""
    for cell, colour in flowers.items():
        if cell in cells and bed.bug_at.get(cell) == colour:
            yield "bugs"
        if cell in cells and bed.wanted_at.get(cell, colour) != colour:
            yield "butterflies"
        if bed.neighbours and any(lying.get(near) == colour for near in beside(cell) if near in cells):
            yield "neighbours"


def check_cause(puzzle, planted, reason):
    plot, left, cells = puzzle.plot, spare(puzzle, planted), set(reason.stuck_cells)
    assert bool(cells) != (reason.stuck_tile in left) and cells <= plot.bare(planted)
    if reason.cause in ("small", "pocket"):
        sums = {plot.value(*some) for count in range(len(left) + 1) for some in combinations(left, count)}
        assert cells in regions(plot.bare(planted)) and len(cells) not in sums
        assert reason.cause == "pocket" or all(plot.value(tile) > len(cells) for tile in left)
    elif reason.cause == "next_door":
        assert plot.bed.neighbours and plot.bed.butterfly_at[reason.stuck_cells[0]] == reason.colour
        assert reason.blamed[0] in beside(*cells) and plot.flowers(*planted)[reason.blamed[0]] == reason.colour
    elif reason.cause == "no_colour":
        assert plot.bed.butterfly_at[reason.stuck_cells[0]] == reason.colour
        assert all(reason.colour not in plot.tiles[tile].write() for tile in left)
    else:
        ways = [
            way for way in shapes_fitting(puzzle, planted, left if cells else [reason.stuck_tile]) if cells <= {*way}
        ]
        assert reason.cause == ("rules" if ways else "shape")
        for way in ways:
            assert set(reason.rules) & set(rules_broken(plot.bed, plot.flowers(*planted), way, reason.blamed))


def check_story(puzzle, planted, reason):
    planted = plant(puzzle.plot, planted, reason.trial, touch=False) if reason.trial else planted
    assert not can_be_filled(puzzle, planted)
    for planting in reason.forced:
        planted = plant(puzzle.plot, planted, planting, touch=False)
    assert len(set(tiles_of(planted))) == len(planted)
    assert bool(reason.forced) == (reason.kind in ("dead_forces", "dead_later"))
    check_cause(puzzle, planted, reason)


def check_cases(puzzle, planted, reason, *also):
    """With the planting that is left, they are all the ways there are."""
    plot = puzzle.plot
    ways = [
        other
        for other in fitting(puzzle, planted)
        if other.tile == reason.tile or set(reason.cells) & plot.flowers(other).keys()
    ]
    every = {frozenset(plot.flowers(way).items()) for way in ways}
    shown = {frozenset(plot.flowers(way).items()) for way in (*(case.trial for case in reason.cases), *also)}
    if reason.idea == "turn":
        turns = turns_alike(plot.bed, plot.flowers(*planted))
        shown |= {frozenset(turned_marks(plot.bed, way, quarters)) for way in shown for quarters in turns}
    assert shown == every
    for case in reason.cases:
        if case.kind != "open":
            check_story(puzzle, planted, case)


def check_step(puzzle, planted, hint):
    plot, reason, flowers = puzzle.plot, hint.reason, puzzle.plot.flowers(hint.planting)
    assert hint.cell in flowers and hint.planting.tile in spare(puzzle, planted)
    assert can_be_filled(puzzle, plant(plot, planted, hint.planting, touch=False))
    check_cases(puzzle, planted, reason, hint.planting)
    to_try = [case.trial for case in reason.cases if case.kind == "open"]
    assert (len(to_try) > 1 and hint.planting in to_try) if reason.kind == "guess" else not to_try
    assert bool(reason.cases) != (reason.kind in ("only_tile", "only_place"))
    assert not reason.pocket or set(reason.pocket) in regions(plot.bare(planted))


def test_every_reason_is_true_by_the_solver():
    dice, kinds, causes = Random(1), Counter(), set()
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
            causes.update(reason.cause for reason in (hint.reason, *hint.reason.cases) if reason.cause)
            if isinstance(hint, TakeBack):
                for fewer in combinations(tiles_of(placed), len(hint.tiles) - 1):
                    assert not can_be_filled(puzzle, lift(placed, *fewer))
                if hint.reason.kind == "dead_unknown":
                    check_cases(puzzle, placed, hint.reason)
                else:
                    check_story(puzzle, placed, hint.reason)
                placed = lift(placed, *hint.tiles)
                assert can_be_filled(puzzle, placed)
                continue
            check_step(puzzle, placed, hint)
            assert puzzle.plot.is_full(hint.answer) and lawful(puzzle.plot, hint.answer) == hint.answer
            assert puzzle.plot.flowers(hint.planting) in map(puzzle.plot.flowers, hint.answer)
            placed += (hint.planting if dice.random() < 0.6 else dice.choice(fitting(puzzle, placed)),)
            if dice.random() < 0.2 and (more := fitting(puzzle, placed)):
                placed += (dice.choice(more),)
            assert not fault(puzzle.plot, placed[:-1], placed[-1], touch=False)
    assert len(kinds) == 9 and len(causes) == 6, (kinds, causes)


def test_in_puzzle_100_blue_beside_a_blue_butterfly_is_named_as_the_cause():
    puzzle = load_level(campaign_path(100))
    plot, bed = puzzle.plot, puzzle.plot.bed
    straight = next(tile for tile in puzzle.given if 1 in (plot.tiles[tile].rows, plot.tiles[tile].columns))
    for planting in (spot.planting for spot in plot.spots[straight]):
        blue = [cell for cell, colour in plot.flowers(planting).items() if colour == "B"]
        if any(bed.butterfly_at.get(near) == "B" for cell in blue for near in beside(cell)):
            reason = finish(find_hint(plot, puzzle.fixed, [planting], puzzle.given)).reason
            assert reason.cause == "next_door" and not reason.forced
            check_cause(puzzle, (planting,), reason)


def test_where_the_campaign_needs_guesses_every_hint_has_an_idea_and_a_guess_has_few_ways():
    ideas = set()
    for number in *range(24, 51), 93:
        puzzle, placed = load_level(campaign_path(number)), ()
        while hint := finish(find_hint(puzzle.plot, puzzle.fixed, placed, puzzle.given)):
            ideas.add(hint.reason.idea)
            if hint.reason.kind == "guess":
                assert 2 <= sum(case.kind == "open" for case in hint.reason.cases) <= 8
            placed += (hint.planting,)
    assert ideas == {"corner", "spot", "wish", "pocket", "awkward", "colour", "turn", "try"}


def test_a_tile_that_may_be_left_over_is_not_sent_to_its_only_place():
    puzzle = Puzzle(Plot(Bed.read("..."), (Tile.read("RRR"), Tile.read("BBB"))))
    assert finish(tier_of(puzzle)) is None
    assert finish(find_hint(puzzle.plot, (), (), puzzle.given)).reason.kind == "guess"


def test_starting_again_is_one_move_and_a_cancelled_search_costs_no_star():
    session = PuzzleSession(load_level(campaign_path(9)))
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
    session.rake()
    assert not PuzzleSession(session.puzzle, session.attempt).position.placed
    session.undo()
    assert session.position == before
