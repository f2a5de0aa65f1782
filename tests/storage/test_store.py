import json
import shutil
from pathlib import Path

import pytest

from game.play.simulation import play_out
from game.scenes.screens import Screen
from game.storage.codes import read_code
from game.storage.levels import campaign_path, load_level
from game.storage.progress import unfinished_task
from game.storage.records import load_record
from game.storage.store import FILES, Notice, Store
from tests.tables import match_of
from tools.endurance import kill

VERSION_1 = Path(__file__).parent / "version-1"
DAMAGE = {
    "empty": lambda text: "",
    "cut short": lambda text: text[: len(text) // 2],
    "wrong shape": lambda text: "[1, 2]",
}


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(VERSION_1, tmp_path / "data")


def test_files_of_version_1_open_whole(folder):
    store = Store(folder)
    assert not store.notices
    for document in store.settings, store.profiles, store.unfinished, store.days_best:
        store.save(document)
    store.flush()
    for name in FILES.values():
        assert json.loads((folder / name).read_bytes()) == json.loads((VERSION_1 / name).read_bytes())
    assert unfinished_task(store.profiles.of("owl")).number == 33
    records = [load_record(path) for path in (folder / "records").iterdir()]
    assert len({record.game for record in records}) == 13
    assert all(record.rules().awaits(record.replay().state).outcome == record.result for record in records)
    for number, code in json.loads((folder / "codes.json").read_text()).items():
        assert read_code(code) == load_level(campaign_path(int(number)))


@pytest.mark.parametrize("name", FILES.values())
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
    assert not has_copy or name == "log.json" or json.loads((folder / name).read_bytes()) == json.loads(good)


@pytest.mark.parametrize("name", FILES.values())
def test_a_file_from_a_newer_version_is_left_untouched(folder, name):
    (folder / name).write_text('{"version": 2, "seats": 7}')
    store = Store(folder)
    for document in store.settings, store.profiles, store.unfinished, store.days_best:
        store.save(document)
    store.flush()
    assert [notice.kind for notice in store.notices] == ["newer"]
    assert (folder / name).read_text() == '{"version": 2, "seats": 7}'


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


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="it needs a device that is always full")
def test_a_full_disk_leaves_the_last_save_whole(tmp_path):
    store = Store(tmp_path)
    for volume in 3, 4, 5:
        store.settings.volume = volume
        store.save(store.settings)
        store.flush()
        if volume == 3:
            (tmp_path / "settings.json.tmp").symlink_to("/dev/full")
    assert store.notices == [Notice("cannot_save")]
    assert Store(tmp_path).settings.volume == 3
