import json
import shutil
from datetime import date
from itertools import count
from math import inf
from pathlib import Path

import pygame
import pytest

from game.app import launcher
from game.app.arcade import Launch
from game.cli import main
from game.gallery.rig import Rig
from game.rules.puzzles.campaign import SIDE_PATH
from game.scenes import Screen
from game.storage import (
    Effort,
    Ornament,
    Profile,
    Store,
    Task,
    Work,
    campaign_task,
    lock_folder,
    merging,
    people,
    recordings,
    side_path_task,
)
from game.storage.classes import is_pin, set_pin
from game.storage.erasing import erase, erase_class
from game.storage.progress import other_puzzles
from game.storage.sync import find_folder, forget, sync
from game.storage.sync_folder import ROOT
from tests.players import KeyboardPlayer
from tests.storage.test_classes import a_class, files_with, plant, reopened
from tests.storage.test_unsaved import ANNA, CLASS, lose, names
from tests.storage.test_upgrade import contents, opened
from tests.storage.test_version_3 import VERSION_3

OLD_FILE = VERSION_3 / "2b.mosolykert"


@pytest.fixture
def pair(tmp_path, stick, power):
    """Two laptops that share 2.b, in which are Anna and Bori."""
    home, away = Store(tmp_path / "home"), Store(tmp_path / "away")
    a_class(home, "2.b", "Anna", "Bori")
    sync(home, stick, [home.profiles.class_id])
    sync(away, stick)
    return home, away


def person(store, name="Anna"):
    return next(one for one in store.profiles.profiles if one.name == name)


def in_step(stick, *stores):
    assert not [trouble for store in stores * 2 for trouble in sync(store, stick).troubles]


def command(folder, data, *more):
    return main(["sync", str(folder), "--data-dir", str(data), *more])


def test_every_field_of_a_person_has_a_kind():
    kinds = merging.HIGHEST, merging.LOWEST, merging.SETS, merging.COUNTS, merging.CHOICES, merging.OWN
    assert sorted(field for kind in kinds for field in kind) == sorted(Profile.__struct_fields__)


def test_counts_from_before_the_upgrade_count_once_and_later_ones_add_up(tmp_path, stick, power):
    laptops = [Store(shutil.copytree(VERSION_3 / "data", tmp_path / name)) for name in "abc"]
    shutil.copy(OLD_FILE, stick)
    crowns = laptops[0].profiles.playing.crowns
    for store, more in zip(laptops, (2, 3, 2), strict=True):
        anna = store.profiles.playing
        anna.crowns, anna.efforts[50], anna.day_times["daily"] = crowns + more, Effort(0.1, 1, (("bug", more),)), more
    in_step(stick, *laptops)
    for anna in (store.profiles.playing for store in laptops):
        assert (anna.crowns, anna.efforts[50], anna.day_times) == (
            crowns + 7,
            Effort(0.3, 3, (("bug", 7),)),
            {"daily": 2},
        )
        assert len(anna.ornaments) == 2
    assert not files_with(stick, "Tom Reed", "Katica")


def test_a_restored_backup_is_another_laptop_and_its_new_work_counts(pair, stick, tmp_path):
    home, away = pair
    backup = shutil.copytree(away.folder, tmp_path / "backup")
    person(away).crowns += 3
    sync(away, stick)
    shutil.rmtree(away.folder)
    restored = Store(backup.rename(away.folder))
    person(restored).crowns += 2
    in_step(stick, restored, home)
    assert person(home).crowns == 5 and restored.laptop.id != away.laptop.id


def test_a_later_choice_wins_and_two_gardens_are_joined(pair, stick):
    home, away = pair
    person(home).ornaments.append(Ornament("bench", 1, 1))
    in_step(stick, home, away)
    person(away).ornaments[0] = Ornament("bench", 2, 2)
    person(home).ornaments.append(Ornament("bench", 3, 3))
    people.rename(away, person(away), "Ann")
    people.remove(away, person(away, "Bori"))
    away.profiles.class_name, away.profiles.all_open = "3.b", True
    in_step(stick, home, away)
    assert {one.x for one in person(home, "Ann").ornaments} == {2, 3}
    assert (names(home), home.profiles.class_name, home.profiles.all_open) == (["Ann"], "3.b", True)


