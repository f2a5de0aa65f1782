"""Taking seats, and making a table out of whoever has."""

from collections.abc import Callable, Mapping, Sequence

from msgspec.structs import replace

from .bot import Level
from .seats import MOST_SEATS, Device, Seat, free_animal, humans

PANEL = "panel"  # the key of a seat that was taken by pointer


def added(seats: Sequence[Seat], *, bot: Level | None = None, key: str = "", label: str = "") -> list[Seat]:
    animal = free_animal(seat.animal for seat in seats)
    room = len(seats) < MOST_SEATS
    return [*seats, Seat(animal, bot=bot, key=key, label=label)] if animal and room else list(seats)


def joined(seats: Sequence[Seat], key: str, label: str, places: int = MOST_SEATS) -> list[Seat]:
    """Somebody has pressed a free key. A person who has no key yet gets it, and a bot makes room for a person."""
    table = list(seats)
    for number in humans(seats):
        if not seats[number].key:
            table[number] = replace(seats[number], key=key, label=label)
            return table
    bots = [number for number, seat in enumerate(seats[:places]) if seat.bot]
    if bots and len(seats) >= places:
        table[bots[-1]] = Seat(seats[bots[-1]].animal, key=key, label=label, outfit=seats[bots[-1]].outfit)
        return table
    return added(seats, key=key, label=label)


def without_phones(seats: Sequence[Seat]) -> list[Seat]:
    """Whoever sat on a phone keeps their seat, and waits for a key or another phone."""
    return [replace(seat, key="", label="") if seat.device is Device.PHONE else seat for seat in seats]


def playing(seats: Sequence[Seat], places: range) -> list[int]:
    """When there are too many, people play before bots, and then the seats go in order. The others watch."""
    return sorted(sorted(range(len(seats)), key=lambda number: seats[number].bot is not None)[: places[-1]])


def as_keys_lie(seats: Sequence[Seat], across: Callable[[str], float]) -> list[Seat]:
    """The people on the keyboard sit from left to right as `across` places their keys, and all others between."""
    on_keys = [seat for seat in seats if not seat.bot and seat.device is Device.KEYBOARD]
    on_keys.sort(key=lambda seat: sum(map(across, keys := seat.buttons[1:] or seat.buttons)) / len(keys))
    if len(on_keys) < 2:
        return list(seats)
    half = (len(on_keys) + 1) // 2
    return [*on_keys[:half], *(seat for seat in seats if seat not in on_keys), *on_keys[half:]]


def completed(seats: Sequence[Seat], places: range, spare_keys: Mapping[str, str]) -> list[Seat]:
    """Add a person if nobody has joined, bots up to the fewest seats, and a key for each person without one."""
    table = list(seats) or added([])
    while len(table) < places[0]:
        table = added(table, bot=Level.NORMAL)
    free = [key for key in spare_keys if all(key not in seat.buttons for seat in table)]
    for number in humans(table):
        if not table[number].key and free:
            key = free.pop(0)
            table[number] = replace(table[number], key=key, label=spare_keys[key])
    return table


def _labels(seat: Seat) -> dict[str, str]:
    return {**dict(seat.block), seat.key: seat.label} if seat.device is Device.KEYBOARD else {}


def _labelled(seat: Seat, labels: Mapping[str, str]) -> Seat:
    block = tuple((key, labels.get(key, label)) for key, label in seat.block)
    return replace(seat, label=labels.get(seat.key, seat.label), block=block)


def relabelled(
    seats: Sequence[Seat], key: str, label: str, usual_places: Mapping[str, str], *, named: bool = True
) -> list[Seat]:
    """A press has shown what is printed on a key.

    A block stays in its place, and the key takes its true label. A single letter that was handed out was only supposed
    to lie in its usual place, so its seat follows the letter. Any other seat stays with its key.
    """
    known = {button: text for seat in seats for button, text in _labels(seat).items()}
    in_blocks = {button for seat in seats for button, _ in seat.block}
    if known.get(key) == label:
        return list(seats)
    namesakes = [button for button, text in known.items() if named and text == label]
    if not in_blocks.isdisjoint([key, *namesakes]):
        # Layouts mostly swap two letters, so the key that was shown with this label gets the other one.
        other = known.get(key) or next((letter for letter, place in usual_places.items() if place == key), "?")
        return [_labelled(seat, {**dict.fromkeys(namesakes, other), key: label}) for seat in seats]
    table = list(seats)
    on_keys = [number for number, seat in enumerate(seats) if seat.device is Device.KEYBOARD]
    holder = next((number for number in on_keys if seats[number].key == key), None)
    shown = next((number for number in on_keys if named and seats[number].label == label), None)
    supposed = holder is not None and usual_places.get(seats[holder].label) == key
    if shown is not None and (holder is None or supposed):
        table[shown] = replace(seats[shown], key=key)
        if holder is not None:
            table[holder] = replace(seats[holder], key=seats[shown].key)
    elif holder is not None:
        # Layouts mostly swap two letters, so that place is the better guess.
        elsewhere = usual_places.get(label) if supposed else None
        free = elsewhere and elsewhere not in known
        table[holder] = replace(seats[holder], key=elsewhere) if free else replace(seats[holder], label=label)
    return table


def reseated(saved: Sequence[Seat], table: Sequence[Seat]) -> list[Seat]:
    """Today's table takes the seats of a saved match: by look, else by key, else in order, people first.

    A phone never comes by a seat in order, since it would be sent somebody else's cards.
    """
    left, taken = sorted(table, key=lambda seat: seat.bot is not None), dict[int, Seat]()
    likenesses: tuple[Callable[[Seat, Seat], object], ...] = (
        lambda old, new: old.look == new.look,
        lambda old, new: old.key and old.key == new.key,
        lambda old, new: (old.bot or not new.bot) and not new.on_phone,
        lambda old, new: len(table) == len(saved) and not new.on_phone,
    )
    for alike in likenesses:
        for number, old in enumerate(saved):
            if number not in taken and (new := next((seat for seat in left if alike(old, seat)), None)):
                left.remove(new)
                if old.on_phone and not (new.key or new.bot):
                    new = replace(new, key=old.key)  # the match will wait for a phone
                times = old.times if old.look == new.look and old.times else new.times
                taken[number] = replace(new, delay=old.delay if old.child == new.child else None, times=times)
    keys = {button for seat in taken.values() for button in seat.buttons}
    return [taken.get(number) or _without(old, keys) for number, old in enumerate(saved)]


def _without(seat: Seat, keys: set[str]) -> Seat:
    if seat.key in keys:
        return replace(seat, key="", label="", block=())
    return seat if keys.isdisjoint(seat.buttons) else replace(seat, block=())


def restored(before: Sequence[Seat], now: Sequence[Seat]) -> list[Seat]:
    """Return the table as it was before seats were removed, with whoever has taken a new key since."""
    table, keys = list(before), {button for seat in before for button in seat.buttons}
    for seat in now:
        if not seat.key or seat.key in keys or len(table) == MOST_SEATS:
            continue
        if seat.on_phone:  # it keeps its animal, or chooses again
            table += [seat] if all(seat.look != other.look for other in table) else []
        else:
            table = added(table, key=seat.key, label=seat.label)
            table[-1] = _without(replace(table[-1], block=seat.block), keys)
    return table
