"""`Focus` lets a pointer, the arrows, Tab or a shortcut choose among buttons."""

from collections.abc import Callable, Sequence

from pygame import FRect

from ..engine import CABINET, DIRECTIONS, STEPS, Command, Happening, Intent, Order, Pointer, Scanned, Touch
from .widgets import Button


def nearest(start: FRect, direction: tuple[int, int], buttons: Sequence[Button]) -> Button | None:
    """Find the closest button that way. Those straight ahead come first, and then those under 45 degrees off."""
    dx, dy = direction

    def ahead(rect: FRect) -> float:
        return dx * (rect.centerx - start.centerx) + dy * (rect.centery - start.centery)

    def distance(button: Button) -> float:
        rect = button.rect
        gap_x = max(0, rect.left - start.right, start.left - rect.right)
        gap_y = max(0, rect.top - start.bottom, start.top - rect.bottom)
        along, aside = (gap_x, gap_y) if dx else (gap_y, gap_x)
        off_centre = abs(rect.centery - start.centery if dx else rect.centerx - start.centerx)
        return along + 4 * aside + 200 * bool(aside) + 2000 * (aside > along + 40) + off_centre / 10

    reach = (start.width if dx else start.height) / 2
    # Tiles can lie in each other's corners, so that neither is clear of the other.
    onward = (b for b in buttons if ahead(b.rect) > (1 if b.rect.colliderect(start.inflate(-4, -4)) else reach))
    return min(onward, key=distance, default=None)


class FocusMoved(Happening, frozen=True):
    button: Button


class Hovered(Happening, frozen=True):
    button: Button


class Chosen(Happening, frozen=True):
    button: Button


class Focus:
    def __init__(self, tell: Callable[[Happening], None], first: str = "") -> None:
        self.id = first
        self.hovered = ""
        self.unlit = False  # nothing is marked yet, and the first step only marks the first button
        self._tell = tell

    def current(self, buttons: Sequence[Button]) -> Button | None:
        """Return the focused button. If that is gone, the first button with no shortcut stands in."""
        usable = [button for button in buttons if button.enabled]
        fallback = next((button for button in usable if not button.shortcut), None)
        return next((button for button in usable if button.id == self.id), fallback)

    def _hovered(self, buttons: Sequence[Button]) -> Button | None:
        return next((button for button in buttons if button.enabled and button.id == self.hovered), None)

    def marked(self, buttons: Sequence[Button], *, pointing: bool) -> str:
        """Return the id of the button that has the ring, which is the one that Confirm takes."""
        ringed = self._hovered(buttons) or (None if pointing or self.unlit else self.current(buttons))
        return ringed.id if ringed else ""

    def handle(self, intent: Intent, buttons: Sequence[Button]) -> bool:
        """Return whether the intent was used."""
        usable = [button for button in buttons if button.enabled]
        match intent:
            case Pointer(touch, position):
                under = next((button for button in reversed(usable) if button.rect.collidepoint(position)), None)
                if under and under.id != self.hovered and touch is Touch.MOVE:
                    self._tell(Hovered(under))
                if touch is not Touch.UP:  # the press may have opened this screen, and meant nothing on it
                    self.hovered = under.id if under else ""
                return touch is Touch.DOWN and self._choose(under)
            case Scanned(id, taken):
                lit = next((button for button in usable if button.id == id), None)
                self.hovered, self.unlit = "", lit is None
                if lit and not taken:
                    self._tell(FocusMoved(lit))
                self.id = id or self.id
                return taken and self._choose(lit)
            case Order(command):
                hovered, self.hovered = self._hovered(usable), ""
                if hovered and command is Command.CONFIRM:
                    return self._choose(hovered)
                if hovered and not hovered.shortcut:
                    self.id, self.unlit = hovered.id, False
                if shortcut := next((button for button in usable if button.shortcut is command), None):
                    return self._choose(shortcut)
                if self.unlit and command in (Command.CONFIRM, *DIRECTIONS, *STEPS):
                    self.unlit = False
                    if current := self.current(usable):
                        self._tell(FocusMoved(current))
                    return True
                if command is Command.CONFIRM:
                    return self._choose(self.current(usable))
                # A cabinet's four buttons have no shortcuts, so they must be able to step to everything.
                return self._move(command, [b for b in usable if not b.shortcut or intent.device == CABINET])
        return False

    def _choose(self, button: Button | None) -> bool:
        if button is None:
            return False
        if not button.shortcut:
            self.id = button.id
        self._tell(Chosen(button))
        button.action()
        return True

    def _move(self, command: Command, stops: list[Button]) -> bool:
        if not stops or (command not in DIRECTIONS and command not in STEPS):
            return False
        here = self.current(stops)
        if here is None and command in DIRECTIONS:
            return False
        if here is None:
            there: Button | None = stops[0]
        elif command in STEPS:
            there = stops[(stops.index(here) + STEPS[command]) % len(stops)]
        else:
            there = nearest(here.rect, DIRECTIONS[command], stops)
        if there:
            self.id = there.id
            self._tell(FocusMoved(there))
        return True
