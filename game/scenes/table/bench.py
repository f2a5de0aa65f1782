"""A seat at the card table is an animal on a bench, with its name, its pile and its keys."""

from collections.abc import Sequence
from typing import NamedTuple, TypedDict

from pygame import FRect, Vector2

from ...art import Drawing, Eyes, Pose, build_of, load, props
from ...rules.garden.sums import numeral
from ...ui import FILL, Canvas, bar, centred, columns, inset, rows, tag, tag_width, text_width, theme
from ..host.marks import draw_control
from ..host.race_marks import WORTH_A_SNAIL, Tag
from ..host.seated_match import SeatedMatch

_ROOMY = 200  # a panel so tall has room under the bench
_KEYS = 56
_BREADTH = 0.76  # of an animal, as a share of its height


class Manner(TypedDict, total=False):
    """How an animal is drawn, where it is not as its mood has it."""

    pose: Pose
    held: Drawing
    eyes: Eyes
    angle: float
    opacity: float


class SeatBench(NamedTuple):
    panel: FRect
    plank: FRect
    facing: int  # 1 if the middle of the table is to its right, or else -1
    feet: Vector2
    size: float  # of the animal
    beside: FRect  # all that is above the plank and not the animal's
    pile: FRect
    cards: FRect  # for the game to fill
    keys: Vector2

    @property
    def roomy(self) -> bool:
        return self.panel.height >= _ROOMY

    @property
    def heart(self) -> Vector2:
        return self.feet - (0, 0.5 * self.size)

    @property
    def lap(self) -> Vector2:
        return self.feet - (0, 0.26 * self.size)

    @property
    def shoulder(self) -> Vector2:
        return self.feet + Vector2(0.15 * self.facing, -0.37) * self.size

    @property
    def overhead(self) -> Vector2:
        return self.feet + Vector2(0.3 * self.facing, -0.96) * self.size

    def pile_art(self, count: int) -> Drawing:
        return props.pile(count, round(100 * self.pile.height / self.pile.width))

    def pile_top(self, count: int) -> tuple[float, float]:
        return self.pile.centerx, self.pile.bottom - (self.pile_art(count).height - 22) * self.pile.width / 100


def bench_in(panel: FRect, stage: FRect, *, pile: bool, cards: bool) -> SeatBench:
    """From the table's edge inwards come the animal, its pile, and its cards."""
    facing, roomy = 1 if panel.centerx <= stage.centerx + 1 else -1, panel.height >= _ROOMY
    plank = FRect(panel.x, panel.bottom - (82 if roomy else 26), panel.width, 32 if roomy else 26)
    height, keys = plank.y - panel.y, 0 if roomy else _KEYS
    pile_width = pile * min(72, 0.85 * height)
    size = min(height + 16, (panel.width - keys - pile_width) * (0.5 if cards else 1) / _BREADTH, 230)

    def part(start: float, width: float) -> FRect:
        return FRect(panel.x + start if facing > 0 else panel.right - start - width, panel.y, width, height + 4)

    taken = _BREADTH * size
    return SeatBench(
        panel,
        plank,
        facing,
        Vector2(part(0, taken).centerx, plank.y + 6),
        size,
        part(taken, panel.width - taken),
        part(taken, max(1, pile_width)),
        inset(part(taken + pile_width, panel.width - taken - pile_width - keys), 2, 0, 6),
        Vector2(part(22, _KEYS).centerx, plank.bottom + 27)
        if roomy
        else Vector2(part(panel.width - keys, keys).centerx, plank.y - 27),
    )


def draw_legs(canvas: Canvas, bench: SeatBench) -> None:
    plank, legs = bench.plank, 34 if bench.roomy else 8
    canvas.art(props.SHADOW, (plank.centerx + 8, plank.bottom + legs - 4), plank.width * (1 if bench.roomy else 0.6))
    for x in plank.x + 8, plank.right - 22:
        canvas.box(FRect(x - 2, plank.centery, 18, plank.height / 2 + legs + 2), theme.INK, 6)
        canvas.box(FRect(x + 0.5, plank.centery, 13, plank.height / 2 + legs - 0.5), "#b98248", 4)


