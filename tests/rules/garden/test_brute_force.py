"""The fast searches against plain ones, which use only cells and sets."""

from dataclasses import replace
from itertools import combinations, permutations, product
from random import Random

import pytest

from game.games.quick.calls import Call, Claim, judge
from game.rules import finish
from game.rules.garden.bed import beside
from game.rules.garden.planting import plantings, tiles_of
from game.rules.garden.sums import ALL_SIGNS, PLUS_MINUS, Sum, bracketings, sum_making
from game.rules.garden.swaps import swap_kinds
from game.storage import load_kit
from tests.tables import rules_of

OPTIONS = list(product((False, True), repeat=2))


def positions(count, neighbours, bugs):
    plot, dice = load_kit().plot(neighbours=neighbours, bugs=bugs), Random(neighbours + 2 * bugs)
    for _ in range(count):
        planted, tiles, most = (), dice.sample(range(12), 12), dice.randint(12, 19)
        for tile in tiles:
            if plot.value(tile, *tiles_of(planted)) <= most and (places := list(plantings(plot, planted, [tile]))):
                planted += (dice.choice(places[: dice.choice((4, 99))]),)
        spare, cut = [tile for tile in tiles if tile not in tiles_of(planted)], dice.randint(1, 5)
        yield plot, planted, spare[:cut], spare[cut:], dice


def lyings(plot, bed, tile, starts):
    """Every way that the tile can lie among these flowers, touching or not, with its first on one of the starts."""
    for look, (row, column) in product(plot.tiles[tile].poses[:4], starts):
        (top, left), _ = look.flowers[0]
        new = {(row + r - top, column + c - left): colour for (r, c), colour in look.flowers}
        if all(
            cell in plot.bed.soil and cell not in bed and plot.bed.bug_at.get(cell) != new[cell] for cell in new
        ) and not (plot.bed.neighbours and any(bed.get(near) == new[cell] for cell in new for near in beside(cell))):
            yield new


def fills(plot, bed, tiles, must=None):
    bare = plot.bed.soil - bed.keys()
    if not bare:
        return must not in tiles
    return any(
        fills(plot, bed | new, tiles - {tile}, must) for tile in tiles for new in lyings(plot, bed, tile, [min(bare)])
    )


def plants(plot, bed, tiles, forbidden=()):
    def touches(new):
        return any(near not in plot.bed.soil or near in bed for cell in new for near in beside(cell))

    return not tiles or any(
        plants(plot, bed | new, tiles - {tile}, forbidden)
        for tile in tiles
        for new in lyings(plot, bed, tile, plot.bed.soil - bed.keys())
        if touches(new) and (tile, new) not in forbidden
    )


@pytest.mark.parametrize(("neighbours", "bugs"), OPTIONS)
def test_quick_gardeners_verdicts_and_their_evidence(neighbours, bugs):
    outcomes = set()
    for plot, planted, side, supply, dice in positions(600, neighbours, bugs):
        bed, value = plot.flowers(*planted), plot.value(dice.choice(supply or [0]))
        expected = {
            Call(0, Claim.READY): fills(plot, bed, {*side}),
            Call(0, Claim.IMPOSSIBLE): not fills(plot, bed, {*side, *supply}),
            Call(0, Claim.READY_WITH, value): any(
                fills(plot, bed, {*side, t}, t) for t in supply if plot.value(t) == value
            ),
        }
        for call, right in expected.items():
            verdict = finish(judge(plot, planted, side, supply, call))
            assert verdict.right == right
            assert (
                not plot.bare(planted + verdict.filling)
                if verdict.filling
                else verdict.gap and verdict.gap <= plot.bare(planted)
            )
            outcomes.add((call.claim, right))
    assert len(outcomes) >= 5  # under the neighbour rule a right Ready is rare


@pytest.mark.parametrize(("neighbours", "bugs"), OPTIONS)
def test_whether_any_planting_or_swap_is_possible(neighbours, bugs):
    outcomes = set()
    for plot, planted, hand, _, dice in positions(600, neighbours, bugs):
        gains = dice.choice(((0,), (1, 2)))
        assert any(plantings(plot, planted, hand)) == any(plants(plot, plot.flowers(*planted), {tile}) for tile in hand)
        possible = any(
            plants(
                plot, plot.flowers(*set(planted) - set(out)), set(tiles), [(one.tile, plot.flowers(one)) for one in out]
            )
            for count in range(3)
            for out in combinations(planted, count)
            for size in range(1, 3 if out else 2)
            for tiles in combinations((*hand, *tiles_of(out)), size)
            if plot.value(*tiles) - plot.value(*tiles_of(out)) in gains
        )
        assert any(any(kind.ways()) for kind in swap_kinds(plot, planted, hand, gains)) == possible
        outcomes.add(possible)
    assert outcomes == {False, True}


@pytest.mark.parametrize(("neighbours", "bugs"), OPTIONS)
def test_whether_lucky_gardener_has_a_sum(neighbours, bugs):

    rules = rules_of("lucky", 2, *["neighbours"] * neighbours, *["bugs"] * bugs)
    for plot, planted, hand, _, dice in positions(500, neighbours, bugs):
        view = replace(rules.start(), planted=planted, hands=(tuple(hand), ()), die=dice.randint(1, 6))
        possible = any(
            sum(sign * plot.value(tile) for sign, tile in zip(signs, tiles, strict=True)) == view.die
            and plants(plot, plot.flowers(*planted), set(tiles))
            for size in (1, 2, 3)
            for tiles in combinations(hand, size)
            for signs in product((1, -1), repeat=size)
        )
        assert any(rules.sums(view)) == possible


@pytest.mark.parametrize("signs", [PLUS_MINUS, ALL_SIGNS])
def test_a_sum_is_found_exactly_when_a_player_could_build_one(signs):
    dice = Random(1)
    for size in [2, 3] * 8 + [4] * 3:
        values = dict(enumerate(dice.choices(range(1, 7), k=size)))
        buildable = {
            Sum((), "".join(between), brackets).result(order)
            for order in set(permutations(values.values()))
            for between in product(signs, repeat=size - 1)
            for brackets in (bracketings(size) if signs == ALL_SIGNS else [()])
        }
        for number in range(1, 7):
            found = sum_making(number, values, signs)
            assert bool(found) == (number in buildable)
            assert not found or (
                found.result([values[tile] for tile in found.tiles]),
                found.brackets in bracketings(size),
            ) == (number, True)
