import * as gradients from '../accuracy/sampler-gradients.js';
import { between, SEED } from '../bench/inputs.js';
import * as samplers from '../reference/samplers.js';
import * as seeds from '../reference/seeds.js';
import { expand } from '../reference/shapes.js';
import * as truncatedNormal from '../reference/truncated-normal.js';
import * as accuracy from '../samplers/accuracy.js';
import * as formulas from '../samplers/formulas.js';
import * as generators from '../samplers/generators.js';
import * as loops from '../samplers/loops.js';
import { gradient } from '../support/bounds.js';
import { computeType, HALF_DTYPES, smallest, tensorOf, ulp, valuesOf } from '../support/dtypes.js';
import { dtype, floats, NOT_FINITE, out, seed, value } from './arguments.js';

const { abs, max, min } = Math;

const parameter = (name, range) => floats(name, range, { broadcasts: true });

const byPrecision = (type, single, double) => (type === 'float64' ? double : single);

const relativeToTerms =
  (single, double) =>
  (type, { terms }) =>
  (_expected, i) =>
    max(byPrecision(type, single, double) * terms[i], smallest(computeType(type)));

// The parameters of one call describe intervals of about [low, low + width].
const setting = ({ uniform }) => ({ low: uniform(-4, 4), width: uniform(0.2, 6) });

const TRUNCATION = [
  parameter('means', [-1, 1]),
  parameter('stddevs', [0.5, 2]),
  parameter('minvals', ({ low }) => [low - 0.2, low]),
  parameter('maxvals', ({ low, width }) => [low + width, low + width + 0.2]),
];

/** The first two parameters are those that a sample's error scales with. */
const sampler = (draw, parameters) => ({
  args: [value('shape', ({ shape }) => shape), seed],
  parameters,
  options: [dtype, out],
  setting,
  maxElements: 8000,
  reference: (shape, key, options) => ({
    ...draw(shape, key, options),
    scales: parameters.slice(0, 2).map(({ name }) => options[name]),
  }),
  bound: (type, { shape, scales }) => samplers.sampleTolerance(shape, type, ...scales),
});

/** A cell that draws samples. The dtype is spelled out, since plain numbers do not imply one. */
const drawing = (inputs, cell) => ({
  ...cell,
  inputs: { seed: SEED, dtype: cell.dtype ?? 'float32', ...inputs },
});

/** The loop on TensorFlow's generator, and on about the cheapest one there is. */
const onEachGenerator = (loop) => ({
  philox: (inputs, cell) => loop(inputs, cell, generators.philox),
  xorshift: (inputs, cell) => loop(inputs, cell, generators.xorshift),
});

/** A sample that would round to maxval is the value below it. */
function uniformBelowMaxval(shape, key, options) {
  const { data } = samplers.statelessUniform(shape, key, options);
  const highest = expand(options.maxval, shape).map((top) => top - ulp(top * 0.999, options.dtype));
  return { data: data.map((sample, i) => min(sample, highest[i])), shape };
}

const MEDIUM = [101, 1000];

const UNIFORM = [
  parameter('minval', ({ low }) => [low - 5, 0]),
  parameter('maxval', ({ width }) => [width, width + 1]),
];

const NORMAL = [
  parameter('mean', ({ low }) => [low, low + 1]),
  parameter('stddev', ({ width }) => [width, width + 1]),
];

export const statelessUniform = {
  ...sampler(uniformBelowMaxval, UNIFORM),
  bench: {
    isRandom: true,
    cells: [drawing({ minval: 0, maxval: 1 }, { shape: MEDIUM })],
    loops: onEachGenerator(loops.statelessUniform),
    formulas: { own: (m, { shape, dtype }) => m.uniform(shape, dtype) },
  },
};

export const statelessNormal = {
  ...sampler(samplers.statelessNormal, NORMAL),
  bench: {
    isRandom: true,
    cells: [drawing({ mean: 0, stddev: 1 }, { shape: MEDIUM })],
    loops: onEachGenerator(loops.statelessNormal),
    formulas: { own: (m, { shape, dtype }) => m.normal(shape, dtype) },
  },
};

