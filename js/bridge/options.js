import { describe } from './errors.js';

export const NO_OPTIONS = {};

/**
 * Refuses anything but an object of known options, and gives an empty one for `undefined`.
 * @template {object} T
 * @param {string} op @param {T | undefined} options @param {readonly string[]} names
 * @param {string} [owner] The option that this object is the value of, if any.
 * @returns {Partial<T>}
 */
export function checkOptions(op, options, names, owner) {
  if (options === undefined) return NO_OPTIONS;
  if (
    typeof options !== 'object' ||
    options === null ||
    /** @type {any} */ (options)[Symbol.iterator]
  ) {
    const rule = owner ? `${owner} must be { ${names.join(', ')} }` : 'options must be an object';
    throw new TypeError(`${op}: ${rule}, not ${describe(options)}`);
  }
  for (const name in options) {
    let known = 0;
    while (known < names.length && names[known] !== name) known++;
    if (known < names.length) continue;
    const [unknown, all] = [describe(name), names.join(', ') || 'none'];
    throw new TypeError(
      owner
        ? `${op}: ${owner} has ${unknown}, but the results are: ${all}`
        : `${op}: unknown option ${unknown}; the options are: ${all}`,
    );
  }
  return options;
}
