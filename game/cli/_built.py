"""A built program has to do this before anything else."""

import os
from multiprocessing import freeze_support


def settle_in() -> None:
    """On Windows the kiosk's second process is this program again. In that process this function does not return."""
    freeze_support()
    # PyInstaller puts its own folder first there, and a browser that we open must not load our libraries.
    os.environ.pop("LD_LIBRARY_PATH", None)
    if before := os.environ.get("LD_LIBRARY_PATH_ORIG"):
        os.environ["LD_LIBRARY_PATH"] = before
