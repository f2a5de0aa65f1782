"""A page on the disk is opened in the user's browser here."""

import sys
import webbrowser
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
