"""Find It, That's Mine and Shout, sentence by sentence."""

from dataclasses import replace
from random import Random

import pytest

from game.games.find import rules as find
from game.games.find.rules import NameHolder, PutBack, TouchCard
from game.games.shout.rules import ShortHands, ShoutName
from game.rules import Pressed, TimeUp, without
from game.rules.cards.dealing import Lots, Phase, TurnCard
from game.rules.cards.pack import BASE, SPECIALS, Deal, Mimic, Roll
from game.rules.cards.piles import Missed
from tests.tables import card, cards, play, refusal, rules_of

WANTED = card("red sad")


def finding(*piles, on=(), **options):
    """The dice have just named WANTED, and seat 0 has pressed."""
    rules, held = rules_of("find", len(piles), *on, **options), tuple(map(cards, piles))
    table = tuple(None if one in sum(held, ()) else one for one in BASE)
    state = replace(rules.start(), piles=held, table=table, phase=find.Phase.ROLL, roller=1)
    return rules, play(rules, state, Roll(WANTED), Pressed((0,)))


def test_the_pack_is_36_base_cards_and_12_specials():
    assert (len(set(BASE)), len(set(SPECIALS))) == (36, 12)


def test_find_whoever_touches_the_card_wins_it_and_rolls_next():
    rules, state = finding("", "")
    assert rules.view(state, 0).table is None
    state = play(rules, state, TouchCard(0, BASE.index(WANTED)))
    assert (state.piles, state.roller, WANTED in state.table) == (((WANTED,), ()), 0, False)


@pytest.mark.parametrize(("piles", "holder"), [(("", "red sad"), 1), (("red sad", ""), 0)])
def test_find_naming_the_holder_themselves_included_wins_the_card(piles, holder):
    rules, state = finding(*piles)
    assert play(rules, state, NameHolder(0, holder)).piles == ((WANTED,), ())


@pytest.mark.parametrize(("players", "held", "owed"), [(9, "", 1), (10, "", 2), (10, "red sad", 1)])
def test_find_a_wrong_corner_costs_two_only_for_a_table_card_where_two_cards_win(players, held, owed):
    rules, state = finding(*[""] * (players - 1), held)
    wrong = (rules.corner_of(state, WANTED) + 1) % 4
    assert play(rules, state, find.PointAt(0, wrong)).debts[0] == owed


def test_find_a_wrong_guess_pays_the_latest_card_to_a_free_place_and_the_same_player_rolls_again():
    rules, state = finding("blue sad, green sad", "red sad", "")
    state = play(rules, state, NameHolder(0, 2))
    assert refusal(rules, state, PutBack(0)) == "not_now"
    state = play(rules, state, PutBack(BASE.index(WANTED)))
    assert (state.piles[0], state.table[BASE.index(WANTED)]) == (cards("blue sad"), card("green sad"))
    assert (state.phase, state.roller) == (find.Phase.ROLL, 1)


def test_find_debts_add_up_and_are_paid_with_the_first_cards_won():
    rules, state = finding("", "")
    state = play(rules, replace(state, debts=(1, 0)), NameHolder(0, 1))
    assert state.debts == (2, 0)
    state = play(rules, state, TimeUp(), Roll(WANTED), Pressed((0,)), TouchCard(0, BASE.index(WANTED)))
    assert (state.debts, state.piles[0], state.returning) == ((1, 0), (), (0, WANTED))


@pytest.mark.parametrize(("piles", "on"), [(("", "red sad", ""), ("more-guesses",)), (("", "", ""), ())])
def test_find_the_race_goes_on_with_more_guesses_or_a_table_card_and_nobody_answers_twice(piles, on):
    rules, state = finding(*piles, on=on)
    assert rules.awaits(play(rules, state, NameHolder(0, 2))).race.seats == (1, 2)


@pytest.mark.parametrize("miss", [TouchCard(0, 0), TimeUp()])
@pytest.mark.parametrize(("pace", "debt"), [("gentle", 1), ("normal", 1)])
def test_find_a_wrong_card_or_no_answer_puts_one_out_and_costs_a_card_at_every_pace(miss, pace, debt):
    rules, state = finding("", "", pace=pace)
    state, events = rules.apply(state, miss)
    assert [event.reason.endswith("_pays") for event in events if isinstance(event, Missed)] == [bool(debt)]
    assert (state.out, state.debts[0]) == ((0,), debt)


def test_find_the_first_to_hold_twelve_less_the_players_wins():
    rules, state = finding("blue sad, green sad, blue happy", *[""] * 7)
    assert rules.awaits(play(rules, state, TouchCard(0, BASE.index(WANTED)))).outcome.winners == (0,)


def test_mimic_shows_the_face_of_a_card_that_is_won():
    rules, state = finding("", "", on=("mimic",))
    assert rules.apply(state, TouchCard(0, BASE.index(WANTED)))[1][-1] == Mimic(WANTED)


def mining(*piles):
    rules = rules_of("mine", 3)
    held, specials = tuple(map(cards, piles)), (cards("red"), cards("sad"), cards("blue"))
    state = replace(rules.start(), piles=held, specials=specials, pack=without(BASE, *sum(held, ())), phase=Phase.TURN)
    return rules, replace(state, dice=card("green happy"))


def grab(text, seat):
    return TurnCard(card(text)), TimeUp() if seat is None else Pressed((seat,))


