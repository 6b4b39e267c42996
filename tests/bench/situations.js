// Inputs as users hold them, and machines as users have them. Each cell has `figures`, which are
// ratios of its times, with their targets. cells.js explains the other fields.
import { probitInputs, rejectionLoop } from './gibbs.js';
import { between, mapValues, realLogits, SEED, zipfLogits } from './inputs.js';
import { lead, leadOnOneThread, ours, steady, timeOf } from './ratios.js';
import { lossAndGradient } from './training.js';

const VOCABULARY = 50257;

const overBaseline = (what, atMost) => [
  { what, atMost, of: (result) => ours(result) / ours(result, 'baseline') },
];

/** `logits` of the shape `whole`, seen through a view of the cell's shape. */
const view = (name, whole, shape, stride, offset) => ({
  name,
  op: 'logSumExp',
  shape,
  inputs: {
    logits: (cell) => ({ ...realLogits({ ...cell, shape: whole }), shape, stride, offset }),
  },
  versus: { inputs: { logits: realLogits } },
  alone: true,
  figures: overBaseline('time over a contiguous array', 1.2),
});

const views = [
  view(
    'A view of `logits[:, :-1]`',
    [4, 5, VOCABULARY],
    [4, 4, VOCABULARY],
    [5 * VOCABULARY, VOCABULARY, 1],
    0,
  ),
  view(
    'A view of the last position',
    [8, 3, VOCABULARY],
    [8, VOCABULARY],
    [3 * VOCABULARY, 1],
    2 * VOCABULARY,
  ),
  {
    ...view(
      'A resident view of `logits[:, :-1]`',
      [6, 41, 1999],
      [6, 40, 1999],
      [41 * 1999, 1999, 1],
      0,
    ),
    lanewise({ allocate, logSumExp }, inputs, { baseline, onRelease }) {
      return mapValues({ ordinary: inputs, baseline }, ({ logits }) => {
        const resident = allocate([logits.data.length]);
        onRelease(() => resident.dispose());
        resident.data.set(logits.data);
        const held = { ...logits, data: resident.data };
        return () => logSumExp(held);
      });
    },
  },
];

const padding = {
  name: 'Three rows in four labelled `ignoreIndex`',
  op: 'sparseSoftmaxCrossEntropy',
  shape: [32, VOCABULARY],
  inputs: {
    logits: realLogits,
    labels: {
      data: Int32Array.from({ length: 32 }, (_, i) => (i % 16 < 4 ? i : -100)),
      shape: [32],
    },
    ignoreIndex: -100,
  },
  versus: { shape: [8, VOCABULARY], inputs: { logits: realLogits } },
  alone: true,
  figures: overBaseline('time over the other rows alone', 1.2),
};

function sumOfSquares(values) {
  let sum = 0;
  for (let i = 0; i < values.length; i++) sum += values[i] * values[i];
  return sum;
}

function plain(name, shape, hold, loop) {
  const of = (result) => 1 / lead(result);
  return {
    ...{ name, op: 'l2Loss', shape, dtype: 'float64', formulas: undefined },
    hold: ({ t }) => ({ t: hold(t.data) }),
    loops: { loop: ({ t }) => loop(t) / 2 },
    figures: [{ what: 'time over a bare loop', atMost: 2.5, of }],
  };
}

/** An array of unboxed numbers, as a program that pushes them has. */
function toArray(data) {
  const values = [];
  for (const value of data) values.push(value);
  return values;
}

const arrays = [
  plain('`l2Loss` of a plain array', [100_003], toArray, sumOfSquares),
  plain(
    '`l2Loss` of nested arrays',
    [300, 333],
    (data) => Array.from({ length: 300 }, (_, i) => toArray(data.subarray(333 * i, 333 * (i + 1)))),
    (rows) => rows.reduce((sum, row) => sum + sumOfSquares(row), 0),
  ),
];

const gain = (atLeast) => [
  { what: 'gain from threads', atLeast, of: (result) => steady(result, 1) / steady(result) },
];

const onThreads = (name, op, shape, more) => ({
  ...{ name, op, shape, inputs: { logits: zipfLogits }, alone: true, threads: 1, ...more },
});

const rows = [
  onThreads('`logSumExp` of one row of 100,000', 'logSumExp', [1, 100_000], { figures: gain(1.4) }),
  onThreads('`logSoftmax` of one row of 262,144', 'logSoftmax', [1, 262_144], {
    figures: gain(1.4),
  }),
  onThreads('`logSoftmax` of 601 rows of 1,999', 'logSoftmax', [601, 1999], { figures: gain(1.2) }),
];

