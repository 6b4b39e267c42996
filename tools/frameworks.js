// Tests the packed package in the tools of tests/frameworks/package.json. Jest's flags may follow.
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { cachedInstall } from './lib/cache.js';
import { Report } from './lib/report.js';
import { root, run } from './lib/shell.js';
import { jest } from './lib/suites.js';

const tests = join(root, 'tests/frameworks');

/** Outside the checkout, where no tool can find the package's sources. @param {string} folder */
function install(folder) {
  for (const file of ['package.json', 'package-lock.json', '.npmrc']) {
    cpSync(join(tests, file), join(folder, file));
  }
  run('npm', ['ci', '--no-audit', '--no-fund', '--loglevel=error'], { cwd: folder });
}

const report = new Report();
await report.suite('Frameworks', () => {
  const pins = readFileSync(join(tests, 'package-lock.json'), 'utf8');
  process.env.LANEWISE_FRAMEWORKS = cachedInstall('frameworks', pins, install);
  return jest('--config', join(tests, 'jest.config.js'), ...process.argv.slice(2));
});
report.finish();
