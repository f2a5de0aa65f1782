"""Lists the classes of this machine, with what can be done to the one in use."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from pygame import FRect

from ....engine.intents import Dropped, Intent
from ....match.seats import alphabet_order
from ....storage import classes
from ....storage.class_file import SUFFIX, BadClassFile, save_class, take_class
from ....storage.documents import SchoolClass
from ....storage.files import Notice
from ....storage.pins import LONGEST_PIN, SHORTEST_PIN
from ....ui import theme
from ....ui.canvas import Canvas
from ....ui.layout import FILL, along, grid, placed, rows
from ....ui.widgets import Button
from ...context import Context
from ...dialogs.pages import Pages, fitted
from ...dialogs.teachers_pin import DIGITS
from ...dialogs.text_entry import LETTERS, Entry
from ...scene import Dialog
from ...screens import Screen
from .erase_question import ask_to_erase

_LONGEST_NAME, _PER_PAGE = 20, 6


def take_in(app: Context, path: Path) -> None:
    t, profiles = app.texts, app.store.profiles
    todays, pin = list(profiles.todays), profiles.pin
    try:
        taken = take_class(app.store, path)
    except BadClassFile as error:
        app.store.notices.append(Notice("bad_class", path.name, t(f"classes.{error}")))
        return
    counts = taken._asdict() | {
        "today": len(profiles.todays) * (list(profiles.todays) != todays),
        "pin": profiles.pin != pin,
    }
    news = "".join("\n" + t(f"classes.taken_{what}", count=count) for what, count in counts.items() if count)
    app.store.notices.append(Notice("class_taken" if news else "class_same", path.name, news, good=True))


class Classes(Dialog):
    panel_size = 1100, 700
    upright_height = 1240
    takes_files = True

    def __init__(self, app: Context) -> None:
        super().__init__(app)
        self._pages, self._profiles = Pages(), app.store.profiles

    @placed
    def _halves(self) -> list[FRect]:
        return along(self.parts.body, FILL, FILL, gap=30)

    @placed
    def _list(self) -> list[FRect]:
        """Return the places of the class in use, the others, the pages, and the ways to a new one."""
        return rows(self._halves[0], 48, FILL, 44, 124, gap=10)

    def heading(self) -> str:
        return self.t("classes.heading")

    def handle(self, intent: Intent) -> None:
        if isinstance(intent, Dropped):
            take_in(self.app, Path(intent.path))
        else:
            super().handle(intent)

    def _label(self, name: str, count: int) -> str:
        return self.t("classes.sized", name=fitted(name, 250) or self.t("classes.unnamed"), count=count)

    def _open(self, other: SchoolClass) -> None:
        self.app.store.open_class(other)
        self.scenes.close()

    def _ask_name(self, then: Callable[[str], None], name: str = "") -> None:
        def keep(text: str) -> str | None:
            if not (text := " ".join(text.split())):
                return self.t("class_list.needs_name")
            self.scenes.close()
            then(text)
            return None

        self.scenes.open(Screen.TYPING, Entry("classes.name", LETTERS + ".", _LONGEST_NAME, keep, name))

    def _begin(self, name: str) -> None:
        classes.begin_class(self.app.store, name)
        self.scenes.close()

    def _rename(self, name: str) -> None:
        self._profiles.class_name = name

    def _save(self, folder: Path) -> None:
        try:
            notice = Notice("class_saved", str(save_class(self.app.store, folder)), good=True)
        except OSError:
            notice = Notice("not_saved_there", str(folder))
        self.app.store.notices.append(notice)

    def _ask_pin(self, first: str = "") -> None:
        """Ask twice, since a slip would lock the teacher out."""

        def keep(typed: str) -> str | None:
            if len(typed) < SHORTEST_PIN or not set(typed) <= set(DIGITS):
                return self.t("classes.short_pin")
            if first and typed != first:
                return self.t("classes.other_pin")
            self.scenes.close()
            self._set_pin(typed) if first else self._ask_pin(typed)
            return None

        heading = "classes.pin_again" if first else "classes.new_pin"
        self.scenes.open(Screen.TYPING, Entry(heading, DIGITS, LONGEST_PIN, keep, secret=True))

    def _set_pin(self, pin: str) -> None:
        classes.set_pin(self._profiles, pin)
        if pin:
            self.app.store.notices.append(
                Notice("class_mode", str(Path(self.app.store.folder or "").absolute()), good=True)
            )

    def _others(self) -> list[Button]:
        order, buttons = alphabet_order(self.t("language.alphabet")), []
        others = sorted(self._profiles.other_classes, key=lambda one: (one.archived, order(one.name)))
        for one, place in zip(self._pages.shown(others, _PER_PAGE), grid(self._list[1], _PER_PAGE, 1, 8), strict=False):
            label, colour = self._label(one.name, len(one.people)), theme.WHITE
            if one.archived:
                label, colour = self.t("classes.archived", name=label), theme.STONE
            buttons.append(Button(f"class {one.id}", place, partial(self._open, one), label, colour=colour, radius=12))
        return buttons

    def buttons(self) -> list[Button]:
        t, app, profiles = self.t, self.app, self._profiles
        there = not classes.is_blank(profiles) or bool(app.store.people.absent_ids)
        take = self.scenes.opening(Screen.FILES, t("classes.take"), [SUFFIX], partial(take_in, app))
        tools: list[tuple[str, str, Callable[[], object], bool]] = [
            ("new", "plus", partial(self._ask_name, self._begin), True),
            ("take", "folder", take, True),
            ("rename", "pencil", partial(self._ask_name, self._rename, profiles.class_name), True),
            ("save", "folder", self.scenes.opening(Screen.FILES, t("classes.save"), (), self._save), there),
            ("mode_off", "unlock", partial(self._set_pin, ""), True)
            if profiles.pin
            else ("mode_on", "lock", self._ask_pin, True),
            ("archive", "sleep", partial(classes.archive_class, app.store), there),
            ("erase_removed", "bin", partial(ask_to_erase, app, list(profiles.removed)), bool(profiles.removed)),
            ("erase", "bin", partial(ask_to_erase, app), there),
        ]
        counts = {"erase_removed": len(profiles.removed), "erase_missing": len(missing := app.store.people.absent_ids)}
        if missing:
            tools.insert(-1, ("erase_missing", "bin", partial(ask_to_erase, app, [], missing), True))
        places = [*grid(self._list[3], 2, 1, 10), *grid(self._halves[1], len(tools) - 2, 1, 14, (560, 68))]
        buttons = [
            Button(id, place, action, t(f"classes.{id}", count=counts.get(id, 0)), art, enabled=enabled)
            for (id, art, action, enabled), place in zip(tools, places, strict=True)
        ]
        return [*self._others(), *self._pages.buttons(self._list[2]), *buttons, self.close_button()]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        profiles, top = self._profiles, self._list[0]
        canvas.box(top, theme.SUN, 12)
        in_use = self.t("classes.in_use", name=self._label(profiles.class_name, len(profiles.profiles)))
        canvas.text(in_use, top.center, width=top.width - 16)
        if not profiles.other_classes:
            canvas.paragraph(self.t("classes.no_others"), self._list[1], colour=theme.FADED_INK)

    def paint_over(self, canvas: Canvas) -> None:
        self._pages.paint(canvas, self._list[2])
