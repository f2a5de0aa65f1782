"""On this screen the table says who is holding a phone that has asked."""

from functools import partial

from pygame import FRect

from ..art import animal
from ..match import Seat
from ..scenes import Context, Menu
from ..scenes.host.marks import draw_control, draw_sleep
from ..ui import Canvas, theme
from ..ui.tree import Column, Grid, Item, Node, Painted, Row, poster
from .joining import seats_to_give, server_of, sit_down
from .server import Phone

_ROOMY = 14  # seats


class PhoneAsks(Menu):
    def __init__(self, app: Context, phone: Phone) -> None:
        super().__init__(app)
        self._phone, self._seats = phone, seats_to_give(app, phone)
        self.focus.id = "nobody"

    @property
    def must_be_seen_for(self) -> float | None:
        return 0.5  # it comes unbidden, perhaps under a press that was meant for another screen

    def heading(self) -> str:
        return self.t("phone.who_holds", n=self._phone.number)

    def update(self) -> None:
        self._seats = seats_to_give(self.app, self._phone)
        if not (self._phone.asking and (server := server_of(self.app)) and self._phone in server.phones):
            self.scenes.close()

    def _give(self, seat: Seat) -> None:
        self.scenes.close()
        sit_down(self.app, self._phone, seat)

    def back(self) -> None:
        self._phone.asking = False
        if server := server_of(self.app):
            server.refused_at = self.motion.now
        self.scenes.close()

    def build(self) -> Node:
        shape, gap = ((1.5, 1), 18) if len(self._seats) <= _ROOMY else ((1.9, 1), 8)
        seats = Grid(map(self._poster, self._seats), shape=shape, most=(280, 190), gap=gap)
        nobody = Item("nobody", self.t("phone.nobody"), self.back, "cross")
        return Column(seats, Row(nobody, width=400, size=56), gap=12, pad=(4, 2))

    def _poster(self, seat: Seat) -> Item:
        def paint_marks(canvas: Canvas, area: FRect) -> None:
            if area.width > 150:
                draw_control(canvas, seat, area.move(32, 32).topleft)
            if self.app.phone_is_away(seat):
                draw_sleep(canvas, area)

        marks, size = Painted(paint_marks, floats=True), 24 if len(self._seats) <= _ROOMY else theme.SMALL
        return poster(seat.look, self.t.name(seat), partial(self._give, seat), animal(seat.look), marks, text_size=size)
