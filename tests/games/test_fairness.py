"""Short versions of tools/fairness.py."""

import pytest

from game.match import SLICES_TO_DECIDE, Level
from game.rules import finish, within
from tests.tables import match_of
from tools.blind import PLANS, blindly
from tools.fairness import childs_share, right_calls
from tools.matches import share_won
from tools.targets import played


@pytest.mark.parametrize(
    ("game", "matches", "least"),
    [
        ("find", 20, 0.8),
        ("mine", 20, 0.8),
        ("shout", 20, 0.8),
        ("domino", 100, 0.6),
        ("ultimo", 100, 0.6),
        ("lucky", 20, 0.55),
        ("smart", 4, 0.75),
        ("quick", 12, 0.75),
    ],
)
def test_hard_beats_easy(game, matches, least):
    assert share_won(game, [Level.HARD, Level.EASY], matches) >= least


@pytest.mark.parametrize("game", PLANS)
def test_pressing_at_every_reveal_without_looking_loses(game):
    assert share_won(game, [Level.NORMAL] * 2, 40, blindly(PLANS[game][0])) < 0.25


def test_even_chances_give_a_small_child_a_chance_from_the_first_match():
    assert childs_share(100, even=False, marked=True) < 0.1
    assert 0.35 <= childs_share(100, even=True, marked=True) <= 0.65


def test_each_of_quick_gardeners_calls_is_often_the_right_one():
    assert min(right_calls(2, 40).values()) >= 0.15


def test_simulated_people_plant_and_call_in_quick_gardener_with_one_key_or_four():
    assert played("quick", 2, 1, blocks=[0]).winners


def test_calling_blindly_loses_quick_gardener():
    assert share_won("quick", [Level.NORMAL] * 2, 4, blindly(PLANS["quick"][1])) < 0.5


def test_a_lone_lucky_gardener_decides_within_its_budget_on_the_largest_bed():
    match = match_of("lucky-solo", ["hard"], bed="6x6", neighbours="on")
    while not match.awaiting.movers:
        match.advance(match.next_due()[0])
    assert finish(within(SLICES_TO_DECIDE, match.bots[0].move(match.view(0))))
