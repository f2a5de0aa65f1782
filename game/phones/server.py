"""The server talks to the phones on a thread of its own. The game leaves pages and collects taps, and never waits."""

import asyncio
import logging
import secrets
import socket
from collections import deque
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import count
from math import inf
from threading import Thread
from time import perf_counter
from urllib.parse import urlsplit

import msgspec
from websockets.asyncio.server import Server as Listener
from websockets.asyncio.server import ServerConnection, serve
from websockets.exceptions import ConnectionClosed
from websockets.frames import CloseCode

from ..language import Texts
from .addresses import hosts_for
from .messages import Answer, Hello, Page, Pictures, Ping, Pong, Reason, Welcome, Words
from .pictures import svg_on
from .site import Site

MOST_PHONES = 12
LONGEST_MESSAGE = 4096  # bytes
MOST_A_SECOND = 30  # messages
TO_RELOAD = 1.5  # seconds for which a phone may be gone before it counts as asleep
_TO_SAY_HELLO, _TO_SAY_GOODBYE, _TO_FETCH_A_FILE = 5.0, 0.5, 60.0  # seconds
_CHECKED_EVERY, _LOST_AFTER = 2.0, 3.0  # seconds; a phone whose Wi-Fi has gone says nothing
_WORDS = (*Reason, "too_long", "connecting", "lost", "again", "back", "tap_again")
_FROM_A_PHONE: msgspec.json.Decoder[Hello | Ping | Answer] = msgspec.json.Decoder(Hello | Ping | Answer)

# Browsers open connections that they never use, and the library would report each as an error.
_QUIET = logging.Logger("phones", logging.CRITICAL)


def new_key() -> str:
    return f"phone:{secrets.token_hex(4)}"


@dataclass(eq=False)
class Phone:
    number: int  # from 1: its place on the Phones screen
    key: str = field(default_factory=new_key)  # what its seat has for a button
    secret: str = field(default_factory=secrets.token_urlsafe)
    seated: bool = False  # the game sets it. A phone without a seat is forgotten when it goes
    asking: bool = False  # to be given a seat on the shared screen
    page: Page | None = None
    connection: ServerConnection | None = None
    left_at: float = 0
    has_news: asyncio.Event = field(default_factory=asyncio.Event)

    @property
    def is_asleep(self) -> bool:
        return not self.connection and perf_counter() - self.left_at > TO_RELOAD


@dataclass(frozen=True)
class Tap:
    phone: Phone
    answer: Answer
    arrived_at: float


class _Dropped(Exception):
    def __init__(self, reason: Reason) -> None:
        self.reason = reason


