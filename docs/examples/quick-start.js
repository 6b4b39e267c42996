// The five ops and a sampling step, on a real language model's logits for six prompts.
import {
  init,
  l2Loss,
  logSoftmax,
  scalarSummary,
  statelessCategorical,
  statelessParameterizedTruncatedNormal,
  topLogProbs,
  xlog1py,
} from 'lanewise';
import { loadLogits } from '../../web/data/load.js';

function timed(label, run) {
  const start = performance.now();
  const result = run();
  console.log(`${(performance.now() - start).toFixed(2).padStart(8)} ms  ${label}`);
  return result;
}

const sum = (values) => values.reduce((total, value) => total + value, 0);

const { threads, reason } = await init();
console.log(`lanewise on ${threads} thread(s)${reason ? `: ${reason}` : ''}\n`);

const { logits, rows, vocabulary } = await loadLogits();
const size = `[${logits.shape.join(', ')}]`;

// How surprised is the model by the token that really comes next?
const logProbs = timed(`logSoftmax of DistilGPT2's logits ${size}`, () => logSoftmax(logits));
const losses = rows.map(({ next }, row) => -logProbs.data[row * vocabulary.length + next]);

// How many different tokens would 1,000 draws give? One is missed with log-probability
// 1000 · ln(1 − p), and most p are so small that 1 − p is 1 in float32.
const minusP = logProbs.data.map((logProb) => -Math.exp(logProb));
const logMissed = timed(`xlog1py [${minusP.length}]`, () => xlog1py(1000, minusP));
const drawn = sum(logMissed.data.map((log) => -Math.expm1(log)));

// Fresh weights for a new output layer, within two standard deviations, and their weight decay.
// They are the ones that TensorFlow draws for this seed.
const shape = [64, vocabulary.length];
const weights = timed(`statelessParameterizedTruncatedNormal [${shape.join(', ')}]`, () =>
  statelessParameterizedTruncatedNormal(shape, [7, 42], {
    stddevs: 0.02,
    minvals: -0.04,
    maxvals: 0.04,
  }),
);
const penalty = timed('l2Loss of those weights', () => l2Loss(weights));

const report = {
  'loss/cross_entropy': sum(losses) / rows.length,
  'loss/l2': penalty,
  'sampling/distinct_tokens': drawn / rows.length,
};
const summary = timed('scalarSummary of 3 values', () =>
  scalarSummary(Object.keys(report), Object.values(report)),
);

// A sampling step for each prompt. Neither op builds an array as large as the vocabulary.
const tokens = timed(`statelessCategorical with top-p ${size}`, () =>
  statelessCategorical(logits, 1, [7, 42], { temperature: 0.8, topP: 0.95 }),
);
const top = timed(`topLogProbs ${size}`, () => topLogProbs(logits, 1));

console.log();
rows.forEach(({ prompt }, row) => {
  const [sampled, likeliest] = [tokens, top.indices].map(({ data }) => vocabulary[data[row]]);
  const percent = (100 * Math.exp(top.values.data[row])).toFixed(1);
  console.log(`${prompt}[${sampled}]  likeliest: ${JSON.stringify(likeliest)}, ${percent}%`);
});

console.log();
for (const [tag, value] of Object.entries(report)) console.log(`${tag} = ${value.toFixed(4)}`);
console.log(`Summary, ${summary.length} bytes: ${Buffer.from(summary).toString('hex')}`);
