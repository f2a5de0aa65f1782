"""The garden scene for one puzzler."""

from collections.abc import Callable, Sequence

from pygame import FRect, Vector2

from ....art.drawing import icon
from ....art.garden import picture_art, rule_art
from ....engine.intents import Command, Intent, Interrupted, Order
from ....match.puzzle_session import PuzzleSession
from ....match.seats import Age
from ....match.timing import COMPLAINT, SLICES_PER_STEP
from ....rules.contract import Refusal
from ....rules.garden.planting import Put, TakeOut, tiles_of
from ....rules.garden.plot import Planting, Plot
from ....rules.puzzles import campaign
from ....rules.puzzles.endless import SERIES
from ....rules.puzzles.puzzle import Pin, SwitchRule
from ....storage.efforts import EffortMeter
from ....storage.progress import Task, earns_extra_star, has_solved, take_up
from ....storage.taught import note_practised
from ....ui import theme
from ....ui.canvas import Canvas, centred
from ....ui.layout import FILL, at_most, placed, rows
from ....ui.pointing_hand import point_at
from ....ui.widgets import Button, name_marked_button, switch, tag, thinking
from ...context import Context
from ...dialogs.pause import Paused
from ...happenings import HintAsked, PuzzleSolved, TileHandled
from ...host.teaching import teach
from ...scene import Scene, pause_button
from ...screens import Screen
from ..bench.bars import draw_cue, draw_header, in_footer, tile_tools, tool, undo_tool
from ..bench.bench import Bench
from ..bench.bench_painter import BenchPainter, Marks
from ..bench.bloom import SHAPES, Bloom
from ..bench.demonstration import demonstrate
from ..bench.places import LARGEST_CELL, Tray
from ..bench.tile_controls import TileControls
from ..landscape.setting import Setting
from .answer_check import AnswerCheck
from .first_steps import FirstSteps
from .hint_guide import STRIP_HEIGHT, HintGuide
from .hint_pages import Page
from .puzzle_layout import PuzzleLayout, puzzle_layout, shows_photo
from .reason_painter import paint_reason
from .rule_lesson import RuleLesson
from .tasks import leave_task, setting_of, task_title, topic_of, topics_of

CELEBRATION = 1.9  # the butterflies have left by then
_LANDING = 0.3  # of the last tile
_NOTICED_AFTER = 0.25
_GENTLE = campaign.SPROUTS[:7]  # a tile that is let go near its place goes in, and none needs turning


