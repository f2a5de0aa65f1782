"""Where things lie at the card table. Seats go clockwise: up the left side, and down the right."""

from typing import NamedTuple

from pygame import FRect

from ...rules.cards.piles import CLOCKWISE, seats_in
from ...ui import FILL, at_most, centred, columns, inset, is_tall, page_of, rows

_GAP, _CLOSE = 20, 16
_LOWEST, _TALLEST = 88, 296  # of a panel
_WIDE_HAND_UP_TO = 6  # seats; with more, their panels need the whole height


class TableLayout(NamedTuple):
    name: FRect
    prompt: FRect
    banner: FRect  # it covers the prompt
    cue: FRect
    panels: list[FRect]
    cards: list[FRect]  # one by each panel, in a game that has them
    middle: FRect
    hand: FRect


class Needs(NamedTuple):
    """What a game asks of the table."""

    panel_width: float
    middle_height: float = 620  # on an upright stage
    card: float = 0  # the size of the card that lies by each panel
    hand: bool = False
    corners: bool = False  # every seat has to be seen to sit in one
    piles: bool = True  # a seat's score is a pile of cards on its bench
    own_cards: bool = False  # `paint_seat` needs room beside the animal


def table_layout(stage: FRect, seats: int, needs: Needs) -> TableLayout:
    page, upright = page_of(stage), is_tall(stage)
    name, between, cue = columns(page.bar, FILL if upright else 150, 0 if upright else FILL, 290)
    body = inset(page.body, 2, -2, 10)
    if upright:
        banner, body = rows(body, 84, FILL, gap=18)
        return TableLayout(name, banner, banner, cue, *_upright(body, seats, needs))
    prompt = at_most(between if needs.hand else page.heading, 644 + (stage.width - 1280) / 2)
    return TableLayout(name, prompt, centred(prompt.center, prompt.width, 72), cue, *_wide(body, seats, needs))


def clockwise(left: FRect, right: FRect, seats: int) -> list[FRect]:
    """Panels of one size in two columns."""
    on_left = (seats + 1) // 2
    height = min(_TALLEST * max(1, left.height / 700), (left.height + _GAP) / on_left - _GAP)
    cells = *reversed(rows(left, *[FILL] * on_left, gap=_GAP)), *rows(right, *[FILL] * (seats - on_left), gap=_GAP)
    return [at_most(cell, height=height) for cell in cells]


def _in_corners(left: FRect, right: FRect, seats: int) -> list[FRect]:
    """Each corner's panels lie together, against the top or the bottom of their column."""
    most = max(len(seats_in(corner, seats)) for corner in CLOCKWISE)
    height = min(_TALLEST * max(1, left.height / 700), (left.height + _CLOSE) / (2 * most) - _CLOSE)
    panels = {}
    for corner, column in enumerate((left, right, left, right)):
        downwards = seats_in(corner, seats)[:: 1 if column is right else -1]
        top = column.y if corner < 2 else column.bottom + _CLOSE - len(downwards) * (height + _CLOSE)
        for row, seat in enumerate(downwards):
            panels[seat] = FRect(column.x, top + row * (height + _CLOSE), column.width, height)
    return [panels[seat] for seat in range(seats)]


def _wide(body: FRect, seats: int, needs: Needs) -> tuple[list[FRect], list[FRect], FRect, FRect]:
    hand_height = needs.hand * body.height / 5.1
    if seats <= _WIDE_HAND_UP_TO:
        body, hand = rows(body, FILL, hand_height, gap=12)
    grown = min(1.25, body.width / 1228)
    left, middle, right = columns(body, needs.panel_width * grown, FILL, needs.panel_width * grown)
    if seats > _WIDE_HAND_UP_TO:
        middle, hand = rows(middle, FILL, hand_height, gap=18)
    panels = (_in_corners if needs.corners else clockwise)(left, right, seats)
    size = min(needs.card * grown, panels[0].height + 12)
    reach = size / 2 + 8
    cards = [centred((p.right + reach if p.x < middle.x else p.x - reach, p.centery), size) for p in panels]
    return panels, cards, inset(middle, size, 0), inset(hand, 10, 0)


def _upright(body: FRect, seats: int, needs: Needs) -> tuple[list[FRect], list[FRect], FRect, FRect]:
    """The middle has the whole width, so the columns of seats are cut in two by it."""
    body, hand = rows(body, FILL, needs.hand * (210 if seats <= _WIDE_HAND_UP_TO else 104), gap=22)
    count = (seats + 1) // 2
    wanted = needs.middle_height * body.width / 668
    height = min(max(_LOWEST, (body.height - wanted) / count - _GAP), 250 + 1.4 * needs.card)
    lines = rows(body, *[height] * (count // 2), FILL, *[height] * (count - count // 2), gap=_GAP)
    middle = lines.pop(count // 2)
    lefts, rights = zip(*(columns(line, FILL, FILL, gap=_GAP) for line in lines), strict=True)
    cells = [*reversed(lefts), *rights][:seats]
    if seats % 2 and not needs.corners:
        cells[0] = cells[0].move_to(centerx=body.centerx)  # it has its line to itself
    panels, cards = zip(*(_shared(cell, middle, needs.card) for cell in cells), strict=True)
    return list(panels), list(cards), middle, inset(hand, 6, 0)


def _shared(cell: FRect, middle: FRect, card: float) -> tuple[FRect, FRect]:
    """Return a cell's panel, and its card on the side towards the middle."""
    if card and cell.height > 260:
        size = min(1.5 * card, cell.height - 130)
        parts = rows(cell, FILL, size, gap=14) if cell.y < middle.y else rows(cell, size, FILL, gap=14)[::-1]
    else:
        size = min(card, cell.height + 12, cell.width - 196)
        on_left = cell.centerx < middle.centerx
        parts = columns(cell, FILL, size, gap=8) if on_left else columns(cell, size, FILL, gap=8)[::-1]
    return parts[0], centred(parts[1].center, size)
