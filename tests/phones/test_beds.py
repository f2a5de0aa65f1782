"""Tiles on phones: the real page in Chromium, and what the game makes of a path."""

import json
from random import Random

import pygame
import pytest

from game.engine import Command
from game.engine.pads import GAMEPAD_BUTTONS
from game.match import ANIMALS, Area, Level, Seat, seating
from game.match.catalog import CATALOG
from game.match.controller import TAKE
from game.match.practice import PracticeMatch
from game.match.tile_choices import path_of
from game.rules import finish
from game.rules.garden.gardening import Phase
from game.rules.garden.planting import Put
from game.scenes import Screen
from game.scenes.host import match_setup
from tests.phones.client import hurry, start_match
from tests.players import FourKeyPlayers, MousePlayer, PadPlayer
from tools.planters import Planter, way_to

thorough = pytest.mark.thorough


def seated(rig, new_thumb, count):
    return [new_thumb(rig).join(animal) for animal in ANIMALS[:count]]


def follow(thumb, phone, way):
    """A thumb does what these ids of choices stand for, and the game hears of it."""
    thumb.caught_up(phone)
    bed, before = phone.page.bed, (phone.page.number, phone.page.reply)
    piece = next((piece for piece in bed.pieces if piece.id == way[0]), None) if bed else None
    if not piece:
        for id in way:
            thumb.page.wait_for_timeout(150)  # the page drops a tap that follows a drop in the same instant
            thumb.sees(f'[data-id="{id}"]').dispatch_event("click")  # as a screen reader does, which need not wait
    elif way[2:]:
        thumb.plant(bed, *way)
    else:
        for _ in range(1 + (piece.use == "pick")):
            thumb.tap_tile(way[0])
    dragged = bool(piece and way[2:])  # which is a hold and a drop
    thumb.until(lambda: phone.page.number != before[0] or phone.page.reply[0] > before[1][0] + dragged)


def move_of(match, seat, dice):
    if match.awaiting.is_timed:
        return right_call(match, seat)
    return finish(match.game.bot(match.rules, seat, Level.HARD, dice).move(match.view(seat)))


def right_call(match, seat):
    """Nobody calls while there is much left to plant."""
    rules, view = match.rules, match.view(seat)
    if len(rules.plot.bare(view.planted)) > 7 and view.phase is Phase.PLANT:
        return None
    return next((call for call in rules.calls(view, seat) if finish(rules.verdict(view, call)).right), None)


def make(thumb, match, seat, move):
    phone, played = thumb.rig.app.phones.phones[seat], len(match.history.entries)
    while len(match.history.entries) == played:
        way = way_to(match, seat, move)[len(match.pick.taken) if match.pick else 0 :]
        if isinstance(move, Put):
            way = path_of(move.planting)
        follow(thumb, phone, way)
        assert not phone.page.reply[1]


@pytest.mark.parametrize(
    ("game", "options"),
    [
        pytest.param("elves", {}, marks=thorough),
        pytest.param("school", {"stuck": "on"}, marks=thorough),
        pytest.param("quick", {"auto-plant": "off", "auto-check": "off"}, marks=thorough),
    ],
)
def test_four_phones_finish_a_garden_game(rig, server, new_thumb, game, options):
    thumbs, dice = seated(rig, new_thumb, 4), Random(1)
    match, moves = start_match(rig, game, **options), 0
    while not match.awaiting.outcome:
        movers, race = match.awaiting.movers, match.awaiting.race
        if match.holding or not (movers or race):
            hurry(rig, 0.1)
        elif race and (call := right_call(match, seat := race.seats[0])):
            corner = "call ready_with" if call.value else f"call {call.claim} 0"
            thumbs[seat].sees(f'[data-id="{corner}"]:not(.idle)').tap()
            thumbs[seat].until(lambda: not match.awaiting.race)
            rig.wait(0.5)
        elif movers and (move := move_of(match, movers[moves % len(movers)], dice)):
            make(thumbs[move.seat], match, move.seat, move)
            moves += 1
        else:
            hurry(rig, 3)
    assert {entry.action.get("seat") for entry in match.history.entries} >= ({0} if game == "quick" else {0, 1})
    assert match.awaiting.outcome.winners
    rig.wait_until(lambda: rig.scenes.state is Screen.RESULTS or hurry(rig, 0.1))


