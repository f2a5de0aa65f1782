from collections.abc import Callable

from pygame import FRect

from ...play.record import Record
from ...ui import theme
from ...ui.canvas import Canvas
from ...ui.layout import grid
from ...ui.widgets import Button, bar
from ..context import Context
from .demos import FramedScene, RecordedMatch


class ReplayScene(FramedScene):
    shown_scene: RecordedMatch

    def __init__(self, app: Context, record: Record, leave: Callable[[], None] | None = None) -> None:
        super().__init__(app)
        self._record, self._leave = record, leave or self.scenes.close
        self._rewind()

    def _rewind(self) -> None:
        self.show(RecordedMatch(self.app, self._record))
        self.playing, self.focus.id = True, "play"

    def heading(self) -> str:
        return self.t("replay.heading", game=self.t(f"game.{self._record.game}"))

    def uncover(self) -> None:
        super().uncover()
        if not self.playing:
            self.shown_scene.cover()

    def _play(self, playing: bool) -> None:
        if playing != self.playing:
            (self.shown_scene.uncover if playing else self.shown_scene.cover)()
        self.playing = playing

    def _step(self) -> None:
        self._play(False)
        self.shown_scene.match.step()
        self.shown_scene.catch_up()
        self.shown_scene.clock.set(self.shown_scene.match.now)

    def buttons(self) -> list[Button]:
        t, left = self.t, self.shown_scene.match.actions_left
        play, step, again = grid(self._halves[1], 3, 3, 18, (260, 72 if self.upright else 56))
        label, art = (t("replay.pause"), "pause") if self.playing else (t("replay.play"), "play")
        return [
            Button(
                "play", play, lambda: self._play(not self.playing), label, art, colour=theme.SUN, enabled=bool(left)
            ),
            Button("step", step, self._step, t("replay.step"), "step", enabled=bool(left)),
            Button("again", again, self._rewind, t("replay.again"), "turn"),
            self.back_button(self._leave),
        ]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        share = 1 - self.shown_scene.match.actions_left / max(1, len(self._record.actions))
        bar(canvas, FRect(self.frame.x, self.frame.bottom + 1, self.frame.width, 8), share, theme.SUN, theme.WOOD)
