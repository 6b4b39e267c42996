import os

# This implementation of protocol buffers writes a map's entries in the order of their insertion.
os.environ["PROTOCOL_BUFFERS_PYTHON_IMPLEMENTATION"] = "python"

from recorder import record, save

PLUGIN = "__import__('importlib').import_module('tensorboard.plugins.{}.summary_v2')"
TEXT = PLUGIN.format("text") + ".text_pb(tag, text).SerializeToString()"
HPARAMS = (
    PLUGIN.format("hparams")
    + ".hparams_pb(values, trial_id='', start_time_secs=seconds).SerializeToString()"
)

cases = []
# The last are around the sizes at which the length of the text, or of a message around it, gains a byte.
for tag, text in [
    ("notes", "# Run 7\n\n*Gewichte* ⚖ 📉 \0 <b>"),
    ("", ""),
    *[("損失", "x" * size) for size in [101, 102, 103, 104, 121, 122, 127, 128]],
]:
    cases.append(record("text", TEXT, tag=tag, text=text))

for values in [
    {},
    {"dropout": 0.1, "layers": 3, "optimizer": "adam", "shuffle": True},
    {"": "", "a b": "c d", "off": False, "zero": 0, "é": "📉", "損失": -1e300},
    {"prompt": "x" * 200},
]:
    cases.append(record("hparams", HPARAMS, values=values, seconds=1_700_000_000.5))
save(__file__, cases)
