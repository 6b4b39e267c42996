import { FLOAT16, FLOAT64, itemTypeOf, newArray, typeOfArray } from './dtypes.js';
import { describe, describeShape } from './errors.js';
import { MAX_RANK, sizeOfShape } from './shape.js';
import { borrowDoubles } from './spare.js';

/** @import { ElementType } from './dtypes.js' */

/** @param {unknown} value @returns {value is ArrayLike<any>} */
const isList = (value) => Array.isArray(value) || typeOfArray(value) !== undefined;

/** The shape of nested arrays, going by the first of each level. @param {string} at @param {unknown} value */
export function nestedShape(at, value) {
  const shape = [];
  for (let level = value; isList(level); level = level[0]) {
    if (shape.push(level.length) > MAX_RANK) {
      throw new RangeError(`${at} is cyclic, or nested deeper than the limit of ${MAX_RANK}`);
    }
  }
  return shape;
}

/**
 * Where the item that is `index`-th in row-major order is, as `[1][2]`.
 * @param {number[]} shape @param {number} index @returns {string}
 */
export function pathTo(shape, index) {
  const dim = shape.at(-1);
  return dim === undefined
    ? ''
    : `${pathTo(shape.slice(0, -1), Math.floor(index / dim))}[${index % dim}]`;
}

/**
 * Visits the innermost arrays in order, each with the index of its first item. Refuses ragged ones.
 * @param {string} at @param {unknown} value @param {number[]} shape Of rank 1 or more.
 * @param {(row: any, first: number) => void} visit
 */
export function forEachRow(at, value, shape, visit) {
  /** @param {unknown} list @param {number} depth @param {number} index */
  function descend(list, depth, index) {
    const length = shape[depth];
    if (!isList(list) || list.length !== length) {
      const found = isList(list) ? `has length ${list.length}` : `is ${describe(list)}`;
      const Refusal = isList(list) || typeof list === 'number' ? RangeError : TypeError;
      throw new Refusal(
        `${at} is ragged: its item ${pathTo(shape.slice(0, depth), index)} ${found}, ` +
          `where shape ${describeShape(shape)} needs an array of length ${length}`,
      );
    }
    if (depth === shape.length - 1) return visit(list, index * length);
    for (let i = 0; i < length; i++) descend(list[i], depth + 1, index * length + i);
  }
  descend(value, 0, 0);
}

/** An item that is not of type number. @param {string} at @param {number[]} shape @param {number} index @param {unknown} item */
function toNumber(at, shape, index, item) {
  if (typeof item === 'bigint') return Number(item);
  const path = pathTo(shape, index);
  if (isList(item))
    throw new RangeError(`${at} is ragged: its item ${path} is an array, not a number`);
  const fix = Object(item).shape || Object(item).dims ? '; stack the tensors into one' : '';
  throw new TypeError(`${at}${path} must be a number, not ${describe(item)}${fix}`);
}

/**
 * Copies from item `i` up to the first that is not a number, and returns where that is. Small and
 * without a call, so that engines make a tight loop of it.
 * @param {any[]} row @param {number} i @param {number} length
 * @param {Float64Array} to @param {number} first
 */
function copyNumbers(row, i, length, to, first) {
  for (; i < length; i++) {
    const item = row[i];
    if (typeof item !== 'number') break;
    to[first + i] = item;
  }
  return i;
}

/**
 * Copies nested arrays into one typed array. `type` is set if all rows are typed arrays of that type.
 * @param {string} at @param {unknown[]} value
 * @param {(row: any, itemType: ElementType) => ElementType} typeOfRow
 */
export function flatten(at, value, typeOfRow) {
  const shape = nestedShape(at, value);
  const size = sizeOfShape(at, shape);
  const length = shape[shape.length - 1];

  /** @type {any} */
  let firstTyped;
  let isUniform = true;
  // Refuses an array of holes, and a ragged one, before its size is allocated.
  forEachRow(at, value, shape, (row, first) => {
    if (Array.isArray(row)) {
      isUniform = false;
      if (size > 0 && typeof row[0] !== 'number') toNumber(at, shape, first, row[0]);
    } else {
      const itemType = /** @type {ElementType} */ (typeOfArray(row));
      const type = typeOfRow(row, itemType);
      firstTyped ??= { row, itemType, type };
      isUniform &&= itemType === firstTyped.itemType;
    }
  });

  if (firstTyped && isUniform) {
    const { row, itemType, type } = firstTyped;
    let data = newArray(at, itemTypeOf(type), size);
    if (itemType === FLOAT16) data = new row.constructor(data.buffer);
    forEachRow(at, value, shape, (row, first) => data.set(row, first));
    return { data, shape, type: /** @type {ElementType} */ (type), isPlain: false };
  }

  const data = borrowDoubles(size) ?? newArray(at, FLOAT64, size);
  forEachRow(at, value, shape, (row, first) => {
    const items = Array.isArray(row) ? row : Array.from(row, Number);
    for (let i = 0; (i = copyNumbers(items, i, length, data, first)) < length; i++) {
      data[first + i] = toNumber(at, shape, first + i, items[i]);
    }
  });
  return { data, shape, type: undefined, isPlain: !firstTyped };
}
