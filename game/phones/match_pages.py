"""A seat's prompt becomes its phone's page. Of the match, only that, its news and the public score go into it."""

from collections.abc import Sequence
from dataclasses import dataclass

from msgspec.structs import replace

from ..art import Drawing, animal, card_art
from ..language import as_sentence, texts_of
from ..match import BACK, Area, Choice, Doing, Kind, News, Picture, Prompt, follow
from ..match.practice import PracticeMatch
from ..rules import without
from ..rules.cards.pack import Card
from ..scenes.host.board import art_of
from ..scenes.host.match_scene import MatchScene
from ..scenes.table import TableBoard
from .beds import ORIGINS, SeatsBed
from .messages import Option, Page
from .offer import Offer, told
from .pictures import named


def _laid_art(card: Card, stands_for: Card) -> Drawing:
    art = card_art(card)
    if card == stands_for:
        return art
    return art._replace(body=art.body + card_art(stands_for).at(0.7 * art.width, 0.7 * art.height, 0.6 * art.width))


@dataclass(frozen=True)
class SeatInMatch:
    scene: MatchScene
    seat: int

    def offer(self) -> Offer:
        scene, t = self.scene, self.scene.t
        if scene.practising and scene.hidden:
            return Offer(Page(t("phone.look")))  # its first position is still being searched for
        prompt = scene.match.prompt(self.seat)
        cards = tuple(named(card_art(card)) for card in prompt.cards)
        page = Page(t("pause.heading" if scene.covered else "phone.look"), score=self._score(), cards=cards)
        if not scene.takes_answers:
            return Offer(page)

        # The press that began an answer may have taken its first step too.
        pick = scene.match.pick
        begun = [choice.id for choice in pick.taken] if pick and pick.seat == self.seat else []
        choices = follow(prompt.choices, begun)[-1].choices if begun else prompt.choices

        match, race = scene.match, scene.match.awaiting.race
        idle = not match.may_press(self.seat) or bool(match.awaiting.movers and not race)

        def take(path: Sequence[str], at: float) -> None:
            scene.catch_up()
            if path[0] in ORIGINS and (bed := SeatsBed.of(scene, self.seat)):
                bed.take(path)
            # In a standing race a needless press would block the next one, which may be needed.
            elif not (idle and race and race.standing and prompt.press and path[0] == prompt.press.id):
                scene.seated_match.answer_from_afar(self.seat, prompt.number, [*begun, *path], at)
            scene.catch_up()
            scene._follow()

        turn = self.seat in match.awaiting.movers and not (match.holding or prompt.urgent)
        if bed := SeatsBed.of(scene, self.seat):
            return Offer(self._with_bed(page, prompt, bed), take, bed.occasion)
        page = replace(
            told(page, self._news(turn=turn)),
            turn=turn or self._tries_a_race,
            laid=tuple((row, column, named(_laid_art(card, role))) for row, column, card, role in prompt.laid),
            options=tuple(replace(self._option(one), idle=idle and prompt.kind is Kind.RACE) for one in choices),
            press=prompt.press and replace(self._option(prompt.press), idle=idle),
        )
        return Offer(page, take, (match, prompt.number) if prompt.kind is Kind.CHOOSE else None)

    def _with_bed(self, page: Page, prompt: Prompt, bed: SeatsBed) -> Page:
        """The shared screen's headline serves the phone too. All that is no tile becomes a button."""
        scene, board, match = self.scene, self.scene.board.playing, self.scene.match
        news = News(scene.t.again(scene.seated_match.instruction)) if scene.practising else board.task_for(self.seat)
        choices = [BACK] if self.seat in match.drafts else []
        choices += (one for one in prompt.choices if one.area is not Area.TILE)
        options = []
        for choice in choices:
            option = self._option(replace(choice, choices=without(choice.choices, BACK)))
            if sum := bed.outcome_of(choice):
                option = replace(option, pictures=(), text=sum, label=option.text)
            options.append(replace(option, line=option.line or (option.text if option.options else "")))
        page = told(page, news or News(board.says()[0]))
        return replace(page, turn=bed.may_move, options=tuple(options), bed=bed.picture())

    @property
    def _tries_a_race(self) -> bool:
        """In a practice, a race is for one seat at a time."""
        if not isinstance(match := self.scene.match, PracticeMatch):
            return False
        return match.staged.seat == self.seat and match.staged.idea.doing is Doing.RACE

    def _score(self) -> str:
        scene, board = self.scene, self.scene.board
        if scene.practising:
            return scene.t("practice.heading")
        if scene.match.game.is_series and (board.shows_standings or board.playing is board):
            return scene.t(f"score.{board.game}", n=sum(points[self.seat] for points in board.view.points))
        if isinstance(board := board.playing, TableBoard):
            return scene.t(f"score.{board.game}", n=board.score(self.seat))
        rivals = scene.match.seats[1:] and f"score.{board.game}" in texts_of("en")  # a team has no score
        return scene.t(f"score.{board.game}", n=board.view.scores[self.seat]) if rivals else ""

    def _news(self, *, turn: bool) -> News:
        """On the seat's turn, what it has to do comes before what has happened."""
        t, board = self.scene.t, self.scene.board
        if board.shows_standings:
            return News(t("phone.look"))
        news, task = board.playing.news_for(self.seat), board.playing.task_for(self.seat)
        if turn:
            return task or News(t("phone.your_turn"))
        return news or task or News(t("phone.look"))

    def _option(self, choice: Choice, chosen: Choice | None = None) -> Option:
        """`chosen` is the choice of the step before."""
        t, seats = self.scene.t, self.scene.match.seats
        picture = (
            chosen.picture if chosen and choice.area is Area.CELL and choice.picture == Picture() else choice.picture
        )
        pictures = tuple(named(animal(seats[seat].look)) for seat in picture.seats)
        if not pictures and not (choice.area is Area.CORNER and picture == Picture()):
            pictures = (named(art_of(picture)),)
        if chosen and choice.area is Area.SIDE:  # such as the bin, which alone would not show what goes into it
            pictures = named(art_of(chosen.picture)), *pictures
        question = f"{self.scene.board.playing.game}.{choice.branch}"
        return Option(
            choice.id,
            pictures,
            t(choice.text) if choice.text else "",
            "" if choice.text else self._label(choice),
            choice.area,
            choice.place,
            t(f"refusal.{choice.refusal}") if choice.refusal else "",
            bool(choice.refusal) and seats[self.seat].child,  # anybody else works out what fits
            tuple(self._option(further, choice) for further in choice.choices),
            as_sentence(t(question)) if question in texts_of("en") else "",
        )

    def _label(self, choice: Choice) -> str:
        t, card, seats = self.scene.t, choice.picture.card, self.scene.match.seats
        words: list[str] = [t(f"phone.corner_{choice.place[0]}")] if choice.area is Area.CORNER else []
        words += [t.name(seats[seat]) for seat in choice.picture.seats]
        words += [t(f"colour.{card.colour}")] if card and card.colour else []
        words += [t(f"face.{card.face}")] if card and card.face else []
        return ", ".join(words) or t("phone.press")
