import { statelessCategorical } from 'lanewise';
import { loadLogits } from '../../web/data/load.js';
import * as reference from '../reference/tokens.js';
import { REAL_DTYPES, tensorOf, valuesOf } from '../support/dtypes.js';
import { goldenCases } from '../support/golden.js';
import '../support/matchers.js';
import { withMemory } from '../support/memory.js';
import { seededRandom } from '../support/random.js';
import { onEachThreadCount, useLanewise } from '../support/threads.js';
import { ROW_KINDS, rowsOf } from './rows.js';

useLanewise();

const SEED = [7, 2024];
const FILTERS = [
  {},
  { temperature: 0 },
  { temperature: 0.7, topK: 40 },
  { topK: 300, topP: 0.8 },
  { topP: 0.9 },
  { temperature: 1.3, topP: 0.25 },
  { topP: 0.999, minP: 1e-3 },
  { minP: 0.05 },
  { temperature: 2, topK: 50, topP: 0.95, minP: 0.3 },
];

/** Expects the reference's samples of one row, drawn singly, a few at a time, and many at once. */
function expectDraws(logits, filters, singles = 6) {
  const draw = reference.drawerOf(reference.keptWeights(valuesOf(logits), filters));
  const actual = [];
  const expected = [];
  [...Array(singles).fill(1), 5, 20, 200].forEach((count, step) => {
    const nextUniform = reference.uniformsOf([step, 3]);
    actual.push(statelessCategorical(logits, count, [step, 3], filters).data.join());
    expected.push(new Int32Array(count).map(() => draw(nextUniform())).join());
  });
  expect({ filters, samples: actual }).toEqual({ filters, samples: expected });
}

function expectAllRows(logits, count, filters) {
  const { data, shape } = reference.statelessCategorical(
    { ...logits, data: valuesOf(logits) },
    count,
    SEED,
    filters,
  );
  withMemory((place) => {
    for (const form of ['unaligned subarray', 'resident']) {
      const samples = statelessCategorical(place(logits, form), count, SEED, filters);
      expect(samples.shape).toEqual(shape);
      expect(samples).toHaveSameBits({ data, shape, dtype: 'int32' });
    }
  });
}

describe('every draw is that of float64 arithmetic', () => {
  test.each(ROW_KINDS)('in rows that are %s', (kind) => {
    for (const filters of FILTERS) {
      for (const dtype of REAL_DTYPES) {
        for (const length of [3, 64, 65, 1000])
          expectDraws(tensorOf(rowsOf(kind, length), dtype), filters);
      }
      expectDraws(tensorOf(rowsOf(kind, 10_000)), filters, 20);
    }
    expectDraws(tensorOf(rowsOf(kind, 9001), 'float64'), { topP: 0.9 });
  });

  test.each(['float32', 'float16'])("in GPT-2's logits, as %s", async (dtype) => {
    const { data, shape } = (await loadLogits()).logits;
    const rowAt = (row) => tensorOf(data.subarray(row * shape[1], (row + 1) * shape[1]), dtype);
    FILTERS.forEach((filters, i) => expectDraws(rowAt(i % shape[0]), filters, 40));
  });

  // Here float32 cannot tell which of two tokens a draw falls on. The last logit is set so that the
  // first token's share is a hair above or below the uniform.
  test.each([1, 0.37])('where a draw is too close to call, at temperature %d', (temperature) => {
    for (let step = 0; step < 60; step++) {
      const row = Float32Array.from(rowsOf('normal', 2000 + step)).with(-1, -Infinity);
      const weights = reference.keptWeights(Float64Array.from(row), { temperature });
      const uniform = reference.uniformsOf([step, 0])();
      const total = weights.reduce((a, b) => a + b);
      let before = 0;
      for (let i = 0; before <= uniform * total; i++) before += weights[i];
      const max = row.reduce((a, b) => Math.max(a, b));
      row[row.length - 1] = max + temperature * Math.log(before / uniform - total);

      const logits = { data: Float64Array.from(row), shape: [row.length] };
      expect(statelessCategorical(row, 1, [step, 0], { temperature }).data).toEqual(
        reference.statelessCategorical(logits, 1, [step, 0], { temperature }).data,
      );
    }
  });

  test.each([500, 9000])('where top-p is too close to call, in a row of %i', (length) => {
    const logits = tensorOf(rowsOf('normal', length));
    const weights = reference.keptWeights(valuesOf(logits)).sort().reverse();
    const sumOf = (count) => weights.subarray(0, count).reduce((a, b) => a + b);
    for (const kept of [1, 2, 9, 100]) {
      for (const hair of [-1e-10, 1e-10])
        expectDraws(logits, { topP: sumOf(kept) / sumOf(length) + hair }, 30);
    }
  });

  test.each([
    { temperature: 1e-300 },
    { temperature: 1e-9, topP: 0.5 },
    { temperature: 1e12, topP: 0.5 },
    { temperature: 1e300, minP: 1 },
    { topP: 1e-300 },
    { topP: 1 - 1e-12 },
    { minP: 1 },
    { minP: 1e-300 },
    { topK: 2 ** 31 - 1 },
  ])('with the extreme settings %j', (filters) => {
    for (const length of [10, 9000]) {
      expectDraws(tensorOf(rowsOf('normal', length)), filters);
      expectDraws(tensorOf(rowsOf('three values', length).map((x) => x * 3e38)), filters);
    }
  });

  test('for integers', () => {
    for (const filters of FILTERS) {
      expectAllRows({ data: Int8Array.from(rowsOf('normal', 900)), shape: [3, 300] }, 4, filters);
    }
  });

  test('in batches of rows', () => {
    for (const filters of FILTERS) {
      expectAllRows(tensorOf(rowsOf('normal', 7, 1500), 'float32', [3, 500, 7]), 3, filters);
      expectAllRows(tensorOf(rowsOf('Zipf', 301, 40), 'float16', [40, 301]), 1, filters);
    }
  });

  test('in a million draws from one row', () => expectAllRows(tensorOf(rowsOf('Zipf', 5000)), 1e6));

  test('in a million rows of three', () => expectAllRows(seededRandom().tensor([1e6, 3]), 1));

  test('in a row that is longer than the staging area', () => {
    const logits = seededRandom().tensor([1_700_003], 'float32', -9, 9);
    expectAllRows(logits, 3, { temperature: 0.9 });
  });
});

