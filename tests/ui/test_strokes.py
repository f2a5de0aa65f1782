"""Frames that are painted in parts are the same as frames that are painted whole."""

from random import Random

import pygame
import pytest
from pygame import FRect

from game.art.drawing import icon
from game.engine.loop import STEP
from game.gallery.gallery import TOURS, rig_for
from game.match.bot import Level
from game.match.catalog import CATALOG
from game.match.seats import bot_seats
from game.rules.puzzles import campaign
from game.scenes.host import match_setup
from game.scenes.screens import Screen
from game.storage.own_garden import dwellers
from game.ui import strokes, theme
from game.ui.canvas import Canvas
from game.ui.sprites import Sprites
from tests.cases import case

SIZE = 640, 360
UNTIMED_TOURS = "menu", "puzzle", "people", "editor", "help", "kiosk", "mishaps-find"  # time may pass at their stops


@pytest.fixture(autouse=True)
def no_art_comes_late(monkeypatch):
    """Art from the other thread could arrive between the two pictures that are compared."""
    monkeypatch.setattr(Sprites, "is_ready", lambda *_: True)


def pixels(surface):
    return pygame.image.tobytes(surface, "RGB")


def compare(rig):
    """Return the share of the window that the frame painted."""
    in_parts, canvas = pixels(rig.picture()), rig.arcade.canvas
    share = sum(part.w * part.h for part in canvas.damaged) / (canvas.size[0] * canvas.size[1])
    canvas.surface.fill("magenta")
    canvas.forget_frame()
    is_same = pixels(rig.picture()) == in_parts
    assert is_same, f"{rig.scenes.state} at {rig.loop.time:.2f} s"
    return share


def watch(rig, frames, apart=3):
    shares = []
    for _ in range(frames):
        rig.wait(apart * STEP)
        shares.append(compare(rig))
    return sorted(shares)


def seat_bots(rig, game):
    seats = bot_seats([Level.HARD] * min(4, CATALOG[game].seats[-1]))
    rig.scenes.reset(Screen.MATCH, match_setup.record_for(rig.app, game, seats, {}))


