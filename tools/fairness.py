"""Measure how fair the games are, and how strong the bots: python -m tools.fairness [--check] [PART...]

Every match is seeded, so the figures repeat.
"""

import argparse
import sys
from collections import Counter
from random import Random

from game.games.quick.calls import Claim
from game.games.quick.rules import Judged
from game.games.rainbow.rules import Paint, Rainbow
from game.match import ANIMALS, Age, Level, Seat, bot_seats
from game.match.bot import Reflexes
from game.match.replay import play_out
from game.rules import Setup
from tools import evening, planters, targets
from tools.blind import PLANS, blindly
from tools.matches import new_match, share_won, with_block
from tools.people import REFLEXES_BY_AGE, Person, Table

CHILD, ADULT = REFLEXES_BY_AGE[Age.SMALL_CHILD], REFLEXES_BY_AGE[Age.GROWN_UP]


def strength() -> None:
    for games, matches in (("find", "mine", "shout", "domino", "ultimo"), 400), (("lucky", "smart", "quick"), 200):
        for game in games:
            print(
                f"{game}: hard beats easy in {share_won(game, [Level.HARD, Level.EASY], matches):.1%} of {matches}",
                flush=True,
            )
    for game in "elves", "school":
        filled = sum(
            bool(play_out(new_match(game, bot_seats([Level.NORMAL] * (1 + n % 5)), n)).winners) for n in range(200)
        )
        print(f"{game}: normal bots fill the bed in {filled / 200:.1%} of 200")


def seats() -> None:
    for game in "find", "mine", "shout", "quick":
        for count in 2, 5, 8:
            matches = 400 if game == "quick" else 1200
            wins = Counter(
                seat
                for n in range(matches)
                for seat in play_out(new_match(game, bot_seats([Level.NORMAL] * count), n)).winners
            )
            even = wins.total() / count
            spread = sum((wins[seat] - even) ** 2 / even for seat in range(count))
            print(
                f"{game}, {count} seats: wins {[wins[seat] for seat in range(count)]}, chi-squared {spread:.1f}",
                flush=True,
            )


def blind() -> None:
    """Measure blind play in Quick Gardener. The card races have a target, under `blind_cards`."""
    for count in 2, 4, 8:
        levels = [Level.NORMAL] * count
        shares = {plan.name: f"{share_won('quick', levels, 80, blindly(plan)):.1%}" for plan in PLANS["quick"]}
        print(f"quick, {count} seats: {shares}", flush=True)


def right_calls(count: int, matches: int) -> dict[Claim, float]:
    """Return the share of rounds that a right call of each kind ends."""
    right, rounds = Counter[Claim](), 0
    for seed in range(matches):
        match = new_match("quick", bot_seats([Level.NORMAL] * count), seed)
        play_out(match)
        rounds += len(match.view().sheet)
        for event in match.take_events():
            if isinstance(event, Judged):
                right.update({verdict.call.claim for verdict in event.verdicts if verdict.right})
    return {claim: right[claim] / rounds for claim in Claim}


def calls() -> None:
    for count in 2, 4, 12:
        print(
            f"quick, {count} seats:",
            {claim.value: f"{share:.0%}" for claim, share in right_calls(count, 100).items()},
            flush=True,
        )


def childs_share(matches: int, *, even: bool, marked: bool, carried: bool = False) -> float:
    """Return how often a child beats an adult at That's Mine. Both are people, as the referee helps no bot."""
    table, won = (Seat(ANIMALS[0], child=marked), Seat(ANIMALS[1])), 0
    for seed in range(matches):
        match = new_match("mine", table, seed, even="on" if even else "off")
        people = [Person(match, n, Random(f"{seed} {n}"), reflexes) for n, reflexes in enumerate((CHILD, ADULT))]
        won += 0 in Table(match, people).winners
        if carried:
            table = match.record.seats[0], match.record.seats[1]
    return won / matches


def even() -> None:
    print(f"without even chances: {childs_share(400, even=False, marked=True):.1%}")
    print(f"first match, marked as a small child: {childs_share(400, even=True, marked=True):.1%}")
    print(f"not marked, delays carried over: {childs_share(400, even=True, marked=False, carried=True):.1%}")


def rainbows_finished(difficulty: str, *, attentive: bool, matches: int) -> float:
    """A table that pays attention takes the card that paints most, and any other table takes a card at random."""
    rules, won = Rainbow(Setup(1, {"difficulty": difficulty})), 0
    for seed in range(targets.first_seed, targets.first_seed + matches):
        dice, sky = Random(seed), rules.start()
        while not (awaiting := rules.awaits(sky)).outcome:
            if awaiting.chance:
                sky, _ = rules.apply(sky, rules.chance(sky, dice))
            else:
                sky, _ = rules.apply(sky, Paint(0, max(sky.offer, key=sky.paints) if attentive else sky.offer[0]))
        won += sky.is_complete
    return won / matches


def rainbow() -> None:
    for difficulty in "easy", "normal", "hard":
        shares = [rainbows_finished(difficulty, attentive=attentive, matches=2000) for attentive in (True, False)]
        print(f"rainbow, {difficulty}: paying attention wins {shares[0]:.0%}, and random play {shares[1]:.0%}")


def slowing_down(matches: int = 200) -> None:
    """What a grown-up gains over a child in one match by having played the match before at half their speed."""
    for game in "find", "mine", "shout":
        shares = []
        for first_pace in 1, 2:
            won = 0
            for seed in range(matches):
                table = [with_block(Seat(ANIMALS[0]).aged(Age.CHILD)), with_block(Seat(ANIMALS[1]))]
                for pace in first_pace, 1:
                    match = new_match(game, table, 2 * seed + pace)
                    speeds = REFLEXES_BY_AGE[Age.CHILD], Reflexes(ADULT.median * pace, ADULT.errors)
                    winners = Table(
                        match, [Person(match, n, Random(f"{seed} {n}"), speeds[n]) for n in range(2)]
                    ).winners
                    table = list(match.record.seats)
                won += 1 in winners
            shares.append(f"{won / matches:.0%}")
        print(
            f"{game}: the grown-up wins {shares[0]} after an honest match, and {shares[1]} after a slow one", flush=True
        )


PARTS = {part.__name__: part for part in (even, slowing_down, rainbow, calls, blind, seats, strength)}
WITH_TARGETS = targets.PARTS | {"planting": planters.planting, "race": planters.race, "tonight": evening.tonight}


def _main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join([*WITH_TARGETS, *PARTS]))
    parser.add_argument("--check", action="store_true", help="fail on a missed target, and skip parts that have none")
    parser.add_argument("--seed", type=int, default=0, help="the first seed of the matches that have a target")
    arguments, missed = parser.parse_args(), 0
    targets.first_seed = arguments.seed
    if unknown := set(arguments.parts) - {*WITH_TARGETS, *PARTS}:
        parser.error(f"no part {min(unknown)!r}")
    for name in arguments.parts or [*WITH_TARGETS, *(() if arguments.check else PARTS)]:
        if name in PARTS:
            PARTS[name]()
            continue
        for figure in WITH_TARGETS[name]():
            print(figure, flush=True)
            missed += not figure.met
    return int(arguments.check and missed > 0)


if __name__ == "__main__":
    sys.exit(_main())
