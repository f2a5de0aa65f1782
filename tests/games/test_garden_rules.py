"""The garden games, sentence by sentence."""

from dataclasses import replace

import pytest

from game.games.lucky.rules import MissedSum
from game.games.quick.calls import Call, Claim, judge
from game.games.quick.rules import RollTile, Show
from game.rules import GoOn, Pass, Pressed, TimeUp, finish, without
from game.rules.garden.draft import Draft
from game.rules.garden.gardening import Phase, RollDie, RollForStart
from game.rules.garden.planting import GiveUp, Put, Swap, Take, TakeOut, tiles_of
from game.rules.garden.plot import Kit
from game.rules.garden.sums import ChooseNumber, PlantSum, Sum
from tests.tables import (
    FIVE_P,
    FIVE_Q,
    FOUR_L,
    ONE_B,
    ONE_Y,
    SIX_BLOCK,
    SIX_LONG,
    THREE_BAR,
    THREE_CORNER,
    TWO_BY,
    TWO_RW,
    at,
    play,
    refusal,
    rules_of,
)

# Eighteen flowers, with the last two cells of the bottom row bare.
BOTTOM = (
    at(SIX_BLOCK, 0, 0),
    at(FIVE_P, 0, 3, 1),
    at(THREE_BAR, 2, 0),
    at(ONE_B, 2, 3),
    at(TWO_RW, 3, 0),
    at(ONE_Y, 3, 2),
)


def game(name, seats=2, *on, bed=(), hands=(), **fields):
    rules = rules_of(name, seats, *on, **({"length": fields.pop("length")} if "length" in fields else {}))
    hands = (*hands, *[()] * (seats - len(hands)))
    supply = without(rules.not_in_bed(bed), *sum(hands, ()), *fields.get("side", ()))
    return rules, replace(rules.start(), **{"planted": bed, "hands": hands, "supply": supply} | fields)


@pytest.mark.parametrize(
    ("on", "planting", "reason"),
    [
        ((), at(TWO_BY, 0, 4), "outside"),
        ((), at(TWO_BY, 0, 1), "overlap"),
        ((), at(ONE_B, 1, 2), "floating"),
        (("neighbours",), at(FIVE_Q, 1, 0), "neighbour"),
        (("bugs",), at(ONE_Y, 0, 3), "bug"),
    ],
)
def test_a_tile_lies_inside_covers_none_touches_along_an_edge_and_obeys_the_options(on, planting, reason):
    assert refusal(*game("school", 2, *on, bed=(at(TWO_RW, 0, 0),)), Put(0, planting)) == reason


def test_corners_do_not_count_as_neighbours_and_tiles_are_never_mirrored():
    assert play(*game("school", 2, "neighbours", bed=(at(ONE_B, 0, 1),)), Put(0, at(TWO_BY, 1, 0))).turn == 1
    assert refusal(*game("school"), Put(0, at(FOUR_L, 0, 0, 4))) == "no_such_tile"


def test_the_highest_roll_starts_and_those_tied_roll_again():
    state = play(*game("smart", 3), RollForStart((5, 2, 5)), RollForStart((1, 3)))
    assert (state.turn, state.phase) == (2, Phase.ROLL)


def test_elves_have_no_turns_and_all_win_when_no_soil_shows():
    rules, state = game("elves", 3, bed=BOTTOM)
    assert rules.awaits(play(rules, state, Put(2, at(TWO_BY, 3, 3)))).outcome.winners == (0, 1, 2)


def test_elves_in_turns_may_first_move_or_take_out_tiles():
    rules, state = game("elves", 2, "turns", bed=BOTTOM)
    state = play(rules, state, Put(0, at(ONE_B, 3, 4)), TakeOut(0, (ONE_Y,)))
    assert (state.turn, play(rules, state, Put(0, at(ONE_Y, 2, 3))).turn) == (0, 1)


def test_elves_with_no_moving_take_a_tile_out_only_when_none_fits_and_that_is_the_turn():
    rules, state = game("elves", 2, "no-moving", bed=(*BOTTOM[:3], at(ONE_B, 3, 4), at(ONE_Y, 3, 3)))
    assert refusal(rules, state, TakeOut(0, (ONE_B,))) == "fixed"
    state = play(rules, state, Put(0, at(TWO_RW, 3, 0)), TakeOut(1, (ONE_B,)))
    assert (state.turn, ONE_B in state.supply) == (0, True)


STUCK = (*BOTTOM[:3], at(ONE_B, 3, 4), at(ONE_Y, 3, 3), at(TWO_RW, 3, 0))


