"""The shapes of the stored files. A field that is added needs a default; any other change needs a new version."""

import os
from collections.abc import Collection, Sequence
from datetime import date
from typing import Annotated, Any, Generic, Literal, TypeVar

import msgspec

from ..language import Language
from ..match import MOST_SEATS, OUTFITS, Age, Animal, Attempt, Outfit, Seat, free_look, look_of, short_name
from ..match.record import Record
from ..rules.puzzles.campaign import ALL
from ..rules.puzzles.sketch import Sketch

MOST_PEOPLE = 40
PERSON_VERSION = 2
PersonId = Annotated[str, msgspec.Meta(pattern=r"^[0-9a-f]{32}\Z")]  # it is also the name of their file
Volume = Annotated[int, msgspec.Meta(ge=0, le=10)]
_Pixels = Annotated[int, msgspec.Meta(ge=1)]
Stamps = dict[str, Annotated[int, msgspec.Meta(ge=0, le=2**53)]]  # by choice: a counter that each change raises
_Share = Annotated[int, msgspec.Meta(ge=0)] | Annotated[float, msgspec.Meta(ge=0)]
_T = TypeVar("_T")


class _Versioned(msgspec.Struct):
    version: int


def version_of(content: str) -> int:
    """Read the version of a stored file, whatever shape the rest of the file has."""
    return msgspec.json.decode(content, type=_Versioned).version


class Document(msgspec.Struct):
    """A commit notices a change by copying the dicts, lists and sets. Replace a struct in them, and never change it."""

    version: int = 1


class Log(Document):
    entries: list[tuple[str, str]] = []  # when, and what happened


class TableRecord(msgspec.Struct, frozen=True):
    animal: Animal
    name: str
    value: float
    outfit: Outfit = ""
    person: str = ""  # the holder's id; empty for a guest

    @property
    def look(self) -> str:
        return look_of(self.animal, self.outfit)


class Trophy(TableRecord, frozen=True, kw_only=True):
    """Somebody won a Cup, with `value` points."""

    day: date


class Settings(Document):
    version: int = 3
    language: Language | None = None  # None until the first start
    volume: Volume = 7
    fullscreen: bool = False
    reduce_motion: bool = False
    seats: Annotated[list[Seat], msgspec.Meta(max_length=MOST_SEATS)] = []
    options: dict[str, dict[str, str]] = {}  # by game: only those that somebody chose
    keys: dict[str, str] = {}  # shared keys that were rebound, by command
    taught: list[str] = []  # the games and puzzle groups that have been learnt, and the rare rules that were explained
    sketch: Sketch | None = None  # what is in the editor
    window: tuple[_Pixels, _Pixels] | None = None  # the size that it was last given
    last_game: str = ""  # that these seats started
    music_volume: Volume | None = None  # None is the same as `volume`, which is that of the effects
    voice_volume: Volume | None = None
    practised: dict[str, list[str]] = {}  # by game or puzzle rule: guests' looks. One only in `taught` is known to all
    crowns: dict[str, int] = {}  # of this evening, by a person's id, or by the look of a guest or a bot
    crowned_at: float = 0  # the last time, in seconds since 1970
    records: dict[str, TableRecord] = {}  # by what was measured, such as "mine quickest" or "mine score 4"
    trophies: list[Trophy] = []  # the latest last
    large_text: bool = False
    contrast: bool = False
    one_switch: bool = False
    switch_seconds: Annotated[float, msgspec.Meta(ge=0.3, le=10)] = 1.2  # between two hops of its light

    @property
    def volumes(self) -> dict[str, int]:
        chosen = {"sound": self.volume, "music": self.music_volume, "voice": self.voice_volume}
        return {name: self.volume if volume is None else volume for name, volume in chosen.items()}


class OtherPuzzle(msgspec.Struct, frozen=True):
    """An unfinished puzzle from outside the campaign."""

    level: str  # as a level file
    series: str
    attempt: Attempt


