from collections.abc import Callable, Sequence
from functools import partial
from math import ceil, floor

from msgspec.structs import replace
from pygame import FRect

from ...art import Drawing
from ...match import CHALLENGE, humans, timing
from ...match.awards import awards
from ...match.catalog import CATALOG
from ...match.record import Record
from ...storage import (
    Counted,
    Store,
    best_of,
    crowns_of,
    crowns_tonight,
    guests_to_ask,
    keep_guests,
    leave_as_guests,
    looked_up,
    stars_for,
)
from ...ui import Canvas, at_most, confetti, inset, theme
from ...ui.tree import Art, Column, Grid, Item, Node, Painted, Row, Words
from .. import Awarded, Context, MatchEnded, Menu, Screen
from ..host import match_setup
from ..host.match_setup import keep_option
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

    @property
    def moving(self) -> bool:
        return True

    @property
    def _ended_kindly(self) -> bool:
        return self.game.ends_kindly and not self.outcome.winners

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

    @property
    def _asks_to_keep(self) -> bool:
        return not self.app.is_kiosk and bool(guests_to_ask(self.app.store, self.played))

    @property
    def _foot_height(self) -> float:
        return 170 if self.upright and not self._asks_to_keep else 64

    def _answer(self, settle: Callable[[Store, Record], None]) -> None:
        settle(self.app.store, self.played)
        self.played = replace(self.played, seats=tuple(looked_up(self.app.store.profiles, self.played.seats)))
        self._next_seats, self.focus.id = self.played.seats, "again"

    def beside_heading(self) -> Node | None:
        return shelf_button(self) if self.game.picks_games else None

    def back(self) -> None:
        self.scenes.go(Screen.CHOOSER, self.game.family, self.game.id)

    def build(self) -> Column:
        t, game, news = self.t, self.game, self._news()
        onward: Callable[[], None] = self._again
        label = t("results.again")
        if self._reached_par and (number := int(self.played.options["challenge"])) < len(game.challenges):
            onward, label = partial(self._next_challenge, number + 1), t("challenge.next")
        items = [
            Item("again", label, onward, "play", theme.SUN),
            Item("replay", t("results.replay"), self.scenes.opening(Screen.REPLAY, self.played), "eye"),
            Item("seats", t("results.seats"), self.scenes.going(Screen.SEATS, game.id), "people"),
            Item("games", t("results.games"), self.back, "map"),
        ]
        if self._asks_to_keep:
            items = [
                Item("keep", t("results.keep"), partial(self._answer, keep_guests), "star", theme.SUN),
                Item("visiting", t("results.just_today"), partial(self._answer, leave_as_guests), "leave"),
            ]
        question = Column(Words(t("results.keep_question"), 24), pad=(16, 3), width=900, colour=theme.CREAM)
        line, art, about = news[max(0, self._news_count) % len(news)] if news else ("", "", None)
        strip = Row(Art(art, size=40), Words(line, 24), gap=8, pad=(16, 2), width=900, colour=theme.SKY)
        finishers = [self._finisher(seat, lit=seat == about) for seat in self.order]
        return Column(
            Column(strip if news else None, size=76 if self.upright else 48),
            self._team(finishers) if self._together else Painted(partial(self._paint_podium, finishers)),
            question if self._asks_to_keep else None,
            Grid(items, 2 if self.upright else 4, most=(340, 76), size=self._foot_height, gap=18),
            pad=(16, 0),
        )

    def _finisher(self, number: int, *, lit: bool) -> Finisher:
        seat, score = self.played.seats[number], "" if self._together else self._score(self.outcome.scores[number])
        crowns = crowns_of(self.app.store.settings, seat)
        stars = stars_for(self.played) * (not seat.bot and not self.app.is_kiosk)
        return Finisher(seat, self.outcome.place(number), score, self.awards[number], crowns, lit, stars)

    def _team(self, finishers: list[Finisher]) -> Node:
        lines = ceil(len(finishers) / (2 if self.upright else 4))
        return Column(
            Art(self.souvenir) if self.souvenir else Node(),
            Painted(lambda canvas, area: draw_team(canvas, self.app, area, finishers), size=40 + 84 * lines),
            Words(self._solo_line(), 26, size=70 if self.upright else 40) if self._solo else None,
            gap=12,
        )

    def _news(self) -> list[tuple[str, str, int | None]]:
        """Return what is told, one after another: the words, an icon, and the seat that it is about."""
        t, seats = self.t, self.played.seats
        news: list[tuple[str, str, int | None]] = [(t(self.epilogue), "flag", None)] if self.epilogue else []
        if self._ended_kindly:
            news.append((t("results.experience"), "sun", None))
        for seat in sorted((n for n in self.order if self.awards[n]), key=lambda seat: bool(seats[seat].bot)):
            line = t("results.award", who=t.name(seats[seat]), what=t(f"award.{self.awards[seat]}"))
            news.append((line, AWARD_ICONS.get(self.awards[seat], "medal"), seat))
        if humans(seats) and not self.app.is_kiosk:
            news.append((t("results.stars", n=stars_for(self.played)), "star", None))
        for what, holder, new in self._records:
            value = t.seconds(holder.value) if what == "quickest" else self._score(int(holder.value))
            line = t("results.new_record" if new else "results.record", who=t.name(holder), what=value)
            news.append((line, "cup", None))
        if sum(crowns_tonight(self.app.store.settings).values()) > 1:
            crowns = partial(crowns_of, self.app.store.settings)
            leaders = sorted(filter(crowns, seats), key=crowns, reverse=True)
            tally = ", ".join(f"{t.name(seat)} {crowns(seat)}" for seat in leaders[:3])
            news += [(t("word.headed", first=t("results.crowns"), second=tally), "crown", None)] if tally else []
        return news

    @property
    def _news_count(self) -> int:
        """Count those that have come up before the present one."""
        return floor((self.age - _FIRST_NEWS) / _EACH_NEWS)

    def says(self) -> Sequence[str]:
        news, count = self._news(), self._news_count
        question = self.t("results.keep_question") if self._asks_to_keep and count >= len(news) else ""
        return self.heading(), news[count][0] if 0 <= count < len(news) else question

    def update(self) -> None:
        if self._news_count > self._news_told:
            self._news_told, news = self._news_count, self._news()
            if self._news_told < len(news) and (seat := news[self._news_told][2]) is not None:
                self.tell(Awarded(self.played.seats[seat], self.awards[seat]))

    def paint_page(self, canvas: Canvas) -> None:
        if self.game.is_series:
            area = self.build().divide(inset(self.parts.body, 16, 0), self.app.text_scale)[1]
            floor = podium_floor(area, self.stage, sorted(map(self.outcome.place, self.order))) - 24
            canvas.backdrop(lambda: draw_stage(canvas, floor), ("finale", floor))
        else:
            canvas.backdrop(lambda: scenery.meadow(canvas), "meadow")
        if self.outcome.winners:
            confetti(canvas, self.motion, self.born)  # behind every text
        ink = theme.CREAM if self.game.is_series else theme.INK
        canvas.paragraph(self.heading(), at_most(self.parts.heading, 580), theme.HEADING, ink)

    def _paint_podium(self, finishers: list[Finisher], canvas: Canvas, area: FRect) -> None:
        draw_podium(canvas, self.app, area, finishers, "cup" if self.game.is_series else "crown", self.born)

    def _score(self, points: int) -> str:
        return self.t("unit.seconds" if self.game.timed_alone and self._solo else f"score.{self.game.id}", n=points)

    def _solo_line(self) -> str:
        t, parts = self.t, [self._score(self.outcome.scores[0])] if self.outcome.winners else []
        if humans(self.played.seats) and (best := best_of(self.app.store, self.played)) is not None:
            parts.append(t("results.new_best") if self.new_best else t("results.best", best=self._score(best)))
        if challenge := self.game.challenge(self.played.options):
            parts.append(
                t("challenge.reached" if self._reached_par else "challenge.par", par=self._score(challenge.par))
            )
        return " · ".join(parts)
