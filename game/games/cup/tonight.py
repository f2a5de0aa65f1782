"""Tonight plays three short games from both boxes as one match. Whoever came last chooses the next from two."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Any

from ...match import Age
from ...match.catalog import CATALOG
from ...rules import (
    CHANCE,
    Action,
    Awaiting,
    Beat,
    Event,
    GoOn,
    Move,
    Outcome,
    Pieces,
    Refusal,
    Rules,
    Search,
    Setup,
    Step,
    at_once,
    best,
    finish,
    without,
)
from .rules import SHORT_CUP, Series, Standing, Tallied

SHORT_GAMES = {game.id: game for game in CATALOG.values() if game.short is not None}
_RULES = {id: game.rules for id, game in SHORT_GAMES.items()}


class OfferGames(Action, frozen=True):
    games: tuple[str, ...]  # two to choose from; the first game is not chosen


class ChooseGame(Move, frozen=True):
    game: str


class NextGame(Event, frozen=True):
    """The table sees what is on offer, or what was chosen. Meanwhile a late press for Go on chooses nothing."""

    beat = Beat.ROLL


@dataclass(frozen=True)
class Evening(Standing):
    """`order` has only the games that have begun."""

    offer: tuple[str, ...] = ()  # once it is down to one, that game is about to begin
    chooser: int = 0

    @property
    def game_ids(self) -> tuple[str, ...]:
        return tuple(list(SHORT_GAMES)[number] for number in self.order)

    @property
    def length(self) -> int:
        return SHORT_CUP

    @property
    def choosing(self) -> bool:
        return bool(self.offer) or not self.order


class Tonight(Series[Evening]):
    id = "tonight"
    made_of = _RULES
    actions = tuple(dict.fromkeys((GoOn, OfferGames, ChooseGame, *(a for g in _RULES.values() for a in g.actions))))

    def setup_of(self, game: str) -> Setup:
        return replace(super().setup_of(game), options={**self.setup.options, **(SHORT_GAMES[game].short or {})})

    def start(self) -> Evening:
        return Evening(None, order=())

    def in_play(self, state: Evening) -> tuple[Rules[Any, Any], Any]:
        return (self, state) if state.choosing or state.between_games else super().in_play(state)

    def view(self, state: Evening, seat: int | None) -> Evening:
        return state if state.choosing else super().view(state, seat)

    def wrong_pressers(self, state: Evening) -> tuple[int, ...]:
        return () if state.choosing else super().wrong_pressers(state)

    def pieces(self, state: Evening) -> Pieces | None:
        return ((), ()) if state.choosing else super().pieces(state)

    def moves(self, view: Evening, seat: int) -> Iterator[Move]:
        return (ChooseGame(seat, game) for game in view.offer) if view.choosing else super().moves(view, seat)

    def awaits(self, state: Evening) -> Awaiting:
        if state.leaders:
            return Awaiting(outcome=Outcome(state.leaders, state.totals))
        if state.offer[1:]:
            return Awaiting(movers=(state.chooser,))
        return CHANCE if state.choosing else super().awaits(state)

    def _open_games(self, state: Evening) -> tuple[str, ...]:
        return without(tuple(id for id, game in SHORT_GAMES.items() if len(self.seats) in game.seats), *state.game_ids)

    def offer(self, state: Evening, youngest: Age, dice: Random) -> OfferGames:
        """The garden has few short games, so one of them comes first. The second is then a card game."""
        games = [SHORT_GAMES[id] for id in self._open_games(state) if SHORT_GAMES[id].suits(youngest)]
        played = {SHORT_GAMES[id].family for id in state.game_ids}
        lacking = [[game for game in games if game.family == box] for box in ("garden", "cards") if box not in played]
        pool = next((box for box in lacking if box), games)
        if state.order[1:]:  # the last game has to give the last player a chance
            pool = [game for game in pool if not game.together]
        return OfferGames(tuple(game.id for game in dice.sample(pool, 2 if state.order else 1)))

    def awaits_an_offer(self, state: Evening) -> bool:
        return len(state.points) == len(state.order) and not state.offer

    def draw(self, state: Evening, dice: Random) -> Search[Action]:
        if self.awaits_an_offer(state):
            return at_once(self.offer(state, Age.GROWN_UP, dice))
        return at_once(GoOn()) if state.offer or self.outcome(state) else self.games[state.round].draw(state.game, dice)

    def chance(self, state: Evening, dice: Random) -> Action:
        return finish(self.draw(state, dice))

    def step(self, state: Evening, action: Action) -> Step[Evening]:
        match action:
            case OfferGames(games) if self.awaits_an_offer(state) and self._may_offer(state, games):
                return replace(state, game=None, offer=games), [NextGame()]
            case ChooseGame(_, game) if game in state.offer:
                return replace(state, offer=(game,)), [NextGame()]
            case GoOn() if state.offer:
                number = list(SHORT_GAMES).index(state.offer[0])
                return Evening(self.games[number].start(), number, state.points, order=(*state.order, number)), []
            case _ if state.choosing or state.between_games:
                raise Refusal("not_now")
            case GoOn() if outcome := self.outcome(state):
                state = self.tallied(state, outcome)
                leaders = best(state.totals) if len(state.points) == state.length else ()
                return replace(state, leaders=leaders, chooser=self._last(state)), [Tallied()]
        game, events = self.games[state.round].apply(state.game, action)
        return replace(state, game=game), events

    def _may_offer(self, state: Evening, games: Sequence[str]) -> bool:
        return len(set(games).intersection(self._open_games(state))) == len(games) == (2 if state.order else 1)

    def _last(self, state: Evening) -> int:
        """Of those who share the last place, it is whoever has fewest points in all, and then the starter."""
        from_starter = self.setup.starter, *self.others(self.setup.starter)
        return min(from_starter, key=lambda seat: (state.points[-1][seat], state.totals[seat]))
