"""What the referee has to say about a seat, in words."""

from collections.abc import Sequence
from typing import NamedTuple

from ...art import Drawing, icon
from ...match import Stage
from ...ui import theme
from .seated_match import SeatedMatch

WORTH_A_SNAIL = 0.1  # a shorter delay is not felt
HELD_FOR = 0.5  # an ordinary press is over sooner


class Tag(NamedTuple):
    text: str
    colour: str = theme.WHITE
    art: Drawing | None = None


def referee_tags(seated_match: SeatedMatch, seat: int, winner: int | None = None) -> list[Tag]:
    """Once there is a `winner`, a press that could not count, or lost only by its delay, is marked so."""
    match, t = seated_match.match, seated_match.app.texts
    referee, race = match.referee, match.awaiting.race
    held_for = 0 if seat in referee.helped else match.now - referee.held.get(seat, match.now)
    if seat in referee.out:
        return [Tag(t(f"race.{referee.out[seat]}"), theme.ROSE, icon("cross"))]
    if referee.stage is Stage.WAITING and held_for > HELD_FOR:
        return [Tag(t("race.let_go"), theme.ROSE, icon("hand"))]
    if match.now < referee.blocked_until.get(seat, 0):
        return [Tag(t("race.blocked"), theme.SKY, icon("clock"))]
    account = None if winner is None or (race and race.standing) else referee.account(winner)
    mark = account and ("cross" if seat in account.fouls else "snail" if seat in account.held_back else "")
    return [Tag("", art=icon(mark))] if mark else []


def race_time(seated_match: SeatedMatch, winner: int) -> str:
    """Return the winner's time and margin, such as "0.61 s, 0.04 s before Owl"."""
    referee, t = seated_match.match.referee, seated_match.app.texts
    if not (account := referee.account(winner)):
        return ""
    time = t.seconds(account.time)
    if account.held_back:
        return t("race.by_snail", time=time, who=seated_match.name(account.held_back[0]))
    if fouls := [seat for seat in account.fouls if referee.times.get(seat, account.time) < account.time]:
        return t("race.by_foul", time=time, who=seated_match.name(fouls[0]))
    if account.runner_up is None:
        return time
    seat, margin = account.runner_up
    as_shown = round(referee.times[seat], 2) - round(referee.times[winner], 2)  # so that the three figures add up
    return t(
        "race.margin",
        time=time,
        margin=t.seconds(max(0.001, margin) if margin < 0.01 else max(0.01, as_shown)),
        who=seated_match.name(seat),
    )


def race_margin(seated_match: SeatedMatch, callers: Sequence[int]) -> str:
    """For a standing race, which has no start to time from: "0.12 s before Owl"."""
    runner_up, t = seated_match.match.referee.runner_up(callers[0]), seated_match.app.texts
    if callers[1:]:
        return t("race.together")
    if runner_up is None or runner_up[1] < 0:
        return ""
    return t("race.before", margin=t.seconds(runner_up[1]), who=seated_match.name(runner_up[0]))
