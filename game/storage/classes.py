"""A machine has several classes. `Profiles` holds the one in use, and the others stay on the disk."""

from msgspec.structs import replace

from .documents import Profiles, SchoolClass, new_id
from .pins import hashed
from .store import Store


def begin_class(store: Store, name: str = "") -> None:
    store.open_class(SchoolClass(id=new_id(), name=name, pin=store.profiles.pin))


def archive_class(store: Store) -> None:
    """Put the class in use away whole. Opening it brings it back."""
    profiles = store.profiles
    id = profiles.class_id = profiles.class_id or new_id()
    open_next_class(store)
    profiles.other_classes = [replace(one, archived=one.archived or one.id == id) for one in profiles.other_classes]


def open_next_class(store: Store) -> None:
    in_use = [one for one in store.profiles.other_classes if not one.archived]
    store.open_class(in_use[-1] if in_use else SchoolClass())


def set_pin(profiles: Profiles, pin: str) -> None:
    """Give every class on this machine the PIN. An empty one ends class mode."""
    profiles.class_pin = pin and hashed(pin)
    profiles.other_classes = [replace(one, pin=profiles.class_pin) for one in profiles.other_classes]


def is_pin(profiles: Profiles, typed: str) -> bool:
    """Accept the PIN of any class here, since two teachers may use one laptop."""
    return any(hashed(typed, pin.partition(":")[0]) == pin for pin in profiles.pins)
