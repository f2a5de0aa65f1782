from collections.abc import Callable
from functools import partial
from math import ceil
from typing import NamedTuple

from pygame import FRect
from pygame.typing import Point

from ...art.drawing import animal, icon
from ...engine.intents import Command, Intent, touched
from ...language import as_sentence
from ...match.news import News, Tone
from ...match.prompt import Kind
from ...rules.contract import Event, Move, Pass
from ...rules.garden.draft import Draft
from ...rules.garden.gardening import DieRolled, Phase
from ...rules.garden.sums import numeral
from ...scenes.garden.bench.bars import tool
from ...scenes.garden.bench.bench_painter import Marks
from ...scenes.garden.bench.garden_layout import bars_of
from ...scenes.garden.bench.places import Tray
from ...scenes.garden.board.chips import draw_chip
from ...scenes.garden.board.garden_board import GardenBoard
from ...scenes.happenings import Reaction
from ...scenes.host.marks import art_of, draw_control, draw_corner_keys
from ...scenes.host.race_marks import draw_waiting_press, race_margin
from ...scenes.host.seated_match import SeatedMatch
from ...ui import theme
from ...ui.canvas import STAGE, Canvas, centred
from ...ui.layout import FILL, at_most, columns, grid, inset, is_tall, placed, rows
from ...ui.puppets import Mood
from ...ui.widgets import Button, bar, tag
from .calls import Call, Claim, Verdict
from .rules import Judged, Quick, QuickGarden

CHIP_HEIGHTS = (60, 48, 42)  # by the number of rows


class QuickLayout(NamedTuple):
    bed: FRect
    side: FRect
    supply: FRect
    chips: list[FRect]
    calls: tuple[FRect, ...] = ()  # each call with the keys that make it


def quick_layout(seats: int, *, footer: bool, stage: FRect = STAGE, calls: bool = False) -> QuickLayout:
    bars, upright = bars_of(stage), is_tall(stage)
    area = bars.body if footer else bars.body.move_to(height=bars.footer.bottom - bars.body.top)
    lines = ceil(seats / (2 if upright else 4))
    above, chips = rows(area, FILL, lines * (CHIP_HEIGHTS[min(lines, 3) - 1] + 8) - 8)
    strip, calls = FRect(), calls and lines <= 4  # under more lines of seats, it would leave the bed no room
    if calls:
        above, strip = rows(above, FILL, 96 if upright else 50, gap=10)
    if upright:
        bed, tiles = rows(above, min(above.width / 1.22, above.height - 390), FILL, gap=12)
    else:
        bed, tiles = columns(above, min(0.52 * above.width, above.height * 1.22), FILL)
    side, supply = rows(tiles, max(140, min(168, tiles.height / 2.2), tiles.height / 3), FILL, gap=14)
    seated = grid(chips, seats, ceil(seats / lines), 8, (340, chips.height))
    return QuickLayout(bed, side, supply, seated, tuple(columns(strip, FILL, FILL, FILL, gap=10)) if calls else ())


