import { checkOptions } from './arguments.js';
import { invoke } from './module.js';
import { ANY_RESULT } from './operand.js';
import { readOut, readOuts } from './out.js';

/** @import { Reader } from './arguments.js' */

/**
 * @typedef {[read: Reader, fallback?: unknown]} Option With no fallback, it is required.
 * @typedef {Record<string, Option>} Named
 * @typedef {{ names?: string[], options: string[] }} Results One result needs no name.
 */

/** @type {Results} */
const ONE_RESULT = { options: ['dtype', 'out'] };

/** @param {string[]} names @returns {Results} */
export const severalResults = (...names) => ({ names, options: ['out'] });

/** Each op's arguments before its options. @type {Record<string, Record<string, Reader>>} */
export const signatures = {};

/**
 * The function `op(...positional, options)`. It reads each argument and option, and passes them
 * in that order, and then its results, to the line of src/bindings.cc that has its name.
 * @param {string} op @param {Record<string, Reader>} positional @param {Named} named
 * @returns {(...args: any[]) => any}
 */
export function defineOp(op, positional, named = {}, { names, options: choices } = ONE_RESULT) {
  signatures[op] = positional;
  const count = Object.keys(positional).length;
  const keys = [...Object.keys(positional), ...Object.keys(named)];
  const labels = keys.map((key) => `${op}: ${key}`);
  const readers = keys.map((key) => positional[key] ?? named[key][0]);
  const absentResults = Array(names?.length ?? 1).fill(ANY_RESULT);
  const defaults = [...keys.map((key) => named[key]?.[1]), ...absentResults];
  const optionNames = [...Object.keys(named), ...choices];
  const inputs = keys.length;

  /** @param {any[]} given */
  function call(...given) {
    const options = count < given.length ? given[count] : undefined;
    if (options !== undefined) checkOptions(op, options, optionNames);
    const args = defaults.slice();
    for (let i = 0; i < inputs; i++) {
      const value = i < count ? given[i] : options?.[keys[i]];
      if (value !== undefined || args[i] === undefined) args[i] = readers[i](labels[i], value);
    }
    if (options && names) readOuts(op, options, names, args);
    else if (options) readOut(op, options, args);
    const results = invoke(op, op, args, args.length - inputs);
    if (!names) return withFloat16Array(results[0], args[inputs], args);
    if (names.length === 0) return results;

    /** @type {Record<string, unknown>} */
    const tensors = {};
    for (let i = 0; i < names.length; i++)
      tensors[names[i]] = withFloat16Array(results[i], args[inputs + i], args);
    return tensors;
  }
  return Object.defineProperties(call, { name: { value: op }, length: { value: count + 1 } });
}

/**
 * A fresh float16 result is a Float16Array if any argument was.
 * @param {any} result @param {any} out @param {any[]} args
 */
function withFloat16Array(result, out, args) {
  if (result.dtype !== 'float16' || out.given) return result;
  const Half = args.find((arg) => arg.Float16Array)?.Float16Array;
  return Half ? { ...result, data: new Half(result.data.buffer) } : result;
}
