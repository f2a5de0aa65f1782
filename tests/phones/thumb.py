"""A person with the real page in Chromium, at the size of the smallest phone."""

from tests.phones.client import eventually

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