def test_mine_the_specials_are_dealt_evenly_and_the_holder_of_the_rolled_face_deals():
    assert [rules_of("mine", seats).specials_each for seats in range(2, 11)] == [6, 4, 3, 2, 2, 1, 1, 1, 1]
    rules = rules_of("mine", 2)
    assert play(rules, rules.start(), Deal((SPECIALS[:6], SPECIALS[6:])), Roll(WANTED)).dealer == 1


@pytest.mark.parametrize(("seat", "scores"), [(0, (1, 0, 0)), (1, (0, 1, 0)), (2, (0, 0, 0))])
def test_mine_only_the_holders_of_the_colour_and_the_face_may_grab(seat, scores):
    assert play(*mining("", "", ""), *grab("red sad", seat)).scores == scores


def test_mine_a_wrong_grab_pays_the_two_latest_cards_so_that_the_next_card_is_worth_four():
    rules, state = mining("", "", "blue sad, blue happy, blue angry")
    state = play(rules, state, *grab("red sad", 2), *grab("red angry", 0))
    assert (state.scores, state.piles[2]) == ((4, 0, 1), cards("blue sad"))


def test_mine_after_a_wrong_grab_one_sits_out_two_cards_but_for_the_dice_card():
    rules, state = mining("", "", "")
    state = play(rules, state, *grab("red sad", 2), *grab("red angry", None))
    assert rules.awaits(play(rules, state, TurnCard(card("blue sad")))).race.seats == (0, 1)
    assert play(rules, state, *grab("green happy", 2)).scores[2] == 3
    assert play(rules, state, *grab("red happy", None), *grab("blue sad", 2)).scores[2] == 4


def test_mine_the_dice_card_takes_a_card_from_everybody_and_its_winner_deals_and_rolls():
    state = play(*mining("red sad, red happy", "", ""), *grab("green happy", 2))
    assert (state.scores, state.dealer, state.phase) == ((1, 0, 2), 2, Phase.ROLL)


def test_mine_the_middle_is_nobodys_at_the_end_and_a_tie_goes_to_the_holder_of_a_rolled_card_or_by_lot():
    rules, state = mining("red sad", "red happy", "")
    state = play(rules, replace(state, pack=cards("blue sad")), *grab("blue sad", None))
    assert refusal(rules, state, Roll(card("blue sad"))) == "not_now"
    outcome = rules.awaits(play(rules, state, Roll(card("red happy")))).outcome
    assert (outcome.winners, [outcome.place(seat) for seat in range(3)]) == ((1,), [2, 1, 3])
    assert isinstance(rules.chance(replace(state, piles=((), (), ())), Random(1)), Lots)


def shouting(new, *piles, shields=()):
    """Seat 1 has just received the new card."""
    rules = rules_of("shout", len(piles))
    state = play(rules, rules.start(), ShortHands(()), Roll(card("green happy")))
    return rules, play(rules, replace(state, piles=tuple(map(cards, piles)), shields=shields), TurnCard(card(new)))


def shout(seat, name):
    return Pressed((seat,)), TimeUp() if name is None else ShoutName(seat, name)


PILES = "blue happy, red angry", "", "blue sad", "red happy, yellow angry"


def test_shout_the_receiver_wins_from_all_who_matched_at_the_bottom_of_the_pile():
    state = play(*shouting("red sad", *PILES), *shout(1, 2))
    assert (state.scores, state.tops[1], state.shields) == ((1, 3, 0, 2), card("red sad"), (2,))


def test_shout_one_of_the_others_wins_from_the_receiver():
    assert play(*shouting("red sad", *PILES), *shout(0, 1)).scores == (3, 0, 1, 2)


@pytest.mark.parametrize("name", [1, 3, None])
def test_shout_only_top_cards_match_and_a_wrong_shouter_pays_clockwise_while_the_pile_lasts(name):
    state = play(*shouting("red sad", *PILES), *shout(3, name))
    assert (state.scores, state.phase) == ((3, 2, 1, 0), Phase.TURN)


def test_shout_a_wrong_shout_from_an_empty_pile_only_puts_that_player_out():
    rules, state = shouting("red sad", "", "", "blue sad")
    assert rules.awaits(play(rules, state, *shout(0, 1))).race.seats == (1, 2)


def test_shout_a_shield_stops_one_race_but_not_the_dice_cards():
    state = play(*shouting("red sad", *PILES, shields=(1,)), *shout(0, 1))
    assert (state.scores, state.shields) == ((0, 2, 2, 2), (0,))
    state = play(*shouting("green happy", *PILES, shields=(1,)), *shout(3, 3))
    assert (state.scores, state.dealer, state.phase, state.receiver) == ((1, 0, 0, 5), 3, Phase.ROLL, 2)


def test_shout_the_cards_are_face_down_during_an_answer():
    rules, state = shouting("red sad", *PILES)
    assert rules.view(play(rules, state, Pressed((1,))), 1).tops == (None,) * 4


def test_shout_the_deal_starts_left_of_the_dealer_and_short_hands_go_to_random_seats():
    rules = rules_of("shout", 5, "aliases", dealer="3")
    deals = [play(rules, rules.start(), rules.chance(rules.start(), Random(seed))).receivers for seed in range(40)]
    assert ({deal[0] for deal in deals}, {deal[-1] for deal in deals}, rules.specials_each) == ({3}, {0, 1, 2, 3, 4}, 1)
