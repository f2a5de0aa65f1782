"""Measure each speed figure beside its baseline: python -m tools.benchmark [--check] [PART...]

It needs Linux with Xvfb and libXtst, `chromium`, and `pip install xcover playwright`.
Run it on a machine that is doing nothing else.
"""

import gc
import os
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from compileall import compile_dir
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from importlib import import_module
from itertools import product
from multiprocessing import get_context
from pathlib import Path
from random import Random
from shutil import copytree, unpack_archive
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

import msgspec
import pygame

from game.app.arcade import Arcade, Launch
from game.art import card_art
from game.engine import STEP, Loop, RealTimeline
from game.folders import LEVELS
from game.gallery.rig import Rig, key_event
from game.match import BED, Level, bot_seats
from game.match.catalog import CATALOG
from game.match.options import SWITCH
from game.match.puzzle_grower import PuzzleGrower
from game.match.puzzle_session import PuzzleSession
from game.match.record import Record
from game.match.timing import SLICES_PER_STEP
from game.rules import Job, finish
from game.rules.cards.pack import BASE
from game.rules.garden.bed import COLOURS, Bed, beside
from game.rules.garden.planting import Put, TakeOut
from game.rules.garden.plot import Plot
from game.rules.garden.solver import count_fillings, find_filling
from game.rules.garden.tile import Tile
from game.rules.puzzles.campaign import ALL, CHAPTERS, GROUPS
from game.rules.puzzles.endless import ALL_RULES, BUTTERFLIES
from game.rules.puzzles.puzzle import Puzzle
from game.scenes import Screen
from game.scenes.garden.map.more_puzzles import SLICES_WHILE_WAITING
from game.scenes.garden.puzzle.puzzle import PuzzleScene
from game.scenes.host import match_setup
from game.storage import (
    MOST_PEOPLE,
    Store,
    Task,
    add_person,
    campaign_task,
    dwellers,
    flowers_of,
    level_files,
    load_kit,
    load_level,
    take_up,
)
from game.storage.levels import MOST_FLOWERS, MOST_SOIL, MOST_TILES
from game.storage.people import remove
from game.ui import rasterise
from tools.endurance import resident_mib
from tools.first_picture import milliseconds_to_picture
from tools.key_timing import measure_presses, virtual_screen
from tools.matches import new_match
from tools.packaging.systems import LINUX
from tools.sync_timing import sync_seconds

FULL_HD, TELEVISION = (1920, 1080), (3840, 2160)
BUSIEST = "quick", "smart", "lucky", "find", "domino", "shout"
EMPTY_WINDOW = "import pygame; pygame.display.init(); w = pygame.Window('', {size}); w.get_surface().fill(0); w.flip()"
FIRST_FRAME = """
import os
import game.app.arcade as a
a.Arcade.shown = lambda self, at: os._exit(0)
from game.cli import main; main(["--data-dir", {folder!r}, "--window", "1280x720"])
"""


class Figure(NamedTuple):
    name: str
    value: float
    unit: str
    most: float  # the target; with a baseline, as a multiple of it
    baseline: float | None = None

    @property
    def met(self) -> bool:
        return self.value <= self.most * (self.baseline or 1)

    def __str__(self) -> str:
        against = f"; baseline {self.baseline:.4g}, so {self.value / self.baseline:.3g}×" if self.baseline else ""
        verdict = "ok    " if self.met else "MISSED"
        return f"{verdict} {self.name}: {self.value:.4g} {self.unit}{against} (at most {self.most:.3g})"


def percentile(values: Sequence[float], share: float) -> float:
    return sorted(values)[int(share * (len(values) - 1))]


def milliseconds(work: Callable[[], object]) -> float:
    started = time.perf_counter()
    work()
    return 1000 * (time.perf_counter() - started)


def python(script: str) -> str:
    return subprocess.run([sys.executable, "-c", script], check=True, capture_output=True, text=True).stdout


def drawing_rig(size: tuple[int, int] = FULL_HD) -> Rig:
    rig = Rig(Arcade(Launch(size=size, mute=True, seed=1)))
    rig.drawing, rig.present = True, lambda: None
    return rig


def _full_table(rig: Rig, game: str) -> Record:
    return match_setup.record_for(rig.app, game, bot_seats([Level.HARD] * CATALOG[game].seats[-1]), {})


