"""This dialog takes a text, from the keyboard or from keys on the screen."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from unicodedata import normalize

from pygame import FRect

from ...engine.intents import Command, Intent, PasteFailed, Typed
from ...language import Text
from ...ui import theme
from ...ui.canvas import Canvas
from ...ui.layout import FILL, grid, placed, rows, tiled
from ...ui.sprites import has_glyph
from ...ui.widgets import Button
from ..context import Context
from ..happenings import Refused
from ..scene import Dialog

LETTERS = "AÁBCDEÉFGHIÍJKLMNOÓÖŐPQRSTUÚÜŰVWXYZ0123456789- "


@dataclass(frozen=True)
class Entry:
    heading: str  # a text, or its key
    keys: str
    longest: int
    submit: Callable[[str], str | None]  # it leaves the dialog, or returns what is wrong with the text
    text: str = ""
    secret: bool = False


class TypingDialog(Dialog):
    """While it is on top, letters are text, and Ctrl+V pastes."""

    def uncover(self) -> None:
        super().uncover()
        self.app.devices.accept_text(True)

    def cover(self) -> None:
        super().cover()
        self.app.devices.accept_text(False)


class TextEntry(TypingDialog):
    panel_size = 1060, 640
    upright_height = 1000

    def __init__(self, app: Context, entry: Entry) -> None:
        super().__init__(app)
        self.entry, self.text, self.error = entry, entry.text, ""
        self.focus.id = "done"

    @placed
    def _rows(self) -> list[FRect]:
        return rows(self.parts.body, 72, 28, FILL, 64, gap=14)

    def heading(self) -> str:
        heading = self.entry.heading
        return self.t.again(heading) if isinstance(heading, Text) else self.t(heading)

    def handle(self, intent: Intent) -> None:
        if isinstance(intent, Typed):
            self._add("".join(filter(str.isprintable, intent.text)))
            self.focus.id, self.focus.hovered = "done", ""
        elif isinstance(intent, PasteFailed):
            self._refuse(self.t("typing.not_pasted"))
        else:
            super().handle(intent)

    def _refuse(self, why: str) -> None:
        self.error = why
        self.tell(Refused(why))

    def _add(self, text: str) -> None:
        wanted = normalize("NFC", self.text + text[: 2 * self.entry.longest])
        # A name from an earlier version keeps whatever letters it has.
        shown = "".join(letter for letter in wanted if letter in self.text or has_glyph(letter))
        self.text, self.error = shown[: self.entry.longest], ""
        if shown != wanted:
            self._refuse(self.t("typing.no_glyph"))

    def _press(self, key: str) -> None:
        starts_word = self.text[-1:] in ("", " ", "-")
        self._add(key if starts_word or self.entry.keys != LETTERS else key.lower())

    def _erase(self) -> None:
        self.text, self.error = self.text[:-1], ""

    def _submit(self) -> None:
        if error := self.entry.submit(self.text):
            self._refuse(error)
            self.text = "" if self.entry.secret else self.text

    def buttons(self) -> list[Button]:
        keys, (_, _, keyboard, bottom) = self.entry.keys, self._rows
        places = tiled(keyboard, len(keys), (1, 1), 10, (130, 130))
        erase, done = grid(bottom, 2, 2, 20, (330, 64))
        return [
            *(
                Button(f"key {key}", rect, partial(self._press, key), key.replace(" ", "_"), size=theme.LARGE)
                for key, rect in zip(keys, places, strict=True)
            ),
            Button("erase", erase, self._erase, self.t("typing.erase"), "undo", Command.UNDO),
            Button("done", done, self._submit, self.t("word.done"), "tick", colour=theme.SUN),
            self.close_button(),
        ]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        field, error, _, _ = self._rows
        canvas.box(field, theme.WHITE)
        shown = "•" * len(self.text) if self.entry.secret else self.text[-int(field.width / 17) :]
        canvas.text(shown + "|", field.center, theme.HEADING, width=field.width - 30)
        canvas.text(self.t.again(self.error), error.center, colour=theme.ALARM, width=field.width)
