"""People who play through the front door: each has one device, and sends only its real pygame events."""

from collections import deque
from random import Random

import pygame

from game.engine import DIRECTIONS, SHARED_KEYS, Command
from game.engine.pads import GAMEPAD_BUTTONS
from game.gallery.rig import key_event
from game.games.cup.tonight import ChooseGame
from game.games.domino.rules import Discard, Exchange, Lay
from game.games.find.rules import PointAt
from game.games.quick.calls import Call
from game.games.quick.rules import Show
from game.games.rainbow.rules import Paint
from game.games.shout.rules import ShoutName
from game.games.ultimo.rules import Draw, Play
from game.kiosk.config import CabinetSeat, KioskConfig
from game.match import Level
from game.rules import Pass, finish
from game.rules.garden.gardening import ThrowDie
from game.rules.garden.planting import GiveUp, Put, Swap, Take, TakeOut, fault
from game.rules.garden.sums import ChooseNumber, PlantSum
from game.scenes import Screen
from game.ui import STAGE, nearest


class Player:
    kiosk = None

    def __init__(self, rig):
        self.rig = rig

    @property
    def scene(self):
        return self.rig.scenes.top

    @property
    def bench(self):
        board = getattr(self.scene, "board", self.scene)
        board = getattr(board, "playing", board)
        return getattr(board, "beds", [board])[0].bench

    def ids(self):
        return [button.id for button in self.scene.buttons() if button.enabled]

    def button(self, id):
        assert id in self.ids(), f"no {id} among {self.ids()}"
        return next(button for button in self.scene.buttons() if button.id == id)

    def choose(self, *ids):
        for id in ids:
            screen = self.scene, self.scene.inner_screen
            self.choose_button(self.button(id))
            if screen != (self.scene, self.scene.inner_screen):
                self.look()

    def look(self):
        """A press that comes sooner would be taken for one that was meant for the last screen."""
        self.rig.wait(0.65)

    def pause(self):
        self.choose("pause")

    def skip_lesson(self):
        if self.rig.scenes.state is Screen.PRACTICE:
            self.pause()
        self.choose("step" if self.rig.scenes.state is Screen.PAUSE else "go on")

    def go_to_seats(self, game):
        self.choose(*([game.family] if game.seats[-1] > 1 else ["puzzles", "fox", "more"]), game.id)

    def enter_game(self, game):
        self.go_to_seats(game)
        self.choose("join")
        self.choose("start", "go on")

    def finish_match(self):
        """Plays its seat as a hard bot would, until the results."""
        _, scene = self.rig.scenes.stack[0]
        match, seated_match, (seat,) = scene.match, scene.seated_match, scene.seated_match.people
        adviser, looked = match.game.bot(match.rules, seat, Level.HARD, Random(1)), None
        while self.rig.scenes.state is not Screen.RESULTS:
            race = match.awaiting.race
            if self.rig.scenes.state in (Screen.HELP, Screen.GREETING, Screen.PRACTICE):
                self.skip_lesson()
                self.rig.wait_until(lambda: scene.running)
            elif seated_match.mover == seat and (move := finish(adviser.move(match.view(seat)))):
                self.rig.wait(0.3)
                self.rig.wait_until(lambda: not match.holding or match.game.races)
                played = len(match.history.entries)
                if seated_match.mover == seat:
                    self.make(move)
                    assert len(match.history.entries) > played, f"{move} was not made"
            elif race and seat in race.seats and not match.holding and looked != len(match.history.entries):
                looked = len(match.history.entries)
                if finish(adviser.react(match.view(seat))) and seated_match.mover is None:
                    self.rig.wait(0.2)
                    self.press(seat)
            elif {"go on", "play"} & set(self.ids()):
                self.choose("go on" if "go on" in self.ids() else "play")
            self.rig.skip(0.2)
        return match

    def make(self, move):
        match move:
            case Put(_, planting):
                self.carry(planting)
            case Take(_, tile) | TakeOut(_, (tile,)):
                self.put_aside(tile) if self.bench.gardening.carries(tile, "keyboard") else self.choose_tile(tile)
            case Swap(_, out, plantings) | PlantSum(_, _, plantings, out):
                self.build(out, plantings)
                if isinstance(move, PlantSum):
                    self.arrange(move.sum)
                self.choose("tick")
            case Show(_, plantings):
                self.build((), plantings)
            case ChooseGame(_, game):
                self.choose(game)
            case ThrowDie():
                self.choose("roll")
            case ChooseNumber(_, keep):
                self.choose("keep" if keep else "roll")
            case Call(_, claim, value):
                self.answer(f"call {claim} {value}", "call ready_with")
            case PointAt(_, corner):
                self.answer(f"corner {corner}")
            case ShoutName(_, seat):
                self.answer(f"name {seat}")
            case Lay(_, card, cell, counts_as):
                self.choose(f"card {card}", f"cell {cell}")
                self.choose_any(f"as {counts_as}")
            case Exchange(_, card) | Discard(_, card):
                self.choose(f"card {card}")
                self.choose(self.ids()[0])
            case Play(_, card, colour):
                self.choose(f"card {card}")
                self.choose_any(f"colour {colour}")
            case Paint(_, card):
                self.choose(f"card {card}")
            case Pass() | Draw() | GiveUp():
                self.choose_any("flag", "arrow", "enough", "draw", "pass", "keep")
                self.choose_any("flag")

    def answer(self, id, branch=None):
        """A wrong answer may not be on the shortlist. Then another one has to do."""
        if id not in self.ids():
            self.choose_any(branch)
        if self.scene.match.pick:
            self.choose(id if id in self.ids() else self.ids()[0])

    def choose_any(self, *ids):
        self.choose(*[id for id in ids if id in self.ids()][:1])

    def build(self, out, plantings):
        for tile in out:
            self.put_aside(tile)
        waiting, gardening = list(plantings), self.bench.gardening
        while waiting:
            waiting.sort(key=lambda one: bool(fault(gardening.plot, gardening.planted(), one, touch=True)))
            self.carry(waiting.pop(0))

    def arrange(self, wanted):
        board = self.scene.board
        for index, tile in enumerate(wanted.tiles):
            while (now := board.draft.sum.tiles.index(tile)) != index:
                self.choose(f"term {now}")
        for index, sign in enumerate(wanted.signs):
            while board.draft.sum.signs[index] != sign:
                self.choose(f"sign {index + 1}")
        while board.draft.sum.brackets != wanted.brackets:
            self.choose("brackets")


