import multiprocessing
import os
import signal
import sys
import time
from functools import partial

import pytest

from game.cli import main
from game.kiosk import supervisor
from game.kiosk.supervisor import supervise


@pytest.fixture(autouse=True)
def no_rest(monkeypatch):
    monkeypatch.setattr(supervisor, "_REST", 0)


def crashes_then_leaves(diary, pulse):
    with diary.open("a") as file:
        print(pulse.trouble, file=file)
    pulse.beat()
    if len(diary.read_text().splitlines()) == 3:
        pulse.leave()
    os._exit(3 if pulse.trouble else 0)


def test_any_end_but_leaving_starts_it_again_and_leaving_counts_whatever_follows(tmp_path):
    supervise(partial(crashes_then_leaves, tmp_path / "diary"))
    troubles = (tmp_path / "diary").read_text().splitlines()
    assert troubles == ["", "the game crashed, with status 0", "the game crashed, with status 3"]


def hangs_once(pulse):
    if not pulse.trouble:
        pulse.beat()
        time.sleep(600)
    pulse.leave()


def test_a_hang_starts_it_again(monkeypatch, capfd):
    monkeypatch.setattr(supervisor, "_HUNG_AFTER", 0.1)
    supervise(hangs_once)
    assert "the game hung" in capfd.readouterr().err


def never_starts(_):
    os._exit(1)


def test_it_gives_up_on_a_program_that_never_shows_a_frame():
    with pytest.raises(OSError, match="does not start: the game crashed, with status 1"):
        supervise(never_starts)


def asks_to_be_stopped(pulse):
    os.kill(os.getppid(), signal.SIGTERM)
    beats(pulse)


@pytest.mark.skipif(sys.platform == "win32", reason="it has no SIGTERM to catch")
def test_sigterm_ends_both(capfd):
    supervise(asks_to_be_stopped)
    assert not capfd.readouterr().err


def beats(pulse):
    while pulse.beat():
        time.sleep(0.01)


@pytest.mark.skipif(sys.platform != "linux", reason="only there does it fork")
def test_sigterm_counts_also_where_python_drops_exceptions(monkeypatch):
    class Finalised:
        def __del__(self):
            signal.raise_signal(signal.SIGTERM)

    def fork(fork=os.fork):
        if child := fork():
            Finalised()
        return child

    monkeypatch.setattr(os, "fork", fork)
    monkeypatch.setattr(supervisor, "_LONGEST_CLOSE", 0.1)  # so young a child may miss being asked to end
    supervise(beats)
    assert not multiprocessing.active_children()


def test_a_mistake_that_only_the_game_can_see_is_told_once(tmp_path, capfd):
    (tmp_path / "kiosk.toml").write_text('welcome = "🌻"\npin = "2468"', encoding="utf-8")
    assert main(["--kiosk", "--config", str(tmp_path / "kiosk.toml"), "--data-dir", str(tmp_path)]) == 2
    (line,) = capfd.readouterr().err.splitlines()
    assert "welcome: the game's font" in line
