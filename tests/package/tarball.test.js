import { readdirSync, readFileSync, statSync } from 'node:fs';
import { tool, useInstalledPackage } from './project.js';

const project = useInstalledPackage();
const installed = (...parts) => project.path('node_modules/lanewise', ...parts);

test('it holds the built package and its legal texts, and nothing else', () => {
  const files = readdirSync(installed(), { recursive: true }).filter((file) =>
    statSync(installed(file)).isFile(),
  );
  const built = /^js\/dist\/(lanewise\.wasm|(node|browser|edge|either)[^/]*|types\/.*)$/;
  expect(files.filter((file) => !built.test(file)).sort()).toEqual([
    'LICENSE',
    'NOTICES.md',
    'README.md',
    'package.json',
  ]);
});

test('it has no dependency, and no script that npm runs when installing', () => {
  const { scripts, ...manifest } = JSON.parse(readFileSync(installed('package.json')));
  expect(Object.keys(manifest).filter((key) => /dependencies/i.test(key))).toEqual([
    'devDependencies',
  ]);
  expect(Object.keys(scripts).filter((name) => /install|prepare|pack|build/.test(name))).toEqual(
    [],
  );
});

test('publint finds nothing', async () => {
  const { stdout } = await project.run(tool('publint'), ['--strict', project.tarball]);
  expect(stdout).not.toMatch(/Errors|Warnings/);
});

test('attw finds nothing', async () => {
  const entries = ['--entrypoints', '.', 'tensorboard', 'tfjs'];
  const { stdout } = await project.run(tool('attw'), [project.tarball, ...entries]);
  expect(stdout).toContain('No problems found');
});
