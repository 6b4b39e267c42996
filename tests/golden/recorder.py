"""Records calls to real TensorFlow, for tests that run without Python.

Each other script here covers one family of ops and writes the JSON file of its own name:

    pip install tensorflow==2.22.1 tensorboard 'numpy<2.6'
    python -B tests/golden/softmax.py

samplers.py needs another build of TensorFlow, and names it.
"""

import base64
import json
import math
import os
import pathlib

# Record TensorFlow's own kernels, not the ones that oneDNN puts in their place on some CPUs.
# This must come before TensorFlow loads, so scripts take `tf` from here.
os.environ["TF_ENABLE_ONEDNN_OPTS"] = "0"

import numpy as np
import tensorflow as tf

# TensorFlow's samples depend on its thread count.
tf.config.threading.set_intra_op_parallelism_threads(1)

REAL_DTYPES = [tf.float16, tf.bfloat16, tf.float32, tf.float64]
FULL_DTYPES = [tf.float32, tf.float64]

_generator = np.random.default_rng(1)


def uniform(shape, dtype, low, high):
    """A repeatable random tensor."""
    return tf.cast(_generator.uniform(low, high, shape), dtype)


def gradient(function, dy, *operands):
    """The gradient of `function` for each operand, given `dy` for its result."""
    with tf.GradientTape() as tape:
        tape.watch(operands)
        result = function(*operands)
    return tape.gradient(result, operands, output_gradients=dy)


def record(op, call, **inputs):
    """A case for `op`: evaluates the expression `call` on `inputs`, and keeps all three."""
    result = eval(call, {"tf": tf, "np": np, "gradient": gradient, **inputs})
    return {"op": op, "call": call, "inputs": _encode(inputs), "result": _encode(result)}


def save(script, cases):
    """Writes the cases, one a line, beside `script`."""
    lines = ",\n".join(json.dumps(case, separators=(",", ":")) for case in cases)
    text = f'{{"tensorflow":"{tf.__version__}","cases":[\n{lines}\n]}}\n'
    pathlib.Path(script).with_suffix(".json").write_text(text)


def _encode(value):
    """Spells out what JSON cannot hold exactly; tests/support/golden.js reads it back."""
    if tf.is_tensor(value):
        return _encode(value.numpy())
    if isinstance(value, bytes):
        return _encode(np.frombuffer(value, np.uint8))
    if isinstance(value, (np.ndarray, np.generic)):
        data = base64.b64encode(value.tobytes()).decode()
        return {"dtype": value.dtype.name, "shape": list(value.shape), "base64": data}
    if isinstance(value, dict):
        return {key: _encode(item) for key, item in value.items()}
    if isinstance(value, (list, tuple)):
        return [_encode(item) for item in value]
    if isinstance(value, float) and not math.isfinite(value):
        return {"number": json.dumps(value)}
    if isinstance(value, int) and abs(value) >= 2**53:
        return {"bigint": str(value)}
    return value
