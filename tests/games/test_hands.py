"""Domino, Ultimo and the Cup, sentence by sentence."""

from dataclasses import replace
from random import Random

import pytest

from game.games.cup.rules import RollFace, Standing, points_for
from game.games.domino.rules import Discard, DominoState, Exchange, Laid, Lay, Square
from game.games.ultimo.rules import PACK, Draw, DrawCards, Play, UltimoState
from game.rules import GoOn, Outcome, Pass, Pressed, TimeUp, without
from game.rules.cards.pack import Colour, Deal, Face, Roll
from tests.tables import card, cards, play, refusal, rules_of

CORNER = {(0, 0): "red sad", (0, 1): "blue sad", (1, 0): "red happy"}


def dominoes(hand, table=CORNER):
    square = Square(tuple(Laid(cell, card(text), card(text)) for cell, text in table.items()))
    return rules_of("domino"), DominoState((cards(hand), cards("purple angry")), cards("yellow angry"), square)


def lay(text, cell, counts_as=None):
    return Lay(0, card(text), cell, card(counts_as or text))


@pytest.mark.parametrize(
    ("game", "seats", "sizes"),
    [("domino", 6, [8] * 6), ("domino", 7, [6] + [7] * 6), ("ultimo", 7, [5] * 7), ("ultimo", 8, [4] * 3 + [5] * 5)],
)
def test_the_deal_and_its_short_hands_go_to_random_seats(game, seats, sizes):
    rules = rules_of(game, seats)
    deals = [list(map(len, rules.chance(rules.start(), Random(seed)).hands)) for seed in range(9)]
    assert all(sorted(deal) == sizes for deal in deals)
    assert (len(set(map(tuple, deals))) > 1) == (len(set(sizes)) > 1)


def test_domino_whoever_holds_the_rolled_card_lays_it_and_play_goes_on_from_there():
    rules, state = dominoes("red sad, blue sad", {})
    state = play(rules, state, Roll(card("red sad")))
    assert (state.hands[0], state.turn) == (cards("blue sad"), 1)


@pytest.mark.parametrize(
    ("text", "cells"),
    [("blue happy", {(1, 1)}), ("green sad", {(0, -1), (0, 2)}), ("blue angry", {(-1, 1)}), ("green angry", set())],
)
def test_domino_each_row_is_one_face_each_column_one_colour_and_new_ones_open_at_either_end(text, cells):
    assert {laid.cell for laid in dominoes(text)[1].square.places(card(text))} == cells


def test_domino_a_card_laid_against_two_earns_an_optional_extra_card():
    rules, state = dominoes("blue happy, green sad, red angry")
    state = play(rules, state, lay("blue happy", (1, 1)))
    assert (state.turn, play(rules, state, lay("green sad", (0, 2))).turn) == (0, 1)
    assert play(rules, state, Pass(0)) == replace(state, turn=1, extra=False)


def test_domino_a_joker_counts_as_the_card_it_names_and_is_exchanged_for_exactly_that_card():
    rules, state = dominoes("sad, green sad, yellow sad")
    state = replace(play(rules, state, lay("sad", (0, 2), "green sad")), turn=0)
    assert refusal(rules, state, Exchange(0, card("yellow sad"))) == "no_place"
    assert refusal(rules, replace(state, extra=True), Exchange(0, card("green sad"))) == "no_place"
    state = play(rules, state, Exchange(0, card("green sad")))
    assert (state.hands[0], state.turn, state.extra) == (cards("yellow sad, sad"), 0, False)


def test_domino_who_can_lay_must_and_who_cannot_passes_and_draws():
    assert refusal(*dominoes("green sad"), Pass(0)) == "must_play"
    state = play(*dominoes("green angry"), Pass(0))
    assert (len(state.hands[0]), state.stock, state.turn) == (2, (), 1)


def test_domino_a_special_whose_row_is_full_must_be_discarded_and_an_empty_hand_wins():
    rules, state = dominoes("sad", {(0, column): f"{colour} sad" for column, colour in enumerate(Colour)})
    assert refusal(rules, state, Pass(0)) == "must_play"
    assert refusal(*dominoes("sad"), Discard(0, card("sad"))) == "no_place"
    assert rules.awaits(play(rules, state, Discard(0, card("sad")))).outcome == Outcome((0,), (0, 1), low_wins=True)


def ultimo(top, *hands):
    held = tuple(map(cards, hands))
    return rules_of("ultimo", len(hands)), UltimoState(held, without(PACK, card(top), *sum(held, ())), (card(top),))


def put(seat, text, colour=None):
    return Play(seat, card(text), colour)


SPARE = "purple winking, purple in_love", "yellow winking, yellow in_love", "orange winking, orange in_love"


def test_ultimo_has_46_cards_and_a_special_never_starts_the_discards():
    rules, rest = rules_of("ultimo"), PACK[::-1][:-2]
    state = play(rules, rules.start(), Deal((PACK[:1], PACK[1:2]), rest))
    assert (len(PACK), state.discards[0].is_special, len(state.stock)) == (46, False, 43)


