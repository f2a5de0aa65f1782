"""Brings the data of an earlier release up to date, and first keeps a whole copy of it to go back to.

Version 1 of the settings and of the saved matches knew people by their look. Version 2 of the settings lacks the aids.

Version 1 of profiles.json had a person for each animal, with no name. Version 2 still held all the people, and gave
them no ids. Version 3 had one set of puzzles for each class and one PIN for all, and its people had no stamps.
"""

import shutil
from contextlib import suppress
from datetime import date
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec.structs import replace

from ..match import Animal, Outfit
from ..match.record import RECORD_VERSION
from ..rules.puzzles.campaign import ALL
from .documents import (
    MOST_PEOPLE,
    PERSON_VERSION,
    ClassList,
    PersonId,
    Profile,
    Profiles,
    SchoolClass,
    Settings,
    Unfinished,
    Work,
    fields_of,
    version_of,
)
from .identity import claim
from .merging import choices_of, is_solved
from .pins import salted
from .writer import move, unused_path, write_atomically

# By file: the version of today. Earlier releases read these files too, and leave them alone only at a higher version.
UPGRADED = {
    "settings.json": Settings().version,
    "profiles.json": Profiles().version,
    "unfinished.json": Unfinished().version,
}
_KEPT = "look", "age", "ornament"
_COPY = "before-upgrade-{}"
_FOLDERS = "people", "records", "recordings", "levels", "voice", "pictures", "reports", "worksheets"


class _OldClass(SchoolClass):
    set_puzzles: list[int] = msgspec.field(default_factory=list)
    set_on: date | None = None

    def upgraded(self, pin: str) -> SchoolClass:
        return replace(SchoolClass(**fields_of(self, SchoolClass)), work=_work(self.set_puzzles, self.set_on), pin=pin)


class _OldList(_OldClass):
    other_classes: list[_OldClass] = msgspec.field(default_factory=list)
    erased: list[PersonId] = msgspec.field(default_factory=list)


class OldClassFile(_OldClass, kw_only=True):
    """Before there was syncing, a class went from one laptop to another in one file."""

    id: PersonId
    people: Annotated[list[msgspec.Raw], msgspec.Meta(max_length=MOST_PEOPLE)]  # type: ignore[assignment]
    recordings: dict[PersonId, dict[str, bytes]] = msgspec.field(default_factory=dict)


def _work(puzzles: list[int], day: date | None) -> list[Work]:
    known = tuple(number for number in puzzles if number in ALL)
    return [Work(day, known)] if day and known else []


def decode_list(text: str) -> ClassList | Profiles:
    """Read profiles.json in any of its versions."""
    if (version := version_of(text)) < 3:
        return _read_old_profiles(text)
    return _read_old_list(text) if version == 3 else msgspec.json.decode(text, type=ClassList)


def _read_old_list(text: str) -> ClassList:
    old = msgspec.json.decode(text, type=_OldList)
    pin = old.pin and salted(old.pin)
    others = [one.upgraded(pin) for one in old.other_classes]
    return ClassList(**fields_of(old.upgraded(pin), SchoolClass), version=3, other_classes=others, erased=old.erased)


def upgrade_person(person: Profile) -> None:
    """Stamp their choices, so that these win over an old class file's. Their counts stay as one shared count."""
    if person.version < 2:
        kept = (
            key for key, value in choices_of(person).items() if key.startswith(_KEPT) or is_solved(person, key, value)
        )
        person.version, person.stamps = 2, dict.fromkeys(kept, 1) | {"name": 1 + len(person.other_names)}


class _OldProfiles(Profiles):
    set_puzzles: list[int] = msgspec.field(default_factory=list)
    set_on: date | None = None
    current: Animal | None = None
    current_outfit: Outfit = ""


def _read_old_profiles(text: str) -> Profiles:
    old = msgspec.json.decode(text, type=_OldProfiles)
    old.playing_id = old.of(old.current, old.current_outfit).id if old.current else ""
    old.work = _work(old.set_puzzles, old.set_on)
    for person in old.everybody:
        person.version = PERSON_VERSION
    return Profiles(**fields_of(old, Profiles))


def upgrade(settings: Settings, profiles: Profiles, unfinished: Unfinished) -> None:
    """Change the documents in memory. The people got their ids as they were read."""
    if settings.version < 2 and (profiles.version < 2 or not profiles.everybody):
        _adopt_seats(profiles, settings)
    # Only an old file knows people by their look and name. In a new one, a seat without an id is a guest.
    old_settings = settings if settings.version < 2 else Settings()
    old_matches = unfinished if unfinished.version < 2 else Unfinished()
    for person in *profiles.profiles, *reversed(profiles.removed):
        gone = person not in profiles.profiles
        if not (gone and any(seat.look == person.look and not seat.bot for seat in settings.seats)):
            claim(person, person.seat, old_settings, old_matches)
    _claim_by_name(profiles, old_matches)
    unfinished.matches = [replace(record, version=RECORD_VERSION) for record in unfinished.matches]
    settings.version, profiles.version, unfinished.version = UPGRADED.values()


def _adopt_seats(profiles: Profiles, settings: Settings) -> None:
    """Give each seat's name, age mark and key to the person of its animal."""
    for seat in settings.seats:
        if not seat.bot and (seat.name or profiles.find(seat.look)):
            person = profiles.of(seat.animal, seat.outfit)
            person.name, person.age, person.key = seat.name, seat.age, (seat.key, seat.label)


def _claim_by_name(profiles: Profiles, unfinished: Unfinished) -> None:
    """A saved match did not follow a change of look, so a name that only one person has is that person."""
    for seat in [seat for record in unfinished.matches for seat in record.seats if seat.name and not seat.person]:
        namesakes = [person for person in (*profiles.profiles, *profiles.removed) if person.seat.name == seat.name]
        if len(namesakes) == 1:
            claim(namesakes[0], seat, Settings(), unfinished)


def keep_old_data(folder: Path) -> None:
    """Copy the data, unless no file is outdated or a copy has them all. Raise OSError if that fails."""
    outdated = _outdated_files(folder)
    if not outdated or any(outdated.items() <= _outdated_files(c).items() for c in folder.glob(_COPY.format("*"))):
        return
    draft = folder / "before-upgrade.tmp"  # a copy gets its name only when it is whole
    shutil.rmtree(draft, ignore_errors=True)
    try:
        for path in data_files(folder):
            write_atomically(draft / path.relative_to(folder), path.read_bytes())
        move(draft, unused_path(folder, _COPY))
    finally:
        shutil.rmtree(draft, ignore_errors=True)


def data_files(folder: Path) -> list[Path]:
    paths = *folder.glob("*.json*"), *(path for name in _FOLDERS for path in folder.glob(f"{name}/**/*"))
    return [path for path in paths if path.is_file() and path.suffix != ".tmp" and path.name != "saving.json"]


def _outdated_files(folder: Path) -> dict[str, str]:
    found = {}
    for name, newest in UPGRADED.items():
        for file in name, f"{name}.copy":
            with suppress(OSError, ValueError, RecursionError):  # such a file is not overwritten
                if version_of(text := (folder / file).read_text(encoding="utf-8-sig")) < newest:
                    found[file] = text
    return found
