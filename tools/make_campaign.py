"""Write levels/sprouts/, levels/campaign/ and levels/path/ anew: python -m tools.make_campaign

Profiles keep stars and positions by puzzle number, so a released campaign must stay as it is.
"""

from math import log
from random import Random

from game.folders import LEVELS
from game.rules import finish
from game.rules.puzzles.difficulty import measure
from game.rules.puzzles.generator import Recipe, attempt
from game.rules.puzzles.puzzle import Puzzle
from game.rules.puzzles.symmetry import identity
from game.storage import level_text, load_kit
from game.storage.levels import campaign_path
from tools.chapters import later_puzzles
from tools.side_path import side_path
from tools.sprouts import sprouts

CANDIDATES = 60
_BOX_GROUPS = range(1, 11), range(11, 21), range(21, 31), range(31, 51)

# Each puzzle's recipe, and the effort to aim for.
PLAN: list[tuple[Recipe, float]] = [
    *((Recipe(n, picture=True, upright=True), effort) for n, effort in [(4, 4), (4, 4.15), (5, 5), (5, 5.3), (6, 6)]),
    *((Recipe(n, picture=True), effort) for n, effort in [(5, 6.5), (6, 7.3), (6, 8), (7, 9), (7, 11)]),
    *((Recipe(2, fixed), effort) for fixed, effort in [(3, 2.3), (3, 2.6)]),
    *((Recipe(3, fixed), effort) for fixed, effort in [(2, 3.6), (2, 4.2), (2, 5), (1, 6)]),
    *((Recipe(3, fixed), effort) for fixed, effort in [(1, 7), (1, 8.5)]),
    *((Recipe(4, fixed), effort) for fixed, effort in [(1, 10), (1, 13)]),
    (Recipe(2, 3, neighbours=True), 2.6),
    (Recipe(3, 2, neighbours=True, most_answers=2), 4.2),
    (Recipe(3, 2, neighbours=True), 6),
    (Recipe(4, 1, neighbours=True, most_answers=3), 8),
    (Recipe(4, 1, neighbours=True), 11),
    (Recipe(5, 1, neighbours=True, most_answers=4), 15),
    (Recipe(4, neighbours=True, most_answers=4), 19),
    (Recipe(4, neighbours=True), 24),
    (Recipe(5, neighbours=True, most_answers=4), 32),
    (Recipe(5, neighbours=True, most_answers=2), 45),
    (Recipe(3, 2, bugs=True), 4),
    (Recipe(3, 1, bugs=True), 5.5),
    (Recipe(4, 1, bugs=True, most_answers=2), 7.5),
    (Recipe(4, 1, bugs=True), 10),
    (Recipe(4, 1, bugs=True), 12.5),
    (Recipe(5, 1, bugs=True, most_answers=3), 16),
    (Recipe(4, bugs=True), 19),
    (Recipe(5, bugs=True, most_answers=3), 23),
    (Recipe(5, bugs=True), 27),
    (Recipe(5, bugs=True), 32),
    (Recipe(5, bugs=True), 37),
    (Recipe(5, bugs=True), 43),
    *((Recipe(5, bugs=True, extra_star=True, most_answers=most), effort) for most, effort in [(4, 48), (3, 55)]),
    *((Recipe(6, bugs=True, extra_star=True, most_answers=8), effort) for effort in (63, 72, 82)),
    *((Recipe(6, bugs=True, extra_star=True, most_answers=4), effort) for effort in (95, 115, 145)),
]


def choose(recipe: Recipe, aim: float, above: float, taken: set[object], dice: Random) -> tuple[Puzzle, float]:
    kit = load_kit().plot()
    candidates: list[tuple[Puzzle, float]] = []
    tried = 0
    while tried < CANDIDATES or not candidates:
        puzzle = finish(attempt(kit, recipe, dice))
        if puzzle and identity(puzzle) not in taken:
            tried += 1
            if (effort := finish(measure(puzzle))) > above:
                candidates.append((puzzle, effort))
    return min(candidates, key=lambda candidate: abs(log(candidate[1] / aim)))


def _write_the_first_fifty() -> None:
    taken: set[object] = set()
    for numbers in _BOX_GROUPS:
        effort = 0.0
        for number in numbers:
            recipe, aim = PLAN[number - 1]
            puzzle, effort = choose(recipe, aim, effort, taken, Random(number))
            taken.add(identity(puzzle))
            campaign_path(number).write_text(level_text(puzzle), encoding="utf-8")
            print(number, effort, flush=True)


def main() -> None:
    (LEVELS / "sprouts").mkdir(exist_ok=True)
    for number, puzzle in enumerate(sprouts(), 1):
        (LEVELS / "sprouts" / f"{number:02}.toml").write_text(level_text(puzzle), encoding="utf-8")
    _write_the_first_fifty()
    for number, puzzle in later_puzzles():
        campaign_path(number).write_text(level_text(puzzle), encoding="utf-8")
        print(number, flush=True)
    for label, puzzle in side_path():
        (LEVELS / "path" / f"{label}.toml").write_text(level_text(puzzle), encoding="utf-8")


if __name__ == "__main__":
    main()
