"""Where the shipped files are, in a clone and in an installed wheel alike."""

from pathlib import Path

ASSETS = Path(__file__).parent.parent / "assets"
LEVELS = Path(__file__).parent.parent / "levels"
