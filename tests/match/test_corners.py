"""Seats with four keys, whose press is the answer."""

import pytest

from game.games.quick.calls import Call, Claim
from game.match import Key, Level, Stage, timing
from game.match.record import new_record
from game.rules.cards.piles import Excused, Missed, Won, corner_of_place, corner_of_seat
from tests.match.positions import (
    GROWN_UP,
    KIT,
    SMALL,
    events_of,
    find_with,
    key,
    match_after,
    seats_of,
    shout_with,
    until,
    until_open,
    wait,
    with_blocks,
)
from tools.matches import with_block

ONE_RIVAL = "red sad, blue happy, green angry, red surprised"  # the last card goes to seat 0, and matches seat 1's


def point(match, seat, corner, after=0.5):
    return match.key(seat, match.now + after, corner)


def test_the_plots_are_in_reading_order_and_the_seats_go_clockwise():
    assert [corner_of_place(place) for place in (0, 2, 3, 14, 17, 18, 20, 21, 35)] == [0, 0, 1, 0, 1, 2, 2, 3, 3]
    assert [corner_of_seat(seat, 2) for seat in range(2)] == [2, 3]
    assert [corner_of_seat(seat, 4) for seat in range(4)] == [2, 0, 1, 3]
    assert [corner_of_seat(seat, 7) for seat in range(7)] == [2, 2, 0, 0, 1, 1, 3]


@pytest.mark.parametrize(("held", "corner", "reason"), [({}, 2, "found"), ({1: 20}, 0, "remembered")])
def test_one_press_wins_a_card_on_the_table_or_in_a_pile(held, corner, reason):
    match = with_blocks(find_with(4, held=held))
    point(match, 3, corner)
    assert [(won.seat, won.reason) for won in events_of(match, Won)] == [(3, reason)]
    assert match.view().table


@pytest.mark.parametrize("pace", timing.PACES)
def test_a_miss_costs_a_card_and_stops_nobody_else(pace):
    match = with_blocks(find_with(3, held={0: 3}, pace=pace))
    point(match, 0, 1)
    assert match.view().table
    assert (match.view().scores[0], match.referee.stage, match.holding) == (0, Stage.OPEN, False)
    point(match, 0, 2, 0.1)
    point(match, 1, 2, 0.02)
    assert match.view().scores == (0, 1, 0)
    assert match.record.replay().state == match.history.state


def test_a_delayed_press_still_lands_after_anothers_miss():
    match = with_blocks(find_with(3))
    match.referee.delays = [0, 0.5, 0]
    point(match, 1, 2)
    point(match, 0, 0, 0.2)
    wait(match, 2)
    assert match.view().scores == (0, 1, 0)


@pytest.mark.parametrize(("more_guesses", "goes_on"), [("off", False), ("on", True)])
def test_a_miss_at_a_held_card_ends_the_roll_unless_more_guesses(more_guesses, goes_on):
    match = with_blocks(find_with(4, held={1: 20}, more_guesses=more_guesses))
    point(match, 2, 3)
    assert bool(match.awaiting.race) is goes_on


def test_of_keys_pressed_together_and_of_presses_under_a_snail_only_the_first_counts():
    match = with_blocks(find_with(2))
    match.referee.delays = [1, 0]
    for corner, after in (2, 0.5), (0, 0.01), (1, 1), (3, 1):
        point(match, 0, corner, after)
    assert match.referee.on_its_way(0) == (0.5, 3.5)
    assert not match.take_events()
    wait(match, 1)
    assert match.view().scores == (1, 0)


def test_drumming_on_one_key_under_a_snail_does_not_answer_the_pick():
    match = find_with(2)
    match.referee.delays = [1, 0]
    for _ in range(16):
        key(match, 0, 0.3)
    assert match.pick
    assert key(match, 0, 0.6) is Key.ANSWER
    assert not match.pick


@pytest.mark.parametrize(("later", "scores"), [(0.14, (1, 0)), (0.16, (0, 0))])
def test_beside_four_keys_a_single_key_counts_a_little_later(later, scores):
    match = with_blocks(find_with(2), 0)
    key(match, 1, 1)
    point(match, 0, 2, later)
    assert match.view().scores == scores


def test_a_bot_points_too_so_the_cards_stay_up():
    match = find_with([GROWN_UP, Level.HARD])
    until(match, lambda: match.history.entries[-1].action["do"] != "roll")
    assert [entry.action["do"] for entry in match.history.entries[-2:]] == ["pressed", "point-at"]


@pytest.mark.parametrize(("seat", "corner", "result"), [(0, 0, Won), (1, 2, Won), (0, 1, Missed), (1, 0, Missed)])
def test_in_shout_a_corner_is_the_name_of_whoever_sits_there(seat, corner, result):
    match = with_blocks(shout_with(4, ONE_RIVAL))
    point(match, seat, corner)
    assert [(type(event), event.seat) for event in events_of(match, Won | Missed)] == [(result, seat)]


def test_in_shout_the_dice_card_takes_ones_own_corner_and_an_empty_corner_is_no_press():
    match = with_blocks(shout_with(2, "red sad", dice="red sad"))
    assert point(match, 0, 0) is Key.NOTHING
    point(match, 0, 2)
    assert [won.reason for won in events_of(match, Won)] == ["dice_card"]


def test_with_aliases_any_key_shouts_and_many_names_come_in_groups():
    match = with_blocks(shout_with(6, "red sad, red happy", aliases="on"))
    point(match, 1, 3)
    assert match.pick.light is None
    assert [len(choice.choices) for choice in match.pick.choices] == [2, 2, 0, 0]
    for _ in range(2):
        if match.pick:
            holds = (one for one in match.pick.choices if "name 2" in (one.id, *(sub.id for sub in one.choices)))
            point(match, 1, next(holds).place[0])
    assert [won.seat for won in events_of(match, Won)] == [1]


@pytest.mark.parametrize(("corner", "claim"), [(0, Claim.READY), (2, Claim.IMPOSSIBLE)])
def test_in_quick_gardener_the_press_is_the_call(corner, claim):
    match = with_blocks(match_after("quick", 2))
    until_open(match)
    point(match, 1, corner)
    wait(match, timing.TOGETHER)
    assert match.view().calls == (Call(1, claim),)


def test_ready_with_goes_straight_to_the_numbers():
    match = with_blocks(match_after("quick", 2))
    until_open(match)
    point(match, 1, 1)
    wait(match, timing.TOGETHER)
    assert (match.pick.branch, match.pick.light) == ("ready_with", None)


@pytest.mark.parametrize(("blocks", "default"), [(2, "off"), (3, "on")])
def test_three_people_with_blocks_neither_plant_nor_show(blocks, default):
    seats = tuple(with_block(seat) if number < blocks else seat for number, seat in enumerate(seats_of(3)))
    options = new_record("quick", seats, {}, KIT).options
    assert options["auto-plant"] == options["auto-check"] == default


@pytest.mark.parametrize(("hop", "result"), [(3, Won), (0, Excused), (5, Excused)])
def test_a_small_childs_one_key_means_where_their_animal_is(hop, result):
    match = find_with([SMALL, GROWN_UP], held={0: 3})
    match.key(0, match.controllers[0].walk().time_of(hop) + 0.5)
    assert [type(event) for event in events_of(match, Won | Missed | Excused)] == [result]
    assert match.view().scores[0] == 1 + (result is Won)
    assert match.view().table
    assert match.controllers[1].walk() is None
