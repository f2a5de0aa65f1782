from itertools import islice
from random import Random

import pytest

from game.games.smart.reasons import smart_reason
from game.match import Level, Seat
from game.match.garden_hooks import GameHint
from game.rules import Pass, finish
from game.rules.garden.draft import Draft
from game.rules.garden.gardening import Phase, RollDie, ThrowDie
from game.rules.garden.planting import Swap, Take, lift, tiles_of
from game.rules.garden.sums import PlantSum
from game.scenes import Screen
from game.scenes.garden.board import board_hints
from game.scenes.garden.board.hint_steps import advice_for
from game.scenes.host import match_setup
from tests.match.test_sums_tally import BARS, record_of
from tests.players import KeyboardPlayer, MousePlayer, TouchPlayer
from tests.tables import at, match_of, rules_of


def board_of(rig, record):
    rig.scenes.reset(Screen.MATCH, record)
    board = rig.scenes.top.board
    rig.wait_until(lambda: board.seated_match.mover == 0)
    return board


def ask(player, board):
    player.choose("hint")
    player.rig.wait_until(lambda: board.hints.step)
    return board.hints.step


def can_fill(rules, view, seat):
    return any(rules.plot.is_full(lift(view.planted, *swap.out) + swap.plantings) for swap in rules.swaps(view, seat))


def check_smart_reason(rules, before, after, hint):
    me, other = before.turn, 1 - before.turn
    if hint.why in ("blocks", "prepares", "no_finish"):
        assert not can_fill(rules, after, other)
    assert hint.why != "blocks" or can_fill(rules, before, other)
    assert hint.why != "prepares" or can_fill(rules, after, me)
    assert hint.why != "sheds" or len(after.hands[me]) < len(before.hands[me])
    assert hint.why != "starves" or not any(rules.swaps(after, other))
    assert hint.why != "enables" or any(hint.move.tile in tiles_of(swap.plantings) for swap in rules.swaps(after, me))


def test_each_of_smart_gardeners_reasons_comes_up_and_is_true():
    seen = set()
    for seed in range(25):
        match, dice = match_of("smart", [None, None], seed, length="round"), Random(seed)
        match.advance(60)
        while match.awaiting.movers and len(match.history.entries) < 40:
            view = match.view()
            match.play(move := dice.choice(list(islice(match.rules.moves(view, view.turn), 60))))
            if isinstance(move, Swap | Take):
                why, _ = finish(smart_reason(match.rules, view, move))
                check_smart_reason(match.rules, view, match.view(), GameHint(move, why))
                seen.add(why)
            match.advance(match.now + 60)
    assert seen >= {"blocks", "prepares", "no_finish", "sheds", "starves", "enables"}


@pytest.mark.parametrize("game", ["school", "lucky", "lucky-solo", "smart", "smart-solo"])
def test_hints_lead_through_a_game_and_their_reasons_are_true(game):
    match = match_of(game, [None] if "solo" in game else [None, None])
    plot = match.rules.plot
    for _ in range(18):
        match.advance(match.now + 60)
        if not match.awaiting.movers:
            break
        if match.view().phase is Phase.THROW:
            match.play(ThrowDie(match.view().turn))
            continue
        view = match.view()
        hint = finish(match.hooks.hint(view, view.turn, Random(len(match.history.entries))))
        match.play(hint.move)
        if hint.why in ("fills", "finishes", "rest_fits"):
            assert plot.is_full(match.view().planted + hint.rest)
        if hint.why == "no_sum":
            assert not any(match.rules.sums(view))
        if isinstance(hint.working, PlantSum):
            assert match.rules.result(hint.working.sum) == view.die
        if game.startswith("smart") and isinstance(hint.move, Swap) and len(view.planted) == 1:
            assert not set(hint.move.out) & {one.tile for one in hint.move.plantings}
        assert hint.why or isinstance(hint.move, Pass)
    assert game != "school" or plot.is_full(match.view().planted)


@pytest.mark.parametrize("device", [KeyboardPlayer, MousePlayer, TouchPlayer])
def test_a_hint_shows_where_to_look_then_why_then_the_move(rig, device):
    board, player = board_of(rig, record_of("lucky-solo", BARS, RollDie(4))), device(rig)
    where, why, move = (ask(player, board) for _ in range(3))
    assert [where.words.key, why.words.key, move.words.key] == ["hint.game.look_sum", "hint.game.sum", "hint.try"]
    assert [(bool(step.marks.tiles), bool(step.marks.ghosts)) for step in (where, why, move)] == [
        (False, False),
        (True, False),
        (True, True),
    ]


