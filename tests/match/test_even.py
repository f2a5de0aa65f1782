"""Even chances, and the help for a small child who taps."""

from random import Random

import pytest
from msgspec.structs import replace

from game.match import Hushed, Level, Seat, Stage, even, timing
from game.match.awards import awards
from game.match.match import Match
from tests.match.positions import GROWN_UP, SMALL, events_of, key, match_after, mine_with, record_of, until, until_open


def timed(seat, game, *seconds):
    return replace(seat, times=((game, seconds),))


def test_the_age_mark_is_only_the_first_guess():
    child, grandparent = Seat("fox").aged(SMALL), Seat("owl")
    assert even.usual_times([child, grandparent], "mine", 1) == pytest.approx([1.77, 0.65])
    measured = timed(child, "mine", 0.8, 0.9, 0.7, 0.9), timed(grandparent, "mine", 1.5, 1.4, 1.6, 1.4)
    usual = even.usual_times(measured, "mine", 1)
    assert even.delays(usual, (0, 0), 1) == [0.5, 0]


def test_each_card_of_lead_adds_a_quarter_second_up_to_the_longest_delay():
    assert even.delays([1, 1, 1], (2, 0, 30), 1) == [0.5, 0, timing.EVEN_LONGEST]


def test_beside_somebody_slow_a_card_of_lead_adds_a_quarter_of_their_time():
    assert even.delays([2, 2], (1, 0), 1) == [0.5, 0]


def test_being_beaten_to_a_card_counts_as_a_longer_time():
    match = mine_with(3, "red sad")
    key(match, 0, 1)
    until_open(match)
    assert [dict(seat.times).get("mine", ()) for seat in match.seats] == [(1,), (), (1.25,)]


def test_a_seat_keeps_its_last_nine_times_for_each_game():
    seat = timed(Seat("fox"), "find", 4.0)
    for number in range(12):
        seat = even.with_time(seat, "mine", number)
    assert dict(seat.times) == {"find": (4.0,), "mine": tuple(range(3, 12))}


def test_rightful_presses_are_timed_also_when_late_and_wrong_ones_are_not():
    match = mine_with(3, "red sad")
    for seat, at in (0, 0.5), (2, 0.7), (1, 0.8):
        match.key(seat, at)
    assert [dict(seat.times).get("mine", ()) for seat in match.record.seats] == [(0.5,), (), (0.7,)]


def test_a_card_stays_open_for_twice_the_slowest_usual_time():
    record = record_of("mine", 2, even="on")
    match = Match(replace(record, seats=(timed(record.seats[0], "mine", 2, 2, 2), record.seats[1])), Random(1))
    until_open(match)
    assert match.timers.left(match.now) == pytest.approx(4)


def test_a_cups_delays_end_with_its_races():
    match = match_after("cup", [Level.EASY, Level.HARD], cup_games="shout+domino+ultimo", even="on")
    until(match, lambda: match.view().game_ids[len(match.view().points)] == "shout" and match.referee.delay(1) > 0)
    until(match, lambda: hasattr(match.view().game, "silent"))
    assert match.referee.delay(0) == match.referee.delay(1) == 0


def test_a_tapping_child_is_told_again_at_every_card_and_can_still_win_it():
    match = match_after("mine", [SMALL, GROWN_UP])
    told = 0
    for _ in range(8):
        until(match, lambda: match.referee.stage is Stage.WAITING)
        while match.referee.stage is not Stage.CLOSED:
            key(match, 0, 0.3)
        told += Hushed(0, "wait") in events_of(match, Hushed)
    assert told == 8
    assert match.view().scores[0]


def test_whoever_has_done_nothing_gets_no_award():
    record = match_after("mine", 2).record
    assert awards(record, {}, {0}) == ["", ""]
