"""Seats that play with a block of four keys, a pad's corners or the mouse."""

import pygame
import pytest

from game.match import ANIMALS, Age, Seat, Stage
from game.match.seating import PANEL
from game.rules.cards.hands import Played
from game.scenes import Refused, Screen
from game.scenes.host import match_setup
from tests.players import FourKeyPlayers


def with_keys(number, letters):
    block = tuple((f"key:{getattr(pygame, 'KSCAN_' + letter)}", letter) for letter in letters)
    return Seat(ANIMALS[number], key=block[0][0], label=letters[0], block=block)


BLOCKS = [with_keys(number, letters) for number, letters in enumerate(("QWAS", "56TY", "UIJK", "90OP"))]


def begin(rig, game, seats, **options):
    rig.scenes.reset(Screen.MATCH, match_setup.record_for(rig.app, game, seats, options))
    return rig.scenes.top.match


def until_open(rig, match):
    rig.wait_until(lambda: match.referee.stage is Stage.OPEN)
    rig.wait(0.3)
    return match.rules.corner_of(match.history.state, match.view().dice)


@pytest.mark.parametrize("game", ["cup", "quick"])
def test_four_people_finish_with_their_blocks_alone(rig, game):
    match = begin(rig, game, BLOCKS, pace="brisk")
    FourKeyPlayers(rig).finish_match()
    assert rig.scenes.state is Screen.RESULTS
    assert match.outcome.winners


def test_the_mouses_owner_clicks_a_card_for_its_corner_beside_people_on_keys(rig):
    match = begin(rig, "find", [BLOCKS[0], Seat("owl", key=PANEL)])
    corner = until_open(rig, match)
    rig.click(rig.scenes.top.board.places[(0, 3, 18, 21)[corner]].center)
    assert match.view().scores == (0, 1)


def test_a_pads_shoulders_and_triggers_are_its_corners(rig):
    rig.send(pygame.Event(pygame.JOYDEVICEADDED, device_index=0))
    match = begin(rig, "find", [BLOCKS[0], Seat("owl", key="pad:1", label="1")])
    shoulders = pygame.CONTROLLER_BUTTON_LEFTSHOULDER, pygame.CONTROLLER_BUTTON_RIGHTSHOULDER
    triggers = pygame.CONTROLLER_AXIS_TRIGGERLEFT, pygame.CONTROLLER_AXIS_TRIGGERRIGHT
    for _ in range(6):
        if (corner := until_open(rig, match)) < 2:
            kinds = pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP
            rig.send(*(pygame.Event(kind, instance_id=100, button=shoulders[corner]) for kind in kinds))
        else:
            axis = {"instance_id": 100, "axis": triggers[corner - 2]}
            rig.send(*(pygame.Event(pygame.CONTROLLERAXISMOTION, **axis, value=value) for value in (32767, 0)))
        assert [entry.action.get("corner") for entry in match.history.entries[-1:]] == [corner]
    assert match.view().scores[1] > 3


@pytest.mark.parametrize("age", [Age.GROWN_UP, Age.SMALL_CHILD])
def test_the_whole_hand_is_on_offer_and_a_wrong_card_says_why_but_a_small_child_gets_only_what_fits(rig, age):
    match = begin(rig, "ultimo", [BLOCKS[0].aged(age), BLOCKS[1]], **{"open-hands": "on"})
    scene, players, refusals = rig.scenes.top, FourKeyPlayers(rig), []
    rig.app.happenings.listen(lambda happening: isinstance(happening, Refused) and refusals.append(happening))
    rig.wait_until(lambda: scene.seated_match.mover == 0)
    wrong = {choice.id for choice in match.prompt(0).choices if choice.refusal}
    reached = set()
    for _ in range(6):
        players.key(0, 1)
        reached.add(scene.focus.id)
        if scene.focus.id in wrong:
            players.key(0, 2)
    assert wrong
    assert reached & wrong == (set() if age is Age.SMALL_CHILD else wrong)
    assert len(refusals) == len(reached & wrong)
    assert not any(isinstance(event, Played) for event in scene.events)


def test_the_practice_teaches_the_corners_to_every_seat_and_forgives_a_wrong_one(rig):
    rig.scenes.reset(Screen.SEATS, "find")
    rig.scenes.open(Screen.PRACTICE, match_setup.record_for(rig.app, "find", BLOCKS[:3], {}), lambda: None)
    scene, players, taught = rig.scenes.top, FourKeyPlayers(rig), []
    for _ in range(3):
        rig.wait_until(lambda: scene.match.referee.stage is Stage.OPEN)
        rig.wait(0.3)
        match, seat = scene.match, scene.match.staged.seat
        right = match.right_corner
        players.key(seat, (right + 1) % 4)
        players.key((seat + 1) % 3, right)
        assert match.done is None
        players.key(seat, right)
        taught += [seat] * match.done
    assert taught == [0, 1, 2]
