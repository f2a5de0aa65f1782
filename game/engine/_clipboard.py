"""The clipboard. On Windows one program has it at a time, and clipboard managers take it after each change."""

import time
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

import pygame

_T = TypeVar("_T")
_WAITS = 0.01, 0.03, 0.06


def _patiently(use: Callable[[], _T]) -> _T:
    for wait in _WAITS:
        with suppress(pygame.error):
            return use()
        time.sleep(wait)
    return use()


def read_clipboard() -> str:
    """Raises pygame.error if it stays busy, and UnicodeError if its text is not UTF-8."""
    return _patiently(pygame.scrap.get_text)


def write_clipboard(text: str) -> None:
    """Raises pygame.error if it stays busy."""
    _patiently(lambda: pygame.scrap.put_text(text))
