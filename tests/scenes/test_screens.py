"""Every screen of the gallery, in both languages and both shapes."""

from itertools import combinations
from string import Formatter

import pygame
import pytest

from game.gallery.gallery import TOURS, rig_for
from game.language import texts_of
from game.match.catalog import CATALOG
from game.scenes.context import LARGE_TEXT
from game.storage import Notice
from game.ui import Canvas, has_glyph
from tests.cases import case

OUR_LANGUAGES = "en", "hu"
WIDE, TALL = (640, 360), (360, 640)
LIKE_OTHERS = "cup-2", "smart-2", *(f"{game.id}-4" for game in CATALOG.values() if game.seats[-1] > 4)
# Texts are tightest at a full table. The slowest full tables are left to the thorough tests.
ROOMIER = {
    "cup-10",
    "race-8",
    "quick-12",
    "tonight-10",
    *(f"{game.id}-{count}" for game in CATALOG.values() for count in game.seats[:-1]),
}


def faults(rig):
    rig.arcade.canvas.written = written = []
    rig.picture()
    assert rig.arcade.canvas.written is written, "it was drawn on another canvas"
    yield from (f"cut short: {line.text}" for line in written if line.clipped)
    yield from (f"off the screen: {line.text}" for line in written if not rig.app.stage.contains(line.area))
    for one, other in combinations(written, 2):
        if one.area.inflate(-2, -2).colliderect(other.area.inflate(-2, -2)):
            yield f"{one.text} overlaps {other.text}"
    yield from (f"no glyph in {line.text}" for line in written if not all(map(has_glyph, line.text)))


@pytest.mark.parametrize(
    "tour",
    [case(name, usual=name not in ROOMIER and "mishaps" not in name) for name in TOURS if name not in LIKE_OTHERS],
)
def test_no_text_is_clipped_overlapping_or_without_glyphs_in_a_wide_window_or_a_tall_one(tour, blank_art):
    rig, found = rig_for(tour, "en", WIDE), set()
    canvases = {size: Canvas(pygame.Surface(size)) for size in (TALL, WIDE)}
    for name in TOURS[tour](rig):
        for rig.app.window.native.size, rig.arcade.canvas in canvases.items():
            for rig.app.texts.language, rig.app.text_scale in ("hu", LARGE_TEXT), ("en", 1), ("hu", 1):
                found.update(f"{name} {rig.app.stage.size} ×{rig.app.text_scale}: {fault}" for fault in faults(rig))
    rig.arcade.close()
    assert not found, "\n".join(sorted(found))


@pytest.mark.parametrize("name", ["a\0b", "\udc80.toml", "\u0301"])
def test_a_files_name_is_drawn_whatever_it_holds(rig, name):
    rig.app.store.notices.append(Notice("bad_level", name, "cause"))
    rig.wait(0.1)
    assert not [fault for fault in faults(rig) if "glyph" not in fault]


def test_the_languages_have_the_same_keys_and_ask_for_the_same_values():
    def fields(text):
        return {name for _, name, _, _ in Formatter().parse(text) if name}

    english, hungarian = map(texts_of, OUR_LANGUAGES)
    assert {key: fields(text) for key, text in english.items()} == {
        key: fields(text) for key, text in hungarian.items()
    }


@pytest.mark.parametrize("language", OUR_LANGUAGES)
def test_the_font_has_every_letter_of_every_text(language):
    assert not {letter for letter in "".join(texts_of(language).values()) if not has_glyph(letter)} - {"\n"}