class PuzzleScene(Scene):
    settles_in = COMPLAINT + 0.2
    tune = "garden"

    def __init__(self, app: Context, task: Task, new_rules: Sequence[str] = ()) -> None:
        super().__init__(app)
        self.task, self.puzzle = task, task.puzzle
        self.session = self.take_up()
        self._meter = EffortMeter(app.store.profiles.playing, task.number, self.session.position.placed)
        self.bench = Bench(app, self, lambda: self._layout.bed, forgiving=task.number in _GENTLE)
        self._guide = HintGuide(self.t, self.session, self.bench)
        self.controls = TileControls(self.bench, self.focus)
        self.painter = BenchPainter(
            self.bench,
            self.t,
            fixed=tiles_of(self.puzzle.fixed),
            traced=task.number in (*campaign.TRACED, *campaign.SPROUTS),
        )
        self._first_steps = FirstSteps(app, task, self.bench)
        self._lesson = RuleLesson(self.bench, () if self._first_steps.now()[1] else new_rules)
        self._new_rules = new_rules
        self._setting = Setting(setting_of(task))
        self._bloom: Bloom | None = None
        self._followed = 0
        self._pinning = False  # choosing a planted tile pins it, and does not lift it
        self._answer_check = AnswerCheck(task)
        person = None if task.number or task.series else app.store.profiles.playing
        self._solved_before = bool(person and has_solved(person, task.puzzle))
        self._asked_at, self._searched = 0.0, False
        self.controls.point_out(self._first_steps.now()[0])

    @placed
    def _layout(self) -> PuzzleLayout:
        return puzzle_layout(self.stage, self.task)

    @property
    def _strip_and_tray(self) -> list[FRect]:
        """The tray makes room for the strip of a hint's cases."""
        return rows(self._layout.tray, STRIP_HEIGHT * self._guide.has_strip, FILL, gap=10)

    def take_up(self) -> PuzzleSession:
        return take_up(self.app.store, self.app.profile, self.task)

    # What the bench asks.

    @property
    def plot(self) -> Plot:
        return self.session.rules.task(self.session.position).plot

    def planted(self) -> Sequence[Planting]:
        return self.puzzle.fixed + self.session.position.placed

    def trays(self) -> list[Tray]:
        loose = tuple(tile for tile in self.puzzle.given if tile not in tiles_of(self.planted()))
        return [Tray(self._strip_and_tray[1], loose, self.puzzle.given, LARGEST_CELL)]

    def refusal(self, tile: int, source: str) -> Refusal | None:
        return None if tile in self.puzzle.given else Refusal("fixed", piece=tile)

    def carries(self, tile: int, source: str) -> bool:
        return tile in self.puzzle.given and not (self._pinning and tile in tiles_of(self.planted()))

    def pick(self, tile: int) -> None:
        if tile not in self.puzzle.given:
            raise Refusal("fixed", piece=tile)
        self.session.play(Pin(0, tile))
        self.tell(TileHandled("planted"))

    def fault(self, planting: Planting) -> Refusal | None:
        return self.session.rules.fault(self.session.position, planting)

    def plant(self, planting: Planting) -> None:
        self.session.play(Put(0, planting))

    def put_aside(self, tile: int) -> None:
        self.session.play(TakeOut(0, (tile,)))

    # The scene.

    @property
    def moving(self) -> bool:
        showing = self._bloom or self._lesson.rule
        return bool(showing) or self.session.searching or self._answer_check.working or self._hint().marks != Marks()

    def cover(self) -> None:
        super().cover()
        self._meter.pause()
        self.bench.let_go_all()

    def pause(self) -> None:
        self.scenes.open(
            Screen.PAUSE, Paused(topic_of(self.task), lambda: leave_task(self.app, self.task), task=self.task)
        )

    def _with_empty_hands(self, change: Callable[[], None]) -> Callable[[], None]:
        def act() -> None:
            self.bench.let_go_all()
            change()

        return act

    def _ask_for_hint(self) -> None:
        if self._thinking:
            self.session.cancel_hint()
            return
        self.tell(HintAsked())
        self._asked_at = self.motion.now
        self._guide.press()
        self.session.think(SLICES_PER_STEP)
        self.controls.point_out(self._hint().marks)

    def _switch_pinning(self) -> None:
        self._pinning = not self._pinning
        self.session.cancel_hint()
        if self._pinning:
            self.controls.point_out(Marks(tiles=tiles_of(self.session.position.placed[-1:])))

    def _clearing_tools(self) -> list[Button]:
        """The rake spares the pinned tiles, unless there are no others."""
        t, session, position = self.t, self.session, self.session.position
        sparing, started = 0 < len(position.pinned) < len(position.placed), bool(position.placed)
        label, clear = ("tool.others", session.take_back_unpinned) if sparing else ("tool.again", session.start_again)
        rake = tool("rake", t(label), self._with_empty_hands(clear), None, enabled=started)
        if self.task.number in campaign.SPROUTS or "copy" in self.puzzle.ideas:  # there is nothing to try out
            return [rake]
        switch_pinning = self._with_empty_hands(self._switch_pinning)
        return [tool("pin", t("tool.pin"), switch_pinning, None, enabled=started, urgent=self._pinning), rake]

    def _switch_rule(self) -> None:
        self.session.play(SwitchRule(0, not self.session.position.strict))

    def buttons(self) -> list[Button]:
        if self.session.solved:
            return []
        t, session, controls = self.t, self.session, self.controls
        tools = [
            *tile_tools(self.app, controls),
            undo_tool(self.app, controls, session.undo, enabled=bool(session.history.entries)),
            tool(
                "redo",
                t("tool.redo"),
                self._with_empty_hands(session.redo),
                Command.REDO,
                enabled=session.history.can_redo,
            ),
            *self._clearing_tools(),
            tool("hint", t("tool.stop" if self._thinking else "tool.hint"), self._ask_for_hint, Command.HINT),
        ]
        if self.app.profile.age is not Age.GROWN_UP or self.task.number in campaign.SPROUTS:
            tools = [one for one in tools if one.id != "redo"]  # it takes two keys at once
        cases = self._guide.buttons(self._strip_and_tray[0]) if self._guide.has_strip else []
        others = [*cases, *in_footer(self.app, tools), pause_button(self.pause)]
        if self.task.number in campaign.EXTRA_STAR:
            action = self._with_empty_hands(self._switch_rule)
            others.append(Button("rule", self._layout.extra, action, t("puzzle.extra_rule"), paint=self._paint_switch))
        return controls.buttons() + controls.set_aside(others)

    def handle(self, intent: Intent) -> None:
        if self.session.solved:
            return
        if isinstance(intent, Interrupted):
            self.pause()
        elif isinstance(intent, Order) and intent.command is Command.HELP:
            teach(self.app, topics_of(self.task))
        elif not self.controls.handle(intent, self.buttons()):
            super().handle(intent)
        position = self.session.position
        if not self.covered:
            self._meter.note(self.motion.now, position.placed, self.bench.complaints.get(self.bench.source))
        if self.bench.carried or self.session.searching or self.session.hint or not position.placed:
            self._pinning = False
        if self.bench.carried or self.session.searching or self.session.hint:
            self._end_lesson()
        self.painter.follow()

    def _end_lesson(self) -> None:
        """Whoever leaves before they have tried anything gets the lesson again."""
        self._lesson.end()
        for rule in self._new_rules:
            note_practised(self.app.store, rule, [self.app.profile.seat])
        self._new_rules = ()

    def shown(self, at: float) -> None:
        self._searched = False

    def _search(self) -> None:
        """Search once a frame only. The steps that catch up after a slow frame would make the next slower still."""
        self._searched = True
        if self.session.searching:
            self.session.think(SLICES_PER_STEP)
            if self.session.hint:
                self.controls.point_out(self._hint().marks)
                self.painter.follow()
        elif self.task.series in SERIES:
            self.app.puzzle_grower.tend(
                self.task.series, self.app.dice, 1
            )  # one slice, since the player is in no hurry
        else:
            self._answer_check.work()

    def update(self) -> None:
        if not self._searched:
            self._search()
        if len(self.session.history.entries) != self._followed:
            self._followed = len(self.session.history.entries)
            if self.session.position.placed:
                self._end_lesson()
            if not self.bench.carried:
                self.controls.point_out(self._first_steps.now()[0])
            self.painter.follow()
        if not self.session.solved:
            return
        if self._bloom is None:
            self.painter.bloomed_at = self.motion.now
            self._bloom = Bloom(
                self.bench, SHAPES.get(self.task.number, ""), self.motion.now + _LANDING, traced=self.painter.traced
            )
            self.bench.let_go_all()
            self.painter.follow()
            self._celebrate()
        elif self.motion.now - self.painter.bloomed_at > CELEBRATION:
            self.finish()

    def _celebrate(self) -> None:
        self.tell(PuzzleSolved(self.task, self.session.stars))

    def finish(self) -> None:
        self.scenes.open(Screen.SOLVED, self.task, self.session.stars, earns_extra_star(self.task, self.session))

    def _hint(self) -> Page:
        if page := self._guide.page:
            return page
        if why_none := "thinking" if self._thinking else self.session.no_hint:
            return Page(Marks(), self.t(f"hint.{why_none}"))
        if self._pinning or self._answer_check.has_none:
            return Page(Marks(), self.t("hint.pinning" if self._pinning else "hint.no_answer"))
        if rule := self._lesson.rule:
            return Page(Marks(), self.t(f"rule.{rule}"), rule_art(rule))
        return Page(*self._first_steps.now())

    @property
    def _rules(self) -> Sequence[str]:
        """Name two rules at most, and first those that the bed itself does not show."""
        ideas = self.session.rules.task(self.session.position).ideas
        return sorted(ideas, key=lambda idea: idea in ("bugs", "butterflies"))[:2]

    @property
    def _rule_line(self) -> str:
        return self.t("rule.both" if set(self._rules) == {"bugs", "neighbours"} else f"rule.{self._rules[0]}")

    @property
    def _thinking(self) -> bool:
        """Whether a search has gone on for long enough to be noticed."""
        return self.session.searching and self.motion.now - self._asked_at > _NOTICED_AFTER

    def says(self) -> Sequence[str]:
        return () if self.session.solved else (task_title(self.t, self.task), self._rule_line, self._hint().words)

    def _paint_switch(self, canvas: Canvas, rect: FRect) -> None:
        canvas.art(icon("extra-star"), (rect.x + 32, rect.centery), 40)
        canvas.paragraph(
            self.t("puzzle.extra_rule"),
            FRect(rect.x + 60, rect.y, rect.width - 280, rect.height),
            theme.SMALL,
            align="left",
        )
        canvas.art(rule_art("neighbours"), (rect.right - 158, rect.centery), 108)
        switch(canvas, (rect.right - 54, rect.centery), self.session.position.strict)

    def _paint_pins(self, canvas: Canvas) -> None:
        position = self.session.position
        for planting in position.placed if self._pinning else position.pinned:
            if self.bench.is_free(planting.tile):
                lie, pinned = self.bench.in_bed(planting), planting in position.pinned
                corner = lie.first_flower + Vector2(-0.22, -0.22) * lie.cell
                canvas.box(centred(corner, lie.cell * 0.54), theme.WHITE if pinned else theme.STONE, lie.cell * 0.27)
                canvas.art(icon("pin"), corner, lie.cell * 0.44, opacity=1 if pinned else 0.3)

    def _paint_solved(self, canvas: Canvas, bloom: Bloom) -> None:
        """The tray slides away, and a shape gets its name."""
        gone, side = self.motion.progress(bloom.since, 0.5) ** 2, self._layout.side
        if gone < 1:
            canvas.panel(side.move(0, gone * (self.stage.bottom - side.top)), theme.SAND, 26)
        name = self.t(f"shape.{bloom.shape}") if bloom.shape else task_title(self.t, self.task)
        sign = at_most(self.parts.heading, 380)
        canvas.panel(sign, theme.SUN if bloom.shape else theme.CREAM)
        canvas.text(name, sign.center, theme.HEADING, width=sign.width - 24)
        bloom.paint(canvas)

    def paint(self, canvas: Canvas) -> None:
        self._setting.show(canvas)
        if self._bloom and self.motion.now >= self._bloom.since:
            self._paint_solved(canvas, self._bloom)
            return
        bed, (marks, hint, picture, _) = self.plot.bed, self._hint()
        line, colour = (hint, theme.SUN) if hint else (self._rule_line, theme.CREAM)
        rules = () if picture or (hint and not self.upright) else self._rules
        look = self.app.profile.look if self.app.store.profiles.has_several_people else ""
        draw_header(canvas, task_title(self.t, self.task), line, rules, colour, look, picture)
        canvas.panel(self._layout.side, theme.SAND, 26)
        if self._solved_before:
            side = self._layout.side
            tag(canvas, self.t("solved.before"), (side.right - 12, side.y), theme.MINT, icon("tick"), from_right=True)
        if shows_photo(self.task):
            canvas.art_in(picture_art(bed), self._layout.extra)
        self.painter.paint(canvas, marks)
        if not self.session.solved:
            self._paint_pins(canvas)

    def _paint_cues(self, canvas: Canvas, buttons: Sequence[Button]) -> None:
        """Say what Confirm would do now."""
        marked = self.focus.marked(buttons, pointing=self.app.devices.pointing)
        on_a_tile = "tool.pin" if self._pinning else "cue.lift"
        draw_cue(canvas, self.app, self.controls, on_a_tile if marked.startswith("tile") else "cue.choose")
        name_marked_button(canvas, buttons, marked)

    def paint_over(self, canvas: Canvas) -> None:
        (marks, _, _, reason), buttons = self._hint(), self.buttons()
        if not self.session.solved:
            self._paint_cues(canvas, buttons)
        self.painter.paint_over(canvas, marks)
        self._lesson.paint(canvas)
        if self._lesson.rule == "mirrors":
            point_at(canvas, self.motion, next(one.rect.center for one in buttons if one.id == "flip"))
        if reason:
            paint_reason(canvas, self.bench, reason)
        if count := self._guide.count:
            tag(canvas, count, self._strip_and_tray[0].move(0, 4).midbottom, theme.WHITE)
        if self._thinking:
            thinking(canvas, self.bench.bed.soil.center, self.motion.now)
        if (marks.ghosts or marks.out) and not self.covered and (self._guide.shows_move or not self.session.hint):
            demonstrate(canvas, self.bench, marks, buttons)
