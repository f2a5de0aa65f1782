"""A mistake in a file or a flag comes before a language is chosen, so it is told in all of them."""

from . import LANGUAGES, Texts

ENGLISH = Texts("en")


def in_every_language(text: str) -> str:
    return " | ".join(dict.fromkeys(Texts(language).again(text) for language in LANGUAGES))


def for_everyone(key: str, /, **values: object) -> str:
    return in_every_language(ENGLISH(key, **values))