class Ornament(msgspec.Struct, frozen=True):
    """Something that was bought for the garden, and where its foot stands on the land."""

    kind: str
    x: Annotated[int, msgspec.Meta(ge=0, le=100_000)]
    y: Annotated[int, msgspec.Meta(ge=0, le=1000)]


class Effort(msgspec.Struct, frozen=True):
    """What a puzzle has cost somebody who has not solved it yet."""

    seconds: float = 0
    take_backs: int = 0
    refusals: tuple[tuple[str, int], ...] = ()  # by reason


def new_id() -> str:
    return os.urandom(16).hex()  # random, so that no other computer makes the same one


class Profile(Document, kw_only=True):
    """A person. Each field has a kind in `merging`."""

    version: int = PERSON_VERSION
    id: PersonId = msgspec.field(default_factory=new_id)
    animal: Animal
    outfit: Outfit = ""
    name: str = ""
    shown_name: str = ""  # on screen, where the name cannot be drawn or its short form is somebody else's too
    other_names: set[str] = set()  # that they have had, by which erasing knows an old record or a title
    age: Age = Age.GROWN_UP
    key: tuple[str, str] = ("", "")  # their usual one, and what is printed on it
    times: tuple[tuple[str, tuple[float, ...]], ...] = ()  # by game: their latest presses, for even chances
    block: tuple[str, ...] = ()  # the four keys that it usually brings
    one_key: bool = False  # they have chosen to play without a block
    crowns: int = 0
    sums: dict[str, tuple[int, int]] = {}  # made and missed, by operation
    stars: dict[int, Annotated[int, msgspec.Meta(ge=1, le=3)]] = {}  # by puzzle number
    extra_stars: set[int] = set()
    attempts: dict[int, Attempt] = {}
    efforts: dict[int, Effort] = {}  # by puzzle number
    last_puzzle: int | None = None  # 0 for the other puzzle
    other_puzzle: OtherPuzzle | None = None  # the latest
    earlier_puzzles: list[OtherPuzzle] = []  # those before it, the latest first
    best: dict[str, int] = {}  # by solo game, revision and options, such as "lucky-solo@2 borrow bugs"
    practised: set[str] = set()  # the games and puzzle rules that they have been taught
    flowers: dict[int, str] = {}  # by puzzle number: their own answer, as a picture of letters
    hints: dict[int, int] = {}  # by puzzle number: the tiles that hints were about, over all solved goes
    welcomed: set[str] = set()  # the chapters' creatures, and the finales, that they have been shown
    endless: dict[str, int] = {}  # how many they have solved, by rule and difficulty
    days: set[date] = set()  # whose daily puzzle they have solved
    childs_days: set[date] = set()  # the same for the daily puzzle in a child's size
    day_times: dict[str, int] = {}  # by a daily puzzle's series: their best time without hints, in seconds
    with_ease: set[int] = set()  # the puzzles that they solved at the first go, quickly and without hints
    path_stars: dict[str, Annotated[int, msgspec.Meta(ge=1, le=3)]] = {}  # on the side path, by series
    solved_codes: set[str] = set()  # of the level files and codes that they have solved
    ornaments: list[Ornament] = []
    garden_games: int = 0  # that they have played to the end
    game_stars: int = 0  # earned in finished games, to spend in their garden
    has_turned: bool = False  # has planted a turned tile, and needs no showing how
    # A commit keeps the rest up to date, for syncing.
    class_id: str = ""
    removed: bool = False
    voices: dict[Literal["name", "cheer"], int] = {}  # the checksum of each recording, as of the last sync
    ornament_ids: list[str] = []  # in the order of `ornaments`
    shares: dict[str, dict[str, _Share]] = {}  # by count: what each run of the program has added to it
    stamps: Stamps = {}

    @property
    def all_stars(self) -> int:
        return sum(self.stars.values()) + len(self.extra_stars)

    @property
    def look(self) -> str:
        return look_of(self.animal, self.outfit)

    @property
    def seat(self) -> Seat:
        """Return their seat as they sit down, before they have a key."""
        name = self.shown_name or short_name(self.name)
        seat = Seat(self.animal, name, outfit=self.outfit, person=self.id, times=self.times)
        return msgspec.structs.replace(seat, one_key=self.one_key).aged(self.age)


