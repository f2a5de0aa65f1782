"""Every award is checked against the record, on the golden playthroughs, with a count of its own."""

from collections import Counter
from itertools import groupby
from pathlib import Path

import pytest
from msgspec.structs import astuple

from game.match.awards import awards
from game.match.catalog import hooks_of
from game.match.history import History
from game.match.state import view_in_play
from game.rules.garden.gardening import Garden
from tools.playthroughs import read_record

PLAYTHROUGHS = sorted((Path(__file__).parent / "playthroughs").glob("*.txt"))


def steps_of(record):
    history = History(record.rules())
    for action in map(history.decode, record.actions):
        before, events = view_in_play(history, history.state, None), history.do(action)
        yield action, events, before, view_in_play(history, history.state, None)


def who_deserves(record):
    """By award, the seats of which it is true."""
    steps, seats = list(steps_of(record)), set(range(len(record.seats)))
    rules = record.rules()
    events = [event for _, happened, _, _ in steps for event in happened]

    def named(things, *names):
        return [thing for thing in things if any(kind.__name__ in names for kind in type(thing).__mro__)]

    def seats_of(things):
        return Counter(thing.seat for thing in things)

    def leader(counts):
        return {seat for seat in counts if all(counts[seat] > counts[other] for other in seats - {seat})}

    flowers, plantings, gaps, sums, runs = Counter(), [], Counter(), Counter(), Counter()
    beds = Counter()
    for action, happened, before, after in steps:
        for filled in named(happened, "Filled"):
            flowers[filled.seat] += len(after.puzzles[filled.seat].plot().bed.soil)
            beds[filled.seat] += 1
        if isinstance(after, Garden) and hasattr(action, "seat") and set(after.planted) - set(before.planted):
            plot = getattr(after, "plot", None) or rules.plot
            flowers[action.seat] += plot.value(
                *{one.tile for one in after.planted} - {one.tile for one in before.planted}
            )
            plantings.append((action.seat, plot.is_full(after.planted)))
        if hooks_of(rules).has_comebacks:
            gaps |= Counter({seat: max(after.scores) - after.scores[seat] for seat in seats})
    actions, won, last = [step[0] for step in steps], named(events, "RaceWon"), steps[-1][3]
    for move in named(actions, "PlantSum"):
        sums |= Counter({move.seat: len(move.sum.tiles) + sum(sign != "+" for sign in move.sum.signs)})
    for seat, run in groupby(event.seat for event in won):
        runs |= Counter({seat: len(list(run))})
    slipped = set(seats_of(named(events, "RaceLost", "Excused")))
    for judged in named(events, "Judged"):
        slipped |= {*judged.silent, *(one.call.seat for one in judged.verdicts if not one.right)}
    slipped |= {
        action.seat
        for action, _, before, _ in steps
        if named([action], "Paint") and before.paints(action.card) < max(map(before.paints, before.offer))
    }
    catches = [action for action, happened, _, _ in steps if any("caught" in astuple(one) for one in happened)]
    return {
        "sum": leader(sums),
        "comeback": {seat for seat in gaps if 2 * (max(last.scores) - last.scores[seat]) < gaps[seat]},
        "finisher": {seat for seat, full in plantings[-1:] if full},
        "memory": leader(seats_of(one for one in named(events, "Won") if one.reason == "remembered")),
        "catcher": {action.seats[0] for action in named(catches, "Pressed")},
        "streak": leader(runs),
        "dice_card": seats_of(one for one in named(events, "Won") if one.reason == "dice_card"),
        "flowers": leader(flowers),
        "swaps": leader(seats_of(swap for swap in named(actions, "Swap") if swap.out)),
        "cards": leader(seats_of(named(events, "Played"))),
        "careful": set(seats_of(won)) - slipped,
        "joker": seats_of(named(events, "Exchanged")),
        "caller": seats_of(named(events, "Called")),
        "sharp": seats_of(won),
        "gardener": leader(beds or flowers),
        "first_bed": leader(seats_of(one for one in named(events, "Filled") if one.points == 3)),
        "brave": slipped,
        "": seats,
    }


@pytest.mark.parametrize("path", PLAYTHROUGHS, ids=lambda path: path.stem)
def test_every_award_is_true_of_the_record(path):
    record = read_record(path.read_text(encoding="utf-8"))
    deserved = who_deserves(record)
    given = awards(record, {}, ())
    assert [(seat, award) for seat, award in enumerate(given) if seat not in deserved[award]] == []
    assert all(given.count(award) == 1 for award in given if award)
    assert all(len(set(deserved[award])) == 1 for award in {"careful", "joker", "caller", "dice_card"} & set(given))
