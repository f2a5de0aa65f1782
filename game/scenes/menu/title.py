"""The gate of the garden, where the family's animals wait."""

from collections.abc import Iterator, Sequence
from functools import partial

from pygame import FRect, Vector2

from ...art import animal, bay, door_art, flower, icon, load, props, roof, thing_art
from ...engine import Intent, Pointer, Touch
from ...match import ANIMALS, Seat
from ...match.catalog import CATALOG, PUZZLES
from ...storage import Notice, Profile, choose, earned, not_seated, person_at, purse, unfinished_task
from ...ui import FILL, Button, Canvas, at_most, centred, inset, spread, tag, theme
from ...ui.tree import Art, Column, Grid, Item, Label, Layout, Node, OnChoose, Painted, Row, Words
from .. import Context, Menu, Screen
from ..garden.puzzle.tasks import task_title
from ..host import match_setup
from ..host.match_setup import listed_under
from ..host.outdoors import Thing, board, paint_animal, paint_board, paint_land, stand

_MOST_WAITING = 6
_BLOOMS_AT = 1, 4, 10, 25, 60  # the stars at which each flower of a person's bed comes up
_TREES = (0, ""), (6, "sapling"), (30, "birch"), (80, "apple-tree"), (200, "treehouse")
_NAME_HEIGHT = 138
_OPENING = 1.0  # seconds


