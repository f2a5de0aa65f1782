"""Count a language's word errors by listening with Whisper: python -m tools.check_voice LANGUAGE MODEL

MODEL is a faster-whisper model's name or folder. The clips are heard in runs of up to 25 s, in a shuffled order.
"""

import argparse
import json
import re
from collections.abc import Iterator
from pathlib import Path
from random import Random
from typing import Any

from game.folders import ASSETS

_RATE, _RUN, _GAP = 16000, 25, 0.5
_MOST_ERRORS = {"en": 0.05}


def _words(text: str, language: str) -> str:
    from num2words import num2words

    spelt = re.sub(r"\d+", lambda digits: f" {num2words(int(digits[0]), lang=language)} ", text.lower())
    return " ".join(
        re.findall(r"\w+", spelt.replace("'", "").replace("color", "colour").replace("neighbor", "neighbour"))
    )


def _runs(folder: Path) -> Iterator[tuple[str, Any]]:
    import numpy
    from faster_whisper import decode_audio

    clips = json.loads((folder / "clips.json").read_text(encoding="utf-8"))["clips"]
    distinct = sorted({words: name for name, words in clips.items()}.items())
    Random(1).shuffle(distinct)
    said: list[str] = []
    sound: list[Any] = []
    for words, name in distinct:
        clip = decode_audio(str(folder / f"{name}.ogg"), _RATE)
        if sum(map(len, sound)) + len(clip) > _RUN * _RATE:
            yield " ".join(said), numpy.concatenate(sound)
            said, sound = [], []
        said.append(words)
        sound += [clip, numpy.zeros(int(_GAP * _RATE), "float32")]
    yield " ".join(said), numpy.concatenate(sound)


def main() -> None:
    import jiwer
    from faster_whisper import WhisperModel

    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("language")
    parser.add_argument("model")
    parser.add_argument("--folder", type=Path, help="of the clips, if they are not the shipped ones")
    arguments = parser.parse_args()
    language, whisper, said, heard = arguments.language, WhisperModel(arguments.model, compute_type="int8"), [], []
    for words, sound in _runs(arguments.folder or ASSETS / "voice" / language):
        segments, _ = whisper.transcribe(sound, language=language, beam_size=3, temperature=0, without_timestamps=True)
        said.append(_words(words, language))
        heard.append(_words(" ".join(segment.text for segment in segments), language))
    result = jiwer.process_words(said, heard)
    for ours, its, chunks in zip(result.references, result.hypotheses, result.alignments, strict=True):
        for chunk in (chunk for chunk in chunks if chunk.type != "equal"):
            around = ours[max(0, chunk.ref_start_idx - 2) : chunk.ref_end_idx + 2]
            print(" ".join(around), "->", " ".join(its[chunk.hyp_start_idx : chunk.hyp_end_idx]))
    print(f"{result.wer:.1%} of {sum(map(len, result.references))} words wrong; letters {jiwer.cer(said, heard):.1%}")
    raise SystemExit(result.wer > _MOST_ERRORS.get(language, 1))


if __name__ == "__main__":
    main()
