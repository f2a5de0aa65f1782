"""Each animal has a glad, a sulky and a startled call: a gliding pitch through a mouth that opens and closes."""

import math
from random import Random
from typing import NamedTuple


class _Call(NamedTuple):
    pitch: tuple[float, float, float]  # in Hz: at the start, in the middle and at the end
    seconds: float
    times: int = 1
    mouth: float = 0  # in Hz: the overtones around this are the loudest; 0 is a pure tone
    flutter: float = 0  # in Hz
    breath: float = 0


_CALLS = {
    "fox": _Call((750, 1250, 950), 0.1, 2, 2000),
    "owl": _Call((400, 440, 380), 0.19, 2, breath=0.04),
    "hare": _Call((900, 1150, 1500), 0.07, 3),
    "bear": _Call((105, 140, 95), 0.42, 1, 520, 31, 0.12),
    "cat": _Call((560, 820, 480), 0.44, 1, 1700),
    "frog": _Call((190, 240, 260), 0.13, 2, 1100, 46),
    "pig": _Call((170, 250, 140), 0.13, 2, 900, 70, 0.35),
    "mouse": _Call((2300, 3000, 2600), 0.06, 3),
    "hedgehog": _Call((1200, 1400, 1300), 0.06, 4, 2600, breath=0.8),
    "panda": _Call((270, 360, 330), 0.2, 2, 650, 13),
    "dog": _Call((330, 420, 230), 0.12, 2, 1000, breath=0.18),
    "sheep": _Call((330, 350, 300), 0.48, 1, 1500, 9),
}


def _voiced(call: _Call, rate: int) -> list[float]:
    length, phase, noise, samples = int(rate * call.seconds), 0.0, Random(1), []
    start, middle, end = call.pitch
    for n in range(length):
        share = n / length
        pitch = start + (middle - start) * 2 * share if share < 0.5 else middle + (end - middle) * (2 * share - 1)
        phase += math.tau * pitch / rate
        opening = math.sin(math.pi * share) ** 0.6
        mouth = call.mouth * (0.5 + 0.5 * opening)
        overtones = range(2, min(14, int(rate / 2.5 / pitch))) if mouth else ()
        tone = math.sin(phase) + sum(math.sin(k * phase) / (1 + ((k * pitch - mouth) / 260) ** 2) for k in overtones)
        flutter = 0.65 + 0.35 * math.cos(math.tau * call.flutter * n / rate)
        samples.append(opening * flutter * ((1 - call.breath) * tone + call.breath * noise.uniform(-2, 2)))
    loudest = max(map(abs, samples))
    return ([0.3 * sample / loudest for sample in samples] + [0.0] * (rate // 22)) * call.times


def calls(rate: int) -> dict[str, list[float]]:
    found = {}
    for animal, call in _CALLS.items():
        start, middle, _ = call.pitch
        sulky = call._replace(pitch=(0.9 * middle, 0.8 * start, 0.62 * start), seconds=0.3 + call.seconds / 2, times=1)
        startled = call._replace(pitch=(start, 1.25 * middle, 1.5 * middle), seconds=0.13, times=1)
        for mood, variant in ("cheer", call), ("sulk", sulky), ("startle", startled):
            found[f"{animal}-{mood}"] = _voiced(variant, rate)
    return found
