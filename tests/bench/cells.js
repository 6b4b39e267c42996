// Everything that is timed. A cell is one op or job at one dtype and shape: the catalog's README
// lists its fields. jobs.js and situations.js use a few more:
//   lanewise   `(library, inputs, context) => ({ form: call })`, in place of one call of the op
//   tfjs       the same for TensorFlow.js, in place of formulas
//   versus     changes that make a second cell, whose time on lanewise is the `baseline`
//   hold       gives the inputs the form in which the caller holds them
//   alone      no peer takes part
//   threads    a thread count to time lanewise on, besides the default
//   warmMs     a longer warm-up for lanewise's threads
//   busy       how many other processes keep a core busy
//   afterInference   each call follows an ONNX Runtime inference on all cores
import { ALL_OPS, CATALOG, inputsOf, sampleCall } from '../catalog/index.js';
import { sizeOf } from '../reference/shapes.js';
import { isHalf } from '../support/dtypes.js';
import { seededRandom } from '../support/random.js';
import { mapValues } from './inputs.js';
import { JOBS } from './jobs.js';
import { SITUATIONS } from './situations.js';

const shortName = (op) => op.replace('statelessParameterizedTruncatedNormal', 'truncatedNormal');

/** The cells of the README's table of the five ops. */
export const FIVE_OPS = {
  '`l2Loss`': 'l2Loss float32 [50257]',
  '`logSoftmax`': 'logSoftmax float32 [1, 50257], real',
  '`xlog1py`': 'xlog1py float32 [50257]',
  'truncated normal': 'truncatedNormal float32 [50257]',
  '`scalarSummary`': 'scalarSummary float32 [1000]',
};

function complete(group, given) {
  const { op, shape, dtype = 'float32', label, pauseMs } = given;
  const { loops, formulas, native: python, isRandom, accepts } = CATALOG[op]?.bench ?? {};
  const details = [label, pauseMs && !/apart/.test(label) && `${pauseMs} ms apart`].filter(Boolean);
  const name =
    given.name ?? [`${shortName(op)} ${dtype} [${shape.join(', ')}]`, ...details].join(', ');
  // No peer takes half types, so float32 is their yardstick.
  const forHalf = isHalf(dtype) && { alone: true, versus: { dtype: 'float32' } };
  return {
    ...{ loops, formulas, python, isRandom, accepts, ...forHalf, ...given },
    ...{ group, name, dtype, size: sizeOf(shape) },
    isHeadline: group === 'job' || Object.values(FIVE_OPS).includes(name),
  };
}

export const CELLS = [
  ...ALL_OPS.flatMap((op) =>
    (CATALOG[op].bench?.cells ?? []).map((cell) => complete('op', { op, ...cell })),
  ),
  ...JOBS.map((cell) => complete('job', cell)),
  ...SITUATIONS.map((cell) => complete('situation', cell)),
];

export const cellNamed = (name) => CELLS.find((cell) => cell.name === name);

export const baselineOf = (cell) => ({ ...cell, hold: undefined, ...cell.versus });

/** A cell's arguments and options, by name. `logits` holds the real rows. */
export function makeInputs({ op, shape, dtype, inputs = {} }, logits) {
  const context = { random: seededRandom(3), shape, dtype, logits };
  const given = mapValues(inputs, (input) => (input instanceof Function ? input(context) : input));
  return op ? inputsOf(sampleCall(op, shape, dtype, given)) : given;
}
