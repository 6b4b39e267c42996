// The floor under any WebAssembly library on ordinary arrays: each operand copied into shared
// memory, a cache-sized piece at a time, and a fresh result copied out, with no arithmetic.

const STAGE_BYTES = 256 * 1024;

const stage = new Uint8Array(new SharedArrayBuffer(STAGE_BYTES));

/** The engine's fastest copy to or from shared memory, between views of one length. */
const copyBytes = globalThis.Buffer
  ? (from, to) => Buffer.prototype.fill.call(to, from)
  : (from, to) => to.set(from);

/** The engine's fastest fresh buffer: Node can skip the clearing. */
const freshBuffer = globalThis.Buffer
  ? (bytes) => Buffer.allocUnsafeSlow(bytes).buffer
  : (bytes) => new ArrayBuffer(bytes);

/** Splits a length of bytes into ranges, each with a view of the stage that is as long. */
const rangesOf = (bytes) =>
  Array.from({ length: Math.ceil(bytes / STAGE_BYTES) }, (_, i) => ({
    start: i * STAGE_BYTES,
    staged: stage.subarray(0, bytes - i * STAGE_BYTES),
  }));

export function bareCopies(inputs, results) {
  const tensors = inputs.filter(({ data }) => data);
  const pieces = tensors.flatMap(({ data }) =>
    rangesOf(data.byteLength).map(({ start, staged }) => ({
      source: new Uint8Array(data.buffer, data.byteOffset + start, staged.length),
      staged,
    })),
  );
  const fresh = results.map(({ data }) => [data.byteLength, rangesOf(data.byteLength)]);

  return () => {
    for (const { source, staged } of pieces) copyBytes(source, staged);
    for (const [bytes, ranges] of fresh) {
      const result = freshBuffer(bytes);
      for (const { start, staged } of ranges) {
        copyBytes(staged, new Uint8Array(result, start, staged.length));
      }
    }
    return 0;
  };
}
