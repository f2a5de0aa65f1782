"""Draws everything in a garden that stands still. It is painted in strips, which are kept while in view."""

from collections.abc import Callable, Collection, Iterator
from dataclasses import replace
from datetime import date
from functools import partial
from typing import NamedTuple

from pygame import FRect, Surface, Vector2
from pygame.typing import Point

from ....art import EASELS, FLAT, FOOT, HABITATS, SIZES, flower, icon, land, thing_art
from ....engine import Viewport
from ....rules.garden.bed import COLOURS
from ....rules.puzzles import campaign
from ....storage import Ornament, is_open
from ....ui import Canvas, Motion, centred, is_tall, text_width, theme
from ... import Context
from .beds import paint_bed
from .camera import Camera, redirected
from .ground import paint_ground

_STRIP = 160  # pixels
_HURRIED_STRIPS = 1
_WIDEST = 140  # from the middle of any thing to its edge
_HAZE = "#fffdf040"  # it keeps a puzzle's background quieter than its tiles
_NEAREST = 440  # in that background nothing stands in front of this, where the tools are


def paint_thing(canvas: Canvas, kind: str, foot: land.Spot, opacity: float = 1) -> None:
    canvas.art(thing_art(kind), (foot[0], foot[1] - FOOT * SIZES[kind]), SIZES[kind], opacity=opacity)


def paint_petal_burst(canvas: Canvas, motion: Motion, centre: Point, since: float) -> None:
    if 0 < (share := motion.progress(since, 1.3)) < 1:
        for index in range(10):
            way = Vector2(120 * motion.ease(since, 1.3), 0).rotate(36 * index) + Vector2(0, 40 * share**2)
            canvas.art(flower(COLOURS[index % len(COLOURS)]), way + centre, 30, opacity=1 - share**3)


def place_of(ornament: Ornament) -> FRect:
    """Return the part that can be touched. Small and flat things fill only the lower part of their pictures."""
    size = SIZES[ornament.kind]
    height = max(50, size * (0.4 if ornament.kind in FLAT else 0.85))
    return FRect(0, 0, max(50, 0.8 * size), height).move_to(midbottom=(ornament.x, ornament.y + 6))


class Piece(NamedTuple):
    x: float
    depth: float
    paint: Callable[[Canvas], None]


def _thing(kind: str, x: float, y: float, opacity: float = 1) -> Piece:
    return Piece(x, y - 1000 * (kind in FLAT), lambda canvas: paint_thing(canvas, kind, (x, y), opacity))


def _work(slices: Iterator[None]) -> bool:
    """Do one slice of work, and return whether there is more."""
    return next(slices, False) is None


