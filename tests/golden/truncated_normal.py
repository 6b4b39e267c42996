"""The truncated normal's log-density and quantiles, and their derivatives, at 150 digits.

SciPy's own lose digits far out. Each exact value is a pair of doubles that add up to it.
"""

import json
import math
import pathlib
import struct

import mpmath as mp

mp.mp.dps = 150
INF = math.inf

# Mean, stddev and bounds. Tests take a case in float32 too if that holds its numbers.
DISTRIBUTIONS = [
    (0, 1, -INF, INF),
    (3, 2, -INF, INF),
    (0, 1, -2, 2),
    (0.25, 1, 0, 1),
    (0, 1, 0, INF),
    (-1, 0.5, -INF, 0.5),
    (1.625, 0.125, -1, 1),
    (0.125, 1.375, 1.25, 11.75),
    (0, 1, -38, 37.5),
    (0, 1, -11, 0.5),
    # On either side of each change of formula
    (0, 1, -0.125, 0.2265625),
    (0, 1, -0.125, 0.234375),
    (0, 1, 4.96875, 4.99609375),
    (0, 1, 4.96875, 4.9921875),
    (0, 1, 4.96875, INF),
    (0, 1, 5.03125, INF),
    (0, 1, -5.0625, -5.03125),
    (0, 1, 11.875, 11.890625),
    (0, 1, -INF, -12.125),
    # Far tails
    (0, 1, 30, 40),
    (30, 1, -(2**-5), 0),
    (-1000, 1, 0, INF),
    (0, 1, 1000, INF),
    (2**20, 1, -INF, 0),
    (-(2**20), 1, 0, INF),
    (0, 1, 2**20, INF),
    (2**20, 1, -(2**-19), 0),
    (-3 * 2**20, 3, 0, 2**-21),
    # Narrow intervals
    (0, 1, -(2**-21), 2**-21),
    (-1, 1, 0, 2**-20),
    (0, 1, 1, 1 + 2**-20),
    (30, 1, -(2**-20), 0),
    (2**20, 1, -(2**-24), 0),
    (0, 2**60, -(2**-60), 2**-59),
    # Extreme scales
    (0, 2**-100, 2**-100, INF),
    (-(2**120), 2**120, -(2**120), 1.5 * 2**120),
    # float64 only
    (1.6, 0.1, -1, 1),
    (0.3, 0.7, 0.1, 0.1000007),
    (-700_000.3, 0.7, 1e-9, INF),
    (299_999.9, 0.3, -1.1e-6, 1e-7),
    (0, 1e-300, -3e-300, INF),
    (-1e308, 1.1e308, -1.7e308, 1.7e308),
    (0, 1.7e308, -1e308, 1.6e308),
]
FRACTIONS = [0, 0.001, 0.3, 0.5, 0.96875, 1]
SHARES = [2**-149, 2**-83, 2**-52, 2**-24, 0.125, 0.5, 0.75, 1 - 2**-10, 1 - 2**-24]
FLOAT64_SHARES = [5e-324, 1e-310, 1e-200, 0.3, 1 - 2**-53]


def to_float32(x):
    return struct.unpack("f", struct.pack("f", x))[0] if abs(x) < 3e38 else math.copysign(INF, x)


def encode(x):
    return x if math.isfinite(x) else {"number": json.dumps(x)}


def pair(value):
    high = float(value)
    return [encode(high), float(value - high) if math.isfinite(high) else 0]


