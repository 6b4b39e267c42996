// Cells that train in TensorFlow.js's wasm back end, with and without lanewise.
import { between } from './inputs.js';
import { lead } from './ratios.js';

const [BATCH, FEATURES, CLASSES] = [128, 32, 1000];

const oneHot = () => ({
  data: new Float32Array(BATCH * CLASSES).map(
    (_, i) => +(i % CLASSES === 7 * Math.floor(i / CLASSES)),
  ),
  shape: [BATCH, CLASSES],
  dtype: 'float32',
});

/** The ways to write the mean loss in TensorFlow.js alone. */
const ownLosses = (tf) => ({
  own: (logits, labels) => tf.losses.softmaxCrossEntropy(labels, logits),
  composed: (logits, labels) => tf.div(tf.sum(tf.mul(labels, tf.logSoftmax(logits))), -BATCH),
});

const withEachLoss = (tf, create) =>
  Object.fromEntries(Object.entries(ownLosses(tf)).map(([name, loss]) => [name, create(loss)]));

/** TensorFlow.js gets the threads that it would start by itself, which it can only in Chromium. */
async function boundToTfjs({ browser, cores }) {
  const { open } = await import('./peers/tfjs.js');
  const { tf } = await open({
    backend: 'wasm',
    threads: browser === 'chromium' ? cores : 1,
    browser,
  });
  const ops = (await import('lanewise/tfjs')).bindTfjs(tf);
  return { tf, ops, loss: (logits, labels) => tf.mean(ops.softmaxCrossEntropy(logits, labels)) };
}

function tensorsOf(tf, inputs, onRelease) {
  const tensors = Object.values(inputs).map(({ data, shape }) => tf.tensor(data, shape));
  onRelease(() => tf.dispose(tensors));
  return tensors;
}

/** A step of SGD on a linear classifier with weight decay. It logs its loss, and gives it. */
function trainer(tf, inputs, onRelease, { loss, decay, log }) {
  const [x, labels, initial] = tensorsOf(tf, inputs, onRelease);
  const weights = tf.variable(initial);
  onRelease(() => weights.dispose());
  const optimizer = tf.train.sgd(0.01);
  const objective = () => tf.add(loss(tf.matMul(x, weights), labels), tf.mul(decay(weights), 1e-4));
  let step = 0;
  return () => {
    const [value] = tf.tidy(() => optimizer.minimize(objective, true, [weights]).dataSync());
    log('loss', value, step++);
    return value;
  };
}

export const trainingStep = {
  name: 'A training step in TensorFlow.js, logged: 128 examples, 1,000 classes',
  shape: [BATCH, CLASSES],
  inputs: {
    x: between(-1, 1, [BATCH, FEATURES]),
    labels: oneHot,
    weights: between(-1, 1, [FEATURES, CLASSES]),
  },
  async lanewise(_lanewise, inputs, { onRelease, settings }) {
    const { tf, ops, loss } = await boundToTfjs(settings);
    const writer = (await import('lanewise/tensorboard')).summaryFileWriter(
      settings.folder ?? 'logs',
    );
    onRelease(() => writer.close());
    const log = (...point) => writer.scalar(...point);
    return { ordinary: trainer(tf, inputs, onRelease, { loss, decay: ops.l2Loss, log }) };
  },
  tfjs(tf, inputs, { onRelease }) {
    // It has no event writer, so its log is an array: the cheapest there is.
    const points = [];
    const log = (...point) => points.push(point);
    const decay = (weights) => tf.mul(tf.sum(tf.square(weights)), 0.5);
    return withEachLoss(tf, (loss) => trainer(tf, inputs, onRelease, { loss, decay, log }));
  },
};

function differentiating(tf, inputs, onRelease, loss) {
  const [logits, labels] = tensorsOf(tf, inputs, onRelease);
  const evaluate = tf.valueAndGrad((x) => loss(x, labels));
  return () => {
    const { value, grad } = tf.tidy(() => evaluate(logits));
    const results = [value.dataSync(), grad.dataSync()];
    tf.dispose([value, grad]);
    return results;
  };
}

export const lossAndGradient = {
  name: '`softmaxCrossEntropy` and its gradient at [128, 1000]',
  shape: [BATCH, CLASSES],
  inputs: { logits: between(-8, 8), labels: oneHot },
  async lanewise(
    { softmaxCrossEntropy, softmaxCrossEntropyGrad },
    inputs,
    { onRelease, settings },
  ) {
    const { tf, loss } = await boundToTfjs(settings);
    const { logits, labels } = inputs;
    return {
      ordinary: () => [
        [softmaxCrossEntropy(logits, labels).data.reduce((sum, each) => sum + each) / BATCH],
        softmaxCrossEntropyGrad(1 / BATCH, logits, labels),
      ],
      bound: differentiating(tf, inputs, onRelease, loss),
    };
  },
  tfjs: (tf, inputs, { onRelease }) =>
    withEachLoss(tf, (loss) => differentiating(tf, inputs, onRelease, loss)),
  figures: [
    { what: "lead over TensorFlow.js's wasm back end", atLeast: 5, of: (result) => lead(result) },
    { what: 'the same through `lanewise/tfjs`', atLeast: 5, of: (result) => lead(result, 'bound') },
  ],
};
