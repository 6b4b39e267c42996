import { logSoftmax, topK, topLogProbs } from 'lanewise';
import { loadLogits } from '../../web/data/load.js';
import { forEachRow, sizeOf } from '../reference/shapes.js';
import * as reference from '../reference/tokens.js';
import { REAL_DTYPES, tensorOf, valuesOf } from '../support/dtypes.js';
import '../support/matchers.js';
import { withMemory } from '../support/memory.js';
import { seededRandom } from '../support/random.js';
import { onEachThreadCount, useLanewise } from '../support/threads.js';
import { ROW_KINDS, rowsOf } from './rows.js';

useLanewise();

const int32 = (indices) => ({ data: Int32Array.from(indices), shape: [], dtype: 'int32' });

/** The elements of `source` at the indices, which lie along an axis. */
function elementsAt(source, indices, axis) {
  const data = new source.data.constructor(indices.data.length);
  const sources = [];
  forEachRow(source.shape, axis, (at) => sources.push(at));
  forEachRow(indices.shape, axis, (at, k, row) => {
    for (let i = 0; i < k; i++) data[at(i)] = source.data[sources[row](indices.data[at(i)])];
  });
  return { data, shape: indices.shape, dtype: source.dtype };
}

/** Expects the reference's indices and the very elements there, in both kinds of memory. */
function expectFirst(x, k, axis = -1, expected = undefined) {
  expected ??= reference.topK({ ...x, data: valuesOf(x) }, k, { axis }).indices;
  withMemory((place) => {
    for (const form of ['unaligned subarray', 'resident']) {
      const { values, indices } = topK(place(x, form), k, { axis });
      expect([values.shape, indices.shape]).toEqual([expected.shape, expected.shape]);
      expect(indices).toHaveSameBits({ ...expected, dtype: 'int32' });
      expect(values).toHaveSameBits(elementsAt(x, expected, axis));
    }
  });
}

/** The same for several k, with one sort of the row. */
function expectFirstOfRow(x, counts) {
  const order = reference.byRank(valuesOf(x));
  for (const k of counts.filter((count) => count <= order.length)) {
    expectFirst(x, k, -1, { ...int32(order.slice(0, k)), shape: [k] });
  }
}