class TruncatedNormal:
    def __init__(self, mean, stddev, low, high):
        self.mean, self.stddev, self.low, self.high = map(mp.mpf, (mean, stddev, low, high))
        self.a, self.b = self.standardize(low), self.standardize(high)
        # The smaller tails keep their digits.
        side = -1 if self.a > 0 else 1
        self.mass = abs(mp.ncdf(side * self.b) - mp.ncdf(side * self.a))
        self.at_low, self.at_high = (mp.npdf(z) / self.mass for z in (self.a, self.b))
        self.first = self.at_low - self.at_high
        ends = ((self.a, self.at_low), (self.b, -self.at_high))
        self.second = 1 + mp.fsum(z * density for z, density in ends if density)
        self.spread = mp.sqrt(self.second - self.first**2)

    def standardize(self, x):
        return (x - self.mean) / self.stddev

    def log_prob(self, x):
        return mp.log(mp.npdf(self.standardize(x)) / (self.mass * self.stddev))

    def derivatives(self, x):
        """By x, the mean, the stddev and each bound."""
        z = self.standardize(x)
        slopes = (-z, z - self.first, z * z - self.second, self.at_low, -self.at_high)
        return [slope / self.stddev for slope in slopes]

    def sample_derivatives(self, x):
        """By the mean, the stddev and each bound, with the quantile of x held still."""
        z, a, b = self.standardize(x), self.a, self.b
        side = -1 if z > 0 else 1  # The smaller tail keeps its digits.
        cdf_z, cdf_a, cdf_b = (mp.ncdf(side * value) for value in (z, a, b))
        u = (cdf_z - cdf_a) / (cdf_b - cdf_a)
        by_low = (cdf_b - cdf_z) / (cdf_b - cdf_a) * mp.npdf(a) / mp.npdf(z)
        by_high = u * mp.npdf(b) / mp.npdf(z)
        by_stddev = z - (a * by_low if by_low else 0) - (b * by_high if by_high else 0)
        return [1 - by_low - by_high, by_stddev, by_low, by_high]

    def quantile_derivatives(self, u):
        """By u and each parameter, at the double nearest to the quantile."""
        x = float(self.quantile(u))
        return [mp.exp(-self.log_prob(x)), *self.sample_derivatives(x)]

    def quantile(self, u):
        """Newton's method on the logarithm of the smaller tail, which is concave."""
        below = mp.ncdf(self.a) + mp.mpf(u) * self.mass
        above = mp.ncdf(-self.b) + (1 - mp.mpf(u)) * self.mass
        wanted = mp.log(min(below, above))
        z, step = mp.sqrt(-2 * wanted), 1
        while abs(step) > mp.mpf(10) ** -100:
            step = (mp.log(mp.ncdf(-z)) - wanted) * mp.ncdf(-z) / mp.npdf(z)
            z += step
        return self.mean + self.stddev * (-z if below < above else z)

    def points(self):
        """Across the interval, or across the part of an endless one that has any mass."""
        mode = min(max(self.mean, self.low), self.high)
        reach = 8 * self.spread * self.stddev
        first = self.low if mp.isfinite(self.low) else mode - reach
        last = self.high if mp.isfinite(self.high) else mode + reach
        return [float(first + (last - first) * fraction) for fraction in FRACTIONS]


def case_of(parameters, shares):
    distribution = TruncatedNormal(*parameters)
    points = distribution.points()
    if all(to_float32(value) == value for value in parameters):
        points = [to_float32(x) for x in points]
    return {
        "parameters": list(map(encode, parameters)),
        "stddev": float(distribution.spread * distribution.stddev),
        "x": points,
        "logProbs": [pair(distribution.log_prob(x)) for x in points],
        "derivatives": [list(map(float, distribution.derivatives(x))) for x in points],
        "sampleDerivatives": [list(map(pair, distribution.sample_derivatives(x))) for x in points],
        "u": shares,
        "quantiles": [pair(distribution.quantile(u)) for u in shares],
        "quantileDerivatives": [list(map(pair, distribution.quantile_derivatives(u))) for u in shares],
    }


if __name__ == "__main__":
    cases = (case_of(parameters, SHARES + FLOAT64_SHARES) for parameters in DISTRIBUTIONS)
    lines = ",\n".join(json.dumps(case, separators=(",", ":")) for case in cases)
    pathlib.Path(__file__).with_suffix(".json").write_text(f'{{"cases":[\n{lines}\n]}}\n')