def test_a_tile_stays_under_the_finger_while_others_plant_and_the_second_to_want_it_sees_why(rig, server, new_thumb):
    fox, owl = seated(rig, new_thumb, 2)
    match = start_match(rig, "elves")
    fox.caught_up(server.phones[0])
    owl.caught_up(server.phones[1])
    fox.check_layout()
    fox.lift("tile 0")
    fox.until(lambda: match.holder_of("tile 0") == 0)
    owl.sees('[data-id="tile 0"].idle')
    owl.lift("tile 0")
    owl.reads("Somebody else has that tile")
    assert not owl.page.locator(".carried").count()
    owl.touch("End")

    bed = server.phones[0].page.bed
    follow(owl, server.phones[1], ["tile 1", "turn 0", "at 0 0"])
    fox.sees('.piece[data-id="tile 1"]')
    fox.carry_to(bed, 3, 0)
    fox.touch("End")
    fox.until(lambda: len(match.view().planted) == 2)
    assert [(one.tile, one.row, one.column) for one in match.view().planted] == [(1, 0, 0), (0, 3, 0)]

    fox.lift("tile 2")
    fox.until(lambda: match.holder_of("tile 2") == 0)
    fox.page.reload()
    fox.until(lambda: match.holder_of("tile 2") is None)


def test_four_keys_a_pad_the_mouse_and_a_phone_each_hold_a_tile_and_plant_it(rig, server, new_thumb):
    (thumb,) = seated(rig, new_thumb, 1)
    rig.send(pygame.Event(pygame.JOYDEVICEADDED, device_index=0))
    others = Seat("owl"), Seat("hare", key="pad:1"), Seat("bear", key=seating.PANEL)
    seats = match_setup.completed(rig.app, CATALOG["elves"], [*rig.app.store.settings.seats, *others])
    match, bench = start_match(rig, "elves", *seats[1:]), rig.scenes.top.board.bench
    keys = FourKeyPlayers(rig)
    confirm = next(button for button, command in GAMEPAD_BUTTONS.items() if command is Command.CONFIRM)
    pad = pygame.Event(pygame.CONTROLLERBUTTONDOWN, instance_id=100, button=confirm)

    thumb.caught_up(server.phones[0])
    thumb.lift("tile 0")
    thumb.until(lambda: match.holder_of("tile 0") == 0)
    keys.key(1, TAKE)
    rig.send(pad)
    rig.send(rig.mouse(pygame.MOUSEBUTTONDOWN, bench.lies()[1].rect.center))
    rig.wait(0.2)
    assert {match.holder_of(f"tile {tile}") for tile in match.rules.all_tiles} == {None, 0, 1, 2, 3}

    def planters():
        return {entry.action["seat"] for entry in match.history.entries}

    rig.send(pad)
    for _ in range(2):
        if 1 not in planters():
            keys.key(1, TAKE)
    (spot, *_) = match.rules.puts(match.view(), 3, [1])
    place = bench.in_bed(spot.planting).rect.center
    rig.send(rig.mouse(pygame.MOUSEMOTION, place), rig.mouse(pygame.MOUSEBUTTONUP, place))
    (spot, *_) = match.rules.puts(match.view(), 0, [0])
    thumb.carry_to(server.phones[0].page.bed, spot.planting.row, spot.planting.column)
    thumb.touch("End")
    thumb.until(lambda: 0 in planters())
    assert planters() == {0, 1, 2, 3}


