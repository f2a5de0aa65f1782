"""Tonight on screen, and what the show says at the end of a match or a roll."""

import re
from random import Random

import pytest
from msgspec.structs import replace

from game.art import open_paw
from game.match import ANIMALS, Level, Seat, Stage, bot_seats
from game.match.catalog import CATALOG
from game.match.controller import NEXT, TAKE
from game.match.match import Match
from game.match.replay import play_out
from game.scenes import Screen
from game.scenes.host import match_setup
from tests.phones.client import written
from tests.players import FourKeyPlayers


def people(rig, game, count):
    return match_setup.completed(rig.app, CATALOG[game], [Seat(animal) for animal in ANIMALS[:count]])


def played(rig, game, count):
    match = Match(match_setup.record_for(rig.app, game, bot_seats([Level.NORMAL] * count), {}), Random(1))
    play_out(match)
    return match.record


@pytest.mark.parametrize("screen", [(Screen.TITLE,), (Screen.CHOOSER, "garden"), (Screen.CHOOSER, "cards")])
def test_a_seated_table_is_offered_tonight_first(rig, screen):
    rig.scenes.reset(*screen)
    assert (rig.scenes.top.buttons()[0].id == "tonight") == (screen[0] is Screen.TITLE)
    rig.app.store.settings.seats = people(rig, "tonight", 4)
    rig.scenes.reset(*screen)
    assert rig.scenes.top.buttons()[0].id == "tonight"


def test_a_saved_evening_goes_on_and_only_the_last_players_keys_choose_the_next_game(rig):
    record = played(rig, "tonight", 4)
    so_far = [entry.action["do"] for entry in record.actions].index("choose-game")
    seats = tuple(people(rig, "tonight", 4))
    rig.scenes.reset(Screen.MATCH, replace(record, seats=seats, actions=record.actions[:so_far], result=None))
    rig.wait(3)
    match, keys = rig.scenes.top.match, FourKeyPlayers(rig)
    offer, chooser = match.view().offer, match.view().chooser
    keys.key((chooser + 1) % 4, TAKE)
    assert match.view().offer == offer
    keys.key(chooser, NEXT)
    keys.key(chooser, TAKE)
    rig.wait(3)
    assert rig.scenes.top.board.playing.game == offer[1]


@pytest.mark.parametrize(("game", "count"), [("cup", 4), ("tonight", 10), ("rainbow", 10)])
def test_everybody_stands_at_the_results_whole(rig, monkeypatch, game, count):
    record, drawn = played(rig, game, count), set()
    monkeypatch.setattr(rig.app.puppets, "draw_whole", lambda canvas, look, *_, **__: drawn.add(look))
    rig.scenes.reset(Screen.RESULTS, record)
    rig.picture()
    assert drawn == {seat.look for seat in record.seats}


def test_at_a_table_of_ten_a_miss_says_that_it_costs_two_cards(rig):
    rig.scenes.reset(Screen.MATCH, match_setup.record_for(rig.app, "find", people(rig, "find", 10), {}))
    scene = rig.scenes.top
    rig.wait_until(lambda: scene.match.referee.stage is Stage.OPEN)
    rig.wait(0.5)
    state = scene.match.history.state
    scene.seated_match.key(0, (scene.match.rules.corner_of(state, state.dice) + 1) % 4)
    rig.wait(0.5)
    assert "two cards" in written(rig) and scene.match.view().debts[0] == 2


def test_wings_hooves_and_webbed_feet_differ_from_paws_in_more_than_colour():
    shapes = {re.sub('fill="[^"]*"', "", open_paw(look).body) for look in ("bear", "fox", "owl", "pig", "frog")}
    assert len(shapes) == 4
