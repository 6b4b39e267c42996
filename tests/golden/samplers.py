"""Whole small draws, and the first and last samples of long ones.

lanewise accepts the candidates of conda-forge's build, which fuses multiply-adds. PyPI's parts
from it within the long float32 draw in the far tail.

    micromamba create -p DIR -c conda-forge tensorflow-cpu=2.19.1
    DIR/bin/python -B tests/golden/samplers.py
"""

import math

from recorder import FULL_DTYPES, record, save, uniform

TRUNCATED = "statelessParameterizedTruncatedNormal"
CALLS = {
    TRUNCATED: "tf.random.stateless_parameterized_truncated_normal(shape, np.int64(seed), "
    "*(np.asarray(p, dtype) for p in (means, stddevs, minvals, maxvals)))",
    "statelessUniform": "tf.random.stateless_uniform(shape, np.int64(seed), minval, maxval, dtype)",
    "statelessNormal": "tf.random.stateless_normal(shape, np.int64(seed), mean, stddev, dtype)",
}
# One candidate that is decided differently changes every later sample, so the last ones vouch for all.
EXCERPT = "{}.numpy().ravel()[np.r_[:8, -8:0]]"

SEEDS = [[1, 2], [0, 0], [-1, -(2**31) - 1], [2**63 - 1, -(2**63)], [2**53 - 1, 2**32]]

# Samples, mean, stddev and bounds.
REGIMES = [
    (10**7, 0, 1, -2, 2),
    (10**6, 5, 0.25, -math.inf, 5.1),
    (10**5, -1, 3, -1, math.inf),
    (10**5, 0, 1, -0.5, 0.5),
    (10**5, 0.3, 1, 0, 1),
    (10**5, 2, 0.5, -3.02, -3),
    (10**6, 0, 1, 30.3, 30.32),
    (10**5, 0, 1, 3, math.inf),
    (10**5, 0, 2, 1, 6),
    (10**5, 10, 0.5, -math.inf, -5.9),
]


def draws(dtype):
    """Each call's op, shape and parameters."""
    for samples, mean, stddev, low, high in REGIMES:
        yield TRUNCATED, [samples], dict(means=mean, stddevs=stddev, minvals=low, maxvals=high)
    for shape in [[12], [2, 3, 12], [1001, 12]]:
        mixed = dict(means=uniform([12], dtype, -3, 3), stddevs=uniform([12], dtype, 0.3, 2))
        yield TRUNCATED, shape, dict(**mixed, minvals=-1, maxvals=uniform([12], dtype, 0, 3))
    crossed = dict(means=uniform([4, 1], dtype, -3, 3), stddevs=uniform([3], dtype, 0.3, 2))
    yield TRUNCATED, [2, 4, 3], dict(**crossed, minvals=0, maxvals=math.inf)
    for shape in [[], [7], [10**6 + 1]]:
        yield "statelessUniform", shape, dict(minval=0, maxval=1)
        yield "statelessNormal", shape, dict(mean=0, stddev=1)
    yield "statelessUniform", [3, 5], dict(minval=uniform([3, 1], dtype, -9, 0), maxval=0.1)
    yield "statelessNormal", [3, 5], dict(mean=-7.5, stddev=uniform([5], dtype, 0.1, 9))


cases = []
for dtype in FULL_DTYPES:
    for op, shape, parameters in draws(dtype):
        call = EXCERPT.format(CALLS[op]) if math.prod(shape) > 100 else CALLS[op]
        seed = SEEDS[len(cases) % len(SEEDS)]
        cases.append(record(op, call, shape=shape, seed=seed, dtype=dtype.name, **parameters))
save(__file__, cases)
