"""Quitting asks first while work is unsaved, and offers another folder for it."""

from pathlib import Path

from ...storage import Notice
from ...ui import theme
from .. import Context, Screen
from .question import Answer, QuestionDialog


class Unsaved(QuestionDialog):
    def __init__(self, app: Context) -> None:
        t = app.texts
        answers = [
            Answer("stay", t("unsaved.stay"), "play"),
            Answer("elsewhere", t("unsaved.elsewhere"), "folder", colour=theme.SUN),
            Answer("leave", t("unsaved.lose"), "leave", app.quit, theme.ROSE),
        ]
        super().__init__(app, t("unsaved.heading"), t("unsaved.words"), answers)

    def update(self) -> None:
        if not self.app.store.failing:
            self.scenes.close()

    def _answer(self, answer: Answer) -> None:
        if answer.id == "elsewhere":  # the question stays, in case no folder is chosen or it takes nothing
            self.scenes.open(Screen.FILES, answer.label, (), self._save)
        else:
            super()._answer(answer)

    def _save(self, folder: Path) -> None:
        t, store = self.t, self.app.store
        try:
            copy = store.save_copy(folder)
        except OSError:
            store.notices.append(Notice("not_saved_there", str(folder)))
            return
        answers = [Answer("stay", t("unsaved.stay"), "play"), Answer("leave", t("title.quit"), "leave", self.app.quit)]
        self.scenes.close()
        self.scenes.open(Screen.QUESTION, t("unsaved.saved"), t("unsaved.saved_words", file=str(copy)), answers)
