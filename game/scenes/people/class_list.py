"""This screen adds people from a list that is pasted or dropped, or one at a time."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from pygame import FRect

from ...engine.intents import Dropped, Intent, PasteFailed, Typed
from ...engine.keyboard import pasted
from ...play.seats import short_name
from ...storage import people
from ...storage.class_list import BadList, names_in, read_class_list
from ...ui import theme
from ...ui.canvas import Canvas
from ...ui.layout import FILL, grid, inset, placed, rows, tiled
from ...ui.widgets import Button
from ..context import Context
from ..dialogs.text_entry import LETTERS, Entry, TypingDialog
from ..happenings import Refused
from ..screens import Screen


class ClassList(TypingDialog):
    panel_size = 1100, 680
    upright_height = 1100
    takes_files = True

    def __init__(self, app: Context) -> None:
        super().__init__(app)
        self.names: list[str] = []  # that Add would add
        self.error = ""

    @placed
    def _thirds(self) -> list[FRect]:
        return rows(self.parts.body, 120 if self.upright else 76, FILL, 210 if self.upright else 64, gap=12)

    def heading(self) -> str:
        return self.t("corner.add")

    def handle(self, intent: Intent) -> None:
        match intent:
            case Dropped(path):
                self._read(partial(read_class_list, Path(path)))
            case Typed(text) if text[1:]:  # a single letter is a key, and not a paste
                self._read(partial(names_in, text))
            case PasteFailed():
                self._refuse(self.t("typing.not_pasted"))
            case _:
                super().handle(intent)

    def _refuse(self, why: str) -> None:
        self.names, self.error = [], why
        self.tell(Refused(why))

    def _read(self, names: Callable[[], list[str]]) -> None:
        store = self.app.store
        try:
            new = people.not_yet_there(store, names())
        except BadList as error:
            self._refuse(self.t(f"class_list.{error.kind}", line=error.line, most=people.LONGEST_FULL_NAME))
            return
        if not new:
            self._refuse(self.t("class_list.all_there"))
        elif not people.room_for(store, len(new)):
            room = max(0, people.MOST_PEOPLE - len(store.profiles.profiles))
            self._refuse(self.t("class_list.too_many", count=len(new), room=room, most=people.MOST_PEOPLE))
        else:
            self.names, self.error, self.focus.id = new, "", "add"

    def _paste(self) -> None:
        intent = pasted(self.motion.now)
        if isinstance(intent, Typed):
            self._read(partial(names_in, intent.text))
        else:
            self.handle(intent)

    def _type_name(self) -> None:
        def keep(text: str) -> None:
            self.names, self.error, self.focus.id = [*self.names, *filter(None, [" ".join(text.split())])], "", "add"
            self.scenes.close()

        self.scenes.open(Screen.TYPING, Entry("seat.name", LETTERS, people.LONGEST_FULL_NAME, keep))

    def _add(self) -> None:
        for name in self.names:
            people.add_person(self.app.store, name)
        self.app.save_people()
        self.scenes.close()

    def buttons(self) -> list[Button]:
        t, count = self.t, len(self.names)
        paste, one, add = grid(self._thirds[2], 3, 1 if self.upright else 3, 14, (440, 64))
        room = people.room_for(self.app.store, count + 1)
        return [
            Button("paste", paste, self._paste, t("class_list.paste"), "code"),
            Button("type", one, self._type_name, t("class_list.type"), "pencil", enabled=room),
            Button("add", add, self._add, t("class_list.add", n=count), "tick", colour=theme.SUN, enabled=bool(count)),
            self.close_button(),
        ]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        words, field, _ = self._thirds
        colour = theme.ALARM if self.error else theme.FADED_INK
        canvas.paragraph(self.t.again(self.error) or self.t("class_list.how"), words, colour=colour)
        canvas.box(field, theme.WHITE)
        for name, place in zip(self.names, tiled(inset(field, 14), people.MOST_PEOPLE, (6, 1), 4), strict=False):
            canvas.text(short_name(name), place.midleft, align="left", width=place.width)
