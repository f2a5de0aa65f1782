"""The real page in Chromium, at the size of the smallest phone, upright and sideways."""

import os

import pytest

from game.bots.bot import Level
from game.play.referee import Stage
from game.play.seats import ANIMALS, Seat
from game.scenes.screens import Screen
from tests.phones.client import eventually, start_match
from tools._browser import CHROMIUM, open_browser, open_phone

SIZES = {"width": 480, "height": 320}, {"width": 320, "height": 480}
FAULTS = """async () => {
    await new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)));
    const faults = [], root = document.documentElement;
    if (root.scrollWidth > innerWidth || root.scrollHeight > innerHeight) faults.push("it scrolls");
    for (const node of document.querySelectorAll("button, .card, #line, #score")) {
        const box = node.getBoundingClientRect(), name = node.dataset.id ?? node.id, style = getComputedStyle(node);
        if (node.tagName === "BUTTON" && Math.min(box.width, box.height) < 44) faults.push(`${name} is small`);
        if (Math.min(box.left, box.top, innerWidth - box.right, innerHeight - box.bottom) < 0)
            faults.push(`${name} is outside`);
        if (node.scrollHeight > node.clientHeight + 2 || node.scrollWidth > node.clientWidth)
            faults.push(`${name} overflows`);
        if (style.touchAction !== "none" || style.userSelect !== "none") faults.push(`${name} zooms or selects`);
    }
    return faults;
}"""


@pytest.fixture(scope="module")
def chromium():
    if not CHROMIUM:
        (pytest.fail if os.environ.get("MOSOLYKERT_NEEDS_BROWSER") else pytest.skip)("chromium is not on the PATH")
    with open_browser() as browser:
        yield browser


class Thumb:
    def __init__(self, rig, page):
        self.rig, self.page = rig, page

    def until(self, condition):
        """The game's time passes only while the page is waited for, and slowly."""
        eventually(lambda: self.rig.wait(0.02) or self.page.wait_for_timeout(15) or condition())

    def sees(self, selector):
        self.until(self.page.locator(selector).count)
        return self.page.locator(selector)

    def tap(self, id):
        """It looks for a moment first, or the page would take the tap for a stray one."""
        button = self.sees(f'[data-id="{id}"]')
        self.page.wait_for_timeout(320)
        box = button.bounding_box()
        self.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)

    def check_layout(self):
        for size in SIZES:
            self.page.set_viewport_size(size)
            assert self.page.evaluate(FAULTS) == [], size


@pytest.fixture
def thumb(chromium, rig, server):
    page, errors = open_phone(chromium, server.addresses[0]), []
    page.on("pageerror", lambda error: errors.append(error))
    yield Thumb(rig, page)
    page.close()
    assert not errors


def test_a_person_joins_by_a_name_that_stays_text_plays_from_their_hand_and_reloads_in_mid_turn(rig, thumb):
    rig.app.store.profiles.of("sheep").name = "<i>Bé&amp;a"
    rig.scenes.reset(Screen.SEATS, "domino")
    assert thumb.sees("[data-id=sheep]").inner_text() == "<i>Bé&amp;a"
    thumb.check_layout()
    thumb.tap("sheep")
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
