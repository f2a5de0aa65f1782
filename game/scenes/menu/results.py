from collections.abc import Callable, Sequence
from functools import partial
from math import ceil, floor

from pygame import FRect

from ...art.drawing import Drawing, icon
from ...match import timing
from ...match.awards import awards
from ...match.catalog import CATALOG
from ...match.options import CHALLENGE
from ...match.record import Record
from ...match.seats import humans
from ...storage.bests import best_of
from ...storage.evening import crowns_of, crowns_tonight
from ...storage.identity import looked_up
from ...storage.results import Counted
from ...ui import theme
from ...ui.canvas import Canvas
from ...ui.layout import FILL, at_most, columns, inset, placed, rows, tiled
from ...ui.motion import confetti
from ...ui.tree import Node
from ...ui.widgets import Button
from ..context import Context
from ..happenings import Awarded, MatchEnded
from ..host import match_setup
from ..host.match_setup import keep_option
from ..scene import Menu
from ..screens import Screen
from ..table import scenery
from .finale import draw_stage
from .podium import AWARD_ICONS, Finisher, draw_podium, draw_team, podium_floor
from .trophies import shelf_button

_EACH_NEWS = 4.0  # seconds
_WON_TOGETHER = {"garden": "results.full_bed", "cards": "results.together"}
_FIRST_NEWS = 2.5  # after the winner has been named


