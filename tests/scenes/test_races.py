import pygame
import pytest
from msgspec.structs import replace

from game.engine import Loop, VirtualTimeline
from game.gallery.rig import key_event
from game.games.shout.rules import rivals
from game.match import ANIMALS, Seat, Stage
from game.match.catalog import CATALOG
from game.scenes import Screen
from game.scenes.host import match_setup
from game.ui import Canvas
from tests.tables import match_of


def begin(rig, game, people=2, **options):
    seats = match_setup.completed(rig.app, CATALOG["mine"], [Seat(animal, one_key=True) for animal in ANIMALS[:people]])
    rig.scenes.reset(Screen.MATCH, match_setup.record_for(rig.app, game, seats, options))
    return rig.scenes.top.match


def take_over_cup(rig, far_enough):
    """Two people go on with a Cup that bots have played this far."""
    seats = match_setup.completed(rig.app, CATALOG["cup"], [Seat("fox", one_key=True), Seat("owl", one_key=True)])
    bots = match_of("cup", ["hard", "hard"])
    while not far_enough(bots.history.state):
        bots.advance(bots.next_due()[0])
    rig.scenes.reset(Screen.MATCH, replace(bots.record, seats=tuple(seats)))


def until_open(rig, match):
    rig.wait_until(lambda: match.referee.stage is Stage.OPEN)
    rig.wait(0.3)


def last(match):
    return match.history.entries[-1].action


@pytest.mark.parametrize("gap", [0, 0.001, 0.012])
def test_of_two_presses_inside_one_frame_the_earlier_wins_whatever_the_seats(rig, gap):
    match = begin(rig, "mine", 4)
    for first, second in ((a, b) for a in range(4) for b in range(4) if a != b):
        until_open(rig, match)
        while not {first, second} <= set(match.awaiting.race.seats):
            rig.wait(2.5)
            until_open(rig, match)
        keys = [match.seats[seat].label.lower() for seat in (first, second)]
        rig.timeline.post(key_event(pygame.KEYDOWN, keys[0]), 0.002)
        rig.timeline.post(key_event(pygame.KEYDOWN, keys[1]), 0.002 + gap)
        rig.loop.frame()
        assert last(match) == {"do": "pressed", "seats": (first,)}
        assert match.referee.runner_up(first) == (second, pytest.approx(gap))
        rig.send(*(key_event(pygame.KEYUP, key) for key in keys))


def test_a_press_before_the_card_is_a_false_start_that_costs_no_cards(rig):
    match = begin(rig, "mine")
    rig.wait_until(lambda: match.referee.stage is Stage.WAITING)
    rig.tap("q")
    until_open(rig, match)
    rig.tap("q")
    assert (last(match)["do"], match.referee.out) == ("turn-card", {0: "false_start"})


def test_a_held_key_delays_the_card_then_the_race_goes_on_without_it(rig):
    match = begin(rig, "mine")
    rig.send(key_event(pygame.KEYDOWN, "p"))
    rig.wait_until(lambda: match.referee.stage is Stage.WAITING)
    began = match.now
    until_open(rig, match)
    rig.send(key_event(pygame.KEYDOWN, "p"))  # its auto-repeat
    assert match.now - began > 2.6
    assert (last(match)["do"], match.referee.out) == ("turn-card", {1: "held_key"})


def test_a_pause_covers_the_race_stops_its_clock_and_resumes_with_a_countdown(rig):
    match = begin(rig, "mine")
    scene = rig.scenes.top
    until_open(rig, match)
    rig.send(pygame.Event(pygame.WINDOWFOCUSLOST))
    stopped = match.now
    rig.wait(10)
    rig.tap("escape", "q")
    rig.wait(2)
    assert (scene.hidden, match.now, last(match)["do"]) == (True, stopped, "turn-card")
    rig.wait(0.6)
    rig.tap("q")
    assert (scene.hidden, last(match)["do"]) == (False, "pressed")


def test_a_lone_player_clicks_the_card_as_press_and_answer_in_one(rig):

    match = begin(rig, "find", 1)
    until_open(rig, match)
    rig.click(rig.scenes.top.board.places[match.view().table.index(match.view().dice)].center)
    assert match.view().scores == (1, 0)


def test_quick_gardeners_simultaneous_callers_both_choose_before_any_verdict(rig):
    match = begin(rig, "quick", 3)
    until_open(rig, match)
    for key, after in ("p", 0), ("q", 0.07), ("m", 0.09):
        rig.timeline.post(key_event(pygame.KEYDOWN, key), after)
    rig.wait(0.6)
    rig.send(key_event(pygame.KEYUP, "q"))
    assert last(match) == {"do": "pressed", "seats": (1, 0)}
    rig.wait_until(lambda: rig.scenes.top.focus.id == "call ready 0")
    rig.tap("return")
    assert (match.view().calls, match.view().scores, match.view().turn) == ((), (0, 0, 0), 0)
    rig.wait_until(lambda: rig.scenes.top.focus.id == "call ready 0")
    rig.tap("q")
    assert match.view().scores == (-1, -1, 0)


