"""Elf Team on screen."""

from collections.abc import Callable

from pygame import FRect

from ...art.drawing import Drawing, animal, icon, load
from ...art.garden import planted_bed_art
from ...rules.contract import Event
from ...rules.garden.gardening import Garden, Planted
from ...scenes.garden.board.team import TeamBoard
from ...scenes.host.seated_match import SeatedMatch
from ...ui import theme
from ...ui.canvas import Canvas
from ...ui.focus import Focus
from ...ui.layout import grid
from ...ui.motion import LONG_AGO
from ...ui.widgets import draw_button
from .rules import Elves


class ElvesBoard(TeamBoard[Elves]):
    chapter = "bugs"
    _strip_height = 0
    crew_height = 140
    forgiving = True

    def __init__(
        self, seated_match: SeatedMatch, game: str, rules: Elves, look: Callable[[int | None], Garden]
    ) -> None:
        self._stirred_at = LONG_AGO
        super().__init__(seated_match, game, rules, look)
        # The first gamepad steers the scene's own focus, and so reaches the buttons too.
        pads = [seat.key for seat in self.match.seats if seat.device.has_buttons]
        shares_focus = all(self.match.seats[seat].key in pads for seat in seated_match.people)
        for number, key in enumerate(() if rules.in_turns else pads[shares_focus:], 1):
            self.controls.cursors[key] = Focus(first=f"tile {2 * number}", tell=self.tell)

    def update(self) -> None:
        super().update()
        if self.bench.carried:
            self.match.hold_back_bots()

    def souvenir(self) -> Drawing | None:
        bed = planted_bed_art(self.plot, self.view.planted)
        body = load("elf").at(110, 290, 220) + bed.at(500, 200, 480) + load("gardener-awake").at(880, 250, 240)
        return Drawing(body + load("butterfly").at(820, 60, 80, 15) + load("butterfly").at(170, 80, 64, -20), 1000, 400)

    def paint_strip(self, canvas: Canvas) -> None:
        """The strip stays empty, since these games have no arithmetic."""

    def paint_side(self, canvas: Canvas) -> None:
        crew, awake = self.crew, self.view.outcome is not None
        canvas.panel(crew, theme.SKY if awake else theme.NIGHT)
        canvas.panel(self.shelf, theme.SAND)
        self._paint_gardener(canvas, (crew.right - 74, crew.centery), awake=awake)
        places = grid(
            FRect(crew.x + 8, crew.y + 8, crew.width - 170, crew.height - 16), len(self.match.seats), 5, 0, (110, 124)
        )
        for seat, place in enumerate(places):
            up = self.is_up(seat)
            if up:
                canvas.box(place, theme.SUN, 20)
            hop = 6 * abs(self.motion.sway(0.9, seat / 5)) * (up or awake)
            canvas.art(load("elf"), (place.centerx, place.y + 44 - hop), 76)
            self._paint_animal(canvas, seat, (place.centerx, place.bottom - 26), 50)

    def notice(self, event: Event) -> None:
        if isinstance(event, Planted):
            self._stirred_at = self.motion.now
        super().notice(event)

    def _paint_gardener(self, canvas: Canvas, centre: tuple[float, float], *, awake: bool) -> None:
        """The fuller the bed, the lighter his sleep: each tile stirs him more, and near the end he peeks."""
        full = 1 - len(self.plot.bare(self.view.planted)) / len(self.plot.bed.soil)
        stir, (x, y) = self.motion.bump(self._stirred_at, 1.0), centre
        breath = 2 * self.motion.sway(3.2)
        style = "awake" if awake else "stirring" if full > 0.75 or (full > 0.4 and stir > 0.3) else "asleep"
        canvas.art(
            load(f"gardener-{style}"), (x, y + breath), 120, angle=(6 + 14 * full) * stir * self.motion.sway(0.5)
        )
        if not awake:
            canvas.art(icon("sleep"), (x - 66, y - 40 - 3 * breath), round(48 - 26 * full))

    def paint_over(self, canvas: Canvas) -> None:
        tiles = self.controls.tile_buttons()
        for source, cursor in self.controls.cursors.items():
            seat = self.seated_match.owner(source)
            if seat is not None and source not in self.bench.carried and (button := cursor.current(tiles)):
                draw_button(canvas, button, "", focused=True)
                canvas.art(animal(self.match.seats[seat].look), (button.rect.x + 10 * seat, button.rect.y - 12), 40)
        super().paint_over(canvas)
