"""A file that is held, missing or cannot be written costs no work, and never goes unmentioned."""

import os
import shutil
import sys
from datetime import date
from math import inf

import pygame
import pytest
from msgspec.structs import replace

from game.cli import main
from game.match import Level, Seat
from game.match.record import new_record
from game.rules import Outcome
from game.scenes import Screen
from game.storage import Counts, Notice, Store, Trophy, campaign_task, count_result, load_kit, people, write_atomically
from game.storage.classes import begin_class, is_pin
from game.storage.sync import sync
from game.storage.upgrade import UPGRADED
from tests.players import KeyboardPlayer
from tests.storage.test_identity import finished, left_at, plant
from tests.storage.test_store import VERSION_1
from tests.storage.test_upgrade import contents, opened
from tests.storage.test_version_3 import VERSION_3

ANNA = "ea790093024af6794473188704f2cc35"
CLASS = ["Nagy Anna", "Szentgyörgyi Győző", "李明"]


@pytest.fixture
def school(school):
    """The same folder, after its upgrade."""
    opened(school)
    return school


def names(store):
    return [person.name for person in store.profiles.profiles]


def kinds(store):
    return [notice.kind for notice in store.notices]


def lose(folder, pattern):
    for path in folder.glob(pattern):
        path.unlink()


@pytest.mark.parametrize("name", ["profiles.json", "settings.json", "unfinished.json", "saving.json", f"{ANNA}.json"])
def test_one_failed_read_goes_unnoticed(school, scanner, name):
    scanner[name] = 1
    store = Store(school)
    plant(store, store.profiles.playing, campaign_task(9), None)
    store.flush()
    assert (store.notices, store.failing, opened(school).profiles.playing.stars[9]) == ([], False, 3)


@pytest.mark.parametrize("held", ["profiles.json*", f"{ANNA}.json*"])
@pytest.mark.parametrize(("game", "others"), [("mine", [Seat("owl", bot=Level.EASY)]), ("lucky-solo", [])])
def test_what_somebody_wins_while_their_file_and_its_copy_are_held_is_theirs_once_it_opens(
    school, scanner, tmp_path_factory, held, game, others
):
    def winnings(folder):
        profiles = opened(folder).profiles
        return [(one.id, one.crowns, one.game_stars, one.best) for one in profiles.profiles]

    record = new_record(game, (opened(school).profiles.with_id(ANNA).seat, *others), {}, load_kit())
    record = replace(record, result=Outcome((0,), (5, 1)[: len(record.seats)]))
    unhindered, before = Store(shutil.copytree(school, tmp_path_factory.mktemp("twin") / "data")), winnings(school)
    count_result(unhindered, record, {})
    unhindered.flush()
    scanner[held] = inf
    store = Store(school)
    count_result(store, record, {})
    store.flush()
    assert store.failing
    scanner.clear()
    store.flush()
    assert not store.failing and winnings(school) == winnings(unhindered.folder) != before


@pytest.mark.parametrize("name", ["profiles.json", f"{ANNA}.json"])
def test_what_was_played_from_the_spare_copy_is_saved_when_the_file_opens(start, school, scanner, name):
    scanner[name] = inf
    rig = start(data_dir=school)
    store = rig.app.store
    plant(store, store.profiles.playing, campaign_task(9), None)
    people.add_person(store, "Bori")
    store.commit()
    rig.skip(4)
    assert store.failing and rig.scenes.top.notice.kind == "unread"
    scanner.clear()
    rig.skip(4)
    assert (store.failing, kinds(store)) == (False, ["saving_again"])
    again = Store(school, read_only=True)
    assert (again.profiles.playing.stars[9], names(again)) == (3, [*CLASS, "Bori"])


def test_stars_are_saved_at_once_while_only_the_list_is_held(school, scanner):
    scanner["profiles.json"] = inf
    store = Store(school)
    plant(store, store.profiles.playing, campaign_task(9), None)
    store.flush()
    assert Store(school, read_only=True).profiles.playing.stars[9] == 3


