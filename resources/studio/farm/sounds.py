"""The farm's sounds, from sine waves and seeded noise: wood, a cowbell, a bleat and a toy xylophone."""

from collections.abc import Callable, Iterator
from math import exp, sin, tau
from random import Random

from ..output import RATE, Samples


def tone(
    seconds: float, pitch: Callable[[float], float], partials: dict[float, float], decay: float
) -> Samples:
    """`pitch` gives hertz for the share of the time gone; `partials` gives its multiples a loudness."""
    count, phase, samples = round(seconds * RATE), 0.0, []
    for index in range(count):
        phase += tau * pitch(index / count) / RATE
        envelope = exp(-decay * index / RATE) * min(1.0, index / 40, (count - index) / 300)
        samples.append(envelope * sum(level * sin(phase * multiple) for multiple, level in partials.items()))
    return samples


def mix(*voices: tuple[float, float, Samples]) -> Samples:
    """Each voice is its start in seconds, its loudness and its samples."""
    result = [0.0] * max(round(start * RATE) + len(samples) for start, _, samples in voices)
    for start, level, samples in voices:
        for index, sample in enumerate(samples, round(start * RATE)):
            result[index] += level * sample
    return result


def knock(pitch: float, seconds: float = 0.09) -> Samples:
    return tone(seconds, lambda _: pitch, {1: 1, 2.32: 0.5, 4.1: 0.25}, 5.5 / seconds)


def bar(semitones: int, seconds: float = 0.45) -> Samples:
    return tone(seconds, lambda _: 523.25 * 2 ** (semitones / 12), {1: 1, 3: 0.2, 6.1: 0.05}, 4.5 / seconds)


def tune(*notes: int, beat: float = 0.12) -> Samples:
    return mix(*((beat * index, 1, bar(note)) for index, note in enumerate(notes)))


def slide(start: float, end: float, seconds: float, decay: float = 8) -> Samples:
    return tone(seconds, lambda share: start * (end / start) ** share, {1: 1, 2: 0.15}, decay)


def bleat() -> Samples:
    vowel = {1.0: 0.5, 2: 0.8, 3: 0.5, 4: 0.35, 5: 0.55, 6: 0.35, 7: 0.15}
    voice = tone(0.55, lambda share: 360 - 50 * share + 14 * sin(share * 5.5 * tau), vowel, 1.8)
    return [sample * (0.65 + 0.35 * sin(tau * 10 * index / RATE)) for index, sample in enumerate(voice)]


def cowbell() -> Samples:
    return tone(0.3, lambda _: 560, {1: 1, 1.5: 0.8, 2.9: 0.3, 4.4: 0.2}, 14)


def toot(seconds: float = 0.32) -> Samples:
    buzz = {float(multiple): 1 / multiple for multiple in range(1, 10)}
    voice = tone(seconds, lambda share: 105 - 40 * share + 110 * share**6, buzz, 2)
    return [sample * (0.55 + 0.45 * sin(tau * 31 * index / RATE)) for index, sample in enumerate(voice)]


def rush(seconds: float, softness: float, random: Random) -> Samples:
    """Noise that swells and fades. The higher `softness`, up to 1, the deeper it is."""
    count, level, samples = round(seconds * RATE), 0.0, []
    for index in range(count):
        level = softness * level + (1 - softness) * random.uniform(-1, 1)
        samples.append(level * sin(tau / 2 * index / count) ** 2)
    return samples


def yelp(seconds: float, low: float, high: float) -> Samples:
    vowel = {1.0: 1, 2: 0.7, 3: 0.6, 4: 0.3, 5: 0.2}
    return tone(seconds, lambda share: low + (high - low) * sin(tau / 2 * share**0.7), vowel, 3)


