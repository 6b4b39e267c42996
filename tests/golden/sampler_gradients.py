"""The derivatives of truncated normal samples, at 400 digits. TensorFlow's own are wrong."""

import json
import math
import pathlib

import mpmath as mp
from truncated_normal import TruncatedNormal, encode, to_float32

mp.mp.dps = 400

# Mean, stddev and bounds, which float32 holds exactly.
MEMBERS = [
    (0.25, 1, 0, 1),
    (0, 1, -2, 2),
    (-1, 0.5, -math.inf, 0.5),
    (3, 2, -math.inf, math.inf),
    (0, 1, 0, 0.9375),
    (0, 1, -0.5, 0.5),
    (0, 1, -0.25, 0.375),
    (0.125, 1.375, 1.25, 11.75),
    (0, 1, 1, 1 + 2**-20),
    (0, 2**100, -(2**-100), 2**-99),
    (0, 1, 3, math.inf),
    (0, 1, 5, 5.25),
    (0, 1, 0, 20),
    (0, 1, 23, math.inf),
    (0, 1, 30, math.inf),
    (30, 1, -(2**-5), 0),
    (30, 1, -(2**-7), 0),
    (0, 1, 30, 40),
    (-1000, 1, 0, math.inf),
    (2**20, 1, -(2**-19), 0),
    (2**20, 1, -(2**-22), 0),
    (-(2**127), 2**127, -(2**127), 1.5 * 2**127),
]
FRACTIONS = [0, 0.125, 0.5, 0.96875, 0.999, 1]


def samples_of(mean, stddev, low, high):
    """Points across the interval, or across the part of an endless one that has any mass."""
    mode = min(max(mean, low), high)
    reach = 5 * stddev / max(1, abs(mode - mean) / stddev)
    first = low if math.isfinite(low) else mode - reach
    last = high if math.isfinite(high) else mode + reach
    return [to_float32(first + (last - first) * fraction) for fraction in FRACTIONS]


def line(member):
    distribution, samples = TruncatedNormal(*member), samples_of(*member)
    case = {
        "parameters": list(map(encode, member)),
        "samples": samples,
        "derivatives": [list(map(float, distribution.sample_derivatives(x))) for x in samples],
    }
    return json.dumps(case, separators=(",", ":"))


lines = ",\n".join(map(line, MEMBERS))
pathlib.Path(__file__).with_suffix(".json").write_text(f'{{"cases":[\n{lines}\n]}}\n')
