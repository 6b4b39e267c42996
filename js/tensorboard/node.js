import { createRequire } from 'node:module';
import { createCallback } from './callback.js';
import { LogFolder } from './log-folder.js';
import { readSettings } from './settings.js';
import { SummaryWriter as Writer } from './writer.js';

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
export function summaryFileWriter(logdir, options, flushMillis, filenameSuffix) {
  const op = 'summaryFileWriter';
  const { restart, suffix } = readSettings(op, logdir, options, flushMillis, filenameSuffix);
  return new Writer(LogFolder.open(op, logdir, suffix, restart));
}

/** From the TensorFlow.js that the program has loaded, if any. lanewise loads none itself. */
function loadedCustomCallback() {
  const { cache } = createRequire(process.execPath);
  return Object.keys(cache)
    .filter((path) => /@tensorflow[\\/]tfjs/.test(path))
    .map((path) => cache[path]?.exports?.CustomCallback)
    .find(Boolean);
}

/**
 * A callback for TensorFlow.js's `fit` and `fitDataset`, which logs to `train` and `val` in `logdir`.
 * @param {string} [logdir] @param {TensorBoardOptions | null} [options]
 */
export const tensorBoard = (logdir = './logs', options) =>
  createCallback(summaryFileWriter, loadedCustomCallback(), logdir, options);
