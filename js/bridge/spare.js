// Room for copies of plain arrays. A fresh array's page faults cost several times the copying, so
// calls pass theirs on, for as long as the garbage collector allows.

const LEAST_WORTH_KEEPING = 512;

/** @type {WeakRef<ArrayBufferLike>[]} */
const spares = [];

/** A spare array, not cleared, if there is one of this size. @param {number} size */
export function borrowDoubles(size) {
  if (size < LEAST_WORTH_KEEPING) return undefined;
  const buffer = spares.shift()?.deref();
  const fits = buffer && buffer.byteLength >= size * Float64Array.BYTES_PER_ELEMENT;
  return fits ? new Float64Array(buffer, 0, size) : undefined;
}

/** @param {Float64Array} copy One that nothing will read again. */
export function giveBack(copy) {
  if (copy.length >= LEAST_WORTH_KEEPING) spares.push(new WeakRef(copy.buffer));
}
