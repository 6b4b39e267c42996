// The calls into include/lanewise/summary.h and records.h that only logging makes.

import { Call } from '../bridge/call.js';
import { badNumber, describe } from '../bridge/errors.js';
import { isShortTag, shortScalarRecord } from '../bridge/short-scalar.js';
import { textBytes } from '../bridge/tags.js';
import { oneScalarSummary } from '../ops/scalar-summary.js';

const MAX_BUCKETS = 10_000;

const wallTime = () => Date.now() / 1000;

/** @param {string} op @param {string} name @param {any} step */
export function toStep(op, name, step) {
  if (Number.isSafeInteger(step)) return BigInt(step);
  if (typeof step === 'bigint' && BigInt.asIntN(64, step) === step) return step;
  const Refusal = typeof step === 'number' || typeof step === 'bigint' ? RangeError : TypeError;
  throw new Refusal(
    `${op}: ${name} must be a safe integer, or a BigInt that fits int64, not ${describe(step)}`,
  );
}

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

/**
 * @param {string} op @param {unknown} tag @param {unknown} values
 * @param {number} buckets @param {unknown} description
 */
export function histogramSummary(op, tag, values, buckets, description) {
  if (!Number.isInteger(buckets) || buckets < 1 || buckets > MAX_BUCKETS) {
    throw badNumber(op, 'buckets', `an integer from 1 to ${MAX_BUCKETS}`, buckets);
  }
  const call = new Call(op);
  const numbers = call.tensor('values', values);
  const about = textBytes(op, 'description', description).slice();
  const args = [textBytes(op, 'tag', tag), about, numbers, buckets, call.result()];
  return /** @type {Uint8Array} */ (call.runAs('histogramSummary', args).data);
}

/** @param {string} op @param {string} name @param {unknown[]} args Those after the time. @returns {Uint8Array} */
function record(op, name, ...args) {
  const call = new Call(op);
  return call.runAs(name, [wallTime(), ...args, call.result()]).data;
}

/**
 * What an event file starts with.
 * @param {string} op @param {bigint} [resumeFromStep]
 */
export function openingRecords(op, resumeFromStep) {
  const records = [record(op, 'versionRecord')];
  if (resumeFromStep !== undefined) {
    const restart = record(op, 'restartRecord', resumeFromStep);
    // TensorBoard takes the first of these in a run for its start, and only later ones as restarts.
    records.push(restart, restart);
  }
  return concat(records);
}

/** @param {string} op @param {Uint8Array} summary @param {unknown} step */
export const summaryRecord = (op, summary, step) =>
  record(op, 'summaryRecord', toStep(op, 'step', step), summary);

/**
 * Valid until the next record is made.
 * @param {string} op @param {unknown} tag @param {unknown} value @param {unknown} step
 */
export const scalarRecord = (op, tag, value, step) =>
  typeof value === 'number' && isShortTag(tag)
    ? shortScalarRecord(op, tag, value, wallTime(), toStep(op, 'step', step))
    : summaryRecord(op, oneScalarSummary(op, tag, value, 'value'), step);
