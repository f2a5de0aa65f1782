from collections.abc import Callable

from ...match.record import Record
from ...ui import theme
from ...ui.tree import Column, Item, Node, Row, gauge
from .. import Context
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

    def back(self) -> None:
        self._leave()

    def below_frame(self) -> Node:
        t, left = self.t, self.shown_scene.match.actions_left
        word = "pause" if self.playing else "play"
        buttons = Row(
            Item(
                "play", t(f"replay.{word}"), lambda: self._play(not self.playing), word, theme.SUN, enabled=bool(left)
            ),
            Item("step", t("replay.step"), self._step, "step", enabled=bool(left)),
            Item("again", t("replay.again"), self._rewind, "turn"),
            width=816,
        )
        return Column(gauge(1 - left / max(1, len(self._record.actions)), 9, theme.SUN, theme.WOOD), buttons, gap=8)
