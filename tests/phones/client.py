"""A phone written in Python. It talks to the real server over loopback, beside a rig on its virtual clock."""

import json
import time
from contextlib import ExitStack

import msgspec
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from game.scenes import Screen
from game.scenes.host import match_setup

PATIENCE = 10  # real seconds, for a busy machine


def eventually(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.0005)


def open_phones(rig):
    rig.scenes.open(Screen.PHONES)
    rig.wait(0.05)
    return rig.app.phones


def socket_address(server):
    return server.addresses[0].replace("http", "ws", 1) + "/socket"


def start_match(rig, game, *others, **options):
    """The phones that have a seat play with these other seats."""
    seats = [*rig.app.store.settings.seats, *others]
    options = {name.replace("_", "-"): value for name, value in options.items()}
    rig.scenes.reset(Screen.MATCH, match_setup.record_for(rig.app, game, seats, options))
    rig.wait(0.05)
    return rig.scenes.top.match


def press(rig, *ids):
    for id in ids:
        next(button for button in rig.scenes.top.buttons() if button.id == id).action()
        rig.wait(0.05)


def hurry(rig, seconds):
    """The match skips its messages, and its clock jumps ahead, which is cheaper than waiting."""
    scene, now = rig.scenes.top, rig.app.motion.now
    scene.match.skip_hold()
    scene.clock.stop(now)
    scene.clock.set(scene.clock.read(now) + seconds)
    scene.clock.start(now)
    rig.wait(0.03)


def written(rig):
    rig.arcade.canvas.written = lines = []
    rig.picture()
    return " ".join(line.text for line in lines)


def any_path(options, dice):
    if not (open_ones := [option for option in options if not option["refusal"]]):
        return []
    option = dice.choice(open_ones)
    return [option["id"], *any_path(option["options"], dice)]


class Client:
    def __init__(self, rig, **hello):
        self.rig, self.server, self._held = rig, rig.app.phones, ExitStack()
        self.socket = self._held.enter_context(connect(socket_address(self.server), proxy=None, max_queue=None))
        self.received, self.pictures, self._page, self.secret = [], {}, None, ""
        self.send(kind="hello", **hello)

    def send(self, **message):
        self.socket.send(json.dumps(message))

    def receive(self):
        self.received.append(text := self.socket.recv(PATIENCE))
        match message := json.loads(text):
            case {"kind": "welcome", "secret": secret}:
                self.secret = secret
            case {"kind": "pictures", "svg": svg}:
                self.pictures |= svg
            case {"kind": "page"}:
                self._page = message
        return message

    @property
    def phone(self):
        """The server's side of it."""
        while not self.secret:
            self.receive()
        return next(phone for phone in self.server.phones if phone.secret == self.secret)

    @property
    def page(self):
        """The page that came over the wire, once the game's latest one has."""
        phone = self.phone
        if not phone.page:
            self.rig.wait(0.02)
        latest = json.loads(msgspec.json.encode(phone.page, enc_hook=str))
        while self._page != latest:
            self.receive()
        return self._page

    @property
    def ids(self):
        return [option["id"] for option in self.page["options"] if not option["idle"]]

    @property
    def reason(self):
        """Why it was dropped."""
        try:
            while True:
                self.receive()
        except ConnectionClosed as closed:
            return "too_long" if closed.rcvd.code == 1009 else closed.rcvd.reason

    def answer(self, *path, number=None, at=None):
        """The answer has reached the server when this returns, and the game has yet to look at it."""
        number, waiting = self.page["number"] if number is None else number, len(self.server.taps)
        self.send(kind="answer", number=number, path=path, at=at)
        eventually(lambda: len(self.server.taps) > waiting)

    def tap(self, *path, **more):
        self.answer(*path, **more)
        self.rig.wait(0.05)
        return self

    def ask_for(self, look):
        self.tap("ask")
        press(self.rig, look)
        return self

    def hang_up(self):
        self._held.close()

    def sleep(self):
        """Hang up, and stay gone for longer than a reload takes."""
        phone = self.phone
        self.hang_up()
        eventually(lambda: not phone.connection)
        phone.left_at -= 60
        self.rig.wait(0.05)