describe('topK', () => {
  test('ranks NaN first, and equal values by lower index', () => {
    const { values, indices } = topK([1, NaN, 3, -0, 3, -Infinity, 0, Infinity], 8);
    expect([...indices.data]).toEqual([1, 7, 2, 4, 0, 3, 6, 5]);
    expect([...values.data]).toEqual([NaN, Infinity, 3, 3, 1, -0, 0, -Infinity]);
  });

  test.each(ROW_KINDS)('ranks rows that are %s', (kind) => {
    for (const dtype of REAL_DTYPES) {
      for (const length of [3, 32, 33, 700, 9001]) {
        const x = tensorOf(rowsOf(kind, length), dtype);
        expectFirstOfRow(x, [0, 1, 2, 50, 160, 161, length >> 1, length]);
      }
    }
    expectFirstOfRow(tensorOf(rowsOf(kind, 70001)), [1, 3, 100]);
  });

  test.each(['float32', 'float16'])("ranks GPT-2's logits in %s", async (dtype) => {
    const { data, shape } = (await loadLogits()).logits;
    expectFirstOfRow(tensorOf(data.subarray(0, shape[1]), dtype), [1, 20, 100, 5000, shape[1]]);
  });

  test.each(REAL_DTYPES)('finds a NaN of either sign at any place in a block of %s', (dtype) => {
    const ordinary = tensorOf(rowsOf('normal', 600).with(3, Infinity).with(7, -Infinity), dtype);
    const size = ordinary.data.BYTES_PER_ELEMENT;
    for (const sign of [0x7f, 0xff]) {
      for (const place of [...Array(70).keys(), 599]) {
        const data = ordinary.data.slice();
        new Uint8Array(data.buffer, place * size, size).fill(0xff)[size - 1] = sign;
        expect(topK({ data, dtype }, 1).indices.data[0]).toBe(place);
      }
    }
  });

  test.each([
    ...[Int8Array, Uint8Array, Int16Array, Uint16Array, Int32Array, Uint32Array],
    ...[BigInt64Array, BigUint64Array],
  ])('ranks integers exactly, and keeps their type: %p', (Integers) => {
    const random = seededRandom();
    const dtype = Integers.name.replace(/Big|Array/g, '').toLowerCase();
    for (const length of [20, 3000]) {
      // Extreme bytes give both ends of the range, and neighbours that a float cannot tell apart.
      const bytes = new Uint8Array(length * Integers.BYTES_PER_ELEMENT);
      const data = new Integers(bytes.map(() => [0, 1, 127, 128, 255][random.below(5)]).buffer);
      const order = reference.byRank(data);
      for (const k of [1, 7, length]) {
        const { values, indices } = topK({ data, dtype }, k);
        expect([...indices.data]).toEqual(order.slice(0, k));
        expect(values).toEqual({
          data: Integers.from(indices.data, (i) => data[i]),
          shape: [k],
          dtype,
        });
      }
      const columns = topK({ data, dtype, shape: [length / 20, 20] }, 1, { axis: 0 });
      const columnOf = (column) => data.filter((_, i) => i % 20 === column);
      expect(columns.indices.data).toEqual(
        new Int32Array(20).map((_, i) => reference.byRank(columnOf(i))[0]),
      );
    }
  });

  test.each([
    [[21, 90, 101], 0],
    [[80, 2001], 0],
    [[80, 2001], 1],
    [[300, 5, 2], 1],
    [[40, 7, 19], 1],
    [[2, 9000, 17], 1],
    [[30000, 3], 1],
  ])('selects along an axis of %j: %i', (shape, axis) => {
    const values = rowsOf('normal', sizeOf(shape)).map((x, i) => (i % 1009 ? x : NaN));
    expectFirst(tensorOf(values, 'float32', shape), 1, axis);
    expectFirst(tensorOf(values, 'bfloat16', shape), 3, axis);
  });

  // Elements are their own places, out of order, so the first k are known without a sort.
  test.each([
    [1, 2_000_003],
    [3, 700_001],
    [300, 30_011],
  ])('selects in %i columns of %i, which no tile holds', (columns, length) => {
    const data = new Float32Array(length * columns);
    const expected = { data: new Int32Array(5 * columns), shape: [5, columns] };
    for (let i = 0; i < data.length; i++) {
      const [place, column] = [(i / columns) | 0, i % columns];
      const rank = (place * 7919 + column + 11) % length;
      data[i] = -rank;
      if (rank < 5) expected.data[rank * columns + column] = place;
    }
    expectFirst({ data, shape: [length, columns], dtype: 'float32' }, 5, 0, expected);
  });

  test('gives the same on any number of threads', async () => {
    const data = Float32Array.from(rowsOf('three values', 600_000));
    const results = await onEachThreadCount(() =>
      [[600_000], [6, 100_000], [200_000, 3]].map((shape) => topK({ data, shape }, 2).indices),
    );
    for (const each of results)
      each.forEach((indices, i) => expect(indices).toHaveSameBits(results[0][i]));
  });

  test.each([4, -1])('names a k of %i, and the length that it must not pass', (k) => {
    expect(() => topK([[1, 2, 3]], k)).toThrow(
      new RangeError(`topK: k must be from 0 to 3, the length of axis 1 of shape [1, 3], not ${k}`),
    );
  });
});

describe('topLogProbs', () => {
  function expectBitsOfLogSoftmax(logits, k, options = {}) {
    const axis = options.axis ?? -1;
    const { values, indices } = topLogProbs(logits, k, options);
    const all = logSoftmax(logits, { ...options, dtype: values.dtype });
    expect(indices).toHaveSameBits(topK(logits, k, { axis }).indices);
    expect(values).toHaveSameBits(elementsAt(all, indices, axis));
  }

  test.each(ROW_KINDS)("has logSoftmax's bits for rows that are %s", (kind) => {
    for (const dtype of REAL_DTYPES) {
      for (const shape of [
        [1500, 3],
        [3, 32],
        [50, 130],
        [2, 9001],
      ]) {
        const logits = tensorOf(rowsOf(kind, shape[1], shape[0]), dtype, shape);
        expectBitsOfLogSoftmax(logits, 3);
        expectBitsOfLogSoftmax(logits, shape[1], { temperature: 0.7 });
        expectBitsOfLogSoftmax(logits, 1, { axis: 0 });
      }
    }
  });

  test("has logSoftmax's bits for GPT-2's logits, for integers and for a very long row", async () => {
    expectBitsOfLogSoftmax((await loadLogits()).logits, 20);
    expectBitsOfLogSoftmax({ data: Int16Array.from(rowsOf('normal', 900)), shape: [3, 300] }, 5);
    expectBitsOfLogSoftmax(seededRandom().tensor([1_700_003], 'float32', -9, 9), 5);
  });

  test.each([NaN, Infinity])('gives NaN for a row with %d, as logSoftmax does', (special) => {
    for (const length of [5, 5000]) {
      const { values, indices } = topLogProbs(
        tensorOf(rowsOf('normal', length).with(4, special)),
        2,
      );
      expect([indices.data[0], ...values.data]).toEqual([4, NaN, NaN]);
    }
  });
});
