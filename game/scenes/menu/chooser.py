from collections.abc import Sequence

from pygame import FRect

from ...art import die_art, die_sides, table_of
from ...match import Age, Game, youngest
from ...match.catalog import CATALOG, PUZZLES
from ...rules.cards.pack import Card, Face
from ...ui import Canvas, theme, tumble
from ...ui.tree import Art, Badge, Column, Grid, Item, Label, Node, Painted, Row, Words
from .. import Context, DieThrown, Screen
from ..host.marks import AGE_ICONS
from ..host.match_setup import listed_under, way_to
from ..host.outdoors import Outdoors, Thing, board
from .trophies import shelf_button

TUMBLE = 0.8
_BY_DIE = {Face(game.face): game.id for game in CATALOG.values() if game.face}


class Chooser(Outdoors):
    def __init__(self, app: Context, way: str, focus: str = "") -> None:
        super().__init__(app)
        self.way = PUZZLES if focus in CATALOG and way_to(CATALOG[focus]) == PUZZLES else way
        self.games = [game for game in listed_under(app, self.way) if not game.mixes_boxes]
        self._mixed = [game for game in listed_under(app, self.way) if game.mixes_boxes]
        self.focus.id = focus
        self._face = Face.HAPPY
        self._rolled_at: float | None = None

    def heading(self) -> str:
        return self.t(f"title.{self.way}")

    def says(self) -> Sequence[str]:
        return (self.t("say.choose_game"),)

    def back(self) -> None:
        self.scenes.go(Screen.TITLE, self.way)

    def beside_heading(self) -> Node | None:
        return shelf_button(self) if self.way == "cards" else None

    def build(self) -> Node:
        label = self.t("chooser.die")
        face = Column(Painted(self._paint_die), board(Words(label, 24), legs=12, width=280), gap=0, pad=4)
        by_die = sum(game.id in _BY_DIE.values() for game in self.games) > 1
        die = Thing("die", label, self._roll, face) if by_die else None
        games = (
            Grid([*map(self._game, self.games), die], shape=(1.25, 1), most=(420, 340), gap=8) if self.games else None
        )
        # A table that has sat down is offered the mixed evening first.
        mixed = [*map(self._banner, self._mixed)]
        is_seated = len(self.app.store.settings.seats) > 1
        marked = (
            self.focus.hovered
            or self.focus.id
            or next(game.id for game in (*(self._mixed if is_seated else []), *self.games, *self._mixed))
        )
        about = self.t(f"trains.{marked}") if any(game.id == marked for game in self.games) else ""
        beside = Words(about, size=56 if self.upright else 420)
        strip = (Column if self.upright else Row)(*mixed, beside, size=56 + 76 * (self.upright and bool(mixed)))
        parts = [strip, games] if is_seated else [games, strip]
        return Column(*parts, gap=10, pad=(8, 0))

    def _banner(self, game: Game) -> Item:
        t = self.t
        words = f"{t(f'trains.{game.id}')} · {t('unit.minutes', n=game.minutes)}"
        name = Label(t(f"game.{game.id}"), 30, size=150)
        face = Row(Art(game.cover, size=90), name, Words(words, theme.SMALL, theme.FADED_INK), pad=(12, 2), gap=6)
        going = self.scenes.going(Screen.SEATS, game.id)
        return Item(game.id, name.text, going, colour=theme.SUN, face=face)

    def _game(self, game: Game) -> Node:
        t, age = self.t, youngest(self.app.store.settings.seats)
        players = f"{game.seats[0]}–{game.seats[-1]}" if len(game.seats) > 1 else str(game.seats[0])
        facts = ("people", players, 86), ("cake", f"{game.age}+", 66), ("clock", t("unit.minutes", n=game.minutes), 104)
        figures = (
            Row(Art(art, size=28), Label(text, 18, align="left"), gap=4, size=width) for art, text, width in facts
        )
        dice = (Badge(die_art(Card(None, face))) for face, chosen in _BY_DIE.items() if chosen == game.id)
        advice = Badge("cake", t("chooser.older"), theme.STONE, "midtop")
        if game.suits(age):
            advice = Badge(AGE_ICONS[age], t("chooser.suits"), theme.LEAF, "midtop")
        name = t(f"game.{game.id}")
        room = None if age is Age.GROWN_UP else Node(size=9)
        sign = Column(board(room, Label(name, 26), Row(*figures, gap=0, size=30), legs=12, width=288), room and advice)
        face = Column(Art(table_of(game.cover, *game.place)), sign, *dice, gap=0, pad=4)
        return Thing(game.id, name, self.scenes.going(Screen.SEATS, game.id), face)

    @property
    def moving(self) -> bool:
        return self._rolled_at is not None

    def _roll(self) -> None:
        self._face, self._rolled_at = self.app.dice.choice(list(Face)), self.motion.now
        self.tell(DieThrown())

    def update(self) -> None:
        if self._rolled_at is None or self.motion.now - self._rolled_at < TUMBLE:
            return
        game = _BY_DIE.get(self._face, "")
        offered = any(game == other.id for other in self.games)
        self.focus.id = self.focus.hovered = game if offered else "die"
        if self.motion.now - self._rolled_at > TUMBLE + 1:
            if offered:
                self.scenes.go(Screen.SEATS, game)
            else:
                self._roll()

    def _paint_die(self, canvas: Canvas, rect: FRect) -> None:
        progress = 1 if self._rolled_at is None else self.motion.progress(self._rolled_at, TUMBLE)
        side = Card(None, self._face)
        tumble(canvas, die_sides(side), die_art(side), rect.center, min(120, 0.7 * rect.height), progress)
