"""An award for every seat, which is true of its match."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Mapping
from typing import Any

from ..rules.cards.domino import Exchanged
from ..rules.cards.hands import Played
from ..rules.cards.piles import Excused, Won
from ..rules.cards.ultimo import Called, Effect
from ..rules.contract import Action, Event, Move, Pressed, RaceLost, RaceWon
from ..rules.garden.gardening import Bloomed, GardenRules
from ..rules.garden.lucky import PlantSum
from ..rules.garden.moves import Swap
from ..rules.garden.planting import tiles_of
from ..rules.garden.quick import Judged
from .history import History
from .record import Record

# In the order in which they are handed out. One with a number needs at least so many, and more than anybody else has.
_AWARDS: dict[str, int | None] = {
    "quickest": None,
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
    "sharp": None,
    "gardener": None,
    "matcher": None,
    "brave": None,
}
_ANYBODYS = "patient"
_RACING_FOR_POINTS = ("find", "mine", "shout", "quick", "smart")


def awards(record: Record, quickest: Mapping[int, float], slipped: Collection[int]) -> list[str]:
    """By seat. Each gets a different one while there are any. `quickest` and `slipped` are what the referee saw."""
    deeds = _tally(record)
    deeds["quickest"].update(seat for seat in quickest if quickest[seat] == min(quickest.values()))
    deeds["careful"].update(seat for seat in deeds["sharp"] if not deeds["brave"][seat] and seat not in slipped)
    earned = {
        name: [
            seat
            for seat, count in sorted(deeds[name].items())
            if count and (not least or _leads(deeds[name], seat, least))
        ]
        for name, least in _AWARDS.items()
    }
    given: dict[int, str] = {}
    for name, seats in earned.items():
        waiting = sorted((seat for seat in seats if seat not in given), key=lambda seat: bool(record.seats[seat].bot))
        given |= dict.fromkeys(waiting[:1], name)
    return [
        given.get(seat) or next((name for name in earned if seat in earned[name]), _ANYBODYS)
        for seat in range(len(record.seats))
    ]


def _leads(counts: Counter[int], seat: int, least: int) -> bool:
    return counts[seat] >= least and all(count < counts[seat] for other, count in counts.items() if other != seat)


def _tally(record: Record) -> defaultdict[str, Counter[int]]:
    deeds: defaultdict[str, Counter[int]] = defaultdict(Counter)
    history, run = History(record.rules()), list[int]()
    rules, furthest_behind = history.rules, Counter[int]()
    for entry in record.actions:
        before, action = history.state, history.decode(entry)
        for event in history.do(action):
            for name, seat in _deeds_in(event, action):
                deeds[name][seat] += 1
            if isinstance(event, RaceWon):
                run = [*run, event.seat] if run[-1:] == [event.seat] else [event.seat]
                deeds["streak"] |= Counter(run)
        if isinstance(rules, GardenRules) and isinstance(action, Move):
            flowers = rules.plot.value(*set(tiles_of(history.state.planted)) - set(tiles_of(before.planted)))
            for name, count in ("flowers", flowers), ("gardener", flowers), ("swaps", isinstance(action, Swap)):
                deeds[name][action.seat] += count
        if isinstance(action, PlantSum):
            deeds["sum"] |= Counter({action.seat: len(action.sum.tiles) + len(action.sum.signs.replace("+", ""))})
        if record.game in _RACING_FOR_POINTS:
            behind = _behind(rules.view(history.state, None))
            furthest_behind |= behind
            deeds["comeback"] = furthest_behind - behind - behind  # it has to have made up more than half
    return deeds


def _behind(view: Any) -> Counter[int]:
    return Counter({seat: max(view.scores) - score for seat, score in enumerate(view.scores)})


def _deeds_in(event: Event, action: Action) -> Iterator[tuple[str, int]]:
    if isinstance(event, RaceWon):
        yield "sharp", event.seat
    match event, action:
        case Won(seat, _, "dice_card"), _:
            yield "dice_card", seat
        case Won(seat, _, "remembered"), _:
            yield "memory", seat
        case RaceLost(seat) | Excused(seat), _:
            yield "brave", seat
        case Judged(verdicts, silent), _:
            yield from (("brave", seat) for seat in (*silent, *(one.call.seat for one in verdicts if not one.right)))
        case Played(seat), _:
            yield from (("cards", seat), ("matcher", seat))
        case Exchanged(seat), _:
            yield "joker", seat
        case Called(seat), _:
            yield "caller", seat
        case Effect("caught"), Pressed(seats):
            yield "catcher", seats[0]
        case Bloomed(), Move(seat):
            yield "finisher", seat
