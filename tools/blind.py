"""These plans play without ever looking at a card's face or at the bed."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random
from typing import Any

from game.bots.bot import Bot, Level
from game.play.match import Match
from game.rules.cards.find import NameHolder, Revealed, TouchCard, Touched
from game.rules.contract import Event, Move
from game.rules.garden.calls import Call, Claim
from game.rules.garden.gardening import Phase
from game.rules.search import Search, at_once

BLIND_PRESS = 0.25


@dataclass(frozen=True)
class Plan:
    name: str
    presses: Callable[[Any, int], object]
    answers: Callable[[list[Move], Random], Move] = lambda moves, dice: dice.choice(moves)


class Blind(Bot[Any, Any]):
    """It answers from its prompt, never slips, and leaves out the places that others have tried."""

    plan: Plan
    match: Match
    _tried: tuple[Move, ...] = ()

    def watch(self, events: list[Event]) -> None:
        for event in events:
            if isinstance(event, Revealed):
                self._tried = ()
            elif isinstance(event, Touched):
                self._tried += (TouchCard(self.seat, event.place),)

    def react(self, view: Any) -> Search[float | None]:
        return at_once(BLIND_PRESS if self.plan.presses(view, self.seat) else None)

    def move(self, view: Any) -> Search[Move | None]:
        choices = self.match.prompt(self.seat).choices
        offered = [one.move for choice in choices for one in choice.choices or (choice,) if one.move]
        moves = [move for move in offered if move not in self._tried] or list(self.rules.moves(view, self.seat))
        return at_once(self.plan.answers(moves, self.dice))


def blindly(plan: Plan) -> Callable[[Match, int], None]:
    def prepare(match: Match, seat: int) -> None:
        bot = match.bots[seat] = Blind(match.rules, seat, Level.NORMAL, Random(match.bots[seat].dice.random()))
        bot.plan, bot.match = plan, match

    return prepare


def _any(kind: type[Move]) -> Callable[[list[Move], Random], Move]:
    return lambda moves, dice: dice.choice([move for move in moves if isinstance(move, kind)] or moves)


def _behind(view: Any, seat: int) -> bool:
    return bool(view.scores[seat] < max(view.scores) or not view.scores[seat])


def _unless_out(name: str, presses: Callable[[Any, int], object]) -> Plan:
    """A press while out only lengthens the wait, so the better plan keeps still."""
    return Plan(name, lambda view, seat: not view.sitting_out[seat] and seat not in view.out and presses(view, seat))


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
        Plan("always, any place", ALWAYS.presses, _any(TouchCard)),
        Plan("always, any holder", ALWAYS.presses, _any(NameHolder)),
        Plan("after a miss", lambda view, seat: view.out, _any(TouchCard)),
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
