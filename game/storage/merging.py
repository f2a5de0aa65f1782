"""Merges two laptops' copies of a person or a class. The order and the number of merges make no difference.

The game changes plain fields, and knows nothing of this. A commit compares them with the last commit's, and notes what
a merge needs: which run of the program added to a count, and how often a choice has changed.
"""

from collections import defaultdict
from collections.abc import Mapping
from typing import Any, TypeVar
from zlib import crc32

import msgspec
from msgspec.structs import replace

from ..match.puzzle_grower import day_of, is_childs
from .documents import Effort, Ornament, OtherPuzzle, Profile, SharedClass, Stamps, new_id

# The kinds of a person's fields.
HIGHEST = "stars", "path_stars", "has_turned"
LOWEST = "best", "day_times"
SETS = "extra_stars", "practised", "welcomed", "days", "childs_days", "solved_codes", "other_names", "with_ease"
_TOTALS, _TALLIES = ("crowns", "garden_games", "game_stars"), ("hints", "endless")
COUNTS = *_TOTALS, *_TALLIES, "sums", "efforts", "shares"
_WHOLE = {  # fields that change together are one choice
    "name": ("name", "shown_name"),
    "look": ("animal", "outfit"),
    "place": ("class_id", "removed"),
    **{field: (field,) for field in ("age", "one_key", "times", "last_puzzle")},
}
_BY_KEY = "attempts", "flowers", "voices"
_LISTED = "other_puzzle", "earlier_puzzles", "ornaments", "ornament_ids"
CHOICES = *(field for fields in _WHOLE.values() for field in fields), *_BY_KEY, *_LISTED, "stamps"
OWN = "version", "id", "key", "block"  # keys belong to a keyboard

# To end something, as by solving a puzzle or resetting a PIN, outweighs any number of changes made to it meanwhile.
_ENDING = 1_000_000
_Choices = dict[str, Any]
_C = TypeVar("_C", bound=SharedClass)


