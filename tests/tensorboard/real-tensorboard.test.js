import fs from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { jest } from '@jest/globals';
import { summaryFileWriter } from 'lanewise/tensorboard';
import { range } from '../support/sizes.js';
import { useLanewise } from '../support/threads.js';
import { addLaterFile, filesIn, logged, newFolder } from './events.js';
import { limitRoom } from './full-disk.js';
import { startTensorBoard, TENSORBOARD } from './server.js';

useLanewise();
afterEach(() => jest.restoreAllMocks());

/** Logs `value` under each tag at each step. */
const series = (tags, steps, value) => (writer) => {
  for (const step of steps) for (const tag of tags) writer.scalar(tag, value, step);
};
const points = (steps, value) => steps.map((step) => [step, value]);

const SWEEP = [
  [
    'trial-1',
    { rate: 0.1, optimizer: 'adam', shuffle: true, clip: Infinity, seed: 2n ** 63n },
    0.5,
  ],
  ['trial-2', { rate: 0, optimizer: 'sgd', shuffle: false, clip: 5 }, 0.25],
];

function writeRuns(logdir) {
  const run = (name) => join(logdir, name);
  fs.cpSync(new URL('sample-run', import.meta.url), run('sample'), { recursive: true });
  for (const name of ['resumed', 'repeated', 'killed']) {
    logged(series(['loss', 'rare'], range(0, 5), 1), run(name));
  }
  logged(series(['loss'], [3, 4], 2), run('resumed'), { resumeFromStep: 3 });
  logged(series(['loss'], [3, 4], 2), run('repeated'));

  const log = (writer, folder) => {
    series(['loss'], range(0, 9), 1)(writer);
    logged(series(['loss'], [10], 1), folder);
    series(['loss'], range(11, 99), 1)(writer);
  };
  logged(log, run('two-writers'));

  for (const [name, hparams, loss] of SWEEP) {
    const trial = (writer) => {
      writer.hparams(hparams);
      writer.scalar('sweep/loss', 9, 0);
      writer.scalar('sweep/loss', loss, 1);
    };
    logged(trial, run(name));
  }
  const notes = (writer) => {
    writer.text('notes', 'A *first* try ⚖', 1);
    writer.text('notes', '<script>a</script>', 2);
    writer.histogram('weights', [1, NaN, Infinity], 1);
  };
  logged(notes, run('notes'));

  const [killed] = filesIn(run('killed'));
  fs.appendFileSync(killed, fs.readFileSync(killed).subarray(0, 20));
  logged(series(['loss'], [6], 2), run('killed'));
}

/** Waits for TensorBoard's next reloads to make `check` pass. */
async function eventually(check) {
  for (let tries = 0; tries < 200; tries++) {
    try {
      return await check();
    } catch {
      await sleep(100);
    }
  }
  await check();
}