class KeyboardPlayer(Player):
    source = "keyboard"

    def order(self, command):
        if command is Command.REDO:
            self.rig.tap("backspace", mod=pygame.KMOD_SHIFT)
        else:
            self.rig.tap(SHARED_KEYS[command])

    def press(self, seat):
        """With a block, it presses the corner of the answer that a hard bot would give."""
        match = self.scene.match
        label, labels = match.seats[seat].label, match.seats[seat].corner_labels
        if labels and match.awaiting.race and (choices := match.prompt(seat).choices):
            adviser = match.game.bot(match.rules, seat, Level.HARD, Random(1))
            finish(adviser.react(match.view(seat)))
            move = getattr(adviser, "call", None) or finish(adviser.move(match.view(seat)))
            label = labels[next((choice for choice in choices if choice.move == move), choices[0]).place[0]]
        self.rig.tap(label.lower())

    def choose(self, *ids):
        for id in ids:
            self.show_ring()
            super().choose(id)

    def show_ring(self):
        board = getattr(getattr(self.scene, "board", None), "playing", None)
        picker = getattr(board, "picker", None)
        if self.scene.focus.unlit or (picker and picker.tapping):
            self.order(Command.DOWN)

    def choose_button(self, button):
        if button.shortcut:
            self.order(button.shortcut)
            return

        stops = [other for other in self.scene.buttons() if other.enabled and not other.shortcut]
        ways = deque([(self.scene.focus.current(stops), [])])
        seen = {ways[0][0].id}
        while ways[0][0].id != button.id:
            here, way = ways.popleft()
            for command, direction in DIRECTIONS.items():
                if (there := nearest(here.rect, direction, stops)) and there.id not in seen:
                    seen.add(there.id)
                    ways.append((there, [*way, command]))
            if not ways:
                assert button.id.startswith("tile"), f"the arrows cannot reach {button.id}"
                self.order(Command.NEXT)
                self.choose_button(button)
                return
        for command in (*ways[0][1], Command.CONFIRM):
            self.order(command)

    def choose_tile(self, tile):
        self.choose(f"tile {tile}")

    def put_aside(self, tile):
        self.choose_tile(tile)
        self.order(Command.UNDO)

    def carry(self, planting):
        self.choose_tile(planting.tile)
        carry = self.bench.carried[self.source]
        while carry.pose != planting.pose:
            self.order(Command.TURN)
        while carry.cell != (planting.row, planting.column):
            self.steer(carry, planting)
        self.order(Command.CONFIRM)

    def steer(self, carry, planting):
        down, right = planting.row - carry.cell[0], planting.column - carry.cell[1]
        self.order((Command.DOWN if down > 0 else Command.UP) if down else Command.RIGHT if right > 0 else Command.LEFT)


