"""The real page in Chromium, at the size of the smallest phone, upright and sideways."""

import re

import pytest

from game.folders import ASSETS
from game.match import ANIMALS, Level, Seat, Stage
from game.scenes import Screen
from tests.phones.client import eventually, press, start_match


def test_a_person_joins_by_a_name_that_stays_text_plays_from_their_hand_and_reloads_in_mid_turn(rig, thumb):
    rig.app.store.profiles.of("sheep").name = "<i>Bé&amp;a"
    rig.scenes.reset(Screen.SEATS, "domino")
    assert thumb.sees("[data-id=sheep].idle").inner_text() == "Sheep"
    thumb.check_layout()
    thumb.tap("ask")
    thumb.until(lambda: rig.scenes.state is Screen.PHONE_ASKS)
    assert "Bé" not in thumb.page.content()
    press(rig, "sheep")
    thumb.sees("[data-id=leave]")
    assert thumb.page.inner_text("#name") == "<i>Bé&amp;a"

    match = start_match(rig, "domino", Seat("owl", bot=Level.EASY))
    rig.wait_until(lambda: any(choice.branch == "place" for choice in match.prompt(0).choices))
    card = next(choice for choice in match.prompt(0).choices if choice.branch == "place")
    held = len(match.prompt(0).cards)
    assert thumb.sees("button.card").count() == held
    thumb.check_layout()
    thumb.tap(card.id)
    assert thumb.sees(".cell").count() == len(card.choices)
    thumb.check_layout()

    thumb.page.reload()
    thumb.tap(card.id)
    place = card.choices[0]
    thumb.tap(place.id)
    for name in place.choices[:1]:
        thumb.tap(name.id)
    thumb.until(lambda: len(match.prompt(0).cards) == held - 1)
    assert card.picture.card not in match.prompt(0).cards


def test_a_corner_is_pressed_as_the_finger_comes_down_and_a_removed_phone_says_so(rig, server, thumb):
    thumb.tap("fox")
    thumb.sees("[data-id=leave]")
    match = start_match(rig, "find", *(Seat(animal, key=f"key:{animal}") for animal in ANIMALS[1:6]))
    assert thumb.sees(".corner").count() == 4 and thumb.page.locator(".corner img").count() == 6
    thumb.check_layout()
    rig.wait_until(lambda: match.referee.stage is Stage.OPEN)
    rig.wait(1)
    thumb.page.mouse.move(300, 460)
    thumb.page.mouse.down()
    eventually(lambda: server.taps)
    assert server.taps[0].answer.at == pytest.approx(server.taps[0].arrived_at, abs=2)  # it is on the game's clock
    rig.wait(0.5)
    assert {"do": "point-at", "seat": 0, "corner": 3} in [entry.action for entry in match.history.entries]

    server.remove(server.phones[0])
    thumb.sees("[data-id=again]")
    assert thumb.page.inner_text("#line") == "This phone has been removed from the game"


def test_the_clock_is_set_by_the_quickest_way_there_and_the_quickest_way_back(thumb):
    script = """async () => {
        const clock = new (await import(new URL("clock.js", document.baseURI))).Clock(), readings = [clock.read(0)];
        clock.note(1, 101.01, 1.16);
        clock.note(2, 102.15, 2.16);
        readings.push(clock.read(3));
        clock.note(4, 504.02, 4.04);  // the phone's clock has stood still
        return [...readings, clock.read(5)];
    }"""
    assert thumb.page.evaluate(script) == [None, pytest.approx(103), pytest.approx(505)]


def test_tiles_keep_their_places_and_a_tap_outlasts_another_guests_choice(thumb, join):
    place = thumb.sees("[data-id=dog]").bounding_box()
    thumb.page.wait_for_timeout(320)
    thumb.page.mouse.move(place["x"] + 20, place["y"] + 20)
    thumb.page.mouse.down()
    join("fox")
    thumb.sees("[data-id=fox].idle")
    assert thumb.sees("[data-id=dog]").bounding_box() == place
    thumb.page.mouse.up()
    thumb.until(lambda: thumb.page.inner_text("#name") == "Dog")


@pytest.mark.parametrize("way", ["slides", "beside a thumb", "with skewed stamps"])
def test_a_tap_counts_when_the_finger_lifts(thumb, way):
    box, browser = thumb.sees("[data-id=cat]").bounding_box(), thumb.page.context.new_cdp_session(thumb.page)
    finger, resting = {"id": 1, "x": box["x"] + 30, "y": box["y"] + 30}, {"id": 2, "x": 160, "y": 20}
    if way == "with skewed stamps":
        thumb.page.evaluate("() => { Object.defineProperty(Event.prototype, 'timeStamp', {get: () => -1e6}) }")
    thumb.page.wait_for_timeout(320)
    touches = {
        "slides": [("Start", [finger]), ("Move", [finger | {"x": finger["x"] + 25}]), ("End", [])],
        "beside a thumb": [("Start", [resting]), ("Start", [resting, finger]), ("End", [finger])],
    }
    for kind, points in touches.get(way, [("Start", [finger]), ("End", [])]):
        browser.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})
    thumb.until(lambda: thumb.page.inner_text("#name") == "Cat")


def test_the_page_uses_nothing_that_older_phones_lack():
    scripts = "".join(file.read_text(encoding="utf-8") for file in (ASSETS / "phone").glob("*.js"))
    assert not re.search(r"this\.#|timeStamp|translate:", scripts)
    assert not re.search(r"\b(rotate|translate|scale|inset):", (ASSETS / "phone/page.css").read_text(encoding="utf-8"))
