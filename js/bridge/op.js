import { checkOptions, tensor } from './arguments.js';
import { invoke } from './module.js';
import { readOut } from './out.js';

/** @import { Reader } from './arguments.js' */

/**
 * @typedef {[read: Reader, fallback?: unknown]} Option With no fallback, it is required.
 * @typedef {Record<string, Option>} Named
 * @typedef {{ names?: string[], options: string[] }} Results One result needs no name.
 */

/** @type {Results} */
const ONE_RESULT = { options: ['dtype', 'out'] };

/** Each op's arguments and options. @type {Record<string, { positional: Record<string, Reader>, named: Named }>} */
export const signatures = {};

/**
 * The function `op(...positional, options)`. It reads each argument and option, and passes them
 * in that order, and then its results, to the line of src/bindings.cc that has its name.
 * @param {string} op @param {Record<string, Reader>} positional @param {Named} named
 * @returns {(...args: any[]) => any}
 */
export function defineOp(op, positional, named = {}, { names, options: choices } = ONE_RESULT) {
  signatures[op] = { positional, named };
  const count = Object.keys(positional).length;
  const keys = [...Object.keys(positional), ...Object.keys(named)];
  const outs = names?.map((name) => `out.${name}`) ?? ['out'];
  const labels = [...keys, ...outs].map((key) => `${op}: ${key}`);
  const readers = keys.map((key) => positional[key] ?? named[key][0]);
  const defaults = keys.map((key) => named[key]?.[1]);
  const optionNames = [...Object.keys(named), ...choices];
  const inputs = keys.length;

  /** @param {any[]} given */
  function call(...given) {
    const options = count < given.length ? given[count] : undefined;
    if (options !== undefined) checkOptions(op, options, optionNames);
    const args = new Array(labels.length);
    for (let i = 0; i < inputs; i++) {
      const value = i < count ? given[i] : options?.[keys[i]];
      const isDefault = value === undefined && defaults[i] !== undefined;
      args[i] = isDefault ? defaults[i] : readers[i](labels[i], value);
    }
    const out = options?.out;
    if (names && out !== undefined) checkOptions(op, out, names, true);
    if (!names) args[inputs] = options ? readOut(op, labels[inputs], out, options.dtype) : null;
    else
      names.forEach((name, i) => (args[inputs + i] = readOut(op, labels[inputs + i], out?.[name])));
    return invoke(op, op, args, names, out !== undefined);
  }
  return Object.defineProperties(call, { name: { value: op }, length: { value: count + 1 } });
}

/** `<op>Grad`, which takes `dy` and then what `op` takes. It gives the gradient of the first. @param {Function} op */
export const defineGradient = ({ name }, more = {}, results = ONE_RESULT) => {
  const { positional, named } = signatures[name];
  return defineOp(`${name}Grad`, { dy: tensor, ...positional }, { ...named, ...more }, results);
};

/** The same with a gradient for each tensor, by name. @param {Function} op @param {Named} [more] Further options. */
export function defineGradients(op, more) {
  const { positional, named } = signatures[op.name];
  const tensors = Object.keys(positional).filter((key) => positional[key] === tensor);
  return defineGradient(op, more, { names: [...tensors, ...Object.keys(named)], options: ['out'] });
}