def test_a_file_that_differs_from_the_copy_that_was_played_from_is_set_aside(school, scanner):
    other = (school / "settings.json").read_bytes().replace(b'"volume":5', b'"volume":1')
    (school / "settings.json").write_bytes(other)
    scanner["settings.json"] = inf
    store = Store(school)
    scanner.clear()
    store.flush()
    assert "restored" in kinds(store) and (school / "settings.json.unreadable-1").read_bytes() == other
    assert opened(school).settings.volume == 5


@pytest.mark.parametrize("new_class", [False, True])
def test_when_everything_was_held_the_stored_and_the_new_work_are_both_kept(school, scanner, new_class):
    before = opened(school)
    scanner.update(dict.fromkeys(["profiles.json*", "settings.json*", "unfinished.json*", "visits.json*"], inf))
    store, (day,) = Store(school), before.visits.days
    if new_class:
        begin_class(store, "4.c")
    plant(store, bori := people.add_person(store, "Bori"), campaign_task(1), None)
    store.settings.trophies = [Trophy(bori.animal, "Bori", 9, bori.outfit, bori.id, day=date.today())]
    store.keep_match(left_at(finished("mine", bori.seat, before.settings.seats[2]), 4))
    store.visits.add(day, Counts(visits=2))
    store.commit()
    store.commit()
    assert {one.cause for one in sync(store, VERSION_3 / "2b.mosolykert").troubles} == {"cannot_save"}
    store.flush()
    assert store.failing and kinds(store) == ["unread"]
    scanner.clear()
    store.flush()
    assert not store.failing
    for now in store, opened(school):
        assert names(now) == CLASS * (not new_class) + ["Bori"] and now.profiles.with_id(bori.id).stars == {1: 3}
        assert [one.name for one in now.profiles.other_classes] == ["Katica", "3.a"] + ["2.b"] * new_class
        assert is_pin(now.profiles, "2468") and (now.settings.volume, now.visits.days[day].visits) == (5, 5)
        assert [trophy.name for trophy in now.settings.trophies] == ["Nagy Anna", "Bori"]
        assert len(now.unfinished.matches + now.unfinished.waiting) == 16
        assert now.unfinished.of("mine").seats[0].person == bori.id


def test_people_whose_files_were_held_come_back_during_play(school, scanner):
    scanner["people/*"] = inf
    store = Store(school)
    assert (names(store), kinds(store)) == ([], ["unread"])
    scanner.clear()
    store.flush()
    assert (names(store), [person.name for person in store.profiles.removed]) == (CLASS, ["Cili"])
    assert [seat.person for seat in store.settings.seats][:1] == [ANNA]


def test_a_seat_keeps_its_id_while_its_person_is_held(school, scanner):
    scanner[f"{ANNA}.json*"] = inf
    store = Store(school)
    assert not people.add_guest(store, store.settings.seats[0])
    store.flush()
    scanner.clear()
    assert opened(school).settings.seats[0].person == ANNA


@pytest.mark.parametrize("was_written", [False, True])
def test_saving_goes_on_when_a_held_journal_opens_unless_its_save_was_cut_short(school, scanner, was_written):
    settings = (school / "settings.json").read_text(encoding="utf-8")
    journaled = settings if was_written else settings.replace('"volume":5', '"volume":1')
    (school / "saving.json").write_text(f'{{"version": 1, "files": {{"settings.json": {journaled}}}}}', "utf-8")
    scanner["saving.json"], before = inf, contents(school)
    store = Store(school)
    plant(store, store.profiles.playing, campaign_task(9), None)
    store.flush()
    assert store.failing and contents(school) == before
    scanner.clear()
    store.flush()
    assert (store.failing, contents(school) == before) == (not was_written, not was_written)
    again = opened(school)
    assert (again.settings.volume, 9 in again.profiles.playing.stars) == (5 if was_written else 1, was_written)


