"""The podium shows everybody at the end of a match, with their place, their award and the evening's crowns."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from pygame import FRect, Vector2
from pygame.typing import Point

from ...art import TROPHY, Pose, build_of, icon, props
from ...match import Seat
from ...ui import FILL, LONG_AGO, Canvas, at_most, columns, grid, inset, is_tall, rows, tag, text_width, theme
from .. import Context

_HEIGHTS = 164, 144, 128, 116  # of the steps; the last serves every later place
_NARROWEST, _WIDEST = 204, 290
AWARD_ICONS = {
    "quickest": "clock",
    "sum": "plus",
    "comeback": "redo",
    "finisher": "sun",
    "memory": "hint",
    "catcher": "hand",
    "streak": "star",
    "careful": "shield",
    "caller": "sound",
    "sharp": "eye",
    "flowers": "trowel",
    "gardener": "trowel",
    "swaps": "turn",
}


class Finisher(NamedTuple):
    seat: Seat
    place: int
    score: str
    award: str  # or ""
    crowns: int
    lit: bool  # its award is being given
    stars: int = 0  # for its garden


def _draw_crowns(canvas: Canvas, one: Finisher, centre: Point) -> None:
    if one.crowns:
        tag(canvas, str(one.crowns), centre, theme.WHITE, icon("crown"))


def _draw_stars(canvas: Canvas, one: Finisher, right: Point) -> None:
    if one.stars:
        tag(canvas, f"+{one.stars}", right, theme.WHITE, icon("star"), from_right=True)


def _draw_card(canvas: Canvas, rect: FRect, one: Finisher, colour: str = theme.CREAM) -> None:
    if one.lit:
        canvas.box(rect.inflate(12, 12), theme.WHITE, 28)
    canvas.panel(rect, colour)


def _draw_award(canvas: Canvas, app: Context, one: Finisher, area: FRect) -> None:
    if not one.award:
        return
    picture, words = columns(area, 32, FILL, gap=4)
    canvas.art(icon(AWARD_ICONS.get(one.award, "medal")), picture.center, 32)
    canvas.paragraph(app.texts(f"award.{one.award}"), words, theme.SMALL, align="left")


def on_the_steps(area: FRect, places: Sequence[int]) -> int:
    """Count those on the podium. Those who share a place stand level: all on a step, or all below."""
    room = int(area.width // _NARROWEST)
    counts = (sum(place <= last for place in places) for last in sorted(places, reverse=True))
    return next((count for count in counts if count <= room), room)


def _rest(area: FRect, stage: FRect, count: int) -> tuple[int, bool, float]:
    """For those below the podium, return the number in a row, whether awards have room, and the height."""
    across = 2 if is_tall(stage) else 4 + (count > 8)
    roomy = count <= across or area.height > 800
    return across, roomy, (132 if roomy else 88) * ceil(count / across)


def podium_floor(area: FRect, stage: FRect, places: Sequence[int]) -> float:
    """Return the height at which the steps stand."""
    above = rows(area, FILL, _rest(area, stage, len(places) - on_the_steps(area, places))[2])[0]
    return at_most(above, height=600).bottom


def _draw_step(canvas: Canvas, app: Context, one: Finisher, step: FRect) -> None:
    _draw_card(canvas, step, one, theme.SUN if one.place == 1 else theme.CREAM)
    canvas.box(FRect(step.x - 3, step.y - 3, step.width + 6, 14), build_of(one.seat.look).colour, 7)
    name, score, award = rows(inset(step, 8, 12, 2), 32, 22, 46, gap=0)
    canvas.text(f"{one.place}. {app.texts.name(one.seat)}", name.center, theme.LARGE, width=name.width)
    canvas.text(one.score, score.center, 20, width=score.width)
    width = text_width(app.texts(f"award.{one.award}") if one.award else "", theme.SMALL) + 40
    _draw_award(canvas, app, one, at_most(award, min(236, width)))


def _draw_winner(canvas: Canvas, app: Context, look: str, step: FRect, size: float, trophy: str, since: float) -> None:
    """The Cup comes down beside its winner. Any other trophy is held in a paw."""
    if trophy != "cup":
        app.puppets.draw_whole(
            canvas, look, step.move(0, 4).midtop, size, pose=Pose.HOLD, held=icon(trophy), eyes="glad"
        )
        return
    size, landed = min(0.9 * size, step.width / 1.7), app.motion.ease(since + 0.5, 0.7)
    cup = Vector2(step.centerx + 0.38 * size, step.y - 0.54 * size)
    canvas.art(props.RAYS, cup - (0, 0.1 * size), 1.2 * size, zoom=app.motion.pop(since + 1.1))
    canvas.art(TROPHY, cup - (0, 0.5 * size * (1 - landed)), 0.94 * size, opacity=landed)
    pose = Pose.CHEER if landed == 1 else Pose.READY
    app.puppets.draw_whole(canvas, look, step.move(-0.42 * size, 4).midtop, 0.9 * size, watching=cup, pose=pose)


def draw_podium(
    canvas: Canvas, app: Context, area: FRect, finishers: Sequence[Finisher], trophy: str, since: float = LONG_AGO
) -> None:
    """The first stands in the middle, and the next ones to the left and the right by turns."""
    places = [one.place for one in finishers]
    count, floor = on_the_steps(area, places), podium_floor(area, canvas.stage, places)
    standing, rest = [*finishers[1:count:2][::-1], *finishers[:count:2]], finishers[count:]
    across, roomy, height = _rest(area, canvas.stage, len(rest))
    below, size = rows(area, FILL, height)[1], min(270, floor - area.y - _HEIGHTS[0])
    spare = max(0, area.width - count * (_NARROWEST + 6)) / max(1, places[:count].count(1))
    extras = [min(spare, 150) * (one.place == 1 and trophy == "cup") for one in standing]
    width = min(_WIDEST, (area.width - sum(extras)) / max(1, count) - 6)
    for one, column in zip(standing, columns(area, *(width + extra for extra in extras), gap=6), strict=True):
        high = _HEIGHTS[min(one.place, len(_HEIGHTS)) - 1]
        step = FRect(column.x, floor - high, column.width, high)
        _draw_step(canvas, app, one, step)
        if one.place == 1:
            _draw_winner(canvas, app, one.seat.look, step, size, trophy, since)
        else:
            facing, middle = 1 if step.centerx < area.centerx else -1, (area.centerx, step.y - size)
            feet = step.move(0, 4).midtop
            app.puppets.draw_whole(canvas, one.seat.look, feet, min(0.85 * size, width), facing=facing, watching=middle)
        _draw_crowns(canvas, one, step.move(30, -10).topleft)
        _draw_stars(canvas, one, step.move(-2, -10).topright)
    for one, rect in zip(rest, grid(below, len(rest), across, 8, (350, 132)), strict=True):
        sign = _draw_beside_sign(canvas, app, one, rect)
        name, score, award = rows(sign, 26, 24, 46 * roomy, gap=0)
        canvas.text(f"{one.place}. {app.texts.name(one.seat)}", name.midleft, align="left", width=name.width)
        canvas.text(one.score, score.midleft, theme.SMALL, align="left", width=score.width - 30)
        if roomy:
            _draw_award(canvas, app, one, award)
        elif one.award:
            canvas.art(icon(AWARD_ICONS.get(one.award, "medal")), score.move(-14, 0).midright, 28)


def _draw_beside_sign(canvas: Canvas, app: Context, one: Finisher, area: FRect) -> FRect:
    """Stand an animal on the ground beside a sign, and return the room on the sign."""
    size = min(area.height + 10, area.width * (0.42 if area.width > 260 else 0.3))
    ground, sign = columns(area, 0.72 * size, FILL, gap=0)
    sign = FRect(sign.x, max(sign.y + 8, sign.bottom - 108), sign.width, min(108, sign.height - 8))
    _draw_card(canvas, sign, one)
    canvas.art(props.SHADOW, ground.midbottom, 0.7 * size)
    app.puppets.draw_whole(canvas, one.seat.look, ground.midbottom, size)
    _draw_crowns(canvas, one, sign.move(-26, -3).topright)
    _draw_stars(canvas, one, sign.move(-60 * bool(one.crowns), -6).topright)
    return inset(sign, 7, 4)


def draw_team(canvas: Canvas, app: Context, area: FRect, finishers: Sequence[Finisher]) -> None:
    across = 2 if is_tall(canvas.stage) else min(4, len(finishers))
    for one, rect in zip(finishers, grid(area, len(finishers), across, 8, (350, 124)), strict=True):
        name, award = rows(_draw_beside_sign(canvas, app, one, rect), 26, 46 * bool(one.award), gap=0)
        canvas.text(app.texts.name(one.seat), name.center, width=name.width)
        _draw_award(canvas, app, one, award)
