"""The game says what erasing deletes, asks, and then says how it went."""

from collections.abc import Sequence
from pathlib import Path

from ...storage._erasing import erase, erase_class, old_copies
from ...storage.class_table import _look_name
from ...storage.documents import Profile
from ...storage.store import Notice
from ...ui import theme
from ..context import Context
from ..dialogs._printing import folder_for_pages
from ..dialogs._question import Answer
from ..screens import Screen


def ask_to_erase(app: Context, people: Sequence[Profile] | None = None) -> None:
    """With no `people` it is the whole class in use."""
    t, store = app.texts, app.store
    count = len([*store.profiles.profiles, *store.profiles.removed] if people is None else people)
    if people is None:
        name = store.profiles.class_name
        heading = t("erase.class", name=name) if name else t("erase.everybody")
    elif people[1:]:
        heading = t("erase.removed")
    else:
        who = t.name(people[0].seat)
        has_namesake = any(one is not people[0] and t.name(one.seat) == who for one in store.profiles.profiles)
        heading = t(
            "erase.person", who=t("word.whose", what=who, who=_look_name(people[0], t)) if has_namesake else who
        )
    words = t("erase.several", count=count, means=t("erase.means")) if count > 1 else t("erase.means")
    if copies := old_copies(store):
        words = t("erase.also", first=words, count=len(copies))

    def go_ahead() -> None:
        pages = Path(folder_for_pages(store.folder))
        outside = pages if pages.is_absolute() else None
        try:
            left = erase_class(store, outside) if people is None else erase(store, people, outside)
        except OSError as error:
            store.notices.append(Notice("not_erased", str(error.filename or store.folder)))
        else:
            files = ", ".join(f"{path.parent.name}/{path.name}" for path in left[:4]) + ", …" * bool(left[4:])
            store.notices.append(Notice("erased_but", files) if left else Notice("erased", good=True))
        app.seats_before_removal = []

    answers = [Answer("keep", t("erase.no"), "back"), Answer("erase", t("erase.yes"), "bin", go_ahead, theme.ROSE)]
    app.scenes.open(Screen.QUESTION, heading, words, answers)
