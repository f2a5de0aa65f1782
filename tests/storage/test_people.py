import csv
import io
import shutil
import time
from datetime import date, timedelta
from pathlib import Path

import pytest

from game.cli import main
from game.language import Texts
from game.language.speech import clips_of
from game.match import Age, Level, Seat, short_name
from game.rules.puzzles.campaign import numbers_in
from game.storage import Store, Work, crowns_of, is_open, lock_folder, next_puzzle, people
from game.storage.documents import TableRecord

VERSION_1 = Path(__file__).parent / "version-1"
NAMES = ["Kiss Győző", "Nagy Anna", "Nagy Anna"]


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(VERSION_1, tmp_path / "data")


def test_version_1_opens_as_people_once(folder):
    for _ in range(2):
        opened = Store(folder)
        opened.flush()
        owl, fox = opened.profiles.profiles
        assert (owl.look, owl.name, owl.all_stars, opened.profiles.playing) == ("owl", "", 6, owl)
        assert (fox.look, fox.name, fox.age, fox.key) == ("fox", "Őzike", Age.SMALL_CHILD, ("key:47", "Ő"))


def test_forty_people_look_different_and_a_list_given_again_adds_only_the_new():
    opened = Store(None)
    for name in NAMES:
        people.add_person(opened, name)
    assert people.not_yet_there(opened, ["nagy anna", *NAMES, "Bori"]) == ["Nagy Anna", "Bori"]
    while people.room_for(opened):
        people.add_person(opened)
    assert len({person.look for person in opened.profiles.profiles if person.outfit}) == 40


def test_long_names_are_shortened_to_initials_and_the_given_name():
    assert short_name("Szentgyörgyi Anna") == "Sz. Anna"
    assert short_name("Horváth Levente") == "H. Levente"
    assert short_name("Szentgyörgyi Anna Lili") == "Sz. Anna Lili"
    assert short_name("Tóth Annamária-Boglárka") == "Annamária-Bogl"
    assert short_name("Szentgyörgyi Annamária Boglárka") == "Sz. Boglárka"
    assert len(short_name("a b c d e f g h i j k")) <= 14


def test_two_of_one_animal_are_told_apart_by_the_voice():
    t = Texts("en")
    assert clips_of(t.name(Seat("fox", "Anna")), "en") == ["animal.fox"]
    assert clips_of(t.name(Seat("fox", "Anna", outfit="red-hat")), "en") == ["animal.red-hat", "animal.fox"]


def test_seat_crowns_and_records_follow_a_person_who_changes():
    opened = Store(None)
    anna, settings = people.add_person(opened, "Anna"), opened.settings
    opened.profiles.playing_id = anna.id
    settings.seats, settings.crowns, settings.crowned_at = [anna.seat], {anna.id: 2}, time.time()
    settings.records = {"mine quickest": TableRecord(anna.animal, "Anna", 0.4, anna.outfit, anna.id)}
    people.next_animal(opened, anna)
    people.next_outfit(opened, anna)
    people.rename(opened, anna, " Panni ")
    assert settings.seats == [Seat("owl", "Panni", outfit="blue-cap", person=anna.id)]
    assert (crowns_of(settings, settings.seats[0]), opened.profiles.playing) == (2, anna)
    assert settings.records["mine quickest"] == TableRecord("owl", "Panni", 0.4, "blue-cap", anna.id)


def test_a_removed_person_comes_back_whole_after_a_restart_even_if_their_look_was_taken(folder):
    opened = Store(folder)
    people.remove(opened, opened.profiles.of("owl"))
    assert opened.profiles.playing is None
    opened.profiles.of("owl")
    opened.flush()
    back = people.bring_back(Store(folder, read_only=True))
    assert (back.look, back.all_stars, list(back.attempts)) == ("owl+red-hat", 6, [33])


def test_todays_puzzles_are_open_and_first_for_one_day():
    profiles = Store(None).profiles
    fox = profiles.of("fox")
    profiles.set_work(Work(date.today(), tuple(numbers_in("s2, 25 – 27"))))
    fox.stars[102] = 3
    assert (next_puzzle(profiles, fox), is_open(profiles, fox, 27), is_open(profiles, fox, 28)) == (25, True, False)
    profiles.work = [Work(date.today() - timedelta(1), (27,)), Work(date.today(), (27,), ("0" * 32,))]
    assert (next_puzzle(profiles, fox), is_open(profiles, fox, 27)) == (1, False)
    assert [numbers_in(text) for text in ("101", "5-3", "4-", "x", "")] == [None, None, None, None, []]


@pytest.mark.parametrize(("language", "separator"), [("en", ","), ("hu", ";")])
def test_report_people_changes_nothing_and_keeps_names_whole_and_as_text(folder, tmp_path, language, separator):
    opened = Store(folder)
    for name in "=1+1", "Szentgyörgyi Annamária":
        people.add_person(opened, name).sums = {"-": (5, 2)}
    opened.flush()
    out = tmp_path / "class.csv"
    with lock_folder(folder):
        before = {path: path.read_bytes() for path in folder.glob("*.json*")}
        assert main(["report", "people", "--data-dir", str(folder), "--lang", language, "--out", str(out)]) == 0
        assert before == {path: path.read_bytes() for path in folder.glob("*.json*")}
    assert out.read_bytes().startswith(b"\xef\xbb\xbf")
    header, *rows = csv.reader(io.StringIO(out.read_text(encoding="utf-8-sig")), delimiter=separator)
    owl = next(row for row in rows if row[0] == row[1])
    assert [row[0] for row in rows if row is not owl] == ["'=1+1", "Őzike", "Szentgyörgyi Annamária"]
    assert (owl[2:5], owl[-2]) == (["6", "2", "2"], "33")  # stars, solved, hints; unfinished
    assert (len(header), rows[0][19:21]) == (len(rows[0]), ["5", "2"])


def test_report_people_refuses_to_leave_somebody_out(folder, capsys):
    opened = Store(folder)
    opened.flush()
    for path in folder.glob(f"people/{opened.profiles.playing.id}.*"):
        path.write_text("{")
    assert main(["report", "people", "--data-dir", str(folder)]) == 2
    assert opened.profiles.playing.id in capsys.readouterr().err


def test_a_newcomer_gets_another_look_than_somebody_who_was_removed():
    opened = Store(None)
    anna = people.add_person(opened, "Anna")
    look = anna.look
    people.remove(opened, anna)
    assert people.add_person(opened, "Bori").look != look
    assert people.bring_back(opened).look == look


def test_a_bot_gives_up_the_look_of_a_person_who_is_named():
    opened = Store(None)
    opened.settings.seats = [Seat("fox"), Seat("owl", bot=Level.EASY)]
    people.rename(opened, opened.profiles.of("owl"), "Anna")
    assert opened.settings.seats == [Seat("fox"), Seat("hare", bot=Level.EASY)]


def test_names_at_a_table_that_never_played_a_puzzle_become_people(folder):
    (folder / "profiles.json").unlink()
    assert [person.name for person in Store(folder, read_only=True).profiles.profiles] == ["Őzike"]
