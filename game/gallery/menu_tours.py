"""The gallery's tours through the menus, the puzzles and the kiosk."""

from collections import Counter
from collections.abc import Iterator
from datetime import UTC, date, datetime, timedelta
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame

from ..engine.intents import Typed
from ..kiosk.config import CabinetSeat, KioskConfig
from ..kiosk.kiosk import Kiosk
from ..match.bot import Level
from ..match.catalog import CATALOG
from ..match.history import Attempt
from ..match.match import Match
from ..match.replay import play_out
from ..match.seats import ANIMALS, Seat, bot_seats
from ..rules.puzzles import campaign
from ..rules.puzzles.endless import SERIES
from ..rules.puzzles.examples import RECIPES
from ..rules.puzzles.sketch import Sketch
from ..scenes.host import match_setup
from ..scenes.screens import Screen
from ..storage import people
from ..storage.documents import Effort, OtherPuzzle, SchoolClass, Trophy, Work
from ..storage.files import Notice
from ..storage.levels import level_text
from ..storage.lock import FolderLock
from ..storage.own_garden import dwellers
from ..storage.own_levels import save_level
from ..storage.progress import campaign_task
from ..storage.store import Store
from ..storage.sync import Report
from ..storage.sync_folder import Card, Trouble
from ..storage.visits import Counts
from .puzzle_tours import once_each, puzzlers_aids, solve_by_hints
from .rig import Rig, key_event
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


def puzzles(rig: Rig) -> Iterator[str]:
    for number in 101, 109, 1, 10, 16, 28, 50, 58, 63, 72, 85, 100:
        show(rig, Screen.PUZZLE, campaign_task(number))
        yield str(number)
    show(rig, Screen.PUZZLE, campaign_task(60))
    yield from once_each(solve_by_hints(rig))
    show(rig, Screen.PUZZLE, campaign_task(31), ["bugs"])
    yield "lesson"
    show(rig, Screen.PUZZLE, campaign_task(43))
    rig.tap("return", "left", "left", "return", "h")
    rig.wait(0.5)
    yield "carrying"
    rig.tap("backspace")
    for _ in solve_by_hints(rig):
        pass
    rig.wait(4)
    yield "solved"
    yield from puzzlers_aids(rig)


def extras(rig: Rig) -> Iterator[str]:
    rig.app.profile.endless = {"plain 1": 12, "bugs 3": 1}
    rig.app.profile.days = {date.today() - timedelta(days) for days in (1, 2, 5)}
    show(rig, Screen.CALENDAR)
    yield "calendar"
    show(rig, Screen.SIDE_PATH)
    yield "side-path"
    show(rig, Screen.MORE)
    rig.scenes.go(Screen.GROWING, "both 5")
    rig.app.store.settings.taught += RECIPES
    rig.wait_until(lambda: rig.scenes.state is Screen.PUZZLE)
    rig.wait(1)
    yield "endless"
    rig.tap("h")
    rig.wait(1)
    for number, series in zip(range(11, 100, 8), [f"daily {date.today()}", "", *[*SERIES][::3]], strict=False):
        rig.app.profile.earlier_puzzles.append(OtherPuzzle(level_text(campaign_task(number).puzzle), series, Attempt()))
    show(rig, Screen.MORE)
    yield "more"
    choose(rig, "unfinished")
    yield "unfinished"
    choose(rig, "back")
    choose(rig, "continue")
    rig.tap("escape")
    show_above(rig, Screen.SHARE, campaign_task(45))
    yield "share"
    show(rig, Screen.EDITOR)
    yield "new-sketch"
    rig.app.store.settings.sketch = Sketch(
        ("#######", "#..R..#", "#.....#", "#.B...#", "##...##", "#######"), (11, 8, 6, 4)
    )
    for name, screen in ("editor", Screen.EDITOR), ("levels", Screen.LEVELS):
        show(rig, screen)
        yield name
    show(rig, Screen.TITLE)
    yield "title"
    rig.app.store.settings.seats = table(rig, CATALOG["quick"], len(ANIMALS))
    show_above(rig, Screen.SETTINGS)
    for name, screen in ("keys", Screen.KEYS), ("key-check", Screen.KEY_CHECK):
        show_above(rig, screen)
        yield name
        rig.tap("escape")
    match = Match(match_setup.record_for(rig.app, "school", bot_seats([Level.EASY] * 2), {}), rig.app.dice)
    play_out(match)
    show(rig, Screen.REPLAY, match.record)
    rig.wait(5)
    yield "replay"


