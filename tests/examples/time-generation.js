// How much of a real generation step goes to choosing the token, in each way of choosing it:
// node tests/examples/time-generation.js <hub name or folder> [lanewise's threads]
import { log_softmax } from '@huggingface/transformers';
import { init } from 'lanewise';
import { loadModel } from '../../docs/examples/load-model.js';
import { seededSampler } from '../../docs/examples/logits-processor.js';

const [ROUNDS, TOKENS] = [4, 20];
const JOB = { temperature: 0.8, topP: 0.95, minP: 0.02, alternatives: 5 };
const { temperature, topP, minP, alternatives } = JOB;

/** Draws from `ranked` tokens, likeliest first, whose weights are shares of `total`. */
function drawFiltered(ranked, weightOf, total) {
  const floor = minP * weightOf(ranked[0]);
  let [count, kept] = [0, 0];
  while (count < ranked.length && kept < topP * total && weightOf(ranked[count]) >= floor) {
    kept += weightOf(ranked[count++]);
  }
  let left = Math.random() * kept;
  return ranked.find((token) => (left -= weightOf(token)) <= 0) ?? ranked[0];
}

/** As Python's Transformers does it: normalise, then sort the vocabulary. */
function bySorting(logits) {
  const logProbs = log_softmax(logits);
  const ranked = Uint32Array.from(logits.keys()).sort((a, b) => logits[b] - logits[a]);
  const weights = logProbs.map((logProb) => Math.exp(logProb / temperature));
  const total = weights.reduce((sum, weight) => sum + weight);
  return {
    token: drawFiltered(ranked, (token) => weights[token], total),
    top: Array.from(ranked.subarray(0, alternatives), (token) => [token, logProbs[token]]),
  };
}

/** Two passes that allocate nothing large, and sort only what min-p keeps. */
function byTunedLoop(logits) {
  const top = Array.from({ length: alternatives }, (_, token) => token);
  const byRank = (a, b) => logits[b] - logits[a];
  let lowest = logits[top.sort(byRank).at(-1)];
  for (let token = alternatives; token < logits.length; token++) {
    if (logits[token] <= lowest) continue;
    top[alternatives - 1] = token;
    lowest = logits[top.sort(byRank).at(-1)];
  }
  const largest = logits[top[0]];
  const [candidates, cut, scale] = [[], temperature * Math.log(minP), 1 / temperature];
  let plainTotal = 0;
  let total = 0;
  for (let token = 0; token < logits.length; token++) {
    const gap = logits[token] - largest;
    plainTotal += Math.exp(gap);
    total += Math.exp(gap * scale);
    if (gap >= cut) candidates.push(token);
  }
  const weightOf = (token) => Math.exp((logits[token] - largest) * scale);
  return {
    token: drawFiltered(candidates.sort(byRank), weightOf, total),
    top: top.map((token) => [token, logits[token] - largest - Math.log(plainTotal)]),
  };
}

const forcing = (choose) => (_, logits) => {
  const { token } = choose(logits.data);
  logits.data.fill(-Infinity)[token] = 0;
  return logits;
};

const WAYS = {
  lanewise: { logits_processor: [seededSampler({ ...JOB, seed: 1, report() {} })] },
  'JS, tuned loop': { logits_processor: [forcing(byTunedLoop)] },
  'JS, full sort': { logits_processor: [forcing(bySorting)] },
  'built in, no filter': { do_sample: true, temperature, top_k: 0 },
  'built in, top-p': { do_sample: true, temperature, top_k: 0, top_p: topP },
  'built in, top-k 50': { do_sample: true, temperature, top_k: 50 },
  'built in, greedy': {},
};

const [name, threads] = process.argv.slice(2);
await init({ threads: threads && Number(threads) });
const { model, tokenizer } = await loadModel(name, { dtype: 'fp32' });

// A step is the model's forward pass, and then all that happens until the token is streamed.
let started, forwarded;
const forward = model.forward.bind(model);
model.forward = async (inputs) => {
  started = performance.now();
  const outputs = await forward(inputs);
  forwarded = performance.now();
  return outputs;
};

const steps = Object.fromEntries(Object.keys(WAYS).map((way) => [way, []]));
for (let round = 0; round < ROUNDS; round++) {
  for (const [way, options] of Object.entries(WAYS)) {
    const times = [];
    const put = () => times.push([forwarded - started, performance.now() - forwarded]);
    await model.generate({
      ...tokenizer('The train was late, and by the time we arrived'),
      max_new_tokens: TOKENS,
      do_sample: false,
      streamer: { put, end() {} },
      ...options,
    });
    // The first round warms up. The first two entries are the prompt and the pass over it.
    if (round > 0) steps[way].push(...times.slice(2));
  }
}

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
const rounded = (value) => Number(value.toFixed(2));
console.table(
  Object.entries(steps).map(([way, times]) => {
    const [model, choice] = [0, 1].map((part) => median(times.map((time) => time[part])));
    return {
      way,
      'model, ms': rounded(model),
      'choice, ms': rounded(choice),
      'share, %': rounded((100 * choice) / (model + choice)),
    };
  }),
);
