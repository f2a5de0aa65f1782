"""Rainbow in a running match."""

from ...bots.cards.rainbow import RainbowBot
from ...rules.cards.corners import CLOCKWISE
from ...rules.cards.rainbow import HALVES, Paint, Rainbow, Sky
from ...rules.contract import Action, Event, Move
from .._hooks import Deeds, GameHooks, Knowledge
from ..practice_ideas import Doing, Idea
from ..prompt import Area, Choice, Picture


def _idea(name: str, halves: int, learner: int) -> Idea:
    """The position has a card that paints so many halves, and none that paints more."""

    def shows(_: object, sky: Sky, seat: int) -> Move | None:
        best = max(sky.offer, key=sky.paints, default=None)
        return Paint(seat, best) if best and sky.turn == seat and sky.paints(best) == halves else None

    return Idea(name, Doing.MOVE, shows, learner=learner)


class RainbowHooks(GameHooks[Rainbow, Sky]):
    rules_class, bot_class = Rainbow, RainbowBot
    ideas = (_idea("paint", 1, 0), _idea("whole_band", HALVES, 1))

    def choices(self, known: Knowledge[Sky]) -> tuple[Choice, ...]:
        return tuple(
            Choice(Paint(known.seat, card), id=f"card {card}", picture=Picture(card), area=Area.CORNER, place=(corner,))
            for card, corner in zip(known.view.offer, CLOCKWISE, strict=False)
        )

    def grace(self, event: Event) -> float | None:
        """There is no race, so every result has its whole time."""
        return None

    def count_deeds(self, deeds: Deeds, action: Action, events: list[Event], before: Sky, after: Sky) -> None:
        if isinstance(action, Paint):
            deeds["brave"][action.seat] += before.paints(action.card) < max(map(before.paints, before.offer))
