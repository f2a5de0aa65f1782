"""Recording a person's name and cheer."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from ....art.drawing import animal, icon
from ....engine.intents import Intent, Interrupted
from ....engine.microphone import Microphone, has_microphone
from ....storage import recordings
from ....storage.documents import Profile
from ....storage.recordings import KINDS, RATE, SECONDS, Kind
from ....ui import theme
from ....ui.canvas import Canvas, centred
from ....ui.layout import FILL, columns, placed, rows
from ....ui.widgets import Button, ring
from ...context import Context
from ...scene import Dialog

_CLICK = 0.25  # seconds at the start that are dropped, since they have the sound of the key


def why_not(app: Context) -> str:
    """The key of the reason why nothing can be recorded, or an empty text."""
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

    @placed
    def _rows(self) -> list[FRect]:
        """The animal, its line, and a row for each recording."""
        return rows(self.parts.body, FILL, 64, *[76] * len(KINDS), gap=14)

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

    def buttons(self) -> list[Button]:
        if self._recording:
            return [self.back_button(self._stop, self.parts.corner)]
        t, buttons = self.t, []
        for kind, row in zip(KINDS, self._rows[2:], strict=True):
            record, listen, delete = columns(row, FILL, 0.25 * row.width, 0.25 * row.width, gap=12)
            is_there, can_record = bool(self._clip(kind)), not self._why_not
            word = t("word.sure" if self._deleting == kind else "voice.delete")
            buttons += [
                Button(kind, record, partial(self._record, kind), t(f"voice.{kind}"), "microphone", enabled=can_record),
                Button(f"hear {kind}", listen, partial(self._listen, kind), t("voice.hear"), "sound", enabled=is_there),
                Button(f"delete {kind}", delete, partial(self._delete, kind), word, "bin", enabled=is_there),
            ]
        return [*buttons, self.close_button()]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        face, words = self._rows[:2]
        canvas.art(animal(self._person.look), face.center, min(220, face.height))
        canvas.paragraph(self.t(self._line), words, 26)
        if self._recording:
            _, microphone, since = self._recording
            centre, level = self._rows[2].union(self._rows[3]).center, recordings.loudness(microphone.samples[-1024:])
            canvas.box(centred(centre, 104 + 40 * round(level**0.5, 1)), theme.ALARM, 80)
            canvas.art(icon("microphone"), centre, 76)
            ring(canvas, centre, 170, 1 - (self.motion.now - since) / (_CLICK + SECONDS), theme.ALARM)