class Title(Menu):
    settles_in = 2.0

    def __init__(self, app: Context, focus: str = "") -> None:
        super().__init__(app)
        self.task = unfinished_task(app.profile) if app.store.profiles.playing else None
        self.focus.id = focus

    def says(self) -> Sequence[str]:
        return (self.t("say.welcome"),)

    def handle(self, intent: Intent) -> None:
        # A window that opens under a resting mouse is told that it has moved, and Enter is not meant for that spot.
        if not (isinstance(intent, Pointer) and intent.touch is Touch.MOVE and self.motion.now < _OPENING):
            super().handle(intent)

    def ways_on(self) -> Iterator[Item]:
        """Yield the ways straight into play. The first has the focus."""
        app, t, store = self.app, self.t, self.app.store
        last, seats = store.settings.last_game, store.settings.seats
        if last in CATALOG and last in app.offered and seats and not store.unfinished.of(last):
            again = partial(match_setup.start, app, CATALOG[last])
            yield Item("again", t("title.again", what=t(f"game.{last}")), again, "turn")
        # A table is offered the mixed evening, and so is whoever has never played, unless a match is waiting.
        for game in CATALOG.values() if not store.unfinished.matches else ():
            if game.mixes_boxes and game.id in app.offered:
                if len(seats) in game.seats and game.id != last:
                    yield Item(game.id, t(f"game.{game.id}"), partial(match_setup.start, app, game), "play")
                elif not (seats or store.profiles.playing):
                    yield Item(game.id, t("title.together"), self.scenes.going(Screen.SEATS, game.id), "play")
        for record in store.unfinished.matches[-1:]:
            label, face = t("title.continue", what=t(f"game.{record.game}")), match_setup.owners_face(app, record)
            yield Item("continue match", label, partial(match_setup.resume, app, record), face or "play")
        if self.task:
            what, shared = task_title(t, self.task), store.profiles.has_several_people
            label = t(
                "title.continue", what=t("word.whose", what=what, who=t.name(app.profile.seat)) if shared else what
            )
            face = animal(app.profile.look) if shared else None
            yield Item("continue puzzle", label, self.scenes.going(Screen.PUZZLE, self.task), face or "play")

    def foot(self) -> Node:
        app, t = self.app, self.t
        small: list[tuple[str, str, OnChoose]] = [
            ("language", app.language_label, app.choose_language),
            ("settings", t("settings.heading"), self.scenes.opening(Screen.SETTINGS)),
            ("shield", t("corner.heading"), self._ask_grown_up),
            ("leave", t("title.quit"), app.ask_to_quit),
        ]
        items = (Item(id, label, action, id, text_size=20) for id, label, action in small)
        return Grid(items, 2 if self.upright else 4, most=(300, 64) if self.upright else (250, 50))

    def _ways(self) -> dict[str, OnChoose]:
        app, going = self.app, self.scenes.going
        ways = {way: going(Screen.CHOOSER, way) for way in (PUZZLES, "garden", "cards") if listed_under(app, way)}
        if PUZZLES not in app.offered:
            return {**ways}
        is_known = app.store.profiles.playing and not app.store.profiles.has_several_people
        ways.pop(PUZZLES, None)
        return {PUZZLES: going(Screen.GARDEN if is_known else Screen.PROFILES), **ways}

    def _waiting(self) -> list[Seat]:
        """Return who stands at the gate: the table, then the rest of the family, or some animals until there is one."""
        profiles, seats = self.app.store.profiles, self.app.store.settings.seats
        family = [seat for seat in seats if not seat.bot] + [person.seat for person in not_seated(profiles, seats)]
        return family[:_MOST_WAITING] or [Seat(name) for name in ANIMALS[:4]]

    def build(self) -> Column:
        ways, items, waiting = self._ways(), [*self.ways_on()], self._waiting()
        for item in items[:1]:
            item.colour, item.text_size = theme.SUN, 26 if items[1:] else 30
            item.size = 62 if items[2:] else 84
        for item in items:  # a long label takes two lines
            item.face = item.face or Row(
                Art(item.icon or "play", size=44), Words(item.label, item.text_size), gap=6, pad=(18, 2)
            )
            item.size = item.size or 62
        arches = Row(*(self._arch(*way) for way in ways.items()), gap=0, width=270 * len(ways))
        onward = Column(*items, gap=10, width=560)
        animals, half = [self._waiter(*one) for one in enumerate(waiting)], (len(waiting) + 1) // 2
        if self.upright:
            yard: Node = Column(
                Grid(animals, shape=(1, 1.15), most=(220, 250), gap=6), onward if items else None, gap=22
            )
        else:
            animals += [Art(thing_art("wheelbarrow"), 170)] if len(animals) == 1 else []
            left, right = (
                Grid(side, max(2, len(side)), most=(240, 260), gap=0) for side in (animals[:half], animals[half:])
            )
            onward.size = 420 if items else 200
            yard = Row(left, onward, right, gap=14, width=1500, size=FILL)
        gate = Column(Node(size=_NAME_HEIGHT), arches, gap=0, size=self._gate_height)
        return Column(Node(size=70) if self.upright else None, gate, yard, self.foot(), gap=20 if self.upright else 13)

    @property
    def _gate_height(self) -> float:
        return 460 if self.upright else 0.55 * min(self.stage.height, 860)

    def lay_out(self) -> Layout:
        self.build().place(inset(self.stage, 20, 10, 16), layout := Layout(self.app.text_scale))
        return layout

    def buttons(self) -> list[Button]:
        first = [item.id for item in self.ways_on()]
        return sorted(self.layout.buttons, key=lambda button: button.id not in first)

    def _arch(self, way: str, action: OnChoose) -> Node:
        label = self.t(f"title.{way}")
        name = board(Label(label, 28), colour=theme.CREAM, width=236)
        return Thing(way, label, action, Column(Painted(partial(self._paint_way, way)), name, gap=0, pad=(10, 10)))

    def _paint_way(self, way: str, canvas: Canvas, area: FRect) -> None:
        width = 0.9 * area.width
        centre = area.centerx, area.bottom - 0.25 * width - 8
        canvas.art(door_art(way), centre, width, zoom=self.motion.pop(self.born + area.x / 4000))

    def _waiter(self, number: int, seat: Seat) -> Node:
        person, name = person_at(self.app.store.profiles, seat), self.t.name(seat)
        figure = Painted(partial(self._paint_waiter, number, seat, person))
        if not person or PUZZLES not in self.app.offered:
            return figure
        face = Column(figure, Words(name, 20, size=46 if self._waiting()[4:] else 28), gap=0, pad=(2, 0))
        return Thing(f"gardener {seat.look}", name, partial(self._visit, person), face)

    def _visit(self, person: Profile) -> None:
        choose(self.app.store, person)
        self.scenes.go(Screen.GARDEN)

    def _paint_waiter(self, number: int, seat: Seat, person: Profile | None, canvas: Canvas, area: FRect) -> None:
        """Draw an animal. A person's stands in their own bed, which grows with their stars."""
        stars, size = earned(person) if person else 0, min(area.height - 12, (0.9 if person else 1.1) * area.width, 200)
        feet = Vector2(area.centerx - 0.12 * area.width * bool(person), area.bottom - 20)
        if tree := max(tree for tree in _TREES if tree[0] <= stars)[1]:
            stand(
                canvas, tree, area.centerx + 0.24 * area.width, feet.y - 4, size * (0.6 if tree == "sapling" else 0.9)
            )
        canvas.art(props.SHADOW, feet + Vector2(6, -3), 0.7 * size)
        start = feet.x + (260 if feet.x > self.stage.centerx else -260)
        paint_animal(self.app, canvas, seat.look, feet, size, start, self.born + 0.08 * number - 0.3)
        if person:
            bed = centred((area.centerx, feet.y + 7), min(area.width - 16, 170), 22)
            paint_board(canvas, bed, theme.SOIL)
            for place, (needed, at) in enumerate(zip(_BLOOMS_AT, spread(bed.move(0, -6), 5, 32), strict=True)):
                grown = self.motion.pop(self.born + 0.7 + 0.1 * place) * (stars >= needed)
                canvas.art(flower("RYBWR"[place]), at, 34, zoom=grown)
            tag(
                canvas,
                str(purse(person)),
                (bed.right + 4, feet.y - size + 8),
                theme.WHITE,
                icon("star"),
                from_right=True,
            )

    def _ask_grown_up(self) -> None:
        from ..dialogs.teachers_pin import as_teacher  # the title is quicker without these
        from ..dialogs.text_entry import TextField

        if self.app.store.profiles.pin:
            as_teacher(self.app, self.scenes.going(Screen.CORNER))()
            return
        first, second = self.app.dice.randint(16, 19), self.app.dice.randint(7, 9)

        def check(text: str) -> None:
            if text.strip() == str(first * second):
                self.scenes.go(Screen.CORNER)
            else:  # the next try has another sum, so that pressing on gets nowhere
                self.scenes.close()
                self.app.store.notices.append(Notice("grown_ups"))

        self.scenes.open(Screen.TYPING, TextField(self.t("corner.gate", a=first, b=second), "1234567890", 3, check))

    def paint_page(self, canvas: Canvas) -> None:
        ways = self._ways()
        arches = {button.id: button.rect for button in self.buttons() if button.id in ways}
        gate = FRect.unionall(next(iter(arches.values())), [*arches.values()])
        canvas.backdrop(partial(_paint_gate, canvas, gate, arches), ("gate", *gate, *arches))
        sign = centred((gate.centerx, gate.y - 72), 500, 112)
        paint_board(canvas, sign.inflate(12, 12), "#c48a4f")
        canvas.box(sign, theme.CREAM, 8)
        canvas.text("Mosolykert", (sign.centerx, sign.centery - 14), 76)
        canvas.text(self.t("title.line"), (sign.centerx, sign.bottom - 18), 20, theme.FADED_INK, width=470)
        for colour, corner, size in ("R", sign.topleft, 60), ("Y", sign.topright, 60):
            canvas.art(flower(colour), Vector2(corner) + Vector2(0, 18), size, zoom=self.motion.pop(self.born + 0.2))


