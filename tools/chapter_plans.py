"""A plan says what one of puzzles 51 to 100 is to be."""

from dataclasses import dataclass, replace


@dataclass(frozen=True)
class Plan:
    bed: str  # with letters, they are the answer's flowers, so that the full bed is a picture of its title
    tiles: int
    tier: int
    clues: tuple[int, int]  # the fewest and the most
    title: str = ""
    bugs: float = 0  # the chance that a clue is a bug and not a butterfly
    neighbours: bool = False
    flip: bool = False
    spare: bool = False


def _box(rows: int, columns: int) -> str:
    return "/".join(["." * columns] * rows)


_BUTTERFLIES = (
    Plan(_box(3, 3), 3, 0, (2, 2)),
    Plan(_box(3, 4), 3, 0, (2, 3)),
    Plan(_box(4, 4), 4, 0, (3, 4)),
    Plan(_box(4, 4), 4, 1, (2, 3)),
    Plan(_box(4, 5), 5, 1, (3, 4)),
    Plan(_box(4, 6), 6, 1, (3, 5)),
    Plan(_box(5, 5), 6, 1, (4, 6)),
    Plan(_box(5, 5), 6, 2, (3, 4)),
    Plan(_box(5, 6), 7, 2, (3, 5)),
    Plan(_box(5, 6), 7, 2, (4, 6)),
)

_SHAPES = (
    Plan("#RR#RR#/RWRRRRR/RRRRRRR/#RRRRR#/##RRR##/###R###", 6, 0, (0, 2), "heart"),
    Plan("#R#R#R#/#RRRRR#/#RRRRR#/##RRR##/Y##Y##Y/YY#Y#YY/#YYYYY#", 6, 0, (0, 1), "flower"),
    Plan("####W###/###WW###/##WWWR##/#WWWWRR#/####Y###/BBBBBBBB/#BBBBBB#", 6, 0, (0, 1), "boat"),
    Plan("###R###/##RRR##/#RRRRR#/RRRRRRR/#YBYBY#/#YY#YY#/#YY#YY#", 6, 1, (0, 0), "house"),
    Plan("#YYRYY#/YRYYYRY/YYYRYYY/#YRYYY#/###W###/###W###/##WWW##", 6, 1, (0, 1), "tree"),
    Plan("#RRR##B#B/RYYYR#WWW/RYRYR#WW#/#RRRRWWW#/WWWWWWW##", 7, 1, (0, 1), "snail"),
    Plan("##RRR##/#RWRRR#/RRRRWRR/RWRRRRW/##WWW##/##WWW##/##WWW##", 7, 1, (0, 3), "mushroom"),
    Plan("##YRY###R/#YYRYY#RR/YBYRYYYRR/#YYRYY#RR/##YRY###R", 7, 2, (0, 2), "fish"),
    Plan("Y#####Y/YY###YY/YYYYYYY/YBYYYBY/YYWRWYY/#YWWWY#", 7, 2, (0, 1), "cat"),
    Plan("##BBBB##/#BBWBBB#/BBWYWBBB/BBBWBBYB/#BBBBBB#/###BBB##", 8, 2, (0, 3), "pond"),
)

_ONE_TOO_MANY = (
    Plan("..#/.../...", 2, 0, (0, 0)),
    Plan("#.##/..../..../#..#/##.#", 3, 0, (0, 1)),
    Plan("#..../...../...#./#...#", 4, 0, (0, 1)),
    Plan("#.../..../..../....", 4, 1, (0, 1)),
    Plan("....#/...../...../#....", 4, 1, (0, 1)),
    Plan("##.../...../...../...../....#", 5, 1, (0, 2)),
    Plan("#...../....../..#.../....../....##", 6, 1, (0, 2)),
    Plan("...../...../...../...../...##", 5, 2, (0, 1)),
    Plan("#...../....../....../....../....##", 6, 2, (0, 3)),
    Plan("....../....../...#../....../....../##...#", 7, 2, (0, 3)),
)

_MIRRORS = (
    Plan("..#/.../.../#.#", 2, 0, (0, 0)),
    Plan("#..#/..../..../..##", 3, 0, (0, 1)),
    Plan("#...#/...../..#../#....", 4, 0, (0, 1)),
    Plan("..../..../..../...#/..##", 4, 1, (0, 1)),
    Plan("#..../...../...../....#/#..##", 4, 1, (0, 1)),
    Plan("#...#/...../...../...../#....", 5, 1, (0, 2)),
    Plan("##..../....../...#../....../#....#", 5, 1, (0, 2)),
    Plan("....#/...../...../...../.....", 5, 2, (0, 2)),
    Plan("#....#/....../....../....../#.....", 6, 2, (0, 4)),
    Plan("#....#/....../..#.../....../....../#....#", 7, 2, (0, 5)),
)

_LARGE = (
    Plan(_box(6, 6), 7, 0, (4, 8), neighbours=True),
    Plan("#.....#/......./...#.../...#.../......./#.....#", 7, 1, (4, 7), bugs=0.5),
    Plan("##...##/#.....#/......./......./......./#.....#/##...##", 8, 1, (3, 6), neighbours=True),
    Plan("#.....#/......./......./......./......./#.....#", 8, 1, (5, 9), bugs=0.4, spare=True),
    Plan("#.....#/......./...#.../..###../...#.../......./#.....#", 8, 1, (3, 7), neighbours=True, flip=True),
    Plan(_box(6, 7), 9, 1, (6, 10), bugs=0.4, neighbours=True),
    Plan("#.....#/......./......./...#.../......./......./#.....#", 9, 1, (4, 9), neighbours=True, spare=True),
    Plan(_box(6, 6), 7, 2, (5, 11), bugs=0.3, flip=True),
    Plan("#.....#/......./......./......./......./......./#.....#", 10, 2, (5, 11), bugs=0.4, neighbours=True),
    Plan(_box(7, 7), 10, 2, (7, 14), bugs=0.3, neighbours=True, flip=True, spare=True),
)

CHAPTERS = {
    51: _BUTTERFLIES,
    61: _SHAPES,
    71: tuple(replace(plan, spare=True) for plan in _ONE_TOO_MANY),
    81: tuple(replace(plan, flip=True) for plan in _MIRRORS),
    91: _LARGE,
}
