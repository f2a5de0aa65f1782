"""Write the golden playthroughs that today's revisions of the rules still lack.

A playthrough is a record's head, and then each action with what the rules make of it. Bots and dice choose the
actions once; from then on only the rules are asked, so any difference is a change in the rules.
"""

import argparse
import json
from collections.abc import Iterator
from contextlib import suppress
from itertools import cycle, islice
from pathlib import Path
from random import Random
from typing import Any

import msgspec
from msgspec.structs import replace

from game.match import Entry, Game, Level, Seat, bot_seats
from game.match.catalog import CATALOG
from game.match.history import History
from game.match.match import Match
from game.match.record import Record, new_record
from game.match.replay import play_out
from game.rules import CHANCE, Action, Pressed, Refusal, Rules, TimeUp, finish
from game.rules.cards.pack import Deal
from game.storage import load_kit

FOLDER = Path(__file__).resolve().parent.parent / "tests" / "match" / "playthroughs"
_MOST_MOVES_COUNTED = 100  # a garden can offer many thousands
_CARELESS_ACTIONS = 120
_SEEDS = range(4)
_OTHER_GAMES = "bed", "challenge", "night", "stuck", "short"  # each of these options gets a playthrough of its own


def _json(value: object) -> str:
    """Sets come out sorted. A dict keeps its own order, since msgspec cannot sort one by seat."""
    return msgspec.json.encode(value, order=None if isinstance(value, dict) else "deterministic").decode()


def _told(thing: object) -> str:
    """Write an event or an outcome as a line, such as `Won seat=1 card=[red,sad] reason=mine`."""
    values = msgspec.structs.asdict(thing) if isinstance(thing, msgspec.Struct) else vars(thing)
    fields = (f"{name}={_json(value)}" for name, value in values.items())
    return " ".join((type(thing).__name__, *fields)).replace('"', "")


def _awaited(rules: Rules[Any, Any], state: object) -> Iterator[str]:
    """The lines say who may do what next. Some rulings, such as sitting out, show nowhere else."""
    awaiting = rules.awaits(state)
    if awaiting.chance:
        yield "cue" if awaiting.cue else "chance"
    for seat in awaiting.movers:
        count = len(list(islice(rules.moves(rules.view(state, seat), seat), _MOST_MOVES_COUNTED)))
        yield f"seat {seat} with {count}{'+' * (count == _MOST_MOVES_COUNTED)} moves"
    if race := awaiting.race:
        kinds = (kind for kind in ("standing", "together", "strict", "evened") if getattr(race, kind))
        yield " ".join((*kinds, "race", _json(race.seats)))
    if awaiting.timer:
        yield f"{awaiting.timer.limit.name.lower()} timer"


def _lines(record: Record) -> Iterator[str]:
    history = replace(record, actions=()).replay()
    for entry in record.actions:
        fields = {name: value for name, value in entry.action.items() if name != "do"}
        yield f"{entry.action['do']} {_json(fields)}"
        action = history.decode(entry)
        # The rules accept a recorded deal of another size, so the size that they would deal is told too.
        if isinstance(action, Deal) and history.rules.awaits(history.state).chance:
            dealt = history.rules.chance(history.state, Random(0))
            if isinstance(dealt, Deal):
                yield f"  deals hands of {sorted(map(len, dealt.hands))}, and {len(dealt.rest)} more"
        try:
            events = history.do(action)
        except Refusal as refusal:
            yield f"  REFUSED: {refusal.reason}"
            return
        yield from (f"  {_told(event)}" for event in events)
        awaiting = history.rules.awaits(history.state)
        if awaiting.outcome:
            yield f"  {_told(awaiting.outcome)}"
        elif awaiting != CHANCE:
            yield f"  awaits {', '.join(_awaited(history.rules, history.state))}"


def read_record(text: str) -> Record:
    head, *lines = text.splitlines()
    actions = (line.split(" ", 1) for line in lines if not line.startswith(" "))
    entries = tuple(Entry(0, {"do": name, **json.loads(fields)}) for name, fields in actions)
    return replace(msgspec.json.decode(head, type=Record), actions=entries)


