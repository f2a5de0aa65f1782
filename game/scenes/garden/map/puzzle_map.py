"""One chapter's plot of the garden, from close by."""

from collections.abc import Sequence
from functools import partial

from ....art.garden import chapter_art
from ....engine.intents import Intent, touched
from ....match import timing
from ....rules.puzzles import campaign
from ....storage.own_garden import dwellers, is_open, next_puzzle
from ....storage.progress import campaign_task
from ....storage.titles import number_title
from ....ui import theme
from ....ui.canvas import Canvas
from ....ui.items import Art, Badge, Item, Label, Words, sign
from ....ui.layout import inset
from ....ui.tree import Column, Grid, Node, Painted, Row
from ...context import Context
from ...host.outdoors import PALE_WOOD, Outdoors, Thing, board
from ...screens import Screen
from ..puzzle.tasks import open_task
from .garden_painter import dweller_art, paint_bed, paint_dweller


def star_icons(stars: int, number: int = 0, has_extra: bool = False) -> list[str]:
    """Name the icons of a puzzle's three stars, and of the extra one if the campaign's puzzle of that number has it."""
    extra = ["extra-star" if has_extra else "no-extra-star"] if number in campaign.EXTRA_STAR else []
    return ["star" if count < stars else "no-star" for count in range(3)] + extra


class PuzzleMap(Outdoors):
    horizon = 96
    settles_in = timing.COMPLAINT + 0.2

    def __init__(self, app: Context, focus: int = 0) -> None:
        super().__init__(app)
        self.profile = app.profile
        focus = focus or next_puzzle(app.store.profiles, self.profile) or 1
        self._chapter, self.focus.id = campaign.chapter_of(focus), str(focus)
        self._inhabited = self._chapter in dwellers(self.profile)
        self.settles_in += 20 * self._inhabited

    def heading(self) -> str:
        return self.t(f"group.{self._chapter}")

    def says(self) -> Sequence[str]:
        return self.heading(), self.t("say.choose_puzzle")

    def back(self) -> None:
        self.scenes.go(Screen.GARDEN, self._chapter)

    def _puzzle(self, number: int) -> Node:
        profile, opened = self.profile, self._is_open(number)
        bed = Painted(lambda canvas, area: paint_bed(canvas, profile, number, area, faint=not opened))
        stars = star_icons(profile.stars.get(number, 0), number, number in profile.extra_stars) if opened else []
        name = Label(campaign.label(number), 26, theme.INK if opened else theme.FADED_INK, size=50)
        colour = theme.SUN if number in profile.attempts else PALE_WOOD if opened else theme.STONE
        face = Column(
            Column(bed, None if opened else Badge("lock", at="center")),
            board(
                Row(name, Row(*map(Art, stars), gap=0, width=30 * len(stars)), gap=0, size=34), colour=colour, width=196
            ),
            Badge("sun") if opened and number in self.app.store.profiles.todays else None,
            gap=6,
            pad=6,
        )
        play = partial(open_task, self.app, campaign_task(number))
        return Thing(str(number), number_title(self.t, number), play, face, opened)

    def _turning(self, id: str, step: int, picture: str) -> Item:
        chapters = list(campaign.CHAPTERS)
        other = chapters[(chapters.index(self._chapter) + step) % len(chapters)]
        return sign(id, self.t(f"group.{other}"), partial(self._turn_to, other, id), picture, size=96)

    def build(self) -> Node:
        news = Row(
            Art(chapter_art(self._chapter), size=110 if self.upright else 150),
            Words(self.t(f"garden.came_{self._chapter}" if self._inhabited else "garden.to_come"), 20, theme.FADED_INK),
            None if self._inhabited else Art(dweller_art(self._chapter), opacity=0.35, size=58),
            pad=(14, 8),
            colour=theme.SAND,
        )
        strip = Row(
            self._turning("earlier", -1, "back"),
            news,
            self._turning("later", 1, "arrow"),
            size=110 if self.upright else 72,
        )
        return Column(Grid(map(self._puzzle, campaign.CHAPTERS[self._chapter]), shape=(1, 1.1)), strip, gap=18, pad=4)

    def _turn_to(self, chapter: str, focus: str) -> None:
        self.scenes.go(Screen.MAP, campaign.CHAPTERS[chapter][0])
        self.scenes.top.focus.id = focus

    def handle(self, intent: Intent) -> None:
        point = touched(intent)
        for button in self.buttons():
            if point and button.rect.collidepoint(point) and not button.enabled:
                self.refuse_at(button.id, self.t("puzzle.locked"), "lock")
        super().handle(intent)

    def _is_open(self, number: int) -> bool:
        return is_open(self.app.store.profiles, self.profile, number)

    def paint_over(self, canvas: Canvas) -> None:
        if self._inhabited:
            paint_dweller(canvas, self.motion, self._chapter, inset(self.parts.body, 0, 0, 80), 76)
        super().paint_over(canvas)
