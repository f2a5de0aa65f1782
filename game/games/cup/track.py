"""Between the Cup's games, the animals race along a track by their points."""

from itertools import zip_longest
from math import pi, sin

from pygame import FRect, Vector2
from pygame.math import lerp, smoothstep

from ...art import TROPHY, Pose, build_of, die_art, die_sides, icon, props
from ...rules.cards.pack import Card, Face
from ...scenes.host.board import cover
from ...scenes.host.seated_match import SeatedMatch
from ...ui import FILL, Canvas, along, at_most, centred, columns, inset, rows, tag, theme, tumble
from .rules import GAME_OF_FACE, Standing

RUN = 1.8  # seconds
_HOPS = 5
_CHECK = 14
_BEYOND = 130  # from the finish line to the end of the lanes


def draw_track(
    canvas: Canvas, area: FRect, seated_match: SeatedMatch, view: Standing, latest: str, progress: float
) -> None:
    """As `progress` goes to 1 each animal runs the points of the last game. In the end the leader crosses the line."""
    games, ground = rows(area, 84, FILL, gap=26)
    _draw_games(canvas, games, view, latest)
    count = len(view.totals)
    ground = at_most(ground, height=210 * count)
    lanes = rows(ground, *[FILL] * count, gap=0)
    canvas.box(ground.inflate(12, 12).move(4, 6), "#93bb74", 22)
    canvas.box(ground.inflate(12, 12), theme.CREAM, 22)
    for number, lane in enumerate(lanes):
        canvas.box(inset(lane, 0, 1.5), ("#d9a877", "#d19d6b")[number % 2], 16)
    for step in range(int(ground.height / _CHECK)):
        for across in 0, 1:
            square = FRect(ground.right - _BEYOND + _CHECK * across, ground.y + _CHECK * step, _CHECK, _CHECK)
            canvas.box(square, theme.INK if (step + across) % 2 else theme.WHITE, 0)
    for seat, lane in enumerate(lanes):
        _draw_runner(canvas, lane, seated_match, view, seat, progress)


def share_run(view: Standing, seat: int, games: int | None = None) -> float:
    """Return how much of the track a seat has run after so many games. The leader runs an equal part in each."""
    played = view.points[:games]
    totals = [sum(points) for points in zip(*played, strict=True)]
    return totals[seat] / max(totals) * len(played) / view.length if played else 0


def _draw_games(canvas: Canvas, area: FRect, view: Standing, latest: str) -> None:
    """The evening's games lead to the trophy. Those that are over have a tick."""
    *places, cup = columns(area, *[FILL] * view.length, 76, gap=10)
    for number, (game, place) in enumerate(zip_longest(view.game_ids, places)):
        card = at_most(place, 130)
        canvas.panel(card, theme.SUN if game == latest else theme.CREAM, 16)
        canvas.art_in(cover(game) if game else icon("help"), inset(card, 6 if game else 18))
        if number < len(view.points):
            canvas.art(icon("tick"), card.move(-8, -6).bottomright, 34)
    canvas.art_in(TROPHY, cup.inflate(10, 20))


def _draw_runner(
    canvas: Canvas, lane: FRect, seated_match: SeatedMatch, view: Standing, seat: int, progress: float
) -> None:
    look, total, gain = seated_match.match.seats[seat].look, view.totals[seat], view.points[-1][seat]
    colour, size = build_of(look).colour, min(150, 1.3 * lane.height, lane.width / 5)
    sign = FRect(lane.x + 8, lane.centery - 17, 178, 34)
    way = lerp(share_run(view, seat, len(view.points) - 1), share_run(view, seat), smoothstep(0, 1, progress))
    x = lerp(sign.right + 0.3 * size, lane.right - _BEYOND + _CHECK, way)
    canvas.box(FRect(sign.centerx, lane.centery - 7, x - sign.centerx, 14), colour, 7)
    canvas.outlined(sign, colour, 10)
    canvas.text(seated_match.name(seat), sign.center, 22, width=sign.width - 10)
    leads = progress == 1 and (seat in view.leaders if view.leaders else total == max(view.totals))
    feet = Vector2(x, min(lane.bottom - 3, lane.centery + size / 2))
    if leads:
        canvas.art(props.RAYS, feet - (0, size / 2), 1.2 * size)
    canvas.art(props.SHADOW, feet + Vector2(4, -2), 0.7 * size)
    hop = 0.2 * size * abs(sin(_HOPS * pi * progress))
    pose = Pose.CHEER if leads else Pose.READY if 0 < progress < 1 else Pose.REST
    seated_match.app.puppets.draw_whole(canvas, look, feet - (0, hop), size, watching=lane.midright, pose=pose)
    badge = centred((x + 0.4 * size + 26, lane.centery), 44)
    canvas.outlined(badge, theme.SUN if leads else theme.CREAM, 30)
    canvas.text(str(total if progress == 1 else total - gain), badge.center, 26)
    behind = x - 0.4 * size - 30
    tag(canvas, f"+{gain}", (behind if behind > sign.right + 30 else badge.right + 34, lane.centery), theme.WHITE)


def draw_choosing(canvas: Canvas, area: FRect, seated_match: SeatedMatch, faces: list[Face], progress: float) -> None:
    """The last of the faces is still tumbling, until `progress` is 1."""
    for number, card in enumerate(along(at_most(area, 1100, 1000 if area.height > area.width else 440), *[FILL] * 3)):
        canvas.panel(card, theme.CREAM if number < len(faces) else theme.GRASS, 24)
        if number < len(faces):
            die, picture, name = rows(inset(card, 16), 100, FILL, 44, gap=8)
            side, landed = Card(None, faces[number]), 1 if number < len(faces) - 1 else progress
            tumble(canvas, die_sides(side), die_art(side), die.center, 96, landed)
            if landed == 1:
                game = GAME_OF_FACE[faces[number]]
                canvas.art_in(cover(game), picture)
                canvas.text(seated_match.app.texts(f"game.{game}"), name.center, 32, width=name.width)
