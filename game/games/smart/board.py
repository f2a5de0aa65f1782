"""Smart Gardener on screen, in an orchard. The animals' heads go along a path towards the winning score."""

from pygame import FRect, Vector2

from ...art import animal, icon, thing_art
from ...art import scenery_parts as parts
from ...rules.garden.gardening import Phase
from ...scenes.garden.board.rounds import RoundsBoard
from ...scenes.host.outdoors import hedge
from ...scenes.table import scenery
from ...ui import Button, Canvas, centred, inset, theme
from .rules import Smart, SmartGarden

_HEAD = 36


class SmartBoard(RoundsBoard[Smart, SmartGarden]):
    def alone(self) -> str:
        return self.t("score.smart-solo", n=len(self.loose(self.view.hand, with_lifted=True)))

    def breakdown(self, seat: int) -> str:
        bonus, tiles = self.rules.bonuses(self.view).get(seat), len(self.view.hands[seat])
        earned = self.t("smart.finisher" if seat == self.view.turn else "smart.helper", n=bonus) if bonus else ""
        return "\n".join(filter(None, (earned, self.t("smart.in_hand", n=tiles) if tiles else "")))

    def task(self) -> str:
        if self.view.phase is not Phase.SWAP:
            return super().task()
        stuck = "arrow" in self.side_choices(self.view.turn)
        return self.t("smart.stuck" if stuck else "smart.take_or_swap" if self.reach.pick else "smart.swap")

    def buttons(self) -> list[Button]:
        return sorted(super().buttons(), key=lambda button: button.id != "arrow")

    def paint_place(self, canvas: Canvas) -> None:
        scenery.outdoors(
            canvas, "#e8f1fb", "#cfe3cf", "#b3d8a0", "#c1e0ad", [thing_art("apple-tree"), thing_art("cherry-tree")]
        )
        scenery.strew(canvas, [parts.tuft("#9cc78b"), parts.leaf("#f1cfd6", 20)], 24)
        scenery.furnish(canvas, self.taken, [thing_art(one) for one in ("beehive", "wheelbarrow", "birdhouse")])
        hedge(canvas, parts.bush("#7fb07c", "#93c08e"))

    def paint_standing(self, canvas: Canvas, area: FRect) -> None:
        if not (target := self.rules.target) or not self.has_racks:
            super().paint_standing(canvas, area)
            return
        scores, path = self.view.scores, inset(self.strip, 48, 0).move_to(width=self.strip.width - 170)
        first = min(0, *scores)

        def stone(score: int) -> Vector2:
            return Vector2(path.x + path.width * (min(score, target) - first) / (target - first), path.centery)

        for score in range(first, target + 1):
            width, colour = (20, theme.STONE) if score % 5 else (28, theme.LEAF)
            canvas.box(centred(stone(score), width, 14), colour, 7)
        canvas.art(icon("flag"), stone(target) + Vector2(14, -12), 44)
        for lane, y in enumerate((path.centery - _HEAD / 2, path.centery + _HEAD / 2)):
            # A lane has two heads at most, which step apart if they would cover each other.
            seats = sorted(self.rules.seats[lane::2], key=scores.__getitem__)
            apart = max(0, _HEAD - (stone(scores[seats[-1]]).x - stone(scores[seats[0]]).x)) / 2 if seats[1:] else 0
            for seat, shift in zip(seats, (-apart, apart), strict=False):
                canvas.art(animal(self.match.seats[seat].look), (stone(scores[seat]).x + shift, y), _HEAD)
