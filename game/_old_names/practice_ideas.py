"""Gives `play.practice_ideas` its table IDEAS, which has the ideas of every game."""

from ..play import practice_ideas
from ..play.catalog import CATALOG


def _on_demand(name: str) -> object:
    if name != "IDEAS":
        raise AttributeError(name)
    return {game.id: game.ideas for game in CATALOG.values() if game.ideas}


vars(practice_ideas)["__getattr__"] = _on_demand
