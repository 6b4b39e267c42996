import type { TensorLike } from '../types.js';
export type NestedTags = readonly (string | NestedTags)[];
export type Bytes = ReturnType<typeof Uint8Array.of>;
/**
 * The `Summary` of one tag.
 * @param {string} op @param {unknown} tag @param {unknown} value @param {string} name The value's.
 */
export declare function oneScalarSummary(op: string, tag: unknown, value: unknown, name: string): any;
/**
 * A serialized TensorFlow `Summary` that pairs each tag with a value, rounded to float32.
 * @param {string | NestedTags} tags In the shape of `values`.
 * @param {TensorLike} values
 * @returns {Bytes}
 */
export declare function scalarSummary(tags: string | NestedTags, values: TensorLike): Bytes;
