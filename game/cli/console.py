"""Standard output and error are made safe for any letter. What nobody would see there goes to a dialog."""

import io
import os
import stat
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from textwrap import wrap
from typing import Literal

from ..language import LANGUAGES, texts_of

PROGRESS_EVERY = 0.25  # seconds
_COLUMNS, _LINES = 100, 40  # under X the box neither wraps nor scrolls


def _show_error(message: str) -> None:
    """The language that was chosen may not be known yet, so the first lines are in all of them."""
    headings = []
    for language in LANGUAGES:
        with suppress(OSError, KeyError):  # that file may be the trouble
            headings.append(texts_of(language)["dialog.failed"])
    _show("\n".join([*headings, "", message]), "error")


def _show(text: str, kind: Literal["error", "info"]) -> None:
    import pygame  # the commands without a window do without it

    text = text.encode(errors="backslashreplace").decode().replace("\0", " ")
    lines = [part for line in text.strip().splitlines() for part in wrap(line, _COLUMNS) or [""]]
    if len(lines) > _LINES:
        lines[_LINES // 2 : -_LINES // 2] = ["..."]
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


def warn(message: str) -> None:
    with suppress(OSError):
        print("mosolykert:", message, file=sys.stderr, flush=True)


def complain(message: str) -> None:
    warn(message)
    if errors_go_unseen():
        _show_error(message)


def show_unseen_output() -> None:
    if isinstance(sys.stdout, _Unseen) and (output := sys.stdout.getvalue()):
        _show(output, "info")


@contextmanager
def progress() -> Iterator[Callable[[str], None]]:
    """Let a long command show how far it is, but only on a terminal."""
    shown_at, width = time.monotonic(), 0

    def show(text: str) -> None:
        nonlocal shown_at, width
        if time.monotonic() - shown_at > PROGRESS_EVERY and sys.stderr.isatty():
            shown_at, width = time.monotonic(), max(width, len(text))
            print(text.ljust(width), end="\r", file=sys.stderr, flush=True)

    try:
        yield show
    finally:
        if width:
            print(" " * width, end="\r", file=sys.stderr, flush=True)
