"""The garden scene for one puzzler."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from pygame import FRect
from pygame.math import clamp

from ....art import icon, picture_art, rule_art
from ....engine import Command, Intent, Interrupted, Order, Pointer
from ....match import Age
from ....match.puzzle_session import PuzzleSession
from ....match.timing import COMPLAINT, SLICES_PER_STEP
from ....rules import Refusal
from ....rules.garden.planting import Put, TakeOut, tiles_of
from ....rules.garden.plot import Planting, Plot
from ....rules.puzzles import campaign
from ....rules.puzzles.endless import SERIES
from ....rules.puzzles.puzzle import SwitchRule
from ....storage import Task, earns_extra_star, has_solved, note_practised, take_up
from ....storage.efforts import EffortMeter
from ....ui import (
    Button,
    Canvas,
    at_most,
    centred,
    inset,
    name_marked_button,
    placed,
    point_at,
    shaped,
    switch,
    tag,
    theme,
    thinking,
)
from ....ui.tree import Layout
from ... import Context, HintAsked, PuzzleSolved, Scene, Screen, pause_button
from ...dialogs.pause import Paused
from ..bench.bars import beside_strip, draw_cue, draw_header, tile_tools, tool, undo_tool
from ..bench.bench import Bench
from ..bench.bench_painter import BenchPainter, Marks
from ..bench.bloom import SHAPES, Bloom
from ..bench.demonstration import demonstrate
from ..bench.places import LARGEST_CELL, Tray
from ..bench.tile_controls import TileControls
from ..landscape.scenery import Background
from .answer_check import AnswerCheck
from .first_steps import FirstSteps
from .hint_guide import HintGuide
from .hint_pages import HintPage
from .pencil import Pencil
from .puzzle_layout import PuzzleLayout, puzzle_layout, shows_photo
from .reason_painter import paint_reason
from .rule_lesson import RuleLesson
from .rules_in_force import rule_strip
from .tasks import chapter_behind, leave_task, opened_from, task_title

CELEBRATION = 1.9  # the butterflies have left by then
_LANDING = 0.3  # of the last tile
_NOTICED_AFTER = 0.25
_LONGEST_THOUGHT = 300  # seconds; after a longer gap between two inputs, nobody was there
_GENTLE = campaign.SPROUTS[:7]  # a tile that is let go near its place goes in, and none needs turning


class PuzzleScene(Scene):
    settles_in = COMPLAINT + 0.2
    tune = "garden"

    def __init__(self, app: Context, task: Task, new_rules: Sequence[str] = ()) -> None:
        super().__init__(app)
        self.task, self.puzzle = task, task.puzzle
        self.origin = opened_from(app)
        self.session = self.take_up()
        self._meter = EffortMeter(app.store.profiles.playing, task.number, self.session.position.placed)
        self.bench = Bench(app, self, lambda: self._layout.bed, forgiving=task.number in _GENTLE)
        self.guide = HintGuide(self.t, self.session, self.bench)
        self.controls = TileControls(self.bench, self.focus)
        traced = task.number in (*campaign.TRACED, *campaign.SPROUTS)
        self.painter = BenchPainter(self.bench, self.t, fixed=tiles_of(self.puzzle.fixed), traced=traced)
        self._first_steps = FirstSteps(app, task, self.bench)
        self.lesson = RuleLesson(self.bench, () if self._first_steps.now()[1] else new_rules)
        self._new_rules = new_rules
        self._background = Background(chapter_behind(task))
        self._bloom: Bloom | None = None
        self._followed = 0
        self._pencil = Pencil(self.session, self.bench)
        self._enlarged = False  # the picture to copy lies over the tray
        self._timed_until = self.born
        self._answer_check = AnswerCheck(task)
        person = None if task.number or task.series else app.store.profiles.playing
        self._solved_before = bool(person and has_solved(person, task.puzzle))
        self._asked_at, self._searched = 0.0, False
        self.controls.point_out(self._first_steps.now()[0])

    @placed
    def _layout(self) -> PuzzleLayout:
        return puzzle_layout(self.stage, self.task)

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
        return [Tray(self._layout.tray, loose, self.puzzle.given, LARGEST_CELL)]

    def refusal(self, tile: int, source: str) -> Refusal | None:
        return None if tile in self.puzzle.given else Refusal("fixed", piece=tile)

    def carries(self, tile: int, source: str) -> bool:
        return tile in self.puzzle.given

    def pick(self, tile: int) -> None:
        raise Refusal("fixed", piece=tile)

    def fault(self, planting: Planting) -> Refusal | None:
        return self.session.rules.fault(self.session.position, planting)

    def plant(self, planting: Planting) -> None:
        self.session.play(Put(0, planting))

    def put_aside(self, tile: int) -> None:
        self.session.play(TakeOut(0, (tile,)))

    # The scene.

    @property
    def moving(self) -> bool:
        showing = self._bloom or self.lesson.rule
        return bool(showing) or self.session.searching or not self._answer_check.done or self.page.marks != Marks()

    def cover(self) -> None:
        super().cover()
        self._meter.pause()
        self.bench.let_go_all()

    def uncover(self) -> None:
        super().uncover()
        self._timed_until = self.motion.now

    def pause(self) -> None:
        leave = partial(leave_task, self.app, self.task)
        self.scenes.open(Screen.PAUSE, Paused(self._rules[0], leave, task=self.task, explain=self._explain))

    def _explain(self) -> None:
        if self._rules[1:]:
            self.scenes.open(Screen.RULES, self._rules)
        else:
            self.scenes.open(Screen.HELP, self._rules[0])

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
        self.guide.press()
        self.session.think(SLICES_PER_STEP)
        self.controls.point_out(self.page.marks)

    def _switch_pencil(self) -> None:
        self._pencil.in_hand = not self._pencil.in_hand
        self.session.cancel_hint()
        self._end_lesson()
        self.focus.id = ""  # on to the first cell, or back to the first tile

    def _switch_enlarged(self) -> None:
        self._enlarged = not self._enlarged
        self.focus.id = ""

    def _switch_rule(self) -> None:
        self.session.play(SwitchRule(0, not self.session.position.strict))

    @property
    def _offers_redo(self) -> bool:
        return self.app.profile.age is Age.GROWN_UP and self.task.number not in campaign.SPROUTS

    def _footer(self) -> tuple[FRect, list[Button]]:
        """Make the tools. The rarer ones are only pictures, and are named when they have the ring."""
        t, session, position = self.t, self.session, self.session.position

        def small(id: str, label: str, action: Callable[[], None], **state: bool) -> Button:
            return replace(tool(id, label, self._with_empty_hands(action), None, **state), terse=True)

        tools = [
            *tile_tools(self.app, self.controls),
            undo_tool(self.app, self.controls, session.undo, enabled=bool(session.history.entries)),
        ]
        if self._offers_redo:
            tools.append(small("redo", t("tool.redo"), session.redo, enabled=session.history.can_redo))
        if self.task.number not in campaign.SPROUTS and "copy" not in self.puzzle.ideas:  # or there is nothing to note
            tools.append(small("pencil", t("tool.pencil"), self._switch_pencil, urgent=self._pencil.in_hand))
        noted, sparing = bool(position.marks or position.crossed), 0 < len(position.pinned) < len(position.placed)
        raking = "others" if sparing else "rub_out" if noted and not position.placed else "again"
        tools.append(small("rake", t(f"tool.{raking}"), session.rake, enabled=noted or bool(position.placed)))
        tools.append(tool("hint", t("tool.stop" if self._thinking else "tool.hint"), self._ask_for_hint, Command.HINT))
        return beside_strip(self.app, tools)

    def _photo(self, place: FRect) -> Button:
        switch_size = self._with_empty_hands(self._switch_enlarged)
        label = self.t("word.ok" if self._enlarged else "puzzle.enlarge")
        return Button("photo", place, switch_size, label, colour=theme.SAND, paint=self._paint_photo)

    def buttons(self) -> list[Button]:
        if self.session.solved:
            return []
        layout, (strip, tools), corner = self._layout, self._footer(), pause_button(self.pause)
        if self._enlarged:
            place = layout.side.unionall([tool.rect for tool in tools if self.upright])
            return [self._photo(place), replace(corner, id="back", icon="back", action=self._switch_enlarged)]
        tiles = self.controls.buttons()
        others = self.guide.buttons(strip) + tools if self.guide.has_strip else tools
        if notes := self._pencil.buttons():
            loose = () if self._pencil.crosses_out else [f"tile {tile}" for tile in self.trays()[0].tiles]
            tiles = notes + [button for button in tiles if button.id in loose]
            corner = replace(corner, id="back", icon="back", action=self._switch_pencil)
        others += [corner, Button("rules", layout.rules, self._explain, shortcut=Command.HELP, bare=True)]
        if shows_photo(self.task):
            art = picture_art(self.plot.bed)
            others.append(self._photo(shaped(layout.extra, art.width, art.height)))
        if self.task.number in campaign.EXTRA_STAR:
            action = self._with_empty_hands(self._switch_rule)
            others.append(Button("rule", layout.extra, action, self.t("puzzle.extra_rule"), paint=self._paint_switch))
        return tiles + self.controls.set_aside(others)

    def _is_for_the_tiles(self, intent: Intent) -> bool:
        """The tiles would take any touch on something that the scene draws itself."""
        if isinstance(intent, Pointer) and not self.bench.carried:
            places = self._layout.rules, *(button.rect for button in self._pencil.buttons())
            return not self._enlarged and not any(place.collidepoint(intent.position) for place in places)
        return True

    def handle(self, intent: Intent) -> None:
        if self.session.solved:
            return
        self.session.seconds += clamp(intent.at - self._timed_until, 0, _LONGEST_THOUGHT)
        self._timed_until = intent.at
        can_redo = self.session.history.can_redo and not self._enlarged
        if isinstance(intent, Interrupted):
            self.pause()
        elif isinstance(intent, Order) and intent.command is Command.REDO and self._offers_redo and can_redo:
            self._with_empty_hands(self.session.redo)()
        elif not (self._is_for_the_tiles(intent) and self.controls.handle(intent, self.buttons())):
            super().handle(intent)
        if not self.covered:
            placed = self.session.position.placed
            self._meter.note(self.motion.now, placed, self.bench.complaints.get(self.bench.source))
        if self.bench.carried or self.session.searching or self.session.hint:
            self._pencil.in_hand = False
            self._end_lesson()
        self.painter.follow()

    def _end_lesson(self) -> None:
        """Whoever leaves before they have tried anything gets the lesson again."""
        self.lesson.end()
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
                self.controls.point_out(self.page.marks)
                self.painter.follow()
        elif self.task.series in SERIES:
            self.app.puzzle_grower.tend(self.task.series, self.app.dice, 1)  # the player is in no hurry
        else:
            self._answer_check.work(2)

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
            shape = SHAPES.get(self.task.number, "")
            self._bloom = Bloom(self.bench, shape, self.motion.now + _LANDING, traced=self.painter.traced)
            self.bench.let_go_all()
            self.painter.follow()
            self._celebrate()
        elif self.motion.now - self.painter.bloomed_at > CELEBRATION:
            self.finish()

    def _celebrate(self) -> None:
        self.tell(PuzzleSolved(self.task, self.session.stars))

    def finish(self) -> None:
        self.scenes.open(Screen.SOLVED, self.task, self.session.stars, earns_extra_star(self.task, self.session))

    @property
    def page(self) -> HintPage:
        """Return what the heading says, and what is marked in the bed."""
        if page := self.guide.page:
            return page
        if why_none := "thinking" if self._thinking else self.session.no_hint:
            return HintPage(Marks(), self.t(f"hint.{why_none}"))
        if self._pencil.in_hand:
            words = self.t("hint.pencil_spare" if self._pencil.crosses_out else "hint.pencil")
            return HintPage(Marks(), words, icon("pencil"))
        if self._answer_check.has_none:
            return HintPage(Marks(), self.t("hint.no_answer"))
        if rule := self.lesson.rule:
            return HintPage(Marks(), self.t(f"rule.{rule}"), rule_art(rule))
        return HintPage(*self._first_steps.now())

    @property
    def _rules(self) -> Sequence[str]:
        return self.session.rules.task(self.session.position).ideas

    @property
    def _thinking(self) -> bool:
        """Say whether a search has gone on for long enough to be noticed."""
        return self.session.searching and self.motion.now - self._asked_at > _NOTICED_AFTER

    def says(self) -> Sequence[str]:
        rules = (self.t(f"rule.{rule}") for rule in self._rules)
        return () if self.session.solved else (task_title(self.t, self.task), *rules, self.page.words)

    def _paint_switch(self, canvas: Canvas, rect: FRect) -> None:
        canvas.art(icon("extra-star"), (rect.x + 32, rect.centery), 40)
        words = FRect(rect.x + 60, rect.y, rect.width - 280, rect.height)
        canvas.paragraph(self.t("puzzle.extra_rule"), words, theme.SMALL, align="left")
        canvas.art(rule_art("neighbours"), (rect.right - 158, rect.centery), 108)
        switch(canvas, (rect.right - 54, rect.centery), self.session.position.strict)

    def _paint_photo(self, canvas: Canvas, rect: FRect) -> None:
        canvas.art_in(picture_art(self.plot.bed), inset(rect, 8 * self._enlarged))
        corner = rect.move(-16, -16).bottomright
        canvas.box(centred(corner, 44), theme.WHITE, 22)
        canvas.art(icon("minus" if self._enlarged else "look"), corner, 34)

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
        self._background.show(canvas)
        if self._bloom and self.motion.now >= self._bloom.since:
            self._paint_solved(canvas, self._bloom)
            return
        marks, hint, picture, _ = self.page
        look = self.app.profile.look if self.app.store.profiles.has_several_people else ""
        draw_header(canvas, task_title(self.t, self.task), hint, (), theme.SUN if hint else theme.CREAM, look, picture)
        if not hint:
            rule_strip(self.t, self._rules, self._layout.rules).place(self._layout.rules, strip := Layout())
            strip.paint(canvas)
        canvas.panel(self._layout.side, theme.SAND, 26)
        if self._solved_before:
            side = self._layout.side
            tag(canvas, self.t("solved.before"), (side.right - 12, side.y), theme.MINT, icon("tick"), from_right=True)
        self.painter.paint(canvas, marks)
        if not self.session.solved:
            self._pencil.paint(canvas)

    def _paint_cues(self, canvas: Canvas, buttons: Sequence[Button]) -> None:
        """Say what Confirm would do now, and what the next hint would cost."""
        marked = self.focus.marked(buttons, pointing=self.app.devices.pointing)
        if not self.guide.has_strip:
            draw_cue(canvas, self.app, self.controls, self._pencil.cue(marked))
        for button in buttons:
            if button.id == "hint" and (price := self.guide.price):
                tag(canvas, f"−{price}", button.rect.move(0, -6).topright, theme.WHITE, icon("star"), from_right=True)
        name_marked_button(canvas, buttons, marked)

    def paint_over(self, canvas: Canvas) -> None:
        if self._enlarged:
            return
        (marks, _, _, reason), buttons = self.page, self.buttons()
        if not self.session.solved:
            self._paint_cues(canvas, buttons)
        self.painter.paint_over(canvas, marks)
        self.lesson.paint(canvas)
        if self.lesson.rule == "mirrors":
            point_at(canvas, self.motion, next(one.rect.center for one in buttons if one.id == "flip"))
        if reason:
            paint_reason(canvas, self.bench, reason)
        if count := self.guide.count:
            tag(canvas, count, self._footer()[0].move(0, -12).midtop, theme.WHITE)
        if self._thinking:
            thinking(canvas, self.bench.bed.soil.center, self.motion.now)
        if (marks.ghosts or marks.out) and not self.covered and (self.guide.shows_move or not self.session.hint):
            demonstrate(canvas, self.bench, marks, buttons)
