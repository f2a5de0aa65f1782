"""Write assets/sounds/ anew: python -m tools.make_sounds

The effects and the music are soft mallet notes from one pentatonic scale, so that any two sound well together.
"""

import math
import wave
from array import array
from random import Random
from typing import NamedTuple

from game.folders import ASSETS
from tools.animal_calls import calls

RATE = 22050
SCALE = (0, 2, 4, 7, 9)


def note(degree: int, seconds: float = 0.3, loudness: float = 0.35) -> list[float]:
    """Degree 0 is middle C, and five degrees make an octave."""
    octave, step = divmod(degree, len(SCALE))
    turn = math.tau * 261.63 * 2 ** (octave + SCALE[step] / 12) / RATE
    length = int(RATE * seconds)
    return [
        loudness
        * min(1, n / 90)
        * (1 - n / length) ** 3
        * (math.sin(turn * n) + 0.25 * math.sin(4 * turn * n) * (1 - n / length) ** 8)
        for n in range(length)
    ]


def rustle(seconds: float, loudness: float, brightness: float) -> list[float]:
    noise, level, samples = Random(1), 0.0, []
    length = int(RATE * seconds)
    for n in range(length):
        level += brightness * (noise.uniform(-1, 1) - level)
        samples.append(loudness * level * min(1, n / 60) * (1 - n / length) ** 2)
    return samples


def mix(gap: float, *parts: list[float]) -> list[float]:
    """The parts sound one after another, each starting `gap` seconds after the last."""
    offset = int(gap * RATE)
    samples = [0.0] * max(index * offset + len(part) for index, part in enumerate(parts))
    for index, part in enumerate(parts):
        for n, sample in enumerate(part, index * offset):
            samples[n] += sample
    return samples


def tune(gap: float, *degrees: int, seconds: float = 0.35) -> list[float]:
    return mix(gap, *(note(degree, seconds, 0.28) for degree in degrees))


def sounds() -> dict[str, list[float]]:
    return {
        "move": note(8, 0.06, 0.14),
        "select": tune(0.05, 5, 8, seconds=0.14),
        "lift": tune(0.04, 3, 5, seconds=0.12),
        "turn": mix(0.01, rustle(0.07, 0.3, 0.3), note(7, 0.07, 0.16)),
        "plant": mix(0.02, rustle(0.09, 0.9, 0.06), note(0, 0.16), note(5, 0.25, 0.2)),
        "return": tune(0.05, 4, 2, seconds=0.14),
        "refuse": tune(0.11, -1, -3, seconds=0.24),
        "hint": tune(0.07, 8, 10, 12),
        "star": tune(0.05, 10, 13, seconds=0.45),
        "card": rustle(0.08, 0.6, 0.45),
        "dice": mix(0.075, *(mix(0, rustle(0.03, 0.5, 0.6), note(d, 0.04, 0.16)) for d in (6, 9, 7, 10, 8, 6, 7))),
        "win": tune(0.07, 5, 7, 8),
        "lapse": note(1, 0.3, 0.18),
        "tick": note(6, 0.12, 0.25),
        "fanfare": tune(0.12, 0, 2, 3, 5, 3, 5, 7, 10, seconds=0.6),
        **calls(RATE),
        **{f"seat-{seat}": note(seat, 0.4) for seat in range(12)},
    }


class _Piece(NamedTuple):
    beat: float  # in seconds
    beats: int  # in a bar
    roots: tuple[int, ...]  # the bass degree of each bar
    phrases: tuple[str, ...]  # a degree for each beat of four bars; "." is a rest


_PIECES = {
    "menu": _Piece(0.46, 4, (0, -1, -3, -2), ("5 . 7 8 7 . 5 . 4 . 5 7 6 . . .", "8 . 9 8 7 . 5 6 7 . 5 4 3 . 6 .")),
    "garden": _Piece(0.62, 3, (0, -2, -1, -2), ("7 . 8 6 . . 5 . 4 3 . .", "7 8 10 8 . 6 9 . 7 6 . .")),
    "table": _Piece(0.36, 4, (0, 0, -1, -2), ("5 . . 7 . . 8 . 7 . . 4 . . 6 .", ". . 8 . 7 . 5 . . . 4 5 6 . 3 .")),
}


def _loop(piece: _Piece) -> list[float]:
    """The loop is each phrase, the first again, the bass alone, and the second. Notes ring on over the join."""
    first, second = piece.phrases
    melody = " ".join([first, second, first, " ".join("." * len(first.split())), second]).split()
    step = int(piece.beat * RATE)
    samples = [0.0] * (step * len(melody))
    for beat, degree in enumerate(melody):
        bar, within = divmod(beat, piece.beats)
        root = piece.roots[bar % len(piece.roots)]
        notes = [note(root + (0, 3, 2, 3)[within], 1.1, 0.035) if within else note(root - 5, 2.2, 0.1)]
        for played in notes + ([] if degree == "." else [note(int(degree), 1.4, 0.075)]):
            for n, sample in enumerate(played, beat * step):
                samples[n % len(samples)] += sample
    return samples


def _write_music() -> None:
    import soundfile  # from tools/requirements.txt

    for name, piece in _PIECES.items():
        soundfile.write(ASSETS / "sounds" / f"music-{name}.ogg", _loop(piece), RATE, subtype="VORBIS")


def main() -> None:
    for name, samples in sounds().items():
        with wave.open(str(ASSETS / "sounds" / f"{name}.wav"), "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes(array("h", (round(32767 * math.tanh(sample)) for sample in samples)))
    _write_music()


if __name__ == "__main__":
    main()
