"""Seeds derived from seeds, in both of TensorFlow's widths."""

from recorder import record, save, tf

NARROW = [[1, 2], [0, 0], [-(2**31), 2**31 - 1], [-5, 77]]
WIDE = [[2**31, 3], [-(2**40), -1], [2**63 - 1, -(2**63)]]
SEEDS = [(seed, "int32") for seed in NARROW] + [(seed, "int64") for seed in NARROW + WIDE]
DATA = [(7, "int32"), (-(2**31), "int32"), (7, "int64"), (2**31, "int64"), (-(2**62) - 1, "int64")]

SPLIT = "tf.random.split(tf.constant(seed, width), count).numpy().tolist()"
FOLD = "tf.random.fold_in(tf.constant(seed, 'int64'), tf.constant(data, width)).numpy().tolist()"

cases = [
    record("splitSeed", SPLIT, seed=seed, width=width, count=count)
    for seed, width in SEEDS
    for count in (1, 5)
]
cases += [
    record("foldIn", FOLD, seed=seed, data=data, width=width)
    for seed in (NARROW[0], NARROW[2], WIDE[2])
    for data, width in DATA
]
save(__file__, cases)
