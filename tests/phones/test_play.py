"""Phones join and play through the real server, and the real program on its virtual clock."""

import json
from random import Random
from time import perf_counter

import pytest

from game.art import card_art
from game.match import Doing, Level, Seat, Stage, timing
from game.rules import Pressed, RaceWon
from game.rules.cards.pack import BASE, SPECIALS
from game.scenes import Screen
from game.scenes.host import match_setup
from tests.phones.client import Client, any_path, hurry, open_phones, press, start_match, written
from tests.tables import match_of

ON_Q = Seat("bear", key="key:20", label="Q")
CARD_OF = {card_art(card).svg: card for card in (*BASE, *SPECIALS)}


def pressers(match):
    return [tuple(entry.action["seats"]) for entry in match.history.entries if entry.action["do"] == "pressed"]


def cards_sent(phone):
    """Find every card in what the phone has received, but for those that its own jokers may be called."""

    def joker_names(options):
        for option in options:
            yield from (
                option["pictures"] if option["id"].startswith(("as ", "colour ")) else joker_names(option["options"])
            )

    assert phone.page
    text, messages = "".join(phone.received), map(json.loads, phone.received)
    excused = {name for message in messages for name in joker_names(message.get("options", ()))}
    pictured = {CARD_OF.get(svg) for name, svg in phone.pictures.items() if name in text and name not in excused}
    return pictured - {None} | {card for card in CARD_OF.values() if f'"card {card}"' in text}


@pytest.mark.parametrize("game", ["domino", "ultimo"])
def test_phones_play_out_their_hands_and_are_sent_no_other_seats_card(rig, join, game):
    phones, dice = [join("fox"), join("owl"), join("cat")], Random(1)
    match = start_match(rig, game, open_hands="on")
    while not match.awaiting.outcome:
        state = match.history.state
        for seat, phone in enumerate(phones):
            page, own = phone.page, set(state.hands[seat])
            others = {card for hand in state.hands for card in hand} - own
            assert {CARD_OF[phone.pictures[name]] for name in page["cards"]} == own
            assert not cards_sent(phone) & others
            phone.received.clear()
        if mover := next((phone for phone in phones if phone.page["options"]), None):
            mover.tap(*any_path(mover.page["options"], dice))
        if not match.awaiting.outcome:
            hurry(rig, 1)
    rig.wait_until(lambda: rig.scenes.state is Screen.RESULTS)
    rig.wait(0.05)
    assert [phone.page["line"] == "You have won!" for phone in phones] == [n in match.outcome.winners for n in range(3)]


@pytest.mark.parametrize(
    ("game", "bots", "options"),
    [
        ("find", 0, {}),
        ("mine", 0, {}),
        ("shout", 0, {}),
        ("shout", 3, {}),
        ("quick", 0, {"auto_check": "on", "auto_plant": "on"}),
    ],
)
def test_phones_race_to_the_end_and_see_no_card_of_the_race(rig, join, game, bots, options):
    phones, dice = [join("fox"), join("owl")], Random(1)
    match = start_match(rig, game, *(Seat(kind, bot=Level.EASY) for kind in ("cat", "pig", "dog")[:bots]), **options)
    while not match.awaiting.outcome:
        hurry(rig, 0.6)
        seat = match.pick.seat if match.pick else dice.randrange(2)
        if match.pick or (match.referee.stage is Stage.OPEN and match.now > match.ready_at + 0.3):
            winning = winning_choice(match, seat)
            page = phones[seat].page
            phones[seat].tap(*([winning] if winning else any_path(page["options"], dice) or ["press"]))
        for number, phone in enumerate(phones):
            assert cards_sent(phone) <= set(match.view().specials[number] if game == "mine" else ())
            phone.received.clear()
    assert {(0,), (1,)} <= set(pressers(match))
    answered = {entry.action.get("seat") for entry in match.history.entries}
    assert game == "mine" or {0, 1} <= answered
    while rig.scenes.state is Screen.MATCH:
        rig.skip(2)
    place = match.awaiting.outcome.place(0)
    assert phones[0].page["line"] == ("You have won!" if place == 1 else f"Place {place}. Well played!")


