"""Laptops play, change things and sync in random order. They end equal, and nothing is lost or counted twice."""

import shutil
from collections import Counter, defaultdict
from datetime import UTC, date, datetime, timedelta
from math import inf
from operator import attrgetter
from random import Random
from types import SimpleNamespace

import pytest
from msgspec.structs import replace

from game.match import Attempt
from game.storage import Ornament, OtherPuzzle, SharedClass, Store, Work, people
from game.storage.documents import fields_of
from game.storage.erasing import erase
from game.storage.progress import keep_other, other_puzzles
from game.storage.sync import forget, sync
from tests.storage.test_classes import a_class, files_with, reopened

DAY = date(2027, 1, 4)


class School:
    """Does things on its laptops, and keeps its own account of them."""

    def __init__(self, folder, dice, power):
        self.folder, self.dice, self.power, self.serial = folder, dice, power, 0
        self.sticks = [folder / "stick", folder / "drive"]
        self.laptops = [Store(folder / f"laptop {number}") for number in range(4)]
        self.counts, self.stars, self.names = defaultdict(Counter), defaultdict(dict), defaultdict(set)
        self.ornaments, self.puzzles, self.erased, self.work = defaultdict(set), defaultdict(set), set(), set()
        for name in "2.a", "2.b":
            a_class(self.laptops[0], name)
            for _ in range(3):
                self.add(self.laptops[0])
        self.classes = [one.id for one in self.laptops[0].people.classes]
        for stick in self.sticks:
            stick.mkdir()
        for store in self.laptops:
            sync(store, self.sticks[0], self.classes)

    def word(self):
        self.serial += 1
        return f"W{self.serial:04}"

    def add(self, store, _=None):
        person = people.add_person(store, self.word())
        self.names[person.id].add(person.name)

    def rename(self, store, person):
        people.rename(store, person, self.word())
        self.names[person.id].add(person.name)

    def dress(self, store, person):
        people.next_animal(store, person)

    def play(self, _, person):
        number, stars, made = self.dice.randint(1, 5), self.dice.randint(1, 3), self.dice.randint(1, 9)
        for kept in person.stars, self.stars[person.id]:
            kept[number] = max(stars, kept.get(number, 0))
        person.crowns += 1
        person.game_stars += stars
        person.sums["/"] = person.sums.get("/", (0, 0))[0] + made, 0
        person.endless["bugs 3"] = person.endless.get("bugs 3", 0) + 1
        self.counts[person.id].update(crowns=1, game_stars=stars, sums=made, endless=1)

    def garden(self, _, person):
        if not person.ornaments or self.dice.random() < 0.5:
            person.ornaments.append(Ornament(kind := self.word(), 100, 100))
            self.ornaments[person.id].add(kind)
        elif self.dice.random() < 0.7:
            person.ornaments[0] = replace(person.ornaments[0], x=self.dice.randrange(9000))
        else:
            self.ornaments[person.id].discard(person.ornaments.pop().kind)

    def puzzle(self, _, person):
        begun = person.other_puzzle if self.dice.random() < 0.7 else None
        if begun and self.dice.random() < 0.4:
            keep_other(person, None, instead_of={begun.level})
            self.puzzles[person.id].discard(begun.level)
        else:
            level = begun.level if begun else self.word()
            attempt = Attempt(hinted=(self.dice.randrange(999),))
            keep_other(person, OtherPuzzle(level, "bugs 3", attempt), instead_of={level})
            self.puzzles[person.id] |= set() if begun else {level}

    def remove(self, store, person):
        people.bring_back(store) if store.profiles.removed else people.remove(store, person)

    def move(self, store, person):
        if store.profiles.other_classes:
            people.move(store, person, store.profiles.other_classes[0])

    def erase(self, store, person):
        erase(store, {person.id})
        self.erased.add(person.id)

    def set_work(self, store, person):
        pupils = self.dice.choice([(), (person.id,)])
        store.profiles.set_work(
            work := Work(DAY + timedelta(self.dice.randint(-2, 2)), (self.serial % 99 + 1,), pupils)
        )
        store.profiles.all_open ^= True
        self.work.add((store.profiles.class_id, work.day, pupils))

    def switch(self, store, _):
        if store.profiles.other_classes:
            store.open_class(store.profiles.other_classes[0])

    def sync(self, store, _):
        sync(store, self.dice.choice(self.sticks), self.classes * (self.dice.random() < 0.3))

    def forget(self, store, _):
        if store.profiles.other_classes:
            forget(store, self.dice.choice(self.sticks), store.profiles.class_id)

    def pull_the_stick(self, store, _):
        store.flush()
        self.power.steps = self.dice.randrange(25)
        self.sync(store, None)
        store.files.wait()
        self.power.steps = inf
        self.restart(store, None)

    def restart(self, store, _):
        self.laptops[self.laptops.index(store)] = reopened(store)

    def copy(self, store, _):
        store.flush()
        self.laptops.append(Store(shutil.copytree(store.folder, self.folder / f"laptop {self.word()[1:]}")))

    def step(self):
        store = self.dice.choice(self.laptops)
        weights = {"play": 12, "garden": 8, "puzzle": 8, "sync": 8, "pull_the_stick": 3, "rename": 3, "set_work": 3}
        weights |= {"add": 2, "switch": 2, "dress": 1, "remove": 1, "move": 2, "restart": 1, "forget": 1}
        (action,) = self.dice.choices([*weights, "erase", "copy"], [*weights.values(), 0.7, 0.5])
        if store.profiles.profiles:
            getattr(self, action)(store, self.dice.choice(store.profiles.profiles))
        else:
            self.add(store)
        store.commit()