def editor(rig: Rig) -> Iterator[str]:
    """Show the screens that use level files, and so need a folder."""
    with TemporaryDirectory() as folder:
        rig.app.store = Store(Path(folder))
        for number in 53, 88, 12, 40:
            save_level(rig.app.store, campaign_task(number).puzzle)
        show(rig, Screen.EDITOR)
        choose(rig, "map", "delete puzzle-004.toml")
        yield "open"
        for number in 1, 2, 3:
            choose(rig, f"level puzzle-00{number}.toml")
            yield f"level-{number}"
            choose(rig, "map")
        choose(rig, "back", "brush plant", "tile 6", "tile 6", "cell (0, 0)")
        yield "refusal"
        choose(rig, "bin")
        yield "planting"
        choose(rig, "undo")
        choose(rig, "folder")
        yield "replace"
        rig.app.store.flush()
        rig.app.store = Store(None)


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


def kiosk(rig: Rig) -> Iterator[str]:
    rig.skip(20)
    yield "demo"
    rig.send(rig.mouse(pygame.MOUSEBUTTONDOWN, rig.arcade.canvas.whole.inflate(-20, -20).topright))
    rig.wait(5.5)
    yield "pin"
    rig.tap("escape", "space")
    rig.wait(1)
    yield "title"
    for name, *choices in ("seats", "cards", "mine"), ("lesson", "join", "start"):
        rig.click((1, 700))
        choose(rig, *choices)
        yield name
    show(rig, Screen.PUZZLE, campaign_task(1))
    rig.click((1, 700))
    yield "puzzle"
    for name in "pause", "done":
        choose(rig, name)
        yield name
    choose(rig, "stay", "aids", "one-switch")
    yield "aids"
    rig.app.store.settings.one_switch = False
    show(rig, Screen.TITLE)
    rig.click((1, 700))
    yield "title-later"
    rig.wait(6)
    yield "still-there"
    show_above(rig, Screen.GOODBYE)
    yield "goodbye"


def operator(rig: Rig) -> Iterator[str]:
    assert isinstance(rig.arcade, Kiosk)
    for ago in range(40):
        counts = Counts(170 - ago, 41_000 - 900 * ago, {"mine": 60, "elves": ago}, 300 + ago, int(ago % 9 == 2))
        counts.begun = {"mine": 75, "elves": 2 * ago}
        rig.arcade.kept.visits.add(date.today() - timedelta(ago), counts)
    rig.wait(1)
    yield "signboard"
    rig.tap("space")
    rig.wait(1)
    yield "title"
    rig.send(rig.mouse(pygame.MOUSEBUTTONDOWN, rig.arcade.canvas.whole.inflate(-20, -20).topright))
    rig.skip(5.6)
    choose(rig, "key 2", "key 4", "key 6", "key 8", "done")
    yield "menu"
    for name, *choices in ("days",), ("save",), ("volumes",), ("games", "cup", "smart"):
        choose(rig, name, *choices)
        yield name
        rig.tap("escape")
    choose(rig, "buttons")
    rig.tap("x", "z")
    rig.send(key_event(pygame.KEYDOWN, "c"))
    yield "buttons"


def full_kiosk_file() -> KioskConfig:
    """The file has the longest welcome and the largest cabinet."""
    names = ([f"joystick {n} button {10 + b}" for b in range(4)] for n in range(2, len(ANIMALS) + 1))
    joysticks = (CabinetSeat(one, two, three, four) for one, two, three, four in names)
    welcome = "Üdvözlünk a könyvtár gyermekrészlegén! Welcome to the children's library corner!"
    first = CabinetSeat("x", "z", "c", "left ctrl", pause="p", corners=("previous", "next", "turn", "confirm"))
    return KioskConfig(pin="2468", cabinet=(first, *joysticks), welcome=welcome)