def winning_choice(match, seat):
    """Find It would never end if everybody only guessed."""
    if match.game.id != "find" or seat not in match.awaiting.race.seats:
        return None
    state, _ = match.rules.apply(match.history.state, Pressed((seat,)))
    results = ((one, event) for one in match.prompt(seat).choices for event in match.rules.apply(state, one.move)[1])
    return next(one.id for one, event in results if isinstance(event, RaceWon))


def test_a_phone_plays_rainbow_to_the_end(rig, join):
    phone = join("fox")
    match = start_match(rig, "rainbow")
    while not match.awaiting.outcome:
        phone.tap(phone.ids[0]) if phone.ids else hurry(rig, 1)
    assert phone.page["score"] != "0 painted"


def test_a_hand_on_a_phone_is_face_down_at_the_table_unless_the_option_opens_it(rig, join, monkeypatch):
    join("fox")
    drawn, art = [], type(rig.arcade.canvas).art
    monkeypatch.setattr(
        type(rig.arcade.canvas), "art", lambda self, *a, **k: drawn.append(a[0].svg) or art(self, *a, **k)
    )
    for others, options, shown in [
        ([Seat("owl", bot=Level.EASY)], {}, [False, False]),
        ([ON_Q], {"open_hands": "on"}, [False, True]),
        ([ON_Q], {"open_phones": "on"}, [True, False]),
    ]:
        match = start_match(rig, "ultimo", *others, starter="1", **options)
        rig.wait_until(lambda match=match: match.may_pick(0))
        rig.tap("return")
        drawn.clear()
        assert "look away" not in written(rig)
        on_screen = {CARD_OF.get(svg) for svg in drawn}
        assert [bool(on_screen & set(hand)) for hand in match.history.state.hands] == shown


def test_a_phone_answers_only_its_own_present_page(rig, join):
    fox, owl = join("fox"), join("owl")
    match = start_match(rig, "ultimo", starter="1")
    rig.wait_until(lambda: fox.page["options"])
    path, played, number = any_path(fox.page["options"], Random(1)), len(match.history.entries), fox.page["number"]
    unfit = next(option["id"] for option in fox.page["options"] if option["refusal"])
    owl.tap(*path).tap(*path, number=number)
    fox.tap(*path, number=number - 1).tap(unfit).tap("no such id").tap(*path, "more")
    assert len(match.history.entries) == played
    fox.tap(*path)
    assert match.history.entries[played].action["seat"] == 0


@pytest.mark.parametrize("needless", [True, False])
def test_a_card_chosen_at_the_screen_while_a_press_waits_for_phones_comes_after_that_press(rig, join, needless):
    join("fox")
    match = start_match(rig, "ultimo", ON_Q, open_hands="on")
    while not (match.may_pick(1) and (needless or match.prompt(1).press)):
        mover = match.awaiting.movers[:1]
        match.play(next(match.rules.moves(match.view(*mover), *mover))) if mover and not match.holding else None
        hurry(rig, 2)
        match = start_match(rig, "ultimo", ON_Q, open_hands="on") if match.awaiting.outcome else match
    played, card = len(match.history.entries), next(one for one in match.prompt(1).choices if not one.refusal)
    match.press(0 if needless else 1, match.now)
    assert match.referee.decision_at is not None
    press(rig, card.id, *[one.id for one in card.choices[:1] if needless])
    assert match.history.entries[played].action["do"] in (("play", "draw", "pass") if needless else ("pressed",))


def open_race(rig, join):
    phone = join("fox")
    match = start_match(rig, "mine", ON_Q)
    rig.wait_until(lambda: match.referee.stage is Stage.OPEN)
    rig.wait(0.8)
    return phone, match


@pytest.mark.parametrize(("arrives", "ago", "winner"), [(0.1, 0.2, 0), (0.1, 0.02, 1), (0.1, -9, 1), (0.3, 0.5, 1)])
def test_a_press_counts_from_its_stamp_if_it_arrives_within_the_wait(rig, join, monkeypatch, arrives, ago, winner):
    """The key is pressed first. The phone's press `arrives` so much later, and says that it was made so long `ago`."""
    for module in "game.phones.server", "game.phones.driver":
        monkeypatch.setattr(f"{module}.perf_counter", rig.timeline.now)
    phone, match = open_race(rig, join)
    rig.tap("q")
    rig.wait(arrives)
    phone.tap("press", at=rig.timeline.now() - ago)
    rig.wait(0.3)
    assert pressers(match) == [(winner,)]


