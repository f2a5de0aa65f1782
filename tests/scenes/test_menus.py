import pygame
import pytest

from game.gallery.rig import key_event
from game.match import Seat
from game.match.catalog import CATALOG
from game.match.timing import EVEN_BESIDE_CHILD
from game.scenes import Screen
from game.scenes.host import match_setup
from game.storage import campaign_task, load_level, write_code
from game.storage.levels import campaign_path
from tests.players import KeyboardPlayer, MousePlayer, TouchPlayer, finger
from tests.scenes.test_one_key import on_screen
from tests.tables import ONE_B, SIX_BLOCK, TWO_RW, at


def test_a_key_of_the_hungarian_layout_takes_a_seat_under_its_printed_letter(rig):
    rig.scenes.reset(Screen.SEATS, "mine")
    rig.send(pygame.Event(pygame.KEYDOWN, key=ord("ő"), scancode=pygame.KSCAN_LEFTBRACKET, mod=0))
    rig.send(pygame.Event(pygame.KEYDOWN, key=pygame.K_LSHIFT, scancode=pygame.KSCAN_LSHIFT, mod=0))
    rig.tap("r", "q", "q")
    assert [seat.label for seat in rig.app.store.settings.seats] == ["Ő", "Q"]


def test_a_small_child_turns_on_help_even_chances_and_open_hands_but_slows_nobody_else(rig):
    rig.scenes.reset(Screen.SEATS, "cup")
    rig.tap("q", "p")
    MousePlayer(rig).choose("small_child 1", "start", "go on")
    match = rig.scenes.stack[0][1].match
    assert [match.options[name] for name in ("pace", "child-help", "even", "open-hands")] == ["normal", *["on"] * 3]
    assert match.referee.delays == [EVEN_BESIDE_CHILD, 0]


def test_a_typed_name_stays_text(rig):
    rig.scenes.reset(Screen.SEATS, "mine")
    rig.tap("q")
    MousePlayer(rig).choose("seat 0", "name")
    rig.tap("space")
    rig.send(pygame.Event(pygame.TEXTINPUT, text=" {n} ../Ő\0"))
    rig.tap("return")
    assert rig.app.store.settings.seats[0].name == "{n} ../Ő"


def test_a_shared_key_is_rebound_and_a_conflict_is_refused(rig):
    rig.app.store.settings.seats = [Seat("fox", key=f"key:{pygame.KSCAN_Q}", label="Q")]
    player = KeyboardPlayer(rig)
    player.choose("settings", "keyboard")
    for taken in "h", "q", "space":
        player.choose("turn")
        rig.tap(taken)
        assert "already in use" in rig.scenes.top.refused
    player.choose("turn")
    rig.tap("t")
    assert rig.app.store.settings.keys == {"turn": "t"}
    rig.scenes.reset(Screen.PUZZLE, campaign_task(1))
    rig.tap("r", "t")
    assert rig.scenes.top.controls.carry.pose == 1


def test_the_keyboard_check_names_the_keys_that_block_another(rig):
    rig.scenes.reset(Screen.SEATS, "mine")
    rig.tap("q", "p", "m")
    rig.scenes.reset(Screen.TITLE)
    rig.scenes.open(Screen.SETTINGS)
    rig.scenes.open(Screen.KEY_CHECK)
    rig.send(key_event(pygame.KEYDOWN, "q"))
    rig.send(key_event(pygame.KEYDOWN, "p"))
    rig.wait(6.2)
    assert "M does not get through while Q, P are held" in on_screen(rig)


def test_continue_takes_up_a_cup_and_a_puzzle_after_a_restart(start, tmp_path):
    rig = start(data_dir=tmp_path)
    rig.scenes.reset(Screen.PUZZLE, campaign_task(7))
    rig.tap("h", "h")
    seats = match_setup.completed(rig.app, CATALOG["cup"], [])
    rig.scenes.reset(Screen.MATCH, match_setup.record_for(rig.app, "cup", seats, {}))
    match = rig.scenes.top.match
    while match.view().round < 2 or not match.awaiting.race:
        rig.skip(0.2)
    rig.app.store.flush()
    again = start(data_dir=tmp_path)
    MousePlayer(again).choose("continue match")
    assert again.scenes.top.match.history.state == match.history.state
    assert again.scenes.top.hidden
    again.scenes.reset(Screen.TITLE)
    MousePlayer(again).choose("continue puzzle")
    assert (again.scenes.top.task.number, again.scenes.top.session.stars) == (7, 2)


def test_in_elf_team_several_fingers_and_the_keyboard_each_carry_a_tile(rig):
    rig.scenes.reset(Screen.MATCH, match_setup.record_for(rig.app, "elves", [Seat("fox")], {}))
    player, view = TouchPlayer(rig), rig.scenes.top.match.view
    goals = {SIX_BLOCK: at(SIX_BLOCK, 2, 2), TWO_RW: at(TWO_RW, 3, 0)}
    rig.send(*(finger(pygame.FINGERDOWN, player.bench.lies()[tile].centre, tile) for tile in goals))
    rig.tap("return")
    assert len(player.bench.carried) == 3
    for tile, goal in goals.items():
        nearly = player.bench.in_bed(goal).centre + pygame.Vector2(
            0, 0.7 * player.bench.bed.cell
        )  # drops are forgiving
        rig.send(finger(pygame.FINGERMOTION, nearly, tile), finger(pygame.FINGERUP, nearly, tile))
    rig.tap("return")
    assert set(view().planted) == {*goals.values(), at(ONE_B, 0, 0)}


