import sys
from datetime import date, timedelta
from pathlib import Path

import pygame
import pytest

from game.match import Age
from game.rules import finish
from game.rules.garden.plot import Planting
from game.rules.garden.solver import find_filling
from game.scenes import Screen
from game.storage import Work, add_person, campaign_task
from game.storage.classes import begin_class, set_pin
from game.storage.efforts import stuck_at
from tests.players import KeyboardPlayer, MousePlayer


def type_in(rig, text):
    rig.send(pygame.Event(pygame.TEXTINPUT, text=text))
    rig.tap("return")
    rig.wait(0.7)


def test_a_workbook_is_chosen_on_screen_and_becomes_a_class_by_the_keyboard_alone(rig, monkeypatch):
    for name in "HOME", "USERPROFILE":
        monkeypatch.setenv(name, str(Path(__file__).parents[1] / "storage"))
    monkeypatch.setattr("game.scenes.dialogs.file_chooser.sticks", list)
    rig.scenes.reset(Screen.CORNER)
    KeyboardPlayer(rig).choose("add", "file", "entry class-lists", "entry class.xlsx", "row 5", "add", "child")
    added = [(person.name, person.age) for person in rig.app.store.profiles.profiles]
    assert added == [("Kiss Győző", Age.CHILD), ("Nagy Anna", Age.CHILD)]


def test_the_teacher_is_asked_for_the_column_and_for_a_name_that_can_be_drawn(rig):
    rig.scenes.reset(Screen.CORNER)
    player = MousePlayer(rig)
    player.choose("add")
    rig.send(pygame.Event(pygame.TEXTINPUT, text="Tóth Éva;Kiss Győző\nWang Fang;李明"))
    assert rig.scenes.top.error.key == "class_list.no_column"
    player.choose("column 1", "add")
    type_in(rig, "Li Ming")
    player.choose("small_child")
    assert [(one.name, one.seat.name) for one in rig.app.store.profiles.profiles][1] == ("李明", "Li Ming")


@pytest.mark.parametrize("refused", [0, 12])
def test_refused_drops_flag_a_child_and_one_right_tile_does_not(rig, refused):
    anna, player, puzzle = add_person(rig.app.store, "Anna"), MousePlayer(rig), campaign_task(8).puzzle
    rig.app.store.profiles.playing_id = anna.id
    rig.scenes.reset(Screen.PUZZLE, campaign_task(8))
    player.look()
    scene, tile = rig.scenes.top, puzzle.given[0]
    places = (Planting(tile, 0, row, column) for row in range(3) for column in range(3))
    wrong = next(one for one in places if (fault := scene.fault(one)) and fault.reason == "picture")
    for _ in range(refused):
        player.carry(wrong)
        scene.bench.let_go_all()
        rig.wait(0.3)
    if not refused:
        player.carry(finish(find_filling(puzzle.plot, puzzle.fixed, puzzle.given))[0])
    assert [(one.number, one.refusals, one.habit) for one in stuck_at(anna)] == [(8, 12, "picture")] * bool(refused)


def test_in_class_mode_the_corner_names_and_answers_need_the_pin(start, tmp_path):
    rig = start(data_dir=tmp_path)
    store, player = rig.app.store, MousePlayer(rig)
    store.profiles.playing_id = (anna := add_person(store, "Anna")).id
    set_pin(store.profiles, "2468")
    store.settings.seats = [anna.seat]
    for screen, path, behind in (
        ((Screen.TITLE,), ["shield"], Screen.CORNER),
        ((Screen.PROFILES,), ["edit"], Screen.PERSON),
        ((Screen.SEATS, "mine"), ["seat 0", "name"], Screen.TYPING),
    ):
        for pin, then in ("1111", Screen.TEACHERS_PIN), ("2468", behind):
            rig.skip(2)
            rig.scenes.reset(*screen)
            player.look()
            player.choose(*path)
            type_in(rig, pin)
            assert rig.scenes.state is then
    rig.scenes.reset(Screen.SHARE, campaign_task(3))
    player.look()
    player.choose("worksheet")
    rig.wait_until(lambda: rig.scenes.state is Screen.NOTICE)
    assert "Answers" not in (tmp_path / "worksheets/worksheet-001.html").read_text(encoding="utf-8")