def test_a_stamp_is_believed_no_further_back_than_the_wait(rig, join):
    phone, match = open_race(rig, join)
    phone.tap("press", at=perf_counter() - 1000)
    assert match.referee.times[0] == pytest.approx(0.82 - timing.WAIT_FOR_PHONES, abs=0.05)


def test_a_press_that_is_on_its_way_when_the_card_runs_out_counts(rig, join):
    phone, match = open_race(rig, join)
    rig.wait(match.timers.left(match.now) + 0.1)
    phone.tap("press", at=perf_counter() - 0.15)
    rig.wait(0.3)
    assert pressers(match) == [(0,)]


def test_in_a_practice_each_phone_is_named_and_has_its_own_turn(rig, join):
    phones, turns = [join(look) for look in ("fox", "owl", "hare")], []
    rig.scenes.reset(Screen.SEATS, "find")
    press(rig, "start")
    for phone in phones:
        phone.tap("wave")
    rig.wait_until(lambda: rig.scenes.state is Screen.PRACTICE)
    practice = rig.scenes.top
    for _ in phones:
        rig.wait_until(lambda: practice.match.referee.stage is Stage.OPEN and any(one.page["turn"] for one in phones))
        rig.wait(0.3)
        match = practice.match
        seat, corner = match.staged.seat, f"corner {match.right_corner}"
        assert practice.seated_match.instruction.startswith(practice.seated_match.name(seat))
        assert [phone.page["turn"] for phone in phones] == [number == seat for number in range(3)]
        for phone in phones[seat - 1], phones[seat]:
            assert match.done is None
            phone.tap(corner)
            rig.wait(0.4)
        turns.append((match.staged.idea.name, seat, match.done))
    assert turns == [("seek", seat, True) for seat in range(3)]


def test_the_referee_waits_only_while_a_phone_is_at_the_table():
    match = match_of("mine", [None, None])
    waits = [match.referee.wait]
    for seat in Seat("fox", key="phone:1"), Seat("fox", bot=Level.EASY, key="phone:1"):
        match.hand_over(0, seat)
        waits.append(match.referee.wait)
    assert waits == [0, timing.WAIT_FOR_PHONES, 0]


def test_a_race_waits_for_a_sleeping_phone_and_goes_on_when_it_wakes(rig, join, connect):
    phone, match = open_race(rig, join)
    phone.sleep()
    assert rig.scenes.state is Screen.PAUSE and "Waiting for a phone: Fox" in written(rig)
    assert "fox" not in connect().ids
    awake = connect(secret=phone.secret)
    assert awake.page["name"] == "Fox"
    rig.wait(timing.COUNTDOWN + 0.1)
    assert rig.scenes.state is Screen.MATCH
    awake.tap("press")
    rig.wait(0.3)
    assert pressers(match) == [(0,)]


@pytest.mark.parametrize("heir", ["key", "bot"])
def test_a_hand_is_waited_for_on_its_turn_and_a_key_or_a_bot_can_take_it_over(rig, join, heir):
    fox, owl = join("fox"), join("owl")
    match = start_match(rig, "domino")
    while not match.may_pick(0):
        owl.tap(*any_path(owl.page["options"], Random(1))) if owl.page["options"] else hurry(rig, 0)
    owl.sleep()
    while rig.scenes.state is Screen.MATCH:
        assert not match.may_pick(1)
        fox.tap(*any_path(fox.page["options"], Random(1))) if fox.page["options"] else rig.wait(0.02)
    assert match.awaiting.movers == (1,)
    press(rig, "people")
    rig.tap("q") if heir == "key" else press(rig, "seat 1")
    press(rig, "back", "play")
    assert rig.scenes.state is Screen.MATCH
    assert match.seats[1].key == "key:20" if heir == "key" else 1 in match.bots


