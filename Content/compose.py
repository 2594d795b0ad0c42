#!/usr/bin/env python3
"""Synthesises the samples' sounds and their tune."""

import array
import ctypes
import ctypes.util
import random
import wave
from math import exp, pi, sin
from pathlib import Path

RATE = 24000
HERE = Path(__file__).parent

# Partials: (multiple of the pitch, level, how much faster than the note it fades).
MARIMBA = [(1, 1, 1), (4, 0.3, 4), (9.2, 0.06, 9)]
CHIME = [(1, 1, 1), (2, 0.3, 1.5), (3, 0.2, 2), (5, 0.05, 3)]
BELL = [(0.5, 0.3, 0.8), (1, 1, 1), (1.2, 0.5, 1.3), (1.5, 0.25, 1.6), (2, 0.6, 1.5), (2.67, 0.3, 3), (4.1, 0.2, 5)]
PLUCK = [(1, 1, 1), (2, 0.5, 1.8), (3, 0.25, 2.6), (4, 0.1, 4)]


def shaped(seconds, signal):
    """Samples a function of time, easing both ends so that they do not click."""
    times = (i / RATE for i in range(round(seconds * RATE)))
    return [signal(t) * min(1, t / 0.002, (seconds - t) / 0.04) for t in times]


def note(key, seconds, partials, fade):
    """`key` is a MIDI note number: 60 is middle C."""
    hertz = 440 * 2 ** ((key - 69) / 12)
    audible = [partial for partial in partials if partial[0] * hertz < RATE / 2]
    return shaped(seconds, lambda t: sum(a * sin(2 * pi * hertz * m * t) * exp(-fade * f * t) for m, a, f in audible))


def glide(start, end, seconds, fade):
    return shaped(seconds, lambda t: sin(2 * pi * (start + (end - start) * t / (2 * seconds)) * t) * exp(-fade * t))


def noise(seconds, brightness, fade):
    chance, level = random.Random(1), 0

    def signal(t):
        nonlocal level
        level += (chance.uniform(-1, 1) - level) * brightness * exp(-3 * t)
        return level * exp(-fade * t)

    return shaped(seconds, signal)


def mix(seconds, parts):
    """Sums (start, level, samples). What passes the end wraps to the start, so that a loop has no seam."""
    total = [0.0] * round(seconds * RATE)
    for start, level, samples in parts:
        for i, sample in enumerate(samples, round(start * RATE)):
            total[i % len(total)] += level * sample
    return total


def scaled(samples, peak):
    gain = 32767 * peak / max(map(abs, samples))
    return array.array("h", (round(gain * sample) for sample in samples))


def sounds():
    yield "coin", mix(0.4, [(0, 0.8, note(84, 0.1, CHIME, 8)), (0.07, 1, note(91, 0.33, CHIME, 11))])
    yield "bump", mix(0.25, [(0, 1, glide(170, 50, 0.25, 15)), (0, 0.5, note(57, 0.1, MARIMBA, 35)),
                             (0, 0.5, noise(0.08, 0.3, 50))])
    bubbles = [(0.05 + 0.07 * i, 0.25 * 0.8**i, glide(f, 2 * f, 0.09, 25)) for i, f in enumerate([420, 640, 510, 830, 700])]
    yield "splash", mix(0.6, [(0, 1, noise(0.6, 0.7, 5)), *bubbles])
    run = [(0.1 * i, 1, note(key, 0.25, CHIME, 9)) for i, key in enumerate([67, 72, 76, 79])]
    yield "win", mix(1.2, run + [(0.45, 0.6, note(key, 0.75, CHIME, 4)) for key in [72, 76, 79, 84]])
    yield "bell", note(79, 1.5, BELL, 2.6)


def tune():
    """Eight bars of eight quavers, as interleaved stereo. A zero is a rest."""
    chords = [(48, 64, 67), (53, 65, 69), (43, 62, 67), (48, 64, 67), (45, 64, 69), (53, 65, 69), (43, 62, 71), (48, 64, 67)]
    melody = [
        [76, 0, 79, 76, 0, 72, 74, 76], [77, 0, 81, 0, 0, 79, 77, 0],
        [74, 0, 79, 74, 0, 71, 72, 74], [76, 0, 0, 72, 0, 0, 0, 79],
        [81, 0, 84, 81, 0, 76, 79, 81], [84, 0, 81, 0, 0, 77, 79, 81],
        [79, 0, 74, 0, 77, 76, 0, 74], [72, 0, 0, 0, 0, 67, 71, 74],
    ]
    quaver, parts = 0.25, []  # Each part is (start, level, share on the right, samples).
    for bar, ((root, *upper), keys) in enumerate(zip(chords, melody)):
        for step, key in enumerate(keys):
            start = (8 * bar + step) * quaver
            if key:
                parts.append((start, 0.8, 0.55, note(key, 0.8, MARIMBA, 6)))
            if step in (0, 3, 6):
                parts.append((start, 0.7, 0.5, note(root + (7 if step == 6 else 0), 0.6, PLUCK, 4)))
            if step % 2:
                parts += [(start + 0.012 * i, 0.2, 0.25, note(k, 0.25, PLUCK, 12)) for i, k in enumerate(upper)]
            parts.append((start, 0.1 if step % 2 else 0.05, 0.8, noise(0.07, 1, 45)))
    left = mix(16, [(start, level * (1 - right), samples) for start, level, right, samples in parts])
    right = mix(16, [(start, level * right, samples) for start, level, right, samples in parts])
    return [sample for frame in zip(left, right) for sample in frame]


def write_wave(path, samples):
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes(samples.tobytes())


def write_ogg(path, samples):
    class Info(ctypes.Structure):
        _fields_ = [("frames", ctypes.c_int64)] + [(n, ctypes.c_int) for n in "rate channels format sections seekable".split()]

    write_mode, ogg_vorbis = 0x20, 0x200060
    sndfile = ctypes.CDLL(ctypes.util.find_library("sndfile"))
    sndfile.sf_open.restype = ctypes.c_void_p
    file = ctypes.c_void_p(sndfile.sf_open(bytes(path), write_mode, ctypes.byref(Info(0, RATE, 2, ogg_vorbis))))
    if not file:
        raise OSError(f"libsndfile cannot write {path}")
    sndfile.sf_write_short(file, samples.tobytes(), ctypes.c_int64(len(samples)))
    sndfile.sf_close(file)


if __name__ == "__main__":
    for folder in "Sounds", "Music":
        (HERE / folder).mkdir(exist_ok=True)
    for name, samples in sounds():
        write_wave(HERE / "Sounds" / f"{name}.wav", scaled(samples, 0.5))
    write_ogg(HERE / "Music" / "island.ogg", scaled(tune(), 0.5))
