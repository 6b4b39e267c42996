// Learns three actions in [-1, 1] by REINFORCE, with a truncated normal policy.
//
//   node docs/examples/policy-gradient.js [log folder] [learning rate]
//
// Two of the best actions lie on a bound. Their means end many stddevs outside the interval, where
// the textbook log-density, which subtracts two distribution functions, is infinite.
import {
  foldIn,
  init,
  statelessParameterizedTruncatedNormal,
  truncatedNormalLogProb,
  truncatedNormalLogProbGrad,
} from 'lanewise';
import { summaryFileWriter } from 'lanewise/tensorboard';

const [folder = 'logs/policy', rate = 0.05] = process.argv.slice(2);
const settings = { learningRate: Number(rate), episodes: 256, steps: 300, policy: 'truncated' };
const TARGETS = [1.5, 0.3, -2];
const SHAPE = [settings.episodes, TARGETS.length];

const average = (values) => values.reduce((sum, value) => sum + value) / values.length;

/** Each action earns its own reward, which the policy cannot see inside. */
const rewardsOf = (actions) => actions.map((x, i) => -Math.abs(x - TARGETS[i % TARGETS.length]));

/** How much better each reward is than the others for its action, in their stddevs. */
function advantagesOf(rewards) {
  const spreads = TARGETS.map((_, k) => {
    const own = rewards.filter((_, i) => i % TARGETS.length === k);
    const mean = average(own);
    return { mean, stddev: Math.sqrt(average(own.map((reward) => (reward - mean) ** 2))) };
  });
  return rewards.map((reward, i) => {
    const { mean, stddev } = spreads[i % TARGETS.length];
    return (reward - mean) / (stddev + 1e-3);
  });
}

await init();
const writer = summaryFileWriter(folder);
writer.hparams(settings);

const policy = {
  means: new Float32Array(TARGETS.length),
  stddevs: new Float32Array(TARGETS.length).fill(1),
  minvals: -1,
  maxvals: 1,
};
const act = (step) => statelessParameterizedTruncatedNormal(SHAPE, foldIn([7, 0], step), policy);

for (let step = 0; step < settings.steps; step++) {
  const actions = act(step);
  const rewards = rewardsOf(actions.data);
  writer.scalar('reward', average(rewards), step);
  writer.scalar('entropy', -average(truncatedNormalLogProb(actions, policy).data), step);

  // The gradients come summed over the episodes. Scaling them by the variance keeps steps in
  // proportion as the policy narrows.
  const gradients = truncatedNormalLogProbGrad(advantagesOf(rewards), actions, policy);
  const size = settings.learningRate / settings.episodes;
  policy.stddevs.forEach((stddev, k) => {
    policy.means[k] += 4 * size * stddev ** 2 * gradients.means.data[k];
    policy.stddevs[k] *= Math.exp(size * stddev * gradients.stddevs.data[k]);
  });
}
await writer.close();

const actions = act(settings.steps);
const listed = (values) => Array.from(values, (value) => value.toPrecision(4)).join(' ');
console.log(`actions: ${listed(actions.data.subarray(0, TARGETS.length))}`);
console.log(`means: ${listed(policy.means)}`);
console.log(`stddevs: ${listed(policy.stddevs)}`);
console.log(`entropy: ${-average(truncatedNormalLogProb(actions, policy).data)}`);
