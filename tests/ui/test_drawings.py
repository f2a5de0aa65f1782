import io

import pygame
import pytest

from game.art import animal, bay, bed_art, flower, load
from game.rules.garden.bed import Bed


def pixels(svg):
    ground = pygame.Surface((160, 160))
    ground.blit(pygame.image.load_sized_svg(io.BytesIO(svg.encode()), ground.size))
    return pygame.image.tobytes(ground, "RGB")


@pytest.mark.parametrize(
    "art", [bay("cards", 96), animal("owl"), flower("Y"), load("garden/pond"), bed_art(Bed.read(".r/#."))]
)
def test_the_quick_writing_of_a_drawing_gives_the_same_picture(art):
    assert "<circle" not in art.quick_svg and "<ellipse" not in art.quick_svg
    assert max(abs(a - b) for a, b in zip(pixels(art.svg), pixels(art.quick_svg), strict=True)) <= 3
