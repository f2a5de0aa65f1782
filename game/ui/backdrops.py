"""The lawn fills a window of any shape."""

from random import Random

from ..art.drawing import Drawing, circle, stroke
from . import theme
from .canvas import Canvas

_TUFT = Drawing(f'<path d="M24 78L14 40M50 76V24M76 78L86 40" fill="none" {stroke(theme.GRASS, 13)}/>')
_DAISY = Drawing("".join(circle(x, y, 17, "#d9f0c2") for x, y in ((50, 24), (76, 50), (50, 76), (24, 50))))


def lawn(canvas: Canvas) -> None:
    def paint() -> None:
        canvas.fill(theme.LAWN)
        whole, scatter = canvas.whole, Random(3)
        for x in range(int(whole.left), int(whole.right), 120):
            for y in range(int(whole.top), int(whole.bottom), 100):
                art = _DAISY if scatter.random() < 0.2 else _TUFT
                canvas.art(art, (x + scatter.uniform(0, 110), y + scatter.uniform(0, 90)), 22)

    canvas.backdrop(paint, "lawn")
