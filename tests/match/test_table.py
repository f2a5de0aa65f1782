"""Children's help, the referee's account of a race, handing a seat over, and the short Cup."""

from dataclasses import replace
from random import Random

import msgspec
import pytest

from game.games.cup.rules import GAME_OF_FACE, GameChosen, RollFace
from game.games.shout.rules import ShoutName
from game.match import FalseStart, Hushed, Level, Seat, Stage, timing
from game.match.match import Match
from game.match.record import Record
from game.match.referee import Account
from game.match.replay import play_out
from game.rules import Outcome, TimeUp
from game.rules.cards.dealing import TurnCard
from game.rules.cards.pack import BASE, SPECIALS, Deal, Face, Roll
from game.rules.cards.piles import Excused, Missed, Won
from tests.match.positions import (
    CHILD,
    GROWN_UP,
    SMALL,
    events_of,
    find_with,
    key,
    match_after,
    mine_with,
    record_of,
    shout_with,
    take,
    until,
    until_open,
    wait,
)
from tests.tables import card, play, refusal

FAMILY = [SMALL, GROWN_UP, GROWN_UP]
BOT = Seat("fox", bot=Level.HARD)


def test_a_small_childs_wrong_press_never_reaches_the_rules():
    match = mine_with(FAMILY, "green sad")
    actions = match.record.actions
    key(match, 0)
    assert match.take_events() == [Hushed(0, "not_that_one")]
    assert match.record.actions == actions
    key(match, 1)
    assert [event.seat for event in events_of(match, Won)] == [1]


def test_a_small_childs_held_key_holds_up_nobody():
    match = mine_with(FAMILY, "red sad")
    match.hold_key(0)
    key(match, 2)
    assert until_open(match) <= timing.grace("normal") + timing.CUE_WAIT[1]
    assert not match.referee.out


@pytest.mark.parametrize(("age", "options"), [(SMALL, {"child_help": "off"}), (CHILD, {"child_help": "on"})])
def test_there_is_no_help_when_it_is_off_or_for_an_older_child(age, options):
    early, wrong = (mine_with([age, GROWN_UP, GROWN_UP], "green sad", **options) for _ in range(2))
    key(early, 0, 0.1)
    key(wrong, 0)
    assert early.take_events() == [FalseStart(0)]
    assert events_of(wrong, Missed) == [Missed(0, "not_yours")]


def test_in_shout_a_wrong_name_leaves_the_race_to_the_others():
    match = shout_with(FAMILY, "red sad, blue happy, red angry")
    key(match, 0)
    take(match, ShoutName(0, 2))
    assert events_of(match, Excused | Missed) == [Excused(0)]
    until_open(match)
    assert (match.view().scores, match.awaiting.race.seats) == ((1, 1, 1), (1, 2))


def test_a_stored_child_is_a_small_child():
    assert msgspec.json.decode('{"animal": "fox", "child": true}', type=Seat).age is SMALL
    assert msgspec.json.decode('{"animal": "fox"}', type=Seat).age is GROWN_UP


def test_a_small_child_leaves_the_pace_alone():
    options = record_of("mine", FAMILY).options
    assert (options["pace"], options["even"], options["child-help"]) == ("normal", "on", "on")


@pytest.mark.parametrize(
    ("game", "players", "starter"),
    [
        ("ultimo", [GROWN_UP, CHILD, SMALL, SMALL], 2),
        ("ultimo", [Level.EASY, GROWN_UP, CHILD], 2),
        ("ultimo", [GROWN_UP, GROWN_UP], 0),
        ("school", [SMALL, Level.EASY, CHILD], 2),
    ],
)
def test_the_youngest_or_the_eldest_starts_by_the_marks(game, players, starter):
    assert match_after(game, players).awaiting.movers == (starter,)


def test_the_table_may_choose_another_starter():
    assert match_after("ultimo", [GROWN_UP, SMALL], starter="1").awaiting.movers == (0,)


def test_the_account_names_the_runner_up_and_the_fouls():
    match = mine_with(3, "red sad")
    for seat, at in (0, 0.5), (1, 0.625), (2, 0.75):
        match.key(seat, at)
    assert match.referee.account(0) == Account(0.5, False, (2, 0.25), (), {1: "wrong"})


def test_the_account_tells_of_a_press_that_lost_by_its_delay():
    match = mine_with(3, "red sad", even="on")
    match.referee.delays = [0, 0, 0.5]
    for seat, at in (1, 0.125), (2, 0.5), (0, 0.75):
        match.key(seat, at)
    assert [event.seat for event in events_of(match, Won)] == [0]
    assert match.referee.account(0) == Account(0.75, False, None, (2,), {1: "false_start"})


def test_the_account_holds_when_the_delays_have_changed_since():
    match = mine_with(3, "red sad", even="on")
    match.referee.delays = [0, 0, 0.05]
    for seat, at in (2, 0.5), (0, 0.53):
        match.key(seat, at)
    match.referee.delays = [0.3, 0, 0]
    assert match.referee.account(0).held_back == (2,)


def test_a_foul_beats_nobody():
    match = mine_with(3, "red sad")
    key(match, 1)
    key(match, 0, 0.1)
    assert match.referee.account(1) == Account(0.5, True, None, (), {})
    assert match.referee.account(2) is None


