import os
import re
from itertools import combinations, count

import pytest

from game.cli import main
from game.language import Texts
from game.rules import finish
from game.scenes import Screen
from game.storage import campaign_task, write_code
from game.storage.levels import campaign_path, parse_level
from game.worksheet.page import HEIGHT, WIDTH, worksheet
from tests.players import MousePlayer

PIECE = re.compile(
    r'<svg width="([\d.]+)mm" height="([\d.]+)mm" viewBox="\S+ \S+ (\S+) \S+" class="(\w+)" '
    r'style="left: ([\d.]+)mm; top: ([\d.]+)mm">(.*?)</svg>'
)
SMALL = 'bed = "../.."\ntiles = ["RW", "BY"]\n'


@pytest.fixture
def printed(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(*words):
        assert main(["print", *map(str, words), "--out", "sheet.html"]) == 0
        return (tmp_path / "sheet.html").read_text(encoding="utf-8")

    return run


def titles(page):
    return re.findall("<h1>(.*?)</h1>", page)


def test_numbers_ranges_codes_and_files_get_titles_in_words(printed, tmp_path):
    for name in "plain-2-001.toml", "puzzle-007.toml", "Anna-2.toml":
        (tmp_path / name).write_text(SMALL)
    codes = write_code(campaign_task(33).puzzle), *[write_code(parse_level(SMALL))] * 2
    page = printed("s9-10", "21–22, 051", *codes, campaign_path(103), *sorted(tmp_path.glob("*.toml")))
    assert titles(page) == [
        *("Sprout 9", "Sprout 10", "Puzzle 21: Neighbours", "Puzzle 22: Neighbours", "Puzzle 51: Butterflies"),
        *("Puzzle 33: Bugs", "Puzzle: Finish the bed (1)", "Puzzle: Finish the bed (2)", "Sprout 3", "Anna-2"),
        *("Puzzle 1: Finish the bed, difficulty 2", "Puzzle 7", "Answers"),
    ]


@pytest.mark.parametrize(
    ("word", "cause"),
    [("101", "no puzzle 101"), ("30-21", "backwards"), ("S1-S11", "no puzzle S11"), ("ten", "a range such as")],
)
def test_a_word_that_names_no_puzzle_says_why_and_nothing_is_written(tmp_path, capsys, word, cause):
    assert main(["print", "1", word, "--out", str(tmp_path / "sheet.html")]) == 2
    assert cause in capsys.readouterr().err
    assert not list(tmp_path.iterdir())


def test_puzzles_share_pages_that_each_ask_for_a_name_and_the_answers_have_their_own(printed):
    *pages, answers = printed("21-24").split("<section>")[1:]
    assert [(page.count("<article>"), page.count("Name:")) for page in pages] == [(2, 1), (2, 1)]
    assert (answers.count("<figure>"), "<article>" in answers) == (4, False)
    assert "Answers" not in printed("21-24", "--no-answers")


LONG = parse_level(f'bed = "{"/".join(["." * 20] * 2)}"\ntiles = ["{"R" * 20}", "{"YB" * 9}W", "B"]\nflip = true')


@pytest.mark.parametrize("puzzle", [*(campaign_task(n).puzzle for n in (101, 3, 43, 75, 85, 100)), LONG])
def test_tiles_have_the_beds_scale_and_lie_apart_on_the_page(puzzle):
    page = finish(worksheet(Texts("hu"), [("a", puzzle)] * 3, answers=False))
    first = page[page.index("a (1)") : page.index("a (2)")]
    pieces = [piece for piece in PIECE.findall(first) if piece[3] != "picture"]
    scales = [float(width) / float(units) for width, _, units, *_ in pieces]
    assert len(pieces) == 1 + len(puzzle.given)
    assert scales == pytest.approx([scales[0]] * len(scales), rel=0.002)
    for article in first.split("<article>"):
        boxes = [[float(piece[index]) for index in (4, 5, 0, 1)] for piece in PIECE.findall(article)]
        assert all(x + width <= WIDTH + 0.02 and y + height <= HEIGHT for x, y, width, height in boxes)
        for (x, y, width, height), (u, v, across, down) in combinations(boxes, 2):
            assert x + width < u or u + across < x or y + height < v or v + down < y


def test_butterflies_are_on_the_bed_and_a_tile_that_may_be_flipped_has_a_back():
    level = 'bed = "b../..."\ntiles = ["RW/B.", "YYY"]\npicture = "R../..Y"\nflip = true'
    bed, *tiles = PIECE.findall(finish(worksheet(Texts("en"), [("a", parse_level(level))], answers=False)))
    assert re.findall('href="#(.*?)"', bed[-1]) == ["small-bug-B", "small-butterfly-R", "butterfly-Y"]
    assert [tile[-1].count("#flower") for tile in tiles] == [6, 3]


def test_from_the_game_it_opens_in_the_browser(start, tmp_path, browser):
    rig = start(data_dir=tmp_path / "ő #1")
    rig.scenes.reset(Screen.PUZZLE, campaign_task(55))
    MousePlayer(rig).choose("pause", "print", "worksheet")
    rig.wait_until(lambda: rig.scenes.state is Screen.NOTICE)
    page = tmp_path / "ő #1" / "worksheets" / "worksheet-001.html"
    assert browser.get() == (str(page) if os.name == "nt" else page.as_uri())


@pytest.mark.parametrize(
    ("data", "pages"), [(".local/share/mosolykert", "Mosolykert-worksheets"), ("games/data", "games/data/worksheets")]
)
def test_a_page_is_not_put_in_a_hidden_folder_and_the_screen_says_where(start, tmp_path, monkeypatch, data, pages):
    for variable in "HOME", "USERPROFILE":
        monkeypatch.setenv(variable, str(tmp_path))
    rig = start(data_dir=tmp_path / data)
    rig.scenes.reset(Screen.SHARE, campaign_task(1))
    MousePlayer(rig).choose("worksheet")
    rig.wait_until(lambda: rig.scenes.state is Screen.NOTICE)
    assert [rig.scenes.top.notice.file] == [str(page) for page in (tmp_path / pages).iterdir()]


def test_print_shows_its_progress_gives_up_on_a_hard_answer_and_says_so(tmp_path, monkeypatch, capsys):
    def endless(*position):
        while True:
            yield

    monkeypatch.setattr("game.worksheet.page.find_filling", endless)
    monkeypatch.setattr("time.monotonic", count(0, 0.1).__next__)
    monkeypatch.setattr("sys.stderr.isatty", lambda: True)
    assert main(["print", "3", "--out", str(tmp_path / "sheet.html")]) == 0
    shown = capsys.readouterr().err
    assert ("answers, 5 s" in shown, "no answer was found in 10 s" in shown) == (True, True)
    assert Texts("en")("sheet.not_found") in (tmp_path / "sheet.html").read_text(encoding="utf-8")
