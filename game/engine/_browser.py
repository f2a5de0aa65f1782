"""A file on the disk is opened in another program here."""

import subprocess
import sys
import webbrowser
from contextlib import suppress
from pathlib import Path
from threading import Thread


def open_in_browser(page: Path) -> None:
    if sys.platform == "win32":
        from ctypes import windll

        # A built program searches its own folder for DLLs, and the browser would inherit that.
        windll.kernel32.SetDllDirectoryW(None)
        webbrowser.open(str(page.absolute()))  # Windows misreads the accented letters of a file: address
        windll.kernel32.SetDllDirectoryW(getattr(sys, "_MEIPASS", None))
    else:  # some browsers do not answer until they are closed
        Thread(target=webbrowser.open, args=[page.absolute().as_uri()], daemon=True).start()


def open_file(path: Path) -> None:
    """The file opens as by a double click. The screen has named it, in case nothing here can open it."""

    def run() -> None:
        with suppress(OSError):
            subprocess.call(["open" if sys.platform == "darwin" else "xdg-open", str(path.absolute())])

    if sys.platform == "win32":
        open_in_browser(path)  # there that is the double click, for any kind of file
    else:
        Thread(target=run, daemon=True).start()
