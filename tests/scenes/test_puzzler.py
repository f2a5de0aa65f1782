from datetime import date, timedelta

import pytest
from pygame import Color

from game.art import land
from game.match import Attempt
from game.match.puzzle_grower import daily_series
from game.match.puzzle_session import PuzzleSession
from game.rules import finish
from game.rules.garden.planting import Put
from game.rules.garden.solver import find_filling
from game.rules.puzzles.hints import TakeBack
from game.rules.puzzles.sketch import Sketch, two_answers
from game.scenes import Screen
from game.scenes.garden.map.ornament_in_hand import OrnamentInHand
from game.storage import PRICES, Ornament, OtherPuzzle, Task, campaign_task, level_text, load_kit
from game.storage.levels import parse_level
from game.ui import theme
from tests.players import KeyboardPlayer, MousePlayer, PadPlayer, TouchPlayer

every_device = pytest.mark.parametrize("device", [KeyboardPlayer, PadPlayer, MousePlayer, TouchPlayer])


def opened(rig, number):
    rig.scenes.reset(Screen.PUZZLE, campaign_task(number))
    rig.wait(0.7)
    return rig.scenes.top


def answer_of(puzzle):
    return finish(find_filling(puzzle.plot, puzzle.fixed, puzzle.given))


def solve_after(rig, seconds):
    scene = rig.scenes.top
    rig.skip(seconds)
    rig.tap("tab")
    for planting in answer_of(scene.puzzle):
        scene.session.play(Put(0, planting))
    rig.skip(4)


@every_device
def test_all_five_rules_of_puzzle_100_are_shown_and_each_has_its_lesson(rig, device, blank_art):
    scene, player, t = opened(rig, 100), device(rig), rig.app.texts
    rules = scene.puzzle.ideas
    rig.arcade.canvas.written = []
    rig.picture()
    assert len(rules) == 5
    assert {t(f"group.{rule}") for rule in rules} <= {line.text for line in rig.arcade.canvas.written}
    for way in ["rules"], ["pause", "help"]:
        player.choose(*way)
        assert rig.scenes.top.says() == [t(f"rule.{rule}") for rule in rules]
        player.choose("mirrors")
        assert rig.scenes.top.topic == "mirrors"
        player.choose("go on", "go on")


def test_the_extra_stars_rule_is_stated_while_it_is_on(rig):
    scene = opened(rig, 43)
    MousePlayer(rig).choose("rule")
    assert {rig.app.texts("rule.neighbours"), rig.app.texts("rule.bugs")} <= set(scene.says())


@pytest.mark.parametrize("size", [(1280, 720), (720, 1280)])
@pytest.mark.parametrize("number", [47, 70, 99])
def test_where_to_look_is_free_the_price_is_shown_and_no_hint_moves_the_tray(start, size, number):
    rig = start(size=size)
    scene = opened(rig, number)
    lies = scene.bench.lies()
    rig.tap("h")
    rig.wait_until(lambda: scene.session.hint)
    assert scene.session.stars == 3
    for _ in range(len(scene.session.hint.reason.cases) + 1):
        left = scene.session.stars - scene.guide.price
        rig.tap("h")
        assert (scene.session.stars, scene.bench.lies()) == (left, lies)
    assert scene.session.stars == 2


def test_a_dead_end_is_shown_for_nothing_and_the_tile_to_take_out_for_a_star(rig):
    scene = opened(rig, 58)
    session, right = scene.session, [scene.plot.flowers(one) for one in answer_of(scene.puzzle)]
    ways = (spot.planting for spot in scene.plot.spots[0])
    session.play(Put(0, next(one for one in ways if scene.plot.flowers(one) not in right)))
    rig.tap("h")
    rig.wait_until(lambda: isinstance(session.hint, TakeBack))
    assert (session.stars, scene.page.marks.out) == (3, ())
    for _ in range(len(session.hint.reason.cases) + 1):
        rig.tap("h")
    assert (session.stars, scene.page.marks.out) == (2, (0,))


@every_device
def test_marks_and_crosses_outlast_a_restart_and_the_rake_rubs_them_out(start, tmp_path, device):
    rig = start(data_dir=tmp_path)
    opened(rig, 77)
    cell = f"cell {max(rig.scenes.top.plot.bed.soil)}"
    device(rig).choose("pencil", cell, cell, "tile 2", "back")
    noted = rig.scenes.top.session.position
    assert ([colour for _, colour in noted.marks], noted.crossed) == (["Y"], {2})
    rig.arcade.close()
    rig = start(data_dir=tmp_path)
    session, player = opened(rig, 77).session, device(rig)
    assert session.position == noted
    player.choose("rake")
    assert session.position == session.rules.start()
    player.choose("undo")
    assert session.position == noted
    player.choose("undo", "undo")
    assert session.position == session.rules.start()


@every_device
def test_the_picture_to_copy_is_enlarged_and_put_away(rig, device):
    scene, player = opened(rig, 10), device(rig)
    small = player.button("photo").rect
    player.choose("photo")
    assert player.button("photo").rect.width > 1.5 * small.width
    player.choose("photo")
    assert (player.button("photo").rect, scene.bench.carried) == (small, {})


