// Turns every kind of array into an Operand: typed, nested, or raw bytes.

import { FLOAT_TYPES, UINT16, UINT8, itemTypeOf, newArray, typeOfArray } from './dtypes.js';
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
function wrongData(at, { name, Array }, found) {
  const rule = `a ${Array.name}${name.endsWith('float16') ? ' of raw bits' : ''} or bytes`;
  const fix = 'convert the data, or leave out the dtype';
  return new TypeError(
    `${at} has dtype ${name}, so its data must be ${rule}, not ${found}; ${fix}`,
  );
}

/**
 * @param {string} at @param {any} data @param {ElementType | undefined} declared @param {boolean} isIntegers
 * @returns {Operand | undefined} Unset if `data` is no kind of array.
 */
export function fromData(at, data, declared, isIntegers) {
  const itemType = typeOfArray(data);
  if (!itemType && Array.isArray(data)) return fromNested(at, data, declared, isIntegers);
  // Only a Uint8Array may be bytes of something else. A Uint8ClampedArray holds pixels.
  const mayBeBytes = !itemType || (itemType === UINT8 && declared !== undefined);
  const isBytes = mayBeBytes && BYTE_HOLDERS.includes(describe(data));
  if (isBytes && !declared) throw ambiguous(at, describe(data));
  const type = isBytes
    ? declared
    : itemType && elementType(at, data, itemType, declared, isIntegers);
  if (!type) return undefined;

  let operand;
  try {
    if (!itemType) data = new Uint8Array(data.buffer ?? data, data.byteOffset, data.byteLength);
    operand = new Operand(at, data, type, itemType ?? UINT8);
    if (operand.length === 0) data.at(0);
  } catch {
    throw new TypeError(`${at} cannot be read: its buffer is detached or has shrunk`);
  }
  if (operand.allocation?.isDisposed) throw new TypeError(`${at} has been disposed`);
  if (!declared) operand.typing = KIND_OF_ARRAY;
  return operand;
}

/**
 * The type of a typed array's elements: the declared one, if the array holds that, or else its own.
 * @param {string} at @param {any} array @param {any} itemType
 * @param {ElementType | undefined} declared @param {boolean} isIntegers @returns {ElementType}
 */
function elementType(at, array, itemType, declared, isIntegers) {
  if (declared && (declared === itemType || itemTypeOf(declared) === itemType)) return declared;
  if (declared) throw wrongData(at, declared, describe(array));
  if (itemType === UINT16 && !isIntegers)
    throw ambiguous(at, 'a Uint16Array', "'float16', 'bfloat16' or 'uint16'");
  if (itemType === UINT8 && 'readFloatLE' in array) throw ambiguous(at, 'a Buffer');
  return itemType;
}

/**
 * A copy of nested arrays. Plain numbers, and rows of different kinds, are read as float64.
 * @param {string} at @param {unknown[]} rows @param {ElementType | undefined} declared @param {boolean} isIntegers
 */
function fromNested(at, rows, declared, isIntegers) {
  const typeOfRow = (/** @type {any} */ row) =>
    elementType(at, row, typeOfArray(row), declared, isIntegers);
  const flat = flatten(at, rows, typeOfRow);
  let { data, type } = flat;
  if (declared && declared !== type && FLOAT_TYPES.includes(declared)) {
    if (itemTypeOf(declared) === UINT16) throw wrongData(at, declared, 'a plain array');
    [type, data] = [declared, newArray(at, itemTypeOf(declared), data.length)];
    data.set(flat.data);
  }
  const operand = new Operand(at, data, type, typeOfArray(data));
  if (flat.isPlain && !declared) operand.typing = PLAIN_NUMBERS;
  if (type.parts === 1) operand.shape = flat.shape;
  operand.given = undefined;
  return operand;
}
