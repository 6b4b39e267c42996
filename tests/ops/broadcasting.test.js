import {
  broadcastCall,
  broadcastNames,
  changeArg,
  inEachDtype,
  mapArgs,
  operandNames,
  OPS,
  sampleCall,
} from '../catalog/index.js';
import { expectRight, expectSame, run } from './checks.js';
import { broadcastShapes, expand, sizeOf } from '../reference/shapes.js';
import { tensorOf, valuesOf } from '../support/dtypes.js';
import { bothWays } from '../support/sizes.js';
import { useLanewise } from '../support/threads.js';

useLanewise();

const BROADCASTING_OPS = OPS.filter((op) => broadcastNames(op).length > 1);
const GRADIENTS = OPS.filter((op) => operandNames(op).includes('dy'));

// prettier-ignore
const SMALL_PAIRS = [
  [[], []], [[], [37]], [[1, 1], [37]], [[5], [7, 5]], [[7, 1], [7, 5]], [[7, 1], [1, 9]],
  [[2, 1, 3], [4, 1]], [[3, 1, 4, 1, 2], [5, 1, 3, 1]], [[2, 3, 1, 1], [2, 3, 5, 7]],
  [[1, 3, 1], [4, 3, 17]], [[0], []], [[0, 1], [1, 5]], [[3, 1], [0]],
];

test.each(inEachDtype(BROADCASTING_OPS))('%s broadcasts %s as NumPy does', (op, dtype) => {
  for (const shapes of bothWays(SMALL_PAIRS)) expectRight(broadcastCall(op, shapes, dtype));
});

test.each(BROADCASTING_OPS.filter((op) => !GRADIENTS.includes(op)))(
  '%s gives the bits of the expanded operands',
  (op) => {
    for (const shapes of bothWays(SMALL_PAIRS)) {
      const call = broadcastCall(op, shapes, 'float32');
      const shape = broadcastShapes(...shapes);
      expectSame(
        run(call),
        run(mapArgs(call, (arg) => tensorOf(expand(arg, shape), 'float32', shape))),
      );
    }
  },
);

describe.each(GRADIENTS)('dy of %s', (op) => {
  const call = sampleCall(op, [3, 2, 5]);

  test('may be a number or a scalar tensor', () => {
    const filled = changeArg(call, 'dy', (dy) => ({ ...dy, data: dy.data.slice().fill(0.75) }));
    for (const dy of [0.75, tensorOf([0.75], 'float32', [])]) {
      expectSame(expectRight(changeArg(call, 'dy', () => dy)), run(filled));
    }
  });

  test('may be flat', () => {
    const flat = changeArg(call, 'dy', (dy) =>
      tensorOf(valuesOf(dy), dy.dtype, [sizeOf(dy.shape)]),
    );
    expectSame(run(flat), run(call));
  });
});
