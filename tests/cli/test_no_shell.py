"""A program that was double-clicked, or started by a shell that expands no wildcards."""

import os
import sys
from pathlib import Path

import pytest

from game.cli import main
from game.cli.puzzle_names import find_task, named_puzzles
from game.storage import write_code
from game.storage.levels import parse_level

SMALL = 'bed = "../.."\ntiles = ["RW", "BY"]\n'


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("pygame.display.quit", lambda: None)
    (tmp_path / "ő [2b]").mkdir()
    for name in "b.toml", "a.toml", "._a.toml", "ő [2b]/c.toml":
        (tmp_path / name).write_text(SMALL)


def test_print_takes_every_match_in_order(tmp_path):
    assert [file for _, file in named_puzzles("*.toml")] == [Path("a.toml"), Path("b.toml")]
    assert main(["print", "1", str(tmp_path / "ő [2b]" / "?.toml"), "--out", "sheet.html"]) == 0


def test_a_command_for_one_file_takes_a_pattern_with_one_match():
    assert main(["solve", "a*"]) == 0
    assert find_task("b*.toml").puzzle == parse_level(SMALL)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("print a.toml *.tml --out sheet.html", "no file matches *.tml"),
        *((f"{command} *.toml", "*.toml matches 2 files") for command in ("solve", "code", "play", "replay")),
    ],
)
def test_a_pattern_that_does_not_fit_is_named(capsys, dialogs, words, cause):
    assert main(words.split()) == 2
    assert cause in capsys.readouterr().err
    assert not dialogs


def without_console(monkeypatch, words):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "stdout", None)
        patch.setattr(sys, "stderr", None)
        return main(words.split())


@pytest.mark.parametrize(
    ("words", "status", "kind", "told"),
    [
        ("--kiosk --config ő.toml", 2, "error", ["ő.toml: No such file", "problem", "hibát"]),
        ("--windoe", 2, "error", ["--windoe"]),
        ("code a.toml", 0, "info", [write_code(parse_level(SMALL))]),
    ],
)
def test_with_no_console_a_dialog_tells_it(monkeypatch, dialogs, words, status, kind, told):
    assert without_console(monkeypatch, words) == status
    [(shown_kind, text)] = dialogs
    assert shown_kind == kind
    assert all(part in text for part in told)


def test_a_crash_with_no_console_gets_a_dialog_that_fits_the_screen(monkeypatch, dialogs):
    def crash(arguments):
        raise RuntimeError("word " * 2000 + "the end")

    monkeypatch.setattr("game.cli.solve.run", crash)
    assert without_console(monkeypatch, "solve a.toml") == 1
    [(_, text)] = dialogs
    assert "Traceback" in text
    assert text.endswith("end")
    assert text.count("\n") < 45
    with pytest.raises(RuntimeError):
        main(["solve", "a.toml"])


@pytest.mark.skipif(os.name == "nt", reason="Windows gives a double-clicked program no streams at all")
@pytest.mark.parametrize(("terminal", "count"), [(False, 1), (True, 0)])
def test_a_built_program_that_writes_only_to_the_desktops_log_shows_a_dialog(
    monkeypatch, capfd, dialogs, terminal, count
):
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setattr(os, "isatty", lambda stream: terminal)
    assert main(["code", "nowhere.toml"]) == 2
    assert "nowhere.toml" in capfd.readouterr().err
    assert len(dialogs) == count


@pytest.mark.parametrize("before", [{}, {"LD_LIBRARY_PATH_ORIG": "theirs"}])
def test_a_built_program_does_not_hand_its_libraries_on_to_a_browser(monkeypatch, before):
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setattr(os, "environ", {"LD_LIBRARY_PATH": "ours", **before})
    assert main(["code", "a.toml"]) == 0
    assert os.environ.get("LD_LIBRARY_PATH") == before.get("LD_LIBRARY_PATH_ORIG")
