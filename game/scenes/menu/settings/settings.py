from collections.abc import Callable
from functools import partial

from ....language import Texts, language_name
from ....ui import theme
from ....ui.tree import Column, Grid, Item, Node, Row, gauge, line, setting, sign
from ... import FIT, AskedAgain, Context, Dialog, Screen

LOUDEST = 10


def volume_slider(t: Texts, name: str, volume: int, turn_up: Callable[[str, int], None]) -> Node:
    def step(word: str, art: str, step: int) -> Item:
        label = t("word.both", first=t(f"settings.{name}"), second=t(f"settings.{word}"))
        return sign(word if name == "sound" else f"{name} {word}", label, partial(turn_up, name, step), art, theme.SAND)

    slider = Row(step("quieter", "minus", -1), gauge(volume / LOUDEST), step("louder", "plus", 1), pad=(0, 4), size=350)
    return Column(line(t(f"settings.{name}"), name, slider), colour=theme.CREAM)


class SettingsDialog(Dialog):
    panel_size = 760, FIT

    def heading(self) -> str:
        return self.t("settings.heading")

    def sliders(self) -> list[Node]:
        return [volume_slider(self.t, *volume, self.turn_up) for volume in self.app.store.settings.volumes.items()]

    def build(self) -> Node:
        app, t = self.app, self.t
        return Column(
            setting("language", t("settings.language"), app.choose_language, language_name(t.language)),
            *self.sliders(),
            setting("screen", t("settings.screen"), app.switch_fullscreen, app.window.fullscreen),
            setting("aids", t("settings.aids"), self.scenes.opening(Screen.AIDS)),
            setting("keyboard", t("settings.keyboard"), self.scenes.opening(Screen.KEYS)),
            setting("people", t("settings.people"), self.scenes.opening(Screen.KEY_CHECK)),
            gap=10,
        )

    def turn_up(self, name: str, step: int) -> None:
        settings = self.app.store.settings
        volumes = settings.volumes | {name: min(LOUDEST, max(0, settings.volumes[name] + step))}
        settings.volume, settings.music_volume, settings.voice_volume = volumes.values()
        self.app.apply_settings()
        if name == "voice":
            self.tell(AskedAgain())  # to hear how loud it is now


class Languages(Dialog):
    """The list that opens when there are more than two languages."""

    panel_size = 860, 560

    def __init__(self, app: Context) -> None:
        super().__init__(app)
        self.focus.id = app.texts.language

    def heading(self) -> str:
        return self.t("settings.language")

    def _choose(self, language: str) -> None:
        self.app.set_language(language)
        self.scenes.close()

    def _language(self, id: str) -> Item:
        tick = "tick" if id == self.t.language else None
        return Item(id, language_name(id), partial(self._choose, id), tick, text_size=theme.LARGE)

    def build(self) -> Node:
        return Grid(map(self._language, self.app.languages), shape=(4, 1), most=(420, 84))
