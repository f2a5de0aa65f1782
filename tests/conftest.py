import gc
from queue import SimpleQueue

import pygame
import pytest

from game.app.arcade import Arcade, Launch
from game.engine import audio, pads
from game.engine.audio import open_sound_device
from game.gallery.rig import Rig, without_display
from game.kiosk.kiosk import Kiosk
from game.scenes import context

without_display()


def pytest_collection_finish():
    """As in the real program, the collector runs seldom, and passes over all that was loaded at the start."""
    gc.set_threshold(10_000)
    gc.freeze()


@pytest.fixture(autouse=True)
def our_two_languages(monkeypatch):
    """Whichever others have been added, the language button switches between these."""
    monkeypatch.setattr(context, "LANGUAGES", ("en", "hu"))


@pytest.fixture(autouse=True)
def browser(monkeypatch):
    """The addresses that would have been opened."""
    opened = SimpleQueue()
    monkeypatch.setattr("webbrowser.open", opened.put)
    monkeypatch.setattr("game.scenes.menu.people.corner.open_file", opened.put)
    monkeypatch.setattr("game.scenes.garden.map.garden_picture.open_file", opened.put)
    monkeypatch.setattr("game.scenes.menu.people.erase_question.open_file", opened.put)
    return opened


@pytest.fixture(autouse=True)
def dialogs(monkeypatch):
    """The kind and text of each message box. A real one would wait for a click."""
    shown = []
    monkeypatch.setattr(pygame.display, "message_box", lambda title, text, kind: shown.append((kind, text)))
    return shown


@pytest.fixture(autouse=True)
def nobodys_computer(monkeypatch, tmp_path):
    """An error is told in the user's language, which must not be that of whoever runs the tests."""
    monkeypatch.setattr(pygame.system, "get_pref_path", lambda *_: str(tmp_path / "own data"))
    monkeypatch.setattr(pygame.system, "get_pref_locales", list)


@pytest.fixture(autouse=True)
def no_waiting_for_the_disk(monkeypatch):
    """The tests of what reaches the disk watch this call themselves."""
    monkeypatch.setattr("os.fsync", lambda file: None)


@pytest.fixture
def blank_art(monkeypatch):
    """Rasterising is most of the time of a test that draws many screens, and looks only at their texts or errors."""

    def blank(drawing, width):
        return pygame.Surface((width, max(1, round(width * drawing.height / drawing.width))), pygame.SRCALPHA)

    monkeypatch.setattr("game.ui.sprites._decode", blank)


@pytest.fixture
def start(monkeypatch):
    """Starts the real program on a virtual clock. Device 0 and 1 are gamepads, and the others plain joysticks."""
    monkeypatch.setattr(pads, "open_pad", lambda index: pads.Pad(f"model {index}", 100 + index, index < 2))
    rigs = []

    def started(kiosk=None, **launch):
        launch = Launch(**{"language": "en", "size": (1280, 720), "mute": True, "seed": 1} | launch)
        # Closing a sound device takes as long as most tests do. The gallery's tours still load every sound.
        monkeypatch.setattr(audio, "open_sound_device", (lambda: None) if launch.mute else open_sound_device)
        rigs.append(Rig(Kiosk(launch, kiosk) if kiosk else Arcade(launch)))
        return rigs[-1]

    yield started
    for rig in rigs:
        rig.arcade.close()


@pytest.fixture
def rig(start):
    return start()
