import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { AutoModelForCausalLM, AutoTokenizer } from '@huggingface/transformers';

/** A language model and its tokenizer, from a folder or by its name on the Hugging Face hub. */
export async function loadModel(name, options) {
  // Transformers.js would take a relative path such as build/distilgpt2 for a hub name.
  const source = existsSync(name) ? resolve(name) : name;
  return {
    model: await AutoModelForCausalLM.from_pretrained(source, options),
    tokenizer: await AutoTokenizer.from_pretrained(source),
  };
}