class Server:
    def __init__(self, texts: Texts) -> None:
        self.phones: tuple[Phone, ...] = ()  # only the server's thread replaces it
        self.taps: deque[Tap] = deque()  # in order of arrival
        self.door_is_open = True
        self.refused_at = -inf  # when the shared screen last turned a phone down, by that screen's clock
        self.addresses: list[str] = []  # the one that is shown comes first
        self.address_number = 0  # of that one, among the machine's
        self._follows_address = False
        self._texts, self.site = texts, Site(texts)
        self._listeners: list[Listener] = []  # only the last is open
        self._moves = asyncio.Lock()
        self._stop = asyncio.Event()

    # The game's thread calls these.

    def listen(self, host: str | None, port: int) -> None:
        """Start listening, or raise an OSError.

        No host means only the address that is shown, an empty one every network, and port 0 any free port.
        """
        self._follows_address = host is None
        own = hosts_for("0.0.0.0") if host is None else [host]
        listener = _bound(own[0], port)
        host, self._port, *_ = listener.getsockname()
        hosts = (f"[{one}]" if ":" in one else one for one in (own if self._follows_address else hosts_for(host)))
        self.addresses = [f"http://{one}:{self._port}/{self.site.token}" for one in hosts]
        self._loop = asyncio.new_event_loop()
        self._thread = Thread(target=self._run, args=(listener,), name="phones", daemon=True)
        self._thread.start()

    def next_address(self) -> None:
        """Show the next address that can be listened on. Phones that are connected stay so."""
        count = len(self.addresses)
        for step in range(1, count):
            if self._follows_address:
                try:
                    listener = _bound(str(urlsplit(self.addresses[step]).hostname), self._port)
                except OSError:
                    continue  # that network has gone since
                asyncio.run_coroutine_threadsafe(self._move_to(listener), self._loop).result()
            self.addresses = self.addresses[step:] + self.addresses[:step]
            self.address_number = (self.address_number + step) % count
            return

    def phone_of(self, key: str) -> Phone | None:
        return next((phone for phone in self.phones if phone.key == key), None)

    def show(self, phone: Phone, page: Page) -> None:
        """A slow phone skips the pages that it had no time for."""
        phone.page = page
        self._loop.call_soon_threadsafe(phone.has_news.set)

    def remove(self, phone: Phone) -> None:
        asyncio.run_coroutine_threadsafe(self._remove(phone), self._loop)

    def close(self) -> None:
        self._loop.call_soon_threadsafe(self._stop.set)

    def wait_closed(self) -> None:
        self._thread.join(4 * _TO_SAY_GOODBYE)

    # The rest runs on the server's thread.

    def _run(self, listener: socket.socket) -> None:
        with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(self._serve(listener))

    async def _serve(self, listener: socket.socket) -> None:
        await self._move_to(listener)
        await self._stop.wait()
        self._listeners[-1].close(close_connections=False)
        await asyncio.gather(*(_drop(one, Reason.ENDED) for each in self._listeners for one in each.connections))

    async def _move_to(self, listener: socket.socket) -> None:
        async with self._moves:
            for earlier in self._listeners[-1:]:
                earlier.close(close_connections=False)
            opened = await serve(
                self._talk,
                sock=listener,
                process_request=self.site.answer,
                max_size=LONGEST_MESSAGE,
                compression=None,
                ping_interval=_CHECKED_EVERY,
                ping_timeout=_LOST_AFTER,
                open_timeout=_TO_FETCH_A_FILE,  # to the library, a file is a refused handshake
                close_timeout=_TO_FETCH_A_FILE,
                server_header=None,
                logger=_QUIET,
            )
            self._listeners.append(opened)

    async def _remove(self, phone: Phone) -> None:
        self._forget(phone)
        if phone.connection:
            await _drop(phone.connection, Reason.REMOVED)

    def _forget(self, phone: Phone) -> None:
        self.phones = tuple(other for other in self.phones if other is not phone)

    async def _talk(self, connection: ServerConnection) -> None:
        connection.close_timeout = _TO_SAY_GOODBYE
        with suppress(ConnectionClosed):
            try:
                await _send(connection, self._words())
                async with asyncio.timeout(_TO_SAY_HELLO):
                    hello = _decode(await connection.recv())
                if not isinstance(hello, Hello):
                    raise _Dropped(Reason.BAD_MESSAGE)
                await self._attend(self._admit(hello), connection)
            except _Dropped as dropped:
                await _drop(connection, dropped.reason)
            except TimeoutError:
                pass  # the connection closes, and a page that was only slow tries again

    def _words(self) -> Words:
        return Words(self._texts.language, {word: str(self._texts(f"phone.{word}")) for word in _WORDS})

    def _admit(self, hello: Hello) -> Phone:
        by_secret = {phone.secret: phone for phone in self.phones}
        if phone := by_secret.get(hello.secret):
            return phone
        if (phone := by_secret.get(hello.borrowed)) and not phone.connection:
            return phone
        if not self.door_is_open:
            raise _Dropped(Reason.DOOR_CLOSED)
        if len(self.phones) >= MOST_PHONES:
            raise _Dropped(Reason.FULL)
        phone = Phone(next(number for number in count(1) if all(other.number != number for other in self.phones)))
        self.phones += (phone,)
        return phone

    async def _attend(self, phone: Phone, connection: ServerConnection) -> None:
        earlier, phone.connection, phone.has_news = phone.connection, connection, asyncio.Event()
        if earlier:
            asyncio.run_coroutine_threadsafe(_drop(earlier, Reason.ELSEWHERE), self._loop)
        writer = asyncio.create_task(self._write(phone, connection, phone.has_news))
        try:
            await self._read(phone, connection)
        finally:
            writer.cancel()
            if phone.connection is connection:
                phone.left_at, phone.connection = perf_counter(), None
                if not phone.seated:
                    self._forget(phone)

    async def _read(self, phone: Phone, connection: ServerConnection) -> None:
        arrivals: deque[float] = deque(maxlen=MOST_A_SECOND + 1)
        async for text in connection:
            arrivals.append(now := perf_counter())
            if len(arrivals) > MOST_A_SECOND and now - arrivals[0] < 1:
                raise _Dropped(Reason.TOO_FAST)
            match _decode(text):
                case Ping(sent):
                    await _send(connection, Pong(sent, now))
                case Answer() as answer:
                    self.taps.append(Tap(phone, answer, now))
                case _:
                    raise _Dropped(Reason.BAD_MESSAGE)

    async def _write(self, phone: Phone, connection: ServerConnection, has_news: asyncio.Event) -> None:
        language, has_pictures = self._texts.language, set[str]()
        with suppress(ConnectionClosed):
            await _send(connection, Welcome(phone.secret))
            while True:
                has_news.clear()
                if language != self._texts.language:
                    language = self._texts.language
                    await _send(connection, self._words())
                if page := phone.page:
                    if new := {name: svg for name, svg in svg_on(page).items() if name not in has_pictures}:
                        has_pictures.update(new)
                        await _send(connection, Pictures(new))
                    await _send(connection, page)
                await has_news.wait()


def _bound(host: str, port: int) -> socket.socket:
    return socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)


def _decode(text: str | bytes) -> Hello | Ping | Answer:
    try:
        return _FROM_A_PHONE.decode(text)
    except (ValueError, RecursionError) as error:
        raise _Dropped(Reason.BAD_MESSAGE) from error


async def _send(connection: ServerConnection, message: msgspec.Struct) -> None:
    # The only type that msgspec does not know here is `Text`, which is a `str`.
    await connection.send(msgspec.json.encode(message, enc_hook=str), text=True)


async def _drop(connection: ServerConnection, reason: Reason) -> None:
    await connection.close(CloseCode.GOING_AWAY if reason is Reason.ENDED else CloseCode.POLICY_VIOLATION, reason)
