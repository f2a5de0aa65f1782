from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from ...engine import Command, Intent, Order, Replugged
from ...match import Device, Seat
from ...storage import Task
from ...ui import theme
from ...ui.tree import Column, Item, Node, OnChoose, Words
from .. import FIT, Context, Dialog, Screen
from .question import Answer, ask_if_done


@dataclass(frozen=True)
class Paused:
    topic: str
    leave: Callable[[], None]
    unplugged: str = ""  # the gamepad or phone whose loss caused it
    task: Task | None = None
    missing: Callable[[], list[str]] = list  # the seats' gamepads and phones that are gone now
    players: Callable[[], None] | None = None  # opens the seats, for a bot or a person to take one over
    skip: Callable[[], None] | None = None  # in a practice
    phones: Callable[[], list[Seat]] = list  # the seats whose phones are among the missing
    let_bots_play: Callable[[], None] = lambda: None  # in those seats
    needs_everybody: bool = True  # the table would only stand without them
    explain: Callable[[], None] | None = None  # in place of How to play for the topic


class Pause(Dialog):
    panel_size = 620, FIT

    def __init__(self, app: Context, paused: Paused) -> None:
        super().__init__(app)
        self.paused = paused

    def heading(self) -> str:
        return self.t("pause.heading")

    def handle(self, intent: Intent) -> None:
        if isinstance(intent, Replugged) and self.paused.unplugged and not self.paused.missing():
            self.scenes.close()
        elif isinstance(intent, Order) and intent.command is Command.HELP:
            self._explain()
        else:
            super().handle(intent)

    def _explain(self) -> None:
        (self.paused.explain or self.scenes.opening(Screen.HELP, self.paused.topic))()

    def _waiting_for(self) -> str:
        asleep = self.paused.phones()
        return self.t("phone.asleep", who=", ".join(map(self.t.name, asleep[:3])) + "…" * bool(asleep[3:]))

    def back(self) -> None:
        t, paused = self.t, self.paused
        if not paused.phones():
            self.scenes.close()
            return

        def with_bots() -> None:
            paused.let_bots_play()
            self.scenes.close()

        answers = [Answer("wait", t("phone.wait"), "clock"), Answer("bot", t("phone.let_bot"), "robot", with_bots)]
        if not paused.needs_everybody:
            answers.append(Answer("without", t("phone.do_without"), "play", self.scenes.close))
        self.scenes.open(Screen.QUESTION, self._waiting_for(), "", answers)

    def _ask_to_leave(self) -> None:
        """At a kiosk a stray touch is likely, and nothing is kept for another day."""
        t = self.t
        answers = [
            Answer("stay", t("pause.resume"), "play", self.scenes.close, theme.SUN),
            Answer("leave", t("pause.leave"), "leave", self.paused.leave),
        ]
        self.scenes.open(Screen.QUESTION, t("kiosk.leave_question"), "", answers)

    def build(self) -> Node:
        app, t, paused, opening = self.app, self.t, self.paused, self.scenes.opening

        def item(id: str, label: str, action: OnChoose | None, offered: object = True) -> Item | None:
            colour = theme.SUN if id == "play" else theme.CREAM
            return Item(id, label, action, id, colour, text_size=26) if action and offered else None

        has_phones = paused.players and (app.phones or paused.phones()) and self.scenes.offers(Screen.PHONES)
        items = (
            item("play", t("pause.resume"), self.back),
            item("help", t("help.heading"), self._explain),
            item("step", t("practice.skip"), paused.skip),
            item("people", t("results.seats"), paused.players),
            item("phone", t("phone.heading"), opening(Screen.PHONES), has_phones),
            item("language", app.language_label, app.choose_language, app.is_kiosk and app.languages[1:]),
            item("aids", t("settings.aids"), opening(Screen.AIDS), app.is_kiosk),
            item("print", t("share.heading"), opening(Screen.SHARE, paused.task), paused.task and not app.is_kiosk),
            item("settings", t("settings.heading"), opening(Screen.SETTINGS), not app.is_kiosk),
            item("leave", t("pause.leave"), self._ask_to_leave if app.is_kiosk else paused.leave),
            item("done", t("kiosk.done"), partial(ask_if_done, app), app.is_kiosk),
        )
        return Column(Column(*items, width=500, gap=12), self._note())

    def _note(self) -> Node | None:
        t, paused = self.t, self.paused
        if pads := [pad.partition(":")[2] for pad in paused.missing() if Device.of(pad) is not Device.PHONE]:
            return Words(t("pause.unplugged", pad=", ".join(pads), n=len(pads)), 20, theme.ALARM)
        if paused.phones():
            return Words(self._waiting_for(), 20, theme.ALARM)
        return None if paused.skip or self.app.is_kiosk else Words(t("pause.kept"), 20, theme.FADED_INK)
