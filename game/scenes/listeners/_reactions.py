"""This module says how the seats' animals react to an event. None reacts to a card before its race is over."""

from ...play.match import Blocked
from ...play.referee import FalseStart, Hushed
from ...rules.cards.domino import Exchanged
from ...rules.cards.piles import Paid
from ...rules.cards.ultimo import Called, Effect
from ...rules.contract import RaceLost, RaceWon
from ...rules.garden.gardening import Bloomed, Planted
from ...rules.garden.quick import Judged
from ...ui.puppets import Mood
from ..happenings import InMatch


def reactions_to(happening: InMatch) -> list[tuple[int, Mood, bool]]:
    match happening.event:
        case RaceWon(seat) | Called(seat) | Exchanged(seat):
            return [(seat, Mood.CHEER, True)]
        case RaceLost(seat) | Effect("caught" | "skipped", seat):
            return [(seat, Mood.SULK, True)]
        case FalseStart(seat) | Effect("owes", seat):
            return [(seat, Mood.STARTLE, True)]
        case Hushed(seat) | Blocked(seat) | Paid(int(seat), int()):
            return [(seat, Mood.STARTLE, False)]
        case Planted(seat):
            return [(seat, Mood.CHEER, False)]
        case Judged(verdicts):
            return [(verdict.call.seat, Mood.SULK, True) for verdict in verdicts if not verdict.right]
        case Bloomed():
            return [(seat, Mood.CHEER, seat == happening.view.turn) for seat in happening.match.rules.seats]
    return []
