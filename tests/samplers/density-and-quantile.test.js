// The edges of the log-density and the quantile. tests/accuracy/ compares their values with mpmath's.
import * as lanewise from 'lanewise';
import { expectRefusal } from '../ops/checks.js';
import { truncatedNormal } from '../reference/truncated-normal.js';
import {
  largest,
  REAL_DTYPES,
  roundTo,
  smallest,
  tensorOf,
  ulp,
  valuesOf,
} from '../support/dtypes.js';
import { goldenCases } from '../support/golden.js';
import { relative } from '../support/matchers.js';
import { useLanewise } from '../support/threads.js';
import { mapValues, member, SEED, TRUNCATED } from './draws.js';

useLanewise();

const {
  truncatedNormalLogProb: logProb,
  truncatedNormalLogProbGrad: logProbGrad,
  truncatedNormalQuantile: quantile,
  truncatedNormalQuantileGrad: quantileGrad,
} = lanewise;
const GOLDEN = goldenCases('truncated_normal').map((each) => ({
  ...each,
  parameters: member(...each.parameters),
}));
const listsOf = (results) => mapValues(results, ({ data }) => Array.from(data));

test('the reference agrees with mpmath', () => {
  for (const { parameters, stddev, x, logProbs, u, quantiles } of GOLDEN) {
    if (parameters.stddevs > 1e300) continue;
    const exact = truncatedNormal(parameters);
    const middle = u.indexOf(0.75);
    expect(exact.spread()).toBeWithin(stddev, relative(1e-13));
    expect(x.map(exact.logProb)).toBeWithin(
      logProbs.map(([high]) => high),
      relative(1e-14, 1e-14),
    );
    expect(exact.quantile(0.75)).toBeWithin(quantiles[middle][0], relative(3e-16, 1e-13 * stddev));
  }
});

test('a policy whose mean has left its interval keeps a finite log-density', () => {
  for (const Storage of [Float32Array, Float64Array]) {
    expect(logProb(Storage.of(0.99), member(1.6, 0.1, -1, 1)).data[0]).toBeCloseTo(3.5154, 4);
  }
});

test('outside the bounds the log-density is −∞ and its gradients are 0, whatever dy is', () => {
  const x = [-Infinity, -1 - 2 ** -52, 2 + 2 ** -51, Infinity];
  const parameters = member(0, 1, -1, 2);
  expect([...logProb(x, parameters).data]).toEqual(x.map(() => -Infinity));
  const zeros = { x: [0, 0, 0, 0], ...member([0], [0], [0], [0]) };
  expect(listsOf(logProbGrad([1, NaN, Infinity, -1], x, parameters))).toEqual(zeros);
  const unbounded = member(0, 1, -Infinity, Infinity);
  expect([...logProb([-Infinity, Infinity], unbounded).data]).toEqual([-Infinity, -Infinity]);
});

test('an infinite bound has no gradient', () => {
  for (const gradients of [logProbGrad, quantileGrad]) {
    const { minvals, maxvals } = gradients(1, [0.1, 0.7], member(3, 2, -Infinity, Infinity));
    expect([minvals.data[0], maxvals.data[0]].map(Math.abs)).toEqual([0, 0]);
  }
});

test('a float32 that was clamped to a bound is inside it', () => {
  const { data } = logProb(Float32Array.of(-0.1, 0.1, 0.10000001), member(0, 1, -0.1, 0.1));
  expect(Array.from(data, Number.isFinite)).toEqual([true, true, false]);
});

test('the median of a normal is its mean, exactly', () => {
  expect(quantile(0.5, member(0, 3, -Infinity, Infinity)).data[0]).toBe(0);
});

test('an infinite quantile does not move', () => {
  const gradients = listsOf(quantileGrad(1, [0, 1], member(1, 2, -Infinity, Infinity)));
  expect(Object.values(gradients).flat().map(Math.abs)).toEqual([0, 0, 0, 0, 0, 0]);
});

