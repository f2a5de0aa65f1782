import errno
import os
import shutil
from math import inf
from pathlib import Path

import pytest


@pytest.fixture(autouse=True)
def no_waits(monkeypatch):
    """A step that fails is tried again at once."""
    monkeypatch.setattr("game.storage.writer._WAITS_FOR_A_HELD_FILE", [0] * 6)


@pytest.fixture
def disk(monkeypatch):
    """While it is `full`, every write fails after its file has been made."""

    class Disk:
        full = False

    def fsync(file):
        if Disk.full:
            raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", fsync)
    return Disk


@pytest.fixture
def scanner(monkeypatch):
    """By pattern: how many more reads of such a file fail."""
    holds, read_text = {}, Path.read_text

    def read(path, **how):
        for pattern, times in holds.items():
            if times and path.match(pattern):
                holds[pattern] -= 1
                raise PermissionError(errno.EACCES, "Another program has it", str(path))
        return read_text(path, **how)

    monkeypatch.setattr(Path, "read_text", read)
    return holds


@pytest.fixture
def school(tmp_path):
    """A data folder of the release 5d585e2. Its class in use has Nagy Anna, and so has another."""
    return shutil.copytree(Path(__file__).parent / "version-3" / "data", tmp_path / "data")


@pytest.fixture
def stick(tmp_path):
    (folder := tmp_path / "stick").mkdir()
    return folder


@pytest.fixture
def power(monkeypatch):
    """The disk takes `steps` more renames and deletions, and then none, as if the program had been killed there."""

    class Power:
        steps = inf

    def counted(step):
        def take(*paths, **how):
            if Power.steps <= 0:
                raise OSError("the power is off")
            Power.steps -= 1
            step(*paths, **how)

        return take

    for name in "replace", "rename", "unlink":
        monkeypatch.setattr(os, name, counted(getattr(os, name)))
    return Power
