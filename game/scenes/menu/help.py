"""How to play shows a few pictures with a line each, and a live example on the real rules."""

from collections.abc import Callable, Sequence

from pygame import FRect

from ...art.drawing import icon
from ...art.lessons import lesson_pictures
from ...language import Texts
from ...play.catalog import CATALOG
from ...ui import theme
from ...ui.canvas import Canvas, centred
from ...ui.layout import FILL, Share, along, at_most, columns, grid, inset, placed, rows
from ...ui.widgets import Button
from ..context import Context
from ..scene import Menu
from ..screens import Screen
from .demos import FramedScene, demonstration

CAPTION_EVERY = 9.0


def topic_name(t: Texts, topic: str) -> str:
    return t(f"game.{topic}" if topic in CATALOG else f"group.{topic}")


class Help(Menu):
    def __init__(self, app: Context, topic: str, then: Callable[[], None] | None = None) -> None:
        super().__init__(app)
        self.topic, self.then = topic, then

    def _go_on(self) -> None:
        if self.then:
            self.app.note_taught(self.topic)
        (self.then or self.scenes.close)()

    @property
    def moving(self) -> bool:
        return self.app.audio.speech.busy

    def says(self) -> Sequence[str]:
        lines = (self.t(f"lesson.{self.topic}.{number + 1}") for number in range(len(lesson_pictures(self.topic))))
        return self.heading(), *lines, self.t("say.to_start") if self.then else ""

    @placed
    def _thirds(self) -> list[FRect]:
        """These are the places of the pictures, the line on the controls, and the buttons."""
        return rows(inset(self.parts.body, 4, -6, -2), FILL, 110 if self.upright else 54, 62, gap=14)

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
        example, onward = grid(self._thirds[2], 2, 2, 24, (380, 62))
        label = self.t("seats.start" if self.then else "word.ok")
        return [
            Button("go on", onward, self._go_on, label, "play", colour=theme.SUN, size=26),
            Button("example", example, self.scenes.opening(Screen.EXAMPLE, self.topic), self.t("help.example"), "eye"),
            self.back_button(self.scenes.close),
        ]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        cards, controls, _ = self._thirds
        canvas.panel(controls, theme.SAND, 18)
        picture, words = columns(inset(controls, 14, 1), 44, FILL, gap=12)
        if self.app.is_kiosk and self.app.devices.pointing:  # there may be no keyboard
            game = CATALOG.get(self.topic)
            kind = "tiles" if self._controls == "tiles" else "race" if game and game.races else "cards"
            device, line = "hand", f"touch.{kind}"
        else:
            device, line = "keyboard", f"controls.{self._controls}"
        canvas.art_in(icon(device), picture)
        canvas.paragraph(self.t(line), words, 20)
        pictures = lesson_pictures(self.topic)
        on_felt = self.topic in CATALOG and CATALOG[self.topic].family == "cards"
        for number, (art, card) in enumerate(zip(pictures, along(cards, *[FILL] * len(pictures)), strict=True), 1):
            if self.app.audio.speech.saying == f"lesson.{self.topic}.{number}":
                canvas.box(card.inflate(14, 14), theme.SUN, 28)
            canvas.panel(card)
            picture, words = (columns if self.upright else rows)(inset(card, 10), Share(1), Share(1.05), gap=26)
            canvas.box(picture, theme.LIGHT_FELT if on_felt else theme.SAND, 16)
            canvas.art_in(art, inset(picture, 24, 10) if self.upright else inset(picture, 6, 12, 28))
            badge = picture.midright if self.upright else picture.midbottom
            canvas.box(centred(badge, 44), theme.SUN, 22)
            canvas.text(str(number), badge, 26)
            canvas.paragraph(self.t(f"lesson.{self.topic}.{number}"), inset(words, 6, 0), 23)


class Example(FramedScene):
    def __init__(self, app: Context, topic: str) -> None:
        super().__init__(app)
        self.topic = topic
        self.show(demonstration(app, topic))

    @placed
    def _below(self) -> list[FRect]:
        return columns(self._halves[1], FILL, 170 if self.upright else 196, gap=20)

    def heading(self) -> str:
        return self.t("help.example_of", topic=topic_name(self.t, self.topic))

    def buttons(self) -> list[Button]:
        done = Button(
            "done", at_most(self._below[1], 260, 64), self.scenes.close, self.t("word.ok"), "tick", colour=theme.SUN
        )
        return [done, self.back_button(self.scenes.close)]

    @property
    def _caption(self) -> str:
        return self.t(f"lesson.{self.topic}.{int(self.age / CAPTION_EVERY) % len(lesson_pictures(self.topic)) + 1}")

    def says(self) -> Sequence[str]:
        return (self._caption,) if self.age < CAPTION_EVERY * len(lesson_pictures(self.topic)) else ()

    def update(self) -> None:
        super().update()
        if self.shown_scene.over:
            self.show(demonstration(self.app, self.topic))

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        caption = self._below[0]
        canvas.panel(caption)
        canvas.paragraph(self._caption, caption.inflate(-28, -6))
