from collections.abc import Sequence
from functools import partial

from pygame import FRect

from ...art.cards import die_art, die_sides
from ...art.covers import cover
from ...art.drawing import icon
from ...play.catalog import CATALOG, Family, Game
from ...play.seats import Age, youngest
from ...rules.cards.cup import GAME_OF_FACE
from ...rules.cards.pack import Card, Face
from ...ui import theme
from ...ui.canvas import Canvas
from ...ui.layout import FILL, columns, inset, rows, tiled
from ...ui.motion import tumble
from ...ui.widgets import Button, tag
from ..board_parts.seat_marks import AGE_ICONS
from ..context import Context
from ..happenings import DieThrown
from ..scene import Menu
from ..screens import Screen
from .trophies import shelf_button

TUMBLE = 0.8
_BY_DIE = {**GAME_OF_FACE, Face.SAD: "rainbow"}  # the box has no game for the sad face


class Chooser(Menu):
    def __init__(self, app: Context, family: Family, focus: str = "") -> None:
        super().__init__(app)
        self.family = family
        self.games = [game for game in CATALOG.values() if game.family == family and game.id in app.offered]
        self.focus.id = focus
        self._face = Face.HAPPY
        self._rolled_at: float | None = None

    def heading(self) -> str:
        return self.t(f"title.{self.family}")

    def says(self) -> Sequence[str]:
        return (self.t("say.choose_game"),)

    def buttons(self) -> list[Button]:
        by_die = sum(game.id in _BY_DIE.values() for game in self.games) > 1
        places = tiled(inset(self.parts.body, 8, 6), len(self.games) + by_die, (1, 1), 20, (420, 400))
        buttons = [
            Button(
                game.id,
                rect,
                self.scenes.going(Screen.SEATS, game.id),
                self.t(f"game.{game.id}"),
                paint=partial(self._paint_game, game),
                radius=24,
            )
            for game, rect in zip(self.games, places, strict=False)
        ]
        if by_die:
            buttons.append(
                Button(
                    "die",
                    places[-1],
                    self._roll,
                    self.t("chooser.die"),
                    paint=self._paint_die,
                    colour=theme.SAND,
                    radius=24,
                )
            )
        buttons += shelf_button(self) if self.family == "cards" else []
        return [*buttons, self.back_button(self.scenes.going(Screen.TITLE, self.family))]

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
        picture, words = rows(inset(rect, 14), FILL, 80, gap=0)
        tumble(canvas, die_sides(side), die_art(side), picture.center, 140, progress)
        canvas.paragraph(self.t("chooser.die"), words, 26)

    def _paint_game(self, game: Game, canvas: Canvas, rect: FRect) -> None:
        t, (picture, name, trains, bottom) = self.t, rows(inset(rect, 10, 14), FILL, 40, 50, 36, gap=4)
        canvas.art_in(cover(game.id), inset(picture, 22, 2))
        canvas.text(t(f"game.{game.id}"), name.center, theme.LARGE, width=name.width)
        canvas.paragraph(t(f"trains.{game.id}"), trains, theme.SMALL, theme.FADED_INK)
        for face in (face for face, chosen in _BY_DIE.items() if chosen == game.id):
            canvas.art(die_art(Card(None, face)), (rect.right - 26, rect.y + 26), 36)
        if (age := youngest(self.app.store.settings.seats)) is not Age.GROWN_UP:
            suits = game.suits(age)
            words, colour = (t("chooser.suits"), theme.LEAF) if suits else (t("chooser.older"), theme.STONE)
            tag(canvas, words, rect.midtop, colour, icon(AGE_ICONS[age] if suits else "cake"))
        players = f"{game.seats[0]}–{game.seats[-1]}" if len(game.seats) > 1 else str(game.seats[0])
        facts = {"people": players, "cake": f"{game.age}+", "clock": t("unit.minutes", n=game.minutes)}
        for (art, text), place in zip(facts.items(), columns(bottom, 90, 70, 104, gap=0), strict=True):
            canvas.art(icon(art), place.move(16, 0).midleft, 28)
            canvas.text(text, place.move(34, 1).midleft, theme.SMALL, align="left")
