import os

import pytest

from game.phones import server as serving
from tests.phones.client import Client, open_phones
from tests.phones.thumb import Thumb
from tools.browser import CHROMIUM, open_browser, open_phone


@pytest.fixture
def server(rig):
    return open_phones(rig)


@pytest.fixture
def connect(rig, server):
    clients = []

    def connected(**hello):
        clients.append(Client(rig, **hello))
        return clients[-1]

    yield connected
    for client in clients:
        client.hang_up()


@pytest.fixture
def join(connect, monkeypatch):
    """Seat a phone as that animal. On the virtual clock a whole match takes a second, so any rate is allowed."""
    monkeypatch.setattr(serving, "MOST_A_SECOND", 10**6)
    return lambda look: connect().tap(look)


@pytest.fixture(scope="module")
def chromium():
    if not CHROMIUM:
        (pytest.fail if os.environ.get("MOSOLYKERT_NEEDS_BROWSER") else pytest.skip)("chromium is not on the PATH")
    with open_browser() as browser:
        yield browser


@pytest.fixture
def new_thumb(chromium):
    pages, errors = [], []

    def opened(rig):
        pages.append(open_phone(chromium, rig.app.phones.addresses[0]))
        pages[-1].on("pageerror", lambda error: errors.append(error))
        return Thumb(rig, pages[-1])

    yield opened
    for page in pages:
        page.close()
    assert not errors


@pytest.fixture
def thumb(new_thumb, rig, server):
    return new_thumb(rig)
