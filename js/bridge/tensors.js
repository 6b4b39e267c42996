// Turns every form of tensor that users hold into an Operand, or into a number or a few.

import { fromData } from './arrays.js';
import { TYPES, toType, typeNamed } from './dtypes.js';
import { describe, mustBe } from './errors.js';
import { Resident } from './resident.js';
import { toShape } from './shape.js';
import { pick, toView } from './views.js';

/** @import { Operand } from './operand.js' */

const SHAPELESS_KEYS = ['data', 'dtype', 'type', 'shape', 'dims'];
/** Up to this many cross as they are. They must fit a TensorArgument's room. */
const FEW_NUMBERS = 128;

/** @param {unknown} value */
export const isNumber = (value) => typeof value === 'number';

/**
 * @param {string} at @param {any} value
 * @param {boolean} [isIntegers] Whether a bare Uint16Array holds integers, and so is unambiguous.
 * @returns {Operand | number | number[]}
 */
export function tensor(at, value, isIntegers = false) {
  if (typeof value === 'number' || typeof value === 'bigint') return Number(value);
  const list = Array.isArray(value) && value.length <= FEW_NUMBERS && [...value];
  if (list && list.length <= FEW_NUMBERS && list.every(isNumber)) return list;
  let operand = Resident.operandOf(value);
  if (!operand && typeof value === 'object' && value !== null) {
    const isArray = Array.isArray(value) || ArrayBuffer.isView(value);
    // Transformers.js wraps a tensor of ONNX Runtime.
    if (!isArray) operand = fromObject(at, value.ort_tensor ?? value, isIntegers);
    operand ??= fromData(at, value, undefined, isIntegers);
  }
  if (operand) return operand;
  // A model's outputs, say, where one of them was meant.
  const keys = describe(value) === 'an object' ? Object.keys(value).slice(0, 3).map(describe) : [];
  const found = describe(value) + (keys.length > 0 ? ` with ${keys.join(', ')}` : '');
  throw new TypeError(`${at} must be a number, an array, a typed array or a tensor, not ${found}`);
}

/**
 * `{ data, shape, dtype }`, or a tensor of ONNX Runtime, TensorFlow.js, ndarray or ml-matrix.
 * @param {string} at @param {any} object @param {boolean} isIntegers
 */
function fromObject(at, object, isIntegers) {
  checkReadable(at, object);
  const declared = declaredType(at, object);
  const isTfjs = typeof object.dataSync === 'function';
  // Transformers.js has a method `stride`, and TensorFlow.js its own `strides`; both are contiguous.
  const stride =
    isTfjs || typeof object.stride === 'function' ? undefined : (object.stride ?? object.strides);
  const { offset } = object;
  // Some readers of .npy files that set this have reordered the data, and some have not.
  if (object.fortranOrder && !stride)
    throw new TypeError(`${at} has fortranOrder, so it needs a stride`);

  // An ONNX Runtime tensor that went through postMessage has lost its `data` getter.
  const data = isTfjs ? object.dataSync() : (object.data ?? object.cpuData);
  if (data === undefined) return undefined;
  const dims = object.shape === undefined ? object.dims : object.shape;
  const isView = stride !== undefined || offset !== undefined;
  const shape = dims !== undefined || isView ? toShape(at, dims, '.shape') : undefined;
  const view = shape && isView ? toView(at, shape, stride, offset) : undefined;
  const part = shape && view && declared?.parts !== 2 && pick(at, data, shape, view);

  const operand = fromData(at, part || data, declared, isIntegers);
  if (!operand) throw mustBe(`${at}.data`, 'an array or a typed array', data);
  operand.shape = shape ?? otherShape(at, object, operand);
  if (!part) operand.view = view;
  // TensorFlow.js tensors are immutable, and may hand out a copy.
  if (isTfjs) operand.given = undefined;
  return operand;
}

/** @param {string} at @param {any} object */
function checkReadable(at, { dataLocation, isDisposed }) {
  if (isDisposed === true || dataLocation === 'none')
    throw new TypeError(`${at} has been disposed`);
  if (!dataLocation || dataLocation === 'cpu' || dataLocation === 'cpu-pinned') return;
  const fix = 'await its getData() first, or in Transformers.js that of its ort_tensor';
  throw new TypeError(`${at} is in ${describe(dataLocation)}; ${fix}`);
}

/** @param {string} at @param {any} object */
function declaredType(at, object) {
  const dtype = object.dtype ?? object.type;
  if (dtype === undefined) return undefined;
  const type = typeNamed(dtype);
  // An ndarray's dtype may name only its container, such as 'array'.
  return type || typeof object.pick === 'function' ? type : toType(`${at}.dtype`, dtype, TYPES);
}

/** That of an object with no `shape` or `dims`. @param {string} at @param {any} object @param {Operand} data */
function otherShape(at, object, { shape }) {
  if (object.klass === 'Matrix') return toShape(at, [object.rows, object.columns], '.shape'); // ml-matrix
  const other = Object.keys(object).find((key) => !SHAPELESS_KEYS.includes(key));
  if (other === undefined || (shape && shape.length > 1)) return shape;
  const fix = 'pass { data, shape }';
  throw new TypeError(`${at} has ${describe(other)} but no shape, which is ambiguous: ${fix}`);
}