def test_school_swaps_only_when_none_fits_for_the_same_total_and_shows_the_sum():
    swap = Swap(0, (ONE_B, ONE_Y), (at(TWO_BY, 3, 3),))
    assert refusal(*game("school", bed=STUCK), swap) == "plant_first"
    rules, state = game("school", bed=STUCK, phase=Phase.SWAP)
    assert rules.review(state, 0, Draft(swap.out, swap.plantings)).arithmetic == "1 + 1 = 2"
    assert {ONE_B, ONE_Y} <= set(play(rules, state, swap).supply)
    assert refusal(rules, state, Swap(0, (ONE_Y,), (at(TWO_BY, 3, 2),))) == "too_many_flowers"
    assert refusal(rules, state, Swap(0, (ONE_Y,), (at(ONE_Y, 3, 3, 1),))) == "same_place"
    assert rules.awaits(play(rules, state, GiveUp(0))).outcome.winners == ()


def lucky(*on, hand=(ONE_B, FOUR_L, SIX_BLOCK), die=5, name="lucky", **fields):
    solo = name == "lucky-solo"
    return game(
        name, 2 - solo, *on, hands=(hand, (SIX_LONG,))[: 2 - solo], supply=(), die=die, phase=Phase.SUM, **fields
    )


def summed(signs, *plantings, borrowed=(), brackets=()):
    return PlantSum(0, Sum(tiles_of(plantings) + borrowed, signs, brackets), plantings, borrowed)


def test_lucky_all_twelve_tiles_are_picked_in_turns_and_the_next_player_begins():
    rules, state = game("lucky", 5)
    state = play(rules, state, RollForStart((1, 6, 1, 1, 1)), *(Take((tile + 1) % 5, tile) for tile in range(12)))
    assert (state.turn, state.phase, [len(hand) for hand in state.hands]) == (3, Phase.THROW, [2, 3, 3, 2, 2])


def test_lucky_with_1_4_and_6_a_five_is_1_plus_4_or_6_minus_1():
    assert play(*lucky(), summed("+", at(ONE_B, 3, 4), at(FOUR_L, 0, 0))).hands[0] == (SIX_BLOCK,)
    assert play(*lucky(), summed("-", at(SIX_BLOCK, 0, 0), at(ONE_B, 3, 4))).hands[0] == (FOUR_L,)
    assert refusal(*lucky(), summed("+", at(SIX_BLOCK, 0, 0), at(ONE_B, 3, 4))) == "wrong_number"
    assert refusal(*lucky(), summed("-", at(SIX_BLOCK, 0, 0), at(ONE_B, 0, 0))) == "overlap"


def test_lucky_borrow_takes_out_a_3_and_a_2_and_plants_6_and_4():
    bed = at(THREE_BAR, 0, 0), at(TWO_RW, 1, 0)
    move = summed("+--", at(SIX_BLOCK, 0, 0), at(FOUR_L, 2, 0), borrowed=(THREE_BAR, TWO_RW))
    rules, state = lucky("borrow", bed=bed)
    assert (rules.written(move.sum), play(rules, state, move).hands[0]) == (
        "6 + 4 − 3 − 2 = 5",
        (ONE_B, TWO_RW, THREE_BAR),
    )
    assert refusal(*lucky(bed=bed), move) == "too_many_out"
    assert refusal(rules, state, summed("+", borrowed=(THREE_BAR, TWO_RW))) == "plant_something"


def test_lucky_times_allows_any_bracketing_and_only_exact_division():
    tiles = at(SIX_BLOCK, 0, 0), at(FOUR_L, 2, 0), at(ONE_B, 3, 4)
    move = summed("/-", *tiles, brackets=((1, 2),))
    assert play(*lucky("times", die=2), move).hands[0] == ()
    assert refusal(*lucky(die=2), move) == "not_now"
    assert refusal(*lucky("times"), summed("/+", *tiles)) == "inexact"


def test_lucky_who_cannot_is_shown_a_missed_sum_takes_a_tile_out_and_the_number_passes_on():
    rules, state = lucky(bed=(at(TWO_RW, 0, 0),))
    state, (event,) = rules.apply(state, Pass(0))
    assert isinstance(event, MissedSum)
    assert event.arithmetic == "4 + 1 = 5"
    state = play(rules, state, TakeOut(0, (TWO_RW,)), ChooseNumber(1, keep=True))
    assert (TWO_RW in state.hands[0], state.die, state.phase) == (True, 5, Phase.SUM)
    assert play(rules, state, Pass(1)).sheet == ((4, 1),)


