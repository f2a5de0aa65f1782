"""Whatever guests do, and in whatever order, a phone is sent only what it has a right to."""

import json
from random import Random

import pytest

from game.match import ANIMALS, Level, Seat
from game.phones import server as serving
from game.scenes import Screen
from game.scenes.host import match_setup
from tests.phones.client import Client, any_path, open_phones, press
from tests.phones.test_play import CARD_OF, cards_sent

PUPILS = {"hedgehog": "Zselyke", "panda": "Kornél", "sheep": "Boróka"}


class Evening:
    """Keeps its own account of each phone's rights, from what the phone did and the shared screen chose."""

    def __init__(self, start, folder, dice):
        self.start, self.folder, self.dice = start, folder, dice
        self.rig, self.awake, self.asleep, self.hands_seen = None, [], [], 0
        self.names = set()
        self.restart()
        for look, name in PUPILS.items():
            self.rig.app.store.profiles.of(look).name = name
        self.rig.app.store.commit()

    @property
    def match(self):
        state, scene = self.rig.scenes.stack[0]
        return scene.match if state is Screen.MATCH else None

    def _pause(self):
        if self.rig.scenes.state is Screen.MATCH:
            press(self.rig, "pause")

    def _any(self):
        return self.dice.choice(self.awake) if self.awake else None

    def _connect(self, look="", holds="", **hello):
        phone = Client(self.rig, **hello)
        phone.look, phone.holds = look, holds  # who it may be, and whose hand it may see
        phone.shown, phone.was_seated = set(), False
        self.awake.append(phone)
        assert phone.page
        return phone

    def restart(self):
        for phone in self.awake:
            phone.hang_up()
        if self.rig:
            self.rig.app.store.flush()
        self.rig, self.awake, self.asleep = self.start(data_dir=self.folder), [], []
        open_phones(self.rig)
        self.rig.scenes.reset(Screen.SEATS, "ultimo")

    def join(self):
        if len(self.rig.app.phones.phones) < 7:
            self._connect()
        for phone in self.awake:
            if not phone.page["name"]:
                look = self.dice.choice(ANIMALS)
                if phone.tap(look).page["name"]:
                    assert look not in PUPILS
                    phone.look, phone.holds = look, ""

    def ask(self):
        if phones := [phone for phone in self.awake if "ask" in phone.ids]:
            self._pause()
            phone = self.dice.choice(phones).tap("ask")
            seats = [button.id for button in self.rig.scenes.top.buttons()[:-2]]
            press(self.rig, look := self.dice.choice(seats[:3] or ["nobody"]))
            self.rig.app.phones.refused_at = -99
            if seats:
                was_a_bots = phone.look and all(seat.look != look for seat in self.match.seats)
                phone.look = phone.holds = phone.look if was_a_bots else look

    def sleep(self):
        if phone := self._any():
            self.awake.remove(phone)
            self.asleep.append(phone)
            phone.sleep()

    def wake(self):
        if self.asleep:
            old = self.asleep.pop(0)
            self._connect(old.look, old.holds, secret=old.secret)

    def leave(self):
        if (phone := self._any()) and phone.page["name"]:
            phone.tap("leave", "sure")
            phone.look = phone.holds = ""

    def deal(self):
        seats = [seat for seat in self.rig.app.store.settings.seats if seat.key][:5]
        free = [look for look in ANIMALS if look not in PUPILS and all(seat.look != look for seat in seats)]
        free = [look for look in free if all(seat.look != look for seat in self.rig.app.store.settings.seats)]
        seats += [
            Seat(look, bot=bot, key=key)
            for look, bot, key in zip(free, (None, Level.EASY), ("key:19", ""), strict=False)
        ]
        if seats[1:]:
            self.rig.scenes.reset(Screen.MATCH, match_setup.record_for(self.rig.app, "ultimo", seats, {}))
            for phone in *self.awake, *self.asleep:
                phone.holds = phone.look if any(seat.look == phone.look for seat in seats) else ""

    def go_on(self):
        if saved := self.rig.app.store.unfinished.of("ultimo"):
            self.rig.scenes.reset(Screen.SEATS, "ultimo")
            match_setup.resume(self.rig.app, saved)

    def clear(self):
        self.rig.scenes.reset(Screen.SEATS, "ultimo")
        press(self.rig, "clear", *["undo"] * (bool(self.rig.app.store.settings.seats) and self.dice.random() < 0.5))

    def take_over(self):
        if match := self.match:
            self._pause()
            press(self.rig, "people")
            if self.dice.random() < 0.5:
                self.rig.tap(self.dice.choice("qzm"))
            else:
                press(self.rig, self.dice.choice(self.rig.scenes.top.buttons()[: len(match.seats)]).id)
            press(self.rig, "back")

    def play(self):
        if self.rig.scenes.state is Screen.PAUSE:
            press(self.rig, "play")
        if self.rig.scenes.state is Screen.QUESTION:
            press(self.rig, "bot")
        for phone in self.awake:
            if phone.page["turn"]:
                self.check()
                phone.tap(*any_path(phone.page["options"], self.dice) or ["nothing"])

    def check(self):
        self.rig.wait(0.05)
        while self.rig.scenes.state is Screen.NOTICE:
            self.rig.scenes.close()
            self.rig.wait(0.05)
        seats = self.match.seats if self.match else ()
        hands = dict(zip((seat.look for seat in seats), self.match.history.state.hands if seats else (), strict=False))
        before, self.names = self.names, {seat.name for seat in (*seats, *self.rig.app.store.settings.seats)}
        for phone in self.awake:
            # What was sent since the last look may be from before this deed, or from after it.
            shown, own = {CARD_OF[phone.pictures[name]] for name in phone.page["cards"]}, hands.get(phone.holds, ())
            assert shown <= set(own)
            signs = {json.loads(text).get("sign") for text in phone.received}  # the colour that was named
            assert cards_sent(phone) <= {*own, *phone.shown, *(CARD_OF.get(phone.pictures.get(one)) for one in signs)}
            names = {name for name in PUPILS.values() for text in phone.received if name in str(json.loads(text))}
            assert names <= (before | self.names if phone.look or phone.holds or phone.was_seated else set())
            phone.shown, phone.was_seated = shown, bool(phone.page["name"])
            if not phone.was_seated:
                phone.look = ""  # the seats were cleared, but its hand in the saved match is still its own
            phone.received.clear()
            self.hands_seen += bool(shown)


@pytest.mark.parametrize("seed", range(4))
def test_no_phone_is_sent_a_name_or_a_card_that_is_not_for_it(start, tmp_path, monkeypatch, seed):
    monkeypatch.setattr(serving, "MOST_A_SECOND", 10**6)
    evening = Evening(start, tmp_path, dice := Random(seed))
    deeds = "join ask go_on play " * 3 + "join ask sleep wake deal take_over " * 2 + "leave clear restart"
    for deed in dice.choices(deeds.split(), k=150):
        getattr(evening, deed)()
        evening.check()
    assert evening.hands_seen
    for phone in evening.awake:
        phone.hang_up()
