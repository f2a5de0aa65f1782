"""The benchmark and the tests open pages in the system's Chromium, as a phone would."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import Browser, Page, sync_playwright

CHROMIUM = shutil.which("chromium")
_FLAGS = ["--disable-gpu", "--no-proxy-server", "--disable-background-networking", "--disable-component-update"]


@contextmanager
def open_browser() -> Iterator[Browser]:
    with sync_playwright() as playwright, playwright.chromium.launch(executable_path=CHROMIUM, args=_FLAGS) as browser:
        yield browser


def open_phone(browser: Browser, address: str, width: int = 320, height: int = 480) -> Page:
    """Each page has a storage of its own, as each phone has."""
    page = browser.new_page(viewport={"width": width, "height": height}, is_mobile=True, has_touch=True)
    page.goto(address)
    return page
