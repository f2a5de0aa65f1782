"""Every screen, reached by playing the real program: for the screens command, the manual and the layout tests."""

from collections.abc import Callable, Iterator
from datetime import date, timedelta
from functools import partial
from itertools import islice
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import pygame
from msgspec.structs import replace

from ..bots.bot import Level
from ..engine.intents import Typed
from ..engine.pads import Pad
from ..language import LANGUAGES, Language
from ..play.catalog import CATALOG, Game
from ..play.match import Match
from ..play.practice_ideas import IDEAS
from ..play.puzzle_session import Attempt
from ..play.record import Record, new_record
from ..play.seats import ANIMALS, Seat, bot_seats
from ..play.simulation import play_out
from ..rules.garden import campaign
from ..rules.garden.examples import RECIPES
from ..rules.garden.gardening import Phase
from ..rules.garden.moves import Put
from ..rules.garden.plot import Kit, Planting
from ..rules.garden.sketch import Sketch
from ..scenes.match import match_setup
from ..scenes.screens import P, Screen, State
from ..storage.kiosk_file import CabinetSeat, KioskConfig
from ..storage.own_garden import dwellers
from ..storage.own_levels import save_level
from ..storage.progress import campaign_task
from ..storage.store import Notice, Store
from ..storage.visits import Counts
from .arcade import Arcade, Launch
from .kiosk import Kiosk
from .rig import Rig, key_event, without_display
from .tours import careless_play, good_play, once_each, photo_finish, practise, solve_by_hints

Tour = Callable[[Rig], Iterator[str]]  # it yields a name whenever there is a screen to look at

# The longest that a name may be, to show that they fit.
LONG_NAMES = (
    "Zsuzsanna néni", "Szilveszterke", "Gyöngyvirág", "Boldizsár papa", "Krisztina mama", "Örzsébet Ágnes",
    "Bendegúz bácsi", "Annamária", "Szentgyörgyi Ő", "Hajnalka húga", "Zsombor öccse", "Űrhajós Győző",
)  # fmt: skip


def table(rig: Rig, game: Game, count: int) -> list[Seat]:
    """One person among bots at a small table; at a large one, long names and every other seat a person."""
    if count < 5:
        seats = [Seat(animal, bot=Level.NORMAL if number else None) for number, animal in enumerate(ANIMALS[:count])]
    else:
        seats = [Seat(ANIMALS[n], LONG_NAMES[n], Level.NORMAL if n % 2 else None, child=n == 2) for n in range(count)]
    return match_setup.completed(rig.app, game, seats)


def _show(rig: Rig, screen: State[P], /, *arguments: P.args, **named: P.kwargs) -> None:
    rig.scenes.reset(screen, *arguments, **named)
    rig.wait(1.5)


def _show_above(rig: Rig, screen: State[P], /, *arguments: P.args, **named: P.kwargs) -> None:
    rig.scenes.open(screen, *arguments, **named)
    rig.wait(1.5)


def _choose(rig: Rig, *ids: str) -> None:
    for id in ids:
        next(button for button in rig.scenes.top.buttons() if button.id == id).action()
    rig.wait(1.5)


