"""Send pairs of key presses through a real X server to the real program, and see how they are timed."""

import ctypes
import os
import subprocess
import time
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from multiprocessing import get_context
from random import Random

import pygame

from game.app.arcade import Arcade, Launch
from game.engine import Loop, RealTimeline
from game.match import Level, bot_seats
from game.match.referee import Referee
from game.rules import Race
from game.scenes import Screen
from game.scenes.host import match_setup

X_KEYCODES, SCANCODES = (24, 33), (pygame.KSCAN_Q, pygame.KSCAN_P)


@contextmanager
def virtual_screen() -> Iterator[None]:
    command = ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", "3840x2160x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        assert server.stdout
        os.environ["DISPLAY"] = ":" + server.stdout.readline().strip()
        try:
            yield
        finally:
            server.terminate()


def send_pairs(count: int) -> list[tuple[int, float]]:
    """Return for each pair the seat that pressed first and the gap as it was sent."""
    x11, xtest, dice, sent = ctypes.CDLL("libX11.so.6"), ctypes.CDLL("libXtst.so.6"), Random(1), []
    x11.XOpenDisplay.restype = ctypes.c_void_p
    display = ctypes.c_void_p(x11.XOpenDisplay(None))

    def key(seat: int, down: bool, then_wait: float) -> float:
        xtest.XTestFakeKeyEvent(display, X_KEYCODES[seat], down, 0)
        at = time.perf_counter()
        x11.XFlush(display)
        time.sleep(then_wait)
        return at

    for _ in range(count):
        first = dice.randrange(2)
        began = key(first, True, dice.uniform(0.001, 0.02))
        sent.append((first, key(1 - first, True, 0.005) - began))
        key(0, False, 0)
        key(1, False, 0)
        # A server that is busy with a large frame would give a release and the next press one time, like a repeat.
        x11.XSync(display, False)
        time.sleep(dice.uniform(0.01, 0.03))
    return sent


class OnceAFrame(RealTimeline):
    """A baseline that sleeps through the frame, and then takes whatever has come."""

    def next_event(self, until: float) -> pygame.Event | None:
        time.sleep(max(0, until - self.now()))
        return super().next_event(0) if until else None


class Listening(Arcade):
    presses: list[tuple[int, float]]

    def handle(self, event: pygame.Event, at: float) -> None:
        if event.type == pygame.KEYDOWN:
            self.presses.append((SCANCODES.index(event.scancode), at))
        super().handle(event, at)


def measure_presses(count: int, size: tuple[int, int], *, polling: bool) -> tuple[int, list[float]]:
    """Return how many pairs the referee of That's Mine got wrong, and each gap's error in milliseconds."""
    arcade = Listening(Launch(size=size, mute=True, seed=1))
    arcade.presses = []
    arcade.context.window.native.focus()
    arcade.scenes.reset(Screen.MATCH, match_setup.record_for(arcade.context, "mine", bot_seats([Level.EASY] * 4), {}))
    loop = Loop(arcade, OnceAFrame() if polling else RealTimeline())
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        sending = pool.submit(send_pairs, count)
        while not sending.done():
            loop.frame()
    loop.frame()
    arcade.close()
    wrong, errors = 0, []
    for (first, gap), one, other in zip(sending.result(), arcade.presses[::2], arcade.presses[1::2], strict=True):
        referee = Referee([0, 0])
        referee.open(Race((0, 1)), -1)
        referee.press(*one)
        referee.press(*other)
        wrong += referee.decide() != (first,)
        errors.append(1000 * abs(other[1] - one[1] - gap))
    return wrong, errors
