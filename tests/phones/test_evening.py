"""Seats last through an evening of phones that lock, leave and come late. The phone in question is the real page."""

import pytest

from game.app.with_phones import start_match as start_from_the_command_line
from game.match import Seat
from game.match.catalog import CATALOG
from game.scenes import Screen
from tests.phones.client import Client, hurry, open_phones, press, start_match, written


def looks(seats):
    return [seat.look for seat in seats]


@pytest.fixture
def without_dog(rig, join, thumb):
    """Ultimo waits for Dog's locked phone, and Fox's has been locked for longer."""
    fox = join("fox")
    thumb.join("dog")
    fox.sleep()
    match = start_match(rig, "ultimo", starter="2")
    thumb.sees("button.card")
    thumb.lock()
    assert "Waiting for a phone: Dog" in written(rig)
    return match


def test_a_free_key_takes_the_seat_that_is_waited_for_and_it_can_go_back_to_its_phone(rig, thumb, without_dog):
    press(rig, "people")
    rig.tap("q")
    assert [seat.label for seat in without_dog.seats] == ["", "Q"]
    thumb.unlock()
    thumb.reads("You are playing at the big screen")
    assert not thumb.page.locator(".card").count()
    press(rig, "phone 1", "back", "play")
    assert thumb.sees("button.card").count() == 5


@pytest.mark.parametrize("way_on", ["play", "back"])
def test_play_on_says_who_is_missing_and_offers_a_bot(rig, thumb, without_dog, way_on):
    press(rig, way_on)
    assert rig.scenes.top.heading() == "Waiting for a phone: Dog"
    press(rig, "bot")
    assert rig.scenes.state is Screen.MATCH and list(without_dog.bots) == [1]
    thumb.unlock()
    thumb.reads("A bot is playing for you")


def test_that_question_goes_when_the_phone_is_back(rig, thumb, without_dog):
    press(rig, "play")
    thumb.unlock()
    thumb.sees("button.card")
    assert rig.scenes.state is Screen.MATCH


@pytest.mark.parametrize("restarts", [False, True])
@pytest.mark.parametrize("heir", ["bot", "key"])
def test_whoever_took_over_from_a_phone_plays_on_in_the_saved_match(start, tmp_path, new_thumb, restarts, heir):
    rig = start(data_dir=tmp_path)
    open_phones(rig)
    dog = new_thumb(rig).join("dog")
    start_match(rig, "ultimo", Seat("bear", key="key:19", label="P"), starter="1")
    dog.sees("button.card")
    dog.lock()
    press(rig, "people")
    rig.tap("q") if heir == "key" else press(rig, "seat 0")
    press(rig, "back", "leave")
    if restarts:
        rig.app.store.flush()
        rig = start(data_dir=tmp_path)
    rig.scenes.reset(Screen.SEATS, "ultimo")
    press(rig, "continue")
    assert rig.scenes.state is Screen.MATCH
    assert bool(rig.scenes.top.match.seats[0].bot) == (heir == "bot")


def test_play_again_deals_in_who_has_come_and_not_who_has_left(rig, join, thumb):
    fox, cat = join("fox"), join("cat")
    match = start_match(rig, "mine")
    thumb.join("owl").reads("You can play in the next match")
    while not match.awaiting.outcome:
        hurry(rig, 20)
    rig.wait_until(lambda: rig.scenes.state is Screen.RESULTS)
    rig.wait(0.05)
    cat.tap("leave", "sure")
    press(rig, "visiting", "again")
    assert looks(rig.scenes.top.match.seats) == ["fox", "owl"] and fox.page["cards"]
    thumb.sees(".huge")


def test_undo_gives_a_locked_phone_its_seat_back(rig, thumb):
    thumb.join("dog").lock()
    rig.scenes.reset(Screen.SEATS, "mine")
    press(rig, "clear", "undo")
    thumb.unlock()
    thumb.reads("You have a seat")
    assert thumb.page.inner_text("#name") == "Dog"


