"""The voice says what is new to the player, and less and less often what is not."""

from collections.abc import Callable, Iterable
from functools import cache
from pathlib import Path

from ....engine import Happening
from ....folders import ASSETS
from ....language import Text
from ....language.speech import clips_of
from ....match import Hushed, Shouted
from ....rules import RaceWon
from ....storage import Kind, Notice, clip_of, folder_of
from ....ui import FocusMoved, Hovered
from ... import AskedAgain, Context, InMatch, Prompted, Refused, Screen, ScreenShown

_NAMES = ("animal.", "seat.named", "game.")
_ALWAYS = (
    *_NAMES,
    "garden.came",
    "hint.",
    "lesson.",
    "practice.",
    "puzzle.",
    "results.",
    "say.joined",
    "solved.",
    "hand.look_away",
)
_QUIET_FOR = 45.0  # after a line's first time; after its second, four times as long, and so on
_REFUSAL_EVERY, _CHEER_EVERY = 6.0, 20.0
_OWN_CHEER_EVERY, _SAME_EVENT = 8.0, 0.1
_CHEERS = 3


@cache
def _exists(folder: Path) -> bool:
    return folder.is_dir()


class Voice:
    def __init__(self, app: Context, own_clips: Path | None) -> None:
        """Clips in `own_clips`, in a folder for each language, are used in place of ours."""
        self._app, self._speech, self._own_clips = app, app.audio.speech, own_clips
        self._lines: tuple[str, ...] | None = None  # that the screen has now; None on a new one
        self._said: dict[str, tuple[int, float]] = {}  # by key: how often, and when last
        self._to_play: object = None  # who was last told so
        self._calling: tuple[list[str], float] = [], 0  # a shout or a cheer, and when it began
        self._prompting = False  # what is being said is more than a button's name

    @property
    def _folders(self) -> list[Path]:
        folders = (root / self._app.texts.language for root in (self._own_clips, ASSETS / "voice") if root)
        return [folder for folder in folders if _exists(folder)]

    @property
    def audible(self) -> bool:
        return bool(self._speech.volume and not self._app.audio.muted and self._folders)

    def hear(self, happening: Happening) -> None:
        match happening:
            case ScreenShown(screen):
                self._speech.stop()
                self._lines = self._to_play = None
                if screen is Screen.ATTRACT:
                    self._said.clear()  # everything is new to the next visitor
            case Prompted(lines, focus):
                new = [clip for line in lines if line not in (self._lines or ()) for clip in self._if_due(line)]
                self._say(new + self._clips([focus] if self._lines is None and focus not in lines else []))
                self._lines = lines
            case AskedAgain():
                self._say(self._clips(self._lines or ()))
            case FocusMoved(button):
                self._say(self._clips([button.label]), prompting=False)
            case Hovered(button) if not (self._prompting and self._speech.busy):
                self._say(self._clips([button.label]), prompting=False)  # a pointer that passes by cuts no lesson short
            case Refused(Text() as why) if self._rested(why.key, _REFUSAL_EVERY):
                self._say(self._clips([why]))
            case InMatch(demo=False):
                self._remark_on(happening)
        while self._speech.unreadable:
            self._app.store.notices.append(Notice("bad_clip", self._speech.unreadable.pop().name))

    def _remark_on(self, happening: InMatch) -> None:
        t, seats = self._app.texts, happening.match.seats
        match happening.event:
            case Hushed(seat, reason) if self._rested(reason, _REFUSAL_EVERY):
                self._say(self._clips([t.name(seats[seat]), t(f"hushed.{reason}")]))
            case Shouted(_, name) if happening.match.options.get("aliases") != "on":
                self._call_out(self._clips([t.name(seats[name])]))
            case RaceWon(seat):
                own, is_quiet = self._recorded(seats[seat].person, "cheer"), not self._speech.busy
                if own and self._rested(own, _OWN_CHEER_EVERY):
                    self._call_out([own])
                elif is_quiet and not (seats[seat].bot or happening.practice) and self._rested("cheer", _CHEER_EVERY):
                    number = self._said["cheer"][0] % _CHEERS + 1
                    self._say(self._clips([t(f"say.cheer_{number}", who=t.name(seats[seat]))]))

    def _rested(self, key: str, seconds: float) -> bool:
        """Return whether the line has not been said for so long. The line then counts as said now."""
        now = self._app.motion.now
        count, last = self._said.get(key, (0, now - seconds))
        if rested := not count or now - last >= seconds:
            self._said[key] = count + 1, now
        return rested

    def _is_due(self, text: Text) -> bool:
        count, _ = self._said.get(text.key, (0, 0))
        return text.key.startswith(_NAMES) or self._rested(text.key, _QUIET_FOR * count**2)

    def _if_due(self, line: str) -> list[str]:
        if not isinstance(line, Text) or line.key.startswith(_ALWAYS):
            return self._clips_of(line)
        if line.key not in ("table.task", "table.turn"):
            return self._clips_of(line, self._is_due)
        who, task = line.values["who"], line.values.get("task")
        passed, self._to_play = who != self._to_play, who
        if passed and (whole := self._clips_of(line, self._is_due)):
            return whole
        # A person is always told that it is their turn, if only by their name.
        return self._clips_of(who if passed and task else None) + self._clips_of(task, self._is_due)

    def _recorded(self, person: str, kind: Kind = "name") -> str:
        return clip_of(self._app.store, person, kind)

    def _clips_of(self, line: object, wanted: Callable[[Text], bool] = bool) -> list[str]:
        return clips_of(line, self._app.texts.language, wanted, self._recorded)

    def _call_out(self, clips: list[str]) -> None:
        """A shout or a cheer stays in front of the line that tells the same event."""
        self._say(clips)
        self._calling = [*self._still_calling, *clips], self._app.motion.now

    @property
    def _still_calling(self) -> list[str]:
        clips, since = self._calling
        return clips if self._app.motion.now - since < _SAME_EVENT else []

    def _clips(self, lines: Iterable[str]) -> list[str]:
        return [clip for line in lines for clip in self._clips_of(line)]

    def _say(self, clips: list[str], *, prompting: bool = True) -> None:
        if clips and self.audible:
            self._prompting = prompting
            recordings = filter(None, [folder_of(self._app.store)])
            self._speech.say([*self._still_calling, *clips], [*self._folders, *recordings])
