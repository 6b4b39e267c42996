/** @import { Operand } from './operand.js' */

/** @param {Operand} operand */
const endOf = ({ byteOffset, length, itemType }) => byteOffset + length * itemType.bytes;

/** @param {ArrayBufferLike} buffer */
const isShared = (buffer) => /** @type {any} */ (buffer)[Symbol.toStringTag] !== 'ArrayBuffer';

/**
 * Whether writing `out` might change `other` before the op has read it. Refuses an `out` that is
 * certain to share only part of it.
 * @param {string} op @param {Operand} out @param {Operand} other
 * @param {boolean} isInPlaceSafe Whether the op may write over the very elements that it reads.
 */
export function mayClobber(op, out, other, isInPlaceSafe) {
  const [end, otherEnd] = [endOf(out), endOf(other)];
  if (Math.max(out.byteOffset, other.byteOffset) >= Math.min(end, otherEnd)) return false;
  const isWhole =
    out.byteOffset === other.byteOffset &&
    end === otherEnd &&
    out.size === other.size &&
    !other.view;
  if (isWhole && isInPlaceSafe) return false;

  const [buffer, otherBuffer] = [out.items.buffer, other.items.buffer];
  // Shared memory that was posted twice has two buffer objects, which nothing tells from strangers.
  if (buffer !== otherBuffer && !(out.isResident && other.isResident)) {
    return isShared(buffer) && isShared(otherBuffer);
  }
  if (isWhole || other.view) return true;
  throw new RangeError(
    `${op}: out overlaps part of an input; it must be separate from each input, or the same as it`,
  );
}
