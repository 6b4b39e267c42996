// Seeded top-p and min-p sampling through Transformers.js, with each step's likeliest tokens.
import { parseArgs } from 'node:util';
import { init } from 'lanewise';
import { loadModel } from './load-model.js';
import { seededSampler } from './logits-processor.js';

const USAGE =
  'Usage: node generate.js <hub name or folder> [prompt] [--seed N] [--tokens N] [--threads N] [--dtype fp16]';

const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: {
    seed: { type: 'string', default: '1' },
    tokens: { type: 'string', default: '24' },
    threads: { type: 'string' },
    dtype: { type: 'string', default: 'fp32' },
  },
});
const [name, prompt = 'The train was late, and by the time we arrived'] = positionals;
if (!name) {
  console.error(USAGE);
  process.exit(1);
}

const { threads } = await init({ threads: values.threads && Number(values.threads) });
const { model, tokenizer } = await loadModel(name, { dtype: values.dtype });
console.log(`lanewise on ${threads} thread(s)\n`);

const quoted = (token) => JSON.stringify(tokenizer.decode([token]));

function report([token], { indices, values: logProbs }) {
  const top = Array.from(indices.data, (id, i) => `${quoted(id)} ${logProbs.data[i].toFixed(3)}`);
  console.log(`${quoted(token).padEnd(16)} top: ${top.join(', ')}`);
}

const sampler = seededSampler({
  seed: BigInt(values.seed),
  temperature: 0.8,
  topP: 0.95,
  minP: 0.02,
  alternatives: 3,
  report,
});
const output = await model.generate({
  ...tokenizer(prompt),
  max_new_tokens: Number(values.tokens),
  do_sample: false,
  logits_processor: [sampler],
});
console.log(`\n${tokenizer.batch_decode(output, { skip_special_tokens: true })[0]}`);
