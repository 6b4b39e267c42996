"""Records a real model's next-token logits in web/data/.

    pip install torch transformers
    python tests/data/record_logits.py
"""

import json
from pathlib import Path

import torch
from transformers import AutoModelForCausalLM, AutoTokenizer

MODEL = "distilbert/distilgpt2"
FOLDER = Path(__file__).parents[2] / "web" / "data"

# Each sentence's last token is the one to predict. They run from nearly certain to wide open.
SENTENCES = [
    "She took the night flight from New York to Los Angeles",
    "The shop is open on Monday, Tuesday, Wednesday and Thursday",
    "for (let i = 0; i < rows.length; i++)",
    "He was thirsty, so he poured himself a glass of water",
    "The train was late, and by the time we arrived it was dark",
    "At the back of the cupboard we found an old teapot, a ladder",
]


def token_texts(tokenizer):
    """Every token's text. A byte that is only part of a character is written as \\xNN."""
    # GPT-2 spells a printable byte as itself, and the others as U+0100 onwards.
    printable = [*range(0x21, 0x7F), *range(0xA1, 0xAD), *range(0xAE, 0x100)]
    others = [byte for byte in range(256) if byte not in printable]
    byte_of = {chr(byte): byte for byte in printable}
    byte_of |= {chr(0x100 + index): byte for index, byte in enumerate(others)}
    return [
        bytes(byte_of[letter] for letter in token).decode("utf-8", "backslashreplace")
        for token in tokenizer.convert_ids_to_tokens(list(range(len(tokenizer))))
    ]


def write_json(name, value, **layout):
    (FOLDER / name).write_text(json.dumps(value, ensure_ascii=False, **layout) + "\n", "utf-8")


tokenizer = AutoTokenizer.from_pretrained(MODEL)
model = AutoModelForCausalLM.from_pretrained(MODEL, dtype=torch.float32)

logits, rows = [], []
for sentence in SENTENCES:
    *prompt, next_token = tokenizer.encode(sentence)
    with torch.no_grad():
        logits.append(model(torch.tensor([prompt])).logits[0, -1])
    distribution = torch.distributions.Categorical(logits=logits[-1].double())
    rows.append(
        {
            "prompt": tokenizer.decode(prompt),
            "next": next_token,
            "nextLogProb": distribution.log_prob(torch.tensor(next_token)).item(),
            "entropy": distribution.entropy().item(),
        }
    )

torch.stack(logits).numpy().astype("<f4").tofile(FOLDER / "logits.f32")
write_json("prompts.json", rows, indent=2)
write_json("vocabulary.json", token_texts(tokenizer), separators=(",", ":"))
