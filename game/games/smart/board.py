from functools import partial

from ...rules.contract import Pass
from ...rules.garden.gardening import Phase
from ...scenes.garden.bench.bars import tool
from ...scenes.garden.board.rounds import RoundsBoard
from ...ui.widgets import Button
from .rules import Smart, SmartGarden


class SmartBoard(RoundsBoard[Smart, SmartGarden]):
    chapter = "mirrors"
    _stuck: tuple[SmartGarden | None, bool] = (None, False)

    @property
    def must_pass(self) -> bool:
        if self._stuck[0] is not self.view:
            self._stuck = self.view, self.rules.must_pass(self.view)
        return self._stuck[1]

    def goal(self) -> int | None:
        return self.rules.target

    def alone(self) -> str:
        return self.t("score.smart-solo", n=len(self.loose(self.view.hand, with_lifted=True)))

    def breakdown(self, seat: int) -> str:
        bonus, tiles = self.rules.bonuses(self.view).get(seat), len(self.view.hands[seat])
        earned = self.t("smart.finisher" if seat == self.view.turn else "smart.helper", n=bonus) if bonus else ""
        return "\n".join(filter(None, (earned, self.t("smart.in_hand", n=tiles) if tiles else "")))

    def task(self) -> str:
        if self.view.phase is not Phase.SWAP:
            return super().task()
        return self.t("smart.stuck" if self.must_pass else "smart.take_or_swap" if self.reach.pick else "smart.swap")

    def tools(self, seat: int) -> list[Button]:
        return (
            [tool("arrow", self.t("hand.pass"), partial(self.play, Pass(seat)), None, urgent=True)]
            if self.must_pass
            else []
        )

    def buttons(self) -> list[Button]:
        return sorted(super().buttons(), key=lambda button: button.id != "arrow")
