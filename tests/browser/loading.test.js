import { join } from 'node:path';
import * as lanewise from 'lanewise';
import { root } from '../../tools/lib/shell.js';
import { answers } from '../package/five-ops.js';
import { describeInBrowsers, launch, openPage } from './launch.js';
import { fingerprint } from './page/fingerprint.js';
import { outcomeInWebKit } from './webkit.js';
import { webKitDriver } from '../../tools/lib/browsers.js';
import { ISOLATED, serve } from '../../tools/lib/serve.js';

const dist = join(root, 'js/dist');
const STRICT_POLICY = "script-src 'self' 'wasm-unsafe-eval'";

/** Answers the first `times` requests for a file wrongly. */
const spoil =
  (file, change, times = Infinity) =>
  (path) =>
    path.endsWith(file) && times-- > 0 ? change : undefined;

const onThreads = (threads) => ({ threads, ...answers(), errors: [] });

/** Serves the test page and the package under a sub-path, while `open` runs a job there. */
async function hostJob(job, { headers = ISOLATED, alter } = {}, open) {
  const folders = {
    '/app/tests/': join(root, 'tests'),
    '/app/web/': join(root, 'web'),
    '/app/lib/': dist,
  };
  const site = await serve(folders, { headers, alter });
  const query = new URLSearchParams({
    job: JSON.stringify({ library: '/app/lib/browser.js', ...job }),
  });
  return open(`${site.origin}/app/tests/browser/page/?${query}`).finally(site.close);
}

let nodeHashes;
beforeAll(async () => {
  await lanewise.init({ threads: 1 });
  nodeHashes = await fingerprint(lanewise);
  await lanewise.shutdown();
});

test('the fingerprint covers every op', () => {
  const covered = new Set(Object.keys(nodeHashes).map((key) => key.split(' ')[0]));
  expect(
    Object.keys(lanewise)
      .filter((name) => !covered.has(name))
      .sort(),
  ).toEqual(['allocate', 'init', 'shutdown']);
});

describeInBrowsers((name) => {
  let browser, cdn;
  beforeAll(async () => {
    browser = await launch(name);
    cdn = await serve({ '/': dist }, { headers: { 'Access-Control-Allow-Origin': '*' } });
  });
  afterAll(() => Promise.all([browser.close(), cdn.close()]));

  const visit = (job, host) =>
    hostJob(job, host, async (url) => {
      const { page, errors } = await openPage(browser, url);
      const outcome = await page.evaluate(() => globalThis.outcome);
      await page.close();
      return { ...outcome, errors };
    });

  test.each([
    ['on an isolated page', {}, {}],
    ['from a worker', { inWorker: true }, {}],
    ['after rounds of init and shutdown', { task: 'restart' }, {}],
    [
      'under a strict CSP',
      {},
      { headers: { ...ISOLATED, 'Content-Security-Policy': STRICT_POLICY } },
    ],
    ['with a wrong MIME type', {}, { alter: spoil('.wasm', { type: 'text/plain' }) }],
  ])('the five ops run on threads %s', async (_, job, host) => {
    expect(await visit(job, host)).toEqual(onThreads(2));
  });

  test.each([
    ['a page', {}],
    ['a worker', { inWorker: true }],
  ])('%s can load the package from a second origin, with threads', async (_, job) => {
    expect(await visit({ ...job, library: `${cdn.origin}/browser.js` })).toEqual(onThreads(2));
  });

  test.each([
    ['worker-src blob:', 2],
    ["worker-src 'self'", 1],
  ])('from a second origin, a CSP with %s gives %i threads', async (workers, threads) => {
    const policy = `${STRICT_POLICY} ${cdn.origin}; ${workers} ${cdn.origin}`;
    const headers = { ...ISOLATED, 'Content-Security-Policy': policy };
    const outcome = await visit({ library: `${cdn.origin}/browser.js` }, { headers });
    expect(outcome).toMatchObject({ threads, ...answers() });
  });

  test('a page that is not isolated gets one thread, no error, and the two headers', async () => {
    expect(await visit({}, { headers: {} })).toEqual({
      ...onThreads(1),
      reason: expect.stringMatching(/Opener-Policy: same-origin.*Embedder-Policy: require-corp/),
    });
  });

  test.each([
    ['missing', { status: 404 }],
    ['corrupt', { body: '<!doctype html>' }],
  ])('a %s .wasm rejects with the URL and the fix, and a retry works', async (_, change) => {
    expect(await visit({ task: 'retry' }, { alter: spoil('.wasm', change, 1) })).toMatchObject({
      refusal: expect.stringMatching(
        /^init: cannot load http:.*\/app\/lib\/lanewise\.wasm .*wasmUrl/s,
      ),
      threads: 2,
      ...answers(),
    });
  });

  test('a CSP that forbids WebAssembly rejects with what it lacks', async () => {
    const headers = { 'Content-Security-Policy': "script-src 'self'" };
    await expect(visit({}, { headers })).rejects.toThrow(/needs 'wasm-unsafe-eval'/);
  });

  test.each([
    ['is missing', { status: 404 }],
    ['throws', { body: 'throw new Error("broken")' }],
  ])('a worker script that %s means one thread and a reason', async (_, change) => {
    expect(await visit({}, { alter: spoil('browser-worker.js', change) })).toMatchObject({
      threads: 1,
      reason: expect.stringMatching(/^1 of 1 workers did not start: (?!no answer).*workerUrl/),
      ...answers(),
    });
  });

  test.each([
    [3, ISOLATED],
    [1, {}],
  ])("every op and dtype gives Node's bits on %i threads", async (threads, headers) => {
    const outcome = await visit({ task: 'fingerprint', options: { threads: 3 } }, { headers });
    expect(outcome).toEqual({ threads, hashes: nodeHashes, errors: [] });
  });
});

(webKitDriver ? describe : describe.skip)('in WebKitGTK', () => {
  const visit = (job, env) => hostJob(job, {}, (url) => outcomeInWebKit(url, env));
  const WITH_THREADS = { JSC_useSharedArrayBuffer: '1' };

  test.each([
    [3, WITH_THREADS],
    [1, {}],
  ])("every op and dtype gives Node's bits on %i threads", async (threads, env) => {
    const outcome = await visit({ task: 'fingerprint', options: { threads: 3 } }, env);
    expect(outcome).toEqual({ threads, hashes: nodeHashes });
  });

  test('an isolated page with no SharedArrayBuffer gets one thread, and that reason', async () => {
    expect(await visit({})).toEqual({
      threads: 1,
      reason: expect.stringMatching(/^Threads need SharedArrayBuffer/),
      ...answers(),
    });
  });
});
