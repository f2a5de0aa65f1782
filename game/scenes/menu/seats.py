"""On this screen people sit down at a game, and start it."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from ...art import table_of
from ...engine import CABINET, FINGER, KEYBOARD, PAD, Command, Intent, Order, OwnButton
from ...match import MOST_SEATS, Age, Device, Level, Seat, humans, seating
from ...match.catalog import CATALOG, PUZZLES
from ...storage import Profile, as_guest, crowns_of, identified, joined_by, not_seated, recognised, remember, seated
from ...ui import LONG_AGO, Canvas, theme
from ...ui.tree import Art, Badge, Column, Grid, Item, Label, Node, Painted, Row, Words
from .. import Context, Greeted, Screen
from ..host import match_setup, seat_keys
from ..host.keyboard_picture import draw_keyboard
from ..host.marks import AGE_ICONS
from ..host.outdoors import Outdoors, Thing, age_question, board, on_bench
from .challenge_cards import challenge_cards
from .key_refusals import KeyRefusals
from .options import summary
from .seat_choices import is_offered_four_keys, set_age

_FEWEST_BENCHES = 4
_KEY_LIGHT = 0.5


def _age_keys(seat: Seat) -> dict[str, str]:
    """Return the keys that answer for each age. The key that joined is none, so drumming on it answers nothing."""
    return {key: label for key, label in seat.block if key != seat.key} if seat.device is Device.KEYBOARD else {}


class Seats(Outdoors):
    settles_in = 5.5
    horizon = 200

    def __init__(self, app: Context, game: str) -> None:
        super().__init__(app)
        self.game = CATALOG[game]
        self.focus.id = "start"
        self._greeted: Seat | None = None  # the last to join, or to press their key
        self._refusals = KeyRefusals(app)
        self._pressed, self._pressed_at = "", self.born
        app.store.settings.seats = seat_keys.without_clashes(app, self.seats)
        self._came_at = {seat.look: LONG_AGO for seat in self.seats}
        self._people = {self.seats[number].look for number in humans(self.seats)}
        self._asked: set[str] = set()  # the looks of those who have not said how old they are

    @property
    def seats(self) -> list[Seat]:
        return self.app.store.settings.seats

    def _set(self, seats: list[Seat], known: Sequence[Seat] = ()) -> None:
        profiles = self.app.store.profiles
        seats = recognised(profiles, known or self.seats, seats)
        remember(profiles, [identified(profiles, seat) for seat in seats])
        for seat in seats:
            if seat not in self.seats:
                self._greet(seat)
        self.app.store.seat(seats)

    def update(self) -> None:
        """Notice who has sat down, whether here, from a list or by phone."""
        people = {seat.look: seat for seat in self.seats if not seat.bot}
        if len(people) > len(self._people):
            new = (seat for look, seat in people.items() if look not in self._people)
            self._asked |= {seat.look for seat in new if not seat.person and seat.age is Age.GROWN_UP}
        self._people, self._asked = set(people), self._asked & people.keys()
        self._came_at = {seat.look: self._came_at.get(seat.look, self.motion.now) for seat in self.seats}

    def _greet(self, seat: Seat) -> None:
        self._greeted = seat
        self._refusals.forget()
        self.tell(Greeted(seat))

    def heading(self) -> str:
        return self.t(f"game.{self.game.id}")

    def says(self) -> Sequence[str]:
        t = self.t
        if seat := self._greeted:
            return t("say.joined", who=t.name(seat)), t("age.ask" if seat.look in self._asked else "say.to_start")
        return self.heading(), t("say.to_start") if self.seats else self._prompt()

    def back(self) -> None:
        if self.game.mixes_boxes:
            self.scenes.go(Screen.TITLE)
        elif match_setup.way_to(self.game) == PUZZLES and PUZZLES in self.app.offered:
            self.scenes.go(Screen.MORE, self.game.id)
        else:
            self.scenes.go(Screen.CHOOSER, self.game.family, self.game.id)

    def handle(self, intent: Intent) -> None:
        if self._refusals.swallows(intent):
            return
        if isinstance(intent, OwnButton):
            self._press(intent)
        elif isinstance(intent, Order) and intent.command is Command.HELP:
            self.scenes.open(Screen.HELP, self.game.id)
        elif self._is_newcomer(intent) and len(self.seats) < MOST_SEATS:
            self._join_by(intent.source, intent.source.partition(":")[2])
        else:
            super().handle(intent)
        self.update()

    def _press(self, press: OwnButton) -> None:
        self._pressed, self._pressed_at = press.button, self.motion.now
        self.focus.hovered = ""  # Enter comes next, and is not meant for what a resting mouse happens to lie on
        self.app.found_keys.add(press.button)
        for number, seat in enumerate(self.seats):
            if press.button in seat.buttons:
                if seat.look in self._asked and press.button in (keys := [*_age_keys(seat)]):
                    self._answer(number, [*Age][keys.index(press.button)])
                elif seat.look in self._asked and not seat.block:  # one key steps through the pictures
                    set_age(self.app, number, [*Age][[*Age].index(seat.age) - 1])
                self._greet(seat)
                return
        self._join_by(press.button, press.label)
        if all(seat.key != press.button for seat in self.seats):
            self._refusals.refuse(self.t("seats.full", n=MOST_SEATS))

    def _answer(self, number: int, age: Age) -> None:
        set_age(self.app, number, age)
        self._asked.discard(self.seats[number].look)
        self.focus.id = "start"

    def _join_by(self, key: str, label: str) -> None:
        profiles = self.app.store.profiles
        seats = recognised(profiles, self.seats, joined_by(profiles, self.seats, key, label, self.game.seats[-1]))
        seats = seat_keys.joined_with_block(self.app, seats, key)
        self._set(seats, known=seats)

    def _is_newcomer(self, intent: Intent) -> bool:
        confirms = isinstance(intent, Order) and intent.command is Command.CONFIRM and self.focus.id != "back"
        return confirms and intent.device in (PAD, CABINET) and all(seat.key != intent.source for seat in self.seats)

    def _bring_back(self) -> None:
        before = self.app.store.seats_before_removal
        self._set(seating.restored(before, self.seats), before)
        self.app.store.seats_before_removal, self.focus.id = [], "start"

    def _join(self) -> None:
        devices = self.app.devices
        # A mouse has one owner, so the next person whom it seats waits for keys. A kiosk may have no keyboard.
        for_all = devices.in_use == FINGER or self.app.is_kiosk
        points = devices.pointing and (for_all or all(seat.key != seating.PANEL for seat in self.seats))
        seats = seating.added(self.seats, key=seating.PANEL if points else "")
        profiles = self.app.store.profiles

        def seat(person: Profile | None) -> None:
            seats[-1] = seated(person, seats[-1]) if person else as_guest(profiles, seats[-1], self.seats)
            self._set(seats, known=seats)

        if sum(bool(person.name) for person in not_seated(profiles, self.seats)) > 1:
            self.scenes.open(Screen.WHO, seat)
        else:
            self._set(seats)

    def _start(self) -> None:
        devices = self.app.devices
        touching = devices.in_use == FINGER or (devices.pointing and self.app.is_kiosk)  # there may be no keyboard
        self._set(self.seats or seating.added([], key=seating.PANEL if touching else ""))
        self._set(match_setup.completed(self.app, self.game, self.seats))
        match_setup.start(self.app, self.game)

    @property
    def _may_lack_keyboard(self) -> bool:
        has_keys = self.app.devices.in_use == KEYBOARD or any(seat.device is Device.KEYBOARD for seat in self.seats)
        return self.app.is_kiosk and not has_keys

    def _prompt(self) -> str:
        t, device, most = self.t, self.app.devices.in_use, self.game.seats[-1]
        if len(self.seats) > most:
            return t("seats.too_many", n=most)
        if self._asked:
            return t("seats.ask_age")
        if self.seats and self.game.challenges:
            return t("challenge.choose")
        if offered := [seat for number, seat in enumerate(self.seats) if is_offered_four_keys(self.app, number)]:
            return t("seats.offer_in_menu", who=t.name(offered[0]))
        if self._may_lack_keyboard and self.app.devices.pointing:
            return t("say.seats.prompt_pointer")
        kind = "key" if device == KEYBOARD else "button" if device in (PAD, CABINET) else "pointer"
        return t(f"seats.prompt_{kind}")

    def beside_heading(self) -> Node:
        t, width = self.t, 64 if self.upright else 240
        undo = Item("undo", t("tool.undo"), self._bring_back, "undo", size=width, text_size=20)
        lesson = self.scenes.opening(Screen.HELP, self.game.id)
        help = Item("help", t("help.heading"), lesson, "help", size=width, text_size=20)
        if self.upright:
            undo.face, help.face = (Column(Art(art), pad=8) for art in ("undo", "help"))
        return Row(undo if self.app.store.seats_before_removal else None, Node(), help)

    def build(self) -> Node:
        reason, benches = self._refusals.reason, self._benches()
        prompt = Column(Words(reason or self._prompt(), 24), colour=theme.ROSE if reason else "", pad=(12, 0))
        prompt.size = 64 if self.upright else 36
        table: Node = Grid(benches, shape=(1, 1.1 if benches[6:] else 1.4), most=(250, 340), gap=6)
        if self.game.challenges and len(benches) < _FEWEST_BENCHES:
            table.size = 300 if self.upright else 200 * len(benches)
            table = (Column if self.upright else Row)(table, challenge_cards(self.app, self.game), gap=20)
        elif not self.seats:
            table = Grid(benches, 2 if self.upright else 4, most=(250, 150), gap=6)
            table = Column(Art(table_of(self.game.cover, *self.game.place), 560), table, gap=0)
        keyboard = None if self._may_lack_keyboard else Painted(self._paint_keyboard, size=170 if self.upright else 530)
        start = Item("start", self.t("seats.start"), self._start, "play", theme.SUN, text_size=32)
        start.size = 92 if self.upright else 230
        tools = Grid(self._tools(), 2, gap=10, size=130 if self.upright else None)
        below = Column(keyboard, tools, start) if self.upright else Row(keyboard, tools, start, size=132)
        return Column(prompt, table, self._about_the_match(), below, gap=10, pad=(4, 0))

    def _benches(self) -> list[Node]:
        seats, most = self.seats, self.game.seats[-1]
        playing = seating.playing(seats, self.game.seats)
        free = min(most, max(_FEWEST_BENCHES, len(seats) + 1)) - len(seats)
        if free <= 0:  # a person may still take a bot's place
            free = len(seats) < MOST_SEATS and any(seats[number].bot for number in playing)
        return [*(self._bench(n, n in playing) for n in range(len(seats))), *map(self._free_bench, range(free))]

    def _free_bench(self, number: int) -> Node:
        label = self.t("seats.join")
        face = Column(Art("plus", 56, 0.55), board(Label(label), legs=20), gap=0)
        return Column(Node(), Thing(f"join {number}" if number else "join", label, self._join, face, size=132), gap=0)

    def _bench(self, number: int, plays: bool) -> Node:
        t, seat = self.t, self.seats[number]
        crowns, is_asked = crowns_of(self.app.store.settings, seat), seat.look in self._asked
        face = on_bench(
            self.app,
            seat,
            Badge("crown", str(crowns), theme.WHITE, "topleft") if crowns else None,
            Badge(None, t(f"level.{seat.bot}"), theme.SKY) if seat.bot and plays else None,
            None if plays else Badge("eye", t("seats.watches"), theme.WHITE),
            mark="" if seat.bot or is_asked or seat.age is Age.GROWN_UP else AGE_ICONS[seat.age],
            came_at=self._came_at.get(seat.look, self.motion.now),
            opacity=1 if plays else 0.5,
        )
        bench = Thing(f"seat {number}", t.name(seat), self.scenes.opening(Screen.SEAT, self.game, number), face)
        bench.size = 256
        if not is_asked:
            return Column(Node(), bench, gap=0)
        keys = tuple(label.removeprefix("#")[:1] for label in _age_keys(seat).values())
        now = None if keys else seat.age
        is_crowded = len(self.seats) > 5
        question = age_question(self.app, f" {number}", now, partial(self._answer, number), keys, flat=is_crowded)
        question.size = 58 if is_crowded else 108 if keys else 74
        bench.size = None
        return Column(question, bench, gap=8)

    def _tools(self) -> list[Item]:
        t, scenes, count = self.t, self.scenes, len(self.seats)

        def add_bot() -> None:
            self._set(seating.added(self.seats, bot=Level.NORMAL))

        clear = partial(self.app.store.remove_seats, *range(count))
        tools = [
            Item("bot", t("seats.add_bot"), add_bot, "robot", enabled=count < self.game.seats[-1]),
            Item("phones", t("phone.heading"), scenes.opening(Screen.PHONES), "phone"),
            Item("clear", t("seats.clear"), clear, "bin", enabled=bool(count)),
            Item("options", t("options.heading"), scenes.opening(Screen.OPTIONS, self.game), "settings"),
        ]
        return [tool for tool in tools if tool.id != "phones" or scenes.offers(Screen.PHONES)]

    def _about_the_match(self) -> Node:
        app, t, items = self.app, self.t, []
        if option := self.game.picks_games:
            length = "long" if match_setup.chosen_options(app, self.game).get(option.id, "all") == "all" else "short"
            items.append(
                Item("games", t(f"cup.{length}"), self.scenes.opening(Screen.CUP_GAMES, self.game, option), "cup")
            )
        if record := app.store.unfinished.of(self.game.id):
            face = match_setup.owners_face(app, record) or "step"
            items.append(Item("continue", t("seats.continue"), partial(match_setup.resume, app, record), face))
        words = Words(summary(app, self.game), 20)
        if self.upright:
            words.size = 70
            return Column(words, Row(*items, size=56) if items else None)
        return Row(
            words,
            Row(*items, size=300 * len(items)) if items else None,
            size=50 if items or app.text_scale > 1 else None,
        )

    def _paint_keyboard(self, canvas: Canvas, area: FRect) -> None:
        is_lit = self.motion.now - self._pressed_at < _KEY_LIGHT
        draw_keyboard(canvas, area, self.seats, self._pressed if is_lit else "")