def _menus(rig: Rig) -> Iterator[str]:
    rig.wait(1.5)
    yield "title"
    profile = rig.app.profile
    profile.stars |= {1: 3, 2: 3, 3: 2, 4: 1, 11: 3, 31: 2, 43: 3}
    profile.extra_stars.add(43)
    _show(rig, Screen.PROFILES)
    yield "profiles"
    _show(rig, Screen.GARDEN)
    yield "new-garden"
    for name, number in ("map", 0), ("long-map", 43):
        _show(rig, Screen.MAP, number)
        yield name
    profile.stars = dict.fromkeys(campaign.ALL, 3)
    profile.welcomed = set(campaign.CHAPTERS) - {"bugs"}
    _show(rig, Screen.GARDEN)
    for name in "arrival", "finale-50", "finale-100":
        rig.wait(1)
        yield name
        _choose(rig, "ok")
    yield "garden"
    _show(rig, Screen.MAP, 61)
    yield "planted-map"
    rig.app.store.settings.seats = [Seat("fox", child=True)]
    _show(rig, Screen.CHOOSER, "garden")
    yield "garden-games"
    _show(rig, Screen.CHOOSER, "cards")
    yield "card-games"
    rig.app.store.settings.seats = []
    _show(rig, Screen.SEATS, "mine")
    yield "no-seats"
    rig.app.store.settings.seats = table(rig, CATALOG["mine"], len(ANIMALS))
    rig.wait(1)
    yield "twelve-seats"
    _show_above(rig, Screen.SEAT, CATALOG["mine"], 2)
    yield "seat"
    rig.tap("down", "return")
    yield "typing"
    _show(rig, Screen.PUZZLE, campaign_task(12))
    rig.tap("h", "escape")
    yield "pause"
    _show_above(rig, Screen.SETTINGS)
    yield "settings"
    _show_above(rig, Screen.LANGUAGES)
    yield "languages"
    _show(rig, Screen.MATCH, match_setup.record_for(rig.app, "mine", table(rig, CATALOG["mine"], 2), {}))
    rig.tap("escape")
    _choose(rig, "people")
    yield "take-over"
    _show(rig, Screen.SEATS, "cup")
    rig.tap("space")
    yield "refused-key"
    _show_above(rig, Screen.CUP_GAMES)
    _choose(rig, "find", "shout")
    yield "cup-games"
    _choose(rig, "ultimo")
    yield "short-cup"
    rig.app.store.settings.last_game = "smart-solo"
    _show(rig, Screen.TITLE)
    yield "continue"
    _show_above(rig, Screen.SAVED_MATCH, rig.app.store.unfinished.matches[-1], rig.scenes.close)
    yield "saved-match"
    _show(rig, Screen.ALREADY_OPEN)
    yield "already-open"
    _show(rig, Screen.TITLE)
    _show_above(rig, Screen.NOTICE, Notice("set_aside", "profiles.json"))
    yield "notice"


def _puzzles(rig: Rig) -> Iterator[str]:
    for number in 101, 109, 1, 10, 16, 28, 50, 58, 63, 72, 85, 100:
        _show(rig, Screen.PUZZLE, campaign_task(number))
        yield str(number)
    _show(rig, Screen.PUZZLE, campaign_task(60))
    yield from once_each(solve_by_hints(rig))
    _show(rig, Screen.PUZZLE, campaign_task(43))
    rig.tap("return", "left", "left", "return", "h")
    rig.wait(0.5)
    yield "carrying"
    rig.tap("backspace")
    for _ in solve_by_hints(rig):
        pass
    rig.wait(4)
    yield "solved"


def _extras(rig: Rig) -> Iterator[str]:
    rig.app.profile.endless = {"plain 1": 12, "bugs 3": 1}
    rig.app.profile.days = {date.today() - timedelta(days) for days in (1, 2, 5)}
    _show(rig, Screen.CALENDAR)
    yield "calendar"
    _show(rig, Screen.MORE)
    rig.scenes.go(Screen.GROWING, "both 5")
    rig.app.store.settings.taught += RECIPES
    rig.wait_until(lambda: rig.scenes.state is Screen.PUZZLE)
    rig.wait(1)
    yield "endless"
    rig.tap("h")
    rig.wait(1)
    _show(rig, Screen.MORE)
    yield "more"
    _choose(rig, "continue")
    rig.tap("escape")
    _show_above(rig, Screen.SHARE, campaign_task(45))
    yield "share"
    _show(rig, Screen.EDITOR)
    yield "new-sketch"
    rig.app.store.settings.sketch = Sketch(
        ("#######", "#..R..#", "#.....#", "#.B...#", "##...##", "#######"), (11, 8, 6, 4)
    )
    for name, screen in ("editor", Screen.EDITOR), ("levels", Screen.LEVELS):
        _show(rig, screen)
        yield name
    _show(rig, Screen.TITLE)
    yield "title"
    rig.app.store.settings.seats = table(rig, CATALOG["quick"], len(ANIMALS))
    _show_above(rig, Screen.SETTINGS)
    for name, screen in ("keys", Screen.KEYS), ("key-check", Screen.KEY_CHECK):
        _show_above(rig, screen)
        yield name
        rig.tap("escape")
    match = Match(match_setup.record_for(rig.app, "school", bot_seats([Level.EASY] * 2), {}), rig.app.dice)
    play_out(match)
    _show(rig, Screen.REPLAY, match.record)
    rig.wait(5)
    yield "replay"


