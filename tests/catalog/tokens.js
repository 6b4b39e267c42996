// From logits to tokens.
export {};
