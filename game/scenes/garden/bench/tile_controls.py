"""One way of handling tiles for the puzzles and all garden games: intents into lifts, turns and drops."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import product, starmap

from ....engine import (
    CABINET,
    DIRECTIONS,
    FINGER,
    KEYBOARD,
    MOUSE,
    PAD,
    STEPS,
    Command,
    Intent,
    Order,
    Pointer,
    Scanned,
)
from ....rules import Refusal
from ....rules.garden.plot import Planting
from ....ui import Button, Focus, centred, is_tall, theme
from ... import TileHandled
from .bench import Bench
from .bench_painter import Marks
from .carried_tile import Carry, has_room
from .tile_pointers import TAPPED, TilePointers


class TileControls:
    def __init__(self, bench: Bench, focus: Focus) -> None:
        self.bench, self.focus = bench, focus
        self.cursors: dict[str, Focus] = {}  # for sources that choose tiles apart from the scene's focus
        self.focus_source = KEYBOARD  # the device for which the scene's focus chooses tiles
        self._pointing = TilePointers(bench)

    @property
    def carry(self) -> Carry | None:
        """Return the tile that the commands act on. A gamepad's act only on its own."""
        carried, source = self.bench.carried, self.bench.source
        if source in carried or source in self.cursors or (self.cursors and source == self.focus_source != KEYBOARD):
            return carried.get(source)
        shared = (carry for other, carry in carried.items() if not self.cursors or not other.startswith((PAD, CABINET)))
        return carried.get(TAPPED) or next(shared, None)

    @property
    def steering(self) -> bool:
        return any(c.pointer is None and s != TAPPED and s not in self.cursors for s, c in self.bench.carried.items())

    def point_out(self, marks: Marks) -> None:
        """Bring the focus to the tile that a hint is about."""
        self.bench.complaints.pop(self.bench.source, None)
        for tile in (*marks.out, *marks.tiles)[:1]:
            self.focus.id = f"tile {tile}"

    def tile_buttons(self, source: str = "") -> list[Button]:
        bench = self.bench
        return [
            Button(f"tile {tile}", lie.rect, partial(self._lift_by_keys, tile), bare=True, radius=10)
            for tile, lie in bench.lies().items()
            if bench.is_free(tile) and not bench.gardening.refusal(tile, source or self.focus_source)
        ]

    def _places(self) -> dict[str, Planting]:
        """Return the places with room for the tile in hand, for the one switch's light to go round."""
        bench, carry = self.bench, self.carry
        if not (bench.app.store.settings.one_switch and self.steering and carry):
            return {}
        bed = bench.gardening.plot.bed
        places = (Planting(carry.tile, carry.pose, *cell) for cell in product(range(bed.rows), range(bed.columns)))
        return {f"place {one.row} {one.column}": one for one in places if has_room(bench.gardening.fault(one))}

    def _place_button(self, id: str, place: Planting) -> Button:
        lie = self.bench.in_bed(place)
        return Button(id, centred(lie.first_flower, lie.cell / 2), self._drop, bare=True, radius=lie.cell / 4)

    def buttons(self) -> list[Button]:
        """Return the tiles or a tile's places, and a turn button beside one that a click or a tap has lifted."""
        buttons = [*starmap(self._place_button, self._places().items())] if self.steering else self.tile_buttons()
        for source, carry in self.bench.carried.items():
            home = self.bench.lies()[carry.tile]
            if source == TAPPED or (carry.parked and not home.planting):
                beside = centred(home.centre, max(home.rect.size)).move(26, -26).topright
                place = centred(beside, 64).clamp(self.bench.stage.inflate(-16, -150))
                turn = partial(self.turn, carry)
                buttons.append(Button(f"turn {source}", place, turn, "", "turn", Command.ASIDE, theme.SUN, radius=32))
        return buttons

    def set_aside(self, buttons: Sequence[Button]) -> list[Button]:
        """While the arrows steer a tile, these buttons take no focus."""
        return [replace(b, shortcut=b.shortcut or Command.ASIDE) if self.steering else b for b in buttons]

    def handle(self, intent: Intent, buttons: Sequence[Button]) -> bool:
        """Handle an intent, and say whether it was used.

        `buttons` are all the scene's, and come before the tiles under them.
        """
        self.bench.source = intent.source
        if isinstance(intent, Pointer):
            on_button = any(not b.bare and b.enabled and b.rect.collidepoint(intent.position) for b in buttons)
            self.focus.hovered = ""
            return self._pointing.handle(intent, on_button)
        if isinstance(intent, Scanned) and (place := self._places().get(intent.id)) and self.carry:
            self.carry.steer_to(place.row, place.column)
        if not isinstance(intent, Order):
            return False
        if carry := self.bench.carried.get(intent.source):
            return self._steer(intent, carry)
        if intent.source in self.cursors:
            return self.cursors[intent.source].handle(intent, self.tile_buttons(intent.source))
        return False

    # The commands that have buttons.

    def turn(self, carry: Carry | None = None) -> None:
        if carry := carry or self.carry or self._lift_chosen():
            self.bench.turn(carry)
        elif self.bench.source.startswith((MOUSE, FINGER)):
            self.bench.complain(Refusal("lift_first"), centred(self._pointing.position, 40))

    def flip(self) -> None:
        if carry := self.carry or self._lift_chosen():
            carry.flip()
            self.bench.tell(TileHandled("turned"))

    def put_back(self) -> None:
        for source, carry in list(self.bench.carried.items()):
            if carry is self.carry:
                self.bench.put_back(source)
                return

    def _lift_chosen(self) -> Carry | None:
        """Turning with empty hands lifts the tile under the mouse or the focus, unless that would be a move."""
        if self.bench.source == MOUSE:
            return self._pointing.lift_under_mouse()
        chosen = self.cursors.get(self.bench.source, self.focus).current(self.tile_buttons(self.bench.source))
        if chosen is None or self.bench.source.startswith(FINGER):
            return None
        tile = int(chosen.id.split()[1])
        return self._lift_by_keys(tile) if self.bench.gardening.carries(tile, self.bench.source) else None

    # Keys and gamepads.

    def _lift_by_keys(self, tile: int) -> Carry | None:
        bench = self.bench
        planting = bench.lies()[tile].planting
        if carry := bench.lift(bench.source, tile):
            bare = bench.gardening.plot.bare(bench.gardening.planted())
            carry.steer_to(*((planting.row, planting.column) if planting else min(bare, default=(0, 0))))
        return carry

    def _drop(self) -> None:
        carry = self.bench.carried.get(self.bench.source)
        if carry and self.bench.drop(self.bench.source) and self.focus.id.startswith("tile") and carry.cell:
            self.focus.id = ""  # on to the next tile in the tray

    def _steer(self, order: Order, carry: Carry) -> bool:
        bench, command = self.bench, order.command
        if command is Command.TURN:
            self.turn(carry)
        elif command is Command.UNDO:
            bench.put_back(order.source)
        elif carry.pointer is not None:
            return False
        elif command is Command.CONFIRM:
            self._drop()
        elif command in DIRECTIONS:
            was = carry.cell
            carry.steer(*DIRECTIONS[command], tray_below=is_tall(bench.stage))
            if order.repeated and carry.cell is None:
                carry.cell = was  # a held arrow stops at the rim
            if carry.cell != was:
                bench.tell(TileHandled("moved"))
        elif command in STEPS and order.device == CABINET:
            carry.step(STEPS[command])
            bench.tell(TileHandled("moved"))
        elif command in STEPS:
            self._change_tile(carry, STEPS[command])
        else:
            return False
        return True

    def _change_tile(self, carry: Carry, steps: int) -> None:
        bench = self.bench
        loose = [t for t, lie in bench.lies().items() if t == carry.tile or (not lie.planting and bench.is_free(t))]
        loose = [tile for tile in loose if bench.gardening.carries(tile, self.bench.source)]
        bench.let_go(self.bench.source)
        tile = loose[(loose.index(carry.tile) + steps) % len(loose)]
        self.focus.id = f"tile {tile}"
        if (other := self._lift_by_keys(tile)) and carry.cell:
            other.steer_to(*carry.cell)
