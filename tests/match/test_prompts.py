"""Each seat's numbered prompt, and answers to it."""

import pytest

from game.games.ultimo.rules import Play
from game.match import Kind, Stage
from game.rules import Refusal
from tests.match.positions import match_after, ultimo_with, until, until_open, wait
from tests.tables import card

HANDS = "red sad, red happy, blue angry, happy", "red angry, green sad, blue sad"


def refusal_of(match, seat, number, *path):
    with pytest.raises(Refusal) as refused:
        match.answer(seat, number, path, match.now)
    return refused.value.reason


@pytest.mark.parametrize("game", ["find", "mine", "shout"])
def test_a_races_prompt_stays_the_same_through_the_wait_the_card_and_the_grace(game):
    match = match_after(game, 3)
    until(match, lambda: match.referee.stage is Stage.WAITING)
    waiting = match.prompt(1)
    assert waiting.kind is Kind.RACE
    until_open(match)
    assert match.prompt(1) == waiting
    match.answer(0, match.prompt(0).number, ["press"], match.now + 0.5)
    assert match.history.entries[-1].action["do"] == "pressed"
    assert match.prompt(1) == waiting


def test_an_answer_to_an_old_prompt_is_refused():
    match = ultimo_with(2, HANDS, "red winking")
    first = match.prompt(0).number
    match.answer(0, first, [f"card {card('red sad')}"], match.now)
    wait(match, 3)
    match.play(Play(1, card("red angry")))
    wait(match, 3)
    assert refusal_of(match, 0, first, f"card {card('red happy')}") == "too_late"


def test_a_seat_can_answer_only_what_it_is_offered():
    match = ultimo_with(2, HANDS, "red winking")
    assert refusal_of(match, 0, match.prompt(0).number, f"card {card('blue angry')}") == "no_match"
    assert refusal_of(match, 0, match.prompt(0).number, "draw") == "must_play"
    assert refusal_of(match, 1, match.prompt(1).number, f"card {card('red sad')}") == "not_now"


def test_part_of_a_path_moves_to_that_step_and_an_empty_one_goes_back():
    match = ultimo_with(2, HANDS, "red winking")
    number, happy = match.prompt(0).number, f"card {card('happy')}"
    match.answer(0, number, [happy], match.now)
    assert [choice.id for choice in match.choosing.choices][-2:] == ["colour purple", "unchoose"]
    match.answer(0, number, [], match.now)
    assert not match.choosing.taken
    match.answer(0, number, [happy, "colour blue"], match.now)
    assert match.view().colour == "blue"
