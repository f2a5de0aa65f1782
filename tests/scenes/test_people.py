import re

import pygame
from msgspec.structs import replace

from game.match import Age, Attempt
from game.match.catalog import CATALOG
from game.match.replay import play_out
from game.scenes import Screen
from game.scenes.host import match_setup
from game.storage import Store, add_person
from tests.players import MousePlayer
from tests.tables import match_of


def type_in(rig, text):
    rig.send(pygame.Event(pygame.TEXTINPUT, text=text))
    rig.tap("return")
    rig.wait(0.7)


def enter_corner(rig):
    MousePlayer(rig).choose("shield")
    first, second = map(int, re.findall(r"\d+", rig.scenes.top.heading()))
    type_in(rig, str(first * second))


def test_a_wrong_answer_does_not_open_the_corner(rig):
    MousePlayer(rig).choose("shield")
    type_in(rig, "111")
    assert [state for state, _ in rig.scenes.stack] == [Screen.TITLE, Screen.NOTICE]


def test_a_teacher_drops_a_list_sets_todays_puzzles_and_saves_the_table(start, tmp_path):
    rig = start(data_dir=tmp_path / "data")
    player, listed = MousePlayer(rig), tmp_path / "class.txt"
    enter_corner(rig)
    listed.write_text("\n".join(f"{number}. Bori" for number in range(41)))
    rig.send(pygame.Event(pygame.DROPFILE, file=str(listed)))
    assert "41" in rig.scenes.top.error
    listed.write_text("1. Anna\n2. Győző\n", encoding="utf-8")
    rig.send(pygame.Event(pygame.DROPFILE, file=str(listed)))
    player.look()
    player.choose("add", "child", "today", "25", "26", "done")
    player.choose("person fox+red-hat", "change", "remove", "undo", "save")
    rig.wait(0.7)
    assert "Győző" in (tmp_path / "data/reports/people-001.csv").read_text(encoding="utf-8")
    player.choose("ok", "back", "puzzles", "fox+red-hat", "next")
    assert (rig.app.profile.name, rig.scenes.top.task.number) == ("Anna", 25)
    rig.app.store.flush()
    assert len(Store(tmp_path / "data", read_only=True).profiles.profiles) == 2


def test_a_person_joins_by_their_usual_key_and_a_guest_is_never_taken_for_them(rig):
    rig.scenes.reset(Screen.SEATS, "mine")
    player, store = MousePlayer(rig), rig.app.store
    rig.tap("q")
    player.choose("seat 0", "name")
    type_in(rig, "Anna")
    player.choose("child", "back", "clear")
    rig.tap("p", "q")
    assert [(seat.look, seat.name, seat.age) for seat in store.settings.seats] == [
        ("owl", "", Age.GROWN_UP),
        ("fox", "Anna", Age.CHILD),
    ]
    assert [person.name for person in store.profiles.profiles] == ["Anna"]
    bori = add_person(store, "Bori")
    player.choose("seat 0", "who", bori.look)
    assert (store.settings.seats[0].name, bori.key[1]) == ("Bori", "P")


def test_whoever_plays_the_puzzles_sits_down_to_a_solo_game(rig):
    store = rig.app.store
    store.profiles.playing_id = add_person(store, "Anna").id
    rig.scenes.reset(Screen.SEATS, "lucky-solo")
    MousePlayer(rig).choose("start")
    assert [seat.name for seat in match_setup.players(rig.app, CATALOG["lucky-solo"])] == ["Anna"]


def test_a_match_leaves_its_people_with_their_crowns_and_sums(rig):
    match = match_of("lucky", ["normal", "normal"])
    play_out(match)
    everybody = [add_person(rig.app.store, name) for name in ("Anna", "Bori")]
    rig.scenes.reset(Screen.RESULTS, replace(match.record, seats=tuple(person.seat for person in everybody)))
    winners = match.record.result.winners
    assert [person.crowns for person in everybody] == [winners.count(0), winners.count(1)]
    assert all(sum(made for made, _ in person.sums.values()) for person in everybody)