@pytest.mark.parametrize(
    ("screen", "way"),
    [
        (Screen.GARDEN, ["next"]),
        (Screen.GARDEN, ["gate", "day"]),
        (Screen.MAP, ["1"]),
        (Screen.MORE, ["plain 1"]),
        (Screen.CALENDAR, [str(date.today())]),
        (Screen.SIDE_PATH, ["98a"]),
    ],
)
def test_leave_goes_back_to_where_the_puzzle_was_opened(rig, screen, way):
    rig.scenes.reset(screen)
    player = KeyboardPlayer(rig)
    player.look()
    player.choose(*way)
    rig.wait_until(lambda: rig.scenes.state is Screen.PUZZLE)
    player.look()
    player.choose("pause", "leave")
    assert rig.scenes.state is screen


def test_the_next_puzzle_and_a_continued_one_know_the_way_back_too(rig):
    player = MousePlayer(rig)
    rig.scenes.reset(Screen.GARDEN)
    player.choose("next")
    solve_after(rig, 1)
    player.choose("next", "hint", "pause", "leave")
    assert rig.scenes.state is Screen.GARDEN
    player.choose("back", "continue puzzle", "pause", "leave")
    assert rig.scenes.state is Screen.TITLE


@pytest.mark.parametrize(("seconds", "third"), [(10, 11), (60, 3)])
def test_two_quick_copies_lead_past_the_others(rig, seconds, third):
    opened(rig, 1)
    for _ in range(2):
        solve_after(rig, seconds)
        MousePlayer(rig).choose("next")
    assert rig.scenes.top.task.number == third


def test_a_day_keeps_its_best_time_without_the_pauses_and_uncovers_its_piece(rig):
    day, player = date.today().replace(day=1) - timedelta(3), MousePlayer(rig)
    task = Task(campaign_task(12).puzzle, series=daily_series(day))
    for seconds, best in (20, 20), (30, 20), (8, 8):
        rig.scenes.reset(Screen.PUZZLE, task)
        rig.tap("escape")
        rig.skip(10)
        rig.tap("escape")
        solve_after(rig, seconds)
        assert rig.app.profile.day_times == {task.series: pytest.approx(best, abs=1)}
    player.choose("next")
    assert [button.id for button in rig.scenes.top.buttons() if button.bare] == [str(day)]


def test_a_piece_that_is_no_day_is_uncovered_with_its_week(rig):
    def corner():
        rig.scenes.reset(Screen.CALENDAR, False, date(2026, 10, 20))
        rig.wait(1)
        first = MousePlayer(rig).button("2026-10-01").rect
        return rig.picture().get_at(first.move(-first.width, 0).center)

    rig.app.profile.days = {date(2026, 10, day) for day in (1, 2, 3)}
    assert corner() == Color(theme.STONE)
    rig.app.profile.days.add(date(2026, 10, 4))
    assert corner() != Color(theme.STONE)


def test_unfinished_endless_puzzles_are_told_apart_by_their_difficulty(rig, blank_art):
    for number, series in (31, "bugs 1"), (32, "bugs 4"):
        rig.app.profile.earlier_puzzles.append(OtherPuzzle(level_text(campaign_task(number).puzzle), series, Attempt()))
    rig.scenes.reset(Screen.MORE)
    MousePlayer(rig).choose("unfinished")
    rig.arcade.canvas.written = []
    rig.picture()
    assert {"Very easy", "Hard"} <= {line.text for line in rig.arcade.canvas.written}


def test_a_resumed_puzzle_goes_on_counting_and_one_from_an_earlier_release_sets_no_time():
    puzzle = campaign_task(12).puzzle
    for seconds, counted in (40, 40), (0, None):
        session = PuzzleSession(puzzle, Attempt())
        session.seconds = seconds
        session.play(Put(0, answer_of(puzzle)[0]))
        assert PuzzleSession(puzzle, session.attempt).unaided_seconds == counted


def test_an_ornament_is_not_put_on_a_bed_but_one_that_stands_there_may_stay(rig):
    profile, (x, y) = rig.app.profile, map(round, land.BEDS[101])
    assert not any(OrnamentInHand(profile, kind, bed).is_on_a_bed for kind in PRICES for bed in land.BEDS.values())
    profile.ornaments = [Ornament("bench", x, y)]
    rig.scenes.reset(Screen.GARDEN, "sprouts")
    rig.wait(1)
    rig.scenes.top.focus.id = "ornament 0"
    rig.tap("return", "right", "return")
    assert ("put" in MousePlayer(rig).ids(), profile.ornaments) == (True, [Ornament("bench", x, y)])
    rig.tap("left", "return")
    assert ("put" in MousePlayer(rig).ids(), profile.ornaments) == (False, [Ornament("bench", x, y)])


def test_the_second_answer_is_no_mere_turn_of_the_first():
    assert len(finish(two_answers(parse_level('bed = "..."\ntiles = ["RY", "B"]')))) == 2
    assert len(finish(two_answers(parse_level('bed = "..."\ntiles = ["RYB"]')))) == 1


@every_device
def test_the_editor_shows_the_second_answer_then_the_first_then_neither(rig, device):
    rig.app.store.settings.sketch = Sketch.of(
        campaign_task(29).puzzle.with_bed(neighbours=False), load_kit().plot().tiles
    )
    rig.scenes.reset(Screen.EDITOR)
    rig.wait(1)
    player, seen = device(rig), {}
    for _ in range(3):
        seen[player.button("eye").label] = rig.picture().subsurface(60, 120, 400, 300).copy().get_buffer().raw
        player.choose("eye")
    assert [*seen] == ["Second answer", "First answer", "Show answers"]
    assert len(set(seen.values())) == 3
