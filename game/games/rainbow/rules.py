"""Rainbow, a game of our own: everybody paints a rainbow for the sad face, before the clouds hide the sun."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from random import Random

from ...rules import CHANCE, Action, Awaiting, Beat, Event, Move, Outcome, Pieces, Refusal, Rules, Step, put, without
from ...rules.cards.hands import Played
from ...rules.cards.pack import BASE, Card, Colour, Face, Pile, Rolled
from ...rules.cards.piles import Won

PACK = tuple(card for card in BASE if card.face is not Face.SAD)
BANDS = (Colour.RED, Colour.ORANGE, Colour.YELLOW, Colour.GREEN, Colour.BLUE, Colour.PURPLE)  # from the outside in
HALVES = 2  # of a band
_OFFERED = 4
_CLOUDY = (Face.ANGRY, Face.SAD, Face.SURPRISED)  # the faces that do not smile
_CLOUDS = {"easy": 10, "normal": 7, "hard": 6}  # that hide the sun


class RollWeather(Action, frozen=True):
    face: Face


class Offer(Action, frozen=True):
    """The cards of one turn. Those that are not taken go back into the pack."""

    cards: Pile


class Paint(Move, frozen=True):
    card: Card


class Clouded(Event, frozen=True):
    beat = Beat.RESULT


@dataclass(frozen=True)
class Sky:
    """The state, which is also every seat's view: nothing is secret."""

    scores: tuple[int, ...]  # the halves that each seat has painted
    turn: int
    painted: tuple[int, ...] = (0,) * len(BANDS)  # the halves of each band
    clouds: int = 0
    face: Face | None = None  # on the die, once it has been rolled in this turn
    offer: Pile = ()
    taken: Pile = ()

    def paints(self, card: Card) -> int:
        """Return how many halves this card would paint. One with the die's face paints a whole band."""
        left = next(HALVES - done for colour, done in zip(BANDS, self.painted, strict=True) if colour is card.colour)
        return min(left, HALVES if card.face is self.face else 1)

    @property
    def is_complete(self) -> bool:
        return sum(self.painted) == HALVES * len(BANDS)


class Rainbow(Rules[Sky, Sky]):
    id = "rainbow"
    actions = (RollWeather, Offer, Paint)

    @property
    def most_clouds(self) -> int:
        return _CLOUDS[self.setup.options.get("difficulty", "normal")]

    def start(self) -> Sky:
        return Sky((0,) * len(self.seats), self.setup.starter)

    def view(self, state: Sky, seat: int | None) -> Sky:
        return state

    def awaits(self, state: Sky) -> Awaiting:
        if state.is_complete or state.clouds == self.most_clouds:
            return Awaiting(outcome=Outcome(self.seats if state.is_complete else (), state.scores))
        return Awaiting(movers=(state.turn,)) if state.offer else CHANCE

    def chance(self, state: Sky, dice: Random) -> Action:
        if state.face is None:
            return RollWeather(dice.choice(list(Face)))
        pack = without(PACK, *state.taken)
        return Offer(tuple(dice.sample(pack, min(_OFFERED, len(pack)))))

    def moves(self, view: Sky, seat: int) -> Iterator[Move]:
        return (Paint(seat, card) for card in view.offer)

    def pieces(self, state: Sky) -> Pieces:
        return [*without(PACK, *state.taken, *state.offer), *state.taken, *state.offer], PACK

    def step(self, state: Sky, action: Action) -> Step[Sky]:
        match action:
            case RollWeather(face) if state.face is None:
                cloudy = face in _CLOUDY
                events = [Rolled(Card(None, face), state.turn), *([Clouded()] if cloudy else [])]
                return replace(state, face=face, clouds=state.clouds + cloudy), events
            case Offer(cards) if state.face and 0 < len(cards) == len(set(cards) & set(without(PACK, *state.taken))):
                return replace(state, offer=cards), []
            case Paint(seat, card) if card in state.offer and card.colour:
                return self._paint(state, seat, card, BANDS.index(card.colour))
        raise Refusal("not_now")

    def _paint(self, state: Sky, seat: int, card: Card, band: int) -> Step[Sky]:
        halves = state.paints(card)
        after = Sky(
            put(state.scores, seat, state.scores[seat] + halves),
            self.after(seat),
            put(state.painted, band, state.painted[band] + halves),
            state.clouds,
            taken=(*state.taken, card),
        )
        return after, [
            Played(seat, card),
            *([Won(seat, card, "whole_band" if halves > 1 else "painted")] if halves else []),
        ]
