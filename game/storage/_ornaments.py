"""What stars buy for a garden. Nothing is taken from a total: the purse is what was earned, less what stands there."""

from .documents import Profile

_BY_PRICE = {
    1: "tulips daisies stones bricks",
    2: "toadstools lavender sunflowers bush fence",
    3: "pumpkin watering-can roses lantern",
    5: "bench birdhouse beehive wheelbarrow",
    6: "fir birch oak",
    8: "apple-tree cherry-tree scarecrow picnic",
    10: "pond snowman arch",
    12: "swing well tent slide",
    15: "fountain greenhouse",
    25: "treehouse windmill elf-house",
    30: "balloon",
    35: "carousel cottage",
    50: "castle",
}
PRICES = {kind: price for price, kinds in _BY_PRICE.items() for kind in kinds.split()}
FOR_ENDLESS, FOR_A_DAY, FOR_A_GAME = 1, 3, 2


def earned(profile: Profile) -> int:
    return (
        profile.all_stars
        + sum(profile.path_stars.values())
        + FOR_ENDLESS * sum(profile.endless.values())
        + FOR_A_DAY * (len(profile.days) + len(profile.childs_days))
        + FOR_A_GAME * profile.garden_games
    )


def purse(profile: Profile) -> int:
    return max(0, earned(profile) - sum(PRICES.get(ornament.kind, 0) for ornament in profile.ornaments))
