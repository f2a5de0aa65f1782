"""Rainbow in a running match."""

from ...match import Area, Choice, Deeds, Doing, GameHooks, Idea, Knowledge, Picture
from ...rules import Action, Event, Move
from ...rules.cards.piles import CLOCKWISE
from .bot import RainbowBot
from .rules import HALVES, Paint, Rainbow, Sky


def _half_band(_: object, sky: Sky, seat: int) -> Move | None:
    """Every card on offer paints half a band."""
    shows = sky.turn == seat and {sky.paints(card) for card in sky.offer} == {1}
    return Paint(seat, sky.offer[0]) if shows else None


def _whole_band(_: object, sky: Sky, seat: int) -> Move | None:
    """One card alone has the die's face, and it paints a whole band."""
    alike = [card for card in sky.offer if card.face == sky.face]
    shows = sky.turn == seat and [sky.paints(card) for card in alike] == [HALVES]
    return Paint(seat, alike[0]) if shows else None


class RainbowHooks(GameHooks[Rainbow, Sky]):
    rules_class, bot_class = Rainbow, RainbowBot
    ideas = (
        Idea("paint", Doing.MOVE, _half_band),
        Idea("whole_band", Doing.MOVE, _whole_band, learner=1, one_right_move=True),
    )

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
