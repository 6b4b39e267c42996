// A language model's perplexity on a text file, whose lines are scored apart in padded batches.
// The default text is from Lewis Carroll's Alice's Adventures in Wonderland (public domain).
import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { init, sparseSoftmaxCrossEntropy } from 'lanewise';
import { loadModel } from './load-model.js';

const USAGE = 'Usage: node perplexity.js <hub name or folder> [text file] [--dtype fp16]';
const BATCH = 4;
const IGNORED = -100;

/** The logits at one position predict the token at the next. Padding is left out at either end. */
function shiftedLabels({ input_ids, attention_mask }) {
  const masks = attention_mask.tolist();
  return input_ids
    .tolist()
    .map((ids, row) =>
      ids.map((_, at) => (masks[row][at] && masks[row][at + 1] ? Number(ids[at + 1]) : IGNORED)),
    );
}

function fail(message) {
  console.error(message);
  process.exit(1);
}

const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: { dtype: { type: 'string', default: 'fp32' } },
});
const [name = fail(USAGE), file = new URL('alice.txt', import.meta.url)] = positionals;
const lines = readFileSync(file, 'utf8')
  .split(/\r?\n/)
  .filter((line) => line.trim());

await init();
const { model, tokenizer } = await loadModel(name, { dtype: values.dtype });

let [totalLoss, tokens, logitsType] = [0, 0];
for (let first = 0; first < lines.length; first += BATCH) {
  const inputs = tokenizer(lines.slice(first, first + BATCH), { padding: true });
  const [length, limit] = [inputs.input_ids.dims[1], tokenizer.model_max_length];
  if (length > limit) fail(`A line has ${length} tokens, and the model takes ${limit}. Split it.`);

  const { logits } = await model(inputs);
  const labels = shiftedLabels(inputs);

  // One loss a token, 0 where ignored. The log-probabilities are never built, and float16 logits
  // give float32 losses.
  const losses = sparseSoftmaxCrossEntropy(logits, labels, { ignoreIndex: IGNORED });

  totalLoss += losses.data.reduce((sum, loss) => sum + loss, 0);
  tokens += labels.flat().filter((label) => label !== IGNORED).length;
  logitsType = logits.type;
}
if (tokens === 0) fail('Nothing to score: no line has two tokens.');

const perplexity = Math.exp(totalLoss / tokens);
console.log(`perplexity over ${tokens} tokens, ${logitsType} logits: ${perplexity.toFixed(4)}`);
