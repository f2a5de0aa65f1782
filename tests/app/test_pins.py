"""The kiosk's own PIN, and the wait after a wrong one."""

import re

import pytest

from game.cli import main
from game.scenes import Screen
from game.storage.classes import set_pin
from tests.players import MousePlayer


@pytest.fixture
def kiosk(monkeypatch, capsys, tmp_path):
    """Run the command up to the window. Return the kiosk's settings, and what was printed."""
    configs = []
    monkeypatch.setattr("game.kiosk.launcher.keep_kiosk_running", lambda _, config, source: configs.append(config))

    def started(file=None):
        (tmp_path / "kiosk.toml").write_text(file or "")
        flags = [] if file is None else ["--config", str(tmp_path / "kiosk.toml")]
        assert main(["--kiosk", "--data-dir", str(tmp_path / "data"), *flags]) == 0
        printed = capsys.readouterr()
        assert not printed.out  # a program with no console would show that in a window
        return configs.pop(), printed.err

    return started


def test_a_file_with_no_pin_gets_one_that_is_kept_and_printed_until_the_file_has_its_own(kiosk, tmp_path):
    first, printed = kiosk("volume = 3")
    assert re.fullmatch(r"\d{6}", first.pin) and first.pin in printed
    assert (tmp_path / "data/kiosk-pin.txt").read_text().strip() == first.pin
    assert kiosk("volume = 3") == (first, printed)
    config, printed = kiosk('pin = "2468"')
    assert (config.pin, printed) == ("2468", "")


@pytest.mark.parametrize("content", [b"", b"12", b"\xff\xfe"])
def test_a_damaged_pin_is_replaced(kiosk, tmp_path, content):
    kiosk("")
    (tmp_path / "data/kiosk-pin.txt").write_bytes(content)
    assert len(pin := kiosk("")[0].pin) == 6 and kiosk("")[0].pin == pin


def test_a_kiosk_that_cannot_keep_its_pin_is_locked_all_the_same(kiosk, tmp_path):
    (tmp_path / "data/kiosk-pin.txt").mkdir(parents=True)
    config, printed = kiosk("")
    assert f"PIN is {config.pin} (for this start only" in printed and len(config.pin) == 6


def test_a_kiosk_with_no_file_says_that_it_is_a_try_out(kiosk):
    config, printed = kiosk()
    assert not config.pin and "try-out" in printed and "try-out" in config.welcomes["en"]


def test_after_wrong_tries_the_teachers_pin_waits_longer_and_longer_also_on_a_new_keypad(rig):
    def type_pin(pin):
        rig.scenes.reset(Screen.TITLE)
        MousePlayer(rig).choose("shield", *(f"key {digit}" for digit in pin), "done")

    set_pin(rig.app.store.profiles, "2468")
    for wait in 2, 4, 8, 16:
        rig.skip(wait / 2)
        type_pin("1")
        assert rig.scenes.top.error.values == {"n": wait}
    type_pin("2468")
    assert rig.scenes.top.error.key == "kiosk.wait"
    rig.skip(16)
    type_pin("2468")
    assert rig.scenes.state is Screen.CORNER
