// Views with an `ndarray`'s stride and offset.

import { describe, describeShape } from './errors.js';
import { Operand } from './operand.js';

/**
 * Where elements lie in an array: runs of `length`, `step` apart, at the indices of `outer` axes.
 * @typedef {{ offset: number, length: number, step: number, outer: { dim: number, step: number }[] }} View
 */

/**
 * Checks a layout, and joins its axes into runs that are as long as they can be.
 * @param {string} op @param {string} name @param {number[]} shape
 * @param {{ stride?: any, offset?: any }} layout @param {number} available
 * @returns {View}
 */
export function toView(op, name, shape, { stride, offset = 0 }, available) {
  stride ??= shape.map((_, axis) => shape.slice(axis + 1).reduce((size, dim) => size * dim, 1));
  if (
    !Array.isArray(stride) ||
    stride.length !== shape.length ||
    ![...stride].every(Number.isInteger)
  ) {
    throw new TypeError(
      `${op}: ${name}.stride must be an array of ${shape.length} integers, not ${describe(stride)}`,
    );
  }
  if (!Number.isInteger(offset)) {
    throw new TypeError(`${op}: ${name}.offset must be an integer, not ${describe(offset)}`);
  }
  if (shape.includes(0)) return { offset: 0, length: 0, step: 1, outer: [] };

  /** Innermost first. @type {View['outer']} */
  const axes = [];
  let [lowest, highest] = [offset, offset];
  for (let axis = shape.length - 1; axis >= 0; axis--) {
    const [dim, step, inner] = [shape[axis], stride[axis], axes.at(-1)];
    lowest += Math.min(0, (dim - 1) * step);
    highest += Math.max(0, (dim - 1) * step);
    if (inner && step === inner.dim * inner.step) inner.dim *= dim;
    else if (dim > 1) axes.push({ dim, step });
  }
  if (lowest < 0 || highest >= available) {
    throw new RangeError(
      `${op}: ${name}, with shape ${describeShape(shape)}, stride ${describeShape(stride)} and ` +
        `offset ${offset}, reaches outside the ${available} elements of its data`,
    );
  }
  const [{ dim: length, step } = { dim: 1, step: 1 }, ...outer] = axes;
  return { offset, length, step, outer };
}

/**
 * Visits the runs that hold a view's elements from `first` on: where each starts in the array, its
 * length, and how many elements came before it.
 * @param {View} view @param {number} first @param {number} count
 * @param {(start: number, length: number, done: number) => void} visit
 */
export function forEachRun({ offset, length, step, outer }, first, count, visit) {
  let run = Math.floor(first / length);
  for (let done = 0, skipped = first % length; done < count; run++, skipped = 0) {
    let start = offset + skipped * step;
    for (let axis = 0, index = run; axis < outer.length; axis++) {
      const { dim, step } = outer[axis];
      start += (index % dim) * step;
      index = (index / dim) | 0;
    }
    const taken = Math.min(length - skipped, count - done);
    visit(start, taken, done);
    done += taken;
  }
}

/**
 * Copies some of a view's elements, of `parts` items each, to `to` from item `target` on.
 * @param {any} items @param {View} view @param {number} parts
 * @param {number} first @param {number} count @param {any} to @param {number} target
 */
export function gather(items, view, parts, first, count, to, target) {
  const step = view.step * parts;
  forEachRun(view, first, count, (start, length, done) => {
    for (let part = 0; part < parts; part++) {
      const [source, next] = [start * parts + part, target + done * parts + part];
      for (let i = 0; i < length; i++) to[next + i * parts] = items[source + i * step];
    }
  });
}

/** The items that a view covers. @param {unknown[]} array @param {View} view @param {number} size */
export function pick(array, view, size) {
  const items = new Array(size);
  gather(array, view, 1, 0, size, items, 0);
  return items;
}

/** A view of a flat operand, with no copy. @param {Operand} whole @param {View} view @param {number} size */
export function viewOf(whole, view, size) {
  if (view.outer.length > 0 || view.step !== 1) {
    return Object.assign(whole, { view, size, given: undefined });
  }
  const { items, type, itemType, given, origin, allocation, Float16Array } = whole;
  const [start, end] = [view.offset, view.offset + size].map(
    (i) => (i * type.bytes) / itemType.bytes,
  );
  const part = new Operand((given ?? items).subarray(start, end), type, itemType);
  return Object.assign(part, { given: given && part.given, origin, allocation, Float16Array });
}

/** A tensor with an operand's present elements, in an array of its own. @param {Operand} operand */
export function copyOf({ items, itemType, type, view, size, shape }) {
  const parts = type.bytes / itemType.bytes;
  const data = new itemType.Array(view ? size * parts : items);
  if (view) gather(items, view, parts, 0, size, data, 0);
  return { data, shape, dtype: type.name };
}
