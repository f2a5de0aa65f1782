"""Standard output and error are made safe for any letter. What nobody would see there goes to a dialog."""

import io
import os
import stat
import sys


class _Unseen(io.StringIO):
    """It stands in for a stream that a windowed program lacks."""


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
        from ._dialog import show_error

        show_error(message)


def show_unseen_output() -> None:
    if isinstance(sys.stdout, _Unseen) and (output := sys.stdout.getvalue()):
        from ._dialog import show_output

        show_output(output)
