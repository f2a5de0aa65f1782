"""How to play: a few pictures with a line each, and a live example on the real rules."""

from collections.abc import Callable

from pygame import FRect

from ...art.drawing import icon
from ...art.lessons import lesson_pictures
from ...language import Texts
from ...play.catalog import CATALOG
from ...ui import theme
from ...ui.canvas import Canvas
from ...ui.layout import grid
from ...ui.widgets import Button
from ..context import Context
from ..scene import Menu
from ..screens import Screen
from .demos import FramedScene, demonstration

CAPTION_EVERY = 9.0
CONTROLS = FRect(28, 574, 1224, 54)


def topic_name(t: Texts, topic: str) -> str:
    return t(f"game.{topic}" if topic in CATALOG else f"group.{topic}")


class Help(Menu):
    def __init__(self, app: Context, topic: str, then: Callable[[], None] | None = None) -> None:
        super().__init__(app)
        self.topic, self.then = topic, then
        app.note_taught(topic)

    @property
    def _controls(self) -> str:
        """All games that only handle tiles, and the puzzles, are played alike."""
        game = CATALOG.get(self.topic)
        return game.id if game and (game.races or game.family == "cards") else "tiles"

    @property
    def must_be_seen_for(self) -> float | None:
        return 0

    def heading(self) -> str:
        return topic_name(self.t, self.topic)

    def buttons(self) -> list[Button]:
        example, onward = grid(FRect(40, 644, 1200, 62), 2, 2, 24, (380, 62))
        label = self.t("seats.start" if self.then else "word.ok")
        return [
            Button("go on", onward, self.then or self.scenes.close, label, "play", colour=theme.SUN, size=26),
            Button("example", example, self.scenes.opening(Screen.EXAMPLE, self.topic), self.t("help.example"), "eye"),
            self.back_button(self.scenes.close),
        ]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        canvas.panel(CONTROLS, theme.SAND, 18)
        canvas.art(icon("keyboard"), (CONTROLS.x + 36, CONTROLS.centery), 44)
        canvas.paragraph(self.t(f"controls.{self._controls}"), CONTROLS.inflate(-84, -2).move(28, 0), 20)
        pictures = lesson_pictures(self.topic)
        cards = grid(FRect(28, 84, 1224, 478), len(pictures), len(pictures), 16)
        for number, (art, card) in enumerate(zip(pictures, cards, strict=True), 1):
            canvas.panel(card)
            top = FRect(card.x + 10, card.y + 10, card.width - 20, 224)
            canvas.box(
                top,
                theme.LIGHT_FELT if self.topic in CATALOG and CATALOG[self.topic].family == "cards" else theme.SAND,
                16,
            )
            canvas.art_in(art, top.inflate(-12, -40).move(0, -8))
            canvas.box(FRect(card.centerx - 22, top.bottom - 22, 44, 44), theme.SUN, 22)
            canvas.text(str(number), (card.centerx, top.bottom), 26)
            canvas.paragraph(
                self.t(f"lesson.{self.topic}.{number}"),
                FRect(card.x + 16, top.bottom + 26, card.width - 32, card.bottom - top.bottom - 36),
                23,
            )


class Example(FramedScene):
    def __init__(self, app: Context, topic: str) -> None:
        super().__init__(app)
        self.topic = topic
        self.show(demonstration(app, topic))

    def heading(self) -> str:
        return self.t("help.example_of", topic=topic_name(self.t, self.topic))

    def buttons(self) -> list[Button]:
        done = Button("done", FRect(1060, 642, 196, 64), self.scenes.close, self.t("word.ok"), "tick", colour=theme.SUN)
        return [done, self.back_button(self.scenes.close)]

    def update(self) -> None:
        super().update()
        if self.shown_scene.over:
            self.show(demonstration(self.app, self.topic))

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        number = int(self.age / CAPTION_EVERY) % len(lesson_pictures(self.topic)) + 1
        caption = FRect(24, 642, 1016, 64)
        canvas.panel(caption)
        canvas.paragraph(self.t(f"lesson.{self.topic}.{number}"), caption.inflate(-28, -6))
