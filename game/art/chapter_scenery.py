"""Each chapter's habitat in the garden, and the things that stand in gardens."""

from typing import NamedTuple

from .drawing import Drawing, load

FOOT = 0.44  # a thing's foot is so much of its size below its centre
TREES = "oak", "apple-tree", "cherry-tree", "maple", "birch", "fir", "willow"
FLAT = "stones", "bricks", "pond", "picnic", "lily"  # these lie under whatever stands near them

_BY_SIZE = {
    40: "pebbles",
    50: "cabbage daisies poppies lily molehill",
    58: "tulips toadstools pumpkin watering-can",
    70: "sapling lavender swan reeds",
    85: "bush roses beehive log stones bricks",
    100: "fence bench wheelbarrow sunflowers lantern snowman boat",
    120: "birdhouse easel haystack scarecrow picnic well",
    145: "swing slide tent arch fountain",
    175: "apple-tree cherry-tree birch pond",
    190: "oak maple fir willow balloon greenhouse",
    220: "carousel elf-house gate",
    250: "treehouse cottage windmill castle",
}
SIZES = {kind: size for size, kinds in _BY_SIZE.items() for kind in kinds.split()}


def thing_art(kind: str) -> Drawing:
    return load(f"garden/{kind}")


def stood(kind: str, x: float, foot: float, size: float) -> str:
    """Return SVG that stands a thing in another drawing."""
    return thing_art(kind).at(x, foot - FOOT * size, size)


class Habitat(NamedTuple):
    grass: str
    wild: str  # what comes up round its beds
    home: tuple[int, int]  # of its creature, from the start of its stretch
    # Each is a kind, its x from the start of the stretch, the y of its foot, and the solved beds that it needs.
    # The first is the landmark, which shows faintly until it has come.
    props: str
    water: tuple[int, int] = (0, 0)  # half the width and height of its pond


AT_THE_GATE = (
    "cottage 200 410 0, oak 40 350 0, gate 1130 462 0, fence 993 474 0, fence 900 492 0, fence 1262 438 0,"
    "bush 352 404 0, tulips 90 438 0, daisies 290 446 0, fir 470 312 0, roses 50 700 0, daisies 130 690 0,"
    "birch 980 318 0, bush 900 322 0"
)
EASELS = {True: (960, 672), False: (1100, 640)}  # the feet of the day's puzzles, by whether it is the child's
HABITATS = {
    "sprouts": Habitat(
        "#a9dc78",
        "cabbage pumpkin cabbage tulips daisies",
        (800, 362),
        "greenhouse 560 385 5, watering-can 425 385 1, scarecrow 330 345 3, wheelbarrow 720 345 2, oak 900 312 4,"
        "sunflowers 440 335 6, fence 110 312 7, fence 210 316 7, birch 1020 310 8, bush 800 320 9, bush 905 712 9",
    ),
    "copy": Habitat(
        "#b5df72",
        "poppies poppies poppies daisies",
        (700, 372),
        "windmill 560 330 5, birch 350 300 1, haystack 760 320 3, bench 450 385 2, oak 160 312 4, birch 890 305 6,"
        "bush 670 285 7, fir 1010 308 8, balloon 250 262 10, bush 905 712 9",
    ),
    "finish": Habitat(
        "#9cd870",
        "daisies tulips daisies",
        (560, 140),
        "treehouse 560 392 5, apple-tree 390 368 1, apple-tree 730 368 2, apple-tree 250 322 3, apple-tree 870 325 4,"
        "apple-tree 90 310 6, apple-tree 1020 312 7, birdhouse 660 330 8, wheelbarrow 905 712 9, bush 470 320 8",
    ),
    "neighbours": Habitat(
        "#aedb84",
        "lavender lavender lavender daisies",
        (560, 205),
        "well 560 385 5, beehive 440 375 1, beehive 680 378 2, beehive 360 335 3, beehive 770 338 4, oak 200 315 6,"
        "cherry-tree 940 312 7, sunflowers 490 315 8, sunflowers 640 312 9, birch 70 308 8, roses 905 712 9",
    ),
    "bugs": Habitat(
        "#8ccb6e",
        "toadstools toadstools log daisies bush",
        (560, 372),
        "elf-house 1660 385 12, fir 60 315 1, maple 200 322 2, fir 340 345 3, oak 470 330 4, fir 590 318 5,"
        "maple 710 352 6, fir 840 320 7, birch 950 312 8, maple 1080 335 9, fir 1210 312 10, oak 1330 325 11,"
        "fir 1470 350 13, lantern 1545 392 14, lantern 1780 390 15, maple 1850 322 16, fir 1970 318 17,"
        "fir 2090 308 18, tent 1220 722 19, fir 270 300 19, fir 1740 300 20",
    ),
    "butterflies": Habitat(
        "#b0e08a",
        "tulips tulips roses daisies",
        (560, 190),
        "arch 560 385 5, cherry-tree 390 360 1, cherry-tree 735 362 2, cherry-tree 220 318 3, swing 890 322 4,"
        "cherry-tree 1030 310 6, roses 480 322 7, roses 640 322 8, cherry-tree 70 308 9, picnic 905 712 9",
    ),
    "shapes": Habitat(
        "#9fd97c",
        "reeds daisies tulips",
        (620, 372),
        "willow 250 335 5, boat 460 362 4, lily 400 385 2, reeds 790 352 1, lily 700 345 3, reeds 340 342 6,"
        "willow 900 315 7, birch 90 310 8, bush 620 298 9, birch 1030 308 9, bench 905 712 10",
        (235, 52),
    ),
    "spare": Habitat(
        "#c3de74",
        "molehill pumpkin poppies cabbage",
        (690, 372),
        "cottage 540 372 5, haystack 760 345 1, sunflowers 380 372 2, sunflowers 310 335 3, scarecrow 870 322 4,"
        "haystack 200 315 6, oak 1010 310 7, sunflowers 90 312 8, fence 690 305 9, sunflowers 905 712 9",
    ),
    "mirrors": Habitat(
        "#9ad98c",
        "reeds lavender daisies",
        (560, 215),
        "fountain 550 372 5, swan 420 372 2, swan 690 380 3, birch 320 305 1, birch 780 305 4, lily 350 355 6,"
        "lily 750 350 6, fir 190 310 7, fir 910 310 8, lantern 60 318 9, lantern 1040 318 10",
        (265, 52),
    ),
    "large": Habitat(
        "#a4dc74",
        "roses tulips tulips daisies lavender",
        (760, 362),
        "castle 550 345 5, fir 340 305 1, cherry-tree 190 315 2, fir 770 300 3, carousel 1090 400 7, lantern 440 392 4,"
        "lantern 660 392 4, slide 900 335 6, balloon 1230 258 10, oak 1350 325 8, cherry-tree 1490 322 9,"
        "maple 1600 380 9",
    ),
}
