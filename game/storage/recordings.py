"""A person's own name and cheer, as WAV files in a folder that has their id for its name."""

import wave
from array import array
from collections.abc import Sequence
from io import BytesIO
from pathlib import Path
from typing import Literal, get_args

from .store import Store
from .writer import write_atomically

Kind = Literal["name", "cheer"]
KINDS: tuple[Kind, ...] = get_args(Kind)
RATE = 22050  # samples a second
SECONDS = 2
_FULL, _LEVEL, _SILENCE = 32768, 0.8, 0.02  # the last two are shares of the first
_QUIET = 0.12  # of the loudest sample: what is quieter at either end is cut off
_MARGIN = RATE // 12  # of samples, which keep a soft first and last sound, and fade


def loudness(samples: Sequence[int]) -> float:
    return max(map(abs, samples), default=0) / _FULL


def tidied(samples: Sequence[int]) -> Sequence[int]:
    """Return the sound without the quiet around it, and as loud as any other. It is empty if nothing was heard."""
    if (peak := loudness(samples)) < _SILENCE:
        return ()
    loud = [index for index, sample in enumerate(samples) if abs(sample) >= _QUIET * peak * _FULL]
    kept, fade = samples[max(0, loud[0] - _MARGIN) : loud[-1] + _MARGIN], _MARGIN // 4
    return [round(one * _LEVEL / peak * min(1, n / fade, (len(kept) - n) / fade)) for n, one in enumerate(kept)]


def recording(data: Path, person: str, kind: Kind) -> Path:
    return data / "recordings" / person / f"{kind}.wav"


def folder_of(store: Store) -> Path | None:
    return store.folder and store.folder / "recordings"


def clip_of(store: Store, person: str, kind: Kind) -> str:
    """Return the recording's path below `folder_of`, or an empty text if there is none."""
    clip, folder = f"{person}/{kind}.wav", folder_of(store)
    return clip if person and folder and (folder / clip).is_file() else ""


def keep(folder: Path, person: str, kind: Kind, samples: Sequence[int]) -> None:
    """A recording that cannot be saved raises an OSError, and leaves the earlier recording as it was."""
    file = BytesIO()
    with wave.open(file, "wb") as sound:
        sound.setparams((1, 2, RATE, 0, "NONE", ""))
        sound.writeframes(array("h", samples).tobytes())
    write_atomically(folder / person / f"{kind}.wav", file.getvalue())
