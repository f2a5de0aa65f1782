"""The program and its own Python are built as a folder, since a single file would unpack itself at every start."""

import subprocess
import sys
from pathlib import Path

from tools.packaging.systems import System

ROOT = Path(__file__).resolve().parents[2]
# Nothing that the game does reaches these, but something that it imports names them.
_LEFT_OUT = """
    _bz2 _lzma _sqlite3 _ssl _uuid PIL attr numpy pkg_resources pydoc readline setuptools ssl tkinter
    unittest yaml
"""
# Every Linux has these libraries, and its graphics driver may need newer ones than ours. The font is pygame's own.
_FILES_LEFT_OUT = "libstdc++.so.*", "libgcc_s.so.*", "libz.so.*", "freesansbold.ttf"


def freeze(system: System, icon: Path, scratch: Path) -> Path:
    flags = [
        f"--name={system.name}",
        f"--icon={icon}",
        "--windowed",
        "--noupx",  # virus scanners distrust packed programs
        "--collect-submodules=game",  # commands, games and scenes are imported by name
        "--collect-all=chardet",  # its models are data files, and a compiled part imports the others
        *(f"--add-data={ROOT / folder}:{folder}" for folder in ("assets", "levels")),
        *(f"--exclude-module={module}" for module in _LEFT_OUT.split()),
        *(f"--{kind}path={scratch / kind}" for kind in ("dist", "work", "spec")),
        "--log-level=WARN",
    ]
    if subprocess.call([sys.executable, "-m", "PyInstaller", *flags, "main.py"], cwd=ROOT):
        raise OSError("PyInstaller says why above")
    folder = scratch / "dist" / system.name
    for path in [*folder.rglob("*")]:
        # A stick cannot hold a link. They are second names for pygame's libraries, which find each other without.
        if path.is_symlink() or any(map(path.match, _FILES_LEFT_OUT)):
            path.unlink()
    return folder


def try_out(program: Path, scratch: Path) -> None:
    """PyInstaller leaves out what it cannot import, and still succeeds. These two tours load every scene."""
    for tour in "menu", "phones":
        flags = f"--only={tour}", "--lang=en", "--window=320x180", f"--out={scratch / 'screens'}"
        tried = subprocess.run([program, "screens", *flags], input="", capture_output=True, text=True, errors="replace")
        if tried.returncode:
            raise OSError(f"the built program does not run:\n{tried.stderr}")
