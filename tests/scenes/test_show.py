"""The card table tells its story in pictures, and the Cup's trophies are kept."""

from datetime import date
from time import sleep
from unittest.mock import Mock

import pygame
import pytest
from msgspec.structs import replace
from pygame import Surface

from game.art import Drawing, Pose, body_art, build_of, card_art, circle
from game.match import ANIMALS, Level, Seat, Stage, bot_seats
from game.rules import Outcome
from game.rules.cards.hands import Played
from game.scenes import Screen
from game.scenes.host import match_setup
from game.scenes.menu import podium
from game.storage.evening import keep_trophies
from game.ui import Canvas, packed, rasterise
from game.ui.sprites import Sprites
from tests.players import KeyboardPlayer
from tests.scenes.test_races import begin
from tests.tables import match_of


def win_a_card(rig, **options):
    """With two seats, the first has a right to about three cards in four."""
    match = begin(rig, "mine", **options)
    rig.wait_until(lambda: match.referee.stage is Stage.OPEN and match.view().may_grab(0))
    rig.wait(0.3)
    rig.tap("q")
    rig.wait_until(lambda: match.view().scores[0], 2)
    return match, rig.scenes.top.board


def test_every_animal_has_a_colour_of_its_own_and_no_pose_leaves_its_square(rig):
    assert len({build_of(animal).colour for animal in ANIMALS}) == len(ANIMALS)
    for animal in ANIMALS:
        for pose in Pose.CHEER, Pose.POINT:
            drawn = rasterise(body_art(animal, pose), 160).get_bounding_rect(200)
            assert 0 < drawn.left < drawn.right <= 160 and drawn.height > 70, (animal, pose)


@pytest.mark.parametrize("game", ["find", "mine", "shout", "domino", "ultimo"])
def test_with_four_seats_the_animals_and_the_cards_are_large(start, game):
    rig = start(size=(1280, 720))
    begin(rig, game, 4)
    board = rig.scenes.top.board
    assert min(bench.size for bench in board.benches) >= 150  # of which the ears and the feet leave out a little
    if game == "find":
        assert board.middle_size >= 90
    if game in ("domino", "ultimo"):
        assert packed(board.layout.hand, 8, 140)[0] >= 110


@pytest.mark.parametrize("reduced", [False, True])
def test_the_paw_lands_then_the_card_is_hugged_and_only_then_the_number_changes(rig, reduced, monkeypatch):
    rig.app.motion.reduced = reduced
    match, board = win_a_card(rig, pace="brisk")
    won, steps, animals, benches = match.view().scores[0], [], Mock(), Mock()
    monkeypatch.setattr(rig.app.puppets, "draw_whole", animals)
    monkeypatch.setattr("game.scenes.table.table_board.draw_bench", benches)
    while match.referee.stage is not Stage.OPEN:
        board.paint(Mock(spec=Canvas))
        first = -len(match.seats)
        step = animals.mock_calls[first].kwargs.get("pose"), benches.mock_calls[first].args[5]
        steps += [step] * (step[0] is not None or step[1] > 0) * (step not in steps)
        rig.wait(0.02)
    assert steps == [(Pose.REACH, 0), (Pose.HUG, 0), (None, won)]


def test_a_hand_is_shown_once(rig, monkeypatch):
    match = begin(rig, "ultimo", **{"open-hands": "on"})
    board, drawn = rig.scenes.top.board, []
    rig.wait_until(lambda: board.holder is not None, 20)
    rig.wait(1)
    monkeypatch.setattr(Canvas, "art", lambda canvas, drawing, *_, **__: drawn.append(drawing))
    rig.picture()
    assert {drawn.count(card_art(card)) for card in match.view(board.holder).hands.of(board.holder)} == {1}


@pytest.mark.parametrize(
    ("width", "places", "on_steps"),
    [(1200, (1, 2, 3, 3), 4), (640, (1, 2, 3, 3), 2), (640, (1, 2, 3, 4), 3), (1200, (1, *[2] * 9), 1)],
)
def test_those_who_share_a_place_are_all_on_the_podium_or_all_below_it(width, places, on_steps):
    assert podium.on_the_steps(pygame.FRect(0, 0, width, 500), places) == on_steps


def test_a_persons_cup_stays_on_the_shelf_and_follows_their_name_but_a_bots_does_not(start, tmp_path):
    rig = start(data_dir=tmp_path)
    store, cup = rig.app.store, match_of("cup", ["hard", "hard"]).record
    person = store.profiles.of("hare")
    person.name = "Anna"
    seats = person.seat, Seat("owl", bot=cup.seats[1].bot)
    for winner in 0, 1:
        keep_trophies(store.settings, replace(cup, seats=seats, result=Outcome((winner,), (50, 50))))
    person.name = "Panni"
    store.flush()
    rig = start(data_dir=tmp_path)
    assert [(one.name, one.day) for one in rig.app.store.settings.trophies] == [("Panni", date.today())]
    rig.scenes.reset(Screen.CHOOSER, "cards")
    KeyboardPlayer(rig).choose("trophies")
    assert rig.scenes.state is Screen.TROPHIES


def test_an_actor_keeps_its_last_picture_until_the_next_is_ready(monkeypatch):
    canvas = Canvas(pygame.Surface((1280, 720)))
    canvas.animated = True

    def shown(colour):
        canvas.actor("ball", Drawing(circle(50, 50, 50, colour)), (100, 100), 80)
        return canvas.surface.get_at((100, 100))

    monkeypatch.setattr(Sprites, "is_ready", lambda self, drawing, pixels: False)
    assert shown("#ff0000") == pygame.Color("#ff0000")  # it has no earlier picture to keep
    assert shown("#0000ff") == pygame.Color("#ff0000")
    monkeypatch.setattr(Sprites, "is_ready", lambda self, drawing, pixels: True)
    assert shown("#0000ff") == pygame.Color("#0000ff")


@pytest.mark.parametrize("game", ["domino", "ultimo", "rainbow"])
def test_the_turn_is_seen_to_pass_only_when_the_card_has_landed(rig, game):
    rig.scenes.reset(Screen.MATCH, match_setup.record_for(rig.app, game, bot_seats([Level.EASY] * 3), {}))
    scene = rig.scenes.top
    rig.wait_until(lambda: any(isinstance(event, Played) for event in scene.events))
    player = next(event.seat for event in scene.events if isinstance(event, Played))
    rig.wait(0.3)
    assert [seat for seat in range(3) if scene.board.is_marked(seat)] == [player]
    rig.wait(0.2)
    assert tuple(seat for seat in range(3) if scene.board.is_marked(seat)) == scene.match.awaiting.movers


def test_sprites_that_nobody_came_back_for_count_against_the_budget(rig):
    sprites, discs = Sprites((100, 100)), [Drawing(circle(50, 50, radius, "#000")) for radius in range(1, 21)]
    for disc in discs:
        sprites.is_ready(disc, 80)
        while sprites.is_busy:
            sleep(0.001)
    forgotten = Surface((1, 1))
    assert sprites.get((discs[-2], 80), lambda: forgotten).width == 80
    assert sprites.get((discs[0], 80), lambda: forgotten) is forgotten
