"""An option that is chosen on any screen is kept for the game's next matches."""

from ...play.options import Option
from ..context import Context


def keep_option(app: Context, game: str, option: Option, value: str) -> None:
    app.store.settings.options.setdefault(game, {})[option.id] = value
    app.save_settings()
