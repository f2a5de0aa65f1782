"""The sync command does what the corner's button does, with no window."""

import os
from argparse import Namespace
from unicodedata import normalize

from ..language import Texts
from ..storage.store import Store
from ..storage.sync import classes_in, sync
from .console import complain
from .report import data_folder, own_store, texts_for
from .values import BadUsage


def run(arguments: Namespace) -> int:
    data, folder = arguments.data_dir or data_folder(None), arguments.folder
    t = texts_for(arguments, Store(data, read_only=True))
    if not folder.exists():
        raise BadUsage(t("sync.no_folder", file=str(folder)))
    with own_store(data, t) as store:
        also = _named(store, arguments, t)
        report = sync(store, folder, also)
    for line in *report.news_lines(t), *report.laptop_lines(t):
        print(line)
    if not (report.troubles or any(one.shared for one in store.people.classes(store.profiles)) or report.news.total()):
        print(t("sync.none_shared_flag"))
    for path in store.laptop.left if report.news["erased"] or report.old_files else ():
        print(t("sync.may_name", file=os.fsdecode(path)))
    for notice in store.notices:
        complain(t(f"notice.{notice.kind}", file=notice.file, cause=notice.cause))
    for line in report.trouble_lines(t):
        complain(line)
    return 2 if report.troubles else 0


def _folded(name: str) -> str:
    return "".join(normalize("NFC", name).casefold().split())


def _named(store: Store, arguments: Namespace, t: Texts) -> set[str]:
    if not arguments.classes:
        return set()
    store.commit()  # which gives a class from an earlier release its id
    known = [one for one in (*store.people.classes(store.profiles), *classes_in(store, arguments.folder)) if one.id]
    for name in arguments.classes:
        if all(_folded(one.name) != _folded(name) for one in known):
            names = ", ".join(dict.fromkeys(f'"{one.name}"' for one in known))
            raise BadUsage(t("sync.no_class", name=name, names=names or "–"))
    return {one.id for one in known if _folded(one.name) in map(_folded, arguments.classes)}
