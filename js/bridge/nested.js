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
  // Not `level[0]`: V8 boxes the numbers of an array that it indexes where it has seen arrays of rows.
  for (let level = value; isList(level); level = Reflect.get(level, 0)) {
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

/** An item of another type than number. @param {string} at @param {number[]} shape @param {number} index @param {unknown} item */
function toNumber(at, shape, index, item) {
  if (typeof item === 'bigint') return Number(item);
  const path = pathTo(shape, index);
  if (isList(item)) throw new RangeError(`${at} is ragged: its item ${path} is not a number`);
  const fix = Object(item).shape || Object(item).dims ? '; stack the tensors into one' : '';
  throw new TypeError(`${at}${path} must be a number, not ${describe(item)}${fix}`);
}

/**
 * Copies for as long as the next four items are numbers, and returns where it stopped.
 * Unrolled and without a call, so that engines make a tight loop of it.
 * @param {any[]} row @param {number} length @param {Float64Array} to @param {number} first
 */
function copyFours(row, length, to, first) {
  let i = 0;
  for (; i + 4 <= length; i += 4) {
    const a = row[i],
      b = row[i + 1],
      c = row[i + 2],
      d = row[i + 3];
    if (typeof a !== 'number' || typeof b !== 'number') break;
    if (typeof c !== 'number' || typeof d !== 'number') break;
    to[first + i] = a;
    to[first + i + 1] = b;
    to[first + i + 2] = c;
    to[first + i + 3] = d;
  }
  return i;
}

/**
 * Copies nested arrays into one typed array. It is float64 unless all rows are typed arrays of one kind.
 * @param {string} at @param {unknown[]} value @param {(row: any) => ElementType} typeOfRow Checks a typed one.
 */
export function flatten(at, value, typeOfRow) {
  const shape = nestedShape(at, value);
  const size = sizeOfShape(at, shape);
  const length = shape[shape.length - 1];

  /** @type {any} */
  let firstRow = value;
  for (let depth = 1; depth < shape.length; depth++) firstRow = firstRow[0];
  const itemType = typeOfArray(firstRow);
  let isUniform = itemType !== undefined;
  if (isUniform)
    forEachRow(at, value, shape, (row) => (isUniform &&= typeOfArray(row) === itemType));
  if (isUniform) {
    const type = typeOfRow(firstRow);
    let data = newArray(at, itemTypeOf(type), size);
    if (itemType === FLOAT16) data = new firstRow.constructor(data.buffer);
    forEachRow(at, value, shape, (row, first) => {
      typeOfRow(row);
      data.set(row, first);
    });
    return { data, shape, type, isPlain: false };
  }

  // Refuses an array of holes before its size is allocated.
  if (size > 0 && !itemType && typeof firstRow[0] !== 'number') toNumber(at, shape, 0, firstRow[0]);
  const data = borrowDoubles(size) ?? newArray(at, FLOAT64, size);
  let isPlain = true;
  forEachRow(at, value, shape, (row, first) => {
    if (!Array.isArray(row)) {
      typeOfRow(row);
      [row, isPlain] = [Array.from(row, Number), false];
    }
    for (let i = copyFours(row, length, data, first); i < length; i++) {
      const item = row[i];
      data[first + i] = typeof item === 'number' ? item : toNumber(at, shape, first + i, item);
    }
  });
  return { data, shape, type: FLOAT64, isPlain };
}
