"""The Cup plays the five card games, or three of them, as one match. Its state wraps the current game's."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from random import Random
from typing import Any, TypeVar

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
    Setup,
    Step,
    best,
    require,
)
from ...rules.cards.pack import Face
from ..domino.rules import Domino
from ..find.rules import Find
from ..mine.rules import Mine
from ..shout.rules import Shout
from ..ultimo.rules import Ultimo

GAMES: dict[str, type[Rules[Any, Any]]] = {
    "find": Find,
    "mine": Mine,
    "shout": Shout,
    "domino": Domino,
    "ultimo": Ultimo,
}
GAME_OF_FACE = dict(zip((Face.HAPPY, Face.ANGRY, Face.WINKING, Face.SURPRISED, Face.IN_LOVE), GAMES, strict=True))
FIRST_PLACE, SECOND_PLACE = 13, 9
_FACES = tuple(GAME_OF_FACE)
SHORT_CUP = 3  # games


def points_for(place: int) -> int:
    return FIRST_PLACE if place == 1 else SECOND_PLACE + 2 - place


class RollFace(Action, frozen=True):
    face: Face


class Tallied(Event, frozen=True):
    beat = Beat.STANDINGS


class FaceRolled(Event, frozen=True):
    face: Face
    beat = Beat.LESSON


class GameChosen(Event, frozen=True):
    """The face die names one of a short Cup's games."""

    face: Face
    beat = Beat.ROLL


@dataclass(frozen=True)
class Standing:
    """The Cup's state. It is also the Cup's view, with the game's view in place of the game's state."""

    game: Any
    round: int = 0  # which of `Cup.games` is being played
    points: tuple[tuple[int, ...], ...] = ()  # by game as played, then by seat
    leaders: tuple[int, ...] = ()  # after the last game: those still in the running
    order: tuple[int, ...] = tuple(range(len(GAMES)))  # the rounds that this Cup has

    @property
    def game_ids(self) -> tuple[str, ...]:
        """The games come in the order of play, which is also the order of `points`."""
        return tuple(list(GAMES)[number] for number in self.order)

    @property
    def length(self) -> int:
        return len(self.order)

    @property
    def choosing(self) -> bool:
        """Whether the face die has yet to name a game."""
        return len(self.order) < SHORT_CUP

    @property
    def between_games(self) -> bool:
        return self.round in self.order[: len(self.points)]

    @property
    def totals(self) -> tuple[int, ...]:
        return tuple(map(sum, zip(*self.points, strict=True)))

    @property
    def last_winners(self) -> list[int]:
        return [seat for seat, points in enumerate(self.points[-1]) if points == FIRST_PLACE]


_S = TypeVar("_S", bound=Standing)


class Series(Rules[_S, _S]):
    """Several games in one match, for points by place."""

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.games = [game(self.setup_of(id)) for id, game in self.made_of.items()]

    def setup_of(self, game: str) -> Setup:
        return replace(self.setup, revision=self.setup.game_revisions.get(game))

    def in_play(self, state: _S) -> tuple[Rules[Any, Any], Any]:
        return self.games[state.round].in_play(state.game)

    def wrong_pressers(self, state: _S) -> tuple[int, ...]:
        return self.games[state.round].wrong_pressers(state.game)

    def view(self, state: _S, seat: int | None) -> _S:
        return replace(state, game=self.games[state.round].view(state.game, seat))

    def moves(self, view: _S, seat: int) -> Iterator[Move]:
        return self.games[view.round].moves(view.game, seat)

    def pieces(self, state: _S) -> Pieces | None:
        return self.games[state.round].pieces(state.game)

    def outcome(self, state: _S) -> Outcome | None:
        """Return how the present game has ended."""
        return self.games[state.round].awaits(state.game).outcome

    def awaits(self, state: _S) -> Awaiting:
        awaiting = self.games[state.round].awaits(state.game)
        if awaiting.outcome or state.choosing:
            return CHANCE
        # Equal timers are one timer, so each game's are told apart.
        timer = awaiting.timer
        return replace(awaiting, timer=timer and replace(timer, part=timer.part * len(self.games) + state.round))

    def tallied(self, state: _S, outcome: Outcome) -> _S:
        return replace(state, points=(*state.points, tuple(points_for(outcome.place(seat)) for seat in self.seats)))


class Cup(Series[Standing]):
    id = "cup"
    actions = tuple(dict.fromkeys((GoOn, RollFace, *(action for game in GAMES.values() for action in game.actions))))
    made_of = GAMES

    def start(self) -> Standing:
        chosen = self.setup.options.get("cup-games", "all")
        return self._starting(tuple(n for n, id in enumerate(GAMES) if chosen == "all" or id in chosen.split("+")))

    def _starting(self, order: tuple[int, ...]) -> Standing:
        first = order[0] if order else 0
        return Standing(self.games[first].start(), first, order=order)

    def awaits(self, state: Standing) -> Awaiting:
        if state.leaders and all(len({game[seat] for seat in state.leaders}) == 1 for game in state.points):
            return Awaiting(outcome=Outcome(state.leaders, state.totals))
        return super().awaits(state)

    def chance(self, state: Standing, dice: Random) -> Action:
        if state.choosing or state.leaders:
            return RollFace(dice.choice(self._faces_that_count(state)))
        return GoOn() if self.outcome(state) else self.games[state.round].chance(state.game, dice)

    def _faces_that_count(self, state: Standing) -> list[Face]:
        """The die chooses among the games that the Cup lacks, and breaks a tie among those that it had."""
        return [face for number, face in enumerate(_FACES) if (number in state.order) != state.choosing]

    def step(self, state: Standing, action: Action) -> Step[Standing]:
        if state.choosing:
            if not isinstance(action, RollFace) or action.face not in self._faces_that_count(state):
                raise Refusal("not_now")
            return self._starting((*state.order, _FACES.index(action.face))), [GameChosen(action.face)]
        if (outcome := self.outcome(state)) is None:
            game, events = self.games[state.round].apply(state.game, action)
            return replace(state, game=game), events
        if state.leaders and isinstance(action, RollFace) and action.face in self._faces_that_count(state):
            points = state.points[state.order.index(_FACES.index(action.face))]
            most = max(points[seat] for seat in state.leaders)
            leaders = tuple(seat for seat in state.leaders if points[seat] == most)
            return replace(state, leaders=leaders), [FaceRolled(action.face)]
        require(isinstance(action, GoOn) and not state.leaders, "not_now")
        if state.between_games:
            following = state.order[len(state.points)]
            return replace(state, game=self.games[following].start(), round=following), []
        state = self.tallied(state, outcome)
        return replace(state, leaders=best(state.totals) if len(state.points) == len(state.order) else ()), [Tallied()]
