import { UINT8 } from '../bridge/dtypes.js';
import { fromData } from '../bridge/arrays.js';
import { describe } from '../bridge/errors.js';
import { oneScalarSummary } from '../ops/scalar-summary.js';
import {
  concat,
  histogramSummary,
  hparamsSummary,
  scalarRecord,
  summaryRecord,
  textSummary,
} from './encode.js';

/** @import { TensorLike } from '../types.js' */

/** @typedef {string | number | bigint | boolean} HParam */

/**
 * Where a writer's records go. Each method throws in the name of `op`.
 * @typedef {object} Sink
 * @property {(op: string, record: Uint8Array) => void} append Copies all of it, or nothing.
 * @property {(op: string) => void} [flush]
 */

/** @param {string} op @param {any} values @returns {[string, unknown][]} */
function entriesOf(op, values) {
  const kind = describe(values);
  if (kind === 'a Map') return [...values];
  if (kind === 'an object') return Object.entries(values);
  throw new TypeError(`${op}: values must be an object or a Map of values by name, not ${kind}`);
}

/** Logs points for TensorBoard. A step is an integer: a number, or a BigInt of 64 bits. */
export class SummaryWriter {
  /** Unset once closed. @type {Sink | undefined} */
  #sink;

  /** @param {Sink} sink */
  constructor(sink) {
    this.#sink = sink;
  }

  /**
   * Logs one value, rounded to float32.
   * @param {string} tag @param {TensorLike} value @param {number | bigint} step
   * @param {null} [description] Refused, as in tfjs-node.
   */
  scalar(tag, value, step, description) {
    const op = 'scalar';
    if ((description ?? null) !== null) {
      throw new TypeError(`${op}: only a histogram takes a description, not a scalar`);
    }
    this.#append(op, scalarRecord(op, tag, value, step));
  }

  /**
   * Logs a value for each tag, in one record.
   * @param {Readonly<Record<string, TensorLike>> | ReadonlyMap<string, TensorLike>} values
   * @param {number | bigint} step
   */
  scalars(values, step) {
    const op = 'scalars';
    // Serialized messages merge when they are joined.
    const summaries = entriesOf(op, values).map(([tag, value]) =>
      oneScalarSummary(op, tag, value, `values[${describe(tag)}]`),
    );
    this.#append(op, summaryRecord(op, concat(summaries), step));
  }

  /**
   * Logs how a tensor's finite values fall into equal buckets. Any others are counted in a scalar
   * named `<tag>/non_finite`.
   * @param {string} tag @param {TensorLike} values @param {number | bigint} step
   * @param {number} [buckets] From 1 to 10,000. The default is 30.
   * @param {string} [description] Markdown, which TensorBoard shows beside the chart.
   */
  histogram(tag, values, step, buckets = 30, description) {
    const op = 'histogram';
    this.#append(
      op,
      summaryRecord(op, histogramSummary(op, tag, values, buckets, description ?? ''), step),
    );
  }

  /**
   * Logs a string, which TensorBoard shows as Markdown.
   * @param {string} tag @param {string} text @param {number | bigint} step
   */
  text(tag, text, step) {
    const op = 'text';
    this.#append(op, summaryRecord(op, textSummary(op, tag, text), step));
  }

  /**
   * Gives the run a row in TensorBoard's HParams table. Only a folder's first call counts.
   * @template {{ [Name in keyof Values]: HParam }} Values
   * @param {Values | ReadonlyMap<string, HParam>} values
   */
  hparams(values) {
    const op = 'hparams';
    this.#append(op, summaryRecord(op, hparamsSummary(op, entriesOf(op, values)), 0));
  }

  /**
   * Logs a serialized `Summary`, such as `scalarSummary` gives.
   * @param {Uint8Array | ArrayBuffer} summary @param {number | bigint} step
   */
  summary(summary, step) {
    const op = 'summary';
    const bytes = !Array.isArray(summary) && fromData(`${op}: summary`, summary, UINT8, true);
    if (!bytes)
      throw new TypeError(`${op}: summary must be a Uint8Array, not ${describe(summary)}`);
    this.#append(op, summaryRecord(op, /** @type {Uint8Array} */ (bytes.items), step));
  }

  /** Makes every point so far survive a power cut. Each already survives the process. */
  flush() {
    this.#open('flush').flush?.('flush');
  }

  /** Flushes, and ends the writer. Closing it again does nothing. */
  close() {
    const sink = this.#sink;
    this.#sink = undefined;
    sink?.flush?.('close');
  }

  [Symbol.dispose ?? Symbol.for('Symbol.dispose')]() {
    this.close();
  }

  /** @param {string} op */
  #open(op) {
    if (this.#sink === undefined) throw new TypeError(`${op}: the writer is closed`);
    return this.#sink;
  }

  /** @param {string} op @param {Uint8Array} record */
  #append(op, record) {
    this.#open(op).append(op, record);
  }
}
