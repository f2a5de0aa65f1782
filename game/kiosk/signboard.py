"""The signboard shows the operator's welcome line and logo."""

import io
import re
import struct
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

import pygame
from pygame import FRect

from ..language.errors import cause_of
from ..ui import FILL, Canvas, columns, has_glyph, inset
from .config import KioskConfig, mistake

_LONGEST_SIDE = 2048
_EXIF = re.compile(rb"\xff\xe1..Exif\0\0", re.DOTALL)
_ORIENTATION = 0x112
_TURNS = {3: 180, 4: 180, 5: 90, 6: 270, 7: 270, 8: 90}  # anticlockwise, by orientation; after the mirroring
_MIRRORED = 2, 4, 5, 7


@dataclass(frozen=True)
class Signboard:
    welcomes: Mapping[str, str]  # by language
    logo: pygame.Surface | None

    def __bool__(self) -> bool:
        return self.logo is not None or any(self.welcomes.values())

    def paint(self, canvas: Canvas, rect: FRect, language: str) -> None:
        canvas.panel(rect)
        words, line = inset(rect, 16, 7), self.welcomes.get(language)
        if self.logo:
            width = min(words.height * self.logo.width / self.logo.height, words.width / 3)
            picture, words = columns(words, width, FILL) if line else (words, words)
            canvas.picture(self.logo, picture)
        if line:
            canvas.paragraph(line, words, 34)


def signboard_of(config: KioskConfig, source: Path) -> Signboard:
    """Raise a BadFile for what could not be shown."""
    for letter in "".join(config.welcomes.values()):
        if not has_glyph(letter):
            raise mistake(source, "welcome", "no_glyph", letter=f"{letter!r} (U+{ord(letter):04X})")
    return Signboard(config.welcomes, _logo(config.logo, source) if config.logo else None)


def _logo(name: str, source: Path) -> pygame.Surface:
    try:
        content = Path(name).read_bytes()
        picture = pygame.image.load(io.BytesIO(content))
    except (OSError, pygame.error) as error:
        raise mistake(source, f"logo: {name}", "bad_picture", cause=cause_of(error)) from error
    if max(picture.size) > _LONGEST_SIDE:
        size = f"{picture.width}×{picture.height}"
        raise mistake(source, f"logo: {name}", "too_wide", size=size, most=_LONGEST_SIDE)
    logo = pygame.Surface(picture.size, pygame.SRCALPHA)  # one with a palette could not be scaled smoothly
    logo.blit(picture)
    orientation = _orientation(content)
    return pygame.transform.rotate(
        pygame.transform.flip(logo, orientation in _MIRRORED, False), _TURNS.get(orientation, 0)
    )


def _orientation(jpeg: bytes) -> int:
    """A camera stores the picture as its sensor saw it, and notes which way is up. SDL ignores the note."""
    tiff = jpeg[found.end() :] if (found := _EXIF.search(jpeg)) else b""
    order = "<" if tiff.startswith(b"II") else ">"
    try:
        (start,) = struct.unpack_from(f"{order}I", tiff, 4)
        (count,) = struct.unpack_from(f"{order}H", tiff, start)
        tags: dict[int, int] = dict(struct.iter_unpack(f"{order}H6xH2x", tiff[start + 2 :][: 12 * count]))
    except struct.error:
        return 1
    return tags.get(_ORIENTATION, 1)