def seat_bots(rig: Rig, game: str) -> None:
    rig.scenes.reset(Screen.MATCH, _full_table(rig, game))


def launch() -> Iterator[Figure]:
    compile_dir("game", quiet=1)  # as installing does, or any earlier start
    with TemporaryDirectory() as new, TemporaryDirectory() as used:
        copytree("tests/storage/version-1", used, dirs_exist_ok=True)
        Store(Path(used)).flush()  # the upgrade happens only once
        empty_window = EMPTY_WINDOW.format(size=(1280, 720)) + "; import os; os._exit(0)"
        scripts = FIRST_FRAME.format(folder=new), FIRST_FRAME.format(folder=used), empty_window
        runs = [[milliseconds(partial(python, script)) for script in scripts] for _ in range(11)]
    first, later, empty = map(median, zip(*runs, strict=True))
    yield Figure("launch to the title screen", first, "ms", 3.5, empty)
    yield Figure("the same, with saved matches to check", later, "ms", 3.5, empty)
    if (archive := Path("dist", LINUX.archive)).exists():
        yield _built_launch(archive)


def _built_launch(archive: Path) -> Figure:
    with TemporaryDirectory() as folder:
        unpack_archive(archive, folder)
        flags = "--data-dir", f"{folder}/data", "--window", "1280x720"
        commands = [f"{folder}/{LINUX.name}/{LINUX.program}", *flags], [sys.executable, "main.py", *flags]
        runs = [[*map(milliseconds_to_picture, commands)] for _ in range(11)]
    built, clone = map(median, zip(*runs, strict=True))
    return Figure("the built program's launch to its first picture, beside the clone's", built, "ms", 1.5, clone)


def _school(folder: Path) -> Store:
    """Make a school of 40 people and 40 who were removed. Each has left 15 puzzles, after 126 moves in each."""
    store = Store(folder)
    attempts = {}
    for number in ALL[30:45]:
        session = PuzzleSession(campaign_task(number).puzzle)
        for _ in range(63):
            _move_a_tile_in_and_out(store, session)
        attempts[number] = session.attempt
    for number in range(2 * MOST_PEOPLE):
        person = add_person(store, f"Pupil {number}")
        person.stars, person.attempts = dict.fromkeys(ALL[:30], 3), dict(attempts)
        if number < MOST_PEOPLE:
            remove(store, person)
    store.profiles.playing_id = person.id
    store.flush()
    return store


def _move_a_tile_in_and_out(store: Store, session: PuzzleSession) -> list[float]:
    """Return the milliseconds that each of the two moves took."""
    puzzle = session.puzzle
    plantings = (spot.planting for tile in puzzle.given for spot in puzzle.plot.spots[tile])
    planting = next(one for one in plantings if not session.rules.fault(session.position, one))

    def make(move: Put | TakeOut) -> None:
        session.play(move)
        store.commit()

    return [milliseconds(partial(make, move)) for move in (Put(0, planting), TakeOut(0, (planting.tile,)))]


def storage() -> Iterator[Figure]:
    compile_dir("game", quiet=1)
    with TemporaryDirectory() as new, TemporaryDirectory() as school:
        everybody = _school(Path(school)).profiles
        whole = median(milliseconds(partial(msgspec.json.encode, everybody)) for _ in range(11))
        size = len(msgspec.json.encode(everybody)) / 1e6
        store, moves = Store(Path(school)), []
        session = take_up(store, store.profiles.profiles[-1], campaign_task(ALL[30]))
        for _ in range(100):
            moves += _move_a_tile_in_and_out(store, session)[:1]
            store.flush()  # a person moves more slowly than a disk writes
        scripts = FIRST_FRAME.format(folder=school), FIRST_FRAME.format(folder=new)
        runs = [[milliseconds(partial(python, script)) for script in scripts] for _ in range(11)]
    name = f"a move in a school's {size:.1f} MB, 95th percentile, where encoding everybody takes {whole:.0f} ms"
    yield Figure(name, percentile(moves, 0.95), "ms", 2)
    full, empty = map(median, zip(*runs, strict=True))
    yield Figure("launch with that school, beside an empty folder", full, "ms", 1.5, empty)


