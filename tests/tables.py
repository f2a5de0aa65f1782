"""Short ways to write cards, tiles and matches in tests."""

from random import Random

import pytest

from game.match import ANIMALS, Level, Seat
from game.match.catalog import CATALOG
from game.match.match import Match
from game.match.record import new_record
from game.rules import Refusal, Setup
from game.rules.cards.pack import Card, Colour, Face
from game.rules.garden.plot import Planting
from game.storage import load_kit

# The kit's tiles, by value.
ONE_B, ONE_Y, TWO_RW, TWO_BY, THREE_BAR, THREE_CORNER, FOUR_L, FOUR_T, FIVE_P, FIVE_Q, SIX_BLOCK, SIX_LONG = range(12)


def card(text):
    """Such as "red sad", "red" or "sad"."""
    words = text.split()
    return Card(next((c for c in Colour if c in words), None), next((f for f in Face if f in words), None))


def cards(text):
    return tuple(card(one) for one in text.split(",") if one.strip())


def at(tile, row, column, pose=0):
    return Planting(tile, pose, row, column)


def rules_of(game, seats=2, *on, **options):
    return CATALOG[game].rules(Setup(seats, dict.fromkeys(on, "on") | options, load_kit()))


def play(rules, state, *actions):
    for action in actions:
        state, _ = rules.apply(state, action)
    return state


def refusal(rules, state, action):
    with pytest.raises(Refusal) as caught:
        rules.apply(state, action)
    return caught.value.reason


def match_of(game, players, seed=1, **options):
    """`players` has a bot's level, or None for a person, for each seat."""
    seats = tuple(Seat(animal, bot=level and Level(level)) for animal, level in zip(ANIMALS, players, strict=False))
    options = {name.replace("_", "-"): value for name, value in options.items()}
    return Match(new_record(game, seats, options, load_kit()), Random(seed))
