"""The teacher sets puzzles here, for a day and for everybody or some pupils, by pointing at them."""

from collections.abc import Callable, Sequence
from datetime import date, timedelta
from functools import cache, partial

from ....art import Drawing, animal, planted_bed_art
from ....language import Texts
from ....rules.puzzles import campaign
from ....storage import Profile, Profiles, Work, campaign_task, printed_title
from ....storage.tables import in_order
from ....ui import FILL, theme
from ....ui.tree import Along, Art, Column, Grid, Item, Label, Node, Pages, Painted, Row, Words, chosen_colour, sign
from ... import Context, Dialog, Screen
from ...dialogs.text_entry import TextField

_ACROSS = 10


@cache
def _bed(number: int) -> Drawing:
    puzzle = campaign_task(number).puzzle
    return planted_bed_art(puzzle.plot, puzzle.fixed)


def day_name(t: Texts, day: date) -> str:
    return t("work.today") if day == date.today() else f"{t('work.weekdays').split()[day.weekday()]} {day:%m-%d}"


def _for_whom(t: Texts, profiles: Profiles, pupils: Sequence[str]) -> str:
    names = [t.name(person.seat) for person in profiles.profiles if person.id in pupils]
    return t("work.everybody") if not pupils else names[0] if len(names) == 1 else t("work.some", count=len(names))


class TodaysWork(Dialog):
    panel_size = 1248, 704

    def __init__(self, app: Context) -> None:
        super().__init__(app)
        self._profiles = app.store.profiles
        self._day = date.today()
        self._pupils: tuple[str, ...] = ()
        self._last = next(iter(self._chosen), campaign.ALL[0])  # that was pointed at
        self.focus.id = str(self._last)

    @property
    def _chosen(self) -> Sequence[int]:
        works = (work for work in self._profiles.work if (work.day, work.pupils) == (self._day, self._pupils))
        return next((work.puzzles for work in works), ())

    def heading(self) -> str:
        return self.t("work.heading", n=len(self._chosen))

    def _show(self, day: date, pupils: tuple[str, ...]) -> None:
        self._day, self._pupils = day, pupils

    def _set(self, numbers: Sequence[int]) -> None:
        self._profiles.set_work(Work(self._day, tuple(numbers), self._pupils))

    def _switch(self, number: int) -> None:
        chosen, self._last = set(self._chosen) ^ {number}, number
        self._set([one for one in campaign.ALL if one in chosen])

    def _type(self) -> None:
        def keep(text: str) -> str | None:
            if (numbers := campaign.numbers_in(text)) is None:
                return self.t("corner.bad_numbers")
            self._set(numbers)
            self.scenes.close()
            return None

        now = " ".join(map(campaign.label, self._chosen))
        self.scenes.open(Screen.TYPING, TextField("corner.which", "1234567890S- ", 400, keep, now))

    def _puzzle(self, number: int) -> Item:
        chosen = number in self._chosen
        rim = Painted(lambda canvas, area: canvas.frame(area, theme.INK, 10, 3), floats=True) if chosen else None
        face = Column(Label(campaign.label(number)), rim)
        return Item(
            str(number), "", partial(self._switch, number), None, theme.SUN if chosen else theme.WHITE, face=face
        )

    def _line(self, first: int) -> Node:
        numbers = campaign.ALL[first : first + _ACROSS]
        name = Words(self.t(f"group.{campaign.chapter_of(numbers[0])}"), theme.SMALL, align="left", size=190)
        return Row(None if self.upright else name, *map(self._puzzle, numbers), gap=8, size=FILL)

    def build(self) -> Node:
        t, marked = self.t, self.focus.hovered or self.focus.id
        number = int(marked) if marked.isdecimal() else self._last
        tools = (Row if self.upright else Column)(
            Item("type", t("corner.type_numbers"), self._type, "pencil"),
            Item("clear", t("corner.none"), partial(self._set, ()), "rake", enabled=bool(self._chosen)),
            Item("done", t("word.done"), self.back, "tick", theme.SUN),
        )
        title = Words(printed_title(t, campaign_task(number)), size=56)
        side = Column(title, Art(_bed(number)), tools, size=400 if self.upright else 300)
        puzzles = Along(Column(*map(self._line, range(0, len(campaign.ALL), _ACROSS)), gap=6), side, gap=20)
        return Column(self._selectors(), puzzles, gap=10)

    def _selectors(self) -> Node:
        t, day, pupils = self.t, self._day, self._pupils

        def step(id: str, art: str, days: int) -> Item:
            return sign(id, t(f"work.{id}"), partial(self._show, day + timedelta(days), pupils), art, size=56)

        choose = self.scenes.opening(Screen.WORK_PUPILS, pupils, partial(self._show, day))
        selectors = [
            Row(step("day_before", "back", -1), Label(day_name(t, day), 24), step("day_after", "arrow", 1), gap=4),
            Item("pupils", t("work.for", who=_for_whom(t, self._profiles, pupils)), choose, "people"),
            Item("all", t("work.all"), self.scenes.opening(Screen.ALL_WORK, self._show), "eye"),
        ]
        return Grid(selectors, 1 if self.upright else 3, most=(600, 48), gap=10)


