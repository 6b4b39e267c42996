import { cpSync, rmSync } from 'node:fs';
import { fiveOps } from '../package/five-ops.js';
import { tool, useProject } from '../package/project.js';
import { command, onThreads, OPS_MODULE, useApp } from './app.js';

const app = useApp();
const deployment = useProject();

const PRINT = '.then(JSON.stringify).then(console.log);';

beforeAll(() =>
  app.write({
    'ops.mjs': OPS_MODULE,
    'import.mjs': `import { outcome } from './ops.mjs'; outcome()${PRINT}`,
    'require.cjs': `(${fiveOps})(require('lanewise'))${PRINT}`,
  }),
);
beforeEach(() => {
  for (const project of [app, deployment]) {
    rmSync(project.path('out'), { recursive: true, force: true });
  }
});

/** Runs a file of out/ where there is no node_modules. */
function runAlone(file) {
  cpSync(app.path('out'), deployment.path('out'), { recursive: true });
  return deployment.output(process.execPath, `out/${file}`);
}

const script = (source) => app.output(process.execPath, '--input-type=module', '--eval', source);

const extensionOf = { esm: 'mjs', cjs: 'cjs' };
const FORMATS = [
  ['import.mjs', 'esm'],
  ['import.mjs', 'cjs'],
  ['require.cjs', 'cjs'],
];

test.each(FORMATS)('esbuild bundles %s as %s', async (entry, format) => {
  const file = `main.${extensionOf[format]}`;
  const flags = ['--bundle', '--platform=node', `--format=${format}`, '--log-level=warning'];
  const { stderr } = await app.run(tool('esbuild'), [entry, ...flags, `--outfile=out/${file}`]);
  expect(stderr).toBe('');
  expect(await runAlone(file)).toEqual(onThreads());
});

test.each(FORMATS)('webpack bundles %s as %s', async (entry, format) => {
  const [filename, module] = [`main.${extensionOf[format]}`, format === 'esm'];
  const settings = {
    mode: 'production',
    target: 'node',
    entry: `./${entry}`,
    output: { path: app.path('out'), filename, module },
  };
  const stats = await script(`
    import webpack from ${JSON.stringify(import.meta.resolve('webpack'))};
    const settings = { ...${JSON.stringify(settings)}, experiments: { outputModule: ${module} } };
    webpack(settings, (error, stats) =>
      console.log(JSON.stringify(error?.message ?? stats.toJson('errors-warnings'))));`);
  expect(stats).toMatchObject({ errors: [], warnings: [] });
  expect(await runAlone(filename)).toEqual(onThreads());
});

test.each([
  ['import.mjs', 'index.mjs'],
  ['require.cjs', 'index.cjs'],
])('ncc bundles %s', async (entry, file) => {
  await app.run(command('ncc'), ['build', entry, '--out', 'out', '--no-cache']);
  expect(await runAlone(file)).toEqual(onThreads());
});

test.each(['import.mjs', 'require.cjs'])('@vercel/nft traces all that %s needs', async (entry) => {
  const files = await script(`
    import { nodeFileTrace } from '@vercel/nft';
    console.log(JSON.stringify([...(await nodeFileTrace(['${entry}'])).fileList]));`);
  for (const file of files) cpSync(app.path(file), app.path('out', file));
  expect(await runAlone(entry)).toEqual(onThreads());
});
