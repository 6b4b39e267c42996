"""PyTorch's figures for docs/examples/perplexity.js, from each line alone and with no padding.

    python tests/examples/pytorch_perplexity.py distilbert/distilgpt2 docs/examples/alice.txt
"""

import math
import sys
from pathlib import Path

import torch
from transformers import AutoModelForCausalLM, AutoTokenizer

name, file = sys.argv[1:]
tokenizer = AutoTokenizer.from_pretrained(name)
lines = [line for line in Path(file).read_text("utf-8").splitlines() if line.strip()]

for dtype in (torch.float32, torch.float16):
    model = AutoModelForCausalLM.from_pretrained(name, dtype=dtype)
    total_loss, tokens = 0, 0
    for line in lines:
        ids = tokenizer(line, return_tensors="pt").input_ids
        predicted = ids.shape[1] - 1
        if predicted > 0:
            with torch.no_grad():
                total_loss += model(ids, labels=ids).loss.item() * predicted
            tokens += predicted
    print(f"perplexity over {tokens} tokens, {dtype}: {math.exp(total_loss / tokens):.4f}")
