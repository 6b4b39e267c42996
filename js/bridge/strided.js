// Views with an `ndarray`'s stride and offset.

import { describeShape, mustBe } from './errors.js';
import { arrayOperand } from './operand.js';

/** @import { Operand } from './operand.js' */

/**
 * Where elements lie in an array: runs of `length`, `step` apart, at the indices of `outer` axes.
 * @typedef {{ offset: number, length: number, step: number, outer: { dim: number, step: number }[] }} View
 */

/**
 * Checks a layout, and joins its axes into runs that are as long as they can be.
 * @param {string} at @param {number[]} shape @param {number} available
 * @param {any} stride @param {any} offset @returns {View}
 */
export function toView(at, shape, available, stride, offset = 0) {
  stride ??= shape.map((_, axis) => shape.slice(axis + 1).reduce((size, dim) => size * dim, 1));
  const isList = Array.isArray(stride) && stride.length === shape.length;
  if (!isList || ![...stride].every(Number.isInteger)) {
    throw mustBe(`${at}.stride`, `an array of ${shape.length} integers`, stride);
  }
  if (!Number.isInteger(offset)) throw mustBe(`${at}.offset`, 'an integer', offset);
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
      `${at}, with shape ${describeShape(shape)}, stride ${describeShape(stride)} and ` +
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
  const parts = type.bytes / itemType.bytes;
  const range = [view.offset * parts, (view.offset + size) * parts];
  const part = arrayOperand(items.subarray(...range), type, itemType);
  return Object.assign(part, {
    given: given?.subarray(...range),
    origin,
    allocation,
    Float16Array,
  });
}

/** A tensor with an operand's present elements, in an array of its own. @param {Operand} operand */
export function copyOf({ items, itemType, type, view, size, shape }) {
  const parts = type.bytes / itemType.bytes;
  const copy = new itemType.Array(view ? size * parts : items);
  if (view) gather(items, view, parts, 0, size, copy, 0);
  return { data: new type.Array(copy.buffer), shape, dtype: type.name };
}
