import errno
import json
import shutil
from pathlib import Path

import msgspec
import pytest

from game.match.replay import play_out
from game.scenes import Screen
from game.storage import FILES, Notice, Store, encode, load_level, unfinished_task
from game.storage.codes import read_code
from game.storage.levels import campaign_path
from game.storage.records import load_record
from tests.tables import match_of
from tools.endurance import kill

VERSION_1 = Path(__file__).parent / "version-1"
OLD_FILES = [name for name in FILES.values() if (VERSION_1 / name).exists()]
DAMAGE = {
    "empty": lambda text: "",
    "cut short": lambda text: text[: len(text) // 2],
    "wrong shape": lambda text: "[1, 2]",
}


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(VERSION_1, tmp_path / "data")


def holds(new, old):
    """Whether all that was stored is still there. Fields and people may have been added."""
    if isinstance(old, dict):
        return all(key in new and holds(new[key], value) for key, value in old.items() if key != "version")
    return len(new) >= len(old) and all(map(holds, new, old)) if isinstance(old, list) else new == old


def as_opened(folder, name):
    """The people are in files of their own, so they are put together as the game reads them."""
    if name == "profiles.json":
        profiles = Store(folder, read_only=True).profiles
        return json.loads(encode(profiles)) | {"current": profiles.playing.animal}
    return json.loads((folder / name).read_bytes())


def test_files_of_version_1_open_whole(folder):
    store = Store(folder)
    assert not store.notices
    store.flush()
    for name in OLD_FILES:
        assert holds(as_opened(folder, name), json.loads((VERSION_1 / name).read_bytes()))
    assert unfinished_task(store.profiles.of("owl")).number == 33
    records = [load_record(path) for path in (folder / "records").iterdir()]
    assert len({record.game for record in records}) == 13
    assert all(record.rules().awaits(record.replay().state).outcome == record.result for record in records)
    for number, code in json.loads((folder / "codes.json").read_text()).items():
        assert read_code(code) == load_level(campaign_path(int(number)))


@pytest.mark.parametrize("name", OLD_FILES)
@pytest.mark.parametrize("damage", DAMAGE)
@pytest.mark.parametrize("has_copy", [False, True])
def test_a_damaged_file_is_set_aside_the_last_good_copy_is_used_and_the_game_says_so(
    start, folder, name, damage, has_copy
):
    good = (folder / name).read_text(encoding="utf-8")
    (folder / name).write_text(DAMAGE[damage](good), encoding="utf-8")
    if has_copy:
        (folder / f"{name}.copy").write_text(good, encoding="utf-8")
    rig = start(data_dir=folder)
    rig.wait(0.1)
    rig.app.store.flush()
    assert (rig.scenes.top.notice.kind, rig.scenes.top.notice.file) == ("restored" if has_copy else "set_aside", name)
    assert (folder / f"{name}.unreadable-1").read_text(encoding="utf-8") == DAMAGE[damage](good)
    assert not has_copy or name == "log.json" or holds(as_opened(folder, name), json.loads(good))


@pytest.mark.parametrize("name", OLD_FILES)
def test_a_file_from_a_newer_version_is_left_untouched(folder, name):
    (folder / name).write_text('{"version": 99, "seats": 7}')
    store = Store(folder)
    store.flush()
    assert [notice.kind for notice in store.notices] == ["newer"]
    assert (folder / name).read_text() == '{"version": 99, "seats": 7}'


def test_with_an_unwritable_folder_the_game_plays_on_and_says_so_once(start, tmp_path):
    (tmp_path / "file").touch()
    rig, notices = start(data_dir=tmp_path / "file" / "data"), 0
    for _ in range(3):
        rig.tap("f2")
        rig.app.store.flush()
        rig.wait(0.7)
        if rig.scenes.state is Screen.NOTICE:
            notices += 1
            rig.tap("return")
    assert (notices, rig.scenes.state) == (1, Screen.TITLE)


def test_the_last_fifty_records_and_log_entries_are_kept(tmp_path):
    store, match = Store(tmp_path), match_of("mine", ["easy", "easy"])
    play_out(match)
    for _ in range(55):
        store.keep_match(match.record)
        store.log("something")
    store.flush()
    assert (len(list((tmp_path / "records").iterdir())), len(Store(tmp_path).log_entries)) == (50, 50)


def test_killed_while_saving_it_starts_again_with_its_match():
    assert kill(4) < 1


def test_a_full_disk_leaves_the_last_save_whole_and_no_half_file(tmp_path, disk):
    store = Store(tmp_path)
    for store.settings.volume, disk.full in (3, False), (4, True), (5, True):
        store.flush()
    assert store.notices == [Notice("cannot_save")]
    assert not list(tmp_path.rglob("*.tmp"))
    assert Store(tmp_path).settings.volume == 3


def test_a_save_that_failed_is_tried_again_unasked_and_the_game_says_when_it_works(start, tmp_path, disk):
    rig, disk.full = start(data_dir=tmp_path), True
    rig.tap("f2")
    rig.app.store.flush()
    rig.wait(1)
    rig.tap("return")
    disk.full = False
    rig.wait(3)
    rig.app.store.files.wait()
    rig.wait(0.1)
    assert (rig.scenes.top.notice.kind, Store(tmp_path).settings.language) == ("saving_again", "hu")


def test_what_could_not_be_saved_is_saved_on_quitting_and_a_record_only_once(tmp_path, disk):
    store, match, disk.full = Store(tmp_path), match_of("mine", ["easy", "easy"]), True
    play_out(match)
    store.keep_match(match.record)
    store.profiles.of("owl").stars[1] = 3
    store.flush()
    disk.full = False
    store.flush()
    store.flush()
    assert Store(tmp_path).profiles.of("owl").stars == {1: 3}
    assert [path.name for path in (tmp_path / "records").iterdir()] == ["00000001-mine.json"]


def test_half_files_that_a_killed_copy_left_are_swept_up(folder):
    drafts = (
        "log.json.copy.tmp",
        "records/00000014-mine.json.tmp",
        "reports/people-001.csv.7.tmp",
        "people/a.json.7.tmp",
        "recordings/a/name.wav.7.tmp",
        "worksheets/who-is-who-001.html.7.tmp",
    )
    for name in "profiles.json.tmp", *drafts, "notes.tmp":
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text("{")
    Store(folder).flush()  # it saves the old profiles in their new form
    assert [path.name for path in folder.rglob("*.tmp")] == ["notes.tmp"]


@pytest.mark.parametrize("has_copy", [False, True])
@pytest.mark.parametrize("name", OLD_FILES)
def test_a_file_that_merely_could_not_be_read_keeps_its_name_and_is_not_written_over(
    folder, monkeypatch, name, has_copy
):
    def read_text(path, **how):
        if path.name == name:
            raise PermissionError(errno.EACCES, "Another program has it")
        return path.read_bytes().decode()

    if has_copy:
        shutil.copy(folder / name, folder / f"{name}.copy")
    monkeypatch.setattr(Path, "read_text", read_text)
    store = Store(folder)
    assert bool(store.profiles.find("owl")) == (has_copy or name != "profiles.json")
    store.settings.volume, store.profiles.playing_id, store.unfinished.matches = 1, "", []
    store.flush()
    assert store.notices == [Notice("unread", name)]
    assert (folder / name).read_bytes() == (VERSION_1 / name).read_bytes()
    assert not list(folder.glob("*unreadable*"))


@pytest.mark.parametrize("fault", [{"revision": 99}, {"game": "chess"}, {"seats": 3}, {"actions": [[0, {"do": "x"}]]}])
@pytest.mark.parametrize("has_copy", [False, True])
def test_a_match_that_cannot_be_replayed_is_kept_and_so_are_the_others(folder, fault, has_copy):
    stored = json.loads((folder / "unfinished.json").read_bytes())
    stored["matches"].append(msgspec.to_builtins(match_of("domino", [None, None]).record))
    stored = json.loads(json.dumps(stored))
    (folder / "unfinished.json").write_text(json.dumps(stored))
    games = {match["game"] for match in stored["matches"]}
    if has_copy:
        shutil.copy(folder / "unfinished.json", folder / "unfinished.json.copy")
    lost = set() if has_copy else {stored["matches"][1]["game"]}
    stored["matches"][1] |= fault
    (folder / "unfinished.json").write_text(json.dumps(stored))
    for told in ["restored" if has_copy else "match_kept"], []:
        store = Store(folder)
        store.flush()
        assert {record.game for record in store.unfinished.matches} == games - lost
        assert [notice.kind for notice in store.notices] == told
        assert json.loads((folder / "unfinished.json").read_bytes())["unplayable"] == [stored["matches"][1]]


def test_a_kept_match_comes_back_in_a_version_that_can_play_it(folder):
    matches = json.loads((folder / "unfinished.json").read_bytes())["matches"]
    (folder / "unfinished.json").write_text(json.dumps({"version": 1, "unplayable": matches}))
    assert len(Store(folder).unfinished.matches) == len(matches)
