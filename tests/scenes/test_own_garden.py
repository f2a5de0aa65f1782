from datetime import date, timedelta

import pygame
import pytest

from game.gallery.puzzle_tours import solve_by_hints
from game.match import Age
from game.rules import finish
from game.rules.garden.planting import Put
from game.rules.garden.solver import find_filling
from game.rules.puzzles import campaign
from game.scenes import Screen
from game.storage import Task, campaign_task, flowers_of, has_solved, typed_task, write_code
from tests.players import KeyboardPlayer, MousePlayer


def solve(rig):
    scene = rig.scenes.top
    puzzle = scene.puzzle
    for planting in finish(find_filling(puzzle.plot, puzzle.fixed, puzzle.given)):
        scene.session.play(Put(0, planting))
    rig.skip(3)
    return puzzle.plot.flowers(*scene.planted())


def test_a_chapters_last_puzzle_plants_its_bed_and_brings_a_creature_once(start, tmp_path, browser):
    rig = start(data_dir=tmp_path)
    profile, player = rig.app.profile, MousePlayer(rig)
    profile.stars = dict.fromkeys(range(11, 20), 2)
    rig.scenes.reset(Screen.PUZZLE, campaign_task(20))
    assert solve(rig) == flowers_of(profile, 20)
    assert len(flowers_of(profile, 11)) == 20  # from stars alone
    player.choose("next")
    assert (rig.scenes.state, rig.scenes.top.name) == (Screen.ARRIVAL, "finish")
    rig.wait(1)
    player.choose("ok")
    rig.skip(4)
    assert rig.scenes.top.camera.sees(rig.scenes.top.walker.x, 0)
    player.choose("picture")
    assert pygame.image.load(tmp_path / "pictures" / "garden-001.png").width == 1920
    player.choose("folder")
    assert browser.get(timeout=5) == tmp_path / "pictures"  # a web browser would be given an address
    assert profile.welcomed == {"finish"}


@pytest.mark.parametrize("number", campaign.FINALES)
def test_a_finale_follows_its_puzzle(rig, number):
    rig.scenes.reset(Screen.PUZZLE, campaign_task(number))
    solve(rig)
    MousePlayer(rig).choose("next")
    assert (rig.scenes.state, rig.scenes.top.name) == (Screen.ARRIVAL, str(number))


def test_a_puzzle_from_the_command_line_asks_who_is_playing_and_teaches_its_rule(rig):
    rig.scenes.reset(Screen.PROFILES, typed_task("25"))
    MousePlayer(rig).choose("owl")
    assert rig.scenes.top.lesson.rule == "neighbours"


def test_a_number_or_a_campaign_puzzles_code_is_that_puzzle():
    assert [typed_task(text).number for text in (" s03", "07.", write_code(campaign_task(63).puzzle))] == [103, 7, 63]


def test_start_again_empties_the_bed_and_undo_takes_it_back(rig):
    rig.scenes.reset(Screen.PUZZLE, campaign_task(5))
    session, hints = rig.scenes.top.session, solve_by_hints(rig)
    while len(session.position.placed) < 2:
        next(hints)
    before, player = session.position, MousePlayer(rig)
    player.choose("rake")
    assert not session.position.placed
    player.choose("undo")
    assert session.position == before


def test_while_the_arrows_steer_a_tile_no_button_has_the_ring(rig):
    rig.scenes.reset(Screen.PUZZLE, campaign_task(43))
    scene = rig.scenes.top
    for _ in range(2):  # the second time, a planted tile has woken the pin and the rake
        rig.tap("return")
        assert scene.controls.steering
        assert not scene.focus.marked(scene.buttons(), pointing=False)
        rig.tap("backspace")
        scene.session.play(Put(0, finish(find_filling(scene.plot, scene.planted(), scene.trays()[0].tiles))[-1]))


def test_a_missed_day_an_endless_puzzle_and_a_code_each_leave_a_trace(rig):
    profile, player, day = rig.app.profile, MousePlayer(rig), date.today().replace(day=1) - timedelta(1)
    rig.app.store.settings.taught += campaign.CHAPTERS
    for way in ("daily", "earlier", str(day)), ("butterflies", "butterflies 1"):
        rig.scenes.reset(Screen.MORE)
        player.choose(*way)
        rig.wait_until(lambda: rig.scenes.state is Screen.PUZZLE)
        puzzle = rig.scenes.top.puzzle
        rig.tap("h")
        rig.wait(1)
        rig.scenes.reset(Screen.MORE)
        player.choose("continue")
        solve(rig)
    assert (profile.days, profile.endless, has_solved(profile, puzzle)) == ({day}, {"butterflies 1": 1}, False)
    rig.scenes.reset(Screen.PUZZLE, Task(puzzle))
    solve(rig)
    assert has_solved(profile, puzzle)


def test_a_long_search_says_that_it_is_thinking_moves_no_button_and_can_be_stopped(rig, monkeypatch):
    def endless_search(*_):
        while True:
            yield

    monkeypatch.setattr("game.match.puzzle_session.find_hint", endless_search)
    rig.scenes.reset(Screen.PUZZLE, campaign_task(95))
    places = [button.rect for button in rig.scenes.top.buttons()]
    rig.tap("h")
    rig.wait(0.5)
    assert [button.rect for button in rig.scenes.top.buttons()] == places
    assert "Thinking…" in rig.scenes.top.says()
    rig.tap("h")
    assert not rig.scenes.top.session.searching
    assert rig.scenes.top.session.stars == 3


def test_a_child_gets_the_small_daily_puzzle(rig):
    profile, today = rig.app.profile, date.today()
    rig.app.store.settings.taught += campaign.CHAPTERS
    profile.age = Age.CHILD
    rig.scenes.reset(Screen.CALENDAR)
    rig.tap("return")
    rig.wait_until(lambda: rig.scenes.state is Screen.PUZZLE)
    assert len(rig.scenes.top.puzzle.given) <= 5
    solve(rig)
    assert (profile.childs_days, profile.days) == ({today}, set())


def test_next_leads_along_the_side_path_to_99(rig):
    player = KeyboardPlayer(rig)
    rig.app.store.settings.taught += campaign.CHAPTERS
    rig.app.profile.path_stars = dict.fromkeys(list(campaign.SIDE_PATH)[1:], 1)
    rig.app.profile.stars = dict.fromkeys(range(1, 98), 3)
    rig.app.profile.welcomed = {*campaign.CHAPTERS, "50"}
    rig.scenes.reset(Screen.PUZZLE, campaign_task(98))
    solve(rig)
    player.choose("next")
    solve(rig)
    player.choose("next")
    assert (rig.app.profile.path_stars["path a"], rig.scenes.top.task.number) == (3, 99)
