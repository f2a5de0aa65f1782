"""A direction that is held goes on moving. pygame drops the keyboard's own repeats, and pads have none."""

from msgspec.structs import replace

from .intents import CABINET, DIRECTIONS, STEPS, Intent, Interrupted, Order, Release

_FIRST_AFTER, _THEN_EVERY = 0.4, 0.12


class Repeats:
    def __init__(self) -> None:
        self._next: dict[str, Order] = {}  # by source, each stamped with the time when it is due

    def note(self, intent: Intent) -> None:
        held = self._next.get(intent.source)
        match intent:
            case Order(command) if command in DIRECTIONS or (command in STEPS and intent.device == CABINET):
                self._next[intent.source] = replace(
                    intent, at=intent.at + _FIRST_AFTER, unattended=True, repeated=True, corner=None
                )
            case Release(button) if held and button == held.button:
                del self._next[intent.source]
            case Interrupted():
                self.stop()

    def stop(self) -> None:
        self._next = {}

    def due(self, now: float) -> list[Order]:
        orders = [replace(order, at=now) for order in self._next.values() if order.at <= now]
        self._next |= {order.source: replace(order, at=now + _THEN_EVERY) for order in orders}
        return orders
