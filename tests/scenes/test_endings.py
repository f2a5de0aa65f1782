"""Awards, the evening's crowns, the table's records, and the boxes' advice."""

from collections import Counter

import pytest

from game.match import Age, Seat
from game.match.awards import awards
from game.match.catalog import CATALOG
from game.match.history import History
from game.match.replay import play_out
from game.rules import RaceLost, RaceWon
from game.rules.garden.sums import PlantSum
from game.scenes import Screen
from game.storage import crowns_of, crowns_tonight
from game.storage.evening import crown_winners
from tests.players import OneKeyPlayers
from tests.scenes.test_one_key import on_screen
from tests.scenes.test_races import begin
from tests.tables import match_of


@pytest.mark.parametrize("game", CATALOG)
def test_every_seat_gets_an_award_that_is_true_of_its_match(rig, game):
    match = match_of(
        game, ["easy"] * min(5, CATALOG[game].seats[-1]), **({"length": "round"} if game == "smart" else {})
    )
    play_out(match)
    history, won, lost, summed = History(match.rules), Counter(), Counter(), set()
    for action in map(history.decode, match.record.actions):
        summed |= {action.seat} if isinstance(action, PlantSum) and action.sum.signs else set()
        for event in history.do(action):
            won.update([event.seat] if isinstance(event, RaceWon) else [])
            lost.update([event.seat] if isinstance(event, RaceLost) else [])
    given = awards(match.record, {}, ())
    assert len(given) == len(match.seats)
    for seat, award in enumerate(given):
        assert not award or rig.app.texts(f"award.{award}")
        truth = {"careful": won[seat] and not lost[seat], "streak": won[seat] >= 3, "sum": seat in summed}
        assert (truth | {"sharp": won[seat], "quickest": False}).get(award, True)


def test_the_quickest_press_is_the_referees_and_a_false_start_is_no_clean_sheet():
    match = match_of("mine", ["hard"] * 6)
    play_out(match)
    assert awards(match.record, {0: 0.6, 4: 0.41}, ())[4] == "quickest"
    assert "careful" not in awards(match.record, {}, range(6))


def test_crowns_add_up_across_games_until_the_evening_is_over_and_records_stay(start, tmp_path):
    rig, winners = start(data_dir=tmp_path), Counter()
    for game in "mine", "shout":
        begin(rig, game)
        match = OneKeyPlayers(rig).finish_match()
        winners.update(match.seats[seat].animal for seat in match.outcome.winners)
    assert "quickest" in rig.scenes.top.awards
    rig.app.store.flush()
    settings = start(data_dir=tmp_path).app.store.settings
    assert crowns_tonight(settings) == winners
    assert settings.records["shout score 2"].value == max(match.outcome.scores)
    assert 0.15 < settings.records["mine quickest"].value < 0.6
    settings.crowned_at -= 12 * 3600
    assert crowns_tonight(settings) == {}


def test_the_chooser_marks_what_suits_the_youngest_and_the_options_give_the_boxes_advice(rig):
    assert [id for id, game in CATALOG.items() if game.suits(Age.SMALL_CHILD)] == [
        "race",
        "elves",
        "find",
        "mine",
        "shout",
        "domino",
        "rainbow",
        "tonight",
    ]
    rig.scenes.reset(Screen.CHOOSER, "garden")
    assert "suits you" not in on_screen(rig)
    rig.app.store.settings.seats = [Seat("fox"), Seat("owl", child=True)]
    assert (on_screen(rig).count("suits you"), on_screen(rig).count("for older ones")) == (2, 4)
    rig.scenes.reset(Screen.SEATS, "lucky")
    rig.scenes.open(Screen.OPTIONS, CATALOG["lucky"])
    assert (on_screen(rig).count("age 9+"), "for experienced players" in on_screen(rig)) == (2, True)


def test_a_guest_does_not_get_the_crowns_of_a_bot_that_had_their_animal(rig):
    match, settings = match_of("mine", ["normal"] * 2), rig.app.store.settings
    winner = match.seats[play_out(match).winners[0]]
    crown_winners(settings, match.record)
    assert (crowns_of(settings, winner), crowns_of(settings, Seat(winner.animal))) == (1, 0)
