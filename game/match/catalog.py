"""The games, in the order of the menus. A new game's folder is named here, and nowhere else."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from ..rules import Rules
from .manifest import Game

if TYPE_CHECKING:
    from .hooks import GameHooks

_FOLDERS = (
    "race",
    "elves",
    "school",
    "lucky",
    "smart",
    "quick",
    "find",
    "mine",
    "shout",
    "domino",
    "ultimo",
    "rainbow",
    "cup",
)
PUZZLES = "puzzles"  # stands beside the games' ids in a list of what is on offer

CATALOG: dict[str, Game] = {
    game.id: game for folder in _FOLDERS for game in import_module(f"..games.{folder}", __package__).GAMES
}


def hooks_of(rules: Rules[Any, Any]) -> "GameHooks[Any, Any]":
    """Return the hooks of these rules, which in a Cup are not those of the match's own game."""
    return CATALOG[rules.id].hooks(rules)
