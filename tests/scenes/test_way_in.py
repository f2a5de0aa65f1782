"""From the gate to a game, and what an evening leaves behind."""

import pygame
import pytest
from msgspec.structs import replace

from game.kiosk.config import KioskConfig
from game.match import Age, Level
from game.match.catalog import CATALOG
from game.match.match import Match
from game.match.replay import play_out
from game.rules.puzzles import campaign
from game.scenes import Screen
from game.scenes.host import match_setup
from game.storage import people, purse
from game.storage.classes import set_pin
from tests.players import KeyboardPlayer, MousePlayer

A_SLOW_PRESS = 2.0


def press(rig, *keys):
    for key in keys:
        rig.skip(A_SLOW_PRESS)
        rig.tap(key)


def ages(rig):
    return [seat.age for seat in rig.app.store.settings.seats]


def finish(rig, game):
    """Bots play the table's match, and its results are the table's own."""
    seats = match_setup.players(rig.app, CATALOG[game])
    bots = [replace(seat, bot=Level.EASY) for seat in seats]
    match = Match(match_setup.record_for(rig.app, game, bots, {}), rig.app.dice)
    play_out(match)
    rig.scenes.reset(Screen.RESULTS, replace(match.record, seats=seats))
    rig.wait(2)
    return match.record


def sit_down(rig, *keys):
    rig.scenes.reset(Screen.SEATS, "mine")
    rig.tap(*keys)


def test_four_new_people_play_within_twelve_presses_and_the_next_evening_within_two(start, tmp_path):
    rig = start(data_dir=tmp_path)
    rig.send(rig.mouse(pygame.MOUSEMOTION, (640, 360)))  # the window opens under the mouse
    presses = ["return", "q", "w", "p", "l", "u", "k", "5", "y", "return", "return"]
    press(rig, *presses)
    rig.wait_until(lambda: rig.scenes.state is Screen.PRACTICE)
    assert len(presses) <= 12 and rig.app.motion.now <= 30
    assert ages(rig) == [Age.SMALL_CHILD, Age.CHILD, Age.GROWN_UP, Age.GROWN_UP]
    rig.app.store.unfinished.matches = []
    finish(rig, "tonight")
    rig.tap("return")
    rig.arcade.close()

    rig = start(data_dir=tmp_path)
    press(rig, "return")
    rig.skip(10)
    assert rig.scenes.state in (Screen.PRACTICE, Screen.MATCH)
    assert [purse(person) for person in rig.app.store.profiles.profiles] == [6] * 4


def test_after_another_game_the_table_starts_tonight_with_two_presses(rig):
    sit_down(rig, "q", "p")
    rig.app.store.settings.last_game, rig.app.store.settings.taught = "mine", ["tonight"]
    rig.scenes.reset(Screen.TITLE)
    press(rig, "down", "return")
    assert rig.scenes.stack[0][1].record.game == "tonight"


def test_drumming_on_ones_keys_answers_only_once_and_never_with_the_key_that_joined(rig):
    sit_down(rig, "q", "q", "q")
    assert "child 0" in KeyboardPlayer(rig).ids()
    rig.tap("a", "w", "s")
    assert ages(rig) == [Age.CHILD] and "child 0" not in KeyboardPlayer(rig).ids()


def test_one_key_steps_through_the_ages(rig):
    sit_down(rig, "g")
    for age in Age.CHILD, Age.SMALL_CHILD, Age.GROWN_UP:
        rig.tap("g")
        assert ages(rig) == [age]


def test_only_those_who_have_not_pressed_their_key_are_waited_for_before_a_practice(rig):
    sit_down(rig, "q")
    KeyboardPlayer(rig).choose("join", "start")
    rig.skip(10)
    assert rig.scenes.state is Screen.GREETING
    rig.tap(rig.app.store.settings.seats[1].label.lower())
    rig.skip(2)
    assert rig.scenes.state is Screen.PRACTICE


@pytest.mark.parametrize(("age", "first"), [(Age.SMALL_CHILD, campaign.SPROUTS[0]), (Age.GROWN_UP, 1)])
def test_a_new_puzzler_is_asked_and_a_small_child_begins_with_the_sprouts(rig, age, first):
    player = KeyboardPlayer(rig)
    player.choose("puzzles", "owl")
    assert rig.scenes.top.focus.id in list(Age)
    player.choose(age)
    rig.tap("return")
    assert (rig.app.profile.age, rig.scenes.stack[0][1].task.number) == (age, first)


@pytest.mark.parametrize("game", ["mine", "elves"])
def test_guests_who_are_kept_have_the_games_stars_and_crowns_and_nobody_is_paid_twice(rig, game):
    sit_down(rig, "q", "w", "p")
    store = rig.app.store
    people.add_guest(store, store.settings.seats[1])
    record = finish(rig, game)
    MousePlayer(rig).choose("keep")
    owl, fox = store.profiles.profiles
    assert (purse(fox), purse(owl), fox.age, fox.key[1]) == (2, 2, Age.SMALL_CHILD, "Q")
    assert [fox.crowns, owl.crowns] == [int(seat in record.result.winners) for seat in (0, 1)]
    finish(rig, game)
    assert (purse(fox), purse(owl)) == (4, 4) and "again" in MousePlayer(rig).ids()


def test_visitors_are_asked_once(rig):
    sit_down(rig, "q", "p")
    finish(rig, "mine")
    MousePlayer(rig).choose("visiting")
    finish(rig, "mine")
    assert "keep" not in MousePlayer(rig).ids() and not rig.app.store.profiles.profiles


@pytest.mark.parametrize("kiosk", [KioskConfig(), None])
def test_neither_a_kiosk_nor_a_class_asks(start, kiosk):
    rig = start(kiosk)
    rig.tap("space")
    if not kiosk:
        set_pin(rig.app.store.profiles, "2468")
    sit_down(rig, "q", "p")
    finish(rig, "mine")
    assert "again" in MousePlayer(rig).ids()


def test_an_animal_at_the_gate_leads_to_its_garden(rig):
    people.add_person(rig.app.store, "Anna")
    bori = people.add_person(rig.app.store, "Bori")
    rig.scenes.reset(Screen.TITLE)
    MousePlayer(rig).choose(f"gardener {bori.look}")
    assert rig.scenes.state is Screen.GARDEN and rig.app.profile is bori


def test_a_kiosk_without_puzzles_reaches_the_solo_games_and_comes_back(start):
    rig = start(KioskConfig(games=("smart-solo", "mine")))
    rig.tap("space")
    player = MousePlayer(rig)
    player.look()
    assert "garden" not in player.ids()
    player.choose("puzzles", "smart-solo", "back", "back")
    assert rig.scenes.state is Screen.TITLE
