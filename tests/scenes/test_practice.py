"""Learning by doing: the practice before a first match, the pointing hand, and the rare rules."""

import pytest

from game.gallery.stand_ins import practise
from game.match import ANIMALS, Doing, Level, Seat, Stage
from game.match.catalog import CATALOG
from game.match.practice import PracticeMatch
from game.match.record import new_record
from game.rules.puzzles.endless import SERIES
from game.scenes import Screen
from game.scenes.host import match_setup
from game.storage import campaign_task, has_practised, load_kit, note_practised
from game.ui import Mood
from tests.players import KeyboardPlayer, MousePlayer, OneKeyPlayers
from tests.scenes.test_one_key import on_screen
from tests.scenes.test_races import begin, until_open


def to_greeting(rig, game, keys="q"):
    rig.scenes.reset(Screen.SEATS, game)
    rig.tap(*keys)
    rig.app.found_keys.clear()  # as on another evening
    KeyboardPlayer(rig).choose("start")
    assert rig.scenes.state is Screen.GREETING


def to_practice(rig, game, keys="q"):
    to_greeting(rig, game, keys)
    rig.tap(*keys)
    rig.wait_until(lambda: rig.scenes.state is Screen.PRACTICE and not rig.scenes.top.hidden)
    return rig.scenes.top


def until_idea(rig, scene, name):
    rig.wait_until(lambda: getattr(scene.seated_match.instruction, "key", "") == f"practice.{name}", 30)
    rig.wait(0.5)


@pytest.mark.parametrize("most", [False, True])
@pytest.mark.parametrize("game", [game.id for game in CATALOG.values() if game.hooks.ideas])
def test_every_idea_comes_once_in_under_a_minute_and_nothing_is_scored(rig, game, most):
    count = CATALOG[game].seats[-1 if most else 0]
    seats = [Seat(animal, bot=Level.EASY if n % 2 else None) for n, animal in enumerate(ANIMALS[:count])]
    record, started, ideas = match_setup.record_for(rig.app, game, seats, {}), [], {}
    rig.scenes.open(Screen.PRACTICE, record, lambda: started.append(rig.app.motion.now))
    scene = rig.scenes.top
    for _ in practise(rig):
        ideas[scene.match.staged.idea.name] = None
        assert rig.app.motion.now < 60
    assert list(ideas) == [idea.name for idea in CATALOG[game].hooks.ideas]
    assert (len(started), rig.app.store.unfinished.matches, rig.app.store.settings.crowns) == (1, [], {})


def test_everybody_presses_their_key_and_their_animal_waves_before_it_begins(rig):
    to_greeting(rig, "mine", "qp")
    rig.wait(2)
    rig.tap("q", "return")
    assert (rig.app.puppets.mood("fox"), rig.app.puppets.mood("owl")) == (Mood.WAVE, None)
    rig.wait(10)
    assert rig.scenes.state is Screen.GREETING
    rig.tap("p")
    rig.wait(1.5)
    assert rig.scenes.state is Screen.PRACTICE


def test_an_idea_waits_until_it_has_been_done_and_waiting_has_to_be_done_too(rig):
    scene = to_practice(rig, "mine")
    until_idea(rig, scene, "yours")
    rig.skip(60)
    assert scene.match.view().may_grab(0)
    rig.tap("q")
    until_idea(rig, scene, "not_yours")
    for _ in range(5):
        rig.tap("q")
        rig.wait(3)
    assert (scene.match.staged.idea.doing, scene.match.view().scores) == (Doing.WAIT, (1, 0))
    until_idea(rig, scene, "dice_card")
    rig.tap("q")
    rig.wait_until(lambda: rig.scenes.state is Screen.MATCH, 4)
    assert rig.scenes.top.match.view().scores == (0, 0)


def test_rainbows_practice_takes_only_the_card_with_the_dies_face(rig):
    scene = to_practice(rig, "rainbow")
    until_idea(rig, scene, "paint")
    rig.tap("q")
    until_idea(rig, scene, "whole_band")
    sky = scene.match.view()
    keys = dict(zip(sky.offer, "qwsa", strict=True))
    for card in sorted(sky.offer, key=lambda card: card.face == sky.face):
        assert (scene.match.done, scene.match.view()) == (None, sky)
        rig.tap(keys[card])
        rig.wait(1)
    assert scene.match.done


