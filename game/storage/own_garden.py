"""What grows and lives in a person's garden."""

from ..match import Age
from ..rules import finish
from ..rules.garden.bed import COLOURS, Cell, cells_of
from ..rules.garden.solver import find_filling
from ..rules.puzzles import campaign, way
from .documents import Profile, Profiles
from .progress import campaign_task, picture_of


def flowers_of(profile: Profile, number: int) -> dict[Cell, str]:
    """Their own answer. Stars from before answers were kept get the solver's."""
    if number not in profile.stars:
        return {}
    if number not in profile.flowers:
        puzzle = campaign_task(number).puzzle
        filling = finish(find_filling(puzzle.plot, puzzle.fixed, puzzle.given))
        profile.flowers[number] = picture_of(puzzle, filling or ())
    return cells_of(profile.flowers[number].split("/"), COLOURS)


def dwellers(profile: Profile) -> list[str]:
    """What has come to the garden: each finished chapter, and each finale's number."""
    return campaign.finished_chapters(profile.stars) + [str(n) for n in campaign.FINALES if n in profile.stars]


def newcomers(profile: Profile) -> list[str]:
    return [name for name in dwellers(profile) if name not in profile.welcomed]


def is_open(profiles: Profiles, profile: Profile, number: int) -> bool:
    begun_or_set = number in profile.attempts or number in profiles.set_for(profile) or profiles.all_open
    done = way.passed_over(profile.stars, profile.with_ease).union(profile.stars)
    return begun_or_set or campaign.is_open(number, done)


def next_puzzle(profiles: Profiles, profile: Profile) -> int | None:
    """The one that they left unfinished, or the next without stars. Today's come first."""
    last = profile.last_puzzle if profile.last_puzzle in campaign.ALL else None
    todays = profiles.set_for(profile)
    if last in profile.attempts and (last in todays or not todays):
        return last
    if not (last or profile.stars or todays) and profile.age is Age.SMALL_CHILD:
        return campaign.SPROUTS[0]
    return puzzle_after(profiles, profile, last or 0)


def puzzle_after(profiles: Profiles, profile: Profile, number: int) -> int | None:
    todays = (one for one in profiles.set_for(profile) if one not in profile.stars)
    return next(todays, None) or way.next_on_the_way(number, profile.stars, profile.with_ease)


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
        + profile.game_stars
    )


def purse(profile: Profile) -> int:
    return max(0, earned(profile) - sum(PRICES.get(ornament.kind, 0) for ornament in profile.ornaments))
