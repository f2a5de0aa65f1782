"""Times a sync of ten classes of 30, in a folder that six laptops use."""

import time
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from game.match import Attempt
from game.rules.puzzles.campaign import ALL
from game.storage import Ornament, Store, add_person
from game.storage.classes import begin_class
from game.storage.sync import sync

CLASSES, PUPILS, LAPTOPS = 10, 30, 6


def _school(store: Store) -> list[str]:
    for number in range(CLASSES):
        begin_class(store, f"Class {number}")
        for pupil in range(PUPILS):
            person = add_person(store, f"Pupil {pupil}")
            person.stars, person.hints = dict.fromkeys(ALL[:30], 3), dict.fromkeys(ALL[:30], 1)
            person.flowers = dict.fromkeys(ALL[:30], "BWRYR/RYBWY/YWRRW/BRYWB")
            person.ornaments = [Ornament("bench", 100 * place, 600) for place in range(10)]
    store.commit()
    return [one.id for one in store.people.classes]


def _lesson(store: Store, laptop: int, classes: int) -> None:
    """Let this laptop's share of the pupils play, in so many classes."""
    everybody = sorted(store.people.of_all_classes(), key=lambda person: (person.class_id, person.id))
    for person in everybody[laptop : classes * PUPILS : LAPTOPS]:
        person.stars[ALL[len(person.stars)]] = 3
        person.attempts[ALL[len(person.stars)]] = Attempt(hinted=(1,))
        person.crowns += 1
    store.flush()


def sync_seconds() -> Iterator[tuple[str, float]]:
    with TemporaryDirectory() as top:
        (stick := Path(top, "stick")).mkdir()
        first, *others = laptops = [Store(Path(top, str(number))) for number in range(LAPTOPS)]

        def timed(store: Store) -> float:
            started = time.perf_counter()
            assert not sync(store, stick).troubles
            return time.perf_counter() - started

        sync(first, stick, _school(first))
        yield "a new laptop's first sync of ten classes of 30", max(map(timed, others))
        for name, classes in ("one class has", 1), ("all have", CLASSES):
            for number, store in enumerate(laptops):
                _lesson(store, number, classes)
            yield (
                f"the slowest of six laptops' syncs of ten classes of 30, after {name} played",
                max(map(timed, laptops * 2)),
            )
