import { softmax, sparseSoftmaxCrossEntropyGrad } from 'lanewise';
import { anySpecial, NOT_FINITE } from '../catalog/arguments.js';
import { changeArg, inEachDtype, sampleCall, withOptions } from '../catalog/index.js';
import { expectRight, run } from '../ops/checks.js';
import { REAL_DTYPES, setValues, tensorOf, valuesOf } from '../support/dtypes.js';
import { LANES, range } from '../support/sizes.js';
import { useLanewise } from '../support/threads.js';

useLanewise();

describe.each(inEachDtype(['logSoftmax', 'softmax', 'logSumExp', 'entropy']))(
  '%s in %s',
  (op, dtype) => {
    test.each([2, 5, LANES])('a special row of %i leaves the rows beside it alone', (length) => {
      const rowwise = sampleCall(op, [LANES, length], dtype);
      const columnwise = sampleCall(op, [length, LANES], dtype, { axis: 0 });
      for (const special of NOT_FINITE) {
        for (const row of range(0, LANES - 1)) {
          for (const places of [[row % length], range(0, length - 1)]) {
            const put = (indexOf) => (logits) => setValues(logits, places.map(indexOf), special);
            expectRight(
              changeArg(
                rowwise,
                'logits',
                put((k) => row * length + k),
              ),
            );
            expectRight(
              changeArg(
                columnwise,
                'logits',
                put((k) => k * LANES + row),
              ),
            );
          }
        }
      }
    });

    test('any two special values may meet in a row', () => {
      const pairs = anySpecial(dtype).flatMap((a) => anySpecial(dtype).map((b) => [a, b]));
      expectRight({ op, args: [tensorOf(pairs.flat(), dtype, [pairs.length, 2])] });
    });
  },
);

describe.each(['sparseSoftmaxCrossEntropy', 'sparseSoftmaxCrossEntropyGrad'])('%s', (op) => {
  test.each([-100, 0, 2, 7])('is 0 on rows labelled with an ignoreIndex of %i', (ignoreIndex) => {
    for (const length of [3, 5000]) {
      const labels = { data: Int32Array.of(1, ignoreIndex, 1, ignoreIndex), shape: [4] };
      const call = changeArg(sampleCall(op, [4, length]), 'labels', () => labels);
      const spoiled = changeArg(call, 'logits', (logits) => setValues(logits, [length], NaN));
      expectRight(
        withOptions(
          changeArg(spoiled, 'dy', (dy) => setValues(dy, [3], NaN)),
          { ignoreIndex },
        ),
      );
    }
  });

  test('takes a label whose logit is masked', () => {
    const call = changeArg(sampleCall(op, [1, 3]), 'labels', () => ({
      data: Int32Array.of(1),
      shape: [1],
    }));
    expectRight(changeArg(call, 'logits', (logits) => setValues(logits, [1], -Infinity)));
  });
});

test('logSumExp of an empty axis is -Infinity', () => {
  const [result] = run({ op: 'logSumExp', args: [tensorOf([], 'float32', [2, 0])] });
  expect([...result.data]).toEqual([-Infinity, -Infinity]);
});

describe.each(REAL_DTYPES)('in %s, however long the row', (dtype) => {
  const lengths = [1, 2, 4, 64, 4096];

  test('a logit with no rival has probability 1 and cross-entropy gradient 0, exactly', () => {
    for (const length of lengths) {
      const logits = tensorOf(new Float64Array(length).fill(-Infinity).with(0, 5), dtype);
      expect(valuesOf(softmax(logits))[0]).toBe(1);
      expect(valuesOf(sparseSoftmaxCrossEntropyGrad(1, logits, 0))[0]).toBe(0);
    }
  });

  test('equal logits have exactly their share, if it is a power of two', () => {
    for (const length of lengths) {
      const filled = (value) => tensorOf(new Float64Array(length).fill(value), dtype);
      expect(softmax(filled(5))).toHaveSameBits(filled(1 / length));
    }
  });
});