def _plain_frame(rig: Rig) -> Callable[[], object]:
    """The baseline of a frame is a background and 60 sprites, which scale with the window."""
    surface, dice = rig.app.window.surface.copy(), Random(1)
    side = surface.height // 6
    background, sprites = surface.copy(), [rasterise(card_art(card), side) for card in BASE]
    places = [(dice.randrange(surface.width - side), dice.randrange(surface.height - side)) for _ in range(60)]
    blits = [(background, (0, 0)), *((dice.choice(sprites), place) for place in places)]
    return lambda: surface.blits(blits)


def _match_frames(size: tuple[int, int]) -> tuple[list[float], list[float]]:
    """Return the times of the frames of six matches, and of the plain frames that were drawn between them."""
    rig = drawing_rig(size)
    plain_frame = _plain_frame(rig)
    times, plain = [], []
    for game in BUSIEST:
        seat_bots(rig, game)
        for _ in range(400):
            times += [_cpu_milliseconds(rig.loop.frame) for _ in range(6)]
            plain.append(_cpu_milliseconds(plain_frame))
    rig.arcade.close()
    return times, plain


def frames() -> Iterator[Figure]:
    times, plain = _match_frames(FULL_HD)
    yield Figure("update and draw, 99th percentile", percentile(times, 0.99), "ms", 1.5, percentile(plain, 0.99))
    yield Figure("update and draw, 999th of 1,000", percentile(times, 0.999), "ms", 33)


def television() -> Iterator[Figure]:
    times, plain = _match_frames(TELEVISION)
    yield Figure("update and draw at 3840×2160, median", median(times), "ms", 0.4, median(plain))
    yield Figure("the same, 99th percentile", percentile(times, 0.99), "ms", 1, percentile(plain, 0.99))


def _busy_share(loop: Loop, seconds: float, before_a_frame: Callable[[], None] = lambda: None) -> float:
    until, used = loop.time + seconds, time.process_time()
    while loop.time < until:
        before_a_frame()
        loop.frame()
    return 100 * (time.process_time() - used) / seconds


def _busy_share_if_redrawn(arcade: Arcade, loop: Loop, seconds: float) -> float:
    """In this baseline every frame is painted whole."""
    scene = arcade.scenes.top
    usual, scene.settles_in = scene.settles_in, float("inf")
    share = _busy_share(loop, seconds, arcade.canvas.forget_frame)
    scene.settles_in = usual
    return share


def _grown(rig: Rig) -> None:
    profile = rig.app.profile
    profile.stars = dict.fromkeys(ALL, 3)
    profile.welcomed = set(dwellers(profile))
    for number in ALL:
        flowers_of(profile, number)


def _cpu_milliseconds(work: Callable[[], object]) -> float:
    started = time.thread_time()
    work()
    return 1000 * (time.thread_time() - started)


def _paced(rig: Rig, count: int) -> list[float]:
    """Return the main thread's CPU time of each frame. Between the frames, the other thread rasterises."""
    times = []
    for _ in range(count):
        times.append(_cpu_milliseconds(rig.loop.frame))
        time.sleep(max(0, STEP - times[-1] / 1000))
    return times


def garden() -> Iterator[Figure]:
    rig = drawing_rig()
    _grown(rig)
    rig.scenes.reset(Screen.GARDEN, "sprouts")
    rig.wait(2)
    rig.tap("down")
    plain_frame, times, plain = _plain_frame(rig), [], []
    for _ in ALL:
        rig.timeline.post(key_event(pygame.KEYDOWN, "right"))
        rig.timeline.post(key_event(pygame.KEYUP, "right"))
        times += _paced(rig, 10)
        plain.append(_cpu_milliseconds(plain_frame))
    rig.arcade.close()
    yield Figure(
        "a frame of a walk through the garden, 99th percentile",
        percentile(times, 0.99),
        "ms",
        2.5,
        percentile(plain, 0.99),
    )
    yield Figure("the same, 999th of 1,000", percentile(times, 0.999), "ms", 33)

    arcade = Arcade(Launch(size=(1280, 720)))
    _grown(Rig(arcade))
    loop = Loop(arcade, RealTimeline())
    arcade.scenes.reset(Screen.GARDEN)
    _busy_share(loop, 5)
    untouched = _busy_share(loop, 30)  # the creatures stir once in that time
    yield Figure("CPU in an untouched garden", untouched, "%", 0.25, _busy_share_if_redrawn(arcade, loop, 10))
    arcade.close()


