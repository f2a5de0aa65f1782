"""The pick on screen, and the table round it."""

import pygame
import pytest

from game.gallery.rig import key_event
from game.games.shout.rules import rivals
from game.match import Level, Seat, Stage
from game.match.catalog import CATALOG
from game.scenes import LightHopped, Refused, Screen
from game.scenes.host import match_setup
from tests.cases import case
from tests.players import KeyboardPlayer, MousePlayer, OneKeyPlayers
from tests.scenes.test_races import begin, last, until_open


def heard(rig, kind):
    found = []
    rig.app.happenings.listen(lambda happening: isinstance(happening, kind) and found.append(happening))
    return found


def on_screen(rig):
    rig.arcade.canvas.written = written = []
    rig.picture()
    return " ".join(line.text for line in written)


@pytest.mark.parametrize("game", ["find", "mine", "shout", "domino", "ultimo", case("cup", usual=False)])
def test_three_people_play_a_card_game_to_its_results_with_their_own_keys_alone(rig, game):
    match = begin(rig, game, 3, **({"cup-games": "die"} if game == "cup" else {}))
    OneKeyPlayers(rig).finish_match()
    assert rig.scenes.state is Screen.RESULTS
    assert max(match.outcome.scores) > 0


def test_find_it_takes_two_presses_and_the_light_ticks_at_each_hop(rig):
    match, hops = begin(rig, "find"), heard(rig, LightHopped)
    until_open(rig, match)
    wanted = f"corner {match.rules.corner_of(match.history.state, match.view().dice)}"
    rig.tap("p")
    ids = [button.id for button in rig.scenes.top.board.buttons()]
    rig.wait_until(lambda: rig.scenes.top.focus.id == wanted, 3)
    rig.wait(0.3)
    rig.tap("q", "p")  # the rival's press is only timed
    assert (len(ids), len(hops), match.view().scores) == (4, ids.index(wanted) + 1, (0, 1))


def test_an_arrow_puts_the_light_out_and_the_seats_key_lights_it_again(rig):
    match = begin(rig, "find")
    until_open(rig, match)
    rig.tap("p", "down")
    rig.wait(1.5)
    picker = rig.scenes.top.board.picker
    assert not picker.tapping
    rig.tap("p")
    assert (picker.tapping, last(match)["do"]) == (True, "pressed")


def test_a_shout_is_judged_at_once_and_shows_its_name(rig):
    match = begin(rig, "shout")
    until_open(rig, match)
    while not rivals(match.view()):
        rig.wait(2)
        until_open(rig, match)
    receiver = match.view().receiver
    rig.tap("pq"[receiver])
    rig.wait(0.05)
    assert last(match) == {"do": "shout-name", "seat": 1 - receiver, "name": receiver}
    assert ["Fox!", "Owl!"][receiver] in on_screen(rig)


def test_a_result_stays_up_until_the_next_card_and_a_penaltys_reason_stays_on_the_panel(rig):
    rig.app.store.settings.taught.append("explain.sitting_out")
    match = begin(rig, "mine", 4)
    until_open(rig, match)
    seat = next(seat for seat in range(4) if not match.view().may_grab(seat))
    rig.tap(match.seats[seat].label.lower())
    rig.wait_until(lambda: match.referee.stage is Stage.WAITING)
    rig.wait(0.4)
    board = rig.scenes.top.board
    assert (board.banner.key, len(board.banner.evidence)) == ("missed.not_yours", 1)
    until_open(rig, match)
    assert board.banner is None
    assert "not yours" in on_screen(rig)


def test_a_small_childs_early_press_gets_a_friendly_word_and_leaves_them_in(rig):
    seats = match_setup.completed(
        rig.app, CATALOG["mine"], [Seat("fox", child=True, one_key=True), Seat("owl", one_key=True)]
    )
    rig.scenes.reset(Screen.MATCH, match_setup.record_for(rig.app, "mine", seats, {}))
    match = rig.scenes.top.match
    rig.wait_until(lambda: match.referee.stage is Stage.WAITING)
    rig.tap("q")
    assert ("wait…" in on_screen(rig), match.referee.out) == (True, {})


