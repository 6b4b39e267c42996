// Sets up the programs that it needs, rebuilds js/dist/, and runs the tests and linters.
import { join } from 'node:path';
import { browserPaths, webKitDriver } from './lib/browsers.js';
import { build } from './lib/cmake.js';
import { environment } from './lib/conda.js';
import { linters } from './lib/linters.js';
import { inCI, Report } from './lib/report.js';
import { run } from './lib/shell.js';
import { googleTest, jest } from './lib/suites.js';

/** The programs that tests start: the setting that names each, and where it otherwise comes from. */
const PROGRAMS = {
  LANEWISE_DENO: ['runtimes', 'deno'],
  LANEWISE_BUN: ['runtimes', 'bun'],
  LANEWISE_TENSORBOARD: ['tensorboard', 'tensorboard'],
};

function compile() {
  environment('toolchain');
  environment('binaryen');
  run(process.execPath, ['tools/compile.js']);
}

function compareWithCommit() {
  const changes = run('git', ['status', '--porcelain', '--', 'js/dist'], { stdio: 'pipe' });
  if (changes) throw new Error(`run npm run compile and commit js/dist/\n${changes}`);
}

const report = new Report();

const compiled = await report.check('compile js/dist/', compile);
if (compiled && inCI) await report.check('js/dist/ equals the commit', compareWithCommit);
await report.suite('GoogleTest with ASan and UBSan', () => googleTest('address'));
await report.suite('GoogleTest with TSan', () => googleTest('thread'));

await report.attempt('the test of the C++ library', () => {
  process.env.LANEWISE_FIVE_OPS = join(build('library', 'five_ops'), 'five_ops');
});
for (const [setting, [set, program]] of Object.entries(PROGRAMS)) {
  await report.attempt(`tests with ${setting}`, () => {
    process.env[setting] ??= join(environment(set), 'bin', program);
  });
}
for (const [name, path] of Object.entries(browserPaths)) {
  if (!path) report.skip(`tests in ${name}`, `install it, or set LANEWISE_${name.toUpperCase()}`);
}
if (!webKitDriver) report.skip('tests in WebKitGTK', 'install its WebKitWebDriver, and xvfb-run');
await report.suite('Jest', jest);

for (const [name, lint] of Object.entries(linters)) await report.check(name, lint);
report.finish();
