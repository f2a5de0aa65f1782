"""Beside the program lie its icon, the first steps in each language, the kiosk's file and a desktop file."""

import io
import os
import re
import shutil
from pathlib import Path
from textwrap import fill

import pygame

from game import __version__
from game.art import head_art
from game.folders import ASSETS
from game.language import LANGUAGES, Texts, language_name
from game.rules.cards.pack import Card, Colour, Face
from tools.packaging.systems import LINUX, System

_INTO_THE_MENU = """\
    mkdir -p ~/.local/share/applications ~/.local/share/icons
    ln -sf "$PWD/mosolykert.desktop" ~/.local/share/applications/
    cp mosolykert.png ~/.local/share/icons/"""
_FROM_FAT32 = "    /lib64/ld-linux-x86-64.so.2 ./mosolykert"  # the loader runs a file that is not marked as a program
# The folder may be anywhere, so the program is found from the desktop file's own place. Not every launcher gives that.
_FIND_AND_RUN = 'f=$(readlink -f "${1:-$HOME/.local/share/applications/mosolykert.desktop}"); exec "${f%%.desktop}"'


def draw_icon(folder: Path) -> Path:
    """The program's icon is the same as its window's."""
    svg = head_art(Card(Colour.YELLOW, Face.HAPPY)).svg
    pygame.image.save(pygame.image.load_sized_svg(io.BytesIO(svg.encode()), (256, 256)), folder / "mosolykert.png")
    return folder / "mosolykert.png"


def add_extras(system: System, icon: Path, folder: Path) -> None:
    pages = [_first_steps(system, Texts(language)) for language in LANGUAGES]
    # Without the byte order mark an old Notepad garbles ő.
    (folder / "START HERE - KEZDD ITT.txt").write_text("\n\n\n".join(pages) + "\n", encoding="utf-8-sig")
    shutil.copy(ASSETS / "kiosk.toml", folder)
    if system is LINUX:
        shutil.copy(icon, folder)
        (folder / "mosolykert.desktop").write_text(_desktop_entry(), encoding="utf-8")
        (folder / "mosolykert.desktop").chmod(0o755)


def _first_steps(system: System, texts: Texts) -> str:
    def paragraph(key: str) -> str:
        return fill(texts(f"start_here.{key}", folder=system.data_folder), 78, break_on_hyphens=False)

    heading = f"Mosolykert {__version__} ({language_name(texts.language)})"
    parts = [
        f"{heading}\n{'=' * len(heading)}",
        paragraph("about"),
        *([paragraph("linux"), _INTO_THE_MENU] if system is LINUX else [paragraph("windows")]),
        *map(paragraph, ("keys", "data")),
        *([paragraph("linux_stick"), _FROM_FAT32] if system is LINUX else []),
        paragraph("kiosk"),
        f"    .{os.sep}{system.program} --kiosk --config kiosk.toml",
        paragraph("licences"),
    ]
    return "\n\n".join(parts)


def _desktop_entry() -> str:
    script = re.sub(r'["$]', r"\\\\\g<0>", _FIND_AND_RUN)  # a desktop file wants two backslashes before these
    lines = [
        "[Desktop Entry]",
        "Type=Application",
        "Name=Mosolykert",
        f"Comment={Texts(LANGUAGES[0])('start_here.summary')}",
        *(f"Comment[{language}]={Texts(language)('start_here.summary')}" for language in LANGUAGES[1:]),
        f'Exec=sh -c "{script}" sh %k',
        "Icon=mosolykert",
        "Categories=Game;KidsGame;",
        "StartupWMClass=mosolykert",
    ]
    return "\n".join(lines) + "\n"
