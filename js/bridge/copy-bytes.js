const PART_BYTES = 2 ** 15;
/** @type {ArrayBuffer | undefined} */
let realigned;

/**
 * V8 copies into shared memory byte by byte unless the two addresses are equal modulo 8. The core
 * sees to that but for some runs of a view, and for those a second, private copy is cheaper.
 * @param {Uint8Array} from @param {Uint8Array} to
 */
export function setBytes(from, to) {
  if (((from.byteOffset - to.byteOffset) & 7) === 0) return to.set(from);
  realigned ??= new ArrayBuffer(PART_BYTES + 8);
  for (let done = 0; done < from.length; done += PART_BYTES) {
    const part = from.subarray(done, done + PART_BYTES);
    const copy = new Uint8Array(realigned, to.byteOffset & 7, part.length);
    copy.set(part);
    to.set(copy, done);
  }
}
