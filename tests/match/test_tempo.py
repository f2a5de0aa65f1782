"""How long things last, what can be skipped, and what a seat's key means meanwhile."""

import pytest

from game.games.find.rules import PointAt
from game.games.ultimo.rules import Called, Draw, DrawCards, Effect, Play
from game.match import FalseStart, Key, Level, Seat, Stage, timing
from game.match.runner import Blocked
from game.rules import Beat, Limit
from game.rules.cards.piles import Missed, Won
from tests.match.positions import (
    CHILD,
    GROWN_UP,
    SMALL,
    events_of,
    find_with,
    key,
    match_after,
    mine_with,
    shout_with,
    take,
    ultimo_with,
    until,
    until_open,
    wait,
)
from tests.tables import card

GRACE, PENALTY = timing.grace("normal"), timing.beat(Beat.PENALTY, "normal")
RACE, NO_RACE = "red sad, red happy", "red sad, blue happy"


def held(match):
    return pytest.approx(match.ready_at - match.now)


def open_for(match):
    return until(match, lambda: match.referee.stage is not Stage.OPEN)


def miss(match, seat):
    until_open(match)
    key(match, seat)
    take(match, PointAt(seat, 0))


def test_a_late_press_is_free_during_the_grace_and_a_false_start_after_it():
    match = mine_with(3, "red sad")
    key(match, 0)
    assert held(match) == GRACE
    key(match, 2, GRACE - 0.01)
    assert not match.referee.out
    key(match, 1, 0.02)
    assert events_of(match, FalseStart) == [FalseStart(1)]
    assert timing.CUE_WAIT[0] <= until_open(match) + 0.01 <= timing.CUE_WAIT[1]
    assert match.referee.out == {1: "false_start"}


def test_a_card_is_open_alike_with_a_race_and_without_but_only_a_race_has_a_grace():
    race, no_race = shout_with(2, RACE), shout_with(2, NO_RACE)
    assert open_for(race) == open_for(no_race) == timing.open_for(Limit.CARD, "normal", GROWN_UP)
    assert (held(race), held(no_race)) == (GRACE, 0)


def test_after_find_its_pick_the_grace_only_outlasts_a_bounce():
    match = find_with(2)
    key(match, 0)
    take(match, PointAt(0, 2))
    assert held(match) == timing.BOUNCE


def test_a_card_is_open_for_the_slowest_seat():
    times = [open_for(shout_with([GROWN_UP, age], NO_RACE)) for age in (GROWN_UP, CHILD, SMALL)]
    assert times[0] < times[1] < times[2] == timing.open_for(Limit.CARD, "normal", SMALL)


def test_only_the_first_penalty_of_a_kind_stops_the_table():
    match = find_with(4)
    miss(match, 0)
    assert held(match) == PENALTY + timing.RESUMING
    miss(match, 1)
    assert held(match) == GRACE + timing.RESUMING
    until_open(match)
    key(match, 2)
    until(match, lambda: not match.pick)  # no answer is another kind
    assert held(match) == PENALTY + timing.RESUMING


def test_only_its_owner_skips_a_message_and_not_with_a_late_press():
    match = mine_with(3, "red sad")
    key(match, 1)
    assert events_of(match, Missed) == [Missed(1, "not_yours")]
    assert key(match, 1, 0.3) is Key.RACE
    assert key(match, 0, 0.5) is Key.RACE
    assert match.holding
    assert key(match, 1, 0) is Key.SKIP
    assert match.referee.stage is Stage.WAITING
    assert not match.referee.out
    assert until_open(match) >= timing.CUE_WAIT[0]


def test_skipping_a_penalty_leaves_the_warning_that_the_race_goes_on():
    match = find_with(3)
    miss(match, 0)
    assert key(match, 0, 1) is Key.SKIP
    assert key(match, 0, 0.8) is Key.RACE
    assert until_open(match) == pytest.approx(timing.RESUMING - 0.8)


def test_the_study_time_and_the_random_wait_cannot_be_skipped():
    match, untouched = match_after("find", 2), match_after("find", 2)
    while match.referee.stage is not Stage.OPEN:
        assert {key(match, 0, 0.01), key(match, 1, 0)} == {Key.RACE}
    assert match.now == pytest.approx(until_open(untouched), abs=0.011)
    assert match.now > timing.beat(Beat.STUDY, "normal")