def test_a_bot_takes_over_an_open_race_and_the_record_says_so():
    match = mine_with(3, "red sad")
    match.hand_over(0, BOT)
    wait(match, 1.5)
    assert [event.seat for event in events_of(match, Won)] == [0]
    stored = msgspec.json.decode(msgspec.json.encode(match.record), type=Record)
    assert Match(stored, Random(0)).bots.keys() == {0}


def test_a_person_who_takes_a_bots_seat_inherits_no_press():
    match = mine_with([Level.HARD, GROWN_UP, GROWN_UP], "red sad")
    match.hand_over(0, Seat("fox"))
    wait(match, 1.7)
    assert not match.take_events()


@pytest.mark.parametrize("game", ["domino", "ultimo", "school"])
def test_a_turn_goes_to_a_bot_and_back(game):
    match = match_after(game, 2)
    until(match, lambda: match.awaiting.movers and not match.holding)
    (seat,), actions = match.awaiting.movers, len(match.record.actions)
    match.hand_over(seat, BOT)
    match.hand_over(seat, Seat("fox"))
    wait(match, 10)
    assert match.may_pick(seat)
    assert len(match.record.actions) == actions
    match.hand_over(seat, BOT)
    wait(match, 10)
    assert len(match.record.actions) > actions


def test_a_pick_is_handed_over_too():
    match = find_with(2)
    key(match, 0)
    match.hand_over(0, BOT)
    assert not match.pick
    match.hand_over(0, Seat("fox", child=True))
    assert match.pick.light.step == timing.SLOW_PICK_STEP
    match.hand_over(0, BOT)
    wait(match, 1.1)
    assert match.record.actions[-1].action["do"] != "pressed"


def test_a_short_cup_plays_the_three_games_that_the_table_chose():
    match = match_after("cup", [Level.HARD] * 2, cup_games="mine+domino+ultimo")
    outcome = play_out(match)
    assert match.view().game_ids == ("mine", "domino", "ultimo")
    assert sum(outcome.scores) == 3 * (13 + 9)


def test_the_die_names_three_different_games_and_they_are_played_in_that_order():
    match = match_after("cup", [Level.HARD] * 2, cup_games="die")
    play_out(match)
    chosen = tuple(GAME_OF_FACE[event.face] for event in events_of(match, GameChosen))
    assert len(set(chosen)) == len(match.view().points) == 3
    assert match.view().game_ids == chosen
    state = play(match.rules, match.rules.start(), RollFace(Face.ANGRY))
    assert refusal(match.rules, state, RollFace(Face.ANGRY)) == refusal(match.rules, state, RollFace(Face.SAD))


def test_a_short_cups_tie_is_broken_among_its_games():
    match = match_after("cup", [Level.HARD] * 3, cup_games="mine+shout+ultimo")
    play_out(match)
    rules = match.rules
    tied = replace(match.history.state, points=((13, 9, 8), (9, 13, 8), (8, 8, 13)), leaders=(0, 1))
    assert {rules.chance(tied, Random(seed)).face for seed in range(30)} == {Face.ANGRY, Face.WINKING, Face.IN_LOVE}
    assert refusal(rules, tied, RollFace(Face.HAPPY)) == "not_now"
    level = play(rules, tied, RollFace(Face.IN_LOVE))
    assert rules.awaits(level).outcome is None
    assert rules.awaits(play(rules, level, RollFace(Face.WINKING))).outcome == Outcome((1,), (30, 30, 29))


def _wrong_at_a_large_table(game):
    """Seat 1 has just pressed at a card that was not for them."""
    if game == "shout":
        match = shout_with(8, "red sad")
    else:
        deal = Deal(tuple((one,) for one in SPECIALS[:8]))
        match = match_after("mine", 8, deal, Roll(card("purple in_love")), TurnCard(card("red sad")))
    key(match, 1)
    wait(match, 0.01)
    return match


@pytest.mark.parametrize("game", ["mine", "shout"])
def test_at_a_large_table_a_miss_costs_a_long_sit_out_but_not_the_dice_card(game):
    match = _wrong_at_a_large_table(game)
    rules, state = match.rules, match.history.state
    assert match.view().sitting_out == (0, 8, 0, 0, 0, 0, 0, 0)
    assert 1 in rules.awaits(play(rules, state, TurnCard(state.dice))).race.seats
    for turned in BASE[:8]:
        state = play(rules, state, TurnCard(turned))
        assert 1 not in rules.awaits(state).race.seats
        state = play(rules, state, TimeUp())
    assert 1 in rules.awaits(play(rules, state, TurnCard(BASE[8]))).race.seats


@pytest.mark.parametrize("game", ["mine", "shout"])
def test_a_press_while_sitting_out_puts_one_out_for_the_dice_card_too(game):
    match = _wrong_at_a_large_table(game)
    until_open(match)
    key(match, 1)
    until(match, lambda: match.referee.stage is Stage.WAITING)
    assert match.referee.out == {1: "pressed_while_out"}


def test_nobody_sits_out_at_a_small_table_of_shout():
    match = shout_with(5, "red sad")
    key(match, 1)
    wait(match, 0.01)
    assert events_of(match, Missed)
    assert not any(match.view().sitting_out)
