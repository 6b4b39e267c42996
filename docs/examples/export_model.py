"""Exports a causal language model for Transformers.js, for models whose hub page has no ONNX file.

    pip install torch transformers onnx onnxscript
    python docs/examples/export_model.py distilbert/distilgpt2 build/distilgpt2

The folder then serves the dtypes fp32 and fp16.
"""

import argparse
from pathlib import Path

import torch
from transformers import AutoModelForCausalLM, AutoTokenizer, DynamicCache


class FlatCache(torch.nn.Module):
    """The model with its cache as a flat list of tensors: each layer's keys, then its values."""

    def __init__(self, model):
        super().__init__()
        self.model = model

    def forward(self, input_ids, attention_mask, position_ids, past):
        cache = DynamicCache()
        for layer, (keys, values) in enumerate(zip(past[::2], past[1::2])):
            cache.update(keys, values, layer)
        output = self.model(
            input_ids,
            attention_mask=attention_mask,
            position_ids=position_ids,
            past_key_values=cache,
        )
        return output.logits, *flatten(cache)


def flatten(cache):
    return [tensor for layer in cache.layers for tensor in (layer.keys, layer.values)]


@torch.no_grad()
def export(name, dtype, file):
    model = AutoModelForCausalLM.from_pretrained(name, dtype=dtype, attn_implementation="eager")

    # An example step to trace: a batch of 2, with 3 tokens cached and 4 new ones.
    past = flatten(model(torch.zeros(2, 3, dtype=torch.int64)).past_key_values)
    input_ids = torch.zeros(2, 4, dtype=torch.int64)
    attention_mask = torch.ones(2, 7, dtype=torch.int64)
    position_ids = torch.arange(3, 7).repeat(2, 1)

    # Transformers.js finds the inputs, and the batch axis of the cache, by these names.
    entries = [f"{layer}.{kind}" for layer in range(len(past) // 2) for kind in ("key", "value")]
    new_tokens = {0: "batch_size", 1: "sequence_length"}
    all_tokens = {0: "batch_size", 1: "total_sequence_length"}
    cached_tokens = {0: "batch_size", 2: "past_sequence_length"}
    torch.onnx.export(
        FlatCache(model).eval(),
        (input_ids, attention_mask, position_ids, past),
        file,
        input_names=["input_ids", "attention_mask", "position_ids"]
        + [f"past_key_values.{entry}" for entry in entries],
        output_names=["logits"] + [f"present.{entry}" for entry in entries],
        dynamic_shapes=(new_tokens, all_tokens, new_tokens, [cached_tokens] * len(past)),
        external_data=False,
        verbose=False,
    )
    return model


parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
parser.add_argument("model", help="a name on the Hugging Face hub, or a folder")
parser.add_argument("folder", type=Path, help="where to write")
args = parser.parse_args()

graphs = args.folder / "onnx"
graphs.mkdir(parents=True, exist_ok=True)
model = export(args.model, torch.float32, graphs / "model.onnx")
export(args.model, torch.float16, graphs / "model_fp16.onnx")
model.config.save_pretrained(args.folder)
model.generation_config.save_pretrained(args.folder)
AutoTokenizer.from_pretrained(args.model).save_pretrained(args.folder)