class Results(Menu):
    settles_in = 5.5

    def __init__(
        self,
        app: Context,
        record: Record,
        souvenir: Drawing | None = None,
        epilogue: str = "",
        counted: Counted | None = None,
    ) -> None:
        super().__init__(app)
        assert record.result
        quickest, slipped = app.notes.of(record)
        self.played, self.new_best, self._records = counted or match_setup.count(app, record, quickest)
        self.outcome, self.souvenir = record.result, souvenir
        self.game, self.epilogue = CATALOG[record.game], epilogue
        self._solo = self.game.is_solo(len(record.seats))
        self._together = self.game.together or self._solo
        self.order = sorted(range(len(record.seats)), key=self.outcome.place)
        self.awards = awards(self.played, quickest, slipped)
        self._next_seats = tuple(looked_up(app.store.profiles, record.seats))  # a guest may have become a person
        self._news_told = -1
        self.tell(MatchEnded(self.played))

    @placed
    def _halves(self) -> list[FRect]:
        return rows(inset(self.parts.body, 16, -8, 4), FILL, 170 if self.upright else 64, gap=20)

    @placed
    def _above(self) -> list[FRect]:
        """These are the places of the news and of the people."""
        return rows(self._halves[0], 76 if self.upright else 48, FILL, gap=8)

    @property
    def moving(self) -> bool:
        return True

    @property
    def _ended_kindly(self) -> bool:
        return self.game.ends_kindly and not self.outcome.winners

    @property
    def _is_finale(self) -> bool:
        return bool(self.game.picks_games)

    def heading(self) -> str:
        t, winners = self.t, self.outcome.winners
        if self._ended_kindly:
            return t("results.well_tried")
        if self._together or not winners:
            return t(_WON_TOGETHER[self.game.family] if winners else "results.not_this_time")
        if len(winners) > 2:
            return t("results.shared")
        first, second = (t.name(self.played.seats[seat]) for seat in (winners[0], winners[-1]))
        return t(
            "results.wins", n=len(winners), who=t("results.two", first=first, second=second) if winners[1:] else first
        )

    @property
    def must_be_seen_for(self) -> float | None:
        return timing.LATE_PRESSES

    @property
    def _reached_par(self) -> bool:
        challenge = self.game.challenge(self.played.options)
        return bool(challenge and self.outcome.winners and self.outcome.scores[0] <= challenge.par)

    def _again(self) -> None:
        self.scenes.go(Screen.MATCH, match_setup.again(self.app, self.played))

    def _next_challenge(self, number: int) -> None:
        keep_option(self.app, self.game.id, CHALLENGE, str(number))
        record = match_setup.record_for(self.app, self.game.id, self._next_seats, {"challenge": str(number)})
        self.scenes.go(Screen.MATCH, record)

    def beside_heading(self) -> Node | None:
        return shelf_button(self) if self._is_finale else None

    def buttons(self) -> list[Button]:
        t, game = self.t, self.game
        places = tiled(self._halves[1], 4, (290, 68), 18, (340, 76))
        leave = self.scenes.going(Screen.CHOOSER, game.family, game.id)
        onward: Callable[[], None] = self._again
        label = t("results.again")
        if self._reached_par and (number := int(self.played.options["challenge"])) < len(game.challenges):
            onward, label = partial(self._next_challenge, number + 1), t("challenge.next")
        return [
            Button("again", places[0], onward, label, "play", colour=theme.SUN),
            Button("replay", places[1], self.scenes.opening(Screen.REPLAY, self.played), t("results.replay"), "eye"),
            Button("seats", places[2], self.scenes.going(Screen.SEATS, game.id), t("results.seats"), "people"),
            Button("games", places[3], leave, t("results.games"), "map"),
            *self.lay_out().buttons,
            self.back_button(leave),
        ]

    def _news(self) -> list[tuple[str, str, int | None]]:
        """These are told one after another. Each has its words, an icon, and the seat that it is about."""
        t, seats = self.t, self.played.seats
        news: list[tuple[str, str, int | None]] = [(t(self.epilogue), "flag", None)] if self.epilogue else []
        if self._ended_kindly:
            news.append((t("results.experience"), "sun", None))
        for seat in sorted(self.order, key=lambda seat: bool(seats[seat].bot)):
            line = t("results.award", who=t.name(seats[seat]), what=t(f"award.{self.awards[seat]}"))
            news.append((line, AWARD_ICONS.get(self.awards[seat], "medal"), seat))
        for what, holder, new in self._records:
            value = t.seconds(holder.value) if what == "quickest" else self._score(int(holder.value))
            line = t("results.new_record" if new else "results.record", who=t.name(holder), what=value)
            news.append((line, "cup", None))
        if sum(crowns_tonight(self.app.store.settings).values()) > 1:
            crowns = partial(crowns_of, self.app.store.settings)
            leaders = sorted(filter(crowns, seats), key=crowns, reverse=True)
            tally = ", ".join(f"{t.name(seat)} {crowns(seat)}" for seat in leaders[:3])
            news += [(t("word.headed", first=t("results.crowns"), second=tally), "crown", None)] * bool(tally)
        return news

    @property
    def _news_count(self) -> int:
        """It counts those that have come up before the present one."""
        return floor((self.age - _FIRST_NEWS) / _EACH_NEWS)

    def says(self) -> Sequence[str]:
        news, count = self._news(), self._news_count
        return self.heading(), news[count][0] if 0 <= count < len(news) else ""

    def update(self) -> None:
        if self._news_count > self._news_told:
            self._news_told, news = self._news_count, self._news()
            if self._news_told < len(news) and (seat := news[self._news_told][2]) is not None:
                self.tell(Awarded(self.played.seats[seat], self.awards[seat]))

    def paint(self, canvas: Canvas) -> None:
        if self._is_finale:
            floor = podium_floor(self._above[1], self.stage, sorted(map(self.outcome.place, self.order))) - 24
            canvas.backdrop(lambda: draw_stage(canvas, floor), ("finale", floor))
        else:
            canvas.backdrop(lambda: scenery.meadow(canvas), "meadow")
        if self.outcome.winners:
            confetti(canvas, self.motion, self.born)  # behind every text
        ink = theme.CREAM if self._is_finale else theme.INK
        canvas.paragraph(self.heading(), at_most(self.parts.heading, 580), theme.HEADING, ink)
        news, seats = self._news(), self.played.seats
        line, art, about = news[max(0, self._news_count) % len(news)]
        strip = at_most(self._above[0], 900)
        canvas.panel(strip, theme.SKY)
        picture, words = columns(inset(strip, 16, 2), 40, FILL, gap=8)
        canvas.art(icon(art), picture.center, 40)
        canvas.paragraph(line, words, 24)
        finishers = [
            Finisher(
                seats[n],
                self.outcome.place(n),
                "" if self._together else self._score(self.outcome.scores[n]),
                self.awards[n],
                crowns_of(self.app.store.settings, seats[n]),
                n == about,
            )
            for n in self.order
        ]
        if self._together:
            self._paint_together(canvas, finishers)
        else:
            draw_podium(canvas, self.app, self._above[1], finishers, "cup" if self._is_finale else "crown", self.born)

    def _score(self, points: int) -> str:
        return self.t("unit.seconds" if self.game.timed_alone and self._solo else f"score.{self.game.id}", n=points)

    def _paint_together(self, canvas: Canvas, finishers: list[Finisher]) -> None:
        t, solo = self.t, self._solo
        lines = ceil(len(finishers) / (2 if self.upright else 5))
        picture, team, line = rows(
            inset(self._above[1], 0, 10, 0), FILL, 104 * lines, (70 if self.upright else 40) * solo, gap=12
        )
        if self.souvenir:
            canvas.art_in(self.souvenir, picture)
        draw_team(canvas, self.app, team, finishers)
        if solo:
            parts = [self._score(self.outcome.scores[0])] if self.outcome.winners else []
            if humans(self.played.seats) and (best := best_of(self.app.store, self.played)) is not None:
                parts.append(t("results.new_best") if self.new_best else t("results.best", best=self._score(best)))
            if challenge := self.game.challenge(self.played.options):
                par = self._score(challenge.par)
                parts.append(t("challenge.reached" if self._reached_par else "challenge.par", par=par))
            canvas.paragraph(" · ".join(parts), line, 26)
