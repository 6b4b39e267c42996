/** @import { Operand } from './operand.js' */

/** @param {Operand} operand */
const endOf = ({ byteOffset, length, itemType }) => byteOffset + length * itemType.bytes;

/** Whether they would overlap if they were in one buffer. @param {Operand} a @param {Operand} b */
const rangesMeet = (a, b) => Math.max(a.byteOffset, b.byteOffset) < Math.min(endOf(a), endOf(b));

/** @param {Operand} a @param {Operand} b */
const isOneMemory = (a, b) => (a.isResident && b.isResident) || a.items.buffer === b.items.buffer;

/** @param {Operand} operand */
const isShared = ({ items }) => items.buffer[Symbol.toStringTag] !== 'ArrayBuffer';

/**
 * Whether writing `out` might change `input` before the op has read it. Refuses an `out` that is
 * certain to share only part of it.
 * @param {string} op @param {Operand} out @param {Operand} input
 * @param {boolean} isInPlaceSafe Whether the op may write over the very elements that it reads.
 */
export function mayClobber(op, out, input, isInPlaceSafe) {
  if (!rangesMeet(out, input)) return false;
  const isWhole =
    out.byteOffset === input.byteOffset &&
    endOf(out) === endOf(input) &&
    out.size === input.size &&
    !input.view;
  if (isWhole && isInPlaceSafe) return false;
  // Shared memory that was posted twice has two buffer objects, which nothing tells from strangers.
  if (!isOneMemory(out, input)) return isShared(out) && isShared(input);
  if (isWhole || input.view) return true;
  throw new RangeError(
    `${op}: out overlaps part of an input; it must be separate from each input, or the same as it`,
  );
}

/** @param {string} op @param {Operand[]} outs */
export function checkSeparate(op, outs) {
  if (outs.some((a, i) => outs.some((b, j) => i < j && rangesMeet(a, b) && isOneMemory(a, b)))) {
    throw new RangeError(`${op}: two results in out overlap; they must be separate`);
  }
}