class Work(msgspec.Struct, frozen=True):
    """Puzzles that are set for a day."""

    day: date
    puzzles: tuple[Annotated[int, msgspec.Meta(ge=min(ALL), le=max(ALL))], ...]
    pupils: tuple[PersonId, ...] = ()  # sorted; with none it is for everybody

    def is_for(self, person: Profile | None) -> bool:
        return not self.pupils or bool(person and person.id in self.pupils)


class SharedClass(msgspec.Struct):
    """What every laptop that has a class agrees on. Its people name it themselves."""

    id: str = ""  # a commit gives it one as soon as it has a name or people
    name: str = ""
    all_open: bool = False
    work: list[Work] = []
    pin: str = ""  # the teacher's, hashed
    freed: dict[str, int] = {}  # the looks that were given up, the latest with the highest number
    stamps: Stamps = {}


class SchoolClass(SharedClass):
    """A class as profiles.json lists it. A family is one class with no name."""

    people: list[PersonId] = []
    removed: list[PersonId] = []  # the latest last
    playing: str = ""
    archived: bool = False
    shared: bool = False

    @property
    def everybody(self) -> list[str]:
        return [*self.people, *self.removed]

    @property
    def is_blank(self) -> bool:
        return not (self.name or self.everybody)

    def without(self, ids: Collection[str]) -> "SchoolClass":
        people, removed = ([id for id in listed if id not in ids] for listed in (self.people, self.removed))
        return msgspec.structs.replace(self, people=people, removed=removed)


class ClassList(SchoolClass):
    """The shape of profiles.json. Its own fields are those of the class in use."""

    version: int = 4
    other_classes: list[SchoolClass] = []
    erased: list[PersonId] = []


def fields_of(struct: msgspec.Struct, shape: type[msgspec.Struct]) -> dict[str, Any]:
    return {field: getattr(struct, field) for field in shape.__struct_fields__}


class Profiles(Document):
    """The class in use, as the game holds it in memory. `people_files` divides it into files."""

    version: int = ClassList().version
    profiles: list[Profile] = []
    playing_id: str = ""  # of whoever solves the puzzles
    removed: list[Profile] = []  # the latest last
    all_open: bool = False
    work: list[Work] = []
    class_id: str = ""
    class_name: str = ""
    class_pin: str = ""
    freed: dict[str, int] = {}
    stamps: Stamps = {}
    shared: bool = False
    other_classes: list[SchoolClass] = []  # the one that was used last comes last
    erased: list[PersonId] = []  # the ids of people and of classes that must never come back

    @property
    def everybody(self) -> list[Profile]:
        return [*self.profiles, *self.removed]

    @property
    def pins(self) -> list[str]:
        return [pin for pin in dict.fromkeys((self.class_pin, *(one.pin for one in self.other_classes))) if pin]

    @property
    def pin(self) -> str:
        """Class mode is on while any class on this machine has a PIN."""
        return next(iter(self.pins), "")

    def find(self, look: str) -> Profile | None:
        return next((profile for profile in self.profiles if profile.look == look), None)

    def with_id(self, id: str) -> Profile | None:
        """Return the person, unless they have been removed."""
        return next((profile for profile in self.profiles if profile.id == id), None)

    def admit(self, person: Profile, taken: Sequence[str] = ()) -> None:
        """Somebody comes back. If their look is another person's or is `taken`, they put on something else."""
        taken = [*taken, *(other.look for other in self.profiles)]
        if person.look in taken:
            outfits = ((person.animal, outfit) for outfit in OUTFITS if look_of(person.animal, outfit) not in taken)
            person.animal, person.outfit = next(outfits, None) or free_look(taken)
        self.profiles.append(person)

    def of(self, animal: Animal, outfit: Outfit = "") -> Profile:
        """Return the person with that look, adding one if needed."""
        if not (profile := self.find(look_of(animal, outfit))):
            self.profiles.append(profile := Profile(animal=animal, outfit=outfit))
        return profile

    @property
    def playing(self) -> Profile | None:
        return self.with_id(self.playing_id)

    @property
    def has_several_people(self) -> bool:
        return len(self.profiles) > 1

    def set_for(self, person: Profile | None, day: date | None = None) -> list[int]:
        """Return the puzzles that are set for them on that day, or today."""
        day = day or date.today()
        works = (work for work in self.work if work.day == day and work.is_for(person))
        return list(dict.fromkeys(number for work in works for number in work.puzzles))

    @property
    def todays(self) -> list[int]:
        return self.set_for(self.playing)

    def set_work(self, new: Work) -> None:
        """Replace what these pupils had for that day."""
        others = [work for work in self.work if (work.day, work.pupils) != (new.day, new.pupils)]
        self.work = sorted([*others, new] if new.puzzles else others, key=lambda work: (work.day, work.pupils))