/** A sum's own error comes on top of its variates'. */
const samplerGrad = (reference, exact, parameters) => ({
  args: [floats('dy', [-1, 1]), value('shape', ({ shape }) => shape), seed],
  parameters,
  options: [dtype, out],
  setting,
  results: Object.fromEntries(parameters.map(({ name }) => [name, 'same'])),
  maxElements: 8000,
  reference,
  bound: relativeToTerms(3e-6, 2e-14),
  accuracy: { cases: gradients.scaledGradCases(parameters.map(({ name }) => name)), exact },
  bench: {
    cells: [
      drawing(Object.fromEntries(parameters.map(({ name }, i) => [name, i])), {
        shape: MEDIUM,
        extra: true,
      }),
    ],
  },
});

export const statelessUniformGrad = samplerGrad(
  samplers.statelessUniformGrad,
  gradients.statelessUniformGrad,
  UNIFORM,
);
export const statelessNormalGrad = samplerGrad(
  samplers.statelessNormalGrad,
  gradients.statelessNormalGrad,
  NORMAL,
);

const within = (minvals, maxvals) => ({ means: 0, stddevs: 1, minvals, maxvals });
const varying = (shape) => ({
  ...within(-2, 2),
  means: between(-0.5, 0.5, shape),
  stddevs: between(0.5, 1.2, shape),
});

export const statelessParameterizedTruncatedNormal = {
  ...sampler(samplers.statelessParameterizedTruncatedNormal, TRUNCATION),
  bench: {
    isRandom: true,
    cells: [
      drawing(within(-2, 2), { shape: [4] }),
      drawing(within(-2, 2), { shape: [100] }),
      drawing(within(-2, 2), { shape: [1001] }),
      drawing(within(-2, 2), { shape: [50257], native: true }),
      drawing(within(-2, 2), { shape: [1000, 1003], native: true }),
      drawing(within(-2, 2), { shape: [50257], dtype: 'float64', native: true }),
      drawing(within(3, Infinity), { shape: MEDIUM, label: 'tail' }),
      drawing(within(-0.5, 0.5), { shape: MEDIUM, label: 'narrow', extra: true }),
      drawing(varying([1000]), { shape: MEDIUM, label: 'per column', extra: true }),
      drawing(varying(MEDIUM), { shape: MEDIUM, label: 'per element', native: true }),
      drawing(within(-2, 2), { shape: MEDIUM, dtype: 'float16', extra: true }),
    ],
    loops: onEachGenerator(loops.statelessParameterizedTruncatedNormal),
    formulas: { own: formulas.twoSigmas, composed: formulas.inverseCdf },
    native: {
      tensorflow: `tf.raw_ops.StatelessParameterizedTruncatedNormal(
        shape=shape, seed=seed, means=means, stddevs=stddevs, minvals=minvals, maxvals=maxvals)`,
    },
  },
};

/** Samples of the parameters that were drawn. */
function drawSamples({ shape, dtype: type, drawn }) {
  const options = { dtype: type };
  for (const { name } of TRUNCATION)
    options[name] = { ...drawn[name], data: valuesOf(drawn[name]) };
  const { data } = samplers.statelessParameterizedTruncatedNormal(shape, SEED, options);
  const [lows, highs] = [options.minvals, options.maxvals].map((bound) => expand(bound, shape));
  const clamped = data.map((sample, i) => min(max(sample, lows[i]), highs[i]));
  return tensorOf(clamped, type, shape);
}

export const statelessParameterizedTruncatedNormalGrad = {
  args: [floats('dy', [-1, 1]), { ...floats('samples'), draw: drawSamples }],
  parameters: TRUNCATION,
  setting,
  options: [out],
  results: { means: 'same', stddevs: 'same', minvals: 'same', maxvals: 'same' },
  // Not float64: the reference's quadrature, which is also slow, is less exact than that bound.
  dtypes: [...HALF_DTYPES, 'float32'],
  maxElements: 100,
  reference: truncatedNormal.statelessParameterizedTruncatedNormalGrad,
  bound: gradient,
  accuracy: { cases: gradients.sampleGradCases },
  bench: {
    cells: [{ shape: MEDIUM, inputs: { ...within(-1, 2), samples: between(-1, 2) } }],
    loops: { loop: loops.statelessParameterizedTruncatedNormalGrad },
    formulas: { composed: formulas.samplerGrad },
  },
};

