"""What can be seen with weak eyes, and without colour."""

from itertools import combinations

import pygame
import pytest
from pygame import FRect

from game.art import butterfly
from game.rules.garden.bed import COLOURS
from game.scenes import Screen
from game.storage import campaign_task
from game.ui import Button, Canvas, draw_button, rasterise, theme


def count(surface, colour):
    return pygame.mask.from_threshold(surface, colour, (2, 2, 2)).count()


def drawn(paint, *, contrast):
    canvas = Canvas(pygame.Surface((1280, 720)))
    canvas.contrast = contrast
    canvas.backdrop(lambda: canvas.fill(theme.DARK_FELT), "dark")
    paint(canvas)
    return canvas.surface


@pytest.mark.parametrize("colour", [theme.FADED_INK, theme.CREAM, theme.SUN])
def test_with_strong_contrast_any_text_has_full_ink_on_a_pale_backdrop(rig, colour):
    surface = drawn(lambda canvas: canvas.text("Mosolykert", (200, 200), 40, colour), contrast=True)
    assert surface.get_at((0, 0)).grayscale().r > 215
    assert count(surface, theme.INK) > 1000 and not count(surface, colour)


@pytest.mark.parametrize("bare", [False, True])
def test_with_strong_contrast_the_focus_ring_is_thicker(rig, bare):
    def paint(canvas):
        draw_button(canvas, Button("ok", FRect(99, 99, 200, 60), print, bare=bare), "", focused=True)

    usual, strong = (count(drawn(paint, contrast=contrast), theme.FOCUS) for contrast in (False, True))
    assert strong > 1.8 * usual


@pytest.mark.parametrize("screen", [(Screen.TITLE,), (Screen.GARDEN,), (Screen.PUZZLE, campaign_task(63))])
def test_strong_contrast_comes_and_goes_on_a_screen_that_is_open(start, screen):
    rig, lightness = start(size=(640, 360)), []
    rig.scenes.reset(*screen)
    rig.wait(1)
    for rig.app.store.settings.contrast in False, True, False:
        lightness.append(sum(pygame.transform.average_color(rig.picture())[:3]))
    assert lightness[0] == lightness[2] < lightness[1] - 15


@pytest.mark.parametrize("colours", [*combinations(COLOURS, 2)])
def test_small_butterflies_differ_in_their_outlines(rig, colours):
    one, other = (pygame.mask.from_surface(rasterise(butterfly(colour), 24)) for colour in colours)
    shared = one.overlap_area(other, (0, 0))
    assert shared < (0.8 if set(colours) == {"R", "B"} else 0.92) * (one.count() + other.count() - shared)
