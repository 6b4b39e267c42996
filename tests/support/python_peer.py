"""Runs a native library for python.js: one JSON request a line, one answer a line.

    python_peer.py                   prints the libraries that this Python has
    python_peer.py LIBRARY THREADS   serves one of them
"""

import ctypes
import importlib.util
import json
import pathlib
import sys
import time

import numpy as np

LIBLLAMA = next(pathlib.Path(sys.prefix, "lib").glob("libllama.*"), None)


# Each of these gives the names that an expression may use, and how to convert an array.


def tensorflow(threads):
    import tensorflow as tf

    tf.config.threading.set_intra_op_parallelism_threads(threads)
    tf.config.threading.set_inter_op_parallelism_threads(1)

    def gradient(op, dy, *operands):
        with tf.GradientTape() as tape:
            tape.watch(operands)
            result = op(*operands)
        return tape.gradient(result, operands, dy)

    return {"tf": tf, "gradient": gradient, "temperature": 1}, tf.constant


def torch(threads):
    import torch

    torch.set_num_threads(threads)
    torch.set_grad_enabled(False)
    return {"torch": torch}, lambda array: torch.from_numpy(array).clone()


def scipy(_threads):
    import scipy.special
    import scipy.stats

    return {"scipy": scipy, **vars(scipy.stats)}, np.asarray


def llama(_threads):
    from llama_samplers import Samplers

    return {"llama": Samplers(ctypes.CDLL(str(LIBLLAMA)))}, np.asarray


def flatten(result):
    """Every value of a result, as real numbers."""
    if isinstance(result, (list, tuple)):
        return [part for each in result for part in flatten(each)]
    array = np.ravel(np.asarray(result))
    return [array.view(array.real.dtype).astype(np.float64)]


def sample(call, ms, pause_ms):
    """Nanoseconds a call, as timing.js measures them."""
    call()
    time.sleep(pause_ms / 1000)
    start, calls = time.perf_counter_ns(), 0
    while calls == 0 or (not pause_ms and elapsed < ms * 1e6):
        call()
        calls += 1
        elapsed = time.perf_counter_ns() - start
    return elapsed / calls


def wait_for_idle_threads():
    for _ in range(100):
        before = time.process_time()
        time.sleep(0.005)
        if time.process_time() - before < 0.0015:
            return


def serve(library, threads):
    names, convert = {"tensorflow": tensorflow, "torch": torch, "scipy": scipy, "llama": llama}[library](threads)

    def load(given):
        if "file" in given:
            return convert(np.fromfile(given["file"], given["dtype"]).reshape(given["shape"]))
        return convert(np.array(given["value"], given["dtype"])) if "dtype" in given else given["value"]

    print("{}", flush=True)
    for line in sys.stdin:
        request = json.loads(line)
        try:
            if "expression" in request:
                inputs = {name: load(given) for name, given in request["inputs"].items()}
                call = eval(f"lambda: ({request['expression']})", {"np": np, **names, **inputs})
                parts = flatten(call())
                np.concatenate(parts).tofile(request["resultFile"])
                answer = {"value": [len(part) for part in parts]}
            else:
                answer = {"value": sample(call, request["ms"], request["pauseMs"])}
        except Exception as error:
            answer = {"error": repr(error)}
        if threads > 1:
            wait_for_idle_threads()
        print(json.dumps(answer), flush=True)


if len(sys.argv) > 1:
    serve(sys.argv[1], int(sys.argv[2]))
else:
    found = [name for name in ["tensorflow", "torch", "scipy"] if importlib.util.find_spec(name)]
    print(json.dumps(found + (["llama"] if LIBLLAMA else [])))
