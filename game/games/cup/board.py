"""The Cup: each game's own board, and the race for points between them."""

from collections.abc import Callable, Sequence
from typing import Any

from pygame import FRect

from ...art.cards import die_art
from ...art.drawing import icon
from ...art.figures import Pose
from ...engine.intents import Intent
from ...match.catalog import CATALOG
from ...match.record import new_record
from ...rules.cards.pack import Card, Face
from ...rules.contract import Event
from ...scenes.happenings import Reaction
from ...scenes.host.board import Board
from ...scenes.host.boards import board_of, cover
from ...scenes.host.seated_match import SeatedMatch
from ...scenes.screens import Screen
from ...scenes.table import scenery
from ...scenes.table.table_board import TUMBLE, TableBoard
from ...storage.taught import has_practised
from ...ui import theme
from ...ui.canvas import Canvas
from ...ui.layout import FILL, at_most, columns, inset, is_tall, page_of, placed, rows
from ...ui.motion import LONG_AGO
from ...ui.widgets import Button
from .rules import FIRST_PLACE, GAME_OF_FACE, GAMES, Cup, FaceRolled, GameChosen, Standing, Tallied
from .track import RUN, draw_choosing, draw_track

_READY = 0.5  # before the animals run


class CupBoard(Board[Cup, Standing]):
    expects_quick_press = True

    def __init__(
        self, seated_match: SeatedMatch, game: str, rules: Cup, look: Callable[[int | None], Standing]
    ) -> None:
        self._round = -1
        self._board: TableBoard[Any, Any]
        self._rolled: Face | None = None
        self._tallied_at = LONG_AGO
        self._offered = ""  # the last game whose practice was
        self._chosen_at, self._chosen_until = LONG_AGO, LONG_AGO  # by the screen's clock, and by the match's
        super().__init__(seated_match, game, rules, look)

    @placed
    def _areas(self) -> list[FRect]:
        """The track, the last game's winner, the next game, and the buttons."""
        body = inset(page_of(self.stage).body, 12, 2, 12)
        if is_tall(body):
            sheet, news, buttons = rows(body, FILL, 230, 76)
            return [sheet, *columns(news, FILL, FILL), buttons]
        sheet, side = columns(at_most(body, 1500), FILL, 288, gap=20)
        return [sheet, *rows(side, FILL, FILL, 156)]

    @property
    def _choosing(self) -> bool:
        return self.view.choosing or self.match.now < self._chosen_until

    @property
    def _in_a_game(self) -> bool:
        return not self.view.between_games and not self._choosing

    @property
    def inner(self) -> TableBoard[Any, Any]:
        if self._round != self.view.round:
            self._round = self.view.round
            game = list(GAMES)[self._round]
            self._board = board_of(game)(
                self.seated_match, game, self.rules.games[self._round], lambda s: self.view_of(s).game
            )
        return self._board

    @property
    def playing(self) -> Board[Any, Any]:
        return self.inner

    @property
    def topic(self) -> str:
        return next(iter(self.view.game_ids[len(self.view.points) :]), "cup")

    @property
    def shows_standings(self) -> bool:
        return self.view.between_games

    def buttons(self) -> list[Button]:
        if self._in_a_game:
            return self.inner.buttons()
        if not self.seated_match.people or self._rolled or self._choosing:
            return []
        lesson, place = (columns if is_tall(self.stage) else rows)(self._areas[3], FILL, FILL)
        return [
            Button("go on", place, self.match.skip_hold, self.t("word.go_on"), "play", colour=theme.SUN, size=26),
            Button("help", lesson, self._explain, self.t("help.heading"), "help", size=20),
        ]

    def _explain(self) -> None:
        self.app.scenes.open(Screen.HELP, self.topic)

    def handle(self, intent: Intent) -> bool:
        return self._in_a_game and self.inner.handle(intent)

    def sound_of(self, event: Event) -> str:
        if isinstance(event, FaceRolled | GameChosen):
            return "dice"
        return "fanfare" if isinstance(event, Tallied) else self.inner.sound_of(event)

    def reactions_to(self, event: Event) -> list[Reaction]:
        return self.inner.reactions_to(event)

    def notice(self, event: Event) -> None:
        if isinstance(event, Tallied):
            self._tallied_at = self.motion.now
            self.focus.id = self.focus.hovered = ""
            self.focus.unlit = False
        elif isinstance(event, GameChosen):
            self._chosen_at, self._chosen_until = self.motion.now, self.match.now + self.match.held_for(event)
        elif isinstance(event, FaceRolled):
            self._rolled = event.face
        else:
            self.inner.notice(event)

    def update(self) -> None:
        self.inner.update()
        # A Cup from the command line has had no lesson of its own, and starts at once.
        app, game, seats = self.app, self.topic, self.match.seats
        if (
            self._in_a_game
            and self.seated_match.people
            and self.game in app.store.settings.taught
            and self._offered != game
        ):
            self._offered = game
            if not has_practised(app.store, game, seats):
                options = {o.id: self.match.options[o.id] for o in CATALOG[game].options if o.id in self.match.options}
                screen = Screen.PRACTICE if self.view.points else Screen.GREETING
                app.scenes.open(screen, new_record(game, seats, options, None), lambda: None)

    def says(self) -> Sequence[str]:
        if self._in_a_game:
            return self.inner.says()
        if self._choosing:
            return (self.t("cup.choosing"),)
        won = self.t("cup.won", who=self.name(self.view.points[-1].index(FIRST_PLACE)), game="")
        return won, "" if self.view.leaders else self.t("cup.next", game=self.t(f"game.{self.topic}"))

    def interrupt(self) -> None:
        self.inner.interrupt()

    def backdrop(self, canvas: Canvas) -> None:
        if self._in_a_game:
            self.inner.backdrop(canvas)
        else:
            canvas.backdrop(lambda: scenery.meadow(canvas), "meadow")

    def paint_players(self, canvas: Canvas) -> None:
        if self._in_a_game:
            self.inner.paint_players(canvas)

    def paint(self, canvas: Canvas) -> None:
        if self._in_a_game:
            self.inner.paint(canvas)
            return
        view, page = self.view, page_of(self.stage)
        if self._choosing:
            canvas.paragraph(self.t("cup.choosing"), page.heading, theme.HEADING)
            faces = [list(GAME_OF_FACE)[number] for number in view.order]
            draw_choosing(canvas, page.body, self.seated_match, faces, self.motion.progress(self._chosen_at, TUMBLE))
            return
        heading = self.t("cup.heading", n=len(view.points), of=len(view.order))
        canvas.paragraph(heading, page.heading, theme.HEADING)
        latest = GAME_OF_FACE[self._rolled] if self._rolled else self.inner.game
        draw_track(
            canvas,
            self._areas[0],
            self.seated_match,
            view,
            latest,
            self.motion.progress(self._tallied_at + _READY, RUN),
        )
        self._paint_winner(canvas, self._areas[1])
        self._paint_next(canvas, self._areas[2])

    def paint_over(self, canvas: Canvas) -> None:
        if self._in_a_game:
            self.inner.paint_over(canvas)

    def _paint_winner(self, canvas: Canvas, area: FRect) -> None:
        game, winner = self.inner.game, self.view.points[-1].index(FIRST_PLACE)
        canvas.panel(area)
        face, words, score = rows(inset(area, 10), min(140, area.height - 116), 62, 26, gap=2)
        look = self.match.seats[winner].look
        self.app.puppets.draw_whole(canvas, look, face.midbottom, face.height + 30, pose=Pose.HOLD, held=icon("crown"))
        canvas.paragraph(self.t("cup.won", who=self.name(winner), game=self.t(f"game.{game}")), words, 24)
        canvas.text(self.t(f"score.{game}", n=self.inner.score(winner)), score.center, 20, theme.FADED_INK)

    def _paint_next(self, canvas: Canvas, area: FRect) -> None:
        canvas.panel(area, theme.SAND)
        picture, words = rows(inset(area, 14), FILL, 76 if self._rolled else 60, gap=2)
        if self._rolled:
            canvas.art_in(die_art(Card(None, self._rolled)), at_most(picture, 104))
            line = self.t("cup.tie", game=self.t(f"game.{GAME_OF_FACE[self._rolled]}"))
        else:
            canvas.art_in(cover(self.topic), picture)
            line = self.t("cup.over" if self.view.leaders else "cup.next", game=self.t(f"game.{self.topic}"))
        canvas.paragraph(line, words, 24)