def draw_bench(
    canvas: Canvas, bench: SeatBench, seated_match: SeatedMatch, seat: int, rim: str, count: int | None, bump: float
) -> None:
    """`bump` swells the number for a moment, when it has changed."""
    plank, person = bench.plank, seated_match.match.seats[seat]
    if rim:
        canvas.box(plank.inflate(16, 16), rim, 18)
    canvas.outlined(plank, build_of(person.look).colour, 10)
    badge = centred(
        (plank.centerx + bench.facing * (plank.width / 2 - 17), plank.centery), plank.height + 6 + 4 * round(3 * bump)
    )
    if count is not None:
        canvas.outlined(badge, theme.SUN if bump > 0.01 else theme.CREAM, 40)
        canvas.text(numeral(count), badge.center, 26 if bench.roomy else 22)
    name = plank.centerx - 16 * bench.facing * (count is not None), plank.centery + 1
    canvas.text(seated_match.name(seat), name, 22 if bench.roomy else 20, width=plank.width - 42)
    draw_control(canvas, person, bench.keys, lit=seated_match.just_pressed(seat))


def draw_pile(canvas: Canvas, bench: SeatBench, count: int, bump: float) -> None:
    if not count:
        return
    art, width = bench.pile_art(count), bench.pile.width
    canvas.art(art, (bench.pile.centerx, bench.pile.bottom - art.height * width / 200 + 3 * bump), width)


def draw_snail(canvas: Canvas, bench: SeatBench, seated_match: SeatedMatch, seat: int) -> None:
    """A seat with a delay has a snail, which is larger for a longer one. It crawls while a press is on its way."""
    match, plank = seated_match.match, bench.plank
    made, lands = match.referee.on_its_way(seat) or (0, 0)
    if lands - made >= WORTH_A_SNAIL:
        share = min(1, (match.now - made) / (lands - made))
        between = bench.beside.move(-_KEYS / 2 * bench.facing, 0)  # the animal and its keys
        track = centred((between.centerx, plank.y - 8), max(36, between.width - _KEYS - 30), 10)
        if bench.roomy:
            track = centred((plank.centerx + 36 * bench.facing, bench.keys.y + 12), plank.width - 120, 14)
        bar(canvas, track.inflate(5, 5), 0, track=theme.INK)
        bar(canvas, track, share, theme.SKY, theme.FADED_INK)
        canvas.art(load("creature/snail"), (track.x + share * track.width, track.y - 6), 54 if bench.roomy else 36)
    elif (delay := match.referee.delay(seat)) >= WORTH_A_SNAIL:
        size = 32 + 4 * round(min(delay, 4)) * (1 + bench.roomy / 2)
        at = bench.keys + Vector2(66 * bench.facing, 0) if bench.roomy else bench.keys + Vector2(-48 * bench.facing, 10)
        canvas.art(load("creature/snail"), at, size)


def draw_tags(canvas: Canvas, bench: SeatBench, tags: Sequence[Tag]) -> None:
    """Draw as many as fit. They lie under the bench if there is room, so as not to seem the next animal's."""
    right, y = bench.panel.right - 2, bench.panel.bottom + 11
    width = sum(tag_width(text, art) + 6 for text, _, art in tags)
    if bench.roomy and width < bench.panel.width - _KEYS - 22:
        right, y = right if bench.facing > 0 else bench.panel.x + width, bench.plank.bottom + 22
    for text, colour, art in tags:
        if right - tag_width(text, art) > bench.panel.x - 22:
            right -= tag(canvas, text, (right, y), colour, art, from_right=True) + 6


def draw_bubble(
    canvas: Canvas,
    bench: SeatBench,
    art: Drawing,
    text: str = "",
    colour: str = theme.WHITE,
    most: tuple[float, float] = (190, 132),
) -> None:
    """Draw it beside the face, and over no card of the table. Words that do not fit are left to the banner."""
    face = bench.feet - (0, 0.62 * bench.size)
    room = centred(face, min(max(84, bench.beside.width - 12), most[0]), min(bench.beside.height, most[1]))
    room.centerx = bench.beside.centerx + bench.facing * (10 + (room.width - bench.beside.width) / 2)
    room.centery = min(face.y, bench.plank.y - room.height / 2 - 4)
    upright = room.height > 100
    if text_width(text, theme.SMALL) > room.width - 12 - (not upright) * 50:
        text = ""
    edge, tip = room.centerx - bench.facing * (room.width / 2 - 4), room.centerx - bench.facing * (room.width / 2 + 16)
    y = min(face.y + 6, room.bottom - 30)
    for grown, fill in (3, theme.INK), (0, colour):
        canvas.box(room.inflate(2 * grown, 2 * grown), fill, 24 + grown)
        canvas.polygon(
            [(edge, y - 12 - grown), (tip - 2 * grown * bench.facing, y + 8 + grown / 2), (edge, y + 10 + grown)], fill
        )
    inner = inset(room, 6)
    if not text:
        canvas.art_in(art, inner)
        return
    picture, words = rows(inner, FILL, 34, gap=0) if upright else columns(inner, 48, FILL, gap=2)
    canvas.art_in(art, picture)
    canvas.text(text, words.center, 30, width=words.width)
