"""Stand-ins for people, who take a puzzle or a match through its stages for the gallery."""

from collections.abc import Iterator
from random import Random

from ..bots.bot import Level
from ..rules.garden.hints import PlantNext
from ..rules.garden.moves import Put, TakeOut
from ..rules.search import finish
from ..scenes.garden.puzzle import PuzzleScene
from ..scenes.match_scene import MatchScene
from .rig import Rig

GLANCE = 0.4
WARM_UP = 6  # actions; the first pictures of a match would show an empty table


def solve_by_hints(rig: Rig) -> Iterator[str]:
    scene = rig.scenes.top
    assert isinstance(scene, PuzzleScene)
    puzzling = scene.puzzling
    while not puzzling.solved:
        rig.tap("h")
        rig.wait_until(lambda: puzzling.hint)
        rig.tap("h", "h")
        rig.wait(GLANCE)
        yield "hint"
        if hint := puzzling.hint:
            puzzling.play(Put(0, hint.planting) if isinstance(hint, PlantNext) else TakeOut(0, hint.tiles))


def match_tour(rig: Rig) -> Iterator[str]:
    """Plays the people's seats as a bot would, and yields once for each kind of moment that comes up."""
    scene = rig.scenes.top
    assert isinstance(scene, MatchScene)
    match, sitting, seen = scene.match, scene.sitting, set()
    stand_ins = {seat: match.game.bot(match.rules, seat, Level.HARD, Random(seat)) for seat in sitting.people}
    rig.wait(GLANCE)
    while rig.scenes.top is scene:
        played, mover, race = len(match.history.entries), sitting.mover, match.awaiting.race
        last = match.history.entries[-1].action["do"] if played else "start"
        moment = last + ("-to-move" if mover is not None else "")
        if moment not in seen and (played > WARM_UP or not played):
            seen.add(moment)
            yield moment
        if mover is not None:
            if move := finish(stand_ins[mover].move(match.view(mover))):
                sitting.play(move)
        elif race and not match.holding:
            for seat in set(stand_ins).intersection(race.seats):
                if finish(stand_ins[seat].react(match.view(seat))):
                    rig.wait(0.2)
                    sitting.press(seat)
                    break
        rig.wait(GLANCE)
