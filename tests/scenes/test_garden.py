import pygame

from game.engine.intents import Command
from game.engine.pads import GAMEPAD_BUTTONS
from game.play.match import Match
from game.play.record import new_record
from game.play.seats import ANIMALS, Seat
from game.rules.garden.moves import Put
from game.rules.garden.plot import Kit
from game.scenes import starting
from game.scenes.screens import Screen
from game.storage.progress import campaign_task
from tests.players import KeyboardPlayer
from tests.tables import at


def test_school_offers_to_give_up_once_it_has_proved_that_no_moves_fill_the_bed(rig):
    match = Match(new_record("school", (Seat("fox"),), {}, Kit("...", ("RW", "BY"))), rig.app.dice)
    match.play(Put(0, at(0, 0, 0)))
    rig.scenes.reset(Screen.MATCH, match.record)
    rig.wait(1)
    assert "can no longer be filled" in rig.scenes.top.board.headline()[0]
    KeyboardPlayer(rig).choose("flag")
    rig.wait(0.1)
    assert rig.scenes.top.outcome.winners == ()


def test_in_elf_team_each_gamepad_has_a_cursor_and_a_tile_of_its_own(rig):
    rig.send(*(pygame.Event(pygame.JOYDEVICEADDED, device_index=index) for index in (0, 1)))
    seats = [Seat(animal, key=f"pad:{number}") for number, animal in enumerate(ANIMALS[:2], 1)]
    rig.scenes.reset(Screen.MATCH, starting.record_for(rig.app, "elves", seats, {}))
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
        rig.tap("h", "h", "return")
        for _ in range(5):
            rig.wait(0.1)
            seen.add(pygame.image.tobytes(rig.picture(), "RGB"))
        return len(seen)

    assert pictures(reduced=True) == 1 < pictures(reduced=False)
