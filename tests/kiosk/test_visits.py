from datetime import date, time

import pygame
import pytest

from game.kiosk.config import KioskConfig, load_kiosk_file
from game.kiosk.title import SETS
from game.language import Texts
from game.match import Level, Seat, bot_seats, humans
from game.match.catalog import CATALOG
from game.rules import finish
from game.rules.garden.solver import find_filling
from game.scenes import CORNER_BUTTON, Screen
from game.scenes.host import match_setup
from game.storage import BadFile, Counts, Visits, campaign_task
from game.storage.tables import visits_table
from tests.players import KeyboardPlayer, MousePlayer


def a_visit(start, config, **launch):
    rig = start(config, **launch)
    rig.click((600, 400))
    rig.wait(0.7)
    return rig, MousePlayer(rig)


@pytest.mark.parametrize("way", ["corner", "solved", "pause", "keyboard", "still there"])
def test_the_next_visitor_gets_no_stars_and_a_whole_visit(start, way):
    rig, player = a_visit(start, KioskConfig(visit_minutes=5, idle_seconds=5))
    player.choose("anybody now")
    rig.app.profile.stars[1] = 3
    rig.skip(6 if way == "still there" else 3)
    if way == "solved":
        rig.scenes.open(Screen.SOLVED, campaign_task(1), 3, False)
        rig.wait(1)
    if way in ("corner", "solved"):
        rig.click(CORNER_BUTTON.move(-20, 0).midright)
        rig.wait(0.7)
    if way == "keyboard":
        rig.tap("escape")
        rig.wait(0.7)
        player = KeyboardPlayer(rig)
    player.choose(
        *{"still there": ["afresh"], "pause": ["pause", "done", "done"], "keyboard": ["done", "done"]}.get(
            way, ["done"]
        )
    )
    assert (rig.scenes.state, rig.app.store.profiles.profiles) == (Screen.ATTRACT, [])
    rig.wait(0.7)
    rig.click((600, 400))
    assert rig.arcade.seconds_left > 299


def test_stopping_a_game_asks_first(start):
    rig, player = a_visit(start, KioskConfig())
    player.choose("anybody now", "pause", "leave", "stay")
    assert rig.scenes.state is Screen.PUZZLE


def test_the_loudspeaker_works_inside_the_operators_corner(start, monkeypatch):
    rig, _ = a_visit(start, KioskConfig(pin="2468"), size=(720, 1280))
    monkeypatch.setattr("game.scenes.host.listeners.voice.Voice.audible", True)
    heard = []
    rig.app.happenings.listen(heard.append)
    rig.send(rig.mouse(pygame.MOUSEBUTTONDOWN, rig.scenes.top.parts.speaker.center))
    assert "AskedAgain" in [type(one).__name__ for one in heard]
    rig.skip(5.4)
    assert rig.scenes.state is Screen.PIN


@pytest.mark.parametrize("value", ['["12:30-14:00", "19:00-8:00"]', '"12.30 – 14, 19-08:00"'])
def test_quiet_hours_may_run_through_midnight(tmp_path, value):
    (tmp_path / "kiosk.toml").write_text(f"quiet_hours = {value}", encoding="utf-8")
    config = load_kiosk_file(tmp_path / "kiosk.toml")
    assert [hour for hour in range(24) if not config.is_quiet_at(time(hour))] == [*range(8, 13), *range(14, 19)]


@pytest.mark.parametrize("value", ["noon", "7pm-8am", "12:00-24:30", "25-3"])
def test_a_bad_span_is_refused_by_name(tmp_path, value):
    (tmp_path / "kiosk.toml").write_text(f'quiet_hours = "{value}"')
    with pytest.raises(BadFile, match=f"quiet_hours: '{value}'"):
        load_kiosk_file(tmp_path / "kiosk.toml")


@pytest.mark.parametrize("hours", [(), ("0-24",)])
def test_a_visit_in_quiet_hours_is_silent(start, hours):
    rig, _ = a_visit(start, KioskConfig(quiet_hours=hours), mute=False)
    assert rig.app.audio.muted == bool(hours)


def test_the_operator_saves_the_counts_to_a_stick(start, tmp_path, monkeypatch):
    monkeypatch.setattr("game.scenes.dialogs.file_chooser.sticks", lambda: [tmp_path])
    rig, player = a_visit(start, KioskConfig(pin="2468"))
    rig.send(rig.mouse(pygame.MOUSEBUTTONDOWN, (1270, 10)))
    rig.skip(5.6)
    player.choose(*(f"key {digit}" for digit in "2468"), "done", "save", "here")
    (table,) = tmp_path.glob("visits-*.csv")
    assert table.read_text(encoding="utf-8").splitlines()[1].startswith(f"{date.today()},1,")


def test_the_demo_shows_each_game_for_15_seconds_and_the_races_first(start):
    rig, shown = start(KioskConfig(games=("puzzles", "lucky", "find", "mine", "cup"))), []
    for _ in range(5):
        rig.skip(7.6)
        shown.append(rig.scenes.top.showing)
        rig.skip(7.4)
    assert shown == ["mine", "find", "puzzles", "lucky", "mine"]