def _editor(rig: Rig) -> Iterator[str]:
    """With level files, which need a folder."""
    with TemporaryDirectory() as folder:
        rig.app.store = Store(Path(folder))
        for number in 53, 88, 12, 40:
            save_level(rig.app.store, campaign_task(number).puzzle)
        _show(rig, Screen.EDITOR)
        _choose(rig, "map", "delete puzzle-004.toml")
        yield "open"
        for number in 1, 2, 3:
            _choose(rig, f"level puzzle-00{number}.toml")
            yield f"level-{number}"
            _choose(rig, "map")
        _choose(rig, "back", "brush plant", "tile 6", "tile 6", "cell (0, 0)")
        yield "refusal"
        _choose(rig, "bin")
        yield "planting"
        _choose(rig, "undo")
        _choose(rig, "folder")
        yield "replace"
        rig.app.store.flush()
        rig.app.store = Store(None)


def _people(rig: Rig) -> Iterator[str]:
    store = rig.app.store
    _choose(rig, "shield")
    yield "gate"
    _show(rig, Screen.CORNER)
    yield "nobody"
    _choose(rig, "add")
    rig.scenes.top.handle(Typed("\0\0", at=0, source="keyboard"))
    yield "refused-list"
    names = [*LONG_NAMES * 3, "Szentgyörgyi Annamária", "Szentgyörgyi Boldizsár", "Wolfgang Maximilian", "=1+1"]
    rig.scenes.top.handle(Typed("\n".join(names), at=0, source="keyboard"))
    yield "class-list"
    _choose(rig, "add")
    for count, person in enumerate(store.profiles.profiles):
        person.stars = dict.fromkeys(campaign.ALL[: 110 - 13 * count % 110], 3 - count % 3)
        person.attempts = {100: Attempt(hinted=(0,))} if count % 2 else {}
        person.sums, person.crowns = {"+": (128, 14), "-": (count, 3)}, count
        person.welcomed = set(dwellers(person))
    yield "corner"
    _choose(rig, "view", f"person {store.profiles.profiles[1].look}")
    yield "person"
    _choose(rig, "remove")
    yield "sums"
    _choose(rig, "undo")
    store.profiles.choose(store.profiles.profiles[17])
    store.profiles.set_puzzles, store.profiles.set_on = [98, 99], date.today()
    _show(rig, Screen.PROFILES)
    yield "forty"
    _show(rig, Screen.GARDEN)
    yield "garden"
    store.settings.seats = [person.seat for person in store.profiles.profiles[::4]]
    _show(rig, Screen.SEATS, "mine")
    yield "seats"
    _choose(rig, "seat 4")
    yield "seat"
    _choose(rig, "who")
    yield "who"


def _lessons(rig: Rig) -> Iterator[str]:
    for topic in *RECIPES, *CATALOG:
        _show(rig, Screen.HELP, topic)
        yield topic
        _show_above(rig, Screen.EXAMPLE, topic)
        rig.skip(0.4 if topic in RECIPES else 12)
        yield f"{topic}-example"


def _kiosk(rig: Rig) -> Iterator[str]:
    rig.skip(20)
    yield "demo"
    assert isinstance(rig.arcade, Kiosk)
    for count, animal in enumerate(ANIMALS):
        rig.arcade.kept.days_best.note(date.today().isoformat(), animal, 4 * count, count % 3)
    yield "best"
    rig.send(rig.mouse(pygame.MOUSEBUTTONDOWN, rig.arcade.canvas.whole.inflate(-20, -20).topright))
    rig.wait(5.5)
    yield "pin"
    rig.tap("escape", "space")
    rig.wait(1)
    yield "title"
    rig.wait(6)
    yield "still-there"
    _show_above(rig, Screen.GOODBYE)
    yield "goodbye"


