"""A long command shows its progress, but only on a terminal."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

EVERY = 0.25


@contextmanager
def progress() -> Iterator[Callable[[str], None]]:
    shown_at, width = time.monotonic(), 0

    def show(text: str) -> None:
        nonlocal shown_at, width
        if time.monotonic() - shown_at > EVERY and sys.stderr.isatty():
            shown_at, width = time.monotonic(), max(width, len(text))
            print(text.ljust(width), end="\r", file=sys.stderr, flush=True)

    try:
        yield show
    finally:
        if width:
            print(" " * width, end="\r", file=sys.stderr, flush=True)
