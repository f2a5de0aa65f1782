"""The garden as a place: walking it, furnishing it, and drawing it."""

import time
from datetime import date
from itertools import cycle

import pygame
import pytest

from game.art import SIZES
from game.engine import Command
from game.rules.puzzles import campaign
from game.scenes import Poked, Screen
from game.storage import PRICES, Ornament, Profile, Store, campaign_task, dwellers, purse
from tests.players import PLAYERS, KeyboardPlayer, MousePlayer, TouchPlayer


def garden(rig, solved=campaign.ALL[:10]):
    profile = rig.app.profile
    profile.stars = dict.fromkeys(solved, 3)
    profile.welcomed = set(dwellers(profile))
    rig.scenes.reset(Screen.GARDEN)
    rig.skip(4)
    return profile


@pytest.mark.parametrize(("device", "size"), [*zip(PLAYERS, cycle([(640, 360), (360, 640)]))])
def test_a_bench_is_bought_and_put_down_with_one_device(start, device, size):
    rig = start(kiosk=PLAYERS[device].kiosk, size=size)
    player = PLAYERS[device](rig)
    profile = garden(rig)
    player.choose("shop", "bench")
    if isinstance(player, MousePlayer):
        player.touch(rig.scenes.top.camera.on_stage(pygame.FRect(rig.scenes.top.camera.x, 300, 0, 0)).center)
    else:
        player.order(Command.NEXT if player.kiosk else Command.RIGHT)
        player.order(Command.CONFIRM)
    assert [ornament.kind for ornament in profile.ornaments] == ["bench"]
    assert (purse(profile), profile.all_stars) == (25, 30)


def test_a_thing_is_moved_kept_and_given_back(start, tmp_path):
    rig = start(data_dir=tmp_path)
    profile, player = garden(rig), KeyboardPlayer(rig)
    player.choose("shop", "pond")
    rig.tap("return")
    (first,) = profile.ornaments
    rig.tap("return", "left", "escape")
    assert profile.ornaments == [first]
    rig.scenes.top.focus.id = "ornament 0"
    rig.tap("return", "left", "left", "return")
    rig.app.store.flush()
    assert Store(tmp_path, read_only=True).profiles.profiles[0].ornaments == [Ornament("pond", first.x - 48, first.y)]
    rig.tap("return", "backspace")
    assert (profile.ornaments, purse(profile)) == ([], 30)


def test_what_is_too_dear_is_refused(rig):
    profile = garden(rig)
    MousePlayer(rig).choose("shop", "castle")
    assert (rig.scenes.state, profile.ornaments) == (Screen.SHOP, [])


def test_every_kind_of_play_earns_and_a_thing_from_a_later_version_is_left_alone(rig):
    person = Profile(animal="fox", endless={"bugs 1": 4}, days={date(2026, 5, 1)}, garden_games=2, stars={1: 2})
    assert purse(person) == 4 + 3 + 4 + 2
    assert len(PRICES) >= 30
    assert PRICES.keys() <= SIZES.keys()
    rig.app.profile.ornaments.append(Ornament("rocket", 1200, 400))
    profile = garden(rig)
    rig.picture()
    assert (purse(profile), len(profile.ornaments)) == (30, 1)


def test_the_arrows_walk_from_bed_to_bed_and_poke_a_creature(rig):
    garden(rig)
    heard = []
    rig.app.happenings.listen(heard.append)
    rig.tap("down")
    assert rig.scenes.top.focus.id == "1"
    rig.tap("left", "left", "left", "return")
    assert Poked("sprouts") in heard
    rig.tap("right", "return")
    assert rig.scenes.top.task.number == 109


def test_a_drag_moves_the_garden_and_only_a_tap_opens_a_bed(rig):
    garden(rig)
    player = TouchPlayer(rig)
    before = player.button("1").rect
    player.drag(before.center, before.move(-200, 0).center)
    rig.wait(0.5)
    assert player.button("1").rect.x == pytest.approx(before.x - 200, abs=2)
    player.choose("1")
    assert rig.scenes.top.task.number == 1


def test_a_drag_that_begins_on_a_thing_moves_it_and_not_the_garden(rig):
    profile, player = garden(rig), TouchPlayer(rig)
    player.choose("shop", "bench", "put")
    (first,), bed, bench = profile.ornaments, player.button("1").rect, player.button("ornament 0").rect
    player.drag(bench.center, bench.move(-200, 0).center)
    assert [ornament.x for ornament in profile.ornaments] == [pytest.approx(first.x - 200, abs=2)]
    assert player.button("1").rect.x == pytest.approx(bed.x, abs=2)


def test_the_days_puzzle_stands_at_the_gate(rig):
    garden(rig, campaign.ALL[:40])
    player = MousePlayer(rig)
    player.choose("gate")
    rig.skip(3)
    player.choose("child's day")
    rig.wait_until(lambda: rig.scenes.state is Screen.PUZZLE)
    assert str(date.today()) in rig.scenes.top.task.series


def test_art_that_was_left_out_of_a_first_frame_all_comes(start):
    pictures = []
    for hurried in True, False:
        rig = start()
        rig.arcade.draw()
        assert not rig.arcade.canvas.left_out  # the title does not fade in, so it comes whole
        rig.wait(0.1)
        rig.scenes.reset(Screen.PUZZLE, campaign_task(63))
        rig.wait(0.3)
        for _ in range(3 * hurried):
            rig.arcade.draw()
            time.sleep(0.01)
        assert bool(rig.arcade.canvas.left_out) == hurried
        pictures.append(pygame.image.tobytes(rig.picture(), "RGB"))
    assert pictures[0] == pictures[1]
