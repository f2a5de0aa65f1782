"""Which texts are spoken, and which clips make up each.

A text is spoken as it is written, unless `[say]` has a line for the ear under its key. A line is cut at its
placeholders: each piece of words is one clip, and a name, a number or another text goes between them.
"""

import re
from collections.abc import Callable, Iterator
from fnmatch import translate
from functools import cache
from string import Formatter

from . import Language, Text, texts_of

_FOR_THE_EAR = "say."
_HIGHEST_NUMBER = 100
_AS_WRITTEN = """
    challenge.next ended.* garden.choose garden.shop garden.where ornament.* shape.*
    age.* animal.* award.* elves.* explain.* game.* group.* hint.* hushed.* lesson.* more.* option.* practice.*
    refusal.* rule.* said.* saved.* school.* settings.* solved.* tool.* word.*
    chooser.die cup.all cup.by_die cup.choosing cup.long cup.next cup.short domino.choose domino.e* domino.name
    domino.place domino.stuck domino.discard draft.ready editor.clear editor.play editor.save editor.title
    find.lapsed find.prompt find.wait hand.draw hand.keep hand.lift help.example help.heading keys.space keys.system
    kiosk.press_anything kiosk.still_there kiosk.thanks lucky.cannot lucky.keep lucky.last_chance lucky.pick lucky.roll*
    tonight.chooses lucky.throw tiles.* planting.[fh]* planting.ready
    lucky.take_out mine.learn mine.prompt options.heading pause.heading pause.leave pause.resume puzzle.* quick.plant*
    quick.show race.photo_finish race.press_* replay.again replay.p* replay.step results.again results.award
    results.experience results.full_bed results.just_today results.keep* results.stars
    results.games results.new_best results.not_this_time results.replay
    results.seats results.shared results.two results.well_tried seat.animal seat.bot seat.name seat.person seat.play
    seat.four_keys seat.mouse seat.one_key
    seat.remove seat.watch seats.add_bot seats.clear seats.continue seats.join seats.prompt_button seats.start
    share.copy share.heading share.worksheet shout.learn shout.prompt smart.s[tw]* smart.take_or_swap title.cards
    title.continue title.garden title.puzzles title.quit title.together
    ultimo.c* ultimo.n* ultimo.play_or_keep ultimo.s*
    ultimo.turned_round garden.came* garden.save garden.yours people.edit people.guest people.new people.outfit
    voice.[cdhnr]* voice.silence
"""


@cache
def _script(language: Language) -> dict[str, str]:
    texts, spoken = texts_of(language), re.compile("|".join(map(translate, _AS_WRITTEN.split())))
    return {
        **{f"number.{number}": str(number) for number in range(1, _HIGHEST_NUMBER + 1)},
        **{key: text for key, text in texts.items() if spoken.match(key)},
        **{key.removeprefix(_FOR_THE_EAR): text for key, text in texts.items() if key.startswith(_FOR_THE_EAR)},
    }


def _pieces(key: str, line: str) -> Iterator[tuple[str, str, str | None]]:
    """Yield each clip's name, its words and the placeholder after them. A piece with no words has no name."""
    count = 0
    try:
        parsed = list(Formatter().parse(line))
    except ValueError:  # a translator's stray brace
        return
    for literal, placeholder, _, _ in parsed:
        words = " ".join(literal.split()).lstrip(".,:;!?) ").rstrip("( ")
        count += bool(words)
        yield words and (key if count == 1 else f"{key}-{count}"), words, placeholder


def clip_words(language: Language) -> dict[str, str]:
    """Map the name of each of a language's clips to the words that the clip has to say."""
    return {name: words for key, line in _script(language).items() for name, words, _ in _pieces(key, line) if name}


def clips_of(
    text: object,
    language: Language,
    wanted: Callable[[Text], bool] = bool,
    own_name: Callable[[str], str] | None = None,
) -> list[str]:
    """Return the names of the clips that say a text. Any inner text that is not `wanted` is left out.

    `own_name` gives the clip in which a person has recorded their name, by their id.
    """
    script = _script(language)
    if isinstance(text, int):
        return [f"number.{text}"] if f"number.{text}" in script else []
    if not isinstance(text, Text):
        return []
    if own_name and (clip := own_name(str(text.values.get("person", "")))):
        return [clip]
    key = text.key.removeprefix(_FOR_THE_EAR)
    key = f"{key}_one" if text.values.get("n") == 1 and f"{key}_one" in script else key
    if key not in script or not wanted(text):
        return []
    return [
        clip
        for name, _, placeholder in _pieces(key, script[key])
        for clip in (name, *clips_of(text.values.get(placeholder or ""), language, wanted, own_name))
        if clip
    ]
