from recorder import REAL_DTYPES, np, record, save, tf, uniform

TOP_K = "tuple(tf.math.top_k(x, k))"
# Ranked by the logits: two of those may round to one log-probability.
TOP_LOG_PROBS = (
    "(lambda i, x: (tf.gather(tf.nn.log_softmax(x / temperature), i, batch_dims=1), i))"
    "(tf.math.top_k(logits, k).indices,"
    " tf.cast(logits, tf.float32) if logits.dtype.size == 2 else logits)"
)
# TensorFlow draws from half types in float64 too.
CATEGORICAL = "tf.random.stateless_categorical(logits, numSamples, tf.constant(seed, tf.int64), tf.int32)"

cases = []
for dtype in REAL_DTYPES:
    ties = tf.round(uniform([2, 90], dtype, -3, 3))
    special = tf.constant([[1, np.nan, 3, 3, -np.inf]], dtype)
    for x, k in [(uniform([2, 3, 5], dtype, -3, 3), 2), (ties, 1), (ties, 40), (special, 4)]:
        cases.append(record("topK", TOP_K, x=x, k=k))
    for shape, k, temperature in [([3, 7], 7, 1.0), ([2, 100], 5, 0.5)]:
        logits = uniform(shape, dtype, -4, 4)
        cases.append(record("topLogProbs", TOP_LOG_PROBS, logits=logits, k=k, temperature=temperature))

    masked = tf.where(uniform([2, 150], dtype, 0, 1) < 0.1, uniform([2, 150], dtype, -2, 2), -np.inf)
    for logits, numSamples, seed in [
        (uniform([7, 3], dtype, -2, 2), 5, [1, 2]),
        (masked, 9, [-5, 2**62]),
        (uniform([1, 700], dtype, -110, -100), 101, [7, 2024]),
    ]:
        cases.append(record("statelessCategorical", CATEGORICAL, logits=logits, numSamples=numSamples, seed=seed))
save(__file__, cases)
