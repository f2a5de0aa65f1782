from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from game.match import BadRecord, Entry, Seat
from game.match.match import Match
from game.match.record import new_record
from game.match.replay import play_out
from game.match.sums_tally import tally
from game.rules import Pass, Refusal
from game.rules.garden.gardening import RollDie
from game.rules.garden.planting import GiveUp, Put, Swap
from game.rules.garden.plot import Kit
from game.rules.garden.sums import PlantSum, Sum
from game.storage import Store
from tests.tables import at, match_of

BARS = Kit("......", ("R", "YB", "RYB"))
TWO_GAPS = Kit(".....", ("RY", "BW", "RYB", "RYBW"))
ALL_BARS = at(2, 0, 0), at(1, 0, 3), at(0, 0, 5)


def record_of(game, kit, *actions):
    seats = (Seat("fox"), Seat("owl"))[: 1 if "solo" in game else 2]
    entries = tuple(Entry(0, msgspec.to_builtins(action)) for action in actions)
    return replace(new_record(game, seats, {}, kit), actions=entries)


def after_refusals(record, *moves):
    match = Match(record, Random(0))
    for move in moves:
        with pytest.raises(Refusal):
            match.play(move)
    return match


@pytest.mark.parametrize(
    ("die", "move", "counted"),
    [
        (4, PlantSum(0, Sum((2, 1, 0), "+-"), ALL_BARS), {"+": (1, 0), "-": (1, 0)}),
        (6, PlantSum(0, Sum((2, 1, 0), "++"), ALL_BARS), {"+": (1, 0)}),
        (3, PlantSum(0, Sum((2,)), ALL_BARS[:1]), {"=": (1, 0)}),
        (6, Pass(0), {"*": (0, 1)}),
        (5, Pass(0), {"+": (0, 1)}),
    ],
)
def test_a_sum_counts_once_in_each_of_its_operations_and_i_cant_in_those_of_the_simplest(die, move, counted):
    assert tally(record_of("lucky-solo", BARS, RollDie(die), move)) == {0: counted}


def test_i_cant_is_no_miss_when_there_was_no_sum():
    assert tally(record_of("lucky-solo", Kit("...", ("R", "YB")), RollDie(6), Pass(0))) == {0: {}}


def test_a_turns_first_wrong_sum_is_its_one_miss_and_is_saved(tmp_path):
    wrong = [PlantSum(0, Sum((2, 1), sign), ALL_BARS[:2]) for sign in "/-"]
    overlapping = PlantSum(0, Sum((2, 1), "+"), (at(2, 0, 0), at(1, 0, 0)))
    match = after_refusals(record_of("lucky-solo", BARS, RollDie(5)), overlapping, *wrong)
    store = Store(tmp_path)
    store.keep_match(match.record)
    store.flush()
    saved = Store(tmp_path).unfinished.of("lucky-solo")
    assert tally(saved) == {0: {"/": (0, 1)}}
    for move, more in (Pass(0), {}), (PlantSum(0, Sum((2, 1), "+"), ALL_BARS[:2]), {"+": (1, 0)}):
        match = Match(saved, Random(0))
        match.play(move)
        assert tally(match.record) == {0: {"/": (0, 1), **more}}
    with pytest.raises(BadRecord, match="wrong sum after action 1"):
        replace(saved, wrong_sums=((1, {"do": "dance"}),)).replay()


def test_in_school_a_swap_is_a_sum_and_giving_up_a_bed_that_could_be_saved_is_a_miss():
    stuck = record_of("school", TWO_GAPS, Put(0, at(3, 0, 0)))
    match = after_refusals(stuck, Swap(1, (3,), (at(2, 0, 0),)))
    match.play(Swap(1, (3,), (at(0, 0, 0), at(1, 0, 2))))
    assert tally(match.record) == {0: {}, 1: {"+": (1, 0), "=": (0, 1)}}
    misplaced = record_of("school", TWO_GAPS, Put(0, at(2, 0, 1)), GiveUp(1))
    hopeless = record_of("school", Kit("...", ("RW", "BY")), Put(0, at(0, 0, 0)), GiveUp(1))
    assert [tally(misplaced)[1], tally(hopeless)[1]] == [{"=": (0, 1)}, {}]


def test_every_seat_of_a_whole_match_has_its_sums_and_another_game_has_none():
    match = match_of("lucky", ["easy", "easy"])
    play_out(match)
    assert [bool(sums) for sums in tally(match.record).values()] == [True, True]
    assert tally(match_of("smart", ["easy", "easy"]).record) == {}
