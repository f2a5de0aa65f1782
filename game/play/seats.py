"""Who sits at the table."""

import unicodedata
from collections.abc import Iterable, Sequence
from typing import Annotated, Literal, get_args

import msgspec

from ..bots.bot import Level

Animal = Literal["fox", "owl", "hare", "bear", "cat", "frog", "pig", "mouse", "hedgehog", "panda", "dog", "sheep"]
ANIMALS: tuple[Animal, ...] = get_args(Animal)
MOST_SEATS = len(ANIMALS)
LONGEST_NAME = 14


class Seat(msgspec.Struct, frozen=True, omit_defaults=True):
    animal: Animal
    name: str = ""  # empty for the animal's name, in whichever language is on
    bot: Level | None = None
    key: str = ""  # the physical button, as the input layer names it
    label: str = ""  # what is printed on that button
    child: bool = False
    delay: Annotated[float, msgspec.Meta(ge=0, le=2)] | None = None  # under even chances; None until it has played so


def free_animal(taken: Iterable[Animal], after: Animal | None = None) -> Animal | None:
    start = ANIMALS.index(after) + 1 if after else 0
    used = set(taken)
    return next((animal for animal in (*ANIMALS[start:], *ANIMALS[:start]) if animal not in used), None)


def humans(seats: Sequence[Seat]) -> list[int]:
    return [number for number, seat in enumerate(seats) if not seat.bot]


def bot_seats(levels: Iterable[Level], first: int = 0) -> list[Seat]:
    return [Seat(animal, bot=level) for animal, level in zip(ANIMALS[first:], levels, strict=False)]


def first_in_alphabet(names: Sequence[str]) -> int:
    def letters(seat: int) -> str:
        return "".join(c for c in unicodedata.normalize("NFD", names[seat].casefold()) if not unicodedata.combining(c))

    return min(range(len(names)), key=letters)