def test_a_pupil_is_erased_only_after_the_question(rig):
    anna, player = add_person(rig.app.store, "Anna"), MousePlayer(rig)
    rig.scenes.reset(Screen.CORNER)
    player.choose(f"person {anna.look}", "erase", "keep")
    assert rig.app.store.profiles.profiles == [anna]
    player.choose("erase", "erase")
    rig.wait(0.7)
    player.choose("ok")
    assert (rig.scenes.state, rig.app.store.profiles.erased) == (Screen.CORNER, [anna.id])


def test_the_question_says_which_of_two_namesakes_is_to_be_erased(rig):
    _, second = (add_person(rig.app.store, "Anna") for _ in range(2))
    rig.scenes.reset(Screen.CORNER)
    MousePlayer(rig).choose(f"person {second.look}", "erase")
    assert rig.scenes.top.heading() == "Erase Anna (Blue-cap Owl)?"


def test_a_pupil_is_told_when_todays_work_is_done(rig):
    profiles = rig.app.store.profiles
    profiles.set_work(Work(date.today(), (1, 2)))
    for number in 1, 2:
        rig.app.profile.stars[number] = 3
        rig.scenes.reset(Screen.PUZZLE, campaign_task(number))
        rig.scenes.open(Screen.SOLVED, campaign_task(number), 3, False)
        assert ("All of today's puzzles are done!" in rig.scenes.top.says()) == (number == 2)


def test_a_class_is_begun_locked_archived_and_brought_back_on_screen(rig):
    profiles, player = rig.app.store.profiles, MousePlayer(rig)
    rig.scenes.reset(Screen.CORNER)
    player.choose("classes", "new")
    type_in(rig, "2.b")
    anna = add_person(rig.app.store, "Anna")
    player.choose("classes", "mode_on")
    for pin in "2468", "2469", "2468":
        assert not profiles.pin
        type_in(rig, pin)
    player.choose("ok", "archive")
    assert profiles.pin and not profiles.profiles
    player.choose(f"class {anna.class_id}")
    assert (profiles.class_name, profiles.profiles, profiles.other_classes) == ("2.b", [anna], [])


@pytest.mark.skipif(sys.platform == "win32", reason="a link needs special rights there")
def test_a_link_that_leads_nowhere_hides_no_other_file_from_the_chooser(rig, tmp_path, monkeypatch):
    monkeypatch.setattr("game.scenes.dialogs.file_chooser.sticks", lambda: [tmp_path])
    (tmp_path / "loop").symlink_to("loop")
    (tmp_path / "list.csv").touch()
    rig.scenes.reset(Screen.FILES, "", [".csv"], print)
    assert "entry list.csv" in [button.id for button in rig.scenes.top.buttons()]


def test_work_is_set_for_a_later_day_and_one_pupil_and_is_found_again(rig):
    store, player = rig.app.store, KeyboardPlayer(rig)
    anna, bori = (add_person(store, name) for name in ("Anna", "Bori"))
    tomorrow = date.today() + timedelta(1)
    rig.scenes.reset(Screen.CORNER)
    player.choose("today", "day_after", "5", "pupils", bori.look, "done", "7", "done")
    assert [store.profiles.set_for(one, tomorrow) for one in (anna, bori)] == [[5], [5, 7]]
    assert not store.profiles.todays
    player.choose("today", "all", "work 1", "clear")
    assert store.profiles.work == [Work(tomorrow, (5,))]


@pytest.mark.parametrize("size", [(1280, 720), (720, 1280)])
@pytest.mark.parametrize("count", [30, 40])
def test_a_whole_class_is_on_one_page_of_the_corner(start, size, count):
    rig = start(size=size)
    for number in range(count):
        add_person(rig.app.store, f"Pupil {number}")
    rig.scenes.reset(Screen.CORNER)
    assert sum(id.startswith("person") for id in MousePlayer(rig).ids()) == count


def test_a_pupil_is_moved_to_another_class_with_all_she_has(rig):
    store = rig.app.store
    begin_class(store, "2.a")
    cili, other = add_person(store, "Cili"), store.profiles.class_id
    begin_class(store, "2.b")
    (anna := add_person(store, "Anna")).stars[1] = 3
    rig.scenes.reset(Screen.CORNER)
    KeyboardPlayer(rig).choose(f"person {anna.look}", "move", f"class {other}", "classes", f"class {other}")
    assert (store.profiles.profiles, anna.stars) == ([cili, anna], {1: 3}) and anna.look != cili.look
    rig.scenes.reset(Screen.PROFILES)
    assert rig.scenes.top.heading() == "2.a: Who is playing?"
