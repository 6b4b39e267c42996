// Runs page.js in a headless, cross-origin isolated browser.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { ISOLATED, serve } from '../../tools/lib/serve.js';
import { root } from '../../tools/lib/shell.js';
import { browsers, launch } from '../browser/launch.js';

const SITE = join(root, 'build/bench/site');

const FOLDERS = {
  '/lanewise/': join(root, 'js/dist'),
  '/onnx/': join(root, 'tests/bench/peers/node_modules/onnxruntime-web/dist'),
  '/tfjs/': join(root, 'node_modules/@tensorflow/tfjs-backend-wasm/dist'),
  '/data/': join(root, 'web/data'),
  '/': SITE,
};

/** These load their other files from beside themselves, so they stay out of the bundle. */
const UNBUNDLED = {
  lanewise: '/lanewise/browser.js',
  'lanewise/tensorboard': '/lanewise/browser-tensorboard.js',
  'lanewise/tfjs': '/lanewise/browser-tfjs.js',
  'onnxruntime-web': '/onnx/ort.wasm.min.mjs',
  'onnxruntime-web/webgpu': '/onnx/ort.wasm.min.mjs',
  'onnxruntime-node': 'unused',
  '../../web/data/load.js': '/data/load.js',
};

const leaveUnbundled = {
  name: 'unbundled',
  setup: ({ onResolve }) =>
    onResolve({ filter: /./ }, ({ path }) =>
      UNBUNDLED[path] ? { path: UNBUNDLED[path], external: true } : undefined,
    ),
};

async function buildSite() {
  mkdirSync(SITE, { recursive: true });
  writeFileSync(join(SITE, 'index.html'), '<!doctype html><title>Benchmark</title>');
  await build({
    entryPoints: ['page.js', 'runner.js'].map((name) => join(root, 'tests/bench', name)),
    outdir: SITE,
    bundle: true,
    splitting: true,
    format: 'esm',
    plugins: [leaveUnbundled],
    logLevel: 'error',
  });
}

export async function startBrowser(names, { browser: name, rounds, alone, cache }) {
  if (!browsers.includes(name)) throw new Error(`No ${name} here; found: ${browsers.join(', ')}`);
  await buildSite();
  const server = await serve(FOLDERS, { headers: ISOLATED });
  const extraPrefsFirefox = { 'privacy.reduceTimerPrecision': false };
  const browser = await launch(name, {
    extraPrefsFirefox,
    protocolTimeout: cache ? 660_000 : 60_000,
  });
  async function close() {
    // A stuck Worker must not keep the run from ending.
    const timer = setTimeout(() => browser.process().kill('SIGKILL'), 5000);
    await browser.close().finally(() => clearTimeout(timer));
    server.close();
  }
  try {
    const page = await browser.newPage();
    await page.goto(server.origin);
    const start = async (...args) => (await import('/page.js')).start(...args);
    const threads = await page.evaluate(start, names, { browser: name, rounds, alone, cache });
    const [version] = (await browser.version()).match(/\d+/);
    return {
      engine: `${name[0].toUpperCase()}${name.slice(1)} ${version}`,
      threads,
      close,
      measure: (cell) => page.evaluate((given) => globalThis.libraries.measure(given), cell),
    };
  } catch (error) {
    await close();
    throw error;
  }
}
