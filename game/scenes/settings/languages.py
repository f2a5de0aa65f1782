"""This dialog lists the languages, when there are more than two."""

from functools import partial

from ...language import language_name
from ...ui import theme
from ...ui.layout import tiled
from ...ui.widgets import Button
from ..context import Context
from ..scene import Dialog


class Languages(Dialog):
    panel_size = 860, 560

    def __init__(self, app: Context) -> None:
        super().__init__(app)
        self.focus.id = app.texts.language

    def heading(self) -> str:
        return self.t("settings.language")

    def _choose(self, language: str) -> None:
        self.app.set_language(language)
        self.scenes.close()

    def buttons(self) -> list[Button]:
        places = tiled(self.parts.body, len(self.app.languages), (4, 1), most=(420, 84))
        buttons = [
            Button(
                language,
                rect,
                partial(self._choose, language),
                language_name(language),
                "tick" if language == self.t.language else None,
                size=theme.LARGE,
            )
            for language, rect in zip(self.app.languages, places, strict=True)
        ]
        return [*buttons, self.close_button()]