class PadPlayer(KeyboardPlayer):
    source = "pad:1"

    def __init__(self, rig):
        super().__init__(rig)
        rig.send(pygame.Event(pygame.JOYDEVICEADDED, device_index=0))

    def order(self, command):
        button = next(button for button, bound in GAMEPAD_BUTTONS.items() if bound is command)
        kinds = pygame.JOYBUTTONDOWN, pygame.CONTROLLERBUTTONDOWN, pygame.JOYBUTTONUP, pygame.CONTROLLERBUTTONUP
        self.rig.send(*(pygame.Event(kind, instance_id=100, button=button) for kind in kinds))

    def press(self, seat):
        self.order(Command.CONFIRM)

    def enter_game(self, game):
        self.go_to_seats(game)
        self.order(Command.CONFIRM)
        self.choose("start", "go on")


class CabinetPlayer(PadPlayer):
    source = "cabinet:1"
    kiosk = KioskConfig(idle_seconds=600, cabinet=(CabinetSeat("x", "z", "Left Alt", "left ctrl"),))

    def __init__(self, rig):
        self.rig = rig
        self.order(Command.CONFIRM)
        self.look()

    def order(self, command):
        modifiers = {
            Command.TURN: (pygame.K_LALT, pygame.KSCAN_LALT),
            Command.CONFIRM: (pygame.K_LCTRL, pygame.KSCAN_LCTRL),
        }
        if command in modifiers:
            key, scancode = modifiers[command]
            self.rig.send(
                *(pygame.Event(kind, key=key, scancode=scancode, mod=0) for kind in (pygame.KEYDOWN, pygame.KEYUP))
            )
        else:
            self.rig.send(
                *(key_event(kind, "x" if command is Command.NEXT else "z") for kind in (pygame.KEYDOWN, pygame.KEYUP))
            )

    def pause(self):
        """Where Turn has a tile to turn, the pause is a button like any other."""
        self.choose("pause") if self.scene.board.turns_tiles else self.order(Command.TURN)
        self.look()

    def choose_button(self, button):
        for _ in self.ids():
            if (current := self.scene.focus.current(self.scene.buttons())) and current.id == button.id:
                break
            self.order(Command.NEXT)
        self.order(Command.CONFIRM)

    def put_aside(self, tile):
        self.choose_tile(tile)
        while self.bench.carried[self.source].cell:
            self.order(Command.PREVIOUS)
        self.order(Command.CONFIRM)

    def steer(self, carry, planting):
        self.order(Command.NEXT)


class MousePlayer(Player):
    def touch(self, point):
        self.rig.click(point)

    def choose_button(self, button):
        self.touch(button.rect.center)

    def press(self, seat):
        board = getattr(self.scene.board, "inner", self.scene.board)
        self.touch((getattr(board, "panels", None) or board.table.panels)[seat].center)

    @property
    def off_the_bed(self):
        return self.bench.gardening.trays()[0].rect.center

    def first_flower(self, lie):
        (row, column), _ = lie.shape.flowers[0]
        return lie.rect.x + (column + 0.5) * lie.cell, lie.rect.y + (row + 0.5) * lie.cell

    def choose_tile(self, tile):
        self.touch(self.first_flower(self.bench.lies()[tile]))

    def put_aside(self, tile):
        self.choose_tile(tile)
        self.touch(self.off_the_bed)

    def carry(self, planting):
        self.choose_tile(planting.tile)
        (carry,) = self.bench.carried.values()
        while carry.pose != planting.pose:
            self.rig.send(self.rig.mouse(pygame.MOUSEBUTTONDOWN, carry.pointer, pygame.BUTTON_RIGHT))
        self.touch(self.bench.in_bed(planting).centre + carry.grip * self.bench.bed.cell)


