"""The Cup and Tonight: each game's own board, and the race for points between them."""

from collections.abc import Sequence
from functools import cached_property, partial
from typing import Any, ClassVar, TypeVar

from pygame import FRect

from ...art import Drawing, Pose, animal, die_art, icon, props
from ...engine import Intent
from ...match import News
from ...match.catalog import CATALOG
from ...match.record import new_record
from ...rules import Event
from ...rules.cards.pack import Card, Face
from ...scenes import Reaction, Screen
from ...scenes.host.board import Board, board_for, cover
from ...scenes.table import TUMBLE, scenery
from ...storage import has_practised
from ...ui import (
    FILL,
    LONG_AGO,
    Button,
    Canvas,
    along,
    at_most,
    columns,
    inset,
    is_tall,
    page_of,
    placed,
    rows,
    spread,
    theme,
)
from .rules import GAME_OF_FACE, FaceRolled, GameChosen, Series, Standing, Tallied
from .tonight import Evening, NextGame
from .track import RUN, draw_choosing, draw_track

_READY = 0.5  # before the animals run
_S = TypeVar("_S", bound=Standing)


class CupBoard(Board[Series[_S], _S]):
    expects_quick_press = True
    sounds: ClassVar = {FaceRolled: "dice", GameChosen: "dice", Tallied: "fanfare", NextGame: "star"}

    def set_up(self) -> None:
        self._round = -1
        self._board: Board[Any, Any]
        self._rolled: Face | None = None
        self._tallied_at = LONG_AGO
        self._offered = ""  # the last game whose practice was
        self._chosen_at, self._chosen_until = LONG_AGO, LONG_AGO  # by the screen's clock, and by the match's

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
    def inner(self) -> Board[Any, Any]:
        if self._round != self.view.round or self._board.is_outdated:
            self._round, rules = self.view.round, self.rules.games[self.view.round]
            self._board = board_for(self.seated_match, rules, lambda seat: self.view_of(seat).game)
        return self._board

    @property
    def playing(self) -> Board[Any, Any]:
        return self.inner

    @property
    def topic(self) -> str:
        return next(iter(self.view.game_ids[len(self.view.points) :]), self.game)

    @property
    def shows_standings(self) -> bool:
        return self.view.between_games

    @property
    def turns_tiles(self) -> bool:
        return self._in_a_game and self.inner.turns_tiles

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
        return self.sounds.get(type(event)) or self.inner.sound_of(event)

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
        if not self.shows_standings:  # or the game would keep the ring from Go on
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
                chosen = self.inner.rules.setup.options
                options = {option.id: chosen[option.id] for option in CATALOG[game].options if option.id in chosen}
                screen = Screen.PRACTICE if self.view.points else Screen.GREETING
                app.scenes.open(screen, new_record(game, seats, options, self.rules.setup.kit), lambda: None)

    def says(self) -> Sequence[str]:
        if self._in_a_game:
            return self.inner.says()
        if self._choosing:
            return (self.t("cup.choosing"),)
        return self._won(""), "" if self.view.leaders else self._what_follows()

    def _won(self, game: str) -> str:
        winners = self.view.last_winners
        if CATALOG[self.inner.game].together:
            return self.t("results.together")
        return self.t("results.shared") if winners[1:] else self.t("cup.won", who=self.name(winners[0]), game=game)

    def _what_follows(self) -> str:
        return self.t("cup.next", game=self.t(f"game.{self.topic}"))

    def _picture_of_next(self) -> Drawing:
        return cover(self.topic)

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
            canvas.paragraph(self.says()[0], page.heading, theme.HEADING)
            self._paint_choosing(canvas, page.body)
            return
        heading = self.t(f"{self.game}.heading", n=len(view.points), of=view.length)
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

    def _paint_choosing(self, canvas: Canvas, area: FRect) -> None:
        faces = [list(GAME_OF_FACE)[number] for number in self.view.order]
        draw_choosing(canvas, area, self.seated_match, faces, self.motion.progress(self._chosen_at, TUMBLE))

    def _paint_winner(self, canvas: Canvas, area: FRect) -> None:
        game, outcome = self.inner.game, self.inner.rules.awaits(self.match.history.state.game).outcome
        winners = self.view.last_winners
        canvas.panel(area)
        face, words, score = rows(inset(area, 10), min(140, area.height - 116), 62, 26, gap=2)
        size = min(face.height + 30, 1.5 * face.width / len(winners))
        for seat, (x, _) in zip(winners, spread(face, len(winners), 0.7 * size, 0), strict=True):
            look = self.match.seats[seat].look
            self.app.puppets.draw_whole(canvas, look, (x, face.bottom), size, pose=Pose.HOLD, held=icon("crown"))
        canvas.paragraph(self._won(self.t(f"game.{game}")), words, 24)
        if not CATALOG[game].together:
            canvas.text(self.t(f"score.{game}", n=outcome.scores[winners[0]]), score.center, 20, theme.FADED_INK)

    def _paint_next(self, canvas: Canvas, area: FRect) -> None:
        canvas.panel(area, theme.SAND)
        picture, words = rows(inset(area, 14), FILL, 76 if self._rolled else 60, gap=2)
        if self._rolled:
            canvas.art_in(die_art(Card(None, self._rolled)), at_most(picture, 104))
            line: str = self.t("cup.tie", game=self.t(f"game.{GAME_OF_FACE[self._rolled]}"))
        else:
            canvas.art_in(self._picture_of_next(), picture)
            line = self.t("cup.over") if self.view.leaders else self._what_follows()
        canvas.paragraph(line, words, 24)


