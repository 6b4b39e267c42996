// What users time, beside the best way to do it without lanewise. cells.js explains the fields.
import { probitInputs, rejectionLoop, sweeper } from './gibbs.js';
import { realLogits, realLogitsFrom, SEED } from './inputs.js';
import { trainingStep } from './training.js';

const VOCABULARY = 50257;

const scoring = {
  name: 'Score a text: 64 positions of 50,257 logits',
  op: 'sparseSoftmaxCrossEntropy',
  shape: [64, VOCABULARY],
  inputs: { logits: realLogits },
  native: true,
  python: { torch: 'torch.nn.functional.cross_entropy(logits, labels.long(), reduction="none")' },
  target: { js: 3 },
};

const choosing = (how, filter, target) => ({
  name: `Choose a token: ${how}, 15 ms after the last`,
  op: 'statelessCategorical',
  shape: [1, VOCABULARY],
  inputs: { logits: realLogitsFrom(3), numSamples: 1, seed: SEED, temperature: 0.8, ...filter },
  pauseMs: 15,
  native: true,
  target,
});

const sweeps = new WeakMap();

const gibbs = {
  name: 'A Gibbs sweep of a probit model: 50,000 observations',
  shape: [50_000],
  dtype: 'float64',
  inputs: probitInputs(),
  isRandom: true,
  lanewise({ statelessParameterizedTruncatedNormal: sample }, inputs) {
    let step = 0;
    const draw = (parameters, out) => sample([out.length], [1, step++], { ...parameters, out });
    return { ordinary: sweeper(inputs, draw) };
  },
  loops: {
    rejection(inputs) {
      if (!sweeps.has(inputs)) sweeps.set(inputs, sweeper(inputs, rejectionLoop));
      return sweeps.get(inputs)();
    },
  },
};

export const JOBS = [
  scoring,
  choosing('top-k 50', { topK: 50 }, { js: 4, native: 3 }),
  choosing('top-p 0.9', { topP: 0.9 }, { js: 8, native: 6 }),
  gibbs,
  trainingStep,
];
