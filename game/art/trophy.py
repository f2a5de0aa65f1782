"""The Cup itself, large enough for a stage."""

from .drawing import INK, Drawing, circle, load, rect, stroke

_GOLD, _LINE = "#ffd23f", stroke(INK, 2.2)
_HANDLES = "M24 20C-2 12 0 56 34 58M76 20C102 12 100 56 66 58"
TROPHY = Drawing(
    f'<path d="{_HANDLES}" fill="none" {stroke(INK, 9)}/><path d="{_HANDLES}" fill="none" {stroke("#f2b52a", 4.8)}/>'
    f'<path d="M44 70H56Q54 90 68 98H32Q46 90 44 70Z" fill="#f2b52a" {_LINE}/>'
    f'<path d="M21 10H79C80 52 70 74 50 74S20 52 21 10Z" fill="{_GOLD}" {_LINE}/>'
    '<path d="M68 12H78C78 52 69 72 52 73Q70 54 68 12Z" fill="#f2b52a"/>'
    f'<path d="M28 21Q28 40 32 50" fill="none" {stroke("#fff8d6", 3.6)}/>'
    + rect(17, 5, 66, 9, 4.5, "#ffe680", _LINE)
    + rect(39, 75, 22, 6, 3, _GOLD, _LINE)
    + rect(24, 97, 52, 20, 4, "#8b5a33", _LINE)
    + rect(36, 102, 28, 10, 2, "#ffe680")
    + circle(36, 44, 4, "#ff9f6e")
    + circle(64, 44, 4, "#ff9f6e")
    + load("face/happy").at(50, 39, 66),
    100,
    120,
)
