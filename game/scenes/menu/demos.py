"""Nobody plays these scenes. The kiosk's demo, live examples and replays show them in a frame."""

from random import Random

from pygame import FRect

from ...match import Level, bot_seats
from ...match.catalog import CATALOG
from ...match.match import Match
from ...match.puzzle_session import PuzzleSession
from ...match.record import Record
from ...match.replay import Replay
from ...rules.garden.planting import Put
from ...rules.puzzles.examples import example_puzzle, example_steps
from ...storage import Task, load_kit
from ...ui import Button, Canvas, shaped, theme
from ...ui.tree import Column, Node, Painted, Row
from .. import Context, Menu, Scene, TileHandled
from ..garden.puzzle.puzzle import PuzzleScene
from ..host import match_setup
from ..host.match_scene import MatchScene

BOTS_IN_A_DEMO = 3
STEP_EVERY = 2.2


class BotMatch(MatchScene):
    watching = True

    def make_match(self, record: Record) -> Match:
        return Match(record, Random(self.app.dice.random()), watched=True)

    def buttons(self) -> list[Button]:
        return []

    def finish(self) -> None:
        self.over = True


class RecordedMatch(BotMatch):
    match: Replay

    def make_match(self, record: Record) -> Match:
        return Replay(record)


class PuzzleExample(PuzzleScene):
    """A small puzzle that solves itself, after one try that breaks its rule."""

    def __init__(self, app: Context, group: str) -> None:
        super().__init__(app, Task(example_puzzle(load_kit().plot(), group, app.dice)))
        self._steps = example_steps(self.puzzle)
        self._taken = 0

    def take_up(self) -> PuzzleSession:
        return PuzzleSession(self.puzzle)

    def buttons(self) -> list[Button]:
        return []

    def update(self) -> None:
        if self._steps and self.age > STEP_EVERY * (self._taken + 0.6):
            self._taken += 1
            planting = self._steps.pop(0)
            self.bench.let_go_all()
            if refusal := self.fault(planting):
                if carry := self.bench.lift("example", planting.tile):
                    carry.pose, carry.cell = planting.pose, (planting.row, planting.column)
                self.bench.complain(refusal, self.bench.in_bed(planting).rect)
            else:
                self.bench.complaints.clear()
                self.session.play(Put(0, planting))
                self.tell(TileHandled("planted"))
            self.painter.follow()
        super().update()

    def _celebrate(self) -> None:
        """Nobody has solved anything."""

    def finish(self) -> None:
        self.over = True


def demonstration(app: Context, topic: str, skipped: float = 0) -> Scene:
    """Make the demonstration of a game, or of a group of puzzles. A game starts `skipped` seconds in."""
    if topic not in CATALOG:
        return PuzzleExample(app, topic)
    game = CATALOG[topic]
    seats = bot_seats([Level.NORMAL] * min(BOTS_IN_A_DEMO, game.seats[-1]))
    options = {option.id: option.in_demo for option in game.options if option.in_demo}
    record = match_setup.record_for(app, topic, seats, options)
    if skipped:
        (unseen := Match(record, Random(app.dice.random()))).advance(skipped)
        record = record if unseen.record.result else unseen.record
    return BotMatch(app, record)


class FramedScene(Menu):
    shown_scene: Scene

    @property
    def moving(self) -> bool:
        return True

    @property
    def record(self) -> Record | None:
        return self.shown_scene.record

    def show(self, scene: Scene) -> None:
        self.shown_scene = scene
        scene.uncover()

    def cover(self) -> None:
        super().cover()
        self.shown_scene.cover()

    def uncover(self) -> None:
        if self.covered:
            self.shown_scene.uncover()
        super().uncover()

    def update(self) -> None:
        self.shown_scene.update()

    def shown(self, at: float) -> None:
        self.shown_scene.shown(at)

    def paint_frame(self, canvas: Canvas, area: FRect) -> None:
        frame = shaped(area, *self.stage.size)
        canvas.panel(frame.inflate(16, 16), theme.WOOD, 14)
        self.shown_scene.draw(canvas.inset(frame))

    def below_frame(self) -> Node:
        return Node()

    def build(self) -> Node:
        return Column(Painted(self.paint_frame), Row(self.below_frame(), size=150 if self.upright else 64), gap=18)
