import csv
from datetime import date

import pytest

from game.cli import main
from game.language import Texts
from game.match import Attempt
from game.rules import finish
from game.rules.garden.planting import Put
from game.rules.garden.solver import find_filling
from game.rules.puzzles.campaign import numbers_in
from game.storage import Effort, Profile, SchoolClass, Store, Work, people, take_up
from game.storage.classes import archive_class, begin_class, is_pin, set_pin
from game.storage.documents import new_id
from game.storage.efforts import stuck_at
from game.storage.tables import csv_text, people_table


def a_class(store, name, *pupils):
    begin_class(store, name)
    added = [people.add_person(store, pupil) for pupil in pupils]
    store.commit()
    return added


def reopened(store):
    store.flush()
    return Store(store.folder)


def plant(store, person, task, tiles=99):
    session = take_up(store, person, task)
    answer = finish(find_filling(task.puzzle.plot, task.puzzle.fixed, task.puzzle.given))
    for planting in answer[len(session.position.placed) : tiles]:
        session.play(Put(0, planting))


def files_with(folder, *words):
    files = (path for path in folder.rglob("*") if path.is_file())
    return [path.name for path in files if any(word.encode() in path.read_bytes() for word in words)]


def test_each_class_has_forty_looks_and_its_own_work_and_an_archived_one_comes_back(tmp_path, power, capsys):
    store = Store(tmp_path)
    first = a_class(store, "2.a", *(f"A {number}" for number in range(40)))
    first[0].stars, store.profiles.all_open, store.settings.seats = {1: 3}, True, [first[0].seat]
    second = a_class(store, "2.b", *(f"B {number}" for number in range(40)))
    assert len({person.look for person in second}) == 40 and not (store.settings.seats or store.profiles.all_open)
    archive_class(store)
    store = reopened(store)
    assert (store.profiles.class_name, store.profiles.profiles, store.profiles.all_open) == ("2.a", first, True)
    assert main(["report", "people", "--class", "2.B", "--data-dir", str(tmp_path)]) == 0
    assert "B 39" in capsys.readouterr().out
    (other,) = store.profiles.other_classes
    store.open_class(other)
    assert other.archived and reopened(store).profiles.profiles == second


def test_a_forgotten_pin_is_reset_by_a_command(tmp_path):
    store = Store(tmp_path)
    set_pin(store.profiles, "24682468")
    pupils = a_class(store, "2.a", "Anna")
    assert is_pin(reopened(store).profiles, "24682468") and not files_with(tmp_path, "24682468")
    assert main(["reset-pin", "--data-dir", str(tmp_path)]) == 0
    assert (Store(tmp_path).profiles.pin, Store(tmp_path).profiles.profiles) == ("", pupils)


@pytest.mark.parametrize(
    ("effort", "hints", "stuck"),
    [
        (Effort(40), 0, False),
        (Effort(40, 2, (("outside", 3),)), 1, False),
        (Effort(40, 0, (("outside", 5), ("picture", 7))), 0, True),
        (Effort(1200), 0, True),
        (Effort(40, 40), 0, True),
        (Effort(40), 3, True),
        (Effort(40, 0, (("outside", 5),)), 2, True),
    ],
)
def test_who_needs_help_is_judged_by_time_refusals_take_backs_and_hints(effort, hints, stuck):
    person = Profile(animal="fox", efforts={12: effort}, attempts={12: Attempt(hinted=tuple(range(hints)))})
    assert bool(stuck_at(person)) == stuck


def test_the_table_is_in_the_alphabet_and_a_list_of_puzzles_is_no_number():
    store = Store(None)
    a_class(store, "2.b", "Örs", "Csaba", "Ottó", "Cuki")[3].stars = {12: 3}
    store.profiles.set_work(Work(date.today(), (12, 100)))
    rows = list(
        csv.DictReader(csv_text(people_table(store.profiles, Texts("hu")), "hu")[1:].splitlines(), delimiter=";")
    )
    assert [row["Név"] for row in rows] == ["Cuki", "Csaba", "Ottó", "Örs"]
    wanted = {"Dátum": str(date.today()), "Mai fejtörők": "12 · 100", "Ma kész": "1", "Ma még hátravan": "100"}
    assert wanted.items() <= rows[0].items()
    assert numbers_in("S1-5") == numbers_in("s1-s5") == [101, 102, 103, 104, 105]


def test_a_class_that_is_named_exactly_is_not_taken_for_one_that_differs_by_a_space(tmp_path, capsys):
    store = Store(tmp_path)
    for name, pupil in ("2.b", "Anna"), ("2. B", "Bori"):
        store.open_class(SchoolClass(new_id(), name))
        people.add_person(store, pupil)
    store.flush()
    assert main(["report", "people", "--class", "2.b", "--data-dir", str(tmp_path)]) == 0
    table = capsys.readouterr().out
    assert "Anna" in table and "Bori" not in table
