import { cpSync } from 'node:fs';
import { answers, fiveOps } from '../package/five-ops.js';
import { tool, useInstalledPackage } from '../package/project.js';
import { describeInBrowsers, launch, openPage } from './launch.js';
import { ISOLATED, serve } from '../../tools/lib/serve.js';

const project = useInstalledPackage();
const expected = () => ({ threads: 2, ...answers() });

const html = (script) =>
  `<!doctype html><link rel="icon" href="data:,"><script type="module" src="${script}"></script>`;

/** An app that also logs through a subpath, which works only if that shares the instance. */
const app = (options) => `
  import * as lanewise from 'lanewise';
  import { summaryFileWriter } from 'lanewise/tensorboard';
  globalThis.outcome = (${fiveOps})(lanewise, ${JSON.stringify({ threads: 2, ...options })})
    .then((result) => (summaryFileWriter('runs').scalar('loss', 1, 0), result));`;

/** Bundles with esbuild, which copies no files: the app names their locations. */
async function esbuild(platform, worker, assetsUrl, ending = '') {
  const options = { wasmUrl: `${assetsUrl}/lanewise.wasm`, workerUrl: `${assetsUrl}/${worker}` };
  project.write({ 'entry.js': app(options) + ending });
  const flags = ['--bundle', `--platform=${platform}`, `--outfile=esbuild/${platform}.js`];
  await project.run(tool('esbuild'), ['entry.js', ...flags]);
  for (const file of ['lanewise.wasm', worker]) {
    const source = project.path('node_modules/lanewise/js/dist', file);
    cpSync(source, project.path('esbuild/assets', file));
  }
}

/** Each builds the app into the folder of its own name. */
const builds = {
  vite: () => project.run(tool('vite'), ['build', '--outDir', 'vite']),

  // Such a list replaces Vite's own, and takes `module` away.
  'vite with conditions'() {
    project.write({ 'own.mjs': "export default { resolve: { conditions: ['browser'] } };" });
    return project.run(tool('vite'), [
      'build',
      '-c',
      'own.mjs',
      '--outDir',
      'vite with conditions',
    ]);
  },

  async webpack() {
    const program = `
      import webpack from ${JSON.stringify(import.meta.resolve('webpack'))};
      webpack({ mode: 'production' }, (error, stats) =>
        console.log(JSON.stringify(error?.message ?? stats.toJson('errors-warnings'))));`;
    project.write({ 'webpack.mjs': program });
    const stats = await project.output(process.execPath, 'webpack.mjs');
    // Webpack advises against any file over 244 KiB, which the .wasm is before compression.
    const sizeAdvice = /\.wasm \(\d+ KiB\)|performance recommendations/;
    expect(stats.warnings.filter(({ message }) => !sizeAdvice.test(message))).toEqual([]);
    expect(stats.errors).toEqual([]);
    cpSync(project.path('dist'), project.path('webpack'), { recursive: true });
    project.write({ 'webpack/index.html': html('main.js').replace('type="module"', 'defer') });
  },

  async esbuild() {
    await esbuild('browser', 'browser-worker.js', 'assets');
    project.write({ 'esbuild/index.html': html('browser.js') });
  },
};

beforeAll(async () => {
  project.write({ 'index.html': html('/src/index.js'), 'src/index.js': app() });
  for (const build of Object.values(builds)) await build();
});

test('the five ops run on threads in a bundle for Node that names the two files', async () => {
  const print = 'outcome.then(JSON.stringify).then(console.log);';
  await esbuild('node', 'node-worker.cjs', 'esbuild/assets', print);
  expect(await project.output(process.execPath, 'esbuild/node.js')).toEqual(expected());
});

test("esbuild with conditions of its own takes the browser's build, by import and require", async () => {
  const names = ['lanewise', 'lanewise/tensorboard', 'lanewise/tfjs'];
  const lines = names.map((name) => `export * from '${name}'; require('${name}');`);
  project.write({ 'both.js': lines.join('') });
  const flags = ['--bundle', '--format=esm', '--conditions=development'];
  const { stdout } = await project.run(tool('esbuild'), ['both.js', ...flags]);
  expect(stdout).toContain('dist/browser-core.js');
  expect(stdout).not.toContain('dist/node');
});

describeInBrowsers((name) => {
  let browser;
  beforeAll(async () => (browser = await launch(name)));
  afterAll(() => browser.close());

  async function expectFiveOpsAt(url) {
    const { page, errors } = await openPage(browser, url);
    expect(await page.evaluate(() => globalThis.outcome)).toEqual(expected());
    expect(errors).toEqual([]);
    await page.close();
  }

  test.each(Object.keys(builds))('the five ops run on threads in a build by %s', async (folder) => {
    const site = await serve({ '/': project.path(folder) }, { headers: ISOLATED });
    await expectFiveOpsAt(site.origin).finally(site.close);
  });

  test("the five ops run on threads in Vite's dev server", async () => {
    const settings = {
      logLevel: 'error',
      server: { host: '127.0.0.1', port: 0, headers: ISOLATED },
    };
    project.write({
      'dev.mjs': `
      import { createServer } from ${JSON.stringify(import.meta.resolve('vite'))};
      const server = await (await createServer(${JSON.stringify(settings)})).listen();
      console.log(server.resolvedUrls.local[0]);`,
    });
    await project.serve(process.execPath, ['dev.mjs'], expectFiveOpsAt);
  });
});
