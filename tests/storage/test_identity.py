"""What a person has stays theirs, whatever happens to them, to others and to the program."""

import json
from functools import cache
from math import inf
from random import Random

import pytest
from msgspec.structs import replace

from game.art import animal
from game.match import ANIMALS, Attempt, Level, Seat
from game.match.match import Match
from game.match.replay import play_out
from game.match.sums_tally import tally
from game.rules import finish
from game.rules.garden.planting import Put
from game.rules.garden.solver import find_filling
from game.scenes import Screen
from game.scenes.host import match_setup
from game.storage import (
    EDITED,
    Notice,
    Store,
    Task,
    best_of,
    campaign_task,
    count_result,
    crowns_of,
    has_practised,
    note_practised,
    people,
    person_at,
    take_up,
    unfinished_other_tasks,
)
from game.storage.bests import keep_best
from tests.players import KeyboardPlayer
from tests.tables import match_of


@cache
def _finished(game, count):
    for seed in range(99):
        play_out(match := match_of(game, ["easy"] * count, seed))
        if len(match.record.result.winners) == 1 and len(match.record.actions) > 6 * count:
            return match.record
    raise AssertionError("no match had one winner")


def finished(game, *seats):
    return replace(_finished(game, len(seats)), seats=seats)


def left_at(record, actions):
    return replace(record, result=None, actions=record.actions[:actions])


def made(sums):
    return sum(made for made, _ in sums.values())


def a_class(store, *names):
    return [people.add_person(store, name) for name in names]


def reopened(store):
    store.flush()
    return Store(store.folder)


def everybody(store):
    return [*store.profiles.profiles, *store.profiles.removed]


def possessions(app):
    """By id, it lists what the game would show as each person's. Those who have nothing are left out."""
    store, found = app.store, {}
    for person in everybody(store):
        here = person in store.profiles.profiles
        saved = (*store.unfinished.matches, *store.unfinished.waiting)
        has = {
            "puzzles": sorted(person.attempts),
            "sums": made(person.sums),
            "crowns": person.crowns,
            "tonight": crowns_of(store.settings, person.seat),
            "best": dict(person.best),
            "practised": has_practised(app.store, "mine", [person.seat]) if here else "mine" in person.practised,
            "records": [what for what, by in store.settings.records.items() if by.person == person.id],
            "matches": sorted(record.game for record in saved if record.seats[0].person == person.id),
        }
        found |= {(person.id, what): value for what, value in has.items() if value}
    return found


def change_somebody(app, dice):
    """Names and looks are few, and newcomers take those of people who have gone."""
    store = app.store
    person, name = dice.choice(store.profiles.profiles), dice.choice(["", "Anna", "Bori"])
    gone = dice.choice(store.profiles.removed or [person])
    match dice.randrange(7):
        case 0:
            people.rename(store, person, name)
        case 1:
            dice.choice([people.next_animal, people.next_outfit])(store, person)
        case 2 if len(store.profiles.profiles) > 2:
            people.remove(store, person)
        case 3 if store.profiles.removed:
            people.bring_back(store)
        case 4 if not store.profiles.find(gone.look):
            store.profiles.of(gone.animal, gone.outfit).name = gone.name
        case 5:
            people.add_person(store, name)
        case _:
            store.settings.seats = [one.seat for one in dice.sample(store.profiles.profiles, 2)]
    app.store.commit()


def earn_something(app, dice, has):
    """One person plays. It gives what everybody should then have."""
    store = app.store
    person, rival = dice.sample(store.profiles.profiles, 2)

    def plus(who, what, count):
        return {(who.id, what): has.get((who.id, what), 0) + count}

    match dice.randrange(4):
        case 0:
            number = dice.randint(1, 5)
            take_up(store, person, campaign_task(number)).undo()
            return has | {(person.id, "puzzles"): sorted({number, *has.get((person.id, "puzzles"), ())})}
        case 1:
            note_practised(app.store, "mine", [person.seat])
            return has | {(person.id, "practised"): True}
        case 2:
            record = finished("mine", person.seat, rival.seat)
            winner, first = (person, rival)[record.result.winners[0]], not store.settings.records
            count_result(store, record, {})
            held = {(winner.id, "records"): ["mine score 2"]} if first else {}
            return has | plus(winner, "crowns", 1) | plus(winner, "tonight", 1) | held
    saved = store.unfinished.of("lucky-solo")
    if not saved:
        store.keep_match(left_at(finished("lucky-solo", person.seat), 2))
        return has | {(person.id, "matches"): [*has.get((person.id, "matches"), ()), "lucky-solo"]}
    owner = store.profiles.with_id(saved.seats[0].person)
    app.scenes.reset(Screen.TITLE)
    match_setup.resume(app, saved)
    record = finished("lucky-solo", *app.scenes.top.match.seats)
    count_result(store, record, {})
    earned = {(owner.id, "best"): {"lucky-solo": record.result.scores[0]}}
    earned |= plus(owner, "sums", made(tally(record)[0])) | {(owner.id, "matches"): has[owner.id, "matches"][1:]}
    return {key: value for key, value in (has | earned).items() if value}


