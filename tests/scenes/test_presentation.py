"""The stage follows the window, listeners hear what happens, and a language is one file."""

import pytest

from game import language
from game.kiosk.config import KioskConfig
from game.language import Texts
from game.match import Seat
from game.match.catalog import CATALOG
from game.rules import finish
from game.rules.cards.dealing import Turned
from game.rules.garden.solver import find_filling
from game.scenes import InMatch, PuzzleSolved, Screen, ScreenShown, TileHandled, context
from game.scenes.host import match_setup
from game.storage import campaign_task
from game.ui import Chosen
from tests.players import KeyboardPlayer, MousePlayer
from tests.scenes.test_races import begin, until_open


@pytest.mark.parametrize("player", [KeyboardPlayer, MousePlayer])
def test_turning_the_window_loses_nothing_not_even_a_carried_tile(rig, player):
    match, player = begin(rig, "elves", 1), player(rig)
    rig.wait(1)
    player.choose_tile(3)
    rig.app.window.native.size = 720, 1280
    rig.wait(0.5)
    rig.picture()
    assert [carry.tile for carry in player.bench.carried.values()] == [3]
    assert rig.app.stage.contains(player.bench.bed.frame)
    player.bench.let_go_all()
    player.make(move := next(iter(match.rules.moves(match.view(0), 0))))
    assert match.view().planted == (move.planting,)


def test_turning_the_window_in_the_middle_of_a_pick_keeps_the_light_going(rig):
    match = begin(rig, "find")
    until_open(rig, match)
    wanted = f"corner {match.rules.corner_of(match.history.state, match.view().dice)}"
    rig.tap("q")
    rig.app.window.native.size = 720, 1280
    rig.wait_until(lambda: rig.scenes.top.focus.id == wanted, 3)
    assert all(rig.app.stage.contains(button.rect) for button in rig.scenes.top.buttons())
    rig.wait(0.2)
    rig.tap("q")
    assert match.view().scores == (1, 0)


@pytest.mark.parametrize("size", [(720, 1280), (1024, 768), (2560, 1080)])
@pytest.mark.parametrize("game", ["find", "mine", "shout", "domino", "ultimo"])
def test_at_any_table_the_panels_are_apart_and_on_the_stage(start, game, size):
    rig = start(size=size)
    for people in CATALOG[game].seats:
        begin(rig, game, people)
        layout = rig.scenes.top.board.layout
        parts = [part for part in (*layout.panels, *layout.cards, layout.middle, layout.hand) if min(part.size)]
        assert all(rig.app.stage.contains(part) and len(part.collidelistall(parts)) == 1 for part in parts), people


def test_any_number_of_listeners_hear_menus_puzzles_and_matches(rig):
    one, other = [], []
    rig.app.happenings.listen(one.append)
    rig.app.happenings.listen(other.append)
    player = KeyboardPlayer(rig)
    player.choose("puzzles", "owl", "next")
    puzzle = rig.scenes.top.puzzle
    for planting in finish(find_filling(puzzle.plot, puzzle.fixed, puzzle.given)):
        player.carry(planting)
    until_open(rig, begin(rig, "mine"))
    assert one == other
    assert {Chosen, ScreenShown, TileHandled, InMatch} <= set(map(type, one))
    assert PuzzleSolved(campaign_task(1), 3) in one
    assert any(isinstance(happening, InMatch) and isinstance(happening.event, Turned) for happening in one)


def test_a_text_remembers_its_key_and_values_and_follows_a_change_of_language():
    texts = Texts("en")
    text = texts("table.turn", who=texts.name(Seat("fox")))
    assert (text, text.key, text.values["who"].key) == ("Fox to play", "table.turn", "animal.fox")
    texts.language = "hu"
    assert texts.again(text) == texts("table.turn", who="Róka")


@pytest.mark.parametrize("kiosk", [None, KioskConfig()])
def test_a_third_language_is_chosen_from_a_list_and_english_fills_its_gaps(start, monkeypatch, tmp_path, kiosk):
    rig = start(kiosk=kiosk)
    (tmp_path / "zz.toml").write_text('[language]\nown = "Deutsch"\n[title]\ncards = "Kartenspiele"\n')
    monkeypatch.setitem(language._FILES, "zz", tmp_path / "zz.toml")
    monkeypatch.setattr(context, "LANGUAGES", ("en", "hu", "zz"))
    if kiosk:
        rig.tap("space")
        rig.wait(1)
    MousePlayer(rig).choose("language", "zz")
    assert (rig.scenes.state, rig.app.texts("title.cards")) == (Screen.TITLE, "Kartenspiele")
    assert rig.app.texts("title.garden") == "Garden games"
    assert match_setup.record_for(rig.app, "shout", [Seat("owl"), Seat("fox")], {}).options["dealer"] == "2"
