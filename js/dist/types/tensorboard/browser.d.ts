import { SummaryWriter as Writer } from './writer.js';
export type SummaryWriter = MemoryWriter;
export type WriterOptions = import('./settings.js').WriterOptions;
export type TensorBoardOptions = import('./callback.js').TensorBoardOptions;
/** A writer that collects its records. */
declare class MemoryWriter extends Writer {
    #private;
    /** @param {string} name @param {Uint8Array<ArrayBuffer>[]} records The first ones. */
    constructor(name: string, records: Uint8Array<ArrayBuffer>[]);
    /** An event file of every point so far. It can be had at any time, after `close` too. */
    file(): File;
}
/**
 * A writer whose `file()` gives an event file. It takes the same arguments as in Node.
 * @param {string} logdir Unused, since a page has no folders.
 * @param {WriterOptions | number | null} [options]
 * @param {number | null} [flushMillis] @param {string | null} [filenameSuffix]
 * @returns {SummaryWriter}
 */
export declare function summaryFileWriter(logdir: string, options?: WriterOptions | number | null, flushMillis?: number | null, filenameSuffix?: string | null): SummaryWriter;
/**
 * A callback for TensorFlow.js's `fit` and `fitDataset`. Its `writers` hold what it has logged.
 * @param {string} [logdir] @param {TensorBoardOptions | null} [options]
 */
export declare const tensorBoard: (logdir?: string, options?: TensorBoardOptions | null) => import("./callback.js").TensorBoardCallback<MemoryWriter>;
export {};