def _frames_of_opening(screen: tuple[Any, ...], rig: Rig) -> list[float]:
    building = _cpu_milliseconds(partial(rig.scenes.reset, *screen))
    first, *later = _paced(rig, 40)
    return [building + first, *later]


def _frames_of_a_new_match(game: str, rig: Rig) -> list[float]:
    return _frames_of_opening((Screen.MATCH, _full_table(rig, game)), rig)


def _frames_of_the_results(rig: Rig) -> list[float]:
    rig.drawing = False
    seat_bots(rig, "mine")
    scene = rig.scenes.top
    rig.wait_until(lambda: scene.record and scene.record.result, 600)
    rig.drawing = True
    while rig.scenes.state is Screen.MATCH:
        first = _paced(rig, 1)
    return first + _paced(rig, 40)


def first_frames() -> Iterator[Figure]:
    """Each screen is opened in a new window, which has only the title's sprites."""
    screens: list[tuple[Any, ...]] = [(Screen.PUZZLE, campaign_task(number)) for number in (1, 28, 63, 100)]
    screens += [(Screen.GARDEN,), (Screen.MAP,), (Screen.MORE,), (Screen.CALENDAR,), (Screen.EDITOR,)]
    screens += [(Screen.PROFILES,), (Screen.CHOOSER, "garden"), (Screen.SEATS, "mine"), (Screen.HELP, "smart")]
    openings: dict[str, Callable[[Rig], list[float]]] = {}
    for screen in screens:
        name = " ".join([screen[0].name.lower(), *(str(getattr(one, "number", one)) for one in screen[1:])])
        openings[name] = partial(_frames_of_opening, screen)
    openings |= {f"a full table of {game}": partial(_frames_of_a_new_match, game) for game in CATALOG}
    openings["the results"] = _frames_of_the_results
    for name, frames_of in openings.items():
        longest = []
        for _ in range(3):
            rig = drawing_rig()
            _grown(rig)
            rig.wait(0.05)
            longest.append(max(frames_of(rig)))
            rig.arcade.close()
        yield Figure(f"the longest of the first frames of {name}, median of 3", median(longest), "ms", 50)


def presses() -> Iterator[Figure]:
    wrong, errors = measure_presses(1000, FULL_HD, polling=False)
    _, polled = measure_presses(300, FULL_HD, polling=True)
    yield Figure("pairs of presses in the wrong order", wrong, "of 1,000", 0)
    yield Figure("error in their gap, 95th percentile", percentile(errors, 0.95), "ms", 1 / 3, percentile(polled, 0.95))
    wrong, _ = measure_presses(1000, TELEVISION, polling=False)
    yield Figure("pairs of presses in the wrong order at 3840×2160", wrong, "of 1,000", 0)


def _phone_frames() -> Iterator[Figure]:
    from tools.phone_timing import measure_frames  # only the phones' parts need Playwright

    with_phones, without = measure_frames(5)
    yield Figure("a frame's CPU time with twelve phones", with_phones, "ms", 1.1, without)


def _phone_races() -> Iterator[Figure]:
    from tools.phone_timing import measure_races

    for rival, pairs in zip(("phone", "key"), measure_races(100), strict=True):
        by_arrival = f"by arrival {sum(not pair.right_by_arrival for pair in pairs)}"
        lost = sum(not pair.right for pair in pairs)
        yield Figure(f"the earlier press lost, phone against {rival}", lost, f"of 100, and {by_arrival}", 1)


def idle() -> Iterator[Figure]:
    """The music is playing. The two kinds of run take turns, so that a busy moment falls on both."""
    arcade = Arcade(Launch(size=(1280, 720)))
    loop = Loop(arcade, RealTimeline())
    _busy_share(loop, 3)
    runs = [(_busy_share(loop, 5), _busy_share_if_redrawn(arcade, loop, 5)) for _ in range(5)]
    untouched, redrawn = map(median, zip(*runs, strict=True))
    yield Figure("CPU in an untouched menu, median of 5", untouched, "%", 0.25, redrawn)