@pytest.mark.parametrize(
    "task", [campaign_task(33), side_path_task(next(iter(SIDE_PATH))), Task(campaign_task(33).puzzle, series="bugs 3")]
)
def test_a_solved_puzzle_does_not_come_back_as_unfinished(pair, stick, task):
    home, away = pair
    plant(home, person(home), task, 1)
    in_step(stick, home, away)
    plant(away, person(away), task, 2)
    plant(home, person(home), task)
    in_step(stick, away, home)
    assert not (person(away).attempts or other_puzzles(person(away)))
    plant(away, person(away), task, 1)
    in_step(stick, away, home)
    assert person(home).attempts or other_puzzles(person(home))


def test_a_newcomer_does_not_get_the_look_of_somebody_just_erased(pair, stick):
    home, away = pair
    look = person(home).look
    erase(home, {person(home).id})
    in_step(stick, home, away)
    assert look not in {people.add_person(store, "Cili").look for store in (reopened(home), away)}


def test_an_erasure_reaches_the_files_of_a_laptop_that_is_away_and_then_the_laptop(pair, stick, tmp_path):
    home, away = pair
    recordings.keep(recordings.folder_of(away), id := person(away).id, "name", [9] * 99)
    sync(away, stick)
    erase(home, {person(home).id})
    sync(home, stick)
    assert not files_with(stick, "Anna") and not list(stick.rglob(f"{id}*"))
    assert sync(away, stick).news["erased"] == 1
    assert not files_with(tmp_path, "Anna") and not list(tmp_path.rglob(f"{id}*"))


def test_an_erased_class_takes_its_newcomers_and_spares_who_left_wherever_the_stick_is_pulled(pair, stick, power):
    home, away = pair
    old = home.profiles.class_id
    a_class(home, "3.b")
    sync(home, stick, [new := home.profiles.class_id])
    home.open_class(next(one for one in home.profiles.other_classes if one.id == old))
    people.move(home, person(home), home.profiles.other_classes[0])
    erase_class(home)
    person(away).crowns += 1
    people.add_person(away, "Cili")
    away.flush()
    for steps in count():
        trial = stick.parent / f"trial {steps}"
        for folder in stick, home.folder, away.folder:
            shutil.copytree(folder, trial / folder.name)
        first, second, power.steps = Store(trial / "home"), Store(trial / "away"), steps
        pulled = sync(first, trial / "stick").troubles
        power.steps = inf
        in_step(trial / "stick", second, first)
        assert (second.profiles.class_id, names(second), person(first).crowns) == (new, ["Anna"], 1)
        assert not files_with(trial, "Bori", "Cili", "2.b")
        if not pulled:
            break


def test_a_pupil_who_moves_to_an_unshared_class_takes_her_work_and_shares_no_more(pair, stick):
    home, away = pair
    shared = home.profiles.class_id
    a_class(home, "Private", "Cili")
    home.open_class(home.profiles.other_classes[0])
    people.move(home, anna := person(home), home.profiles.other_classes[0])
    person(away).crowns += 1
    in_step(stick, home, away)
    assert (names(away), away.profiles.class_id, files_with(away.folder, "Anna")) == (["Bori"], shared, [])
    home.open_class(home.profiles.other_classes[0])
    assert (person(home).id, person(home).crowns) == (anna.id, 1)
    people.rename(home, person(home), "Panni")
    sync(home, stick)
    assert not files_with(stick, "Panni", "Cili", "Private")


def test_two_laptops_that_fill_a_class_lose_nobody(pair, stick):
    for store, letter in zip(pair, "AB", strict=True):
        for number in range(20):
            people.add_person(store, f"{letter} {number}")
    in_step(stick, *pair)
    for profiles in (store.profiles for store in pair):
        assert (len({one.look for one in profiles.profiles}), len(profiles.removed)) == (40, 2)


