import type { TensorLike } from '../types.js';
export type HParam = string | number | bigint | boolean;
export type Sink = {
    /**
     * Copies all of it, or nothing.
     */
    append: (op: string, record: Uint8Array) => void;
    flush?: (op: string) => void;
};
/** Logs points for TensorBoard. A step is an integer: a number, or a BigInt of 64 bits. */
export declare class SummaryWriter {
    #private;
    /** @param {Sink} sink */
    constructor(sink: Sink);
    /**
     * Logs one value, rounded to float32.
     * @param {string} tag @param {TensorLike} value @param {number | bigint} step
     * @param {null} [description] Refused, as in tfjs-node.
     */
    scalar(tag: string, value: TensorLike, step: number | bigint, description?: null): void;
    /**
     * Logs a value for each tag, in one record.
     * @param {Readonly<Record<string, TensorLike>> | ReadonlyMap<string, TensorLike>} values
     * @param {number | bigint} step
     */
    scalars(values: Readonly<Record<string, TensorLike>> | ReadonlyMap<string, TensorLike>, step: number | bigint): void;
    /**
     * Logs how a tensor's finite values fall into equal buckets. Any others are counted in a scalar
     * named `<tag>/non_finite`.
     * @param {string} tag @param {TensorLike} values @param {number | bigint} step
     * @param {number} [buckets] From 1 to 10,000. The default is 30.
     * @param {string} [description] Markdown, which TensorBoard shows beside the chart.
     */
    histogram(tag: string, values: TensorLike, step: number | bigint, buckets?: number, description?: string): void;
    /**
     * Logs a string, which TensorBoard shows as Markdown.
     * @param {string} tag @param {string} text @param {number | bigint} step
     */
    text(tag: string, text: string, step: number | bigint): void;
    /**
     * Gives the run a row in TensorBoard's HParams table. Only a folder's first call counts.
     * @template {{ [Name in keyof Values]: HParam }} Values
     * @param {Values | ReadonlyMap<string, HParam>} values
     */
    hparams<Values extends {
        [Name in keyof Values]: HParam;
    }>(values: Values | ReadonlyMap<string, HParam>): void;
    /**
     * Logs a serialized `Summary`, such as `scalarSummary` gives.
     * @param {Uint8Array | ArrayBuffer} summary @param {number | bigint} step
     */
    summary(summary: Uint8Array | ArrayBuffer, step: number | bigint): void;
    /** Makes every point so far survive a power cut. Each already survives the process. */
    flush(): void;
    /** Flushes, and ends the writer. Closing it again does nothing. */
    close(): void;
}
