// Turns every form of tensor that users hold into an Operand.

import { fromData } from './arrays.js';
import { TYPES, badType, typeNamed, typeOfArray } from './dtypes.js';
import { describe, describeShape } from './errors.js';
import { numberOperand } from './operand.js';
import { Resident } from './resident.js';
import { MAX_ELEMENTS, sizeOfShape, toShape } from './shape.js';
import { pick, toView, viewOf } from './strided.js';

/** @import { ElementType } from './dtypes.js' */
/** @import { Operand } from './operand.js' */

const SHAPELESS_KEYS = ['data', 'dtype', 'type', 'shape', 'dims'];

/** @param {string} op @param {string} name @param {any} tensor */
function checkReadable(op, name, tensor) {
  const location = tensor.dataLocation ?? 'cpu';
  if (tensor.isDisposed === true || location === 'none') {
    throw new TypeError(`${op}: ${name} has been disposed`);
  }
  if (location !== 'cpu' && location !== 'cpu-pinned') {
    throw new TypeError(
      `${op}: ${name} is in ${describe(location)}; await its getData() first, ` +
        'or in Transformers.js that of its ort_tensor',
    );
  }
}

/** @param {string} op @param {string} name @param {any} tensor */
function declaredType(op, name, tensor) {
  const dtype = tensor.dtype ?? tensor.type;
  if (dtype === undefined) return undefined;
  const type = typeNamed(dtype);
  // An ndarray's dtype may name only its container, such as 'array'.
  if (type || typeof tensor.pick === 'function') return type;
  throw badType(op, `${name}.dtype`, dtype, TYPES);
}

/**
 * The dimensions of a tensor with no `shape` or `dims`. Unset if its data alone gives them.
 * @param {string} op @param {string} name @param {any} tensor @param {Operand} data
 */
function otherDims(op, name, tensor, data) {
  if (tensor.klass === 'Matrix') return [tensor.rows, tensor.columns]; // ml-matrix
  const other = Object.keys(tensor).find((key) => !SHAPELESS_KEYS.includes(key));
  if (other === undefined || (data.shape?.length ?? 1) > 1) return undefined;
  throw new TypeError(
    `${op}: ${name} has ${describe(other)} but no shape, which is ambiguous: pass { data, shape }`,
  );
}

/**
 * `{ data, shape, dtype }`, or a tensor of ONNX Runtime, TensorFlow.js, ndarray or ml-matrix.
 * @param {string} op @param {string} name @param {any} tensor
 * @param {boolean} isIntegers @param {ElementType} [fallback]
 */
function fromTensor(op, name, tensor, isIntegers, fallback) {
  checkReadable(op, name, tensor);
  const declared = declaredType(op, name, tensor) ?? fallback;
  const isTfjs = typeof tensor.dataSync === 'function';
  // Transformers.js has a method `stride`, and TensorFlow.js its own `strides`; both are contiguous.
  const stride =
    isTfjs || typeof tensor.stride === 'function' ? undefined : (tensor.stride ?? tensor.strides);
  const { offset } = tensor;
  const isView = stride !== undefined || offset !== undefined;
  // Some readers of .npy files that set this have reordered the data, and some have not.
  if (tensor.fortranOrder && !stride) {
    throw new TypeError(`${op}: ${name} has fortranOrder, so it needs a stride`);
  }

  // An ONNX Runtime tensor that went through postMessage has lost its `data` getter.
  const data = isTfjs ? tensor.dataSync() : (tensor.data ?? tensor.cpuData);
  if (data === undefined) return undefined;
  const dims = tensor.shape === undefined ? tensor.dims : tensor.shape;
  let shape = dims === undefined && !isView ? undefined : toShape(op, dims, name);
  /** @param {unknown} array */
  const read = (array) => {
    const operand = fromData(op, name, array, declared, isIntegers);
    if (operand) return operand;
    throw new TypeError(
      `${op}: ${name}.data must be an array or a typed array, not ${describe(data)}`,
    );
  };

  let operand;
  if (shape && isView) {
    const size = sizeOfShape(op, shape, name);
    const isNumbers = Array.isArray(data) && typeof data[0] !== 'object' && declared?.parts !== 2;
    const isPicked = isNumbers && size < data.length;
    const whole = isPicked ? undefined : read(data);
    const view = toView(op, name, shape, { stride, offset }, whole?.size ?? data.length);
    operand = whole ? viewOf(whole, view, size) : read(pick(data, view, size));
  } else {
    operand = read(data);
    const other = shape ? undefined : otherDims(op, name, tensor, operand);
    if (other) shape = toShape(op, other, name);
    if (shape && sizeOfShape(op, shape, name) !== operand.size) {
      throw new RangeError(
        `${op}: ${name} has shape ${describeShape(shape)}, which does not match the ${operand.size} elements of its data`,
      );
    }
  }
  if (shape) operand.shape = shape;
  // TensorFlow.js tensors are immutable, and may hand out a copy.
  if (isTfjs) operand.given = undefined;
  return operand;
}

/**
 * An op's input.
 * @param {string} op @param {string} name @param {any} value
 * @param {boolean} [isIntegers] Whether a bare Uint16Array holds integers, and so is unambiguous.
 * @param {ElementType} [fallback] The dtype of a value that does not state one.
 * @returns {Operand}
 */
export function input(op, name, value, isIntegers = false, fallback = undefined) {
  if (typeof value === 'number' || typeof value === 'bigint') return numberOperand(Number(value));
  let operand = Resident.operandOf(value);
  if (operand) return operand;
  if (typeof value === 'object' && value !== null) {
    const isArray = Array.isArray(value) || ArrayBuffer.isView(value) || typeOfArray(value);
    // Transformers.js wraps a tensor of ONNX Runtime.
    if (!isArray) operand = fromTensor(op, name, value.ort_tensor ?? value, isIntegers, fallback);
    operand ??= fromData(op, name, value, fallback, isIntegers);
  }
  if (!operand) {
    // A model's outputs, say, where one of them was meant.
    const keys =
      describe(value) === 'an object' ? Object.keys(value).slice(0, 3).map(describe) : [];
    const found = describe(value) + (keys.length > 0 ? ` with ${keys.join(', ')}` : '');
    throw new TypeError(
      `${op}: ${name} must be a number, an array, a typed array or a tensor, not ${found}`,
    );
  }
  if (operand.size <= MAX_ELEMENTS) return operand;
  throw new RangeError(
    `${op}: ${name} has ${operand.size} elements, and the limit is ${MAX_ELEMENTS}`,
  );
}

/**
 * What an op is to write a result to.
 * @param {string} op @param {string} name @param {unknown} out
 * @param {ElementType} [type] The result's, if the caller named it.
 * @param {boolean} [isComplex] Whether the result is known to be.
 */
export function output(op, name, out, type, isComplex) {
  const isCandidate = typeof out === 'object' && out !== null && !Array.isArray(out);
  let operand = isCandidate ? input(op, name, out, true) : undefined;
  if (operand?.given === undefined) {
    throw new TypeError(
      `${op}: ${name} must be a typed array, or a contiguous, writable tensor over one, not ${describe(out)}`,
    );
  }
  if (isComplex) type = TYPES.find((each) => each.parts > 1 && each.Array === operand?.type.Array);
  // A bare array holds a half type as raw bits, and a complex one as parts.
  if (type && operand.type !== type && operand.type.Array === type.Array) {
    operand = input(op, name, out, true, type);
  }
  if (!type || operand.type === type) return operand;
  throw new TypeError(`${op}: ${name} is ${operand.type.name}, but the result is ${type.name}`);
}