class Scenery:
    """Shows the land with these beds solved, but not the beds."""

    _ahead = 0  # strips that are got ready on either side of the view

    def __init__(self, solved: Collection[int]) -> None:
        self.solved = solved
        self.rainbow = 0.0  # how much of it has been drawn
        self._strips: dict[int, Surface] = {}
        self._finished: set[int] = set()  # the strips from which nothing was left out
        self._early: Iterator[None] = iter(())  # the work on a strip that is not in view yet
        self._version: tuple[object, ...] = ()

    def _pieces(self, chapter: str) -> Iterator[Piece]:
        count = sum(number in self.solved for number in campaign.CHAPTERS.get(chapter, ()))
        for index, prop in enumerate(land.props_of(chapter)):
            if prop.bed in self.solved if prop.bed else count >= prop.needs:
                yield _thing(prop.kind, prop.x, prop.y)
            elif not index:
                yield _thing(prop.kind, prop.x, prop.y, 0.22)
            elif prop.before:
                yield _thing(prop.before, prop.x, prop.y)

    def _looks(self) -> object:
        """The strips are painted again when this changes."""
        return self.rainbow

    def _slices(self, canvas: Canvas, area: FRect) -> Iterator[None]:
        yield from paint_ground(canvas, area, self.solved, self.rainbow)
        left, right = area.left - _WIDEST, area.right + _WIDEST
        chapters = [name for name, start in land.STARTS.items() if left - land.WIDTHS[name] < start < right]
        near = (piece for chapter in ("", *chapters) for piece in self._pieces(chapter) if left < piece.x < right)
        for piece in sorted(near, key=lambda piece: piece.depth):
            piece.paint(canvas)

    def paint_area(self, canvas: Canvas, area: FRect) -> None:
        """Paint an area, on a canvas that takes the land's units."""
        for _ in self._slices(canvas, area):
            pass

    def _paint_strip(self, canvas: Canvas, view: Viewport, index: int, *, hurried: bool) -> Iterator[None]:
        """Paint a strip in slices, between which the canvas is free for other work."""
        height, is_whole, more = canvas.surface.height, True, True
        strip = Surface((_STRIP, height), 0, canvas.surface)
        area = FRect([side / view.scale for side in (index * _STRIP, -view.top, _STRIP, height)])
        slices = self._slices(canvas, area)
        while more:
            yield
            left_out, usual, canvas.hurried = canvas.left_out, canvas.hurried, hurried
            with redirected(canvas, strip, replace(view, left=-index * _STRIP)):
                more = _work(slices)
            is_whole, canvas.hurried = is_whole and canvas.left_out == left_out, usual
        self._strips.pop(index, None)
        self._strips[index] = strip
        if is_whole:
            self._finished.add(index)

    def paint(self, canvas: Canvas, camera: Camera, *, rushing: bool = False) -> None:
        """What is in view is painted at once, unless the canvas is hurried or the camera is rushing along."""
        view, (width, height) = camera.view(canvas), canvas.surface.size
        if self._version != (version := (view.scale, view.top, height, canvas.contrast, self._looks())):
            # A change of looks alone leaves the old strips to be shown until their turn comes.
            self._strips = self._strips if self._version[:-1] == version[:-1] else {}
            self._version, self._finished, self._early = version, set(), iter(())
        seen = range(-view.left // _STRIP, (width - 1 - view.left) // _STRIP + 1)
        near = range(seen.start - self._ahead, seen.stop + self._ahead)
        self._strips = {index: strip for index, strip in self._strips.items() if index in near}
        self._finished &= self._strips.keys()
        missing = sum(index not in self._strips for index in seen)
        hurried = canvas.hurried or (rushing and missing <= _HURRIED_STRIPS)
        due = [index for index in seen if index not in self._finished]
        if hurried:  # the least lately painted go first
            order = [*self._strips]
            due = sorted(due, key=lambda index: order.index(index) if index in order else -1)[:_HURRIED_STRIPS]
        for index in due:
            self._early = iter(())
            for _ in self._paint_strip(canvas, view, index, hurried=hurried):
                pass
        if not due and not _work(self._early) and (early := [index for index in near if index not in self._finished]):
            self._early = self._paint_strip(canvas, view, min(early, key=self._strips.__contains__), hurried=True)
            _work(self._early)
        if not all(index in self._strips for index in seen):
            canvas.fill(theme.LAWN)
        for index in seen:
            if index in self._strips:
                canvas.paste(self._strips[index], index * _STRIP + view.left, 0)


class Background(Scenery):
    """Shows a chapter's part of the garden behind a puzzle."""

    def __init__(self, chapter: str) -> None:
        super().__init__(campaign.ALL)
        self._landmark = land.middle_of(chapter) if HABITATS[chapter].water[0] else land.props_of(chapter)[0].x

    def _pieces(self, chapter: str) -> Iterator[Piece]:
        return (piece for piece in super()._pieces(chapter) if 0 < piece.depth < _NEAREST)

    def _slices(self, canvas: Canvas, area: FRect) -> Iterator[None]:
        yield from super()._slices(canvas, area)
        canvas.veil(_HAZE)
        canvas.quieten()

    def show(self, canvas: Canvas) -> None:
        """On a wide stage the landmark is behind the tray, and comes to light when that has gone."""
        stage = canvas.stage
        self.paint(canvas, Camera(stage, self._landmark - (0 if is_tall(stage) else 320)))


class GardenScenery(Scenery):
    """Shows somebody's own garden, with its beds, its signs and what they have bought."""

    _ahead = 3

    def __init__(self, app: Context) -> None:
        self._app, self._t, self._profile = app, app.texts, app.profile
        super().__init__(self._profile.stars)
        self.rainbow = float("100" in self._profile.welcomed)
        self.lifted: int | None = None  # the index of an ornament that is being moved

    def _looks(self) -> object:
        return self.rainbow, self._t.language, self.lifted, tuple(self._profile.ornaments)

    def _pieces(self, chapter: str) -> Iterator[Piece]:
        yield from super()._pieces(chapter)
        if not chapter:
            for index, ornament in enumerate(self._profile.ornaments):
                if index != self.lifted and ornament.kind in SIZES:
                    yield _thing(ornament.kind, ornament.x, ornament.y)
            for child, (x, y) in EASELS.items():
                yield Piece(x, y, partial(self._paint_easel, child))
            for series, spot in land.SIDE_BEDS.items():
                yield Piece(*spot, partial(self._paint_step, series))
            return
        yield Piece(*land.sign_spot(chapter), partial(self._paint_sign, chapter))
        for number in campaign.CHAPTERS[chapter]:
            yield Piece(*land.BEDS[number], partial(self._paint_bed, number))

    def _paint_bed(self, number: int, canvas: Canvas) -> None:
        profile = self._profile
        place = paint_bed(self._app, number, canvas, centred(land.BEDS[number], *land.BED))
        if stars := profile.stars.get(number):
            row = ["star"] * stars + (["extra-star"] if number in profile.extra_stars else [])
            for index, star in enumerate(row):
                canvas.art(icon(star), (place.centerx + 18 * (index - (len(row) - 1) / 2), place.bottom - 9), 20)
        elif is_open(self._app.store.profiles, profile, number):
            canvas.text(campaign.label(number), place.move(0, -5).center, 28, theme.CREAM)

    def _paint_easel(self, child: bool, canvas: Canvas) -> None:
        """Show today's date, and a flower once today's puzzle is solved."""
        (x, y), today = EASELS[child], date.today()
        paint_thing(canvas, "easel", (x, y))
        solved = today in (self._profile.childs_days if child else self._profile.days)
        canvas.art(flower(COLOURS[today.toordinal() % len(COLOURS)]) if solved else icon("sun"), (x - 16, y - 68), 36)
        canvas.text(str(today.day), (x + 18, y - 68), 24)
        canvas.art(icon("child" if child else "people"), (x, y - 40), 24)

    def _paint_step(self, series: str, canvas: Canvas) -> None:
        spot = land.SIDE_BEDS[series]
        canvas.box(centred(spot, *land.SIDE_BED), "#b97f47", 22)
        if series in self._profile.path_stars:
            canvas.box(centred(spot, 56, 46), "#3f9a4a", 17)
            canvas.art(flower(COLOURS[[*land.SIDE_BEDS].index(series) % len(COLOURS)]), spot, 52)
        else:
            canvas.box(centred(spot, 56, 46), theme.SOIL, 17)
            canvas.text(campaign.SIDE_PATH[series], spot, 20, theme.CREAM)

    def _paint_sign(self, chapter: str, canvas: Canvas) -> None:
        name, (x, y) = self._t(f"group.{chapter}"), land.sign_spot(chapter)
        board = centred((x, y - 22), text_width(name, 20) + 26, 38)
        canvas.box(centred((x, y + 6), 12, 56), theme.WOOD, 4)
        canvas.box(board.inflate(5, 5).move(0, 1), "#4a3626", 11)
        canvas.box(board, "#f3d49c", 9)
        canvas.text(name, board.center, 20)
