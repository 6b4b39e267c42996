// Inputs for cells. Each is a function of `{ random, shape, dtype, logits }`, where `logits` holds
// the committed rows of a real model.
import { sizeOf } from '../reference/shapes.js';
import { tensorOf } from '../support/dtypes.js';

export const SEED = [7, 2024];

/** Uniform values, in the cell's shape unless another is given. */
export const between = (low, high, shape) => (cell) =>
  cell.random.tensor(shape ?? cell.shape, cell.dtype, low, high);

const filled = ({ shape, dtype }, valueAt) => {
  const values = new Float64Array(sizeOf(shape));
  for (let i = 0; i < values.length; i++) values[i] = valueAt(i);
  return tensorOf(values, dtype, shape);
};

/** The real rows in turn from row `first`, for a shape whose rows have their 50,257 logits. */
export const realLogitsFrom = (first) => (cell) => {
  const { data, shape } = cell.logits;
  return filled(cell, (i) => data[(first * shape[1] + i) % data.length]);
};

export const realLogits = realLogitsFrom(0);

/** Rows whose probabilities fall as rank^-1.2, in random order. */
export function zipfLogits(cell) {
  const length = cell.shape.at(-1);
  const ranks = Int32Array.from({ length }, (_, k) => k + 1);
  return filled(cell, (i) => {
    const k = i % length;
    const other = k + cell.random.below(length - k);
    [ranks[k], ranks[other]] = [ranks[other], ranks[k]];
    return -1.2 * Math.log(ranks[k]);
  });
}

/** Nine tokens in ten hidden at random, as constrained decoding does. */
export const maskedLogits = (cell) =>
  filled(cell, () => (cell.random.below(10) ? -Infinity : cell.random.uniform(-8, 8)));

export const mapValues = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value, key)]));
