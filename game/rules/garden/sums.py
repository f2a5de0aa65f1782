"""Sums of tiles: working out the ones that players build, and finding ones that make a number."""

from collections.abc import Sequence
from functools import cache
from itertools import combinations
from typing import NamedTuple, TypeAlias

import msgspec

from .. import Move, put
from .plot import Planting

PLUS_MINUS, ALL_SIGNS = "+-", "+-*/"
PRINTED = {"+": "+", "-": "−", "*": "×", "/": "÷"}
Brackets: TypeAlias = tuple[tuple[int, int], ...]  # each from one term to a later one, counted from 0


def numeral(number: int, *, signed: bool = False) -> str:
    """Write a number with a real minus sign. With `signed`, a gain gets its plus."""
    return ("−" if number < 0 else "+" * (signed and number > 0)) + str(abs(number))


@cache
def bracketings(terms: int) -> list[Brackets]:
    spans = [span for span in combinations(range(terms), 2) if span != (0, terms - 1)]
    pairs = [(a, b) for a, b in combinations(spans, 2) if not a[0] < b[0] <= a[1] < b[1]]
    return [(), *((span,) for span in spans), *pairs]


class Sum(msgspec.Struct, frozen=True, omit_defaults=True):
    """Tiles with a sign between each two. Brackets go first, then × and ÷, then left to right."""

    tiles: tuple[int, ...] = ()
    signs: str = ""
    brackets: Brackets = ()

    def of(self, tiles: Sequence[int]) -> "Sum":
        """Return the same sum as far as it can be, with these tiles. New ones are added at the end."""
        kept = [index for index, tile in enumerate(self.tiles) if tile in tiles]
        terms = (*(self.tiles[index] for index in kept), *(tile for tile in tiles if tile not in self.tiles))
        signs = "".join(self.signs[index - 1] for index in kept[1:]).ljust(len(terms) - 1, "+")
        return Sum(terms, signs, self.brackets if terms == self.tiles else ())

    def with_next_sign(self, index: int, signs: str) -> "Sum":
        sign = signs[(signs.index(self.signs[index]) + 1) % len(signs)]
        return Sum(self.tiles, self.signs[:index] + sign + self.signs[index + 1 :], self.brackets)

    def with_moved(self, index: int) -> "Sum":
        """Swap the term at `index` with the one before it. The first term swaps with the last."""
        before = (index - 1) % len(self.tiles)
        return Sum(
            put(put(self.tiles, before, self.tiles[index]), index, self.tiles[before]), self.signs, self.brackets
        )

    def with_next_brackets(self) -> "Sum":
        ways = bracketings(len(self.tiles))
        return Sum(self.tiles, self.signs, ways[(ways.index(self.brackets) + 1) % len(ways)])

    def around(self, index: int) -> tuple[str, str]:
        """Return the brackets that open before this term, and those that close after it."""
        opening, closing = (sum(span[end] == index for span in self.brackets) for end in (0, 1))
        return "(" * opening, ")" * closing

    def write(self, values: Sequence[int]) -> str:
        terms = (str(value).join(self.around(index)) for index, value in enumerate(values))
        return "".join(
            f" {PRINTED[sign]} {term}" if sign else term for sign, term in zip(("", *self.signs), terms, strict=False)
        )

    def result(self, values: Sequence[int]) -> int | None:
        """Work out the sum. It has no result if a division is not exact."""

        def work_out(first: int, last: int) -> int | None:
            if first == last:
                return values[first]
            inner = [(a, b) for a, b in self.brackets if first <= a and b <= last and (a, b) != (first, last)]
            open_signs = [at for at in range(first, last) if not any(a <= at < b for a, b in inner)]
            at = max(open_signs, key=lambda at: (self.signs[at] in PLUS_MINUS, at))
            left, right = work_out(first, at), work_out(at + 1, last)
            return None if left is None or right is None else _operate(left, self.signs[at], right)

        return work_out(0, len(values) - 1)


def _operate(left: int, sign: str, right: int) -> int | None:
    if sign == "/":
        return left // right if right and left % right == 0 else None
    return left + right if sign == "+" else left - right if sign == "-" else left * right


class _Way(NamedTuple):
    values: tuple[int, ...]
    signs: str = ""
    brackets: Brackets = ()
    loose: bool = False  # the last thing done is + or −


def _joined(left: _Way, sign: str, right: _Way) -> _Way:
    shift, last = len(left.values), len(left.values) + len(right.values) - 1
    brackets = [*left.brackets, *((a + shift, b + shift) for a, b in right.brackets)]
    if left.loose and sign not in PLUS_MINUS:
        brackets.append((0, shift - 1))
    if right.signs and (sign == "/" or (right.loose and sign != "+")):
        brackets.append((shift, last))
    return _Way(
        left.values + right.values, left.signs + sign + right.signs, tuple(sorted(brackets)), sign in PLUS_MINUS
    )


@cache
def _ways(values: tuple[int, ...], signs: str) -> dict[int, _Way]:
    """Find one way to each number that all these values make, never going below zero."""
    found = {values[0]: _Way(values)} if len(values) == 1 else {}
    for size in range(1, len(values) if signs == ALL_SIGNS else min(2, len(values))):
        for right in dict.fromkeys(combinations(values, size)):
            left = list(values)
            for value in right:
                left.remove(value)
            for a, first in _ways(tuple(left), signs).items():
                for b, second in _ways(right, signs).items():
                    for sign in signs:
                        if (result := _operate(a, sign, b)) is not None and result >= 0 and result not in found:
                            found[result] = _joined(first, sign, second)
    return found


def sum_making(number: int, values: dict[int, int], signs: str) -> Sum | None:
    """Return a sum of all these tiles, which are given with their values."""
    way = _ways(tuple(sorted(values.values())), signs).get(number)
    if way is None:
        return None
    tiles: list[int] = []
    for value in way.values:
        tiles.append(next(tile for tile in values if values[tile] == value and tile not in tiles))
    return Sum(tuple(tiles), way.signs, way.brackets)


class ChooseNumber(Move, frozen=True):
    keep: bool  # the number that the last player could not use, rather than a new roll


class PlantSum(Move, frozen=True):
    sum: Sum
    plantings: tuple[Planting, ...]
    borrowed: tuple[int, ...] = ()
