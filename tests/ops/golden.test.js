import {
  argumentNames,
  CATALOG,
  callOf,
  optionNames,
  OPS,
  resultDtypes,
} from '../catalog/index.js';
import { asList, dtypeOf } from '../catalog/results.js';
import { epsilon, isHalf, valuesOf } from '../support/dtypes.js';
import { goldenCases } from '../support/golden.js';
import { useLanewise } from '../support/threads.js';
import { expectRight, runReference } from './checks.js';

useLanewise();

/** A case also records inputs that only its Python expression needs. */
function recordedCall({ op, inputs }) {
  const names = [...argumentNames(op), ...optionNames(op)];
  return callOf(
    op,
    Object.fromEntries(Object.entries(inputs).filter(([key]) => names.includes(key))),
  );
}

// This allows for TensorFlow's own error: it rounds every step to the dtype, half types included.
// `expectRight` holds lanewise to its much tighter bounds on the same inputs.
const tensorFlowError = (dtype) => (expected) =>
  (isHalf(dtype) ? 4 : 8) * epsilon(dtype) * Math.max(Math.abs(expected), 1);

describe.each(OPS.filter((op) => CATALOG[op].golden))('%s and its reference', (op) => {
  const { file, dtypes = CATALOG[op].dtypes, tolerance = tensorFlowError } = CATALOG[op].golden;
  const recorded = goldenCases(file).filter((each) => each.op === op);

  test.each(dtypes)('give the recorded results in %s', (dtype) => {
    const cases = recorded.filter((each) => dtypeOf(recordedCall(each)) === dtype);
    expect(cases.length).toBeGreaterThan(1);
    for (const golden of cases) {
      const call = recordedCall(golden);
      for (const results of [runReference(call), expectRight(call)]) {
        [golden.result]
          .flat()
          .flatMap(asList)
          .forEach((expected, i) => {
            const isExact = resultDtypes(op, dtype)[i] === 'int32';
            expect(results[i].shape).toEqual(expected.shape);
            expect(valuesOf(results[i])).toBeWithin(
              expected.dtype ? expected : Array.from(expected.data, Number),
              isExact ? () => 0 : tolerance(dtype),
            );
          });
      }
    }
  });
});
