import { broadcastCall, sampleCall } from '../catalog/index.js';
import { expectGradient, expectRight } from '../ops/checks.js';
import { tensorOf } from '../support/dtypes.js';
import { bothWays } from '../support/sizes.js';
import { useLanewise } from '../support/threads.js';

useLanewise();

// prettier-ignore
const LARGE_PAIRS = [
  [[], [100_003]], [[3], [33_331, 3]], [[50_021, 1], [50_021, 2]], [[331, 1], [317]],
  [[50_021], [2, 50_021]], [[2, 1], [2, 50_021]], [[41, 1, 53], [47, 1]],
];

test.each([
  ['xlog1py', 'float16'],
  ['xlog1py', 'complex64'],
  ['xlogy', 'float64'],
  ['xlog1pyGrad', 'float32'],
  ['xlogyGrad', 'float64'],
])('%s broadcasts %s across tiles', (op, dtype) => {
  for (const shapes of bothWays(LARGE_PAIRS)) expectRight(broadcastCall(op, shapes, dtype));
});

test.each(['xlog1py', 'xlog1pyGrad'])('%s broadcasts an operand of over 8 MB', (op) => {
  expectRight(broadcastCall(op, [[2 ** 20 + 3], [2, 1]], 'float64'));
});

test.each(['float32', 'float16'])(
  'a gradient summed over a million %s terms keeps its bound',
  (dtype) => {
    const x = tensorOf(new Float32Array(1e6).fill(0.1), dtype);
    expectRight({ op: 'xlog1pyGrad', args: [0.1, x, tensorOf([0.3], dtype, [])] });
  },
);

describe.each(['xlog1py', 'xlogy'])('%sGrad matches central differences', (op) => {
  const float64 = (values, shape) => tensorOf(values, 'float64', shape);
  const [x] = sampleCall(op, [2, 3], 'float64').args;
  const y = float64([0.3, 0.5, 1, 2, 3, 40], [2, 3]);

  test.each([
    ['equal shapes', [x, y]],
    ['a broadcast x that holds 0', [float64([0, -2], [2, 1, 1]), y]],
    ['a scalar y', [x, float64([0.7], [])]],
  ])('on %s', (_, args) => expectGradient({ op, args }));
});
