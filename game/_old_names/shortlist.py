"""The module `play.shortlist`. Prompts do its job now."""

from functools import partial
from typing import Any

from ..play._hooks import Knowledge
from ..play._match_state import recall, view_in_play
from ..play.catalog import hooks_of
from ..play.history import History
from ..play.prompt import Choice


def shortlist(history: History[Any], seat: int) -> tuple[Choice, ...]:
    """The answers that a pick offers after this seat's press in a race. At any other time there are none."""
    awaiting = history.rules.awaits(history.state)
    if awaiting.race or not awaiting.timer:
        return ()
    known = Knowledge(seat, view_in_play(history, history.state, seat), awaiting, partial(recall, history, seat))
    return hooks_of(history.rules.in_play(history.state)[0]).choices(known)
