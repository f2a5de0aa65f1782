"""Our own beds for the garden games. They take the box's tiles, and can be filled under every mix of rules."""

LARGER_BEDS = {
    "5x5": "..y../.b..w/r...b/..w../.y..r",
    "5x6": "..y..r/.b..w./r....b/..w.../.y..r.",
    "6x6": "..y..r/.b..../r...w./..w..b/....y./b..r..",
}