def meadow_sounds() -> Iterator[tuple[str, float, Samples]]:
    random = Random(4)
    yield "toot", 0.5, mix((0, 1, toot()), (0.33, 1.2, slide(520, 170, 0.09, 18)))
    yield "fright", 0.6, bleat()
    yield (
        "boing",
        0.45,
        tone(0.4, lambda share: 190 + 260 * share + 60 * sin(share * 7 * tau), {1: 1, 2: 0.3}, 7),
    )
    yield "splash", 0.35, mix((0, 1, rush(0.25, 0.4, random)), (0.02, 0.5, slide(380, 1100, 0.09, 20)))
    yield (
        "squelch",
        0.4,
        mix(
            (0, 1, rush(0.2, 0.85, random)),
            (0.03, 0.3, slide(260, 90, 0.12)),
            (0.15, 0.3, slide(110, 330, 0.09)),
        ),
    )
    yield "gust", 0.35, rush(1.1, 0.93, random)
    yield (
        "gate",
        0.3,
        mix(
            (0, 0.6, tone(0.3, lambda share: 620 + 300 * share, {1: 1, 3: 0.5, 5: 0.3}, 3)),
            (0.3, 1, knock(280)),
        ),
    )
    yield "mole", 0.45, mix((0, 1, rush(0.22, 0.9, random)), (0.18, 0.3, slide(300, 1200, 0.14)))
    yield (
        "dogs",
        0.55,
        mix((0, 1, yelp(0.13, 170, 330)), (0.19, 1, yelp(0.13, 170, 350)), (0.38, 0.6, yelp(0.1, 520, 860))),
    )
    yield "cat", 0.5, yelp(0.55, 480, 900)
    yield "goat", 0.55, bleat()[::2] * 2
    yield "token", 0.4, mix((0, 1, bar(19, 0.2)), (0.04, 0.8, bar(24, 0.25)))
    for step, note in enumerate((7, 12, 16), 1):
        yield f"star-{step}", 0.6, tune(note, note + 7, note + 12, beat=0.05)


def sounds() -> Iterator[tuple[str, float, Samples]]:
    """Each sound with the level of its peak. Those that come all the time are quiet."""
    random = Random(3)
    bounces = (0, 0.17, 0.31, 0.42, 0.51, 0.58, 0.63)
    yield "roll", 0.35, mix(*((at, 1 - at, knock(random.uniform(520, 820))) for at in bounces))
    patter = (
        (random.uniform(0, 0.9), random.uniform(0.3, 1), knock(random.uniform(600, 1300))) for _ in range(40)
    )
    yield "scatter", 0.45, mix(*patter)
    yield "clack", 0.25, knock(1050, 0.05)
    yield "wobble", 0.4, tone(0.3, lambda share: 230 + 45 * sin(share * 4 * tau), {1: 1, 2: 0.3}, 9)
    yield (
        "topple",
        0.7,
        mix((0, 0.5, slide(700, 220, 0.25, 3)), (0.22, 1, knock(190, 0.2)), (0.34, 0.5, knock(240))),
    )
    yield "stand-up", 0.5, mix((0, 0.6, slide(300, 720, 0.13)), (0.12, 1, knock(700)))
    yield "off-edge", 0.55, mix((0, 0.6, slide(1300, 420, 0.3, 3)), (0.3, 1, knock(330)))
    plop = mix((0, 1, slide(170, 620, 0.11, 18)), (0.07, 0.5, knock(150, 0.14)))
    yield "plop", 0.55, plop
    for step, note in enumerate((0, 4, 7, 12), 1):
        yield f"plop-{step}", 0.7, mix((0, 1, plop), (0.08, 0.55, bar(note)))
    yield "go", 0.5, slide(900, 1800, 0.16, 6)
    yield "lift", 0.5, tune(7, 12, beat=0.08)
    yield "alarm", 0.8, mix((0, 1, cowbell()), (0.11, 1, cowbell()), (0.2, 0.6, bleat()))
    yield (
        "your-fork",
        0.85,
        mix((0, 1, cowbell()), (0.11, 1, cowbell()), (0.2, 1.2, tune(0, 7, 12, 16, beat=0.07))),
    )
    yield from meadow_sounds()
    yield "refuse", 0.35, mix((0, 1, knock(220)), (0.1, 1, knock(185)))
    yield "done", 0.75, tune(0, 4, 7, 12, 7, 12)
    yield "win", 0.8, mix((0, 1, tune(-5, 0, 4, 7, 4, 7, 12, 12, 16, beat=0.14)), (1.35, 0.45, bleat()))
