"""What Find It and Shout share: a press is the answer, or else turns the cards over until the presser answers."""

from ...art import icon
from ...match import News, R, timing
from ...rules import Beat, Event, V
from ...rules.cards.piles import Resumed
from ...ui import Canvas, centred, ring, theme
from ..host.race_marks import Tag
from .table_board import TableBoard


class AnswerBoard(TableBoard[R, V]):
    def set_up(self) -> None:
        super().set_up()
        self._resuming = False

    @property
    def answerer(self) -> int | None:
        return next(iter(self.match.awaiting.movers), None)

    @property
    def face_down(self) -> bool:
        """During an answer, and after a miss until the race goes on."""
        return self.answerer is not None or bool(self.match.awaiting.race and self.match.holding)

    def out(self) -> tuple[int, ...]:
        raise NotImplementedError

    def invitation(self) -> str:
        """Return the key of the prompt while nobody answers."""
        raise NotImplementedError

    def prompt(self) -> str:
        if self.answerer is not None:
            return self.question(self.name(self.answerer))
        press = self.seated_match.how_to_answer(self.seated_match.people)
        return self.t("race.goes_on" if self.face_down else self.invitation(), press=press)

    def task_for(self, seat: int) -> News | None:
        if self.answerer is None:
            return News(self.t(self.invitation(), press=self.seated_match.how_to_answer([seat])))
        return News(
            self.t(f"{self.game}.answer" if seat == self.answerer else "table.turn", who=self.name(self.answerer))
        )

    def _is_out(self, seat: int) -> bool:
        return seat in self.out() and bool(self.face_down or self.match.awaiting.race)

    def question(self, who: str) -> str:
        return self.picker.asking(self.t(f"{self.game}.answer", who=who))

    def tags(self, seat: int) -> list[Tag]:
        colour, picture = (theme.SKY, "sleep") if seat in self.match.referee.helped else (theme.ROSE, "cross")
        return [Tag(self.t("race.out"), colour, icon(picture))] if self._is_out(seat) else []

    def notice(self, event: Event) -> None:
        self._resuming = isinstance(event, Resumed) or (self._resuming and event.beat is Beat.NONE)
        super().notice(event)

    def paint_over(self, canvas: Canvas) -> None:
        super().paint_over(canvas)
        if self._resuming and self.match.holding and self.match.awaiting.race:
            canvas.box(centred(self.middle, 150), theme.CREAM, 75)
            canvas.art(icon("eye"), self.middle, 90)
            ring(canvas, self.middle, 176, (self.match.ready_at - self.match.now) / timing.RESUMING)
