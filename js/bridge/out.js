// Reads the options `out` and `dtype` into a call's `args`, which end with its results.

import { checkOptions } from './arguments.js';
import { itemTypeOf, toType } from './dtypes.js';
import { mustBe } from './errors.js';
import { absentOperand } from './operand.js';
import { tensor } from './tensors.js';

/** For one result. @param {string} op @param {any} options @param {unknown[]} args */
export function readOut(op, { out, dtype }, args) {
  const type = dtype === undefined ? undefined : toType(`${op}: dtype`, dtype);
  if (out === undefined && !type) return;
  const result = out === undefined ? absentOperand(type) : writable(`${op}: out`, out);
  // A bare array holds a half type as raw bits, and a complex one as parts.
  if (type && type !== result.type && !(result.isBare && itemTypeOf(type) === result.type)) {
    throw new TypeError(`${op}: out is ${result.type.name}, but the result is ${type.name}`);
  }
  if (type && result.isBare) [result.type, result.isBare] = [type, false];
  args[args.length - 1] = result;
}

/** For several. @param {string} op @param {any} options @param {string[]} names @param {unknown[]} args */
export function readOuts(op, { out }, names, args) {
  const outs = checkOptions(op, out, names, true);
  names.forEach((name, i) => {
    if (outs[name] !== undefined)
      args[args.length - names.length + i] = writable(`${op}: out.${name}`, outs[name]);
  });
}

/** @param {string} at @param {unknown} out */
function writable(at, out) {
  const isCandidate = typeof out === 'object' && out !== null && !Array.isArray(out);
  const operand = isCandidate ? tensor(at, out, true) : undefined;
  if (!operand?.given)
    throw mustBe(at, 'a typed array, or a contiguous, writable tensor over one', out);
  return operand;
}
