"""These screens choose a person: who solves the puzzles, or who sits in a seat."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from ...art.drawing import animal, icon
from ...play.seats import ANIMALS, OUTFITS
from ...storage.documents import Profile
from ...storage.people import add_person, room_for
from ...storage.progress import Task
from ...storage.seated_people import not_seated
from ...ui import theme
from ...ui.canvas import Canvas
from ...ui.layout import FILL, at_most, columns, inset, rows, tiled
from ...ui.widgets import Button, tag
from ..context import Context
from ..dialogs._teachers_pin import as_teacher
from ..puzzle.tasks import open_task
from ..scene import Menu
from ..screens import Screen


class _People(Menu):
    def heading(self) -> str:
        return self.t("profiles.heading")

    def says(self) -> Sequence[str]:
        return (self.t("say.choose_animal"),)

    def _grid(
        self,
        people: Sequence[Profile],
        choose: Callable[[Profile], None],
        others: Sequence[tuple[str, str, Callable[[], None]]],
    ) -> list[Button]:
        """The people go by animal, so that a child who cannot read has only to look for their hat."""
        ordered = sorted(people, key=lambda person: (ANIMALS.index(person.animal), OUTFITS.index(person.outfit)))
        count = len(people) + len(others)
        roomy = count <= len(ANIMALS) + 2
        area = inset(self.parts.body, 12, 14) if roomy else inset(self.parts.body, 0, 2)
        places = iter(tiled(area, count, (1, 1) if roomy else (1.5, 1), 22 if roomy else 10, (300, 290)))
        faces = [
            (one.look, self.t.name(one.seat), partial(choose, one), partial(self._paint_person, one)) for one in ordered
        ]
        buttons = [Button(id, next(places), act, label, paint=paint, radius=22) for id, label, act, paint in faces]
        for id, art, action in others:
            label = self.t(f"people.{id}")
            paint_other = partial(self._paint_other, art, label)
            buttons.append(Button(id, next(places), action, label, colour=theme.SAND, paint=paint_other, radius=22))
        return buttons

    def _paint_other(self, art: str, label: str, canvas: Canvas, rect: FRect) -> None:
        picture, words = rows(inset(rect, 4, 10, 2), FILL, 30, gap=2)
        canvas.art_in(icon(art), at_most(picture, 90))
        canvas.text(label, words.center, width=words.width)

    def _paint_person(self, person: Profile, canvas: Canvas, rect: FRect) -> None:
        large = rect.height > 170
        picture, label = rows(inset(rect, 4, 12 if large else 5, 4), FILL, 40 if large else 26, gap=0)
        canvas.art_in(animal(person.look), at_most(picture, 180))
        canvas.text(self.t.name(person.seat), label.center, theme.LARGE if large else 20, width=label.width)
        if (todays := self.app.store.profiles.todays) and all(number in person.stars for number in todays):
            canvas.art(icon("sun"), (rect.right - 20, picture.bottom - 16), 34)
            canvas.art(icon("tick"), (rect.right - 20, picture.bottom - 16), 22)
        for art, count, x in ("star", person.all_stars, rect.right - 44), ("crown", person.crowns, rect.x + 44):
            if count and large:
                tag(canvas, str(count), (x, rect.y + 26), theme.WHITE, icon(art))


class Profiles(_People):
    """Any animal that nobody has yet is there to be taken."""

    def __init__(self, app: Context, task: Task | None = None) -> None:
        super().__init__(app)
        self._task = task
        self.focus.id = playing.look if (playing := app.store.profiles.playing) else ""

    def buttons(self) -> list[Button]:
        store = self.app.store
        people = store.profiles.profiles
        room = room_for(store) and not (store.profiles.pin and people)  # in class mode the teacher adds people
        free = [Profile(animal=name) for name in ANIMALS if room and all(one.animal != name for one in people)]
        new = [("new", "plus", self._add)] if room and not free and self.scenes.offers(Screen.PERSON) else []
        buttons = self._grid([*people, *free], self._choose, new)
        if (playing := store.profiles.playing) and self.scenes.offers(Screen.PERSON):
            place = columns(self.parts.bar, FILL, 96)[1]
            edit = as_teacher(self.app, self.scenes.opening(Screen.PERSON, playing))
            buttons.append(Button("edit", place, edit, self.t("people.edit"), paint=partial(self._paint_edit, playing)))
        return [*buttons, self.back_button(self.scenes.going(Screen.TITLE, "puzzles"))]

    def _paint_edit(self, person: Profile, canvas: Canvas, rect: FRect) -> None:
        canvas.art(animal(person.look), rect.move(-18, 0).center, 46)
        canvas.art(icon("pencil"), rect.move(24, 0).center, 34)

    def _add(self) -> None:
        person = add_person(self.app.store)
        self.app.save_people()
        self.focus.id = person.look
        self.scenes.open(Screen.PERSON, person)

    def _choose(self, person: Profile) -> None:
        profiles = self.app.store.profiles
        profiles.choose(profiles.of(person.animal, person.outfit))
        self.app.save_people()
        if self._task:
            open_task(self.app, self._task)
        else:
            self.scenes.go(Screen.GARDEN)


class Who(_People):
    """It chooses for a seat: somebody who is not at the table yet, or a guest."""

    def __init__(self, app: Context, chosen: Callable[[Profile | None], None]) -> None:
        super().__init__(app)
        self._chosen = chosen

    def _choose(self, person: Profile | None = None) -> None:
        self._chosen(person)
        self.scenes.close()

    def buttons(self) -> list[Button]:
        store = self.app.store
        away = not_seated(store.profiles, store.settings.seats)
        return [
            *self._grid(away, self._choose, [("guest", "people", self._choose)]),
            self.back_button(self.scenes.close),
        ]
