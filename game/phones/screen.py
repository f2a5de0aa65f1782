"""The Phones screen shows the code to scan and who has arrived. Opening it is what makes the game listen."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pygame import FRect

from ..art.drawing import icon
from ..match.seating import without_phones
from ..scenes.context import Context
from ..scenes.dialogs.question import Answer
from ..scenes.host.marks import draw_sleep
from ..scenes.scene import Menu
from ..scenes.screens import Screen
from ..ui import theme
from ..ui.canvas import Canvas
from ..ui.layout import FILL, columns, grid, inset, placed, rows, shaped
from ..ui.widgets import Button
from .addresses import qr_code
from .joining import seat_of, server_of, stand_up
from .server import MOST_PHONES, Phone, Server

_HELP_AFTER = 30.0  # seconds in which nobody has arrived


def listen(app: Context) -> Server:
    """Return the server, which it starts if there is none. Raises an OSError if it cannot."""
    if not (server := server_of(app)):
        server = Server(app.texts)
        server.listen(*app.phones_at)
        app.phones = server
    return server


class _Layout(NamedTuple):
    code: FRect
    address: FRect
    words: FRect
    phones: FRect
    note: FRect
    buttons: list[FRect]


class PhonesScreen(Menu):
    def __init__(self, app: Context, then: Callable[[], None] | None = None) -> None:
        """With `then`, a match starts when the screen is done."""
        super().__init__(app)
        self._then, self._failure = then, ""
        self._doomed: Phone | None = None  # it has been chosen once
        self.focus.id = "done"
        try:
            listen(app)
        except OSError as error:
            self._failure = error.strerror or str(error)

    @placed
    def _layout(self) -> _Layout:
        top, address, bottom = rows(inset(self.parts.body, 8, -6, 4), FILL, 58, 152 if self.upright else 68)
        if self.upright:
            code, words, phones, note = rows(top, 400, 70, FILL, 50, gap=10)
        else:
            code, side = columns(top, top.height, FILL, gap=28)
            words, phones, note = rows(side, 66, FILL, 34, gap=10)
        return _Layout(shaped(code, 1, 1), address, words, phones, note, grid(bottom, 4, 2 if self.upright else 4))

    @property
    def moving(self) -> bool:
        return True  # phones come and go by themselves

    def heading(self) -> str:
        return self.t("phone.heading")

    def update(self) -> None:
        if self._doomed and self.focus.id != self._doomed.key:
            self._doomed = None

    def buttons(self) -> list[Button]:
        t, server, (other, door, off, last) = self.t, server_of(self.app), self._layout.buttons
        label, art = (t("seats.start"), "play") if self._then else (t("word.done"), "tick")
        ways_out = [Button("done", last, self._done, label, art, colour=theme.SUN, size=28)]
        ways_out.append(self.back_button(self.scenes.close))
        if not server:
            return ways_out
        places = grid(self._layout.phones, MOST_PHONES, 4, 12)
        buttons = [self._phone_button(phone, places[phone.number - 1]) for phone in server.phones]
        if (count := len(server.addresses)) > 1:
            label = t("phone.another_address", n=server.address_number + 1, of=count)
            buttons.append(Button("address", other, server.next_address, label, size=20))
        word, art = ("close_door", "lock") if server.door_is_open else ("open_door", "unlock")
        return [
            *buttons,
            Button("door", door, partial(self._swing_door, server), t(f"phone.{word}"), art, size=20),
            Button("off", off, partial(self._ask_to_switch_off, server), t("phone.switch_off"), size=20),
            *ways_out,
        ]

    def _phone_button(self, phone: Phone, rect: FRect) -> Button:
        seat, doomed = seat_of(self.app, phone), phone is self._doomed
        name = self.t("phone.remove") if doomed else self.t.name(seat) if seat else self.t("phone.choosing")

        def paint(canvas: Canvas, rect: FRect) -> None:
            face, words = rows(inset(rect, 6), FILL, 26, gap=0)
            if seat:
                self.app.puppets.draw(canvas, seat.look, face.center, min(face.size))
            else:
                canvas.art_in(icon("phone"), face)
            if phone.is_asleep:
                draw_sleep(canvas, rect)
            canvas.text(name, words.center, 20, width=words.width)

        colour = theme.ROSE if doomed else theme.CREAM if seat and not phone.is_asleep else theme.STONE
        return Button(phone.key, rect, partial(self._remove, phone), name, colour=colour, paint=paint)

    def _remove(self, phone: Phone) -> None:
        if phone is self._doomed and (server := server_of(self.app)):
            stand_up(self.app, phone)
            server.remove(phone)
            self.focus.id = "done"
        else:
            self._doomed, self.focus.id = phone, phone.key

    def _swing_door(self, server: Server) -> None:
        server.door_is_open = not server.door_is_open

    def _ask_to_switch_off(self, server: Server) -> None:
        t, switch_off = self.t, partial(self._switch_off, server)
        if not server.phones:
            switch_off()
            return
        answers = [
            Answer("keep", t("phone.keep_on"), "back"),
            Answer("off", t("phone.switch_off"), "cross", switch_off, theme.ROSE),
        ]
        self.scenes.open(Screen.QUESTION, t("phone.heading"), t("phone.off_means"), answers)

    def _switch_off(self, server: Server) -> None:
        server.close()
        self.app.phones, self.app.store.settings.seats = None, without_phones(self.app.store.settings.seats)
        self.app.store.seats_before_removal = without_phones(self.app.store.seats_before_removal)
        self._done()

    def _done(self) -> None:
        self.scenes.close()
        if self._then:
            self._then()

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        t, server, layout = self.t, server_of(self.app), self._layout
        if not server:
            canvas.paragraph(t("phone.cannot_listen", cause=self._failure), layout.phones, theme.LARGE, theme.ALARM)
            return
        address = server.addresses[0]
        canvas.art_in(qr_code(address), layout.code)
        canvas.box(layout.address, theme.WHITE)
        typed = address.removeprefix("http://")
        canvas.text(typed, layout.address.center, theme.HEADING, width=layout.address.width - 24)
        canvas.paragraph(t("phone.scan" if server.door_is_open else "phone.door_is_closed"), layout.words, 26)
        if server.phones:
            canvas.paragraph(t("phone.to_remove"), layout.note, 20)
            return
        advice = (
            "no_network"
            if typed.startswith(("127.", "[::1]"))
            else "trouble"
            if self.age > _HELP_AFTER
            else "nobody_yet"
        )
        canvas.panel(layout.phones, theme.SAND if advice == "nobody_yet" else theme.SKY)
        canvas.paragraph(t(f"phone.{advice}"), inset(layout.phones, 20, 10), 24)
