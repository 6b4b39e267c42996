export type View = {
    stride: number[];
    offset: number;
};
/** @typedef {{ stride: number[], offset: number }} View In elements. */
/** @param {string} at @param {number[]} shape @param {any} given @param {any} offset @returns {View} */
export declare function toView(at: string, shape: number[], given: any, offset?: any): View;
/**
 * A plain array is copied, so this gives just the items that a view covers, if that is only some.
 * @param {string} at @param {any} data @param {number[]} shape @param {View} view
 */
export declare function pick(at: string, data: any, shape: number[], { stride, offset }: View): any[] | undefined;
