"""The fixed-timestep loop. Its clock and events are passed in, so tests run the real thing on a virtual clock."""

import os
import time
from collections.abc import Callable
from typing import Protocol

import pygame

STEP = 1 / 60
MOST_CATCH_UP = 0.25  # after a longer stall the rest of the time is dropped, as if it had not passed


class Timeline(Protocol):
    resting: bool  # the picture stands still, so no race is on and a stamp may be a frame late

    def now(self) -> float: ...

    def next_event(self, until: float) -> pygame.Event | None:
        """Return the next event as soon as there is one, or None once `until` has come."""


class Program(Protocol):
    while_drawing: Callable[[], None]  # it calls this during a slow frame, so that presses are stamped when they come

    @property
    def running(self) -> bool: ...

    def handle(self, event: pygame.Event, at: float) -> None: ...

    def update(self, now: float) -> None: ...

    def draw(self) -> bool:
        """Return False if the picture on screen is still right."""

    def present(self) -> None: ...

    def shown(self, at: float) -> None: ...


class RealTimeline:
    resting = False

    def now(self) -> float:
        return time.perf_counter()

    def next_event(self, until: float) -> pygame.Event | None:
        if self.resting:
            time.sleep(max(0, until - self.now()))  # SDL's own wait wakes every millisecond
        # Key events carry no time, so a frame's idle time is spent waiting for them. wait(0) would wait for ever.
        milliseconds = round((until - self.now()) * 1000)
        try:
            event = pygame.event.wait(milliseconds) if milliseconds > 0 else pygame.event.poll()
        except SystemError as error:  # pygame fails on a dropped file's name, or dropped text, that is not UTF-8
            if not isinstance(error.__cause__, UnicodeDecodeError):
                raise
            dropped = error.__cause__.object.decode(errors="surrogateescape")
            return pygame.Event(pygame.DROPFILE, file=dropped) if os.path.lexists(dropped) else None
        return None if event.type == pygame.NOEVENT else event


class VirtualTimeline:
    """Time passes only when the loop waits, and events arrive when they were scheduled to."""

    resting = False

    def __init__(self) -> None:
        self._now = 0.0
        self._events: list[tuple[float, pygame.Event]] = []

    def now(self) -> float:
        return self._now

    def post(self, event: pygame.Event, after: float = 0) -> None:
        self._events.append((self._now + after, event))
        self._events.sort(key=lambda item: item[0])

    def stall(self, seconds: float) -> None:
        self._now += seconds

    def next_event(self, until: float) -> pygame.Event | None:
        if self._events and self._events[0][0] <= max(until, self._now):
            at, event = self._events.pop(0)
            self._now = max(self._now, at)
            return event
        self._now = max(self._now, until)
        return None


class Loop:
    def __init__(self, program: Program, timeline: Timeline) -> None:
        self._program, self._timeline = program, timeline
        self._origin = timeline.now()
        self._steps = 0
        self._arrived: list[tuple[float, pygame.Event]] = []
        program.while_drawing = lambda: self._listen(0)

    @property
    def time(self) -> float:
        return self._steps * STEP

    def run(self) -> None:
        self._show()
        while self._program.running:
            self.frame()

    def frame(self) -> None:
        self._listen(self._origin + self.time + STEP)
        self._origin += max(0, self._elapsed() - self.time - MOST_CATCH_UP)
        arrived, self._arrived = self._arrived, []
        steps_before = self._steps
        for stamp, event in arrived:
            at = max(self.time, stamp - self._origin)
            self._step_to(at)
            self._program.handle(event, at)
        # Waiting is in whole milliseconds, so it can end a little before the step is due.
        self._step_to(max(self._elapsed(), (steps_before + 1) * STEP))
        self._show()

    def _show(self) -> None:
        drawn = self._program.draw()
        self._timeline.resting = not drawn
        if drawn:
            self._listen(0)  # these presses came before the frame, whatever it shows
            self._program.present()
        self._program.shown(self._elapsed())

    def _elapsed(self) -> float:
        return self._timeline.now() - self._origin

    def _listen(self, until: float) -> None:
        while (event := self._timeline.next_event(until)) is not None:
            self._arrived.append((self._timeline.now(), event))

    def _step_to(self, moment: float) -> None:
        while (self._steps + 1) * STEP <= moment:
            self._steps += 1
            self._program.update(self.time)
