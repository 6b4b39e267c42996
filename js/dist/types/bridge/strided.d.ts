/** @import { Operand } from './operand.js' */
/**
 * Where elements lie in an array: runs of `length`, `step` apart, at the indices of `outer` axes.
 * @typedef {{ offset: number, length: number, step: number, outer: { dim: number, step: number }[] }} View
 */
/**
 * Checks a layout, and joins its axes into runs that are as long as they can be.
 * @param {string} at @param {number[]} shape @param {number} available
 * @param {any} stride @param {any} offset @returns {View}
 */
export function toView(at: string, shape: number[], available: number, stride: any, offset?: any): View;
/**
 * Visits the runs that hold a view's elements from `first` on: where each starts in the array, its
 * length, and how many elements came before it.
 * @param {View} view @param {number} first @param {number} count
 * @param {(start: number, length: number, done: number) => void} visit
 */
export function forEachRun({ offset, length, step, outer }: View, first: number, count: number, visit: (start: number, length: number, done: number) => void): void;
/**
 * Copies some of a view's elements, of `parts` items each, to `to` from item `target` on.
 * @param {any} items @param {View} view @param {number} parts
 * @param {number} first @param {number} count @param {any} to @param {number} target
 */
export function gather(items: any, view: View, parts: number, first: number, count: number, to: any, target: number): void;
/** The items that a view covers. @param {unknown[]} array @param {View} view @param {number} size */
export function pick(array: unknown[], view: View, size: number): any[];
/** A view of a flat operand, with no copy. @param {Operand} whole @param {View} view @param {number} size */
export function viewOf(whole: Operand, view: View, size: number): Operand & {
    given: any;
    origin: number;
    allocation: import("./heap.js").Allocation | undefined;
    Float16Array: any;
};
/** A tensor with an operand's present elements, in an array of its own. @param {Operand} operand */
export function copyOf({ items, itemType, type, view, size, shape }: Operand): {
    data: any;
    shape: number[] | undefined;
    dtype: string;
};
/**
 * Where elements lie in an array: runs of `length`, `step` apart, at the indices of `outer` axes.
 */
export type View = {
    offset: number;
    length: number;
    step: number;
    outer: {
        dim: number;
        step: number;
    }[];
};
import type { Operand } from './operand.js';