@pytest.mark.parametrize("game", ["domino", "ultimo", "school", "lucky"])
@pytest.mark.parametrize("every", [0.1, 0.7, 4])
def test_repeated_enter_never_plays_the_next_persons_turn(rig, game, every):
    match, refusals = begin(rig, game), heard(rig, Refused)
    seated_match = rig.scenes.top.seated_match
    rig.wait_until(lambda: seated_match.mover is not None)
    first = seated_match.mover
    rig.wait(0.1)
    while seated_match.mover != 1 - first:
        if seated_match.mover == first:
            seated_match.play(next(iter(match.rules.moves(match.view(first), first))))
        rig.wait(0.1)
    played = len(match.history.entries)
    for _ in range(8):
        rig.tap("return")
        rig.wait(every)
    assert (len(match.history.entries), getattr(rig.scenes.top.board, "holder", None)) == (played, None)
    assert refusals[0].why.key == "table.new_turn"


def test_seats_are_ordered_as_their_keys_lie_with_the_bots_between_them(rig):
    rig.app.store.settings.taught.append("mine")
    rig.scenes.reset(Screen.SEATS, "mine")
    rig.tap("p", "g")
    MousePlayer(rig).choose("bot")
    rig.tap("q")
    MousePlayer(rig).choose("start")
    scene = rig.scenes.top
    assert [seat.label for seat in scene.match.seats] == ["Q", "G", "", "P"]
    q, g, _, p = scene.board.panels
    assert (q.x == g.x < p.x, g.y < q.y) == (True, True)


def test_a_bot_takes_over_a_seat_from_the_pause_and_its_person_takes_it_back_by_their_key(rig):
    match, player = begin(rig, "domino"), KeyboardPlayer(rig)
    seated_match = rig.scenes.top.seated_match
    rig.wait_until(lambda: seated_match.mover is not None)
    away, played = seated_match.mover, len(match.history.entries)
    player.choose("pause", "people", f"seat {away}", "back", "play")
    rig.wait(6)
    assert (match.seats[away].bot, match.history.entries[played].action["seat"]) == (Level.NORMAL, away)
    player.choose("pause", "people")
    rig.tap("qp"[away])
    assert (list(seated_match.people), rig.app.store.unfinished.of("domino").seats[away].bot) == ([0, 1], None)


def test_a_newcomer_takes_a_bots_seat_by_pressing_a_free_key(rig):
    match = begin(rig, "mine", 1)
    KeyboardPlayer(rig).choose("pause", "people")
    rig.tap("m")
    assert [(seat.label, seat.bot) for seat in match.seats] == [("Q", None), ("M", None)]


def test_the_title_offers_the_last_game_with_the_same_table_in_one_press(rig):
    player = KeyboardPlayer(rig)
    player.choose("cards", "mine")
    rig.tap("q", "p")
    player.choose("start", "go on")
    seats = OneKeyPlayers(rig).finish_match().seats
    rig.scenes.reset(Screen.TITLE)
    player.look()
    rig.tap("return")
    assert (rig.scenes.top.match.game.id, rig.scenes.top.match.seats) == ("mine", seats)


@pytest.mark.parametrize(
    ("choices", "games"),
    [(["ultimo", "find", "find", "mine", "shout"], ("mine", "shout", "ultimo")), (["die"], ())],
)
def test_the_table_chooses_a_short_cup(rig, choices, games):
    rig.scenes.reset(Screen.SEATS, "cup")
    KeyboardPlayer(rig).choose("games", *choices, "start", "go on")
    assert rig.scenes.stack[0][1].match.rules.start().game_ids == games


@pytest.mark.parametrize(("key", "why"), [("space", "keys.space"), ("r", "keys.shared"), ("shift", "keys.system")])
def test_a_key_that_cannot_be_taken_says_why_and_starts_nothing(rig, key, why):
    rig.scenes.reset(Screen.SEATS, "mine")
    refusals = heard(rig, Refused)
    rig.wait(1.5)
    if key == "shift":
        shift = {"key": pygame.K_LSHIFT, "scancode": pygame.KSCAN_LSHIFT, "mod": 0}
        rig.send(pygame.Event(pygame.KEYDOWN, **shift), pygame.Event(pygame.KEYUP, **shift))
    else:
        rig.send(key_event(pygame.KEYDOWN, key), key_event(pygame.KEYUP, key))
    assert (rig.scenes.state, rig.app.store.settings.seats) == (Screen.SEATS, [])
    assert [refusal.why.key for refusal in refusals] == [why]
    assert refusals[0].why in on_screen(rig)