def _wait_for_a_hint(session: PuzzleSession) -> float:
    """The wait for a hint is the key's own frame, and a frame for each further share of the search."""
    session.ask_for_hint()
    wait = milliseconds(partial(session.think, SLICES_PER_STEP))
    while session.searching:
        wait += max(1000 / 60, milliseconds(partial(session.think, SLICES_PER_STEP)))
    return wait


def hints() -> Iterator[Figure]:
    """Half the positions lie on the way to an answer, where the deductions are hardest, and half are random."""
    dice, waits = Random(1), []
    for path in *level_files(LEVELS / "sprouts"), *level_files(LEVELS / "campaign"):
        known = load_level(path)
        answer = finish(find_filling(known.plot, known.fixed, known.given)) or ()
        for trial in range(40):
            session = PuzzleSession(load_level(path))  # anew, so that nothing is cached
            tries = [dice.choice(known.plot.spots[tile]).planting for tile in dice.choices(known.given, k=30)]
            plantings = tries if trial % 2 else dice.sample(answer, len(answer))
            for planting in plantings[: dice.randrange(len(plantings))]:
                if not session.solved and not session.rules.fault(session.position, planting):
                    session.play(Put(0, planting))
            waits.append(_wait_for_a_hint(session))
    yield Figure("a hint with its reason, 99th percentile", percentile(waits, 0.99), "ms", 100)