def state_of(store):
    classes = {
        one.id: (SharedClass(**fields_of(one, SharedClass)), set(one.people), set(one.removed))
        for one in store.people.classes
    }
    everybody = {
        person.id: replace(
            person, other_puzzle=None, earlier_puzzles=sorted(other_puzzles(person), key=attrgetter("level"))
        )
        for person in store.people.of_all_classes()
    }
    return classes, everybody


@pytest.mark.parametrize("seed", range(3))
def test_laptops_end_equal_and_everything_is_accounted_for(tmp_path, power, monkeypatch, seed):
    dice = Random(seed)
    monkeypatch.setattr("game.storage.documents.os", SimpleNamespace(urandom=Random(seed).randbytes))
    clock = SimpleNamespace(now=lambda: datetime(dice.randint(1990, 2090), 1, 1, tzinfo=UTC))
    monkeypatch.setattr("game.storage.sync.datetime", clock)
    school = School(tmp_path, dice, power)
    for _ in range(200):
        school.step()
    for _ in range(3):
        reports = [sync(store, stick, school.classes) for store in school.laptops for stick in school.sticks]
    assert not [report for report in reports if report.troubles or report.news.total()]
    assert len({store.laptop.id for store in school.laptops}) == len(school.laptops)
    (classes, everybody), *others = (state_of(reopened(store)) for store in school.laptops)
    assert all(other == (classes, everybody) for other in others)
    assert everybody.keys() == school.names.keys() - school.erased
    assert {(id, work.day, work.pupils) for id, (one, *_) in classes.items() for work in one.work} == school.work
    assert all(len({everybody[id].look for id in present}) == len(present) for _, present, _ in classes.values())
    for id, person in everybody.items():
        sums, endless = person.sums.get("/", (0, 0))[0], sum(person.endless.values())
        counts = Counter(crowns=person.crowns, game_stars=person.game_stars, sums=sums, endless=endless)
        assert (counts, person.stars) == (school.counts[id], school.stars[id]) and person.name in school.names[id]
        assert sorted(one.kind for one in person.ornaments) == sorted(school.ornaments[id])
        assert {saved.level for saved in person.earlier_puzzles} == school.puzzles[id]
    assert not files_with(tmp_path, *(name for id in school.erased for name in school.names[id]))
