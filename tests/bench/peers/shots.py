#!/usr/bin/python3
"""The scatter baseline in NumPy: a million throws with a normal speed and angle, and the statistics of their ranges."""
import statistics
import timeit

import numpy as np


def fire(count: int = 1_000_000, height: float = 0.0, gravity: float = 9.81) -> tuple[float, float, np.ndarray]:
    random = np.random.default_rng(1)
    speed, angle = random.normal(20, 0.5, count), np.radians(random.normal(30, 2, count))
    climb = speed * np.sin(angle)
    ranges = speed * np.cos(angle) * (climb + np.sqrt(climb * climb + 2 * gravity * height)) / gravity
    return ranges.mean(), ranges.std(ddof=1), np.quantile(ranges, [0.25, 0.5, 0.75])


print(f"{statistics.median(timeit.repeat(fire, number=1, repeat=9)) * 1e3:.1f} ms")
