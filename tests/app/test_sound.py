"""Sound while the window is away, while a device comes and goes, and while a clip is being decoded."""

import threading
from unittest.mock import Mock

import pygame
import pytest

from game.scenes import Screen
from tests.scenes.test_races import begin

LOST = pygame.Event(pygame.AUDIODEVICEREMOVED, which=2, iscapture=0)


@pytest.fixture
def rig(start):
    return start(mute=False)


def until_it_speaks(rig):
    speech = rig.app.audio.speech
    rig.wait_until(lambda: speech.wait() or speech.saying, 2)
    speech.wait()


def music_plays(rig, after):
    """Time is virtual, so it waits for the decoder, which takes real time."""
    for _ in range(round(after / 0.2)):
        rig.app.audio.speech.close()
        rig.skip(0.2)
    return bool(pygame.mixer.get_init() and pygame.mixer.music.get_busy())


@pytest.mark.parametrize("back", [pygame.WINDOWRESTORED, pygame.WINDOWMAXIMIZED])
def test_a_minimised_window_is_silent_until_it_is_back(rig, back):
    until_it_speaks(rig)
    rig.send(pygame.Event(pygame.WINDOWMINIMIZED))
    assert not rig.app.audio.speech.saying
    assert not pygame.mixer.Channel(0).get_busy()
    assert not music_plays(rig, 0.6)
    rig.send(pygame.Event(back))
    assert music_plays(rig, 0.2)


def test_the_voice_stops_when_the_language_changes(rig, monkeypatch):
    until_it_speaks(rig)
    monkeypatch.setattr(rig.app.audio.speech, "say", Mock())
    rig.tap("f2")
    assert not rig.app.audio.speech.busy
    assert not pygame.mixer.Channel(0).get_busy()


def test_a_device_that_comes_late_is_used(start, monkeypatch):
    pygame.mixer.quit()
    with monkeypatch.context() as unplugged:
        unplugged.setenv("SDL_AUDIODRIVER", "no-such-driver")
        rig = start(mute=False)
        rig.tap("right", "f2")
        assert not music_plays(rig, 4)
    assert music_plays(rig, 3.2)
    rig.scenes.reset(Screen.HELP, "mine")
    until_it_speaks(rig)


def test_a_device_that_is_lost_in_a_match_is_used_when_it_is_back(rig, monkeypatch):
    begin(rig, "elves", 1)
    with monkeypatch.context() as unplugged:
        unplugged.setenv("SDL_AUDIODRIVER", "no-such-driver")
        rig.send(LOST)
        assert not music_plays(rig, 4)
    assert music_plays(rig, 3.2)


def test_a_machine_without_sound_does_not_look_for_it_during_a_match(start, monkeypatch):
    pygame.mixer.quit()
    monkeypatch.setattr(pygame.mixer, "init", opening := Mock(side_effect=pygame.error))
    rig = start(mute=False)
    begin(rig, "elves", 1)
    opening.reset_mock()
    rig.skip(7)
    assert not opening.called


def test_no_frame_touches_the_mixer_while_a_clip_is_decoded(rig, monkeypatch):
    decoded, mixer = threading.Event(), Mock(get_init=pygame.mixer.get_init)
    speech = rig.app.audio.speech
    monkeypatch.setattr(speech, "_clip", lambda path: decoded.wait(5) and None)
    rig.wait_until(lambda: speech.decoding, 1)
    monkeypatch.setattr(pygame, "mixer", mixer)
    rig.tap("right", "f2")
    rig.wait(0.3)
    assert mixer.mock_calls == []
    decoded.set()
    speech.wait()
    rig.wait(0.02)
    assert mixer.Sound.return_value.play.called  # the effect of the key is late, and not lost