def _restamped(stamps: Stamps, before: _Choices, now: _Choices) -> Stamps:
    changed = {key: stamps.get(key, 0) + 1 for key, value in now.items() if before.get(key) != value}
    return stamps | changed | {key: (stamps.get(key, 0) // _ENDING + 1) * _ENDING for key in before.keys() - now.keys()}


def _weight(value: object) -> tuple[int, bytes]:
    """Settle a tie alike on every laptop, for the puzzle with more moves or the name that is not empty."""
    content = b"" if value is None else msgspec.json.encode(value, enc_hook=str.__str__)
    return len(content), content


def _later(ours: _Choices, our_stamps: Stamps, theirs: _Choices, their_stamps: Stamps) -> _Choices:
    later = {}
    for key in ours | theirs:
        one, other, lead = ours.get(key), theirs.get(key), our_stamps.get(key, 0) - their_stamps.get(key, 0)
        if lead < 0 or (lead == 0 and one != other and _weight(other) > _weight(one)):
            one = other
        if one is not None:
            later[key] = one
    return later


def _best(pick: Any, ours: Any, theirs: Any) -> Any:
    if ours == theirs:
        return ours
    if not isinstance(ours, dict):
        return pick(ours, theirs)
    return ours | {key: pick(value, ours.get(key, value)) for key, value in theirs.items()}


def _garden(person: Profile) -> dict[str, Ornament]:
    """Return the ornaments by id. One from an earlier release is known by its kind and its number among those."""
    ids = person.ornament_ids
    if len(set(ids)) != len(person.ornaments):
        kinds = [one.kind for one in person.ornaments]
        ids = [f"{kind} {kinds[:place].count(kind)}" for place, kind in enumerate(kinds)]
    return dict(zip(dict.fromkeys(ids), person.ornaments, strict=True))


def _follow_ornaments(person: Profile, before: dict[str, Ornament]) -> None:
    """Keep the id of an ornament that stands where it stood, or else has been moved."""

    def claim(wanted: Ornament, *, moved: bool) -> str:
        id = next((id for id, one in before.items() if one == wanted or (moved and one.kind == wanted.kind)), "")
        before.pop(id, None)
        return id

    unmoved = [(claim(one, moved=False), one) for one in person.ornaments]
    person.ornament_ids = [id or claim(one, moved=True) or new_id()[:12] for id, one in unmoved]


def choices_of(person: Profile) -> _Choices:
    others = filter(None, (person.other_puzzle, *person.earlier_puzzles))
    choices: _Choices = {key: tuple(getattr(person, field) for field in fields) for key, fields in _WHOLE.items()}
    choices["place"] = person.class_id, "removed" if person.removed else ""  # so that a removal wins a tie
    choices |= {f"{field}|{key}": (key, value) for field in _BY_KEY for key, value in getattr(person, field).items()}
    choices |= {f"puzzle|{crc32(saved.level.encode()):x}": saved for saved in others}
    return choices | {f"ornament|{id}": one for id, one in _garden(person).items()}


def _choose(person: Profile, choices: _Choices) -> None:
    under: dict[str, _Choices] = defaultdict(dict)
    for key, value in choices.items():
        kind, _, name = key.partition("|")
        under[kind][name] = value
    for key, fields in _WHOLE.items():
        for field, value in zip(fields, choices.get(key, ()), strict=False):
            setattr(person, field, value)
    person.removed = bool(person.removed)
    for field in _BY_KEY:
        setattr(person, field, dict(under[field].values()))
    known, garden = (person.other_puzzle, *person.earlier_puzzles), dict(sorted(under["ornament"].items()))
    puzzles = sorted(under["puzzle"].values(), key=lambda saved: saved in known)  # what was played elsewhere is later
    person.other_puzzle, person.earlier_puzzles = next(iter(puzzles), None), puzzles[1:]
    person.ornament_ids, person.ornaments = list(garden), list(garden.values())


def is_solved(person: Profile, key: str, value: Any) -> bool:
    """Return whether a choice is an unfinished go at a puzzle that they are known to have solved."""
    if not isinstance(value, OtherPuzzle):
        return key.startswith("attempts|") and value[0] in person.stars
    days = person.childs_days if is_childs(value.series) else person.days
    return value.series in person.path_stars or day_of(value.series) in days


def _counts_of(person: Profile) -> dict[str, Any]:
    counts = {field: getattr(person, field) for field in _TOTALS}
    counts |= {f"{field}|{key}": count for field in _TALLIES for key, count in getattr(person, field).items()}
    counts |= {f"sums|{sign}|{side}": pair[side] for sign, pair in person.sums.items() for side in (0, 1)}
    for number, effort in person.efforts.items():
        parts = ("seconds", effort.seconds), ("take_backs", effort.take_backs), *effort.refusals
        counts |= {f"efforts|{number}|{part}": count for part, count in parts if number not in person.stars}
    return counts


def _count(person: Profile, counts: Mapping[str, Any]) -> None:
    person.hints, person.endless, person.sums = {}, {}, {}
    efforts: dict[int, dict[str, Any]] = {}
    for name, count in counts.items():
        field, _, key = name.partition("|")
        if field == "efforts":
            number, _, part = key.partition("|")
            efforts.setdefault(int(number), {})[part] = count if part == "seconds" else int(count)
        elif field == "sums":
            person.sums[key[:-2]] = int(counts[f"{name[:-1]}0"]), int(counts[f"{name[:-1]}1"])
        elif field in _TALLIES:
            getattr(person, field)[int(key) if field == "hints" else key] = int(count)
        else:
            setattr(person, field, int(count))
    person.efforts = {
        number: Effort(parts.pop("seconds"), parts.pop("take_backs"), tuple(sorted(parts.items())))
        for number, parts in efforts.items()
        if number not in person.stars
    }


def _added(person: Profile, *copies: Profile) -> None:
    """Add up the runs' shares. The rest of a count is from before the upgrade, and every copy may have had it."""
    rests: dict[str, Any] = {}
    person.shares = {}
    for copy in copies:
        for key, count in _counts_of(copy).items():
            if shares := copy.shares.get(key):
                person.shares[key] = _best(max, person.shares.get(key, shares), shares)
                count -= sum(shares.values())
            rests[key] = max(count, rests.get(key, 0))
    _count(person, {key: round(rest + sum(person.shares.get(key, {}).values()), 3) for key, rest in rests.items()})
    counts = _counts_of(person)
    person.shares = {key: shares for key, shares in person.shares.items() if key in counts}


def note_changes(person: Profile, before: Profile, run: str) -> None:
    _follow_ornaments(person, _garden(before))
    person.stamps = _restamped(person.stamps, choices_of(before), choices_of(person))
    counts, earlier = _counts_of(person), _counts_of(before)
    person.shares = {key: shares for key, shares in person.shares.items() if key in counts}
    for key, count in counts.items():
        if (more := round(round(count, 3) - round(earlier.get(key, 0), 3), 3)) > 0:
            shares = person.shares.get(key, {})
            person.shares[key] = shares | {run: round(shares.get(run, 0) + more, 3)}


def merged(ours: Profile, theirs: Profile) -> Profile:
    if ours == replace(theirs, key=ours.key, block=ours.block):
        return ours
    person = replace(ours, stamps=_best(max, ours.stamps, theirs.stamps))
    for pick, fields in (max, HIGHEST), (min, LOWEST), (set.union, SETS):
        for field in fields:
            setattr(person, field, _best(pick, getattr(ours, field), getattr(theirs, field)))
    _added(person, ours, theirs)
    choices = _later(choices_of(ours), ours.stamps, choices_of(theirs), theirs.stamps)
    # An earlier release did not stamp the end of a puzzle.
    _choose(
        person, {key: one for key, one in choices.items() if key in person.stamps or not is_solved(person, key, one)}
    )
    person.other_names = person.other_names | {ours.name, theirs.name} - {"", person.name}  # for erasing
    return person


def _class_choices(one: SharedClass) -> _Choices:
    choices = {field: value for field in ("name", "all_open", "pin") if (value := getattr(one, field))}
    return choices | {f"work|{work.day}|{crc32(''.join(work.pupils).encode()):x}": work for work in one.work}


def stamped(one: _C, before: SharedClass) -> _C:
    if (one.name, one.all_open, one.pin, one.work) == (before.name, before.all_open, before.pin, before.work):
        return one
    return replace(one, stamps=_restamped(one.stamps, _class_choices(before), _class_choices(one)))


def merged_class(ours: _C, theirs: SharedClass) -> _C:
    choices = _later(_class_choices(ours), ours.stamps, _class_choices(theirs), theirs.stamps)
    return replace(
        ours,
        name=choices.pop("name", ""),
        all_open=choices.pop("all_open", False),
        pin=choices.pop("pin", ""),
        work=sorted(choices.values(), key=lambda work: (work.day, work.pupils)),
        freed=_best(max, ours.freed, theirs.freed),
        stamps=_best(max, ours.stamps, theirs.stamps),
    )