@pytest.mark.parametrize("copy", ["same", "other", "held"])
@pytest.mark.parametrize("name", ["profiles.json", "settings.json", "unfinished.json"])
def test_an_upgrade_from_a_spare_copy_is_saved_when_the_file_opens_and_is_the_same(tmp_path, scanner, name, copy):
    folder = shutil.copytree(VERSION_1, tmp_path / "data")
    (folder / f"{name}.copy").write_bytes((folder / name).read_bytes() + (b" " if copy == "other" else b""))
    scanner[f"{name}*" if copy == "held" else name] = inf
    store = Store(folder)
    store.settings.volume = 1
    store.flush()
    assert store.failing and all((folder / one).read_bytes() == (VERSION_1 / one).read_bytes() for one in UPGRADED)
    scanner.clear()
    store.flush()
    assert store.failing is (copy != "same")
    again = opened(folder)
    assert (again.settings.volume == 1) is (copy == "same")
    assert again.profiles.playing.stars and again.settings.seats[0].person
    assert (folder / "before-upgrade-1" / name).read_bytes() == (VERSION_1 / name).read_bytes()


@pytest.fixture
def unsaved(start, school, disk):
    rig = start(data_dir=school)
    rig.wait(1)
    disk.full = True
    plant(rig.app.store, rig.app.profile, campaign_task(9), None)
    rig.app.store.flush()
    rig.wait(1)
    KeyboardPlayer(rig).choose("ok")
    return rig


def test_a_mark_stays_on_screen_for_as_long_as_work_is_unsaved(unsaved, disk):
    def corner():
        return pygame.image.tobytes(unsaved.picture().subsurface(1150, 0, 130, 36), "RGB")

    unsaved.skip(10)
    marked, disk.full = corner(), False
    unsaved.app.store.flush()
    unsaved.app.store.notices.clear()
    assert unsaved.arcade.draw() and corner() != marked


@pytest.mark.parametrize("by_window", [False, True])
def test_quitting_asks_first_while_work_is_unsaved(unsaved, by_window):
    player = KeyboardPlayer(unsaved)
    for answer in "stay", "leave":
        assert unsaved.app.running
        if by_window:
            unsaved.send(pygame.Event(pygame.WINDOWCLOSE), pygame.Event(pygame.QUIT))
        else:
            player.choose("leave")
        assert [state for state, _ in unsaved.scenes.stack] == [Screen.TITLE, Screen.UNSAVED]
        unsaved.wait(1)
        player.choose(answer)
    assert not unsaved.app.running


def test_quitting_saves_and_does_not_ask_if_it_can(unsaved, disk, school):
    disk.full = False
    unsaved.send(pygame.Event(pygame.QUIT))
    assert not unsaved.app.running and opened(school).profiles.playing.stars[9] == 3


@pytest.mark.parametrize("stick_is_gone", [False, True])
def test_unsaved_work_goes_to_another_folder_and_comes_back(start, school, tmp_path, monkeypatch, stick_is_gone):
    (stick := tmp_path / "stick").mkdir()
    monkeypatch.setattr("game.scenes.dialogs.file_chooser.sticks", lambda: [stick])
    rig = start(data_dir=school)
    (school / "people").rename(tmp_path / "people")
    if stick_is_gone:
        shutil.rmtree(school)
    (school if stick_is_gone else school / "people").touch()  # a file where the folder should be
    plant(rig.app.store, rig.app.profile, campaign_task(9), None)
    rig.app.store.flush()
    rig.wait(1)
    KeyboardPlayer(rig).choose("ok", "leave", "elsewhere", "here", "leave")
    copy = opened(stick / "Mosolykert-1")
    assert (rig.app.running, copy.notices, names(copy), copy.profiles.playing.stars[9]) == (False, [], CLASS, 3)
    assert (copy.settings, len(copy.unfinished.matches)) == (rig.app.store.settings, 14)
    assert stick_is_gone or contents(copy.folder / "levels") == contents(school / "levels") != {}
    home = Store(shutil.copytree(VERSION_3 / "data", tmp_path / "home"))
    assert +sync(home, copy.folder).news == {"played": 1} and not home.laptop.folder
    assert home.profiles.playing.stars[9] == 3


