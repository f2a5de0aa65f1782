"""The side path: puzzles with the rules of 99, whose work grows by an even factor from that of 98 to that of 99."""

from collections.abc import Iterator
from math import log
from random import Random

from game.rules import finish
from game.rules.puzzles.campaign import SIDE_PATH, SIDE_PATH_FROM, SIDE_PATH_TO
from game.rules.puzzles.difficulty import measure
from game.rules.puzzles.puzzle import Puzzle
from game.storage import load_level
from game.storage.levels import campaign_path
from tools.chapter_plans import Plan
from tools.chapters import attempt

_NEAR_ENOUGH = log(1.1)
_PLANS = [
    Plan(bed, tiles, 2, (4, 11), bugs=0.4, neighbours=True)
    for bed, tiles in (
        ("#....#/....../....../....../....../#....#", 7),
        ("##...##/#.....#/......./......./......./#.....#/##...##", 8),
        ("#.....#/......./......./......./......./#.....#", 9),
        ("#.....#/......./......./...#.../......./......./#.....#", 9),
        ("#.....#/......./......./......./......./......./##...##", 10),
    )
]


def side_path() -> Iterator[tuple[str, Puzzle]]:
    low, high = (_log_effort(load_level(campaign_path(number))) for number in (SIDE_PATH_FROM, SIDE_PATH_TO))
    for step, (label, plan) in enumerate(zip(SIDE_PATH.values(), _PLANS, strict=True), 1):
        aim, dice = low + (high - low) * step / (len(_PLANS) + 1), Random(label)
        while not (puzzle := attempt(plan, dice)) or abs(_log_effort(puzzle) - aim) > _NEAR_ENOUGH:
            pass
        yield label, puzzle


def _log_effort(puzzle: Puzzle) -> float:
    return log(finish(measure(puzzle)))
