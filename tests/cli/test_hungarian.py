"""Errors about flags and files are told in the user's language."""

import json
import re
import socket
import sys

import pygame
import pytest

from game.cli import main
from game.language import texts_of
from game.language.errors import ENGLISH, recognised

SMALL = 'bed = "../.."\ntiles = ["RW", "BY"]\n'
PLANTED = '[[planted]]\ntile = "RW"\nrow = 1\ncolumn = 2'
ENGLISH_WORDS = r"\b(?i:the|it|not|no|of|or|and|argument|expected|invalid|unknown|file|row|got|use|int|str)\b"


@pytest.fixture
def error_of(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "data").mkdir()

    def told(words, text=SMALL, status=2):
        (tmp_path / "x.toml").write_text(text, encoding="utf-8")
        assert main(words.split()) == status
        out, error = capsys.readouterr()
        assert (out, error.count("\n")) == ("", 1)
        return error

    return told


@pytest.mark.parametrize(
    ("words", "told"),
    [
        ("dance", "COMMAND: 'dance' nincs ezek között: 'play'"),
        ("solve", "ezt is meg kell adni: LEVEL.toml"),
        ("--windoe", "ismeretlen kapcsoló vagy fölösleges szó: --windoe"),
        ("--mute=1", "--mute: nem kell utána érték"),
        ("report people --out", "--out: hiányzik utána az érték"),
        ("--window big", "--window: 'big' nem 320x180"),
        ("--phones-at here", "--phones-at: 'here' nem cím"),
        ("--phones code x.toml", "--phones: csak a"),
        ("--config x.toml", "--config: csak a --kiosk"),
        ("solve x.toml --timeout 0", "--timeout: '0' nem 0-nál"),
        ("solve y.toml", "y.toml: nincs ilyen fájl"),
        ("solve *.tml", "egy fájl sem illik"),
        ("play chess", "'chess' nem játék"),
        ("play 101", "nincs ilyen fejtörő: 101"),
        ("play ABCDE-FGHJK-MNPQR-STVWX", "a kód el van írva"),
        ("play 3 --bots easy", "--bots: játékhoz való"),
        ("play mine --players 11", "mine: 2–10 játékos kell"),
        ("play lucky-solo --players 2", "lucky-solo: 1 játékos kell"),
        ("play mine --players x", "--players: 'x' nem 0 és 12 közötti"),
        ("play mine --option borrow", "mine: nincs 'borrow' beállítása"),
        ("play mine --option pace=slow", "pace értéke nem lehet 'slow'"),
        ("simulate mine --bots clever", "--bots: 'clever' nem robot"),
        ("print 9-3 --out a.html", "fordítva van: 9-3"),
        ("print 1 --out x.toml", "--out: x.toml: ez pályafájl neve"),
        ("generate --rule bugs --difficulty 1 --out x.toml", "--out: ide nem lehet írni: x.toml"),
        ("replay x.toml", "x.toml: nem visszajátszható meccs: hibás JSON"),
        ("report people --data-dir gone", "--data-dir: nincs ilyen adatmappa: gone"),
        ("report people --data-dir data --class 9.z", "--class: nincs ilyen osztály"),
        ("report visits --data-dir data --out x.toml", "--out: x.toml: már létezik"),
        ("sync gone --data-dir data", "Nincs ilyen mappa"),
    ],
)
def test_a_bad_flag(error_of, words, told):
    assert told in error_of(f"--lang hu {words}")


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("", "hiányzik ez a kulcs: `bed`"),
        (SMALL + "colour = 1", "ismeretlen kulcs: `colour`"),
        (SMALL + "flip = 1", "flip: true vagy false kell, nem egész szám"),
        (SMALL + "picture = 1", "picture: idézőjeles szöveg vagy semmi kell"),
        (SMALL + "flip: true", "3. sor, `flip: true`: hibás TOML: a kulcs után = jel kell"),
        (SMALL + "bed = '.'", "ez a kulcs már szerepelt"),
        (SMALL + 'picture = """', "lezáratlan szöveg a fájl végén"),
        (SMALL + 'picture = "R"', "picture: a mérete 1×1, az ágyásé viszont 2×2"),
        (SMALL + PLANTED, "planted 1: 1. sor, 3. oszlop: kilóg"),
        (SMALL.replace("../..", ""), "bed: üres"),
        (SMALL.replace("../..", "##"), "bed: nincs benne föld"),
        (SMALL.replace("../..", "../..."), "bed: 2. sor: 3 mezőből áll"),
        (SMALL.replace("../..", ".x"), "bed: 1. sor, 2. oszlop: ismeretlen betű: 'X'"),
        (SMALL.replace("../..", "." * 21), "21 mező, de legfeljebb 20"),
        (SMALL.replace("RW", "R.W"), "tiles 1: 2 darabra esik szét"),
        (SMALL.replace("RW", "."), "tiles 1: nincs rajta virág"),
    ],
)
def test_a_bad_level(error_of, text, told):
    error = error_of("code x.toml --lang hu", text)
    assert error.startswith("mosolykert: x.toml: ") and told in error and not re.search(ENGLISH_WORDS, error)


def test_a_level_with_no_answer(error_of):
    assert error_of("solve x.toml --lang hu", SMALL.replace("../..", "..."), 1).endswith("x.toml: nincs megoldása\n")


@pytest.mark.skipif(sys.platform == "win32", reason="Windows words the cause in its own language")
def test_a_port_that_is_taken(error_of):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        address = f"127.0.0.1:{taken.getsockname()[1]}"
        assert f"ezen a címen: {address} (foglalt" in error_of(f"--lang hu --mute --phones-at {address}")


@pytest.mark.parametrize(
    ("text", "english", "hungarian"),
    [
        ("volume = 11", "volume: Expected `int` <= 10", "volume: egész szám kell, legfeljebb 10"),
        ("idle_seconds = 1", "idle_seconds: Expected `float` >= 5.0", "idle_seconds: szám kell, legalább 5.0"),
        ("games = []", "games: Expected `array` of length >= 1", "games: legalább 1 elem kell"),
        ('pin = "12"', "pin: it must be 4 to 12 digits", "pin: 4–12 számjegy kell"),
        ('logo = "a.png"', "a.png: No such file", "a.png: nincs ilyen fájl"),
    ],
)
def test_an_operator_is_told_in_both_languages(error_of, text, english, hungarian):
    first, second = error_of("--kiosk --config x.toml", text).split(" | ")
    assert english in first and hungarian in second


@pytest.mark.parametrize(
    ("flags", "saved", "system", "hungarian"),
    [
        ("", None, "hu", True),
        ("", "hu", "en", True),
        ("", "en", "hu", False),
        ("--lang en", "hu", "hu", False),
        ("--lang", "hu", "en", True),
    ],
)
def test_the_language_is_the_games(error_of, tmp_path, monkeypatch, flags, saved, system, hungarian):
    monkeypatch.setattr(pygame.system, "get_pref_locales", lambda: [{"language": system}])
    monkeypatch.setattr(pygame.system, "get_pref_path", lambda *_: str(tmp_path / "data"))
    (tmp_path / "data/settings.json").write_text(json.dumps({"version": 3, "language": saved}))
    assert bool(re.search("nincs|hiányzik", error_of(f"code y.toml {flags}"))) is hungarian


def test_no_cause_is_hidden_by_an_earlier_one():
    for key, text in texts_of("en", "cause").items():
        assert recognised(str(ENGLISH(key, **dict.fromkeys(re.findall(r"{(\w+)}", text), 7)))).key == key
