"""An error is raised before anybody knows who reads it. So it is an English `Text`, which is translated when told."""

import re
from string import Formatter

from . import LANGUAGES, Text, Texts, texts_of

ENGLISH = Texts("en")
_LONGEST_KNOWN = 1000  # letters; a longer message only quotes a damaged file


def recognised(message: str) -> str:
    """Libraries and the rules word their errors in plain English. Return one that `[cause]` lists as that `Text`."""
    if isinstance(message, Text) or len(message) > _LONGEST_KNOWN:
        return message
    for key, text in texts_of(ENGLISH.language, "cause").items():
        parts = (re.escape(words) + (f"(?P<{name}>.*?)" if name else "") for words, name, *_ in Formatter().parse(text))
        if found := re.fullmatch("".join(parts), message):
            return ENGLISH(key, **{name: recognised(value) for name, value in found.groupdict().items()})
    return message


def cause_of(error: Exception) -> str:
    """Return what the error says, without the name of a file that the system has put in."""
    return recognised(getattr(error, "strerror", None) or (error.args[0] if len(error.args) == 1 else str(error)))


def at(place: object, cause: str) -> str:
    """Put a file, or a key in one, before the cause."""
    return ENGLISH("bad_file.at", place=str(place), cause=cause)


def message_of(error: Exception) -> str:
    file = getattr(error, "filename", None)
    return at(file, cause_of(error)) if file else cause_of(error)


def in_every_language(text: str) -> str:
    return " | ".join(dict.fromkeys(Texts(language).again(text) for language in LANGUAGES))
