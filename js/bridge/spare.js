// Room for copies of plain arrays. A fresh array's page faults cost several times the copying, so
// calls pass theirs on, for as long as the garbage collector allows.

const LEAST_WORTH_KEEPING = 512;

/**
 * One reference to them all: each target of a WeakRef lives until the event loop turns.
 * @type {WeakRef<ArrayBufferLike[]> | undefined}
 */
let spares;

/** A spare array, not cleared, if there is one of this size. @param {number} size */
export function borrowDoubles(size) {
  if (size < LEAST_WORTH_KEEPING) return undefined;
  const buffer = spares?.deref()?.shift();
  const fits = buffer && buffer.byteLength >= size * Float64Array.BYTES_PER_ELEMENT;
  return fits ? new Float64Array(buffer, 0, size) : undefined;
}

/** @param {Float64Array} copy One that `borrowDoubles` was asked for. */
export function giveBack(copy) {
  if (copy.length < LEAST_WORTH_KEEPING) return;
  const buffers = spares?.deref();
  if (buffers) buffers.push(copy.buffer);
  else spares = new WeakRef([copy.buffer]);
}