def _operator(rig: Rig) -> Iterator[str]:
    assert isinstance(rig.arcade, Kiosk)
    for ago in range(40):
        counts = Counts(170 - ago, 41_000 - 900 * ago, {"mine": 60, "elves": ago}, 300 + ago, int(ago % 9 == 2))
        rig.arcade.kept.visits.add(date.today() - timedelta(ago), counts)
    rig.wait(1)
    yield "signboard"
    rig.tap("space")
    rig.wait(1)
    yield "title"
    rig.send(rig.mouse(pygame.MOUSEBUTTONDOWN, rig.arcade.canvas.whole.inflate(-20, -20).topright))
    rig.skip(5.6)
    _choose(rig, "key 2", "key 4", "key 6", "key 8", "done")
    yield "menu"
    for name, *choices in ("days",), ("volumes",), ("games", "cup", "smart"):
        _choose(rig, name, *choices)
        yield name
        rig.tap("escape")
    _choose(rig, "buttons")
    rig.tap("x", "z")
    rig.send(key_event(pygame.KEYDOWN, "c"))
    yield "buttons"


def _full_kiosk_file() -> KioskConfig:
    """With the longest welcome and the largest cabinet."""
    joysticks = (CabinetSeat(*(f"joystick {n} button {10 + b}" for b in range(4))) for n in range(2, len(ANIMALS) + 1))
    welcome = "Üdvözlünk a könyvtár gyermekrészlegén! Welcome to the children's library corner!"
    return KioskConfig(pin="2468", cabinet=(CabinetSeat("x", "z", "c", "left ctrl"), *joysticks), welcome=welcome)


def _game(game: Game, count: int, rig: Rig) -> Iterator[str]:
    seats = rig.app.store.settings.seats = table(rig, game, count)
    _show(rig, Screen.SEATS, game.id)
    _show_above(rig, Screen.OPTIONS, game)
    yield "options"
    record = match_setup.record_for(rig.app, game.id, seats, {})
    if game.id in IDEAS and count != 4:
        rig.scenes.close()
        _show_above(rig, Screen.GREETING, record, lambda: None)
        yield "greeting"
        _show(rig, Screen.SEATS, game.id)
        rig.scenes.open(Screen.PRACTICE, record, lambda: None)
        yield from once_each(practise(rig))
    rig.scenes.reset(Screen.MATCH, record)
    yield from once_each(good_play(rig))
    rig.wait(2)
    yield "results"


def _mishaps(game: Game, rig: Rig) -> Iterator[str]:
    """A full table with the harder options, and what its mistakes look like."""
    seats = table(rig, game, game.seats[-1])
    harder = {option.id: "on" for option in game.options if option.usual == "off"}
    harder |= {name: "off" for name in ("open-hands", "auto-check", "auto-plant") if name in harder}
    rig.scenes.reset(Screen.MATCH, match_setup.record_for(rig.app, game.id, seats, harder))
    yield from once_each(careless_play(rig))


def _hints(rig: Rig) -> Iterator[str]:
    """The three steps of each game's hint, at a full table whose bots have just moved."""
    harder = {"borrow": "on", "times": "on"}
    moments = ("school", Phase.PLANT), ("school", Phase.SWAP), ("smart", Phase.SWAP), ("smart-solo", Phase.PICK)
    for game, phase in *moments, *(("lucky", phase) for phase in (Phase.SUM, Phase.CHOOSE, Phase.TAKE_OUT)):
        seats = table(rig, CATALOG[game], CATALOG[game].seats[-1])
        record = match_setup.record_for(rig.app, game, seats, harder if game == "lucky" else {})
        _show(rig, Screen.MATCH, _played_until(record, phase))
        for step in "where", "why", "move":
            rig.tap("h")
            rig.wait_until(partial(getattr, rig.scenes.top.board, "advice"))
            yield f"{game}-{phase}-{step}".replace("_", "-")


