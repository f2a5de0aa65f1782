"""The tours of the menus, a class and the lessons."""

from collections import Counter
from collections.abc import Iterator
from datetime import UTC, date, datetime
from pathlib import Path

from ..engine import Typed
from ..match import ANIMALS, Attempt, Seat
from ..match.catalog import CATALOG
from ..rules.puzzles import campaign
from ..rules.puzzles.examples import RECIPES
from ..scenes import Screen
from ..scenes.host import match_setup
from ..storage import Effort, FolderLock, Notice, SchoolClass, Store, Trophy, Work, campaign_task, dwellers, people
from ..storage.sync import Report
from ..storage.sync_folder import Card, Trouble
from .rig import Rig
from .staging import LONG_NAMES, choose, show, show_above, table

_REGISTER = """A 2. b osztály névsora

Sorszám;A tanuló neve;Születési idő;Anyja neve;Lakcím;Oktatási azonosító
1.;Szentgyörgyi Anna;2018.03.14.;Kiss Éva;Kert utca 1.;71234567890
2.;Szabadhegyi Anna;2018.11.02.;Nagy Ágnes;Kert utca 2.;71234567891
3.;李明;2019.01.30.;王芳;Kert utca 3.;71234567892
Összesen: 3 fő"""


def menus(rig: Rig) -> Iterator[str]:
    rig.wait(1.5)
    yield "title"
    show(rig, Screen.PROFILES)
    choose(rig, "fox")
    yield "new-puzzler"
    people.choose(rig.app.store, profile := rig.app.profile)
    profile.stars |= {1: 3, 2: 3, 3: 2, 4: 1, 11: 3, 31: 2, 43: 3}
    profile.extra_stars.add(43)
    show(rig, Screen.PROFILES)
    yield "profiles"
    show(rig, Screen.GARDEN)
    yield "new-garden"
    rig.app.profile.stars, rig.app.profile.welcomed = dict.fromkeys(campaign.ALL[:26], 3), {"sprouts", "copy"}
    show(rig, Screen.GARDEN, "finish")
    yield "growing-garden"
    rig.app.profile.stars = {}
    for name, number in ("map", 0), ("long-map", 43):
        show(rig, Screen.MAP, number)
        yield name
    profile.stars = dict.fromkeys(campaign.ALL, 3)
    profile.welcomed = set(campaign.CHAPTERS) - {"bugs"}
    show(rig, Screen.GARDEN)
    for name in "arrival", "finale-50", "finale-100":
        rig.skip(5)
        yield name
        choose(rig, "ok")
    rig.app.profile.last_puzzle = 96
    show(rig, Screen.GARDEN)
    yield "garden"
    choose(rig, "shop")
    yield "shop"
    choose(rig, "pond")
    yield "placing"
    show(rig, Screen.MAP, 61)
    yield "planted-map"
    rig.app.store.settings.seats = [Seat("fox", child=True)]
    show(rig, Screen.CHOOSER, "garden")
    yield "garden-games"
    show(rig, Screen.CHOOSER, "cards")
    yield "card-games"
    rig.app.store.settings.seats = []
    show(rig, Screen.SEATS, "mine")
    yield "no-seats"
    show(rig, Screen.SEATS, "smart-solo")
    yield "challenges"
    show(rig, Screen.SEATS, "mine")
    rig.tap("q", "p", "g", "c")
    choose(rig, "bot", "small_child 1")
    yield "blocks"
    rig.tap("7", "m", "3")
    rig.wait(1.5)
    yield "crowded-benches"
    rig.app.store.settings.seats = table(rig, CATALOG["mine"], len(ANIMALS))
    rig.wait(1)
    yield "twelve-seats"
    show_above(rig, Screen.SEAT, CATALOG["mine"], 2)
    yield "seat"
    choose(rig, "name")
    yield "typing"
    show(rig, Screen.PUZZLE, campaign_task(12))
    rig.tap("h", "escape")
    yield "pause"
    show_above(rig, Screen.SETTINGS)
    yield "settings"
    show_above(rig, Screen.LANGUAGES)
    yield "languages"
    show(rig, Screen.MATCH, match_setup.record_for(rig.app, "mine", table(rig, CATALOG["mine"], 2), {}))
    rig.tap("escape")
    choose(rig, "people")
    yield "take-over"
    show(rig, Screen.SEATS, "cup")
    rig.tap("space")
    yield "refused-key"
    choose(rig, "games")
    choose(rig, "find", "shout")
    yield "cup-games"
    choose(rig, "ultimo")
    yield "short-cup"
    winners = table(rig, CATALOG["cup"], 7) * 2
    rig.app.store.settings.trophies = [Trophy(one.animal, one.name, 50, day=date(2026, 9, 28)) for one in winners]
    show(rig, Screen.CHOOSER, "cards")
    choose(rig, "trophies")
    yield "trophies"
    rig.app.store.settings.last_game = "smart-solo"
    show(rig, Screen.TITLE)
    yield "continue"
    for count, name in enumerate(LONG_NAMES[:6]):
        people.add_person(rig.app.store, name).game_stars = 12 * count**2
    rig.app.store.settings.seats = []
    show(rig, Screen.TITLE)
    yield "family"
    show_above(rig, Screen.SAVED_MATCH, rig.app.store.unfinished.matches[-1], rig.scenes.close)
    yield "saved-match"
    show(rig, Screen.ALREADY_OPEN)
    yield "already-open"
    show(rig, Screen.TITLE)
    show_above(rig, Screen.NOTICE, Notice("set_aside", "profiles.json"))
    yield "notice"
    kept, rig.app.store = rig.app.store, Store(None, lock=FolderLock())  # it has nowhere to save
    rig.app.store.settings.volume = 3  # a change that cannot be saved
    show(rig, Screen.TITLE)
    choose(rig, "leave")
    yield "unsaved"
    rig.app.store = kept


