"""The figures of tools.fairness that have a target. All are measured at the normal pace."""

from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import product
from random import Random
from statistics import mean, median

from msgspec.structs import replace

from game.match import ANIMALS, Age, Seat
from game.match.bot import Reflexes
from game.match.match import Match
from game.rules.cards.piles import Missed, Won
from tools.blind import PLANS, BlindPerson, Plan
from tools.matches import new_match, with_block
from tools.people import REFLEXES_BY_AGE, Person, Table, Tapper, WildPresser

_RACES = ("find", "mine", "shout")
_GROWN_UP = REFLEXES_BY_AGE[Age.GROWN_UP]
_CHILDS_TIMES, _GROWN_UPS_TIMES, _TAPS = (0.7, 1.3, 2.0), (0.5, 0.9), (0.5, 0.8, 1.1)  # seconds
# A game, its seats, how many of them have four keys, and the most seconds that a match should take.
_LENGTHS = (
    ("find", 4, 4, 175), ("find", 4, 0, 220), ("mine", 4, 0, 100), ("mine", 8, 0, 100),
    ("shout", 4, 4, 115), ("shout", 4, 0, 115), ("shout", 8, 0, 115),
)  # fmt: skip
first_seed = 0


@dataclass(frozen=True)
class Figure:
    name: str
    measured: str
    target: str
    met: bool

    def __str__(self) -> str:
        return f"{'ok    ' if self.met else 'MISSED'} {self.name}: {self.measured} (target: {self.target})"


def _at_most(name: str, value: float, most: float, unit: str = "") -> Figure:
    return Figure(name, f"{round(value, 2):g}{unit}", f"{most:g}{unit}", value <= most)


def _seats(count: int, blocks: Collection[int]) -> list[Seat]:
    return [with_block(Seat(animal)) if n in blocks else Seat(animal) for n, animal in enumerate(ANIMALS[:count])]


def played(game: str, count: int, seed: int, blocks: Collection[int] = (), **options: str) -> Table:
    """A match among grown-ups who react as normal bots do. The seats in `blocks` have four keys."""
    match = new_match(game, _seats(count, blocks), seed, **options)
    return Table(match, [Person(match, seat, Random(f"{seed} {seat}")) for seat in range(count)])


def _first_match(
    game: str,
    seed: int,
    child: Callable[[Match, int, Random], Person],
    age: Age,
    grown_up: Reflexes,
    *,
    blocks: bool = False,
) -> tuple[Table, int]:
    """A child plays a grown-up with the table's defaults. The child's seat is given too."""
    seat, seats = seed % 2, _seats(2, range(2) if blocks else ())
    seats[seat] = seats[seat].aged(age)
    match = new_match(game, seats, seed)
    dice = [Random(f"{seed} {number}") for number in range(2)]
    return Table(match, [child(match, seat, dice[seat]), Person(match, 1 - seat, dice[1 - seat], grown_up)]), seat


def against_grown_up(game: str, age: Age, seed: int, *, wild: bool = False) -> tuple[Table, int]:
    child = partial(WildPresser if wild else Person, reflexes=REFLEXES_BY_AGE[age])
    return _first_match(game, seed, child, age, _GROWN_UP)


def _seeds(matches: int) -> range:
    return range(first_seed, first_seed + matches)


def lengths(matches: int = 200) -> Iterator[Figure]:
    for game, count, blocks, most in _LENGTHS:
        tables = [played(game, count, seed, range(blocks)) for seed in _seeds(matches)]
        name = f"{game} with {count}, {'four keys' if blocks else 'one key'} each"
        yield _at_most(f"{name}, median", median(table.seconds for table in tables), most, " s")
        if blocks:
            yield _at_most(f"{name}, most presses for an answer", max(max(t.most_presses.values()) for t in tables), 1)
    cups = [played("cup", 4, seed, range(4), **{"cup-games": "die"}).seconds for seed in _seeds(matches)]
    yield _at_most("a short Cup by the die with 4, four keys each, median", median(cups), 420, " s")


