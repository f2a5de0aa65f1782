"""The light, and the pick that follows a press."""

from collections import Counter
from math import inf
from random import Random

import msgspec
import pytest

from game.games.find.rules import PointAt
from game.games.quick.calls import Call, Claim
from game.games.shout.rules import ShoutName
from game.match import Key, Pick, Shouted, timing
from game.match.match import Match
from game.match.pick import step_for
from game.match.record import Record
from game.rules.cards.piles import Missed, Won
from tests.match.positions import (
    GROWN_UP,
    SMALL,
    events_of,
    find_with,
    key,
    match_after,
    shout_with,
    take,
    until_open,
    wait,
)


def places(choices):
    return [choice.move.place for choice in choices if choice.move]


def names(match):
    return [choice.move.name for choice in match.pick.choices]


def reloaded(match):
    return Match(msgspec.json.decode(msgspec.json.encode(match.record), type=Record), Random(99))


def test_the_light_waits_for_the_lead_in_and_then_steps():
    light = Pick(3, 10)
    first = 10 + timing.PICK_LEAD_IN
    assert light.lit(first - 0.01) is light.taken(first - 0.01) is None
    assert [light.lit(first + 0.01 + 0.6 * hop) for hop in range(5)] == [0, 1, 2, 0, 1]
    assert light.lit(first + 0.59) == 0


@pytest.mark.parametrize(("hop", "left", "lit"), [(0, 0, 0), (1, 0, 1), (3, 2, 0)])
def test_a_press_within_150_ms_of_a_hop_takes_the_choice_that_the_light_left(hop, left, lit):
    light = Pick(3, 0)
    assert light.taken(light.time_of(hop) + 0.14) == left
    assert light.taken(light.time_of(hop) + 0.16) == lit


@pytest.mark.parametrize(
    ("age", "pace", "step"),
    [(GROWN_UP, "normal", 0.6), (GROWN_UP, "brisk", 0.6), (GROWN_UP, "gentle", 1.1), (SMALL, "brisk", 1.1)],
)
def test_the_step_is_slow_at_the_gentle_pace_and_for_a_small_child(age, pace, step):
    match = find_with([age, GROWN_UP], pace=pace, child_help="off")
    key(match, 0)
    assert match.pick.light.step == step


def test_a_small_child_does_not_slow_the_others_light():
    assert step_for(find_with([SMALL, GROWN_UP]).seats[1], "normal") == 0.6


def test_a_turns_light_goes_round_for_ever():
    light = Pick(3, 0)
    assert light.ends_at == inf
    assert light.taken(light.time_of(3001) + 0.3) == 1


def test_two_laps_are_no_answer():
    match = find_with(2)
    key(match, 0)
    light = match.pick.light
    assert light.taken(light.time_of(8) + 0.14) == 3
    match.advance(light.time_of(8) + 0.14)
    assert match.pick
    wait(match, 0.02)
    assert not match.pick
    assert events_of(match, Missed) == [Missed(0, "no_answer_pays")]


def test_a_bounce_and_a_rivals_key_choose_nothing():
    match = find_with(2)
    key(match, 0)
    question = match.pick
    key(match, 0, 0.1)
    key(match, 1, 0.6)
    assert match.pick is question


def test_the_key_wins_the_light_back_from_the_arrows_but_no_more_time():
    match = find_with(2)
    key(match, 0)
    match.controllers[match.pick.seat].stop_light()
    ends = match.now + match.timers.left(match.now)
    for _ in range(3):
        assert key(match, 0, 1) is Key.ANSWER
        assert match.pick.light
        match.controllers[match.pick.seat].stop_light()
    assert match.now + match.timers.left(match.now) == pytest.approx(ends)


@pytest.mark.parametrize(("held", "corner"), [({}, 2), ({1: 3, 3: 20}, 3)])
def test_with_one_key_find_it_takes_two_presses_wherever_the_card_is(held, corner):
    match = find_with(4, held=held)
    key(match, 2)
    assert match.view().table is None
    assert [choice.place for choice in match.pick.choices] == [(0,), (1,), (3,), (2,)]
    take(match, PointAt(2, corner))
    assert match.view().scores[2] == 1


