"""A build carries the terms of everything in it that is not ours."""

import shutil
import sys
import sysconfig
from importlib.metadata import distribution
from pathlib import Path

from game.folders import ASSETS

# A part of PyInstaller starts the program.
_PACKAGES = {
    "pygame-ce": "LGPL.txt",
    "ifaddr": "LICENSE.txt",
    "pyinstaller": "COPYING.txt",
    **dict.fromkeys(("msgspec", "filelock", "websockets", "segno", "python-calamine", "chardet"), "LICENSE"),
}


def add_licences(folder: Path) -> None:
    shutil.copytree(Path(__file__).with_name("notices"), folder)
    shutil.copy(ASSETS / "fonts" / "OFL.txt", folder / "Nunito.txt")
    shutil.copy(_pythons_licence(), folder / "Python.txt")
    for name, file in _PACKAGES.items():
        package = distribution(name)
        if not (found := [path for path in package.files or () if path.name == file]):
            raise OSError(f"{name} {package.version} has no {file}, so its licence cannot be included")
        shutil.copy(found[0].locate(), folder / f"{name}-{package.version}.txt")
        for path in package.files or ():
            if path.parent.name == "sboms":  # the wheel's own list of what is compiled into it
                shutil.copy(path.locate(), folder / f"{name}-{package.version}-parts-{path.name}")


def _pythons_licence() -> Path:
    """Linux has Python's licence with the standard library, and Windows has it beside python.exe."""
    for folder in sysconfig.get_path("stdlib"), sys.base_prefix:
        for path in Path(folder).glob("LICENSE*.txt"):
            return path
    raise OSError(f"the Python in {sys.base_prefix} has no LICENSE.txt")
