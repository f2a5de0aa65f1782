"""Make the archive in dist/ for the system that it runs on, for people who have no Python."""

import os
import platform
import sys
from argparse import ArgumentParser
from pathlib import Path
from tempfile import TemporaryDirectory

from tools.packaging.archive import pack
from tools.packaging.extras import add_extras, draw_icon
from tools.packaging.licences import add_licences
from tools.packaging.program import ROOT, freeze, try_out
from tools.packaging.systems import SYSTEMS


def main() -> None:
    ArgumentParser(prog="tools/run.py build", description=__doc__).parse_args()
    if not (system := SYSTEMS.get(platform.system())):
        sys.exit(f"A build is made on Linux or on Windows, and this is {platform.system()}.")
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    with TemporaryDirectory() as scratch:
        icon = draw_icon(Path(scratch))
        folder = freeze(system, icon, Path(scratch))
        try_out(folder / system.program, Path(scratch))
        add_extras(system, icon, folder)
        add_licences(folder / "licences")
        archive = pack(folder, ROOT / "dist" / system.archive)
    print(f"{archive}: {archive.stat().st_size / 2**20:.1f} MiB")


if __name__ == "__main__":
    try:
        main()
    except OSError as error:
        sys.exit(f"The build failed: {error}")
