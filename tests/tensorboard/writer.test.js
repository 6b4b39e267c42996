import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { jest } from '@jest/globals';
import { scalarSummary, shutdown } from 'lanewise';
import { summaryFileWriter } from 'lanewise/tensorboard';
import { tensorOf } from '../support/dtypes.js';
import { restart, useLanewise } from '../support/threads.js';
import { eventsIn, filesIn, logged, newFolder, pointsIn } from './events.js';

useLanewise();
afterEach(() => jest.restoreAllMocks());

test('a file has the name and the first record that TensorBoard looks for', () => {
  jest.spyOn(Date, 'now').mockReturnValue(1_700_000_000_250);
  const folder = logged(() => {}, join(newFolder(), 'runs/first'));
  expect(readdirSync(folder)).toEqual([
    expect.stringMatching(/^events\.out\.tfevents\.1700000000\..+\.v2$/),
  ]);
  expect(readFileSync(filesIn(folder)[0], 'hex')).toMatch(/^1800000000000000a37f4b22/);
  expect(eventsIn(folder)).toMatchObject([
    { wallTime: 1_700_000_000.25, fileVersion: 'brain.Event:2' },
  ]);
});

test('each call writes one event', () => {
  const folder = logged((writer) => {
    writer.scalar('a', 0.1, 1);
    writer.scalar('b', tensorOf([2], 'float16', []), 2);
    writer.scalars({ c: NaN, d: Float32Array.of(-Infinity) }, 3);
    writer.scalars(new Map([['e', 5n]]), 4);
    writer.summary(scalarSummary(['f', 'g'], [6, Infinity]), 5);
    writer.summary(Buffer.from(scalarSummary('h', 0)), 6);
    writer.summary(scalarSummary('i', 8).buffer, 7);
  });
  expect(eventsIn(folder)).toHaveLength(1 + 7);
  expect(pointsIn(folder)).toEqual([
    ['a', 1, Math.fround(0.1)],
    ['b', 2, 2],
    ['c', 3, NaN],
    ['d', 3, -Infinity],
    ['e', 4, 5],
    ['f', 5, 6],
    ['g', 5, Infinity],
    ['h', 6, 0],
    ['i', 7, 8],
  ]);
});

test('steps have 64 bits', () => {
  const steps = [0, 127, 128, -1, 2 ** 32, 2 ** 53 - 1, 2n ** 63n - 1n, -(2n ** 63n)];
  const folder = logged((writer) => {
    for (const step of steps) {
      writer.scalar('short', 1, step);
      writer.histogram('general', 1, step);
    }
  });
  const written = eventsIn(folder)
    .slice(1)
    .map(({ step }) => step);
  expect(written).toEqual(steps.flatMap((step) => [`${step}`, `${step}`]));
});

test('tags are stored as given, and reach no file name', () => {
  const odd = ['', ' a  b\n', '../../up', 'خسارة', '📉', 'e\u0301', '\0', '__proto__'];
  const tags = [...odd, ...[127, 128, 129, 50_000].map((length) => '損'.repeat(length))];
  const folder = logged((writer) => {
    for (const tag of tags) writer.scalar(tag, 1, -1);
    writer.scalars(Object.fromEntries(tags.map((tag) => [tag, 1])), 1);
    for (const tag of tags) writer.histogram(tag, 1, 1);
  });
  expect(pointsIn(folder).map(([tag]) => tag)).toEqual([...tags, ...tags, ...tags]);
  expect(readdirSync(folder)).toHaveLength(1);
});

test('only resumeFromStep writes START, and twice', () => {
  const folder = logged((writer) => writer.scalar('a', 1, 9));
  logged(() => {}, folder, { resumeFromStep: 0 });
  logged(() => {}, folder, { resumeFromStep: 5n });
  const starts = eventsIn(folder).filter(({ sessionLog }) => sessionLog?.status === 1);
  expect(starts.map(({ step }) => step)).toEqual(['0', '0', '5', '5']);
  expect(pointsIn(folder)).toEqual([['a', 9, 1]]);
});

test("tfjs-node's positional arguments are taken", () => {
  const folder = newFolder();
  const writer = summaryFileWriter(folder, 10, 120_000, '.mine');
  writer.scalar('a', 1, 1, null);
  writer.histogram('b', [1, 2], 1, 5, null);
  writer.close();
  summaryFileWriter(folder, null, null, null).close();
  expect(filesIn(folder)).toEqual([expect.stringMatching(/\.mine$/)]);
  expect(pointsIn(folder)[1][2].bucket).toEqual([1, 0, 0, 0, 1]);
});

