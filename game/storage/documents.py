"""The shapes of the stored files. A field that is added needs a default; any other change needs a new version."""

from typing import Annotated, Literal

import msgspec

from ..play.puzzling import Attempt
from ..play.record import Record
from ..play.seats import MOST_SEATS, Animal, Seat

Language = Literal["en", "hu"]
Volume = Annotated[int, msgspec.Meta(ge=0, le=10)]


class Document(msgspec.Struct):
    version: int = 1


class Log(Document):
    entries: list[tuple[str, str]] = []  # when, and what happened


class Settings(Document):
    language: Language | None = None  # None until the first start
    volume: Volume = 7
    fullscreen: bool = False
    reduce_motion: bool = False
    seats: Annotated[list[Seat], msgspec.Meta(max_length=MOST_SEATS)] = []
    options: dict[str, dict[str, str]] = {}  # by game: only those that somebody chose


class OtherPuzzle(msgspec.Struct, frozen=True):
    """An unfinished puzzle from outside the campaign."""

    level: str  # as a level file
    series: str
    attempt: Attempt


class Profile(msgspec.Struct, kw_only=True):
    animal: Animal
    stars: dict[int, Annotated[int, msgspec.Meta(ge=1, le=3)]] = {}  # by puzzle number
    extra_stars: set[int] = set()
    attempts: dict[int, Attempt] = {}
    last_puzzle: int | None = None  # 0 for the other puzzle
    other_puzzle: OtherPuzzle | None = None
    best: dict[str, int] = {}  # by solo game and its mix of options, such as "lucky-solo borrow bugs"

    @property
    def all_stars(self) -> int:
        return sum(self.stars.values()) + len(self.extra_stars)


class Profiles(Document):
    current: Animal | None = None
    profiles: list[Profile] = []

    def of(self, animal: Animal) -> Profile:
        """That animal's profile, made if it is new."""
        if all(profile.animal != animal for profile in self.profiles):
            self.profiles.append(Profile(animal=animal))
        return next(profile for profile in self.profiles if profile.animal == animal)


class Unfinished(Document):
    matches: list[Record] = []  # at most one of each game, the latest last

    def __post_init__(self) -> None:
        for record in self.matches:
            record.replay()  # a save is checked whole before it is used

    def of(self, game: str) -> Record | None:
        return next((record for record in self.matches if record.game == game), None)
