"""In the garden everybody plants with their own keys. All presses go through the window's events."""

from itertools import combinations
from random import Random

import pytest
from msgspec.structs import replace

from game.art import animal
from game.art.refusals import refusal_art
from game.games.quick.calls import Call, Claim
from game.match import ANIMALS, Age, Area, Seat
from game.match.catalog import CATALOG
from game.match.controller import GO_BACK, NEXT, PREVIOUS, TAKE
from game.rules import finish
from game.rules.garden.gardening import Phase
from game.rules.garden.planting import Put
from game.scenes import Screen
from game.scenes.garden.board.gardeners import KEY_LEGEND
from game.scenes.host import match_setup
from game.ui import Canvas, centred
from tests.players import FourKeyPlayers, MousePlayer, OneKeyPlayers
from tests.tables import match_of
from tools.planters import Planter, Solver


def begin(rig, game, *seats, **options):
    seats = match_setup.completed(rig.app, CATALOG[game], seats or [Seat(animal) for animal in ANIMALS[:4]])
    rig.scenes.reset(Screen.MATCH, match_setup.record_for(rig.app, game, seats, options))
    match = rig.scenes.top.match
    rig.wait_until(lambda: any(match.prompt(seat).with_tiles for seat in match.awaiting.movers))
    rig.wait(0.05)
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


def texts_on(rig):
    rig.arcade.canvas.written = written = []
    rig.picture()
    return [line.text for line in written]


@pytest.fixture
def drawn(monkeypatch, blank_art):
    """Each drawing of a frame, with its place."""
    found, art = [], Canvas.art

    def note(canvas, drawing, centre, width, **more):
        found.append((drawing, centred(centre, width, width * drawing.height / drawing.width)))
        art(canvas, drawing, centre, width, **more)

    def frame(rig):
        found.clear()
        rig.picture()
        return found

    monkeypatch.setattr(Canvas, "art", note)
    return frame


def seats_of(count):
    return [Seat(animal) for animal in ANIMALS[:count]]


SHAPES = [(640, 360), (360, 640)]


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
    benches = [bed.bench for bed in rig.scenes.top.board.beds]
    assert min(bench.bed.cell for bench in benches) >= 36
    assert min(lie.cell for bench in benches for lie in bench.lies().values()) >= 25


def test_somebody_who_is_stuck_in_the_race_is_shown_a_tile(rig):
    begin(rig, "race", Seat("fox"), Seat("owl"))
    bed = rig.scenes.top.board.beds[0]
    assert not bed.marks.ghosts
    rig.skip(15)
    assert len(bed.marks.ghosts) == 1


@pytest.mark.parametrize(
    ("game", "count", "size"), [("elves", 5, SHAPES[0]), ("school", 2, SHAPES[1]), ("race", 2, SHAPES[0])]
)
def test_where_the_benches_are_small_one_legend_shows_what_the_keys_do(start, drawn, game, count, size):
    begin(rig := start(size=size), game, *seats_of(count))
    (legend,) = [place for drawing, place in drawn(rig) if drawing is KEY_LEGEND]
    assert rig.app.stage.contains(legend)
    assert legend.collidelist([button.rect for button in rig.scenes.top.buttons()]) < 0


@pytest.mark.parametrize("size", SHAPES)
@pytest.mark.parametrize("count", [2, 5])
def test_a_refusal_at_the_bench_is_a_picture_that_hides_no_keys_and_no_name(start, drawn, size, count):
    match = begin(rig := start(size=size), "elves", *seats_of(count))
    press(rig, 0, TAKE)
    step_to(rig, match, 1, question(match, 0).taken[0].id)
    press(rig, 1, TAKE)
    bench = rig.scenes.top.board.benches[1]
    (picture,) = [place for drawing, place in drawn(rig) if drawing is refusal_art("tile_taken")]
    assert bench.panel.contains(picture) and picture.collidelist([bench.plank, centred(bench.keys, 52, 48)]) < 0
    assert f"{rig.scenes.top.board.name(1)}: Somebody else has that tile" in texts_on(rig)


def test_five_elves_at_one_tile_each_show_their_face(rig, drawn):
    match = begin(rig, "elves", *seats_of(5))
    for seat in range(5):
        match.controllers[seat].mark("tile 10")
    faces = [place for drawing, place in drawn(rig) if drawing in [animal(seat.look) for seat in match.seats]]
    assert len({tuple(face.center) for face in faces}) == 5


def test_the_headline_keeps_the_players_name_during_a_swap(rig):
    match = begin(rig, "school", *seats_of(2), stuck="on")
    step_to(rig, match, 0, f"tile {match.view().planted[0].tile}")
    press(rig, 0, TAKE)
    assert rig.scenes.top.board.named_headline()[0] == f"{rig.scenes.top.board.name(0)}: Now plant a tile"


def test_at_the_start_of_smart_gardeners_track_no_head_covers_another(rig, drawn):
    match = begin(rig, "smart")
    faces, strip = [animal(seat.look) for seat in match.seats], rig.scenes.top.board.strip
    heads = [place.inflate(-1, -1) for drawing, place in drawn(rig) if drawing in faces and strip.contains(place)]
    assert len(heads) == 4 and not any(one.colliderect(other) for one, other in combinations(heads, 2))


def test_in_quick_gardener_the_fourth_key_changes_over_from_calling_to_planting(rig):
    match = begin(rig, "quick", *seats_of(2), **{"auto-plant": "off"})
    press(rig, 0, GO_BACK, NEXT)
    rig.skip(6)  # the time for looking ends meanwhile
    assert question(match, 0).marked == match.prompt(0).choices[4]
    while not match.view().planted:
        press(rig, 0, TAKE)
    press(rig, 0, TAKE)
    rig.wait(0.3)
    assert not match.view().callers and not match.view().sheet, "one press too many was taken for a call"
    rig.wait_until(lambda: match.prompt(1).with_tiles)
    press(rig, 1, GO_BACK, GO_BACK, TAKE)
    rig.wait(0.3)
    assert match.history.entries[-1].action["claim"] == "impossible"


def test_in_quick_gardener_the_others_call_while_one_plants(rig):
    match = begin(rig, "quick", *seats_of(2), **{"auto-plant": "off"})
    press(rig, 0, GO_BACK, TAKE)
    press(rig, 1, GO_BACK, TAKE)
    rig.wait(0.3)
    assert match.view().sheet == ((0, -1),)


def test_in_quick_gardener_own_keys_show_a_ready(rig):
    match = match_of("quick", [None, None], 1)
    rules, call, dice = match.rules, Call(0, Claim.READY), Random(1)
    while match.holding or not (match.awaiting.race and finish(rules.verdict(match.view(), call)).right):
        if match.awaiting.movers and not match.holding:
            match.play(Put(match.view().turn, finish(rules.considerate_planting(match.view(), dice))))
        else:
            match.advance(match.next_due()[0])
    seats = match_setup.completed(rig.app, CATALOG["quick"], seats_of(2))
    rig.scenes.reset(Screen.MATCH, replace(match.record, seats=tuple(seats)))
    match = rig.scenes.top.match
    rig.wait_until(lambda: rig.scenes.top.running)
    person, rounds = Planter(match, 0, dice), len(match.view().sheet)
    press(rig, 0, PREVIOUS)
    rig.wait_until(lambda: match.view().phase is Phase.SHOW)
    while match.view().phase is Phase.SHOW:
        press(rig, 0, person.next_key())
    assert match.view().sheet[rounds:] == ((1, 0),) and match.history.entries[-1].action["do"] == "show"
