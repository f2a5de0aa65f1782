"""Plans that play without ever looking at a card's face or at the bed."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from random import Random
from typing import Any

from game.games.find.rules import FindView, PointAt, Pointed, Revealed
from game.games.quick.calls import Call, Claim
from game.games.shout.rules import ShoutName
from game.match import Bot, Level
from game.match.bot import Reflexes
from game.match.match import Match
from game.rules import Event, Move, Search, at_once
from game.rules.cards.pack import BASE
from game.rules.cards.piles import corner_of_place, corner_of_seat
from game.rules.garden.gardening import Phase
from tools.people import Person

BLIND_PRESS = 0.25


@dataclass(frozen=True)
class Plan:
    name: str
    presses: Callable[[Any, int], object]
    answers: Callable[[list[Move], Random], Move] = lambda moves, dice: dice.choice(moves)
    prefers: Callable[[Any, list[Move]], Move | None] = lambda view, moves: None
    all_keys: bool = False  # it presses its four keys together


class Blind(Bot[Any, Any]):
    """Answers from its prompt, never slips, and leaves out the corners that others have tried."""

    plan: Plan
    match: Match
    _tried: tuple[Move, ...] = ()

    def watch(self, events: list[Event]) -> None:
        for event in events:
            if isinstance(event, Revealed):
                self._tried = ()
            elif isinstance(event, Pointed):
                self._tried += (PointAt(self.seat, event.corner),)

    def react(self, view: Any) -> Search[float | None]:
        return at_once(BLIND_PRESS if self.plan.presses(view, self.seat) else None)

    def move(self, view: Any) -> Search[Move | None]:
        race = self.match.awaiting.race  # a standing race's choices are calls, and no move of a turn
        choices = () if race and race.standing else self.match.prompt(self.seat).choices
        offered = [one.move for choice in choices for one in choice.choices or (choice,) if one.move]
        moves = [move for move in offered if move not in self._tried] or list(self.rules.moves(view, self.seat))
        return at_once(self.plan.prefers(view, moves) or self.plan.answers(moves, self.dice))


class BlindPerson(Person):
    """Follows a plan with a seat's real keys."""

    def __init__(self, match: Match, seat: int, dice: Random, plan: Plan) -> None:
        super().__init__(match, seat, dice)
        self.plan = plan
        self.mind = mind = Blind(match.rules, seat, Level.NORMAL, dice)
        mind.plan, mind.match, mind.reflexes = plan, match, Reflexes(BLIND_PRESS, 0)

    def _plan_race(self, knows_at: float) -> None:
        super()._plan_race(knows_at)
        if not self.match.controllers[self.seat].walk():
            self.plans["race"] = knows_at, self.plans["race"][1]  # its key is chosen beforehand

    def _press_in_race(self, corner: int = 0) -> None:
        for key in self.dice.sample(range(4), 4) if self.plan.all_keys else (corner,):
            super()._press_in_race(key)


def blindly(plan: Plan) -> Callable[[Match, int], None]:
    def prepare(match: Match, seat: int) -> None:
        bot = match.bots[seat] = Blind(match.rules, seat, Level.NORMAL, Random(match.bots[seat].dice.random()))
        bot.plan, bot.match = plan, match

    return prepare


def _fullest_corner(view: FindView, moves: list[Move]) -> Move | None:
    cards = Counter(corner_of_place(place) for place in range(len(BASE)) if place not in view.gaps)
    for seat, score in enumerate(view.scores):
        cards[corner_of_seat(seat, len(view.scores))] += score
    return max((move for move in moves if isinstance(move, PointAt)), key=lambda one: cards[one.corner], default=None)


def _seen_after_the_press(view: FindView, moves: list[Move]) -> Move | None:
    """Find the card if the table could still be seen once somebody is answering."""
    table = view.table if view.table and view.answerer is not None else ()
    return PointAt(moves[0].seat, corner_of_place(table.index(view.dice))) if view.dice in table else None


def _receivers_name(view: Any, moves: list[Move]) -> Move | None:
    """Whoever did not get the card has only that name to shout."""
    shout = ShoutName(moves[0].seat, view.receiver)
    return shout if shout in moves and shout.seat != view.receiver else None


def _behind(view: Any, seat: int) -> bool:
    return bool(view.scores[seat] < max(view.scores) or not view.scores[seat])


def _unless_out(name: str, presses: Callable[[Any, int], object]) -> Plan:
    """A press while out only lengthens the wait, so the better plan keeps still."""
    return Plan(
        name,
        lambda view, seat: not view.sitting_out[seat] and seat not in view.out and presses(view, seat),
        prefers=_receivers_name,
    )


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
        ALWAYS,
        Plan("the fullest corner", ALWAYS.presses, prefers=_fullest_corner),
        Plan("all four keys", ALWAYS.presses, all_keys=True),
        Plan("press, then search", ALWAYS.presses, prefers=_seen_after_the_press),
        Plan("after a miss", lambda view, seat: view.out, prefers=_fullest_corner),
    ],
    "mine": [
        ALWAYS,
        Plan("unless sitting out", lambda view, seat: not view.sitting_out[seat]),
        Plan("with nothing to lose", lambda view, seat: not view.sitting_out[seat] and not view.scores[seat]),
        Plan("for a full middle", lambda view, seat: not view.sitting_out[seat] and view.middle > 1),
        Plan("until ahead", lambda view, seat: not view.sitting_out[seat] and _behind(view, seat)),
        Plan(
            "with a try while out",
            lambda view, seat: view.sitting_out[seat] < 2 and _behind(view, seat),
        ),
    ],
    "shout": [
        ALWAYS,
        _unless_out("as receiver", lambda view, seat: view.receiver == seat),
        _unless_out("as receiver until ahead", lambda view, seat: view.receiver == seat and _behind(view, seat)),
        _unless_out("with one card", lambda view, seat: view.scores[seat] == 1),
        _unless_out("when empty", lambda view, seat: not view.scores[seat]),
        _unless_out("with one card or none", lambda view, seat: view.scores[seat] < 2),
        _unless_out("until ahead", _behind),
    ],
    "quick": [_calling(Claim.READY, 1), *(_calling(claim, rolls) for claim in Claim for rolls in (6, 8, 10))],
}