def test_a_saved_match_goes_on_with_a_phone_in_another_run(start, tmp_path):
    rig = start(data_dir=tmp_path)
    open_phones(rig)
    phone = Client(rig).tap("owl")
    match = start_match(rig, "ultimo", ON_Q, starter="1")
    rig.wait_until(lambda: phone.page["options"])
    hand = phone.page["cards"]
    phone.hang_up()
    rig.app.store.flush()

    rig = start(data_dir=tmp_path)
    assert [(seat.look, seat.key) for seat in rig.app.store.settings.seats] == [("owl", "")]
    match_setup.resume(rig.app, rig.app.store.unfinished.of("ultimo"))
    rig.wait(0.05)
    assert "Waiting for a phone: Owl" in written(rig)
    press(rig, "phone")
    phone = Client(rig)
    assert "owl" not in phone.tap("owl").ids and not phone.page["name"]
    phone.tap("ask")
    assert rig.scenes.top.buttons()[0].id == "owl"
    press(rig, "owl")
    press(rig, "done", "play")
    rig.wait_until(lambda: phone.page["options"])
    assert phone.page["cards"] == hand and rig.scenes.top.match is not match
    phone.hang_up()


def test_the_host_closes_the_door_removes_a_phone_and_switches_off(rig, connect, join):
    fox, owl = join("fox"), join("owl")
    press(rig, "door")
    assert connect().reason == "door_closed"
    fox.sleep()
    fox = connect(secret=fox.secret)
    press(rig, owl.phone.key)
    assert len(rig.app.store.settings.seats) == 2
    press(rig, owl.phone.key)
    assert owl.reason == "removed" and connect(secret=owl.secret).reason == "door_closed"
    assert fox.page["name"] == "Fox"
    press(rig, "off")
    assert rig.app.phones and rig.scenes.state is Screen.QUESTION
    press(rig, "off")
    assert fox.reason == "ended" and not rig.app.phones
    assert [(seat.look, seat.key) for seat in rig.app.store.settings.seats] == [("fox", "")]


def test_a_person_keeps_their_usual_key_and_nobody_is_offered_twice(rig, connect, join):
    person = rig.app.store.profiles.of("cat")
    person.name, person.key = "Kata", ("key:20", "Q")
    late = connect()
    number = late.page["number"]
    connect().ask_for("cat")
    rig.scenes.reset(Screen.SEATS, "mine")
    press(rig, "bot")
    assert "cat" not in late.tap("cat", number=number).ids
    assert rig.app.store.settings.seats[0].name == "Kata" and person.key == ("key:20", "Q")


def test_the_screen_names_the_usual_causes_after_half_a_minute(rig, server):
    server.addresses = ["http://192.0.2.1:80/token"]  # it is only drawn
    rig.skip(29)
    assert "firewall" not in written(rig) and "192.0.2.1:80/token" in written(rig)
    rig.skip(2)
    assert "firewall" in written(rig)


def test_phones_say_hello_do_the_practice_and_go_on_in_a_cup(rig, join):
    fox, owl = join("fox"), join("owl")
    rig.scenes.reset(Screen.SEATS, "mine")
    press(rig, "start")
    assert rig.scenes.state is Screen.GREETING
    assert "key" not in written(rig)
    fox.tap("wave"), owl.tap("wave")
    rig.wait_until(lambda: rig.scenes.state is Screen.PRACTICE)
    while rig.scenes.state is Screen.PRACTICE:
        match = rig.scenes.top.match
        if match.referee.stage is Stage.OPEN and match.staged.idea.doing is Doing.RACE and match.done is None:
            rig.wait(0.2)
            (fox, owl)[match.staged.seat].tap("press")
        rig.skip(0.4)
    assert rig.scenes.state is Screen.MATCH

    match = start_match(rig, "cup", cup_games="mine+shout+domino")
    while not match.view().between_games:
        hurry(rig, 5)
    rig.wait_until(lambda: fox.ids == ["go on"])
    assert fox.page["score"].endswith("points")
    fox.tap("go on")
    assert not match.view().between_games
