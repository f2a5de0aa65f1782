from msgspec.structs import replace
from pygame import FRect

from ...art.drawing import Drawing, animal, icon
from ...play import timing
from ...play.catalog import CATALOG
from ...play.record import Record
from ...play.seats import humans
from ...storage.bests import best_of, keep_best
from ...ui import theme
from ...ui.canvas import Canvas, centred
from ...ui.layout import grid, spread
from ...ui.motion import confetti
from ...ui.widgets import Button
from ..context import Context
from ..happenings import MatchEnded
from ..scene import Menu
from ..screens import Screen

STEPS = ((640, 170), (400, 125), (880, 90))  # of the podium: the middle, and the height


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
        places = grid(FRect(40, 632, 1200, 68), 4, 4, 18, (290, 68))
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
        seats, rest = self.played.seats, self.order[len(STEPS) :]
        if self.epilogue:
            canvas.text(self.t(self.epilogue), (640, 80), 20)
        floor = 450 if len(rest) > 4 else 480 if rest else 540
        for seat, (x, _) in zip(self.order, STEPS, strict=False):
            x += 120 * (len(seats) == 2)
            place = self.outcome.place(seat)
            height = STEPS[place - 1][1]
            step = FRect(x - 112, floor - height, 224, height)
            canvas.panel(step, theme.SUN if place == 1 else theme.CREAM)
            canvas.text(f"{place}. {self.t.name(seats[seat])}", (x, step.centery - 17), theme.LARGE, width=210)
            canvas.text(self._score(seat), (x, step.centery + 19), theme.BODY, width=210)
            zoom = self.motion.pop(self.born + 0.25 * (4 - place))
            canvas.art(animal(seats[seat].animal), (x, step.y - 60), 130, zoom=zoom)
            if place == 1:
                canvas.art(icon(self.game.trophy), (x, step.y - 148), 68, zoom=zoom)
        area = FRect(40, floor + 16, 1200, 602 - floor)
        for seat, rect in zip(rest, grid(area, len(rest), 5 if len(rest) > 8 else 4, 10, (290, 72)), strict=True):
            canvas.panel(rect)
            canvas.art(animal(seats[seat].animal), (rect.x + 30, rect.centery), 46)
            line = f"{self.outcome.place(seat)}. {self.t.name(seats[seat])}"
            canvas.text(line, (rect.x + 58, rect.centery - 13), align="left", width=rect.width - 62)
            canvas.text(self._score(seat), (rect.x + 58, rect.centery + 15), theme.SMALL, align="left")

    def _paint_together(self, canvas: Canvas) -> None:
        t, seats = self.t, self.played.seats
        if self.souvenir:
            canvas.art_in(self.souvenir, FRect(140, 90, 1000, 400))
        for seat, centre in zip(seats, spread(FRect(240, 494, 800, 76), len(seats), 76, 16), strict=True):
            canvas.art(animal(seat.animal), centre, 76, zoom=self.motion.pop(self.born + 0.3))
        if len(self.game.seats) == 1:
            parts = [self._score(0)] if self.outcome.winners else []
            if humans(seats) and (best := best_of(self.app.store, self.played)) is not None:
                parts.append(
                    t("results.new_best")
                    if self.new_best
                    else t("results.best", best=t(f"score.{self.game.id}", n=best))
                )
            canvas.paragraph(" · ".join(parts), centred((640, 596), 1100, 40), 26)
