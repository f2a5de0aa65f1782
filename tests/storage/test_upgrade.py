"""`version-1/` was written by the release 2913917, and `version-2/` by fa61169. Neither is ever regenerated."""

import io
import json
import os
import shutil
import subprocess
import sys
import zipfile
from datetime import date
from itertools import count
from math import inf
from pathlib import Path

import pytest

from game.match import Age
from game.storage import Notice, Store, crowns_of, encode, people
from game.storage.records import load_record
from tests.storage.test_store import holds

HERE = Path(__file__).parent
RELEASES = {"2913917": HERE / "version-1", "fa61169": HERE / "version-2"}
UPGRADED = ["profiles.json", "settings.json", "unfinished.json"]
# An earlier release opens a folder and saves all that it holds. It prints its notices, its stars and its matches.
OLD_GAME = """
import json, sys
from pathlib import Path
from game.storage.store import Store
for folder in sys.argv[1:]:
    store = Store(Path(folder))
    seen = [[n.kind, n.file] for n in store.notices], [p.all_stars for p in store.profiles.profiles]
    print(json.dumps([*seen, len(store.unfinished.matches)]))
    store.profiles.of("sheep").stars[1] = 3
    for document in store.settings, store.profiles, store.unfinished:
        store.save(document)
    store.flush()
"""


@pytest.fixture(params=RELEASES)
def old(request):
    return RELEASES[request.param]


def copied(fixture, tmp_path, name="data"):
    return shutil.copytree(fixture, tmp_path / name)


def contents(folder, pattern="**/*"):
    return {path.relative_to(folder): path.read_bytes() for path in folder.glob(pattern) if path.is_file()}


def opened(folder):
    store = Store(folder)
    store.flush()
    return store


def without_ids(store):
    text = encode([store.settings, store.profiles, store.unfinished]).decode()
    for number, person in enumerate([*store.profiles.profiles, *store.profiles.removed]):
        text = text.replace(person.id, f"person {number}")
    for random in (
        store.profiles.class_id,
        *(run for one in store.profiles.profiles for runs in one.shares.values() for run in runs),
    ):
        text = text.replace(random, "id")
    return json.loads(text)


def test_the_data_of_fa61169_opens_whole_and_everything_has_its_owners_id(tmp_path):
    old, folder = RELEASES["fa61169"], copied(RELEASES["fa61169"], tmp_path)
    assert not opened(folder).notices
    store, stored = opened(folder), {path.name: json.loads(path.read_bytes()) for path in old.glob("*.json")}
    settings, unfinished = store.settings, store.unfinished
    (anna, other_anna, gyozo, fox), (cili,) = store.profiles.profiles, store.profiles.removed
    del stored["settings.json"]["crowns"], stored["settings.json"]["practised"]  # these were kept by look
    matches = {match["game"]: match for match in stored.pop("unfinished.json")["matches"]}
    assert (stored["profiles.json"].pop("current"), stored["profiles.json"].pop("current_outfit")) == (
        store.profiles.playing.animal,
        store.profiles.playing.outfit,
    )
    work = (date.fromisoformat(stored["profiles.json"].pop("set_on")), stored["profiles.json"].pop("set_puzzles"))
    assert [(one.day, list(one.puzzles)) for one in store.profiles.work] == [work]
    documents = {"settings.json": settings, "profiles.json": store.profiles}
    for name, content in stored.items():
        now = encode(documents[name]) if name in documents else (folder / name).read_bytes()
        assert holds(json.loads(now), content), name
    assert [(seat.person, seat.age) for seat in settings.seats[:2]] == [(anna.id, Age.CHILD), (gyozo.id, Age.GROWN_UP)]
    assert settings.crowns == {anna.id: 1, gyozo.id: 1, "hare bot": 1}
    assert [" ".join(one.practised) for one in (anna, other_anna, gyozo, fox, cili)] == ["mine", "", "mine", "", "bugs"]
    assert settings.practised == {"mine": ["owl"], "bugs": []}
    assert [record.person for record in settings.records.values()] == [anna.id, ""]
    # Győző has changed his hat since he left his matches, and Cili has been removed.
    assert {record.game: [seat.person for seat in record.seats] for record in unfinished.matches} == {
        "lucky-solo": [gyozo.id],
        "shout": [anna.id, gyozo.id, "", ""],
        "cup": [anna.id, gyozo.id, "", ""],
    }
    assert people.bring_back(store) is cili
    assert unfinished.of("smart-solo").seats[0].person == cili.id
    assert all(holds(json.loads(encode(unfinished.of(game))), match) for game, match in matches.items())
    assert all(load_record(path).result for path in (folder / "records").iterdir())
    assert crowns_of(settings, fox.seat) == 0


