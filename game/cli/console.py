"""Standard output and error are made safe for any letter. What nobody would see there goes to a dialog."""

import io
import os
import stat
import sys
from contextlib import suppress
from textwrap import wrap
from typing import Literal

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
    import pygame  # the commands without a window do without it

    pygame.display.quit()  # a full screen that has grabbed the keyboard would cover the box
    with suppress(pygame.error):  # there is no display either
        pygame.display.message_box("Mosolykert", "\n".join(lines), kind)


class _Unseen(io.StringIO):
    """A stand-in for a stream that a windowed program lacks."""


def prepare_console() -> None:
    for name in "stdout", "stderr":
        stream = getattr(sys, name)
        if stream is None:
            setattr(sys, name, _Unseen())
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")  # its encoding may lack a letter, such as ő


def errors_go_unseen() -> bool:
    """Windows gives a double-clicked program no streams. A Linux desktop gives it a log, and no terminal or pipe."""
    if isinstance(sys.stderr, _Unseen):
        return True
    if not getattr(sys, "frozen", False) or sys.platform == "win32":
        return False
    return not any(map(os.isatty, range(3))) and not stat.S_ISFIFO(os.fstat(2).st_mode)


def complain(message: str) -> None:
    print("mosolykert:", message, file=sys.stderr)
    if errors_go_unseen():
        show_error(message)


def show_unseen_output() -> None:
    if isinstance(sys.stdout, _Unseen) and (output := sys.stdout.getvalue()):
        show_output(output)
