"""The likely names of a class list, for a script. On screen the teacher checks the `Listing` first."""

from collections.abc import Sequence
from pathlib import Path

from ._listing import listings_of
from ._sheets import BadList as BadList
from ._sheets import Sheet, read_sheets, text_sheet


def read_class_list(path: Path) -> list[str]:
    return _likely_names(read_sheets(path))


def names_in(text: str) -> list[str]:
    return _likely_names([text_sheet(text)])


def _likely_names(sheets: Sequence[Sheet]) -> list[str]:
    """Nobody is there to be asked, so where no column is likely, all the words of a row are its name."""
    listing = listings_of(sheets)[0]
    listing.columns = listing.columns or listing.word_columns
    return listing.names()