def test_the_hand_leads_on_to_the_order_and_the_signs_of_a_sum(rig):
    board = board_of(rig, record_of("lucky-solo", BARS, RollDie(1)))
    player = KeyboardPlayer(rig)
    ghosts = [ask(player, board) for _ in range(3)][-1].marks.ghosts
    player.build((), sorted(ghosts, key=lambda ghost: ghost.tile))
    pressed = []
    while button := board.hints.step.button:
        pressed.append(button.split()[0])
        player.choose(button)
    player.choose("tick")
    assert set(pressed) == {"term", "sign"}
    assert board.view.outcome.winners == (0,)


def test_the_ring_follows_a_hint_and_a_tile_that_is_in_its_way_is_marked(rig):
    board = board_of(rig, record_of("lucky-solo", BARS, RollDie(1)))
    player = KeyboardPlayer(rig)
    first, second, third = [ask(player, board) for _ in range(3)][-1].marks.ghosts
    player.carry(first)
    rig.wait(0.1)
    assert board.focus.id == f"tile {second.tile}"
    player.choose("undo")
    single = min(first, second, third, key=lambda ghost: ghost.tile)
    other = first if single != first else second
    player.carry(at(single.tile, other.row, other.column))
    assert (board.hints.step.marks.out, board.hints.step.marks.ghosts) == ((single.tile,), ())


def test_a_draft_makes_way_for_a_hint_and_undo_brings_it_back(rig):
    board = board_of(rig, record_of("lucky-solo", BARS, RollDie(4)))
    player = KeyboardPlayer(rig)
    player.carry(at(0, 0, 0))
    draft = board.draft
    ask(player, board)
    assert board.draft == Draft() != draft
    player.choose("undo")
    assert board.draft == draft


def test_a_long_search_says_that_it_is_thinking_and_can_be_stopped(rig, monkeypatch):
    monkeypatch.setattr(board_hints, "SLICES_PER_STEP", 0)
    board = board_of(rig, record_of("lucky-solo", BARS, RollDie(4)))
    lines = []
    for _ in range(2):
        rig.tap("h")
        rig.wait(0.5)
        lines.append(board.headline()[0] == "Thinking…")
    assert lines == [True, False]


def test_a_bots_last_move_stays_marked_until_a_person_has_moved(rig):
    seats = Seat("fox"), Seat("owl", bot=Level.HARD), Seat("cat", bot=Level.HARD)
    board = board_of(rig, match_setup.record_for(rig.app, "school", seats, {"starter": "2"}))
    rig.wait(5)
    first, second = board.view.planted
    assert board.bot_marks.seats == {first.tile: 1, second.tile: 2}
    board = board_of(rig, board.match.record)
    assert board.bot_marks.seats == {first.tile: 1, second.tile: 2}
    KeyboardPlayer(rig).make(next(board.rules.moves(board.view, 0)))
    assert not board.bot_marks.seats


def smart_swap(rig):
    """One tile lies in the bed, and the mover holds a small one."""
    match = match_of("smart", [None, None])
    match.advance(60)
    turn = match.view().turn
    match.play(next(match.rules.moves(match.view(), turn)))
    (lying,) = match.view().planted
    held = min(match.view().supply, key=match.rules.plot.value)
    match.play(Take(1 - turn, held))
    match.play(Take(turn, match.view().supply[0]))
    rig.scenes.reset(Screen.MATCH, match.record)
    rig.wait(1)
    return rig.scenes.top.board, lying, held


def test_in_smart_gardener_a_tile_that_is_dragged_onto_another_lifts_it(rig):
    board, lying, held = smart_swap(rig)
    TouchPlayer(rig).drag(board.bench.lies()[held].centre, board.bench.in_bed(lying).first_flower)
    assert (board.draft.out, tiles_of(board.draft.plantings)) == ((lying.tile,), (held,))


def test_in_smart_gardener_a_supply_tile_that_is_dragged_to_the_bed_is_refused(rig):
    board, _, _ = smart_swap(rig)
    before = board.view
    TouchPlayer(rig).drag(board.bench.lies()[before.supply[0]].first_flower, board.bench.bed.soil.center)
    assert board.view is before
    assert [one.refusal.reason for one in board.bench.shown_complaints.values()] == ["take_first"]


def test_an_elf_who_has_no_move_is_not_told_to_give_up(rig):
    rules = rules_of("elves", 3, "night")
    assert advice_for(rig.app.texts, rules, rules.start(), None, Draft()).words == "Not just now"