@pytest.mark.parametrize("seed", range(3))
def test_no_order_of_changes_kills_and_restarts_moves_anything_between_people(rig, tmp_path, power, seed):
    app, dice = rig.app, Random(seed)
    app.store = Store(tmp_path)
    a_class(app.store, "Anna", "Bori", "")
    app.store.flush()
    for _ in range(70):
        before = after = possessions(app)
        ids = {person.id for person in everybody(app.store)}
        power.steps = dice.choice([inf, dice.randrange(10)])
        if dice.random() < 0.6:
            change_somebody(app, dice)
        else:
            after = earn_something(app, dice, before)
        assert possessions(app) == after
        app.store.flush()
        killed, power.steps = app.store.failing, inf
        if killed or dice.random() < 0.2:
            app.store = Store(tmp_path)
            app.store.flush()
            assert not app.store.notices
            assert possessions(app) in ([before, after] if killed else [after])
        store = app.store
        assert ids <= {person.id for person in everybody(store)}
        assert len({person.look for person in store.profiles.profiles}) == len(store.profiles.profiles)
        assert all(seat == person_at(store.profiles, seat).seat for seat in store.settings.seats)


@pytest.mark.parametrize("change", [people.next_outfit, lambda store, person: people.rename(store, person, "Panni")])
def test_a_solo_match_stays_with_its_person_who_has_changed(rig, change):
    store = rig.app.store
    anna, bori = a_class(store, "Anna", "Bori")
    store.keep_match(left_at(finished("lucky-solo", anna.seat), 2))
    store.settings.seats = [bori.seat]
    change(store, anna)
    rig.scenes.reset(Screen.TITLE)
    assert KeyboardPlayer(rig).button("continue match").icon == animal(anna.look)
    KeyboardPlayer(rig).choose("continue match")
    assert [replace(seat, key="", label="", block=()) for seat in rig.scenes.top.match.seats] == [anna.seat]


def test_a_removed_persons_solo_match_is_offered_to_nobody_and_comes_back_with_them(tmp_path):
    store = Store(tmp_path)
    (anna,) = a_class(store, "Anna")
    store.keep_match(record := left_at(finished("lucky-solo", anna.seat), 2))
    people.remove(store, anna)
    store.commit()
    store = reopened(store)
    assert not store.unfinished.matches
    people.bring_back(store)
    assert [one.seats for one in store.unfinished.matches] == [record.seats]


