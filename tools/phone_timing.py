"""Measure how fair a race is with phones on a poor network, and what phones cost a frame. All is on loopback."""

import asyncio
import ctypes
import json
import socket
import time
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from multiprocessing import get_context
from multiprocessing.connection import Connection
from random import Random
from statistics import median
from threading import Thread
from typing import NamedTuple
from urllib.parse import urlsplit

import pygame
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed

from game.app.arcade import Arcade, Launch
from game.engine import STEP, Loop, RealTimeline
from game.gallery.rig import Rig
from game.match import ANIMALS, Seat, Stage
from game.match.match import Match
from game.phones.screen import listen
from game.phones.server import MOST_PHONES, Server, Tap
from game.scenes import Screen
from game.scenes.host import match_setup
from tools.browser import open_browser, open_phone
from tools.key_timing import X_KEYCODES

DELAYS = 0.010, 0.150  # seconds that the relay adds to each packet, each way
GAP, _GAP_MAY_BE_OFF = 0.020, 0.002  # a pair that a busy machine sent further apart, or closer, is sent again
_KEY = 2  # the seat after the two phones'

# The page presses at a moment of the system's clock, which it does not otherwise use, and notes when it really did.
_PRESS_AT = """at => { window.pressedAt = new Promise(done => setTimeout(() => {
    while (Date.now() < at);
    const event = new PointerEvent("pointerdown"), now = Date.now();
    document.querySelector(".press").dispatchEvent(event);
    done(now);
}, at - Date.now() - 4)); }"""


class Pair(NamedTuple):
    right: bool  # the earlier press won
    right_by_arrival: bool  # it also reached the game first


