"""The potting bench: where every tile is, which are being carried, and what may be done with them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from pygame import FRect, Vector2
from pygame.typing import Point

from ....engine import KEYBOARD
from ....match.timing import COMPLAINT
from ....rules import Refusal
from ....rules.garden.plot import Planting, Plot
from ....rules.garden.tile import Tile
from ....ui import centred, is_tall, placed
from ... import Context, Refused, TileHandled
from .carried_tile import Carry
from .places import BedPlace, Tray, shelve

REACH, FORGIVING_REACH = 0.75, 1.5  # in cells


class Gardening(Protocol):
    """What a puzzle or a game tells the bench. `plant` and `put_aside` may raise a Refusal."""

    @property
    def plot(self) -> Plot: ...

    def planted(self) -> Sequence[Planting]: ...

    def trays(self) -> list[Tray]: ...

    def refusal(self, tile: int, source: str) -> Refusal | None:
        """Say why this device may not touch this tile now."""

    def carries(self, tile: int, source: str) -> bool:
        """Say whether this tile may be lifted. If it may be touched but not lifted, choosing it is a whole move."""

    def pick(self, tile: int) -> None:
        """Make the move that consists of choosing this tile."""

    def fault(self, planting: Planting) -> Refusal | None: ...

    def plant(self, planting: Planting) -> None: ...

    def put_aside(self, tile: int) -> None:
        """Take a planted tile out of the bed."""


class Lie(NamedTuple):
    centre: Vector2
    cell: float
    pose: int
    shape: Tile  # the tile as its pose turns it
    planting: Planting | None = None

    @property
    def rect(self) -> FRect:
        return centred(self.centre, self.shape.columns * self.cell, self.shape.rows * self.cell)

    @property
    def first_flower(self) -> Vector2:
        """Return the centre of the tile's first flower, which unlike the tile's own centre is never in a gap."""
        (row, column), _ = self.shape.flowers[0]
        return self.rect.topleft + Vector2(column + 0.5, row + 0.5) * self.cell

    def covers(self, point: Point) -> bool:
        x, y = (Vector2(point) - self.rect.topleft) / self.cell
        return (y // 1, x // 1) in dict(self.shape.flowers)


@dataclass(frozen=True)
class Complaint:
    refusal: Refusal
    at: float
    place: FRect
    tried: Planting | None = None


class Bench:
    def __init__(self, app: Context, gardening: Gardening, area: Callable[[], FRect], *, forgiving: bool) -> None:
        """`area` gives the room for the bed on the present stage."""
        self.gardening, self.forgiving = gardening, forgiving
        self.app, self.motion, self.tell = app, app.motion, app.happenings.tell
        self._area = area
        self.carried: dict[str, Carry] = {}  # by source
        self.complaints: dict[str, Complaint] = {}  # by source, or by seat
        self.source = KEYBOARD  # of the intent being handled
        self._poses: dict[int, int] = {}  # of the tiles in trays, as they were left
        self._lies: tuple[object, dict[int, Lie]] = None, {}  # the last ones, after what they followed from

    @property
    def stage(self) -> FRect:
        return self.app.stage

    @placed
    def bed(self) -> BedPlace:
        return BedPlace(self._area(), self.gardening.plot.bed)

    def lies(self) -> dict[int, Lie]:
        """Say where each tile rests, or did before it was lifted: first the trays' tiles, then the bed's."""
        trays, planted = self.gardening.trays(), tuple(self.gardening.planted())
        if (state := (trays, planted, dict(self._poses), self.bed, self.gardening.plot)) != self._lies[0]:
            self._lies = state, self._lay_out(trays, planted)  # every step asks, and few change anything
        return self._lies[1]

    def _lay_out(self, trays: Sequence[Tray], planted: Sequence[Planting]) -> dict[int, Lie]:
        plot, found = self.gardening.plot, {}
        for tray in trays:
            slots = tray.slots or tray.tiles
            poses = {} if tray.upright else self._poses
            shapes = [plot.tiles[tile].poses[poses.get(tile, 0)] for tile in slots]
            sizes = tuple((shape.rows, shape.columns) for shape in shapes)
            cell, centres = shelve(sizes, tray.rect.width, tray.rect.height, min(tray.largest, int(self.bed.cell)))
            for tile, shape, centre in zip(slots, shapes, centres, strict=True):
                if tile in tray.tiles:
                    found[tile] = Lie(centre + tray.rect.topleft, cell, poses.get(tile, 0), shape)
        in_reading_order = sorted(planted, key=lambda one: (one.row, one.column))
        return found | {one.tile: self.in_bed(one) for one in in_reading_order}

    def in_bed(self, planting: Planting) -> Lie:
        shape = self.gardening.plot.tiles[planting.tile].poses[planting.pose]
        centre = self.bed.centre((planting.row, planting.column), shape)
        return Lie(centre, self.bed.cell, planting.pose, shape, planting)

    def in_hand(self, carry: Carry, home: Lie) -> Lie:
        if carry.pointer is not None and not carry.parked:
            return Lie(carry.pointer - carry.grip * self.bed.cell, self.bed.cell, carry.pose, carry.shape)
        if carry.cell is not None:
            return Lie(self.bed.centre(carry.cell, carry.shape), self.bed.cell, carry.pose, carry.shape)
        frame = self.bed.frame
        beside = Vector2(frame.move(0, 130).midbottom if is_tall(self.stage) else frame.move(130, 0).midright)
        centre = beside if home.planting and not carry.turns_on_tap else home.centre + Vector2(0, -8)
        return Lie(centre, min(self.bed.cell, home.cell * 1.15), carry.pose, carry.shape)

    def aim(self, carry: Carry) -> Planting | None:
        """Say where the tile would be planted if it were let go. Off the bed, that is None."""
        if carry.pointer is None:
            return carry.cell and Planting(carry.tile, carry.pose, *carry.cell)
        centre = carry.pointer - carry.grip * self.bed.cell
        if carry.parked or not (self.bed.frame.collidepoint(centre) or self.bed.soil.collidepoint(carry.pointer)):
            return None
        reach = FORGIVING_REACH if self.forgiving else REACH
        corner, fault = self.bed.corner(centre, carry.shape), self.gardening.fault
        return (
            carry.snap(corner, reach, fault, any_pose=self.forgiving)
            or carry.over(self.bed.cell_at(carry.pointer), corner, fault)
            or Planting(carry.tile, carry.pose, round(corner[0]), round(corner[1]))
        )

    def is_free(self, tile: int) -> bool:
        return all(carry.tile != tile for carry in self.carried.values())

    def lift(self, source: str, tile: int) -> Carry | None:
        """Lift a tile. Return None if it may not be touched, or if choosing it was a whole move."""
        lie = self.lies()[tile]
        self.complaints.pop(self.source, None)
        if refusal := self.gardening.refusal(tile, source):
            self.complain(refusal, lie.rect)
        elif not self.gardening.carries(tile, source):
            self.gardening.pick(tile)
        elif self.is_free(tile):
            self.carried[source] = Carry(self.gardening.plot, tile, lie.pose, lifted_at=self.motion.now)
            self.tell(TileHandled("lifted"))
            return self.carried[source]
        return None

    def turn(self, carry: Carry) -> None:
        carry.turn()
        self.complaints.pop(self.source, None)
        self.tell(TileHandled("turned"))

    def drop(self, source: str) -> bool:
        """Plant the carried tile, and say whether the hand is empty now. A tile that is refused stays in the hand."""
        carry = self.carried[source]
        planting = self.aim(carry)
        if planting is None:
            self.put_back(source)
            return True
        lie = self.lies()[carry.tile]
        try:
            if planting != lie.planting:
                self.gardening.plant(planting)
        except Refusal as refusal:
            self.complain(refusal, self.in_bed(planting).rect, planting)
            return False
        self.carried.pop(source, None)
        self.complaints.pop(self.source, None)
        self.tell(TileHandled("planted"))
        return True

    def put_back(self, source: str) -> None:
        """Put the carried tile into its tray."""
        carry = self.let_go(source)
        lie = self.lies()[carry.tile]
        self.tell(TileHandled("put back"))
        if lie.planting:
            try:
                self.gardening.put_aside(carry.tile)
            except Refusal as refusal:
                self.complain(refusal, lie.rect)

    def let_go(self, source: str) -> Carry:
        """Return the carried tile to where it was lifted from. In a tray it stays turned."""
        carry = self.carried.pop(source)
        self._poses[carry.tile] = carry.pose
        return carry

    def let_go_all(self) -> None:
        for source in list(self.carried):
            self.let_go(source)

    def settle(self) -> None:
        """Empty the hands whose tiles may no longer be touched."""
        for source, carry in list(self.carried.items()):
            if not self.gardening.carries(carry.tile, source):
                self.let_go(source)

    @property
    def shown_complaints(self) -> dict[str, Complaint]:
        return {whose: one for whose, one in self.complaints.items() if self.motion.now - one.at < COMPLAINT}

    def complain(self, refusal: Refusal, place: FRect, tried: Planting | None = None, whose: str = "") -> None:
        self.complaints[whose or self.source] = Complaint(refusal, self.motion.now, place, tried)
        self.tell(Refused(self.app.texts(f"refusal.{refusal.reason}")))
