"""Tiles under the mouse and under fingers: dragged, or lifted by one click and planted by the next."""

from pygame import Vector2

from ....engine import FINGER, MOUSE, Pointer, Touch
from ....rules import Refusal
from .bench import Bench, Lie
from .carried_tile import Carry

DRAG = 14  # a press that moves less than this is a click
DOUBLE_CLICK = 0.4  # its second half is not a wish to turn the tile
NEAR_BED = 30
TAPPED = "tapped"  # the source of a tile that a finger lifted and left: the next finger goes on with it


class TilePointers:
    def __init__(self, bench: Bench) -> None:
        self.bench = bench
        self.position = Vector2()
        self._window_size = bench.app.window.native.size
        self._picking: dict[str, tuple[int, Vector2]] = {}  # by source: a tile that is taken by a click, and where

    def lift_under_mouse(self) -> Carry | None:
        tile = self._tile_at(self.position)
        if tile is None or not self.bench.gardening.carries(tile, MOUSE):
            return None
        return self._lift(MOUSE, tile, self.position, held=False)

    def _tile_at(self, point: Vector2) -> int | None:
        lies = {tile: lie for tile, lie in self.bench.lies().items() if self.bench.is_free(tile)}

        def near(lie: Lie) -> bool:
            return not lie.planting and lie.rect.inflate(12, 12).collidepoint(point)

        return next((t for t, lie in lies.items() if lie.covers(point) or near(lie)), None)

    def _lift(self, source: str, tile: int, point: Vector2, *, held: bool) -> Carry | None:
        lie = self.bench.lies()[tile]
        if carry := self.bench.lift(source, tile):
            carry.pointer, carry.grip = point, (point - lie.centre) / lie.cell
            carry.pressed_at, carry.parked = (point, False) if held else (None, not lie.planting)
        return carry

    def _call_off_drags_if_resized(self) -> None:
        """After a resize, another part of the bed lies under a pointer that has not moved."""
        if (size := self.bench.app.window.native.size) != self._window_size:
            self._window_size = size
            for source, carry in list(self.bench.carried.items()):
                if carry.pressed_at is not None:
                    self.bench.let_go(source)

    def handle(self, intent: Pointer, on_button: bool) -> bool:
        self._call_off_drags_if_resized()
        bench, source, point = self.bench, intent.source, Vector2(intent.position)
        self.position = point
        carry = bench.carried.get(source)
        if intent.touch is Touch.UP and source in self._picking:
            self._pick(source, point)
        if carry:
            carry.pointer = point
            if carry.pressed_at is not None and point.distance_to(carry.pressed_at) > DRAG:
                carry.dragged, carry.parked = True, False
        if intent.touch is Touch.UP and carry and carry.pressed_at is not None:
            self._release(intent, carry)
        if carry and source == MOUSE and carry.pressed_at is None:
            away = not bench.bed.frame.inflate(NEAR_BED, NEAR_BED).collidepoint(point)
            carry.parked = on_button or (away and not bench.lies()[carry.tile].planting)
        if intent.touch is Touch.DOWN and not on_button:
            if carry and carry.parked:
                self._click_in_tray(carry, point)
            elif carry:
                bench.drop(source)
            else:
                self._touch(source, point)
            return True
        return bool(carry) and not on_button

    def _click_in_tray(self, carry: Carry, point: Vector2) -> None:
        """A click on the lifted tile takes hold of it again, to turn or drag it. A click elsewhere puts it down."""
        bench = self.bench
        lie = bench.in_hand(carry, bench.lies()[carry.tile])
        if lie.rect.inflate(12, 12).collidepoint(point):
            carry.pressed_at = point
            carry.turns_on_tap = bench.motion.now - carry.lifted_at > DOUBLE_CLICK
        else:
            bench.put_back(MOUSE)
            if (tile := self._tile_at(point)) is not None and bench.gardening.carries(tile, MOUSE):
                self._lift(MOUSE, tile, point, held=True)

    def _touch(self, source: str, point: Vector2) -> None:
        bench, tile = self.bench, self._tile_at(point)
        if source.startswith(FINGER) and (tapped := bench.carried.get(TAPPED)):
            lie = bench.in_hand(tapped, bench.lies()[tapped.tile])
            on_it = lie.rect.collidepoint(point)
            if on_it or (bench.bed.frame.collidepoint(point) and tile is None):
                bench.carried[source] = bench.carried.pop(TAPPED)
                tapped.pointer = tapped.pressed_at = point
                tapped.grip, tapped.dragged = (point - lie.centre) / lie.cell if on_it else Vector2(), not on_it
                return
            if tile is None:
                bench.put_back(TAPPED)
            else:
                bench.let_go(TAPPED)
        if tile is None:
            return
        if bench.gardening.refusal(tile, source) or bench.gardening.carries(tile, source):
            self._lift(source, tile, point, held=True)
        else:
            self._picking[source] = tile, point

    def _pick(self, source: str, point: Vector2) -> None:
        """Choosing such a tile is a whole move, which somebody who drags it into the bed does not mean."""
        (tile, start), bench = self._picking.pop(source), self.bench
        if not (lie := bench.lies().get(tile)):
            return
        if not lie.planting and bench.bed.frame.collidepoint(point) and point.distance_to(start) > DRAG:
            bench.complain(Refusal("take_first", piece=tile), lie.rect)
        else:
            bench.lift(source, tile)

    def _release(self, intent: Pointer, carry: Carry) -> None:
        bench, source = self.bench, intent.source
        carry.pressed_at = None
        if carry.dragged:
            if not bench.drop(source):
                bench.let_go(source)
            return
        if carry.turns_on_tap:
            bench.turn(carry)
        if intent.device == FINGER:
            if TAPPED in bench.carried:
                bench.let_go(TAPPED)
            carry.pointer, carry.turns_on_tap = None, True
            bench.carried[TAPPED] = bench.carried.pop(source)
