"""The grown-ups' corner shows how everybody is getting on, and what is open to them."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from pygame import FRect

from ....art.drawing import animal, icon
from ....engine.desktop import open_file
from ....engine.intents import Dropped, Intent
from ....match.sums_tally import OPERATIONS
from ....rules.puzzles import campaign
from ....storage import people
from ....storage.class_file import SUFFIX
from ....storage.class_table import in_order, people_table, standing
from ....storage.documents import Profile
from ....storage.efforts import stuck_at
from ....storage.files import Notice
from ....storage.progress import campaign_task
from ....storage.spreadsheet import csv_text
from ....storage.titles import printed_title
from ....ui import theme
from ....ui.canvas import Canvas
from ....ui.layout import FILL, Share, columns, grid, inset, placed, rows
from ....ui.widgets import Button
from ....worksheet.who_is_who import who_is_who
from ...context import Context
from ...dialogs.pages import Pages, fitted
from ...dialogs.printing import Printing, save_page
from ...dialogs.question import Answer
from ...scene import Menu
from ...screens import Screen
from .class_tools import take_in

_ROW = 41
_SIGNS = str.maketrans("-*/", "−×÷")


class Corner(Menu):
    takes_files = True

    def __init__(self, app: Context) -> None:
        super().__init__(app)
        self._showing_sums, self._pages = False, Pages()
        self._printing = Printing(app)
        self.focus.id = "add"

    @placed
    def _rows(self) -> list[FRect]:
        """Return the places of the columns' names, the people, the pages, and the tools."""
        return rows(inset(self.parts.body, 0, -10, 0), 32, FILL, 46, 190 if self.upright else 102, gap=8)

    @property
    def _per_page(self) -> int:
        return int(self._rows[1].height / _ROW)

    def _listed(self) -> list[Profile]:
        """The people go by name, but those who are stuck come first."""
        return sorted(in_order(self.app.store.profiles, self.t), key=lambda person: not stuck_at(person))

    def heading(self) -> str:
        return fitted(self.app.store.profiles.class_name, 280) or self.t("corner.heading")

    def handle(self, intent: Intent) -> None:
        if isinstance(intent, Dropped) and intent.path.lower().endswith(SUFFIX):
            take_in(self.app, Path(intent.path))
        elif isinstance(intent, Dropped):
            self.scenes.open(Screen.CLASS_LIST)
            self.scenes.top.handle(intent)
        else:
            super().handle(intent)

    def buttons(self) -> list[Button]:
        t, store = self.t, self.app.store
        profiles, shown = store.profiles, self._pages.shown(self._listed(), self._per_page)
        buttons = [
            Button(
                f"person {person.look}",
                place,
                self.scenes.opening(Screen.PUPIL, person),
                t.name(person.seat),
                paint=partial(self._paint_person, person),
                radius=10,
            )
            for person, place in zip(shown, grid(self._rows[1], self._per_page, 1, 7), strict=False)
        ]
        view, pages, back = self._pager
        other = "puzzles" if self._showing_sums else "sums"
        buttons.append(Button("view", view, self._switch_view, t(f"corner.{other}"), "eye", size=20))
        buttons += self._pages.buttons(pages)
        if profiles.removed:
            who = t.name(profiles.removed[-1].seat)
            label = who if self.upright else t("corner.bring_back", who=who)
            buttons.append(
                Button("undo", back, self._bring_back, label, "undo", enabled=people.room_for(store), size=20)
            )
        tools: list[tuple[str, str, str, Callable[[], None]]] = [
            ("add", t("corner.add"), "plus", self.scenes.opening(Screen.CLASS_LIST)),
            ("open", t("corner.lock"), "lock", self._switch_locks)
            if profiles.all_open
            else ("open", t("corner.open"), "unlock", self._switch_locks),
            ("today", t("corner.today", n=len(profiles.todays)), "sun", self.scenes.opening(Screen.TODAYS_WORK)),
            ("print", t("corner.print"), "print", self._ask_what_to_print),
            ("save", t("corner.save"), "folder", self._save),
            ("classes", t("classes.heading"), "people", self.scenes.opening(Screen.CLASSES)),
        ]
        places = grid(self._rows[3], len(tools), 2 if self.upright else 3, 10)
        buttons += [
            Button(id, at, act, label, art, size=20) for (id, label, art, act), at in zip(tools, places, strict=True)
        ]
        return [*buttons, self.back_button(self.scenes.going(Screen.TITLE))]

    @placed
    def _pager(self) -> list[FRect]:
        return columns(self._rows[2], Share(0.8 if self.upright else 1), 214, FILL, gap=8 if self.upright else 72)

    def _switch_view(self) -> None:
        self._showing_sums ^= True

    def _switch_locks(self) -> None:
        self.app.store.profiles.all_open ^= True

    def _bring_back(self) -> None:
        person = people.bring_back(self.app.store)
        self._pages.number = self._listed().index(person) // self._per_page

    def _ask_what_to_print(self) -> None:
        t, store = self.t, self.app.store
        answers = [
            Answer("worksheet", t("corner.worksheet"), "print", partial(self._print_todays, answers=False)),
            Answer("answers", t("corner.with_answers"), "hint", partial(self._print_todays, answers=True)),
        ] * bool(store.profiles.todays)
        page = partial(save_page, store, "who-is-who-{:03}.html", who_is_who(t, store.profiles))
        answers.append(Answer("who", t("corner.who_is_who"), "people", page))
        words = "" if store.profiles.todays else t("corner.nothing_set")
        self.scenes.open(Screen.QUESTION, t("corner.print"), words, answers)

    def _print_todays(self, *, answers: bool) -> None:
        tasks = map(campaign_task, self.app.store.profiles.todays)
        self._printing.start([(printed_title(self.t, task), task.puzzle) for task in tasks], answers=answers)

    def update(self) -> None:
        self._printing.update()

    def _save(self) -> None:
        t, store = self.t, self.app.store
        path = store.add_file("reports", "people-{:03}.csv", csv_text(people_table(store.profiles, t), t.language))
        if not path:
            store.notices.append(Notice("cannot_save"))
            return
        answers = [
            Answer("show", t("corner.show_table"), "eye", partial(open_file, path), theme.SUN),
            Answer("folder", t("corner.show_folder"), "folder", partial(open_file, path.parent)),
            Answer("ok", t("word.ok"), "tick"),
        ]
        self.scenes.open(Screen.QUESTION, t("corner.save"), t("notice.table", file=str(path)), answers)

    def _cells(self, row: FRect) -> list[FRect]:
        """The name's cell comes first, and then those of the figures."""
        name, wide = (176, 1.8) if self.upright else (200, 1.25)
        if self._showing_sums:
            return columns(inset(row, 4, 0), name, *[FILL] * len(OPERATIONS), gap=2)
        return columns(
            inset(row, 4, 0), name, *[FILL] * len(campaign.CHAPTERS), *[Share(wide)] * len(self._totals), gap=2
        )

    @property
    def _totals(self) -> list[tuple[str, str]]:
        """Return the icon and the name of each column after the chapters."""
        today = [("sun", "today_mark")] if self.app.store.profiles.todays else []
        return [("star", "stars"), *today, ("hint", "hints"), ("warning", "stuck_short")]

    def _paint_person(self, person: Profile, canvas: Canvas, rect: FRect) -> None:
        (name, *cells), (stars, hints, _, sums) = self._cells(rect), standing(person)
        stuck = [campaign.label(one.number) for one in stuck_at(person)]
        canvas.art(animal(person.look), (name.x + 17, name.centery), 34)
        canvas.text(self.t.name(person.seat), (name.x + 37, name.centery), 20, align="left", width=name.width - 37)
        if self._showing_sums:
            figures = [
                (f"{made} / {missed}" * bool(made or missed), theme.ROSE * (missed > made)) for made, missed in sums
            ]
        else:
            done = campaign.finished_chapters(person.stars)
            figures = [
                (str(n or ""), theme.LEAF * (one in done)) for one, n in zip(campaign.CHAPTERS, stars, strict=True)
            ]
            figures.append((str(person.all_stars), theme.SAND))
            if todays := set(self.app.store.profiles.todays):
                solved = todays & person.stars.keys()
                figures.append((str(len(solved)), theme.LEAF * (solved == todays)))
            figures += [
                (str(hints or ""), ""),
                (self.t("corner.numbered", n=stuck[0]), theme.ROSE) if stuck else ("", ""),
            ]
        for (text, colour), cell in zip(figures, cells, strict=True):
            if colour:
                canvas.box(inset(cell, 0, 3), colour, 8)
            canvas.text(text or "·", cell.center, 20, theme.INK if text else theme.STONE, width=cell.width)

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        t, (legend, *cells) = self.t, self._cells(self._rows[0])
        canvas.box(self._rows[0], theme.SAND, 10)
        if self._showing_sums:
            names = [operation.translate(_SIGNS) for operation in OPERATIONS]
        else:
            ends = [(campaign.label(numbers[0]), campaign.label(numbers[-1])) for numbers in campaign.CHAPTERS.values()]
            names = [first if self.upright else f"{first}–{last}" for first, last in ends]
            for (art, word), cell in zip(self._totals, cells[len(names) :], strict=True):
                if self.upright:
                    canvas.art(icon(art), cell.center, 28)
                else:
                    canvas.text(t(f"corner.{word}"), cell.center, theme.SMALL, width=cell.width)
        for name, cell in zip(names, cells, strict=False):
            canvas.text(name, cell.center, 26 if self._showing_sums else theme.SMALL, width=cell.width)
        words = t("corner.made_missed" if self._showing_sums else "corner.by_chapter")
        canvas.text(words, legend.midleft, theme.SMALL, align="left", width=legend.width)
        if not self.app.store.profiles.profiles:
            canvas.paragraph(t("corner.nobody"), inset(self._rows[1], 60), theme.LARGE)

    def paint_over(self, canvas: Canvas) -> None:
        self._pages.paint(canvas, self._pager[1])
