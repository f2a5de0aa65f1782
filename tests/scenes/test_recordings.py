"""A person's own name and cheer."""

import os
import subprocess
import sys
import wave
from array import array
from math import sin

import pytest

from game.match import Seat, Stage
from game.scenes import Screen
from game.scenes.host import match_setup
from game.scenes.menu.people import recorder
from game.storage import RATE, Profile
from game.storage.recordings import loudness, tidied
from tests.players import KeyboardPlayer

QUIET = [30, -30] * (RATE // 4)  # half a second
WORD = [*QUIET, *(round(3000 * sin(n / 9)) for n in range(RATE // 2)), *QUIET]


class FakeMicrophone:
    hears, open_now = WORD, 0

    def __init__(self, rate, sound):
        self.samples = array("h", self.hears)
        FakeMicrophone.open_now += 1

    def close(self):
        FakeMicrophone.open_now -= 1


@pytest.fixture
def editing(start, tmp_path, monkeypatch):
    monkeypatch.setattr(recorder, "has_microphone", lambda: True)
    monkeypatch.setattr(recorder, "Microphone", FakeMicrophone)
    rig, person = start(data_dir=tmp_path), Profile(animal="hare", name="Anna")
    rig.app.store.profiles.profiles.append(person)
    rig.scenes.reset(Screen.PROFILES)
    rig.scenes.open(Screen.PERSON, person)
    rig.wait(1)
    KeyboardPlayer(rig).choose("voice")
    return rig, person, tmp_path / "recordings" / person.id


def record(rig, kind):
    KeyboardPlayer(rig).choose(kind)
    assert (FakeMicrophone.open_now, rig.app.audio.muted) == (1, True)
    rig.wait(2.4)
    assert FakeMicrophone.open_now == 0


def test_a_recording_is_trimmed_and_levelled_and_silence_is_none():
    kept = tidied(WORD)
    assert 0.5 < len(kept) / RATE < 0.7
    assert loudness(kept) == pytest.approx(0.8, abs=0.01)
    assert not tidied(QUIET)


def test_the_microphone_closes_in_the_middle_of_a_chunk_and_the_sound_comes_back(tmp_path):
    (tmp_path / "in.raw").write_bytes(array("h", [1234] * RATE).tobytes())
    script = """import pygame, threading, time
from game.engine.microphone import Microphone, has_microphone
from game.engine.audio import Audio
from game.folders import ASSETS

class Slow(Microphone):
    def _take(self, *chunk):
        super()._take(*chunk)
        taking.set()
        time.sleep(0.05)

sound = Audio(ASSETS / "sounds")
for _ in range(3):
    taking = threading.Event()
    microphone = Slow(22050, sound)
    taking.wait()
    microphone.close()
print(has_microphone(), bool(pygame.mixer.get_init()), microphone.samples[0])"""
    files = {"SDL_DISKAUDIOFILEIN": str(tmp_path / "in.raw"), "SDL_DISKAUDIOFILE": str(tmp_path / "out.raw")}
    environment = os.environ | files | {"SDL_AUDIODRIVER": "disk"}
    done = subprocess.run([sys.executable, "-c", script], env=environment, capture_output=True, text=True, timeout=60)
    assert done.stdout.splitlines()[-1] == "True True 1234", done.stderr


def test_silence_keeps_the_earlier_recording_and_deleting_asks_first(editing, monkeypatch):
    rig, _, folder = editing
    record(rig, "name")
    monkeypatch.setattr(FakeMicrophone, "hears", QUIET)
    record(rig, "name")
    KeyboardPlayer(rig).choose("delete name")
    with wave.open(str(folder / "name.wav")) as sound:
        assert sound.getnframes() > RATE / 2
    KeyboardPlayer(rig).choose("delete name")
    assert not list(folder.iterdir())


def test_escape_closes_the_microphone_and_keeps_nothing(editing):
    rig, _, folder = editing
    KeyboardPlayer(rig).choose("cheer")
    rig.tap("escape")
    rig.wait(3)
    assert (FakeMicrophone.open_now, folder.exists(), rig.scenes.state) == (0, False, Screen.RECORDER)


def test_shout_shouts_the_recorded_name_and_the_winner_cheers(editing, monkeypatch):
    rig, person, _ = editing
    for kind in "name", "cheer":
        record(rig, kind)
    said = []
    monkeypatch.setattr(rig.app.audio.speech, "say", lambda clips, folders: said.append(list(clips)))
    rig.app.audio.muted = False
    seats = match_setup.completed(rig.app, match_setup.CATALOG["shout"], [person.seat, Seat("owl")])
    rig.scenes.reset(Screen.MATCH, match_setup.record_for(rig.app, "shout", seats, {}))
    scene, match = rig.scenes.top, rig.scenes.top.match
    for seat, first in (1, f"{person.id}/name.wav"), (0, "animal.owl"):
        rig.wait_until(
            lambda: match.referee.stage is Stage.OPEN and not match.rules.wrong_pressers(match.history.state)
        )
        rig.wait(0.3)
        scene.seated_match.press(seat)
        rig.wait(0.3)
        assert said[-1][0] == first
    assert said[-1][1] == f"{person.id}/cheer.wav"


def test_without_a_microphone_the_button_says_so(rig, monkeypatch):
    monkeypatch.setattr(recorder, "has_microphone", lambda: False)
    rig.scenes.reset(Screen.PROFILES)
    rig.scenes.open(Screen.PERSON, Profile(animal="hare"))
    assert KeyboardPlayer(rig).button("voice").label == "No microphone was found"
