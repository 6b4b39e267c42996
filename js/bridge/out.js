// Reads the option `out` into a call's `args`, which end with its results. An `out` that might change
// an input before that is read takes a *detour*: the result is copied to it after the call.

import { checkOptions } from './arguments.js';
import { COMPLEX128, COMPLEX64, newArray, toType } from './dtypes.js';
import { mustBe } from './errors.js';
import { Operand, absentOperand, arrayOperand } from './operand.js';
import { tensor } from './tensors.js';

/** @import { ElementType } from './dtypes.js' */

const COMPLEX = new Map([COMPLEX64, COMPLEX128].map((type) => [type.Array, type]));
const PART_OVERLAP =
  'out overlaps part of an input; it must be separate from each input, or the same as it';

/** @param {unknown} arg */
const isComplex = (arg) => arg instanceof Operand && arg.type.parts > 1;

/** @typedef {(() => void)[] | undefined} Detours The functions that end them. */

/** For one result. @param {string} op @param {any} options @param {any[]} args @returns {Detours} */
export function readOut(op, { out, dtype }, args) {
  const last = args.length - 1;
  let type = dtype === undefined ? undefined : toType(`${op}: dtype`, dtype);
  if (type) args[last] = absentOperand(type);
  if (out === undefined) return undefined;

  const held = (args[last] = writable(`${op}: out`, out)).type;
  // A bare array holds a half type as raw bits, and a complex one as parts.
  for (let i = 0; i < last; i++) if (isComplex(args[i])) type ??= COMPLEX.get(held.Array);
  if (type && type !== held && type.Array === held.Array)
    args[last] = writable(`${op}: out`, out, type);
  if (type && type !== args[last].type) {
    throw new TypeError(`${op}: out is ${held.name}, but the result is ${type.name}`);
  }
  return isClobbering(op, args, last, true) ? [detour(op, args, last)] : undefined;
}

/** For several. @param {string} op @param {any} options @param {string[]} names @param {any[]} args @returns {Detours} */
export function readOuts(op, { out }, names, args) {
  if (out === undefined) return undefined;
  const outs = checkOptions(op, out, names, true);
  const first = args.length - names.length;
  const unsafe = [];
  for (let i = first; i < args.length; i++) {
    const name = names[i - first];
    if (outs[name] === undefined) continue;
    args[i] = writable(`${op}: out.${name}`, outs[name]);
    if (
      args.slice(first, i).some((each) => rangesMeet(each, args[i]) && isOneMemory(each, args[i]))
    ) {
      throw new RangeError(`${op}: two results in out overlap; they must be separate`);
    }
    if (isClobbering(op, args, i, false)) unsafe.push(i);
  }
  return unsafe.map((index) => detour(op, args, index));
}

/** @param {string} at @param {unknown} out @param {ElementType} [type] Its dtype, unless it states one. */
function writable(at, out, type) {
  const isCandidate = typeof out === 'object' && out !== null && !Array.isArray(out);
  const operand = isCandidate ? tensor(at, out, true, type) : undefined;
  if (operand?.given) return operand;
  throw mustBe(at, 'a typed array, or a contiguous, writable tensor over one', out);
}

/** Gives the function that ends the detour. @param {string} op @param {any[]} args @param {number} index */
function detour(op, args, index) {
  const { items, itemType, type, size, given } = args[index];
  const fresh = newArray(op, type, size);
  args[index] = Object.assign(arrayOperand(fresh, type), { given });
  return () => items.set(new itemType.Array(fresh.buffer));
}

/** @param {Operand} operand */
const endOf = ({ byteOffset, length, itemType }) => byteOffset + length * itemType.bytes;

/** Whether they would overlap if they were in one buffer. @param {Operand} a @param {Operand} b */
const rangesMeet = (a, b) => Math.max(a.byteOffset, b.byteOffset) < Math.min(endOf(a), endOf(b));

/** @param {Operand} a @param {Operand} b */
const isOneMemory = (a, b) => (a.allocation && b.allocation) || a.items.buffer === b.items.buffer;

/** @param {Operand} operand */
const isShared = ({ items }) => items.buffer[Symbol.toStringTag] !== 'ArrayBuffer';

/**
 * Whether `args[index]` needs a detour. Refuses one that is certain to share only part of an input.
 * @param {string} op @param {any[]} args @param {number} index
 * @param {boolean} isInPlaceSafe Whether the op may write over the very elements that it reads.
 */
function isClobbering(op, args, index, isInPlaceSafe) {
  const out = args[index];
  let isUnsafe = false;
  for (let i = 0; i < index; i++) {
    const input = args[i];
    if (!(input instanceof Operand) || !rangesMeet(out, input)) continue;
    const isSameRange = out.byteOffset === input.byteOffset && endOf(out) === endOf(input);
    const isWhole = isSameRange && out.size === input.size && !input.view;
    if (isWhole && isInPlaceSafe) continue;
    // Shared memory that was posted twice has two buffer objects, which nothing tells from strangers.
    if (!isOneMemory(out, input)) isUnsafe ||= isShared(out) && isShared(input);
    else if (isWhole || input.view) isUnsafe = true;
    else throw new RangeError(`${op}: ${PART_OVERLAP}`);
  }
  return isUnsafe;
}
