"""Recording a person's name and cheer."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from ....art import animal, icon
from ....engine import Intent, Interrupted
from ....engine.microphone import Microphone, has_microphone
from ....storage import KINDS, RATE, SECONDS, Kind, Profile, recordings
from ....ui import FILL, Canvas, centred, ring, theme
from ....ui.tree import Art, Column, Item, Node, Painted, Row, Words
from ... import Context, Dialog

_CLICK = 0.25  # seconds at the start that are dropped, since they have the sound of the key


def why_not(app: Context) -> str:
    """Return the key of the reason why nothing can be recorded, or an empty text."""
    return "voice.no_microphone" if not has_microphone() else "" if app.store.can_save else "voice.cannot_save"


class Recorder(Dialog):
    panel_size = 860, 600
    upright_height = 760

    def __init__(self, app: Context, person: Profile) -> None:
        super().__init__(app)
        self._person, self._folder, self._why_not = person, recordings.folder_of(app.store), why_not(app)
        self._recording: tuple[Kind, Microphone, float] | None = None  # with when it began
        self._line = self._why_not or "voice.choose"
        self._deleting: Kind | None = None
        self._was_muted = app.audio.muted

    @property
    def moving(self) -> bool:
        return self._recording is not None

    def heading(self) -> str:
        return self.t("voice.heading")

    def says(self) -> Sequence[str]:
        """The voice is silent while the microphone listens, and while a new recording is heard."""
        return (self.t(self._line),) if self._line not in ("voice.kept", *(f"voice.say_{one}" for one in KINDS)) else ()

    def _clip(self, kind: Kind) -> str:
        return recordings.clip_of(self.app.store, self._person.id, kind)

    def _record(self, kind: Kind) -> None:
        try:
            self._recording = kind, Microphone(RATE, self.app.audio), self.motion.now
        except OSError:
            self._line = "voice.refused"
        else:
            self._line, self._deleting, self.app.audio.muted = f"voice.say_{kind}", None, True

    def _stop(self) -> None:
        if self._recording:
            self._recording[1].close()
            self._recording, self._line, self.app.audio.muted = None, "voice.choose", self._was_muted

    def update(self) -> None:
        if not self._recording or not self._folder or self.motion.now - self._recording[2] < _CLICK + SECONDS:
            return
        kind, microphone, _ = self._recording
        self._stop()
        if not (samples := recordings.tidied(microphone.samples[round(_CLICK * RATE) :][: SECONDS * RATE])):
            self._line = "voice.silence"
            return
        try:
            recordings.keep(self._folder, self._person.id, kind, samples)
        except OSError:
            self._line = "voice.cannot_save"
        else:
            self._listen(kind)

    def _listen(self, kind: Kind) -> None:
        self._line, self._deleting = "voice.kept", None
        self.app.audio.speech.say([self._clip(kind)], [self._folder] if self._folder else [])

    def _delete(self, kind: Kind) -> None:
        if self._deleting != kind:
            self._deleting = kind
        elif self._folder:
            self._deleting, self._line = None, "voice.choose"
            try:
                (self._folder / self._clip(kind)).unlink()
                self._person.voices.pop(kind, None)  # so that the other laptops delete it too
            except OSError:
                self._line = "voice.cannot_save"

    def handle(self, intent: Intent) -> None:
        if isinstance(intent, Interrupted):
            self._stop()
        super().handle(intent)

    def cover(self) -> None:
        super().cover()
        self._stop()

    def back(self) -> None:
        if self._recording:
            self._stop()
        else:
            super().back()

    def build(self) -> Node:
        controls = [Painted(self._paint_microphone)] if self._recording else map(self._controls, KINDS)
        words = Words(self.t(self._line), 26, size=64)
        return Column(Art(animal(self._person.look), 220), words, Column(*controls, size=166))

    def _controls(self, kind: Kind) -> Node:
        t, is_there, side = self.t, bool(self._clip(kind)), 0.25 * self.parts.body.width
        word = t("word.sure" if self._deleting == kind else "voice.delete")
        return Row(
            Item(kind, t(f"voice.{kind}"), partial(self._record, kind), "microphone", enabled=not self._why_not),
            Item(f"hear {kind}", t("voice.hear"), partial(self._listen, kind), "sound", enabled=is_there, size=side),
            Item(f"delete {kind}", word, partial(self._delete, kind), "bin", enabled=is_there, size=side),
            gap=12,
            size=FILL,
        )

    def _paint_microphone(self, canvas: Canvas, area: FRect) -> None:
        assert self._recording
        _, microphone, since = self._recording
        level = recordings.loudness(microphone.samples[-1024:])
        canvas.box(centred(area.center, 104 + 40 * round(level**0.5, 1)), theme.ALARM, 80)
        canvas.art(icon("microphone"), area.center, 76)
        ring(canvas, area.center, 170, 1 - (self.motion.now - since) / (_CLICK + SECONDS), theme.ALARM)
