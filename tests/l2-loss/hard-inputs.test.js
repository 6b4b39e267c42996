// The inputs that models really produce, and that naive formulas get wrong.
import { l2Loss } from 'lanewise';
import { CATALOG } from '../catalog/index.js';
import { expectRight } from '../ops/checks.js';
import { tensorOf } from '../support/dtypes.js';
import { relative } from '../support/matchers.js';
import { seededRandom, spread } from '../support/random.js';
import { useLanewise } from '../support/threads.js';

useLanewise();

describe('l2Loss', () => {
  test('keeps its bound over 1e8 elements', () => {
    const t = new Float32Array(1e8).fill(0.1);
    expect(l2Loss(t)).toBeWithin(5e7 * t[0] ** 2, CATALOG.l2Loss.bound('float32'));
  });

  test.each([
    ['float32', 3e38],
    ['float32', 1e19],
    ['float32', 1e-20],
    ['float32', 1e-30],
    ['float32', 1e-44],
    ['bfloat16', 3e38],
    ['bfloat16', 1e-30],
    ['float16', 65_504],
    ['float16', 1e-7],
    ['float64', 1e150],
    ['float64', 1e-150],
  ])('takes %s values up to %p, whatever their squares do', (dtype, limit) => {
    for (const length of [1, 37, 40_001]) {
      expectRight({ op: 'l2Loss', args: [seededRandom().tensor([length], dtype, -limit, limit)] });
    }
  });

  test('takes huge and tiny values side by side', () => {
    expectRight({ op: 'l2Loss', args: [tensorOf(spread(10_000, -149, 127))] });
  });

  test('does not overflow where only the unhalved sum would', () => {
    expectRight({ op: 'l2Loss', args: [tensorOf([1.5e154], 'float64')] });
  });
});

test('l2Loss([2e19]) is 2e38, not Infinity', () => {
  expect(l2Loss(Float32Array.of(2e19))).toBeWithin(2e38, relative(5e-7));
});
