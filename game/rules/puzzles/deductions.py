"""The tiers of deduction.

A step is a choice that has one way left. At tier 0 it has no other. At tier 1 each of the others would leave some
choice with no way, and at tier 2 it would do so after the plantings that it forces. Nothing is remembered from step to
step, so each can be shown on its own. A right planting or a further clue never spoils a step, so their order is free.
"""

from typing import NamedTuple

from .. import Search
from ..garden.ways import Choice, Ground, Ways, members

HIGHEST_TIER = 2


class Deduction(NamedTuple):
    tier: int
    choice: Choice
    way: int


def forced_to_dead_end(
    ways: Ways, ground: Ground, allowed: int = -1, *, pockets: bool = False
) -> Search[list[int] | None]:
    """Return the forced ways, from among those allowed, that lead to a dead end. Return None if they lead to none.

    With `pockets`, a pocket of the wrong size is a dead end too. Hints count pockets, and the tiers do not.
    """
    forced: list[int] = []
    while ground.bare:
        if ways.is_tired():
            yield
        options = 0 if pockets and ways.has_bad_pocket(ground) else ways.tightest(ground)
        if not options:
            return forced
        if not options & allowed:
            options = next((c.ways for c in ways.choices(ground) if c.ways.bit_count() == 1 and c.ways & allowed), 0)
        if options.bit_count() != 1:
            break
        forced.append(options.bit_length() - 1)
        ground = ways.after(ground, forced[-1])
    return None


def next_deduction(ways: Ways, ground: Ground, highest: int = HIGHEST_TIER) -> Search[Deduction | None]:
    """Find the step with the fewest alternatives, at the lowest tier that has one. A dead end has no step."""
    choices = sorted(ways.choices(ground), key=lambda choice: choice.ways.bit_count())
    if choices[0].ways.bit_count() <= 1:
        return Deduction(0, choices[0], choices[0].ways.bit_length() - 1) if choices[0].ways else None
    refuted = 0
    for tier in range(1, highest + 1):
        standing = 0
        for choice in choices:
            for way in members(choice.ways & ~refuted & ~standing):
                if (choice.ways & standing).bit_count() > 1:
                    break
                if ways.is_tired():
                    yield
                after = ways.after(ground, way)
                if tier == 1:
                    fails = after.bare and not ways.tightest(after)
                else:
                    fails = (yield from forced_to_dead_end(ways, after)) is not None
                if fails:
                    refuted |= 1 << way
                else:
                    standing |= 1 << way
            if (left := choice.ways & standing).bit_count() <= 1:
                return Deduction(tier, choice, left.bit_length() - 1) if left else None
    return None


def deduce(ways: Ways, ground: Ground, highest: int = HIGHEST_TIER) -> Search[tuple[Ground, list[int]]]:
    """Deduce as far as these tiers go. Return the position that is reached, and the tier of each step."""
    tiers = []
    while ground.bare and (step := (yield from next_deduction(ways, ground, highest))):
        tiers.append(step.tier)
        ground = ways.after(ground, step.way)
        if ways.is_tired():
            yield
    return ground, tiers
