/**
 * The `Summary` of one tag.
 * @param {string} op @param {unknown} tag @param {unknown} value @param {string} name The value's.
 */
export function oneScalarSummary(op: string, tag: unknown, value: unknown, name: string): any;
/**
 * A serialized TensorFlow `Summary` that pairs each tag with a value, rounded to float32.
 * @param {string | NestedTags} tags In the shape of `values`.
 * @param {TensorLike} values
 * @returns {Bytes}
 */
export function scalarSummary(tags: string | NestedTags, values: TensorLike): Bytes;
export type NestedTags = readonly (string | NestedTags)[];
/**
 * A Uint8Array over an ordinary buffer, in old TypeScript too.
 */
export type Bytes = ReturnType<typeof Uint8Array.of>;
import type { TensorLike } from '../types.js';
