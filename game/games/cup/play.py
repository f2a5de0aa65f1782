"""The Cup and Tonight in a running match. Each of their games is served by its own hooks."""

from collections.abc import Sequence
from random import Random

from ...match import Choice, Entry, GameHooks, Knowledge, Picture, Seat, youngest
from ...rules import Action, Search, at_once
from .bot import CupBot
from .rules import Cup, Standing
from .tonight import ChooseGame, Evening, Tonight


class CupHooks(GameHooks[Cup, Standing]):
    rules_class, bot_class = Cup, CupBot


class TonightHooks(GameHooks[Tonight, Evening]):
    """The hooks between the games."""

    rules_class, bot_class = Tonight, CupBot

    def draw(
        self, state: Evening, seats: Sequence[Seat], entries: Sequence[Entry], dice: Random
    ) -> Search[Action] | None:
        return at_once(self.rules.offer(state, youngest(seats), dice)) if self.rules.awaits_an_offer(state) else None

    def choices(self, known: Knowledge[Evening]) -> tuple[Choice, ...]:
        return tuple(
            Choice(ChooseGame(known.seat, game), id=game, picture=Picture(cover=game), text=f"game.{game}")
            for game in known.view.offer
        )