def test_lucky_filling_the_bed_wins_the_whole_game_whatever_the_score():
    rules, state = lucky(hand=(TWO_BY, FOUR_L), die=2, bed=BOTTOM, sheet=((6, 0),))
    assert rules.awaits(play(rules, state, summed("", at(TWO_BY, 3, 3)))).outcome.winners == (0,)


@pytest.mark.parametrize("fields", [{"hand": (FIVE_P,)}, {"hand": (FIVE_P, ONE_B), "turns": 60}])
def test_lucky_an_empty_hand_or_sixty_turns_end_the_round_and_at_seven_the_fewest_points_win(fields):
    rules, state = lucky(sheet=((3, 6),), **fields)
    assert rules.awaits(play(rules, state, summed("", at(FIVE_P, 0, 0)), GoOn())).outcome.winners == (0,)


def test_lucky_solo_starts_with_all_tiles_must_roll_anew_and_loses_at_two_misses_in_a_row():
    rules = rules_of("lucky-solo", 1)
    state = play(rules, rules.start(), RollDie(1), Pass(0), RollDie(1), summed("/", at(TWO_RW, 0, 0), at(TWO_BY, 1, 0)))
    state = play(rules, state, RollDie(1), Pass(0), TakeOut(0, (TWO_RW,)), RollDie(3), Pass(0))
    assert (len(state.hand), state.outcome.winners, state.outcome.scores) == (11, (), (4,))


def test_smart_the_starter_plants_a_tile_of_the_rolled_value():
    rules, state = game("smart")
    state = play(rules, state, RollForStart((1, 2)), RollDie(3))
    assert refusal(rules, state, Put(1, at(TWO_RW, 0, 0))) == "rolled_value"
    assert play(rules, state, Put(1, at(THREE_BAR, 0, 0)), Take(0, ONE_B)).hands == ((ONE_B,), ())


def test_smart_a_move_gains_exactly_one_or_two_flowers_and_passing_is_the_last_resort():
    rules, state = game(
        "smart", bed=(at(THREE_BAR, 0, 0),), hands=((ONE_B, ONE_Y, FIVE_P, SIX_BLOCK),), phase=Phase.SWAP
    )
    assert THREE_BAR in play(rules, state, Swap(0, (THREE_BAR,), (at(FIVE_P, 0, 0),))).hands[0]
    assert len(play(rules, state, Swap(0, (THREE_BAR,), (at(THREE_BAR, 3, 0), at(ONE_B, 0, 0)))).planted) == 2
    assert refusal(rules, state, Swap(0, (THREE_BAR,), (at(SIX_BLOCK, 0, 0),))) == "gain_too_large"
    assert refusal(rules, state, Swap(0, (THREE_BAR,), (at(ONE_B, 0, 0),))) == "gain_too_small"
    assert refusal(rules, state, Swap(0, (), (at(ONE_B, 3, 0), at(ONE_Y, 3, 1)))) == "one_at_a_time"
    assert refusal(rules, state, Swap(0, (), (at(TWO_RW, 3, 0),))) == "not_yours"
    assert refusal(rules, state, Pass(0)) == "may_not_pass"


@pytest.mark.parametrize(
    ("planters", "points"),
    [((1,), (6, -1)), ((2, 1, 0), (6, 2, 0)), ((3, 2, 1, 1, 0), (6, 3, 2, 0)), ((2, 0), (6, -1, 4, 0))],
)
def test_smart_the_finisher_gains_six_and_starts_helpers_gain_too_and_each_tile_in_hand_costs_one(planters, points):
    rules, state = game(
        "smart", len(points), bed=BOTTOM, hands=((TWO_BY,), (FOUR_L,)), phase=Phase.SWAP, planters=planters, starter=1
    )
    state = play(rules, state, Swap(0, (), (at(TWO_BY, 3, 3),)), GoOn())
    assert (state.sheet, state.turn, state.planted) == ((points,), 0, ())


@pytest.mark.parametrize(
    ("length", "sheet", "winners"),
    [("round", (), (0, 1)), ("10", ((10, 9),), (0,)), ("20", ((10, 9),), None), ("20", ((0, 1),) * 19, (1,))],
)
def test_smart_a_round_ends_when_all_pass_and_the_game_at_its_length_or_twenty_rounds(length, sheet, winners):
    rules, state = game("smart", bed=BOTTOM, supply=(), phase=Phase.SWAP, sheet=sheet, length=length)
    state = play(rules, state, Pass(0), Pass(1), GoOn())
    assert state.outcome.winners == winners if winners else (state.turn, state.phase) == (1, Phase.ROLL)


