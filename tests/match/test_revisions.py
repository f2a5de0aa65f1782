"""The recipe for changing a ruling, followed for That's Mine."""

import json
from pathlib import Path
from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from game.games.cup.rules import GAMES, Cup
from game.games.mine.rules import Mine
from game.match import BadRecord
from game.match.match import Match
from game.match.record import Record
from game.match.replay import Replay, play_out
from game.storage import Store
from game.storage.records import load_record
from tests.tables import match_of

RELEASED = Path(__file__).parents[1] / "storage" / "version-1" / "records"
NEXT = Mine.revision + 1
both_games = pytest.mark.parametrize("game", ["mine", "cup"])


@pytest.fixture
def revise(monkeypatch):
    """Makes the next revision of That's Mine, in which everybody gets one special."""

    def revised():
        as_before = Mine.specials_each.fget
        monkeypatch.setattr(Mine, "revision", NEXT)
        monkeypatch.setattr(Mine, "specials_each", property(lambda self: 1 if self.since(NEXT) else as_before(self)))

    return revised


def played(match):
    play_out(match)
    return msgspec.json.decode(msgspec.json.encode(match.record), type=Record)


def released(game):
    return load_record(next(RELEASED.glob(f"*-{game}.json")))


def specials_dealt(record):
    """To each seat, in the record's That's Mine."""
    hands = (entry.action["hands"] for entry in record.actions if entry.action["do"] == "deal")
    return len(next(filter(None, hands))[0])


@both_games
def test_old_records_replay_to_their_results(revise, game):
    recent = played(match_of(game, ["normal"] * 2))
    revise()
    for record in released(game), recent:
        assert play_out(Replay(record)) == record.result
        with pytest.raises(BadRecord, match="cannot be played"):
            replace(record.afresh(), actions=record.actions).replay()


@both_games
def test_an_unfinished_match_is_kept_and_bots_finish_it_under_its_old_rules(revise, tmp_path, game):
    record = played(match_of(game, ["normal"] * 2))
    saved = {"version": 1, "matches": [replace(record, actions=record.actions[:3], result=None)]}
    (tmp_path / "unfinished.json").write_bytes(msgspec.json.encode(saved))
    revise()
    finished = played(Match(Store(tmp_path).unfinished.of(game), Random(2)))
    assert specials_dealt(finished) == 6
    assert play_out(Replay(finished)) == finished.result


def test_a_cup_that_names_no_revisions_goes_on_under_the_first_and_is_saved_as_it_was(revise):
    revise()
    begun = replace(released("cup"), seats=match_of("cup", ["normal"] * 2).seats, actions=(), result=None)
    finished = played(Match(begun, Random(2)))
    assert specials_dealt(finished) == 6
    assert b"game_revisions" not in msgspec.json.encode(finished)


@both_games
def test_a_new_match_and_the_same_table_afresh_use_the_new_revision(revise, game):
    old = played(match_of(game, ["normal"] * 2, pace="brisk"))
    revise()
    new = match_of(game, ["normal"] * 2, pace="brisk").record
    assert old.afresh() == new
    finished = played(Match(new, Random(2)))
    assert specials_dealt(finished) == 1
    assert play_out(Replay(finished)) == finished.result


def test_a_cups_own_revision_is_not_that_of_its_games(monkeypatch):
    monkeypatch.setattr(Cup, "revision", 100)
    record = match_of("cup", [None] * 2).record
    assert json.loads(msgspec.json.encode(record))["game_revisions"] == {id: GAMES[id].revision for id in GAMES}
    assert record.rules().since(100)
    assert not any(game.since(100) for game in record.rules().games)


@pytest.mark.parametrize(
    ("game", "change", "cause"),
    [
        ("mine", {"revision": NEXT}, f"revision {NEXT} of the rules of mine"),
        ("mine", {"revision": 0}, "revision 0"),
        ("cup", {"game_revisions": {"mine": NEXT}}, f"revision {NEXT} of the rules of mine"),
        ("cup", {"game_revisions": {"chess": 1}}, "no game 'chess'"),
    ],
)
def test_a_revision_that_this_version_lacks_is_named(game, change, cause):
    with pytest.raises(BadRecord, match=cause):
        replace(released(game), **change).replay()
