from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from ...art.drawing import animal, icon
from ...art.garden import rule_art
from ...engine.intents import Intent, touched
from ...play import timing
from ...rules.garden import campaign
from ...storage.progress import campaign_task
from ...ui import theme
from ...ui.canvas import Canvas
from ...ui.layout import FILL, Share, columns, grid, inset, placed, rows, spread
from ...ui.motion import LONG_AGO
from ...ui.widgets import Button, bubble
from ..context import Context
from ..garden.tasks import open_task
from ..happenings import Refused
from ..scene import Menu
from ..screens import Screen


class _Band(NamedTuple):
    whole: FRect
    label: FRect
    places: dict[int, FRect]


class PuzzleMap(Menu):
    settles_in = timing.COMPLAINT + 0.2

    def __init__(self, app: Context, focus: int = 0) -> None:
        super().__init__(app)
        self.profile = profile = app.profile
        self._rattled = 0, LONG_AGO  # the locked puzzle that was touched last, and when
        last = profile.last_puzzle or 1
        self.focus.id = str(focus or campaign.next_to_play(last - 1, profile.stars) or last)

    @placed
    def _bands(self) -> dict[str, _Band]:
        across, bands = 5 if self.upright else 10, {}
        heights = (Share(len(numbers) + 1) for numbers in campaign.GROUPS.values())
        for (group, numbers), band in zip(
            campaign.GROUPS.items(), rows(self.parts.body, *heights, gap=10), strict=True
        ):
            label, tiles = columns(inset(band, 10), 146 if self.upright else 204, FILL, gap=6)
            bands[group] = _Band(band, label, dict(zip(numbers, grid(tiles, len(numbers), across, 12), strict=True)))
        return bands

    @placed
    def _places(self) -> dict[int, FRect]:
        return {number: place for band in self._bands.values() for number, place in band.places.items()}

    def heading(self) -> str:
        return "" if self.upright else self.t("title.puzzles")  # there the buttons fill the bar

    def says(self) -> Sequence[str]:
        return (self.t("say.choose_puzzle"),)

    def buttons(self) -> list[Button]:
        buttons = [
            Button(
                str(number),
                self._places[number],
                partial(self._open, number),
                self.t("puzzle.number", n=number),
                colour=self._colour(number),
                enabled=self._is_open(number),
                paint=partial(self._paint_puzzle, number),
            )
            for number in campaign.NUMBERS
        ]
        profile, _, more = columns(
            self.parts.bar, 250 if self.upright else 270, FILL, 280 if self.upright else 300, gap=8
        )
        return [
            *buttons,
            Button(
                "profile",
                profile,
                self.scenes.going(Screen.PROFILES),
                self.t(f"animal.{self.profile.animal}"),
                paint=self._paint_profile,
            ),
            Button("more", more, self.scenes.going(Screen.MORE), self.t("more.heading"), "endless"),
            self.back_button(self.scenes.going(Screen.TITLE, "puzzles")),
        ]

    def handle(self, intent: Intent) -> None:
        point = touched(intent)
        for number in campaign.NUMBERS:
            if point and self._places[number].collidepoint(point) and not self._is_open(number):
                self._rattled = number, self.motion.now
                self.tell(Refused(self.t("puzzle.locked")))
        super().handle(intent)

    def paint_over(self, canvas: Canvas) -> None:
        number, since = self._rattled
        if self.motion.now - since < timing.COMPLAINT:
            x, y = self._places[number].midtop
            bubble(canvas, self.t("puzzle.locked"), icon("lock"), (x + self.motion.shake(since), y - 26))

    def _is_open(self, number: int) -> bool:
        return campaign.is_open(number, self.profile.stars) or number in self.profile.attempts

    def _colour(self, number: int) -> str:
        if number in self.profile.stars:
            return theme.LEAF
        return theme.SUN if number in self.profile.attempts else theme.CREAM

    def _open(self, number: int) -> None:
        open_task(self.app, campaign_task(number))

    def _paint_profile(self, canvas: Canvas, rect: FRect) -> None:
        canvas.art(animal(self.profile.animal), (rect.x + 34, rect.centery), 46)
        canvas.text(
            self.t(f"animal.{self.profile.animal}"), (rect.x + 64, rect.centery), align="left", width=rect.width - 154
        )
        canvas.art(icon("star"), (rect.right - 74, rect.centery), 30)
        canvas.text(str(self.profile.all_stars), (rect.right - 55, rect.centery), align="left")

    def _paint_puzzle(self, number: int, canvas: Canvas, rect: FRect) -> None:
        profile, is_open = self.profile, self._is_open(number)
        canvas.text(str(number), (rect.centerx, rect.centery - 14), 34, theme.INK if is_open else theme.FADED_INK)
        if not is_open:
            canvas.art(icon("lock"), (rect.centerx, rect.centery + 23), 28, opacity=0.6)
            return
        stars = ["star" if count < profile.stars.get(number, 0) else "no-star" for count in range(3)]
        if number in campaign.EXTRA_STAR:
            stars.append("extra-star" if number in profile.extra_stars else "no-extra-star")
        row = FRect(rect.x + 3, rect.centery + 10, rect.width - 6, 26)
        for name, centre in zip(stars, spread(row, len(stars), 25, 0), strict=True):
            canvas.art(icon(name), centre, 25)

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        for group, band in self._bands.items():
            canvas.box(band.whole, theme.SAND, 24)
            picture, name = rows(band.label, 62, 50 if self.upright else 30, gap=2)
            canvas.art_in(rule_art(group), picture)
            canvas.paragraph(self.t(f"group.{group}"), name, 20)
