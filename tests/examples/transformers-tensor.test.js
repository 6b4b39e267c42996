// The ops on Transformers.js's own Tensor class, which is a Proxy around an ONNX Runtime tensor.
import { Tensor } from '@huggingface/transformers';
import * as lanewise from 'lanewise';
import { loadLogits } from '../../web/data/load.js';

const { logSoftmax, logSumExp, softmax, sparseSoftmaxCrossEntropy, topLogProbs } = lanewise;
const { logits: plain, rows } = await loadLogits();
const VOCABULARY = plain.shape[1];
const DIMS = [2, 3, VOCABULARY];

const halfBits = new Uint16Array(new Float16Array(plain.data).buffer);
const TENSORS = {
  float32: new Tensor('float32', plain.data, DIMS),
  float16: new Tensor('float16', halfBits, DIMS),
};
const VALUES = { float32: plain.data, float16: plain.data.map(Math.f16round) };
const labels = new Tensor(
  'int64',
  BigInt64Array.from(rows, ({ next }) => BigInt(next)),
  [2, 3],
);

const rowOf = (type, row) => VALUES[type].subarray(row * VOCABULARY, (row + 1) * VOCABULARY);
// These logits lie near −100, which float64 takes without a shift.
const exactLogSumExp = (values) => Math.log(values.reduce((sum, x) => sum + Math.exp(x), 0));
const near = (values, digits) => values.map((value) => expect.closeTo(value, digits));

beforeAll(() => lanewise.init());
afterAll(() => lanewise.shutdown());

test("float32 logits with BigInt labels give PyTorch's losses", () => {
  const losses = sparseSoftmaxCrossEntropy(TENSORS.float32, labels);
  expect(losses.shape).toEqual([2, 3]);
  const expected = rows.map(({ nextLogProb }) => -nextLogProb);
  expect([...losses.data]).toEqual(near(expected, 5));
});

test("float32 logits give PyTorch's entropies", () => {
  const expected = rows.map(({ entropy }) => entropy);
  expect([...lanewise.entropy(TENSORS.float32).data]).toEqual(near(expected, 4));
});

describe.each(['float32', 'float16'])('%s logits', (type) => {
  const logits = TENSORS[type];
  const loss = (row) => exactLogSumExp(rowOf(type, row)) - rowOf(type, row)[rows[row].next];

  test.each([
    ['the whole batch', (t) => t, [2, 3], [0, 1, 2, 3, 4, 5]],
    ['an indexed view', (t) => t[1], [3], [3, 4, 5]],
    ['the last position', (t) => t.slice(null, -1), [2], [2, 5]],
    ['a range of positions', (t) => t.slice(null, [0, -1]), [2, 2], [0, 1, 3, 4]],
    [
      'swapped axes',
      (t) => t.permute(1, 0, ...[...t.dims.keys()].slice(2)),
      [3, 2],
      [0, 3, 1, 4, 2, 5],
    ],
  ])('give float32 losses for %s', (_, cut, shape, picked) => {
    const losses = sparseSoftmaxCrossEntropy(cut(logits), cut(labels));
    expect(losses).toMatchObject({ shape, dtype: 'float32' });
    expect([...losses.data]).toEqual(near(picked.map(loss), 5));
  });

  test('take labels with a trailing axis of 1', () => {
    const losses = sparseSoftmaxCrossEntropy(logits, labels.unsqueeze(-1));
    expect([...losses.data]).toEqual(near([...rows.keys()].map(loss), 5));
  });

  test('take an indexed label, which is a scalar tensor', () => {
    const losses = sparseSoftmaxCrossEntropy(logits[1][0], labels[1][0]);
    expect([...losses.data]).toEqual(near([loss(3)], 5));
  });

  test('give a logSumExp in float32', () => {
    const expected = [...rows.keys()].map((row) => exactLogSumExp(rowOf(type, row)));
    expect([...logSumExp(logits).data]).toEqual(near(expected, 4));
  });

  test('give the top log-probabilities, with indices that make a Tensor', () => {
    const { indices, values } = topLogProbs(logits[0], 1);
    const tokens = new Tensor(indices.dtype, indices.data, indices.shape);
    // The model is right about the first three prompts.
    expect(tokens.tolist()).toEqual(rows.slice(0, 3).map(({ next }) => [next]));
    expect([...values.data]).toEqual(near([-loss(0), -loss(1), -loss(2)], 5));
  });

  test.each([undefined, 'float32'])('give a result that makes a Tensor, for dtype %s', (dtype) => {
    const result = softmax(logits[1][0], { dtype });
    const probabilities = new Tensor(result.dtype, result.data, result.shape);
    expect(probabilities.type).toBe(dtype ?? type);
    expect(probabilities.to('float32').data[rows[3].next]).toBeCloseTo(Math.exp(-loss(3)), 3);
  });

  test('are written through a view given as `out`, and no further', () => {
    const copy = logits.clone();
    logSoftmax(copy[1][0], { out: copy[1][0] });
    const { data } = copy.to('float32');
    expect(data[3 * VOCABULARY + rows[3].next]).toBeCloseTo(-loss(3), 2);
    expect(data[3 * VOCABULARY - 1]).toBe(rowOf(type, 2).at(-1));
    expect(data[4 * VOCABULARY]).toBe(rowOf(type, 4)[0]);
  });
});

test('a mask from a comparison, which is a bool tensor, weighs a gradient', () => {
  const logits = new Tensor('float32', new Float32Array(4), [2, 2]);
  const mask = new Tensor('float32', Float32Array.of(3, -100), [2]).gt(0);
  const gradient = lanewise.sparseSoftmaxCrossEntropyGrad(mask, logits, [0, 0]);
  expect([...gradient.data]).toEqual(near([-0.5, 0.5, 0, 0], 7));
});

test("a tensor on the GPU gets lanewise's message, as an operand and as `out`", () => {
  const OnnxTensor = labels.ort_tensor.constructor;
  const onGpu = new Tensor(OnnxTensor.fromGpuBuffer({}, { dataType: 'float32', dims: [2] }));
  expect(() => softmax(onGpu)).toThrow(/^softmax: logits .*gpu/i);
  expect(() => softmax(new Float32Array(2), { out: onGpu })).toThrow(/^softmax: out .*gpu/i);
});

test('a disposed tensor is refused as one', () => {
  const disposed = new Tensor('float32', new Float32Array(2), [2]);
  disposed.dispose();
  expect(() => softmax(disposed)).toThrow(/^softmax: logits .*disposed/);
});
