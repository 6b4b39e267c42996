import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, runNode, scratchFolder } from '../examples/node.js';

const folder = scratchFolder();

/** The numbers on each line `label: …` that an example prints. */
async function runExample(name, ...args) {
  const output = await runNode([join(ROOT, 'docs/examples', name), ...args], folder);
  const lines = output
    .trim()
    .split('\n')
    .map((line) => line.split(': '));
  return Object.fromEntries(lines.map(([label, text]) => [label, text.split(/[ ±]+/).map(Number)]));
}

// Estimates and standard errors of statsmodels 0.15.0, for the columns of anes96.csv:
// Probit(vote, add_constant(the others)).fit()
const STATSMODELS = {
  constant: [-4.686022, 0.328257],
  selfLR: [0.70357, 0.041624],
  age: [0.003126, 0.003001],
  educ: [0.091676, 0.033519],
  income: [0.045368, 0.009354],
};

test.each(['sampler', 'quantile'])('a probit by the %s recovers statsmodels’ fit', async (way) => {
  const posterior = await runExample('probit.js', way);
  expect(Object.keys(posterior)).toEqual(Object.keys(STATSMODELS));
  for (const [name, [estimate, error]] of Object.entries(STATSMODELS)) {
    const [mean, stddev] = posterior[name];
    // A posterior's mean is not quite its mode, and the chain's own error is 0.04 standard errors.
    expect(Math.abs(mean - estimate) / error).toBeLessThan(0.25);
    expect(Math.abs(stddev / error - 1)).toBeLessThan(0.1);
  }
});

test('the policy gradient learns, stays finite far out, and logs its settings', async () => {
  const { actions, means, stddevs, entropy } = await runExample('policy-gradient.js', 'policy');
  [1, 0.3, -1].forEach((best, k) => expect(actions[k]).toBeCloseTo(best, 1));
  // From 8.3 stddevs on, the normal's distribution function rounds to 1 even in float64.
  expect((means[0] - 1) / stddevs[0]).toBeGreaterThan(9);
  expect((-1 - means[2]) / stddevs[2]).toBeGreaterThan(9);
  expect(Number.isFinite(entropy[0])).toBe(true);

  const [file] = readdirSync(join(folder, 'policy'));
  const events = readFileSync(join(folder, 'policy', file), 'latin1');
  expect(events).toMatch(/_hparams_\/session_start_info.*learningRate/s);
  expect(events.match(/reward/g)).toHaveLength(300);
});
