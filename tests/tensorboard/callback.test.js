// Node programs, because the callback looks at how the program has loaded TensorFlow.js.
import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { tensorBoard } from 'lanewise/tensorboard';
import { runNode } from '../examples/node.js';
import { range } from '../support/sizes.js';
import { filesIn, newFolder, pointsIn } from './events.js';

/** Each is fitted for three epochs of two batches, into the folder of its name. */
const CALLBACKS = {
  alone: `tensorBoard('alone')`,
  batches: `tensorBoard('batches', { updateFreq: 'batch' })`,
  weights: `[tensorBoard('weights', { histogramFreq: 2 })]`,
  first: `[tensorBoard('first'), layers.callbacks.earlyStopping({ patience: 9 })]`,
  last: `[layers.callbacks.earlyStopping({ patience: 9 }), tensorBoard('last')]`,
  wrapped: `[{ onEpochEnd() {} }, tensorBoard('wrapped')]`,
};

const PROGRAM = `
  import '@tensorflow/tfjs-backend-cpu';
  import tf from '@tensorflow/tfjs-core';
  import layers from '@tensorflow/tfjs-layers';
  import { init } from 'lanewise';
  import { tensorBoard } from 'lanewise/tensorboard';

  await init({ threads: 1 });
  tf.enableProdMode();
  const model = layers.sequential({ layers: [layers.layers.dense({ units: 1, inputShape: [3], name: 'dense' })] });
  model.compile({ loss: 'meanSquaredError', optimizer: 'sgd', metrics: ['mae'] });
  const [x, y] = [tf.randomUniform([8, 3], 0, 1, 'float32', 1), tf.ones([8, 1])];
  const fit = (callbacks, more) =>
    model.fit(x, y, { epochs: 3, batchSize: 4, validationData: [x, y], verbose: 0, callbacks, ...more });

  const histories = {};
  ${Object.entries(CALLBACKS)
    .map(([name, code]) => `histories.${name} = (await fit(${code})).history;`)
    .join('\n')}

  const reused = tensorBoard(undefined, { updateFreq: 'batch' });
  await fit(reused, { validationData: undefined });
  const tensors = tf.memory().numTensors;
  await fit(reused, { validationData: undefined, initialEpoch: 3, epochs: 4 });
  const leaked = tf.memory().numTensors - tensors;

  const batches = () => [0, 1].map(() => ({ xs: x.clone(), ys: y.clone() })).values();
  await model.fitDataset({ iterator: async () => batches() }, {
    epochs: 1, verbose: 0, callbacks: tensorBoard('dataset', { updateFreq: 'batch' }),
  });

  // Two epochs, and then two more with a new callback, as after a restart.
  const dataset = { iterator: async () => batches() };
  for (const more of [{ epochs: 2 }, { initialEpoch: 2, epochs: 4 }]) {
    const callback = (name) => tensorBoard('resumed-' + name, { updateFreq: 'batch' });
    await fit(callback('fit'), { ...more, batchSize: 5 });
    await fit([{ onEpochEnd() {} }, callback('wrapped')], more);
    await model.fitDataset(dataset, { verbose: 0, callbacks: callback('dataset'), ...more });
  }

  const resized = tensorBoard('resized', { updateFreq: 'batch' });
  await fit(resized, { epochs: 2, batchSize: 2 });
  await fit(resized, { initialEpoch: 2, epochs: 3, batchSize: 8 });
  await fit(resized, { initialEpoch: 1, epochs: 2, batchSize: 8 });
  await fit(resized, { epochs: 1, batchSize: 8 });

  model.setWeights([tf.tensor2d([[NaN], [1], [2]]), tf.zeros([1])]);
  await fit(tensorBoard('diverged', { histogramFreq: 1 }), { epochs: 2 });

  console.log(JSON.stringify({ histories, leaked }));`;

