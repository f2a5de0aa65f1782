"""These figures of tools.fairness have a target. All are measured at the normal pace."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from random import Random
from statistics import median

from game.bots.bot import Level
from game.play.seats import ANIMALS, Age, Seat
from game.rules.cards.piles import Missed, Won
from tools.blind import PLANS, blindly
from tools.matches import new_match, share_won
from tools.people import REFLEXES_BY_AGE, Person, Table, WildPresser

_RACES = ("find", "mine", "shout")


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


def played(game: str, count: int, seed: int, **options: str) -> Table:
    """The players are grown-ups who react as normal bots do."""
    match = new_match(game, [Seat(animal) for animal in ANIMALS[:count]], seed, **options)
    return Table(match, [Person(match, seat, Random(f"{seed} {seat}")) for seat in range(count)])


def against_grown_up(game: str, age: Age, seed: int, *, wild: bool = False) -> tuple[Table, int]:
    """It plays a first match with the table's defaults, and returns the table and the child's seat."""
    child = seed % 2
    seats = [Seat(animal).aged(age if number == child else Age.GROWN_UP) for number, animal in enumerate(ANIMALS[:2])]
    match = new_match(game, seats, seed)
    kinds = [WildPresser if wild and number == child else Person for number in range(2)]
    people = [kind(match, n, Random(f"{seed} {n}"), REFLEXES_BY_AGE[seats[n].age]) for n, kind in enumerate(kinds)]
    return Table(match, people), child


def _answer_time(game: str, count: int, tables: Sequence[Table]) -> Figure:
    seconds = median(seconds for table in tables for seconds in table.answer_times)
    return _at_most(f"{game} with {count}, from a press to the end of its pick, median", seconds, 2, " s")


def lengths(matches: int = 600) -> Iterator[Figure]:
    for game, count, most in ("mine", 4, 100), ("mine", 8, 100), ("shout", 4, 115), ("shout", 8, 115), ("find", 4, 200):
        tables = [played(game, count, seed) for seed in range(matches)]
        yield _at_most(f"{game} with {count}, median", median(table.seconds for table in tables), most, " s")
        if game != "mine":
            yield _answer_time(game, count, tables)
        if game == "find":
            for held, card, presses in (False, "a card", 2), (True, "a held card", 3):
                yield _at_most(f"find, most presses for {card}", max(one.most_presses[held] for one in tables), presses)
    yield _answer_time("quick", 4, [played("quick", 4, seed) for seed in range(matches // 10)])
    cups = [played("cup", 4, seed, **{"cup-games": "die"}).seconds for seed in range(matches)]
    yield _at_most("a short Cup by the die with 4, median", median(cups), 420, " s")


def children(matches: int = 400) -> Iterator[Figure]:
    for game in _RACES:
        for age in Age.SMALL_CHILD, Age.CHILD:
            tables = (against_grown_up(game, age, seed) for seed in range(matches))
            share = sum(child in table.winners for table, child in tables) / matches
            yield Figure(f"{game}, {age} against a grown-up", f"{share:.1%}", "35 to 65%", 0.35 <= share <= 0.65)


def _childs_cards(game: str, matches: int, *, wild: bool) -> tuple[float, int]:
    """It returns the races that a small child wins in a match, and all the misses of theirs that reached the rules."""
    won = missed = 0
    for seed in range(matches):
        table, child = against_grown_up(game, Age.SMALL_CHILD, seed, wild=wild)
        won += sum(isinstance(event, Won) and event.seat == child for event in table.events)
        missed += sum(isinstance(event, Missed) and event.seat == child for event in table.events)
    return won / matches, missed


def wild(matches: int = 100) -> Iterator[Figure]:
    for game in _RACES:
        (won, spoilt), (looking, _) = (_childs_cards(game, matches, wild=wild) for wild in (True, False))
        yield _at_most(f"{game}, cards that a wild small child spoils", spoilt, 0)
        target = f"some, and under the {looking:.1f} of one who looks"
        yield Figure(f"{game}, races that they win in a match", f"{won:.1f}", target, 0 < won < looking)


def best_blind_plan(game: str, count: int, matches: int) -> Figure:
    levels = [Level.NORMAL] * count
    share, name = max((share_won(game, levels, matches, blindly(plan)), plan.name) for plan in PLANS[game])
    most = (2 / 3 if count <= 8 else 1) / count
    return Figure(f"{game} with {count}, never looking", f"{share:.1%} ({name})", f"under {most:.1%}", share < most)


def blind_cards() -> Iterator[Figure]:
    for game in _RACES:
        for count in range(2, 11):
            yield best_blind_plan(game, count, 100 if count < 5 else 400)


PARTS = {part.__name__: part for part in (lengths, children, wild, blind_cards)}
