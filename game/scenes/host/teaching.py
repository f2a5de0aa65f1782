"""Opens How to play."""

from collections.abc import Sequence

from ..context import Context
from ..screens import Screen


def teach(app: Context, topics: Sequence[str]) -> None:
    """Show how to play each of them, one after another."""

    def onward() -> None:
        app.scenes.close()
        teach(app, topics[1:])

    if topics:
        app.scenes.open(Screen.HELP, topics[0], onward if topics[1:] else None)
