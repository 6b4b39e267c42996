// What users time, beside the best way to do it without lanewise. cells.js explains the fields.
import { probitInputs, rejectionLoop, sweeper } from './gibbs.js';
import { between, realLogits, realLogitsFrom, SEED } from './inputs.js';

const VOCABULARY = 50257;

const scoring = {
  name: 'Score a text: 64 positions of 50,257 logits',
  op: 'sparseSoftmaxCrossEntropy',
  shape: [64, VOCABULARY],
  inputs: { logits: realLogits },
  native: true,
  python: { torch: 'torch.nn.functional.cross_entropy(logits, labels.long(), reduction="none")' },
  target: { js: 3 },
};

const choosing = (how, filter, target) => ({
  name: `Choose a token: ${how}, 15 ms after the last`,
  op: 'statelessCategorical',
  shape: [1, VOCABULARY],
  inputs: { logits: realLogitsFrom(3), numSamples: 1, seed: SEED, temperature: 0.8, ...filter },
  pauseMs: 15,
  native: true,
  target,
});

const sweeps = new WeakMap();

const gibbs = {
  name: 'A Gibbs sweep of a probit model: 50,000 observations',
  shape: [50_000],
  dtype: 'float64',
  inputs: probitInputs(),
  isRandom: true,
  lanewise({ statelessParameterizedTruncatedNormal: sample }, inputs) {
    let step = 0;
    const draw = (parameters, out) => sample([out.length], [1, step++], { ...parameters, out });
    return { ordinary: sweeper(inputs, draw) };
  },
  loops: {
    rejection(inputs) {
      if (!sweeps.has(inputs)) sweeps.set(inputs, sweeper(inputs, rejectionLoop));
      return sweeps.get(inputs)();
    },
  },
};

const [BATCH, FEATURES, CLASSES] = [128, 32, 1000];

/** A step of SGD on a linear classifier in TensorFlow.js. It logs its loss, and gives it. */
function trainer(tf, inputs, onRelease, { loss, decay, log }) {
  const [x, initial] = [inputs.x, inputs.weights].map(({ data, shape }) => tf.tensor(data, shape));
  const labels = tf.tidy(() =>
    tf.cast(tf.oneHot(tf.range(0, BATCH, 1, 'int32'), CLASSES), 'float32'),
  );
  const weights = tf.variable(initial);
  onRelease(() => tf.dispose([x, initial, labels, weights]));
  const optimizer = tf.train.sgd(0.01);
  const objective = () => tf.add(loss(tf.matMul(x, weights), labels), tf.mul(decay(weights), 1e-4));
  let step = 0;
  return () => {
    const [value] = tf.tidy(() => optimizer.minimize(objective, true, [weights]).dataSync());
    log('loss', value, step++);
    return value;
  };
}

const training = {
  name: 'A training step in TensorFlow.js, logged: 128 examples, 1,000 classes',
  shape: [BATCH, CLASSES],
  inputs: { x: between(-1, 1, [BATCH, FEATURES]), weights: between(-1, 1, [FEATURES, CLASSES]) },
  async lanewise(_lanewise, inputs, { onRelease, folder = 'logs' }) {
    const { open } = await import('./peers/tfjs.js');
    const { tf } = await open({ backend: 'wasm', threads: 1, browser: !globalThis.process });
    const ops = (await import('lanewise/tfjs')).bindTfjs(tf);
    const writer = (await import('lanewise/tensorboard')).summaryFileWriter(folder);
    onRelease(() => writer.close());
    const ordinary = trainer(tf, inputs, onRelease, {
      loss: (logits, labels) => tf.mean(ops.softmaxCrossEntropy(logits, labels)),
      decay: ops.l2Loss,
      log: (...point) => writer.scalar(...point),
    });
    return { ordinary };
  },
  tfjs(tf, inputs, { onRelease }) {
    // It has no event writer, so its log is an array: the cheapest there is.
    const points = [];
    const withLoss = (loss) =>
      trainer(tf, inputs, onRelease, {
        loss,
        decay: (weights) => tf.mul(tf.sum(tf.square(weights)), 0.5),
        log: (...point) => points.push(point),
      });
    return {
      own: withLoss((logits, labels) => tf.losses.softmaxCrossEntropy(labels, logits)),
      composed: withLoss((logits, labels) =>
        tf.div(tf.sum(tf.mul(labels, tf.logSoftmax(logits))), -BATCH),
      ),
    };
  },
};

export const JOBS = [
  scoring,
  choosing('top-k 50', { topK: 50 }, { js: 4, native: 3 }),
  choosing('top-p 0.9', { topP: 0.9 }, { js: 8, native: 6 }),
  gibbs,
  training,
];
