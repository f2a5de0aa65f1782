"""A page of who is which animal, for the wall or to cut into name cards."""

from html import escape

from ..art import animal
from ..language import Texts
from ..storage import Profiles
from ..storage.tables import in_order, look_name
from .page import document

_STYLE = """
body { font: 10pt/4.2mm sans-serif; color: #000; background: #fff; width: 186mm; margin: auto }
h1 { font-size: 14pt; line-height: 8mm; margin: 0 0 2mm }
main { display: grid; grid-template-columns: repeat(5, 1fr) }
figure { margin: 0; padding: 1mm; border: 0.2mm dashed #777; text-align: center; break-inside: avoid }
b, small { display: block; overflow-wrap: anywhere }
svg { width: 16mm; height: 16mm; display: block; margin: auto }
"""


def who_is_who(t: Texts, profiles: Profiles) -> str:
    cards = []
    for person in in_order(profiles, t):
        body, width, height = animal(person.look)
        cards.append(
            f'<figure><svg viewBox="0 0 {width:g} {height:g}">{body}</svg>'
            f'<b dir="auto">{escape(person.name)}</b><small>{escape(look_name(person, t))}</small></figure>'
        )
    title = " · ".join(filter(None, (t("corner.who_is_who"), profiles.class_name)))
    return document(t, _STYLE, f"<h1>{escape(title)}</h1><main>{''.join(cards)}</main>")
