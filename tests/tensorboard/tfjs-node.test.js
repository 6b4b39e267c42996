// Runs the guide in docs/tfjs.md: each code block that starts with a file's name is that file.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, runNode } from '../examples/node.js';
import { range } from '../support/sizes.js';
import { newFolder, pointsIn } from './events.js';

const NAMED_BLOCK = /^```js.*\n\/\/ (\S+\.[cm]js)\n([^]*?)^```$/gm;
/** y = 2 a + 3 b + 5, saved with its optimizer by the NodeFileSystem of tfjs-node 4.22. */
const SAVED_MODEL = join(ROOT, 'tests/tensorboard/tfjs-node-model');

const guide = readFileSync(join(ROOT, 'docs/tfjs.md'), 'utf8');
const folder = newFolder();
for (const [, name, code] of guide.matchAll(NAMED_BLOCK)) writeFileSync(join(folder, name), code);

async function resultOf(body) {
  const program = `
    import * as tf from '@tensorflow/tfjs';
    import './file-io.cjs';
    tf.enableProdMode();
    console.log(JSON.stringify(await (async () => { ${body} })()));`;
  writeFileSync(join(folder, 'check.mjs'), program);
  return JSON.parse(await runNode(['check.mjs'], folder));
}

test('one program trains, logs and saves, and one in the other format resumes', async () => {
  await runNode(['train.cjs'], folder);
  await runNode(['resume.mjs'], folder);
  const points = pointsIn(join(folder, 'logs/train'));
  expect(points.map(([, step]) => step)).toEqual(range(1, 60));
  expect(points[50][2]).toBeLessThan(1e-6);
  expect(pointsIn(join(folder, 'logs/test'))).toEqual([['loss', 50, expect.closeTo(0, 6)]]);
  const weights = new Uint8Array(readFileSync(join(folder, 'model/weights.bin')));
  expect([...new Float32Array(weights.buffer)]).toEqual([2, 1].map((w) => expect.closeTo(w, 4)));
});

test("the recipe loads tfjs-node's files, and saves the same", async () => {
  const prediction = await resultOf(`
    const model = await tf.loadLayersModel(${JSON.stringify(`file://${SAVED_MODEL}/model.json`)});
    await model.save('file://again', { includeOptimizer: true });
    return model.predict(tf.tensor([[10, 100]])).arraySync();`);
  expect(prediction).toEqual([[325]]);
  const contentOf = (saved) => [
    JSON.parse(readFileSync(join(saved, 'model.json'), 'utf8')),
    readFileSync(join(saved, 'weights.bin'), 'hex'),
  ];
  expect(contentOf(join(folder, 'again'))).toEqual(contentOf(SAVED_MODEL));
});

test('the guide names the layers that the wasm back end cannot train', async () => {
  const refused = await resultOf(`
    await import('@tensorflow/tfjs-backend-wasm');
    await tf.setBackend('wasm');
    const RANKS = {
      dense: 1, batchNormalization: 1, lstm: 2, gru: 2, maxPooling2d: 3, conv3d: 4,
      conv1d: 2, conv2d: 3, conv2dTranspose: 3, depthwiseConv2d: 3, separableConv2d: 3, embedding: 1,
    };
    const sizes = { units: 2, filters: 2, kernelSize: 2, poolSize: 2, inputDim: 2, outputDim: 2 };
    const refused = [];
    for (const [name, rank] of Object.entries(RANKS)) {
      const inputShape = new Array(rank).fill(2);
      const layers = [tf.layers[name]({ ...sizes, inputShape }), tf.layers.dense(sizes)];
      const model = tf.sequential({ layers });
      model.compile({ loss: 'meanSquaredError', optimizer: 'sgd' });
      const [x, y] = [inputShape, model.outputShape.slice(1)].map((shape) => tf.ones([1, ...shape]));
      await model.fit(x, y).catch((error) => {
        if (!/Kernel .* not registered/.test(error.message)) throw error;
        refused.push(name);
      });
    }
    return refused;`);
  const [, named] = /cannot train (.*?):/.exec(guide);
  expect(named.match(/(?<=`)\w+(?=`)/g)).toEqual(refused);
});
