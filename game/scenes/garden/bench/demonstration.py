"""Shows with the pointing hand how to do what a hint marks: a drag, a turn, a tile to take, or Done."""

from collections.abc import Sequence

from ....art import tile_art
from ....engine import KEYBOARD
from ....rules.garden.tile import TURNS
from ....ui import Button, Canvas, point_at, show_drag
from ... import Context
from .bench import Bench
from .bench_painter import Marks


def how_to_drag(app: Context) -> str:
    devices = app.devices
    device = "pointer" if devices.pointing else "keys" if devices.in_use == KEYBOARD else "pad"
    return app.texts(f"practice.drag_{device}")


def demonstrate(canvas: Canvas, bench: Bench, marks: Marks, buttons: Sequence[Button]) -> None:
    if bench.shown_complaints:  # the hand and its tile would cover the reason
        return
    lies, places = bench.lies(), {button.id: button.rect for button in buttons}
    carried = {carry.tile: bench.in_hand(carry, lies[carry.tile]) for carry in bench.carried.values()}
    ghosts = sorted(marks.ghosts, key=lambda ghost: ghost.tile not in carried)
    tile = next(iter([*marks.out, *(ghost.tile for ghost in ghosts), *marks.tiles]), None)
    if tile not in lies:
        if "tick" in places:
            point_at(canvas, bench.motion, places["tick"].center)
        return
    lie = carried.get(tile) or lies[tile]
    if marks.out:
        tray = bench.gardening.trays()[0].rect
        show_drag(canvas, bench.motion, lie.centre, tray.center, tile_art(lie.shape), lie.rect.width)
    elif ghosts and (goal := bench.in_bed(ghosts[0])).shape == lie.shape:
        show_drag(canvas, bench.motion, lie.centre, goal.centre, tile_art(lie.shape), goal.rect.width, lie.rect.width)
    elif tile in carried and ghosts and goal.shape not in lie.shape.poses[:TURNS] and "flip" in places:
        point_at(canvas, bench.motion, places["flip"].center)
    elif tile in carried and (turn := next((places[id] for id in places if id.startswith("turn")), None)):
        point_at(canvas, bench.motion, turn.center)
    else:
        point_at(canvas, bench.motion, lie.first_flower)
