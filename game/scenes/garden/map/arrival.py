"""A creature comes to its place in the garden. After puzzles 50 and 100, everybody comes."""

from collections.abc import Sequence
from math import sin, tau

from pygame import FRect, Vector2

from ....art import Drawing, circle, land, stroke
from ....match import ANIMALS
from ....rules.puzzles.campaign import CHAPTERS
from ....storage import dwellers
from ....ui import FILL, Button, Canvas, Mood, columns, inset, placed, rows, theme
from ... import Arrived, Context, Menu
from ..landscape.camera import Camera, redirected
from ..landscape.creatures import CREATURES, Creatures, home_of
from ..landscape.scenery import GardenScenery, paint_petal_burst
from ..landscape.walker import WELCOME_GAP, Walker

_FLIGHT = 4.0  # seconds, along the chapters that lead to a finale
_FLOWN = 2600  # units
_RAINBOW_STEPS = 16
_CHEER_EVERY = 2.4
_DUSK = "#2b1a7068"
_PARTY = 14.0


def _lantern(colour: str) -> Drawing:
    glow = "".join(circle(50, 50, radius, "#fff3a8", 'opacity="0.2"') for radius in (48, 35))
    return Drawing(glow + circle(50, 50, 20, colour, stroke(theme.INK, 2.5)) + circle(47, 48, 9, "#fffbd8"))


class Arrival(Menu):
    def __init__(self, app: Context, name: str) -> None:
        super().__init__(app)
        profile = app.profile
        self.name, self._finale = name, name not in CHAPTERS
        self._scenery = GardenScenery(app)
        self._creatures = Creatures(self.motion)
        self._x = land.middle_of("large") if name == "100" else home_of(name).x - 75 * self._finale
        self._begins = self.born + (_FLIGHT if self._finale else 0.4) * (not self.motion.reduced)
        self.settles_in = self._begins - self.born + _PARTY
        self._cheers = 0
        self._crowd = [
            Walker(app, profile.look, self._x - (_FLOWN if self._finale else 420), 130 if self._finale else 112)
        ]
        self._crowd[0].walk_to(self._x - WELCOME_GAP * (not self._finale), after=(_FLIGHT - 2.4) * self._finale)
        for index, guest in enumerate(kind for kind in ANIMALS if self._finale and kind != profile.animal):
            side, rank = 1 - 2 * (index % 2), index // 2
            self._crowd.insert(0, walker := Walker(app, guest, self._x + side * (760 + 90 * rank), 96))
            walker.walk_to(self._x + side * (105 + 84 * rank), after=_FLIGHT - 1.2 + 0.1 * rank)
        self.tell(Arrived(name))

    @property
    def must_be_seen_for(self) -> float | None:
        return 0.8

    @placed
    def _caption(self) -> list[FRect]:
        """Place the words, and the button."""
        if self.upright:
            return rows(self.parts.body.move_to(height=180), FILL, 64)
        return columns(inset(self.parts.body, 60, self.parts.body.height - 68, 0), FILL, 200)

    def says(self) -> Sequence[str]:
        return (self.t(f"garden.came_{self.name}"),)

    def update(self) -> None:
        self._creatures.clock = self.age
        if self.name == "100":
            drawn = self.motion.progress(self._begins, 1.6)
            self._scenery.rainbow = round(drawn * _RAINBOW_STEPS) / _RAINBOW_STEPS
        if self._begins + 1 + self._cheers * _CHEER_EVERY < self.motion.now < self._begins + _PARTY - _CHEER_EVERY:
            self._cheers += 1
            self._creatures.poke(self.name.replace("100", "large"))
            for walker in self._crowd:
                self.app.puppets.react(walker.look, Mood.CHEER if self._cheers % 2 else Mood.WAVE)

    def _welcome(self) -> None:
        self.app.profile.welcomed.add(self.name)
        self.scenes.close()

    def buttons(self) -> list[Button]:
        return [
            Button("ok", self._caption[1], self._welcome, self.t("word.ok"), "tick", colour=theme.SUN, size=28),
            self.back_button(self._welcome),
        ]

    def paint(self, canvas: Canvas) -> None:
        motion, profile = self.motion, self.app.profile
        camera = Camera(self.stage, self._x - _FLOWN * self._finale * (1 - motion.progress(self.born, _FLIGHT)) ** 2)
        self._scenery.paint(canvas, camera, rushing=motion.now < self._begins + 2)
        if self.name == "50":  # the party in the wood is at dusk
            canvas.veil(_DUSK, motion.progress(self.born, _FLIGHT))
        with redirected(canvas, canvas.surface, camera.view(canvas)):
            for step in range(-7, 8) if self.name == "50" else ():  # paper lanterns, in two festoons
                spot = Vector2(self._x + 84 * step, 150 + 70 * abs(sin(step * tau / 14)) + 3 * motion.sway(2, step / 5))
                lit = motion.pop(self._begins - 1 + abs(step) / 8)
                canvas.art(_lantern(theme.PETALS[step % 6]), spot, 84, zoom=lit)
            for name in dwellers(profile):
                if name in CREATURES and name in (*profile.welcomed, self.name) and camera.sees(home_of(name).x, 350):
                    zoom, enlarged = (motion.pop(self._begins, 0.6), 1.5) if name == self.name else (1, 1)
                    self._creatures.paint(canvas, name, zoom, enlarged)
            for walker in self._crowd:
                walker.paint(canvas)
            if self.name in CREATURES:
                paint_petal_burst(canvas, motion, home_of(self.name), self._begins)
            for burst in range(16 * self._finale):  # fireworks of flowers
                spot = Vector2(self._x - 460 + 370 * burst % 920, 90 + 53 * burst % 130)
                paint_petal_burst(canvas, motion, spot, self._begins + 0.7 * burst)

    def paint_over(self, canvas: Canvas) -> None:
        canvas.panel(self._caption[0])
        canvas.paragraph(self.says()[0], inset(self._caption[0], 14, 2), 26)
