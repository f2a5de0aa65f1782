from dataclasses import replace
from functools import partial

from pygame import FRect

from ...art.cards import pip_die_art
from ...art.drawing import icon
from ...rules.contract import Event, Pass
from ...rules.garden.gardening import Phase
from ...rules.garden.planting import tiles_of
from ...rules.garden.sums import ALL_SIGNS, PRINTED, ChooseNumber, Sum
from ...scenes.garden.bench.bars import tool
from ...scenes.garden.bench.bench_painter import Marks
from ...scenes.garden.bench.garden_layout import bars_of
from ...scenes.garden.board.hint_painter import paint_term
from ...scenes.garden.board.rounds import RoundsBoard
from ...ui import theme
from ...ui.canvas import Canvas
from ...ui.layout import grid, is_tall
from ...ui.widgets import Button
from .rules import LOSING_POINTS, Lucky, LuckyGarden, MissedSum, Summed

TERM, SIGN, BRACKET = 54, 42, 9
MOST_SHOWN = 4


class LuckyBoard(RoundsBoard[Lucky, LuckyGarden]):
    chapter = "copy"
    _missed: MissedSum | None = None

    def sound_of(self, event: Event) -> str:
        return "hint" if isinstance(event, MissedSum) else super().sound_of(event)

    def goal(self) -> int | None:
        return LOSING_POINTS

    def alone(self) -> str:
        return self.t("score.lucky-solo", n=self.view.turns)

    def breakdown(self, seat: int) -> str:
        return self.t("lucky.in_hand", n=len(self.view.hands[seat]))

    def task(self) -> str:
        last_chance = self.view.phase is Phase.SUM and self.view.idle and not self.rules.seats[1:]
        return super().task() + (" " + self.t("lucky.last_chance") if last_chance else "")

    def _resum(self, sum: Sum) -> None:
        self.redraft(replace(self.draft, sum=sum))

    def tools(self, seat: int) -> list[Button]:
        if self.view.phase is not Phase.SUM:
            return []
        sum = self.draft.sum
        if self.rules.signs == ALL_SIGNS and 2 < len(sum.tiles) <= MOST_SHOWN:
            return [
                replace(
                    tool("brackets", "( )", partial(self._resum, sum.with_next_brackets()), None), icon=None, size=28
                )
            ]
        return [] if self.draft else [self.white_flag("lucky.cannot", Pass(seat))]

    def _term_places(self) -> list[FRect]:
        sum, x, places = self.draft.sum, self.strip.x + 12, []
        for index in range(min(len(sum.tiles), MOST_SHOWN)):
            before, after = sum.around(index)
            places.append(FRect(x + BRACKET * len(before), self.strip.y + 8, TERM, self.strip.height - 16))
            x = places[-1].right + BRACKET * len(after) + SIGN + 6
        return places

    def buttons(self) -> list[Button]:
        seat, sum = self.seated_match.mover, self.draft.sum
        if seat is not None and self.view.phase is Phase.CHOOSE:
            footer = bars_of(self.stage).footer
            keep, roll, hint = grid(footer, 3, 2 if is_tall(self.stage) else 3, 10, (330, 62))
            return [
                Button(
                    "keep",
                    keep,
                    partial(self.play, ChooseNumber(seat, True)),
                    self.t("lucky.keep"),
                    pip_die_art(self.view.die or 1),
                    colour=theme.SUN,
                ),
                Button(
                    "roll",
                    roll,
                    partial(self.play, ChooseNumber(seat, False)),
                    self.t("lucky.roll"),
                    "turn",
                    colour=theme.SUN,
                ),
                replace(self._hints.button(), rect=hint),
            ]
        parts = []
        for index, place in enumerate(self._term_places() if seat is not None else ()):
            if index:
                sign = FRect(place.x - BRACKET * len(sum.around(index)[0]) - SIGN - 3, place.centery - 23, SIGN, 46)
                action = partial(self._resum, sum.with_next_sign(index - 1, self.rules.signs))
                parts.append(
                    Button(
                        f"sign {index}",
                        sign,
                        action,
                        colour=theme.SUN,
                        radius=14,
                        paint=partial(self._paint_sign, sum.signs[index - 1]),
                    )
                )
            parts.append(
                Button(
                    f"term {index}",
                    place,
                    partial(self._resum, sum.with_moved(index)),
                    colour=theme.SAND,
                    radius=12,
                    paint=partial(paint_term, self.plot, sum.tiles[index]),
                )
            )
        return super().buttons() + self.controls.set_aside(parts)

    def notice(self, event: Event) -> None:
        super().notice(event)
        self._missed = event if isinstance(event, MissedSum) else None
        if isinstance(event, MissedSum):
            self.spoken_of = event.move.seat
            self.say(event, "lucky.missed", sum=event.arithmetic, n=len(event.move.sum.tiles))
        elif isinstance(event, Summed):
            self.say(event, "lucky.made", who=self.name(event.seat))

    def marks(self) -> Marks:
        if self._missed and self.match.busy:
            move = self._missed.move
            return Marks(tiles=tiles_of(move.plantings), ghosts=move.plantings, out=move.borrowed)
        return super().marks()

    def _paint_sign(self, sign: str, canvas: Canvas, rect: FRect) -> None:
        canvas.text(PRINTED[sign], rect.center, 36)

    def paint_draft(self, canvas: Canvas) -> None:
        sum, places, strip = self.draft.sum, self._term_places(), self.strip
        for index, place in enumerate(places):
            before, after = sum.around(index)
            canvas.text(before, place.midleft, 28, align="right")
            canvas.text(after, place.midright, 28, align="left")
        x = places[-1].right + BRACKET * len(sum.around(len(places) - 1)[1]) + 10
        result = "…" if len(sum.tiles) > MOST_SHOWN else "=" + self.review.arithmetic.partition("=")[2]
        canvas.text(result, (x, strip.centery), 36, align="left", width=strip.right - x - 78)
        if len(places) < MOST_SHOWN and not self.review.fault:
            canvas.art(icon("tick"), (strip.right - 106, strip.centery), 44)
