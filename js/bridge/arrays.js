// Turns every kind of array into an Operand: typed, nested, or raw bytes.

import {
  BFLOAT16,
  FLOAT64,
  INT8,
  UINT16,
  UINT8,
  itemTypeOf,
  newArray,
  typeOfArray,
} from './dtypes.js';
import { describe } from './errors.js';
import { flatten } from './nested.js';
import { KIND_OF_ARRAY, Operand, PLAIN_NUMBERS } from './operand.js';

/** @import { ElementType } from './dtypes.js' */

const BYTE_HOLDERS = ['a Uint8Array', 'a DataView', 'an ArrayBuffer', 'a SharedArrayBuffer'];

/** @param {string} at @param {string} what */
function ambiguous(at, what, dtypes = "'float32', or whichever its bytes hold") {
  const fix = `pass { data, shape, dtype } with dtype ${dtypes}`;
  return new TypeError(`${at} is ${what} with no dtype, which is ambiguous: ${fix}`);
}

/** @param {string} at @param {ElementType} type @param {string} found */
function wrongData(at, type, found) {
  const rule = `a ${type.Array.name}${type.code <= BFLOAT16.code ? ' of raw bits' : ''} or bytes`;
  const fix = 'convert the data, or leave out the dtype';
  return new TypeError(
    `${at} has dtype ${type.name}, so its data must be ${rule}, not ${found}; ${fix}`,
  );
}

/**
 * @param {string} at @param {any} data @param {ElementType | undefined} declared @param {boolean} isIntegers
 * @returns {Operand | undefined} Unset if `data` is no kind of array.
 */
export function fromData(at, data, declared, isIntegers) {
  const itemType = typeOfArray(data);
  // Only a Uint8Array may be bytes of something else. A Uint8ClampedArray holds pixels.
  if (itemType && (itemType !== UINT8 || !declared || !BYTE_HOLDERS.includes(describe(data)))) {
    const operand = fromBuffer(
      at,
      data,
      elementType(at, data, itemType, declared, isIntegers),
      itemType,
    );
    if (!declared) operand.typing = KIND_OF_ARRAY;
    return operand;
  }
  if (Array.isArray(data)) return fromNested(at, data, declared, isIntegers);
  if (!BYTE_HOLDERS.includes(describe(data))) return undefined;
  if (!declared) throw ambiguous(at, describe(data));
  return fromBuffer(at, data, declared, itemType);
}

/**
 * The type of a typed array's elements: the declared one, if the array holds that, or else its own.
 * @param {string} at @param {any} array @param {ElementType} itemType
 * @param {ElementType | undefined} declared @param {boolean} isIntegers
 */
function elementType(at, array, itemType, declared, isIntegers) {
  if (declared && (declared === itemType || itemTypeOf(declared) === itemType)) return declared;
  if (declared) throw wrongData(at, declared, describe(array));
  if (itemType === UINT16 && !isIntegers)
    throw ambiguous(at, 'a Uint16Array', "'float16', 'bfloat16' or 'uint16'");
  if (itemType === UINT8 && 'readFloatLE' in array) throw ambiguous(at, 'a Buffer');
  return itemType;
}

/** @param {string} at @param {any} data @param {ElementType} type @param {ElementType} [itemType] A typed array's. */
function fromBuffer(at, data, type, itemType) {
  let operand;
  try {
    const array = itemType
      ? data
      : new Uint8Array(data.buffer ?? data, data.byteOffset, data.byteLength);
    operand = new Operand(at, array, type, itemType ?? UINT8);
    if (operand.length === 0) array.at(0);
  } catch {
    throw new TypeError(`${at} cannot be read: its buffer is detached or has shrunk`);
  }
  if (operand.allocation?.isDisposed) throw new TypeError(`${at} has been disposed`);
  return operand;
}

/**
 * A copy of nested arrays. Plain numbers, and rows of different kinds, are read as float64.
 * @param {string} at @param {unknown[]} rows @param {ElementType | undefined} declared @param {boolean} isIntegers
 */
function fromNested(at, rows, declared, isIntegers) {
  const flat = flatten(at, rows, (row) =>
    elementType(at, row, /** @type {ElementType} */ (typeOfArray(row)), declared, isIntegers),
  );
  let { data, type = FLOAT64 } = flat;
  if (!flat.type && declared && declared !== FLOAT64 && declared.code < INT8.code) {
    if (declared.code <= BFLOAT16.code) throw wrongData(at, declared, 'a plain array');
    [type, data] = [declared, newArray(at, itemTypeOf(declared), data.length)];
    data.set(flat.data);
  }
  const operand = fromBuffer(at, data, type, typeOfArray(data));
  if (flat.isPlain && !declared) operand.typing = PLAIN_NUMBERS;
  if (type.parts === 1) operand.shape = flat.shape;
  operand.given = undefined;
  return operand;
}
