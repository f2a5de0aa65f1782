"""The command line. Only the commands that open a window import pygame."""

import os
import sys
from collections.abc import Sequence

from ._console import prepare_console
from .quick_imports import loading as _loading

BAD_INPUT, INTERRUPTED = 2, 130


def main(words: Sequence[str] | None = None) -> int:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    prepare_console()
    with _loading():
        from ..play.catalog import BadSetup
        from ..storage.toml_file import BadFile
        from .arguments import BadUsage, parse, run

    try:
        status = run(parse(words))
        sys.stdout.flush()
    except (BadUsage, BadFile, BadSetup) as error:
        print("mosolykert:", " ".join(str(error).splitlines()), file=sys.stderr)
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:  # the reader, such as `head`, has had enough
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except OSError as error:  # such as no display
        print("mosolykert:", error, file=sys.stderr)
        return BAD_INPUT
    return status
