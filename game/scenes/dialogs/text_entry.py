"""Takes a text, from the keyboard or from keys on the screen."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from unicodedata import normalize

from ...engine import Command, Intent, PasteFailed, Typed
from ...language import Text
from ...ui import has_glyph, theme
from ...ui.tree import Column, Grid, Item, Label, Node, Row
from .. import Context, Dialog, Refused, Screen

LETTERS = "AÁBCDEÉFGHIÍJKLMNOÓÖŐPQRSTUÚÜŰVWXYZ0123456789-. "


@dataclass(frozen=True)
class TextField:
    heading: str  # a text, or its key
    keys: str
    longest: int
    submit: Callable[[str], str | None]  # it leaves the dialog, or returns what is wrong with the text
    text: str = ""
    secret: bool = False


def ask_name(
    app: Context, heading: str, longest: int, then: Callable[[str], object], name: str = "", *, needed: bool = True
) -> None:
    def keep(text: str) -> str | None:
        if needed and not text.strip():
            return app.texts("class_list.needs_name")
        app.scenes.close()
        then(" ".join(text.split()))
        return None

    app.scenes.open(Screen.TYPING, TextField(heading, LETTERS, longest, keep, name))


class TypingDialog(Dialog):
    """While it is on top, letters are text, and Ctrl+V pastes."""

    error = ""

    def refuse(self, why: str) -> None:
        self.error = why
        self.tell(Refused(why))

    def handle(self, intent: Intent) -> None:
        if isinstance(intent, PasteFailed):
            self.refuse(self.t("typing.not_pasted"))
        else:
            super().handle(intent)

    def uncover(self) -> None:
        super().uncover()
        self.app.devices.accept_text(True)

    def cover(self) -> None:
        super().cover()
        self.app.devices.accept_text(False)


class TextEntry(TypingDialog):
    panel_size = 1060, 640

    def __init__(self, app: Context, entry: TextField) -> None:
        super().__init__(app)
        self.entry, self.text = entry, entry.text
        self.focus.id = "done"

    def heading(self) -> str:
        heading = self.entry.heading
        return self.t.again(heading) if isinstance(heading, Text) else self.t(heading)

    def handle(self, intent: Intent) -> None:
        if isinstance(intent, Typed):
            self._add("".join(filter(str.isprintable, intent.text)))
            self.focus.id, self.focus.hovered = "done", ""
        else:
            super().handle(intent)

    def _add(self, text: str) -> None:
        wanted = normalize("NFC", self.text + text[: 2 * self.entry.longest])
        # A name from an earlier version keeps whatever letters it has.
        shown = "".join(letter for letter in wanted if letter in self.text or has_glyph(letter))
        self.text, self.error = shown[: self.entry.longest], ""
        if shown != wanted:
            self.refuse(self.t("typing.no_glyph"))

    def _press(self, key: str) -> None:
        starts_word = self.text[-1:] in ("", " ", "-")
        self._add(key if starts_word or self.entry.keys != LETTERS else key.lower())

    def _erase(self) -> None:
        self.text, self.error = self.text[:-1], ""

    def _submit(self) -> None:
        if error := self.entry.submit(self.text):
            self.refuse(error)
            self.text = "" if self.entry.secret else self.text

    def _key(self, key: str) -> Item:
        return Item(f"key {key}", key.replace(" ", "_"), partial(self._press, key), text_size=theme.LARGE)

    def build(self) -> Node:
        shown = "•" * len(self.text) if self.entry.secret else self.text[-int(self.parts.body.width / 17) :]
        erase = Item("erase", self.t("typing.erase"), self._erase, "undo", shortcut=Command.UNDO)
        return Column(
            Column(Label(shown + "|", theme.HEADING), pad=(15, 12), colour=theme.WHITE),
            Label(self.t.again(self.error), colour=theme.ALARM),
            Grid(map(self._key, self.entry.keys), most=(130, 130), gap=10),
            Row(erase, Item("done", self.t("word.done"), self._submit, "tick", theme.SUN), width=680),
        )
