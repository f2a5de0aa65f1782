from functools import partial

from pygame import FRect
from pygame.typing import Point

from ...art import animal, build_of, icon, props, thing_art
from ...art import scenery_parts as parts
from ...engine import Command, Intent, touched
from ...language import as_sentence
from ...match import Kind, News, Seat, Tone
from ...match.controller import GO_BACK
from ...rules import Event, Move
from ...rules.garden.gardening import DieRolled, Phase
from ...rules.garden.plot import Planting
from ...scenes import Reaction
from ...scenes.garden.bench.bars import in_footer, tool
from ...scenes.garden.bench.bench_painter import Marks
from ...scenes.garden.bench.garden_layout import bars_of
from ...scenes.garden.bench.places import Tray
from ...scenes.garden.board.garden_board import GardenBoard
from ...scenes.garden.board.gardeners import paint_countdown, paint_potting_table
from ...scenes.host.board import art_of
from ...scenes.host.marks import draw_corner_keys
from ...scenes.host.outdoors import hedge
from ...scenes.host.race_marks import race_margin
from ...scenes.table import SeatBench, draw_snail, scenery
from ...ui import (
    FILL,
    Button,
    Canvas,
    Mood,
    Share,
    at_most,
    bar,
    centred,
    columns,
    grid,
    inset,
    is_tall,
    key_cap,
    placed,
    rows,
    tag,
    theme,
)
from .calls import Claim, Verdict
from .rules import Judged, Quick, QuickGarden


