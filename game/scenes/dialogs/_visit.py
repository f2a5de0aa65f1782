"""At a kiosk, a visitor can say that they are done, so that the next one starts afresh."""

from ...ui import theme
from ..context import Context
from ..screens import Screen
from ._question import Answer


def ask_if_done(app: Context) -> None:
    t = app.texts
    answers = [
        Answer("stay", t("pause.resume"), "play"),
        Answer("done", t("kiosk.done"), "flag", app.end_visit, theme.SUN),
    ]
    app.scenes.open(Screen.QUESTION, t("kiosk.done_question"), t("kiosk.done_means"), answers)
