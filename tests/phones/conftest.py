import pytest

from game._phones import server as serving
from tests.phones.client import Client, open_phones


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
    """It seats a phone as that animal. On the virtual clock a whole match takes a second, so any rate is allowed."""
    monkeypatch.setattr(serving, "MOST_A_SECOND", 10**6)
    return lambda look: connect().tap(look)