class TonightBoard(CupBoard[Evening]):
    @property
    def inner(self) -> Board[Any, Any]:
        """While a game is being chosen, none is on the table."""
        return self._nothing if self.view.choosing else super().inner

    @cached_property
    def _nothing(self) -> Board[Any, Any]:
        return Board(self.seated_match, self.rules, self.view_of)

    @property
    def playing(self) -> Board[Any, Any]:
        return self if self.view.choosing else self.inner

    @property
    def shows_standings(self) -> bool:
        return self.view.between_games and not self.view.choosing

    def _what_follows(self) -> str:
        return self.t("tonight.chooses", who=self.name(self.view.chooser))

    def _picture_of_next(self) -> Drawing:
        return cover(self.game) if self.view.leaders else animal(self.match.seats[self.view.chooser].look)

    def says(self) -> Sequence[str]:
        offer = self.view.offer
        if offer[1:]:
            return (self._what_follows(),)
        if self.view.choosing:
            return (self.t("cup.next", game=self.t(f"game.{offer[0]}")) if offer else "",)
        return super().says()

    def task_for(self, seat: int) -> News | None:
        return News(self.says()[0])

    def _posters(self) -> tuple[FRect, list[FRect], FRect]:
        """Return the places of the chooser, of the games on offer, and of the keys' line."""
        body, count = inset(page_of(self.stage).body, 30, 16, 8), max(1, len(self.view.offer))
        games, below = rows(at_most(body, 1100), FILL, 230, gap=26)
        games = at_most(games, 480 * count, 760)
        chooser, line = rows(below, FILL, 40, gap=4)
        return chooser, [at_most(one, height=420) for one in along(games, *[FILL] * count, gap=44)], line

    def buttons(self) -> list[Button]:
        if not self.view.choosing:
            return super().buttons()
        return [
            Button(one.id, place, take, self.t(one.text), paint=partial(self._paint_poster, one.id), radius=24)
            for (one, take), place in zip(self.picker.offered(), self._posters()[1], strict=False)
        ]

    def _paint_poster(self, game: str, canvas: Canvas, area: FRect) -> None:
        picture, name, trains = rows(inset(area, 20, 14, 10), FILL, 46, 50, gap=2)
        canvas.art_in(cover(game), picture)
        canvas.text(self.t(f"game.{game}"), name.center, 34, width=name.width)
        canvas.paragraph(self.t(f"trains.{game}"), trains, 20, theme.FADED_INK)

    def _paint_choosing(self, canvas: Canvas, area: FRect) -> None:
        (ground, posters, line), view, seats = self._posters(), self.view, self.match.seats
        for game, place in zip(() if self.picker.question else view.offer, posters, strict=False):
            canvas.panel(place, theme.CREAM if view.offer[1:] else theme.SUN, 24)
            self._paint_poster(game, canvas, place)
        size = min(150, 1.3 * ground.width / len(seats))
        for seat, (x, _) in enumerate(spread(ground, len(seats), 0.74 * size, 40)):
            chooses, feet = bool(view.offer[1:]) and seat == view.chooser, (x, ground.bottom)
            if chooses:
                canvas.art(props.RAYS, (x, ground.bottom - 0.6 * size), 1.5 * size)
            canvas.art(props.SHADOW, feet, 0.7 * size)
            pose = Pose.RAISE if chooses else Pose.REST if view.offer[1:] else Pose.CHEER
            self.app.puppets.draw_whole(canvas, seats[seat].look, feet, size * (1 + 0.25 * chooses), pose=pose)
        canvas.paragraph(self.picker.asking("").strip(), line, 22)
