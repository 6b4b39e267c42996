import { SummaryWriter as Writer } from './writer.js';
export type SummaryWriter = import('./writer.js').SummaryWriter;
export type WriterOptions = import('./settings.js').WriterOptions;
export type TensorBoardOptions = import('./callback.js').TensorBoardOptions;
/** @typedef {import('./writer.js').SummaryWriter} SummaryWriter */
/** @typedef {import('./settings.js').WriterOptions} WriterOptions */
/** @typedef {import('./callback.js').TensorBoardOptions} TensorBoardOptions */
/**
 * A writer to `logdir`, which is created if need be. A thread's writers in a folder share one file.
 * @param {string} logdir
 * @param {WriterOptions | number | null} [options] Or tfjs-node's `maxQueue`; nothing is queued.
 * @param {number | null} [flushMillis] From tfjs-node, and of no effect.
 * @param {string | null} [filenameSuffix] The default is '.v2'.
 * @returns {SummaryWriter}
 */
export declare function summaryFileWriter(logdir: string, options?: WriterOptions | number | null, flushMillis?: number | null, filenameSuffix?: string | null): SummaryWriter;
/**
 * A callback for TensorFlow.js's `fit` and `fitDataset`, which logs to `train` and `val` in `logdir`.
 * @param {string} [logdir] @param {TensorBoardOptions | null} [options]
 */
export declare const tensorBoard: (logdir?: string, options?: TensorBoardOptions | null) => import("./callback.js").TensorBoardCallback<Writer>;
