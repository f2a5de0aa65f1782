"""Reading a match record that the user names."""

from pathlib import Path

import msgspec

from ..language.errors import ENGLISH
from ..match.record import RECORD_VERSION, Record
from .documents import version_of
from .toml_file import BadFile, read_text, with_its_key

MOST_BYTES = 2 * 1024 * 1024


def load_record(path: Path) -> Record:
    text = read_text(path, MOST_BYTES)
    try:
        if version_of(text) > RECORD_VERSION:
            raise BadFile(path, ENGLISH("bad_file.newer"))
        record = msgspec.json.decode(text, type=Record)
        record.replay()
    except (ValueError, RecursionError) as error:
        raise BadFile(path, ENGLISH("bad_file.no_record", cause=with_its_key(str(error)))) from error
    return record
