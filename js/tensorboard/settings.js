// The arguments of summaryFileWriter, on every platform.

import { checkOptions, int64 } from '../bridge/arguments.js';
import { badNumber, describe } from '../bridge/errors.js';
import { restartRecords } from './encode.js';

/**
 * @typedef {object} WriterOptions
 * @property {number | bigint | undefined} [resumeFromStep] Has TensorBoard drop the points that the
 *   folder already has from this step on.
 */

/** @param {string} op @param {unknown} logdir */
export function checkLogdir(op, logdir) {
  if (typeof logdir === 'string' && logdir !== '') return;
  throw new TypeError(`${op}: logdir must be the path of a folder, not ${describe(logdir)}`);
}

/**
 * Takes `(logdir, options)`, or tfjs-node's `(logdir, maxQueue, flushMillis, filenameSuffix)`.
 * `restart` is what the writer is to log first: nothing, unless it resumes a run.
 * @param {string} op @param {unknown} logdir @param {WriterOptions | number | null} [second]
 * @param {unknown} [flushMillis] @param {unknown} [filenameSuffix]
 */
export function readSettings(op, logdir, second, flushMillis, filenameSuffix) {
  checkLogdir(op, logdir);
  const options = typeof second === 'number' ? undefined : (second ?? undefined);
  const { resumeFromStep } = checkOptions(op, options, ['resumeFromStep']);
  if (typeof (flushMillis ?? 0) !== 'number') {
    throw badNumber(`${op}: flushMillis`, 'a number', flushMillis);
  }
  const suffix = filenameSuffix ?? '.v2';
  if (typeof suffix !== 'string' || /[/\\:\0]/.test(suffix)) {
    throw new TypeError(
      `${op}: filenameSuffix must be part of a file name, not ${describe(suffix)}`,
    );
  }
  if (resumeFromStep === undefined) return { restart: new Uint8Array(), suffix };
  const restart = restartRecords(op, int64(`${op}: resumeFromStep`, resumeFromStep));
  return { restart, suffix };
}
