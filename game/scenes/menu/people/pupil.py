"""Shows what somebody has solved, and where they are stuck: the bed as they left it, and what it has cost them."""

from functools import partial

from ....art import Drawing, animal, picture_art, planted_bed_art, rule_art
from ....match import BadRecord
from ....match.puzzle_session import PuzzleSession
from ....rules.puzzles import campaign
from ....storage import Profile, campaign_task, number_title
from ....storage.efforts import Struggle, struggles
from ....ui import FILL, Share, theme
from ....ui.tree import Along, Art, Column, Grid, Item, Label, Node, Pages, Row, Words, can_be_drawn, fitted
from ... import Context, Dialog, Screen
from .erase_question import ask_to_erase

_SIGN_ICONS = "clock", "cross", "undo", "hint"
_RULE_PICTURES = {"picture": "copy", "butterfly": "butterflies", "bug": "bugs", "neighbour": "neighbours"}


class Pupil(Dialog):
    panel_size = 1248, 704
    upright_height = 1250

    def __init__(self, app: Context, person: Profile) -> None:
        super().__init__(app)
        self.person = person
        self._struggles = sorted(struggles(person), key=lambda struggle: not struggle.needs_help)
        self._beds: dict[int, Drawing] = {}

    def heading(self) -> str:
        name = self.person.name
        return fitted(name, 280) if name and can_be_drawn(name) else self.t.name(self.person.seat)

    def update(self) -> None:
        if not self.app.store.profiles.with_id(self.person.id):  # they have just been removed, moved or erased
            self.scenes.close()

    def build(self) -> Node:
        t, app, person = self.t, self.app, self.person
        nothing = Column(Art(animal(person.look), 240), Words(t("pupil.nothing"), theme.LARGE, theme.FADED_INK), pad=30)
        move = self.scenes.opening(Screen.MOVE_PUPIL, person)
        tools = [
            Item("change", t("pupil.change"), self.scenes.opening(Screen.PERSON, person, True), "pencil"),
            Item("move", t("pupil.move"), move, "people", enabled=bool(app.store.profiles.other_classes)),
            Item("erase", t("pupil.erase"), partial(ask_to_erase, app, [person]), "bin"),
        ]
        begun = Pages(self._struggles, self._struggle, 1000, empty=nothing)
        return Column(
            Along(self._solved(), begun, gap=20), Grid(tools, 1 if self.upright else 3, most=(600, 54), gap=10)
        )

    def _solved(self) -> Node:
        t, person = self.t, self.person
        works = (work for work in self.app.store.profiles.work if work.is_for(person))
        colours = {number: theme.SUN for work in works for number in work.puzzles}
        colours |= {number: theme.LEAF if stars == 3 else theme.MINT for number, stars in person.stars.items()}
        cells = (
            Row(
                Label(campaign.label(n), theme.SMALL, theme.INK if n in colours else theme.FADED_INK),
                colour=colours.get(n, theme.CREAM),
            )
            for n in campaign.ALL
        )
        others = len(person.path_stars) + sum(person.endless.values())
        others += len(person.days) + len(person.childs_days) + len(person.solved_codes)
        return Column(
            Label(t("pupil.solved", count=len(person.stars), stars=person.all_stars, others=others), 20),
            Row(Grid(cells, 10, gap=3), size=FILL),
            Words(t("pupil.colours"), theme.SMALL, theme.FADED_INK),
            gap=6,
            size=450,
        )

    def _bed(self, number: int) -> Drawing:
        if number not in self._beds:
            puzzle = campaign_task(number).puzzle
            try:
                left = PuzzleSession(puzzle, self.person.attempts.get(number)).position.placed
            except BadRecord:
                left = ()
            self._beds[number] = planted_bed_art(puzzle.plot, puzzle.fixed + left)
        return self._beds[number]

    def _struggle(self, struggle: Struggle) -> Node:
        t, bed = self.t, campaign_task(struggle.number).puzzle.plot.bed
        verdict = t("pupil.needs_help" if struggle.needs_help else "pupil.going_well")
        heading = t("word.headed", first=number_title(t, struggle.number), second=verdict)
        figures = (
            t("unit.minutes", n=round(struggle.seconds / 60)),
            struggle.refusals,
            struggle.take_backs,
            struggle.hints,
        )
        signs = (
            Row(
                Art(art, size=28),
                Label(t(f"pupil.{sign}"), 20, align="left"),
                Label(str(figure), 20, align="right", size=76),
                gap=6,
                pad=(10, 6),
                colour=theme.ROSE if struggle.needs_help and share >= 0.5 else theme.CREAM,
            )
            for (sign, share), art, figure in zip(struggle.shares.items(), _SIGN_ICONS, figures, strict=True)
        )
        habit = None
        if struggle.habit:
            words = Words(t("pupil.habit", count=struggle.habit_count, why=t(f"refusal.{struggle.habit}")), 20)
            rule = (
                Art(rule_art(_RULE_PICTURES[struggle.habit]), 220, size=76)
                if struggle.habit in _RULE_PICTURES
                else None
            )
            habit = Column(words, rule, gap=4, pad=8, colour=theme.WHITE)
        beds = Column(
            Art(self._bed(struggle.number), size=Share(2)), Art(picture_art(bed)) if "copy" in bed.rules else None
        )
        title = Row(Art(animal(self.person.look), size=44), Label(heading, theme.LARGE, align="left"), size=44)
        return Column(title, Row(beds, Column(*signs, habit, gap=6, size=350), size=FILL), gap=8)