@pytest.mark.parametrize(
    ("game", "options"),
    [
        ("elves", {"turns": "on"}),
        pytest.param("school", {}, marks=thorough),
        pytest.param("lucky", {"short": "on"}, marks=thorough),
        pytest.param("smart", {"length": "round"}, marks=thorough),
    ],
)
def test_a_phone_four_keys_a_pad_and_the_mouse_finish_a_game(rig, server, new_thumb, game, options):
    (thumb,), dice = seated(rig, new_thumb, 1), Random(1)
    hands = {2: PadPlayer(rig), 3: MousePlayer(rig)}
    others = Seat("owl"), Seat("hare", key="pad:1"), Seat("bear", key=seating.PANEL)
    seats = match_setup.completed(rig.app, CATALOG[game], [*rig.app.store.settings.seats, *others])
    match = start_match(rig, game, *seats[1:], **options)
    on_keys = Planter(match, 1, dice)
    while not match.awaiting.outcome:
        if match.holding or not match.awaiting.movers:
            hurry(rig, 0.1)
        elif (seat := match.awaiting.movers[0]) == 0:
            make(thumb, match, seat, move_of(match, seat, dice))
        elif seat == 1:
            rig.wait(0.1)
            FourKeyPlayers(rig).key(seat, on_keys.next_key())
        else:
            rig.wait(0.7)
            hands[seat].make(move_of(match, seat, dice))
    assert {entry.action.get("seat") for entry in match.history.entries} >= {0, 1, 2, 3}


def test_a_late_drop_counts_while_it_is_legal_and_is_refused_with_its_reason_when_not(rig, join):
    fox, owl = join("fox"), join("owl")
    match, number = start_match(rig, "elves"), owl.page["number"]
    fox.tap("loose", "tile 0", "turn 0", "at 0 0")
    refused = {
        ("loose", "tile 0", "turn 0", "at 3 0"): "Somebody else has that tile",
        ("loose", "tile 1", "turn 0", "at 0 0"): "Another tile is in the way",
        ("loose", "tile 1", "turn 9", "at x"): "It sticks out of the bed",
        ("loose", "tile 1", "out"): "It sticks out of the bed",
        ("loose", "tile 99", "hold"): rig.app.texts("refusal.no_such_tile"),
        ("loose", "tile 1", "turn 0", "at 3 0"): "",
    }
    for path, why in refused.items():
        assert owl.tap(*path, number=number).page["reply"][1] == why
    assert [one.tile for one in match.view().planted] == [0, 1]
    assert owl.tap("planted", "tile 0", "out").page["reply"][1] == "" and len(match.view().planted) == 1


def until_its_turn(rig, match, phones, phase):
    dice = Random(2)
    while match.holding or match.view().phase is not phase:
        if match.holding or not match.awaiting.movers:
            hurry(rig, 0.1)
        else:
            match.play(move_of(match, match.view().turn, dice))
    rig.wait(0.05)
    return match.view().turn, phones[match.view().turn]


def test_a_sum_is_refused_taken_back_and_hinted_on_the_phone(rig, join):
    phones = join("fox"), join("owl")
    match = start_match(rig, "lucky", short="on")
    seat, phone = until_its_turn(rig, match, phones, Phase.SUM)
    tile = next(
        one
        for one in match.prompt(seat).choices
        if one.area is Area.TILE and match.rules.plot.value(*one.place) != match.view().die
    )
    way = tile.id, tile.choices[0].id, tile.choices[0].choices[0].id
    assert phones[1 - seat].tap("loose", *way).page["reply"][1] == rig.app.texts("refusal.not_your_turn")
    assert phone.tap("loose", *way).page["bed"]["working"] and phone.page["bed"]["die"]
    assert phone.tap("tick").page["reply"][1] and match.draft(seat)
    assert not phone.tap("unchoose").page["bed"]["working"] and not match.draft(seat)
    lines = {phone.page["line"]}
    for _ in range(3):
        phone.tap("hint")
        rig.wait(1)
        lines.add(phone.page["line"])
    assert len(lines) > 2 and phone.page["bed"]["ghosts"]


def test_a_tile_that_is_dropped_on_another_lifts_it_for_a_swap(rig, join):
    phones = join("fox"), join("owl")
    match = start_match(rig, "school", stuck="on")
    seat, phone = until_its_turn(rig, match, phones, Phase.SWAP)
    tile, under = min(match.view().supply, key=match.rules.plot.value), match.view().planted
    phone.tap("loose", f"tile {tile}", "turn 0", "at 0 0")
    assert match.draft(seat).out and match.view().planted == under