def test_a_wrong_pick_or_none_is_only_asked_again(rig):
    rig.app.store.settings.seats = [Seat("fox", key="key:20", label="Q")]
    scene = to_practice(rig, "find")
    until_idea(rig, scene, "seek")
    rig.tap("q")
    rig.skip(20)
    match, ids = scene.match, [button.id for button in scene.board.buttons()]
    OneKeyPlayers(rig).choose(ids[match.right_choice - 1])
    assert (match.view().debts, match.done) == ((0, 0), None)
    OneKeyPlayers(rig).choose(ids[match.right_choice])
    assert match.done


@pytest.mark.parametrize("player", [KeyboardPlayer, MousePlayer])
@pytest.mark.parametrize("game", ["elves", "school", "lucky", "smart"])
def test_what_the_hand_shows_in_the_garden_can_be_done_through_the_front_door(rig, game, player):
    scene = to_practice(rig, game)
    while rig.scenes.top is scene:
        if isinstance(match := scene.match, PracticeMatch) and match.done is None:
            rig.wait(0.5)
            rig.picture()
            assert scene.board.marks().tiles or scene.board.marks().out
            player(rig).make(match.staged.move)
            assert match.done
        rig.wait(0.2)
    assert rig.scenes.state is Screen.MATCH


@pytest.mark.parametrize(("way", "learnt"), [(["pause", "leave"], False), (["pause", "step"], True)])
def test_skipping_counts_as_learnt_and_leaving_does_not(rig, way, learnt):
    to_practice(rig, "shout")
    KeyboardPlayer(rig).choose(*way)
    assert rig.scenes.state is (Screen.MATCH if learnt else Screen.SEATS)
    assert has_practised(rig.app.store, "shout", rig.app.store.settings.seats) == learnt


def test_a_newcomer_to_the_table_brings_the_practice_back(rig):
    note_practised(rig.app.store, "mine", [Seat("fox")])
    assert has_practised(rig.app.store, "mine", [Seat("fox"), Seat("owl", bot=Level.EASY)])
    assert not has_practised(rig.app.store, "mine", [Seat("fox"), Seat("owl")])


def test_both_rules_teaches_both_and_a_lesson_that_is_left_comes_again(rig):
    assert "both 1" in SERIES
    for _ in range(2):
        rig.scenes.reset(Screen.GROWING, "both 1")
        rig.wait_until(lambda: rig.scenes.state is Screen.PUZZLE)
        shown = set()
        for _ in range(5):
            shown.add(rig.scenes.top.says()[-1].key)
            rig.skip(2)
        assert (shown, rig.app.store.settings.taught) == ({"rule.bugs", "rule.neighbours"}, [])
    rig.tap("return")
    assert (sorted(rig.app.store.settings.taught), rig.scenes.top.says()[-1]) == (["bugs", "neighbours"], "")


def test_a_garden_practice_says_so_before_it_moves_the_tiles(rig):
    rig.scenes.reset(Screen.PRACTICE, new_record("lucky", (Seat("fox"), Seat("owl")), {}, load_kit()), lambda: None)
    scene, told = rig.scenes.top, []
    while not (scene.under_way and scene.match.staged.idea.name == "sum"):
        if match := scene.under_way:
            match.play(match.staged.move)
        told.append(scene.says()[0])
        rig.wait(0.1)
    assert told[-1].key == "practice.new_table"


def test_the_hand_shows_a_new_puzzlers_first_drag_and_that_is_no_hint(rig):
    rig.scenes.reset(Screen.PUZZLE, campaign_task(1))
    scene = rig.scenes.top
    assert "Enter picks up a tile" in on_screen(rig)
    KeyboardPlayer(rig).carry(*scene.page.marks.ghosts)
    assert ("Enter picks up a tile" in on_screen(rig), scene.session.stars) == (False, 3)


def test_a_rare_rule_is_explained_the_first_time_only(rig):
    match, told = begin(rig, "mine"), []
    for _ in range(2):
        rig.wait_until(lambda: match.referee.stage is Stage.WAITING and not rig.scenes.top.seated_match.instruction)
        rig.tap("q")
        until_open(rig, match)
        told.append("Too early! Wait" in on_screen(rig))
    assert told == [True, False]
