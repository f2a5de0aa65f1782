"""Run the game. With `test` it runs the tests, and with `build` it makes the archive for people with no Python.

It needs only Python: an environment is made in .venv on first use, and again when the requirements change.
"""

import os
import signal
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
_OLDEST_PYTHON = (3, 11)

# This stands before the functions, whose annotations an old Python cannot evaluate.
if sys.version_info < _OLDEST_PYTHON:
    versions = _OLDEST_PYTHON + sys.version_info[:2]
    print("Mosolykert needs Python {}.{} or newer, and this is Python {}.{}.".format(*versions), file=sys.stderr)
    sys.exit(2)


def _environment_works() -> bool:
    """The environment keeps the Python that made it, which may be too old or gone."""
    check = f"import sys; sys.exit(sys.version_info < {_OLDEST_PYTHON})"
    return PYTHON.exists() and subprocess.call([PYTHON, "-S", "-c", check]) == 0


def install(requirements: Path) -> None:
    stamp = ENVIRONMENT / f"installed-{requirements.parent.name}.txt"
    wanted = requirements.read_text() + (ROOT / "requirements.txt").read_text()
    works = _environment_works()
    if works and stamp.exists() and stamp.read_text() == wanted:
        return
    print(f"Installing {requirements.relative_to(ROOT)} into .venv ...", file=sys.stderr)
    venv.create(ENVIRONMENT, clear=not works, with_pip=True, symlinks=os.name != "nt")
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "-r", str(requirements)]
    if subprocess.call(pip, stdout=sys.stderr):
        sys.exit("The requirements could not be installed; pip says why above.")
    stamp.write_text(wanted)


def _hand_over(arguments: list[str]) -> int:
    """The environment's Python takes this process's place, so that signals reach it. Windows cannot do that."""
    if os.name != "nt":
        os.execv(PYTHON, [str(PYTHON), *arguments])
    return subprocess.call([PYTHON, *arguments])


def main(arguments: list[str]) -> int:
    if arguments[:1] == ["test"]:
        install(ROOT / "tests" / "requirements.txt")
        os.chdir(ROOT)
        return _hand_over(["-m", "pytest", "-q", "-n", "auto", "--dist", "worksteal", *arguments[1:]])
    if arguments[:1] == ["build"]:
        install(ROOT / "tools" / "packaging" / "requirements.txt")
        os.chdir(ROOT)
        return _hand_over(["-m", "tools.packaging", *arguments[1:]])
    install(ROOT / "requirements.txt")
    return _hand_over([str(ROOT / "main.py"), *arguments])


if __name__ == "__main__":
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(143))  # on the way out, subprocess ends a running pip
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
