// Turns every kind of array into an Operand: typed, nested, or raw bytes.

import { BFLOAT16, FLOAT16, FLOAT64, INT8, UINT16, UINT8 } from './dtypes.js';
import { itemTypeOf, newArray, typeOfArray } from './dtypes.js';
import { describe } from './errors.js';
import { flatten } from './nested.js';
import { Operand, PLAIN } from './operand.js';

/** @import { ElementType } from './dtypes.js' */

const BYTE_HOLDERS = ['a Uint8Array', 'a DataView', 'an ArrayBuffer', 'a SharedArrayBuffer'];
const ANY_DTYPE = "'float32', or whichever its bytes hold";

/** @param {string} op @param {string} name */
const detached = (op, name) =>
  new TypeError(`${op}: ${name} cannot be read: its buffer is detached or has shrunk`);

/** @param {string} op @param {string} name @param {string} what @param {string} dtypes */
const ambiguous = (op, name, what, dtypes) =>
  new TypeError(
    `${op}: ${name} is ${what} with no dtype, which is ambiguous: ` +
      `pass { data, shape, dtype } with dtype ${dtypes}`,
  );

/** @param {string} op @param {string} name @param {ElementType} type @param {string} found */
const wrongData = (op, name, type, found) =>
  new TypeError(
    `${op}: ${name} has dtype ${type.name}, so its data must be a ${type.Array.name}` +
      `${type.code <= BFLOAT16.code ? ' of raw bits' : ''} or bytes, not ${found}; ` +
      'convert the data, or leave out the dtype',
  );

/**
 * The type of a typed array's elements: the declared one, if the array holds that, or else its own.
 * @param {string} op @param {string} name @param {any} array
 * @param {ElementType} itemType @param {ElementType | undefined} declared
 * @param {boolean} isIntegers
 */
function elementType(op, name, array, itemType, declared, isIntegers) {
  if (declared) {
    if (declared === itemType || itemTypeOf(declared) === itemType) return declared;
    throw wrongData(op, name, declared, describe(array));
  }
  if (itemType === UINT16 && !isIntegers) {
    throw ambiguous(op, name, 'a Uint16Array', "'float16', 'bfloat16' or 'uint16'");
  }
  if (itemType === UINT8 && 'readFloatLE' in array)
    throw ambiguous(op, name, 'a Buffer', ANY_DTYPE);
  return itemType;
}

/**
 * @param {string} op @param {string} name @param {any} array
 * @param {ElementType} type @param {ElementType} itemType
 */
function fromTypedArray(op, name, array, type, itemType) {
  let operand;
  try {
    operand = new Operand(array, type, itemType);
    if (operand.size === 0) array.at(0);
  } catch {
    throw detached(op, name);
  }
  if (operand.allocation?.isDisposed) throw new TypeError(`${op}: ${name} has been disposed`);
  if (Number.isInteger(operand.size)) return operand;
  throw new RangeError(
    `${op}: ${name} has ${array.byteLength} bytes, which is not a whole number of ${type.name} elements`,
  );
}

/** @param {string} op @param {string} name @param {any} data @param {ElementType} [declared] */
function fromBytes(op, name, data, declared) {
  if (!declared) throw ambiguous(op, name, describe(data), ANY_DTYPE);
  let bytes = data;
  try {
    if (!('buffer' in data)) bytes = new Uint8Array(data);
    else if (!typeOfArray(data))
      bytes = new Uint8Array(data.buffer, data.byteOffset, data.byteLength);
  } catch {
    throw detached(op, name);
  }
  return fromTypedArray(op, name, bytes, declared, UINT8);
}

/**
 * A copy of nested arrays. Plain numbers, and rows of different kinds, are read as float64.
 * @param {string} op @param {string} name @param {unknown[]} rows
 * @param {ElementType | undefined} declared @param {boolean} isIntegers
 */
function fromNested(op, name, rows, declared, isIntegers) {
  const flat = flatten(op, name, rows, (row, itemType) =>
    elementType(op, name, row, itemType, declared, isIntegers),
  );
  let { data, type = FLOAT64 } = flat;
  if (!flat.type && declared && declared !== FLOAT64 && declared.code < INT8.code) {
    if (declared === FLOAT16 || declared === BFLOAT16) {
      throw wrongData(op, name, declared, 'a plain array');
    }
    type = declared;
    data = newArray(op, itemTypeOf(type), data.length);
    data.set(flat.data);
  }
  const operand = fromTypedArray(
    op,
    name,
    data,
    type,
    /** @type {ElementType} */ (typeOfArray(data)),
  );
  if (flat.isPlain && !declared) operand.origin = PLAIN;
  if (type.parts === 1) operand.shape = flat.shape;
  operand.given = undefined;
  operand.isBorrowed = !flat.type && data === flat.data;
  return operand;
}

/**
 * @param {string} op @param {string} name @param {any} data
 * @param {ElementType | undefined} declared @param {boolean} isIntegers
 * @returns {Operand | undefined} Unset if `data` is no kind of array.
 */
export function fromData(op, name, data, declared, isIntegers) {
  const itemType = typeOfArray(data);
  // Only a Uint8Array may be bytes of something else. A Uint8ClampedArray holds pixels.
  if (itemType && (itemType !== UINT8 || !declared || !BYTE_HOLDERS.includes(describe(data)))) {
    const type = elementType(op, name, data, itemType, declared, isIntegers);
    return fromTypedArray(op, name, data, type, itemType);
  }
  if (Array.isArray(data)) return fromNested(op, name, data, declared, isIntegers);
  return BYTE_HOLDERS.includes(describe(data)) ? fromBytes(op, name, data, declared) : undefined;
}