class WorkPupils(Dialog):
    panel_size = 1248, 704

    def __init__(self, app: Context, pupils: Sequence[str], chosen: Callable[[tuple[str, ...]], None]) -> None:
        super().__init__(app)
        self._pupils, self._chosen = set(pupils), chosen

    def heading(self) -> str:
        return self.t("work.whom")

    def _choose(self, pupils: set[str]) -> None:
        self._chosen(tuple(sorted(pupils)))
        self.scenes.close()

    def _pupil(self, person: Profile) -> Item:
        switch, chosen = partial(self._pupils.symmetric_difference_update, {person.id}), person.id in self._pupils
        art = "tick" if chosen else animal(person.look)
        return Item(person.look, self.t.name(person.seat), switch, art, chosen_colour(chosen), text_size=20)

    def build(self) -> Node:
        t = self.t
        everybody = Item("everybody", t("work.everybody"), partial(self._choose, set()), "people")
        done = Item("done", t("word.done"), partial(self._choose, self._pupils), "tick", theme.SUN)
        pupils = in_order(self.app.store.profiles, t)
        return Pages(pupils, self._pupil, 44, 2 if self.upright else 4, gap=6, beside=(everybody, done))


class AllWork(Dialog):
    """Lists all that has been set, the latest day first, with how many pupils have done it."""

    panel_size = 1100, 690

    def __init__(self, app: Context, show: Callable[[date, tuple[str, ...]], None]) -> None:
        super().__init__(app)
        self._show = show

    def heading(self) -> str:
        return self.t("work.all")

    def _open(self, work: Work) -> None:
        self._show(work.day, work.pupils)
        self.scenes.close()

    def _work(self, work: Work) -> Item:
        t, profiles = self.t, self.app.store.profiles
        done = [person.stars.keys() >= set(work.puzzles) for person in profiles.profiles if work.is_for(person)]
        labels = [
            Label(day_name(t, work.day), 20, align="left"),
            Label(_for_whom(t, profiles, work.pupils), 20, align="left"),
            Label(" ".join(map(campaign.label, work.puzzles)), 20, align="left", foreign=True),
            Label(t("work.done", count=sum(done), of=len(done)), 20, align="left"),
        ]
        face = Row(Grid(labels, 2 if self.upright else 4, gap=4), pad=(14, 4))
        open_it, colour = partial(self._open, work), chosen_colour(work.day == date.today())
        return Item(f"work {profiles.work.index(work)}", "", open_it, None, colour, face=face)

    def build(self) -> Node:
        nothing = Words(self.t("work.nothing"), colour=theme.FADED_INK)
        return Pages(self.app.store.profiles.work[::-1], self._work, 76 if self.upright else 48, empty=nothing)