def a_class(rig: Rig) -> Iterator[str]:
    store = rig.app.store
    choose(rig, "shield")
    yield "gate"
    show(rig, Screen.CORNER)
    yield "nobody"
    choose(rig, "add")
    rig.scenes.top.handle(Typed("\0\0", at=0, source="keyboard"))
    yield "refused-list"
    names = [*LONG_NAMES * 3, "Szentgyörgyi Annamária", "Szentgyörgyi Boldizsár", "Wolfgang Maximilian", "=1+1"]
    rig.scenes.top.handle(Typed("\n".join(names), at=0, source="keyboard"))
    yield "class-list"
    rig.scenes.top.handle(Typed(_REGISTER, at=0, source="keyboard"))
    yield "register"
    choose(rig, "add")
    yield "name-to-show"
    choose(rig, "back", "file")
    yield "files"
    choose(rig, "back")
    rig.scenes.top.handle(Typed("\n".join(names), at=0, source="keyboard"))
    choose(rig, "add")
    yield "age"
    choose(rig, "child")
    for count, person in enumerate(store.profiles.profiles):
        person.stars = dict.fromkeys(campaign.ALL[: 110 - 13 * count % 110], 3 - count % 3)
        person.attempts = {100: Attempt(hinted=(0,))} if count % 2 else {}
        person.efforts = {24: Effort(500, 4, (("neighbour", 9), ("overlap", 3)))} if count % 5 == 2 else {}
        person.stars.pop(24, None)
        person.sums, person.crowns = {"+": (128, 14), "-": (count, 3)}, count
        person.welcomed = set(dwellers(person))
    yield "corner"
    store.profiles.set_work(Work(date.today(), tuple(range(90, 100))))
    yield "todays"
    choose(rig, "today")
    yield "todays-work"
    choose(rig, "pupils", store.profiles.profiles[0].look)
    yield "work-pupils"
    choose(rig, "done", "day_after", "12", "all")
    yield "all-work"
    choose(rig, "back", "done", "view")
    yield "chapters"
    choose(rig, "sync")
    yield "sync-first"
    choose(rig, "back")
    laptops = {
        f"{n}a7f": Card(name=f"LAPTOP-{n}", seen=datetime(2027, 1, 4, 9, n, tzinfo=UTC), mark="") for n in range(5)
    }
    troubles = [Trouble(Path("stick/2b-2026-12-01-1.mosolykert"), "damaged")]
    show_above(rig, Screen.SYNC, Report(Counter(played=23, erased=1, set=1, given=5), troubles, laptops))
    yield "sync"
    store.profiles.shared = True
    show_above(rig, Screen.SHARING, Path("stick"), str)
    yield "sharing"
    choose(rig, "back", "back", "print")
    yield "print"
    choose(rig, "back")
    store.profiles.other_classes = [SchoolClass(f"{n}", f"{n + 1}. b, 2026–27", archived=n > 2) for n in range(8)]
    choose(rig, "classes")
    yield "classes"
    choose(rig, "erase")
    yield "erase"
    choose(rig, "keep")
    files = "reports/people-{:03}.csv", "pictures/garden-{:03}.png", "worksheets/who-is-who-{:03}.html"
    show_above(rig, Screen.LEFT_FILES, [Path(name.format(number)) for name in files for number in range(1, 8)])
    choose(rig, rig.scenes.top.buttons()[2].id)
    yield "left-files"
    choose(rig, "keep", "back")
    choose(rig, "view", rig.scenes.top.buttons()[1].id)
    yield "pupil"
    choose(rig, "move")
    yield "move-pupil"
    choose(rig, "back", "change")
    yield "person"
    choose(rig, "voice")
    yield "own-voice"
    rig.scenes.close()
    choose(rig, "remove")
    yield "sums"
    choose(rig, "undo")
    store.profiles.playing_id = store.profiles.profiles[17].id
    show(rig, Screen.PROFILES)
    yield "forty"
    show(rig, Screen.GARDEN)
    yield "garden"
    for number in 12, 100:
        show(rig, Screen.PUZZLE, campaign_task(number))
        yield f"puzzle-{number}"
    rig.tap("h")
    rig.wait(1)
    show(rig, Screen.TITLE)
    yield "title"
    store.settings.seats = [person.seat for person in store.profiles.profiles[::4]]
    show(rig, Screen.SEATS, "mine")
    yield "seats"
    choose(rig, "seat 4")
    yield "seat"
    choose(rig, "who")
    yield "who"


def lessons(rig: Rig) -> Iterator[str]:
    for topic in *RECIPES, *CATALOG:
        show(rig, Screen.HELP, topic)
        yield topic
        show_above(rig, Screen.EXAMPLE, topic)
        rig.skip(0.4 if topic in RECIPES else 12)
        yield f"{topic}-example"
