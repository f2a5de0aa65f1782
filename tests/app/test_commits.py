"""Nothing but the program's own commit saves a change, and looking changes nothing."""

import pygame
import pytest

from game.scenes import Screen
from game.storage import Store, campaign_task, people
from tests.players import KeyboardPlayer


def on_disk(rig):
    """Open the folder as it would be after a kill, with no flush."""
    rig.app.store.files.wait()
    return Store(rig.app.store.folder, read_only=True)


@pytest.mark.parametrize("screen", Screen)
def test_every_state_names_a_scene(screen):
    assert screen.scene.__name__ == screen.path.partition(":")[2]


def test_states_that_share_a_scene_are_not_one_state():
    assert len(Screen) == len(Screen.__members__)


def test_a_change_is_saved_in_the_frame_of_its_input(start, tmp_path):
    rig = start(data_dir=tmp_path)
    rig.wait(1)
    rig.tap("f2")
    assert on_disk(rig).settings.language == "hu"


def test_a_change_with_no_input_is_saved_too_however_deep_it_lies(start, tmp_path):
    rig = start(data_dir=tmp_path)
    for pace in "slow", "fast":
        rig.app.store.settings.options.setdefault("mine", {})["pace"] = pace
        rig.skip(3.4)
        assert on_disk(rig).settings.options == {"mine": {"pace": pace}}


def test_looking_around_makes_no_person_and_writes_no_file(start, tmp_path):
    rig = start(data_dir=tmp_path)
    KeyboardPlayer(rig).choose("puzzles", "back", "cards", "back")
    assert rig.app.profile.look == "fox"
    rig.app.store.flush()
    assert (rig.app.store.profiles.profiles, list(tmp_path.rglob("*.json"))) == ([], [])


def test_a_puzzle_that_opens_with_nobody_chosen_is_somebodys(start, tmp_path):
    rig = start(data_dir=tmp_path)
    rig.scenes.reset(Screen.PUZZLE, campaign_task(33))
    rig.wait(0.1)
    assert on_disk(rig).profiles.playing.id == rig.app.profile.id


def test_moving_the_mouse_over_a_puzzle_changes_nothing_to_save(start, tmp_path):
    rig = start(data_dir=tmp_path)
    rig.scenes.reset(Screen.PUZZLE, campaign_task(33))
    rig.wait(1)
    before = on_disk(rig).profiles.playing
    for x in range(100, 400, 30):
        rig.send(rig.mouse(pygame.MOUSEMOTION, (x, 300)))
    assert on_disk(rig).profiles.playing == before


def test_whoever_plays_stays_the_same_person_in_another_look(rig):
    store = rig.app.store
    people.choose(store, anna := people.add_person(store, "Anna"))
    people.next_animal(store, anna)
    assert rig.app.profile is anna