def finger(kind, point, id=1, stage=STAGE):
    return pygame.Event(kind, x=point[0] / stage.width, y=point[1] / stage.height, finger_id=id, touch_id=1)


class TouchPlayer(MousePlayer):
    def touch(self, point):
        self.drag(point, point)

    def drag(self, start, end):
        echo = pygame.Event(pygame.MOUSEBUTTONDOWN, pos=start, button=pygame.BUTTON_LEFT, touch=True)
        steps = (pygame.FINGERDOWN, start), (pygame.FINGERMOTION, end), (pygame.FINGERUP, end)
        down, *rest = (finger(kind, point, stage=self.rig.app.stage) for kind, point in steps)
        self.rig.send(down, echo, *rest)

    def put_aside(self, tile):
        self.drag(self.first_flower(self.bench.lies()[tile]), self.off_the_bed)

    def carry(self, planting):
        self.choose_tile(planting.tile)
        (carry,) = self.bench.carried.values()
        while carry.pose != planting.pose:
            self.choose("turn tapped")
        self.drag(self.bench.in_hand(carry, self.bench.lies()[carry.tile]).centre, self.bench.in_bed(planting).centre)


class OneKeyPlayers(Player):
    """Everybody has their seat's key and nothing else, and presses it when the light is on their choice."""

    def press(self, seat):
        self.rig.tap(self.scene.match.seats[seat].label.lower())

    def choose(self, *ids):
        scene, seat = self.scene, self.scene.seated_match.mover
        played = len(scene.match.history.entries)
        for id in ids:
            if len(scene.match.history.entries) == played:  # a card with only one place is laid at once
                self.rig.wait_until(lambda id=id: scene.focus.id == id, 30)
                self.rig.wait(0.25)
                self.press(seat)

    def choose_any(self, *ids):
        if self.scene.seated_match.mover is not None:
            super().choose_any(*ids)

    def finish_match(self):
        scene = self.scene
        match, seated_match, looked = scene.match, scene.seated_match, None
        advisers = {seat: match.game.bot(match.rules, seat, Level.HARD, Random(seat)) for seat in seated_match.people}
        self.advisers = advisers
        while self.scene is scene:
            race, seat = match.awaiting.race, seated_match.mover
            if "go on" in self.ids() or "lift" in self.ids():
                self.press(seat or 0)
            elif seat is not None and (move := finish(advisers[seat].move(match.view(seat)))):
                self.make(move)
            elif race and (race.standing or not match.holding) and looked != len(match.history.entries):
                looked = len(match.history.entries)
                seeing = [n for n in race.seats if n in advisers and finish(advisers[n].react(match.view(n)))]
                if seeing:
                    self.rig.wait(0.3)
                    self.press(seeing[0])
            self.rig.skip(0.2)
        return match


class FourKeyPlayers(OneKeyPlayers):
    """Everybody has their block of four keys and nothing else."""

    def key(self, seat, corner):
        button, label = self.scene.match.seats[seat].block[corner]
        key = {"key": pygame.key.key_code(label.lower()), "scancode": int(button.removeprefix("key:")), "mod": 0}
        self.rig.wait(0.1)
        self.rig.send(pygame.Event(pygame.KEYDOWN, **key), pygame.Event(pygame.KEYUP, **key))

    def press(self, seat):
        match, adviser = self.scene.match, self.advisers[seat]
        choices = match.prompt(seat).choices if match.awaiting.race and not match.may_pick(seat) else ()
        move = choices and (getattr(adviser, "call", None) or finish(adviser.move(match.view(seat))))
        self.key(seat, next((choice.place[0] for choice in choices if choice.move == move), 1))

    def choose(self, *ids):
        scene, seat = self.scene, self.scene.seated_match.mover
        played = len(scene.match.history.entries)
        for id in ids:
            if len(scene.match.history.entries) == played:
                if scene.board.playing.picker.in_corners:
                    self.key(seat, next(one.place[0] for one in scene.match.choosing.choices if one.id == id))
                    continue
                while scene.focus.current(scene.buttons()).id != id:
                    self.key(seat, 1)
                self.key(seat, 2)


PLAYERS = {
    "keyboard": KeyboardPlayer,
    "mouse": MousePlayer,
    "touch": TouchPlayer,
    "gamepad": PadPlayer,
    "cabinet": CabinetPlayer,
}
