"""The garden games' larger beds, challenges and endings, and a bot that takes turns."""

from itertools import product
from pathlib import Path
from random import Random

import msgspec
import pytest

from game.match.bot import Level
from game.match.catalog import CATALOG
from game.match.history import History
from game.match.match import Match
from game.match.options import LARGER_BEDS
from game.match.record import Record, new_record
from game.match.replay import play_out
from game.match.seats import Seat, bot_seats
from game.rules.garden.planting import Put
from game.rules.garden.solver import find_filling
from game.rules.search import finish
from game.storage.bests import mix_of
from game.storage.levels import load_kit

PROOFS = [
    msgspec.json.decode(line, type=Record) for line in (Path(__file__).parent / "pars.jsonl").read_bytes().splitlines()
]


def bots_record(game, **options):
    return new_record(game, tuple(bot_seats([Level.NORMAL] * CATALOG[game].seats[0])), options, load_kit())


@pytest.mark.parametrize("bed", LARGER_BEDS)
def test_a_larger_bed_is_in_the_record_and_can_be_filled_under_every_mix_of_rules(bed):
    for neighbours, bugs in product(("on", "off"), repeat=2):
        plot = bots_record("school", bed=bed, neighbours=neighbours, bugs=bugs).afresh().rules().plot
        assert f"{plot.bed.rows}x{plot.bed.columns}" == bed
        assert finish(find_filling(plot, (), range(len(plot.tiles))))


def test_every_par_has_been_reached_with_its_challenges_own_rolls():
    assert len(PROOFS) == sum(len(game.challenges) for game in CATALOG.values())
    for proof in PROOFS:
        fresh = bots_record(proof.game, challenge=proof.options["challenge"], bugs="on")
        assert (fresh.options, fresh.kit) == (proof.options, proof.kit)
        history = History(fresh.rules())
        for action in map(history.decode, proof.actions):
            assert not history.rules.awaits(history.state).chance or action == history.rules.chance(
                history.state, Random()
            )
            history.do(action)
        outcome = history.rules.awaits(history.state).outcome
        assert (outcome.winners, outcome.scores) == ((0,), (CATALOG[proof.game].challenge(proof.options).par,))


def test_bests_are_kept_apart_by_bed_and_challenge_and_the_boxs_keep_their_name():
    mixes = [mix_of(bots_record("lucky-solo", **options)) for options in ({}, {"bed": "5x5"}, {"challenge": "1"})]
    assert mixes == ["lucky-solo", "lucky-solo bed=5x5", "lucky-solo challenge=1"]


@pytest.mark.parametrize(
    ("game", "options", "reasons"),
    [
        ("lucky", {"bed": "6x6"}, {"filled_first", "penalties"}),
        ("smart", {"length": "round"}, {"one_round"}),
        ("smart", {"length": "10"}, {"points"}),
        ("quick", {}, {"points"}),
        ("elves", {"bed": "5x6"}, {"filled"}),
    ],
)
def test_an_ending_has_its_reason(game, options, reasons):
    match = Match(bots_record(game, **options), Random(1))
    play_out(match)
    assert match.hooks.ending(match.history.state, match.history.decode(match.history.entries[-1])) in reasons


def test_elf_team_bots_plant_one_tile_for_each_of_a_persons():
    seats = Seat("fox"), Seat("owl", bot=Level.HARD), Seat("hare", bot=Level.HARD)
    match = Match(new_record("elves", seats, {"bed": "6x6"}, load_kit()), Random(1))
    for turn in range(3):
        match.advance(match.now + 60)
        state = match.history.state
        assert len(state.planted) == 2 * turn
        match.play(Put(0, finish(find_filling(match.rules.plot, state.planted, state.supply))[0]))
