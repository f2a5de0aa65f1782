"""Lists the classes of this machine, with what can be done to the one in use."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from ....engine import Dropped, Intent
from ....storage import LONGEST_PIN, MOST_PEOPLE, Notice, Profile, SchoolClass, can_be_pin, classes, people
from ....ui import FILL, theme
from ....ui.tree import Along, Column, Grid, Item, Label, Node, Pages, Words
from ... import Context, Dialog, Screen
from ...dialogs.teachers_pin import DIGITS
from ...dialogs.text_entry import TextField, ask_name
from .erase_question import ask_to_erase
from .syncing import class_label, in_list_order, take_in

_LONGEST_NAME = 20


class Classes(Dialog):
    panel_size = 1100, 700
    upright_height = 1240
    takes_files = True

    def __init__(self, app: Context) -> None:
        super().__init__(app)
        self._profiles = app.store.profiles

    def heading(self) -> str:
        return self.t("classes.heading")

    def handle(self, intent: Intent) -> None:
        if isinstance(intent, Dropped):
            take_in(self.app, Path(intent.path))
        else:
            super().handle(intent)

    def _open(self, other: SchoolClass) -> None:
        self.app.store.open_class(other)
        self.scenes.close()

    def _ask_name(self, then: Callable[[str], None], name: str = "") -> None:
        ask_name(self.app, "classes.name", _LONGEST_NAME, then, name)

    def _begin(self, name: str) -> None:
        classes.begin_class(self.app.store, name)
        self.scenes.close()

    def _rename(self, name: str) -> None:
        self._profiles.class_name = name

    def _ask_pin(self, first: str = "") -> None:
        """Ask twice, since a slip would lock the teacher out."""

        def keep(typed: str) -> str | None:
            if not can_be_pin(typed):
                return self.t("classes.short_pin")
            if first and typed != first:
                return self.t("classes.other_pin")
            self.scenes.close()
            self._set_pin(typed) if first else self._ask_pin(typed)
            return None

        heading = "classes.pin_again" if first else "classes.new_pin"
        self.scenes.open(Screen.TYPING, TextField(heading, DIGITS, LONGEST_PIN, keep, secret=True))

    def _set_pin(self, pin: str) -> None:
        classes.set_pin(self._profiles, pin)
        if pin:
            folder = Path(self.app.store.folder or "").absolute()
            self.app.store.notices.append(Notice("class_mode", str(folder), good=True))

    def _other(self, one: SchoolClass) -> Item:
        colour = theme.STONE if one.archived else theme.WHITE
        return Item(f"class {one.id}", class_label(self.t, one), partial(self._open, one), None, colour)

    def build(self) -> Node:
        t, app, profiles = self.t, self.app, self._profiles
        in_use, missing = app.store.people.in_use, app.store.people.absent.everybody

        def tool(id: str, art: str, action: Callable[[], object], enabled: object = True, count: int = 0) -> Item:
            return Item(id, t(f"classes.{id}", count=count), action, art, enabled=bool(enabled))

        removed = list(profiles.removed)
        tools = [
            tool("rename", "pencil", partial(self._ask_name, self._rename, profiles.class_name)),
            tool("mode_off", "unlock", partial(self._set_pin, ""))
            if profiles.pin
            else tool("mode_on", "lock", self._ask_pin),
            tool("archive", "sleep", partial(classes.archive_class, app.store), not in_use.is_blank),
            tool("erase_removed", "bin", partial(ask_to_erase, app, removed), removed, len(removed)),
            tool("erase_missing", "bin", partial(ask_to_erase, app, [], missing), count=len(missing))
            if missing
            else None,
            tool("erase", "bin", partial(ask_to_erase, app), not in_use.is_blank),
        ]
        nothing = Words(t("classes.no_others"), colour=theme.FADED_INK)
        listed = Column(
            Column(Label(t("classes.in_use", name=class_label(t, in_use))), pad=8, colour=theme.SUN),
            Pages(in_list_order(t, profiles.other_classes), self._other, 52, empty=nothing),
            tool("new", "plus", partial(self._ask_name, self._begin)),
            size=FILL,
        )
        return Along(listed, Grid(tools, 1, most=(560, 68), size=FILL), gap=30)


class MovePupil(Dialog):
    panel_size = 760, 620

    def __init__(self, app: Context, person: Profile) -> None:
        super().__init__(app)
        self._person = person

    def heading(self) -> str:
        return self.t("pupil.move")

    def _move(self, to: SchoolClass) -> None:
        self.scenes.close()
        people.move(self.app.store, self._person, to)

    def _class(self, one: SchoolClass) -> Item:
        move, room = partial(self._move, one), len(one.people) < MOST_PEOPLE
        return Item(f"class {one.id}", class_label(self.t, one), move, None, theme.WHITE, enabled=room)

    def build(self) -> Node:
        return Pages(in_list_order(self.t, self.app.store.profiles.other_classes), self._class, 56)
