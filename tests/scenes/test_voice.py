"""The voice, the music and the animals, as listeners."""

import json
import shutil

import pygame
import pytest

from game import language
from game.folders import ASSETS
from game.kiosk.config import KioskConfig
from game.language import Texts
from game.language.speech import clip_words, clips_of
from game.match import ANIMALS, Seat, Stage
from game.scenes import Screen
from game.storage import campaign_task
from game.ui import Mood
from tests.players import KeyboardPlayer, MousePlayer
from tests.scenes.test_races import begin, until_open

MIB = 1024 * 1024


@pytest.fixture
def said(rig, monkeypatch):
    """Each line that is begun, as its clips' names."""
    lines = []
    rig.app.audio.muted = False
    monkeypatch.setattr(rig.app.audio.speech, "say", lambda names, folders: lines.append(list(names)))
    return lines


@pytest.mark.parametrize("code", ["en", "hu"])
def test_every_spoken_text_has_a_clip_of_its_present_words(code):
    folder, wanted = ASSETS / "voice" / code, clip_words(code)
    assert json.loads((folder / "clips.json").read_text(encoding="utf-8"))["clips"] == wanted, "run tools.make_voice"
    assert {clip.stem for clip in folder.glob("*.ogg")} == set(wanted)
    assert sum(file.stat().st_size for file in folder.iterdir()) <= 12 * MIB


def test_the_music_is_small_and_every_animal_has_calls_of_its_own():
    sounds = ASSETS / "sounds"
    assert 0 < sum((sounds / f"music-{tune}.ogg").stat().st_size for tune in ("menu", "garden", "table")) <= 3 * MIB
    calls = {
        (sounds / f"{animal}-{mood}.wav").read_bytes() for animal in ANIMALS for mood in ("cheer", "sulk", "startle")
    }
    assert len(calls) == 3 * len(ANIMALS)


def test_a_person_is_called_by_their_animal_whatever_their_name():
    t = Texts("hu")
    line = t("table.task", who=t.name(Seat("owl", "{task} Anna")), task=t("school.plant"))
    assert line.startswith("{task} Anna")
    assert clips_of(line, "hu") == ["animal.owl", "table.task", "school.plant"]


def test_it_names_the_screen_and_the_focus_and_says_it_again_by_key_or_button(rig, said):
    rig.scenes.top.focus.id = "puzzles"
    rig.wait(0.3)
    rig.tap("right", "f3")
    rig.click(rig.scenes.top.parts.speaker.center)
    assert said == [["welcome", "title.puzzles"], ["title.garden"], ["welcome"], ["welcome"]]


def test_it_reads_a_lesson_and_says_why_a_tile_is_refused_and_what_a_hint_is(rig, said):
    rig.scenes.reset(Screen.HELP, "mine")
    rig.wait(0.3)
    assert said[-1][:5] == ["game.mine", *(f"lesson.mine.{number}" for number in (1, 2, 3, 4))]
    rig.scenes.reset(Screen.PUZZLE, campaign_task(16))
    rig.wait(0.5)
    player = MousePlayer(rig)
    player.choose_tile(rig.scenes.top.puzzle.fixed[0].tile)
    assert said[-1] == ["refusal.fixed"]
    player.choose("hint")
    rig.wait(0.5)
    assert said[-1] == ["hint.idea.corner", "hint.ask.corner"]


def test_it_says_whose_turn_it_is_every_time_but_the_rest_only_once(rig, said):
    match = begin(rig, "school")
    for _ in range(3):
        rig.wait(1.5)
        seat = match.awaiting.movers[0]
        rig.scenes.top.seated_match.play(next(iter(match.rules.moves(match.view(), seat))))
    assert said[0] == ["animal.fox", "table.task", "school.plant"]
    assert said[1:] == [["animal.owl"], ["animal.fox"]]


