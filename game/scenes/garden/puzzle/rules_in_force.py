"""Every rule of a puzzle: side by side above its bed, and explained on one page."""

from collections.abc import Sequence

from pygame import FRect

from ....art import rule_art
from ....language import Texts
from ....ui import text_width, theme
from ....ui.tree import Art, Column, Item, Label, Node, Row, Words, line
from ... import FIT, Context, Dialog, Screen

_ROOM_FOR_A_SENTENCE = 290


def rule_strip(t: Texts, rules: Sequence[str], area: FRect) -> Node:
    """Give each rule its picture, and its sentence where there is room, or else its name."""

    def shown(rule: str) -> Node:
        if (area.width - 50) / len(rules) < _ROOM_FOR_A_SENTENCE:
            return Column(Art(rule_art(rule)), Label(t(f"group.{rule}"), theme.SMALL), gap=0, pad=(0, 2))
        sentence = t(f"rule.{rule}")
        picture, size = (76, theme.SMALL) if rules[1:] else (122, theme.BODY)
        words = Words(sentence, size, align="left")
        return Row(Art(rule_art(rule), size=picture), words, gap=8, pad=(4, 0), width=text_width(sentence, size) + 150)

    return Row(*map(shown, rules), Art("help", size=30), gap=4, pad=(8, 0))


class PuzzleRulesPage(Dialog):
    """Choosing a rule opens its lesson."""

    panel_size = 1000, FIT

    def __init__(self, app: Context, rules: Sequence[str]) -> None:
        super().__init__(app)
        self._rules, self.focus.id = rules, "go on"

    def heading(self) -> str:
        return self.t("rule.heading")

    def says(self) -> Sequence[str]:
        return [self.t(f"rule.{rule}") for rule in self._rules]

    def _rule(self, rule: str) -> Item:
        sentence, lesson = self.t(f"rule.{rule}"), self.scenes.opening(Screen.HELP, rule)
        face = line(self.t(f"group.{rule}"), None, Art("eye", size=40), about=Words(sentence, 20, align="left"))
        return Item(rule, sentence, lesson, face=Row(Art(rule_art(rule), size=170), face, gap=0, pad=(12, 4)))

    def build(self) -> Node:
        done = Item("go on", self.t("word.ok"), self.scenes.close, "play", theme.SUN, text_size=26)
        return Column(*map(self._rule, self._rules), Row(done, width=380), gap=12)
