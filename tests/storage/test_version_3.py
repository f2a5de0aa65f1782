"""`version-3/` was written by the release 5d585e2, and is never regenerated.

It has a data folder, one of its classes as a class file, and what a kill in the middle of a save added to the folder.
"""

import json
import shutil
import wave
from datetime import date
from pathlib import Path

from game.match.catalog import CATALOG
from game.scenes import Screen
from game.scenes.host import match_setup
from game.storage import (
    KINDS,
    Ornament,
    Store,
    Work,
    campaign_task,
    clip_of,
    encode,
    folder_of,
    people,
    take_up,
    unfinished_other_tasks,
)
from game.storage.classes import is_pin
from game.storage.records import load_record
from game.storage.sync import sync
from tests.storage.test_store import holds
from tests.storage.test_upgrade import contents, opened

VERSION_3 = Path(__file__).parent / "version-3"
WORK = [Work(date(2026, 12, 30), (7, 8, 33))]


def plain(content):
    """A set of words is stored in any order."""

    def in_order(fields):
        sets = "practised", "welcomed", "other_names", "solved_codes"
        return fields | {key: sorted(fields[key]) for key in sets if isinstance(fields.get(key), list)}

    return json.loads(content, object_hook=in_order)


def unversioned(document):
    return {field: value for field, value in document.items() if field != "version"}


def stored(name):
    return unversioned(plain((VERSION_3 / "data" / name).read_bytes()))


def test_every_document_and_everybody_in_every_class_opens_whole(school):
    store = opened(school)
    profiles, listed = store.profiles, stored("profiles.json")
    for name in "settings", "unfinished", "visits", "operator":
        assert holds(plain(encode(getattr(store, name))), stored(f"{name}.json")), name
    assert [list(entry) for entry in store.log_entries] == stored("log.json")["entries"]
    assert (profiles.class_name, profiles.playing.name, profiles.work) == ("2.b", "Nagy Anna", WORK)
    assert is_pin(profiles, "2468") and profiles.erased == listed["erased"] != []
    assert [(one.name, one.archived) for one in profiles.other_classes] == [("Katica", True), ("3.a", False)]
    everybody = [*profiles.profiles, *profiles.removed]
    for other in profiles.other_classes[:]:
        store.open_class(other)
        everybody += profiles.profiles
    assert {person.id for person in everybody} == {path.stem for path in school.glob("people/*.json")}
    assert all(holds(plain(encode(person)), stored(f"people/{person.id}.json")) for person in everybody)
    store.flush()
    assert not store.notices


def test_the_garden_trophy_recordings_puzzles_and_own_files_are_there(school):
    store = opened(school)
    anna = store.profiles.playing
    assert anna.ornaments == [Ornament("pond", 900, 640), Ornament("tulips", 420, 700)]
    assert [(trophy.person, trophy.value) for trophy in store.settings.trophies] == [(anna.id, 61)]
    for kind in KINDS:
        with wave.open(str(folder_of(store) / clip_of(store, anna.id, kind))) as sound:
            assert sound.getnframes() == 2205
    tasks = [campaign_task(33), *unfinished_other_tasks(anna)]
    assert [len(take_up(store, anna, task).position.placed) for task in tasks] == [2, 1, 1, 1]
    assert [bool(load_record(path).result) for path in school.glob("records/*")] == [True] * 4
    for own in "levels", "pictures", "reports", "worksheets":
        assert contents(school / own) == contents(VERSION_3 / "data" / own) != {}
    (waiting,) = store.unfinished.waiting
    assert waiting.seats[0].person == people.bring_back(store).id


def test_the_saved_match_of_each_game_is_continued(start, school):
    rig = start(data_dir=school)
    saved = stored("unfinished.json")["matches"]
    assert len(saved) == 14 and {match["game"] for match in saved} <= CATALOG.keys()
    for match in saved:
        rig.scenes.reset(Screen.TITLE)
        match_setup.resume(rig.app, rig.app.store.unfinished.of(match["game"]))
        assert holds(plain(encode(rig.scenes.stack[0][1].record.actions)), match["actions"])


def test_its_interrupted_save_is_finished_and_counts_once(school):
    shutil.copytree(VERSION_3 / "interrupted", school, dirs_exist_ok=True)
    journal = plain((school / "saving.json").read_bytes())["files"]
    for _ in range(2):
        store = opened(school)
        assert (store.notices, store.profiles.playing.crowns, store.unfinished.of("mine")) == ([], 4, None)
        assert all(
            holds(plain((school / name).read_bytes()), unversioned(content)) for name, content in journal.items()
        )
        assert len(list(school.glob("records/*"))) == 5
        assert not [*school.glob("saving.json"), *school.rglob("*.tmp")]


def test_its_class_file_starts_a_laptop_and_has_nothing_new_for_its_own(school, tmp_path):
    home, laptop = opened(school), Store(tmp_path / "laptop")
    assert not +sync(home, VERSION_3 / "2b.mosolykert").news
    assert sync(laptop, VERSION_3 / "2b.mosolykert").news["new"] == 3
    laptop.flush()
    profiles = opened(laptop.folder).profiles
    for person in profiles.profiles:
        assert holds(plain(encode(person)), stored(f"people/{person.id}.json") | {"key": ["", ""]})
    assert (profiles.class_name, profiles.work, is_pin(profiles, "2468")) == ("2.b", WORK, True)
    assert contents(laptop.folder / "recordings") == contents(school / "recordings")