def retold(text: str) -> str:
    """Keep a playthrough's own head and actions, and write what the rules make of them now."""
    return "\n".join((text.splitlines()[0], *_lines(read_record(text)), ""))


def tables(game: Game) -> Iterator[tuple[str, Record]]:
    """Yield the tables, each with its file's name. They use every value of an option, or a long list's ends."""

    def unusual(count: int) -> dict[str, list[str]]:
        seats = [Seat("fox")] * count
        return {option.id: [v for v in option.choices(seats) if v != option.usual] for option in game.options}

    fewest, some, most = game.seats[0], min(3, game.seats[-1]), game.seats[-1]
    first = game.options[0].id
    changed = {name: values[-1] for name, values in unusual(most).items()}
    apart = {name: changed.pop(name) for name in _OTHER_GAMES if name in changed}
    for table, count, options in (
        ("small", fewest, {}),
        ("large", most, changed),
        ("careless", some, {first: unusual(some)[first][0]}),
        *(
            (name, fewest, {name: value} | ({"length": "round"} if "length" in changed else {}))
            for name, value in apart.items()
        ),
    ):
        record = new_record(game.id, tuple(bot_seats(list(islice(cycle(Level), count)))), options, load_kit())
        revisions = (record.revision, *(record.game_revisions or {}).values())
        yield f"{game.id}-{'.'.join(map(str, revisions))}-{table}.txt", record


def random_action(rules: Rules[Any, Any], state: object, dice: Random) -> Action:
    awaiting = rules.awaits(state)
    race = awaiting.race
    if race and race.seats and dice.random() < (0.1 if race.standing else 0.7):
        return Pressed(tuple(dice.sample(race.seats, dice.randint(1, len(race.seats)) if race.together else 1)))
    if awaiting.chance:
        return finish(rules.draw(state, dice))
    if awaiting.movers and not (awaiting.timer and dice.random() < 0.1):
        offers = (list(islice(rules.moves(rules.view(state, seat), seat), 60)) for seat in awaiting.movers)
        return dice.choice(dice.choice([moves for moves in offers if moves]))  # an elf's hand may be empty
    return TimeUp()


def _played_carelessly(record: Record, dice: Random) -> History[Any]:
    """Random play makes the mistakes that bots never do. It may never end, so it is cut short."""
    history = record.replay()
    while len(history.entries) < _CARELESS_ACTIONS and not history.rules.awaits(history.state).outcome:
        with suppress(Refusal):  # a needless press
            history.do(random_action(history.rules, history.state, dice))
    return history


def _played_by_bots(record: Record, dice: Random) -> History[Any]:
    match = Match(record, dice)
    play_out(match)
    return match.history


def _new_playthrough(name: str, record: Record) -> str:
    """Of a few matches it takes the one in which most kinds of thing happen, and of those the shortest."""
    play = _played_carelessly if "careless" in name else _played_by_bots
    matches = [list(_lines(replace(record, actions=tuple(play(record, Random(seed)).entries)))) for seed in _SEEDS]

    def variety(lines: list[str]) -> int:
        words = (word for line in lines for word in line.split()[:1] + line.split("reason=")[1:])
        return len({word.split()[0] for word in words})

    return "\n".join((_json(record), *max(matches, key=lambda lines: (variety(lines), -len(lines))), ""))


def _main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--retell", action="store_true", help="also write the old ones again, from their own actions")
    for path in FOLDER.glob("*.txt") if parser.parse_args().retell else ():
        path.write_text(retold(path.read_text(encoding="utf-8")), encoding="utf-8", newline="\n")
    for game in CATALOG.values():
        for name, record in tables(game):
            if not (FOLDER / name).exists():
                (FOLDER / name).write_text(_new_playthrough(name, record), encoding="utf-8", newline="\n")
                print(FOLDER / name)


if __name__ == "__main__":
    _main()
