import pygame
import pytest

from game.engine import Command
from game.engine.pads import GAMEPAD_BUTTONS
from game.match import ANIMALS, Seat
from game.match.match import Match
from game.match.record import new_record
from game.rules import finish
from game.rules.garden.draft import Draft
from game.rules.garden.planting import Put, Swap
from game.rules.garden.plot import Kit
from game.rules.garden.solver import find_filling
from game.scenes import Screen
from game.scenes.garden.board.hint_steps import advice_for
from game.scenes.host import match_setup
from game.storage import Task, campaign_task
from game.storage.levels import parse_level
from tests.players import KeyboardPlayer, MousePlayer
from tests.tables import ONE_B, THREE_BAR, TWO_RW, at, rules_of


def test_school_offers_to_give_up_once_it_has_proved_that_no_moves_fill_the_bed(rig):
    match = Match(new_record("school", (Seat("fox"),), {}, Kit("...", ("RW", "BY"))), rig.app.dice)
    match.play(Put(0, at(0, 0, 0)))
    rig.scenes.reset(Screen.MATCH, match.record)
    rig.wait(1)
    assert "can no longer be filled" in rig.scenes.top.board.headline()[0]
    KeyboardPlayer(rig).choose("flag", "flag")
    rig.wait(0.1)
    assert rig.scenes.top.outcome.winners == ()


def test_in_elf_team_each_gamepad_has_a_cursor_and_a_tile_of_its_own(rig):
    rig.send(*(pygame.Event(pygame.JOYDEVICEADDED, device_index=index) for index in (0, 1)))
    seats = [Seat(animal, key=f"pad:{number}") for number, animal in enumerate(ANIMALS[:2], 1)]
    rig.scenes.reset(Screen.MATCH, match_setup.record_for(rig.app, "elves", seats, {}))
    match, buttons = rig.scenes.top.match, {command: button for button, command in GAMEPAD_BUTTONS.items()}
    steps = [
        (1, Command.RIGHT),
        (0, Command.CONFIRM),
        (1, Command.CONFIRM),
        (1, Command.DOWN),
        (1, Command.CONFIRM),
        (0, Command.CONFIRM),
    ]
    for pad, command in steps:
        rig.send(pygame.Event(pygame.CONTROLLERBUTTONDOWN, instance_id=100 + pad, button=buttons[command]))
    assert match.view().planted == (at(3, 1, 0), at(0, 0, 0))
    assert [entry.action["seat"] for entry in match.history.entries] == [1, 0]


def test_with_reduce_motion_a_hint_stands_still(start):
    def pictures(reduced):
        rig, seen = start(size=(320, 180)), set()
        rig.app.store.settings.reduce_motion = reduced
        rig.app.apply_settings()
        rig.scenes.reset(Screen.PUZZLE, campaign_task(12))
        rig.tap("h", "h")
        for _ in range(5):
            rig.wait(0.1)
            seen.add(pygame.image.tobytes(rig.picture(), "RGB"))
        return len(seen)

    assert pictures(reduced=True) == 1 < pictures(reduced=False)


def test_a_click_anywhere_in_a_gap_that_the_tile_fits_plants_it_there(rig):
    for cell in (0, 0), (0, 1), (0, 2), (0, 3):
        rig.scenes.reset(
            Screen.PUZZLE, Task(parse_level(f'title = "{cell}"\nbed = "..../#.#."\ntiles = ["RYBW", "R", "Y"]'))
        )
        player = MousePlayer(rig)
        player.choose_tile(0)
        rig.click(player.bench.bed.centre(cell))
        assert rig.scenes.top.session.position.placed == (at(0, 0, 0),)


def test_a_clicked_tile_waits_in_its_tray_and_a_second_click_turns_it_but_a_double_click_does_not(rig):
    rig.scenes.reset(Screen.PUZZLE, campaign_task(21))
    player, tile = MousePlayer(rig), rig.scenes.top.puzzle.given[0]
    player.choose_tile(tile)
    player.choose_tile(tile)
    (carry,) = player.bench.carried.values()
    assert carry.pose == 0
    rig.wait(0.5)
    player.choose_tile(tile)
    player.choose("turn")
    home = player.bench.lies()[tile]
    assert (carry.pose, player.bench.in_hand(carry, home).centre.x) == (2, home.centre.x)
    rig.send(rig.mouse(pygame.MOUSEMOTION, player.bench.bed.soil.center))
    assert player.bench.in_hand(carry, home).covers(player.bench.bed.soil.center)


