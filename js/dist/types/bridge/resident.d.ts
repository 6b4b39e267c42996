import { Operand } from './operand.js';
import type { DType, ResidentTensor } from '../types.js';
import type { ElementType } from './dtypes.js';
/** @import { DType, ResidentTensor } from '../types.js' */
/** @import { ElementType } from './dtypes.js' */
export declare class Resident {
    #private;
    data: unknown;
    shape: readonly number[];
    dtype: string;
    /** @param {unknown} data @param {number[]} shape @param {ElementType} type */
    constructor(data: unknown, shape: number[], type: ElementType);
    /** @param {unknown} value */
    static operandOf(value: unknown): Operand | undefined;
    get isDisposed(): boolean;
    dispose(): void;
}
/**
 * A zeroed tensor in the module's memory, which ops read and write without a copy.
 * Call its `dispose()` when you are done with it.
 * @template {DType} [D='float32']
 * @param {ArrayLike<number>} shape
 * @param {D} [dtype]
 * @returns {ResidentTensor<D>}
 */
export declare function allocate<D extends DType = 'float32'>(shape: ArrayLike<number>, dtype?: D): ResidentTensor<D>;
