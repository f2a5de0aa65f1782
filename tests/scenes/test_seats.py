"""The table, and what becomes of it and of its saved matches."""

import pygame
import pytest
from msgspec.structs import replace

from game.app import launcher
from game.app.arcade import Launch
from game.kiosk.config import KioskConfig
from game.match import Level, Seat
from game.match.catalog import CATALOG
from game.match.seating import reseated
from game.scenes import Screen
from game.scenes.host import match_setup
from tests.players import KeyboardPlayer, MousePlayer

FOX, OWL = Seat("fox", key="key:20", label="Q"), Seat("owl", key="key:19", label="P")


@pytest.fixture
def left_midway(rig):
    rig.app.store.settings.taught.append("mine")
    rig.scenes.reset(Screen.SEATS, "mine")
    rig.tap("q", "p")
    player = MousePlayer(rig)
    player.choose("start")
    rig.skip(20)
    player.choose("pause", "leave", "mine")
    return player, rig.app.store.unfinished.of("mine")


@pytest.mark.parametrize("answer", ["continue", "anew", "back"])
def test_start_asks_before_it_replaces_a_saved_match(rig, left_midway, answer):
    player, saved = left_midway
    player.choose("start")
    assert rig.scenes.state is Screen.SAVED_MATCH
    player.choose(answer)
    kept = rig.app.store.unfinished.of("mine").actions[: len(saved.actions)] == saved.actions
    assert (kept, rig.scenes.state) == (answer != "anew", Screen.SEATS if answer == "back" else Screen.MATCH)


def test_so_does_the_command_line(tmp_path, monkeypatch):
    states = []

    def run(arcade):
        states.append(arcade.scenes.state)
        for step in range(60):
            arcade.update(step / 60)
        arcade.close()

    monkeypatch.setattr(launcher, "run", run)
    for _ in range(2):
        launcher.play_match(Launch(tmp_path), CATALOG["mine"], [FOX, OWL], {})
    assert states == [Screen.MATCH, Screen.SAVED_MATCH]


@pytest.mark.parametrize("way", [["continue"], ["back", "back", "continue match"]])
def test_continue_takes_the_seats_as_they_are_now(rig, left_midway, way):
    player, saved = left_midway
    player.choose("seat 0", "animal")
    rig.tap("z")
    player.choose("back", "seat 1", "player", "back", *way)
    match = rig.scenes.top.match
    assert [(seat.animal, seat.label, seat.bot) for seat in match.seats] == [("hare", "Z", None), ("owl", "", "normal")]
    assert match.record.actions == saved.actions


def test_somebody_who_has_joined_since_is_told_that_the_saved_match_has_no_seat_for_them(rig, left_midway):
    rig.tap("m")
    left_midway[0].choose("continue")
    assert (rig.scenes.top.notice.kind, rig.scenes.top.notice.cause) == ("no_seat", "Hare")


def test_a_seat_that_nobody_takes_over_stays_but_never_shares_a_key():
    bot = Seat("hare", bot=Level.EASY)
    assert reseated([FOX, OWL, bot], []) == [FOX, OWL, bot]
    moved = replace(OWL, key=FOX.key, label="Q")
    assert reseated([FOX, OWL, bot], [moved]) == [Seat("fox"), moved, bot]


@pytest.mark.parametrize("removal", [["clear"], ["seat 0", "remove"]])
def test_removed_seats_can_be_brought_back_even_after_somebody_else_has_joined(rig, removal):
    before = rig.app.store.settings.seats = [replace(FOX, name="Anna", child=True), OWL]
    rig.scenes.reset(Screen.SEATS, "mine")
    player = MousePlayer(rig)
    player.choose(*removal)
    rig.tap("m")
    player.choose("undo")
    *restored, newcomer = rig.app.store.settings.seats
    assert (restored, newcomer.animal, newcomer.label, len(newcomer.block)) == (before, "hare", "M", 4)


@pytest.mark.parametrize(
    ("language", "first", "second"),
    [
        ("hu", "Cuki", "Csaba"),
        ("hu", "Ottó", "Örs"),
        ("hu", "Uzonka", "Üllő"),
        ("hu", "Zuzmó", "Zsófi"),
        ("hu", "Ábel", "Adél"),
        ("hu", "Őrs", "Ötvös"),
        ("hu", "Anzo", "Annya"),
        ("hu", "Örs", "Pál"),
        ("en", "Csaba", "Cuki"),
        ("en", "Örs", "Ottó"),
    ],
)
def test_shouts_dealer_is_first_in_the_languages_own_alphabet(rig, language, first, second):
    rig.app.texts.language = language
    seats = [Seat("fox", second), Seat("owl", first)]
    assert match_setup.record_for(rig.app, "shout", seats, {}).options["dealer"] == "2"


def test_any_empty_place_can_be_touched_to_join(rig):
    rig.scenes.reset(Screen.SEATS, "mine")
    rig.wait(1)
    MousePlayer(rig).choose("join 3")
    assert [seat.key for seat in rig.app.store.settings.seats] == ["panel"]


def test_a_kiosks_visitor_who_touches_start_is_given_no_key(start):
    rig = start(kiosk=KioskConfig())
    rig.tap("space")
    rig.scenes.reset(Screen.SEATS, "mine")
    rig.wait(1)
    MousePlayer(rig).choose("start")
    assert [seat.key for seat in rig.app.store.settings.seats if not seat.bot] == ["panel"]


def test_after_joining_by_a_key_enter_starts_wherever_the_mouse_rests(rig):
    rig.scenes.reset(Screen.SEATS, "mine")
    under = next(button for button in rig.scenes.top.buttons() if button.id == "options")
    rig.send(rig.mouse(pygame.MOUSEMOTION, under.rect.center))
    rig.tap("q", "return")
    assert rig.scenes.state is Screen.GREETING


def test_a_challenge_is_chosen_on_the_seats_screen_and_put_back_by_choosing_it_again(rig):
    rig.scenes.reset(Screen.SEATS, "smart-solo")
    rig.tap("q")
    player, options = KeyboardPlayer(rig), rig.app.store.settings.options
    for number, chosen in (2, "2"), (5, "5"), (5, "off"):
        player.choose(f"challenge {number}")
        assert options["smart-solo"]["challenge"] == chosen
