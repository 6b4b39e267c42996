import * as lanewise from 'lanewise';
import { expectRefusal } from '../ops/checks.js';
import { tensorOf } from '../support/dtypes.js';
import { useLanewise } from '../support/threads.js';
import { member, SAMPLERS, SEED, TRUNCATED } from './draws.js';

useLanewise();

const VALID = { [TRUNCATED]: member(0, 1, -2, 2), statelessNormal: {}, statelessUniform: {} };

function expectRefused(op, { shape = [2, 3], seed = SEED, ...options }, type, cause) {
  expectRefusal({ op, args: [shape, seed], options: { ...VALID[op], ...options } }, type, cause);
  expect(lanewise[op]([1], SEED, VALID[op]).data).toHaveLength(1);
}

describe.each(SAMPLERS)('%s refuses', (op) => {
  // prettier-ignore
  test.each([
    [{ shape: 3 }, TypeError, /shape must be an array/],
    [{ shape: [2, -1] }, RangeError, /shape\[1\].*-1/],
    [{ shape: [1.5] }, RangeError, /shape\[0\].*1\.5/],
    [{ shape: [2 ** 16, 2 ** 15] }, RangeError, /limit/],
    [{ seed: 7 }, TypeError, /seed.*two integers.*7/],
    [{ seed: null }, TypeError, /seed.*null/],
    [{ seed: [1, 2, 3] }, RangeError, /seed.*two integers.*3/],
    [{ seed: [1, '2'] }, TypeError, /seed\[1\].*"2"/],
    [{ seed: [0.5, 2] }, RangeError, /seed\[0\].*0\.5/],
    [{ seed: [2 ** 53, 2] }, RangeError, /seed\[0\].*safe integer/],
    [{ seed: [1, 2n ** 63n] }, RangeError, /seed\[1\].*64-bit/],
    [{ seed: BigUint64Array.of(1n, 2n ** 63n) }, RangeError, /seed\[1\].*64-bit/],
    [{ seed: Float32Array.of(NaN, 1) }, RangeError, /seed\[0\].*NaN/],
    [{ seed: Int32Array.of(1) }, RangeError, /seed.*two integers.*1/],
    [{ seed: tensorOf([1, 2], 'float16') }, TypeError, /seed.*float16/],
    [{ dtype: 'int32' }, TypeError, /dtype.*"int32"/],
    [{ dtype: 'complex64' }, TypeError, /dtype.*complex64/],
    [{ sigma: 1 }, TypeError, /unknown option "sigma"/],
    [{ out: new Float32Array(5) }, RangeError, /out has 5/],
    [{ out: new Int32Array(6) }, TypeError, /out is int32/],
    [{ out: new Uint16Array(6) }, TypeError, /ambiguous.*dtype/],
    [{ out: new Float32Array(6), dtype: 'float64' }, TypeError, /out is float32/],
  ])('%p', (changes, type, cause) => expectRefused(op, changes, type, cause));
});

// prettier-ignore
const BAD_MEMBERS = [
  [{ means: NaN }, RangeError, /means must be finite.*NaN/],
  [{ means: [0, 0, -Infinity] }, RangeError, /means must be finite.*-Infinity.*member 2/],
  [{ means: 1e39 }, RangeError, /means must be finite in float32/],
  [{ stddevs: [1, 0, -1] }, RangeError, /stddevs must be .*above 0.*not 0 .*member 1/],
  [{ stddevs: [[1], [Infinity]] }, RangeError, /stddevs.*Infinity.*member 3/],
  [{ stddevs: 1e-46 }, RangeError, /stddevs.*float32.*1e-46/],
  [{ minvals: [0, 2, 0] }, RangeError, /minvals must be below maxvals.*2 and 2.*member 1/],
  [{ minvals: [[0], [1]], maxvals: [3, 2, 0.5] }, RangeError, /1 and 0\.5.*member 5/],
  [{ maxvals: NaN }, RangeError, /maxvals.*NaN/],
  [{ minvals: 0.1, maxvals: 0.1 + 1e-12 }, RangeError, /no float32 value/],
  [{ minvals: 1e39, maxvals: Infinity }, RangeError, /no float32 value/],
  [{ minvals: undefined }, TypeError, /minvals is required/],
  [{ maxvals: '2' }, TypeError, /maxvals.*"2"/],
  [{ means: null }, TypeError, /means.*null/],
  [{ means: tensorOf([1, 2], 'complex64') }, TypeError, /complex64/],
  [{ means: [0, 0] }, RangeError, /\[2\].*\[2, 3\]/],
  [{ means: [[[0]], [[0]]] }, RangeError, /\[2, 1, 1\].*\[2, 3\]/],
  [{ means: [0, 0, 0], stddevs: [1, 1] }, RangeError, /do not broadcast/],
];

test.each(BAD_MEMBERS)(
  'the truncated normal and its gradient refuse %p',
  (changes, type, cause) => {
    expectRefused(TRUNCATED, changes, type, cause);
    const args = [1, tensorOf(new Array(6).fill(0), 'float32', [2, 3])];
    expectRefusal(
      { op: `${TRUNCATED}Grad`, args, options: { ...VALID[TRUNCATED], ...changes } },
      type,
      cause,
    );
  },
);

// prettier-ignore
test.each([
  [TRUNCATED, { minvals: 1.0001, maxvals: 1.0002, dtype: 'float16' }, /no float16 value/],
  [TRUNCATED, { minvals: 65505, maxvals: Infinity, dtype: 'float16' }, /no float16 value/],
  [TRUNCATED, { shape: [0], stddevs: 0 }, /stddevs/],
  ['statelessNormal', { mean: Infinity }, /mean must be finite/],
  ['statelessNormal', { stddev: [1, 0, -1e-50] }, /stddev must be .*at least 0.*member 2/],
  ['statelessNormal', { mean: 65520, dtype: 'float16' }, /mean must be finite in float16/],
  ['statelessUniform', { minval: 1.5 }, /minval must not be above maxval.*1\.5 and 1/],
  ['statelessUniform', { maxval: Infinity }, /maxval must be finite/],
  ['statelessUniform', { minval: 1 - 1e-12 }, /no float32 value/],
])('%s refuses %p', (op, changes, cause) => expectRefused(op, changes, RangeError, cause));

test.each([
  [TRUNCATED, 'stddevs'],
  [TRUNCATED, 'maxvals'],
  ['statelessNormal', 'stddev'],
  ['statelessUniform', 'maxval'],
])('%s leaves out untouched if the last of its %s is bad', (op, name) => {
  const size = 100_001;
  const out = new Float32Array(size).fill(7);
  const values = new Float32Array(size).fill(1).fill(-3, -1);
  expectRefused(op, { shape: [size], [name]: values, out }, RangeError, /member 100000\b/);
  expect(new Set(out)).toEqual(new Set([7]));
});

test('a batch whose gathered columns do not fit the module is refused', () => {
  const changes = { shape: [2 ** 29, 2], means: [0, 0] };
  expectRefused(TRUNCATED, changes, RangeError, /out of memory/);
});