def test_a_refused_planting_changes_nothing_and_says_why_on_the_tile(rig):
    rig.scenes.reset(Screen.PUZZLE, campaign_task(1))
    rig.tap("return", "right", "return")
    scene = rig.scenes.top
    (complaint,) = scene.bench.complaints.values()
    assert (complaint.refusal.reason, complaint.refusal.piece) == ("picture", 0)
    assert not scene.session.history.entries


def test_the_editor_counts_answers_and_saves_a_level_that_is_listed_beside_a_bad_one(start, tmp_path):
    rig = start(data_dir=tmp_path)
    rig.scenes.reset(Screen.EDITOR)
    player, editor = MousePlayer(rig), rig.scenes.top
    player.choose(*(f"cell {(row, column)}" for row in range(1, 5) for column in range(1, 6) if row > 1 or column > 3))
    verdicts = []
    for tile in TWO_RW, ONE_B, 1:
        player.choose(f"tile {tile}")
        verdicts.append(editor.verdict)
    player.choose("tile 1", "tile 1", "brush B", "cell (1, 1)", "brush R", "cell (1, 2)")
    assert [*verdicts, editor.verdict] == ["none", "several", "several", "one"]
    sketch = editor.sketch
    player.choose("bin", "undo")
    assert editor.sketch == sketch
    player.choose("folder")
    (tmp_path / "levels" / "Bad.TOML").write_text("bed = 3")
    rig.wait(0.6)
    player.choose("ok", "back", "levels", "level Bad.TOML")
    rig.wait(0.6)
    assert "bed" in rig.scenes.top.notice.cause
    player.choose("ok", "level puzzle-001.toml")
    assert rig.scenes.top.puzzle == editor.puzzle
    player.choose("pause", "print", "worksheet")
    assert "<svg" in (tmp_path / "worksheets" / "worksheet-001.html").read_text(encoding="utf-8")


def test_a_code_is_typed_in_and_a_level_is_dropped_on_the_window(rig):
    puzzle = load_level(campaign_path(33))
    rig.scenes.reset(Screen.MORE)
    MousePlayer(rig).choose("code")
    rig.send(pygame.Event(pygame.TEXTINPUT, text=write_code(puzzle).lower() + "x"))
    rig.tap("return")
    assert "mistyped" in rig.scenes.top.error
    rig.tap("backspace", "return")
    MousePlayer(rig).look()
    assert (rig.scenes.top.puzzle, rig.scenes.top.task.number) == (puzzle, 33)
    rig.send(pygame.Event(pygame.DROPFILE, file=str(campaign_path(2))))
    assert rig.scenes.top.puzzle == load_level(campaign_path(2))


def test_watch_again_pauses_steps_and_ends_as_the_match_did(rig):
    player = MousePlayer(rig)
    player.enter_game(CATALOG["domino"])
    match = player.finish_match()
    rig.wait(1.1)
    player.choose("visiting", "replay", "play")
    replay = rig.scenes.top.shown_scene.match
    played = len(replay.history.entries)
    rig.wait(5)
    player.choose("step", "step")
    assert len(replay.history.entries) == played + 2
    player.choose("play")
    rig.wait_until(lambda: not replay.actions_left)
    assert replay.history.state == match.history.state


@pytest.mark.parametrize("game", ["elves", "school", "lucky-solo", "smart-solo"])
def test_a_hint_is_given_on_request_and_a_solo_games_best_result_is_kept(rig, game):
    player = KeyboardPlayer(rig)
    player.enter_game(CATALOG[game])
    board = rig.scenes.top.board
    rig.wait_until(lambda: board.seated_match.mover == 0)
    rig.tap("h")
    rig.wait_until(lambda: board.hints.step, 1)
    rig.tap("h", "h")
    assert all(board.fault(ghost) is None for ghost in board.hints.step.marks.ghosts[:1])
    assert board.hints.step.marks.tiles
    english = board.hints.step.words
    rig.tap("f2")
    assert board.hints.step.words != english
    outcome = player.finish_match().outcome
    assert rig.app.store.profiles.of("fox").best == ({game: outcome.scores[0]} if "solo" in game else {})


def test_the_face_die_chooses_a_card_game(rig):
    MousePlayer(rig).choose("cards", "die")
    rig.wait_until(lambda: rig.scenes.state is Screen.SEATS, 20)
    assert rig.scenes.top.game.id in ("find", "mine", "shout", "domino", "ultimo")


def test_a_menu_that_nobody_touches_is_not_drawn_again(rig):
    rig.drawing = True
    rig.wait(2.5)
    assert not rig.arcade.draw()
    rig.tap("right")
    assert rig.arcade.draw()


def test_the_click_that_opens_a_screen_leaves_its_ring_where_it_belongs(rig):
    rig.scenes.reset(Screen.CHOOSER, "cards")
    rig.click(next(button.rect.center for button in rig.scenes.top.buttons() if button.id == "find"))
    seats = rig.scenes.top
    assert seats.focus.marked(seats.buttons(), pointing=False) == "start"
