from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from ...engine.intents import Command, Intent, Order, Replugged
from ...match.seats import Device, Seat
from ...storage.progress import Task
from ...ui import theme
from ...ui.items import Item, Words
from ...ui.tree import Column, Node
from ..context import Context
from ..scene import FIT, Dialog
from ..screens import Screen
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
        answers += [Answer("without", t("phone.do_without"), "play", self.scenes.close)] * (not paused.needs_everybody)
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
        t, paused = self.t, self.paused
        choices: list[tuple[str, str, Callable[[], None]]] = [
            ("play", t("pause.resume"), self.back),
            ("help", t("help.heading"), self._explain),
        ]
        if paused.skip:
            choices.append(("step", t("practice.skip"), paused.skip))
        if paused.players:
            choices.append(("people", t("results.seats"), paused.players))
        if paused.players and (self.app.phones or paused.phones()) and self.scenes.offers(Screen.PHONES):
            choices.append(("phone", t("phone.heading"), self.scenes.opening(Screen.PHONES)))
        if self.app.is_kiosk:
            choices += (
                [("language", self.app.language_label, self.app.choose_language)] if self.app.languages[1:] else []
            )
            choices.append(("aids", t("settings.aids"), self.scenes.opening(Screen.AIDS)))
        else:
            if paused.task:
                choices.append(("print", t("share.heading"), self.scenes.opening(Screen.SHARE, paused.task)))
            choices.append(("settings", t("settings.heading"), self.scenes.opening(Screen.SETTINGS)))
        choices.append(("leave", t("pause.leave"), self._ask_to_leave if self.app.is_kiosk else paused.leave))
        choices += [("done", t("kiosk.done"), partial(ask_if_done, self.app))] if self.app.is_kiosk else []
        items = (
            Item(id, label, action, id, theme.SUN if id == "play" else theme.CREAM, text_size=26)
            for id, label, action in choices
        )
        return Column(Column(*items, width=500, gap=12), self._note())

    def _note(self) -> Node | None:
        t, paused = self.t, self.paused
        if pads := [pad.partition(":")[2] for pad in paused.missing() if Device.of(pad) is not Device.PHONE]:
            return Words(t("pause.unplugged", pad=", ".join(pads), n=len(pads)), 20, theme.ALARM)
        if paused.phones():
            return Words(self._waiting_for(), 20, theme.ALARM)
        return None if paused.skip or self.app.is_kiosk else Words(t("pause.kept"), 20, theme.FADED_INK)
