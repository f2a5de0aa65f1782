"""What the garden games' screens share: the headline, the tools, hints, and the strip with the die and arithmetic."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property, partial

from pygame import FRect
from pygame.typing import Point

from ....art.cards import pip_die_art
from ....art.drawing import Drawing, animal, icon
from ....art.garden import planted_bed_art
from ....engine.intents import Intent
from ....language import as_sentence
from ....match import timing
from ....match.garden_hooks import garden_hooks_of
from ....match.puzzle_session import PLACE
from ....rules.contract import Event, Move
from ....rules.garden.draft import Draft
from ....rules.garden.gardening import PIPS, Bloomed, DieRolled, G, Phase, Planted, Said, StartRolled
from ....rules.garden.planting import tiles_of
from ....rules.garden.sums import numeral
from ....ui import theme
from ....ui.canvas import Canvas, centred
from ....ui.layout import inset, placed
from ....ui.motion import LONG_AGO, tumble
from ....ui.widgets import Button
from ...host.seated_match import SeatedMatch
from ..bench.bars import draw_cue, draw_header, in_footer, tile_tools, tool, undo_tool
from ..bench.bench_painter import BenchPainter, Marks
from ..landscape.setting import Setting
from .board_hints import BoardHints
from .bot_marks import BotMarks
from .drafting_board import GR, DraftingBoard
from .hint_painter import paint_working
from .hint_steps import Advice

TUMBLE = 0.5


class GardenBoard(DraftingBoard[GR, G]):
    chapter = "finish"  # of the garden, which is the game's place

    def __init__(self, seated_match: SeatedMatch, game: str, rules: GR, look: Callable[[int | None], G]) -> None:
        self._played = len(seated_match.match.history.entries)
        self._hints = BoardHints(self, self._put_draft_aside)
        self._hesitating = False  # the white flag has been chosen once
        self.last_planting: Planted | None = None
        self.start_rolls: dict[int, int] = {}
        self._said: tuple[str, dict[str, object], float] = ("", {}, 0)
        self._rolled_at = LONG_AGO
        self._setting = Setting(self.chapter)
        super().__init__(seated_match, game, rules, look)
        self._bot_marks = None if self.match.game.races else BotMarks(self.match, self.bench)

    @cached_property
    def painter(self) -> BenchPainter:
        return BenchPainter(self.bench, self.t)

    @placed
    def strip(self) -> FRect:
        return self._areas[1]

    @placed
    def side(self) -> FRect:
        return self._areas[2]

    @placed
    def _die_place(self) -> FRect:
        return centred((self.strip.right - 42, self.strip.centery), 66)

    # What each game fills in.

    def task(self) -> str:
        """What the person to move can do."""
        return self.t(f"{self.game.removesuffix('-solo')}.{self.view.phase}", n=self.view.die)

    def tools(self, seat: int) -> list[Button]:
        return []

    def paint_side(self, canvas: Canvas) -> None:
        raise NotImplementedError

    # Buttons and hints.

    def white_flag(self, label: str, move: Move, *, certain: bool = False) -> Button:
        """A move that gives something up. A slip must not make it, so it has to be chosen twice."""

        def choose() -> None:
            if self._hesitating or certain:
                self.play(move)
            else:
                self._hesitating = True

        return tool(
            "flag", self.t("word.sure" if self._hesitating else label), choose, None, urgent=self._hesitating or certain
        )

    def _put_draft_aside(self) -> None:
        self._drafts.add(Draft())

    @property
    def advice(self) -> Advice | None:
        return step.advice if (step := self._hints.step) else None

    def buttons(self) -> list[Button]:
        seat, t, controls = self.seated_match.mover, self.t, self.controls
        if seat is None:
            return []
        reach = self.reach
        tools = tile_tools(self.app, controls) if reach.carry else []
        if reach.carry:
            tools.append(undo_tool(self.app, controls, self._drafts.undo, enabled=self._drafts.can_undo))
        if not self.match.game.races:
            tools.append(self._hints.button())
        tools += self.tools(seat)
        if reach.drafting and self.draft:
            done = tool("tick", t("word.done"), partial(self.play, self.rules.finished(seat, self.draft)), None)
            tools.append(done if self.review.fault else replace(done, colour=theme.SUN))
        return controls.buttons() + controls.set_aside(in_footer(self.app, tools))

    def handle(self, intent: Intent) -> bool:
        return self.controls.handle(intent, self.buttons())

    def interrupt(self) -> None:
        self.bench.let_go_all()

    # Following the match.

    def say(self, event: Event, key: str, **values: object) -> None:
        self._said = key, values, self.match.now + max(timing.READING, timing.beat(event.beat, self.match.pace))

    def notice(self, event: Event) -> None:
        match event:
            case Planted():
                self.last_planting = event if event.arithmetic else None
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

    def update(self) -> None:
        if (played := len(self.match.history.entries)) != self._played:
            self._played, self._hesitating = played, False
            self._drafts.clear()
            self._hints.forget()
            if self._bot_marks:
                self._bot_marks.follow()
            if not self.focus.id.startswith("tile"):
                self.focus.id = ""
        if not self.match.holding:
            self.start_rolls = {}
        self._hints.update()
        self.bench.settle()
        self.painter.follow()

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
        if self._hints.pondering:
            return self.t("hint.thinking"), theme.SUN
        leading = advice and advice.marks != Marks() and self._hints.stage == PLACE
        if self.draft and not self.review.fault and not leading:
            return self.t("draft.ready"), theme.MINT
        if advice:
            return advice.words, theme.SUN
        if self.draft and (fault := self.review.fault):
            return self.t(f"refusal.{fault.reason}"), theme.CREAM
        task = self.task()
        return self.t("table.task", who=who, task=task) if who else as_sentence(task), theme.CREAM

    def says(self) -> Sequence[str]:
        return (self.headline()[0],)

    def show_how(self, move: Move | None) -> None:
        if move:
            self._hints.suggest(move)

    def _meanwhile(self) -> str:
        if self.plot.is_full(self.view.planted):
            return self.t("results.full_bed")
        return self.t("said.rolls", who=self.name(self.view.turn)) if self.view.phase is Phase.ROLL else ""

    def marks(self) -> Marks:
        return advice.marks if (advice := self.advice) else Marks()

    def dimmed(self) -> list[int]:
        """The supply's tiles that are out of reach, where some are not."""
        out_of_reach = [tile for tile in self.view.supply if self.refusal(tile)]
        return out_of_reach if len(out_of_reach) < len(self.view.supply) else []

    def backdrop(self, canvas: Canvas) -> None:
        self._setting.show(canvas)

    def paint(self, canvas: Canvas) -> None:
        instruction = self.t.again(self.seated_match.instruction)
        line, colour = (instruction, theme.SKY) if instruction else self.headline()
        draw_header(canvas, self.t(f"game.{self.game}"), line, self.plot.bed.rules, colour)
        self.paint_side(canvas)
        self.paint_strip(canvas)
        reach = self.reach
        self.painter.paint(canvas, self.marks(), self.dimmed(), fresh=tiles_of(self.draft.plantings))
        if self._bot_marks:
            self._bot_marks.paint(canvas, but_for=self.draft.sum.tiles)
        if reach.carry or reach.pick:
            draw_cue(canvas, self.app, self.controls, "cue.choose", turning=bool(reach.carry))

    def paint_over(self, canvas: Canvas) -> None:
        self.painter.paint_over(canvas, self.marks())
        if self.seated_match.mover is not None:
            self._hints.paint(canvas, self._die_place)

    @property
    def _watched(self) -> Point:
        """Return the point that the animals watch: a tile that is being carried, or else the bed."""
        return next(
            (carry.pointer for carry in self.bench.carried.values() if carry.pointer), self.bench.bed.soil.center
        )

    def _face(self, seat: int, at: Point) -> Drawing:
        return self.app.puppets.face(self.match.seats[seat].look, at, self._watched)

    def _paint_animal(self, canvas: Canvas, seat: int, centre: Point, size: float) -> None:
        self.app.puppets.draw(canvas, self.match.seats[seat].look, centre, size, self._watched)

    def paint_die(self, canvas: Canvas, pips: int, centre: Point, size: float) -> None:
        progress = self.motion.progress(self._rolled_at, TUMBLE)
        tumble(canvas, [pip_die_art(side) for side in PIPS], pip_die_art(pips), centre, size, progress)

    def paint_strip(self, canvas: Canvas) -> None:
        """The die, and the arithmetic of the draft or of the last move."""
        strip, last = self.strip, self.last_planting
        canvas.panel(strip)
        if self.view.die:
            self.paint_die(canvas, self.view.die, self._die_place.center, self._die_place.width)
        if self.draft:
            self.paint_draft(canvas)
        elif (step := self._hints.step) and step.working:
            paint_working(canvas, self.plot, step.working, inset(strip, 8).move_to(width=strip.width - 100))
        elif last:
            canvas.art(animal(self.match.seats[last.seat].look), (strip.x + 44, strip.centery), 54)
            canvas.text(last.arithmetic, strip.center, 40, width=strip.width - 170)
        else:
            flowers = self.plot.value(*tiles_of(self.view.planted))
            line: str = self.t("draft.flowers", n=flowers, of=len(self.plot.bed.soil))
            if challenge := self.match.game.challenge(self.rules.setup.options):
                line += "\n" + self.t("challenge.par", par=self.t(f"score.{self.game}", n=challenge.par))
            canvas.paragraph(line, inset(strip, 80, 2), 24, theme.FADED_INK)

    def paint_draft(self, canvas: Canvas) -> None:
        strip, review = self.strip, self.review
        gain = self.t("draft.gain", n=abs(review.gain), gain=numeral(review.gain, signed=True)) if review.gain else ""
        canvas.text(review.arithmetic, (strip.centerx, strip.centery - 13 * bool(gain)), 36, width=strip.width - 170)
        canvas.text(gain, (strip.centerx, strip.bottom - 18), 20, theme.FADED_INK)
        if not review.fault:
            canvas.art(icon("tick"), (strip.x + 44, strip.centery), 48)
