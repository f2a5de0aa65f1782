"""A person with the real page in Chromium, at the size of the smallest phone."""

from tests.phones.client import eventually

SIZES = {"width": 480, "height": 320}, {"width": 320, "height": 480}
FAULTS = """async () => {
    await new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)));
    const faults = [], root = document.documentElement;
    if (root.scrollWidth > innerWidth || root.scrollHeight > innerHeight) faults.push("it scrolls");
    for (const node of document.querySelectorAll("button, .card, .bed, .slot, #line, #score")) {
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

SHOWN = """() => [
    [...document.querySelectorAll(".piece, .slot")]
        .map(node => `${node.dataset.id} ${node.matches(".piece") ? "True" : "False"}`).sort(),
    [...document.querySelectorAll("footer button")].map(node => node.dataset.id),
]"""
ON_TILE = """id => {
    const box = document.querySelector(`[data-id="${id}"] i`).getBoundingClientRect();
    return [box.x + box.width / 2, box.y + box.height / 2];
}"""
WAY_TO = """([row, column, across]) => {
    const [bed, tile] = [".bed", ".carried"].map(name => document.querySelector(name).getBoundingClientRect());
    return [bed.x + column * bed.width / across - tile.x, bed.y + row * bed.width / across - tile.y];
}"""


class Thumb:
    def __init__(self, rig, page):
        self.rig, self.page, self._touches = rig, page, None

    def until(self, condition):
        """The game's time passes only while the page is waited for, and slowly."""
        eventually(lambda: self.rig.wait(0.02) or self.page.wait_for_timeout(15) or condition())

    def sees(self, selector):
        self.until(self.page.locator(selector).count)
        return self.page.locator(selector)

    def tap(self, id):
        """Look for a moment first, or the page would take the tap for a stray one."""
        button = self.sees(f'[data-id="{id}"]')
        self.page.wait_for_timeout(620 if "side" in button.get_attribute("class") else 320)
        box = button.bounding_box()
        self.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)

    def check_layout(self):
        for size in SIZES:
            self.page.set_viewport_size(size)
            faults = self.page.evaluate(FAULTS)
            assert not faults, (size, faults)

    def join(self, look):
        self.tap(look)
        self.sees("[data-id=leave]")
        return self

    def reads(self, words, mood=""):
        self.until(lambda: words in self.page.inner_text("#line"))
        assert self.page.get_attribute("body", "data-mood") == mood

    def lock(self):
        phones = [phone for phone in self.rig.app.phones.phones if phone.connection]
        self._hide(True)
        eventually(lambda: any(not phone.connection for phone in phones))
        next(phone for phone in phones if not phone.connection).left_at -= 60
        self.rig.wait(0.05)

    def unlock(self):
        self._hide(False)

    def _hide(self, hidden):
        script = """value => {
            Object.defineProperty(document, "hidden", {value, configurable: true});
            document.dispatchEvent(new Event("visibilitychange"));
        }"""
        self.page.evaluate(script, hidden)

    # On a bed.

    def caught_up(self, phone):
        """Wait until the page shows what the game last sent."""
        self.rig.wait(0.02)
        if bed := phone.page.bed:
            lying = sorted(f"{piece.id} {bool(piece.lies)}" for piece in bed.pieces)
            ids = [option.id for option in phone.page.options]
            eventually(lambda: self.page.evaluate(SHOWN) == [lying, ids])

    def touch(self, kind, *points):
        self._touches = self._touches or self.page.context.new_cdp_session(self.page)
        touches = [{"x": x, "y": y} for x, y in points]
        self._touches.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": touches})

    def tap_tile(self, id):
        self.touch("Start", self.page.evaluate(ON_TILE, id))
        self.touch("End")

    def lift(self, id):
        """A page that begins a turn lets go of the finger, and may still be on its way. A person would try again."""

        def is_lifted():
            x, y = self.page.evaluate(ON_TILE, id)
            self._at = x + 20, y - 20
            self.touch("Start", (x, y))
            self.touch("Move", self._at)
            for _ in range(50):
                if self.page.locator(".carried").count():
                    return True
                self.page.wait_for_timeout(20)
            self.touch("Cancel")
            return False

        eventually(is_lifted)

    def carry_to(self, bed, row, column):
        x, y = self.page.evaluate(WAY_TO, [row + bed.rim, column + bed.rim, bed.columns + 2 * bed.rim])
        self._at = self._at[0] + x, self._at[1] + y
        self.touch("Move", self._at)

    def turn(self, id, turn):
        for _ in range(4):
            if self.page.get_attribute(f'[data-id="{id}"]', "data-turn") == turn:
                return
            self.tap_tile(id)
        raise AssertionError(f"{id} has no {turn}")

    def plant(self, bed, id, turn, place):
        self.turn(id, turn)
        self.lift(id)
        self.carry_to(bed, *map(int, place.split()[1:]))
        self.touch("End")
