import json
import subprocess
import sys
from html.parser import HTMLParser

import pytest

from game.cli import main
from game.folders import LEVELS
from game.storage import load_kit, load_level
from game.storage.levels import campaign_path

PENTOMINOES = "RRRRR .RR/RR./.R. RRRR/R... RR/RR/R. RRR./..RR RRR/.R./.R. R.R/RRR"
PENTOMINOES += " R../R../RRR R../RR./.RR .R./RRR/.R. RRRR/.R.. RR./.R./.RR"
SMALL = 'bed = "../.."\ntiles = ["RW", "BY"]\n'


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def ran(words, level=None):
        if level is not None:
            (tmp_path / "level.toml").write_bytes(level if isinstance(level, bytes) else level.encode())
        status = main(words.split())
        return status, *capsys.readouterr()

    return ran


def level(bed, tiles, more=""):
    return f"bed = {json.dumps(bed)}\ntiles = {json.dumps(tiles)}\n{more}"


@pytest.mark.parametrize(
    ("bugs", "more", "count"),
    [(False, "", 2354044), (False, "neighbours = true", 30004), (True, "", 317084), (True, "neighbours = true", 4743)],
)
def test_the_kits_four_counts(run, bugs, more, count):
    kit = load_kit()
    assert run("solve level.toml --count", level(kit.bed if bugs else "...../" * 4, kit.tiles, more)) == (
        0,
        f"{count}\n",
        "",
    )


@pytest.mark.parametrize(("rows", "count"), [(3, 8), (4, 1472)])
def test_the_published_pentomino_counts(run, rows, count):
    text = level(("." * (60 // rows) + "/") * rows, PENTOMINOES.split(), "flip = true")
    assert run("solve level.toml --count", text)[:2] == (0, f"{count}\n")


def test_solve_prints_a_picture_or_says_that_there_is_none_or_that_time_ran_out(run):
    assert run("solve level.toml", level("..#", ["RW"])) == (0, "RW#   aa#\n", "")
    assert run("solve level.toml", level("...", ["RW"]))[:2] == (1, "")
    assert run("solve level.toml --count")[:2] == (0, "0\n")
    assert run("solve level.toml --count --timeout 0.01", level("........../" * 6, PENTOMINOES.split(), "flip = true"))[
        :2
    ] == (3, "")


def test_a_level_as_people_save_it_is_the_same_level(tmp_path):
    messy = "\ufeff" + "\r\n\r\n  ".join(campaign_path(31).read_text().upper().splitlines())
    (tmp_path / "messy.toml").write_bytes(messy.encode())
    assert load_level(tmp_path / "messy.toml") == load_level(campaign_path(31))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (SMALL + "colour = 1", "unknown field `colour`"),
        (level("../...", ["R"]), "bed: row 2 has 3 cells"),
        (level(".x", ["R"]), "bed: row 1, column 2: unknown letter"),
        (level("..", ["R.R"]), "tiles 1: it falls into 2 pieces"),
        (SMALL + '[[planted]]\ntile = "RW"\nrow = 1\ncolumn = 2', "planted 1: it sticks out"),
        (SMALL + '[[planted]]\ntile = "RW"\nrow = 1\ncolumn = 1\n' * 2, "planted 2: it overlaps"),
        (level("." * 21, ["R"]), "21 cells a side"),
        (level(".........../" * 10, ["R"]), "110 cells of soil"),
        (level("..", ["R"] * 41), "41 tiles"),
        (level("..", ["R" * 21]), "21 flowers"),
        (SMALL + "#" * 70000, "larger than 64 KiB"),
        ('bed = "', "not valid TOML"),
        (SMALL.encode("utf-16"), "not UTF-8"),
    ],
    ids=lambda value: str(value)[:20],
)
@pytest.mark.parametrize("command", ["solve level.toml", "play level.toml", "print level.toml --out sheet.html"])
def test_a_bad_level_gets_one_line_that_names_the_file_and_the_cause(run, command, text, cause):
    status, out, error = run(command, text)
    assert (status, out, error.count("\n")) == (2, "", 1)
    assert "level.toml" in error
    assert cause in error


@pytest.mark.parametrize(
    ("words", "named"),
    [
        ("--window big", "--window"),
        ("--lang xx", "--lang"),
        ("--config k.toml", "--config"),
        ("--kiosk --config missing.toml", "missing.toml"),
        ("play chess", "chess"),
        ("play 101", "101"),
        ("play 3 --bots easy", "--bots"),
        ("play ABCDE-FGHJK-MNPQR-STVWX", "mistyped"),
        ("play mine --players 11", "2 to 10"),
        ("play mine --option borrow", "borrow"),
        ("play mine --option pace=slow", "slow"),
        ("simulate mine --bots clever,easy", "clever"),
        ("simulate mine --bots easy", "2 to 10"),
        ("generate --rule bugs --difficulty 6 --out x", "--difficulty"),
        ("generate --rule bugs --difficulty 1 --out level.toml", "--out"),
        ("print level.toml --out level.toml", "--out"),
        ("replay level.toml", "level.toml"),
    ],
)
def test_a_bad_flag_gets_one_line_that_names_it(run, words, named):
    status, out, error = run(words, SMALL)
    assert (status, out, error.count("\n")) == (2, "", 1)
    assert named in error


def test_simulate_repeats_with_a_seed_and_counts_seats_from_one(run):
    words = "simulate mine --bots easy,hard --matches 3 --seed 4 --json"
    lines = [json.loads(line) for line in run(words)[1].splitlines()]
    assert run(words) == run(words)
    assert [(list(line), line["winners"]) for line in lines] == [(["game", "winners", "scores", "actions"], [2])] * 3


def test_generate_writes_levels_and_replaces_none(run, tmp_path):
    for _ in range(2):
        run("generate --rule both --difficulty 2 --count 2 --seed 1 --out new")
    levels = [load_level(path) for path in sorted((tmp_path / "new").iterdir())]
    assert levels[:2] == levels[2:]
    assert levels[0] != levels[1]


def test_a_worksheets_title_stays_text_and_it_needs_no_other_file(run, tmp_path):
    title = '</h1><script>alert("ő")</script> & {x}'
    assert run("print level.toml --out sheet.html", f"title = {json.dumps(title)}\n{SMALL}")[0] == 0
    tags, texts, parser = [], [], HTMLParser()
    parser.handle_starttag, parser.handle_data = (
        lambda tag, attributes: tags.append((tag, dict(attributes))),
        texts.append,
    )
    parser.feed((tmp_path / "sheet.html").read_text(encoding="utf-8"))
    assert texts.count(title) == 2
    assert all(tag != "script" and "src" not in given and given.get("href", "#")[0] == "#" for tag, given in tags)


def test_commands_without_a_window_do_not_import_pygame():
    script = "import sys; from game.cli import main; main(['code', 'levels/campaign/01.toml'])"
    script += "; sys.exit('pygame' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script], cwd=LEVELS.parent, capture_output=True).returncode == 0
