"""The tour of the Phones screen. Its server never listens, and its addresses are those kept for documentation."""

from collections.abc import Iterator
from math import inf

from ..match import ANIMALS, OUTFITS, Seat
from ..scenes import Screen
from ..scenes.host import match_setup
from .rig import Rig
from .staging import LONG_NAMES, choose, show, show_above


def phones(rig: Rig) -> Iterator[str]:
    from ..phones.messages import Page
    from ..phones.server import Phone, Server

    class Unplugged(Server):
        def show(self, phone: Phone, page: Page) -> None:
            pass

    server = rig.app.phones = Unplugged(rig.app.texts)
    server.addresses = [f"http://{host}:41873/k7m2xq9p" for host in ("192.0.2.20", "198.51.100.104")]
    show_above(rig, Screen.PHONES)
    yield "code"
    rig.skip(30)
    yield "nobody-came"
    # The first one is asleep. The others count as having only just gone, as in a reload.
    server.phones = tuple(Phone(number + 1, left_at=inf if number else -inf) for number in range(len(ANIMALS)))
    seats = rig.app.store.settings.seats = [
        Seat(kind, name, key=phone.key) for kind, name, phone in zip(ANIMALS, LONG_NAMES, server.phones, strict=True)
    ]
    choose(rig, "door", server.phones[5].key)
    yield "full"
    show(rig, Screen.SEATS, "shout")
    yield "seats"
    show(rig, Screen.MATCH, match_setup.record_for(rig.app, "ultimo", seats[1:5], {}))
    yield "ultimo"
    show(rig, Screen.MATCH, match_setup.record_for(rig.app, "find", seats[:4], {}))
    yield "asleep"
    choose(rig, "play")
    yield "play-on"
    choose(rig, "wait", "people")
    rig.tap("q")
    yield "players"
    show(rig, Screen.PRACTICE, match_setup.record_for(rig.app, "mine", seats[:2], {}), lambda: None)
    yield "practice"
    for outfit in OUTFITS[1:4]:
        for kind, name in zip(ANIMALS, LONG_NAMES, strict=True):
            rig.app.store.profiles.of(kind, outfit).name = name
    rig.app.store.settings.seats, server.phones = seats[:2], (Phone(1, asking=True),)
    show_above(rig, Screen.PHONE_ASKS, server.phones[0])
    yield "asks"
    rig.app.phones = None
