"""`loading` is kept for scripts of earlier releases."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def loading() -> Iterator[None]:
    """Importing makes much to keep and nothing to collect, so the program starts sooner without the collector."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()
