"""Write a language's clips into assets/voice/: python -m tools.make_voice LANGUAGE [VOICE]

VOICE is a Piper voice's name on the Hugging Face hub, such as en_GB-cori-high; or a folder with a Piper voice's
.onnx and .onnx.json files; or espeak-ng:VOICE. Without one, the last voice is used. Only what has changed is remade.
"""

import argparse
import io
import json
import subprocess
import sys
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, TypeAlias

from game.folders import ASSETS
from game.language import LANGUAGES
from game.language.speech import clip_words

_Speaker: TypeAlias = Callable[[str], tuple[Any, int]]  # from words to samples and their rate
_ESPEAK = "espeak-ng:"
_QUIET = 0.01  # of the loudest sample
_COMPRESSION = 1.0  # the most, to keep a language under 8 MiB


def _piper_files(voice: str) -> tuple[Path, Path]:
    if Path(voice).is_dir():
        models = sorted(Path(voice).glob("*.onnx"))
        if len(models) != 1:
            raise ValueError(f"it has {len(models)} .onnx files, and needs one")
        return models[0], models[0].with_suffix(".onnx.json")
    from huggingface_hub import hf_hub_download

    if voice.count("-") != 2:
        raise ValueError("it is no folder, and no name like en_GB-cori-high")
    locale, name, quality = voice.split("-")
    path = f"{locale.partition('_')[0]}/{locale}/{name}/{quality}/{voice}.onnx"
    model, config = (Path(hf_hub_download("rhasspy/piper-voices", path + ending)) for ending in ("", ".json"))
    return model, config


def _piper(voice: str) -> _Speaker:
    import numpy
    from piper import PiperVoice, SynthesisConfig

    piper = PiperVoice.load(*_piper_files(voice))
    rate, calm = piper.config.sample_rate, SynthesisConfig(length_scale=1.08, noise_scale=0.5, noise_w_scale=0.6)

    def speak(words: str) -> tuple[Any, int]:
        sentences = [chunk.audio_float_array for chunk in piper.synthesize(words, calm)]
        return numpy.concatenate([part for one in sentences for part in (one, numpy.zeros(rate // 6))]), rate

    return speak


def _espeak(voice: str) -> _Speaker:
    import soundfile

    def speak(words: str) -> tuple[Any, int]:
        command = ["espeak-ng", "-v", voice, "-s", "145", "--stdout"]
        wave = subprocess.run(command, input=words.encode(), capture_output=True, check=True).stdout
        samples, rate = soundfile.read(io.BytesIO(wave))
        return samples, rate

    return speak


def _write(path: Path, samples: Any, rate: int) -> None:
    """A clip is as loud as the others. It has little silence at either end, since clips are strung together."""
    import soundfile

    samples = 0.8 * samples / abs(samples).max()
    loud = (abs(samples) > _QUIET).nonzero()[0]
    trimmed = samples[max(0, loud[0] - rate // 25) : loud[-1] + rate // 10]
    soundfile.write(path, trimmed, rate, format="OGG", subtype="VORBIS", compression_level=_COMPRESSION)


def _make(language: str, folder: Path, voice: str | None) -> int:
    """Return the number of clips that it made. `clips.json` has the voice, and the words of every clip."""
    index, wanted = folder / "clips.json", clip_words(language)
    before = json.loads(index.read_text(encoding="utf-8")) if index.exists() else {"voice": None, "clips": {}}
    if not (voice := voice or before["voice"]):
        raise ValueError("none is named, and the language has none yet")
    label = Path(voice).resolve().name if Path(voice).is_dir() else voice
    same = before["clips"] if label == before["voice"] else {}
    done = {
        name: words for name, words in wanted.items() if same.get(name) == words and (folder / f"{name}.ogg").exists()
    }
    missing = {name: words for name, words in wanted.items() if name not in done}
    if missing:
        speaker = _espeak if voice.startswith(_ESPEAK) else _piper
        speak = cache(speaker(voice.removeprefix(_ESPEAK)))
    folder.mkdir(parents=True, exist_ok=True)
    try:
        for name, words in missing.items():
            _write(folder / f"{name}.ogg", *speak(words if words[-1] in ".!?…" else words.rstrip(",:") + "."))
            done[name] = words
    finally:
        if done:  # a run that is stopped goes on from here the next time
            content = {"voice": label, "clips": dict(sorted(done.items()))}
            index.write_text(json.dumps(content, ensure_ascii=False, indent=0) + "\n", encoding="utf-8")
    for clip in folder.glob("*.ogg"):
        if clip.stem not in wanted:
            clip.unlink()
    return len(missing)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("language", choices=LANGUAGES)
    parser.add_argument("voice", nargs="?")
    arguments = parser.parse_args()
    try:
        made = _make(arguments.language, ASSETS / "voice" / arguments.language, arguments.voice)
    except ImportError as error:
        sys.exit(f"{error}: run pip install -r tools/requirements.txt")
    except (ValueError, OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"the voice {arguments.voice or ''} cannot be used: {error}")
    print(f"{made} clips made")


if __name__ == "__main__":
    main()
