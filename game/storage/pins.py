"""The hash of a teacher's PIN, the wait after a wrong one, and the PIN that a kiosk makes for itself."""

import re
import secrets
from contextlib import suppress
from hashlib import scrypt, sha256
from pathlib import Path

from .writer import write_atomically

SHORTEST_PIN, LONGEST_PIN = 4, 12
PIN_FILE = "kiosk-pin.txt"
LONGEST_WAIT = 300


class WrongTries:
    def __init__(self) -> None:
        self.locked_until = 0.0
        self._wait = 1

    def add(self, now: float) -> int:
        """Return the seconds to wait, which double with each try."""
        if now > self.locked_until + 2 * LONGEST_WAIT:  # children's guesses of long ago do not count
            self.forget()
        self._wait = min(LONGEST_WAIT, 2 * self._wait)
        self.locked_until = now + self._wait
        return self._wait

    def forget(self) -> None:
        self._wait = 1


def hashed(pin: str, salt: str = "") -> str:
    return salted(sha256(pin.strip().encode()).hexdigest(), salt)


def salted(plain_hash: str, salt: str = "") -> str:
    """Earlier releases kept only the plain hash. Starting from that lets an upgrade protect a PIN it does not know."""
    salt = salt or secrets.token_hex(16)
    return f"{salt}:{scrypt(plain_hash.encode(), salt=salt.encode(), n=2**14, r=8, p=1, dklen=32).hex()}"


def can_be_pin(text: str) -> bool:
    return bool(re.fullmatch(f"[0-9]{{{SHORTEST_PIN},{LONGEST_PIN}}}", text))


def new_pin() -> str:
    return f"{secrets.randbelow(10**6):06}"


def kept_pin(path: Path) -> str:
    """Return the PIN in the file, after making one if it has none. Raise an OSError if it cannot be kept."""
    with suppress(FileNotFoundError, UnicodeDecodeError):
        if can_be_pin(pin := path.read_text(encoding="utf-8-sig").strip()):
            return pin
    write_atomically(path, f"{(pin := new_pin())}\n".encode())
    return pin
