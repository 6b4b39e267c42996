import { createCallback } from './callback.js';
import { versionRecord } from './encode.js';
import { nextFileName } from './file-name.js';
import { readSettings } from './settings.js';
import { SummaryWriter as Writer } from './writer.js';

/** @typedef {MemoryWriter} SummaryWriter */
/** @typedef {import('./settings.js').WriterOptions} WriterOptions */
/** @typedef {import('./callback.js').TensorBoardOptions} TensorBoardOptions */

/** An array costs several times a small record, and a Blob may leave the page's memory. */
const RECORDS_PER_BLOB = 4096;

let lastName = '';

/** A writer that collects its records. */
class MemoryWriter extends Writer {
  #file;

  /** @param {string} name @param {Uint8Array<ArrayBuffer>[]} records The first ones. */
  constructor(name, records) {
    /** @type {Blob[]} */
    const blobs = [];
    super({
      append(_op, record) {
        if (records.length === RECORDS_PER_BLOB) blobs.push(new Blob(records.splice(0)));
        records.push(record.slice());
      },
    });
    this.#file = () => new File([...blobs, ...records], name, { type: 'application/octet-stream' });
  }

  /** An event file of every point so far. It can be had at any time, after `close` too. */
  file() {
    return this.#file();
  }
}

/**
 * A writer whose `file()` gives an event file. It takes the same arguments as in Node.
 * @param {string} logdir Unused, since a page has no folders.
 * @param {WriterOptions | number | null} [options]
 * @param {number | null} [flushMillis] @param {string | null} [filenameSuffix]
 * @returns {SummaryWriter}
 */
export function summaryFileWriter(logdir, options, flushMillis, filenameSuffix) {
  const op = 'summaryFileWriter';
  const { restart, suffix } = readSettings(op, logdir, options, flushMillis, filenameSuffix);
  lastName = nextFileName([lastName], `browser${suffix}`);
  return new MemoryWriter(lastName, [versionRecord(op), restart]);
}

/**
 * A callback for TensorFlow.js's `fit` and `fitDataset`. Its `writers` hold what it has logged.
 * @param {string} [logdir] @param {TensorBoardOptions | null} [options]
 */
export const tensorBoard = (logdir = './logs', options) =>
  createCallback(summaryFileWriter, undefined, logdir, options);
