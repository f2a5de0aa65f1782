"""The Phones screen shows the code to scan and who has arrived. Opening it is what makes the game listen."""

from collections.abc import Callable
from functools import partial

from ..match.seating import without_phones
from ..scenes import Context, Menu, Screen
from ..scenes.dialogs.question import Answer
from ..ui import FILL, theme
from ..ui.tree import Art, Badge, Column, Grid, Item, Label, Node, Painted, Row, Words, poster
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

    @property
    def moving(self) -> bool:
        return True  # phones come and go by themselves

    def heading(self) -> str:
        return self.t("phone.heading")

    def update(self) -> None:
        if self._doomed and self.focus.id != self._doomed.key:
            self._doomed = None

    def build(self) -> Node:
        t, server = self.t, server_of(self.app)
        label, art = (t("seats.start"), "play") if self._then else (t("word.done"), "tick")
        done = Item("done", label, self._done, art, theme.SUN, text_size=28)
        if not server:
            failure = Words(t("phone.cannot_listen", cause=self._failure), theme.LARGE, theme.ALARM, size=FILL)
            return Column(failure, Row(done, width=400))
        address = server.addresses[0]
        about = Column(
            Words(t("phone.scan" if server.door_is_open else "phone.door_is_closed"), 26),
            self._phones(server) if server.phones else self._advice(address),
            Words(t("phone.to_remove"), 20) if server.phones else None,
            gap=10,
        )
        return Column(
            (Column if self.upright else Row)(
                Art(qr_code(address), size=400 if self.upright else 460), about, gap=20, size=FILL
            ),
            Column(
                Label(address.removeprefix("http://"), theme.HEADING, size=FILL),
                colour=theme.WHITE,
                pad=(12, 0),
                size=58,
            ),
            Grid([*self._tools(server), done], 2 if self.upright else 4),
            pad=(8, 0),
        )

    def _advice(self, address: str) -> Node:
        advice = "trouble" if self.age > _HELP_AFTER else "nobody_yet"
        if address.startswith(("http://127.", "http://[::1]")):
            advice = "no_network"
        colour = theme.SAND if advice == "nobody_yet" else theme.SKY
        return Column(Words(self.t(f"phone.{advice}"), 24, size=FILL), colour=colour, pad=(20, 10))

    def _tools(self, server: Server) -> list[Node]:
        t, count = self.t, len(server.addresses)
        another = t("phone.another_address", n=server.address_number + 1, of=count)
        word, art = ("close_door", "lock") if server.door_is_open else ("open_door", "unlock")
        return [
            *([Item("address", another, server.next_address, text_size=20)] if count > 1 else []),
            Item("door", t(f"phone.{word}"), partial(self._swing_door, server), art, text_size=20),
            Item("off", t("phone.switch_off"), partial(self._ask_to_switch_off, server), text_size=20),
        ]

    def _phones(self, server: Server) -> Node:
        """Each phone keeps its place when another leaves."""
        posters = {phone.number: self._poster(phone) for phone in server.phones}
        return Grid((posters.get(number, Node()) for number in range(1, MOST_PHONES + 1)), 4, gap=12, size=FILL)

    def _poster(self, phone: Phone) -> Item:
        seat, doomed = seat_of(self.app, phone), phone is self._doomed
        name = self.t("phone.remove") if doomed else self.t.name(seat) if seat else self.t("phone.choosing")
        colour = theme.ROSE if doomed else theme.CREAM if seat and not phone.is_asleep else theme.STONE
        face: Node = Art("phone")
        if seat:
            face = Painted(lambda canvas, area: self.app.puppets.draw(canvas, seat.look, area.center, min(area.size)))
        asleep = Badge("sleep") if phone.is_asleep else None
        return poster(phone.key, name, partial(self._remove, phone), face, asleep, colour=colour, text_size=20)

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
