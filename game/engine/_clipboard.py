"""On Windows one program has the clipboard at a time, and clipboard managers take it after each change."""

import time
from contextlib import suppress

import pygame

_WAITS = 0.01, 0.03, 0.06


def read_clipboard() -> str:
    """The result is empty if there is no text. SDL waits for a busy clipboard itself, and then calls it empty."""
    try:
        return pygame.scrap.get_text()
    except (pygame.error, UnicodeError):
        return ""


def write_clipboard(text: str) -> None:
    """It raises pygame.error if the clipboard stays busy."""
    for wait in _WAITS:
        with suppress(pygame.error):
            pygame.scrap.put_text(text)
            return
        time.sleep(wait)
    pygame.scrap.put_text(text)