# In these deals the last card goes to seat 0.
ONE_RIVAL = "red sad, blue happy, green angry, yellow winking, red surprised"
ALL_RIVALS = "red sad, red happy, red angry"


def test_a_rivals_press_is_the_shout():
    match = shout_with(5, ONE_RIVAL)
    key(match, 1)
    wait(match, 0.01)
    assert not match.pick
    assert events_of(match, Shouted | Won)[0] == Shouted(1, 0)
    assert match.view().scores == (0, 2, 1, 1, 1)


def test_a_press_without_a_match_is_judged_at_once():
    match = shout_with(5, ONE_RIVAL)
    key(match, 2)
    wait(match, 0.01)
    assert events_of(match, Missed) == [Missed(2, "no_match")]


def test_the_receiver_picks_among_the_right_name_and_two_wrong_ones():
    match = shout_with(5, ONE_RIVAL)
    key(match, 0)
    assert len(names(match)) == 3
    assert 0 not in names(match)
    again = reloaded(match)
    wait(again, 0)
    assert names(again) == names(match)
    take(match, ShoutName(0, 1))
    assert match.view().scores == (2, 0, 1, 1, 1)


def test_every_right_name_is_offered():
    match = shout_with(5, "red sad, blue happy, green surprised, yellow winking, red surprised")
    key(match, 0)
    assert sorted(names(match)) == [1, 2, 3, 4]


def test_the_right_name_is_anywhere_in_the_list():
    positions = Counter()
    for seed in range(150):
        match = shout_with(5, ONE_RIVAL, start=seed)
        key(match, 0)
        positions[names(match).index(1)] += 1
    assert all(35 <= positions[index] <= 65 for index in range(3))


@pytest.mark.parametrize(("seats", "deal", "dice"), [(3, ALL_RIVALS, "purple sad"), (5, ONE_RIVAL, "red surprised")])
def test_there_is_no_pick_without_a_wrong_name_or_at_the_dice_card(seats, deal, dice):
    match = shout_with(seats, deal, dice=dice)
    key(match, 0)
    assert not match.pick
    wait(match, 0.01)
    assert [event.seat for event in events_of(match, Won)] == [0]


def test_with_aliases_everybody_picks_from_one_list():
    lists = []
    for seat in range(5):
        match = shout_with(5, ONE_RIVAL, aliases="on")
        key(match, seat)
        lists.append(names(match))
    assert lists == [lists[0]] * 5
    assert sorted(lists[0]) == [0, 1, 2, 3, 4]


def test_quick_gardener_asks_for_the_call_and_then_for_the_number():
    match = match_after("quick", 2)
    until_open(match)
    key(match, 1)
    assert match.holding  # the die is still being shown
    wait(match, timing.TOGETHER)
    ready, ready_with, impossible = match.pick.choices
    assert (ready.move, impossible.move) == (Call(1, Claim.READY), Call(1, Claim.IMPOSSIBLE))
    take(match, "ready_with")
    assert (match.pick.branch, match.pick.choices) == ("ready_with", ready_with.choices)
    assert [choice.move.value for choice in match.pick.choices] == [1, 2, 3, 4, 5, 6]
    light = match.pick.light
    match.advance(light.time_of(11) + 0.3)  # the second pick has two laps of its own
    match.key(1, match.now)
    assert match.view().calls == (Call(1, Claim.READY_WITH, 6),)


@pytest.mark.parametrize(("seats", "count"), [(8, 4), (10, 6)])
def test_at_the_largest_tables_each_right_name_has_two_wrong_ones(seats, count):
    match = shout_with(seats, "red sad, red happy, red angry")
    key(match, 3)
    assert len(names(match)) == count
    assert {1, 2} < set(names(match))