def _largest_level(sizes: Sequence[int], neighbours: bool, dice: Random) -> Puzzle:
    tiles = []
    for size in dice.choices(sizes, k=MOST_TILES):
        cells = {(0, 0)}
        while len(cells) < size:
            cells.add(dice.choice(beside(dice.choice(sorted(cells)))))
        tiles.append(Tile.of((cell, dice.choice(COLOURS)) for cell in sorted(cells)))
    bed = Bed.read("/".join(["." * 10] * (MOST_SOIL // 10))).under(neighbours=neighbours, bugs=False)
    return Puzzle(Plot(bed, tuple(tiles), flip=True))


def _limits() -> Iterator[Figure]:
    gc.freeze()  # as the program does after its imports
    rig, dice, times = drawing_rig(), Random(1), []
    rig.app.store.settings.taught += GROUPS
    for sizes, neighbours in product([(2, 3), (5,), (7, 8), (4, MOST_FLOWERS)], [False, True]):
        rig.scenes.reset(Screen.PUZZLE, Task(_largest_level(sizes, neighbours, dice)))
        rig.wait(1)
        gc.collect()  # the level before, so that each is measured alone
        scene = rig.scenes.top
        assert isinstance(scene, PuzzleScene)
        scene.session.ask_for_hint()
        while scene.session.searching:
            times.append(milliseconds(rig.loop.frame))
    yield Figure(f"the longest of {len(times):,} frames during hints at the size limits", max(times), "ms", 33)


def _butterflies() -> Iterator[Figure]:
    dice, waits = Random(1), []
    for _ in range(20):
        grower, wait = PuzzleGrower(), 0.0
        while not grower.tend(f"{BUTTERFLIES} 5", dice, 0):
            wait += max(1000 / 60, milliseconds(partial(grower.tend, f"{BUTTERFLIES} 5", dice, SLICES_WHILE_WAITING)))
        waits.append(wait)
    yield Figure("a new 7×7 puzzle, median of 20", median(waits), "ms", 1000)


def bots() -> Iterator[Figure]:
    longest = 0.0
    for game in (game for game in CATALOG.values() if game.family == "garden"):
        for seed in range(6):
            options = {
                option.id: "on"
                for option in game.options
                if seed % 2 and option.usual == "off" and option.values == SWITCH
            }
            options |= {BED.id: BED.values[-1]} if seed >= 4 and BED in game.options else {}
            match = new_match(game.id, bot_seats([Level.HARD] * game.seats[0]), seed, **options)
            while (due := match.next_due()) and len(match.history.entries) < 150:
                for seat in match.awaiting.movers[:1]:
                    job, wait = Job(match.bots[seat].move(match.view(seat))), 0.0
                    while not job.done:
                        wait += max(1000 / 60, milliseconds(partial(job.work, SLICES_PER_STEP)))
                    longest = max(longest, wait)
                match.advance(due[0])
    yield Figure("a hard bot's longest decision, in frames' time", longest, "ms", 1000)


def endless() -> Iterator[Figure]:
    rig, waits, times = drawing_rig(), [], []
    rig.app.store.settings.taught += GROUPS
    for rule in ALL_RULES * 3:
        rig.scenes.reset(Screen.GROWING, f"{rule} 5")
        waits.append(0.0)
        while rig.scenes.state is Screen.GROWING:
            waits[-1] += max(1000 / 60, milliseconds(rig.loop.frame))
        rig.wait(0.7)  # past the screen's late art, which `first_frames` times on the real clock
        times += [milliseconds(rig.loop.frame) for _ in range(150)]
    yield Figure("the first endless puzzle of difficulty 5, the longest of 27", max(waits), "ms", 3000)
    yield Figure("a frame while the next one grows, 999th of 1,000", percentile(times, 0.999), "ms", 1000 / 60)


def counting() -> Iterator[Figure]:
    covers, plot, counts = import_module("xcover").covers, load_kit().plot(), []
    options = [
        [f"tile {tile}", *map(str, plot.flowers(s.planting))] for tile, spots in enumerate(plot.spots) for s in spots
    ]
    items = {"primary": list(map(str, plot.bed.soil)), "secondary": [f"tile {tile}" for tile in range(len(plot.tiles))]}
    next(covers(options, **items))  # it compiles at first use
    theirs = milliseconds(lambda: counts.append(sum(1 for _ in covers(options, **items))))
    ours = milliseconds(lambda: counts.append(finish(count_fillings(load_kit().plot(), (), range(len(plot.tiles))))))
    assert counts[0] == counts[1]
    yield Figure(f"counting the kit's {counts[0]:,} full beds", ours, "ms", 1 / 20, theirs)


def _visit_a_full_garden(rig: Rig) -> None:
    def look() -> None:
        rig.skip(1)
        rig.arcade.draw()
        time.sleep(0.1)  # the voice's clips are read in real time

    _grown(rig)
    for numbers in CHAPTERS.values():
        rig.scenes.reset(Screen.MAP, numbers[0])
        look()
        rig.scenes.reset(Screen.PUZZLE, campaign_task(numbers[-1]))
        rig.skip(1)
        rig.tap("h")
        look()
    rig.scenes.reset(Screen.GARDEN)
    look()


def memory() -> Iterator[Figure]:
    pages = python(EMPTY_WINDOW.format(size=FULL_HD) + "; print(open('/proc/self/statm').read().split()[1])")
    rig = drawing_rig()
    rig.drawing = rig.app.audio.muted = False
    for game in CATALOG:
        seat_bots(rig, game)
        while rig.scenes.state is Screen.MATCH:
            rig.skip(3)
            rig.arcade.draw()
        rig.arcade.draw()
    _visit_a_full_garden(rig)
    empty = int(pages) * os.sysconf("SC_PAGE_SIZE") / 2**20
    name = f"memory after every game and the garden, with the voice on, above the empty window's {empty:.0f} MiB"
    yield Figure(name, resident_mib() - empty, "MiB", 150)


def sync() -> Iterator[Figure]:
    return (Figure(name, seconds, "s", 2) for name, seconds in sync_seconds())


PARTS = {
    part.__name__.lstrip("_"): part
    for part in (
        launch,
        storage,
        sync,
        frames,
        television,
        garden,
        first_frames,
        presses,
        _phone_frames,
        _phone_races,
        idle,
        hints,
        _limits,
        bots,
        endless,
        _butterflies,
        counting,
        memory,
    )
}


def measured(name: str) -> list[Figure]:
    return list(PARTS[name]())


def main(arguments: list[str]) -> int:
    names = [name for name in arguments if name != "--check"] or list(PARTS)
    if not set(names) <= set(PARTS):
        sys.exit(f"{__doc__}\nThe parts are {', '.join(PARTS)}.")
    os.chdir(Path(__file__).parent.parent)
    os.environ.update(
        SDL_FRAMEBUFFER_ACCELERATION="0", SDL_VIDEODRIVER="x11", SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1"
    )
    figures = []
    with virtual_screen():
        for name in names:
            # Each part has a process of its own, so that none is helped or hindered by what another left behind.
            with ProcessPoolExecutor(1, get_context("spawn")) as pool:
                for figure in pool.submit(measured, name).result():
                    print(figure, flush=True)
                    figures.append(figure)
    return int("--check" in arguments and not all(figure.met for figure in figures))


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