def test_class_mode_comes_with_the_class_goes_with_it_and_is_reset_for_good(pair, stick, tmp_path):
    home, borrowed = pair[0], Store(tmp_path / "borrowed")
    a_class(borrowed, "Family", "Dad")
    set_pin(home.profiles, "2468")
    in_step(stick, home, borrowed)
    assert is_pin(borrowed.profiles, "2468") and not is_pin(borrowed.profiles, "2469")
    assert not files_with(tmp_path, json.loads(OLD_FILE.read_bytes())["pin"])  # the plain hash of the same PIN
    forget(borrowed, stick, home.profiles.class_id)
    assert not borrowed.profiles.pin
    assert main(["reset-pin", "--data-dir", str(home.folder)]) == 0
    in_step(stick, pair[1], home := Store(home.folder))
    assert not (home.profiles.pin or pair[1].profiles.pin)


def test_a_forgotten_class_leaves_its_work_in_the_folder_and_is_taken_again_by_name(pair, stick):
    home, away = pair
    person(away).crowns += 1
    assert forget(away, stick / "gone", away.profiles.class_id).troubles and names(away)
    forget(away, stick, away.profiles.class_id)
    in_step(stick, away, home)
    assert not files_with(away.folder, "Anna", "2.b") and person(home).crowns == 1
    assert command(stick, away.folder, "--class", " 2. B") == 0
    assert person(Store(away.folder)).crowns == 1


def test_recordings_are_replaced_and_deleted_everywhere_and_one_that_does_not_fit_is_told(pair, stick):
    home, away = pair
    path = recordings.folder_of(away) / (id := person(home).id) / "name.wav"
    recordings.keep(recordings.folder_of(home), id, "name", [1] * 99)
    sync(home, stick)
    recordings.folder_of(away).touch()  # a file where the folder should be
    assert sync(away, stick).troubles == [(path, "no_recording")]
    recordings.folder_of(away).unlink()
    for sample in 1, 2:
        recordings.keep(recordings.folder_of(home), id, "name", [sample] * 99)
        in_step(stick, away, home)
        assert contents(recordings.folder_of(away)) == contents(recordings.folder_of(home))
    path.unlink()
    del person(away).voices["name"]
    in_step(stick, away, home)
    assert not list(stick.parent.rglob("*.wav"))


@pytest.mark.parametrize("lost", ["profiles.json*", "people/*", "laptop.json*"])
def test_lost_files_come_back_and_change_nothing_elsewhere(pair, stick, lost):
    home, away = pair
    lose(away.folder, lost)
    in_step(stick, away := Store(away.folder), home)
    assert [(one.profiles.class_name, sorted(names(one))) for one in (home, away)] == [("2.b", ["Anna", "Bori"])] * 2


def test_an_old_class_file_in_the_folder_undoes_nothing_and_is_offered_for_deleting(school, stick):
    old = json.loads(OLD_FILE.read_bytes()) | {"set_puzzles": [7, 999], "set_on": "2027-01-04"}
    (path := stick / "2b.MOSOLYKERT").write_text(json.dumps(old, indent=2), encoding="utf-8-sig")
    store = Store(school)
    set_pin(store.profiles, "")
    people.rename(store, store.profiles.playing, "Anna")
    store.profiles.playing.ornaments.clear()
    erase(store, {store.profiles.profiles[1].id})
    assert sync(store, stick).old_files == [path]
    assert (names(store), store.profiles.playing.ornaments, store.profiles.pin) == (["Anna", CLASS[2]], [], "")
    assert store.profiles.work[-1] == Work(date(2027, 1, 4), (7,))


@pytest.mark.parametrize(
    ("kind", "change", "words"),
    [
        ("person", lambda text: text[:50], "Ez sérült"),
        ("person", lambda text: "", "Ez sérült"),
        ("person", lambda text: text.replace('"version":2', '"version":3'), "újabb változat"),
        ("class", lambda text: text.replace('"work":[]', '"work":[{"day":"2027-01-04","puzzles":[999]}]'), "Ez sérült"),
    ],
)
def test_the_command_names_a_file_that_it_cannot_use_and_does_the_rest(pair, stick, capsys, kind, change, words):
    home, away = pair
    person(home, "Bori").crowns += 1
    sync(home, stick)
    id = person(home).id if kind == "person" else home.profiles.class_id
    path = stick / ROOT / home.laptop.id / f"{id}.{kind}.json"
    path.write_text(change(path.read_text()))
    for litter in ".DS_Store", f"._{path.name}", "Thumbs.db":
        path.with_name(litter).write_bytes(b"\0")
    before = contents(path.parent)
    assert command(stick, away.folder, "--lang", "hu") == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert str(path) in line and words in line
    assert person(Store(away.folder), "Bori").crowns == 1 and contents(path.parent) == before
    sync(home, stick)
    assert command(stick, away.folder) == (2 if "újabb" in words else 0)