def test_a_folder_that_takes_nothing_leaves_the_question_open(unsaved, tmp_path, monkeypatch):
    monkeypatch.setattr("game.scenes.dialogs.file_chooser.sticks", lambda: [tmp_path])
    KeyboardPlayer(unsaved).choose("leave", "elsewhere", "here")
    assert unsaved.scenes.top.notice.kind == "not_saved_there"
    KeyboardPlayer(unsaved).choose("ok")
    assert (unsaved.scenes.state, unsaved.app.running) == (Screen.UNSAVED, True)


def test_a_missing_pupil_is_told_stops_the_report_and_comes_back_from_a_class_file(school, capsys):
    lose(school, f"people/{ANNA}*")
    report = ["report", "people", "--data-dir", str(school)]
    assert main(report) == 2
    assert f"{ANNA}.json: a másolatával együtt hiányzik" in capsys.readouterr().err
    assert main([*report, "--class", "3.a"]) == 0
    store = Store(school)
    assert store.notices == [Notice("people_missing", f"people/{ANNA}.json", "1")]
    assert sync(store, VERSION_3 / "2b.mosolykert").news["new"] == 1
    store.flush()
    assert (opened(school).notices, opened(school).profiles.with_id(ANNA).all_stars, main(report)) == ([], 18, 0)


def test_a_missing_pupil_can_be_erased_and_is_then_missed_no_more(start, school):
    lose(school, f"people/{ANNA}*")
    rig = start(data_dir=school)
    rig.scenes.reset(Screen.CORNER)
    rig.wait(1)
    KeyboardPlayer(rig).choose("ok", "classes", "erase_missing", "erase")
    assert (opened(school).notices, names(opened(school)), list(school.glob("recordings/*"))) == ([], CLASS[1:], [])
    assert not [path for path in school.glob("*.json*") if b"Nagy Anna" in path.read_bytes()]


@pytest.mark.parametrize("people_too", [False, True])
def test_a_lost_list_says_once_that_class_mode_is_off(school, people_too):
    lose(school, "profiles.json*")
    if people_too:
        lose(school, "people/*")
    assert main(["report", "people", "--data-dir", str(school)]) == 2
    assert (opened(school).notices, opened(school).notices) == ([Notice("list_lost", "profiles.json")], [])
    store = opened(school)
    sizes = sorted((len(one.people), len(one.removed)) for one in store.people.classes)
    assert sizes == ([(0, 0)] if people_too else [(1, 0), (2, 0), (3, 1)])


@pytest.mark.parametrize("name", ["settings.json", "unfinished.json"])
def test_a_lost_file_is_told_once(school, name):
    lose(school, f"{name}*")
    assert (opened(school).notices, opened(school).notices) == ([Notice("missing", name)], [])


@pytest.mark.parametrize("name", ["profiles.json", "visits.json", f"people/{ANNA}.json"])
def test_a_missing_file_comes_back_from_its_copy(school, name):
    before = (school / name).read_bytes()
    lose(school, name)
    assert (opened(school).notices, (school / name).read_bytes()) == ([Notice("copy_used", name)], before)


@pytest.mark.skipif(sys.platform == "win32", reason="a folder cannot be synced there")
def test_each_new_name_is_synced_before_the_next_step(tmp_path, monkeypatch):
    steps, replace = [], os.replace
    monkeypatch.setattr(os, "fsync", lambda handle: steps.append(os.fstat(handle).st_ino))
    monkeypatch.setattr(os, "replace", lambda *paths: (replace(*paths), steps.append("renamed")))
    write_atomically(path := tmp_path / "new" / "file", b"whole")
    assert steps == [tmp_path.stat().st_ino, path.stat().st_ino, "renamed", path.parent.stat().st_ino]
    moved = Store(tmp_path).move_file(path, "other", "file")
    assert set(steps[-2:]) == {moved.parent.stat().st_ino, path.parent.stat().st_ino}