const folder = newFolder();
let histories, leaked;
beforeAll(async () => {
  writeFileSync(join(folder, 'fit.mjs'), PROGRAM);
  ({ histories, leaked } = JSON.parse(await runNode(['fit.mjs'], folder)));
});

const pointsOf = (run, prefix) =>
  pointsIn(join(folder, run)).filter(([tag]) => tag.startsWith(prefix));
const stepsOf = (run, tag) => pointsOf(run, tag).map(([, step]) => step);

test.each(Object.keys(CALLBACKS))("%s: train and val get the history's epochs, from 1", (name) => {
  const expected = (prefix) =>
    range(0, 2).flatMap((epoch) =>
      ['loss', 'mae'].map((metric) => [
        `epoch_${metric}`,
        epoch + 1,
        Math.fround(histories[name][prefix + metric][epoch]),
      ]),
    );
  expect(pointsOf(`${name}/train`, 'epoch_')).toEqual(expected(''));
  expect(pointsIn(join(folder, name, 'val'))).toEqual(expected('val_'));
});

test('batches are logged on request, counted from 1 across epochs', () => {
  expect(pointsOf('alone/train', 'batch_')).toEqual([]);
  const points = pointsOf('batches/train', 'batch_');
  expect(points.map(([tag, step]) => [tag, step])).toEqual(
    range(1, 6).flatMap((step) => [
      ['batch_loss', step],
      ['batch_mae', step],
    ]),
  );
  expect((points[0][2] + points[2][2]) / 2).toBeCloseTo(histories.batches.loss[0], 5);
  expect(stepsOf('dataset/train', 'batch_loss')).toEqual([1, 2]);
});

test('weights are logged by name every histogramFreq epochs, from 0', () => {
  expect(pointsOf('alone/train', 'dense')).toEqual([]);
  expect(
    pointsOf('weights/train', 'dense').map(([tag, step, { num }]) => [tag, step, num]),
  ).toEqual([
    ['dense/kernel', 0, 3],
    ['dense/bias', 0, 1],
    ['dense/kernel', 2, 3],
    ['dense/bias', 2, 1],
  ]);
});

test('a fit whose weights are NaN runs to its end, and the log says how many are', () => {
  expect(pointsOf('diverged/train', 'epoch_loss').map(([, , loss]) => loss)).toEqual([NaN, NaN]);
  expect(pointsOf('diverged/train', 'dense/kernel/').map((point) => point.slice(1))).toEqual([
    [0, 3],
    [1, 3],
  ]);
});

test('a second fit carries on in the same file of ./logs, and leaks no tensor', () => {
  expect(readdirSync(join(folder, 'logs'))).toEqual(['train']);
  expect(filesIn(join(folder, 'logs/train'))).toHaveLength(1);
  expect(stepsOf('logs/train', 'epoch_loss')).toEqual(range(1, 4));
  expect(stepsOf('logs/train', 'batch_loss')).toEqual(range(1, 8));
  expect(leaked).toBe(0);
});

test.each(['fit', 'wrapped', 'dataset'])('%s: batch steps carry on from initialEpoch', (name) => {
  expect(stepsOf(`resumed-${name}/train`, 'batch_loss')).toEqual(range(1, 8));
  expect(stepsOf(`resumed-${name}/train`, 'epoch_loss')).toEqual(range(1, 4));
});

test('a callback that has seen an epoch start resumes there, whatever the batch size', () => {
  expect(stepsOf('resized/train', 'batch_loss')).toEqual([...range(1, 9), 5, 6]);
});

test.each([
  [{ updateFreq: 'step' }, `updateFreq must be 'batch' or 'epoch', not "step"`],
  [{ histogramFreq: -1 }, 'histogramFreq must be an integer from 0 up, not -1'],
  [{ writeGraph: true }, 'unknown option "writeGraph"'],
])('%j is refused', (options, message) => {
  expect(() => tensorBoard('logs', options)).toThrow(`tensorBoard: ${message}`);
});
