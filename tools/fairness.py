"""How fair the games are, and how strong the bots: python -m tools.fairness [PART...]

Every match is seeded, so the figures repeat. The parts are the functions named in PARTS.
"""

import sys
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any

from game.bots.bot import Bot, Level, Reflexes
from game.play.match import Match
from game.play.record import new_record
from game.play.seats import ANIMALS, Seat, bot_seats
from game.play.simulation import play_out
from game.rules.contract import Move
from game.rules.garden.calls import Call, Claim
from game.rules.garden.gardening import Phase
from game.rules.garden.quick import Judged
from game.rules.search import Search, at_once
from game.storage.levels import load_kit

BLIND_PRESS = 0.25
CHILD, ADULT = Reflexes(1.4, 0.15), Reflexes(0.6, 0.04)


def new_match(game: str, seats: Sequence[Seat], seed: int, **options: str) -> Match:
    return Match(new_record(game, tuple(seats), options, load_kit()), Random(seed))


def share_won(
    game: str, levels: Sequence[Level], matches: int, prepare: Callable[[Match, int], None] | None = None
) -> float:
    """By the first of these bots, which moves on one seat at every match. A shared win counts in part."""
    won = 0.0
    for seed in range(matches):
        seat = seed % len(levels)
        match = new_match(game, bot_seats([*levels[len(levels) - seat :], *levels[: len(levels) - seat]]), seed)
        if prepare:
            prepare(match, seat)
        winners = play_out(match).winners
        won += (seat in winners) / len(winners)
    return won / matches


@dataclass(frozen=True)
class Plan:
    """A way to play that never looks at a card's face or at the bed."""

    name: str
    presses: Callable[[Any, int], object]
    answers: Callable[[list[Move], Random], Move] = lambda moves, dice: moves[0]


class Blind(Bot[Any, Any]):
    plan: Plan

    def react(self, view: Any) -> Search[float | None]:
        return at_once(BLIND_PRESS if self.plan.presses(view, self.seat) else None)

    def move(self, view: Any) -> Search[Move | None]:
        return at_once(self.plan.answers(list(self.rules.moves(view, self.seat)), self.dice))


def blindly(plan: Plan) -> Callable[[Match, int], None]:
    def prepare(match: Match, seat: int) -> None:
        bot = match.bots[seat] = Blind(match.rules, seat, Level.NORMAL, Random(seat))
        bot.plan = plan

    return prepare


def _calling(claim: Claim, side: int) -> Plan:
    def answer(moves: list[Move], dice: Random) -> Move:
        calls = [move for move in moves if isinstance(move, Call) and move.claim is claim]
        return calls[0] if calls else moves[0] if not isinstance(moves[0], Call) else dice.choice(moves)

    return Plan(
        f"{claim} after {side} rolls",
        lambda view, seat: view.phase is not Phase.ROLL and 12 - len(view.supply) >= side,
        answer,
    )


ALWAYS = Plan("always", lambda view, seat: True)
PLANS = {
    "find": [
        Plan("always, any place", ALWAYS.presses, lambda moves, dice: dice.choice(moves[:36])),
        Plan("always, any holder", ALWAYS.presses, lambda moves, dice: dice.choice(moves[36:])),
    ],
    "mine": [
        ALWAYS,
        Plan("unless sitting out", lambda view, seat: not view.sitting_out[seat]),
        Plan("with nothing to lose", lambda view, seat: not view.sitting_out[seat] and not view.scores[seat]),
        Plan("for a full middle", lambda view, seat: not view.sitting_out[seat] and view.middle > 1),
        Plan("until ahead", lambda view, seat: not view.sitting_out[seat] and view.scores[seat] < max(view.scores)),
    ],
    "shout": [
        ALWAYS,
        Plan("as receiver", lambda view, seat: view.receiver == seat),
        Plan("with one card", lambda view, seat: view.scores[seat] == 1),
        Plan("own name when empty", lambda view, seat: not view.scores[seat], lambda moves, dice: moves[-1]),
    ],
    "quick": [_calling(Claim.READY, 1), *(_calling(claim, rolls) for claim in Claim for rolls in (6, 8, 10))],
}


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
    for game, plans in PLANS.items():
        for count in 2, 4, 8:
            # In That's Mine the best plans come close to a fair share.
            matches = {"quick": 80, "mine": 2400}.get(game, 200)
            shares = {
                plan.name: f"{share_won(game, [Level.NORMAL] * count, matches, blindly(plan)):.1%}" for plan in plans
            }
            print(f"{game}, {count} seats: {shares}", flush=True)


def right_calls(count: int, matches: int) -> dict[Claim, float]:
    """The share of rounds that a right call of each kind ends."""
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
    """Of That's Mine, against an adult."""
    table, won = (Seat(ANIMALS[0], bot=Level.EASY, child=marked), Seat(ANIMALS[1], bot=Level.HARD)), 0
    for seed in range(matches):
        match = new_match("mine", table, seed, even="on" if even else "off")
        match.bots[0].reflexes, match.bots[1].reflexes = CHILD, ADULT
        won += 0 in play_out(match).winners
        if carried:
            table = match.record.seats[0], match.record.seats[1]
    return won / matches


def even() -> None:
    print(f"without even chances: {childs_share(400, even=False, marked=True):.1%}")
    print(f"first match, marked as a small child: {childs_share(400, even=True, marked=True):.1%}")
    print(f"not marked, delays carried over: {childs_share(400, even=True, marked=False, carried=True):.1%}")


PARTS = {part.__name__: part for part in (even, calls, blind, seats, strength)}

if __name__ == "__main__":
    for name in sys.argv[1:] or PARTS:
        PARTS[name]()
