"""Errors are told in the language that the game would speak."""

from argparse import Namespace

from ..language import LANGUAGES, BadLanguage, Texts
from ..language.errors import in_every_language
from ..storage import Store


def translated(message: str, flags: Namespace) -> str:
    """Use every language for a kiosk, whose own is in the file that may be at fault."""
    try:
        return in_every_language(message) if flags.kiosk else Texts(_language(flags)).again(message)
    except BadLanguage:  # that is the error, or it must not hide the error
        return message


def _language(flags: Namespace) -> str:
    if flags.lang in LANGUAGES:
        return str(flags.lang)
    from ..app.arcade import system_language  # only SDL knows these two
    from ..app.launcher import default_data_folder

    saved = Store(flags.data_dir or default_data_folder(), read_only=True).settings.language
    return saved if saved and saved in LANGUAGES else system_language()
