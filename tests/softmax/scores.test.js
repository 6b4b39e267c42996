import {
  entropy,
  klDivergence,
  logSumExpGrad,
  softmaxCrossEntropy,
  softmaxCrossEntropyGrad,
} from 'lanewise';
import { loadLogits } from '../../web/data/load.js';
import { anySpecial } from '../catalog/arguments.js';
import { expectRight } from '../ops/checks.js';
import { largest, tensorOf } from '../support/dtypes.js';
import { useLanewise } from '../support/threads.js';
import * as bounds from './bounds.js';

useLanewise();

const { LN2, exp, log } = Math;
const valuesIn = ({ data }) => [...data];

test("the entropy of a real model's rows is PyTorch's", async () => {
  const { logits, rows } = await loadLogits();
  const expected = rows.map((row) => row.entropy);
  expect(entropy(logits).data).toBeWithin(expected, bounds.softmax('float32'));
});

test("real rows have their divergence from each other's", async () => {
  const { logits } = await loadLogits();
  const reversed = tensorOf(logits.data.toReversed(), 'float32', logits.shape);
  expectRight({ op: 'klDivergence', args: [logits, reversed] });
});

describe.each(['float32', 'float64'])('in %s', (dtype) => {
  const row = (...values) => tensorOf(values, dtype);

  test('a masked logit adds nothing to the entropy, and a certain row has none', () => {
    expect(entropy(row(3, -Infinity, 3)).data[0]).toBeCloseTo(LN2, 6);
    expect(entropy(row(-Infinity, 7)).data[0]).toBe(0);
  });

  test('a nearly certain row keeps its entropy', () => {
    expect(entropy(row(40, 0)).data).toBeWithin([41 * exp(-40)], bounds.softmax(dtype));
  });

  test('a row has no divergence from itself, masked or not', () => {
    const logits = row(0.3, -Infinity, 5, -largest(dtype), -2);
    for (const temperature of [1, 0.1, 7]) {
      expect(klDivergence(logits, logits, { temperature }).data[0]).toBe(0);
    }
  });

  test('rounding never takes the divergence below 0', () => {
    const p = new Float64Array(5000).map((_, i) => 4 * Math.sin(i));
    const [first, second] = [p, p.map((x) => x + 0.1)].map((x) => tensorOf(x, dtype, [1000, 5]));
    expect(Math.min(...klDivergence(first, second).data)).toBe(0);
  });

  test('the divergence is infinite where q alone is masked, however small p is there', () => {
    for (const logit of [0, -1000, -largest(dtype)]) {
      const options = { temperature: 0.25 };
      expect(klDivergence(row(1, logit), row(1, -Infinity), options).data[0]).toBe(Infinity);
    }
    expect(klDivergence(row(1, -Infinity), row(1, 1)).data[0]).toBeCloseTo(LN2, 6);
  });

  test('a mask of the lowest value in q gives a finite divergence', () => {
    const args = [row(0, 0, 0, -90), row(0, -largest(dtype), -largest(dtype), -largest(dtype))];
    expectRight({ op: 'klDivergence', args });
    expectRight({ op: 'klDivergence', args: [row(0, -90), row(0, -largest(dtype))] });
  });

  test('any special values may meet in the two rows of a divergence', () => {
    const pairs = anySpecial(dtype).flatMap((a) => anySpecial(dtype).map((b) => [a, b]));
    const all = pairs.flatMap((p) => pairs.map((q) => [p, q]));
    const side = (i) =>
      tensorOf(
        all.flatMap((rows) => rows[i]),
        dtype,
        [all.length, 2],
      );
    expectRight({ op: 'klDivergence', args: [side(0), side(1)] });
  });

  test('logSumExpGrad is 0 for a row of -Infinity, but not for one with a NaN', () => {
    expect(valuesIn(logSumExpGrad(NaN, row(-Infinity, -Infinity)))).toEqual([0, 0]);
    expect(valuesIn(logSumExpGrad(1, row(-Infinity, NaN)))).toEqual([NaN, NaN]);
  });

  test('a label of 0 adds nothing, even for a masked class or row', () => {
    expect(softmaxCrossEntropy(row(2, -Infinity, 2), [1, 0, 0]).data[0]).toBeCloseTo(LN2, 6);
    expect(softmaxCrossEntropy(row(2, -Infinity), [0.5, 0.5]).data[0]).toBe(Infinity);
    const masked = row(-Infinity, -Infinity);
    expect(valuesIn(softmaxCrossEntropy(masked, [0, 0]))).toEqual([0]);
    expect(valuesIn(softmaxCrossEntropyGrad(1, masked, [0, 0]))).toEqual([0, 0]);
  });
});

test('integer one-hot labels leave the dtype to the logits', () => {
  const { data, dtype } = softmaxCrossEntropy(new Float32Array(3), Int32Array.of(0, 1, 0));
  expect(dtype).toBe('float32');
  expect(data[0]).toBeCloseTo(log(3), 6);
});

test('an empty axis has no entropy, divergence or loss', () => {
  const empty = tensorOf([], 'float32', [2, 0]);
  const results = [entropy(empty), klDivergence(empty, empty), softmaxCrossEntropy(empty, empty)];
  expect(results.flatMap(valuesIn)).toEqual([0, 0, 0, 0, 0, 0]);
});

test('a second tensor of another shape is refused by name', () => {
  const [logits, other] = [
    [2, 3],
    [3, 2],
  ].map((shape) => ({ data: new Float32Array(6), shape }));
  expect(() => klDivergence(logits, other)).toThrow(/qLogits has shape \[3, 2\].*\[2, 3\]/);
  expect(() => softmaxCrossEntropy(logits, [0, 2])).toThrow(/labels has shape \[2\].*\[2, 3\]/);
});

test.each([
  ['float32', -3.4e38],
  ['float64', -1.7e308],
])('a small %s label on a huge finite mask gives a finite loss', (dtype, mask) => {
  const logits = tensorOf([0, 1, mask, 0, 1, 2], dtype, [2, 3]);
  const labels = tensorOf([0, 0.875, 0.125, 0, 1, 0], dtype, [2, 3]);
  const { data } = softmaxCrossEntropy(logits, labels, { temperature: 0.5 });
  expect(data[0] / (logits.data[2] * -0.25)).toBeCloseTo(1, 6);
  expect(data[1]).toBeCloseTo(Math.log(1 + Math.exp(2) + Math.exp(-2)), 5);
});
