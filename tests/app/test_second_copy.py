import errno
import shutil
import subprocess
import sys
from unittest.mock import Mock

import pygame
import pytest

from game.app import launcher
from game.app.arcade import Launch
from game.cli import main
from game.folders import LEVELS
from game.gallery.rig import Rig
from game.scenes import Screen
from game.storage import AlreadyOpen, Notice, Store, lock_folder

VERSION_1 = LEVELS.parent / "tests" / "storage" / "version-1"


@pytest.fixture(autouse=True)
def no_waits(monkeypatch):
    monkeypatch.setattr("game.storage.writer._WAITS_FOR_A_HELD_FILE", [0] * 6)


@pytest.fixture
def folder(tmp_path):
    folder = shutil.copytree(VERSION_1, tmp_path / "data")
    (folder / "log.json").write_text("damaged, which a copy that has the folder would mend")
    return folder


@pytest.fixture
def shown(monkeypatch):
    """The screens that the program opens at, each run on a virtual clock until it ends: by itself, or by Esc."""
    screens = []

    def run(arcade):
        rig = Rig(arcade)
        screens.append(rig.scenes.state)
        rig.tap("f2", *["escape"] * (rig.scenes.state is Screen.REPLAY))
        rig.wait_until(lambda: not arcade.running, 6)
        arcade.close()

    monkeypatch.setattr(launcher, "run", run)
    return screens


def contents(folder):
    """Windows lets nobody read a file that is locked."""
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file() and path.name != "lock"}


@pytest.mark.parametrize("words", ["", "--kiosk", "play 3", "play mine"])
def test_a_second_copy_says_so_changes_nothing_and_ends_by_itself(folder, shown, capsys, words):
    with lock_folder(folder):
        before = contents(folder)
        assert main([*words.split(), "--data-dir", str(folder)]) == 2
        assert (shown, contents(folder)) == ([Screen.ALREADY_OPEN], before)
    assert "már nyitva van" in capsys.readouterr().err


def test_a_second_copy_with_no_console_says_so_only_once(folder, shown, monkeypatch, dialogs):
    with lock_folder(folder), monkeypatch.context() as patch:
        patch.setattr(sys, "stderr", None)
        assert main(["--data-dir", str(folder)]) == 2
    assert (shown, dialogs) == ([Screen.ALREADY_OPEN], [])


def test_replay_works_beside_a_running_game_and_changes_nothing(folder, shown):
    with lock_folder(folder):
        before = contents(folder)
        assert main(["replay", str(folder / "records" / "00000009-mine.json"), "--data-dir", str(folder)]) == 0
        assert (shown, contents(folder)) == ([Screen.REPLAY], before)


def test_the_folder_is_held_until_the_game_closes(tmp_path):
    arcade = launcher.open_arcade(Launch(tmp_path / "new"))
    with pytest.raises(AlreadyOpen):
        lock_folder(tmp_path / "new")
    arcade.close()
    lock_folder(tmp_path / "new").close()


def test_a_killed_copy_leaves_no_lock(tmp_path):
    script = "import sys, pathlib, game.storage.lock as l; held = l.lock_folder(pathlib.Path(sys.argv[1]))"
    command = [sys.executable, "-c", script + "; print(flush=True); input()", tmp_path]
    with subprocess.Popen(command, cwd=LEVELS.parent, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as copy:
        copy.stdout.readline()
        with pytest.raises(AlreadyOpen):
            lock_folder(tmp_path)
        copy.kill()
    lock_folder(tmp_path).close()


def test_a_folder_that_cannot_be_written_still_plays(tmp_path):
    (tmp_path / "file").touch()
    arcade = launcher.open_arcade(Launch(tmp_path / "file" / "data"))
    assert arcade.scenes.state is Screen.TITLE
    arcade.close()


@pytest.mark.parametrize("number", [errno.ENOLCK, errno.ENOSYS, errno.EACCES])
def test_a_copy_whose_lock_fails_plays_says_so_and_writes_nothing(folder, monkeypatch, number):
    monkeypatch.setattr("filelock.FileLock.acquire", Mock(side_effect=OSError(number, "no lock")))
    before = contents(folder)
    rig = Rig(launcher.open_arcade(Launch(folder, mute=True)))
    assert Notice("cannot_lock", str(folder / "lock"), "no lock") in rig.app.store.notices
    rig.tap("f2")
    rig.send(pygame.Event(pygame.QUIT))
    assert rig.app.running and Screen.UNSAVED in dict(rig.scenes.stack)
    rig.arcade.close()
    assert contents(folder) == before


def test_a_lock_that_fails_once_is_taken_without_a_word(tmp_path, monkeypatch):
    monkeypatch.setattr("filelock.FileLock.acquire", Mock(side_effect=[OSError(errno.EIO, "loose"), None]))
    with lock_folder(tmp_path) as lock:
        assert lock.failure is None


@pytest.mark.parametrize("another_has_saved", [False, True])
def test_a_lock_that_works_later_saves_the_work_unless_another_copy_has_saved(folder, monkeypatch, another_has_saved):
    with monkeypatch.context() as patch:
        patch.setattr("filelock.FileLock.acquire", Mock(side_effect=OSError(errno.ENOLCK, "no lock")))
        rig = Rig(launcher.open_arcade(Launch(folder, mute=True)))
    rig.app.profile.stars[40] = 3
    rig.app.store.commit()
    if another_has_saved:
        Store(folder).flush()
    before = contents(folder)
    rig.skip(4)
    assert rig.app.store.failing == another_has_saved == (contents(folder) == before)
    assert (40 in Store(folder, read_only=True).profiles.playing.stars) != another_has_saved
    assert (folder / "log.json.unreadable-1").exists()
    with pytest.raises(AlreadyOpen):
        lock_folder(folder)
    rig.arcade.close()
    lock_folder(folder).close()


def test_with_no_data_folder_quitting_asks_first():
    rig = Rig(launcher.open_arcade(Launch(mute=True)))
    rig.tap("f2")
    rig.send(pygame.Event(pygame.QUIT))
    assert (rig.scenes.state, rig.app.running) == (Screen.UNSAVED, True)
    rig.arcade.close()
