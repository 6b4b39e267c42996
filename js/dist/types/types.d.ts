/** @typedef {'float16' | 'bfloat16' | 'float32' | 'float64'} RealDType */
/** @typedef {RealDType | 'complex64' | 'complex128'} DType */
export type RealDType = 'float16' | 'bfloat16' | 'float32' | 'float64';
export type DType = RealDType | 'complex64' | 'complex128';
export type DataByDType = {
    float16: Uint16Array;
    bfloat16: Uint16Array;
    float32: Float32Array;
    float64: Float64Array;
    complex64: Float32Array;
    complex128: Float64Array;
};
export type Tensor<D extends DType = DType> = {
    data: DataByDType[D];
    shape: number[];
    dtype: D;
};
export type ResidentTensor<D extends DType = DType> = Readonly<Tensor<D>> & {
    readonly isDisposed: boolean;
    dispose(): void;
};
export type IntegerArray = Int8Array | Uint8Array | Uint8ClampedArray | Int16Array | Uint16Array | Int32Array | Uint32Array | BigInt64Array | BigUint64Array;
export type TypedArray = IntegerArray | Float32Array | Float64Array;
export type AnyFloat16Array = {
    readonly [Symbol.toStringTag]: 'Float16Array';
};
export type NestedArray = readonly (number | bigint | ArrayBufferView | NestedArray)[];
export type TensorObject = {
    readonly data: unknown;
    readonly shape?: ArrayLike<number>;
    readonly dtype?: string;
    readonly dims?: readonly number[];
    readonly type?: string;
    readonly stride?: readonly number[] | (() => number[]);
    readonly strides?: ArrayLike<number>;
    readonly offset?: number;
};
export type TensorLike = number | bigint | NestedArray | ArrayBufferView | TensorObject | {
    dataSync(): unknown;
    readonly shape: number[];
} | {
    readonly rows: number;
    readonly columns: number;
    to1DArray(): number[];
};
export type Out = ArrayBufferView | TensorObject;
export type Outs<Name extends string> = {
    out?: Partial<Record<Name, Out>>;
};
export type SoftmaxOptions = {
    /**
     * Negative counts from the end. The default is the last.
     */
    axis?: number | undefined;
    /**
     * Divides the logits. The default is 1.
     */
    temperature?: number | undefined;
};
export type Seed = readonly (number | bigint)[] | Exclude<TensorLike, number | bigint | readonly unknown[]>;
export type DTypeOf<T> = T extends {
    dtype: infer D extends DType;
} | {
    type: infer D extends DType;
} ? D : T extends {
    dtype: string;
} | {
    type: string;
} ? (T extends {
    data: Float32Array;
} ? 'float32' : T extends {
    data: Float64Array;
} ? 'float64' : DType) : T extends {
    data: infer Data;
} ? DTypeOfArray<Data> : DTypeOfArray<T>;
export type DTypeOfArray<T> = T extends Float32Array | readonly Float32Array[] ? 'float32' : T extends AnyFloat16Array | readonly AnyFloat16Array[] ? 'float16' : T extends TypedArray | readonly TypedArray[] ? 'float64' : T extends number | bigint | NestedArray ? never : DType;
export type Promoted<D extends DType> = [D] extends [never] ? 'float64' : DType extends D ? DType : 'complex128' extends D ? 'complex128' : 'complex64' extends D ? ('float64' extends D ? 'complex128' : 'complex64') : 'float64' extends D ? 'float64' : [D] extends ['float16'] | ['bfloat16'] ? D : 'float32';
export type ResultOptions<D, O> = {
    /**
     * The result's. It may be wider than the operands', but not narrower.
     */
    dtype?: D | undefined;
    /**
     * Where to write the result. Without `dtype`, a typed one sets that too.
     */
    out?: O | undefined;
};
export type Requested<D extends DType, O, Default extends DType> = [D] extends [never] ? ([O] extends [never] | [Uint16Array] ? Default : DTypeOf<O>) : D;
export type Float16Of<T> = Extract<T | (T extends {
    data: infer Data;
} ? Data : never), AnyFloat16Array>;
export type TensorWith<D extends DType, Half> = [Half] extends [never] ? Tensor<D> : 'float16' extends D ? {
    data: Half | DataByDType[Exclude<D, 'float16'>];
    shape: number[];
    dtype: D;
} : Tensor<D>;
export type ResultOf<T, D extends DType = never, O = never> = TensorWith<Extract<Requested<D, O, Promoted<DTypeOf<T>>>, RealDType>, Float16Of<[O] extends [never] ? T : O>>;
export type ReducedOf<T, D extends DType = never, O = never> = [D | O] extends [never] ? Tensor<Widened<Promoted<DTypeOf<T>>>> : ResultOf<T, D, O>;
export type Widened<D extends DType> = D extends 'float16' | 'bfloat16' ? 'float32' : Extract<D, RealDType>;
export type ComplexResultOf<T, D extends DType = never, O = never> = [Exclude<Promoted<DTypeOf<T>>, RealDType>] extends [never] ? ResultOf<T, D, O> : [D] extends [never] ? Tensor<[O] extends [never] ? Promoted<DTypeOf<T>> : [O] extends [Float32Array] ? 'float32' | 'complex64' : [O] extends [Float64Array] ? 'float64' | 'complex128' : DTypeOf<O>> : Tensor<D>;
/**
 * The array that holds each dtype: raw bits for the half types, interleaved parts for the complex.
 * @typedef {{
 *   float16: Uint16Array, bfloat16: Uint16Array, float32: Float32Array, float64: Float64Array,
 *   complex64: Float32Array, complex128: Float64Array,
 * }} DataByDType
 */
