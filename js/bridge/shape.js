import { typeOfArray } from './dtypes.js';
import { badNumber, describeShape, mustBe } from './errors.js';

export const MAX_RANK = 32;
export const MAX_ELEMENTS = 2 ** 31 - 1;

/** Checks a shape, in any array, and copies it. @param {string} at @param {any} dims @param {string} field Follows `at`. */
export function toShape(at, dims, field = '') {
  if (!Array.isArray(dims) && !typeOfArray(dims))
    throw mustBe(at + field, 'an array of dimensions', dims);
  const rank = dims.length;
  if (rank > MAX_RANK)
    throw new RangeError(`${at}${field} has rank ${rank}, and the limit is ${MAX_RANK}`);
  /** @type {number[]} */
  const shape = new Array(rank);
  for (let axis = 0; axis < rank; axis++) {
    const given = dims[axis];
    const dim = typeof given === 'bigint' ? Number(given) : given;
    if (typeof dim === 'number' && (dim & MAX_ELEMENTS) === dim) shape[axis] = dim | 0;
    else throw badNumber(`${at}${field}[${axis}]`, `an integer from 0 to ${MAX_ELEMENTS}`, dim);
  }
  return shape;
}

/** How many elements a shape has, within the limit. @param {string} at @param {number[]} shape */
export function sizeOfShape(at, shape) {
  let size = 1;
  for (let axis = 0; axis < shape.length; axis++) size *= shape[axis];
  if (size <= MAX_ELEMENTS) return size;
  const limit = `the limit of ${MAX_ELEMENTS}`;
  throw new RangeError(`${at} has more elements than ${limit}: ${describeShape(shape)}`);
}
