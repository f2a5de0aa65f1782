"""The line above the table that says who won, or why somebody pays."""

from dataclasses import dataclass

from pygame import FRect

from ...art.cards import card_art
from ...art.drawing import animal, icon
from ...rules.cards.pack import Card
from ...ui import theme
from ...ui.canvas import Canvas
from ...ui.layout import FILL, columns, inset
from ..match.race_marks import race_time
from ..match.seated_match import SeatedMatch


@dataclass(frozen=True)
class Banner:
    key: str  # of its text, which may name {who} and count {n}
    until: float  # match time
    seat: int | None = None
    colour: str = theme.CREAM
    card: Card | None = None
    n: int = 0
    timed: bool = False
    gains: tuple[int, ...] = ()  # the cards that each seat has won or lost by it
    evidence: tuple[Card, ...] = ()  # the cards that show why it was a miss


def draw_banner(canvas: Canvas, area: FRect, banner: Banner, sitting: SeatedMatch) -> None:
    seat, size = banner.seat, area.height - 12
    canvas.panel(area, banner.colour, 24)
    pictures = [card_art(card) for card in banner.evidence or filter(None, [banner.card])]
    face, room, *places = columns(inset(area, 12, 4), size, FILL, *[size] * max(1, len(pictures)), gap=6)
    if seat is not None:
        canvas.art(animal(sitting.match.seats[seat].animal), face.center, size - 6)
    for art, place in zip(pictures, places, strict=False):
        canvas.art(art, place.center, size)
    if banner.colour == theme.ROSE:
        last = places[-1]
        centre = last.move(-3, 0).midleft if pictures[1:] else last.move(6, -14).bottomleft if pictures else last.center
        canvas.art(icon("cross"), centre, 30 if pictures else 44)
    text = sitting.app.texts(banner.key, who="" if seat is None else sitting.name(seat), n=banner.n)
    if banner.timed and seat is not None and (times := race_time(sitting, seat)):
        canvas.text(text, (room.centerx, room.centery - 14), theme.LARGE, width=room.width)
        canvas.text(times, (room.centerx, room.centery + 18), 20, width=room.width)
    else:
        canvas.paragraph(text, room, 26)
