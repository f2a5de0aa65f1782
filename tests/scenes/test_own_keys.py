"""In the garden everybody plants with their own keys. All presses go through the window's events."""

from random import Random

import pytest

from game.match.catalog import CATALOG
from game.match.controller import GO_BACK, NEXT, TAKE
from game.match.prompt import Area
from game.match.seats import ANIMALS, Age, Seat
from game.scenes.host import match_setup
from game.scenes.screens import Screen
from tests.players import FourKeyPlayers, MousePlayer, OneKeyPlayers
from tools.planters import Planter, Solver


def begin(rig, game, *seats, **options):
    seats = match_setup.completed(rig.app, CATALOG[game], seats or [Seat(animal) for animal in ANIMALS[:4]])
    rig.scenes.reset(Screen.MATCH, match_setup.record_for(rig.app, game, seats, options))
    match = rig.scenes.top.match
    rig.wait_until(lambda: match.choosing and not match.holding)
    return match


def press(rig, seat, *keys):
    for key in keys:
        FourKeyPlayers(rig).key(seat, key)


def question(match, seat):
    return match.controllers[seat].question


def step_to(rig, match, seat, id):
    while question(match, seat).marked.id != id:
        press(rig, seat, NEXT)


def complaint(rig, seat):
    return rig.scenes.top.board.bench.complaints[f"seat {seat}"].refusal.reason


@pytest.mark.parametrize(
    ("game", "options"),
    [
        ("elves", {}),
        pytest.param("elves", {"night": "on"}, marks=pytest.mark.thorough),
        ("school", {"stuck": "on"}),
        pytest.param("lucky", {"short": "on"}, marks=pytest.mark.thorough),
        pytest.param("smart", {"length": "round"}, marks=pytest.mark.thorough),
        pytest.param("race", {}, marks=pytest.mark.thorough),
    ],
)
def test_four_people_on_one_keyboard_finish_a_game_with_their_own_keys(rig, game, options):
    match = begin(rig, game, **options)
    people = [(Solver if game == "race" else Planter)(match, seat, Random(seat)) for seat in range(4)]
    while rig.scenes.state is Screen.MATCH:
        for person in people:
            if (key := person.next_key()) is not None:
                press(rig, person.seat, key)
        if "play" in FourKeyPlayers(rig).ids():
            rig.wait(1.5)
            press(rig, 0, TAKE)
        rig.skip(0.3)
    assert rig.scenes.state is Screen.RESULTS
    assert game != "elves" or not rig.scenes.top.epilogue


def test_nobodys_key_moves_anothers_tile_and_a_move_leaves_the_others_where_they_were(rig):
    match = begin(rig, "elves")
    press(rig, 0, TAKE)
    before = question(match, 0)
    press(rig, 1, NEXT, GO_BACK, TAKE)
    assert question(match, 0) == before
    while not match.view().planted:
        press(rig, 1, TAKE)
    assert question(match, 0).taken[0].id == before.taken[0].id


def test_of_two_who_want_one_tile_the_first_has_it_and_the_other_sees_why(rig):
    match = begin(rig, "elves")
    press(rig, 0, TAKE)
    step_to(rig, match, 1, question(match, 0).taken[0].id)
    press(rig, 1, TAKE)
    assert (question(match, 1).taken, complaint(rig, 1)) == ((), "tile_taken")


def test_the_mouse_cannot_take_a_tile_that_somebodys_keys_hold(rig):
    match = begin(rig, "elves")
    press(rig, 1, TAKE)
    mouse = MousePlayer(rig)
    mouse.choose_tile(question(match, 1).taken[0].place[0])
    assert not mouse.bench.carried


@pytest.mark.parametrize(("age", "sees_refused_places"), [(Age.GROWN_UP, True), (Age.SMALL_CHILD, False)])
def test_only_a_small_child_is_spared_the_places_that_a_rule_forbids(rig, age, sees_refused_places):
    match = begin(rig, "elves", Seat("fox").aged(age), Seat("owl"), neighbours="on")
    match.play(next(match.rules.moves(match.view(), 1)))
    match.play(next(match.rules.moves(match.view(), 1)))
    tiles = (choice for choice in match.prompt(0).choices if choice.area is Area.TILE)
    places = [place for tile in tiles for turn in tile.choices for place in turn.choices]
    assert places and any(place.refusal for place in places) == sees_refused_places


def test_one_key_plants_under_the_hopping_light(rig):
    match = begin(rig, "elves", Seat("fox", one_key=True), Seat("owl", one_key=True))
    while not match.view().planted:
        rig.wait_until(lambda: question(match, 1).shown(match.now) == question(match, 1).choices[0])
        rig.wait(0.4)
        OneKeyPlayers(rig).press(1)
    assert match.history.entries[0].action["seat"] == 1


@pytest.mark.parametrize("size", [(1280, 720), (720, 1280)])
def test_with_eight_in_the_race_a_cell_is_still_large_enough(start, size):
    rig = start(size=size)
    begin(rig, "race", *(Seat(animal) for animal in ANIMALS[:8]))
    assert min(bed.bench.bed.cell for bed in rig.scenes.top.board.beds) >= 36


def test_somebody_who_is_stuck_in_the_race_is_shown_a_tile(rig):
    begin(rig, "race", Seat("fox"), Seat("owl"))
    bed = rig.scenes.top.board.beds[0]
    assert not bed.marks.ghosts
    rig.skip(15)
    assert len(bed.marks.ghosts) == 1
