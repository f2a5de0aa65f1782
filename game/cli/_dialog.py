"""The system's own message box needs none of the game's files and no window."""

from contextlib import suppress
from textwrap import wrap
from typing import Literal

import pygame

from ..language import LANGUAGES, texts_of

_COLUMNS, _LINES = 100, 40  # under X the box neither wraps nor scrolls


def show_error(message: str) -> None:
    """The language that was chosen may not be known yet, so the first lines are in all of them."""
    headings = []
    for language in LANGUAGES:
        with suppress(OSError, KeyError):  # that file may be the trouble
            headings.append(texts_of(language)["dialog.failed"])
    _show("\n".join([*headings, "", message]), "error")


def show_output(output: str) -> None:
    _show(output, "info")


def _show(text: str, kind: Literal["error", "info"]) -> None:
    text = text.encode(errors="backslashreplace").decode().replace("\0", " ")
    lines = [part for line in text.strip().splitlines() for part in wrap(line, _COLUMNS) or [""]]
    if len(lines) > _LINES:
        lines[_LINES // 2 : -_LINES // 2] = ["..."]
    pygame.display.quit()  # a full screen that has grabbed the keyboard would cover the box
    with suppress(pygame.error):  # there is no display either
        pygame.display.message_box("Mosolykert", "\n".join(lines), kind)
