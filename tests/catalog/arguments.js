// The kinds of argument that entries are made of. Each has a name and `draw(context)`, which gives
// a valid value. The context has `random`, `dtype`, the operand's `shape`, the `length` of a row,
// `rows` (the shape without the axis), the values `drawn` so far, and the entry's `setting`.
import { sizeOf } from '../reference/shapes.js';
import { computeType, largest, roundTo, smallest } from '../support/dtypes.js';

/** Where a value is both of the wrong kind and of the wrong size, either error will do. */
export const EITHER = [TypeError, RangeError];

export const NOT_FINITE = [NaN, Infinity, -Infinity];

export const anySpecial = (dtype) => [
  ...[...NOT_FINITE, 0, -0, 1, -1, -2],
  ...[smallest(dtype), largest(dtype)].flatMap((value) => [value, -value]),
];

/**
 * A float tensor, uniform over `range`: `[low, high]`, or a function of the context that gives it.
 * `per` is what it has one value for: 'element', 'row' or 'call'. `specials(dtype)` lists the
 * values that are tried in each lane, and `broadcasts` says that it may have a narrower shape.
 */
export const floats = (name, range, { per = 'element', specials, broadcasts = false } = {}) => ({
  name,
  kind: 'floats',
  specials,
  broadcasts,
  draw(context) {
    const shape = { element: context.shape, row: context.rows, call: [] }[per];
    const [low, high] = Array.isArray(range) ? range : range(context);
    return context.random.tensor(shape, context.dtype, low, high);
  },
});

/** A class for each row. */
export const classes = (name) => ({
  name,
  kind: 'integers',
  draw: ({ random, rows, length }) => ({
    data: new Int32Array(sizeOf(rows)).map(() => random.below(length)),
    shape: rows,
  }),
});

/**
 * An argument or option that is no tensor. `refused` lists what a float32 call of shape [2, 3]
 * refuses, as `[value, error type, cause]`.
 */
export const value = (name, draw, refused = []) => ({ name, kind: 'value', draw, refused });

/** Rows of `refused` for values that share an error type and a cause. */
export const refusing = (values, types, cause) => values.map((each) => [each, types, cause]);

function drawInt64({ below }) {
  const word = () => below(2 ** 32) - 2 ** 31;
  return below(2) ? word() : (BigInt(word()) << 32n) + BigInt(below(2 ** 32));
}

export const seed = value('seed', ({ random }) => [drawInt64(random), drawInt64(random)]);

export const axis = value(
  'axis',
  ({ random, shape }) => random.below(2 * shape.length) - shape.length,
  [
    [2, RangeError, /axis 2 is out of range for shape \[2, 3\]/],
    [-3, RangeError, /-3/],
    [2 ** 32, RangeError, /axis/],
    ...refusing([0.5, NaN, Infinity], EITHER, /axis/),
    ...refusing(['0', null, [0], true], TypeError, /axis/),
  ],
);

export const temperature = {
  ...value('temperature', ({ random }) => 0.2 * 250 ** random.uniform(), [
    // The last two round to 0 and Infinity in float32.
    ...refusing([0, -0, -1, NaN, Infinity, 1e-60, 1e60], RangeError, /temperature/),
    ...refusing(['1', null, [1]], TypeError, /temperature/),
  ]),
  forReference: (given, dtype) => roundTo(given, computeType(dtype)),
};

// These two are never drawn: tests of their own supply them.
export const out = value('out');
export const dtype = value('dtype');
