"""Leads through a puzzle's hint: each press turns a page, and a strip of small beds opens any of its cases."""

from functools import partial

from pygame import FRect

from ....language import Texts
from ....match.puzzle_session import PLACE, WHERE, WHICH, PuzzleSession
from ....rules.puzzles.hints import Hint, TakeBack
from ....rules.puzzles.reasoner import Reason
from ....ui import FILL, Button, columns, theme
from ..bench.bench import Bench
from .hint_pages import HintPage, hint_page
from .reason_painter import paint_case

_FEW = 20
_CASE_WIDTH, _END_WIDTH, _GAP = 72, 52, 6


class HintGuide:
    def __init__(self, t: Texts, session: PuzzleSession, bench: Bench) -> None:
        self._t, self._session, self._bench = t, session, bench
        self._opened: tuple[Hint | None, int | None] = None, None

    @property
    def _cases(self) -> tuple[Reason, ...]:
        hint = self._session.hint
        return hint.reason.cases if hint and hint.reason else ()

    @property
    def _case(self) -> int | None:
        """Return the number of the case that is on show."""
        hint, case = self._opened
        if hint is self._session.hint:
            return case
        return 0 if self._session.hint_stage == WHICH else None

    @property
    def _stage(self) -> int:
        return self._session.hint_stage if self._case is None else WHICH

    @property
    def page(self) -> HintPage | None:
        hint = self._session.hint
        return hint_page(self._t, self._bench.gardening.plot, hint, self._stage, self._case) if hint else None

    @property
    def has_strip(self) -> bool:
        """A deduction's cases wait until the player has had a look alone. The few ways of a guess are the hint."""
        hint, cases = self._session.hint, self._cases
        at_once = isinstance(hint, TakeBack) or (len(cases) <= _FEW and any(case.kind == "open" for case in cases))
        return len(cases) > 1 and (at_once or self._session.hint_stage != WHERE)

    @property
    def shows_move(self) -> bool:
        """The pointing hand waits until the move is asked for, or it would hide the reason."""
        return self._stage == PLACE or (self._opened[0] is self._session.hint and self._case is None)

    @property
    def _pressed_through(self) -> tuple[Reason, ...]:
        """Of a guess, the Hint button shows only the ways that are worth a try."""
        return tuple(case for case in self._cases if case.kind == "open") or self._cases

    @property
    def price(self) -> int:
        """Return the stars that the next press costs."""
        ways_to_try = sum(case.kind == "open" for case in self._cases)
        shown = 0 if self._case is None else self._case + 1
        return 0 if shown < ways_to_try else self._session.stars - self._session.stars_after_hint

    def press(self) -> None:
        session = self._session
        if self._case is not None and self._case + 1 < len(self._pressed_through):
            self._open(self._case + 1)
        elif self._cases and self._case is None and session.hint_stage != PLACE:
            self._open(0)
        elif self._cases or isinstance(session.hint, TakeBack):
            self._show_move()
        else:
            session.ask_for_hint()

    def _open(self, case: int) -> None:
        if self._session.hint_stage == WHERE:
            self._session.ask_for_hint()
        self._opened = self._session.hint, case

    def _show_move(self) -> None:
        for _ in range(WHERE, PLACE):
            self._session.ask_for_hint()
        self._opened = self._session.hint, None

    def buttons(self, strip: FRect) -> list[Button]:
        """Make a button for each case on the present leaf of the strip, one to turn the leaf, and one for the move."""
        cases, shown = self._cases, self._case
        row, move = columns(strip, FILL, _END_WIDTH, gap=_GAP)
        leaf, more = columns(row, FILL, _END_WIDTH * (len(cases) * _CASE_WIDTH > row.width), gap=_GAP)
        room = int(leaf.width // _CASE_WIDTH)
        first = (shown or 0) // room * room
        numbers = range(first, min(len(cases), first + room))
        places = columns(leaf, *[FILL] * room, gap=_GAP)
        buttons = [
            Button(
                f"case {number}",
                place,
                partial(self._open, number),
                self._t("hint.case", n=number + 1),
                colour=theme.SUN if number == shown else theme.CREAM,
                paint=partial(paint_case, self._bench, cases[number]),
                radius=12,
            )
            for number, place in zip(numbers, places, strict=False)
        ]
        if len(cases) > room:
            onward = partial(self._open, numbers.stop % len(cases))
            buttons.append(Button("cases", more, onward, self._t("hint.more_cases"), "arrow", terse=True, radius=12))
        colour = theme.SUN if self.shows_move else theme.CREAM
        picture = "undo" if isinstance(self._session.hint, TakeBack) else "eye"
        label = self._t("hint.show_move")
        return [*buttons, Button("move", move, self._show_move, label, picture, None, colour, terse=True, radius=12)]

    @property
    def count(self) -> str:
        """Say which case is on show, and how many there are."""
        return "" if self._case is None or len(self._cases) < 2 else f"{self._case + 1} / {len(self._cases)}"
