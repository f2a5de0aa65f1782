"""The line above the table that says who won, or why somebody pays."""

from dataclasses import dataclass

from pygame import FRect

from ...art import INK, Drawing, card_art, expression, icon, rect, stroke
from ...rules.cards.pack import Card
from ...ui import FILL, Canvas, columns, inset, theme
from ..host.race_marks import race_time
from ..host.seated_match import SeatedMatch

_PHOTO_FINISH = 0.05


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


def banner_line(banner: Banner, seated_match: SeatedMatch) -> str:
    return seated_match.app.texts(
        banner.key, who="" if banner.seat is None else seated_match.name(banner.seat), n=banner.n
    )


def photo_finish(banner: Banner, seated_match: SeatedMatch) -> tuple[int, float] | None:
    """Return the runner-up and the margin, if the race was that close."""
    account = seated_match.match.referee.account(banner.seat) if banner.timed and banner.seat is not None else None
    close = account and not account.held_back and account.runner_up and account.runner_up[1] < _PHOTO_FINISH
    return account.runner_up if account and close else None


def _needs_explaining(banner: Banner, seated_match: SeatedMatch) -> bool:
    """Times are shown only where somebody could think that they were first."""
    account = seated_match.match.referee.account(banner.seat) if banner.timed and banner.seat is not None else None
    return bool(account and (account.held_back or account.fouls or photo_finish(banner, seated_match)))


def _photo(winner: str, second: str, margin: float) -> Drawing:
    """Two animals at the line, the second as far behind as it was."""
    line = "".join(rect(150 + 9 * (n % 2), 8 + 9 * n, 9, 9, 0, INK) for n in range(9))
    behind = 14 + 50 * round(margin / _PHOTO_FINISH, 1)
    animals = expression(second, "wide").at(124 - behind, 70, 50) + expression(winner, "glad").at(126, 32, 54)
    return Drawing(rect(2, 2, 186, 96, 8, theme.WHITE, stroke(INK, 4)) + line + animals, 190, 100)


def draw_banner(canvas: Canvas, area: FRect, banner: Banner, seated_match: SeatedMatch) -> None:
    seat, seats, size = banner.seat, seated_match.match.seats, area.height - 12
    canvas.panel(area, banner.colour, 24)
    text, pictures = (
        banner_line(banner, seated_match),
        [card_art(card) for card in banner.evidence or filter(None, [banner.card])],
    )
    if seat is not None and (close := photo_finish(banner, seated_match)):
        text = seated_match.app.texts("race.photo_winner", who=seated_match.name(seat))
        pictures = [_photo(seats[seat].look, seats[close[0]].look, close[1])]
    widths = [size * art.width / art.height for art in pictures] or [size]
    face, room, *places = columns(inset(area, 12, 4), size, FILL, *widths, gap=6)
    if seat is not None:
        seated_match.app.puppets.draw(canvas, seats[seat].look, face.center, size - 6)
    for art, place in zip(pictures, places, strict=False):
        canvas.art(art, place.center, place.width)
    if banner.colour == theme.ROSE:
        last = places[-1]
        centre = last.move(-3, 0).midleft if pictures[1:] else last.move(6, -14).bottomleft if pictures else last.center
        canvas.art(icon("cross"), centre, 30 if pictures else 44)
    if seat is not None and _needs_explaining(banner, seated_match) and (times := race_time(seated_match, seat)):
        canvas.text(text, (room.centerx, room.centery - 14), theme.LARGE, width=room.width)
        canvas.text(times, (room.centerx, room.centery + 18), 20, width=room.width)
    else:
        canvas.paragraph(text, room, 26)