async def _relay(listener: socket.socket, port: int) -> None:
    dice, loop = Random(1), asyncio.get_running_loop()

    async def pump(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        due = 0.0
        while packet := await reader.read(65536):
            due = max(due + 1e-6, loop.time() + dice.uniform(*DELAYS))  # TCP keeps the order
            loop.call_at(due, writer.write, packet)
        loop.call_at(due + 1e-6, writer.close)

    async def join(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        writer.get_extra_info("socket").setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        from_game, to_game = await asyncio.open_connection("127.0.0.1", port)
        await asyncio.gather(pump(reader, to_game), pump(from_game, writer), return_exceptions=True)

    await (await asyncio.start_server(join, sock=listener)).serve_forever()


def _two_pages(address: str, orders: Connection) -> None:
    """An order gives a moment for each seat that is to press, and is answered with the moments at which they did."""
    listener, game = socket.create_server(("127.0.0.1", 0)), urlsplit(address)
    Thread(target=asyncio.run, args=(_relay(listener, game.port or 0),), daemon=True).start()
    with open_browser() as browser:
        pages = []
        for look in ANIMALS[:_KEY]:
            pages.append(page := open_phone(browser, f"http://127.0.0.1:{listener.getsockname()[1]}{game.path}"))
            page.locator(f"[data-id={look}]").wait_for()
            page.wait_for_timeout(500)  # a sooner tap would be taken for a stray one
            page.locator(f"[data-id={look}]").tap()
            page.locator("#face").wait_for()
        orders.send("seated")
        while moments := orders.recv():
            key_at = moments.pop(_KEY, None)
            for seat, at in moments.items():
                pages[seat].evaluate(_PRESS_AT, round(1000 * at))
            made = {_KEY: _press_q(key_at)} if key_at else {}
            orders.send(made | {seat: (pages[seat].evaluate("pressedAt") + 0.5) / 1000 for seat in moments})


def _press_q(at: float) -> float:
    """Press the key through the X server at that moment of the system's clock, and return when it really did."""
    x11, xtest = ctypes.CDLL("libX11.so.6"), ctypes.CDLL("libXtst.so.6")
    x11.XOpenDisplay.restype = ctypes.c_void_p
    display = ctypes.c_void_p(x11.XOpenDisplay(None))
    for down in True, False:
        xtest.XTestFakeKeyEvent(display, X_KEYCODES[0], down, 0)  # it is sent when the display closes
    time.sleep(max(0, at - time.time()))
    made = time.time()
    x11.XCloseDisplay(display)
    return made


@contextmanager
def _beside(work: Callable[[str, Connection], None], server: Server) -> Iterator[Connection]:
    """The phones run in another process, which ends when it is sent None."""
    ours, theirs = get_context("spawn").Pipe()
    process = get_context("spawn").Process(target=work, args=(server.addresses[0], theirs))
    process.start()
    theirs.close()  # so that reading fails, and does not wait for ever, if that process dies
    try:
        yield ours
    finally:
        ours.send(None)
        process.join()


def _listening(size: tuple[int, int]) -> tuple[Arcade, Server]:
    arcade = Arcade(Launch(size=size, mute=True, seed=1))
    arcade.context.phones_at = "127.0.0.1", 0
    return arcade, listen(arcade.context)


def _start(arcade: Arcade, game: str, seats: Sequence[Seat]) -> Match:
    arcade.scenes.reset(
        Screen.MATCH,
        match_setup.record_for(arcade.context, game, seats, {"open-hands": "off"} if game == "ultimo" else {}),
    )
    match: Match = arcade.scenes.top.match
    return match


class _NotedTaps(deque[Tap]):
    """Notes when each phone's latest tap arrived, for the baseline."""

    def __init__(self, arrivals: dict[int, float]) -> None:
        super().__init__()
        self._arrivals = arrivals

    def append(self, tap: Tap) -> None:
        self._arrivals[tap.phone.number - 1] = tap.arrived_at
        super().append(tap)


def measure_races(count: int) -> tuple[list[Pair], list[Pair]]:
    """Play first cards of That's Mine: so many of phone against phone, and so many of phone against key."""
    arcade, server = _listening((1280, 720))
    loop, dice, arrivals = Loop(arcade, RealTimeline()), Random(1), dict[int, float]()
    arcade.context.window.native.focus()
    server.taps = _NotedTaps(arrivals)

    def run_until(done: Callable[[], object]) -> None:
        while not done():
            loop.frame()

    def race(first: int, second: int) -> Pair | None:
        match = _start(
            arcade, "mine", [*arcade.context.store.settings.seats, Seat("hare", key=f"key:{pygame.KSCAN_Q}")]
        )
        while match.referee.stage is not Stage.OPEN:
            match.skip_hold()
            loop.frame()
        soon = time.time() + dice.uniform(0.3, 0.32)
        pages.send({first: soon, second: soon + GAP})
        run_until(lambda: pages.poll() and not match.awaiting.race)
        made = pages.recv()
        arrivals[_KEY] = made.get(_KEY, 0) - time.time() + time.perf_counter()
        winners = [entry.action["seats"] for entry in match.history.entries if entry.action["do"] == "pressed"]
        sent_well = abs(made[second] - made[first] - GAP) <= _GAP_MAY_BE_OFF
        return Pair([*map(tuple, winners)] == [(first,)], arrivals[first] < arrivals[second]) if sent_well else None

    def races(rivals: Callable[[], list[int]]) -> list[Pair]:
        pairs: list[Pair] = []
        while len(pairs) < count:
            pairs += [pair] if (pair := race(*dice.sample(rivals(), 2))) else []
        return pairs

    with _beside(_two_pages, server) as pages:
        run_until(pages.poll)
        pages.recv()
        starts = loop.time + 5  # somebody goes to press Start
        run_until(lambda: loop.time > starts)
        results = races(lambda: [0, 1]), races(lambda: [dice.randrange(_KEY), _KEY])
    arcade.close()
    return results


def _twelve_phones(address: str, orders: Connection) -> None:
    async def phone(look: str) -> None:
        async with connect(address.replace("http", "ws", 1) + "/socket", proxy=None, max_queue=None) as link:
            await link.send('{"kind": "hello"}')
            while (page := json.loads(await link.recv()))["kind"] != "page":
                pass
            with suppress(ConnectionClosed):
                while not orders.poll():
                    if not page["name"]:
                        await link.send(json.dumps({"kind": "answer", "number": page["number"], "path": [look]}))
                    await link.send('{"kind": "ping", "sent": 0}')
                    while (message := json.loads(await link.recv()))["kind"] != "pong":
                        page = message if message["kind"] == "page" else page
                    await asyncio.sleep(0.4)  # as the real page does

    async def everybody() -> None:
        await asyncio.gather(*map(phone, ANIMALS[:MOST_PHONES]))

    asyncio.run(everybody())


def _frame_time(arcade: Arcade, rig: Rig, seats: Sequence[Seat], frames: int) -> float:
    """Return the milliseconds of CPU, of all threads, for a frame of Ultimo with a move each second."""
    arcade.context.dice.seed(1)
    match, used = _start(arcade, "ultimo", seats), time.process_time()
    for frame in range(frames):
        next_at = time.perf_counter() + STEP
        if frame % 60 == 59 and match.awaiting.movers:
            seat = match.awaiting.movers[0]
            match.play(next(match.rules.moves(match.view(seat), seat)))
        rig.loop.frame()
        time.sleep(max(0, next_at - time.perf_counter()))
    return 1000 * (time.process_time() - used) / frames


def measure_frames(rounds: int) -> tuple[float, float]:
    """Return the median frame time with twelve phones, of which ten play, and with ten people on keys."""
    arcade, server = _listening((1920, 1080))
    rig, app, with_phones, without = Rig(arcade), arcade.context, [], []
    rig.drawing, rig.present = True, lambda: None
    server.close()
    for _ in range(rounds):
        app.phones, app.store.settings.seats = None, []
        without.append(_frame_time(arcade, rig, [Seat(kind, key=f"key:{kind}") for kind in ANIMALS[:10]], 480))
        arcade.scenes.reset(Screen.TITLE)
        app.store.unfinished.matches.clear()  # or the phones would have to ask for its animals
        with _beside(_twelve_phones, server := listen(app)):
            while len(app.store.settings.seats) < MOST_PHONES:
                rig.wait(STEP)
                time.sleep(STEP)
            with_phones.append(_frame_time(arcade, rig, app.store.settings.seats[:10], 480))
        server.close()
    app.phones = None
    arcade.close()
    return median(with_phones), median(without)
