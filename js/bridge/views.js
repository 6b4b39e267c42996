// Views with an `ndarray`'s stride and offset. src/engine/view.h reads them.

import { mustBe } from './errors.js';
import { sizeOfShape } from './shape.js';

/** @typedef {{ stride: number[], offset: number }} View In elements. */

/** @param {string} at @param {number[]} shape @param {any} given @param {any} offset @returns {View} */
export function toView(at, shape, given, offset = 0) {
  given ??= shape.map((_, axis) => shape.slice(axis + 1).reduce((size, dim) => size * dim, 1));
  const stride =
    Array.isArray(given) && given.length === shape.length && shape.map((_, i) => given[i]);
  if (!stride || !stride.every(Number.isInteger))
    throw mustBe(`${at}.stride`, `an array of ${shape.length} integers`, given);
  if (!Number.isInteger(offset)) throw mustBe(`${at}.offset`, 'an integer', offset);
  return { stride, offset };
}

/**
 * A plain array is copied, so this gives just the items that a view covers, if that is only some.
 * @param {string} at @param {any} data @param {number[]} shape @param {View} view
 */
export function pick(at, data, shape, { stride, offset }) {
  const size = sizeOfShape(at, shape);
  if (!Array.isArray(data) || typeof data[0] === 'object' || size >= data.length) return undefined;
  const items = new Array(size);
  let next = 0;
  /** @param {number} axis @param {number} place */
  function descend(axis, place) {
    const [dim, step] = [shape[axis] ?? 1, stride[axis] ?? 0];
    if (axis + 1 < shape.length) for (let i = 0; i < dim; i++) descend(axis + 1, place + i * step);
    else for (let i = 0; i < dim; i++) items[next++] = data[place + i * step];
  }
  if (size > 0) descend(0, offset);
  // The core says where it reaches outside.
  return items.includes(undefined) ? undefined : items;
}
