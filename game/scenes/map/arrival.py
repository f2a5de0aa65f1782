"""A creature comes to the garden; or, after puzzles 50 and 100, everybody does."""

from collections.abc import Sequence
from math import tau

from pygame import FRect, Vector2

from ...art.drawing import animal, icon, load
from ...art.garden import flower
from ...play.seats import ANIMALS
from ...rules.garden.bed import COLOURS
from ...rules.garden.campaign import CHAPTERS
from ...ui import theme
from ...ui.canvas import Canvas
from ...ui.layout import FILL, at_most, inset, placed, rows, spread
from ...ui.motion import confetti
from ...ui.widgets import Button, tag
from ..context import Context
from ..happenings import Arrived
from ..scene import Dialog
from .garden_painter import dweller_art

_BURST_EVERY, _BURSTS = 0.7, 12


class Arrival(Dialog):
    settles_in = 12
    veil = "#1d2a2070"

    def __init__(self, app: Context, name: str) -> None:
        super().__init__(app)
        self.name, self._finale = name, name not in CHAPTERS
        self.panel_size = (900, 640) if self._finale else (620, 520)
        self.tell(Arrived(name))

    @property
    def must_be_seen_for(self) -> float | None:
        return 0.8

    @placed
    def _rows(self) -> list[FRect]:
        """The newcomer, the cheering animals, the words and the button."""
        return rows(inset(self.panel, 24), FILL, 90 * self._finale, 100, 68, gap=10)

    def says(self) -> Sequence[str]:
        return (self.t(f"garden.came_{self.name}"),)

    def _welcome(self) -> None:
        self.app.profile.welcomed.add(self.name)
        self.app.store.save(self.app.store.profiles)
        self.scenes.close()

    def buttons(self) -> list[Button]:
        return [
            Button(
                "ok", at_most(self._rows[3], 280), self._welcome, self.t("word.ok"), "tick", colour=theme.SUN, size=28
            ),
            self.back_button(self._welcome, self.parts.corner),
        ]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        picture, crowd, words, _ = self._rows
        motion, art = self.motion, dweller_art(self.name)
        width = min(280 * art.width / art.height, 0.55 * picture.width, picture.height * art.width / art.height)
        canvas.art(art, picture.move(0, 6 * motion.sway()).center, width, zoom=motion.pop(self.born + 0.2, 0.6))
        canvas.paragraph(self.says()[0], words, theme.LARGE)
        if not self._finale:
            return
        profile = self.app.profile
        for side, guest in (-1, load("gardener-awake")), (1, animal(profile.look)):
            canvas.art(
                guest, picture.move(side * 0.39 * picture.width, 50).center, 130, zoom=motion.pop(self.born + 0.8)
            )
        tag(canvas, str(profile.all_stars), picture.move(0.39 * picture.width, 130).center, theme.WHITE, icon("star"))
        for number, (name, (x, y)) in enumerate(zip(ANIMALS, spread(crowd, len(ANIMALS), 66), strict=True)):
            hop = 16 * abs(motion.sway(1.2, number / 8))
            canvas.art(animal(name), (x, y - hop), 66, zoom=motion.pop(self.born + 1 + 0.1 * number))

    def paint_over(self, canvas: Canvas) -> None:
        confetti(canvas, self.motion, self.born)
        for burst in range(_BURSTS * self._finale):  # fireworks of flowers
            since = self.born + burst * _BURST_EVERY
            if 0 < (share := self.motion.progress(since, 1.6)) < 1:
                centre = Vector2(
                    (0.15 + 0.37 * burst % 0.7) * self.stage.width, (0.15 + 0.13 * burst % 0.3) * self.stage.height
                )
                for petal in range(10):
                    way = Vector2(170 * self.motion.ease(since, 1.6), 0).rotate_rad(tau * petal / 10)
                    canvas.art(flower(COLOURS[burst % 4]), centre + way + (0, 60 * share**2), 44, opacity=1 - share**3)