class Laptop(Document):
    """How this data folder syncs."""

    id: Annotated[str, msgspec.Meta(pattern=r"^[0-9a-f]*\Z")] = ""  # the name of its own folder on the stick
    home: int = 0  # a checksum of the computer and the path at which it got that id
    marks: list[str] = []  # that it left at its latest syncs; any other under its id is a copy's
    folder: bytes = b""  # a path need not be Unicode
    forgotten: list[str] = []  # the ids of classes and people that it has had, and does not take
    left: list[bytes] = []  # files that may name somebody who was erased, until a teacher has seen the list


class Choice(msgspec.Struct, Generic[_T], frozen=True):
    chosen: _T
    in_file: _T  # at the time


class OperatorChoices(Document):
    """What was chosen in the kiosk's menu. A choice holds until the same thing is changed in the operator's file."""

    games: Choice[tuple[str, ...]] | None = None
    volumes: Choice[tuple[Volume, Volume, Volume]] | None = None  # of the sounds, the music and the voice


class Unfinished(Document):
    version: int = 2
    matches: list[Record] = []  # at most one of each game, the latest last
    unplayable: list[Any] = []  # stored matches that this version cannot replay, kept for one that can
    waiting: list[Record] = []  # the solo matches of removed people, kept for their return

    def of(self, game: str) -> Record | None:
        return next((record for record in self.matches if record.game == game), None)


class _StoredMatches(Document):
    matches: list[Any] = []
    unplayable: list[Any] = []
    waiting: list[Any] = []


def _playable(stored: object) -> Record | None:
    try:
        record = msgspec.convert(stored, Record)
        record.replay()
    except (ValueError, RecursionError):
        return None
    return record


def read_unfinished(content: str) -> tuple[Unfinished, bool]:
    """Each match is checked whole and by itself. The flag says whether one is unplayable for the first time."""
    stored = msgspec.json.decode(content, type=_StoredMatches)
    unfinished = Unfinished(stored.version)
    for matches, playable in (stored.matches, unfinished.matches), (stored.waiting, unfinished.waiting):
        for match in matches:
            if record := _playable(match):
                playable.append(record)
            else:
                unfinished.unplayable.append(match)
    newly_unplayable = bool(unfinished.unplayable)
    for match in stored.unplayable:
        if (record := _playable(match)) and not unfinished.of(record.game):
            unfinished.matches.insert(0, record)
        else:
            unfinished.unplayable.append(match)
    return unfinished, newly_unplayable
