"""Everything here is done with the space bar alone."""

from random import Random

import pygame
import pytest

from game.app.one_switch import HOLD
from game.gallery.rig import key_event
from game.kiosk.config import KioskConfig
from game.match import Level, Seat, bot_seats
from game.match.catalog import CATALOG
from game.rules import finish
from game.rules.garden.solver import find_filling
from game.scenes import Screen
from game.scenes.host import match_setup
from game.storage import campaign_task
from tests.cases import case
from tests.players import Player


class SwitchPlayer(Player):
    def press(self, seat=0):
        self.rig.wait(0.2)
        self.rig.tap("space")

    def choose_button(self, button):
        light = self.rig.arcade.switch
        while True:
            self.rig.wait_until(lambda: button.id in light.lit or light.resting)
            is_alone = light.lit == (button.id,)
            self.press()
            if is_alone:
                return

    def carry(self, planting):
        self.choose(f"tile {planting.tile}")
        while self.bench.carried["keyboard"].pose != planting.pose:
            self.choose("turn")
        self.choose(f"place {planting.row} {planting.column}")

    def choose_tile(self, tile):
        self.choose(f"tile {tile}")

    def put_aside(self, tile):
        self.choose(f"tile {tile}", "undo")

    def solve(self):
        puzzle = self.scene.puzzle
        for planting in finish(find_filling(puzzle.plot, puzzle.fixed, puzzle.given)):
            self.carry(planting)
        self.rig.wait_until(lambda: self.rig.scenes.state is Screen.SOLVED)

    def make_for(self, screen, *ids):
        """Take the first of these that is there, or else what the light comes to first, until that screen is up."""
        for _ in range(12):
            if self.rig.scenes.state is screen:
                return
            self.rig.wait_until(lambda: self.rig.arcade.switch.lit)
            self.choose(next((id for id in ids if id in self.ids()), self.rig.arcade.switch.lit[0]))
        raise AssertionError(f"stuck at {self.rig.scenes.state}")


def switched_on(rig):
    rig.app.store.settings.one_switch, rig.app.store.settings.switch_seconds = True, 0.6
    return SwitchPlayer(rig)


def at_table(rig, game, *people):
    seats = [*(people or [Seat("fox")]), *bot_seats([Level.EASY] * (CATALOG[game].seats[0] > 1), 5)]
    seats = match_setup.completed(rig.app, CATALOG[game], seats)
    rig.app.store.settings.taught = list(CATALOG)
    rig.scenes.reset(Screen.MATCH, match_setup.record_for(rig.app, game, seats, {}))
    return rig.scenes.top


@pytest.mark.parametrize("kiosk", [None, KioskConfig()])
def test_the_one_key_turns_it_on_sets_its_speed_and_turns_it_off(start, kiosk):
    rig = start(kiosk)
    player = SwitchPlayer(rig)
    rig.send(key_event(pygame.KEYDOWN, "space"))
    rig.wait(HOLD + 0.1)
    rig.send(key_event(pygame.KEYUP, "space"))
    player.press()
    player.choose("slower")
    settings, lit = rig.app.store.settings, []
    for _ in range(3):
        rig.wait(1.6)
        lit += rig.arcade.switch.lit
    assert (settings.one_switch, settings.switch_seconds, len(set(lit))) == (True, 1.6, 3)
    player.choose("one-switch")
    rig.wait(3)
    assert (settings.one_switch, rig.arcade.switch.lit) == (False, ())


def test_a_puzzle_is_finished_from_the_title(rig):
    player = switched_on(rig)
    player.choose("puzzles")
    player.make_for(Screen.PUZZLE, "next")
    player.solve()
    assert rig.app.profile.stars


def test_a_tile_is_turned_put_back_and_taken_out_and_a_puzzle_is_paused(rig):
    player = switched_on(rig)
    rig.scenes.reset(Screen.PUZZLE, campaign_task(12))
    puzzle = player.scene.puzzle
    planting = finish(find_filling(puzzle.plot, puzzle.fixed, puzzle.given))[0]
    player.choose(f"tile {planting.tile}", "turn", "undo")
    assert not player.bench.carried
    player.carry(planting)
    player.put_aside(planting.tile)
    assert not player.scene.session.position.placed
    player.choose("pause", "play")
    player.solve()


def test_a_card_game_is_finished_from_the_title(rig):
    player = switched_on(rig)
    player.choose("cards", "domino")
    player.make_for(Screen.GREETING, "start")
    player.press()
    rig.wait_until(lambda: rig.scenes.state is Screen.PRACTICE)
    rig.wait(1)
    player.choose("pause", "step")
    assert player.finish_match().outcome


@pytest.mark.parametrize("game", ["elves", "school", case("race", usual=False), "rainbow", "ultimo", "mine"])
def test_a_match_is_finished(rig, game):
    player = switched_on(rig)
    at_table(rig, game)
    assert player.finish_match().outcome


@pytest.mark.parametrize("game", CATALOG)
def test_every_game_can_be_paused(rig, game):
    player = switched_on(rig)
    at_table(rig, game)
    rig.wait(1)
    while rig.scenes.state is Screen.MATCH:
        rig.wait_until(lambda: "pause" in rig.arcade.switch.lit)
        player.press()
    assert rig.scenes.state is Screen.PAUSE


@pytest.mark.parametrize("others", [(), (Seat("owl"),)])
def test_after_a_press_in_a_race_the_seats_light_has_the_chosen_speed_and_takes_the_answer(rig, others):
    player = switched_on(rig)
    rig.app.store.settings.switch_seconds = 3
    match = at_table(rig, "find", Seat("fox", one_key=bool(others)), *others).match
    rig.wait_until(lambda: match.awaiting.race and not match.holding)
    player.press()
    rig.wait_until(lambda: match.pick)
    assert (match.pick.seat, match.pick.light.step) == (0, 3)
    right = finish(match.game.bot(match.rules, 0, Level.HARD, Random(1)).move(match.view(0)))
    rig.wait_until(lambda: (lit := match.pick.shown(match.now)) and lit.move == right)
    played = len(match.history.entries)
    player.press()
    assert match.history.decode(match.history.entries[played]) == right


def test_a_helpers_arrows_and_enter_work_beside_it_and_the_light_comes_back(rig):
    player = switched_on(rig)
    player.choose("settings")
    rig.tap("down")
    player.scene.focus.id = "aids"
    rig.wait(2)
    rig.tap("return")
    assert rig.scenes.state is Screen.AIDS
    player.choose("large-text")
    assert rig.app.text_scale > 1
