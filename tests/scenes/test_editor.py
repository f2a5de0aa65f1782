import msgspec
import pygame
import pytest

from game.rules import Refusal, finish
from game.rules.puzzles.sketch import Sketch, grade_of
from game.scenes import Screen
from game.storage import load_kit, load_level, write_code
from game.storage.levels import campaign_path, parse_level
from tests.players import KeyboardPlayer, MousePlayer, PadPlayer, TouchPlayer
from tests.tables import ONE_B, TWO_RW, at

KIT = load_kit().plot().tiles
SMALL = '# mine\nbed = "..."\ntiles = ["RW", "B"]\n'


def editing(start, folder, device=MousePlayer, **files):
    (folder / "levels").mkdir()
    for name, text in files.items():
        (folder / "levels" / f"{name}.toml").write_text(text)
    rig = start(data_dir=folder)
    rig.scenes.reset(Screen.EDITOR)
    return rig, rig.scenes.top, device(rig)


def files_in(folder):
    return {
        path.relative_to(folder / "levels").as_posix(): path.read_text() for path in folder.glob("levels/**/*.toml")
    }


def test_a_level_that_fits_the_grid_comes_through_the_editor_unchanged():
    for number in 1, 11, 21, 31, 43, 55, 61, 75, 88:
        puzzle = load_level(campaign_path(number))
        stored = msgspec.json.decode(msgspec.json.encode(Sketch.of(puzzle, KIT)), type=Sketch)
        assert write_code(stored.puzzle(KIT)) == write_code(puzzle)


@pytest.mark.parametrize(
    ("level", "grade"),
    [(51, "tier_0"), (60, "tier_2"), (37, "guess"), ('bed = ".."\ntiles = ["RW"]', "turns")],
)
def test_the_verdict_names_the_tier_or_why_there_is_none(level, grade):
    puzzle = parse_level(level) if isinstance(level, str) else load_level(campaign_path(level))
    assert finish(grade_of(puzzle)) == grade


def test_a_sketch_never_has_more_tiles_than_a_level_may():
    full = Sketch(tiles=(2,) * 40)
    for change in lambda: full.with_one_more(0), lambda: full.with_planted(KIT, (1, 1), 0, 0):
        with pytest.raises(Refusal, match="too_many_tiles"):
            change()
    with pytest.raises(msgspec.ValidationError, match="unknown letter"):
        msgspec.json.decode('{"own_tiles": ["X"]}', type=Sketch)


@pytest.mark.parametrize("device", [KeyboardPlayer, TouchPlayer, PadPlayer])
def test_tiles_are_planted_and_butterflies_laid_and_every_step_is_undone(start, tmp_path, device):
    rig, editor, player = editing(start, tmp_path, device)
    player.choose("brush plant", f"tile {TWO_RW}", f"tile {TWO_RW}", "cell (4, 1)", "cell (0, 0)")
    assert editor.sketch.planted == (at(TWO_RW, 3, 1, pose=1),)
    player.choose("brush butterfly R", "cell (3, 1)")
    assert (editor.puzzle.plot.bed.rules, len(editor.puzzle.fixed)) == (["butterflies"], 1)
    player.choose("cell (4, 1)")
    assert not editor.puzzle.fixed
    last = editor.sketch
    player.choose("undo")
    assert editor.puzzle.fixed
    player.choose("redo")
    assert editor.sketch == last
    rig.tap("backspace")
    rig.tap("backspace", "backspace", mod=pygame.KMOD_SHIFT)
    assert editor.sketch == last
    rig.scenes.reset(Screen.EDITOR)
    player.choose("undo", "undo", "undo")
    rig.tap("backspace")
    assert rig.scenes.top.sketch == Sketch()


def test_a_level_is_opened_and_saved_anew_or_in_its_place_and_the_old_one_is_kept(start, tmp_path):
    rig, editor, player = editing(start, tmp_path, mine=SMALL)
    player.choose("map", "level mine.toml", f"tile {ONE_B}", "folder", "replace")
    rig.wait(0.6)
    assert load_level(tmp_path / "levels" / "mine.toml") == editor.puzzle != parse_level(SMALL)
    player.choose("ok", "folder", "new")
    files = files_in(tmp_path)
    assert (sorted(files), files["deleted/mine.toml"]) == (["deleted/mine.toml", "mine.toml", "puzzle-001.toml"], SMALL)


def test_deleted_levels_are_brought_back_and_never_replace_each_other(start, tmp_path):
    _, _, player = editing(start, tmp_path, **{"a{0}": SMALL, "bad": "bed = 3"})
    (tmp_path / "levels" / "deleted").mkdir()
    (tmp_path / "levels" / "deleted" / "a{0}.toml").write_text("older")
    before = files_in(tmp_path)
    player.choose("map", "delete a{0}.toml", "delete bad.toml")
    assert sorted(files_in(tmp_path)) == ["deleted/a{0}-1.toml", "deleted/a{0}.toml", "deleted/bad.toml"]
    player.choose("undo", "undo")
    assert files_in(tmp_path) == before
    assert "level bad.toml" in player.ids()


def test_what_cannot_be_opened_or_deleted_says_why(start, tmp_path):
    kinds = ", ".join(f'"{a}{b}R"' for a in "RYBW" for b in "RYBW")
    files = {"long": 'bed = "........"\ntiles = ["R"]', "odd": f'bed = "..."\ntiles = [{kinds}]', "bad": "bed = 3"}
    rig, editor, player = editing(start, tmp_path, **files)
    (tmp_path / "levels" / "deleted").write_text("in the folder's way")
    player.choose("map")
    told = []
    for id in "level long.toml", "level odd.toml", "level bad.toml", "delete long.toml":
        player.choose(id)
        rig.wait(0.6)
        told.append(rig.scenes.top.notice.kind)
        player.choose("ok")
    assert told == ["bed_too_large", "too_many_kinds", "bad_level", "not_moved"]
    assert (editor.sketch, len(files_in(tmp_path))) == (Sketch(), 3)


def test_a_dragged_brush_paints_or_clears_a_row_and_one_undo_takes_it_back(start, tmp_path):
    rig, editor, player = editing(start, tmp_path)
    places = {button.id: button.rect.center for button in editor.buttons()}

    def drag(first, last):
        steps = (pygame.MOUSEBUTTONDOWN, first), (pygame.MOUSEMOTION, last), (pygame.MOUSEBUTTONUP, last)
        rig.send(*(rig.mouse(kind, places[f"cell {cell}"]) for kind, cell in steps))
        rig.send(rig.mouse(pygame.MOUSEMOTION, places["cell (5, 0)"]))
        rig.wait(0.6)

    drag((1, 0), (1, 6))
    drag((2, 1), (2, 3))
    assert editor.sketch.cells == ("#######", ".......", "####..#", "#.....#", "#.....#", "#######")
    player.choose("undo", "undo")
    assert editor.sketch == Sketch()