def test_smart_solo_keeps_rolling_and_taking_until_a_move_is_possible_and_loses_when_none_remains():
    rules = rules_of("smart-solo", 1)
    state = play(rules, rules.start(), RollDie(1), Put(0, at(ONE_B, 0, 0)), RollDie(6), Take(0, SIX_LONG))
    assert state.phase is Phase.ROLL
    assert play(rules, state, RollDie(3), Take(0, THREE_BAR)).phase is Phase.SWAP
    assert play(rules, replace(state, supply=(SIX_BLOCK,)), RollDie(6), Take(0, SIX_BLOCK)).outcome.winners == ()


def test_quick_a_value_that_has_run_out_gives_the_next_and_after_six_comes_one():
    rules, state = game("quick", supply=(ONE_B, FOUR_L))
    assert [rules.rolled_tiles(state, pips) for pips in (2, 5)] == [(FOUR_L,), (ONE_B,)]


@pytest.mark.parametrize(("on", "rolls"), [((), 2), (("three-tiles",), 3)])
def test_quick_the_starter_rolls_twice_or_three_times_and_the_others_once(on, rolls):
    rules, state = game("quick", 2, *on)
    state = play(
        rules, state, *[RollTile(1, ONE_B), RollTile(1, ONE_Y), RollTile(2, TWO_RW)][:rolls], Put(0, at(ONE_B, 0, 0))
    )
    state = play(rules, state, RollTile(6, SIX_LONG))
    assert (state.turn, state.phase) == (1, Phase.PLANT)


def calling(*on, seats=2, **fields):
    return game(
        "quick", seats, *on, **{"bed": BOTTOM, "side": (THREE_CORNER, FOUR_L, SIX_LONG), "phase": Phase.LOOK} | fields
    )


def test_quick_with_a_gap_of_two_and_a_2_in_the_supply_ready_with_2_is_right_once_shown():
    rules, state = calling()
    state = play(rules, state, Pressed((1,)), Call(1, Claim.READY_WITH, 2))
    assert play(rules, state, Show(1, (at(TWO_BY, 3, 3),))).scores == (0, 1)
    assert play(rules, state, TimeUp()).scores == (0, -1)


def test_quick_simultaneous_callers_are_each_scored_and_the_wrong_ones_sit_out_as_the_start_moves_on():
    rules, state = calling(seats=4)
    state = play(
        rules, state, Pressed((0, 1, 3)), Call(0, Claim.READY_WITH, 2), Call(1, Claim.IMPOSSIBLE), TimeUp(), GoOn()
    )
    assert (state.scores, state.sitting_out, state.turn, state.planted) == ((1, -1, 0, -1), (1, 3), 2, ())


def test_quick_nobody_sits_out_if_everybody_would_and_several_can_reach_three_together():
    assert play(*calling(), Pressed((0, 1)), TimeUp(), TimeUp(), GoOn()).sitting_out == ()
    right = (Call(seat, Claim.READY_WITH, 2) for seat in (0, 1))
    assert play(*calling(sheet=((2, 2),)), Pressed((0, 1)), *right, GoOn()).outcome.winners == (0, 1)


def test_quick_a_round_is_void_if_the_bed_fills_uncalled_or_nobody_calls_a_dead_end():
    assert play(*calling(side=(TWO_BY,), phase=Phase.PLANT), Put(0, at(TWO_BY, 3, 3))).sheet == ((0, 0),)
    assert play(*calling(supply=()), TimeUp(), TimeUp()).sheet == ((0, 0),)


def test_quick_impossible_marks_only_the_gaps_that_fail_together():
    plot = Kit(".#.#.#....", ("B", "Y", "RW", "BY")).plot()
    verdict = finish(judge(plot, (), (), range(4), Call(0, Claim.IMPOSSIBLE)))
    assert (verdict.right, verdict.gap) == (True, {(0, 0), (0, 2), (0, 4)})


@pytest.mark.parametrize(("rounds", "winners"), [(19, None), (20, (1,))])
def test_quick_the_leader_wins_after_twenty_rounds(rounds, winners):
    rules = rules_of("quick")
    state = replace(rules.start(), phase=Phase.ROUND_OVER, sheet=((0, 1), *[(0, 0)] * (rounds - 1)))
    outcome = play(rules, state, GoOn()).outcome
    assert (outcome and outcome.winners) == winners
