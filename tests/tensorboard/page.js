// What browser.test.js has a page do. Each job returns Files.
import { summaryFileWriter, tensorBoard } from '/lib/browser-tensorboard.js';
import { init, scalarSummary } from '/lib/browser.js';
import { logNotes, logSampleRun, SAMPLE_OPTIONS, SAMPLE_TIME } from './sample-run.js';

const { tf } = globalThis;

async function fit(name, makeCallback, listOf = (callback) => callback) {
  const layers = [tf.layers.dense({ units: 1, inputShape: [3], name })];
  const model = tf.sequential({ layers });
  model.compile({ loss: 'meanSquaredError', optimizer: 'sgd' });
  const data = [tf.ones([4, 3]), tf.ones([4, 1])];
  const callback = makeCallback(model);
  try {
    await model.fit(...data, { validationData: data, callbacks: listOf(callback) });
  } finally {
    model.dispose();
  }
  return [callback.writers.train.file(), callback.writers.val.file()];
}

const JOBS = {
  sampleRun() {
    const { now } = Date;
    Date.now = () => SAMPLE_TIME;
    const writer = summaryFileWriter('sample', SAMPLE_OPTIONS);
    logSampleRun(writer, scalarSummary);
    Date.now = now;
    return [writer.file()];
  },

  textAndHParams() {
    const { now } = Date;
    Date.now = () => SAMPLE_TIME;
    const writer = summaryFileWriter('notes');
    logNotes(writer);
    Date.now = now;
    return [writer.file()];
  },

  longRun() {
    const writer = summaryFileWriter('long');
    writer.scalar('loss', 1, 0);
    const early = writer.file();
    for (let step = 1; step < 9000; step++) writer.scalar('loss', 1, step);
    writer.flush();
    writer.close();
    return [early, writer.file(), summaryFileWriter('long').file()];
  },

  fit: async () => [
    ...(await fit('alone', (model) => tensorBoard('fit', { histogramFreq: 1, model }))),
    ...(await fit(
      'listed',
      () => tensorBoard('fit', { histogramFreq: 1 }),
      (callback) => [tf.callbacks.earlyStopping(), callback],
    )),
  ],

  fitWithoutModel: () => fit('refused', () => tensorBoard('fit', { histogramFreq: 1 })),
};

globalThis.runJob = async (job) => {
  await init();
  const read = async (file) => {
    const bytes = new Uint8Array(await file.arrayBuffer());
    return {
      name: file.name,
      base64: btoa(Array.from(bytes, (b) => String.fromCharCode(b)).join('')),
    };
  };
  return Promise.all((await JOBS[job]()).map(read));
};
