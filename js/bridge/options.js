import { describe } from './errors.js';

const NO_OPTIONS = {};

/**
 * Refuses anything but an object of known options, and gives an empty one for `undefined`.
 * @template {object} T
 * @param {string} op @param {T | undefined} options @param {readonly string[]} names
 * @param {string} [owner] The option that this object is the value of, if any.
 * @returns {Partial<T>}
 */
export function checkOptions(op, options, names, owner) {
  if (options === undefined) return NO_OPTIONS;
  if (typeof options !== 'object' || options === null || Symbol.iterator in options) {
    const rule = owner ? `${owner} must be { ${names.join(', ')} }` : 'options must be an object';
    throw new TypeError(`${op}: ${rule}, not ${describe(options)}`);
  }
  for (const name in options) {
    if (names.includes(name)) continue;
    const [unknown, known] = [describe(name), names.join(', ') || 'none'];
    throw new TypeError(
      owner
        ? `${op}: ${owner} has ${unknown}, but the results are: ${known}`
        : `${op}: unknown option ${unknown}; the options are: ${known}`,
    );
  }
  return options;
}
