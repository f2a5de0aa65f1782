"""The grown-ups' corner shows how everybody is getting on, and what is open to them."""

from dataclasses import replace
from datetime import date
from functools import partial
from pathlib import Path

from ....art import animal
from ....engine import Dropped, Intent, open_file
from ....match.sums_tally import OPERATIONS
from ....rules.puzzles import campaign
from ....storage import Notice, Profile, campaign_task, people, printed_title
from ....storage.efforts import stuck_at
from ....storage.sync_folder import OLD_SUFFIX
from ....storage.tables import csv_text, in_order, people_table, standing
from ....ui import FILL, Share, theme
from ....ui.tree import Art, Column, Grid, Item, Label, Node, OnChoose, Pages, Row, Words, fitted, table
from ....worksheet.who_is_who import who_is_who
from ... import Context, Menu, Screen
from ...dialogs.printing import Printing, save_page
from ...dialogs.question import Answer
from .syncing import sync_if_there, take_in
from .todays_work import day_name

_FEW = 8  # people, whose whole table fits on a page
_SIGNS = str.maketrans("-*/", "−×÷")


class Corner(Menu):
    takes_files = True

    def __init__(self, app: Context) -> None:
        super().__init__(app)
        self._switches = 0  # of the view
        self._printing = Printing(app)
        self.focus.id = "add"

    def _view(self, ahead: int = 0) -> str:
        views = ["everybody", "puzzles", "sums"][len(self.app.store.profiles.profiles) <= _FEW :]
        return views[(self._switches + ahead) % len(views)]

    @property
    def _day(self) -> date | None:
        """Return the latest day of set work that has come. Its results stay until there is another."""
        return max((work.day for work in self.app.store.profiles.work if work.day <= date.today()), default=None)

    def _listed(self) -> list[Profile]:
        """The people go by name, but those who are stuck come first."""
        return sorted(in_order(self.app.store.profiles, self.t), key=lambda person: not stuck_at(person))

    def heading(self) -> str:
        return fitted(self.app.store.profiles.class_name, 280) or self.t("corner.heading")

    def handle(self, intent: Intent) -> None:
        if isinstance(intent, Dropped) and intent.path.lower().endswith(OLD_SUFFIX):
            take_in(self.app, Path(intent.path))
        elif isinstance(intent, Dropped):
            self.scenes.open(Screen.CLASS_LIST)
            self.scenes.top.handle(intent)
        else:
            super().handle(intent)

    def back(self) -> None:
        self.scenes.go(Screen.TITLE)

    def beside_heading(self) -> Node:
        if self.upright:
            return Node()
        return Row(Node(), replace(self._sync_item(), size=250))

    def _sync_item(self) -> Item:
        def sync() -> None:
            self.scenes.open(Screen.SYNC, sync_if_there(self.app))

        return Item("sync", self.t("sync.heading"), sync, "turn", theme.SKY, text_size=20)

    def build(self) -> Node:
        t, profiles, view = self.t, self.app.store.profiles, self._view()

        def tool(id: str, label: str, action: OnChoose, art: str, enabled: bool = True) -> Item:
            return Item(id, label, action, art, enabled=enabled, text_size=20)

        back = None
        if profiles.removed:
            who = t.name(profiles.removed[-1].seat)
            label = who if self.upright else t("corner.bring_back", who=who)
            back = tool("undo", label, self._bring_back, "undo", people.room_for(self.app.store))
        beside = tool("view", t(f"corner.{self._view(1)}"), self._switch_view, "eye"), back
        locks = ("lock", "lock") if profiles.all_open else ("open", "unlock")
        tools = [
            tool("add", t("corner.add"), self.scenes.opening(Screen.CLASS_LIST), "plus"),
            tool("open", t(f"corner.{locks[0]}"), self._switch_locks, locks[1]),
            tool("today", t("corner.today", n=len(self._todays)), self.scenes.opening(Screen.TODAYS_WORK), "sun"),
            tool("print", t("corner.print"), self._ask_what_to_print, "print"),
            tool("save", t("corner.save"), self._save, "folder"),
            tool("classes", t("classes.heading"), self.scenes.opening(Screen.CLASSES), "people"),
            self._sync_item() if self.upright else None,
        ]
        across = 1 if view != "everybody" else 2 if self.upright else 3 + (len(profiles.profiles) > 30)
        nobody = Column(Words(t("corner.nobody"), theme.LARGE, size=FILL), pad=60)
        return Column(
            self._legend(view),
            Pages(self._listed(), partial(self._person, view), 32, across, gap=5, beside=beside, empty=nobody),
            Grid(tools, 2 if self.upright else 3, most=(600, 46), gap=10),
            gap=8,
        )

    @property
    def _todays(self) -> list[int]:
        """Return what is set for anybody today."""
        works = (work for work in self.app.store.profiles.work if work.day == date.today())
        return list(dict.fromkeys(number for work in works for number in work.puzzles))

    def _switch_view(self) -> None:
        self._switches += 1
        self.pages.clear()

    def _switch_locks(self) -> None:
        self.app.store.profiles.all_open ^= True

    def _bring_back(self) -> None:
        person = people.bring_back(self.app.store)
        self.pages["list"] = self._listed().index(person)

    def _ask_what_to_print(self) -> None:
        t, store = self.t, self.app.store
        sheets = [
            Answer("worksheet", t("corner.worksheet"), "print", partial(self._print_todays, answers=False)),
            Answer("answers", t("corner.with_answers"), "hint", partial(self._print_todays, answers=True)),
        ]
        page = partial(save_page, store, "who-is-who-{:03}.html", who_is_who(t, store.profiles))
        who = Answer("who", t("corner.who_is_who"), "people", page)
        words, answers = ("", [*sheets, who]) if self._todays else (t("corner.nothing_set"), [who])
        self.scenes.open(Screen.QUESTION, t("corner.print"), words, answers)

    def _print_todays(self, *, answers: bool) -> None:
        tasks = map(campaign_task, self._todays)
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

    def _line(self, view: str, name: Node, cells: list[Node], colour: str = "", size: float | None = None) -> Node:
        first, wide = (176, 1.8) if self.upright else (200, 1.25)
        narrow = len(campaign.CHAPTERS) if view == "puzzles" else len(cells)
        widths = [first, *[FILL] * narrow, *[Share(wide)] * (len(cells) - narrow)]
        if view == "everybody":
            widths = [FILL, *[50] * len(cells)]
        return table(widths, name, *cells, colour=colour, size=size)

    def _legend(self, view: str) -> Node:
        t, day = self.t, self._day
        set_for = t("corner.today_mark") if day == date.today() else f"{day:%m-%d}" if day else ""
        if view == "everybody":
            words = t("corner.legend_set", day=day_name(t, day)) if day else t("corner.legend")
            return Column(Label(words, theme.SMALL, size=FILL), colour=theme.SAND, pad=(8, 0), size=30)
        cells: list[Node] = [Label(operation.translate(_SIGNS), 26) for operation in OPERATIONS]
        if view == "puzzles":
            ends = [(campaign.label(numbers[0]), campaign.label(numbers[-1])) for numbers in campaign.CHAPTERS.values()]
            cells = [Label(first if self.upright else f"{first}–{last}", theme.SMALL) for first, last in ends]
            totals = {
                "star": t("corner.stars"),
                "sun": set_for,
                "hint": t("corner.hints"),
                "warning": t("corner.stuck_short"),
            }
            cells += [Art(art) if self.upright else Label(word, theme.SMALL) for art, word in totals.items() if word]
        name = Label(t("corner.made_missed" if view == "sums" else "corner.by_chapter"), theme.SMALL, align="left")
        return self._line(view, name, cells, theme.SAND, 32)

    def _figures(self, view: str, person: Profile) -> list[tuple[str, str]]:
        """Return the text and the colour of each cell."""
        stars, hints, sums = standing(person)
        if view == "sums":
            return [
                (f"{made} / {missed}" if made or missed else "", theme.ROSE if missed > made else "")
                for made, missed in sums
            ]
        figures = [(str(person.all_stars), theme.SAND)]
        if day := self._day:
            if view == "everybody":  # the whole class has no room for both
                figures.clear()
            solved = [number in person.stars for number in self.app.store.profiles.set_for(person, day)]
            count = f"{sum(solved)}/{len(solved)}" if view == "everybody" else str(sum(solved))
            figures.append((count, theme.LEAF if all(solved) else "") if solved else ("", ""))
        stuck = [(self.t("corner.numbered", n=campaign.label(one.number)), theme.ROSE) for one in stuck_at(person)]
        if view == "puzzles":
            done = campaign.finished_chapters(person.stars)
            chapters = [
                (str(n or ""), theme.LEAF if one in done else "")
                for one, n in zip(campaign.CHAPTERS, stars, strict=True)
            ]
            figures = [*chapters, *figures, (str(hints or ""), "")]
        return [*figures, next(iter(stuck), ("", ""))]

    def _person(self, view: str, person: Profile) -> Item:
        name = self.t.name(person.seat)
        cells: list[Node] = [
            Row(Label(text or "·", 20, theme.INK if text else theme.STONE), colour=colour)
            for text, colour in self._figures(view, person)
        ]
        face = self._line(view, Row(Art(animal(person.look), size=30), Label(name, 20, align="left"), gap=2), cells)
        return Item(f"person {person.look}", name, self.scenes.opening(Screen.PUPIL, person), face=face)