/**
 * A row-major tensor.
 * @template {DType} [D=DType]
 * @typedef {{ data: DataByDType[D], shape: number[], dtype: D }} Tensor
 */
/**
 * A tensor whose data lives in the module's memory, so that ops use it without a copy.
 * @template {DType} [D=DType]
 * @typedef {Readonly<Tensor<D>> & { readonly isDisposed: boolean, dispose(): void }} ResidentTensor
 */
/**
 * @typedef {Int8Array | Uint8Array | Uint8ClampedArray | Int16Array | Uint16Array | Int32Array |
 *   Uint32Array | BigInt64Array | BigUint64Array} IntegerArray
 */
/** @typedef {IntegerArray | Float32Array | Float64Array} TypedArray */
/** Native, or a polyfill's. @typedef {{ readonly [Symbol.toStringTag]: 'Float16Array' }} AnyFloat16Array */
/** @typedef {readonly (number | bigint | ArrayBufferView | NestedArray)[]} NestedArray */
/**
 * `{ data, shape, dtype }`, or a tensor of ONNX Runtime, Transformers.js or ndarray.
 * @typedef {{
 *   readonly data: unknown, readonly shape?: ArrayLike<number>, readonly dtype?: string,
 *   readonly dims?: readonly number[], readonly type?: string,
 *   readonly stride?: readonly number[] | (() => number[]), readonly strides?: ArrayLike<number>,
 *   readonly offset?: number,
 * }} TensorObject
 */
/**
 * Anything that an op takes as an operand.
 * @typedef {number | bigint | NestedArray | ArrayBufferView | TensorObject |
 *   { dataSync(): unknown, readonly shape: number[] } |
 *   { readonly rows: number, readonly columns: number, to1DArray(): number[] }} TensorLike
 */
/**
 * A contiguous array or tensor for a result to be written to.
 * @typedef {ArrayBufferView | TensorObject} Out
 */
/** @template {string} Name @typedef {{ out?: Partial<Record<Name, Out>> }} Outs For several results. */
/**
 * @typedef {object} SoftmaxOptions
 * @property {number | undefined} [axis] Negative counts from the end. The default is the last.
 * @property {number | undefined} [temperature] Divides the logits. The default is 1.
 */
/**
 * Two signed 64-bit integers.
 * @typedef {readonly (number | bigint)[] | Exclude<TensorLike, number | bigint | readonly unknown[]>} Seed
 */
