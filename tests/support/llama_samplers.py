"""llama.cpp's samplers, which need no model, through ctypes."""

import functools
from ctypes import Structure, byref, c_bool, c_float, c_int32, c_int64, c_size_t, c_uint32, c_void_p, memmove

import numpy as np

TOKEN = np.dtype([("id", np.int32), ("logit", np.float32), ("p", np.float32)])


class TokenArray(Structure):
    _fields_ = [("data", c_void_p), ("size", c_size_t), ("selected", c_int64), ("sorted", c_bool)]


class Samplers:
    def __init__(self, library):
        self.library = library
        self.logits = None

    def create(self, name, *args):
        function = getattr(self.library, f"llama_sampler_init_{name}")
        function.restype = c_void_p
        return c_void_p(function(*args))

    def apply(self, logits, samplers):
        """A sampler's input is set up by one copy, which is no slower than llama.cpp's own loop."""
        if logits is not self.logits:
            self.logits = logits
            self.fresh = np.zeros(logits.size, TOKEN)
            self.fresh["id"], self.fresh["logit"] = np.arange(logits.size), logits.ravel()
            self.tokens = self.fresh.copy()
            self.ids = self.tokens["id"]
            self.addresses = self.tokens.ctypes.data, self.fresh.ctypes.data
        memmove(*self.addresses, self.fresh.nbytes)
        array = TokenArray(self.addresses[0], logits.size, -1, False)
        for sampler in samplers:
            self.library.llama_sampler_apply(sampler, byref(array))
        return array

    @functools.cache
    def selecting(self, k):
        return [self.create("greedy") if k == 1 else self.create("top_k", c_int32(k))]

    @functools.cache
    def drawing(self, temperature, top_k, top_p, min_p):
        """Top-k goes first, where it is cheapest: a temperature changes no rank."""
        steps = [
            top_k > 0 and self.create("top_k", c_int32(top_k)),
            temperature != 1 and self.create("temp", c_float(temperature)),
            top_p < 1 and self.create("top_p", c_float(top_p), c_size_t(1)),
            min_p > 0 and self.create("min_p", c_float(min_p), c_size_t(1)),
            self.create("dist", c_uint32(1)),
        ]
        return [step for step in steps if step]

    def top_k(self, logits, k):
        array = self.apply(logits, self.selecting(k))
        return self.ids[array.selected] if k == 1 else self.ids[:k]

    def draw(self, logits, *settings):
        array = self.apply(logits, self.drawing(*settings))
        return self.ids[array.selected]
