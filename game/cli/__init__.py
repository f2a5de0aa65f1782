"""The command line. Only the commands that open a window import pygame."""

import gc
import os
import sys
from collections.abc import Sequence

from .console import complain, errors_go_unseen, prepare_console, show_unseen_output, warn

BAD_INPUT, INTERRUPTED = 2, 130
_OBJECTS_BETWEEN_COLLECTIONS = 10_000  # at Python's usual 700, the launch looks for garbage hundreds of times


def main(words: Sequence[str] | None = None) -> int:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    prepare_console()
    if getattr(sys, "frozen", False):
        settle_in()
    try:
        return _run(words)
    except Exception:
        if not errors_go_unseen():
            raise
        from traceback import format_exc

        complain(format_exc())
        return 1  # as Python would
    finally:
        show_unseen_output()


def _run(words: Sequence[str] | None) -> int:
    from ..match import BadSetup
    from ..storage import BadFile
    from .arguments import parse, run
    from .values import BadUsage

    try:
        status = run(parse(words))
        sys.stdout.flush()
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:  # the reader, such as `head`, has had enough
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except (BadUsage, BadFile, BadSetup, OSError) as error:  # an OSError such as no display
        from ..language.errors import message_of
        from ..storage import AlreadyOpen
        from .arguments import language_flags
        from .users_language import translated

        tell = warn if isinstance(error, AlreadyOpen) else complain  # a window has said that already
        tell(" ".join(translated(message_of(error), language_flags(words)).splitlines()))
        return BAD_INPUT
    return status


def settle_in() -> None:
    """On Windows the kiosk's second process is this program again. In that process this function does not return."""
    from multiprocessing import freeze_support  # slow to import, and only a build needs it

    freeze_support()
    # PyInstaller puts its own folder first there, and a browser that we open must not load our libraries.
    os.environ.pop("LD_LIBRARY_PATH", None)
    if before := os.environ.get("LD_LIBRARY_PATH_ORIG"):
        os.environ["LD_LIBRARY_PATH"] = before
