"""Find a game's board and pictures in its folder."""

from typing import Any

from ...art.covers import door_art
from ...art.drawing import Drawing
from ...art.lessons import puzzle_lesson
from ...match.catalog import CATALOG


def board_of(game: str) -> Any:
    return CATALOG[game.removesuffix("-solo")].named("board", "Board")


def cover(name: str) -> Drawing:
    """Return the picture of a game, or of the puzzles."""
    art: Drawing = CATALOG[name].cover if name in CATALOG else door_art(name)
    return art


def lesson_pictures(topic: str) -> list[Drawing]:
    return list(CATALOG[topic].lesson) if topic in CATALOG else puzzle_lesson(topic)
