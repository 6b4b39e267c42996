/**
 * A zeroed tensor in the module's memory, which ops read and write without a copy.
 * Call its `dispose()` when you are done with it.
 * @template {DType} [D='float32']
 * @param {ArrayLike<number>} shape
 * @param {D} [dtype]
 * @returns {ResidentTensor<D>}
 */
export function allocate<D extends DType = "float32">(shape: ArrayLike<number>, dtype?: D): ResidentTensor<D>;
/** @import { DType, ResidentTensor } from '../types.js' */
/** @import { ElementType } from './dtypes.js' */
export class Resident {
    /** @param {unknown} value */
    static operandOf(value: unknown): import("./operand.js").Operand | undefined;
    /** @param {unknown} data @param {number[]} shape @param {ElementType} type */
    constructor(data: unknown, shape: number[], type: ElementType);
    data: unknown;
    shape: readonly number[];
    dtype: string;
    get isDisposed(): boolean;
    dispose(): void;
    #private;
}
import type { DType } from '../types.js';
import type { ResidentTensor } from '../types.js';
import type { ElementType } from './dtypes.js';
