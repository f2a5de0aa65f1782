"""What Windows and macOS do differently, acted out on any system."""

import ctypes
import sys
from pathlib import Path
from unittest.mock import Mock, call

import pygame
import pytest

from game.app import launcher
from game.engine import Audio, Command, open_in_browser
from game.kiosk.config import KioskConfig
from game.scenes import Screen
from game.storage import Store, campaign_task, write_atomically, write_code
from tests.players import MousePlayer

CMD = pygame.KMOD_LGUI


@pytest.fixture
def busy(monkeypatch):
    """Makes a function fail so many times before it works."""
    monkeypatch.setattr("time.sleep", lambda seconds: None)

    def make(owner, name, error, times):
        works, errors = getattr(owner, name), [error] * times

        def flaky(*arguments):
            if errors:
                raise errors.pop()
            return works(*arguments)

        monkeypatch.setattr(owner, name, flaky)

    return make


def test_a_file_that_a_scanner_holds_for_a_moment_is_saved_without_a_word(tmp_path, busy):
    store = Store(tmp_path)
    busy(Path, "replace", PermissionError(), 4)
    store.settings.volume = 3
    store.flush()
    assert (store.notices, Store(tmp_path).settings.volume) == ([], 3)


def test_a_file_that_stays_held_is_an_error_and_is_left_as_it_was(tmp_path, busy):
    (tmp_path / "file").write_text("old")
    busy(Path, "replace", PermissionError(), 100)
    with pytest.raises(PermissionError):
        write_atomically(tmp_path / "file", b"new")
    assert [path.read_text() for path in tmp_path.iterdir()] == ["old"]


@pytest.mark.parametrize(("times", "copied"), [(2, True), (100, False)])
def test_copying_waits_a_little_for_the_clipboard_and_then_says_that_it_is_busy(rig, busy, times, copied):
    task = campaign_task(1)
    pygame.scrap.put_text("before")
    busy(pygame.scrap, "put_text", pygame.error(), times)
    rig.scenes.reset(Screen.SHARE, task)
    MousePlayer(rig).choose("copy")
    rig.wait(0.1)
    assert (pygame.scrap.get_text() == write_code(task.puzzle)) is copied
    assert rig.scenes.state is (Screen.SHARE if copied else Screen.NOTICE)


@pytest.mark.parametrize(
    ("desktop", "size"),
    [
        ((1024, 768), (963, 541)),
        ((1366, 768), (1280, 720)),
        ((1920, 1080), (1280, 720)),
        ((3840, 1080), (1280, 720)),
        ((3840, 2160), (2560, 1440)),
        ((2160, 3840), (2030, 1142)),
    ],
)
def test_the_first_window_suits_the_screen(start, monkeypatch, desktop, size):
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [desktop])
    assert start(size=None).app.window.native.size == size


@pytest.mark.parametrize(
    ("built", "make", "carried"), [(True, Path.mkdir, True), (True, Path.touch, False), (False, Path.mkdir, False)]
)
def test_a_data_folder_beside_the_built_program_is_used(tmp_path, monkeypatch, built, make, carried):
    monkeypatch.setattr(pygame.system, "get_pref_path", lambda *_: "the user's")
    monkeypatch.setattr(sys, "frozen", built, raising=False)
    monkeypatch.setattr(sys, "executable", str(tmp_path / "Mosolykert.exe"))
    make(tmp_path / "data")
    assert launcher.default_data_folder() == (tmp_path / "data" if carried else Path("the user's"))


@pytest.fixture
def windll(monkeypatch):
    monkeypatch.setattr(ctypes, "windll", Mock(), raising=False)
    return ctypes.windll


@pytest.mark.parametrize("devices", [0, 1])
def test_windows_with_no_loudspeakers_does_not_wait_for_them(tmp_path, monkeypatch, windll, devices):
    windll.winmm.waveOutGetNumDevs.return_value = devices
    pygame.mixer.init()
    with monkeypatch.context() as patch:
        patch.setattr(pygame.mixer, "init", opening := Mock())
        patch.setattr(sys, "platform", "win32")
        patch.delenv("SDL_AUDIODRIVER")
        Audio(tmp_path)
    assert opening.call_count == devices


def test_windows_gets_a_plain_path_to_open_and_none_of_our_dlls(tmp_path, monkeypatch, windll):
    monkeypatch.setattr("webbrowser.open", windll.open)
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "win32")
        patch.setattr(sys, "_MEIPASS", "ours", raising=False)
        open_in_browser(tmp_path / "Győző.html")
    dlls = call.kernel32.SetDllDirectoryW
    assert windll.mock_calls == [dlls(None), call.open(str(tmp_path / "Győző.html")), dlls("ours")]


@pytest.fixture
def start_on(start, monkeypatch):
    def started(platform, kiosk=None):
        with monkeypatch.context() as patch:
            patch.setattr(sys, "platform", platform)
            return start(kiosk)

    return started


@pytest.mark.parametrize(
    ("platform", "kiosk", "obeyed"), [("darwin", None, True), ("darwin", KioskConfig(), False), ("linux", None, False)]
)
def test_a_macs_own_keys_fill_the_screen_and_quit_but_not_in_a_kiosk(start_on, platform, kiosk, obeyed):
    rig = start_on(platform, kiosk)
    rig.tap("f", mod=CMD | pygame.KMOD_LCTRL)
    assert rig.app.window.fullscreen is obeyed
    rig.tap("q", mod=CMD)
    assert rig.arcade.running is not obeyed


def test_on_a_mac_a_key_with_cmd_takes_no_seat_and_full_screen_is_labelled_as_it_is_pressed(start_on):
    rig = start_on("darwin")
    rig.scenes.reset(Screen.SEATS, "mine")
    rig.tap("m", mod=CMD)
    rig.tap("p")
    assert [seat.key for seat in rig.app.store.settings.seats] == [f"key:{pygame.KSCAN_P}"]
    keyboard = rig.app.devices.keyboard
    assert keyboard.label(Command.FULLSCREEN) == "Ctrl+Cmd+F"
    keyboard.rebind({"fullscreen": "f5"})
    assert keyboard.label(Command.FULLSCREEN) == "F5"