def test_turning_twice_at_the_rim_brings_a_tile_back_to_its_column(rig):
    rig.scenes.reset(Screen.MATCH, match_setup.record_for(rig.app, "elves", [Seat("fox")], {}))
    player = KeyboardPlayer(rig)
    player.choose_tile(THREE_BAR)
    rig.tap("r", *["right"] * 4, "r", "r")
    assert player.bench.carried["keyboard"].cell == (0, 4)


def test_a_hint_brings_the_focus_to_its_tile(rig):
    rig.scenes.reset(Screen.PUZZLE, campaign_task(31))
    rig.tap("h")
    rig.wait(0.2)
    rig.tap("h", "return")
    assert rig.scenes.top.bench.carried["keyboard"].tile == rig.scenes.top.session.hint.planting.tile


def test_the_hint_button_steps_through_every_case_and_the_strip_opens_any(rig):
    rig.scenes.reset(Screen.PUZZLE, campaign_task(100))
    scene, shown = rig.scenes.top, []
    rig.tap("h")
    rig.wait_until(lambda: scene.session.hint)
    cases = scene.session.hint.reason.cases
    for _ in cases:
        rig.tap("h")
        assert scene.says()[-1].startswith("Not like this")
        shown.append(scene.page.marks.trials[0])
    assert shown == [case.trial for case in cases] and len(shown) == 16
    rig.tap("h")
    assert scene.page.marks.ghosts == [scene.session.hint.planting]
    KeyboardPlayer(rig).choose("case 2")
    assert scene.page.marks.trials[0] == cases[2].trial
    MousePlayer(rig).choose("move")
    assert scene.says()[-1].startswith("Every other way fails")


def test_a_hint_for_a_swap_marks_first_what_to_take_out_and_then_what_to_plant(rig):
    rules, swap = rules_of("smart-solo", 1), Swap(0, (ONE_B,), (at(TWO_RW, 0, 0),))
    steps = Draft(), Draft(swap.out), Draft(swap.out, swap.plantings)
    marks = [advice_for(rig.app.texts, rules, rules.start(), swap, so_far).marks for so_far in steps]
    assert [(one.out, one.ghosts) for one in marks] == [(swap.out, ()), ((), swap.plantings), ((), ())]


def test_the_hand_waits_while_a_refusal_is_shown(rig, monkeypatch):
    drags = []
    monkeypatch.setattr("game.scenes.garden.bench.demonstration.show_drag", lambda *_: drags.append(1))
    rig.scenes.reset(Screen.PUZZLE, campaign_task(101))
    rig.tap("return", "return")  # it sticks out of the bed
    for seconds, shown in (0.5, False), (3, True):
        rig.skip(seconds)
        drags.clear()
        rig.picture()
        assert bool(drags) == shown


def test_i_cant_has_to_be_chosen_twice(rig):
    rig.scenes.reset(Screen.MATCH, match_setup.record_for(rig.app, "lucky-solo", [Seat("fox")], {}))
    rig.wait(1)
    for misses in 0, 1:
        KeyboardPlayer(rig).choose("flag")
        assert rig.scenes.top.match.view().idle == misses


@pytest.mark.parametrize("device", [KeyboardPlayer, MousePlayer])
def test_a_tile_is_pinned_and_the_rake_takes_the_others_first(rig, device):
    rig.scenes.reset(Screen.PUZZLE, campaign_task(47))
    player, session = device(rig), rig.scenes.top.session
    first, second, *_ = finish(find_filling(session.puzzle.plot, (), session.puzzle.given))
    for planting in first, second:
        session.play(Put(0, planting))
    player.choose("pencil", f"cell {min(session.puzzle.plot.flowers(first))}")
    player.choose("rake")
    assert session.position.placed == (first,)
    player.choose("rake")
    assert not session.position.placed


def test_opening_or_sharing_a_puzzle_that_has_no_answer_says_so(rig):
    for tiles, said in ('["RYBW", "RR"]', True), ('["RYB", "RRR"]', False):
        task = Task(parse_level(f'bed = ".../..."\ntiles = {tiles}'))
        for screen in Screen.PUZZLE, Screen.SHARE:
            rig.scenes.reset(screen, task)
            rig.wait(0.2)
            assert ("This puzzle has no answer" in rig.scenes.top.says()) == said
