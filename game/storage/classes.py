"""A machine has several classes. `Profiles` holds the one in use, and the others stay on the disk."""

from hashlib import sha256

from msgspec.structs import replace

from .documents import Profiles, SchoolClass, new_id
from .store import Store


def is_blank(profiles: Profiles) -> bool:
    return not (profiles.class_name or profiles.profiles or profiles.removed)


def begin_class(store: Store, name: str = "", id: str = "") -> None:
    store.open_class(SchoolClass(id=id or new_id(), name=name))


def archive_class(store: Store) -> None:
    """The class in use is put away whole. Opening it brings it back."""
    profiles = store.profiles
    id = profiles.class_id = profiles.class_id or new_id()
    open_next_class(store)
    profiles.other_classes = [replace(one, archived=one.archived or one.id == id) for one in profiles.other_classes]


def open_next_class(store: Store) -> None:
    in_use = [one for one in store.profiles.other_classes if not one.archived]
    store.open_class(in_use[-1] if in_use else SchoolClass())


def set_pin(profiles: Profiles, pin: str) -> None:
    """An empty PIN ends class mode."""
    profiles.pin = pin and _scrambled(pin)


def is_pin(profiles: Profiles, typed: str) -> bool:
    return _scrambled(typed) == profiles.pin


def _scrambled(pin: str) -> str:
    """Keep the PIN from being read at a glance. Whoever can open the file can reset it anyway."""
    return sha256(pin.strip().encode()).hexdigest()
