"""What chat programs, editors and consoles do to codes, files and output."""

import io
import json
import sys
from dataclasses import replace

import pytest

from game.cli import main
from game.cli.puzzle_names import find_task
from game.kiosk.config import load_kiosk_file
from game.rules.garden.planting import Put
from game.rules.garden.plot import Planting
from game.storage import (
    BadCode,
    BadFile,
    OtherPuzzle,
    Store,
    Task,
    level_text,
    load_level,
    take_up,
    unfinished_task,
    write_code,
)
from game.storage.codes import read_code
from game.storage.levels import campaign_path, parse_level

SMALL = 'bed = "../.."\ntiles = ["RW", "BY"]\n'
PUZZLE = load_level(campaign_path(31))
CODE = write_code(PUZZLE)


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "level.txt").write_text(SMALL)


@pytest.mark.parametrize(
    "written",
    [
        *(CODE.replace("-", dash) for dash in ("—", " \u2011 ", "−", "\u200b", "_", ".", "/")),
        *(around.format(CODE) for around in ("{}.", "{}...", "„{}”!", "(*{}*)", "{} 🙂")),
    ],
)
def test_only_a_codes_letters_and_digits_matter(written):
    assert read_code(written) == find_task(written).puzzle == PUZZLE


def test_a_mistyped_code_is_still_called_that_and_a_missing_file_that(capsys):
    with pytest.raises(BadCode):
        read_code(CODE + "ő")
    assert main(["play", CODE[1:] + "."]) == main(["play", "a-long-name-of-a-level.toml"]) == 2
    mistyped, missing = capsys.readouterr().err.splitlines()
    assert "mistyped" in mistyped
    assert "No such file" in missing
    assert find_task("level.txt").puzzle == parse_level(SMALL)


@pytest.mark.parametrize("out", ["level.txt", "./level.txt", "notes.txt", "other-level.html"])
def test_print_replaces_nothing_but_a_page(tmp_path, capsys, out):
    (tmp_path / out).write_text(SMALL)
    assert main(["print", "level.txt", "--out", out]) == 2
    assert "is not a page" in capsys.readouterr().err
    assert (tmp_path / out).read_text() == SMALL


def test_print_replaces_an_empty_file_and_then_its_own_page(tmp_path):
    (tmp_path / "sheet").touch()
    for language in "en", "hu":
        assert main(["print", "level.txt", "--out", "sheet", "--lang", language]) == 0
        assert f'lang="{language}"' in (tmp_path / "sheet").read_text(encoding="utf-8")


@pytest.mark.parametrize("end", ["", "\r\n"])
@pytest.mark.parametrize(
    ("load", "line", "advice"),
    [
        (load_kiosk_file, "pin = 0468", 'write pin = "0468"'),
        (load_kiosk_file, "PIN = 0468  # ours", 'write PIN = "0468"'),
        (load_kiosk_file, "language = hu", 'write language = "hu"'),
        (load_kiosk_file, r'logo = "C:\Users\logo.png"', 'write logo = "C:/Users/logo.png"'),
        (load_kiosk_file, "volume = 07", "a plain number"),
        (load_kiosk_file, "visit_minutes = 2,5", "a plain number"),
        (load_kiosk_file, "games = [mine]", "a list"),
        (load_level, "neighbours = True", "true or false"),
        (load_level, "title = „Két bogár”", 'write title = "Két bogár"'),
        (load_level, 'title = "Open', "not valid TOML"),
        (load_level, "flip: true", "not valid TOML"),
    ],
)
def test_a_line_that_is_not_toml_is_quoted_with_what_to_write(tmp_path, load, line, advice, end):
    (tmp_path / "file.toml").write_bytes(f"# ours\n\n{line}{end}".encode())
    with pytest.raises(BadFile) as caught:
        load(tmp_path / "file.toml")
    assert f"line 3, `{line}`" in caught.value.cause
    assert advice in caught.value.cause


def test_a_key_that_is_given_twice_is_quoted_without_false_advice():
    with pytest.raises(BadFile, match="line 2, `flip = true`") as caught:
        parse_level("flip = true\nflip = true")
    assert "true or false" not in caught.value.cause


def test_a_no_break_space_is_shown_where_toml_forbids_it_and_is_a_space_in_a_buttons_name(tmp_path):
    with pytest.raises(BadFile, match=r"`\\xa0flip = true`.*invisible character"):
        parse_level("\xa0flip = true")
    text = '[[cabinet]]\nnext = "a"\nprevious = "b"\nturn = "left\xa0alt"\nconfirm = "c"'
    (tmp_path / "kiosk.toml").write_text(text, encoding="utf-8")
    assert load_kiosk_file(tmp_path / "kiosk.toml").cabinet[0].turn == "left alt"


def begun(store, puzzle):
    session = take_up(store, store.profiles.of("owl"), Task(puzzle))
    session.play(Put(0, Planting(0, 0, 0, 0)))
    return session.attempt


@pytest.mark.parametrize("control", ["\x00", "\x1b", "\x7f", "\x9b"])
def test_a_control_character_in_a_title_is_a_space_and_loses_no_attempt(control):
    store = Store(None)
    profile, puzzle = store.profiles.of("owl"), parse_level(f"title = {json.dumps(f'a{control}b')}\n{SMALL}")
    assert puzzle.title == "a b"
    attempt = begun(store, replace(puzzle, title=f"a{control}b"))
    assert parse_level(profile.other_puzzle.level) == puzzle
    # The first release wrote a title as JSON does, which for DEL is not TOML.
    title = json.dumps(f"a{control}b", ensure_ascii=False)
    profile.other_puzzle = OtherPuzzle(f"title = {title}\n{level_text(parse_level(SMALL))}", "", attempt)
    assert unfinished_task(profile) == Task(puzzle)
    assert take_up(store, profile, Task(puzzle)).attempt == attempt


def status_of(words):
    try:
        return main(words.split())
    except SystemExit as stop:  # --help and --version
        return stop.code


@pytest.mark.parametrize("missing", [["stdout"], ["stderr"], ["stdout", "stderr"]], ids="+".join)
@pytest.mark.parametrize(
    ("words", "status"),
    [("code level.txt", 0), ("solve level.txt", 0), ("code nowhere.toml", 2), ("--help", 0), ("--version", 0)],
)
def test_a_program_without_a_console_runs(capsys, monkeypatch, missing, words, status):
    monkeypatch.setattr("game.cli.console.PROGRESS_EVERY", -1)
    monkeypatch.setattr("pygame.display.quit", lambda: None)
    with monkeypatch.context() as patch:
        for stream in missing:
            patch.setattr(sys, stream, None)
        assert status_of(words) == status
    assert "nowhere" not in capsys.readouterr().out


@pytest.mark.parametrize(
    ("stream", "words", "status"),
    [("stdout", "generate --rule plain --difficulty 1 --seed 1 --out ő", 0), ("stderr", "code ő.toml", 2)],
)
def test_a_letter_that_the_console_lacks_is_escaped(monkeypatch, stream, words, status):
    console = io.TextIOWrapper(io.BytesIO(), encoding="cp1252", write_through=True)
    monkeypatch.setattr(sys, stream, console)
    assert status_of(words) == status
    assert rb"\u0151" in console.buffer.getvalue()


def test_screens_says_when_no_name_matches(tmp_path, capsys):
    assert main(["screens", "--only", "zzzz"]) == 2
    error = capsys.readouterr().err
    assert all(word in error for word in ("--only", "zzzz", "menu"))
    assert not (tmp_path / "screens").exists()
