"""Who sits at the table."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Sequence
from enum import StrEnum, auto
from functools import cache
from itertools import pairwise
from typing import Annotated, Literal, get_args

import msgspec

from .bot import Level

Animal = Literal["fox", "owl", "hare", "bear", "cat", "frog", "pig", "mouse", "hedgehog", "panda", "dog", "sheep"]
ANIMALS: tuple[Animal, ...] = get_args(Animal)
MOST_SEATS = len(ANIMALS)
LONGEST_NAME = 14
_PAD_CORNERS = ("LB", "RB", "LT", "RT")
_AFTER_INITIAL = re.compile(r"^([cz]s|[glnt]y|sz|.).*", re.IGNORECASE)  # a Hungarian letter can have two signs
Outfit = Literal[
    "", "red-hat", "blue-cap", "yellow-hat", "green-hat", "red-scarf", "blue-scarf", "yellow-scarf", "green-scarf"
]
OUTFITS: tuple[Outfit, ...] = get_args(Outfit)


def look_of(animal: str, outfit: str) -> str:
    """A look, such as "fox" or "fox+red-hat", names a picture. No two people have the same one at the same time."""
    return f"{animal}+{outfit}" if outfit else animal


class Age(StrEnum):
    """The ages are listed from the youngest up."""

    SMALL_CHILD = auto()
    CHILD = auto()
    GROWN_UP = auto()


class Device(StrEnum):
    """What a seat is played with. The value is how the name of its button begins, as in "key:20" or "pad:1"."""

    NONE = ""
    KEYBOARD = "key"
    PAD = "pad"
    CABINET = "cabinet"
    POINTER = "panel"  # the mouse or a finger
    PHONE = "phone"

    @classmethod
    @cache
    def of(cls, button: str) -> "Device":
        return next((device for device in cls if device == button.partition(":")[0]), cls.NONE)

    @property
    def has_buttons(self) -> bool:
        """Whether the seat has its own Confirm and arrows."""
        return self in (Device.PAD, Device.CABINET)


class Seat(msgspec.Struct, frozen=True, omit_defaults=True):
    animal: Animal
    name: str = ""  # empty for the animal's name, in whichever language is on
    bot: Level | None = None
    key: str = ""  # the physical button, as the input layer names it
    label: str = ""  # what is printed on that button
    child: bool = False  # a small one
    delay: Annotated[float, msgspec.Meta(ge=0, le=2)] | None = None  # under even chances; None until it has played so
    older_child: bool = False
    outfit: Outfit = ""
    block: tuple[tuple[str, str], ...] = ()  # a button and its label for each corner, in reading order; or none
    person: str = ""  # their id, from which the name, look and age are looked up; empty for a guest
    times: tuple[tuple[str, tuple[float, ...]], ...] = ()  # by game: how long its latest presses took, in seconds
    one_key: bool = False  # they have chosen that, and are not offered a block

    @property
    def look(self) -> str:
        return look_of(self.animal, self.outfit)

    @property
    def device(self) -> Device:
        return Device.of(self.key)

    @property
    def corner_labels(self) -> tuple[str, ...]:
        """What is printed on the seat's four buttons, in the order of the corners. It is empty for a single key."""
        return _PAD_CORNERS if self.device is Device.PAD else tuple(label for _, label in self.block)

    @property
    def has_own_controls(self) -> bool:
        """Whether the seat chooses with four buttons or a phone, and so needs neither the light nor the arrows."""
        return bool(self.corner_labels) or self.on_phone

    @property
    def points(self) -> bool:
        """Whether one press of this seat can say which answer it means."""
        return bool(self.corner_labels) or self.device in (Device.POINTER, Device.PHONE)

    @property
    def on_phone(self) -> bool:
        """A seat keeps its phone while a bot plays it, but is not on it then."""
        return not self.bot and self.device is Device.PHONE

    @property
    def buttons(self) -> tuple[str, ...]:
        return self.key, *(button for button, _ in self.block)

    @property
    def age(self) -> Age:
        return Age.SMALL_CHILD if self.child else Age.CHILD if self.older_child else Age.GROWN_UP

    def aged(self, age: Age) -> "Seat":
        """The seat gets that mark. Its delay was learnt under the old one, and starts afresh."""
        return msgspec.structs.replace(self, child=age is Age.SMALL_CHILD, older_child=age is Age.CHILD, delay=None)


def free_animal(taken: Iterable[Animal], after: Animal | None = None) -> Animal | None:
    start = ANIMALS.index(after) + 1 if after else 0
    used = set(taken)
    return next((animal for animal in (*ANIMALS[start:], *ANIMALS[:start]) if animal not in used), None)


def free_look(taken: Iterable[str], after: Animal | None = None) -> tuple[Animal, Outfit]:
    """Return a plain animal while there is one, starting with the animal after `after`."""
    start, used = ANIMALS.index(after) + 1 if after else 0, set(taken)
    looks = ((animal, outfit) for outfit in OUTFITS for animal in (*ANIMALS[start:], *ANIMALS[:start]))
    return next(look for look in looks if look_of(*look) not in used)


def short_name(name: str) -> str:
    """The last word, in Hungarian the given name, stays. The others become initials, longest first, until it fits."""
    words = name[: 10 * LONGEST_NAME].split()
    for word in sorted(words[:-1], key=len, reverse=True):
        if len(" ".join(words)) > LONGEST_NAME and word[2:]:
            words[words.index(word)] = _AFTER_INITIAL.sub(r"\1.", word)
    while len(" ".join(words)) > LONGEST_NAME and words[1:]:
        del words[-2]
    return " ".join(words)[:LONGEST_NAME]


def humans(seats: Sequence[Seat]) -> list[int]:
    return [number for number, seat in enumerate(seats) if not seat.bot]


def youngest(seats: Sequence[Seat]) -> Age:
    return min((seats[number].age for number in humans(seats)), key=list(Age).index, default=Age.GROWN_UP)


def by_age(seats: Sequence[Seat], *, eldest: bool) -> int:
    """Find the first of the youngest people, or of the eldest. Without a child it is the first seat."""
    people = humans(seats)
    if all(seats[number].age is Age.GROWN_UP for number in people):
        return 0
    return (max if eldest else min)(people, key=lambda number: list(Age).index(seats[number].age))


def bot_seats(levels: Iterable[Level], first: int = 0) -> list[Seat]:
    return [Seat(animal, bot=level) for animal, level in zip(ANIMALS[first:], levels, strict=False)]


def alphabet_order(alphabet: str) -> Callable[[str], list[tuple[str, int]]]:
    """Return a key that sorts names by the alphabet.

    `alphabet` lists the letters that do not sort as they are written, such as "cs ö=ő". Each comes after all the words
    that start with its plain first letter, and before the next letter. Other accents are ignored.
    """
    rank = {form: number for number, forms in enumerate(alphabet.split(), 1) for form in forms.split("=")}
    letter = re.compile("|".join([*map(re.escape, sorted(rank, key=len, reverse=True)), "."]))

    def letters(name: str) -> list[tuple[str, int]]:
        found = letter.findall(unicodedata.normalize("NFC", name.casefold()))
        # A letter of two signs is doubled by its first sign alone: "nny" is "ny" twice.
        found = [after if after[1:] and after[0] == one else one for one, after in pairwise([*found, ""])]
        return [(unicodedata.normalize("NFD", one)[0], rank.get(one, 0)) for one in found]

    return letters
