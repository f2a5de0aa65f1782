"""A thing that is being put somewhere in the garden, with any device."""

from pygame import FRect, Vector2
from pygame.math import clamp
from pygame.typing import Point

from ....art import SIZES, land
from ....engine import DIRECTIONS, Command
from ....storage import Ornament, Profile
from ....ui import centred

_STEP = 24
_LOWEST = land.HEIGHT - 6
_BEDS = [centred(spot, *land.BED).inflate(-20, -26) for spot in land.BEDS.values()]
_BEDS += [centred(spot, *land.SIDE_BED) for spot in land.SIDE_BEDS.values()]


def _on_the_ground(kind: str, spot: Point) -> Ornament:
    x = clamp(spot[0], 40, land.LENGTH - 40)
    return Ornament(kind, round(x), round(clamp(spot[1], land.horizon_y(x) + 14, _LOWEST)))


class OrnamentInHand:
    """The garden changes only when it is put down or given back, so nothing is lost by leaving."""

    def __init__(self, profile: Profile, kind: str, spot: Point, index: int | None = None) -> None:
        """`index` is its place among the person's ornaments. A new one has none."""
        self._ornaments, self.index = profile.ornaments, index
        self.ornament = _on_the_ground(kind, spot)
        while index is None and self.is_on_a_bed and spot[1] > 0:  # a new one starts where it may stay
            self.move_to(spot := (spot[0], spot[1] - _STEP))

    @property
    def footprint(self) -> FRect:
        return centred((self.ornament.x, self.ornament.y), 0.7 * SIZES[self.ornament.kind] + 20, 26)

    @property
    def is_on_a_bed(self) -> bool:
        """Whatever an earlier release let stand on a bed may go back to its place."""
        unmoved = self.index is not None and self._ornaments[self.index] == self.ornament
        return not unmoved and self.footprint.collidelist(_BEDS) >= 0

    def move_to(self, spot: Point) -> None:
        self.ornament = _on_the_ground(self.ornament.kind, spot)

    def step(self, command: Command) -> None:
        """A cabinet has two buttons for it: one goes along, and the other down and round again."""
        spot = Vector2(self.ornament.x, self.ornament.y)
        if command is Command.PREVIOUS:
            self.move_to((spot.x, 0 if spot.y == _LOWEST else spot.y + 2 * _STEP))
        else:
            self.move_to(spot + _STEP * Vector2(DIRECTIONS.get(command, (2, 0))))

    def put_down(self) -> int:
        """Return its index."""
        if self.index is None:
            self._ornaments.append(self.ornament)
            return len(self._ornaments) - 1
        self._ornaments[self.index] = self.ornament
        return self.index

    def give_back(self) -> None:
        if self.index is not None:
            del self._ornaments[self.index]