describe.each(REAL_DTYPES)('in %s', (dtype) => {
  const shares = [0, smallest(dtype), 0.001, 0.5, 0.99, 1 - ulp(0.9, dtype), 1];
  const u = tensorOf(shares, dtype);

  test('0 and 1 give the bounds, and any other u outside (0, 1) gives NaN', () => {
    const ends = tensorOf([0, -0, 1, -smallest(dtype), 1 + ulp(1, dtype), NaN, Infinity], dtype);
    for (const [low, high] of [
      [-1, 2],
      [-Infinity, 50],
      [-50, Infinity],
      [1, 1.0078125],
    ]) {
      const values = valuesOf(quantile(ends, member(0.3, 0.7, low, high)));
      expect([...values]).toEqual([low, low, high, NaN, NaN, NaN, NaN]);
    }
  });

  test('quantiles rise, stay within bounds that the dtype does not hold, and have a density', () => {
    for (const mean of [-1000, 0.3, 1000]) {
      const parameters = member(mean, 0.01, 0.1, 0.7);
      const x = quantile(u, parameters);
      const values = [0.1, ...valuesOf(x), 0.7];
      expect(values).toEqual(values.toSorted((a, b) => a - b));
      expect(valuesOf(logProb(x, { ...parameters, dtype: 'float64' })).every(Number.isFinite)).toBe(
        true,
      );
    }
  });

  test('no valid parameters give NaN, or a quantile outside its bounds', () => {
    const [tiny, huge] = [smallest(dtype), largest(dtype)];
    const places = [-huge, -1, 0, tiny, 1, huge];
    const bounds = [-Infinity, ...places, Infinity];
    const intervals = bounds.flatMap((low, i) => bounds.slice(i + 1).map((high) => [low, high]));
    const failures = [];
    for (const [low, high] of intervals) {
      for (const mean of places) {
        for (const stddev of [tiny, roundTo(1e-3, dtype), 1, huge]) {
          const parameters = member(mean, stddev, low, high);
          const x = quantile(u, parameters);
          const isInside = valuesOf(x).every((value) => low <= value && value <= high);
          if (!isInside || valuesOf(logProb(x, parameters)).includes(NaN))
            failures.push(parameters);
        }
      }
    }
    expect(failures).toEqual([]);
  });
});

test('a result does not depend on its neighbours, or on whether they share its parameters', () => {
  for (const [points, op] of [
    ['x', logProb],
    ['u', quantile],
    ['x', logProbGrad],
    ['u', quantileGrad],
  ]) {
    const run = (at, parameters) =>
      op.length === 2 ? [op(at, parameters)] : Object.values(op(1, at, parameters));
    // Ordered by point, so that each vector mixes distributions.
    const rows = GOLDEN[0][points].flatMap((_, k) =>
      GOLDEN.map((each) => [each[points][k], each.parameters]),
    );
    const columns = mapValues(member(), (_, name) =>
      rows.map(([, parameters]) => parameters[name]),
    );
    const together = run(
      rows.map(([at]) => at),
      columns,
    );
    const alone = rows.map(([at, parameters]) => run(at, parameters));
    together.forEach((result, k) => {
      expect(Array.from(result.data)).toEqual(alone.map((results) => results[k].data[0]));
    });
  }
});

test('unlike the sampler’s, samples through the quantile move no further than their means', () => {
  const size = 20_000;
  const means = lanewise.statelessNormal([size], [3, 4], { dtype: 'float64' }).data;
  const u = lanewise.statelessUniform([size], SEED, { dtype: 'float64' });
  const largestMove = (draw) => {
    const [before, after] = [0, 0.001].map(
      (shift) =>
        draw(
          member(
            means.map((mean) => mean + shift),
            1,
            0,
            Infinity,
          ),
        ).data,
    );
    return before.reduce((most, x, i) => Math.max(most, Math.abs(after[i] - x)), 0);
  };
  expect(largestMove((parameters) => quantile(u, parameters))).toBeLessThan(0.001);
  expect(
    largestMove((parameters) => lanewise[TRUNCATED]([size], SEED, parameters)),
  ).toBeGreaterThan(1);
});

test.each(['truncatedNormalLogProb', 'truncatedNormalQuantile'])(
  '%s has the sampler’s rules',
  (op) => {
    for (const [changes, type, cause] of [
      [{ stddevs: [1, 0] }, RangeError, /stddevs must be .*above 0.*member 1/],
      [{ means: 1e39 }, RangeError, /means must be finite in float32/],
      [{ minvals: 2 }, RangeError, /minvals must be below maxvals/],
      [{ maxvals: undefined }, TypeError, /maxvals is required/],
    ]) {
      const options = { ...member(0, 1, -2, 2), ...changes };
      const points = Float32Array.of(0.25, 0.5);
      expectRefusal({ op, args: [points], options }, type, cause);
      expectRefusal({ op: `${op}Grad`, args: [1, points], options }, type, cause);
    }
  },
);
