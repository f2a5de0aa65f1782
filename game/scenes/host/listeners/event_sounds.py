"""This module gives each event in a match its sound."""

from ....games.cup.rules import FaceRolled, GameChosen, Tallied
from ....games.domino.rules import Discarded, Exchanged
from ....games.find.rules import Returned, Revealed
from ....games.lucky.rules import MissedSum
from ....games.quick.rules import Judged
from ....games.ultimo.rules import Called, Effect
from ....match.referee import FalseStart, Hushed
from ....match.runner import Blocked
from ....rules.cards.dealing import Turned
from ....rules.cards.hands import Drew, Played
from ....rules.cards.pack import Dealt, Rolled
from ....rules.cards.piles import Excused, Missed, Won
from ....rules.garden.gardening import Bloomed, DieRolled, Planted, RoundScored, Said, StartRolled, Took
from ...happenings import InMatch

_ALWAYS = {
    "card": (Dealt, Turned, Returned, Drew),
    "dice": (Rolled, Revealed, FaceRolled, GameChosen, DieRolled, StartRolled),
    "win": (Won, Exchanged, Called),
    "refuse": (Missed, FalseStart, Blocked),
    "fanfare": (Tallied, Bloomed),
    "return": (Discarded, Hushed),
    "lift": (Took,),
    "lapse": (Said, Excused),
    "star": (RoundScored,),
    "hint": (MissedSum,),
}


def sound_of_event(happening: InMatch) -> str:
    match event := happening.event:
        case Played():
            return "star" if happening.game == "domino" and happening.view.extra else "card"
        case Effect(kind):
            return "refuse" if kind == "caught" else "hint"
        case Judged(verdicts):
            return "win" if any(verdict.right for verdict in verdicts) else "refuse"
        case Planted(_, arithmetic):
            return "plant" if arithmetic or not happening.by_hand else ""  # letting go of the tile has sounded already
    return next((name for name, kinds in _ALWAYS.items() if isinstance(event, kinds)), "")
