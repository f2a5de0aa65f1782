"""The report command writes a table from the data folder as CSV. It only reads, so it runs beside the game."""

import io
import sys
from argparse import Namespace
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from ..language import LANGUAGES, Texts
from ..storage.class_table import people_table
from ..storage.documents import Document, Profiles
from ..storage.people_files import file_of
from ..storage.spreadsheet import csv_text
from ..storage.store import FILES, Store
from ..storage.toml_file import BadFile
from ..storage.visits import Visits, visits_table
from ..storage.writer import write_atomically
from .values import BadUsage, writing_to

_Table = Callable[[Store, Texts], Iterable[Iterable[object]]]

# By the word after `report`: the document that it needs, and its rows.
_REPORTS: dict[str, tuple[type[Document], _Table]] = {
    "people": (Profiles, lambda store, t: people_table(store.profiles, t)),
    "visits": (Visits, lambda store, t: visits_table(store.visits, t)),
}
_TROUBLES = {
    "newer": "it comes from a newer version of Mosolykert",
    "unread": "it cannot be opened",
    "set_aside": "it is damaged, and has no good copy",
    "missing": "it is missing, and so is its copy",
}


def run(arguments: Namespace) -> int:
    document, table = _REPORTS[arguments.what]
    folder = data_folder(arguments.data_dir)
    store = Store(folder, read_only=True)
    if arguments.what == "people" and (name := getattr(arguments, "school_class", None)):
        _open_class(store, name)
    absent = store.people.absent.people if document is Profiles else []
    troubles = dict.fromkeys(map(file_of, absent), "missing") | store.files.troubles
    for file in FILES[document], *map(file_of, absent):
        if troubles.get(file) in _TROUBLES:
            raise BadFile(folder / file, _TROUBLES[troubles[file]])
    t = texts_for(arguments, store)
    text = csv_text(table(store, t), t.language)
    if arguments.out:
        _save(text, arguments.out)
    else:
        _print(text)
    return 0


def texts_for(arguments: Namespace, store: Store) -> Texts:
    return Texts(next(known for known in (arguments.lang, store.settings.language, *LANGUAGES) if known in LANGUAGES))


@contextmanager
def own_store(folder: Path, t: Texts) -> Iterator[Store]:
    """Open the data folder for a command that changes it."""
    from ..storage.lock import AlreadyOpen, lock_folder

    try:
        lock = lock_folder(folder)
    except AlreadyOpen:
        raise BadUsage(t("sync.already_open", file=str(folder))) from None
    with lock:
        store = Store(folder, lock=lock)
        try:
            yield store
        finally:
            store.flush()


def _open_class(store: Store, name: str) -> None:
    profiles = store.profiles
    if name.casefold() != profiles.class_name.casefold():
        if not (named := [one for one in profiles.other_classes if one.name.casefold() == name.casefold()]):
            known = ", ".join(filter(None, (profiles.class_name, *(one.name for one in profiles.other_classes))))
            raise BadUsage(f"argument --class: there is no class {name!r}; the classes are: {known or 'none'}")
        store.open_class(named[-1])


def data_folder(named: Path | None) -> Path:
    if named is None:
        from ..app.launcher import default_data_folder  # only SDL knows where it is

        named = default_data_folder()
    if named is None or not named.is_dir():
        raise BadUsage(f"argument --data-dir: there is no data folder {named or 'for this user'}")
    return named


def _save(text: str, out: Path) -> None:
    with writing_to(out):
        if out.exists() and not (out.is_file() and (out.suffix.lower() == ".csv" or not out.stat().st_size)):
            raise BadUsage(f"argument --out: {out}: it exists and is not a .csv file; name a new one")
        write_atomically(out.absolute(), text.encode(errors="replace"))


def _print(text: str) -> None:
    """Output that is redirected to a file has the same bytes as with --out."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="replace", newline="")
    sys.stdout.write(text)
