from collections.abc import Callable
from functools import partial

from pygame import FRect

from ...art.covers import card, cover
from ...art.drawing import load
from ...art.garden import flower
from ...play.catalog import CATALOG
from ...storage.progress import unfinished_task
from ...ui import theme
from ...ui.canvas import STAGE, Canvas, centred
from ...ui.layout import grid
from ...ui.widgets import Button
from ..context import Context
from ..garden.tasks import task_title
from ..match import match_setup
from ..scene import Menu
from ..screens import Screen

SIGN = centred((STAGE.centerx, 112), 620, 150)


class Title(Menu):
    def __init__(self, app: Context, focus: str = "") -> None:
        super().__init__(app)
        self.task = unfinished_task(app.profile) if app.store.profiles.current else None
        self.focus.id = focus

    def _to_continue(self) -> dict[str, tuple[str, Callable[[], None]]]:
        found: dict[str, tuple[str, Callable[[], None]]] = {}
        for record in self.app.store.unfinished.matches[-1:]:
            found["continue match"] = self.t(f"game.{record.game}"), partial(match_setup.resume, self.app, record)
        if self.task:
            found["continue puzzle"] = task_title(self.t, self.task), self.scenes.going(Screen.PUZZLE, self.task)
        return found

    def buttons(self) -> list[Button]:
        unfinished = self._to_continue()
        buttons = [
            Button(id, rect, action, self.t("title.continue", what=what), "play", colour=theme.SUN)
            for (id, (what, action)), rect in zip(
                unfinished.items(), grid(FRect(80, 222, 1120, 60), len(unfinished), 2, 24, (548, 60)), strict=True
            )
        ]
        doors: dict[str, Callable[[], None]] = {
            "puzzles": self.scenes.going(Screen.MAP)
            if self.app.store.profiles.current
            else self.scenes.going(Screen.PROFILES),
            "garden": self.scenes.going(Screen.CHOOSER, "garden"),
            "cards": self.scenes.going(Screen.CHOOSER, "cards"),
        }
        offered = {CATALOG[name].family if name in CATALOG else name for name in self.app.offered}
        doors = {name: action for name, action in doors.items() if name in offered}
        area = FRect(80, 308, 1120, 290) if unfinished else FRect(80, 244, 1120, 330)
        for (name, action), rect in zip(doors.items(), grid(area, len(doors), 3, 28), strict=True):
            buttons.append(Button(name, rect, action, paint=partial(self._paint_door, name), radius=28))
        small: list[tuple[str, str, Callable[[], None]]] = [
            ("language", self.app.language_label, self.app.choose_language),
            ("settings", self.t("settings.heading"), self.scenes.opening(Screen.SETTINGS)),
            ("leave", self.t("title.quit"), self.app.quit),
        ]
        small = small[:1] if self.app.is_kiosk else small
        places = grid(FRect(80, 628, 1120, 60), len(small), 3, 24, (240, 60))
        return buttons + [Button(id, at, act, label, id) for (id, label, act), at in zip(small, places, strict=True)]

    def _paint_door(self, name: str, canvas: Canvas, rect: FRect) -> None:
        canvas.art(cover(name), (rect.centerx, rect.centery - 48), 300)
        canvas.text(self.t(f"title.{name}"), (rect.centerx, rect.bottom - 80), theme.HEADING, width=rect.width - 24)
        canvas.text(
            self.t(f"title.{name}_line"), (rect.centerx, rect.bottom - 38), 20, theme.FADED_INK, width=rect.width - 24
        )

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        canvas.panel(SIGN, theme.WOOD, 44)
        canvas.box(SIGN.inflate(-16, -16), theme.CREAM, 37)
        canvas.text("Mosolykert", (SIGN.centerx, SIGN.centery - 14), 84)
        canvas.text(self.t("title.line"), (SIGN.centerx, SIGN.bottom - 34), theme.BODY, theme.FADED_INK, width=540)
        trimmings = [
            (flower("R"), 300, 74, 104),
            (flower("W"), 218, 142, 88),
            (flower("Y"), 316, 164, 80),
            (flower("B"), 142, 84, 70),
            (card("yellow", "happy"), 990, 84, 112),
            (card("blue", "winking"), 1084, 144, 92),
            (load("butterfly"), 1140, 62, 62),
        ]
        for number, (art, x, y, size) in enumerate(trimmings):
            canvas.art(art, (x, y), size, zoom=self.motion.pop(self.born + 0.06 * number))