@pytest.mark.parametrize("game", [case(game, usual=game in ("mine", "domino", "quick", "smart")) for game in CATALOG])
def test_a_match_is_painted_in_small_parts_that_add_up_to_the_whole(start, game):
    rig = start(size=SIZE)
    seat_bots(rig, game)
    shares = watch(rig, 120, apart=7)
    assert shares[len(shares) // 2] < 0.4 and any(0 < share < 1 for share in shares)


@pytest.mark.parametrize("tour", [case(name, usual=name == "menu") for name in UNTIMED_TOURS])
def test_the_gallerys_screens_leave_nothing_behind(tour):
    rig = rig_for(tour, "en", SIZE)
    for _ in TOURS[tour](rig):
        compare(rig)
        watch(rig, 2)
    rig.arcade.close()


def test_a_dialog_a_resize_and_a_change_of_language_leave_nothing_behind(start):
    rig = start(size=SIZE)
    seat_bots(rig, "find")
    watch(rig, 10)
    for key in "escape", "down", "f2", "down", "escape":
        rig.tap(key)
        watch(rig, 4)
    assert rig.scenes.state is Screen.MATCH
    for rig.app.window.native.size in (360, 640), (701, 333), SIZE:
        watch(rig, 4)


def test_the_scene_under_a_dialog_stands_still(start):
    rig = start(size=SIZE)
    seat_bots(rig, "smart")
    rig.wait(3)
    rig.tap("escape")
    rig.wait(1)
    rig.picture()
    assert not any(watch(rig, 10, apart=20))


@pytest.fixture
def verdicts(monkeypatch):
    """Whether each frame equals its own strokes painted whole. It serves where art is still arriving."""
    repaint, found = strokes.repaint, []

    def repaint_twice(surface, drawn, parts, between):
        whole = pygame.Surface(surface.size, 0, surface)
        whole.fill("magenta")
        repaint(whole, drawn, [whole.get_rect()], between)
        repaint(surface, drawn, parts, between)
        found.append(pixels(surface) == pixels(whole))

    monkeypatch.setattr(strokes, "repaint", repaint_twice)
    return found


def test_fading_in_and_walking_through_the_garden_leave_nothing_behind(start, verdicts):
    rig = start(size=SIZE)
    rig.wait(0.1)
    rig.drawing, profile = True, rig.app.profile
    seat_bots(rig, "smart")
    rig.wait(0.7)
    profile.stars = dict.fromkeys(campaign.ALL[:30], 3)
    profile.welcomed = set(dwellers(profile))
    rig.scenes.reset(Screen.GARDEN, "sprouts")
    for key in "down", *["right"] * 12:
        rig.tap(key)
        rig.wait(0.2)
    rig.wait(2)
    assert len(verdicts) > 300 and all(verdicts)
    walked_to = pixels(rig.picture())
    for rig.arcade.canvas.contrast in True, False:  # which has all the scenery painted afresh
        rig.picture()
    is_same = pixels(rig.picture()) == walked_to
    assert is_same


def test_a_frame_like_the_last_paints_nothing(rig):
    seat_bots(rig, "quick")
    rig.wait(3)
    rig.picture()
    rig.picture()
    assert not rig.arcade.canvas.damaged


def test_a_window_that_was_uncovered_is_painted_again(start):
    rig = start(size=SIZE)
    rig.drawing = True
    rig.wait(2)
    rig.picture()
    rig.app.window.surface.fill("magenta")
    rig.send(pygame.Event(pygame.WINDOWEXPOSED))
    assert not pygame.mask.from_threshold(rig.app.window.surface, "magenta", (1, 1, 1)).count()


def test_large_art_that_has_stopped_turning_is_smooth_and_then_costs_nothing(rig):
    def frames(count, *, animated):
        canvas = Canvas(pygame.Surface((1280, 720)))
        canvas.animated = animated
        for _ in range(count):
            with canvas.next_frame():
                canvas.fill(theme.LAWN)
                canvas.art(icon("star"), (400, 400), 400, angle=20)
        return hash(pixels(canvas.surface)), bool(canvas.damaged)

    smooth, _ = frames(1, animated=False)
    assert frames(1, animated=True)[0] != smooth
    assert frames(3, animated=True) == (smooth, False)


def scribble(canvas, seed):
    dice = Random(seed)
    x, y, colour = dice.uniform(-80, 1300), dice.uniform(-80, 740), dice.choice(theme.PETALS)
    rect, corners = FRect(x, y, dice.uniform(1, 300), 90), [(x, y), (x + 310, y + 47), (x - 83, y + 201)]
    dice.choice(
        [
            lambda: canvas.panel(rect, colour),
            lambda: canvas.box(rect, colour + "80", 0),
            lambda: canvas.frame(rect, colour),
            lambda: canvas.polygon(corners, colour),
            lambda: canvas.art(icon("star"), (x, y), 150, angle=seed % 3 * 20, zoom=1 + seed % 2, opacity=0.6),
            lambda: canvas.text("Mosolykert", (x, y), 50, colour),
            lambda: canvas.veil("#20304010"),
        ]
    )()


@pytest.mark.parametrize("inset", [False, True])
def test_things_may_come_go_be_doubled_and_change_places(rig, inset):
    def paint(canvas):
        canvas.fill(theme.LAWN)
        inner = canvas.inset(FRect(200, 100, 800, 450)) if inset else canvas
        for seed in things:
            scribble(inner, seed)

    canvas, direct = Canvas(pygame.Surface(SIZE)), Canvas(pygame.Surface(SIZE))
    things, dice = [*range(30)], Random(1)
    for _ in range(150):
        moved = things.pop(dice.randrange(len(things)))
        things.insert(dice.randrange(len(things)), dice.choice([moved, dice.choice(things), dice.randrange(99)]))
        with canvas.next_frame():
            paint(canvas)
        paint(direct)
        is_same = pixels(canvas.surface) == pixels(direct.surface)
        assert is_same
