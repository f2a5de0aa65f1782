"""Each seat has a controller. It walks through the seat's choices, by its own keys, the light or whole answers."""

from collections.abc import Callable, Sequence
from functools import partial
from math import inf
from typing import NamedTuple

from msgspec.structs import replace

from ..rules import Action, Move, Refusal, TimeUp, require
from ..rules.garden.draft import Draft
from ..rules.garden.plot import Planting
from . import timing
from .agenda import Agenda
from .pick import RACE_LAPS, Asked, Balked, Chose, Key, Pick, Question, step_for
from .prompt import BACK, GO_ON, Area, Choice, Kind, Prompt, at_corner, first_way, follow, in_corners
from .prompter import Prompts
from .referee import Stage
from .seats import Device, humans
from .state import MatchState
from .tempo import Tempo
from .tile_choices import TileChoices

PREVIOUS, NEXT, TAKE, GO_BACK = range(4)  # a seat's four keys, where the choices lie in no corners


class Host(NamedTuple):
    """The parts of the runner that a controller works with."""

    prompts: Prompts
    agenda: Agenda
    tempo: Tempo
    give: Callable[[Move | TimeUp], None]
    press: Callable[[int, Choice | None], None]


class Controller:
    def __init__(self, match: MatchState, seat: int, host: Host) -> None:
        self._match, self._seat, self._host = match, seat, host
        self.question: Question | None = None
        self.meant: Choice | None = None  # the answer that came with its press in the race
        self.step = 0.0  # of the light, where the One switch setting has chosen it
        self._prompt = Prompt()  # the question's
        self._interrupted: Question | None = None  # by somebody else's move
        self._light_was_stopped = False
        self._pressed_at = self._drummed_at = self._took_at = -inf

    @property
    def timed(self) -> bool:
        return self._prompt.timed

    # The question.

    def note(self, action: Action) -> None:
        """Drop the question. If it was another who moved, `ask` goes on where this seat was."""
        goes_on = self._seat in self._match.awaiting.movers and getattr(action, "seat", None) != self._seat
        self._interrupted = (self.question or self._interrupted) if goes_on and self._prompt.with_tiles else None
        self.question, self._light_was_stopped = None, False
        if not goes_on:
            self._prompt = Prompt()
            self._match.drafts.pop(self._seat, None)

    def ask(self) -> None:
        """Put the first step to a seat that is to move. After a press in a race, the light runs from the start."""
        match, person, was_lit = self._match, self._match.seats[self._seat], self.question and self.question.light
        before, self._interrupted, self.question, self._prompt = self._interrupted, None, None, Prompt()
        if self._seat not in match.awaiting.movers or (person.bot and not match.awaiting.is_timed):
            return
        prompt = self._prompt = self._host.prompts.of(self._seat)
        if prompt.urgent and match.now < self._host.prompts.calm_at:
            self._host.agenda.add(f"ask {self._seat}", self._host.prompts.calm_at - match.now, self.ask)
        if before and prompt.with_tiles and not person.bot:
            self._go_on_from(before)
            return
        if prompt.kind is not Kind.CHOOSE or not prompt.choices:
            return
        meant, self.meant = self.meant if prompt.timed else None, None
        if meant and meant.move:
            self._host.give(meant.move)
        elif prompt.timed and len(prompt.choices) == 1 and prompt.choices[0].move:
            self._host.agenda.add("foregone", timing.AT_ONCE, partial(self._host.give, prompt.choices[0].move))
        elif person.bot:
            self._allow_steering()
        else:
            if person.corner_labels and prompt.timed:
                self._prompt = replace(prompt, choices=in_corners(prompt.choices))
            self._go_to((), lit=bool(was_lit) or self._needs_light, mark=prompt.start)
            if meant and any(choice.id == meant.id for choice in prompt.choices):
                self.take([meant.id])

    @property
    def _needs_light(self) -> bool:
        """Somebody who plants alone may be using the arrows, so their light waits for a first press."""
        person, in_use = self._match.seats[self._seat], len(humans(self._match.seats)) > 1 or self._pressed_at > -inf
        if self._prompt.with_tiles:
            return person.device is Device.KEYBOARD and not person.block and in_use
        return self.timed and not person.has_own_controls

    def _go_on_from(self, before: Question) -> None:
        """Keep as much of the way as another's move has left, and say so if the tile or the place has gone."""
        taken, choices = tuple[Choice, ...](), self._prompt.choices
        for old in before.taken:
            if not (new := next((choice for choice in choices if choice.id == old.id), None)):
                break
            taken, choices = (*taken, new), new.choices
        question = self._go_to(taken, lit=before.light is not None, mark=before.marked.id)
        if len(taken) == len(before.taken) and len(question.choices) == len(before.choices):
            self.question = replace(question, light=before.light)
        if before.taken and question.marked.id != before.marked.id:
            self._host.tempo.announce(Balked(self._seat, Refusal("place_taken")))

    def _go_to(self, taken: tuple[Choice, ...], *, lit: bool, mark: str = "") -> Question:
        person, offered = self._match.seats[self._seat], taken[-1].choices if taken else self._prompt.choices
        # With four keys nothing says what fits. Places are all offered, unless the game has left some out.
        works_it_out = self._prompt.with_tiles or (person.corner_labels and not person.child and not self.timed)
        choices = tuple(one for one in offered if works_it_out or not one.refusal)
        if self._prompt.kind is Kind.RACE:  # the calls stay out of the ring of tiles
            choices = tuple(one for one in choices if one.area is not Area.CORNER)
        if (taken or self._seat in self._match.drafts) and not self.timed and BACK not in choices:
            choices += (BACK,)
        index = next((index for index, choice in enumerate(choices) if choice.id == mark), 0)
        self.question = question = Question(self._seat, choices, None, taken, index)
        if lit:
            self.start_light()
        if self.question.light and self.timed:
            self._allow(self.question.light.ends_at - self._match.now)
        else:
            self._allow_steering()
        return self.question or question

    def take(self, path: Sequence[str]) -> None:
        """Take the choices with these ids, from the first step on. An empty path goes back to that step."""
        if not self.question and not self._host.tempo.holding:  # the answer has come in the instant of the question
            self.ask()
        if not (question := self.question):
            raise Refusal("not_now")
        if BACK.id in path:
            self._go_back(question)
            return
        taken = follow(self._prompt.choices, path)
        while taken and len(taken[-1].choices) == 1 and taken[-1].choices[0].area in (Area.TURN, Area.BED):
            taken += follow(taken[-1].choices, [taken[-1].choices[0].id])
        require(not taken or self._match.holder_of(taken[0].id) in (None, self._seat), "tile_taken")
        last = taken[-1] if taken else BACK
        # A card that has one way to be played shows that way first, to somebody who has the time to look.
        sure = self.timed or question.light or taken == question.taken
        if move := last.move or (last.choices[0].move if sure and len(last.choices) == 1 else None):
            self._host.give(move)
        elif last.draft is not None:
            self.redraft(last.draft)
        elif taken and not last.choices:
            self._host.tempo.announce(Asked(self._seat, last.id))
        else:
            self._go_to(taken, lit=question.light is not None)

    def hold(self, id: str) -> None:
        """Keep a piece from the others while a finger carries it. Unlike `take`, this never makes a move."""
        held = tuple(choice for choice in self._prompt.choices if choice.id == id and choice.choices)
        if self.question and self._match.awaiting.at_once:
            self._go_to(held, lit=False)

    def _go_back(self, question: Question) -> None:
        """Go back to the last step that had a choice. From the first step, take back a part of the unfinished move."""
        taken = question.taken
        if not taken and (steps := self._match.drafts.get(self._seat)):
            steps.pop()
            self._match.drafts = {seat: steps for seat, steps in self._match.drafts.items() if steps}
            self.ask()
        elif taken:
            depth = max(
                (n for n in range(1, len(taken)) if self._prompt.with_tiles and taken[n - 1].choices[1:]), default=0
            )
            self._go_to(taken[:depth], lit=question.light is not None, mark=taken[depth].id)
        elif self._prompt.kind is Kind.RACE:
            self.question = None  # the keys call again

    def choose(self, index: int) -> None:
        """Take one of this step's choices. A refusal is shown at the table."""
        assert self.question
        question, choice = self.question, self.question.choices[index]
        self.question = replace(question, mark=index)
        try:
            self.take([one.id for one in (*question.taken, choice)])
        except Refusal as refusal:
            self._host.tempo.announce(Balked(self._seat, refusal, first_way(choice)))
        else:
            if not self.timed:
                self._host.tempo.announce(Chose(self._seat))

    def mark(self, id: str) -> None:
        if question := self.question:
            index = next((index for index, choice in enumerate(question.choices) if choice.id == id), question.mark)
            self.question = replace(question, mark=index)

    # Tiles that are carried freely.

    def redraft(self, draft: Draft) -> None:
        self._match.drafts.setdefault(self._seat, []).append(draft)
        self.ask()

    def plant(self, planting: Planting) -> None:
        """Plant a tile that a finger, the mouse or a pad has carried here, or raise a Refusal."""
        self._make(self._tiles().dropping(planting))

    def put_aside(self, tile: int) -> None:
        self._make(self._tiles().taking_out(tile))

    def _tiles(self) -> TileChoices:
        known = self._host.prompts.knowledge(self._seat)
        rules, view = self._match.hooks.rules.at(known.view, self._seat)
        return TileChoices(rules, view, self._seat, known.draft)

    def _make(self, step: Move | Draft) -> None:
        if isinstance(step, Draft):
            self.redraft(step)
        else:
            self._host.give(step)

    # The light, and the time limit.

    def start_light(self) -> None:
        """Anybody can touch the arrows, so a seat can win the light back. That earns no more time."""
        if question := self.question:
            step = self.step or step_for(self._match.seats[self._seat], self._match.pace)
            light = Pick(len(question.choices), self._match.now, step, RACE_LAPS if self.timed else None)
            self.question = replace(question, light=light)

    def stop_light(self) -> None:
        if self.question and self.question.light:
            self.question = replace(self.question, light=None)
            if not self._light_was_stopped:
                self._allow_steering()
            self._light_was_stopped = True

    def _allow_steering(self) -> None:
        match = self._match
        if self.timed and (timer := match.awaiting.timer):
            self._allow(max(match.timers.left(match.now), timing.limit(timer.limit, match.pace)))

    def _allow(self, seconds: float) -> None:
        self._match.timers.restart(self._match.now, seconds)
        self._host.agenda.add("timer", seconds, partial(self._host.give, TimeUp()))

    # The seat's own keys.

    def key(self, corner: int | None = None) -> Key:
        """Act on the seat's one key, or on one of its four. A key never means two things at once."""
        match, prompt, question = self._match, self._host.prompts.of(self._seat), self.question
        last, self._pressed_at = self._pressed_at, match.now
        if (corner is not None and match.now - last < timing.CHORD) or self._is_drumming():
            return Key.NOTHING
        if GO_ON in prompt.choices:
            self._host.tempo.skip_all()
            return Key.SKIP
        if question and prompt.kind is Kind.CHOOSE:
            return self._answer(question, corner)
        if prompt.kind is Kind.RACE and corner is not None and (meaning := self._plant_in_race(corner)):
            return meaning
        if not prompt.urgent and self._host.tempo.may_skip(self._seat):
            self._host.tempo.skip_message()
            return Key.SKIP
        if self._seat in match.awaiting.movers and prompt.kind is not Kind.RACE and not prompt.timed:
            return Key.NOTHING
        meant = None
        if corner is not None and any(choice.area is Area.CORNER for choice in prompt.choices):
            if not (meant := at_corner(prompt.choices, corner)):
                return Key.NOTHING
        elif (walk := self.walk()) and (here := walk.taken(match.now)) is not None:
            meant = prompt.choices[here]
        self._host.press(self._seat, meant)
        return Key.RACE

    def _plant_in_race(self, corner: int) -> Key | None:
        """On a turn during a race, the key that makes no call changes the four keys over to planting."""
        if self.question and self._prompt.with_tiles:
            self._took_at = self._match.now if corner == TAKE else -inf
            return self._answer(self.question, corner)
        if self._prompt.with_tiles and corner == GO_BACK:
            self._go_to((), lit=False)
            self._host.tempo.announce(Chose(self._seat))
            return Key.TURN
        # One press too many in planting must not be a call.
        return Key.NOTHING if self._match.now - self._took_at < timing.DOUBLE_PRESS else None

    def _answer(self, question: Question, corner: int | None) -> Key:
        match, meaning = self._match, Key.ANSWER if self.timed else Key.TURN
        if self._prompt.private and match.lifted != self._seat:
            match.lifted = self._seat
        elif corner is None and not question.light:
            self.start_light()
        elif corner is None and question.light:
            if (index := question.light.taken(match.now)) is not None:
                self.choose(index)
        elif any(choice.area is Area.CORNER for choice in question.choices):
            if not (choice := at_corner(question.choices, corner)):
                return Key.NOTHING
            self.choose(question.choices.index(choice))
            return Key.ANSWER
        elif corner == TAKE:
            self.choose(question.mark)
        elif corner == GO_BACK:
            self._go_back(question)
        else:
            stops = [index for index, choice in enumerate(question.choices) if choice != BACK or index == 0]
            onward = stops.index(question.mark) + (1 if corner == NEXT else -1) if question.mark in stops else 0
            self.question = replace(question, mark=stops[onward % len(stops)])
        return meaning

    def _is_drumming(self) -> bool:
        """Whoever drums on their key under a snail must not answer the pick that follows by it."""
        now, referee = self._match.now, self._match.referee
        goes_on = now - self._drummed_at < timing.DRUMMING and referee.stage is Stage.CLOSED
        if drumming := bool(goes_on or referee.on_its_way(self._seat)):
            self._drummed_at = now
        return drumming

    @property
    def walks(self) -> bool:
        """Whether this is a small child with one key, whose animal walks round the choices of the race."""
        person = self._match.seats[self._seat]
        return person.child and not person.points and self._host.prompts.of(self._seat).walks

    def walk(self) -> Pick | None:
        """Return the way that such a child's animal walks, while the race is open to the child."""
        match = self._match
        if (since := match.referee.open_since(self._seat)) is None or not self.walks:
            return None
        count = len(self._host.prompts.of(self._seat).choices)
        return Pick(count, since - timing.PICK_LEAD_IN, self.step or step_for(match.seats[self._seat], match.pace))
