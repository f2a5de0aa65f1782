"""Stand-ins for people, who take a puzzle or a match through its stages for the gallery."""

from collections.abc import Iterator
from random import Random

from ..bots.bot import Level
from ..rules.cards.domino import Lay
from ..rules.contract import Move
from ..rules.garden.draft import Draft
from ..rules.garden.hints import PlantNext
from ..rules.garden.lucky import PlantSum
from ..rules.garden.moves import Put, Swap, TakeOut
from ..rules.search import finish
from ..scenes.garden.garden_board import GardenBoard
from ..scenes.garden.puzzle import PuzzleScene
from ..scenes.match_scene import MatchScene
from ..scenes.table.domino import DominoBoard
from .rig import Rig

GLANCE = 0.4
WARM_UP = {"garden": 2, "cards": 9}  # actions; earlier pictures would show an empty table
LONG_HOLD = 8


def solve_by_hints(rig: Rig) -> Iterator[str]:
    scene = rig.scenes.top
    assert isinstance(scene, PuzzleScene)
    puzzling = scene.puzzling
    while not puzzling.solved:
        rig.tap("h")
        rig.wait_until(lambda: puzzling.hint)
        rig.tap("h", "h")
        rig.wait(2 * GLANCE)
        yield "hint"
        if hint := puzzling.hint:
            puzzling.play(Put(0, hint.planting) if isinstance(hint, PlantNext) else TakeOut(0, hint.tiles))


def match_tour(rig: Rig) -> Iterator[str]:
    """Plays the people's seats as a bot would, and yields once for each kind of moment that comes up."""
    seen = set()
    for moment in _moments(rig):
        if moment not in seen:
            seen.add(moment)
            yield moment


def _moments(rig: Rig) -> Iterator[str]:
    scene = rig.scenes.top
    assert isinstance(scene, MatchScene)
    match, sitting = scene.match, scene.sitting
    stand_ins = {seat: match.game.bot(match.rules, seat, Level.NORMAL, Random(seat)) for seat in sitting.people}
    rig.wait(GLANCE)
    yield "start"
    while rig.scenes.top is scene:
        entries, mover, race = match.history.entries, sitting.mover, match.awaiting.race
        if len(entries) > WARM_UP[match.game.family]:
            stage = "standings" if LONG_HOLD < match.ready_at - match.now < LONG_HOLD + 1 else entries[-1].action["do"]
            yield stage + ("-to-move" if mover is not None else "")
        if mover is not None and (move := finish(stand_ins[mover].move(match.view(mover)))):
            yield from _halfway(rig, scene, move)
            sitting.play(move)
        elif race and not match.holding:
            for seat in set(stand_ins).intersection(race.seats):
                if finish(stand_ins[seat].react(match.view(seat))):
                    rig.wait(0.2)
                    sitting.press(seat)
                    break
        rig.wait(GLANCE)


def _halfway(rig: Rig, scene: MatchScene, move: Move) -> Iterator[str]:
    """The screen of a person who has begun this move."""
    board = scene.board
    if isinstance(board, GardenBoard) and isinstance(move, Swap | PlantSum):
        draft = (
            Draft(move.out, move.plantings)
            if isinstance(move, Swap)
            else Draft(move.borrowed, move.plantings, move.sum)
        )
        board.redraft(draft)
        rig.wait(GLANCE)
        yield f"draft-of-{len(draft.out + draft.plantings)}"
    elif isinstance(board, DominoBoard) and isinstance(move, Lay) and board.player is not None:
        board.choose(move.seat, move.card)
        rig.wait(GLANCE)
        yield "joker" if move.card.is_special else "chosen-late" if len(board.view.square.laid) > 9 else "chosen"
