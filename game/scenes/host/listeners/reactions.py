"""This module says how the seats' animals react to an event. None reacts to a card before its race is over."""

from ....games.domino.rules import Exchanged
from ....games.quick.rules import Judged
from ....games.ultimo.rules import Called, Effect
from ....match.referee import FalseStart, Hushed
from ....match.runner import Blocked
from ....rules.cards.piles import Paid
from ....rules.contract import RaceLost, RaceWon
from ....rules.garden.gardening import Bloomed, Planted
from ....ui.puppets import Mood
from ...happenings import InMatch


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
