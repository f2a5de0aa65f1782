"""One chapter's plot of the garden, from close by."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from ...art.drawing import icon
from ...art.garden import chapter_art
from ...engine.intents import Intent, touched
from ...play import timing
from ...rules.garden import campaign
from ...storage.own_garden import dwellers, is_open, next_puzzle
from ...storage.progress import campaign_task
from ...ui import theme
from ...ui.canvas import Canvas
from ...ui.layout import FILL, columns, inset, placed, rows, spread, tiled
from ...ui.motion import LONG_AGO
from ...ui.widgets import Button, bubble
from ..context import Context
from ..happenings import Refused
from ..puzzle.tasks import number_title, open_task
from ..scene import Menu
from ..screens import Screen
from .garden_painter import dweller_art, paint_bed, paint_dweller


class PuzzleMap(Menu):
    settles_in = timing.COMPLAINT + 0.2

    def __init__(self, app: Context, focus: int = 0) -> None:
        super().__init__(app)
        self.profile = app.profile
        self._rattled = 0, LONG_AGO  # the locked puzzle that was touched last, and when
        focus = focus or next_puzzle(app.store.profiles, self.profile) or 1
        self._chapter, self.focus.id = campaign.chapter_of(focus), str(focus)
        self._inhabited = self._chapter in dwellers(self.profile)
        self.settles_in += 20 * self._inhabited

    @placed
    def _halves(self) -> list[FRect]:
        """The beds, and the strip below them."""
        return rows(inset(self.parts.body, 4, 2, 4), FILL, 110 if self.upright else 72, gap=18)

    @placed
    def _places(self) -> dict[int, FRect]:
        numbers = campaign.CHAPTERS[self._chapter]
        return dict(zip(numbers, tiled(self._halves[0], len(numbers), (1, 1.1)), strict=True))

    @placed
    def _strip(self) -> list[FRect]:
        return columns(self._halves[1], 96, FILL, 96)

    def heading(self) -> str:
        return self.t(f"group.{self._chapter}")

    def says(self) -> Sequence[str]:
        return self.heading(), self.t("say.choose_puzzle")

    def buttons(self) -> list[Button]:
        buttons = [
            Button(
                str(number),
                place,
                partial(self._open, number),
                number_title(self.t, number),
                colour=self._colour(number),
                enabled=self._is_open(number),
                paint=partial(self._paint_puzzle, number),
                radius=22,
            )
            for number, place in self._places.items()
        ]
        chapters = list(campaign.CHAPTERS)
        for id, step, picture in ("earlier", -1, "back"), ("later", 1, "arrow"):
            other = chapters[(chapters.index(self._chapter) + step) % len(chapters)]
            turn = partial(self._turn_to, other, id)
            buttons.append(
                Button(id, self._strip[1 + step], turn, self.t(f"group.{other}"), picture, size=32, terse=True)
            )
        return [*buttons, self.back_button(self.scenes.going(Screen.GARDEN, self._chapter))]

    def _turn_to(self, chapter: str, focus: str) -> None:
        self.scenes.go(Screen.MAP, campaign.CHAPTERS[chapter][0])
        self.scenes.top.focus.id = focus

    def handle(self, intent: Intent) -> None:
        point = touched(intent)
        for number, place in self._places.items():
            if point and place.collidepoint(point) and not self._is_open(number):
                self._rattled = number, self.motion.now
                self.tell(Refused(self.t("puzzle.locked")))
        super().handle(intent)

    def _is_open(self, number: int) -> bool:
        return is_open(self.app.store.profiles, self.profile, number)

    def _colour(self, number: int) -> str:
        if number in self.profile.attempts:
            return theme.SUN
        return theme.MINT if number in self.profile.stars else theme.CREAM

    def _open(self, number: int) -> None:
        open_task(self.app, campaign_task(number))

    def _paint_puzzle(self, number: int, canvas: Canvas, rect: FRect) -> None:
        profile, opened = self.profile, self._is_open(number)
        bed, below = rows(inset(rect, 10, 10, 6), FILL, 38, gap=2)
        name, row = columns(below, 50, FILL, gap=0)
        paint_bed(canvas, profile, number, bed, faint=not opened)
        canvas.text(campaign.label(number), name.center, 26, theme.INK if opened else theme.FADED_INK, width=name.width)
        if not opened:
            canvas.art(icon("lock"), bed.center, 48)
            return
        if number in self.app.store.profiles.todays:
            canvas.art(icon("sun"), rect.move(-16, 16).topright, 48)
        stars = ["star" if count < profile.stars.get(number, 0) else "no-star" for count in range(3)]
        if number in campaign.EXTRA_STAR:
            stars.append("extra-star" if number in profile.extra_stars else "no-extra-star")
        for star, centre in zip(stars, spread(row, len(stars), 30, 0), strict=True):
            canvas.art(icon(star), centre, 30)

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        strip = self._strip[1]
        canvas.box(strip, theme.SAND, 22)
        picture, words, creature = columns(inset(strip, 14, 8), 110 if self.upright else 150, FILL, 60, gap=10)
        canvas.art_in(chapter_art(self._chapter), picture)
        line = self.t(f"garden.came_{self._chapter}" if self._inhabited else "garden.to_come")
        canvas.paragraph(line, words, 20, theme.FADED_INK)
        if not self._inhabited:
            canvas.art(dweller_art(self._chapter), creature.center, 58, opacity=0.35)

    def paint_over(self, canvas: Canvas) -> None:
        if self._inhabited:
            paint_dweller(canvas, self.motion, self._chapter, inset(self._halves[0], 0, 0, -16), 76)
        number, since = self._rattled
        if self.motion.now - since < timing.COMPLAINT:
            x, y = self._places[number].midtop
            bubble(canvas, self.t("puzzle.locked"), icon("lock"), (x + self.motion.shake(since), y - 26))
