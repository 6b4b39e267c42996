import * as accuracy from '../accuracy/tokens.js';
import { between, realLogits, realLogitsFrom, SEED, zipfLogits } from '../bench/inputs.js';
import * as reference from '../reference/tokens.js';
import * as bounds from '../softmax/bounds.js';
import * as loops from '../tokens/loops.js';
import * as kinds from './arguments.js';

const { anySpecial, axis, EITHER, floats, refusing, seed, temperature, value } = kinds;

/** An integer that is at least 0. */
const count = (name, draw, tooLarge = []) =>
  value(name, draw, [
    ...refusing([-1, 2 ** 32, ...tooLarge], RangeError, new RegExp(name)),
    ...refusing([0.5, NaN, Infinity], EITHER, new RegExp(name)),
    ...refusing(['1', null, [1]], TypeError, new RegExp(name)),
  ]);

/** A number, of which these are out of range. */
const number = (name, draw, outOfRange) =>
  value(name, draw, [
    ...refusing([...outOfRange, -0.1, NaN, Infinity], RangeError, new RegExp(name)),
    ...refusing(['1', null, [1]], TypeError, new RegExp(name)),
  ]);

const k = count('k', ({ random, length }) => Math.min(1 + random.below(4), length), [4]);

const selecting = { unit: 'row', golden: { file: 'tokens' } };

const GPT_2 = [1, 50257];
const QWEN = [1, 151936];
const flatLogits = between(-1, 1);
const LIGHT = { target: { js: 4, native: 3 }, native: true };
const HEAVY = { target: { js: 8, native: 6 }, native: true };
const SPACED = { pauseMs: 15 };
const EXTRA = { extra: true };

export const topK = {
  ...selecting,
  args: [floats('x', [-8, 8], { specials: anySpecial }), k],
  options: [axis],
  results: { values: 'same', indices: 'int32' },
  reference: reference.topK,
  bound: () => () => 0,
  bench: {
    cells: [
      { shape: GPT_2, label: 'real, k = 1', inputs: { x: realLogits, k: 1 }, ...LIGHT },
      { shape: QWEN, label: 'Zipf, k = 1', inputs: { x: zipfLogits, k: 1 }, ...LIGHT },
      { shape: GPT_2, label: 'real, k = 50', inputs: { x: realLogits, k: 50 }, ...LIGHT },
      {
        shape: [1, 32000],
        label: 'Zipf, k = 100',
        inputs: { x: zipfLogits, k: 100 },
        ...LIGHT,
        ...EXTRA,
      },
      {
        shape: [21, 512, 512],
        label: 'axis 0, k = 1',
        inputs: { k: 1, axis: 0 },
        target: { js: 4 },
      },
      { shape: [80, 18385], label: 'axis 0, k = 1', inputs: { k: 1, axis: 0 }, target: { js: 4 } },
      { shape: [80, 18385], label: 'k = 1', inputs: { k: 1 }, target: { js: 4 }, ...EXTRA },
      { shape: [257, 1000], label: 'k = 5', inputs: { k: 5 }, ...EXTRA },
      { shape: [100001, 3], label: 'k = 1', inputs: { k: 1 }, ...EXTRA },
    ],
    loops: { loop: loops.topK },
    formulas: { own: (m, { x, k, axis }) => (k === 1 ? m.argMax(x, axis) : m.topK(x, k, axis)) },
    native: { torch: 'torch.topk(x, k)' },
  },
};