/**
 * What an operand of type T adds to the result's dtype: nothing if it is plain numbers.
 * @template T
 * @typedef {T extends { dtype: infer D extends DType } | { type: infer D extends DType } ? D
 *   : T extends { dtype: string } | { type: string }
 *     ? (T extends { data: Float32Array } ? 'float32' : T extends { data: Float64Array } ? 'float64' : DType)
 *   : T extends { data: infer Data } ? DTypeOfArray<Data>
 *   : DTypeOfArray<T>} DTypeOf
 */
/**
 * @template T
 * @typedef {T extends Float32Array | readonly Float32Array[] ? 'float32'
 *   : T extends AnyFloat16Array | readonly AnyFloat16Array[] ? 'float16'
 *   : T extends TypedArray | readonly TypedArray[] ? 'float64'
 *   : T extends number | bigint | NestedArray ? never
 *   : DType} DTypeOfArray
 */
/**
 * @template {DType} D
 * @typedef {[D] extends [never] ? 'float64'
 *   : DType extends D ? DType
 *   : 'complex128' extends D ? 'complex128'
 *   : 'complex64' extends D ? ('float64' extends D ? 'complex128' : 'complex64')
 *   : 'float64' extends D ? 'float64'
 *   : [D] extends ['float16'] | ['bfloat16'] ? D
 *   : 'float32'} Promoted
 */
/**
 * The options that choose an op's one float result.
 * @template D, O
 * @typedef {object} ResultOptions
 * @property {D | undefined} [dtype] The result's. It may be wider than the operands', but not narrower.
 * @property {O | undefined} [out] Where to write the result. Without `dtype`, a typed one sets that too.
 */
/**
 * The dtype that the options `dtype: D` and `out: O` ask for, and otherwise `Default`.
 * @template {DType} D @template O @template {DType} Default
 * @typedef {[D] extends [never]
 *   ? ([O] extends [never] | [Uint16Array] ? Default : DTypeOf<O>) : D} Requested
 */
/**
 * The Float16Arrays among the operands in the union T.
 * @template T
 * @typedef {Extract<T | (T extends { data: infer Data } ? Data : never), AnyFloat16Array>} Float16Of
 */
/**
 * A tensor whose float16 data is the array `Half`, if there is one, and otherwise raw bits.
 * @template {DType} D @template Half
 * @typedef {[Half] extends [never] ? Tensor<D> : 'float16' extends D
 *   ? { data: Half | DataByDType[Exclude<D, 'float16'>], shape: number[], dtype: D }
 *   : Tensor<D>} TensorWith
 */
/**
 * The result of a real op whose operands have the types in the union T.
 * @template T @template {DType} [D=never] @template [O=never]
 * @typedef {TensorWith<Extract<Requested<D, O, Promoted<DTypeOf<T>>>, RealDType>,
 *   Float16Of<[O] extends [never] ? T : O>>} ResultOf
 */
/**
 * The same for an op that removes or shortens an axis, and so widens the half types.
 * @template T @template {DType} [D=never] @template [O=never]
 * @typedef {[D | O] extends [never] ? Tensor<Widened<Promoted<DTypeOf<T>>>> : ResultOf<T, D, O>} ReducedOf
 */
/**
 * @template {DType} D
 * @typedef {D extends 'float16' | 'bfloat16' ? 'float32' : Extract<D, RealDType>} Widened
 */
/**
 * The same for an op that takes complex operands too, whose parts a bare `out` then holds.
 * @template T @template {DType} [D=never] @template [O=never]
 * @typedef {[Exclude<Promoted<DTypeOf<T>>, RealDType>] extends [never] ? ResultOf<T, D, O>
 *   : [D] extends [never] ? Tensor<[O] extends [never] ? Promoted<DTypeOf<T>>
 *     : [O] extends [Float32Array] ? 'float32' | 'complex64'
 *     : [O] extends [Float64Array] ? 'float64' | 'complex128' : DTypeOf<O>>
 *   : Tensor<D>} ComplexResultOf
 */
export {};
