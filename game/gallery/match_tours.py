"""Tours that take the gallery through the games."""

from collections.abc import Iterator
from functools import partial
from itertools import islice
from random import Random

from msgspec.structs import replace

from ..engine.pads import Pad
from ..match.bot import Level
from ..match.catalog import CATALOG
from ..match.manifest import Game
from ..match.match import Match
from ..match.record import Record, new_record
from ..match.replay import play_out
from ..match.seats import ANIMALS, Seat, bot_seats
from ..rules.garden.gardening import Phase
from ..rules.garden.planting import Put
from ..rules.garden.plot import Kit, Planting
from ..scenes.host import match_setup
from ..scenes.screens import Screen
from .rig import Rig
from .staging import choose, once_each, show, show_above, table
from .stand_ins import careless_play, good_play, photo_finish, practise


def one_game(game: Game, count: int, rig: Rig) -> Iterator[str]:
    seats = rig.app.store.settings.seats = table(rig, game, count)
    show(rig, Screen.SEATS, game.id)
    show_above(rig, Screen.OPTIONS, game)
    yield "options"
    record = match_setup.record_for(rig.app, game.id, seats, {})
    if game.hooks.ideas and count != 4:
        rig.scenes.close()
        show_above(rig, Screen.GREETING, record, lambda: None)
        yield "greeting"
        show(rig, Screen.SEATS, game.id)
        rig.scenes.open(Screen.PRACTICE, record, lambda: None)
        yield from once_each(practise(rig))
    rig.scenes.reset(Screen.MATCH, record)
    yield from once_each(good_play(rig))
    rig.wait(2)
    yield "results"


def mishaps(game: Game, rig: Rig) -> Iterator[str]:
    """The tour shows a full table with the harder options, and what mistakes look like there."""
    seats = table(rig, game, game.seats[-1])
    harder = {option.id: "on" for option in game.options if option.usual == "off" and "on" in option.values}
    harder |= {name: "off" for name in ("open-hands", "auto-check", "auto-plant") if name in harder}
    rig.scenes.reset(Screen.MATCH, match_setup.record_for(rig.app, game.id, seats, harder))
    yield from once_each(careless_play(rig))


def hints(rig: Rig) -> Iterator[str]:
    """The tour shows the three steps of each game's hint, at a full table whose bots have just moved."""
    harder = {"borrow": "on", "times": "on"}
    moments = ("school", Phase.PLANT), ("school", Phase.SWAP), ("smart", Phase.SWAP), ("smart-solo", Phase.PICK)
    for game, phase in *moments, *(("lucky", phase) for phase in (Phase.SUM, Phase.CHOOSE, Phase.TAKE_OUT)):
        seats = table(rig, CATALOG[game], CATALOG[game].seats[-1])
        record = match_setup.record_for(rig.app, game, seats, harder if game == "lucky" else {})
        show(rig, Screen.MATCH, _played_until(record, phase))
        for step in "where", "why", "move":
            rig.tap("h")
            rig.wait_until(partial(getattr, rig.scenes.top.board.hints, "step"))
            yield f"{game}-{phase}-{step}".replace("_", "-")


def _played_until(record: Record, phase: Phase) -> Record:
    """The match is played at random, until the first seat is to move in that phase with a tile in the bed."""
    history, dice = record.replay(), Random(1)
    while not ((state := history.state).phase is phase and state.turn == 0 and state.planted):
        awaiting = history.rules.awaits(state)
        if awaiting.outcome:
            history = record.replay()
        elif awaiting.chance:
            history.do(history.rules.chance(state, dice))
        else:
            history.do(dice.choice(list(islice(history.rules.moves(state, state.turn), 60))))
    return replace(record, actions=tuple(history.entries))


def rare(rig: Rig) -> Iterator[str]:
    pads = [Seat(animal, key=f"pad:{number}", label=str(number)) for number, animal in enumerate(ANIMALS[:4], 1)]
    show(rig, Screen.MATCH, match_setup.record_for(rig.app, "elves", pads, {}))
    yield "four-pads"
    show(rig, Screen.MATCH, match_setup.record_for(rig.app, "mine", pads, {}))
    rig.app.devices.pads.pads = [Pad("", None, is_gamepad=True)] * 2
    rig.wait(0.1)
    yield "unplugged"
    rig.tap("escape")
    rig.wait(1)
    yield "countdown"
    show(rig, Screen.MATCH, match_setup.record_for(rig.app, "cup", table(rig, CATALOG["cup"], 2), {"cup-games": "die"}))
    rig.wait(1.2)
    yield "cup-by-die"
    # The kit's own bed can almost always be rescued, so this is one that no tiles fill.
    school = Match(new_record("school", (Seat("fox"),), {}, Kit("...", ("RW", "BY"))), rig.app.dice)
    school.play(Put(0, Planting(0, 0, 0, 0)))
    show(rig, Screen.MATCH, school.record)
    yield "hopeless"
    choose(rig, "flag")
    choose(rig, "flag")  # to be sure
    rig.wait_until(lambda: rig.scenes.state is Screen.RESULTS)
    rig.wait(3)
    yield "kind-ending"
    show(rig, Screen.MATCH, match_setup.record_for(rig.app, "mine", table(rig, CATALOG["mine"], 5), {"even": "off"}))
    yield from photo_finish(rig)
    while True:
        cup = Match(match_setup.record_for(rig.app, "cup", bot_seats([Level.NORMAL] * 3), {}), rig.app.dice)
        play_out(cup)
        if cup.record.actions[-1].action["do"] == "roll-face":
            break
    show(rig, Screen.MATCH, replace(cup.record, actions=cup.record.actions[:-1], result=None))
    rig.wait(2)
    yield "cup-tie"
    rig.wait_until(lambda: rig.scenes.state is Screen.RESULTS)
    rig.wait(2)
    yield "tie-broken"
