import { toType } from './dtypes.js';
import { describeShape } from './errors.js';
import { residentArray } from './heap.js';
import { enter, leave } from './module.js';
import { Operand } from './operand.js';
import { sizeOfShape, toShape } from './shape.js';

/** @import { DType, ResidentTensor } from '../types.js' */
/** @import { ElementType } from './dtypes.js' */

// There is no finalizer: a view of `data` may outlive its tensor, and would then write to memory
// that has been handed out again.
export class Resident {
  /** Checked once, for every call. @type {Operand} */
  #operand;
  #allocation;

  /** @param {unknown} data @param {number[]} shape @param {ElementType} type */
  constructor(data, shape, type) {
    this.data = data;
    this.shape = Object.freeze([...shape]);
    this.dtype = type.name;
    this.#operand = Object.assign(new Operand('', data, type), { shape });
    this.#allocation = /** @type {import('./heap.js').Allocation} */ (this.#operand.allocation);
    Object.freeze(this);
  }

  /** @param {unknown} value */
  static operandOf(value) {
    // A proxy, or an heir, of a resident tensor has no private fields.
    const isOwn = value instanceof Resident && #operand in value;
    return isOwn && !value.#allocation.isDisposed ? value.#operand : undefined;
  }

  get isDisposed() {
    return this.#allocation.isDisposed;
  }

  dispose() {
    if (this.#allocation.isDisposed) return;
    const core = enter();
    this.#allocation.isDisposed = true;
    leave(core.release(this.#operand.byteOffset));
  }

  [Symbol.dispose ?? Symbol.for('Symbol.dispose')]() {
    this.dispose();
  }
}

/**
 * A zeroed tensor in the module's memory, which ops read and write without a copy.
 * Call its `dispose()` when you are done with it.
 * @template {DType} [D='float32']
 * @param {ArrayLike<number>} shape
 * @param {D} [dtype]
 * @returns {ResidentTensor<D>}
 */
export function allocate(shape, dtype = /** @type {D} */ ('float32')) {
  const dims = toShape('allocate: shape', shape);
  const size = sizeOfShape('allocate: shape', dims);
  const type = toType('allocate: dtype', dtype);
  const address = leave(enter('allocate').allocate(size * type.bytes));
  if (address === 0) {
    throw new RangeError(
      `allocate: out of memory for a ${type.name} tensor of shape ${describeShape(dims)}; ` +
        'the module holds at most 2 GiB, so dispose of others or use an ordinary array',
    );
  }
  return /** @type {any} */ (new Resident(residentArray(type, address, size), dims, type));
}
