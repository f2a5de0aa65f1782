"""What the match runner asks of a game, besides its rules."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any, ClassVar, Generic, TypeAlias

from ..rules import Action, Awaiting, Event, Move, RaceLost, RaceWon, Rules, Search, V
from ..rules.cards.piles import Excused, Lapsed, Missed, Won
from ..rules.garden.draft import Draft
from .bot import Bot, R
from .history import Entry
from .practice_ideas import Idea
from .prompt import PRESS, Choice, Kind, Prompt
from .seats import Seat
from .timing import CHOOSING_A_KEY

Deeds: TypeAlias = defaultdict[str, Counter[int]]  # by award, and then by seat


@dataclass(frozen=True)
class Knowledge(Generic[V]):
    """All that a seat may know. Its prompt is made from this alone."""

    seat: int
    view: V
    awaiting: Awaiting
    # The seat's view after the last action of a kind, and dice which that action seeds.
    recall: Callable[[type[Action]], tuple[V, Random]]
    holding: bool = False  # the last events are still being shown
    timer_just_ended: bool = False
    helped: bool = False  # the seat is a small child's
    private: bool = False  # its hand is hidden from other people at the screen
    small: bool = False  # it is a small child's, with or without the help in races
    draft: Draft = field(default_factory=Draft)

    @property
    def to_move(self) -> bool:
        return self.seat in self.awaiting.movers and not self.holding


class GameHooks(Generic[R, V]):
    """A game overrides what it needs. As it stands, this serves any game whose board makes the moves."""

    rules_class: ClassVar[type[Rules[Any, Any]]]
    bot_class: ClassVar[type[Bot[Any, Any]]]
    ideas: ClassVar[tuple[Idea, ...]] = ()  # of the practice
    successes: ClassVar[tuple[type[Event], ...]] = (RaceWon,)  # what a right press in the practice leads to
    races: ClassVar[bool] = False  # the race's prompt stays between the cards too
    answered_by: ClassVar[str] = "corner"  # names the text that says how one press answers, as in race.press_corner
    delay_weight: ClassVar[float] = 1  # how many times a delay of even chances counts: more where everybody is slow
    single_key_delay: ClassVar[float] = CHOOSING_A_KEY  # beside people whose press is an answer too
    shares_pieces: ClassVar[bool] = True  # what one seat has taken hold of, no other can take
    has_comebacks: ClassVar[bool] = False  # the view has `scores`, and there is an award for catching up

    def __init__(self, rules: R) -> None:
        self.rules = rules

    def prompt(self, known: Knowledge[V]) -> Prompt:
        if known.to_move and not known.awaiting.race:
            return Prompt(Kind.CHOOSE, self.choices(known))
        racing = (self.races or known.awaiting.race or known.awaiting.cue) and not known.awaiting.outcome
        return Prompt(Kind.RACE, self.race_choices(known), PRESS) if racing else Prompt()

    def may_press(self, known: Knowledge[V]) -> bool:
        """Return whether the seat's press could do anything. It must not depend on the card that is raced for."""
        return True

    def race_choices(self, known: Knowledge[V]) -> tuple[Choice, ...]:
        """Return the answers that one press can give in a race. They must not depend on the card that is raced for."""
        return ()

    def choices(self, known: Knowledge[V]) -> tuple[Choice, ...]:
        """Return what the seat to move can choose. After a press in a race, a single choice is taken at once."""
        return ()

    def foregone(self, known: Knowledge[V]) -> Move | None:
        """Return a move that is made for a person, who has nothing to decide."""
        return None

    def draw(self, state: Any, seats: Sequence[Seat], entries: Sequence[Entry], dice: Random) -> Search[Action] | None:
        """Draw chance in the rules' place, where it depends on the people or on the clock."""
        return None

    def times_in(self, action: Action, state: Any) -> list[tuple[int, float]]:
        """List the seats and times that an action measures, which are kept from match to match."""
        return []

    def is_a_miss(self, action: Action, events: list[Event], before: Any) -> bool:
        """Return whether an answer, or the lack of one, would cost its player something."""
        return any(isinstance(event, RaceLost) for event in events)

    def told(self, action: Action) -> list[Event]:
        """Return the events that show an action itself, before those that the rules make of it."""
        return []

    def grace(self, event: Event) -> float | None:
        """Return the share of the pause for late presses that this end of a race needs. Any other event gives None."""
        return 1 if isinstance(event, Won | Missed | Lapsed | Excused) else None

    def rare_rule(self, event: Event, view: V) -> str:
        """Return the rule that this event brings up, if the practice leaves it out."""
        return ""

    def count_deeds(self, deeds: Deeds, action: Action, events: list[Event], before: V, after: V) -> None:
        """Add what one action has earned towards the game's own awards."""