def _played_until(record: Record, phase: Phase) -> Record:
    """At random, until the first seat is to move in that phase, with a tile in the bed."""
    history, dice = record.replay(), Random(1)
    while not ((state := history.state).phase is phase and state.turn == 0 and state.planted):
        awaiting = history.rules.awaits(state)
        if awaiting.outcome:
            history = record.replay()
        elif awaiting.chance:
            history.do(history.rules.chance(state, dice))
        else:
            history.do(dice.choice(list(islice(history.rules.moves(state, state.turn), 60))))
    return replace(record, actions=tuple(history.entries))


def _rare(rig: Rig) -> Iterator[str]:
    pads = [Seat(animal, key=f"pad:{number}", label=str(number)) for number, animal in enumerate(ANIMALS[:4], 1)]
    _show(rig, Screen.MATCH, match_setup.record_for(rig.app, "elves", pads, {}))
    yield "four-pads"
    _show(rig, Screen.MATCH, match_setup.record_for(rig.app, "mine", pads, {}))
    rig.app.devices.pads.pads = [Pad("", None, is_gamepad=True)] * 2
    rig.wait(0.1)
    yield "unplugged"
    rig.tap("escape")
    rig.wait(1)
    yield "countdown"
    _show(
        rig, Screen.MATCH, match_setup.record_for(rig.app, "cup", table(rig, CATALOG["cup"], 2), {"cup-games": "die"})
    )
    rig.wait(1.2)
    yield "cup-by-die"
    # The kit's own bed can almost always be rescued, so this is one that no tiles fill.
    school = Match(new_record("school", (Seat("fox"),), {}, Kit("...", ("RW", "BY"))), rig.app.dice)
    school.play(Put(0, Planting(0, 0, 0, 0)))
    _show(rig, Screen.MATCH, school.record)
    yield "hopeless"
    _choose(rig, "flag")
    rig.wait_until(lambda: rig.scenes.state is Screen.RESULTS)
    rig.wait(3)
    yield "kind-ending"
    _show(rig, Screen.MATCH, match_setup.record_for(rig.app, "mine", table(rig, CATALOG["mine"], 5), {"even": "off"}))
    yield from photo_finish(rig)
    while True:
        cup = Match(match_setup.record_for(rig.app, "cup", bot_seats([Level.NORMAL] * 3), {}), rig.app.dice)
        play_out(cup)
        if cup.record.actions[-1].action["do"] == "roll-face":
            break
    _show(rig, Screen.MATCH, replace(cup.record, actions=cup.record.actions[:-1], result=None))
    rig.wait(2)
    yield "cup-tie"
    rig.wait_until(lambda: rig.scenes.state is Screen.RESULTS)
    rig.wait(2)
    yield "tie-broken"


TOURS: dict[str, Tour] = {
    "menu": _menus,
    "puzzle": _puzzles,
    "extra": _extras,
    "people": _people,
    "editor": _editor,
    "help": _lessons,
    "kiosk": _kiosk,
    "operator": _operator,
    "rare": _rare,
    "hint": _hints,
    **{
        f"{game.id}-{count}": partial(_game, game, count)
        for game in CATALOG.values()
        for count in sorted({game.seats[0], min(4, game.seats[-1]), game.seats[-1]})
    },
    **{f"mishaps-{game.id}": partial(_mishaps, game) for game in CATALOG.values() if game.id != "cup"},
}


def rig_for(tour: str, language: Language, size: tuple[int, int]) -> Rig:
    launch = Launch(language=language, size=size, mute=True, seed=1)
    if tour == "operator":
        return Rig(Kiosk(launch, _full_kiosk_file()))
    return Rig(Kiosk(launch, KioskConfig(("mine",), idle_seconds=5, pin="2468")) if tour == "kiosk" else Arcade(launch))


def render_all(folder: Path, size: tuple[int, int], only_language: Language | None, only: str) -> Iterator[Path]:
    without_display()
    folder.mkdir(parents=True, exist_ok=True)
    for language in [only_language] if only_language else LANGUAGES:
        for name, tour in TOURS.items():
            if only in name:
                rig = rig_for(name, language, size)
                for shot in tour(rig):
                    path = folder / f"{name}-{shot}-{language}.png"
                    with path.open("wb") as file:
                        pygame.image.save(rig.picture(), file, "png")
                    yield path
                rig.arcade.close()
