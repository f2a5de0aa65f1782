"""Reading a match record that the user names."""

from pathlib import Path

import msgspec

from ..match.record import RECORD_VERSION, Record
from .documents import version_of
from .toml_file import BadFile, read_text

MOST_BYTES = 2 * 1024 * 1024


def load_record(path: Path) -> Record:
    text = read_text(path, MOST_BYTES)
    try:
        if version_of(text) > RECORD_VERSION:
            raise BadFile(path, "it comes from a newer version of Mosolykert")
        record = msgspec.json.decode(text, type=Record)
        record.replay()
    except (ValueError, RecursionError) as error:
        raise BadFile(path, f"not a usable match record: {error}") from error
    return record
