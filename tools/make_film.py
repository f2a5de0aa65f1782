"""Make the README's moving picture, of four people in a Planting Race: python -m tools.make_film"""

from pathlib import Path
from random import Random

import pygame
from PIL import Image

from game.gallery.gallery import rig_for
from game.gallery.rig import without_display
from game.match import ANIMALS, Age, Seat
from game.match.catalog import CATALOG
from game.scenes import Screen
from game.scenes.host import match_setup
from tools.planters import Solver

_FILM = Path(__file__).resolve().parent.parent / "docs" / "pictures" / "race.gif"
_SIZE, _FRAME = (800, 450), 0.1
_FAMILY = {Age.SMALL_CHILD: 19, Age.CHILD: 11, Age.GROWN_UP: 5}  # frames from one press to the next


def _main() -> None:
    without_display()
    rig, ages = rig_for("race", "en", _SIZE), [*Age, Age.GROWN_UP]
    family = [Seat(animal).aged(age) for animal, age in zip(ANIMALS, ages, strict=False)]
    seats = match_setup.completed(rig.app, CATALOG["race"], family)
    rig.scenes.reset(Screen.MATCH, match_setup.record_for(rig.app, "race", seats, {}))
    table, frames = rig.scenes.top.seated_match, list[Image.Image]()
    people = [Solver(table.match, seat, Random(seat)) for seat in range(len(seats))]
    rig.wait_until(lambda: table.match.choosing is not None)
    while not table.match.view().sheet or table.match.holding:
        for person in people:
            is_ready = (len(frames) + person.seat) % _FAMILY[seats[person.seat].age] == 0
            if is_ready and (key := person.next_key()) is not None:
                table.key(person.seat, key)
        frames.append(Image.frombytes("RGB", _SIZE, pygame.image.tobytes(rig.picture(), "RGB")))
        rig.wait(_FRAME)
    palette = frames[len(frames) * 3 // 4].quantize()
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    first.save(_FILM, save_all=True, append_images=rest, duration=1000 * _FRAME, loop=0)
    rig.arcade.close()


if __name__ == "__main__":
    _main()
