import { FLOAT16, FLOAT64, itemTypeOf, newArray, typeOfArray } from './dtypes.js';
import { describe, describeShape } from './errors.js';
import { MAX_RANK, sizeOfShape } from './shape.js';
import { borrowDoubles } from './spare.js';

/** @import { ElementType } from './dtypes.js' */

/** @param {unknown} value @returns {value is ArrayLike<any>} */
const isList = (value) => Array.isArray(value) || typeOfArray(value) !== undefined;

/**
 * The shape of nested arrays, going by the first of each level.
 * @param {string} op @param {string} name @param {unknown} value
 */
export function nestedShape(op, name, value) {
  const shape = [];
  for (let level = value; isList(level); level = level[0]) {
    if (shape.push(level.length) > MAX_RANK) {
      throw new RangeError(
        `${op}: ${name} is cyclic, or nested deeper than the limit of ${MAX_RANK}`,
      );
    }
  }
  return shape;
}

/**
 * Where the item that is `index`-th in row-major order is, as `name[1][2]`.
 * @param {string} name @param {number[]} shape @param {number} index
 * @returns {string}
 */
export function pathTo(name, shape, index) {
  const dim = shape.at(-1);
  if (dim === undefined) return name;
  return `${pathTo(name, shape.slice(0, -1), Math.floor(index / dim))}[${index % dim}]`;
}

/**
 * Visits the innermost arrays in order, each with the index of its first item. Refuses ragged ones.
 * @param {string} op @param {string} name @param {unknown} value
 * @param {number[]} shape Of rank 1 or more.
 * @param {(row: any, first: number) => void} visit
 */
export function forEachRow(op, name, value, shape, visit) {
  /** @param {unknown} list @param {number} depth @param {number} index */
  function descend(list, depth, index) {
    const length = shape[depth];
    if (!isList(list) || list.length !== length) {
      const found = isList(list) ? `has length ${list.length}` : `is ${describe(list)}`;
      const Refusal = isList(list) || typeof list === 'number' ? RangeError : TypeError;
      throw new Refusal(
        `${op}: ${name} is ragged: ${pathTo(name, shape.slice(0, depth), index)} ${found}, ` +
          `where shape ${describeShape(shape)} needs an array of length ${length}`,
      );
    }
    if (depth === shape.length - 1) return visit(list, index * length);
    for (let i = 0; i < length; i++) descend(list[i], depth + 1, index * length + i);
  }
  if (shape.length > 1) descend(value, 0, 0);
  else visit(value, 0);
}

/**
 * An item that is not of type number, as a number.
 * @param {string} op @param {string} name @param {number[]} shape @param {number} index
 * @param {unknown} item
 */
function toNumber(op, name, shape, index, item) {
  if (typeof item === 'bigint') return Number(item);
  const path = pathTo(name, shape, index);
  if (isList(item))
    throw new RangeError(`${op}: ${name} is ragged: ${path} is an array, not a number`);
  const fix = Object(item).shape || Object(item).dims ? '; stack the tensors into one' : '';
  throw new TypeError(`${op}: ${path} must be a number, not ${describe(item)}${fix}`);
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
 * @param {string} op @param {string} name @param {unknown[]} value
 * @param {(row: any, itemType: ElementType) => ElementType} typeOfRow
 */
export function flatten(op, name, value, typeOfRow) {
  const shape = nestedShape(op, name, value);
  const size = sizeOfShape(op, shape, name);
  const length = shape[shape.length - 1];

  /** @type {any} */
  let firstTyped;
  let isUniform = true;
  // Refuses an array of holes, and a ragged one, before its size is allocated.
  forEachRow(op, name, value, shape, (row, first) => {
    if (Array.isArray(row)) {
      isUniform = false;
      if (size > 0 && typeof row[0] !== 'number') toNumber(op, name, shape, first, row[0]);
    } else {
      const itemType = /** @type {ElementType} */ (typeOfArray(row));
      const type = typeOfRow(row, itemType);
      firstTyped ??= { row, itemType, type };
      isUniform &&= itemType === firstTyped.itemType;
    }
  });

  if (firstTyped && isUniform) {
    const { row, itemType, type } = firstTyped;
    let data = newArray(op, itemTypeOf(type), size);
    if (itemType === FLOAT16) data = new row.constructor(data.buffer);
    forEachRow(op, name, value, shape, (row, first) => data.set(row, first));
    return { data, shape, type: /** @type {ElementType} */ (type), isPlain: false };
  }

  const data = borrowDoubles(size) ?? newArray(op, FLOAT64, size);
  forEachRow(op, name, value, shape, (row, first) => {
    const items = Array.isArray(row) ? row : Array.from(row, Number);
    for (let i = 0; (i = copyNumbers(items, i, length, data, first)) < length; i++) {
      data[first + i] = toNumber(op, name, shape, first + i, items[i]);
    }
  });
  return { data, shape, type: undefined, isPlain: !firstTyped };
}
