"""Brings the data of an earlier release up to date, and first keeps a whole copy of it to go back to.

Version 1 of the settings and of the saved matches knew people by their look. Version 1 of profiles.json had a person
for each animal, with no name. Version 2 still held all the people, and gave them no ids.
"""

import shutil
from contextlib import suppress
from pathlib import Path

import msgspec
from msgspec.structs import replace

from ..match.record import RECORD_VERSION
from ..match.seats import Animal, Outfit
from .documents import Profiles, Settings, Unfinished, version_of
from .identity import claim
from .writer import move, unused_path, write_atomically

# By file: the version of today. Earlier releases read these files too, and leave them alone only at a higher version.
UPGRADED = {
    "settings.json": Settings().version,
    "profiles.json": Profiles().version,
    "unfinished.json": Unfinished().version,
}
_COPY = "before-upgrade-{}"
_FOLDERS = "people", "records", "recordings", "levels", "voice", "pictures", "reports", "worksheets"


class _OldProfiles(Profiles):
    current: Animal | None = None
    current_outfit: Outfit = ""


def read_old_profiles(text: str) -> Profiles:
    old = msgspec.json.decode(text, type=_OldProfiles)
    old.playing_id = old.of(old.current, old.current_outfit).id if old.current else ""
    return Profiles(**{field: getattr(old, field) for field in Profiles.__struct_fields__})


def upgrade(settings: Settings, profiles: Profiles, unfinished: Unfinished) -> None:
    """Change the documents in memory. The people got their ids as they were read."""
    if settings.version < 2 and (profiles.version < 2 or not (profiles.profiles or profiles.removed)):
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
