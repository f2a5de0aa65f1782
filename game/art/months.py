"""The picture that a month's daily puzzles uncover."""

from functools import lru_cache

from .chapter_scenery import SIZES, stood
from .drawing import Drawing, circle, load, rect

# Each season has its sky, its far hills, its ground, and what lies along the lower edge.
_WINTER = "#9fb8ec", "#f4f8ff", "#d3e3fa", "log creature/bird bush"
_SPRING = "#bfe4ff", "#bfe59a", "#a2d977", "daisies creature/snail tulips"
_SUMMER = "#8fd0ff", "#a5d46c", "#7fc557", "poppies creature/ladybird lavender"
_AUTUMN = "#ffd9a8", "#e3b565", "#c7bd5c", "pumpkin creature/hedgehog toadstools"
# Each month has its landmark, what stands far off, and what stands near.
_MONTHS = (
    (_WINTER, "snowman", "fir fir birch", "birdhouse lantern log"),
    (_WINTER, "elf-house", "fir birch", "snowman lantern bench"),
    (_SPRING, "greenhouse", "birch willow", "tulips watering-can sapling"),
    (_SPRING, "treehouse", "cherry-tree", "tulips daisies birdhouse"),
    (_SPRING, "carousel", "cherry-tree birch", "roses daisies beehive"),
    (_SUMMER, "fountain", "oak arch", "roses lavender swan"),
    (_SUMMER, "balloon", "willow oak", "tent poppies picnic"),
    (_SUMMER, "windmill", "haystack oak", "sunflowers poppies beehive"),
    (_AUTUMN, "well", "apple-tree", "wheelbarrow cabbage sunflowers"),
    (_AUTUMN, "scarecrow", "maple haystack", "pumpkin toadstools pumpkin"),
    (_AUTUMN, "castle", "maple fir", "toadstools log lantern"),
    (_WINTER, "cottage", "fir", "lantern snowman birdhouse"),
)


@lru_cache(maxsize=4)
def month_art(month: int, width: int, height: int) -> Drawing:
    (sky, hills, ground, low), landmark, far, near = _MONTHS[month - 1]
    unit = min(width, height)

    def slope(top: float, bend: float, colour: str) -> str:
        curve = f"M0 {top * height}q{width / 4} {bend * height} {width / 2} 0t{width / 2} 0V{height}H0Z"
        return f'<path d="{curve}" fill="{colour}"/>'

    def standing(kind: str, x: float, foot: float, size: float) -> str:
        return stood(kind, x * width, foot * height, size * unit)

    def row(kinds: list[str], count: int, foot: float, scale: float) -> str:
        things = enumerate((kinds * count)[:count])
        return "".join(
            standing(kind, (n + 0.5) / count, foot + 0.04 * (n % 2), (SIZES[kind] + 80) * scale) for n, kind in things
        )

    above = "".join(
        circle(0.13 * width, 0.15 * height, unit * size, "#fff3a8", 'opacity="0.6"') for size in (0.13, 0.09)
    )
    for n in range(5):  # no day's piece of the sky is empty
        x, y, size = (0.26 + 0.17 * n) * width, (0.07 + 0.13 * (n % 2)) * height, 0.04 * unit
        above += "".join(circle(x + side * size, y, size * (1 - 0.3 * abs(side)), "#ffffff") for side in (-1, 0, 1))
        above += load("creature/bird").at(x - 0.17 * width, 0.3 * height - y, 0.11 * unit) if n > 1 else ""
    count = round(3.4 * width / unit)
    body = rect(0, 0, width, height, 0, sky) + above + slope(0.42, -0.2, hills) + slope(0.54, 0.1, ground)
    body += row(far.split(), count, 0.58, 0.0014) + standing(landmark, 0.5, 0.8, 0.8)
    body += row(near.split(), count, 0.82, 0.0016)
    for weekday, kind in enumerate((low.split() * 3)[:7]):  # nor is any piece of the last week
        art = load(kind if "/" in kind else f"garden/{kind}")
        body += art.at((weekday + 0.5) / 7 * width, 0.92 * height, min(width / 8, height / 6))
    return Drawing(body, width, height)
