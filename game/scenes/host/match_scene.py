"""Hosts any match: its clock, the seats' own keys, pausing, and the way to the results."""

from collections.abc import Hashable, Sequence
from math import ceil
from random import Random
from typing import Any

from msgspec.structs import replace

from ...engine import CABINET, KEYBOARD, Command, Intent, Interrupted, Order, OwnButton, Release, touched
from ...match import Level, Seat, seating, timing
from ...match.catalog import CATALOG
from ...match.match import Match
from ...match.record import Record
from ...rules import Event
from ...storage import Counted
from ...ui import Button, Canvas, countdown
from .. import Context, CountedDown, InMatch, Scene, Screen, pause_button
from ..dialogs.pause import Paused
from . import match_setup
from .board import Board, board_for
from .drop_in import DropIn
from .rare_rules import RareRules
from .seat_keys import joined_with_block
from .seated_match import SeatedMatch
from .turn_guard import TurnGuard


class MatchScene(Scene):
    watching = False  # nobody at the screen takes part
    practising = False

    def __init__(self, app: Context, record: Record) -> None:
        super().__init__(app)
        self.tune = "garden" if CATALOG[record.game].family == "garden" else "table"
        self._counted: Counted | None = None
        self._take_up(record)
        self.events: list[Event] = []  # those that came up last
        self._ticked = 0
        self._playing_at = self.born  # the last time that the game showed, and not its standings
        self._done_without: set[str] = set()  # the unplugged pads and sleeping phones that the table has been told of

    def _take_up(self, record: Record) -> None:
        self.match = self.make_match(record)
        self.seated_match = SeatedMatch(self.app, self.match, self.focus, watching=self.watching)
        self.clock = self.seated_match.clock
        self.board = self._make_board()
        self._guard, self._rare_rules = TurnGuard(self.seated_match), RareRules(self.seated_match)
        self._drop_in = DropIn(self.seated_match, self.hand_over, self._join)

    def make_match(self, record: Record) -> Match:
        return Match(record, Random(self.app.dice.random()), watched=True, on_change=self._keep)

    def _keep(self, record: Record) -> None:
        if not record.result:
            self.app.store.keep_match(record)
        elif not self._counted:  # a seat can still change hands after the last move
            self._counted = match_setup.count(self.app, record, self.match.quickest)

    def _make_board(self) -> Board[Any, Any]:
        return board_for(self.seated_match, self.match.rules, self.match.view)

    def hand_over(self, number: int, seat: Seat) -> None:
        self.seated_match.hand_over(number, seat)
        self.board = self._make_board()  # a board is laid out for the people that it has

    def _join(self, key: str, label: str) -> None:
        """Give a newcomer the seat of the last bot, with its cards and its score."""
        seats = self.match.seats
        table = joined_with_block(self.app, seating.joined(seats, key, label, len(seats)), key)
        for number, seat in enumerate(match_setup.completed(self.app, self.match.game, table)):
            if seats[number].bot and not seat.bot:
                self.hand_over(number, seat)

    @property
    def _has_room(self) -> bool:
        return self.board.shows_standings and any(seat.bot for seat in self.match.seats)

    @property
    def _awaited(self) -> list[int]:
        match = self.match
        return [] if match.awaiting.is_timed or match.busy else list(match.awaiting.movers)

    @property
    def _switch_seat(self) -> int | None:
        """Return the seat that the one switch plays: the only person's, or the first that has chosen one key."""
        people = self.seated_match.people if self.app.store.settings.one_switch else ()
        return next((seat for seat in people if not people[1:] or self.match.seats[seat].one_key), None)

    @property
    def takes_switch(self) -> bool:
        """Where time counts, or several people move at once, the switch is its seat's key, with the seat's light."""
        seat, match = self._switch_seat, self.match
        if seat is None or not self.running:
            return True
        if self.board.shows_standings:
            return False
        in_a_crowd = match.awaiting.at_once and self.seated_match.lone is None
        return seat != self.seated_match.mover or match.pick is not None or in_a_crowd

    def _fit_switch(self) -> None:
        if (seat := self._switch_seat) is None:
            return
        if self.match.seats[seat].block:  # four keys would get no light
            self.hand_over(seat, replace(self.match.seats[seat], block=()))
        controller = self.match.controllers[seat]
        controller.step = self.app.store.settings.switch_seconds
        self.seated_match.by_own_key[seat] = self.takes_switch
        if not self.takes_switch:
            controller.stop_light()

    @property
    def moving(self) -> bool:
        return True

    @property
    def record(self) -> Record | None:
        return self.match.record

    @property
    def inner_screen(self) -> Hashable:
        return self.board.shows_standings

    @property
    def awaits_a_card(self) -> bool:
        race = self.match.awaiting.race
        return bool(race and not race.standing)

    @property
    def must_be_seen_for(self) -> float | None:
        return timing.LATE_PRESSES if self.board.shows_standings else None

    @property
    def running(self) -> bool:
        return self.clock.running(self.motion.now)

    @property
    def hidden(self) -> bool:
        """Nobody may study a race while its clock stands."""
        return self.match.game.races and not self.watching and not self.running

    def cover(self) -> None:
        super().cover()
        self.clock.stop(self.motion.now)
        self.board.interrupt()
        for seat in self.seated_match.people:
            self.match.release_key(seat)

    def uncover(self) -> None:
        super().uncover()
        resumed = self.hidden and bool(self.match.history.entries)
        self.clock.start(self.motion.now + timing.COUNTDOWN * resumed)

    def pause(self, unplugged: str = "") -> None:
        self._done_without = set(self._missing_devices())
        self.scenes.open(Screen.PAUSE, self._paused(unplugged))

    def _paused(self, unplugged: str) -> Paused:
        game = self.match.game
        return Paused(
            self.board.topic,
            self.scenes.going(Screen.CHOOSER, game.family, game.id),
            unplugged,
            missing=self._missing_devices,
            players=self._open_players if game.seats[-1] > 1 else None,
            phones=self._missing_phones,
            let_bots_play=self._let_bots_play,
            needs_everybody=self.practising or not self.match.hooks.races,
        )

    def _open_players(self) -> None:
        self.scenes.open(Screen.TAKE_OVER, self.match, self.hand_over, self._missing_phones())

    def _let_bots_play(self) -> None:
        for seat in self._missing_phones():
            self.hand_over(self.match.seats.index(seat), replace(seat, bot=Level.NORMAL))

    def _missing_devices(self) -> list[str]:
        pads = [pad for pad in self.app.devices.pads.unplugged if self.seated_match.owner(pad) is not None]
        return pads + [seat.key for seat in self._missing_phones()]

    def _missing_phones(self) -> list[Seat]:
        """Phones lock themselves while they wait, so in a game of turns one is missed only on its turn."""
        match, board = self.match, self.board
        away = [seat for seat in self.seated_match.people if self.app.phone_is_away(match.seats[seat])]
        if not away or board.shows_standings:
            return []
        needed = away if match.hooks.races else match.awaiting.movers
        return [match.seats[seat] for seat in away if seat in needed]

    @property
    def takes_answers(self) -> bool:
        return self.running

    def says(self) -> Sequence[str]:
        return () if self.hidden else (*self.board.says(), self.seated_match.instruction)

    def own_buttons(self) -> list[Button]:
        return [*self._drop_in.buttons(), pause_button(self.pause)]

    def buttons(self) -> list[Button]:
        too_soon = self.board.shows_standings and self.motion.now - self._playing_at < timing.LATE_PRESSES + 0.05
        return ([] if self.hidden or too_soon else self.board.buttons()) + self.own_buttons()

    def handle(self, intent: Intent) -> None:
        seated_match = self.seated_match
        if isinstance(intent, OwnButton):
            self.match.seats = tuple(match_setup.with_true_labels(self.match.seats, intent))
        if isinstance(intent, Interrupted):
            if intent.source == KEYBOARD or seated_match.owner(intent.source) is not None:
                self.pause("" if intent.source == KEYBOARD else intent.source)
        elif isinstance(intent, Order) and intent.command is Command.HELP:
            self.scenes.open(Screen.HELP, self.board.topic)
        elif (
            isinstance(intent, Order)
            and intent.command is Command.TURN
            and intent.device == CABINET
            and not self.board.turns_tiles
            and not self._corner(intent)
        ):
            self.pause()  # a cabinet has no other button for it during a race
        elif isinstance(intent, Release):
            for seat in seated_match.owner(intent.button), seated_match.lone, self._switch_seat:
                if seat is not None:
                    self.match.release_key(seat)
        elif not self.running:
            self.focus.handle(intent, self.own_buttons())
        elif not self._drop_in.takes(intent):
            self.catch_up()
            self._play(intent)
            self._drop_in.note(intent)
            self.catch_up()
            self._follow()

    def _follow(self) -> None:
        if self.board.is_outdated:
            self.board = self._make_board()
        self._fit_switch()
        self._drop_in.follow(self._awaited, has_room=self._has_room)
        self.board.update()
        self.board.playing.picker.follow()
        self._guard.follow()
        self._rare_rules.update()

    def _play(self, intent: Intent) -> None:
        if corner := self._corner(intent):
            self._guard.let_play(corner[0])
            self.seated_match.by_own_key[corner[0]] = True
            self.match.hold_key(corner[0])
            self.seated_match.key(*corner)
            return
        presser = self._presser(intent)
        if (presser is None or isinstance(intent, OwnButton)) and self._guard.swallows(intent):
            return
        if (seat := presser) is not None:
            self.seated_match.by_own_key[seat] = isinstance(intent, OwnButton) or seat == self._switch_seat
            self.match.hold_key(seat)
            self.seated_match.key(seat)
        elif (seat := self.seated_match.owner(intent.source)) is not None and not self.board.confirming(seat):
            self.focus.handle(intent, self.own_buttons())  # a rival's gamepad cannot play for the mover
        elif self._on_own_button(intent) or not (
            self.board.playing.picker.swallows(intent) or self.board.handle(intent)
        ):
            super().handle(intent)

    def _corner(self, intent: Intent) -> tuple[int, int] | None:
        """A pad's shoulders and a cabinet's buttons keep their other use while their seat has tiles or a menu."""
        if not (corner := self.seated_match.corner_of(intent)):
            return None
        seat = corner[0]
        has_choices = self.board.playing.picker.seat == seat
        is_free = (self.match.game.races or self.match.game.family == "cards") and not self.board.confirming(seat)
        return corner if has_choices or is_free or isinstance(intent, OwnButton) else None

    def _on_own_button(self, intent: Intent) -> bool:
        """A board knows only its own buttons, and takes any other touch for one on its tiles."""
        point = touched(intent)
        return point is not None and any(button.rect.collidepoint(point) for button in self.own_buttons())

    def _presser(self, intent: Intent) -> int | None:
        """Return the seat whose own key this is. Confirm counts as one when it has nothing to confirm."""
        seated_match = self.seated_match
        if isinstance(intent, OwnButton):
            return seated_match.owner(intent.button)
        if not (isinstance(intent, Order) and intent.command is Command.CONFIRM):
            return None
        owner, switch = seated_match.owner(intent.button), self._switch_seat
        is_moving = switch in self.match.awaiting.movers and self.takes_switch
        if owner in (None, switch) and is_moving:
            return switch
        if self.match.game.races:
            seat = next((seat for seat in (owner, seated_match.lone, switch) if seat is not None), None)
            bounce = (
                self.motion.now - seated_match.moved_at < timing.DOUBLE_PRESS and not self.board.expects_quick_press
            )
            if seat is not None and not self.board.confirming(seat) and not bounce:
                return seat
        return None

    def catch_up(self) -> None:
        self.match.advance(self.clock.read(self.motion.now))
        events = self.match.take_events()
        self.events = events or self.events
        for event in events:
            self.board.notice(event)
            shown = self.board.playing.view, self.board.sound_of(event), self.board.reactions_to(event)
            happening = InMatch(event, self.match, *shown, self.watching, self.practising)
            self._rare_rules.hear(happening)
            self.tell(happening)

    def update(self) -> None:
        known, self._done_without = self._done_without, set(self._missing_devices())
        if lost := self._done_without - known:  # while another screen lay above the match
            self.pause(min(lost))
            return
        count = ceil(3 * self.clock.countdown(self.motion.now) / timing.COUNTDOWN)
        if count and count != self._ticked:
            self.tell(CountedDown(count))
        self._ticked = count
        if self.running:
            self.match.think(timing.SLICES_PER_STEP)
            self.catch_up()
        self._follow()
        if not self.board.shows_standings:
            self._playing_at = self.motion.now
        if self.match.outcome:
            self.finish()

    def finish(self) -> None:
        self.scenes.go(Screen.RESULTS, self.match.record, self.board.souvenir(), self.board.epilogue(), self._counted)

    def shown(self, at: float) -> None:
        if self.running:
            self.match.shown(self.clock.read(at))

    def paint(self, canvas: Canvas) -> None:
        self.board.backdrop(canvas)
        if not self.hidden:
            self.board.paint(canvas)
            return
        self.board.paint_players(canvas)
        if left := self.clock.countdown(self.motion.now):
            countdown(canvas, self.stage.center, left / timing.COUNTDOWN)

    def paint_over(self, canvas: Canvas) -> None:
        if not self.hidden:
            self.board.paint_over(canvas)
            self.board.playing.picker.paint(canvas)
            self._guard.paint(canvas)
