"""Gives `storage.people` back its released functions."""

from ..play.seats import Seat
from ..storage import people
from ..storage.documents import Profile
from ..storage.identity import claim
from ..storage.store import Store


def _follow(store: Store, before: Seat, person: Profile) -> None:
    claim(person, before, store.settings, store.unfinished)
    store.settle()


vars(people).update(follow=_follow)