def test_each_turn_of_a_lifted_tile_has_its_own_places_on_the_phone(rig, join):
    phones = join("fox"), join("owl")
    match = start_match(rig, "school", stuck="on")
    _, phone = until_its_turn(rig, match, phones, Phase.SWAP)
    plot = match.rules.plot
    bar = next(one for one in match.view().planted if plot.value(one.tile) > 1 and plot.tiles[one.tile].rows == 1)
    pieces = phone.tap("planted", f"tile {bar.tile}", "out").page["bed"]["pieces"]
    turns = next(piece["turns"] for piece in pieces if piece["id"] == f"tile {bar.tile}")
    fits = {turn["id"]: bar.row * plot.bed.columns + bar.column in turn["fits"] for turn in turns}
    assert fits[f"turn {bar.pose}"] == fits[f"turn {(bar.pose + 2) % 4}"] is True
    assert all(len(set(turn["fits"])) == len(turn["fits"]) for turn in turns)


def test_the_page_stays_small_on_the_largest_bed(rig, join):
    fox = join("fox")
    start_match(rig, "elves", bed="6x6")
    assert fox.page["bed"]["rows"] == 6 and len(json.dumps(fox.page, separators=",:")) < 10_000


def test_tonight_is_planted_gone_on_from_and_chosen_on_phones(rig, join):
    phones, dice = (join("fox"), join("owl")), Random(0)
    match, seat = start_match(rig, "tonight"), 0
    while not match.view().points:
        seat, rules, view = 1 - seat, match.rules.games[match.view().round], match.view().game
        if match.holding or seat not in match.awaiting.movers:
            hurry(rig, 0.1)
        elif isinstance(move := finish(CATALOG[rules.id].bot(rules, seat, Level.HARD, dice).move(view)), Put):
            assert not phones[seat].tap("loose", *path_of(move.planting)).page["reply"][1]
    rig.wait_until(lambda: "go on" in phones[0].ids)
    assert phones[0].page["score"] == f"{match.view().totals[0]} points"
    phones[0].tap("go on")
    chooser, other = phones[:: -1 if match.view().chooser else 1]
    assert not chooser.ids
    rig.wait(2)
    assert tuple(chooser.ids) == match.view().offer and not other.ids
    chooser.tap(game := chooser.ids[1])
    rig.wait(2)
    assert match.hooks.rules.id == game


def test_a_sum_of_three_fits_the_smallest_phone_in_hungarian(rig, server, new_thumb):
    thumbs = seated(rig, new_thumb, 2)
    rig.app.choose_language()
    match = start_match(rig, "lucky", short="on", times="on")
    seat, thumb = until_its_turn(rig, match, thumbs, Phase.SUM)
    for _ in range(3):
        tile = next(one for one in match.prompt(seat).choices if one.area is Area.TILE and one.choices)
        place = next(one for one in tile.choices[0].choices if not one.refusal)
        follow(thumb, server.phones[seat], [tile.id, tile.choices[0].id, place.id])
    assert thumb.sees('[data-id="sign 1"]').inner_text().count("\N{MINUS SIGN}") == 1
    thumb.check_layout()


@pytest.mark.parametrize("game", ["elves", "race"])
def test_a_gardens_practice_is_done_on_phones(rig, join, game):
    phones, done = (join("fox"), join("owl")), []
    rig.scenes.reset(Screen.SEATS, game)
    record = match_setup.record_for(rig.app, game, rig.app.store.settings.seats, {})
    rig.scenes.open(Screen.PRACTICE, record, lambda: done.append(game))

    def practise():
        if not done and isinstance(match := rig.scenes.top.match, PracticeMatch) and match.done is None:
            phones[match.staged.move.seat].tap("loose", *path_of(match.staged.move.planting))
        return done

    rig.wait_until(practise, 30)