(TENSORBOARD ? describe : describe.skip).each(['python', 'fast'])('the %s loader', (loader) => {
  let logdir, server;
  beforeAll(async () => {
    writeRuns((logdir = newFolder()));
    server = await startTensorBoard(logdir, loader);
  });
  afterAll(() => server?.stop());

  const expectSeries = (plugin, run, tag, expected) =>
    eventually(async () => {
      const rows = await server.get(`plugin/${plugin}/${plugin}`, { run, tag });
      expect(rows?.map(([, step, value]) => [step, value])).toEqual(expected);
    });
  const expectScalars = (...args) => expectSeries('scalars', ...args);

  test('is the one that runs', async () => {
    const { debug } = await server.get('environment');
    expect(debug.data_provider).toMatch(loader === 'fast' ? /Grpc/ : /Multiplexer/);
  });

  test('shows scalars', async () => {
    await expectScalars('sample', 'loss', [
      [0, 0.25],
      [1, 0.125],
      [2 ** 40, 0.0625],
    ]);
    await expectScalars('sample', 'eval/精度', [[1, 0.5]]);
    await expectScalars('sample', 'special', [[2 ** 40, 'Infinity']]);
  });

  test('shows histograms, and their descriptions and distributions', async () => {
    const buckets = [
      [0, 1, 1],
      [1, 2, 2],
      [2, 3, 0],
      [3, 4, 2],
    ];
    await expectSeries('histograms', 'sample', 'weights', [[1, buckets]]);
    await expectSeries('histograms', 'sample', 'constant', [[1, [[2, 2, 2]]]]);
    await expectSeries('histograms', 'sample', 'empty', [[1, []]]);
    const { sample } = await server.get('plugin/histograms/tags');
    expect(sample.weights.description).toContain('The <em>last</em> layer');
    for (const tag of ['weights', 'constant', 'empty']) {
      expect(
        await server.get('plugin/distributions/distributions', { run: 'sample', tag }),
      ).toHaveLength(1);
    }
  });

  test('shows what a histogram left out', async () => {
    await expectSeries('histograms', 'notes', 'weights', [[1, [[1, 1, 1]]]]);
    await expectScalars('notes', 'weights/non_finite', [[1, 2]]);
  });

  test('shows text', () =>
    eventually(async () => {
      expect(await server.get('plugin/text/text', { run: 'notes', tag: 'notes' })).toMatchObject([
        { step: 1, text: '<p>A <em>first</em> try ⚖</p>' },
        { step: 2, text: '&lt;script&gt;a&lt;/script&gt;' },
      ]);
    }));

  test("has a sweep's runs in the HParams table, beside their latest scalars", () =>
    eventually(async () => {
      const request = JSON.stringify({ allowedStatuses: ['STATUS_UNKNOWN'], sliceSize: 9 });
      const { sessionGroups } = await server.get('plugin/hparams/session_groups', { request });
      const metricValues = (value) => [{ name: { tag: 'sweep/loss' }, value, trainingStep: 1 }];
      const spelled = { clip: 'Infinity', seed: '9223372036854775808' };
      expect(sessionGroups).toMatchObject([
        {
          name: 'trial-1',
          hparams: { ...SWEEP[0][1], ...spelled },
          metricValues: metricValues(0.5),
        },
        { name: 'trial-2', hparams: SWEEP[1][1], metricValues: metricValues(0.25) },
      ]);
    }));

  test('drops the older points of a resumed run', async () => {
    await expectScalars('resumed', 'loss', [...points([0, 1, 2], 1), ...points([3, 4], 2)]);
    // The fast loader drops a tag's points only when that tag is logged again.
    await expectScalars('resumed', 'rare', points(range(0, loader === 'fast' ? 5 : 2), 1));
  });

  test('treats repeated steps as the manual says', async () => {
    const older = points(range(0, loader === 'fast' ? 2 : 5), 1);
    await expectScalars('repeated', 'loss', [...older, ...points([3, 4], 2)]);
  });

  test('shows every point of two writers in one folder', async () => {
    await expectScalars('two-writers', 'loss', points(range(0, 99), 1));
  });

  test('reads on past a file that ends in a torn record', async () => {
    await expectScalars('killed', 'loss', [...points(range(0, 5), 1), [6, 2]]);
  });

  test('follows writers that share a folder, and one that opens at every step', async () => {
    const folder = join(logdir, 'shared');
    const writer = summaryFileWriter(folder);
    series(['loss'], range(0, 9), 1)(writer);
    logged(series(['loss'], [10], 1), folder);
    await expectScalars('shared', 'loss', points(range(0, 10), 1));
    series(['loss'], range(11, 49), 1)(writer);
    writer.close();
    for (const step of range(50, 99)) logged(series(['loss'], [step], 1), folder);
    await expectScalars('shared', 'loss', points(range(0, 99), 1));
  });

  test('follows a writer past the later file of another process', async () => {
    const folder = join(logdir, 'overtaken');
    const writer = summaryFileWriter(folder);
    writer.scalar('loss', 1, 1);
    addLaterFile(folder, series(['loss'], [2], 1));
    await expectScalars('overtaken', 'loss', points([1, 2], 1));
    await sleep(110);
    writer.scalar('loss', 1, 3);
    await expectScalars('overtaken', 'loss', points([1, 2, 3], 1));
    writer.close();
  });

  // The Python loader keeps trying to read the deleted file until it is restarted.
  if (loader === 'fast') {
    test('follows a writer whose folder is deleted', async () => {
      const folder = join(logdir, 'deleted');
      const writer = summaryFileWriter(folder);
      writer.scalar('before', 1, 1);
      await expectScalars('deleted', 'before', [[1, 1]]);
      fs.rmSync(folder, { recursive: true });
      writer.scalar('after', 1, 2);
      writer.close();
      await expectScalars('deleted', 'after', [[2, 1]]);
    });
  }

  test('follows a live run through a full disk, having seen the torn record', async () => {
    const writer = summaryFileWriter(join(logdir, 'live'));
    writer.scalar('loss', 1, 1);
    const limit = limitRoom(20);
    jest.spyOn(fs, 'ftruncateSync').mockImplementationOnce(() => {});
    expect(() => writer.scalar('loss', 1, 2)).toThrow('ENOSPC');
    limit.mockRestore();
    await expectScalars('live', 'loss', [[1, 1]]);
    writer.scalar('loss', 1, 3);
    await expectScalars('live', 'loss', points([1, 3], 1));
    writer.close();
  });
});
