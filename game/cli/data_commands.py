"""The commands report, sync and reset-pin work on the data folder, with no window."""

import io
import os
import sys
from argparse import Namespace
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar
from unicodedata import normalize

from ..language import LANGUAGES, Texts
from ..language.errors import ENGLISH
from ..storage import (
    FILES,
    AlreadyOpen,
    BadFile,
    Profiles,
    SharedClass,
    Store,
    Visits,
    file_of,
    lock_folder,
    write_atomically,
)
from ..storage.classes import set_pin
from ..storage.sync import classes_in, sync
from ..storage.tables import csv_text, people_table, visits_table
from .console import complain
from .users_language import translated
from .values import BadUsage, bad_flag, writing_to

_C = TypeVar("_C", bound=SharedClass)
_FATAL = "newer", "unread", "set_aside", "missing"  # troubles that would leave a table wrong


def report(arguments: Namespace) -> int:
    """Write a table as CSV. The folder is only read, so the game may be running."""
    folder, of_people = _data_folder(arguments.data_dir), arguments.what == "people"
    store = Store(folder, read_only=True)
    if of_people and arguments.school_class:
        wanted = _named(arguments.school_class, store.people.classes)
        if store.people.in_use not in wanted:
            store.open_class(wanted[-1])
    absent = [file_of(id) for id in store.people.absent.people if of_people]
    troubles = dict.fromkeys(absent, "missing") | store.files.troubles
    for file in FILES[Profiles if of_people else Visits], *absent:
        if troubles.get(file) in _FATAL:
            raise BadFile(folder / file, ENGLISH(f"bad_file.{troubles[file]}"))
    t = _texts(arguments, store)
    text = csv_text(people_table(store.profiles, t) if of_people else visits_table(store.visits, t), t.language)
    if arguments.out:
        _save(text, arguments.out)
    else:
        _print(text)
    return 0


def _save(text: str, out: Path) -> None:
    with writing_to(out):
        if out.exists() and not (out.is_file() and (out.suffix.lower() == ".csv" or not out.stat().st_size)):
            raise bad_flag("--out", "no_table", file=out)
        write_atomically(out.absolute(), text.encode(errors="replace"))


def _print(text: str) -> None:
    """Output that is redirected to a file has the same bytes as with --out."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="replace", newline="")
    sys.stdout.write(text)


def sync_classes(arguments: Namespace) -> int:
    data, folder, names = arguments.data_dir or _data_folder(None), arguments.folder, arguments.classes or ()
    if not folder.exists():
        raise BadUsage(ENGLISH("sync.no_folder", file=folder))
    with _own_store(data) as store:  # opening it has given a class from an earlier release its id
        known = [one for one in (*store.people.classes, *classes_in(store, folder)) if one.id] if names else []
        done = sync(store, folder, {one.id for name in names for one in _named(name, known)})
    t = _texts(arguments, store)
    for line in *done.news_lines(t), *done.laptop_lines(t):
        print(line)
    if not (done.troubles or any(one.shared for one in store.people.classes) or done.news.total()):
        print(t("sync.none_shared_flag"))
    for path in store.laptop.left if done.news["erased"] or done.old_files else ():
        print(t("sync.may_name", file=os.fsdecode(path)))
    notices = [t(f"notice.{notice.kind}", file=notice.file, cause=notice.cause) for notice in store.notices]
    for line in *notices, *done.trouble_lines(t):
        complain(translated(line, arguments))
    return 2 if done.troubles else 0


def reset_pin(arguments: Namespace) -> int:
    folder = _data_folder(arguments.data_dir)
    t = _texts(arguments, stored := Store(folder, read_only=True))
    if not stored.profiles.pin:
        print(t("classes.no_pin", file=folder))
        return 0
    with _own_store(folder) as store:
        set_pin(store.profiles, "")
    if store.failing or not store.can_save:
        raise BadUsage(ENGLISH("classes.pin_stays", file=folder))
    print(t("classes.pin_reset"))
    return 0


def _texts(arguments: Namespace, store: Store) -> Texts:
    return Texts(next(known for known in (arguments.lang, store.settings.language, *LANGUAGES) if known in LANGUAGES))


def _data_folder(named: Path | None) -> Path:
    if named is None:
        from ..app.launcher import default_data_folder  # only SDL knows where it is

        named = default_data_folder()
    if named is None or not named.is_dir():
        raise bad_flag("--data-dir", "no_data" if named else "no_own_data", file=named)
    return named


@contextmanager
def _own_store(folder: Path) -> Iterator[Store]:
    """Open the data folder for a command that changes it."""
    try:
        lock = lock_folder(folder)
    except AlreadyOpen:
        raise BadUsage(ENGLISH("sync.already_open", file=folder)) from None
    with lock:
        store = Store(folder, lock=lock)
        try:
            yield store
        finally:
            store.flush()


def _named(name: str, classes: Sequence[_C]) -> list[_C]:
    def folded(name: str) -> str:
        return "".join(normalize("NFC", name).casefold().split())

    exact = [one for one in classes if one.name.casefold() == name.casefold()]
    if named := exact or [one for one in classes if folded(one.name) == folded(name)]:
        return named
    names = ", ".join(dict.fromkeys(f'"{one.name}"' for one in classes if one.name))
    raise BadUsage(ENGLISH("sync.no_class", name=name, names=names or "–"))