class QuickBoard(GardenBoard[Quick, QuickGarden]):
    def __init__(
        self, seated_match: SeatedMatch, game: str, rules: Quick, look: Callable[[int | None], QuickGarden]
    ) -> None:
        self._judged: Judged | None = None
        self._stand_in = 0  # the value that came instead of a rolled one that has run out
        super().__init__(seated_match, game, rules, look)

    @placed
    def _layout(self) -> QuickLayout:
        on = self.rules.setup.on
        has_tools = self.seated_match.lone is not None or not (on("auto-plant") and on("auto-check"))
        calls = any(self.match.seats[seat].points for seat in self.seated_match.people)
        return quick_layout(len(self.match.seats), footer=has_tools, stage=self.stage, calls=calls)

    @placed
    def bed_area(self) -> FRect:
        return self._layout.bed

    @placed
    def side(self) -> FRect:
        return self._layout.side

    @placed
    def supply(self) -> FRect:
        return self._layout.supply

    @placed
    def chips(self) -> list[FRect]:
        return self._layout.chips

    @property
    def covered(self) -> bool:
        return self.view.phase is Phase.CALL

    def trays(self) -> list[Tray]:
        view, side, supply = self.view, self.side, self.supply
        beside_die = FRect(side.x + 112, side.y + 12, side.width - 128, side.height - 24)
        under_label = FRect(supply.x + 12, supply.y + 24, supply.width - 24, supply.height - 32)
        return [
            Tray(beside_die, self.loose(view.side), view.side, 64, upright=True),
            Tray(under_label, self.loose(view.supply), self.rules.all_tiles, upright=True),
        ]

    def words(self, call: Call) -> str:
        return self.t(f"call.{call.claim}" + (f"_{call.value}" if call.value else ""))

    def _calls(self) -> list[Button]:
        offered, cover = self.picker.offered(), self.bench.bed.frame.inflate(-56, -86).move(0, -15)
        if not offered:
            return []
        count, numbers = len(offered), offered[0][0].picture.pips
        places = grid(cover, count, 3, 22, (130, 130)) if numbers else grid(cover, count, 1, 22, (380, 100))
        # A die says its number, and the headline says of what.
        return [
            Button(call.id, rect, take, "" if numbers else self.t(call.text), art_of(call.picture), size=28)
            for (call, take), rect in zip(offered, places, strict=True)
        ]

    def tools(self, seat: int) -> list[Button]:
        if self.view.phase is Phase.SHOW:
            return [self.white_flag("lucky.cannot", Pass(seat))]
        return [tool("sound", self.t("quick.call_now"), partial(self.seated_match.key, seat), None, urgent=True)]

    def buttons(self) -> list[Button]:
        lone, race = self.seated_match.lone, self.match.awaiting.race
        if self.covered:
            return self._calls()
        if lone is not None and self.seated_match.mover is None and race and lone in race.seats:
            place = at_most(bars_of(self.stage).footer, 300, 80)
            return [
                Button(
                    "press",
                    place,
                    partial(self.seated_match.key, lone),
                    self.t("quick.call_now"),
                    "sound",
                    Command.ASIDE,
                    theme.SUN,
                )
            ]
        return super().buttons()

    def redraft(self, draft: Draft) -> None:
        super().redraft(draft)
        if not self.review.fault:
            self.play(self.rules.finished(self.actor, draft))

    def worth_a_look(self, seat: int, move: Move | None) -> Point | None:
        return self.chips[seat].move(-70, 8).midright

    def keys_of(self, corner: int) -> Point:
        return self._layout.calls[corner].move(-30, 8).midright

    def handle(self, intent: Intent) -> bool:
        if self.covered:
            return False
        if point := touched(intent):
            corner, owner = FRect(point, (1, 1)).collidelist(self._layout.calls), self.seated_match.mouse_owner
            if corner >= 0 and owner is not None:
                self.seated_match.key(owner, corner)
                return True
            for seat in self.seated_match.people:
                if self.chips[seat].collidepoint(point):
                    self.seated_match.key(seat)
                    return True
        return super().handle(intent)

    def sound_of(self, event: Event) -> str:
        if isinstance(event, Judged):
            return "win" if any(verdict.right for verdict in event.verdicts) else "refuse"
        return super().sound_of(event)

    def reactions_to(self, event: Event) -> list[Reaction]:
        if isinstance(event, Judged):
            return [Reaction(verdict.call.seat, Mood.SULK) for verdict in event.verdicts if not verdict.right]
        return super().reactions_to(event)

    def notice(self, event: Event) -> None:
        if isinstance(event, DieRolled):
            came = self.plot.value(*self.view.side[-1:])
            self._stand_in = came if came != event.pips else 0
        elif isinstance(event, Judged):
            self._judged = event
        super().notice(event)

    def update(self) -> None:
        super().update()
        if self.view.phase not in (Phase.ROUND_OVER, Phase.OVER):
            self._judged = None

    @property
    def _evidence(self) -> Verdict | None:
        return max(self._judged.verdicts, key=lambda verdict: verdict.right, default=None) if self._judged else None

    def marks(self) -> Marks:
        verdict = self._evidence
        return Marks(ghosts=verdict.filling, crosses=verdict.gap, proven=verdict.right) if verdict else Marks()

    def _verdict_line(self, verdict: Verdict) -> str:
        unshown = verdict.filling and not verdict.right
        shown = "impossible" if verdict.call.claim is Claim.IMPOSSIBLE else "unshown" if unshown else "ready"
        why = self.t(f"verdict.{shown}_{'right' if verdict.right else 'wrong'}")
        return self.t("quick.said", who=self.name(verdict.call.seat), call=self.words(verdict.call), what=why)

    def task(self) -> str:
        on_phone = self.view.phase is Phase.PLANT and self.match.seats[self.view.turn].on_phone
        return self.t("quick.plant_phone") if on_phone else super().task()

    def task_for(self, seat: int) -> News | None:
        view = self.view
        if view.phase in (Phase.CALL, Phase.SHOW) and seat != view.turn:
            return News(self.t("table.turn", who=self.name(view.turn)))
        if view.phase is Phase.CALL:
            return News(self.t("quick.call", who=self.name(seat)))
        if seat in self.match.awaiting.movers:
            return None
        return News(self.t("quick.watch", press=self.seated_match.how_to_answer([seat])))

    def news_for(self, seat: int) -> News | None:
        judged = self._judged
        if judged and (own := next((one for one in judged.verdicts if one.call.seat == seat), None)):
            return News(self._verdict_line(own), Tone.WON if own.right else Tone.WRONG)
        if judged and seat in judged.silent:
            return News(self.t("verdict.silent", who=self.name(seat)), Tone.WRONG)
        if seat in self.view.sitting_out:
            return News(as_sentence(self.t("phone.sit_out")), Tone.OUT)
        return News(self.headline()[0]) if judged else None

    def headline(self) -> tuple[str, str]:
        view, t, verdict = self.view, self.t, self._evidence
        if verdict:
            return self._verdict_line(verdict), theme.MINT if verdict.right else theme.ROSE
        if self._judged:
            return t("verdict.silent", who=self.name(self._judged.silent[0])), theme.ROSE
        if self.covered:
            key = "quick.with_which" if self.match.pick and self.match.pick.branch else "quick.call"
            return self.picker.asking(t(key, who=self.name(view.turn))), theme.SUN
        if view.phase is Phase.SHOW:
            return t(
                "quick.said", who=self.name(view.turn), call=self.words(view.calls[0]), what=t("quick.show")
            ), theme.SUN
        return (
            super().headline()
            if self.seated_match.mover is not None or self.match.busy
            else (t("quick.watch", press=self.seated_match.how_to_answer(self.seated_match.people)), theme.CREAM)
        )

    def paint_strip(self, canvas: Canvas) -> None:
        for seat, chip in enumerate(self.chips):
            self._paint_chip(canvas, seat, chip)
        calls = self.match.prompt(0).choices if self.match.prompt(0).kind is Kind.RACE else self.match.prompt(1).choices
        for corner, (call, area) in enumerate(zip(calls, self._layout.calls, strict=False)):
            canvas.panel(area, theme.CREAM, 16)
            words, keys = (
                rows(inset(area, 8, 4), FILL, FILL, gap=2)
                if area.width < 300
                else columns(inset(area, 8, 4), FILL, FILL, gap=4)
            )
            canvas.art(art_of(call.picture), (words.x + 18, words.centery), 34)
            canvas.paragraph(
                self.t(call.text), FRect(words.x + 42, words.y - 4, words.width - 42, words.height + 8), align="left"
            )
            draw_corner_keys(canvas, self.match.seats, corner, keys)

    def _chip_colour(self, seat: int) -> str:
        view = self.view
        if self._judged and (points := view.sheet[-1][seat]):
            return theme.MINT if points > 0 else theme.ROSE
        if seat in view.callers if view.callers else seat == view.turn and not self.rules.setup.on("auto-plant"):
            return theme.SUN
        return theme.STONE if seat in view.sitting_out else theme.CREAM

    def _paint_chip(self, canvas: Canvas, seat: int, chip: FRect) -> None:
        view, person = self.view, self.match.seats[seat]
        face = icon("sleep") if seat in view.sitting_out else self._face(seat, chip.midleft)
        draw_chip(canvas, chip, face, self.name(seat), self._chip_colour(seat), kept_free=90)
        draw_control(canvas, person, (chip.right - 63, chip.centery), lit=self.seated_match.just_pressed(seat))
        canvas.text(numeral(view.scores[seat]), (chip.right - 20, chip.centery), 28, width=28)
        if self.match.referee.delays[seat]:
            canvas.art(icon("snail"), (chip.x + chip.height - 4, chip.bottom - 8), 24)
        draw_waiting_press(canvas, self.seated_match, seat, chip)

    def paint_side(self, canvas: Canvas) -> None:
        side, supply = self.side, self.supply
        canvas.panel(side)
        canvas.panel(supply, theme.SAND)
        canvas.text(self.t("quick.side"), (side.x + 58, side.y + 24), 20, width=100)
        canvas.text(self.t("quick.supply"), (supply.x + 18, supply.y + 16), theme.SMALL, theme.FADED_INK, align="left")
        if self.view.die:
            self.paint_die(canvas, self.view.die, (side.x + 58, side.centery + 2), 76)
        if self.view.die and self._stand_in and not self._judged:
            note = self.t("quick.run_out", rolled=self.view.die, came=self._stand_in)
            tag(canvas, note, (side.right - 14, side.bottom + 4), theme.WHITE, from_right=True)
        # A person's planting has no time limit.
        if not self.view.callers and not (self.view.phase is Phase.PLANT and self.seated_match.mover is not None):
            self._paint_timer(canvas, centred((side.x + 58, side.bottom - 22), 88, 14), theme.FOCUS, theme.STONE)

    def _paint_timer(self, canvas: Canvas, rect: FRect, colour: str, track: str) -> None:
        if share := self.match.timers.share_left(self.match.now):
            bar(canvas, rect, share, colour, track)

    def dimmed(self) -> list[int]:
        return super().dimmed() if self.view.phase is Phase.SHOW else []

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        if self.view.phase is Phase.SHOW:
            header = bars_of(self.stage).header
            timer = FRect(header.x + 20, header.bottom - 8, header.width - 40, 14)
            self._paint_timer(canvas, timer, theme.FOCUS, theme.STONE)
        if self.covered:
            cover = self.bench.bed.frame
            canvas.box(cover, theme.FELT, 26)
            timer = FRect(cover.x + 24, cover.bottom - 36, cover.width - 48, 16)
            self._paint_timer(canvas, timer, theme.SUN, theme.DARK_FELT)
            if self.picker.seat is None:
                canvas.art(animal(self.match.seats[self.view.turn].look), cover.center, 200)

    def paint_over(self, canvas: Canvas) -> None:
        if not self.covered:
            super().paint_over(canvas)
        if self.covered and (margin := race_margin(self.seated_match, self.view.callers)):
            tag(canvas, margin, self.bench.bed.frame.midbottom, theme.WHITE)
        verdicts = self._judged.verdicts if self._judged else ()
        for row, verdict in enumerate(verdicts[:5] if len(verdicts) > 1 else ()):
            text = f"{self.name(verdict.call.seat)}: {self.words(verdict.call)}"
            tag(
                canvas,
                text,
                (self.supply.right - 8, self.supply.y + 24 + 36 * row),
                theme.WHITE,
                icon("tick" if verdict.right else "cross"),
                from_right=True,
            )
