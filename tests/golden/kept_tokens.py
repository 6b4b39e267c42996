"""Records which of GPT-2's tokens the logits processors of Python's Transformers keep.

    pip install torch transformers
    python -B tests/golden/kept_tokens.py
"""

import json
import pathlib

import numpy as np
import torch
import transformers

PROCESSORS = {
    "temperature": transformers.TemperatureLogitsWarper,
    "topK": transformers.TopKLogitsWarper,
    "topP": transformers.TopPLogitsWarper,
    "minP": transformers.MinPLogitsWarper,
}
FILTERS = [
    {"topK": 50},
    {"topP": 0.6},
    {"temperature": 0.7, "topP": 0.9},
    {"minP": 0.02},
    {"temperature": 1.5, "topK": 200, "topP": 0.8},
    {"temperature": 0.8, "topK": 100, "topP": 0.95, "minP": 0.05},
]

script = pathlib.Path(__file__)
logits = np.fromfile(script.parents[2] / "web/data/logits.f32", "<f4").reshape(-1, 50257)

cases = []
for filters in FILTERS:
    scores = torch.from_numpy(logits).double()
    for name, setting in filters.items():
        scores = PROCESSORS[name](setting)(None, scores)
    kept = [row.isfinite().nonzero().flatten().tolist() for row in scores]
    cases.append(json.dumps({"filters": filters, "kept": kept}, separators=(",", ":")))

lines = ",\n".join(cases)
text = f'{{"transformers":"{transformers.__version__}","cases":[\n{lines}\n]}}\n'
script.with_suffix(".json").write_text(text)
