"""Cards and dice are drawn here."""

from functools import cache

from ..rules.cards.pack import SPECIALS, Card
from .drawing import INK, Drawing, circle, load, mirrored, rect, stroke, stroked


def _disc(paper: str) -> str:
    shadow = circle(50, 52, 48, "#000", 'fill-opacity="0.22"')
    rim = circle(50, 49, 45, "none", stroke("#e4d9c2", 1.2))
    return shadow + circle(50, 49, 48, paper, stroke("#cbbb9b", 0.8)) + rim


def _sign(card: Card, y: float, size: float) -> str:
    head = load(f"head/{card.colour}").at(50, y, size) if card.colour else ""
    face = load(f"face/{card.face}").at(50, y, size if card.colour else size * 1.35) if card.face else ""
    return head + face


@cache
def card_art(card: Card | None) -> Drawing:
    """With None for the card, it draws a card's back."""
    if card is None:
        return Drawing(_disc("#fff6e5") + load("card-back").at(50, 49, 104))
    return Drawing(_disc("#e9dcc0" if card.is_special else "#fff6e5") + _sign(card, 49, 84))


@cache
def grimace_art(card: Card) -> Drawing:
    """The card pulls its face as hard as it can."""
    head, face = _sign(Card(card.colour, None), 49, 92), load(f"face/{card.face}").at(50, 48, 114, -8)
    return Drawing(_disc("#fff6e5") + head + face)


@cache
def backs_art(count: int) -> Drawing:
    """Draw so many cards in a fan, face down."""
    step = 40 / max(1, count - 1)
    return Drawing("".join(card_art(None).at(30 + step * n, 31, 60) for n in range(count)), 100, 62)


@cache
def head_art(card: Card) -> Drawing:
    return Drawing(_sign(card, 50, 100))


_DIE = rect(3, 7, 94, 91, 20, "#000", 'fill-opacity="0.22"') + rect(3, 2, 94, 91, 20, "#fff", stroke("#d8cfc0", 1.5))
_CORNERS = [(28, 26), (72, 70), (72, 26), (28, 70), (28, 48), (72, 48)]


@cache
def die_art(side: Card) -> Drawing:
    """Draw the colour die or the face die, with the side that this special card shows."""
    return Drawing(_DIE + _sign(side, 48, 78))


def die_sides(side: Card) -> list[Drawing]:
    """Draw all six sides of the die that has this side."""
    return [die_art(other) for other in SPECIALS if bool(other.colour) == bool(side.colour)]


@cache
def blank_die_art() -> Drawing:
    return Drawing(_DIE + load("icon/help").at(50, 48, 56))


@cache
def direction_art(direction: int) -> Drawing:
    """Arrows go round the discards, clockwise if `direction` is 1."""
    arrow = Drawing(stroked("M27 11.9A44.5 44.5 0 0 1 73 11.9M67.5 5.5L73 11.9L64.6 12.6", "#8fd3c8", 2.4))
    arrows = Drawing("".join(arrow.at(50, 50, 96, angle) for angle in (0, 120, 240)))
    return arrows if direction > 0 else mirrored(arrows)


@cache
def pip_die_art(number: int) -> Drawing:
    pips = _CORNERS[: number // 2 * 2] + [(50, 48)] * (number % 2)
    return Drawing(_DIE + "".join(circle(x, y, 9, INK) for x, y in pips))
