// Bayesian probit regression by Gibbs sampling (Albert and Chib, 1993): who expected to vote for
// Dole rather than Clinton in 1996?
//
//   node docs/examples/probit.js [sampler | quantile]
//
// anes96.csv has five columns for 944 respondents of the 1996 American National Election Study
// (electionstudies.org), from the public-domain extract in statsmodels.
import { readFileSync } from 'node:fs';
import {
  init,
  splitSeed,
  statelessNormal,
  statelessParameterizedTruncatedNormal,
  statelessUniform,
  truncatedNormalQuantile,
} from 'lanewise';

const WARM_UP = 200;
const SWEEPS = 4000;

const dot = (a, b) => a.reduce((sum, value, i) => sum + value * b[i], 0);

function addMultiple(vector, factor, other) {
  for (let i = 0; i < vector.length; i++) vector[i] += factor * other[i];
}

/** Makes the columns orthonormal, and gives each new one as a combination of the old ones. */
function orthonormalize(columns) {
  const weights = columns.map((_, j) => columns.map((_, k) => Number(j === k)));
  columns.forEach((column, j) => {
    for (let k = 0; k < j; k++) {
      const overlap = dot(column, columns[k]);
      addMultiple(column, -overlap, columns[k]);
      addMultiple(weights[j], -overlap, weights[k]);
    }
    const length = Math.sqrt(dot(column, column));
    for (const vector of [column, weights[j]]) vector.forEach((x, i) => (vector[i] = x / length));
  });
  return weights;
}

const text = readFileSync(new URL('anes96.csv', import.meta.url), 'utf8');
const [header, ...rows] = text
  .trim()
  .split('\n')
  .map((line) => line.split(','));
const [votes, ...predictors] = header.map((_, j) => Float64Array.from(rows, (row) => row[j]));
const names = ['constant', ...header.slice(1)];
const columns = [votes.map(() => 1), ...predictors];
const weights = orthonormalize(columns);

// Each respondent has a hidden normal score, which is positive if they vote for Dole.
const scores = {
  means: new Float64Array(votes.length),
  minvals: votes.map((vote) => (vote ? 0 : -Infinity)),
  maxvals: votes.map((vote) => (vote ? Infinity : 0)),
  out: new Float64Array(votes.length),
};
const drawScores = {
  sampler: (seed) => statelessParameterizedTruncatedNormal([votes.length], seed, scores),
  quantile: (seed) =>
    truncatedNormalQuantile(statelessUniform([votes.length], seed, { out: scores.out }), scores),
}[process.argv[2] ?? 'sampler'];

await init();
const draws = [];
for (const seed of splitSeed([1996, 0], WARM_UP + SWEEPS)) {
  const [forScores, forEffects] = splitSeed(seed, 2);
  const { data } = drawScores(forScores);
  // With a flat prior, the effects of orthonormal columns are independent, with stddev 1.
  const mean = columns.map((column) => dot(column, data));
  const effects = statelessNormal([mean.length], forEffects, { mean, dtype: 'float64' }).data;
  scores.means.fill(0);
  columns.forEach((column, j) => addMultiple(scores.means, effects[j], column));
  draws.push(effects);
}

names.forEach((name, k) => {
  const row = weights.map((weight) => weight[k]);
  const values = draws.slice(WARM_UP).map((effects) => dot(effects, row));
  const mean = values.reduce((sum, value) => sum + value) / SWEEPS;
  const deviations = values.map((value) => value - mean);
  const stddev = Math.sqrt(dot(deviations, deviations) / SWEEPS);
  console.log(`${name}: ${mean.toFixed(5)} ± ${stddev.toFixed(5)}`);
});