const severalResults = {
  name: '`xlog1pyGrad` with `out: { x, y }`',
  op: 'xlog1pyGrad',
  shape: [500_009],
  loops: undefined,
  formulas: undefined,
  figures: [
    {
      what: 'gain over fresh results',
      atLeast: 1,
      of: (result) => ours(result) / ours(result, 'out'),
    },
  ],
};

const nucleus = (logits) => ({ logits, numSamples: 1, seed: SEED, topP: 0.9 });
const choosing = (name, more) => ({
  name,
  op: 'statelessCategorical',
  shape: [1, VOCABULARY],
  alone: true,
  ...more,
});

const tokens = [
  choosing('Top-p on a flat row', {
    inputs: nucleus(between(-1, 1)),
    versus: { inputs: nucleus(realLogits) },
    figures: overBaseline('time over a peaked row', 3),
  }),
  ...Object.entries({
    'Top-p': nucleus(realLogits),
    'Top-k': { ...nucleus(realLogits), topP: 1, topK: 50 },
  }).map(([filter, inputs]) =>
    choosing(`${filter} on float16 logits`, {
      dtype: 'float16',
      inputs,
      figures: overBaseline('time over float32', 1.5),
    }),
  ),
];

const SAMPLER_TARGETS = { float32: [3, 2], float64: [2.5, 1.6] };

function sampling(what, dtype, inputs) {
  const [onAll, onOne] = SAMPLER_TARGETS[dtype];
  return {
    name: `The ${dtype} sampler, ${what}`,
    op: 'statelessParameterizedTruncatedNormal',
    ...{
      shape: [50_021],
      dtype,
      inputs: { seed: SEED, ...inputs },
      threads: 1,
      formulas: undefined,
    },
    loops: {
      rejection: (given) => rejectionLoop(given, new given.means.data.constructor(50_021)),
    },
    figures: [
      { what: 'lead over a rejection loop', atLeast: onAll, of: (result) => lead(result) },
      { what: 'the same on one thread', atLeast: onOne, of: leadOnOneThread },
    ],
  };
}

const samplers = [
  sampling('probit bounds', 'float32', probitInputs()),
  sampling('probit bounds', 'float64', probitInputs()),
  sampling('a stddev for each element', 'float32', { ...probitInputs(), stddevs: between(0.5, 2) }),
  sampling('two-sided bounds', 'float32', probitInputs(1.5)),
  {
    name: 'Probit draws in float64 through the quantile',
    shape: [50_021],
    dtype: 'float64',
    inputs: probitInputs(),
    isRandom: true,
    lanewise: ({ statelessUniform, truncatedNormalQuantile }, inputs) => ({
      ordinary() {
        const u = statelessUniform(inputs.means.shape, SEED, { dtype: 'float64' });
        return truncatedNormalQuantile(u, { ...inputs, out: u });
      },
    }),
    loops: { rejection: (given) => rejectionLoop(given, new Float64Array(50_021)) },
    figures: [{ what: 'lead over a rejection loop', atLeast: 4, of: (result) => lead(result) }],
  },
];

const overOneThread = [
  {
    what: 'time over one thread',
    atMost: 1.15,
    of: (result) => steady(result) / steady(result, 1),
  },
];

const inCompany = (name, more) =>
  onThreads(name, 'logSoftmax', [8, VOCABULARY], { inputs: { logits: realLogits }, ...more });

// These come last, so that what the library learns from them slows no other cell.
const company = [
  inCompany('Four threads a core', {
    threads: 'four a core',
    warmMs: 200,
    figures: [
      {
        what: 'time over the default',
        atMost: 1.25,
        of: (result) => timeOf(result, ({ isDefault }) => !isDefault) / steady(result),
      },
    ],
  }),
  ...[1, 2, 4].map((busy) =>
    inCompany(`Beside ${busy} busy process${busy > 1 ? 'es' : ''}`, {
      busy,
      figures: overOneThread,
    }),
  ),
  inCompany('Half a second after those end', { warmMs: 500, figures: gain(1.4) }),
  inCompany('Right after an ONNX Runtime inference', {
    afterInference: true,
    figures: overOneThread,
  }),
];

export const SITUATIONS = [
  ...views,
  padding,
  ...arrays,
  ...rows,
  severalResults,
  lossAndGradient,
  ...tokens,
  ...samplers,
  ...company,
];
