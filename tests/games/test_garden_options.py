"""The garden games' options for a family. The boxes' own rules are tested beside them."""

from collections import Counter
from random import Random

import pytest

from game.games.quick.calls import Call, Claim
from game.match import SLICES_TO_DECIDE, Age, Level, Seat
from game.match.catalog import CATALOG
from game.match.replay import play_out
from game.rules import finish, within
from game.rules.garden.draft import Draft
from game.rules.garden.gardening import Phase, RoundScored
from game.rules.garden.planting import Put
from game.rules.garden.solver import find_filling
from tests.tables import THREE_BAR, at, match_of, play, refusal, rules_of
from tools.matches import new_match, with_block

CHILD = Seat("owl").aged(Age.SMALL_CHILD)


def started(rules, seed=1):
    return play(rules, rules.start(), finish(rules.draw(rules.start(), Random(seed))))


@pytest.mark.parametrize("seed", range(3))
def test_a_nights_work_is_three_pictures_and_needs_every_elf(seed):
    match = match_of("elves", ["normal"] * 5, seed, night="on")
    assert play_out(match).winners == (0, 1, 2, 3, 4)
    assert len(set(match.view().pictures)) == 3
    assert {entry.action.get("seat") for entry in match.history.entries} >= {0, 1, 2, 3, 4}


def test_an_elf_cannot_plant_anothers_tile():
    rules = rules_of("elves", 3, "night")
    state = started(rules)
    assert refusal(rules, state, Put(0, at(state.hands[1][0], 0, 0))) == "not_yours"


@pytest.mark.parametrize("seed", range(3))
def test_a_stuck_school_begins_with_a_swap_and_can_be_finished(seed):
    match = match_of("school", ["hard"] * 2, seed, stuck="on")
    assert play_out(match).winners
    assert match.history.entries[1].action["do"] == "swap"


@pytest.mark.parametrize("bed", ["5x6", "6x6"])
def test_one_swap_rescues_a_stuck_start_in_a_large_bed_with_both_colour_rules(bed):
    rules = match_of("school", [None] * 2, stuck="on", bed=bed, neighbours="on", bugs="on").rules
    state = started(rules)
    after = (play(rules, state, swap) for swap in rules.moves(state, state.turn))
    assert any(finish(find_filling(rules.plot, one.planted, one.supply)) for one in after)


def test_a_sum_of_one_tile_is_written_as_its_number():
    rules = rules_of("lucky", 2)
    draft = Draft().put(rules.plot, (), at(THREE_BAR, 0, 0))
    assert rules.arithmetic(rules.start(), draft).arithmetic == "3"


@pytest.mark.parametrize(("seats", "seed"), [(2, 0), (3, 1), (4, 2), (4, 3), (5, 4)])
def test_a_short_lucky_gardener_has_no_picks_and_gives_everybody_as_many_turns(seats, seed):
    match = match_of("lucky", ["normal"] * seats, seed, short="on")
    play_out(match)
    actions = [entry.action for entry in match.history.entries]
    turns = Counter(action["seat"] for action in actions if action["do"] in ("plant-sum", "pass"))
    assert len(turns) == seats and len(set(turns.values())) == 1
    assert "take" not in {action["do"] for action in actions}
    assert sum(isinstance(event, RoundScored) for event in match.take_events()) == len(match.view().sheet)


def test_the_player_rolls_the_die():
    rules = rules_of("lucky", 2, "short")
    assert (started(rules).phase, rules.awaits(started(rules)).movers) == (Phase.THROW, (0,))


@pytest.mark.parametrize(("caller", "sheet"), [(CHILD, ()), (Seat("owl"), ((0, -1),))])
def test_a_small_childs_wrong_call_costs_nothing_and_the_round_goes_on(caller, sheet):
    match = new_match("quick", [Seat("fox"), caller], 1, **{"auto-check": "on", "auto-plant": "on"})
    while not match.view().planted:
        match.advance(match.next_due()[0])
    match.press(1, match.now)
    match.advance(match.now + 1)
    match.play(Call(1, Claim.READY))
    assert match.view().sheet == sheet


@pytest.mark.parametrize(
    ("game", "seats", "suggested"),
    [
        ("elves", [Seat("fox")], {"night": "on"}),
        ("lucky", [Seat("fox"), Seat("owl")], {}),
        ("lucky", [Seat("fox"), CHILD], {"short": "on"}),
        ("smart", [Seat("fox"), CHILD], {"length": "10"}),
        (
            "quick",
            [with_block(Seat(animal, key=f"key:{n}")) for n, animal in enumerate(("fox", "owl"))],
            {"auto-check": "on", "auto-plant": "on"},
        ),
    ],
)
def test_the_seats_screen_preselects_an_option_and_the_commands_keep_the_boxes_game(game, seats, suggested):
    options = CATALOG[game].options
    assert {one.id: one.suggestion(seats) for one in options if one.suggestion(seats)} == suggested
    assert not suggested.items() & CATALOG[game].settle({}, seats).items()


@pytest.mark.parametrize("game", ["elves", "school"])
def test_a_bot_in_the_largest_bed_decides_within_its_budget(game):
    rules, dice = match_of(game, [None] * 2, bed="6x6").rules, Random(1)
    state = rules.start()
    while puts := list(rules.puts(state, state.turn, state.supply)):
        state = play(rules, state, dice.choice(puts))
    bot = CATALOG[game].bot(rules, state.turn, Level.HARD, dice)
    assert finish(within(SLICES_TO_DECIDE + 5, bot.move(state)))