@pytest.mark.parametrize("game", ["domino", "ultimo"])
def test_with_several_people_a_hand_shows_only_once_lifted_and_hides_for_a_pause(rig, game):
    begin(rig, game)
    scene = rig.scenes.top
    rig.wait_until(lambda: scene.seated_match.mover is not None)
    assert scene.board.holder is None
    rig.tap("return")
    assert scene.board.holder == scene.seated_match.mover
    rig.tap("escape")
    assert scene.board.holder is None
    rig.tap("escape")
    rig.wait(2.5)
    rig.tap("qp"[scene.seated_match.mover])
    assert scene.board.holder == scene.seated_match.mover


def test_unplugging_a_seats_pad_pauses_and_plugging_in_twice_resumes_once(rig):
    added = pygame.Event(pygame.JOYDEVICEADDED, device_index=2)
    rig.send(pygame.Event(pygame.JOYDEVICEADDED, device_index=0), added)
    seats = [Seat("fox", key="pad:1"), Seat("owl", key="pad:2")]
    rig.scenes.reset(Screen.MATCH, match_setup.record_for(rig.app, "mine", seats, {}))
    match = rig.scenes.top.match
    rig.send(pygame.Event(pygame.JOYDEVICEREMOVED, instance_id=102))
    assert rig.scenes.state is Screen.PAUSE
    rig.send(added, added)
    until_open(rig, match)
    rig.send(pygame.Event(pygame.JOYBUTTONDOWN, instance_id=102, button=0))
    assert last(match) == {"do": "pressed", "seats": (1,)}
    assert len(rig.app.devices.pads.pads) == 2


def test_in_the_cups_domino_too_a_seats_own_key_lifts_its_hand(rig):
    take_over_cup(rig, lambda standing: standing.round == 3 and standing.game.square.laid)
    rig.wait(3)
    scene = rig.scenes.top
    rig.tap("qp"[scene.seated_match.mover])
    assert scene.board.inner.holder == scene.seated_match.mover


def test_a_seat_that_is_out_is_neither_timed_nor_the_runner_up(rig):
    match = begin(rig, "find")
    until_open(rig, match)
    rig.tap("q")
    rig.wait_until(lambda: match.view().out)
    until_open(rig, match)
    rig.tap("q", "p")
    assert list(match.referee.times) == [1]


@pytest.mark.parametrize("game", ["mine", "shout"])
def test_a_card_that_starts_no_race_sounds_and_lasts_like_one_that_does(rig, monkeypatch, game):
    sounds, shown = [], {True: set(), False: set()}
    monkeypatch.setattr(rig.app.audio, "play", sounds.append)
    match = begin(rig, game, 7 if game == "mine" else 3)
    for _ in range(30):
        rig.wait_until(lambda: match.referee.stage is Stage.WAITING)
        sounds.clear()
        rig.wait_until(lambda: match.referee.stage is Stage.OPEN)
        view, opened = match.view(), match.now
        a_race = any(map(view.may_grab, range(7))) if game == "mine" else bool(rivals(view))
        rig.wait_until(lambda: match.referee.stage is not Stage.OPEN)
        shown[a_race].add((tuple(sounds), round(match.now - opened, 1)))
    assert shown[True] == shown[False] == {(("card",), 1.8)}


def test_find_it_keeps_its_gaps_while_the_cards_are_face_down(rig):
    match = begin(rig, "find", 1)
    until_open(rig, match)
    place = match.view().table.index(match.view().dice)
    rig.click(rig.scenes.top.board.places[place].center)
    assert rig.scenes.top.board.banner.gains == (1, 0)
    until_open(rig, match)
    rig.tap("q")
    assert (match.view().table, match.view().gaps) == (None, (place,))


def test_the_cups_standings_wait_and_a_game_that_is_new_to_the_table_is_practised(rig):
    rig.app.store.settings.taught += ["cup", "find"]
    take_over_cup(rig, lambda standing: standing.game.phase.name == "OVER")
    scene = rig.scenes.top
    rig.skip(60)
    assert (rig.scenes.state, scene.match.view().between_games) == (Screen.MATCH, True)
    rig.tap("return")
    rig.wait(0.7)
    assert (rig.scenes.state, rig.scenes.top.board.game, scene.match.referee.times) == (Screen.PRACTICE, "mine", {})
    rig.tap("escape", "down", "down", "return")
    rig.wait(5)
    assert rig.scenes.state is Screen.MATCH


def test_presses_that_come_while_a_slow_frame_is_drawn_keep_their_gap(rig, monkeypatch):
    begin(rig, "mine")
    timeline, stamps, art = VirtualTimeline(), [], Canvas.art
    loop = Loop(rig.arcade, timeline)
    monkeypatch.setattr(rig.arcade, "handle", lambda event, at: stamps.append(at))
    monkeypatch.setattr(Canvas, "art", lambda *given, **named: (timeline.stall(0.001), art(*given, **named)))
    for after in 0.019, 0.024:
        timeline.post(key_event(pygame.KEYDOWN, "q"), after)
    loop.frame()
    loop.frame()
    assert stamps[1] - stamps[0] == pytest.approx(0.005, abs=0.0011)
