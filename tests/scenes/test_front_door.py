import pytest

from game.match.catalog import CATALOG
from game.rules import finish
from game.rules.garden.solver import find_filling
from game.scenes import Screen
from tests.cases import case
from tests.players import PLAYERS

WINDOWS = [*((device, (1280, 720)) for device in PLAYERS), ("touch", (720, 1280)), ("gamepad", (720, 1280))]
SHORT = {"smart": {"length": "round"}, "lucky": {"borrow": "on", "times": "on"}, "elves": {"turns": "on"}}


# Every game is played with the keyboard. The thorough tests add the other devices.
CASES = [
    case(game, *window, usual=place == 0)
    for number, game in enumerate(CATALOG)
    for place, window in enumerate(WINDOWS)
    if place < len(PLAYERS) or place == 1 + number % (len(WINDOWS) - 1)
]


@pytest.mark.parametrize(("game", "device", "size"), CASES)
def test_a_game_is_played_from_the_title_to_its_results_with_one_device(start, game, device, size):
    rig = start(kiosk=PLAYERS[device].kiosk, size=size)
    player = PLAYERS[device](rig)
    rig.app.store.settings.options = SHORT
    player.enter_game(CATALOG[game])
    match = player.finish_match()
    assert rig.scenes.state is Screen.RESULTS
    assert any(entry.action.get("seat") == 0 or entry.action.get("seats") == (0,) for entry in match.history.entries)
    rig.wait(1.1)
    player.choose(*["keep"] * ("keep" in player.ids()), "again")
    assert rig.scenes.state is Screen.MATCH
    assert rig.scenes.top.match.options == match.options


@pytest.mark.parametrize(("device", "size"), WINDOWS)
def test_a_puzzle_is_solved_with_one_device_and_leads_to_the_next(start, device, size):
    rig = start(kiosk=PLAYERS[device].kiosk, size=size)
    player = PLAYERS[device](rig)
    player.choose("puzzles", "owl", "map", "later", "later", "later", "31")
    puzzle = rig.scenes.top.puzzle
    answer = finish(find_filling(puzzle.plot, puzzle.fixed, puzzle.given))
    player.carry(answer[0])
    player.choose("undo")
    assert not rig.scenes.top.session.position.placed
    player.choose("redo")
    for planting in answer[1:]:
        player.carry(planting)
    rig.wait(2.2)
    assert rig.app.profile.stars == {31: 3}
    player.choose("next")
    assert rig.scenes.top.task.number == 32
    player.choose("pause", "leave", *["leave"] * rig.app.is_kiosk, "back", "more", "bugs", "bugs 1")
    rig.wait_until(lambda: rig.scenes.state is Screen.PUZZLE, 3)