export const topLogProbs = {
  ...selecting,
  args: [floats('logits', [-8, 8], { specials: anySpecial }), k],
  options: [axis, temperature],
  results: { values: 'widened', indices: 'int32' },
  reference: reference.topLogProbs,
  bound: bounds.logSoftmax,
  accuracy: {
    cases: accuracy.topLogProbsCases,
    exact: accuracy.topLogProbs,
    tensorflow: 'tf.math.top_k(tf.nn.log_softmax(logits / temperature), k).values',
  },
  bench: {
    cells: [
      {
        shape: GPT_2,
        label: 'real, k = 20',
        inputs: { logits: realLogits, k: 20 },
        target: { js: 5 },
      },
      {
        shape: QWEN,
        label: 'Zipf, k = 20',
        inputs: { logits: zipfLogits, k: 20 },
        target: { js: 5 },
        ...EXTRA,
      },
    ],
    loops: { loop: loops.topLogProbs },
    formulas: { composed: (m, { logits, k }) => m.topK(m.logSoftmax(logits), k) },
  },
};

/** A cell for one draw from each row. */
const step = (shape, label, logits, filters, ...traits) =>
  Object.assign(
    { shape, label, inputs: { logits, numSamples: 1, seed: SEED, ...filters } },
    ...traits,
  );

export const statelessCategorical = {
  unit: 'row',
  args: [floats('logits', [-4, 4]), count('numSamples', ({ random }) => 1 + random.below(3)), seed],
  options: [
    number('temperature', ({ random }) => (random.below(8) ? 0.2 * 25 ** random.uniform() : 0), []),
    count('topK', ({ random, shape }) => random.below(shape.at(-1) + 2)),
    number('topP', ({ random }) => 1 - random.uniform(), [0, 1.1]),
    number('minP', ({ random }) => random.uniform() ** 3, [1.1]),
  ],
  results: 'int32',
  minLength: 1,
  dependsOnPlace: true,
  reference: reference.statelessCategorical,
  golden: { file: 'tokens' },
  bench: {
    cells: [
      step(GPT_2, 'real, no filter', realLogits, {}, HEAVY),
      step(GPT_2, 'real, top-p', realLogitsFrom(3), { topP: 0.9 }, HEAVY),
      step(GPT_2, 'real, top-p, 15 ms apart', realLogitsFrom(3), { topP: 0.9 }, HEAVY, SPACED),
      step(GPT_2, 'real, min-p', realLogitsFrom(3), { minP: 0.05 }, LIGHT),
      step(QWEN, 'Zipf, no filter', zipfLogits, {}, HEAVY),
      step(QWEN, 'Zipf, top-k', zipfLogits, { topK: 50 }, LIGHT),
      step(QWEN, 'Zipf, top-k, 15 ms apart', zipfLogits, { topK: 50 }, LIGHT, SPACED),
      step(QWEN, 'Zipf, top-p', zipfLogits, { topP: 0.9 }, HEAVY),
      step(QWEN, 'flat, top-p', flatLogits, { topP: 0.9 }, HEAVY),
      step(QWEN, 'Zipf, min-p', zipfLogits, { minP: 0.05 }, LIGHT, EXTRA),
      step([1, 32000], 'Zipf, top-p', zipfLogits, { topP: 0.9 }, HEAVY, EXTRA),
      step([1, 262144], 'Zipf, top-p', zipfLogits, { topP: 0.9 }, HEAVY, EXTRA),
      step([100001, 3], 'no filter', flatLogits, {}, EXTRA),
      step([1, 1000], '100,000 draws', zipfLogits, { numSamples: 1e5 }, EXTRA),
    ],
    loops: { loop: loops.statelessCategorical },
    isRandom: true,
    formulas: {
      own(m, { logits, numSamples, temperature = 1, topK, topP, minP }) {
        if (topP || minP) return undefined;
        const [kept, ids] = topK ? m.topK(logits, topK) : [logits];
        const drawn = m.multinomial(
          temperature === 1 ? kept : m.div(kept, temperature),
          numSamples,
        );
        return topK ? m.take(ids, drawn) : drawn;
      },
    },
    accepts: ([drawn], inputs) =>
      drawn.length === 1
        ? reference.keptWeights(Float64Array.from(inputs.logits.data), inputs)[drawn[0]] > 0
        : undefined,
  },
};
