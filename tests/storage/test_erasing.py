"""The game erases what it owns, by id. It only lists the user's files, and a refusal changes nothing."""

import json
import shutil
from itertools import count
from math import inf
from pathlib import Path

import pytest
from msgspec.structs import replace

from game.match.replay import play_out
from game.scenes import Screen
from game.storage import Store, Task, encode, load_level, people, take_up
from game.storage.erasing import erase, erase_class
from game.storage.records import load_record
from game.storage.sync import sync
from tests.players import KeyboardPlayer
from tests.storage.test_classes import a_class, files_with, plant
from tests.storage.test_unsaved import ANNA, CLASS, lose, names
from tests.storage.test_upgrade import contents, opened
from tests.storage.test_version_3 import VERSION_3
from tests.tables import match_of

OWN_FILES = "reports", "pictures", "worksheets", "levels"


def own_files(folder):
    return {folder / own / path: content for own in OWN_FILES for path, content in contents(folder / own).items()}


def test_a_pupil_goes_from_all_that_the_game_owns_and_her_namesake_stays(school):
    store = Store(school)
    store.log(f"a match of {ANNA}")
    (school / "settings.json.unreadable-1").write_text("Nagy Anna")
    (twin,) = [one for one in store.people.of_all_classes() if one.name == "Nagy Anna" and one.id != ANNA]
    play_out(match := match_of("mine", ["easy"] * 2))
    store.keep_match(twins := replace(match.record, seats=(twin.seat, match.record.seats[1])))
    left = erase(store, {store.profiles.playing.id})
    named = set(files_with(school, "Nagy Anna")) - {path.name for path in left}
    assert named == {f"{twin.id}.json", f"{twin.id}.json.copy", "00000005-mine.json"}
    assert set(files_with(school, ANNA)) - {path.name for path in left} == {"profiles.json", "profiles.json.copy"}
    assert [load_record(path).seats for path in sorted(school.glob("records/*"))][4:] == [twins.seats]
    store = opened(school)
    assert (names(store), store.notices, list(school.glob("recordings/*"))) == (CLASS[1:], [], [])
    assert not sync(store, VERSION_3 / "2b.mosolykert").news["new"] and names(store) == CLASS[1:]


def test_the_users_files_are_listed_in_whatever_form_and_never_edited(school, tmp_path, monkeypatch):
    school = school.rename(tmp_path / ".hidden")
    for variable in "HOME", "USERPROFILE":
        monkeypatch.setenv(variable, str(tmp_path))
    table = (school / "reports/people-002.csv").read_text(encoding="utf-8")
    (school / "reports/people-003.csv").write_text("".join(f"1;{row}\n" for row in table.splitlines()), "utf-8")
    (school / "reports/people-004.csv").write_text(table, "utf-16")
    shutil.copy(Path(__file__).parent / "class-lists/class.xlsx", school / "reports/people-002.xlsx")
    write = tmp_path / "Mosolykert-worksheets" / "who-is-who-001.html"
    write.parent.mkdir()
    write.write_text("Nagy Anna")
    before, store = own_files(school), Store(school)
    assert sorted(erase(store, {store.profiles.playing.id})) == sorted([*before, write])
    assert own_files(school) == before


def test_copies_of_a_title_lose_the_name_in_every_class_and_keep_their_moves(school):
    store, task = Store(school), Task(load_level(school / "levels/puzzle-001.toml"))
    home, other = store.profiles.class_id, store.profiles.other_classes[0]
    store.open_class(other)
    plant(store, store.profiles.profiles[0], task, 1)
    store.open_class(next(one for one in store.profiles.other_classes if one.id == home))
    store.settings.sketch = replace(store.settings.sketch, title="ANNA's bed", file="puzzle-001.toml")
    store.flush()
    store = Store(school)
    erase(store, {store.profiles.playing.id})
    assert files_with(school, "kertje", "ANNA") == ["puzzle-001.toml"]
    store = opened(school)
    assert store.settings.sketch.file == "puzzle-001.toml"
    assert len(take_up(store, store.profiles.profiles[0], task).position.placed) == 1


