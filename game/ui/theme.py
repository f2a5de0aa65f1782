"""Every screen uses these colours and text sizes."""

INK = "#33261f"
FADED_INK = "#75634f"
WHITE = "#ffffff"
CREAM = "#fff6e5"
SAND = "#f2e2c0"
STONE = "#dccdab"
SUN = "#ffe04a"
LEAF = "#8fdc72"
MINT = "#dbf8c8"
ROSE = "#ffc9c0"
SKY = "#cfe6ff"
ALARM = "#b3261e"
FOCUS = "#1f5fd0"
LAWN = "#a6d97a"
GRASS = "#8cc663"
FELT = "#1f645f"
LIGHT_FELT = "#27756f"
DARK_FELT = "#174d49"
SOIL = "#6b4630"
WOOD = "#8b5a33"
SHADOW = "#00000030"
VEIL = "#1d2a20b8"
PALLOR = 255, 255, 255, 216  # over backgrounds, for strong contrast
PETALS = ("#ec4b48", "#ffd93b", "#4a9df0", "#ffffff", "#b183ea", "#ff9433")

SMALL = 18  # nothing is smaller: it must be readable from a couch
BODY = 22
LARGE = 28
HEADING = 36