@pytest.mark.parametrize("name", SETS)
def test_play_now_leads_through_a_short_set(start, name):
    rig, player = a_visit(start, KioskConfig())
    (age, numbers), played = SETS[name], []
    player.choose(f"{name} now")
    for _ in numbers:
        if played:
            player.choose("next")
        played.append(rig.scenes.top.task.number)
        puzzle = rig.scenes.top.puzzle
        for planting in finish(find_filling(puzzle.plot, puzzle.fixed, puzzle.given)):
            player.carry(planting)
        rig.skip(3)
    assert (played, rig.app.profile.age) == (list(numbers), age)
    assert rig.app.texts("solved.todays_done") in rig.scenes.top.says()


@pytest.mark.parametrize("game", ["mine", "elves"])
@pytest.mark.parametrize("way", ["key", "touch"])
def test_a_second_visitor_sits_down_during_the_practice_and_plays_the_match(start, game, way):
    rig, player = a_visit(start, KioskConfig(games=(game,)))
    player.choose("game now")
    rig.tap("m") if way == "key" else player.choose("join")
    rig.wait(0.7)
    player.choose("join")
    assert (rig.scenes.state, len(humans(rig.scenes.top.match.seats))) == (Screen.PRACTICE, 2)
    player.skip_lesson()
    assert [seat.bot for seat in rig.scenes.top.record.seats] == [None, None]


def at_table(rig, game, seats):
    rig.app.store.settings.taught = list(CATALOG)
    seats = match_setup.completed(rig.app, CATALOG[game], seats)
    rig.scenes.reset(Screen.MATCH, match_setup.record_for(rig.app, game, seats, {}))
    return rig.scenes.top.match


def test_a_second_visitor_takes_a_bots_seat_only_between_the_games_of_a_cup(start):
    rig, player = a_visit(start, KioskConfig(idle_seconds=3600))
    match = at_table(rig, "cup", [Seat("fox"), *bot_seats([Level.HARD], 1)])
    rig.wait_until(lambda: not player.scene.board.shows_standings or "go on" in player.ids())
    player.choose_any("go on")
    rig.tap("m")
    assert rig.scenes.state is Screen.MATCH
    rig.wait_until(lambda: player.scene.board.shows_standings, 900)
    rig.wait(0.1)
    rig.tap("m")
    rig.wait(0.7)
    player.choose("join")
    assert [(seat.bot, seat.label) for seat in match.seats[1:]] == [(None, "M")]


def test_the_turn_of_somebody_who_has_left_offers_a_bot_and_their_key_takes_it_back(start):
    rig, player = a_visit(start, KioskConfig())
    match = at_table(rig, "school", [Seat("fox"), Seat("owl")])
    rig.wait_until(lambda: player.scene.seated_match.mover is not None)
    gone = player.scene.seated_match.mover
    rig.skip(9.6)
    assert "let bot" not in player.ids()
    rig.skip(0.8)
    assert "let bot" in player.ids()
    rig.tap(match.seats[1 - gone].label.lower())
    rig.wait(0.7)
    player.choose("bot")
    rig.wait_until(lambda: player.scene.seated_match.mover == 1 - gone)
    rig.tap(match.seats[gone].label.lower())
    assert humans(match.seats) == [0, 1]


def test_the_columns_of_the_last_release_keep_their_places_and_new_ones_follow():
    t, visits = Texts("en"), Visits()
    visits.add(date(2026, 1, 2), Counts(1, 120, {"elves": 3, "race": 4}, 5, 6, {"elves": 9}))
    header, row = visits_table(visits, t)
    games = "elves school lucky lucky-solo smart smart-solo quick find mine shout domino ultimo rainbow cup"
    released = ["Day", "Visits", "Minutes", "Matches", "Puzzles solved", "Errors"]
    assert header[:22] == [*released, *(t(f"game.{id}") for id in games.split()), "Matches begun", "Planting Race"]
    assert row[:22] == ["2026-01-02", 1, 2, 7, 5, 6, 3, *[0] * 13, 9, 4]


def test_the_solo_games_are_reached_where_no_puzzles_are_offered(start):
    games = "lucky-solo", "smart-solo"
    _, player = a_visit(start, KioskConfig(games=("mine", *games)))
    player.choose("puzzles")
    assert set(games) <= set(player.ids())


def test_a_visitors_aids_end_with_the_visit(start):
    rig, player = a_visit(start, KioskConfig(idle_seconds=5))
    player.choose("aids")
    plain = rig.picture().get_at((5, 360))
    player.choose("contrast", "large-text", "one-switch")
    assert rig.picture().get_at((5, 360)).grayscale().r > plain.grayscale().r
    assert rig.app.text_scale > 1
    rig.skip(17)
    assert (rig.scenes.state, rig.app.text_scale, rig.app.store.settings.one_switch) == (Screen.ATTRACT, 1, False)
