// The truncated normal's accuracy cases: mpmath's values, for the inputs that a dtype holds.
import { roundTo, tensorOf } from '../support/dtypes.js';

const NAMES = ['means', 'stddevs', 'minvals', 'maxvals'];

/** `build(golden, kept, tensor)` gives a case's arguments and expected values. */
const casesAt = (points, build) => (tools) => {
  const { dtype, goldenCases } = tools;
  const holds = (value) => roundTo(value, dtype) === value;
  return goldenCases('truncated_normal')
    .filter(({ parameters }) => parameters.every(holds))
    .map((golden) => {
      const [mean, stddev, low, high] = golden.parameters;
      const kept = (list) => list.filter((_, i) => holds(golden[points][i]));
      const at = tensorOf(kept(golden[points]), dtype);
      // A parameter for each point keeps their gradients apart.
      const repeated = (value) => tensorOf(Array.from(at.data).fill(value), dtype);
      const width = (high - low) / stddev;
      return {
        name: `mean ${mean}, stddev ${stddev}, [${low}, ${high}]`,
        isHard: width < 0.5 || low - mean > 4 * stddev || mean - high > 4 * stddev,
        options: Object.fromEntries(NAMES.map((name, k) => [name, repeated(golden.parameters[k])])),
        ...build(golden, kept, at),
      };
    });
};

export const logProbCases = casesAt('x', ({ logProbs }, kept, x) => ({
  args: [x],
  expected: kept(logProbs),
}));

export const quantileCases = casesAt('u', ({ quantiles }, kept, u) => ({
  args: [u],
  expected: kept(quantiles),
}));

export const logProbGradCases = casesAt('x', ({ derivatives }, kept, x) => ({
  args: [1, x],
  expected: derivatives[0].flatMap((_, k) => kept(derivatives).map((row) => [row[k], 0])),
}));