@pytest.mark.parametrize(
    ("top", "text", "fits"),
    [
        ("red sad", "red", True),
        ("red sad", "blue sad", True),
        ("red sad", "blue", False),
        ("red", "sad", False),
        ("sad", "blue sad", True),
        ("red", "happy", True),
    ],
)
def test_ultimo_a_card_needs_the_colour_or_the_face(top, text, fits):
    rules, state = ultimo(top, text, SPARE[0])
    assert (rules.view(state, 0).fault(card(text)) is None) == fits


def test_ultimo_who_can_play_must_and_only_a_card_just_drawn_may_be_played_or_kept():
    assert refusal(*ultimo("red sad", "red", SPARE[0]), Draw(0)) == "must_play"
    rules, state = ultimo("red sad", *SPARE)
    state = play(rules, state, Draw(0), DrawCards(cards("red angry")))
    assert list(rules.moves(rules.view(state, 0), 0)) == [put(0, "red angry"), Pass(0)]
    assert rules.view(state, 1).drawn is None


@pytest.mark.parametrize(
    ("text", "seats", "turn"),
    [("surprised", 3, 2), ("surprised", 2, 1), ("sad", 3, 2), ("blue sad", 3, 1), ("blue angry", 3, 1)],
)
def test_ultimo_surprised_turns_round_sad_skips_and_base_cards_are_plain(text, seats, turn):
    state = play(*ultimo(f"red {text.split()[-1]}", f"{text}, {SPARE[0]}", *SPARE[1:seats]), put(0, text))
    assert (state.turn, state.debt) == (turn, 0)


def test_ultimo_an_angry_card_must_pass_the_debt_on_happy_cannot_and_whoever_draws_misses_the_turn():
    rules, state = ultimo("red angry", f"angry, {SPARE[0]}", f"blue angry, happy, {SPARE[1]}", SPARE[2])
    state = play(rules, state, put(0, "angry"))
    assert list(rules.moves(rules.view(state, 1), 1)) == [put(1, "blue angry")]
    state = play(rules, state, put(1, "blue angry"), Draw(2))
    state = play(rules, state, rules.chance(state, Random(1)))
    assert (len(state.hands[2]), state.turn, state.debt) == (6, 0, 0)


def test_ultimo_happy_names_the_colour_that_the_next_card_must_have():
    rules, state = ultimo("red sad", f"happy, {SPARE[0]}", "red happy, blue angry")
    state = play(rules, state, put(0, "happy", Colour.BLUE))
    assert list(rules.moves(rules.view(state, 1), 1)) == [put(1, "blue angry")]


def test_ultimo_who_has_not_called_can_be_caught_after_a_head_start_until_the_next_card():
    rules, state = ultimo("red sad", "red, blue", f"red angry, {SPARE[1]}")
    state = play(rules, state, put(0, "red"))
    assert refusal(rules, state, Pressed((1,))) == "needless"
    assert play(rules, state, Pressed((0,))).silent is None
    assert play(rules, state, TimeUp(), Pressed((1,))).owed == ((0, 2, "caught"),)
    assert play(rules, state, TimeUp(), put(1, "red angry")).silent is None


def test_ultimo_one_may_call_with_two_cards_on_ones_turn_and_drawing_cancels_it():
    assert play(*ultimo("red sad", "red, blue", SPARE[1]), Pressed((0,)), put(0, "red")).silent is None
    assert refusal(*ultimo("red sad", *SPARE), Pressed((1,))) == "needless"
    assert play(*ultimo("red sad", *SPARE), Pressed((0,)), Draw(0), DrawCards(cards("red"))).called == ()


def test_ultimo_the_discards_become_the_draw_pile_and_one_draws_what_there_is():
    rules, state = ultimo("angry", *SPARE)
    state = replace(state, stock=(), discards=cards("red, angry"), debt=2)
    state = play(rules, state, Draw(0), DrawCards(cards("red")))
    assert (len(state.hands[0]), state.discards, state.turn) == (3, cards("angry"), 1)


def test_ultimo_ends_the_moment_a_hand_is_empty_with_no_effect():
    rules, state = ultimo("red angry", "angry", SPARE[1])
    assert rules.awaits(play(rules, state, put(0, "angry"))).outcome.scores == (0, 2)


def test_cup_points_are_13_9_8_down_to_1_and_places_can_be_shared():
    assert [points_for(place) for place in range(1, 11)] == [13, 9, 8, 7, 6, 5, 4, 3, 2, 1]
    outcome = Outcome((0,), (0, 2, 2, 5), low_wins=True)
    assert [points_for(outcome.place(seat)) for seat in range(4)] == [13, 9, 9, 7]


def test_cup_a_tie_goes_to_the_game_on_the_face_die_which_drops_those_behind_and_the_level_share():
    rules, over = rules_of("cup", 4), UltimoState((cards("red"), cards("blue"), cards("green"), ()))
    state = play(rules, Standing(over, 4, ((9, 9, 8, 1), (8, 8, 9, 1), (7, 7, 7, 1), (7, 7, 7, 1))), GoOn())
    assert (state.leaders, rules.awaits(state).outcome) == ((0, 1, 2), None)
    assert play(rules, state, RollFace(Face.WINKING)).leaders == (0, 1, 2)
    assert rules.awaits(play(rules, state, RollFace(Face.HAPPY))).outcome.winners == (0, 1)
    assert rules.awaits(play(rules, state, RollFace(Face.ANGRY))).outcome.winners == (2,)