class QuickBoard(GardenBoard[Quick, QuickGarden]):
    _judged: Judged | None = None
    _stand_in = 0  # the value that came instead of a rolled one that has run out

    def set_up(self) -> None:
        self.strip_height = 80 * any(self.match.seats[seat].points for seat in self.seated_match.people)
        super().set_up()

    @property
    def has_tools(self) -> bool:
        on = self.rules.setup.on
        return self.seated_match.lone is not None or not (on("auto-plant") and on("auto-check"))

    @placed
    def _halves(self) -> list[FRect]:
        """The place of the side tiles, and that of the supply."""
        return (columns if is_tall(self.stage) else rows)(self.table.side, FILL, Share(1.7), gap=10)

    @placed
    def _call_places(self) -> list[FRect]:
        """Each call is shown with the keys that make it."""
        return columns(self.strip, FILL, FILL, FILL, gap=10)

    @property
    def covered(self) -> bool:
        return self.view.phase is Phase.CALL

    @property
    def _on_four_keys(self) -> int | None:
        """The seat that is to plant or to show, if its own four keys can do that."""
        return next((seat for seat in self.movers if not self.covered and self.hands.uses_four_keys(seat)), None)

    @property
    def keys_plant(self) -> bool:
        return (seat := self._on_four_keys) is not None and self.match.controllers[seat].question is not None

    def trays(self) -> list[Tray]:
        view, (side, supply) = self.view, self._halves
        beside_die = FRect(side.x + 88, side.y + 12, side.width - 100, side.height - 24)
        under_label = FRect(supply.x + 12, supply.y + 24, supply.width - 24, supply.height - 32)
        return [
            Tray(beside_die, self.loose(view.side), view.side, 64, upright=True),
            Tray(under_label, self.loose(view.supply), self.rules.all_tiles, upright=True),
        ]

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

    def buttons(self) -> list[Button]:
        lone, race, words = self.seated_match.lone, self.match.awaiting.race, self.t("quick.call_now")
        if self.covered:
            return self._calls()
        if lone is not None and self.seated_match.mover is None and race and lone in race.seats:
            place, press = at_most(bars_of(self.stage).footer, 300, 80), partial(self.seated_match.key, lone)
            return [Button("press", place, press, words, "sound", Command.ASIDE, theme.SUN)]
        buttons = super().buttons()
        if self.movers and self.view.phase is Phase.PLANT:
            call = tool("sound", words, partial(self.seated_match.key, self.movers[0]), None, urgent=True)
            tools = [button for button in buttons if button.id in ("turn", "undo")]
            return [b for b in buttons if b not in tools] + self.controls.set_aside(in_footer(self.app, [*tools, call]))
        return buttons

    def plant(self, planting: Planting) -> None:
        super().plant(planting)
        if self.draft and not self.review.fault:
            self.play(self.rules.finished(self.actor(), self.draft))

    def worth_a_look(self, seat: int, move: Move | None) -> Point | None:
        return self.benches[seat].keys if move is None else None

    def keys_of(self, corner: int) -> Point:
        return self._call_places[corner].move(-30, 8).midright

    def handle(self, intent: Intent) -> bool:
        if self.covered:
            return False
        if point := touched(intent):
            corner, owner = FRect(point, (1, 1)).collidelist(self._call_places), self.seated_match.mouse_owner
            if corner >= 0 and owner is not None:
                self.seated_match.key(owner, corner)
                return True
            for seat in self.seated_match.people:
                if self.table.panels[seat].collidepoint(point):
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
        return self.t("quick.said", who=self.name(verdict.call.seat), call=self.t(verdict.call.text), what=why)

    def task(self) -> str:
        if self.view.phase is Phase.PLANT and self.match.seats[self.view.turn].on_phone:
            return self.t("quick.plant_phone")
        if self._on_four_keys is not None:
            return self.t("quick.planting" if self.keys_plant else "quick.plant_keys")
        return super().task()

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
            call = t(view.calls[0].text)
            return t("quick.said", who=self.name(view.turn), call=call, what=t("quick.show")), theme.SUN
        if self.seated_match.mover is not None or self.match.busy:
            return super().headline()
        return t("quick.watch", press=self.seated_match.how_to_answer(self.seated_match.people)), theme.CREAM

    def paint_strip(self, canvas: Canvas) -> None:
        prompts = map(self.match.prompt, self.rules.seats)
        calls = next((prompt.choices for prompt in prompts if prompt.kind is Kind.RACE), ())
        callers = [one for seat, one in enumerate(self.match.seats) if not (self.keys_plant and seat == self.view.turn)]
        for corner, (call, area) in enumerate(zip(calls, self._call_places, strict=False)):
            canvas.panel(area, theme.CREAM, 16)
            words, keys = (rows if area.width < 300 else columns)(inset(area, 8, 4), FILL, FILL, gap=2)
            picture, text = columns(words.inflate(0, 8), 36, FILL, gap=6)
            canvas.art(art_of(call.picture), picture.center, 34)
            canvas.paragraph(self.t(call.text), text, align="left")
            draw_corner_keys(canvas, callers, corner, keys)

    def score(self, seat: int) -> int | None:
        return self.view.scores[seat]

    def is_up(self, seat: int) -> bool:
        view = self.view
        return seat in view.callers if view.callers else seat == view.turn and not self.rules.setup.on("auto-plant")

    def paint_place(self, canvas: Canvas) -> None:
        scenery.outdoors(
            canvas, "#ffe6c7", "#ead9b0", "#c5d58c", "#d2df9d", [thing_art("windmill"), *[thing_art("birch")] * 3]
        )
        scenery.strew(canvas, [parts.tuft("#aec176"), parts.leaf("#e6b877", 70)], 26)
        scenery.furnish(canvas, self.taken, [thing_art(one) for one in ("poppies", "haystack")])
        hedge(canvas, parts.bush("#9bb267", "#adc179"))

    def paint_seat(self, canvas: Canvas, seat: int, bench: SeatBench, rim: str = "") -> None:
        points = self.view.sheet[-1][seat] if self._judged else 0
        super().paint_seat(canvas, seat, bench, theme.ALARM if points < 0 else theme.SUN if points else rim)
        draw_snail(canvas, bench, self.seated_match, seat)
        if points < 0 or seat not in self.rules.may_call(self.view):
            canvas.art(props.RAIN if points < 0 else icon("sleep"), bench.overhead, max(40, 0.36 * bench.size))

    def paint_side(self, canvas: Canvas) -> None:
        side, supply = self._halves
        paint_potting_table(canvas, side, theme.CREAM)
        paint_potting_table(canvas, supply)
        canvas.text(self.t("quick.side"), (side.x + 48, side.y + 24), theme.SMALL, width=80)
        canvas.text(self.t("quick.supply"), (supply.x + 18, supply.y + 18), theme.SMALL, theme.FADED_INK, align="left")
        if self.view.die:
            self.paint_die(canvas, self.view.die, (side.x + 48, side.centery + 2), 64)
        if self.view.die and self._stand_in and not self._judged:
            note = self.t("quick.run_out", rolled=self.view.die, came=self._stand_in)
            tag(canvas, note, (self.table.side.right, side.y - 6), theme.WHITE, from_right=True)
        # A person's planting has no time limit.
        if not self.view.callers and not (self.view.phase is Phase.PLANT and self.movers):
            self._paint_timer(canvas, centred((side.x + 48, side.bottom - 24), 66, 14), theme.FOCUS, theme.STONE)

    def _paint_timer(self, canvas: Canvas, rect: FRect, colour: str, track: str) -> None:
        if share := self.match.timers.share_left(self.match.now):
            bar(canvas, rect, share, colour, track)

    def dimmed(self) -> list[int]:
        return super().dimmed() if self.view.phase is Phase.SHOW else []

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        if self.view.phase is Phase.SHOW:
            paint_countdown(canvas, self.match)
        if self.covered:
            cover = self.bench.bed.frame
            canvas.box(cover, theme.FELT, 26)
            timer = FRect(cover.x + 24, cover.bottom - 36, cover.width - 48, 16)
            self._paint_timer(canvas, timer, theme.SUN, theme.DARK_FELT)
            if self.picker.seat is None:
                canvas.art(animal(self.match.seats[self.view.turn].look), cover.center, 200)
        if (seat := self._on_four_keys) is not None and not (self.keys_plant or self.match.holding):
            self._paint_planting_key(canvas, self.match.seats[seat])

    def _paint_planting_key(self, canvas: Canvas, person: Seat) -> None:
        """Show who is to plant, and the key that begins it. The legend of the keys then takes this place."""
        pill = FRect(bars_of(self.stage).footer.move(0, 10 + 3 * self.motion.sway()).topleft, (140, 50))
        face, key, trowel = columns(pill, 40, 40, 40, gap=2)
        canvas.outlined(pill, theme.SUN, 23)
        canvas.art_in(animal(person.look), face)
        key_cap(canvas, person.corner_labels[GO_BACK][:2], key.center, build_of(person.look).colour)
        canvas.art_in(icon("trowel"), trowel)

    def paint_over(self, canvas: Canvas) -> None:
        if not self.covered:
            super().paint_over(canvas)
        if self.covered and (margin := race_margin(self.seated_match, self.view.callers)):
            tag(canvas, margin, self.bench.bed.frame.midbottom, theme.WHITE)
        verdicts = self._judged.verdicts if self._judged else ()
        for row, verdict in enumerate(verdicts[:5] if len(verdicts) > 1 else ()):
            text = self.t("table.named", who=self.name(verdict.call.seat), what=self.t(verdict.call.text))
            at = self._halves[1].move(-8, 24 + 36 * row).topright
            tag(canvas, text, at, theme.WHITE, icon("tick" if verdict.right else "cross"), from_right=True)
