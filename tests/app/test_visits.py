from datetime import date, time

import pygame
import pytest

from game.kiosk.config import KioskConfig, load_kiosk_file
from game.scenes.scene import CORNER_BUTTON
from game.scenes.screens import Screen
from game.storage.progress import campaign_task
from game.storage.toml_file import BadFile
from tests.players import KeyboardPlayer, MousePlayer


def a_visit(start, config, **launch):
    rig = start(config, **launch)
    rig.click((600, 400))
    rig.wait(0.7)
    return rig, MousePlayer(rig)


@pytest.mark.parametrize("way", ["corner", "solved", "pause", "keyboard", "still there"])
def test_the_next_visitor_gets_no_stars_and_a_whole_visit(start, way):
    rig, player = a_visit(start, KioskConfig(visit_minutes=5, idle_seconds=5))
    player.choose("puzzle now")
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
        *{"still there": ["afresh"], "pause": ["pause", "flag", "done"], "keyboard": ["flag", "done"]}.get(
            way, ["done"]
        )
    )
    assert (rig.scenes.state, rig.app.store.profiles.profiles) == (Screen.ATTRACT, [])
    rig.wait(0.7)
    rig.click((600, 400))
    assert rig.arcade.seconds_left > 299


def test_stopping_a_game_asks_first(start):
    rig, player = a_visit(start, KioskConfig())
    player.choose("puzzle now", "pause", "leave", "stay")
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
