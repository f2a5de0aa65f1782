"""Pictures of why a tile was refused, for somebody who cannot read the reason."""

from functools import cache

from .covers import tile
from .drawing import Drawing, icon, rect

_SIGNS = {
    "not_now": "clock",
    "not_your_turn": "clock",
    "fixed": "lock",
    "tile_taken": "people",
    "only_your_hand": "people",
}


def _bed(x: float) -> str:
    return rect(x - 48, 2, 96, 96, 12, "#b97f47") + rect(x - 41, 9, 82, 82, 7, "#6b4630")


def _sign(name: str, x: float, y: float = 50, size: float = 56) -> str:
    return icon(name).at(x, y, size)


@cache
def refusal_art(reason: str) -> Drawing:
    """Show what was wrong, beside a cross. A reason that has no picture gets the cross alone."""
    if reason == "floating":
        wrong = _bed(50) + tile("W").at(50, 50, 44) + _sign("cross", 106, 72, 52)
        return Drawing(wrong + _bed(196) + tile("W").at(175, 29, 44) + _sign("tick", 250, 72, 52), 278)
    if reason in ("lift_first", "take_first"):  # these say what to do instead
        return Drawing(tile("RY/B.").at(48, 48, 88) + _sign("hand", 84, 64, 70) + _sign("tick", 154), 184)
    if reason == "outside":
        body = _bed(50) + tile("YWR").at(98, 50, 110)
    elif reason in ("overlap", "place_taken"):
        body = tile("RW/B.").at(52, 48, 88) + tile("YB").at(102, 58, 88, -14)
    elif reason in _SIGNS:
        body = tile("RY/B.").at(38, 50, 70) + _sign(_SIGNS[reason], 114, size=76)
    else:
        return icon("cross")
    return Drawing(body + _sign("cross", 186), 216)