def test_the_command_refuses_a_missing_folder_an_unknown_class_and_an_open_game(pair, stick, capsys):
    data = pair[0].folder
    statuses = [command(stick / "gone", data), command(stick, data, "--class", "9.z")]
    with lock_folder(data):
        statuses.append(command(stick, data))
    assert statuses == [2] * 3 and not (stick / "gone").exists()
    errors = capsys.readouterr().err
    assert "no such folder" in errors and 'The classes are: "2.b"' in errors and "already open" in errors


def test_a_stick_is_found_under_another_letter_and_a_strangers_is_not(pair, stick, monkeypatch):
    moved = stick.rename(stick.with_name("other letter"))
    (stick / ROOT / "stranger").mkdir(parents=True)
    assert find_folder(pair[0]) is None
    monkeypatch.setattr("game.storage.sync.sticks", lambda: [moved])
    assert find_folder(pair[0]) == moved


def test_an_old_class_file_is_dropped_on_the_title(start, tmp_path):
    rig = start(data_dir=tmp_path)
    rig.send(pygame.Event(pygame.DROPFILE, file=str(OLD_FILE)))
    assert names(rig.app.store) == CLASS and rig.app.store.profiles.with_id(ANNA).all_stars == 18


def test_a_lesson_on_six_laptops_needs_no_press_after_the_first_lesson(tmp_path, stick, monkeypatch, power, blank_art):
    monkeypatch.setattr("game.scenes.dialogs.file_chooser.sticks", lambda: [stick])

    def started(number):
        return Rig(launcher.open_arcade(Launch(tmp_path / str(number), "en", (1280, 720), mute=True)))

    for number in range(6):
        rig = started(number)
        if not number:
            a_class(rig.app.store, "2.b", *"ABCDEF")
            rig.app.store.profiles.set_work(Work(date.today(), (4,)))
        rig.scenes.reset(Screen.CORNER)
        KeyboardPlayer(rig).choose("sync", "folder", "here", *["share"] * (not number), "ok")
        rig.arcade.close()
    for number, name in enumerate("ABCDEF"):
        store = (rig := started(number)).app.store
        plant(store, pupil := person(store, name), campaign_task(*store.profiles.set_for(pupil)))
        rig.arcade.close()
    rig = started(0)
    assert [one.stars for one in rig.app.store.profiles.profiles] == [{4: 3}] * 6 and not rig.app.store.notices
    rig.scenes.reset(Screen.CORNER)
    KeyboardPlayer(rig).choose("sync")
    assert len(rig.scenes.top.report.laptops) == 5
    KeyboardPlayer(rig).choose("sharing", f"forget {(id := rig.app.store.profiles.class_id)}", "forget")
    assert not names(rig.app.store)
    KeyboardPlayer(rig).choose("sharing", f"take {id}", "ok", f"person {pupil.look}", "erase", "erase")
    assert sorted(names(rig.app.store)) == [*"ABCDE"] and not list(stick.rglob(f"{pupil.id}*"))
    rig.arcade.close()


def test_the_folder_and_the_data_of_version_4_open_whole(tmp_path):
    """`version-4/` has a laptop's data and the stick that it shared with another. It is never regenerated."""
    folder = shutil.copytree(Path(__file__).parent / "version-4", tmp_path / "copy")
    stored, fresh = opened(folder / "data"), Store(tmp_path / "fresh")
    in_step(folder / "stick", fresh)
    for profiles in stored.profiles, fresh.profiles:
        anna = profiles.with_id(ANNA)
        assert (anna.crowns, anna.game_stars, anna.with_ease, anna.day_times) == (8, 5, {9}, {"daily 2027-01-04": 40})
        assert is_pin(profiles, "2468") and profiles.set_for(anna, date(2027, 1, 4)) == [12] and len(anna.voices) == 2
    assert not stored.notices
