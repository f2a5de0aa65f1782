from collections.abc import Sequence

from pygame import FRect

from ...art.cards import die_art, die_sides
from ...match.catalog import CATALOG
from ...match.manifest import Family, Game
from ...match.seats import Age, youngest
from ...rules.cards.pack import Card, Face
from ...ui import theme
from ...ui.canvas import Canvas
from ...ui.items import Art, Badge, Item, Label, Words, poster
from ...ui.motion import tumble
from ...ui.tree import Column, Grid, Node, Painted, Row
from ..context import Context
from ..happenings import DieThrown
from ..host.boards import cover
from ..host.marks import AGE_ICONS
from ..scene import Menu
from ..screens import Screen
from .trophies import shelf_button

TUMBLE = 0.8
_BY_DIE = {Face(game.face): game.id for game in CATALOG.values() if game.face}


class Chooser(Menu):
    def __init__(self, app: Context, family: Family, focus: str = "") -> None:
        super().__init__(app)
        self.family = family
        offered = [game for game in CATALOG.values() if game.id in app.offered]
        self.games = [game for game in offered if game.family == family and not game.mixes_boxes]
        self._mixed = [game for game in offered if game.mixes_boxes]
        self.focus.id = focus
        self._face = Face.HAPPY
        self._rolled_at: float | None = None

    def heading(self) -> str:
        return self.t(f"title.{self.family}")

    def says(self) -> Sequence[str]:
        return (self.t("say.choose_game"),)

    def back(self) -> None:
        self.scenes.go(Screen.TITLE, self.family)

    def beside_heading(self) -> Node | None:
        return shelf_button(self) if self.family == "cards" else None

    def build(self) -> Node:
        label = self.t("chooser.die")
        face = Column(Painted(self._paint_die), Words(label, 26, size=80), pad=14)
        by_die = sum(game.id in _BY_DIE.values() for game in self.games) > 1
        die = Item("die", label, self._roll, colour=theme.SAND, face=face) if by_die else None
        games = Grid([*map(self._game, self.games), die], most=(420, 400), gap=20) if self.games else None
        # A table that has sat down is offered the mixed evening first.
        mixed = [*map(self._banner, self._mixed)]
        is_seated = len(self.app.store.settings.seats) > 1
        return Column(*([*mixed, games] if is_seated else [games, *mixed]), gap=18, pad=(8, 6))

    def _banner(self, game: Game) -> Item:
        t = self.t
        words = f"{t(f'trains.{game.id}')} · {t('unit.minutes', n=game.minutes)}"
        name = Label(t(f"game.{game.id}"), 30, size=150)
        face = Row(Art(cover(game.id), size=120), name, Words(words, 20, theme.FADED_INK), pad=(16, 4), width=820)
        going = self.scenes.going(Screen.SEATS, game.id)
        return Item(game.id, name.text, going, colour=theme.SUN, face=face, size=76)

    def _game(self, game: Game) -> Item:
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
        return poster(
            game.id,
            t(f"game.{game.id}"),
            self.scenes.going(Screen.SEATS, game.id),
            Column(Art(cover(game.id)), pad=(24, 8)),
            Words(t(f"trains.{game.id}"), theme.SMALL, theme.FADED_INK, size=50),
            Row(*figures, gap=0, size=44),
            *dice,
            None if age is Age.GROWN_UP else advice,
            text_size=theme.LARGE,
        )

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
        tumble(canvas, die_sides(side), die_art(side), rect.center, 140, progress)