@pytest.mark.parametrize("release", ["version-1", "version-2"])
def test_a_name_from_before_there_were_ids_is_left_only_in_files_that_are_listed(tmp_path, release):
    store = Store(folder := shutil.copytree(Path(__file__).parent / release, tmp_path / "data"))
    gone = next(person for person in store.profiles.profiles if person.name and names(store).count(person.name) == 1)
    old_name = gone.seat.name
    people.rename(store, gone, "Eufrozina")
    store.commit()
    (folder / "records/00000099-mine.json").write_text("{" + old_name, encoding="utf-8")
    left = erase(store, {gone.id})
    assert set(files_with(folder, old_name, "Eufrozina")) == {path.name for path in left if path.suffix == ".json"}
    assert not list(folder.glob("before-upgrade*"))


def test_erasing_a_pupil_who_is_called_by_a_number_leaves_the_shouts_at_that_seat(tmp_path):
    play_out(match := match_of("shout", ["easy"] * 2))
    store = Store(tmp_path)
    store.keep_match(match.record)
    erase(store, {person.id for person in a_class(store, "2.a", "0", "1")})
    assert load_record(next(tmp_path.glob("records/*"))).result == match.record.result


def test_an_erased_class_takes_its_missing_people_along_and_its_file_is_refused(school):
    lose(school, f"people/{ANNA}*")
    left = erase_class(Store(school))
    store = opened(school)
    assert set(files_with(school, "Győző", "Cili", "2.b")) <= {path.name for path in left}
    assert (store.notices, names(store), list(school.glob("recordings/*"))) == ([], ["Nagy Anna", "Tom Reed"], [])
    assert [one.cause for one in sync(store, VERSION_3 / "2b.mosolykert").troubles] == ["was_erased"]


@pytest.mark.parametrize("trouble", [f"{ANNA}.json*", "profiles.json", "00000004-*.json", "full"])
def test_a_refused_erasure_changes_nothing(school, scanner, disk, trouble):
    (school / "before-upgrade-1").mkdir()
    (school / "before-upgrade-1/profiles.json").write_text("{}")
    opened(school)
    scanner[trouble] = inf
    store = opened(school)
    disk.full = trouble == "full"
    before = contents(school), encode([store.profiles, store.settings, store.unfinished])
    with pytest.raises(OSError, match=r"written|Another program|No space"):
        erase_class(store)
    disk.full = False
    store.flush()
    assert (contents(school), encode([store.profiles, store.settings, store.unfinished])) == before
    store.flush()
    scanner.clear()
    assert sorted(names(opened(school))) == CLASS


@pytest.mark.thorough
def test_an_erasure_that_is_killed_at_any_step_has_not_begun_or_is_finished_at_the_next_start(tmp_path, power):
    for steps in count():
        folder = shutil.copytree(VERSION_3 / "data", tmp_path / str(steps))
        opened(folder)
        before, store, power.steps = contents(folder), Store(folder), steps
        try:
            erase(store, {store.profiles.profiles[1].id})
            killed = store.failing
        except OSError:
            killed = True
        power.steps = inf
        if names(opened(folder)) == CLASS:
            assert killed and contents(folder) == before
        else:
            assert sorted(files_with(folder, "Győző")) == ["people-002.csv", "who-is-who-001.html"]
        if not killed:
            break
    assert steps > 10


@pytest.mark.parametrize("name", ["..", "../other", "people/..", "{}/other", ".", ""])
def test_a_journal_deletes_nothing_outside_the_data_folder(tmp_path, name):
    (folder := tmp_path / "data").mkdir()
    (tmp_path / "other").touch()
    (folder / "saving.json").write_text(json.dumps({"version": 1, "delete": [name.format(tmp_path)]}))
    assert [notice.kind for notice in opened(folder).notices] == ["set_aside"]
    assert (tmp_path / "other").exists()


def test_only_the_marked_files_are_deleted_and_only_after_a_question(start, school, browser):
    rig, before, table = start(data_dir=school), own_files(school), school / "reports/people-002.csv"
    player = KeyboardPlayer(rig)
    rig.scenes.reset(Screen.CORNER)
    player.choose(f"person {rig.app.profile.look}", "erase", "erase")
    player.choose(f"open {table}", f"file {table}", "delete", "keep")
    assert (own_files(school), browser.get_nowait()) == (before, table)
    player.choose("delete", "delete")
    assert before.keys() - own_files(school).keys() == {table}
    player.choose("all", "delete", "delete")
    rig.wait(0.1)
    assert (own_files(school), rig.scenes.state) == ({}, Screen.CORNER)
