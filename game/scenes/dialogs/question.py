"""Asks a question that has a few answers."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from ...ui import theme
from ...ui.tree import Column, Item, Node, Words
from .. import FIT, Context, Dialog, Screen


class Answer(NamedTuple):
    id: str
    label: str
    icon: str
    action: Callable[[], object] = str  # it runs after the dialog has closed
    colour: str = theme.CREAM


class QuestionDialog(Dialog):
    """The first answer has the focus, so it should be the harmless one."""

    panel_size = 900, FIT

    def __init__(self, app: Context, heading: str, words: str, answers: Sequence[Answer]) -> None:
        super().__init__(app)
        self._heading, self._words, self._answers = heading, words, answers

    @property
    def must_be_seen_for(self) -> float | None:
        return 0

    def heading(self) -> str:
        return self.t.again(self._heading)

    def _answer(self, answer: Answer) -> None:
        self.scenes.close()
        answer.action()

    def build(self) -> Node:
        again = self.t.again
        answers = (
            Item(one.id, again(one.label), partial(self._answer, one), one.icon, one.colour) for one in self._answers
        )
        words = Column(Words(again(self._words), 24), pad=12) if self._words else None
        return Column(words, Column(*answers, width=600))


def ask_if_done(app: Context) -> None:
    t = app.texts
    answers = [
        Answer("stay", t("pause.resume"), "play"),
        Answer("done", t("kiosk.done"), "done", app.end_visit, theme.SUN),
    ]
    app.scenes.open(Screen.QUESTION, t("kiosk.done_question"), t("kiosk.done_means"), answers)


def ask_to_destroy(app: Context, heading: str, words: str, answer: Answer) -> None:
    """Ask before something that cannot be undone."""
    answers = [Answer("keep", app.texts("erase.no"), "back"), answer._replace(colour=theme.ROSE)]
    app.scenes.open(Screen.QUESTION, heading, words, answers)
