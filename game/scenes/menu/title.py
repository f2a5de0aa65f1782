from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from ...art.covers import card, door_art
from ...art.drawing import Drawing, animal, load
from ...art.garden import flower
from ...match.catalog import CATALOG
from ...storage.files import Notice
from ...storage.progress import unfinished_task
from ...ui import theme
from ...ui.canvas import Canvas
from ...ui.layout import FILL, at_most, columns, grid, inset, rows, tiled
from ...ui.widgets import Button
from ..context import Context
from ..garden.puzzle.tasks import task_title
from ..host import match_setup
from ..scene import Menu
from ..screens import Screen


class Title(Menu):
    def __init__(self, app: Context, focus: str = "") -> None:
        super().__init__(app)
        self.task = unfinished_task(app.profile) if app.store.profiles.playing else None
        self.focus.id = focus or "again"

    def _to_continue(self) -> dict[str, tuple[str, Callable[[], None]]]:
        found: dict[str, tuple[str, Callable[[], None]]] = {}
        app, t, last = self.app, self.t, self.app.store.settings.last_game
        if last in CATALOG and last in app.offered and app.store.settings.seats and not app.store.unfinished.of(last):
            found["again"] = t("title.again", what=t(f"game.{last}")), partial(match_setup.start, app, CATALOG[last])
        for record in app.store.unfinished.matches[-1:]:
            label = t("title.continue", what=t(f"game.{record.game}"))
            found["continue match"] = label, partial(match_setup.resume, app, record)
        # A table that has sat down is offered the mixed evening first, unless a match is waiting.
        for game in (game for game in CATALOG.values() if game.mixes_boxes and game.id in app.offered):
            is_new = game.id != last and not app.store.unfinished.matches
            if is_new and len(app.store.settings.seats) in game.seats:
                found = {game.id: (t(f"game.{game.id}"), partial(match_setup.start, app, game))} | found
        if self.task:
            what, who = task_title(t, self.task), t.name(app.profile.seat)
            if app.store.profiles.has_several_people:  # a third of the row has room for the name alone
                what = who if len(found) == 2 and not self.upright else t("word.whose", what=what, who=who)
            label = t("title.continue", what=what)
            found["continue puzzle"] = label, self.scenes.going(Screen.PUZZLE, self.task)
        return found

    def _parts(self) -> list[FRect]:
        """Return the places of the sign, the games to continue, the doors, and the small buttons."""
        count = len(self._to_continue())
        resume = 76 * (count if self.upright else bool(count)) - 16 * bool(count)
        area = at_most(inset(self.stage, 32 if self.upright else 80, 24, 32), 1400)
        return rows(
            area,
            270 if self.upright else 176,
            resume,
            FILL,
            64 + 80 * (not self.app.is_kiosk) if self.upright else 60,
            gap=26,
        )

    def says(self) -> Sequence[str]:
        return (self.t("say.welcome"),)

    def buttons(self) -> list[Button]:
        unfinished, (_, resume, middle, bottom) = self._to_continue(), self._parts()
        icons: dict[str, str | Drawing] = {"again": "turn"}
        for record in self.app.store.unfinished.matches[-1:]:
            icons["continue match"] = match_setup.owners_face(self.app, record) or "play"
        if self.task and self.app.store.profiles.has_several_people:
            icons["continue puzzle"] = animal(self.app.profile.look)
        buttons = [
            Button(id, rect, action, label, icons.get(id, "play"), colour=theme.SUN)
            for (id, (label, action)), rect in zip(
                unfinished.items(), tiled(resume, len(unfinished), (8, 1), most=(660, 60)), strict=True
            )
        ]
        doors: dict[str, Callable[[], None]] = {
            "puzzles": self.scenes.going(Screen.GARDEN)
            if self.app.store.profiles.playing and not self.app.store.profiles.has_several_people
            else self.scenes.going(Screen.PROFILES),
            "garden": self.scenes.going(Screen.CHOOSER, "garden"),
            "cards": self.scenes.going(Screen.CHOOSER, "cards"),
        }
        offered = {CATALOG[name].family if name in CATALOG else name for name in self.app.offered}
        doors = {name: action for name, action in doors.items() if name in offered}
        places = (
            grid(middle, len(doors), 1, 24, (700, 400)) if self.upright else grid(middle, len(doors), 3, 28, (440, 440))
        )
        for (name, action), rect in zip(doors.items(), places, strict=True):
            buttons.append(
                Button(name, rect, action, self.t(f"title.{name}"), paint=partial(self._paint_door, name), radius=28)
            )
        small: list[tuple[str, str, Callable[[], None]]] = [
            ("language", self.app.language_label, self.app.choose_language),
            ("settings", self.t("settings.heading"), self.scenes.opening(Screen.SETTINGS)),
            ("shield", self.t("corner.heading"), self._ask_grown_up),
            ("leave", self.t("title.quit"), self.app.ask_to_quit),
        ]
        small = small[:1] if self.app.is_kiosk else small
        places = grid(bottom, len(small), 2 if self.upright else 4, 16, (300, 64))
        return buttons + [Button(id, at, act, label, id) for (id, label, act), at in zip(small, places, strict=True)]

    def _ask_grown_up(self) -> None:
        from ..dialogs.teachers_pin import as_teacher  # the title is quicker without these
        from ..dialogs.text_entry import Entry

        if self.app.store.profiles.pin:
            as_teacher(self.app, self.scenes.going(Screen.CORNER))()
            return
        first, second = self.app.dice.randint(16, 19), self.app.dice.randint(7, 9)

        def check(text: str) -> None:
            if text.strip() == str(first * second):
                self.scenes.go(Screen.CORNER)
            else:  # the next try has another sum, so that pressing on gets nowhere
                self.scenes.close()
                self.app.store.notices.append(Notice("grown_ups"))

        self.scenes.open(Screen.TYPING, Entry(self.t("corner.gate", a=first, b=second), "1234567890", 3, check))

    def _paint_door(self, name: str, canvas: Canvas, rect: FRect) -> None:
        inner = inset(rect, 14, 16, 20)
        picture, words = columns(inner, FILL, FILL) if rect.width > 2 * rect.height else rows(inner, FILL, 84, gap=4)
        heading, line = rows(words, 48, 54 if words.height > 84 else 32, gap=2)
        canvas.art_in(door_art(name), inset(picture, 14, 0))
        canvas.text(self.t(f"title.{name}"), heading.center, theme.HEADING, width=heading.width)
        canvas.paragraph(self.t(f"title.{name}_line"), line, 20, theme.FADED_INK)

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        top = self._parts()[0]
        sign = at_most(top, 620, 150).move(0, 54 * self.upright)
        canvas.panel(sign, theme.WOOD, 44)
        canvas.box(sign.inflate(-16, -16), theme.CREAM, 37)
        canvas.text("Mosolykert", (sign.centerx, sign.centery - 14), 84)
        canvas.text(self.t("title.line"), (sign.centerx, sign.bottom - 34), theme.BODY, theme.FADED_INK, width=540)
        # Each with its size, and its place from the sign's middle: beside the sign, or on an upright stage above it.
        trimmings = [
            (flower("R"), 104, (-340, -38), (-170, -122)),
            (flower("W"), 88, (-422, 30), (-272, -104)),
            (flower("Y"), 80, (-324, 52), (-72, -112)),
            (flower("B"), 70, (-498, -28), (-304, 62)),
            (card("yellow", "happy"), 112, (350, -28), (150, -122)),
            (card("blue", "winking"), 92, (444, 32), (262, -104)),
            (load("butterfly"), 62, (500, -50), (36, -140)),
        ]
        for number, (art, size, beside, above) in enumerate(trimmings):
            centre = sign.move(above if self.upright else beside).center
            canvas.art(art, centre, size, zoom=self.motion.pop(self.born + 0.06 * number))