test('top-p keeps exactly its share of equal logits, from the lowest index on', () => {
  for (const length of [10, 1000]) {
    const { data } = statelessCategorical(new Float32Array(length), 30_000, SEED, { topP: 0.9 });
    expect([...new Set(data.sort())]).toEqual([...Array(0.9 * length).keys()]);
  }
});

test("the tokens drawn are those that Python's Transformers keeps", async () => {
  const { data, shape } = (await loadLogits()).logits;
  for (const { filters, kept } of goldenCases('kept_tokens')) {
    kept.forEach((tokens, row) => {
      const logits = data.subarray(row * shape[1], (row + 1) * shape[1]);
      // Enough draws to miss the least likely of them once in e^15 times.
      const weights = tokens.map((i) =>
        Math.exp((logits[i] - logits[tokens[0]]) / (filters.temperature ?? 1)),
      );
      const draws = Math.ceil((15 * weights.reduce((a, b) => a + b)) / Math.min(...weights));
      const drawn = new Set(statelessCategorical(logits, draws, SEED, filters).data);
      expect([...drawn].sort((a, b) => a - b)).toEqual(tokens);
    });
  }
});

test('the samples are the same on any number of threads', async () => {
  const data = Float32Array.from(rowsOf('normal', 300_000));
  const results = await onEachThreadCount(() =>
    [[300_000], [10, 30_000], [100_000, 3]].flatMap((shape) =>
      [{}, { topP: 0.9 }].map((filters) => statelessCategorical({ data, shape }, 1, SEED, filters)),
    ),
  );
  for (const each of results)
    each.forEach((samples, i) => expect(samples).toHaveSameBits(results[0][i]));
});

describe('a refusal', () => {
  test.each([
    ['NaN', (row) => row.fill(NaN, 1, 2)],
    ['Infinity', (row) => row.fill(Infinity, -1)],
    ['no finite logit', (row) => row.fill(-Infinity)],
  ])('names the first row that has %s, and leaves later calls working', (fault, spoil) => {
    for (const [rows, length] of [
      [50_000, 3],
      [12, 20_000],
    ]) {
      const good = seededRandom().tensor([rows, length]);
      const expected = statelessCategorical(good, 1, SEED);
      const data = good.data.slice();
      for (const row of [5, rows - 1]) spoil(data.subarray(row * length, (row + 1) * length));
      for (const filters of FILTERS) {
        expect(() => statelessCategorical({ ...good, data }, 1, SEED, filters)).toThrow(
          new RangeError(
            `statelessCategorical: row 5 of logits has ${fault}, so it is no distribution to draw from`,
          ),
        );
      }
      expect(statelessCategorical(good, 1, SEED)).toHaveSameBits(expected);
    }
  });

  test('names an empty row, a scalar and a result that is too large', () => {
    expect(() => statelessCategorical([], 1, SEED)).toThrow(/row 0 of logits has no finite logit/);
    expect(() => statelessCategorical(1, 1, SEED)).toThrow(/must have an axis/);
    expect(() => statelessCategorical([[1], [2]], 2 ** 30, SEED)).toThrow(/\[2, 1073741824\]/);
  });
});
