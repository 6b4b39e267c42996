import { readFileSync } from 'node:fs';
import { jest } from '@jest/globals';
import { scalarSummary } from 'lanewise';
import { goldenCases } from '../support/golden.js';
import { useLanewise } from '../support/threads.js';
import { decodeEvents, filesIn, logged, newFolder, pointsOf } from './events.js';
import { logSampleRun, SAMPLE_FILE, SAMPLE_OPTIONS, SAMPLE_TIME } from './sample-run.js';

useLanewise();
afterEach(() => jest.restoreAllMocks());

const sample = readFileSync(new URL(SAMPLE_FILE, import.meta.url));

test('the sample run is still written byte for byte', () => {
  jest.spyOn(Date, 'now').mockReturnValue(SAMPLE_TIME);
  const folder = logged(
    (writer) => logSampleRun(writer, scalarSummary),
    newFolder(),
    SAMPLE_OPTIONS,
  );
  expect(readFileSync(filesIn(folder)[0], 'hex')).toBe(sample.toString('hex'));
});

test('the sample run holds what was logged', () => {
  expect(pointsOf(decodeEvents(sample))).toMatchObject([
    ['loss', 0, 0.25],
    ['loss', 1, 0.125],
    ['eval/精度', 1, 0.5],
    ['loss', 2 ** 40, 0.0625],
    ['special', 2 ** 40, Infinity],
    ['weights', 1, { min: 0, sum: 9, bucketLimit: [1, 2, 3, 4], bucket: [1, 2, 0, 2] }],
    ['constant', 1, { bucketLimit: [2], bucket: [2] }],
    ['empty', 1, { num: 0, bucket: [] }],
  ]);
});

test.each(goldenCases('plugin_summaries'))(
  "case %# has the bytes of TensorBoard's own $op",
  ({ op, inputs: { tag, text, values }, result }) => {
    jest.spyOn(Date, 'now').mockReturnValue(SAMPLE_TIME);
    const hexOf = (log) => readFileSync(filesIn(logged(log))[0], 'hex');
    expect(
      hexOf((writer) => (op === 'text' ? writer.text(tag, text, 0) : writer.hparams(values))),
    ).toBe(hexOf((writer) => writer.summary(result.data, 0)));
  },
);
