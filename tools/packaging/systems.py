"""What differs between the systems that have a build."""

from typing import NamedTuple


class System(NamedTuple):
    name: str  # of the folder
    program: str
    archive: str
    data_folder: str


LINUX = System("mosolykert", "mosolykert", "mosolykert-linux.tar.gz", "~/.local/share/mosolykert")
WINDOWS = System("Mosolykert", "Mosolykert.exe", "mosolykert-windows.zip", r"%APPDATA%\mosolykert")
SYSTEMS = {"Linux": LINUX, "Windows": WINDOWS}