def children(matches: int = 100) -> Iterator[Figure]:
    for game, blocks, age in product(_RACES, (True, False), (Age.SMALL_CHILD, Age.CHILD)):
        shares = []
        for own, other in product(_CHILDS_TIMES, _GROWN_UPS_TIMES):
            child = partial(Person, reflexes=replace(REFLEXES_BY_AGE[age], median=own))
            grown_up = replace(_GROWN_UP, median=other)
            tables = (_first_match(game, seed, child, age, grown_up, blocks=blocks) for seed in _seeds(matches))
            shares.append(sum(seat in table.winners for table, seat in tables) / matches)
        name = f"{game}, {age} against a grown-up, {'four keys' if blocks else 'one key'}"
        met = min(shares) >= 0.25 and max(shares) <= 0.75
        yield Figure(name, " ".join(f"{share:.0%}" for share in shares), "25 to 75% for every pair", met)


def kinds(matches: int = 200) -> Iterator[Figure]:
    """Equally quick people sit together, with four keys at every other seat and one key at the rest."""
    for game, count in product((*_RACES, "quick"), (2, 4)):
        won, seeds = 0.0, _seeds(matches // 2 if game == "quick" else matches)
        for seed in seeds:
            winners = played(game, count, seed, blocks := range(seed % 2, count, 2)).winners
            won += sum(seat in blocks for seat in winners) / len(winners) / len(blocks) / len(seeds)
        name, fair = f"{game} with {count}, a seat with four keys beside single keys", 1 / count
        yield Figure(name, f"{won:.1%}", f"{fair:.0%}, within ten points", round(abs(won - fair), 9) <= 0.1)


def _races_won(tables: Iterable[tuple[Table, int]], kind: type[Won | Missed] = Won) -> float:
    return mean(sum(isinstance(e, kind) and e.seat == child for e in table.events) for table, child in tables)


def _tapper(every: float, match: Match, seat: int, dice: Random) -> Person:
    child = Tapper(match, seat, dice)
    child.every = every
    return child


def wild(matches: int = 60) -> Iterator[Figure]:
    """A small child taps without looking."""
    looker = partial(Person, reflexes=REFLEXES_BY_AGE[Age.SMALL_CHILD])
    for game, blocks in product(_RACES, (True, False)):
        looks, *taps = (
            [_first_match(game, seed, child, Age.SMALL_CHILD, _GROWN_UP, blocks=blocks) for seed in _seeds(matches)]
            for child in (looker, *(partial(_tapper, every) for every in _TAPS))
        )
        name, won = f"{game}, a tapping child with {'four keys' if blocks else 'one key'}", list(map(_races_won, taps))
        yield _at_most(f"{name}, cards spoilt", sum(_races_won(tables, Missed) for tables in taps), 0)
        target = f"some, and under the {_races_won(looks):.1f} of one who looks"
        met = min(won) > 0 and max(won) < _races_won(looks)
        yield Figure(f"{name}, races won in a match", " ".join(f"{count:.1f}" for count in won), target, met)


def _blind_share(game: str, count: int, matches: int, plan: Plan, blocks: bool, pace: str) -> float:
    won = 0.0
    for seed in _seeds(matches):
        blind, match = seed % count, new_match(game, _seats(count, range(count) if blocks else ()), seed, pace=pace)
        people = [Person(match, seat, Random(f"{seed} {seat}")) for seat in range(count)]
        people[blind] = BlindPerson(match, blind, people[blind].dice, plan)
        won += blind in Table(match, people).winners
    return won / matches


def best_blind_plan(game: str, count: int, matches: int, pace: str = "normal") -> Figure:
    """Four keys make a difference in Find It, and in Shout up to four seats."""
    with_blocks = (True, False) if game == "find" or (game == "shout" and count <= 4) else (False,)
    share, name = max(
        (_blind_share(game, count, matches, plan, blocks, pace), f"{plan.name}, {'four keys' if blocks else 'one key'}")
        for plan, blocks in product(PLANS[game], with_blocks)
        if blocks or not plan.all_keys
    )
    most = (2 / 3 if count <= 8 else 1) / count
    return Figure(
        f"{game} with {count}, {pace}, never looking", f"{share:.1%} ({name})", f"under {most:.1%}", share < most
    )


def blind_cards() -> Iterator[Figure]:
    for game, count in product(_RACES, (2, 3, 4, 6, 8, 10)):
        yield best_blind_plan(game, count, 40 if count < 5 else 200)
    for count in 4, 8:
        yield best_blind_plan("find", count, 40 if count < 5 else 200, "gentle")


PARTS = {part.__name__: part for part in (lengths, children, kinds, wild, blind_cards)}
