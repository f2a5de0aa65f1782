"""The animals take what happens to heart, each with its own call."""

from ....engine import Happening
from ....ui import Mood
from ... import Awarded, Context, Greeted, InMatch, MatchEnded


class Animals:
    def __init__(self, app: Context) -> None:
        self._app = app

    def hear(self, happening: Happening) -> None:
        match happening:
            case Greeted(seat):
                self._react(seat.look, Mood.WAVE, aloud=True)
            case Awarded(seat):
                self._react(seat.look, Mood.CHEER, aloud=False)
            case MatchEnded(record) if record.result:
                for winner in record.result.winners:
                    self._react(record.seats[winner].look, Mood.CHEER, aloud=False)
            case InMatch():
                for number, mood, aloud in happening.reactions:
                    self._react(happening.match.seats[number].look, mood, aloud=aloud)

    def _react(self, animal: str, mood: Mood, *, aloud: bool) -> None:
        if aloud or not self._app.puppets.mood(animal):
            self._app.puppets.react(animal, mood)
        if aloud:
            self._app.audio.play(f"{animal.partition('+')[0]}-{Mood.CHEER if mood is Mood.WAVE else mood}")
