"""Stand-ins play a match for its people, and yield a name whenever there is something to look at."""

from collections.abc import Iterator
from itertools import islice
from random import Random

from ..games.domino.board import DominoBoard
from ..games.domino.rules import Lay
from ..games.lucky.rules import MissedSum
from ..games.quick.rules import Judged
from ..games.ultimo.rules import Effect
from ..language import Text
from ..match import Doing, FalseStart, Hushed, Level, Stage
from ..match.practice import PracticeMatch
from ..match.runner import Blocked
from ..rules import Beat, Event, Move, finish
from ..rules.cards.dealing import TieBroken
from ..rules.cards.pack import Mimic
from ..rules.cards.piles import Excused, Lapsed, Missed, Resumed
from ..rules.garden.draft import Draft
from ..rules.garden.gardening import Said
from ..rules.garden.planting import Swap
from ..rules.garden.sums import PlantSum
from ..scenes.garden.board.garden_board import GardenBoard
from ..scenes.host.match_scene import MatchScene
from ..scenes.host.practice_scene import Practice
from ..scenes.table import HandBoard
from .rig import Rig
from .staging import GLANCE

WARM_UP = {"garden": 2, "cards": 9}  # actions; earlier pictures would show an empty table
CARELESS_ACTIONS, MOVES_SAMPLED = 120, 400
RARE_EVENTS = Blocked, Excused, FalseStart, Hushed, Lapsed, Mimic, MissedSum, Resumed, TieBroken


def careless_play(rig: Rig) -> Iterator[str]:
    """Press and move at random, and yield a name for each thing that the game says to that."""
    scene, dice = rig.scenes.top, Random(1)
    assert isinstance(scene, MatchScene)
    match, seated_match = scene.match, scene.seated_match
    while rig.scenes.top is scene and len(match.history.entries) < CARELESS_ACTIONS:
        yield from filter(None, map(_mishap, scene.events))
        yield from _standings(rig, scene)
        if (mover := seated_match.mover) is not None:
            if isinstance(scene.board, HandBoard) and scene.board.holder is None:
                yield "hidden-hand"
            if match.pick and dice.random() < 0.2:
                rig.wait_until(lambda: not match.pick)
            else:
                moves = list(islice(match.rules.moves(match.view(mover), mover), MOVES_SAMPLED))
                move = dice.choice([dice.choice(moves), moves[-1]])  # the last is Pass, where there is one
                yield from _halfway(rig, scene, move)
                seated_match.play(move)
        elif match.game.races and dice.random() < 0.15:
            for seat in dice.sample(seated_match.people, dice.randint(1, 2)):
                seated_match.press(seat)
        rig.wait(GLANCE)


def _mishap(event: Event) -> str:
    match event:
        case Missed(reason=what) | Said(what=what) | Effect(kind=what):
            return what.replace("_", "-")
        case Judged(()):
            return "no-call"
        case Judged((verdict,)):
            return f"{'right' if verdict.right else 'wrong'}-{verdict.call.claim}".replace("_", "-")
        case Judged():
            return "two-calls"
    return type(event).__name__.lower() if isinstance(event, RARE_EVENTS) else ""


def good_play(rig: Rig) -> Iterator[str]:
    """Play the people's seats as a bot would, and yield a name for each moment."""
    scene = rig.scenes.top
    assert isinstance(scene, MatchScene)
    match, seated_match = scene.match, scene.seated_match
    stand_ins = {seat: match.game.bot(match.rules, seat, Level.NORMAL, Random(seat)) for seat in seated_match.people}
    rig.wait(GLANCE)
    yield "start"
    while rig.scenes.top is scene:
        entries, mover, race = match.history.entries, seated_match.mover, match.awaiting.race
        if len(entries) > WARM_UP[match.game.family]:
            yield entries[-1].action["do"] + ("-to-move" if mover is not None else "")
        yield from _standings(rig, scene)
        if mover is not None and (move := finish(stand_ins[mover].move(match.view(mover)))):
            yield from _halfway(rig, scene, move)
            seated_match.play(move)
        elif race and not match.holding:
            for seat in set(stand_ins).intersection(race.seats):
                if finish(stand_ins[seat].react(match.view(seat))):
                    rig.wait(0.2)
                    seated_match.press(seat)
                    break
        rig.wait(GLANCE)


def practise(rig: Rig) -> Iterator[str]:
    """Do what a practice asks, and yield a name for each thing that the practice says."""
    scene = rig.scenes.top
    assert isinstance(scene, Practice)
    while rig.scenes.top is scene:
        match, line = scene.match, scene.seated_match.instruction
        if isinstance(line, Text):
            yield line.key.replace(".", "-").replace("_", "-")
        if isinstance(match, PracticeMatch) and match.done is None and not match.holding:
            staged = match.staged
            if (right := match.right_choice) is not None:
                match.controllers[staged.seat].choose(right)
            elif staged.move and staged.idea.doing is Doing.MOVE:
                scene.seated_match.play(staged.move)
            elif staged.idea.doing in (Doing.RACE, Doing.CALL) and match.referee.stage is Stage.OPEN:
                scene.seated_match.press(staged.seat)
        rig.wait(2 * GLANCE)


def photo_finish(rig: Rig) -> Iterator[str]:
    scene = rig.scenes.top
    assert isinstance(scene, MatchScene)
    match, seats = scene.match, scene.seated_match.people
    rig.wait_until(lambda: len([*filter(match.view().may_grab, seats)]) > 1 and match.referee.stage is Stage.OPEN)
    rig.wait(0.2)
    for seat in list(filter(match.view().may_grab, seats)):
        scene.seated_match.press(seat)
        rig.wait(0.02)
    rig.wait(0.2)
    yield "photo-finish"


def _standings(rig: Rig, scene: MatchScene) -> Iterator[str]:
    if scene.match.holding and any(event.beat is Beat.STANDINGS for event in scene.events):
        rig.wait(1.2)
        yield "standings"
        scene.match.skip_hold()


def _halfway(rig: Rig, scene: MatchScene, move: Move) -> Iterator[str]:
    """Show the screen of a person who has begun this move."""
    board = scene.board
    if pick := scene.match.pick:
        rig.wait(GLANCE)
        yield "pick"
        if branch := next((n for n, choice in enumerate(pick.choices) if choice.choices[1:]), None):
            scene.match.controllers[pick.seat].choose(branch)
            rig.wait(1.5 * GLANCE)
            yield "second-pick"
    elif isinstance(board, GardenBoard) and isinstance(move, Swap | PlantSum):
        draft = (
            Draft(move.out, move.plantings)
            if isinstance(move, Swap)
            else Draft(move.borrowed, move.plantings, move.sum)
        )
        board.redraft(draft)
        rig.wait(GLANCE)
        yield f"draft-of-{len(draft.out + draft.plantings)}"
    elif isinstance(board, DominoBoard) and isinstance(move, Lay) and board.player is not None:
        board.match.controllers[move.seat].stop_light()
        board.match.controllers[move.seat].take([f"card {move.card}"])
        rig.wait(GLANCE)
        yield "joker" if move.card.is_special else "chosen-late" if len(board.view.square.laid) > 9 else "chosen"
