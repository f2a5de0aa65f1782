"""A person's whole garden, which is the way to the campaign's chapters."""

from collections.abc import Sequence
from functools import partial
from io import BytesIO

import pygame
from pygame import FRect

from ...art.drawing import animal, icon
from ...rules.garden import campaign
from ...storage.documents import Profile
from ...storage.own_garden import newcomers, next_puzzle
from ...storage.progress import campaign_task
from ...storage.store import Notice
from ...ui import backdrops, theme
from ...ui.canvas import Canvas
from ...ui.layout import FILL, at_most, columns, inset, placed, rows
from ...ui.page import page_of
from ...ui.widgets import Button, tag
from ..context import Context
from ..puzzle.tasks import number_title, open_task
from ..scene import Menu
from ..screens import Screen
from .garden_painter import paint_dwellers, paint_plot, plots_in

_PICTURE_SIZE = 1920, 1080


def _paint_person(app: Context, profile: Profile, canvas: Canvas, rect: FRect) -> None:
    canvas.art(animal(profile.look), (rect.x + 34, rect.centery), 46)
    canvas.text(app.texts.name(profile.seat), (rect.x + 62, rect.centery), align="left", width=rect.width - 152)
    canvas.art(icon("star"), (rect.right - 72, rect.centery), 30)
    canvas.text(str(profile.all_stars), (rect.right - 54, rect.centery), align="left")


class OwnGarden(Menu):
    settles_in = 30  # then the creatures rest, and so does the computer

    def __init__(self, app: Context, focus: str = "") -> None:
        super().__init__(app)
        self.profile = app.profile
        self._next = next_puzzle(app.store.profiles, self.profile)
        self.focus.id = focus or ("next" if self._next else "more")

    @placed
    def _plots(self) -> dict[str, FRect]:
        return plots_in(inset(self.parts.body, 0, 0, 6))

    def says(self) -> Sequence[str]:
        return () if newcomers(self.profile) else (self.t("garden.yours"),)

    def update(self) -> None:
        if waiting := newcomers(self.profile):
            self.scenes.open(Screen.ARRIVAL, waiting[0])

    def buttons(self) -> list[Button]:
        t = self.t
        buttons = [
            Button(
                chapter,
                self._plots[chapter],
                partial(self._enter, chapter),
                t(f"group.{chapter}"),
                bare=True,
                radius=24,
            )
            for chapter in campaign.CHAPTERS
        ]
        onward, more = rows(self._plots[""], FILL, 60, gap=14)
        if self._next:
            play = partial(open_task, self.app, campaign_task(self._next))
            label = number_title(t, self._next)
            paint = partial(self._paint_next, label)
            buttons.append(Button("next", onward, play, label, colour=theme.SUN, paint=paint, radius=24))
        who, _, camera = columns(self.parts.bar, 390, FILL, 64 if self.upright else 260, gap=8)
        if not self.app.is_kiosk:
            buttons.append(
                Button("picture", camera, self._save_picture, t("garden.save"), "camera", terse=self.upright)
            )
        paint = partial(_paint_person, self.app, self.profile)
        return [
            *buttons,
            Button("more", more, self.scenes.going(Screen.MORE), t("more.heading"), "endless", size=20),
            Button("profile", who, self.scenes.going(Screen.PROFILES), t.name(self.profile.seat), paint=paint),
            self.back_button(self.scenes.going(Screen.TITLE, "puzzles")),
        ]

    def _enter(self, chapter: str) -> None:
        numbers = campaign.CHAPTERS[chapter]
        self.scenes.go(Screen.MAP, next((number for number in numbers if number not in self.profile.stars), numbers[0]))

    def _paint_next(self, label: str, canvas: Canvas, rect: FRect) -> None:
        picture, words = rows(inset(rect, 10), FILL, 34, gap=0)
        canvas.art_in(icon("play"), at_most(picture, 90))
        canvas.text(label, words.center, theme.LARGE, width=words.width)
        if self._next in self.app.store.profiles.todays:
            tag(canvas, self.t("corner.today_mark"), (rect.centerx, rect.y), theme.WHITE, icon("sun"))

    def _paint_plots(self, canvas: Canvas, plots: dict[str, FRect]) -> None:
        backdrops.lawn(canvas)
        for chapter in campaign.CHAPTERS:
            paint_plot(canvas, self.t, self.profile, chapter, plots[chapter])

    def _save_picture(self) -> None:
        canvas, store, content = Canvas(pygame.Surface(_PICTURE_SIZE)), self.app.store, BytesIO()
        page = page_of(canvas.stage)
        plots = plots_in(inset(page.body, 0, 0, 6))
        self._paint_plots(canvas, plots)
        canvas.text("Mosolykert", page.heading.center, 48)
        face, name = rows(plots[""], FILL, 56, gap=4)
        canvas.art_in(animal(self.profile.look), face)
        _paint_person(self.app, self.profile, canvas, name)
        paint_dwellers(canvas, self.motion, self.profile, plots)
        pygame.image.save(canvas.surface, content, "png")
        path = store.add_file("pictures", "garden-{:03}.png", content.getvalue())
        store.notices.append(Notice("picture", str(path), good=True) if path else Notice("cannot_save"))

    def paint(self, canvas: Canvas) -> None:
        version = self, self.t.language, self.stage.size
        canvas.layer("garden", partial(self._paint_plots, canvas, self._plots), version)
        if not self._next:
            canvas.art_in(animal(self.profile.look), rows(self._plots[""], FILL, 60, gap=14)[0])

    def paint_over(self, canvas: Canvas) -> None:
        paint_dwellers(canvas, self.motion, self.profile, self._plots, newcomers(self.profile))
