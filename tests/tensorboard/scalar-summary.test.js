import * as tf from '@tensorflow/tfjs-core';
import '@tensorflow/tfjs-backend-cpu';
import * as fc from 'fast-check';
import { allocate, scalarSummary } from 'lanewise';
import * as reference from '../reference/summary.js';
import { REAL_DTYPES, tensorOf, valuesOf } from '../support/dtypes.js';
import { goldenCases } from '../support/golden.js';
import { MEMORY_FORMS, withMemory } from '../support/memory.js';
import { edgeLengths, range } from '../support/sizes.js';
import { useLanewise } from '../support/threads.js';
import { decodeSummary } from './events.js';

useLanewise();
tf.env().set('PROD', true);

const hex = (bytes) => Buffer.from(bytes).toString('hex');
const golden = (op) => goldenCases('summary').filter((each) => each.op === op);

function expectAsReference(tags, values, numbers = values) {
  expect(hex(scalarSummary(tags, values))).toBe(hex(reference.scalarSummary(tags, numbers)));
}

describe("TensorFlow's bytes", () => {
  test.each(REAL_DTYPES)('come from %s values, and from the reference', (dtype) => {
    const cases = golden('scalarSummary').filter(({ inputs }) => inputs.values.dtype === dtype);
    expect(cases.length).toBeGreaterThan(4);
    for (const { inputs, result } of cases) {
      expect(hex(scalarSummary(inputs.tags, inputs.values))).toBe(hex(result.data));
      expect(hex(reference.scalarSummary(inputs.tags, valuesOf(inputs.values)))).toBe(
        hex(result.data),
      );
    }
  });

  test.each(golden('integers'))('come from $inputs.dtype, rounded once', ({ inputs, result }) => {
    const { tags, values, dtype } = inputs;
    const name = `${dtype[0].toUpperCase()}${dtype.slice(1)}Array`;
    const data = dtype.endsWith('64')
      ? globalThis[`Big${name}`].from(values, BigInt)
      : globalThis[name].from(values);
    expect(hex(scalarSummary(tags, { data, dtype }))).toBe(hex(result.data));
    const singly = tags.map((tag, i) => scalarSummary(tag, { data: data.slice(i, i + 1), dtype }));
    expect(singly.map(hex).join('')).toBe(hex(result.data));
  });
});

test('a float64 that rounds to a float32 subnormal is kept, where TensorFlow flushes it to 0', () => {
  expect(decodeSummary(scalarSummary('a', 1e-40))[0].simpleValue).toBe(Math.fround(1e-40));
});

test('protobufjs reads back any tags and numbers', () => {
  const entry = fc.tuple(fc.string({ unit: 'binary' }), fc.double());
  const property = fc.property(fc.array(entry), (entries) => {
    const values = decodeSummary(
      scalarSummary(
        entries.map(([tag]) => tag),
        entries.map(([, number]) => number),
      ),
    );
    expect(values.map(({ tag, simpleValue }) => [tag, simpleValue])).toEqual(
      entries.map(([tag, number]) => [tag, Math.fround(number)]),
    );
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test.each(['x', 'é', '損', '📉'])(
  'a tag of %s may have any length, alone or among others',
  (unit) => {
    for (const length of [...range(0, 140), ...edgeLengths(16), 16376, 16377, 43690, 43691]) {
      const tag = unit.repeat(length);
      expectAsReference(tag, 0.1, [0.1]);
      expectAsReference([tag, ' ', tag], [1, 2, 3]);
    }
  },
);

test('there may be any number of tags', () => {
  for (const count of [...edgeLengths(6), 20_000]) {
    const numbers = range(1, count);
    expectAsReference(numbers.map(String), numbers);
  }
});

test('one value may come in any form', () => {
  const forms = [3, 3n, [3], [[3]], Float32Array.of(3), Int8Array.of(3), tf.scalar(3)];
  for (const value of [...forms, tensorOf([3], 'float16', [])]) {
    for (const tags of ['a', ['a']]) expectAsReference(tags, value, [3]);
  }
});

test.each(MEMORY_FORMS)('values may be in %s memory', (form) => {
  withMemory((place) => {
    for (const dtype of REAL_DTYPES) {
      expectAsReference(['a', 'b', 'c'], place(tensorOf([1, 2, 3], dtype), form), [1, 2, 3]);
      expectAsReference('a', place(tensorOf([1], dtype), form), [1]);
    }
  });
});

test('a result owns its buffer, which later calls and memory growth leave alone', () => {
  const first = scalarSummary('a', 1);
  const growth = allocate([64 << 20]);
  expectAsReference('b', 2, [2]);
  growth.dispose();
  expect(hex(first)).toBe(hex(reference.scalarSummary('a', [1])));
  expect(String(first.buffer)).toBe('[object ArrayBuffer]');
  expect(first.buffer.byteLength).toBe(first.length);
});

test("a getter among the values cannot change the call's tags", () => {
  const values = {
    get data() {
      scalarSummary(['other', 'tags'], [0, 0]);
      return Float32Array.of(1, 2);
    },
  };
  expectAsReference(['a', 'b'], values, [1, 2]);
});

const cyclic = [];
cyclic.push(cyclic);

test.each(
  [
    [7, 1, 'TypeError', 'tags must be a string or an array of them, not 7'],
    [['a', null], [1, 2], 'TypeError', 'tags[1] must be a string, not null'],
    [new Array(2 ** 30), [1], 'TypeError', 'tags[0] must be a string, not undefined'],
    [[['a'], ['b', 'c']], [[1], [2]], 'RangeError', 'tags is ragged'],
    [cyclic, 1, 'RangeError', 'tags is cyclic'],
    ['\ud83d', 1, 'RangeError', 'tag has a lone surrogate'],
    [['a\ud83d', '\udcc9b'], [1, 2], 'RangeError', 'tags[0] has a lone surrogate'],
    [new Array(200).fill('x'.repeat(2 ** 20)), 1, 'RangeError', 'tags has more characters than'],
    [['a', 'b'], [1, 2, 3], 'RangeError', 'tags has shape [2], but must have the shape [3]'],
    [['a', 'b'], [[1, 2]], 'RangeError', 'tags has shape [2], but must have the shape [1, 2]'],
    [
      'a',
      [1, 2],
      'RangeError',
      'a tag takes one value, but a tensor of shape [2] was given for "a"',
    ],
    ['a', '1', 'TypeError', 'values must be a number'],
    ['a', ['1'], 'TypeError', 'values[0] must be a number'],
    ['a', tensorOf([1, 0], 'complex64'), 'TypeError', 'operands must be real'],
    [['a', 'b'], tensorOf([1, 0, 2, 0], 'complex64'), 'TypeError', 'operands must be real'],
  ].map(([tags, values, name, message]) => ({ tags, values, name, message })),
)('refuses: $message', ({ tags, values, name, message }) => {
  expect(() => scalarSummary(tags, values)).toThrow(
    expect.objectContaining({
      name,
      message: expect.stringContaining(`scalarSummary: ${message}`),
    }),
  );
  expect(hex(scalarSummary(['a', 'é'], [0, 1.5]))).toBe(
    '0a080a016115000000000a090a02c3a9150000c03f',
  );
});
