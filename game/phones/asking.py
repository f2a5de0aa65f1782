"""On this screen the table says who is holding a phone that has asked."""

from functools import partial

from pygame import FRect

from ..art.drawing import animal
from ..match.seats import Seat
from ..scenes.context import Context
from ..scenes.host.marks import draw_control, draw_sleep
from ..scenes.scene import Menu
from ..ui import theme
from ..ui.canvas import Canvas
from ..ui.layout import FILL, at_most, inset, placed, rows, tiled
from ..ui.widgets import Button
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

    @placed
    def _halves(self) -> list[FRect]:
        return rows(inset(self.parts.body, 4, 2), FILL, 56, gap=12)

    def heading(self) -> str:
        return self.t("phone.who_holds", n=self._phone.number)

    def update(self) -> None:
        self._seats = seats_to_give(self.app, self._phone)
        if not (self._phone.asking and (server := server_of(self.app)) and self._phone in server.phones):
            self.scenes.close()

    def _give(self, seat: Seat) -> None:
        self.scenes.close()
        sit_down(self.app, self._phone, seat)

    def _refuse(self) -> None:
        self._phone.asking = False
        if server := server_of(self.app):
            server.refused_at = self.motion.now
        self.scenes.close()

    def buttons(self) -> list[Button]:
        roomy = len(self._seats) <= _ROOMY
        places = tiled(
            self._halves[0], len(self._seats) or 1, (1.5 if roomy else 1.9, 1), 18 if roomy else 8, (280, 190)
        )
        buttons = [
            Button(
                seat.look, place, partial(self._give, seat), self.t.name(seat), paint=partial(self._paint_seat, seat)
            )
            for seat, place in zip(self._seats, places, strict=False)
        ]
        nobody = Button("nobody", at_most(self._halves[1], 400), self._refuse, self.t("phone.nobody"), "cross")
        return [*buttons, nobody, self.back_button(self._refuse)]

    def _paint_seat(self, seat: Seat, canvas: Canvas, rect: FRect) -> None:
        face, name = rows(inset(rect, 4), FILL, 26, gap=0)
        canvas.art_in(animal(seat.look), face)
        canvas.text(self.t.name(seat), name.center, 24 if rect.height > 120 else theme.SMALL, width=name.width)
        if rect.width > 150:
            draw_control(canvas, seat, rect.move(32, 32).topleft)
        if self.app.phone_is_away(seat):
            draw_sleep(canvas, rect)