const X = floats('x', ({ low, width }) => [low, low + width], {
  broadcasts: true,
  specials: () => [...NOT_FINITE, 0, 100],
});
const U = floats('u', [0.02, 0.98], { broadcasts: true, specials: () => [NaN, 0, 1, -1, 2] });

const distribution = (args) => ({
  unit: 'element',
  args,
  parameters: TRUNCATION,
  setting,
  maxElements: 2000,
});

const distributionGrad = (points) => ({
  ...distribution([floats('dy', [-1, 1]), points]),
  options: [out],
  results: Object.fromEntries([points, ...TRUNCATION].map(({ name }) => [name, 'same'])),
  bound: relativeToTerms(1e-6, 1e-11),
  bench: { cells: [{ shape: MEDIUM, extra: true }] },
});

const LARGE = { shape: [100_003], dtype: 'float64' };
const perElement = ({ shape }) => ({
  means: between(-2, 2, shape),
  stddevs: between(0.5, 2, shape),
  minvals: between(-2, -0.5, shape),
  maxvals: between(0.5, 2, shape),
});

/** Cells with a distribution for each element, between two bounds and above one, and for all. */
const distributionCells = (points) => [
  {
    ...LARGE,
    label: 'per element',
    inputs: { ...perElement(LARGE), ...points },
    native: true,
    target: { native: 20 },
  },
  {
    ...LARGE,
    label: 'one bound',
    inputs: { ...perElement(LARGE), maxvals: Infinity, ...points },
    native: true,
    target: { native: 20 },
    extra: true,
  },
  { shape: MEDIUM, inputs: { ...within(-1, 2), ...points }, extra: true },
];
const STANDARD_BOUNDS = '(minvals - means) / stddevs, (maxvals - means) / stddevs, means, stddevs';

export const truncatedNormalLogProb = {
  ...distribution([X]),
  options: [dtype, out],
  reference: truncatedNormal.truncatedNormalLogProb,
  bound: (type) => (expected) => byPrecision(type, 1e-5, 1e-12) * max(1, abs(expected)),
  accuracy: { cases: accuracy.logProbCases },
  bench: {
    cells: distributionCells({ x: between(-0.5, 0.5) }),
    native: { scipy: `scipy.stats.truncnorm.logpdf(x, ${STANDARD_BOUNDS})` },
  },
};

export const truncatedNormalQuantile = {
  ...distribution([U]),
  options: [dtype, out],
  reference: truncatedNormal.truncatedNormalQuantile,
  bound:
    (type, { spreads }) =>
    (expected, i) =>
      max(byPrecision(type, 1e-5, 1e-12) * spreads[i], 2 * ulp(expected, computeType(type))),
  accuracy: { cases: accuracy.quantileCases },
  bench: {
    cells: distributionCells({ u: between(0, 1) }),
    native: { scipy: `scipy.stats.truncnorm.ppf(u, ${STANDARD_BOUNDS})` },
  },
};

export const truncatedNormalLogProbGrad = {
  ...distributionGrad(X),
  reference: truncatedNormal.truncatedNormalLogProbGrad,
  accuracy: { cases: accuracy.logProbGradCases },
};

export const truncatedNormalQuantileGrad = {
  ...distributionGrad(U),
  reference: truncatedNormal.truncatedNormalQuantileGrad,
  accuracy: { cases: gradients.quantileGradCases },
};

export const splitSeed = {
  args: [seed, value('count', ({ random }) => random.below(9))],
  results: 'list',
  reference: seeds.splitSeed,
};

export const foldIn = {
  args: [seed, value('data', (context) => seed.draw(context)[0])],
  results: 'list',
  reference: seeds.foldIn,
};
