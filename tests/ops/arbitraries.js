// fast-check generators of calls, valid and not.
import * as fc from 'fast-check';
import {
  argumentNames,
  broadcastNames,
  CATALOG,
  changeArg,
  operandsOf,
  sampleCall,
} from '../catalog/index.js';
import { sizeOf } from '../reference/shapes.js';
import { isComplex, tensorOf, valuesOf } from '../support/dtypes.js';
import { seededRandom } from '../support/random.js';

const MAX_ELEMENTS = 40_000;

const extent = fc.oneof(
  { weight: 1, arbitrary: fc.constant(0) },
  { weight: 16, arbitrary: fc.integer({ min: 1, max: 9 }) },
  { weight: 6, arbitrary: fc.integer({ min: 10, max: 140 }) },
  { weight: 3, arbitrary: fc.integer({ min: 141, max: MAX_ELEMENTS }) },
);

const shapes = (minRank = 0, maxElements = MAX_ELEMENTS) =>
  fc
    .array(extent, { minLength: minRank, maxLength: 4 })
    .filter((shape) => sizeOf(shape.map((length) => length || 1)) <= maxElements);

/** Shapes that broadcast to `shape`. */
const narrowed = (shape) =>
  fc
    .tuple(fc.nat(shape.length), ...shape.map((length) => fc.constantFrom(length, 1)))
    .map(([dropped, ...lengths]) => lengths.slice(dropped));

const MILD_SPECIALS = [NaN, Infinity, -Infinity, 0, -1];

/** The call with up to three of its own special values in one operand. */
function sprinkle(call, dtype, { below }) {
  const operands = operandsOf(call.op).filter(({ specials }) => specials);
  if (operands.length === 0 || isComplex(dtype)) return call;
  const { name, specials } = operands[below(operands.length)];
  const choices = specials(dtype).filter((value) => MILD_SPECIALS.includes(value));
  return changeArg(call, name, (tensor) => {
    const values = valuesOf(tensor);
    for (let left = choices.length && below(4); left > 0; left--) {
      values[below(values.length)] = choices[below(choices.length)];
    }
    return tensorOf(values, dtype, tensor.shape);
  });
}

/** About half of the op's options, or nothing if they would leave its rows too short. */
function drawOptions(op, shape, random) {
  const drawn = {};
  for (const { name, draw } of CATALOG[op].options) {
    if (draw && random.below(2)) drawn[name] = draw({ random, shape, drawn });
  }
  return shape.at(drawn.axis ?? -1) < CATALOG[op].minLength ? {} : drawn;
}

function buildCall(op, shape, { dtype, seed, narrowShapes }) {
  const random = seededRandom(~seed);
  const names = broadcastNames(op);
  // One of the positional operands keeps the whole shape, so that the result has it.
  const positional = names.filter((name) => argumentNames(op).includes(name));
  const whole = positional[random.below(positional.length)];
  const shapeOf = names.map((name, i) => [name, name === whole ? shape : narrowShapes[i]]);
  const options = drawOptions(op, shape, random);
  const call = sampleCall(op, shape, dtype, options, seed, Object.fromEntries(shapeOf));
  const isDyScalar = random.below(2);
  return changeArg(sprinkle(call, dtype, random), 'dy', (dy) => (isDyScalar ? 0.3 : dy));
}

/** Valid calls of one of the catalog's ops, of any dtype, shape and options. */
export const validCalls = (op, maxElements = CATALOG[op].maxElements ?? MAX_ELEMENTS) =>
  shapes(CATALOG[op].unit === 'row' ? 1 : 0, maxElements)
    .filter((shape) => !(shape.at(-1) < CATALOG[op].minLength))
    .chain((shape) =>
      fc
        .record({
          dtype: fc.constantFrom(...CATALOG[op].dtypes),
          seed: fc.nat(),
          narrowShapes: fc.tuple(...broadcastNames(op).map(() => narrowed(shape))),
        })
        .map((choices) => buildCall(op, shape, choices)),
    );

// No length here is both large and allowed, so a call that accepts one stays quick.
const oddNumbers = fc.constantFrom(
  -1,
  -0,
  0.5,
  NaN,
  Infinity,
  2 ** 31,
  2 ** 32,
  2 ** 53,
  1e300,
  3n,
  2n ** 64n,
);
const typedArrays = fc
  .tuple(
    fc.constantFrom(Float32Array, Float64Array, Int32Array, Uint16Array, Uint8Array, BigInt64Array),
    fc.nat(6),
  )
  .map(([Storage, length]) => new Storage(length));

/** Anything at all, often with the fields of a tensor. */
const junk = fc.anything({
  key: fc.constantFrom(
    'data',
    'shape',
    'dtype',
    'dims',
    'type',
    'stride',
    'offset',
    'length',
    'location',
  ),
  values: [
    fc.nat(4),
    oddNumbers,
    typedArrays,
    fc.constantFrom(
      undefined,
      null,
      true,
      '',
      '1',
      'float16',
      'float32',
      'complex64',
      'int64',
      Symbol('s'),
      () => 1,
    ),
  ],
  maxDepth: 2,
  maxKeys: 3,
  withMap: true,
  withNullPrototype: true,
  withSparseArray: true,
});

/** The call with junk in place of one argument, one field of an argument, or one option. */
export function spoiled(call, optionNames) {
  const index = fc.nat(call.args.length - 1);
  const field = fc.constantFrom('data', 'shape', 'dtype', 'stride', 'offset');
  const withArg = (i, value) => ({ ...call, args: call.args.with(i, value) });
  return fc.oneof(
    fc.tuple(index, junk).map(([i, value]) => withArg(i, value)),
    fc
      .tuple(index, field, junk)
      .map(([i, key, value]) => withArg(i, { ...call.args[i], [key]: value })),
    fc
      .tuple(fc.constantFrom('unknown', ...optionNames), junk)
      .map(([name, value]) => ({ ...call, options: { ...call.options, [name]: value } })),
  );
}
