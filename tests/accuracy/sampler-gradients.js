// Accuracy cases for the gradients of the samplers and of the truncated normal's quantile.
import { SEED } from '../bench/inputs.js';
import { statelessNormal, statelessUniform } from '../reference/samplers.js';
import { broadcastIndices, sizeOf } from '../reference/shapes.js';
import { sampleSizes } from '../reference/truncated-normal.js';
import { logProbCases, quantileCases } from '../samplers/accuracy.js';
import { tensorOf } from '../support/dtypes.js';
import { add, multiply, ONE, subtract, wide, ZERO } from './wide.js';

const byColumn = (rows) => rows[0].flatMap((_, k) => rows.map((row) => row[k]));

/** The cases of an op, for a gradient: the golden field `slopes` takes the place of `values`. */
const gradientCases = (makeCases, values, slopes) => (tools) => {
  const goldenCases = (family) =>
    tools.goldenCases(family).map((golden) => ({ ...golden, [values]: golden[slopes] }));
  return makeCases({ ...tools, goldenCases }).map(({ args, expected: rows, ...given }) => ({
    ...given,
    args: [1, ...args],
    expected: byColumn(rows),
  }));
};

export const sampleGradCases = gradientCases(logProbCases, 'logProbs', 'sampleDerivatives');

/** These bring their own `terms`, since the reference cannot find the quantile of a tiny u. */
export function quantileGradCases(tools) {
  const quantiles = quantileCases(tools);
  const cases = gradientCases(quantileCases, 'quantiles', 'quantileDerivatives')(tools);
  return cases.map((given, i) => {
    const [means, stddevs] = [given.options.means.data[0], given.options.stddevs.data[0]];
    const sizes = quantiles[i].expected.map(([x], j) => {
      const [byU] = given.expected[j];
      return [byU, ...sampleSizes(x, { means, stddevs })];
    });
    return { ...given, terms: byColumn(sizes) };
  });
}

/** For a sampler that shifts and scales its variates, and whose two parameters have these names. */
export const scaledGradCases = (names) => (tools) => {
  const { dtype, size, least, most, uniform, signed, power, rows, constantRow, usual, hard } =
    tools;
  function summedTo(shape, { args: [dy], ...given }) {
    const filled = (value) => tensorOf(new Float64Array(sizeOf(shape)).fill(value), dtype, shape);
    const options = Object.fromEntries(names.map((name, k) => [name, filled(k)]));
    return { ...given, args: [dy, dy.shape, SEED], options: { ...options, dtype } };
  }
  const [length, count] = [125, Math.ceil(size / 125)];
  const scattered = (value) => rows(length, () => value);
  const upTo = (limit) => scattered(() => limit * uniform(-1, 1));
  const anySize = scattered(() => signed(power(least + 10, most - 1)));
  return [
    summedTo([], usual('scalar parameters', upTo(1))),
    summedTo([length], usual('parameters for each column', upTo(1))),
    summedTo([count, 1], usual('parameters for each row', upTo(1))),
    summedTo([count, length], usual('parameters for each sample', upTo(1))),
    summedTo([], hard('equal dy in one long sum', rows(10 * size, constantRow))),
    summedTo(
      [2],
      hard(
        'equal dy in long columns',
        rows(2, () => () => 0.1, 5 * size),
      ),
    ),
    summedTo([count, 1], hard('equal dy in each row', rows(length, constantRow))),
    summedTo([], hard('huge dy', upTo(10 ** (most - 6)))),
    summedTo([], hard('tiny dy', upTo(10 ** (least + 10)))),
    summedTo([count, length], hard('dy of any size', anySize)),
  ];
};

/** Sums dy times `slope(variate)` to the shape of each parameter, over the reference's variates. */
const scaledGrad = (draw, slopes) => (dy, shape, seed, options) => {
  const variates = draw(shape, seed, { dtype: options.dtype }).data;
  return Object.entries(slopes).flatMap(([name, slope]) => {
    const sums = Array.from(options[name].data, () => ZERO);
    broadcastIndices(options[name].shape, shape).forEach((at, i) => {
      sums[at] = add(sums[at], multiply(wide(dy.data[i]), slope(wide(variates[i]))));
    });
    return sums;
  });
};

export const statelessUniformGrad = scaledGrad(statelessUniform, {
  minval: (u) => subtract(ONE, u),
  maxval: (u) => u,
});

export const statelessNormalGrad = scaledGrad(statelessNormal, {
  mean: () => ONE,
  stddev: (z) => z,
});