def test_nobody_is_given_another_persons_usual_key(rig):
    rig.scenes.reset(Screen.SEATS, "mine")
    store = rig.app.store
    rig.tap("q", "l")
    anna, bori = add_person(store, "Anna"), add_person(store, "Bori")
    anna.key, bori.key = ((seat.key, seat.label) for seat in store.settings.seats)
    store.settings.seats = [bori.seat]
    assert match_setup.completed(rig.app, CATALOG["mine"], [bori.seat])[0].label == "L"
    rig.tap("q", "l")
    assert [(seat.name, seat.label) for seat in store.settings.seats] == [("Bori", "L"), ("Anna", "Q")]


def test_a_guest_is_nobody_and_a_long_name_is_edited_whole(rig):
    store, player = rig.app.store, MousePlayer(rig)
    store.profiles.of("fox").stars = {1: 3}
    anna = add_person(store, "Szentgyörgyi-Kovács Anna")
    store.settings.seats = [anna.seat]
    rig.scenes.reset(Screen.SEATS, "mine")
    player.choose("seat 0", "name")
    type_in(rig, "mária")
    assert anna.name == "Szentgyörgyi-Kovács Annamária"
    player.choose("who", "guest")
    assert store.settings.seats[0].look == "owl"


def test_a_solo_match_is_continued_by_whoever_began_it(rig):
    anna, bori = (add_person(rig.app.store, name) for name in ("Anna", "Bori"))
    rig.app.store.settings.seats = [bori.seat]
    match_setup.resume(rig.app, match_setup.record_for(rig.app, "lucky-solo", [anna.seat], {}))
    assert rig.scenes.top.match.seats[0].name == "Anna"


def a_class(rig, *names):
    return [add_person(rig.app.store, name) for name in names]


def test_the_next_pupil_is_asked_who_they_are_and_gets_the_lesson_once(rig):
    (anna, bori), player = a_class(rig, "Anna", "Bori"), MousePlayer(rig)
    for pupil, lesson in (anna, True), (bori, True), (anna, False):
        rig.scenes.reset(Screen.TITLE)
        player.look()
        player.choose("puzzles", pupil.look, "map")
        while "21" not in player.ids():
            player.choose("later")
        player.choose("21")
        assert bool(rig.scenes.top.lesson.rule) == lesson
        player.choose("hint")
    rig.scenes.reset(Screen.TITLE)
    assert "Continue: Puzzle 21 (Anna)" in [button.label for button in rig.scenes.top.buttons()]


def test_join_asks_who_where_there_is_a_class(rig):
    (anna, bori, _), player = a_class(rig, "Anna", "Bori", "Cili"), MousePlayer(rig)
    rig.app.store.profiles.playing_id = anna.id
    rig.scenes.reset(Screen.SEATS, "school")
    player.look()
    player.choose("join", "guest", "join", bori.look)
    assert [seat.name for seat in rig.app.store.settings.seats] == ["", "Bori"]


def test_todays_puzzles_are_printed_from_the_corner(start, tmp_path, browser):
    rig = start(data_dir=tmp_path)
    enter_corner(rig)
    MousePlayer(rig).choose("today", "type")
    type_in(rig, "3, 21")
    MousePlayer(rig).choose("done", "print", "worksheet")
    rig.wait_until(lambda: rig.scenes.state is Screen.NOTICE)
    page = tmp_path / "worksheets/worksheet-001.html"
    assert browser.get(timeout=5) in (page.as_uri(), str(page))
    assert set(re.findall(r"Puzzle \d+", page.read_text(encoding="utf-8"))) == {"Puzzle 3", "Puzzle 21"}


def test_the_corner_lists_the_stuck_first_and_the_rest_by_the_alphabet(start):
    rig = start(language="hu")
    *_, stuck = a_class(rig, "Csaba", "Ödön", "Cucu", "Ági", "Ottó", "Zita")
    stuck.attempts[3] = Attempt(hinted=(0, 1, 2))
    rig.scenes.reset(Screen.CORNER)
    listed = [button.label for button in rig.scenes.top.buttons()[:6]]
    assert listed == ["Zita", "Ági", "Cucu", "Csaba", "Ottó", "Ödön"]
