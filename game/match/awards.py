"""The awards of a match. Each says something that is true of one seat alone."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Mapping
from typing import Any

from ..rules import Event, RaceLost, RaceWon
from ..rules.cards.hands import Played
from ..rules.cards.piles import Excused, Won
from .catalog import hooks_of
from .history import History
from .hooks import Deeds
from .record import Record
from .state import view_in_play

# In the order in which they are handed out. One with a number needs at least so many, and more than anybody else has.
# Any other is for a deed that nobody else has done at all.
_AWARDS: dict[str, int | None] = {
    "quickest": None,
    "first_bed": 1,
    "sum": 2,
    "comeback": 2,
    "finisher": None,
    "memory": 1,
    "catcher": None,
    "streak": 3,
    "dice_card": None,
    "flowers": 1,
    "swaps": 2,
    "cards": 1,
    "careful": None,
    "joker": None,
    "caller": None,
    "sharp": 1,
    "gardener": 1,
    "brave": 1,
}


def awards(record: Record, quickest: Mapping[int, float], slipped: Collection[int]) -> list[str]:
    """Return each seat's award, or "" where it has none. `quickest` and `slipped` are what the referee saw."""
    deeds = _tally(record)
    deeds["quickest"].update(seat for seat in quickest if quickest[seat] == min(quickest.values()))
    deeds["careful"].update(seat for seat in deeds["sharp"] if not deeds["brave"][seat] and seat not in slipped)
    return [
        next((name for name, least in _AWARDS.items() if _stands_out(deeds[name], seat, least)), "")
        for seat in range(len(record.seats))
    ]


def _stands_out(counts: Counter[int], seat: int, least: int | None) -> bool:
    others = max((count for other, count in counts.items() if other != seat), default=0)
    return counts[seat] >= (least or 1) and others < (counts[seat] if least else 1)


def _tally(record: Record) -> Deeds:
    deeds: Deeds = defaultdict(Counter)
    history, run, furthest_behind = History(record.rules()), list[int](), Counter[int]()
    for entry in record.actions:
        hooks, action = hooks_of(history.rules.in_play(history.state)[0]), history.decode(entry)
        before, events = view_in_play(history, history.state, None), history.do(action)
        after = view_in_play(history, history.state, None)
        hooks.count_deeds(deeds, action, events, before, after)
        for event in events:
            for name, seat in _deeds_in(event):
                deeds[name][seat] += 1
            if isinstance(event, RaceWon):
                run = [*run, event.seat] if run[-1:] == [event.seat] else [event.seat]
                deeds["streak"] |= Counter(run)
        if hooks_of(history.rules).has_comebacks:
            behind = _behind(after)
            furthest_behind |= behind
            deeds["comeback"] = furthest_behind - behind - behind  # it has to have made up more than half
    return deeds


def _behind(view: Any) -> Counter[int]:
    return Counter({seat: max(view.scores) - score for seat, score in enumerate(view.scores)})


def _deeds_in(event: Event) -> Iterator[tuple[str, int]]:
    """Return the deeds that several games have. A game's hooks count those of its own."""
    if isinstance(event, RaceWon):
        yield "sharp", event.seat
    match event:
        case Won(seat, _, "dice_card"):
            yield "dice_card", seat
        case Won(seat, _, "remembered"):
            yield "memory", seat
        case RaceLost(seat) | Excused(seat):
            yield "brave", seat
        case Played(seat):
            yield "cards", seat