def test_one_whole_copy_is_kept_and_two_computers_make_different_ids(old, tmp_path, power):
    here, there = copied(old, tmp_path), copied(old, tmp_path, "other")
    first, again, elsewhere = ({one.id for one in opened(folder).profiles.profiles} for folder in (here, here, there))
    assert first == again and not first & elsewhere
    assert [contents(copy) for copy in here.glob("before-upgrade*")] == [contents(old)]


def test_nothing_is_upgraded_until_the_copy_is_written(old, tmp_path, monkeypatch, power):
    def no_room_for_the_copy(draft, path, replace=os.replace):
        if "before-upgrade" in str(path) and "records" in str(path):
            raise OSError("no space")
        replace(draft, path)

    folder = copied(old, tmp_path)
    with monkeypatch.context() as patch:
        patch.setattr(os, "replace", no_room_for_the_copy)
        store = opened(folder)
        people.add_person(store, "Bori")
        store.flush()
        assert (store.notices, contents(folder)) == ([Notice("cannot_save")], contents(old))
    store.flush()
    assert contents(folder / "before-upgrade-1") == contents(old)
    assert Store(folder).profiles.profiles[-1].name == "Bori"


def test_an_upgrade_that_is_killed_at_any_step_ends_the_same(tmp_path, power):
    old = RELEASES["fa61169"]
    whole = without_ids(opened(copied(old, tmp_path)))
    for steps in count(len(contents(old)) - 1):  # from the last file of the copy on
        folder, power.steps = copied(old, tmp_path, str(steps)), steps
        killed = opened(folder).failing
        power.steps = inf
        assert not opened(folder).notices
        assert without_ids(Store(folder, read_only=True)) == whole
        assert [contents(copy) for copy in folder.glob("before-upgrade*")] == [contents(old)]
        assert len(list(folder.glob("people/*.json"))) == 5
        if not killed:
            break
    assert steps > len(contents(old)) + 10


def test_the_upgrade_waits_while_one_of_its_files_cannot_be_opened(tmp_path, monkeypatch):
    def read_text(path, **how):
        if path.name.startswith("unfinished.json"):
            raise PermissionError("another program has it")
        return path.read_bytes().decode()

    folder = copied(RELEASES["fa61169"], tmp_path)
    monkeypatch.setattr(Path, "read_text", read_text)
    opened(folder)
    assert all((folder / name).read_bytes() == (RELEASES["fa61169"] / name).read_bytes() for name in UPGRADED)


@pytest.mark.parametrize(("commit", "stars", "matches"), [("2913917", [6], 1), ("fa61169", [9, 3, 0, 3], 4)])
def test_a_release_leaves_new_data_alone_and_opens_the_copy_whole(tmp_path, power, commit, stars, matches):
    archive = shutil.which("git") and subprocess.run(
        ["git", "archive", "--format=zip", commit, "game", "assets/locale"], cwd=HERE.parents[1], capture_output=True
    )
    if not archive or archive.returncode:
        pytest.skip(f"it needs git, and a clone with the commit {commit} in its history")
    zipfile.ZipFile(io.BytesIO(archive.stdout)).extractall(tmp_path / "release")
    upgraded, fresh = copied(RELEASES[commit], tmp_path), Store(tmp_path / "fresh")
    before = without_ids(opened(upgraded))
    fresh.settings.volume = 3  # the other two files must come with it
    fresh.flush()
    files = [contents(folder, "**/[!l]*.json*") for folder in (upgraded, fresh.folder)]  # all but the log
    back = shutil.copytree(upgraded / "before-upgrade-1", tmp_path / "back")

    run = [sys.executable, "-c", OLD_GAME, upgraded, fresh.folder, back]
    printed = subprocess.run(run, cwd=tmp_path / "release", check=True, capture_output=True, text=True).stdout
    *on_new_data, on_the_copy = map(json.loads, printed.splitlines())

    assert [sorted(notices) for notices, _, _ in on_new_data] == [[["newer", name] for name in UPGRADED]] * 2
    assert [contents(folder, "**/[!l]*.json*") for folder in (upgraded, fresh.folder)] == files
    assert without_ids(opened(upgraded)) == before
    assert on_the_copy == [[], stars, matches]
    assert opened(back).profiles.find("sheep").stars == {1: 3}  # and forward again
