"""Where and how the pictures and sounds are written. A name is a path without its ending."""

import wave
from array import array
from pathlib import Path

from rulespal_desktop.resources import resource_path

ART = resource_path("art")
RATE = 22_050

Samples = list[float]


def write_picture(name: str, svg: str) -> None:
    _place(ART / f"{name}.svg").write_text(svg, encoding="utf-8", newline="\n")


def write_sound(name: str, peak: float, samples: Samples, fade_seconds: float = 0) -> None:
    """`peak` is the loudest sample's share of full scale."""
    gain, fade, last = 32_767 * peak / max(map(abs, samples)), fade_seconds * RATE, len(samples) - 1
    frames = (
        round(sample * gain * (min(1, (last - index) / fade) if fade else 1))
        for index, sample in enumerate(samples)
    )
    with wave.open(str(_place(resource_path("sounds", f"{name}.wav"))), "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes(array("h", frames).tobytes())


def _place(file: Path) -> Path:
    file.parent.mkdir(parents=True, exist_ok=True)
    return file