@pytest.mark.parametrize("heir", ["bot", "key", "phone"])
def test_a_seat_can_change_hands_in_a_practice_and_stays_so_in_the_match(rig, join, connect, thumb, heir):
    fox = join("fox")
    thumb.join("dog")
    rig.scenes.reset(Screen.SEATS, "mine")
    press(rig, "start")
    fox.tap("wave"), thumb.tap("wave")
    rig.wait_until(lambda: thumb.page.locator(".strip").count() or rig.skip(0.2))
    thumb.lock()
    assert {"people", "phone"} <= {button.id for button in rig.scenes.top.buttons()}
    if heir == "phone":
        connect().ask_for("dog")
    else:
        press(rig, "people")
        rig.tap("q") if heir == "key" else press(rig, "seat 1")
        press(rig, "back", "play")
    rig.skip(2)
    assert rig.scenes.state is Screen.PRACTICE and not rig.scenes.top.hidden
    press(rig, "pause", "step")
    dog = rig.scenes.top.match.seats[1]
    assert rig.scenes.state is Screen.MATCH and ("bot" if dog.bot else dog.device) == heir


def test_undo_leaves_a_phone_that_came_meanwhile_its_own_animal(rig, join):
    dog = join("dog")
    rig.scenes.reset(Screen.SEATS, "mine")
    press(rig, "clear")
    pig, other_dog = join("pig"), join("dog")
    press(rig, "undo")
    assert [phone.page["name"] for phone in (dog, pig, other_dog)] == ["Dog", "Pig", ""]


def test_a_practice_that_only_bots_are_left_in_ends(rig, join):
    fox = join("fox")
    rig.scenes.reset(Screen.SEATS, "mine")
    press(rig, "start")
    fox.tap("wave")
    rig.skip(3)
    fox.sleep()
    press(rig, "play", "bot")
    assert rig.scenes.state is Screen.MATCH and len(rig.scenes.top.match.bots) == 2


@pytest.mark.parametrize(("language", "advice"), [("en", "scan the code"), ("hu", "olvasd be újra")])
def test_a_page_whose_socket_never_opens_advises_scanning_again(rig, thumb, language, advice):
    rig.app.texts.language, page = language, thumb.page
    page.clock.install()
    page.add_init_script("window.WebSocket = class { static OPEN = 1; close() {} }")
    page.reload()
    assert page.inner_text("#line") == rig.app.texts("phone.connecting")
    page.clock.run_for(10_000)
    assert advice in page.inner_text("#line")
    thumb.check_layout()


def test_so_does_a_page_whose_game_was_restarted_while_it_was_locked(rig, server, thumb):
    thumb.page.clock.install()
    thumb.join("dog").lock()
    server.site.token = "restart2"  # the same port, as with --phones-at
    thumb.unlock()
    thumb.page.clock.run_for(15_000)
    thumb.reads("scan the code")


def test_after_a_restart_a_new_guest_gets_nobodys_cards(start, tmp_path):
    def run(*guests):
        rig = start(data_dir=tmp_path)
        open_phones(rig)
        phones = [Client(rig).tap(look) for look in guests]
        press(rig, "done")
        start_from_the_command_line(rig.arcade, CATALOG["ultimo"], [Seat("fox")], {})
        rig.wait(1)
        return rig, phones

    rig, first = run("owl", "cat")
    rig.app.store.flush()
    rig, (guest,) = run("pig")
    press(rig, "continue")
    assert looks(rig.scenes.stack[0][1].match.seats) == ["owl", "cat", "fox"]
    assert guest.page["name"] == "Pig" and not guest.page["cards"]
    for phone in *first, guest:
        phone.hang_up()


def test_a_phone_leaves_in_mid_match_and_needs_the_table_to_come_back(rig, join, thumb):
    join("fox")
    thumb.join("dog")
    start_match(rig, "ultimo", starter="2")
    thumb.sees("button.card")
    thumb.tap("leave"), thumb.tap("sure")
    thumb.sees("[data-id=dog].idle")
    assert "Waiting for a phone: Dog" in written(rig)


def test_a_request_waits_for_the_pause_and_enter_turns_it_down(rig, join, connect):
    join("fox"), join("owl")
    start_match(rig, "ultimo")
    guest = connect().tap("ask")
    assert rig.scenes.state is Screen.MATCH
    rig.tap("escape")
    rig.wait(1)
    assert [button.id for button in rig.scenes.top.buttons()] == ["hare", "nobody", "back"]
    rig.tap("return")
    rig.wait(0.05)
    assert not guest.tap("ask").page["name"] and rig.scenes.state is Screen.PAUSE
