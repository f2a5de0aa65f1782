"""This dialog changes a person's name, look and age mark."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from ...art.drawing import animal
from ...play.seats import LONGEST_NAME, Age
from ...storage import people
from ...storage.documents import Profile
from ...storage.store import Store
from ...ui import theme
from ...ui.canvas import Canvas
from ...ui.layout import FILL, along, at_most, grid, placed, rows
from ...ui.widgets import Button
from ..board_parts.seat_marks import AGE_ICONS
from ..context import Context
from ..dialogs._pages import can_be_drawn
from ..dialogs.text_entry import LETTERS, Entry
from ..scene import Dialog
from ..screens import Screen
from ._recorder import why_not


def _next_age(store: Store, person: Profile) -> None:
    person.age = list(Age)[list(Age).index(person.age) - 1]


class PersonEditor(Dialog):
    panel_size = 860, 580
    upright_height = 940

    def __init__(self, app: Context, person: Profile, removable: bool = False) -> None:
        super().__init__(app)
        self.person, self._removable = person, removable
        self._no_recording = why_not(app)

    @placed
    def _halves(self) -> list[FRect]:
        return along(self.parts.body, 340, FILL)

    def heading(self) -> str:
        return self.t.name(self.person.seat)

    def _change(self, change: Callable[[Store, Profile], None]) -> None:
        self.app.change_person(self.person, change)

    def _type_shown_name(self) -> None:
        def keep(text: str) -> str | None:
            if not text.strip() and not can_be_drawn(self.person.name):
                return self.t("class_list.needs_name")
            self._change(partial(people._show_as, name=text))
            self.scenes.close()
            return None

        shown = self.person.seat.name * can_be_drawn(self.person.seat.name)
        self.scenes.open(Screen.TYPING, Entry("class_list.on_screen", LETTERS, LONGEST_NAME, keep, shown))

    def _type_name(self) -> None:
        """A name that does not go on screen as it is brings the question of what to show."""

        def keep(text: str) -> None:
            self._change(partial(people.rename, name=text))
            self.scenes.close()
            if self.person.shown_name or not can_be_drawn(self.person.name):
                self._type_shown_name()

        self.scenes.open(Screen.TYPING, Entry("seat.name", LETTERS, people.LONGEST_FULL_NAME, keep, self.person.name))

    def _remove(self) -> None:
        self._change(people.remove)
        self.scenes.close()

    def buttons(self) -> list[Button]:
        t, age, record = self.t, self.person.age, self.scenes.opening(Screen.RECORDER, self.person)
        choices: list[tuple[str, str, str, Callable[[], None]]] = [
            ("animal", t("seat.animal"), "turn", partial(self._change, people.next_animal)),
            ("outfit", t("people.outfit"), "hat", partial(self._change, people.next_outfit)),
            ("name", t("seat.name"), "pencil", self._type_name),
            ("child", t(f"age.{age}"), AGE_ICONS[age], partial(self._change, _next_age)),
            ("voice", t(self._no_recording or "voice.heading"), "microphone", record),
            *[("remove", t("people.remove"), "bin", self._remove)] * self._removable,
            ("done", t("word.done"), "tick", self.scenes.close),
        ]
        places = grid(self._halves[1], len(choices), 1, 12, (520, 64))
        buttons = [
            Button(id, place, action, label, art, colour=theme.SUN if id == "done" else theme.CREAM)
            for (id, label, art, action), place in zip(choices, places, strict=True)
        ]
        return [*buttons, self.close_button()]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        person, (face, words) = self.person, rows(self._halves[0], FILL, 100, gap=8)
        canvas.art_in(animal(person.look), at_most(face, 260))
        line = self.t("people.has", stars=person.all_stars, crowns=person.crowns)
        key = self.t("people.key", key=person.key[1]) if person.key[1] else ""
        canvas.paragraph(f"{line}\n{key}".strip(), words, 20, theme.FADED_INK)
