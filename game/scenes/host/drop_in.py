"""At a kiosk people come and go: a newcomer is offered a seat, and a bot the turn of somebody who has left."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace
from pygame import FRect

from ...engine import CABINET, KEYBOARD, PAD, Command, Intent, Order, OwnButton, is_deliberate
from ...match import Level, Seat
from ...match.seating import PANEL
from ...ui import Button, is_tall, theme
from .. import Screen
from ..dialogs.question import Answer
from .seated_match import SeatedMatch

AWAY_AFTER = 10.0


class DropIn:
    """Both offers ask first, since a stray or impatient press is likely."""

    def __init__(
        self, seated_match: SeatedMatch, hand_over: Callable[[int, Seat], None], join: Callable[[str, str], None]
    ) -> None:
        self._seated_match, self._app, self._hand_over, self._join = seated_match, seated_match.app, hand_over, join
        self._quiet_since: dict[int, float] = {}  # by awaited seat, on the match's clock
        self._has_room = False

    def follow(self, awaited: list[int], *, has_room: bool) -> None:
        """Note whose move the table waits for, and whether somebody may sit down now."""
        people, now, is_kiosk = self._seated_match.people, self._seated_match.match.now, self._app.is_kiosk
        awaited = [seat for seat in awaited if seat in people and people[1:] and is_kiosk]
        self._quiet_since = {seat: self._quiet_since.get(seat, now) for seat in awaited}
        self._has_room = has_room and is_kiosk

    @property
    def _away(self) -> int | None:
        now = self._seated_match.match.now
        return next((seat for seat, since in self._quiet_since.items() if now - since >= AWAY_AFTER), None)

    def takes(self, intent: Intent) -> bool:
        seated_match = self._seated_match
        if not self._app.is_kiosk or not is_deliberate(intent):
            return False
        key = intent.button if isinstance(intent, OwnButton) else intent.source
        confirms = isinstance(intent, Order) and intent.command is Command.CONFIRM and intent.device in (PAD, CABINET)
        own_press, owner = isinstance(intent, OwnButton) or confirms, seated_match.owner(key)
        left = [n for n, seat in enumerate(seated_match.match.seats) if seat.bot and key in seat.buttons]
        if own_press and left:
            self._hand_over(left[0], replace(seated_match.match.seats[left[0]], bot=None))
        elif own_press and owner is None and self._has_room:
            self._offer_seat(key, intent.label if isinstance(intent, OwnButton) else key.partition(":")[2])
        elif own_press and self._away is not None and owner is not None and owner not in self._quiet_since:
            self._offer_bot(self._away)
        else:
            return False
        return True

    def note(self, intent: Intent) -> None:
        """Count an input as a sign of life. The shared controls are the mover's."""
        owner = self._seated_match.owner(intent.button if isinstance(intent, OwnButton) else intent.source)
        if is_deliberate(intent):
            self._quiet_since.pop(self._seated_match.mover or 0 if owner is None else owner, None)

    def _offer_seat(self, key: str, label: str) -> None:
        t = self._app.texts
        answers = [
            Answer("stay", t("pause.resume"), "play"),
            Answer("join", t("seats.join"), "plus", partial(self._join, key, label), theme.SUN),
        ]
        self._app.scenes.open(Screen.QUESTION, t("kiosk.join_question"), "", answers)

    def _offer_bot(self, number: int) -> None:
        t, seat = self._app.texts, self._seated_match.match.seats[number]
        with_bot = partial(self._hand_over, number, replace(seat, bot=Level.NORMAL))
        answers = [Answer("wait", t("phone.wait"), "clock"), Answer("bot", t("phone.let_bot"), "robot", with_bot)]
        del self._quiet_since[number]
        self._app.scenes.open(Screen.QUESTION, t("kiosk.away", who=t.name(seat)), "", answers)

    def buttons(self) -> list[Button]:
        app, away = self._app, self._away
        if away is not None:
            id, label, art, action = "let bot", app.texts("phone.let_bot"), "robot", partial(self._offer_bot, away)
        elif self._has_room:
            key = "" if app.devices.in_use == KEYBOARD else PANEL
            id, label, art, action = "join", app.texts("seats.join"), "plus", partial(self._offer_seat, key, "")
        else:
            return []
        corner = app.stage.move((-96, 18) if is_tall(app.stage) else (-12, 84)).topright  # clear of the prompt
        place = FRect(0, 0, 170 if away is None else 290, 52).move_to(topright=corner)
        return [Button(id, place, action, label, art, Command.ASIDE, theme.SUN, size=20)]
