"""tools/run.py, on a copy of itself with a game of three lines and no requirements."""

import os
import shutil
import signal
import subprocess
import sys
import venv
from pathlib import Path

import pytest

posix_only = pytest.mark.skipif(os.name == "nt", reason="it needs signals and shell scripts")


@pytest.fixture
def script(tmp_path):
    (tmp_path / "tools").mkdir()
    (tmp_path / "requirements.txt").write_text("")
    (tmp_path / "main.py").write_text("import os, sys\nprint(os.getpid(), flush=True)\nsys.stdin.read()\n")
    return shutil.copy(Path(__file__).parents[2] / "tools" / "run.py", tmp_path / "tools")


def test_a_python_that_is_too_old_is_told_so_and_makes_nothing(script, tmp_path):
    pretend = "import runpy, sys; sys.version_info = (3, 9, 2); runpy.run_path(sys.argv[1], run_name='__main__')"
    ran = subprocess.run([sys.executable, "-c", pretend, script], input="", capture_output=True, text=True)
    assert (ran.returncode, ran.stderr.count("\n")) == (2, 1)
    assert all(version in ran.stderr for version in ("3.11", "3.9"))
    assert not (tmp_path / ".venv").exists()


@posix_only
def test_an_environment_whose_python_is_unusable_is_made_anew(script, tmp_path):
    (tmp_path / "old-python").write_text("#!/bin/sh\nexit 1\n")
    (tmp_path / "old-python").chmod(0o755)
    (tmp_path / ".venv" / "bin").mkdir(parents=True)
    (tmp_path / ".venv" / "bin" / "python").symlink_to(tmp_path / "old-python")
    (tmp_path / ".venv" / f"installed-{tmp_path.name}.txt").write_text("")
    assert subprocess.run([sys.executable, script], input="", capture_output=True, text=True).returncode == 0


@posix_only
def test_sigterm_ends_the_game_too(script, tmp_path):
    venv.create(tmp_path / ".venv", symlinks=True)
    (tmp_path / ".venv" / f"installed-{tmp_path.name}.txt").write_text("")
    with subprocess.Popen([sys.executable, script], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as running:
        game = int(running.stdout.readline())
        running.send_signal(signal.SIGTERM)
        running.wait()
        with pytest.raises(ProcessLookupError):
            os.kill(game, 0)