@pytest.mark.parametrize("removed", [False, True])
def test_sums_stay_with_whoever_made_them_when_another_goes_on_with_the_match(rig, removed):
    store = rig.app.store
    anna, bori, cili = a_class(store, "Anna", "Bori", "Cili")
    whole = finished("lucky", anna.seat, bori.seat)
    store.keep_match(saved := left_at(whole, len(whole.actions) // 2))
    store.settings.seats = [cili.seat, bori.seat]
    if removed:
        people.remove(store, anna)
    match_setup.resume(rig.app, saved)
    count_result(store, replace(rig.scenes.top.match.record, actions=whole.actions, result=whole.result), {})
    assert (anna.sums, bori.sums) == (tally(saved)[0], tally(whole)[1])
    assert 0 < made(cili.sums) == made(tally(whole)[0]) - made(anna.sums) < made(tally(whole)[0])


def test_a_bots_sums_go_to_nobody():
    store = Store(None)
    (anna,) = a_class(store, "Anna")
    bots = _finished("lucky", 2)
    match = Match(left_at(bots, len(bots.actions) - 1), Random(1))
    match.hand_over(0, anna.seat)
    count_result(store, replace(match.record, actions=bots.actions, result=bots.result), {})
    assert made(anna.sums) <= 2 < made(tally(bots)[0])


def test_no_child_of_a_new_class_counts_as_having_practised(rig):
    store = rig.app.store
    for _ in range(4):
        pupils = a_class(store, *[""] * 40)
        assert not any(has_practised(rig.app.store, "mine", [pupil.seat]) for pupil in pupils)
        note_practised(rig.app.store, "mine", [pupil.seat for pupil in pupils])
        for pupil in pupils:
            people.remove(store, pupil)


def test_a_guest_who_gets_a_name_keeps_their_crown_lesson_record_and_match(rig):
    store, guests = rig.app.store, [Seat("fox"), Seat("owl")]
    store.settings.seats, record = list(guests), finished("mine", *guests)
    note_practised(rig.app.store, "mine", guests)
    count_result(store, record, {})
    store.keep_match(left_at(record, 4))
    number = record.result.winners[0]
    people.rename(store, anna := people.add_guest(store, guests[number]), "Anna")
    people.next_outfit(store, anna)
    assert store.settings.seats[number] == anna.seat
    assert (crowns_of(store.settings, anna.seat), anna.practised) == (1, {"mine"})
    assert store.settings.records["mine score 2"].name == "Anna"
    assert store.unfinished.of("mine").seats[number].person == anna.id
    assert not has_practised(rig.app.store, "mine", [guests[number]])


def test_a_seated_guest_who_begins_the_puzzles_keeps_their_lessons(rig):
    rig.app.store.settings.seats = [Seat("fox")]
    note_practised(rig.app.store, "mine", [Seat("fox")])
    assert has_practised(rig.app.store, "mine", [rig.app.profile.seat])


@pytest.mark.parametrize("stays", [False, True])
def test_a_result_counts_with_the_last_move_and_only_once(start, tmp_path, stays):
    rig = start(data_dir=tmp_path)
    store = rig.app.store
    anna, bori = a_class(store, "Anna", "Bori")
    rig.app.store.commit()
    whole = finished("lucky", anna.seat, bori.seat)
    rig.scenes.reset(Screen.MATCH, left_at(whole, len(whole.actions) - 1))
    match = rig.scenes.top.match
    rig.wait_until(lambda: not match.holding)
    match.play(match.history.decode(whole.actions[-1]))
    match.hand_over(0, replace(anna.seat, bot=Level.EASY))
    assert rig.scenes.state is Screen.MATCH
    if stays:
        rig.wait_until(lambda: rig.scenes.state is Screen.RESULTS)
    store = reopened(store)
    assert [(one.crowns, one.sums) for one in store.profiles.profiles] == [
        (whole.result.winners.count(number), tally(whole)[number]) for number in (0, 1)
    ]
    assert (store.unfinished.matches, len(list(tmp_path.glob("records/*")))) == ([], 1)


def test_the_last_press_of_a_match_can_set_the_record(rig):
    (anna,), whole = a_class(rig.app.store, "Anna"), _finished("mine", 2)
    winner = whole.result.winners[0]
    seats = tuple(anna.seat if n == winner else Seat(ANIMALS[n]) for n in (0, 1))
    rig.scenes.reset(Screen.MATCH, left_at(replace(whole, seats=seats), len(whole.actions) - 1))
    match = rig.scenes.top.match
    match.advance(match.now)
    match.shown(match.now)
    match.press(winner, match.now + 0.4)
    match.advance(match.now + 0.1)
    by = rig.app.store.settings.records["mine quickest"]
    assert (by.person, by.value, rig.scenes.state) == (anna.id, 0.4, Screen.MATCH)


def test_a_solo_best_is_compared_only_under_its_own_rules():
    store = Store(None)
    (anna,) = a_class(store, "Anna")
    record = finished("lucky-solo", anna.seat)
    assert keep_best(store, record) and best_of(store, later := replace(record, revision=2)) is None
    assert keep_best(store, later) and list(anna.best) == ["lucky-solo", "lucky-solo@2"]


def plant(store, person, task, tiles):
    session = take_up(store, person, task)
    answer = finish(find_filling(task.puzzle.plot, task.puzzle.fixed, task.puzzle.given))
    for planting in answer[len(session.position.placed) : tiles]:
        session.play(Put(0, planting))


def test_a_move_writes_only_its_persons_file(tmp_path):
    store = Store(tmp_path)
    anna, _ = a_class(store, "Anna", "Bori")
    store.flush()
    for path in tmp_path.rglob("*.json*"):
        path.unlink()
    plant(store, anna, campaign_task(33), 1)
    store.flush()
    assert {path.name for path in tmp_path.rglob("*.json*")} == {f"{anna.id}.json", f"{anna.id}.json.copy"}


def test_every_unfinished_puzzle_is_kept_and_each_can_be_continued(start, tmp_path):
    store = Store(tmp_path)
    store.profiles.playing_id = (anna := people.add_person(store, "Anna")).id
    tasks = [Task(campaign_task(number).puzzle, series="plain 1") for number in range(21, 36)]
    tries = [Task(campaign_task(number).puzzle, series=EDITED) for number in (41, 42)]
    for task in *tasks, *tries, tasks[5]:
        plant(store, anna, task, 1 + (task is tasks[5] and bool(anna.other_puzzle.series == EDITED)))
    plant(store, anna, tasks[5], None)
    store.flush()
    rig = start(data_dir=tmp_path)
    assert unfinished_other_tasks(rig.app.profile) == [tries[1], *tasks[:5:-1], *tasks[4::-1]]
    rig.scenes.reset(Screen.MORE)
    KeyboardPlayer(rig).choose("unfinished", "later", "puzzle 14")
    assert (rig.scenes.top.task, len(rig.scenes.top.session.position.placed)) == (tasks[0], 1)


@pytest.fixture
def two_people(tmp_path):
    store = Store(tmp_path)
    anna, bori = a_class(store, "Anna", "Bori")
    anna.stars, store.settings.seats = {1: 3}, [anna.seat]
    store.flush()
    return anna, bori


@pytest.mark.parametrize(("content", "kind"), [("{", "set_aside"), ('{"version": 9}', "newer")])
def test_a_person_whose_file_cannot_be_read_costs_nobody_else_and_returns_with_it(tmp_path, two_people, content, kind):
    (anna, bori), name = two_people, f"people/{two_people[0].id}.json"
    good = (tmp_path / name).read_bytes()
    for file in name, f"{name}.copy":
        (tmp_path / file).write_text(content)
    store = Store(tmp_path)
    assert (store.notices, store.profiles.profiles) == ([Notice(kind, name)], [bori])
    store.profiles.of(anna.animal, anna.outfit)
    store.flush()
    (tmp_path / name).write_bytes(good)
    *others, back = Store(tmp_path, read_only=True).profiles.profiles
    assert (back.id, back.stars) == (anna.id, {1: 3}) and back.look not in [other.look for other in others]


def test_moves_that_cannot_be_read_cost_only_their_puzzle(tmp_path, two_people):
    store = Store(tmp_path)
    for number in 33, 34:
        plant(store, store.profiles.profiles[0], campaign_task(number), 1)
    store.flush()
    stored = json.loads((path := tmp_path / f"people/{two_people[0].id}.json").read_bytes())
    stored["attempts"]["33"]["moves"] = 7
    path.write_text(json.dumps(stored))
    again = Store(tmp_path, read_only=True)
    sessions = [take_up(again, again.profiles.profiles[0], campaign_task(number)) for number in (33, 34)]
    assert ([len(one.position.placed) for one in sessions], again.notices) == ([0, 1], [Notice("puzzle_restarted")])
    assert '"moves":7' in again.log_entries[-1][1]
    assert again.profiles.profiles[0].attempts[34] == store.profiles.profiles[0].attempts[34]


def test_when_the_list_of_people_is_lost_their_files_bring_them_back(tmp_path, two_people):
    for name in "profiles.json", "profiles.json.copy":
        (tmp_path / name).write_text("")
    store = Store(tmp_path, read_only=True)
    assert sorted(store.profiles.profiles, key=lambda person: person.name) == list(two_people)


def test_a_journal_cannot_name_a_file_outside_the_data_folder(tmp_path):
    (folder := tmp_path / "data").mkdir()
    (folder / "saving.json").write_text(json.dumps({"version": 1, "files": {"../other.json": {}}}))
    store = Store(folder)
    store.flush()
    assert (store.notices, list(tmp_path.iterdir())) == ([Notice("set_aside", "saving.json")], [folder])


def test_a_loaded_attempt_is_an_attempt_and_is_saved_as_it_was(tmp_path):
    store = Store(tmp_path)
    (anna,) = a_class(store, "Anna")
    for task in campaign_task(33), *(Task(campaign_task(number).puzzle) for number in (34, 35)):
        plant(store, anna, task, 1)
    store.flush()
    store = Store(tmp_path)
    (loaded,) = store.profiles.profiles
    for attempt in loaded.attempts[33], loaded.earlier_puzzles[0].attempt:
        assert isinstance(attempt, Attempt)
        assert replace(attempt, hinted=(1,)) == Attempt(attempt.moves, (1,))
        assert replace(attempt, moves=()) == Attempt() != attempt
    loaded.crowns = anna.crowns = 3
    (again,) = reopened(store).profiles.profiles
    assert again == replace(anna, shares=loaded.shares)
