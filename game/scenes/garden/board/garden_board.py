"""What the garden games' screens share: the animals round the bed, the headline, the tools, hints, and the die."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from pygame import FRect
from pygame.typing import Point

from ....art.cards import pip_die_art
from ....art.drawing import Drawing, animal, icon
from ....art.garden import planted_bed_art
from ....engine.intents import Command
from ....language import as_sentence
from ....match import timing
from ....match.garden_hooks import HINT, garden_hooks_of
from ....match.pick import Asked
from ....match.prompt import BACK, Area, Choice
from ....match.puzzle_session import PLACE
from ....rules.contract import Event, Move
from ....rules.garden.gardening import PIPS, Bloomed, DieRolled, G, Phase, Planted, Said, StartRolled
from ....rules.garden.planting import tiles_of
from ....rules.garden.plot import Planting
from ....rules.garden.sums import numeral
from ....ui import theme
from ....ui.canvas import Canvas, centred
from ....ui.layout import inset, placed
from ....ui.motion import LONG_AGO, tumble
from ....ui.widgets import Button
from ...host.marks import art_of
from ...host.seated_match import SeatedMatch
from ...table.antics import Antics
from ...table.bench import SeatBench, bench_in, draw_legs
from ..bench.bars import draw_cue, draw_header, in_footer, tile_tools, tool, undo_tool
from ..bench.bench_painter import Marks
from ..bench.garden_layout import GardenTable, bars_of, garden_table
from .board_hints import BoardHints
from .bot_marks import BotMarks
from .drafting_board import GR, DraftingBoard
from .gardeners import paint_gardening_animal, paint_potting_table, planting_lesson
from .hint_painter import paint_working
from .hint_steps import Advice

TUMBLE = 0.5
_SUM_STAYS = 4.0


class GardenBoard(DraftingBoard[GR, G]):
    panel_width = 200.0
    beds_share = 0.6  # of the room between the benches
    strip_height = 76
    has_racks = False  # the seats' own tiles stand on their benches

    def __init__(self, seated_match: SeatedMatch, game: str, rules: GR, look: Callable[[int | None], G]) -> None:
        super().__init__(seated_match, game, rules, look)
        self._played = len(self.match.history.entries)
        self._hints = [BoardHints(self, seat) for seat in rules.seats]
        self.antics = Antics(self.motion)
        self.last_planting: Planted | None = None
        self.start_rolls: dict[int, int] = {}
        self._said: tuple[str, dict[str, object], float] = ("", {}, 0)
        self._rolled_at = self.planted_at = LONG_AGO
        self._bot_marks = None if self.match.game.races else BotMarks(self.match, self.bench)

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
        return [*self.table.panels, *self.table[1:], bars_of(self.stage).footer.inflate(-400, 0)]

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

    def paint_side(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def speaks_at(self, seat: int) -> Point:
        return self.benches[seat].plank.center

    def is_up(self, seat: int) -> bool:
        return self.match.awaiting.movers == (seat,) and len(self.rules.seats) > 1

    # Buttons and hints.

    @property
    def hints(self) -> BoardHints:
        return self._hints[self.actor()]

    @property
    def advice(self) -> Advice | None:
        return step.advice if (step := self.hints.step) else None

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

    def buttons(self) -> list[Button]:
        if not self.movers:
            return []
        seat, controls, tools = self.movers[0], self.controls, []
        choices = self.side_choices(seat)
        shared = any(
            not self.hands.uses_own_keys(mover) and not self.match.seats[mover].on_phone for mover in self.movers
        )
        if self.reach.carry and (shared or self.bench.carried):
            tools += tile_tools(self.app, controls)
        if self.reach.carry and (shared or self.bench.carried or self.draft) and BACK.id not in choices:
            back = partial(self.seated_match.take, seat, BACK.id)
            tools.append(undo_tool(self.app, controls, back, enabled=seat in self.match.drafts))
        tools += filter(
            None, (self.tool_for(*offer) for offer in sorted(choices.values(), key=lambda offer: offer[0].id == "tick"))
        )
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
                self.say(
                    event,
                    "said.start_tie" if self.view.contenders[1:] else "said.starts",
                    who=self.name(self.view.turn),
                )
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
            if self._bot_marks:
                self._bot_marks.follow()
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
        movers, advice = self.match.awaiting.movers, self.advice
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

    def marks(self) -> Marks:
        every = [step.advice.marks for hints in self._hints if (step := hints.step)]
        tiles, ghosts, out = (
            [one for marks in every for one in getattr(marks, part)] for part in ("tiles", "ghosts", "out")
        )
        return Marks(tiles=tiles, ghosts=ghosts, out=out) if every[1:] else next(iter(every), Marks())

    def marks_for(self, seat: int) -> tuple[Sequence[int], Sequence[Planting]]:
        marks = step.advice.marks if (step := self._hints[seat].step) else Marks()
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
        if self._bot_marks:
            self._bot_marks.paint(canvas, but_for=self.draft.sum.tiles)

    def paint(self, canvas: Canvas) -> None:
        instruction = self.t.again(self.seated_match.instruction)
        line, colour = (instruction, theme.SKY) if instruction else self.headline()
        draw_header(canvas, self.t(f"game.{self.game}"), line, self.plot.bed.rules, colour)
        self.paint_players(canvas)
        self.paint_side(canvas)
        if self.strip_height:
            self.paint_strip(canvas)
        self.paint_bed(canvas)
        reach, seat = self.reach, self.seat_of(self.app.devices.in_use)
        if (
            (reach.carry or reach.pick)
            and seat is not None
            and not self.hands.uses_own_keys(seat)
            and not self.match.seats[seat].on_phone
        ):
            draw_cue(canvas, self.app, self.controls, "cue.choose", turning=bool(reach.carry))

    def paint_over(self, canvas: Canvas) -> None:
        self.hands.paint(canvas, self.buttons())
        self.paint_cursors(canvas)
        self.painter.paint_over(canvas, self.marks())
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
            canvas.text(last.arithmetic, strip.center, 40, width=strip.width - 170)
        else:
            self.paint_standing(canvas, inset(strip, 80, 2))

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
