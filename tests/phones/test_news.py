"""Somebody who looks only at the phone knows what to press, and what came of it."""

import pytest
from msgspec.structs import replace

from game.art import card_art
from game.games.ultimo.rules import Play
from game.match import Seat, Stage, timing
from game.phones.pictures import named
from game.rules import Pressed
from game.rules.cards.dealing import TurnCard
from game.rules.cards.pack import Card, Colour
from game.scenes import Screen
from tests.match.positions import find_with, mine_with, shout_with, ultimo_with
from tests.phones.client import hurry, start_match
from tests.tables import card


def go_on_with(rig, staged):
    """The phones take the first seats of that position, and people on keys the others."""
    phones = rig.app.store.settings.seats
    others = [replace(seat, key=f"key:{seat.animal}") for seat in staged.seats[len(phones) :]]
    rig.scenes.reset(Screen.MATCH, replace(staged.record, seats=(*phones, *others)))
    rig.wait_until(lambda: rig.scenes.top.running)
    rig.wait(0.3)
    return rig.scenes.top.match


def told(phone):
    return phone.page["mood"], phone.page["line"]


def test_a_wrong_grab_is_red_and_then_sits_out_while_a_right_one_is_green(rig, thumb, join):
    thumb.join("fox")
    owl = join("owl")
    go_on_with(rig, mine_with(3, "green sad"))
    thumb.reads("Your colour or your face? Press your button!")
    thumb.tap("press")
    thumb.reads("not your colour or face", "wrong")
    thumb.check_layout()
    assert told(owl)[0] == ""
    rig.wait_until(lambda: rig.scenes.top.match.awaiting.race)
    thumb.reads("Not yours: you sit out", "out")
    go_on_with(rig, mine_with(3, "red sad"))
    thumb.tap("press")
    thumb.reads("Fox: Mine!", "won")


def test_a_false_start_dims_the_button(rig, join):
    fox = join("fox")
    match = start_match(rig, "mine", Seat("owl", key="key:20"))
    rig.wait_until(lambda: match.referee.stage is Stage.WAITING)
    fox.tap("press")
    assert told(fox) == ("wrong", "Too early: out") and fox.page["press"]["idle"]


def test_the_page_of_a_seat_that_sits_out_does_not_give_the_dice_card_away(rig, join):
    fox, pages = join("fox"), []
    for turned in "purple in_love", "blue happy":
        staged = mine_with(3, "green sad")
        for action in Pressed((0,)), TurnCard(card(turned)):
            staged.history.do(action, 0)
        go_on_with(rig, staged)
        pages.append(fox.page | {"number": 0})
    assert pages[0] == pages[1] and pages[0]["mood"] == "out"


def test_a_shout_tells_the_winner_the_payer_and_the_bystander_each_their_own(rig, join):
    fox, owl, hare = map(join, ("fox", "owl", "hare"))
    go_on_with(rig, shout_with(3, "red sad, red happy"))
    assert "Point at the other one!" in hare.page["line"]
    hare.tap("name 1")
    rig.wait(0.3)
    assert told(hare) == ("won", "Hare shouted first!") and told(fox) == ("", "Hare shouted first!")
    assert told(owl) == ("owing", "Hare shouted first! You give a card")


def test_a_race_that_nobody_shouted_in_is_lost_together(rig, join):
    phones = [join("fox"), join("owl")]
    go_on_with(rig, shout_with(3, "red sad, red happy"))
    rig.wait_until(lambda: phones[0].page["mood"])
    assert {told(phone) for phone in phones} == {("lost", "That was a race, and nobody shouted")}


def test_a_seat_that_is_out_in_find_it_has_dim_corners(rig, thumb):
    thumb.join("fox")
    go_on_with(rig, find_with(3))
    thumb.tap("corner 0")
    thumb.reads("the wrong corner", "wrong")
    assert thumb.page.locator(".corner.idle").count() == 4
    rig.wait_until(lambda: not rig.scenes.top.board.banner)
    thumb.reads("Wrong corner: you sit this one out", "out")


def test_a_seat_that_is_out_in_quick_gardener_has_dim_calls(rig, join):
    phones = [join(look) for look in ("fox", "owl", "hare")]
    match = start_match(rig, "quick", auto_check="on", auto_plant="on")
    while not (match.view().sitting_out and match.awaiting.race):
        if match.referee.stage is Stage.OPEN:
            phones[0].tap("call ready 0")
            rig.wait(0.4)
            assert told(phones[0])[0] in ("won", "wrong")
        hurry(rig, 1)
    (out,) = match.view().sitting_out
    assert [not phone.ids for phone in phones] == [seat == out for seat in range(3)]
    assert told(phones[out]) == ("out", "You sit this one out")


def test_ultimo_is_dim_until_it_can_be_called_and_the_catch_lasts_as_long_as_the_rules_allow(rig, join, thumb):
    fox = join("fox")
    thumb.join("owl")
    match = go_on_with(rig, ultimo_with(2, ["red sad, red happy", "red angry, green sad, blue sad"], "red winking"))
    thumb.sees("[data-id=ultimo].idle")
    fox.tap(f"card {card('red sad')}")
    assert fox.page["line"] == "One card left: call Ultimo now!" and not fox.page["press"]["idle"]
    thumb.sees("[data-id=catch].idle").tap(force=True)
    thumb.until(lambda: not match.view().head_start)
    assert not match.referee.blocked_until
    rig.wait(timing.CATCHING + 0.5)
    thumb.sees("button.card")
    thumb.sees("[data-id=catch]:not(.idle)").tap()
    thumb.reads("You caught Fox!", "won")
    assert told(fox) == ("caught", "Fox was caught not calling, and draws two")


def test_the_phone_asks_for_the_colour_that_was_named(rig, join):
    _, owl = join("fox"), join("owl")
    hands = "happy, red sad, red happy", "red angry, green sad, blue sad"
    go_on_with(rig, ultimo_with(2, hands, "red winking", Play(0, card("happy"), Colour.BLUE)))
    assert owl.page["line"] == "Play the colour that was named: blue"
    assert owl.page["sign"] == named(card_art(Card(Colour.BLUE, None)))


def test_the_square_shows_what_a_joker_stands_for(rig, join):
    phones = join("fox"), join("owl")
    match = start_match(rig, "domino")
    while not (match.choosing and (jokers := [one for one in match.view().square.laid if one.card.is_special])):
        if match.choosing:
            moves = match.rules.moves(match.view(match.choosing.seat), match.choosing.seat)
            match.play(max(moves, key=lambda move: hasattr(move, "cell") and move.card.is_special))
        hurry(rig, 1)
    phone = phones[match.choosing.seat]
    shown = next(phone.pictures[name] for *cell, name in phone.page["laid"] if tuple(cell) == jokers[0].cell)
    assert card_art(jokers[0].card).body in shown and card_art(jokers[0].counts_as).body in shown


@pytest.mark.parametrize(("choose", "mood"), [(min, "lost"), (max, "won")])
def test_a_team_wins_or_loses_together(rig, join, choose, mood):
    phone = join("fox")
    match = start_match(rig, "rainbow")
    while not match.awaiting.outcome:
        if match.choosing:
            match.play(choose(match.choosing.choices, key=lambda one: match.view().paints(one.move.card)).move)
        hurry(rig, 1) if rig.scenes.state is Screen.MATCH else None
    rig.wait_until(lambda: rig.scenes.state is Screen.RESULTS)
    rig.wait(0.05)
    assert told(phone) == (mood, rig.scenes.top.heading())
