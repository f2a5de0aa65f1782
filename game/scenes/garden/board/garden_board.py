"""What the garden games' screens share: the animals round the bed, the headline, the tools, hints, and the die."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from pygame import FRect
from pygame.typing import Point

from ....art import Drawing, animal, icon, pip_die_art, planted_bed_art
from ....engine import Command
from ....language import as_sentence
from ....match import BACK, Area, Asked, Choice, News, timing
from ....match.garden_hooks import HINT, garden_hooks_of
from ....match.puzzle_session import PLACE
from ....rules import Event, Move
from ....rules.garden.gardening import PIPS, Bloomed, DieRolled, G, Phase, Planted, Said, StartRolled
from ....rules.garden.planting import tiles_of
from ....rules.garden.plot import Planting
from ....rules.garden.sums import numeral
from ....ui import LONG_AGO, Button, Canvas, centred, inset, placed, theme, tumble
from ...host.board import art_of
from ...table import Antics, SeatBench, bench_in, draw_legs
from ..bench.bars import draw_cue, in_footer, tile_tools, tool, undo_tool
from ..bench.bench_painter import Marks
from ..bench.garden_layout import GardenTable, bars_of, garden_table
from ..bench.places import Tray
from .board_hints import BoardHints
from .bot_marks import BotMarks
from .drafting_board import GR, DraftingBoard
from .gardeners import (
    KEY_LEGEND,
    paint_gardening_animal,
    paint_header,
    paint_potting_table,
    paint_refusals,
    planting_lesson,
)
from .hint_painter import paint_working

TUMBLE = 0.5
_SUM_STAYS = 4.0


class GardenBoard(DraftingBoard[GR, G]):
    panel_width = 200.0
    beds_share = 0.6  # of the room between the benches
    strip_height = 76
    has_racks = False  # the seats' own tiles stand on their benches

    def set_up(self) -> None:
        super().set_up()
        self._played = len(self.match.history.entries)
        self._hints = [BoardHints(self, seat) for seat in self.rules.seats]
        self.antics = Antics(self.motion)
        self.last_planting: Planted | None = None
        self.start_rolls: dict[int, int] = {}
        self._said: tuple[str, dict[str, object], float] = ("", {}, 0)
        self._rolled_at = self.planted_at = LONG_AGO
        self.bot_marks = None if self.match.game.races else BotMarks(self.match, self.bench)

    @placed
    def table(self) -> GardenTable:
        sizes = {"strip": self.strip_height, "panel_width": self.panel_width, "beds_share": self.beds_share}
        return garden_table(self.stage, len(self.rules.seats), self.plot.bed, **sizes, footer=self.has_tools)

    @placed
    def benches(self) -> list[SeatBench]:
        return [bench_in(panel, self.stage, pile=False, cards=self.has_racks) for panel in self.table.panels]

    @property
    def bed_area(self) -> FRect:
        return self.table.bed

    @property
    def strip(self) -> FRect:
        return self.table.strip

    @property
    def taken(self) -> list[FRect]:
        """No scenery may stand on these."""
        footer = bars_of(self.stage).footer
        return [*self.table.panels, *self.table[1:], footer.move_to(width=footer.width - 200)]

    @property
    def has_tools(self) -> bool:
        return True

    @placed
    def _die_place(self) -> FRect:
        return centred((self.strip.right - 42, self.strip.centery), 66)

    # What each game fills in.

    def task(self) -> str:
        """What the person to move can do."""
        return self.t(f"{self.game.removesuffix('-solo')}.{self.view.phase}", n=self.view.die)

    def score(self, seat: int) -> int | None:
        return None

    def paint_place(self, canvas: Canvas) -> None:
        raise NotImplementedError

    @property
    def shelf(self) -> FRect:
        """The place of the supply, in a game where everybody shares it."""
        return self.table.side

    def trays(self) -> list[Tray]:
        loose = self.loose(self.view.supply, with_lifted=True)
        return [Tray(self.shelf.inflate(-28, -24), loose, self.before(0)[0].all_tiles)]

    def paint_side(self, canvas: Canvas) -> None:
        paint_potting_table(canvas, self.shelf)

    def is_up(self, seat: int) -> bool:
        return self.match.awaiting.movers == (seat,) and len(self.rules.seats) > 1

    # Buttons and hints.

    @property
    def hints(self) -> BoardHints:
        return self._hints[self.actor()]

    def side_choices(self, seat: int) -> dict[str, tuple[Choice, Callable[[], None]]]:
        """List the seat's choices that are no tiles, by id, each with the action that takes it."""
        question = self.match.controllers[seat].question
        if not self.match.prompt(seat).with_tiles:
            return {}
        steps = question.taken if question and question.taken and question.taken[0].area is Area.SIDE else ()
        choices = steps[-1].choices if steps else self.match.prompt(seat).choices
        take = partial(self.seated_match.take, seat, *(step.id for step in steps))
        return {choice.id: (choice, partial(take, choice.id)) for choice in choices if choice.area is Area.SIDE}

    def tool_for(self, choice: Choice, take: Callable[[], None]) -> Button | None:
        """Make a choice's button for the footer. A game may place some of them elsewhere."""
        if choice is HINT:
            label = self.t("tool.stop" if self.hints.pondering else "tool.hint")
            return tool("hint", label, lambda: self.hints.ask_or_stop(), Command.HINT)
        urgent = not self.review.fault if choice.id == "tick" else choice.move is not None
        return replace(tool(choice.id, self.t(choice.text), take, None, urgent=urgent), icon=art_of(choice.picture))

    def _uses_shared_controls(self, seat: int) -> bool:
        return not (self.hands.uses_own_keys(seat) or self.match.seats[seat].on_phone)

    def buttons(self) -> list[Button]:
        if not self.movers:
            return []
        seat, controls, tools = self.movers[0], self.controls, []
        choices = self.side_choices(seat)
        shared = any(map(self._uses_shared_controls, self.movers))
        if self.reach.carry and (shared or self.bench.carried):
            tools += tile_tools(self.app, controls)
        if self.reach.carry and (shared or self.bench.carried or self.draft) and BACK.id not in choices:
            back = partial(self.seated_match.take, seat, BACK.id)
            tools.append(undo_tool(self.app, controls, back, enabled=seat in self.match.drafts))
        done_last = sorted(choices, key=lambda id: id == "tick")
        tools += filter(None, (self.tool_for(*choices[id]) for id in done_last))
        tiles = controls.buttons() if self.reach.carry or self.reach.pick else []
        return tiles + controls.set_aside(in_footer(self.app, tools))

    # Following the match.

    def say(self, event: Event, key: str, **values: object) -> None:
        self._said = key, values, self.match.now + max(timing.READING, timing.beat(event.beat, self.match.pace))

    def notice(self, event: Event) -> None:
        match event:
            case Planted(seat):
                self.last_planting, self.planted_at = event if event.arithmetic else None, self.motion.now
                for planting in self.planted()[-1:]:
                    self.antics.slap(seat, self.bench.in_bed(planting).centre, 1.6 * self.bench.bed.cell)
            case Asked(seat):
                self._hints[seat].ask_or_stop()
            case DieRolled():
                self._rolled_at, self.start_rolls, self.last_planting = self.motion.now, {}, None
            case StartRolled(pips):
                self._rolled_at, self.start_rolls, self.last_planting = self.motion.now, pips, None
                key = "said.start_tie" if self.view.contenders[1:] else "said.starts"
                self.say(event, key, who=self.name(self.view.turn))
            case Said(what, seat):
                self.say(event, f"said.{what}", who=self.name(seat))
            case Bloomed():
                self.painter.bloomed_at = self.motion.now
                self.say(event, "results.full_bed")
        super().notice(event)

    def update(self) -> None:
        entries = self.match.history.entries
        if len(entries) != self._played:
            movers = {entry.action.get("seat") for entry in entries[self._played :]}
            for seat, hints in enumerate(self._hints):
                (hints.forget_if_spoilt if self.match.awaiting.at_once and seat not in movers else hints.forget)()
            self._played = len(entries)
            if self.bot_marks:
                self.bot_marks.follow()
            if not self.focus.id.startswith("tile"):
                self.focus.id = ""
        if not self.match.holding:
            self.start_rolls = {}
        if self.movers and all(map(self.hands.uses_own_keys, self.movers)) and self.picker.seat is None:
            self.focus.unlit = True
        for hints in self._hints:
            hints.update()
        super().update()

    def epilogue(self) -> str:
        history = self.match.history
        why = garden_hooks_of(self.rules).ending(self.view, history.decode(history.entries[-1]))
        return "" if why == "filled" else f"ended.{why}"  # the heading says that the bed is full

    def souvenir(self) -> Drawing | None:
        return planted_bed_art(self.plot, self.view.planted)

    # Drawing.

    def headline(self) -> tuple[str, str]:
        key, values, until = self._said
        movers, advice = self.match.awaiting.movers, self.hints.step
        who = self.name(movers[0]) if len(movers) == 1 and self.rules.seats[1:] else ""
        if self.match.now < until and (self.match.busy or self.seated_match.mover is None):
            return self.t(key, **values), theme.SUN
        if self.seated_match.mover is None:
            return self.t("table.turn", who=who) if who else self._meanwhile(), theme.CREAM
        if self.hints.pondering:
            return self.t("hint.thinking"), theme.SUN
        leading = advice and advice.marks != Marks() and self.hints.stage == PLACE
        if self.draft and not self.review.fault and not leading:
            return self.t("draft.ready"), theme.MINT
        if advice and not self.painter.crowded:
            return advice.words, theme.SUN
        if self.draft and (fault := self.review.fault):
            return self.t(f"refusal.{fault.reason}"), theme.CREAM
        question = self.match.controllers[movers[0]].question
        step = question.branch if question and not movers[1:] and question.branch in ("turn", "place") else ""
        task = self.t(f"tiles.{step}") if step else self.task()
        return self.t("table.task", who=who, task=task) if who else as_sentence(task), theme.CREAM

    def named_headline(self) -> tuple[str, str]:
        """The eye is reminded whose swap or sum it is. The voice has said so once, which is enough."""
        line, colour = self.headline()
        if self.view.phase in (Phase.SWAP, Phase.SUM) and (self.draft or self.hints.step) and self.rules.seats[1:]:
            line = self.t("table.named", who=self.name(self.view.turn), what=line)
        return line, colour

    def task_for(self, seat: int) -> News | None:
        return News(self.named_headline()[0])

    def says(self) -> Sequence[str]:
        return (self.headline()[0],)

    def show_how(self, move: Move | None) -> None:
        if move:
            self._hints[move.seat].suggest(move)

    def coaching(self, seat: int, idea: str) -> str:
        if self.draft and not self.review.fault:
            return self.t("practice.done")
        return planting_lesson(self, seat, idea) if self.match.prompt(seat).with_tiles else ""

    def _meanwhile(self) -> str:
        if self.plot.is_full(self.view.planted):
            return self.t("results.full_bed")
        return self.t("said.rolls", who=self.name(self.view.turn)) if self.view.phase is Phase.ROLL else ""

    def _hint_marks(self) -> dict[int, Marks]:
        return {seat: step.marks for seat, hints in enumerate(self._hints) if (step := hints.step)}

    def marks(self) -> Marks:
        """Where several plant at once, the places are left to `paint_hands`, which shows whose each is."""
        every = self._hint_marks().values()
        if not self.painter.crowded:
            return next(iter(every), Marks())
        return Marks(
            tiles=[tile for one in every for tile in one.tiles], out=[tile for one in every for tile in one.out]
        )

    def marks_for(self, seat: int) -> tuple[Sequence[int], Sequence[Planting]]:
        marks = self._hint_marks().get(seat, Marks())
        return (*marks.tiles, *marks.out), [*marks.ghosts]

    def dimmed(self) -> list[int]:
        """The supply's tiles that are out of reach, where some are not."""
        reach = self.reach
        out_of_reach = [tile for tile in self.view.supply if self.movers and tile not in (*reach.carry, *reach.pick)]
        return out_of_reach if len(out_of_reach) < len(self.view.supply) else []

    def backdrop(self, canvas: Canvas) -> None:
        def paint() -> None:
            self.paint_place(canvas)
            for bench in self.benches:
                draw_legs(canvas, bench)

        canvas.backdrop(paint, (self.game, len(self.benches), self.has_tools, self.has_racks, self.strip_height))

    def paint_players(self, canvas: Canvas) -> None:
        for seat, bench in enumerate(self.benches):
            self.paint_seat(canvas, seat, bench)

    def paint_seat(self, canvas: Canvas, seat: int, bench: SeatBench, rim: str = "") -> None:
        paint_gardening_animal(
            canvas, self, seat, bench, self.antics, rim or (theme.SUN if self.is_up(seat) else ""), self.score(seat)
        )

    def paint_bed(self, canvas: Canvas) -> None:
        self.painter.paint(canvas, self.marks(), self.dimmed(), fresh=tiles_of(self.draft.plantings))
        if self.bot_marks:
            self.bot_marks.paint(canvas, but_for=self.draft.sum.tiles)

    def paint(self, canvas: Canvas) -> None:
        paint_header(canvas, [self], self.t(f"game.{self.game}"), self.named_headline())
        self.paint_players(canvas)
        self.paint_side(canvas)
        if self.strip_height:
            self.paint_strip(canvas)
        self.paint_bed(canvas)
        self._paint_cues(canvas)

    @property
    def keys_plant(self) -> bool:
        """Whether somebody's four keys are for planting, and not for something else."""
        return any(map(self.hands.uses_four_keys, self.rules.seats))

    def _paint_cues(self, canvas: Canvas) -> None:
        """The footer begins with what the mover's keys do. If the shared keys have that place, the four go last."""
        reach, seat, footer = self.reach, self.seat_of(self.app.devices.in_use), bars_of(self.stage).footer
        legend = FRect(footer.move(0, 10).topleft, (120, 58))  # low, to leave room for the weeds of the bench above
        if (reach.carry or reach.pick) and seat is not None and self._uses_shared_controls(seat):
            draw_cue(canvas, self.app, self.controls, "cue.choose", turning=bool(reach.carry))
            legend.bottomright = footer.bottomright
            if not self.match.awaiting.at_once:
                return
        if self.keys_plant and not self.benches[0].roomy:
            canvas.art_in(KEY_LEGEND, legend)

    def paint_over(self, canvas: Canvas) -> None:
        hinted = self._hint_marks() if self.painter.crowded else {}
        self.paint_hands(canvas, {seat: marks.ghosts for seat, marks in hinted.items()})
        self.painter.paint_over(canvas, self.marks())
        paint_refusals(canvas, self, self.benches)
        self.antics.draw(canvas, self.benches, self.match.seats, lambda seat: self.benches[seat].lap)
        for seat, pips in self.start_rolls.items():
            self.paint_die(canvas, pips, self.benches[seat].beside.center, 64)
        for seat in self.movers:
            self._hints[seat].paint(canvas, self._die_place)

    def paint_die(self, canvas: Canvas, pips: int, centre: Point, size: float) -> None:
        progress = self.motion.progress(self._rolled_at, TUMBLE)
        tumble(canvas, [pip_die_art(side) for side in PIPS], pip_die_art(pips), centre, size, progress)

    def paint_strip(self, canvas: Canvas) -> None:
        """The die, and the arithmetic of the draft or of the last move."""
        strip, last = self.strip, self.last_planting
        paint_potting_table(canvas, strip, theme.CREAM)
        if self.view.die:
            self.paint_die(canvas, self.view.die, self._die_place.center, self._die_place.width)
        if self.draft:
            self.paint_draft(canvas)
        elif (step := self.hints.step) and step.working:
            paint_working(canvas, self.plot, step.working, inset(strip, 8).move_to(width=strip.width - 100))
        elif last and self.motion.now - self.planted_at < _SUM_STAYS:
            canvas.art(animal(self.match.seats[last.seat].look), (strip.x + 44, strip.centery), 54)
            self.paint_arithmetic(canvas, last.arithmetic)
        else:
            self.paint_standing(canvas, inset(strip, 80, 2))

    def paint_arithmetic(self, canvas: Canvas, arithmetic: str) -> None:
        canvas.text(arithmetic, self.strip.center, 40, width=self.strip.width - 170)

    def paint_standing(self, canvas: Canvas, area: FRect) -> None:
        flowers = self.plot.value(*tiles_of(self.view.planted))
        line: str = self.t("draft.flowers", n=flowers, of=len(self.plot.bed.soil))
        if challenge := self.match.game.challenge(self.rules.setup.options):
            line += "\n" + self.t("challenge.par", par=self.t(f"score.{self.game}", n=challenge.par))
        canvas.paragraph(line, area, 24, theme.FADED_INK)

    def paint_draft(self, canvas: Canvas) -> None:
        strip, review = self.strip, self.review
        gain = self.t("draft.gain", n=abs(review.gain), gain=numeral(review.gain, signed=True)) if review.gain else ""
        canvas.text(review.arithmetic, (strip.centerx, strip.centery - 13 * bool(gain)), 36, width=strip.width - 170)
        canvas.text(gain, (strip.centerx, strip.bottom - 18), 20, theme.FADED_INK)
        if not review.fault:
            canvas.art(icon("tick"), (strip.x + 44, strip.centery), 48)