def _paint_gate(canvas: Canvas, gate: FRect, arches: dict[str, FRect]) -> None:
    whole, foot = canvas.whole, gate.bottom
    paint_land(canvas, foot - 130)
    stand(canvas, "sun", 84, 140, 130)
    for side, kinds in (-1, ("oak", "cottage", "fir")), (1, ("cherry-tree", "windmill", "birch")):
        edge = gate.centerx + side * gate.width / 2
        for step, x in reversed([*enumerate(range(10, int(whole.width / 2), 140))]):
            stand(canvas, kinds[step % 3], edge + side * x, foot - 36 - 14 * (step % 2), 250 - 40 * (step % 3))
        for step, x in enumerate(range(48, int(whole.width / 2), 98)):
            stand(canvas, "fence", edge + side * x, foot - 4, 100)
            stand(canvas, ("roses", "tulips", "lavender")[step % 3], edge + side * (x - 8), foot + 12, 66)
    # The three paths meet in front of the gate.
    widths = [(210 + (gate.width / 2 - 240) * (1 - step / 12) ** 3, 11.0 * step) for step in range(13)]
    widths.append((290, whole.bottom - foot))
    for grown, colour in (5, "#dcc596"), (0, theme.SAND):
        rim = [*((x + grown, y) for x, y in widths), *((-x - grown, y) for x, y in reversed(widths))]
        canvas.polygon([Vector2(gate.midbottom) + point for point in rim], colour)
    for way, arch in arches.items():
        canvas.art(bay(way, round(100 * arch.height / arch.width)), arch.center, arch.width + 3)
    eaves = at_most(gate.inflate(110, 0), canvas.stage.width - 4)
    canvas.art(roof(round(eaves.width / 1.3)), (gate.centerx, gate.y - 38), eaves.width)
    canvas.art(load("creature/bird"), (eaves.right - 84, gate.y - 102), 56)
