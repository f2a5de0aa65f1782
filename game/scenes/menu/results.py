from math import ceil

from msgspec.structs import replace
from pygame import FRect

from ...art.drawing import Drawing, animal, icon
from ...play import timing
from ...play.catalog import CATALOG
from ...play.record import Record
from ...play.seats import humans
from ...storage.bests import best_of, keep_best
from ...ui import theme
from ...ui.canvas import Canvas
from ...ui.layout import FILL, at_most, grid, inset, placed, rows, spread, tiled
from ...ui.motion import confetti
from ...ui.widgets import Button
from ..context import Context
from ..happenings import MatchEnded
from ..scene import Menu
from ..screens import Screen

STEPS = ((0, 170), (-1, 125), (1, 90))  # of the podium: the side, and the height


class Results(Menu):
    settles_in = 5.5

    def __init__(self, app: Context, record: Record, souvenir: Drawing | None = None, epilogue: str = "") -> None:
        super().__init__(app)
        assert record.result
        self.played, self.outcome, self.souvenir = record, record.result, souvenir
        self.game, self.epilogue = CATALOG[record.game], epilogue
        self.order = sorted(range(len(record.seats)), key=self.outcome.place)
        self.new_best = keep_best(app.store, record)
        self._carry_delays_over()
        self.tell(MatchEnded(record))

    def _carry_delays_over(self) -> None:
        played = {(seat.animal, seat.key): seat.delay for seat in self.played.seats}
        settings = self.app.store.settings
        settings.seats = [replace(s, delay=played.get((s.animal, s.key), s.delay)) for s in settings.seats]
        self.app.save_settings()

    @placed
    def _halves(self) -> list[FRect]:
        return rows(inset(self.parts.body, 16, -22, 4), FILL, 170 if self.upright else 68, gap=24)

    def heading(self) -> str:
        t, winners = self.t, self.outcome.winners
        if self.game.together or not winners:
            return t("results.full_bed" if winners else "results.not_this_time")
        if len(winners) > 2:
            return t("results.shared")
        first, second = (t.name(self.played.seats[seat]) for seat in (winners[0], winners[-1]))
        return t(
            "results.wins", n=len(winners), who=t("results.two", first=first, second=second) if winners[1:] else first
        )

    @property
    def must_be_seen_for(self) -> float | None:
        return timing.LATE_PRESSES

    def buttons(self) -> list[Button]:
        t, game = self.t, self.game
        again = self.played.afresh()
        places = tiled(self._halves[1], 4, (290, 68), 18, (340, 76))
        leave = self.scenes.going(Screen.CHOOSER, game.family, game.id)
        return [
            Button(
                "again", places[0], self.scenes.going(Screen.MATCH, again), t("results.again"), "play", colour=theme.SUN
            ),
            Button("replay", places[1], self.scenes.opening(Screen.REPLAY, self.played), t("results.replay"), "eye"),
            Button("seats", places[2], self.scenes.going(Screen.SEATS, game.id), t("results.seats"), "people"),
            Button("games", places[3], leave, t("results.games"), "map"),
            self.back_button(leave),
        ]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        if self.outcome.winners:
            confetti(canvas, self.motion, self.born)  # behind the names
        if self.game.together:
            self._paint_together(canvas)
        else:
            self._paint_podium(canvas)

    def _score(self, seat: int) -> str:
        return self.t(f"score.{self.game.id}", n=self.outcome.scores[seat])

    def _paint_podium(self, canvas: Canvas) -> None:
        seats, rest, across = self.played.seats, self.order[len(STEPS) :], 2 if self.upright else 4
        across += not self.upright and len(rest) > 8
        epilogue, above, below = rows(self._halves[0], 26, FILL, 76 * ceil(len(rest) / across))
        canvas.text(self.epilogue and self.t(self.epilogue), epilogue.center, 20, width=epilogue.width)
        podium = at_most(above, 860, 560)
        width, grown = podium.width / 3, max(1, podium.height / 400)
        for seat, (side, _) in zip(self.order, STEPS, strict=False):
            x, place = podium.centerx + width * (side + (len(seats) == 2) / 2), self.outcome.place(seat)
            height, size = STEPS[place - 1][1] * grown, 130 * min(1.3, grown)
            step = FRect(x - width / 2 + 6, podium.bottom - height, width - 12, height)
            canvas.panel(step, theme.SUN if place == 1 else theme.CREAM)
            name = f"{place}. {self.t.name(seats[seat])}"
            canvas.text(name, (x, step.centery - 17), theme.LARGE, width=step.width - 14)
            canvas.text(self._score(seat), (x, step.centery + 19), theme.BODY, width=step.width - 14)
            zoom = self.motion.pop(self.born + 0.25 * (4 - place))
            canvas.art(animal(seats[seat].animal), (x, step.y - 0.46 * size), size, zoom=zoom)
            if place == 1:
                canvas.art(icon(self.game.trophy), (x, step.y - 1.14 * size), 0.52 * size, zoom=zoom)
        for seat, rect in zip(rest, grid(below, len(rest), across, 10, (330, 72)), strict=True):
            canvas.panel(rect)
            canvas.art(animal(seats[seat].animal), (rect.x + 30, rect.centery), 46)
            line = f"{self.outcome.place(seat)}. {self.t.name(seats[seat])}"
            canvas.text(line, (rect.x + 58, rect.centery - 13), align="left", width=rect.width - 62)
            canvas.text(self._score(seat), (rect.x + 58, rect.centery + 15), theme.SMALL, align="left")

    def _paint_together(self, canvas: Canvas) -> None:
        t, seats = self.t, self.played.seats
        picture, faces, line = rows(inset(self._halves[0], 0, 22, 0), FILL, 110 if self.upright else 76, 40, gap=6)
        if self.souvenir:
            canvas.art_in(self.souvenir, picture)
        for seat, centre in zip(seats, spread(faces, len(seats), faces.height, 16), strict=True):
            canvas.art(animal(seat.animal), centre, faces.height, zoom=self.motion.pop(self.born + 0.3))
        if len(self.game.seats) == 1:
            parts = [self._score(0)] if self.outcome.winners else []
            if humans(seats) and (best := best_of(self.app.store, self.played)) is not None:
                parts.append(
                    t("results.new_best")
                    if self.new_best
                    else t("results.best", best=t(f"score.{self.game.id}", n=best))
                )
            canvas.paragraph(" · ".join(parts), line, 26)
