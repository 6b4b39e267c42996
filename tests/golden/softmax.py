from math import inf, nan

from recorder import FULL_DTYPES, REAL_DTYPES, record, save, tf, uniform

FORWARD = {
    "logSoftmax": "tf.nn.log_softmax(logits / temperature, axis)",
    "softmax": "tf.nn.softmax(logits / temperature, axis)",
}
# TensorFlow's own gradient code takes the forward result, but is reached through the logits.
BACKWARD = {
    "logSoftmaxGrad": "gradient(lambda logits: {}, dy, logits)[0]".format(FORWARD["logSoftmax"]),
    "softmaxGrad": "gradient(lambda logits: {}, dy, logits)[0]".format(FORWARD["softmax"]),
}
LOG_SUM_EXP = "tf.reduce_logsumexp(logits, axis)"
LOSS = "tf.nn.sparse_softmax_cross_entropy_with_logits(labels, logits)"
LOSS_GRADIENT = f"gradient(lambda logits: {LOSS}, dy, logits)[0]"

# TensorFlow has no ops for these, or none with these options, so they are its formulas.
LOG_P = "tf.nn.log_softmax({} / temperature, axis)"
TEMPERED_SUM = "tf.reduce_logsumexp(logits / temperature, axis)"
ENTROPY = "-tf.reduce_sum(tf.exp({0}) * {0}, axis)".format(LOG_P.format("logits"))
DIVERGENCE = "tf.reduce_sum(tf.exp({0}) * ({0} - {1}), axis)".format(
    LOG_P.format("pLogits"), LOG_P.format("qLogits")
)
CLASSES_LAST = "tf.experimental.numpy.moveaxis(logits / temperature, axis, -1)"
TEMPERED_LOSS = f"tf.nn.sparse_softmax_cross_entropy_with_logits(labels, {CLASSES_LAST})"
SMOOTHED = "labels * (1 - labelSmoothing) + labelSmoothing / logits.shape[axis]"
SOFT_LOSS = f"tf.nn.softmax_cross_entropy_with_logits({SMOOTHED}, logits / temperature, axis)"

SPECIAL_ROWS = [[1, -inf, 2], [1, nan, 2], [1, inf, 2], [-inf, -inf, -inf], [1e8, -1e8, 1e8]]


def forward_cases(logits, axis, temperature):
    for op, call in FORWARD.items():
        yield record(op, call, logits=logits, axis=axis, temperature=temperature)
    yield record("logSumExp", LOG_SUM_EXP, logits=logits, axis=axis)


def backward_cases(logits, axis, temperature):
    inputs = {"logits": logits, "axis": axis, "temperature": temperature}
    dy = uniform(logits.shape, logits.dtype, -1, 1)
    for (op, call), forward in zip(BACKWARD.items(), FORWARD.values()):
        output = eval(forward, {"tf": tf, **inputs})
        yield record(op, call, dy=dy, output=output, **inputs)


def cross_entropy_cases(logits, labels):
    dy = uniform(labels.shape, logits.dtype, -1, 1)
    yield record("sparseSoftmaxCrossEntropy", LOSS, logits=logits, labels=labels)
    yield record("sparseSoftmaxCrossEntropyGrad", LOSS_GRADIENT, dy=dy, logits=logits, labels=labels)


def reduction_cases(shape, dtype, axis, temperature, smoothing):
    inputs = {"logits": uniform(shape, dtype, -3, 3), "axis": axis, "temperature": temperature}
    rows = tf.reduce_sum(inputs["logits"], axis).shape
    dy = uniform(rows, dtype, -1, 1)
    classes = tf.cast(uniform(rows, tf.float64, 0, shape[axis]), tf.int32)
    soft = tf.nn.softmax(uniform(shape, dtype, -3, 3), axis)
    one_hot = tf.one_hot(classes, shape[axis], axis=axis, dtype=dtype)
    for op, call, more in [
        ("logSumExp", TEMPERED_SUM, {}),
        ("sparseSoftmaxCrossEntropy", TEMPERED_LOSS, {"labels": classes}),
        ("softmaxCrossEntropy", SOFT_LOSS, {"labels": soft, "labelSmoothing": 0}),
        ("softmaxCrossEntropy", SOFT_LOSS, {"labels": one_hot, "labelSmoothing": smoothing}),
    ]:
        yield record(op, call, **inputs, **more)
        backward = f"gradient(lambda logits: {call}, dy, logits)[0]"
        yield record(f"{op}Grad", backward, dy=dy, **inputs, **more)
    yield record("entropy", ENTROPY, **inputs)
    p, q = inputs.pop("logits"), uniform(shape, dtype, -3, 3)
    yield record("klDivergence", DIVERGENCE, pLogits=p, qLogits=q, **inputs)


cases = []
for dtype in REAL_DTYPES:
    for shape, axis, temperature in [([2, 19], -1, 1), ([5, 3], 0, 0.5), ([2, 4, 3], 1, 1.75)]:
        logits = uniform(shape, dtype, -3, 3)
        cases += forward_cases(logits, axis, temperature)
        cases += backward_cases(logits, axis, temperature)
    cases += cross_entropy_cases(uniform([3, 11], dtype, -3, 3), tf.constant([0, 10, 4]))
    cases += cross_entropy_cases(uniform([2, 2, 3], dtype, -3, 3), tf.constant([[2, 0], [1, 1]], tf.int64))
for dtype in FULL_DTYPES:
    cases += forward_cases(tf.constant(SPECIAL_ROWS, dtype), -1, 1)
for dtype in REAL_DTYPES:
    cases += reduction_cases([2, 7], dtype, -1, 1, 0)
    cases += reduction_cases([2, 4, 3], dtype, 1, 2, 0.25)
save(__file__, cases)
