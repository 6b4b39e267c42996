import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { onLinux } from '../package/project.js';
import { frameworks, useApp } from './app.js';

const app = useApp();
const COPIES = 120;

const run = (...args) => app.run(process.execPath, ['--expose-gc', ...args], { timeout: 200_000 });

/** One use of a fresh copy, with no shutdown, which notes what the process then holds. */
const use = (threads) => `async () => {
  const fs = require('node:fs');
  const { init, softmax } = require('lanewise');
  await init({ threads: ${threads} });
  if (softmax(new Float32Array(2 ** 20)).data[0] !== 2 ** -20) throw new Error('wrong result');
  // Left alone, V8 lets hundreds of megabytes of garbage come and go, with or without the package.
  if (fs.readFileSync('held.txt', 'utf8').split('\\n').length % 10 === 0) gc();
  const held = [fs.readdirSync('/proc/self/task').length, process.memoryUsage.rss() / 1e6];
  fs.appendFileSync('held.txt', held + '\\n');
}`;

/** A leak would have the last third of the run hold two and a half times as much as the first. */
function expectToLevelOff() {
  const lines = readFileSync(app.path('held.txt'), 'utf8').trim().split('\n');
  expect(lines).toHaveLength(COPIES);
  const peak = (rows, column) => Math.max(...rows.map((row) => row.split(',')[column]));
  const [early, late] = [lines.slice(0, COPIES / 3), lines.slice(-COPIES / 3)];
  for (const column of [0, 1]) expect(peak(late, column) / peak(early, column)).toBeLessThan(1.8);
}

beforeEach(() => app.write({ 'held.txt': '' }));

describe.each([2, 8])('on %i threads, threads and memory level off', (threads) => {
  onLinux(`over ${COPIES} Jest files, with and without jsdom and fake timers`, async () => {
    for (let i = 0; i < COPIES; i++) {
      app.write({
        [`${i}.test.js`]: `/** @jest-${'environment'} ${i % 5 === 0 ? 'jsdom' : 'node'} */
          ${i % 2 === 0 ? 'jest.useFakeTimers();' : ''} test('uses the package', ${use(threads)}, 60_000);`,
      });
    }
    const { stderr } = await run(join(frameworks, 'node_modules/jest/bin/jest.js'), '--runInBand');
    expect(stderr).not.toMatch(/torn down|did not exit|Warning/);
    expectToLevelOff();
  });

  onLinux(`over ${COPIES} reloads`, async () => {
    app.write({
      'reload.cjs': `(async () => {
        for (let i = 0; i < ${COPIES}; i++) {
          await (${use(threads)})();
          for (const name in require.cache) delete require.cache[name];
          module.children.length = 0;
        }
      })();`,
    });
    await run('reload.cjs');
    expectToLevelOff();
  });
});
