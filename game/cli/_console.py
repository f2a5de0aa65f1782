"""Standard output and error, made safe to print anything to."""

import io
import sys


def prepare_console() -> None:
    for name in "stdout", "stderr":
        stream = getattr(sys, name)
        if stream is None:  # a windowed program has no console
            setattr(sys, name, io.StringIO())
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")  # its encoding may lack a letter, such as ő
