"""Shows where somebody is stuck: the bed as they left it, and what it has cost them."""

from functools import partial

from pygame import FRect

from ....art.drawing import Drawing, animal, icon
from ....art.garden import picture_art, planted_bed_art, rule_art
from ....match.history import BadRecord
from ....match.puzzle_session import PuzzleSession
from ....storage.documents import Profile
from ....storage.efforts import Struggle, struggles
from ....storage.progress import campaign_task
from ....storage.titles import number_title
from ....ui import theme
from ....ui.canvas import Canvas
from ....ui.layout import FILL, Share, along, at_most, columns, grid, inset, placed, rows
from ....ui.widgets import Button
from ...context import Context
from ...dialogs.pages import Pages, can_be_drawn, fitted
from ...scene import Dialog
from ...screens import Screen
from .erase_question import ask_to_erase

_RULE_PICTURES = {"picture": "copy", "butterfly": "butterflies", "bug": "bugs", "neighbour": "neighbours"}


class Pupil(Dialog):
    panel_size = 1100, 690
    upright_height = 1200

    def __init__(self, app: Context, person: Profile) -> None:
        super().__init__(app)
        self.person, self._pages = person, Pages()
        self._struggles = sorted(struggles(person), key=lambda struggle: not struggle.needs_help)
        self._beds: dict[int, Drawing] = {}

    @placed
    def _rows(self) -> list[FRect]:
        return rows(self.parts.body, FILL, 48, 60, gap=12)

    def heading(self) -> str:
        name = self.person.name
        return fitted(name, 280) if name and can_be_drawn(name) else self.t.name(self.person.seat)

    def update(self) -> None:
        if not self.app.store.profiles.with_id(self.person.id):  # they have just been removed or erased
            self.scenes.close()

    def buttons(self) -> list[Button]:
        t, (change, erase) = self.t, grid(self._rows[2], 2, 2, 16, (420, 60))
        self._pages.shown(self._struggles, 1)
        return [
            Button(
                "change", change, self.scenes.opening(Screen.PERSON, self.person, True), t("pupil.change"), "pencil"
            ),
            Button("erase", erase, partial(ask_to_erase, self.app, [self.person]), t("pupil.erase"), "bin"),
            *self._pages.buttons(self._rows[1]),
            self.close_button(),
        ]

    def _bed(self, number: int) -> Drawing:
        if number not in self._beds:
            puzzle = campaign_task(number).puzzle
            try:
                left = PuzzleSession(puzzle, self.person.attempts.get(number)).position.placed
            except BadRecord:
                left = ()
            self._beds[number] = planted_bed_art(puzzle.plot, puzzle.fixed + left)
        return self._beds[number]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        if not self._struggles:
            picture, words = rows(at_most(self._rows[0], 700, 380), FILL, 80)
            canvas.art_in(animal(self.person.look), picture)
            canvas.paragraph(self.t("pupil.nothing"), words, theme.LARGE, theme.FADED_INK)
        for struggle in self._pages.shown(self._struggles, 1):
            left, words = along(self._rows[0], FILL, FILL, gap=24)
            if "copy" in (bed := campaign_task(struggle.number).puzzle.plot.bed).rules:
                left, picture = columns(left, Share(2), FILL)
                canvas.art_in(picture_art(bed), picture)
            canvas.art_in(self._bed(struggle.number), left)
            self._paint_signs(canvas, struggle, words)
        self._pages.paint(canvas, self._rows[1])

    def _paint_signs(self, canvas: Canvas, struggle: Struggle, area: FRect) -> None:
        t, (title, *lines, habit) = self.t, rows(area, 44, *[42] * 4, FILL, gap=6)
        verdict = t("pupil.needs_help" if struggle.needs_help else "pupil.going_well")
        heading = t("word.headed", first=number_title(t, struggle.number), second=verdict)
        canvas.art(animal(self.person.look), title.move(26, 0).midleft, 44)  # which tells namesakes apart
        canvas.text(heading, title.move(52, 0).midleft, theme.LARGE, align="left", width=title.width - 52)
        figures = [
            ("clock", t("unit.minutes", n=round(struggle.seconds / 60))),
            *(("cross", str(struggle.refusals)), ("undo", str(struggle.take_backs)), ("hint", str(struggle.hints))),
        ]
        for (sign, share), (art, figure), line in zip(struggle.shares.items(), figures, lines, strict=True):
            canvas.box(line, theme.ROSE if struggle.needs_help and share >= 0.5 else theme.CREAM, 10)
            canvas.art(icon(art), (line.x + 26, line.centery), 28)
            canvas.text(t(f"pupil.{sign}"), line.move(52, 0).midleft, align="left")
            canvas.text(figure, line.move(-14, 0).midright, align="right")
        if struggle.habit:
            canvas.box(habit, theme.WHITE, 10)
            words, picture = rows(inset(habit, 10, 6), FILL, 84 * (struggle.habit in _RULE_PICTURES), gap=4)
            canvas.paragraph(t("pupil.habit", count=struggle.habit_count, why=t(f"refusal.{struggle.habit}")), words)
            if struggle.habit in _RULE_PICTURES:
                canvas.art_in(rule_art(_RULE_PICTURES[struggle.habit]), at_most(picture, 260))
