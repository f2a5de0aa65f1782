"""Quick Gardener in a running match."""

from collections.abc import Callable

from msgspec.structs import replace

from ...match import Area, Choice, Deeds, Doing, Idea, Knowledge, Picture, Prompt
from ...match.garden_hooks import GardenHooks, white_flag
from ...match.tile_choices import TileChoices
from ...rules import Action, Event, Pass, finish
from ...rules.garden.gardening import DieRolled, Phase
from .bot import QuickBot
from .calls import Call, Claim
from .rules import POINTS_TO_WIN, Judged, Quick, QuickGarden, Show

_SMALL_GAP = 7  # cells, which a newcomer can judge at a glance


def _right_call(claim: Claim) -> Callable[[Quick, QuickGarden, int], bool]:
    def shows(rules: Quick, state: QuickGarden, seat: int) -> bool:
        race, gap = rules.awaits(state).race, len(rules.plot.bare(state.planted))
        easy = race and seat in race.seats and state.phase in (Phase.LOOK, Phase.PLANT) and 0 < gap <= _SMALL_GAP
        return bool(easy) and finish(rules.verdict(state, Call(seat, claim))).right

    return shows


def _choice(call: Call) -> Choice:
    picture = Picture(pips=call.value) if call.value else Picture(icon="tick" if call.claim is Claim.READY else "cross")
    return Choice(call, id=f"call {call.claim} {call.value}", picture=picture, text=call.text)


class QuickHooks(GardenHooks[Quick, QuickGarden]):
    rules_class, bot_class = Quick, QuickBot
    races = has_comebacks = True
    answered_by = "call"
    gives_hints = False
    ideas = (
        Idea("ready", Doing.CALL, _right_call(Claim.READY), for_every_block=True),
        Idea("impossible", Doing.CALL, _right_call(Claim.IMPOSSIBLE)),
    )

    def prompt(self, known: Knowledge[QuickGarden]) -> Prompt:
        """The race goes on during a turn, so whoever plants has the calls and the tiles."""
        prompt = super().prompt(known)
        if known.to_move and known.view.phase is Phase.PLANT:
            tiles = TileChoices(self.rules, known.view, known.seat, known.draft, known.small).loose()
            return replace(prompt, choices=(*prompt.choices, *tiles), with_tiles=True)
        return prompt

    def may_press(self, known: Knowledge[QuickGarden]) -> bool:
        return known.seat in self.rules.may_call(known.view)

    def race_choices(self, known: Knowledge[QuickGarden]) -> tuple[Choice, ...]:
        """The numbers of Ready with… change with the supply, so they are offered only after the press."""
        with_one = Choice(None, "ready_with", (), "call ready_with", Picture(icon="plus"), "call.ready_with")
        calls = _choice(Call(known.seat, Claim.READY)), with_one, _choice(Call(known.seat, Claim.IMPOSSIBLE))
        return tuple(replace(call, area=Area.CORNER, place=(corner,)) for corner, call in enumerate(calls))

    def choices(self, known: Knowledge[QuickGarden]) -> tuple[Choice, ...]:
        if known.view.phase is not Phase.CALL:
            return super().choices(known)
        ready, with_one, impossible = self.race_choices(known)
        numbers = tuple(_choice(call) for call in self.rules.calls(known.view, known.seat) if call.value)
        return (ready, *([replace(with_one, choices=numbers)] if numbers else []), impossible)

    def side_choices(self, known: Knowledge[QuickGarden]) -> list[Choice]:
        return [white_flag("lucky.cannot", Pass(known.seat))]

    def is_a_miss(self, action: Action, events: list[Event], before: QuickGarden) -> bool:
        if isinstance(action, Call):
            return not finish(self.rules.verdict(before, action)).right
        return not isinstance(action, Show)

    def ending(self, end: QuickGarden, last: Action) -> str:
        return "points" if max(end.scores) >= POINTS_TO_WIN else "rounds"

    def rare_rule(self, event: Event, view: QuickGarden) -> str:
        """The tip waits for the second round, so that it covers no verdict."""
        return "ready_with" if isinstance(event, DieRolled) and view.sheet else ""

    def count_deeds(
        self, deeds: Deeds, action: Action, events: list[Event], before: QuickGarden, after: QuickGarden
    ) -> None:
        super().count_deeds(deeds, action, events, before, after)
        for event in events:
            if isinstance(event, Judged):
                deeds["brave"].update((*event.silent, *(one.call.seat for one in event.verdicts if not one.right)))
