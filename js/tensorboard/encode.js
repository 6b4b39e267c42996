// The calls into include/lanewise/summary.h and records.h that only logging makes.

import { int64, tensor } from '../bridge/arguments.js';
import { badNumber, describe } from '../bridge/errors.js';
import { makeArray } from '../bridge/module.js';
import { isShortTag, shortScalar } from '../bridge/short-scalar.js';
import { checkText, joinTags, textBytes } from '../bridge/tags.js';
import { oneScalarSummary } from '../ops/scalar-summary.js';

const MAX_BUCKETS = 10_000;
/** In the order of HParamKind. */
const HPARAM_KINDS = ['number', 'string', 'boolean'];

const wallTime = () => Date.now() / 1000;

/** @param {Uint8Array[]} parts */
export function concat(parts) {
  const whole = new Uint8Array(parts.reduce((size, part) => size + part.length, 0));
  let offset = 0;
  for (const part of parts) {
    whole.set(part, offset);
    offset += part.length;
  }
  return whole;
}

/** @type {(op: string, name: string, ...args: unknown[]) => Uint8Array<ArrayBuffer>} */
const encode = makeArray;

/**
 * @param {string} op @param {unknown} tag @param {unknown} values
 * @param {number} buckets @param {unknown} description
 */
export function histogramSummary(op, tag, values, buckets, description) {
  if (!Number.isInteger(buckets) || buckets < 1 || buckets > MAX_BUCKETS) {
    throw badNumber(`${op}: buckets`, `an integer from 1 to ${MAX_BUCKETS}`, buckets);
  }
  const numbers = tensor(`${op}: values`, values);
  const about = textBytes(`${op}: description`, description).slice();
  return encode(op, 'histogramSummary', textBytes(`${op}: tag`, tag), about, numbers, buckets);
}

/** @param {string} op @param {unknown} tag @param {unknown} text */
export function textSummary(op, tag, text) {
  const name = textBytes(`${op}: tag`, tag).slice();
  return encode(op, 'textSummary', name, textBytes(`${op}: text`, text));
}

/** @param {string} op @param {[string, unknown][]} entries */
export function hparamsSummary(op, entries) {
  const kinds = new Uint8Array(entries.length);
  const numbers = new Float64Array(entries.length);
  const strings = entries.map(([name, given], i) => {
    const label = `values[${describe(name)}]`;
    // One NaN or infinity would keep TensorBoard from showing the table, and a BigInt could round.
    const isSpelled =
      typeof given === 'number' ? !Number.isFinite(given) : typeof given === 'bigint';
    const value = isSpelled ? String(given) : given;
    const kind = HPARAM_KINDS.indexOf(typeof value);
    if (kind < 0) {
      throw new TypeError(
        `${op}: ${label} must be a string, a number or a boolean, not ${describe(value)}`,
      );
    }
    const string = typeof value === 'string' ? value : '';
    [kinds[i], numbers[i]] = [kind, Number(value)];
    return [checkText(`${op}: a name`, name), checkText(`${op}: ${label}`, string)];
  });
  const { text, lengths } = joinTags(`${op}: values`, strings);
  const bytes = textBytes(`${op}: values`, text);
  return encode(op, 'hparamsSummary', bytes, lengths, kinds, numbers, wallTime());
}

/** What an event file starts with. @param {string} op */
export const versionRecord = (op) => encode(op, 'versionRecord', wallTime());

/** Tells TensorBoard to drop the points so far from `step` on. @param {string} op @param {bigint} step */
export function restartRecords(op, step) {
  const record = encode(op, 'restartRecord', wallTime(), step);
  // It takes the first of these in a run for its start, and only later ones as restarts.
  return concat([record, record]);
}

/** @param {string} op @param {Uint8Array} summary @param {unknown} step */
export const summaryRecord = (op, summary, step) =>
  encode(op, 'summaryRecord', wallTime(), int64(`${op}: step`, step), summary);

/**
 * Valid until the next record is made.
 * @param {string} op @param {unknown} tag @param {unknown} value @param {unknown} step
 */
export const scalarRecord = (op, tag, value, step) =>
  typeof value === 'number' && isShortTag(tag)
    ? shortScalar(op, tag, value, wallTime(), int64(`${op}: step`, step))
    : summaryRecord(op, oneScalarSummary(op, tag, value, 'value'), step);
