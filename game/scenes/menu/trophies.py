"""A shelf holds the Cups that people have won."""

from functools import partial

from pygame import FRect

from ...art import TROPHY, animal, body_art, figure
from ...storage import Trophy
from ...ui import Canvas, theme
from ...ui.tree import Column, Label, Node, Pages, Painted, Row, sign
from .. import Dialog, Scene, Screen


def shelf_button(scene: Scene) -> Node | None:
    """Return a button for the top right corner, once there is a trophy."""
    button = sign("trophies", scene.t("cup.shelf"), scene.scenes.opening(Screen.TROPHIES), "cup", size=56)
    return Row(Node(), button) if scene.app.store.settings.trophies else None


def _paint_winner(look: str, canvas: Canvas, area: FRect) -> None:
    size = min(area.height - 8, 160)
    canvas.art(TROPHY, (area.centerx + 28, area.bottom + 4 - size / 2), size / 1.2)
    canvas.art(figure(body_art(look), animal(look)), (area.centerx - 48, area.bottom + 4 - 0.36 * size), 0.72 * size)


class Trophies(Dialog):
    panel_size = 1160, 660

    def heading(self) -> str:
        return self.t("cup.shelf")

    def _trophy(self, trophy: Trophy) -> Node:
        month = self.t("calendar.months").split()[trophy.day.month - 1]
        day = self.t("cup.day", year=trophy.day.year, month=month, day=trophy.day.day)
        plate = Column(Label(self.t.name(trophy)), Label(day, theme.SMALL), gap=0, colour="#ffeeb0", size=50)
        shelf = Column(plate, pad=6, colour="#b98248")
        return Column(Painted(partial(_paint_winner, trophy.look)), shelf, gap=0, colour="#54382a")

    def build(self) -> Node:
        return Pages(self.app.store.settings.trophies[::-1], self._trophy, 210, 3 if self.upright else 5)
