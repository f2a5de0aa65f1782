"""The Cup is given on a stage."""

from pygame import FRect

from ...art import scenery_parts as parts
from ...ui import Canvas, centred, is_tall

_FOLD = 36


def draw_stage(canvas: Canvas, floor: float) -> None:
    """Two beams of light meet in the middle, between curtains. The boards begin at the height of `floor`."""
    whole, middle = canvas.whole, canvas.stage.centerx
    canvas.fill("#3a3263")
    for side in -1, 1:
        lamp = middle + side * 0.42 * whole.width, whole.top
        canvas.polygon([lamp, (middle - 270, floor), (middle + 270, floor)], "#504680")
    canvas.polygon(
        [(middle - 50, whole.top), (middle + 50, whole.top), (middle + 240, floor), (middle - 240, floor)], "#6d609c"
    )
    for number in range(44):
        at = whole.left + number * 197 % whole.width, 110 + number * 131 % (floor - 130)
        canvas.art(parts.sparkle("#f7e7a6"), at, 12 + 6 * (number % 3))
    for row, y in enumerate(range(int(floor), int(whole.bottom), 40)):
        canvas.box(FRect(whole.x, y, whole.width, 40), ("#c9985a", "#bf8d50")[row % 2], 0)
        canvas.box(FRect(whole.x, y, whole.width, 3), "#a3743f", 0)
    for edge, way in (whole.left, 1), (whole.right, -1):
        for fold in reversed(range(2 if is_tall(whole) else 5)):
            cloth = [(edge, whole.top)]
            for step in range(21):  # it is gathered at two thirds of its height
                share = step / 20
                gathered = 1 - 0.6 * (share / 0.65) ** 2 if share < 0.65 else 0.4 + 0.45 * (share - 0.65) ** 0.7
                cloth.append((edge + way * _FOLD * (fold + 1) * gathered, whole.top + share * (floor + 24 - whole.top)))
            canvas.polygon([*cloth, (edge, floor + 24)], ("#a8323e", "#c4454d")[fold % 2])
    for x in range(int(whole.left), int(whole.right) + 80, 80):
        canvas.box(centred((x, 44), 88, 96), "#f0c95c", 44)
    for x in range(int(whole.left), int(whole.right) + 80, 80):
        canvas.box(centred((x, 40), 84, 94), "#a8323e", 42)
    canvas.box(FRect(whole.x, whole.y, whole.width, 56 - whole.y), "#a8323e", 0)
