"""A person's garden: a landscape that fills in as they solve the puzzles along its path."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from math import sin

from msgspec import structs
from pygame import FRect, Vector2
from pygame.math import clamp
from pygame.typing import Point

from ....art import EASELS, SIZES, icon, land
from ....engine import DIRECTIONS, STEP, STEPS, Command, Intent, Order, Pointer, Touch
from ....match import Age, timing
from ....storage import dwellers, earned, newcomers, next_puzzle
from ....ui import LONG_AGO, Button, Canvas, FocusMoved, bubble, centred, grid, name_marked_button, nearest, tag, theme
from ....ui.tree import Layout
from ... import Context, Greeted, Menu, Poked, Refused, Screen, TileHandled
from ...host.outdoors import age_question
from ..landscape.camera import Camera, redirected
from ..landscape.creatures import CREATURES, Creatures, home_of
from ..landscape.scenery import GardenScenery, paint_petal_burst, paint_thing, place_of
from ..landscape.walker import WELCOME_GAP, Walker
from .garden_bar import garden_bar
from .garden_picture import save_picture
from .garden_stops import Stop, puzzle_stops
from .ornament_in_hand import OrnamentInHand

_STIR, _STIR_EVERY = 1.5, 30.0  # an untouched garden moves for so many seconds in so many, and else the computer rests
_TAP = 14  # a pointer that moves further drags the garden
_RUSHING, _FASTEST = 3, 100  # units at each step
_FOLLOW = 0.14  # of the way that the camera has left, at each step


class OwnGarden(Menu):
    settles_in = 4.0

    def __init__(self, app: Context, focus: str = "") -> None:
        """`focus` is a button, a chapter, the number of a bed that has just been planted, or "at" and a stop."""
        super().__init__(app)
        self.profile = profile = app.profile
        self._next = next_puzzle(app.store.profiles, profile)
        self._scenery = GardenScenery(app)
        self._creatures = Creatures(self.motion)
        self._hand: OrnamentInHand | None = None
        self._grip: tuple[Pointer, float] | None = None  # where a pointer came down, and where the camera was
        self._dragged = False
        self._stirred_at = self.born
        self._burst: tuple[Point, float] = (0, 0), LONG_AGO
        self._refused: tuple[Point, str, str, float] = (0, 0), "", "", LONG_AGO  # where, why, its icon, and when
        self._stops = self._find_stops()
        has_begun = earned(profile) or profile.attempts or profile.last_puzzle is not None
        is_known = has_begun or profile.age is not Age.GROWN_UP or profile.name or profile.key[0]
        self._asks_age = not (is_known or focus)
        self.focus.id = "more" if focus == "more" else Age.CHILD if self._asks_age else "next"

        last = profile.last_puzzle
        start = land.standing_place(last) if last in land.BEDS else EASELS[False][0]
        if left := focus.startswith("at ") and self._stops.get(focus.removeprefix("at ")):
            start = left.stand
        self.walker = Walker(app, profile.look, land.middle_of(focus) if focus in land.STARTS else start)
        self._x = self.walker.x  # what the camera looks at
        self._speed = 0.0
        self._aim: float | None = None  # where it is going, unless it follows the animal
        if focus.isdigit():
            self._burst = land.BEDS[int(focus)], self.born + 0.3
        if self._next and focus not in land.STARTS and not (left or self._asks_age):
            self.walker.walk_to(land.standing_place(self._next), after=1.2 if focus.isdigit() else 0.5)

    @property
    def camera(self) -> Camera:
        return Camera(self.stage, self._x)

    @property
    def _residents(self) -> list[str]:
        return [name for name in dwellers(self.profile) if name in CREATURES and name in self.profile.welcomed]

    def _find_stops(self) -> dict[str, Stop]:
        stops = [*puzzle_stops(self.app)]
        for name in self._residents:
            stops.append(Stop(name + " creature", FRect(), home_of(name).x, partial(self._poke, name)))
        for index, ornament in enumerate(self.profile.ornaments):
            if ornament.kind in SIZES:
                lift = partial(self._take, ornament.kind, index)
                stops.append(Stop(f"ornament {index}", place_of(ornament), ornament.x - 70, lift))
        return {stop.id: stop for stop in stops}

    def _place(self, stop: Stop) -> FRect:
        return stop.place or self._creatures.place(stop.id.split()[0])

    def uncover(self) -> None:
        super().uncover()
        self._stops, self._grip = self._find_stops(), None
        self._scenery.rainbow = float("100" in self.profile.welcomed)

    def says(self) -> Sequence[str]:
        if self._asks_age:
            return (self.t("age.ask"),)
        return () if newcomers(self.profile) else (self.t("garden.where" if self._hand else "garden.yours"),)

    @property
    def moving(self) -> bool:
        return abs(self._speed) > 0.05 or (not self.motion.reduced and self.age % _STIR_EVERY < _STIR)

    def update(self) -> None:
        if waiting := newcomers(self.profile):
            self._x = self._aim = home_of(waiting[0]).x if waiting[0] in CREATURES else land.middle_of("large")
            self.walker = Walker(self.app, self.profile.look, self._x - WELCOME_GAP)
            self.scenes.open(Screen.ARRIVAL, waiting[0])
            return
        if self.moving or self.motion.now - self._stirred_at < self.settles_in:
            self._creatures.clock += STEP
        goal = Camera(self.stage, self.walker.x if self._aim is None else self._aim).x
        self._speed = 0 if self.motion.reduced else clamp(_FOLLOW * (goal - self.camera.x), -_FASTEST, _FASTEST)
        self._x = goal if self.motion.reduced else self.camera.x + self._speed

    # What can be done.

    def _set_age(self, age: Age) -> None:
        self.profile.age, self._asks_age, self.focus.id = age, False, "next"
        self.app.store.follow_people()
        self._next, self._stops = next_puzzle(self.app.store.profiles, self.profile), self._find_stops()
        if self._next:
            self.walker.walk_to(land.standing_place(self._next))

    def _poke(self, name: str) -> None:
        self._creatures.poke(name)
        self.tell(Poked(name))

    def _look_further(self, way: int) -> None:
        self._aim = Camera(self.stage, (self._x if self._aim is None else self._aim) + way * 0.8 * self.camera.width).x
        if self._hand:
            self._hand.move_to((self._aim, self._hand.ornament.y))

    def _go_to(self, id: str) -> None:
        self.focus.id, self.focus.hovered = id, ""
        self.walker.walk_to(self._stops[id].stand)
        self._aim = self._place(self._stops[id]).centerx

    def _take(self, kind: str, index: int | None = None) -> None:
        stood = None if index is None else self.profile.ornaments[index]
        spot = (stood.x, stood.y) if stood else (self.camera.x + 150, 400)
        self._hand = OrnamentInHand(self.profile, kind, spot, index)
        self._scenery.lifted, self._aim = index, self._x
        self.tell(TileHandled("lifted"))

    def _refuse(self, spot: Point, why: str, art: str) -> None:
        self._refused = spot, why, art, self.motion.now
        self.tell(Refused(why))

    def _put_down(self) -> None:
        assert self._hand
        if self._hand.is_on_a_bed:
            self._refuse(self._hand.footprint.center, self.t("refusal.on_a_bed"), "cross")
            return
        self._burst = place_of(self._hand.ornament).center, self.motion.now
        self.tell(TileHandled("planted"))
        self._let_go(f"ornament {self._hand.put_down()}")

    def _give_back(self) -> None:
        assert self._hand
        self._hand.give_back()
        self.tell(TileHandled("put back"))
        self._let_go()

    def _let_go(self, focus: str = "shop") -> None:
        self._hand = self._scenery.lifted = None
        self._stops, self.focus.id = self._find_stops(), focus

    # The buttons.

    @property
    def _strolling(self) -> bool:
        """Say whether the arrows walk along the path, and not among the buttons above it."""
        return self.focus.id in self._stops and not self._hand

    @property
    def _bed_in_mind(self) -> int:
        """Return the next puzzle, until they look somewhere else."""
        heads_there = self._next and (self._asks_age or self.walker.goal == land.standing_place(self._next))
        if self._next and heads_there and self._aim is None:
            return self._next
        return min(land.BEDS, key=lambda number: abs(land.BEDS[number][0] - self._x))

    def _question(self) -> Layout:
        """Lay out the bubble in which a newcomer's animal asks how old they are."""
        layout = Layout(self.app.text_scale)
        if self._asks_age and not self._hand:
            head = self.camera.on_stage(FRect(self.walker.x, land.path_y(self.walker.x) - 116, 0, 0))
            place = FRect(0, 0, 480, 200).move_to(midbottom=head.midtop).clamp(self.stage)
            age_question(self.app, "", None, self._set_age, worded=True).place(place, layout)
        return layout

    def _bar(self) -> list[Button]:
        t, stage = self.t, self.stage
        if self._hand:
            row = self.parts.body.move_to(height=64) if self.upright else self.parts.bar
            put, back = grid(row, 2, 2, 16, (360, 64))
            buttons = [
                Button("put", put, self._put_down, t("garden.put"), "tick", Command.CONFIRM, theme.SUN),
                Button("give back", back, self._give_back, t("garden.give_back"), "star", Command.UNDO),
                self.back_button(self._let_go),
            ]
        else:
            buttons = garden_bar(
                self.app,
                self._next,
                self._bed_in_mind,
                shop=self.scenes.opening(Screen.SHOP, self._take),
                to_the_gate=partial(self._go_to, "day" if self.profile.age is Age.GROWN_UP else "child's day"),
                save_picture=partial(save_picture, self.app, self._paint_for_a_picture, self._x),
            )
            buttons += self._question().buttons
            buttons.append(self.back_button(self.scenes.going(Screen.TITLE, "puzzles")))
        y = self.camera.on_stage(FRect(0, 170, 0, 0)).y
        for id, way, picture, end in ("earlier", -1, "back", 0), ("later", 1, "arrow", land.LENGTH):
            if not self.camera.sees(end, 8):
                place = centred((stage.centerx + way * (stage.width / 2 - 44), y), 56)
                look = partial(self._look_further, way)
                buttons.append(Button(id, place, look, "", picture, Command.ASIDE, radius=28))
        return buttons

    def _on_the_land(self) -> list[Button]:
        camera, aside = self.camera, None if self._strolling else Command.ASIDE
        return [
            Button(stop.id, camera.on_stage(self._place(stop)), stop.action, stop.label, shortcut=aside, bare=True)
            for stop in (() if self._hand else self._stops.values())
            if camera.sees(stop.stand, 200) or stop.id == self.focus.id
        ]

    def buttons(self) -> list[Button]:
        bar = self._bar()
        if self._strolling:
            bar = [replace(button, shortcut=button.shortcut or Command.ASIDE) for button in bar]
        return [*self._on_the_land(), *bar]

    # Input.

    def handle(self, intent: Intent) -> None:
        self._stirred_at = self.motion.now
        used = self._point(intent) if isinstance(intent, Pointer) else isinstance(intent, Order) and self._obey(intent)
        if not used:
            super().handle(intent)

    def _obey(self, order: Order) -> bool:
        command = order.command
        if command is Command.TURN:
            self._look_further(1 if not self.camera.sees(land.LENGTH, 8) else -100)
        elif self._hand and command in (*DIRECTIONS, *STEPS):
            self._hand.step(command)
            self._aim, self.focus.hovered = self._hand.ornament.x, ""
        elif self._strolling and command in (Command.UP, Command.DOWN):
            self.focus.id, self.focus.hovered = "next", ""
        elif self._strolling and command in (Command.LEFT, Command.RIGHT):
            ids = sorted(self._stops, key=lambda id: self._stops[id].place.centerx or self._stops[id].stand)
            self._step_to(ids[int(clamp(ids.index(self.focus.id) + DIRECTIONS[command][0], 0, len(ids) - 1))])
        elif command is Command.DOWN and not self._has_a_button_below:
            closest = min(self._stops, key=lambda id: abs(self._stops[id].stand - self._x))
            self._step_to(str(self._next) if self._bed_in_mind == self._next else closest)
        else:
            return False
        return True

    @property
    def _has_a_button_below(self) -> bool:
        buttons = [button for button in self._bar() if not button.shortcut]
        here = self.focus.current(buttons)
        return bool(here and nearest(here.rect, DIRECTIONS[Command.DOWN], buttons))

    def _step_to(self, id: str) -> None:
        self._go_to(id)
        self.tell(FocusMoved(next(button for button in self._on_the_land() if button.id == id)))

    def _point(self, pointer: Pointer) -> bool:
        """On the land a press counts when it ends, since it may turn out to be a drag."""
        camera = self.camera
        on_the_bar = any(button.rect.collidepoint(pointer.position) for button in self._bar())
        if self._grip and self._grip[0].source == pointer.source:
            self._drag(*self._grip, pointer.position)
        if self._hand and not on_the_bar:
            self._hand.move_to(camera.on_land(pointer.position) + Vector2(0, 0.3 * SIZES[self._hand.ornament.kind]))
        if pointer.touch is Touch.DOWN and not on_the_bar:
            self._grip, self._dragged = (pointer, camera.x), False
            return True
        if not self._grip or self._grip[0].source != pointer.source:
            return False
        if pointer.touch is Touch.UP:
            self._grip = None
            if self._hand:
                self._put_down()
            elif not self._dragged:
                self._tap(pointer)
        return True

    def _drag(self, press: Pointer, camera_x: float, position: Point) -> None:
        """A drag that begins on a bought thing moves that thing. Any other moves the garden."""
        way = Vector2(position) - press.position
        if not self._dragged and way.length() > _TAP:
            self._dragged = True
            under = [button for button in self._on_the_land() if button.rect.collidepoint(press.position)]
            if under and under[-1].id.startswith("ornament"):
                under[-1].action()
        if self._dragged and not self._hand:
            self._x = self._aim = camera_x - way.x / self.camera.zoom

    def _tap(self, pointer: Pointer) -> None:
        if self.focus.handle(structs.replace(pointer, touch=Touch.DOWN), self.buttons()):
            return
        spot = self.camera.on_land(pointer.position)
        closed = next((bed for bed in land.BEDS.values() if centred(bed, *land.BED).collidepoint(spot)), None)
        if spot.distance_to((self.walker.x, land.path_y(self.walker.x) - 40)) < 56:
            self.tell(Greeted(self.profile.seat))
        elif closed:
            self._refuse(closed, self.t("puzzle.locked"), "lock")
        else:
            self._aim = None
            self.walker.walk_to(spot.x)

    # Drawing.

    def _paint_the_living(self, canvas: Canvas, left: float, right: float) -> None:
        for name in self._residents:
            if left - 350 < home_of(name).x < right + 350:
                self._creatures.paint(canvas, name)
        self.walker.paint(canvas)

    def _paint_for_a_picture(self, canvas: Canvas, area: FRect) -> None:
        self._scenery.paint_area(canvas, area)
        self._paint_the_living(canvas, area.left, area.right)

    def paint(self, canvas: Canvas) -> None:
        camera = self.camera
        self._scenery.paint(canvas, camera, rushing=abs(self._speed) > _RUSHING)
        with redirected(canvas, canvas.surface, camera.view(canvas)):
            if self._next and not self._hand:
                x, y = land.BEDS[self._next]
                bob = 0 if self.motion.reduced else 5 * sin(5 * self._creatures.clock)
                canvas.box(centred((x, y - 52 + bob), 50), theme.INK, 25)
                canvas.box(centred((x, y - 52 + bob), 45), theme.SUN, 23)
                canvas.art(icon("play"), (x + 2, y - 52 + bob), 28)
            self._paint_the_living(canvas, camera.x - camera.width / 2, camera.x + camera.width / 2)
            if self._hand:
                kind, x, y = structs.astuple(self._hand.ornament)
                barred = self._hand.is_on_a_bed
                canvas.frame(self._hand.footprint, theme.ALARM if barred else theme.WHITE, 13, 5)
                paint_thing(canvas, kind, (x, y - 10), 0.5 if barred else 0.9)
                canvas.art(icon("cross"), (x, y), 44, zoom=barred)
            paint_petal_burst(canvas, self.motion, *self._burst)
        self._question().paint(canvas)

    def paint_over(self, canvas: Canvas) -> None:
        buttons, devices = self.buttons(), self.app.devices
        name_marked_button(canvas, buttons, self.focus.marked(buttons, pointing=devices.pointing))
        if devices.label(Command.CONFIRM):
            words = self.t("garden.where" if self._hand else "garden.strolling" if self._strolling else "garden.stroll")
            corner = self.stage.right - 12, self.stage.bottom - 22
            tag(canvas, words, corner, theme.CREAM, icon("arrows"), from_right=True)
        spot, why, art, since = self._refused
        if self.motion.now - since < timing.COMPLAINT:
            x, y = self.camera.on_stage(centred(spot, *land.BED)).midtop
            bubble(canvas, why, icon(art), (x + self.motion.shake(since), y - 26))
