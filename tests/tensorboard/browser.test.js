import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { jest } from '@jest/globals';
import { ISOLATED, serve } from '../../tools/lib/serve.js';
import { root } from '../../tools/lib/shell.js';
import { describeInBrowsers, launch, openPage } from '../browser/launch.js';
import { range } from '../support/sizes.js';
import { useLanewise } from '../support/threads.js';
import { decodeEvents, filesIn, logged, pointsOf } from './events.js';
import { logNotes, SAMPLE_FILE, SAMPLE_TIME } from './sample-run.js';

useLanewise();

const FOLDERS = {
  '/lib/': join(root, 'js/dist'),
  '/tf/': join(root, 'node_modules/@tensorflow'),
  '/': join(root, 'tests/tensorboard'),
};

describeInBrowsers((name) => {
  let browser, site, page, errors;
  beforeAll(async () => {
    [browser, site] = await Promise.all([launch(name), serve(FOLDERS, { headers: ISOLATED })]);
    ({ page, errors } = await openPage(browser, `${site.origin}/page.html`));
  });
  afterAll(() => Promise.all([browser.close(), site.close()]));
  afterEach(() => expect(errors).toEqual([]));

  /** Runs a job of page.js, and gives the name and bytes of each File that it returns. */
  async function filesOf(job) {
    const files = await page.evaluate((job) => globalThis.runJob(job), job);
    return files.map(({ name, base64 }) => ({ name, bytes: Buffer.from(base64, 'base64') }));
  }

  test('the sample run has the bytes that it has in Node', async () => {
    const [{ name, bytes }] = await filesOf('sampleRun');
    expect(name).toMatch(/^events\.out\.tfevents\.\d{10}\.browser\.v2$/);
    expect(bytes.toString('hex')).toBe(readFileSync(new URL(SAMPLE_FILE, import.meta.url), 'hex'));
  });

  test('text and hyperparameters have the bytes that they have in Node', async () => {
    const [{ bytes }] = await filesOf('textAndHParams');
    const clock = jest.spyOn(Date, 'now').mockReturnValue(SAMPLE_TIME);
    const [file] = filesIn(logged(logNotes));
    clock.mockRestore();
    expect(bytes.toString('hex')).toBe(readFileSync(file, 'hex'));
  });

  test("a File has the points so far, and a later writer's sorts after it", async () => {
    const [early, late, other] = await filesOf('longRun');
    const stepsOf = ({ bytes }) => pointsOf(decodeEvents(bytes)).map(([, step]) => step);
    expect([early, late, other].map(stepsOf)).toEqual([[0], range(0, 8999), []]);
    expect([late.name === early.name, other.name > late.name]).toEqual([true, true]);
  });

  test('the callback logs a model that it is given, alone or after earlyStopping', async () => {
    const val = [['epoch_loss', 1]];
    const train = (layer) => [...val, [`${layer}/kernel`, 0], [`${layer}/bias`, 0]];
    const logged = (await filesOf('fit')).map(({ bytes }) =>
      pointsOf(decodeEvents(bytes)).map(([tag, step]) => [tag, step]),
    );
    expect(logged).toEqual([train('alone'), val, train('listed'), val]);
  });

  test('the callback asks for the model if fit does not name it', async () => {
    await expect(filesOf('fitWithoutModel')).rejects.toThrow(
      'tensorBoard: histogramFreq needs the model',
    );
  });
});