def test_the_last_result_stays_longer_than_a_grace():
    match = find_with(10, held={0: 3})
    key(match, 0)
    take(match, PointAt(0, 2))
    assert events_of(match, Won)
    assert match.outcome is None
    assert held(match) == timing.beat(Beat.RESULT, "normal")


HANDS = "red sad, red happy", "red angry, blue sad, green sad", "blue happy, green happy, yellow happy"


def down_to_one(**options):
    match = ultimo_with(3, HANDS, "red winking", **{"open_hands": "on"} | options)
    match.play(Play(0, card("red sad")))
    return match


def test_a_press_straight_after_playing_down_to_one_is_the_call():
    match = down_to_one()
    assert key(match, 0, 0.3) is Key.RACE
    assert events_of(match, Called) == [Called(0)]
    wait(match, 0.4)
    assert key(match, 1, 0) is Key.TURN


def test_the_next_pick_waits_for_the_head_start_and_a_moment_for_catching():
    match = down_to_one()
    head_start = timing.limit(Limit.HEAD_START, "normal")
    match.advance(head_start + timing.CATCHING - 0.01)
    assert not match.may_pick(1)
    wait(match, 0.02)
    assert match.may_pick(1)
    assert key(match, 1, 0) is Key.TURN
    assert not events_of(match, Effect)


def test_the_next_player_catches_before_their_pick_and_the_others_also_later():
    for seat, after in (1, 2), (2, 5):
        match = down_to_one()
        assert key(match, seat, after) is Key.RACE
        assert events_of(match, Effect) == [Effect("caught", 0)]


def test_the_head_start_cannot_be_skipped():
    match = down_to_one()
    assert key(match, 1, 1) is Key.RACE
    assert events_of(match, Blocked | Effect) == [Blocked(1)]
    assert match.view().head_start


def test_a_press_while_the_last_card_is_on_its_way_is_nothing():
    match = ultimo_with(2, HANDS[1:], "red winking", open_hands="on")
    match.play(Play(0, card("red angry")))
    assert key(match, 1, 0.1) is Key.NOTHING
    assert not events_of(match, Blocked)


def test_an_impatient_press_does_not_cost_the_call():
    match = ultimo_with(2, (HANDS[1], HANDS[0]), "red winking", open_hands="on")
    key(match, 1)
    match.play(Play(0, card("red angry")))
    wait(match, 1)
    match.play(Play(1, card("red sad")))
    key(match, 1, 0.3)
    assert events_of(match, Blocked | Called) == [Blocked(1), Called(1)]


@pytest.mark.parametrize(
    ("players", "hands", "seen"), [(2, "off", True), (2, "on", False), ([GROWN_UP, Level.EASY], "off", False)]
)
def test_with_hidden_hands_a_play_is_seen_before_the_next_hand_is_lifted(players, hands, seen):
    match = ultimo_with(players, HANDS[1:], "red winking", open_hands=hands)
    match.play(Play(0, card("red angry")))
    assert held(match) == (timing.SEEING_A_PLAY if seen else timing.beat(Beat.MOVE, "normal"))
    assert not match.may_pick(1)


def drew(drawn, players=2, **options):
    return ultimo_with(players, (HANDS[2], HANDS[1]), "red winking", Draw(0), DrawCards((card(drawn),)), **options)


@pytest.mark.parametrize(("players", "hands"), [(2, "on"), ([GROWN_UP, Level.EASY], "off")])
def test_a_drawn_card_that_does_not_fit_is_kept_without_asking(players, hands):
    assert drew("blue angry", players, open_hands=hands).view().turn == 1


@pytest.mark.parametrize(("drawn", "hands"), [("red sad", "on"), ("blue angry", "off")])
def test_keeping_is_asked_if_the_card_fits_or_the_hand_is_hidden(drawn, hands):
    match = drew(drawn, open_hands=hands)
    wait(match, 60)
    assert match.may_pick(0)


def test_a_card_is_kept_once_when_the_other_person_leaves():
    match = drew("blue angry", open_hands="off")
    match.hand_over(1, Seat("owl", bot=Level.EASY))
    wait(match, 0)
    assert match.view().turn == 1