@pytest.mark.parametrize("game", ["mine", "shout", "find"])
def test_nothing_is_said_and_no_animal_reacts_to_an_open_card(rig, said, game):
    match, while_open = begin(rig, game, 3), set()
    for _ in range(12):
        rig.wait_until(lambda: match.referee.stage is Stage.WAITING)
        rig.wait(0.2)
        said.clear()
        until_open(rig, match)
        while_open |= {clip for line in said for clip in line}
        assert not any(map(rig.app.puppets.mood, ANIMALS))
        rig.skip(10 if game == "find" else 1)
    assert while_open <= {f"{game}.prompt", "race.press_key"}


def test_a_winner_cheers_and_a_wrong_grab_sulks_each_with_its_own_call(rig, monkeypatch):
    sounds, match = [], begin(rig, "mine", 4)
    monkeypatch.setattr(rig.app.audio, "play", sounds.append)
    for right, mood in (True, Mood.CHEER), (False, Mood.SULK):
        until_open(rig, match)
        seat = match.seats[next(seat for seat in range(4) if match.view().may_grab(seat) == right)]
        rig.tap(seat.label.lower())
        assert (rig.app.puppets.mood(seat.animal), f"{seat.animal}-{mood}" in sounds) == (mood, True)


def heard_first(rig, name):
    speech = rig.app.audio.speech
    rig.wait(0.2)
    rig.wait_until(lambda: speech.wait() or speech.saying, 1)
    speech.wait()  # the clip after it
    assert speech.saying == name
    return pygame.mixer.Channel(0).get_sound().get_length()


def test_a_familys_own_clip_is_used_and_a_broken_one_is_named_and_passed_over(start, tmp_path):
    ours = heard_first(start(mute=False), "welcome")
    own = tmp_path / "voice" / "en"
    own.mkdir(parents=True)
    shutil.copy(ASSETS / "voice/en/lesson.mine.2.ogg", own / "welcome.ogg")
    (own / "title.puzzles.ogg").write_text("no sound")
    rig = start(mute=False, data_dir=tmp_path)
    rig.scenes.top.focus.id = "puzzles"
    assert heard_first(rig, "welcome") > 2 * ours
    rig.tap("right")
    assert (rig.scenes.top.notice.kind, rig.scenes.top.notice.file) == ("bad_clip", "title.puzzles.ogg")


def test_a_language_without_clips_is_silent(rig, said, monkeypatch):
    monkeypatch.setitem(language._FILES, "yy", language._FILES["en"])
    rig.app.texts.language = "yy"
    rig.scenes.reset(Screen.HELP, "mine")
    rig.wait(0.3)
    assert said == []


def test_the_music_follows_the_scene_and_ducks_under_the_voice(start, monkeypatch):
    rig = start(mute=False)
    audio = rig.app.audio
    monkeypatch.setattr(audio.speech, "say", lambda *_: None)
    rig.wait(2)
    assert (audio.music.tune, audio.music.level) == ("menu", 1)
    begin(rig, "mine")
    rig.tap("escape")
    rig.wait(2)
    for _ in range(30):
        audio.music.update(1 / 60, silent=False, ducked=True)
    assert (audio.music.tune, audio.music.level) == ("table", 0.3)


def test_each_volume_is_its_own_and_follows_an_older_files_only_one_until_it_is_changed(rig):
    settings, audio = rig.app.store.settings, rig.app.audio
    settings.volume = 0
    rig.app.apply_settings()
    assert (audio.volume, audio.music.volume, audio.speech.volume) == (0, 0, 0)
    KeyboardPlayer(rig).choose("settings", "louder", "voice louder", "voice louder")
    assert (audio.volume, audio.music.volume, audio.speech.volume) == (0.1, 0, 0.2)


def test_a_kiosk_has_the_three_volumes(start):
    audio = start(kiosk=KioskConfig(volume=5, voice_volume=9)).app.audio
    assert (audio.volume, audio.music.volume, audio.speech.volume) == (0.5, 0.5, 0.9)
