import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { loadLogits } from '../../web/data/load.js';
import { example, figure, runNode, scratchFolder } from './node.js';

const folder = scratchFolder();
const runExample = (name, ...args) => runNode([example(name), ...args], folder);

test('the quick start runs the five ops and a sampling step on the real logits', async () => {
  const output = await runExample('quick-start.js');
  expect(output).toMatch(/on \d+ thread/);
  expect(output.match(/(?<= ms {2})\w+/g)).toEqual([
    'logSoftmax',
    'xlog1py',
    'statelessParameterizedTruncatedNormal',
    'l2Loss',
    'scalarSummary',
    'statelessCategorical',
    'topLogProbs',
  ]);

  const { rows } = await loadLogits();
  const pytorchLoss = rows.reduce((sum, row) => sum - row.nextLogProb, 0) / rows.length;
  expect(figure(output, 'cross_entropy = ')).toBeCloseTo(pytorchLoss, 3);
  // By NumPy in float64.
  expect(figure(output, 'distinct_tokens = ')).toBeCloseTo(193.6367, 2);
  // A normal distribution cut at two standard deviations keeps 77.37% of its variance.
  const expectedL2 = (64 * 50_257 * 0.7737 * 0.02 ** 2) / 2;
  expect(figure(output, 'loss/l2 = ') / expectedL2).toBeCloseTo(1, 2);
  // This token is so likely that top-p keeps no other.
  const percent = (100 * Math.exp(rows[0].nextLogProb)).toFixed(1);
  expect(output).toContain(`to Los[ Angeles]  likeliest: " Angeles", ${percent}%`);
});

test('softmax regression learns, logs, and gives the same bits each time', async () => {
  const first = await runExample('softmax-regression.js', 'logs');
  expect(figure(first, 'held-out accuracy: ')).toBeGreaterThan(0.93);
  expect(await runExample('softmax-regression.js', 'logs')).toBe(first);
  const eventFile = expect.stringMatching(/^events\.out\.tfevents\./);
  expect(readdirSync(join(folder, 'logs'))).toEqual([eventFile, eventFile]);
});

test.each([2, 5])('a Monte Carlo estimate on %i processes equals that on one', async (count) => {
  const output = await runExample('monte-carlo.js', String(count));
  expect(figure(output, 'processes: ')).toBe(figure(output, 'alone: '));
  // φ(3) / (1 − Φ(3)); the estimate's standard error is 1.5e-4.
  expect(figure(output, 'alone: ')).toBeCloseTo(3.283099, 3);
});
