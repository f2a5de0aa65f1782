from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import ClassVar

from pygame import FRect

from ...art import INK, Drawing, circle, icon, stroke, thing_art
from ...art import scenery_parts as parts
from ...match import Choice
from ...rules import Event
from ...rules.garden.gardening import Phase
from ...rules.garden.planting import tiles_of
from ...rules.garden.sums import PRINTED
from ...scenes.garden.bench.bars import tool
from ...scenes.garden.bench.bench_painter import Marks
from ...scenes.garden.board.hint_painter import paint_term
from ...scenes.garden.board.rounds import RoundsBoard
from ...scenes.host.outdoors import hedge
from ...scenes.table import SeatBench, scenery
from ...ui import Button, Canvas, spread, theme
from .rules import LOSING_POINTS, Lucky, LuckyGarden, MissedSum, Summed

TERM, SIGN, BRACKET = 54, 42, 9
_BARE = Drawing('<ellipse cx="50" cy="76" rx="30" ry="13" fill="#8b6a47"/>')
_WEED = Drawing(
    _BARE.body
    + '<path d="M50 80L14 62L28 58L8 34L32 42L30 24L44 46V26H56V46L70 24L68 42L92 34L72 58L86 62Z" '
    + f'fill="#56793a" {stroke(INK, 4)}/>'
    + circle(50, 20, 15, "#a865c9", stroke(INK, 4))
)
_CLOVER = Drawing("".join(circle(50 + x, 50 + y, 19, "#8cc56c") for x in (-17, 17) for y in (-17, 17)))
MOST_SHOWN = 4


class LuckyBoard(RoundsBoard[Lucky, LuckyGarden]):
    sounds: ClassVar = {MissedSum: "hint"}
    _missed: MissedSum | None = None

    def alone(self) -> str:
        return self.t("score.lucky-solo", n=self.view.turns)

    def breakdown(self, seat: int) -> str:
        return self.t("lucky.in_hand", n=len(self.view.hands[seat]))

    def headline(self) -> tuple[str, str]:
        if self.shows_standings and self.rules.short:
            return self.t("lucky.short_sheet"), theme.SUN
        return super().headline()

    def task(self) -> str:
        last_chance = self.view.phase is Phase.SUM and self.view.idle and not self.rules.seats[1:]
        return super().task() + (" " + self.t("lucky.last_chance") if last_chance else "")

    @property
    def shows_supply(self) -> bool:
        return self.view.phase is Phase.PICK or (self.view.phase is Phase.START and not self.rules.short)

    def tool_for(self, choice: Choice, take: Callable[[], None]) -> Button | None:
        """A sum's terms and signs are buttons where they are written."""
        if choice.id == "brackets":
            return replace(tool(choice.id, "( )", take, None), icon=None, size=28)
        return None if choice.draft else super().tool_for(choice, take)

    def _term_places(self) -> list[FRect]:
        sum, x, places = self.draft.sum, self.strip.x + 12, []
        for index in range(min(len(sum.tiles), MOST_SHOWN)):
            before, after = sum.around(index)
            places.append(FRect(x + BRACKET * len(before), self.strip.y + 8, TERM, self.strip.height - 16))
            x = places[-1].right + BRACKET * len(after) + SIGN + 6
        return places

    def buttons(self) -> list[Button]:
        choices, sum, parts = self.side_choices(self.view.turn) if self.movers else {}, self.draft.sum, []
        for index, place in enumerate(self._term_places()):
            if f"sign {index}" in choices:
                sign = FRect(place.x - BRACKET * len(sum.around(index)[0]) - SIGN - 3, place.centery - 23, SIGN, 46)
                for id, rect, colour, paint in (
                    (f"sign {index}", sign, theme.SUN, partial(self._paint_sign, sum.signs[index - 1])),
                    (f"term {index}", place, theme.SAND, partial(paint_term, self.plot, sum.tiles[index])),
                ):
                    parts.append(Button(id, rect, choices[id][1], colour=colour, radius=12, paint=paint))
        return super().buttons() + self.controls.set_aside(parts)

    def paint_place(self, canvas: Canvas) -> None:
        scenery.outdoors(
            canvas, "#fdf6d8", "#d5e8b8", "#a9d488", "#b8de98", [thing_art("sunflowers"), thing_art("haystack")]
        )
        scenery.strew(canvas, [_CLOVER, parts.tuft("#93c272")], 28, 90)
        scenery.furnish(canvas, self.taken, [thing_art(one) for one in ("scarecrow", "well", "pumpkin")])
        hedge(canvas, parts.bush("#7fb56c", "#93c47c"))

    def paint_seat(self, canvas: Canvas, seat: int, bench: SeatBench, rim: str = "") -> None:
        """Each penalty point is a weed before the bench. Bare soil shows how many more end the game."""
        super().paint_seat(canvas, seat, bench, rim)
        weeds = self.view.scores[seat]
        row = bench.plank.move(0, 82 if bench.roomy else 22)
        losing = LOSING_POINTS if self.has_racks and not self.rules.short else 0
        for number, centre in enumerate(spread(row, max(weeds, losing), 34, -4)):
            canvas.art(_WEED if number < weeds else _BARE, centre, 34)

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

    def paint_arithmetic(self, canvas: Canvas, arithmetic: str) -> None:
        sum, _, result = arithmetic.partition(" = ")
        super().paint_arithmetic(canvas, result if sum == result else arithmetic)  # one tile is no sum

    def paint_draft(self, canvas: Canvas) -> None:
        sum, places, strip = self.draft.sum, self._term_places(), self.strip
        for index, place in enumerate(places):
            paint_term(self.plot, sum.tiles[index], canvas, place)
            before, after = sum.around(index)
            canvas.text(before, place.midleft, 28, align="right")
            canvas.text(after, place.midright, 28, align="left")
        x = places[-1].right + BRACKET * len(sum.around(len(places) - 1)[1]) + 10
        result = "…" if len(sum.tiles) > MOST_SHOWN else "".join(self.review.arithmetic.partition("=")[1:])
        canvas.text(result, (x, strip.centery), 36, align="left", width=strip.right - x - 78)
        if len(places) < MOST_SHOWN and not self.review.fault:
            canvas.art(icon("tick"), (strip.right - 106, strip.centery), 44)
