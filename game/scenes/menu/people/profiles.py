"""Chooses a person: who solves the puzzles, or who sits in a seat."""

from collections.abc import Callable, Sequence
from functools import partial

from ....art import animal
from ....match import ANIMALS, OUTFITS
from ....storage import Profile, Task, add_person, choose, not_seated, room_for
from ....ui import theme
from ....ui.tree import Art, Badge, Column, Grid, Item, Node, OnChoose, Row, fitted, poster
from ... import Context, Screen
from ...dialogs.teachers_pin import as_teacher
from ...garden.puzzle.tasks import open_task
from ...host.outdoors import Outdoors


class _People(Outdoors):
    def heading(self) -> str:
        name, question = fitted(self.app.store.profiles.class_name, 130), self.t("profiles.heading")
        return self.t("word.headed", first=name, second=question) if name else question

    def says(self) -> Sequence[str]:
        return (self.t("say.choose_animal"),)

    def _grid(self, people: Sequence[Profile], choose: Callable[[Profile], None], other: Item | None) -> Node:
        """The people go by animal, so that a child who cannot read has only to look for their hat."""
        ordered = sorted(people, key=lambda person: (ANIMALS.index(person.animal), OUTFITS.index(person.outfit)))
        roomy = len(people) + bool(other) <= len(ANIMALS) + 2
        faces = [*(self._person(one, partial(choose, one), roomy) for one in ordered), other]
        return Column(
            Grid(faces, shape=(1, 1) if roomy else (1.8, 1), most=(300, 290), gap=22 if roomy else 10), pad=12 * roomy
        )

    def _person(self, person: Profile, choose: OnChoose, roomy: bool) -> Item:
        todays = self.app.store.profiles.set_for(person)
        return poster(
            person.look,
            self.t.name(person.seat),
            choose,
            Art(animal(person.look), 180),
            Badge("star", str(person.all_stars), theme.WHITE) if person.all_stars and roomy else None,
            Badge("crown", str(person.crowns), theme.WHITE, "topleft") if person.crowns and roomy else None,
            Badge("tick", "", theme.SUN, "midright") if todays and person.stars.keys() >= set(todays) else None,
            text_size=theme.LARGE if roomy else 20,
        )

    def _other(self, id: str, art: str, action: OnChoose) -> Item:
        return poster(id, self.t(f"people.{id}"), action, Art(art, 90), colour=theme.SAND, text_size=theme.BODY)


class PeopleMenu(_People):
    """Any animal that nobody has yet is there to be taken."""

    def __init__(self, app: Context, task: Task | None = None) -> None:
        super().__init__(app)
        self._task = task
        self.focus.id = playing.look if (playing := app.store.profiles.playing) else ""

    def back(self) -> None:
        self.scenes.go(Screen.TITLE, "puzzles")

    def beside_heading(self) -> Node | None:
        if not (playing := self.app.store.profiles.playing) or self.app.is_kiosk:
            return None
        edit = as_teacher(self.app, self.scenes.opening(Screen.PERSON, playing))
        face = Row(Art(animal(playing.look), size=46), Art("pencil", size=34), gap=2)
        return Row(Node(), Item("edit", self.t("people.edit"), edit, face=face, size=96))

    def build(self) -> Node:
        store = self.app.store
        people = store.profiles.profiles
        room = room_for(store) and not (store.profiles.pin and people)  # in class mode the teacher adds people
        free = [Profile(animal=name) for name in ANIMALS if room and all(one.animal != name for one in people)]
        new = self._other("new", "plus", self._add) if room and not free and not self.app.is_kiosk else None
        return self._grid([*people, *free], self._choose, new)

    def _add(self) -> None:
        person = add_person(self.app.store)
        self.focus.id = person.look
        self.scenes.open(Screen.PERSON, person)

    def _choose(self, person: Profile) -> None:
        choose(self.app.store, person)
        if self._task:
            open_task(self.app, self._task)
        else:
            self.scenes.go(Screen.GARDEN)


class Who(_People):
    """Chooses for a seat: somebody who is not at the table yet, or a guest."""

    def __init__(self, app: Context, chosen: Callable[[Profile | None], None]) -> None:
        super().__init__(app)
        self._chosen = chosen

    def _choose(self, person: Profile | None = None) -> None:
        self._chosen(person)
        self.scenes.close()

    def build(self) -> Node:
        away = not_seated(self.app.store.profiles, self.app.store.settings.seats)
        return self._grid(away, self._choose, self._other("guest", "people", self._choose))
