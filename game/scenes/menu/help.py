"""How to play shows a few pictures with a line each, and a live example on the real rules."""

from collections.abc import Callable, Sequence
from itertools import starmap

from ...art import Drawing
from ...art.lessons import puzzle_lesson
from ...language import Texts
from ...match.catalog import CATALOG
from ...storage import note_taught
from ...ui import FILL, Share, theme
from ...ui.tree import Along, Art, Badge, Column, Item, Node, Row, Words, sign
from .. import Context, Menu, Screen
from .demos import FramedScene, demonstration

CAPTION_EVERY = 9.0


def lesson_pictures(topic: str) -> list[Drawing]:
    return list(CATALOG[topic].lesson) if topic in CATALOG else puzzle_lesson(topic)


def topic_name(t: Texts, topic: str) -> str:
    return t(f"game.{topic}" if topic in CATALOG else f"group.{topic}")


class Help(Menu):
    def __init__(self, app: Context, topic: str, then: Callable[[], None] | None = None) -> None:
        super().__init__(app)
        self.topic, self.then, self.focus.id = topic, then, "go on"

    def _go_on(self) -> None:
        if self.then:
            note_taught(self.app.store, self.topic)
        (self.then or self.scenes.close)()

    @property
    def moving(self) -> bool:
        return self.app.audio.speech.busy

    def says(self) -> Sequence[str]:
        lines = (self.t(f"lesson.{self.topic}.{number + 1}") for number in range(len(lesson_pictures(self.topic))))
        return self.heading(), *lines, self.t("say.to_start") if self.then else ""

    @property
    def _controls(self) -> str:
        """All games that only handle tiles are played alike."""
        game = CATALOG.get(self.topic)
        return "puzzle" if not game else game.id if game.races or game.family == "cards" else "tiles"

    @property
    def must_be_seen_for(self) -> float | None:
        return 0

    def heading(self) -> str:
        return topic_name(self.t, self.topic)

    def _step(self, number: int, art: Drawing) -> Node:
        key, game = f"lesson.{self.topic}.{number}", CATALOG.get(self.topic)
        ground = theme.LIGHT_FELT if game and game.family == "cards" else theme.SAND
        badge = Badge(None, str(number), theme.SUN, "topleft")
        parts = Column(Art(art), badge, pad=(6, 16), colour=ground), Words(self.t(key), 23, size=Share(1.05))
        card = (Row if self.upright else Column)(*parts, pad=10, colour=theme.CREAM)
        return Column(card, pad=5, size=FILL, colour=theme.SUN if self.app.audio.speech.saying == key else "")

    def build(self) -> Node:
        t, game = self.t, CATALOG.get(self.topic)
        device, controls = "keyboard", f"controls.{self._controls}"
        if self.app.is_kiosk and self.app.devices.pointing:  # there may be no keyboard
            kind = "tiles" if self._controls in ("tiles", "puzzle") else "race" if game and game.races else "cards"
            device, controls = "hand", f"touch.{kind}"
        example = Item("example", t("help.example"), self.scenes.opening(Screen.EXAMPLE, self.topic), "eye")
        onward = Item(
            "go on", t("seats.start" if self.then else "word.ok"), self._go_on, "play", theme.SUN, text_size=26
        )
        return Column(
            Along(*starmap(self._step, enumerate(lesson_pictures(self.topic), 1)), gap=6),
            Row(
                Art(device, size=44),
                Words(t(controls), 20),
                pad=(14, 1),
                colour=theme.SAND,
                size=110 if self.upright else 54,
            ),
            Row(example, onward, gap=24, width=784),
        )


class Example(FramedScene):
    def __init__(self, app: Context, topic: str) -> None:
        super().__init__(app)
        self.topic = topic
        self.show(demonstration(app, topic))

    def heading(self) -> str:
        return self.t("help.example_of", topic=topic_name(self.t, self.topic))

    def below_frame(self) -> Node:
        caption = Column(Words(self._caption, size=FILL), pad=(14, 3), colour=theme.CREAM)
        return Row(caption, sign("done", self.t("word.ok"), self.scenes.close, "tick", theme.SUN, 80))

    @property
    def _caption(self) -> str:
        return self.t(f"lesson.{self.topic}.{int(self.age / CAPTION_EVERY) % len(lesson_pictures(self.topic)) + 1}")

    def says(self) -> Sequence[str]:
        return (self._caption,) if self.age < CAPTION_EVERY * len(lesson_pictures(self.topic)) else ()

    def update(self) -> None:
        super().update()
        if self.shown_scene.over:
            self.show(demonstration(self.app, self.topic))
