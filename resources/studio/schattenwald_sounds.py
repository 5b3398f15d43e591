"""Synthesises Schattenwald's sound effects: rustling paper, small bells, wood and water.

The bells share one pentatonic scale, so effects that overlap still sound well together.
"""

import math
import random
from collections.abc import Callable

from .output import RATE, Samples, write_sound

G3, C4, E4, G4, A4 = 196.0, 261.63, 329.63, 392.0, 440.0
C5, D5, E5, G5, A5, C6, E6, G6 = 523.25, 587.33, 659.25, 783.99, 880.0, 1046.5, 1318.5, 1568.0


def times(seconds: float) -> list[float]:
    return [index / RATE for index in range(int(seconds * RATE))]


def struck(pitch: float, seconds: float, overtones: dict[float, float]) -> Samples:
    """A struck thing: its higher overtones die away first."""
    return [
        min(1, t / 0.004)
        * sum(
            level * math.sin(math.tau * pitch * ratio * t) * math.exp(-6 * t * math.sqrt(ratio) / seconds)
            for ratio, level in overtones.items()
        )
        for t in times(seconds)
    ]


def bell(pitch: float, seconds: float = 0.7) -> Samples:
    return struck(pitch, seconds, {1: 1, 2: 0.22, 4.2: 0.06})


def wood(pitch: float, seconds: float = 0.16) -> Samples:
    return struck(pitch, seconds, {1: 1, 2.76: 0.25, 5.4: 0.06})


def glide(pitch_at: Callable[[float], float], seconds: float, decay: float = 0) -> Samples:
    """A tone whose pitch follows a curve over the share of its length that has passed."""
    samples, phase = [], 0.0
    for t in times(seconds):
        share = t / seconds
        phase += math.tau * pitch_at(share) / RATE
        swell = min(1, t / 0.004) * math.exp(-decay * share) if decay else math.sin(math.pi * share) ** 2
        samples.append(math.sin(phase) * swell)
    return samples


def rustle(seconds: float, start_pitch: float, end_pitch: float, crackle: float = 0) -> Samples:
    """Noise through a moving band-pass filter."""
    chance = random.Random(int(seconds * start_pitch))
    samples, low, middle = [], 0.0, 0.0
    for t in times(seconds):
        share = t / seconds
        tuning = 2 * math.sin(math.pi * (start_pitch + (end_pitch - start_pitch) * share) / RATE)
        noise = chance.uniform(-1, 1) * (5 if chance.random() < crackle else 1)
        low += tuning * middle
        middle += tuning * (noise - low - 0.9 * middle)
        samples.append(middle * math.sin(math.pi * share) ** 2)
    return samples


def mixed(*parts: tuple[float, float, Samples]) -> Samples:
    """Each part is its start in seconds, its level and its samples."""
    total = [0.0] * max(int(start * RATE) + len(samples) for start, _, samples in parts)
    for start, level, samples in parts:
        for index, sample in enumerate(samples, int(start * RATE)):
            total[index] += level * sample
    return total


def chime(pitches: tuple[float, ...], step: float, seconds: float = 0.7) -> Samples:
    return mixed(*((index * step, 1, bell(pitch, seconds)) for index, pitch in enumerate(pitches)))


def effects() -> dict[str, tuple[float, Samples]]:
    """Each effect with its peak level: what is heard every turn is the quietest."""
    slide = rustle(0.22, 500, 1100)
    return {
        "draw": (0.22, rustle(0.3, 700, 2200)),
        "flip": (0.22, mixed((0, 1, rustle(0.11, 2400, 1000)), (0.09, 0.4, wood(G3, 0.08)))),
        "collect": (0.3, mixed((0, 0.7, wood(G4)), (0.05, 1, chime((G5, C6), 0.07, 0.35)))),
        "complete": (0.36, chime((C5, E5, G5, C6), 0.09)),
        "swap": (0.24, mixed((0, 1, slide), (0.14, 1, slide[::-1]), (0.32, 0.35, wood(C4)))),
        "shuffle": (0.24, mixed(*((i * 0.12, 1, rustle(0.13, 700 + 260 * (i % 3), 1500)) for i in range(6)))),
        "page": (0.18, mixed((0, 1, rustle(0.34, 900, 2600, 0.004)), (0.26, 0.7, rustle(0.14, 1300, 500)))),
        "envelope": (
            0.32,
            mixed((0, 1, rustle(0.34, 1400, 2800, 0.03)), (0.3, 0.8, chime((A5, C6, E6), 0.08))),
        ),
        "spirit": (0.3, glide(lambda x: 360 + 170 * math.sin(math.pi * x) + 18 * math.sin(34 * x), 0.7)),
        "ward": (0.32, mixed((0, 1, chime((G5, C6, E6, G6), 0.035, 0.8)), (0, 0.7, bell(C5, 0.9)))),
        "drop": (
            0.32,
            mixed((0, 1, glide(lambda x: 480 + 1100 * x * x, 0.13, 4)), (0.16, 0.25, bell(A4, 0.3))),
        ),
        "refuse": (0.26, mixed((0, 1, wood(C4)), (0.11, 1, wood(G3, 0.2)))),
        "win": (
            0.42,
            mixed(
                (0, 1, chime((G4, C5, E5, G5, E5, G5), 0.13)), (0.84, 1, chime((C5, E5, G5, C6), 0.02, 1.3))
            ),
        ),
        "lose": (0.32, chime((E5, D5, A4, E4), 0.24, 0.9)),
        "sand": (0.2, mixed((0, 0.6, wood(A4)), (0.05, 0.6, rustle(0.7, 3000, 2400, 0.02)))),
        "mark": (0.22, mixed((0, 1, rustle(0.07, 1800, 1400)), (0.08, 1, rustle(0.15, 1600, 3000)))),
    }


def main() -> None:
    for name, (peak, samples) in effects().items():
        # Stopping short of silence would click.
        write_sound(f"schattenwald/{name}", peak, samples, fade_seconds=0.015)


if __name__ == "__main__":
    main()