describe('a refusal', () => {
  const refusal = (name, message) =>
    expect.objectContaining({ name, message: expect.stringContaining(message) });
  const summary = Buffer.from('0a080a01611500000000', 'hex');

  test.each([
    ['scalar: step must be a safe integer', 'RangeError', ['a', 1, 0.5]],
    ['scalar: step must be a safe integer', 'RangeError', ['a', 1, NaN]],
    ['scalar: step must be a safe integer', 'RangeError', ['a', 1, 2 ** 53]],
    ['scalar: step must be a safe integer', 'RangeError', ['a', 1, 2n ** 63n]],
    ['scalar: step must be a safe integer', 'TypeError', ['a', 1]],
    ['scalar: step must be a safe integer', 'TypeError', ['a', 1, '1']],
    ['scalar: tag must be a string', 'TypeError', [['a'], 1, 1]],
    ['scalar: tag has a lone surrogate', 'RangeError', ['\udc00', 1, 1]],
    ['scalar: value must be a number', 'TypeError', ['a', undefined, 1]],
    ['scalar: a tag takes one value', 'RangeError', ['a', [1, 2], 1]],
    ['scalar: only a histogram takes a description', 'TypeError', ['a', 1, 1, 'about']],
    ['scalars: values["b"] must be a number', 'TypeError', [{ a: 1, b: null }, 1]],
    ['scalars: values must be an object or a Map', 'TypeError', [[1], 1]],
    ['scalars: step must be a safe integer', 'TypeError', [{ a: 1 }]],
    ['histogram: buckets must be an integer from 1 to 10000', 'RangeError', ['a', [1], 1, 0]],
    ['histogram: buckets must be an integer from 1 to 10000', 'RangeError', ['a', [1], 1, 10_001]],
    ['histogram: description must be a string', 'TypeError', ['a', [1], 1, 30, {}]],
    ['histogram: operands must be real', 'TypeError', ['a', tensorOf([1, 2], 'complex64'), 1]],
    ['histogram: step must be a safe integer', 'TypeError', ['a', [1]]],
    ['text: text must be a string', 'TypeError', ['a', 5, 1]],
    ['text: text has a lone surrogate', 'RangeError', ['a', '\ud800', 1]],
    ['text: step must be a safe integer', 'TypeError', ['a', 'b']],
    ['hparams: values must be an object or a Map', 'TypeError', [[1]]],
    ['hparams: values["a"] must be a string, a number or a boolean', 'TypeError', [{ a: [1] }]],
    ['hparams: values["a"] must be a string, a number or a boolean', 'TypeError', [{ a: null }]],
    ['hparams: values["a"] has a lone surrogate', 'RangeError', [{ a: '\ud800' }]],
    ['hparams: a name must be a string', 'TypeError', [new Map([[1, 1]])]],
    ['summary: summary must be a Uint8Array', 'TypeError', [[...summary], 1]],
    [
      'summary: these 9 bytes are not a serialized Summary',
      'RangeError',
      [summary.subarray(0, 9), 1],
    ],
    ['summary: these 4 bytes are not a serialized Summary', 'RangeError', [Buffer.from('loss'), 1]],
  ])('writes nothing: %s (%#)', (message, name, args) => {
    const folder = logged((writer) => {
      expect(() => writer[message.split(':')[0]](...args)).toThrow(refusal(name, message));
      writer.scalar('next', 1, 2);
    });
    expect(eventsIn(folder)).toHaveLength(2);
    expect(pointsIn(folder)).toEqual([['next', 2, 1]]);
  });

  test.each([
    ['unknown option "resume"', 'TypeError', [{ resume: 1 }]],
    ['options must be an object', 'TypeError', ['fast']],
    ['resumeFromStep must be a safe integer', 'RangeError', [{ resumeFromStep: 1.5 }]],
    ['flushMillis must be a number', 'TypeError', [10, 'soon']],
    ['filenameSuffix must be part of a file name', 'TypeError', [10, 10, '/../x']],
  ])('makes no folder: %s', (message, name, args) => {
    const folder = join(newFolder(), 'run');
    expect(() => summaryFileWriter(folder, ...args)).toThrow(
      refusal(name, `summaryFileWriter: ${message}`),
    );
    expect(existsSync(folder)).toBe(false);
  });

  test.each(['', undefined])('meets a logdir of %p', (logdir) => {
    expect(() => summaryFileWriter(logdir)).toThrow(refusal('TypeError', 'logdir must be'));
  });

  test('meets every use after close', () => {
    const writer = summaryFileWriter(newFolder());
    writer.close();
    writer.close();
    const calls = {
      scalar: ['a', 1, 1],
      scalars: [{}, 1],
      histogram: ['a', 1, 1],
      text: ['a', 'b', 1],
      hparams: [{}],
      summary: [summary, 1],
      flush: [],
    };
    for (const [op, args] of Object.entries(calls)) {
      expect(() => writer[op](...args)).toThrow(
        refusal('TypeError', `${op}: the writer is closed`),
      );
    }
  });

  test('meets logging between shutdown and init, which a writer outlives', async () => {
    const folder = newFolder();
    const writer = summaryFileWriter(folder);
    await shutdown();
    expect(() => writer.scalar('a', 1, 1)).toThrow('scalar: call and await init() first');
    expect(() => summaryFileWriter(folder)).toThrow(
      'summaryFileWriter: call and await init() first',
    );
    await restart();
    writer.scalar('a', 1, 2);
    writer.close();
    expect(pointsIn(folder)).toEqual([['a', 2, 1]]);
  });
});
