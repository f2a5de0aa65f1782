"""Changes a person's name, look and age mark."""

from collections.abc import Callable
from functools import partial

from ....art import animal
from ....match import LONGEST_NAME
from ....storage import Profile, Store, people
from ....ui import FILL, theme
from ....ui.tree import Along, Art, Column, Item, Node, Words, can_be_drawn
from ... import Context, Dialog, Screen
from ...dialogs.text_entry import ask_name
from ...host.marks import AGE_ICONS
from .recorder import why_not


class PersonEditor(Dialog):
    panel_size = 860, 680

    def __init__(self, app: Context, person: Profile, removable: bool = False) -> None:
        super().__init__(app)
        self.person, self._removable = person, removable
        self._no_recording = why_not(app)

    def heading(self) -> str:
        return self.t.name(self.person.seat)

    def _change(self, change: Callable[[Store, Profile], None]) -> None:
        change(self.app.store, self.person)

    def _type_shown_name(self) -> None:
        person, keep = self.person, partial(people.show_as, self.app.store, self.person)
        shown = person.seat.name if can_be_drawn(person.seat.name) else ""
        ask_name(self.app, "class_list.on_screen", LONGEST_NAME, keep, shown, needed=not can_be_drawn(person.name))

    def _type_name(self) -> None:
        """A name that does not go on screen as it is brings the question of what to show."""

        def keep(text: str) -> None:
            people.rename(self.app.store, self.person, text)
            if self.person.shown_name or not can_be_drawn(self.person.name):
                self._type_shown_name()

        ask_name(self.app, "seat.name", people.LONGEST_FULL_NAME, keep, self.person.name, needed=False)

    def _remove(self) -> None:
        self._change(people.remove)
        self.scenes.close()

    def build(self) -> Node:
        t, person = self.t, self.person
        has = t("people.has", stars=person.all_stars, crowns=person.crowns)
        key = t("people.key", key=person.key[1]) if person.key[1] else ""
        portrait = Column(Art(animal(person.look), 260), Words(f"{has}\n{key}".strip(), 20, theme.FADED_INK), size=300)
        choices = Column(
            Item("animal", t("seat.animal"), partial(self._change, people.next_animal), "turn"),
            Item("outfit", t("people.outfit"), partial(self._change, people.next_outfit), "hat"),
            Item("name", t("seat.name"), self._type_name, "pencil"),
            Item("child", t(f"age.{person.age}"), partial(self._change, people.next_age), AGE_ICONS[person.age]),
            Item(
                "voice",
                t(self._no_recording or "voice.heading"),
                self.scenes.opening(Screen.RECORDER, person),
                "microphone",
            ),
            Item("remove", t("people.remove"), self._remove, "bin") if self._removable else None,
            Item("done", t("word.done"), self.back, "tick", theme.SUN),
            width=520,
            size=FILL,
        )
        return Along(portrait, choices)
