"""One chapter's plot of the garden, from close by."""

from collections.abc import Sequence
from functools import partial

from ....art import chapter_art, load
from ....engine import Intent, touched
from ....match import timing
from ....rules.puzzles import campaign
from ....storage import campaign_task, dwellers, is_open, next_puzzle, number_title
from ....ui import theme
from ....ui.tree import Art, Badge, Column, Grid, Item, Label, Node, Painted, Row, Words, sign
from ... import Context, Screen
from ...host.outdoors import PALE_WOOD, Outdoors, Thing, board
from ..landscape.beds import paint_bed
from ..landscape.creatures import CREATURES
from ..puzzle.tasks import open_task, star_icons


class PuzzleMap(Outdoors):
    horizon = 96
    settles_in = timing.COMPLAINT + 0.2

    def __init__(self, app: Context, focus: int = 0) -> None:
        super().__init__(app)
        self.profile = app.profile
        focus = focus or next_puzzle(app.store.profiles, self.profile) or 1
        self._chapter, self.focus.id = campaign.chapter_of(focus), str(focus)

    def heading(self) -> str:
        return self.t(f"group.{self._chapter}")

    def says(self) -> Sequence[str]:
        return self.heading(), self.t("say.choose_puzzle")

    def back(self) -> None:
        self.scenes.go(Screen.GARDEN, self._chapter)

    def _puzzle(self, number: int) -> Node:
        profile, opened = self.profile, is_open(self.app.store.profiles, self.profile, number)
        bed = Painted(partial(paint_bed, self.app, number, largest_cell=48))
        stars = star_icons(profile.stars.get(number, 0), number, number in profile.extra_stars) if opened else []
        name = Label(campaign.label(number), 26, theme.INK if opened else theme.FADED_INK, size=50)
        colour = theme.SUN if number in profile.attempts else PALE_WOOD if opened else theme.STONE
        plate = Row(name, Row(*map(Art, stars), gap=0, width=30 * len(stars)), gap=0, size=34)
        face = Column(
            Column(bed, None if opened else Badge("lock", at="center")),
            board(plate, colour=colour, width=196),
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
        has_come = self._chapter in dwellers(self.profile)
        news = Row(
            Art(chapter_art(self._chapter), size=110 if self.upright else 150),
            Words(self.t(f"garden.came_{self._chapter}" if has_come else "garden.to_come"), 20, theme.FADED_INK),
            Art(load(CREATURES[self._chapter]), opacity=1 if has_come else 0.35, size=58),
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
