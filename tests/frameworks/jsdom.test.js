import { readFileSync } from 'node:fs';
import { fiveOps } from '../package/five-ops.js';
import { command, onThreads, useApp } from './app.js';

const app = useApp();

const body = `
  test('five ops', async () => {
    const result = await (${fiveOps})(lanewise);
    expect(() => lanewise.logSoftmax([1], { axis: 3 })).toThrow(/^logSoftmax: axis/);
    const writer = summaryFileWriter('runs');
    writer.scalar('loss', 1, 0);
    writer.close();
    writeFileSync('result.json', JSON.stringify(result));
  });`;

beforeAll(() =>
  app.write({
    'jest.config.json': JSON.stringify({ testEnvironment: 'jsdom' }),
    'require.test.js': `
      const { writeFileSync } = require('node:fs');
      const lanewise = require('lanewise');
      const { summaryFileWriter } = require('lanewise/tensorboard');
      ${body}`,
    'import.test.mjs': `
      import { writeFileSync } from 'node:fs';
      import * as lanewise from 'lanewise';
      import { summaryFileWriter } from 'lanewise/tensorboard';
      ${body}`,
  }),
);

test.each([
  ['require.test.js', ''],
  ['import.test.mjs', '--experimental-vm-modules'],
])('Jest with jsdom runs the five ops on threads in %s', async (file, NODE_OPTIONS) => {
  await app.run(command('jest'), [file], { env: { NODE_OPTIONS } });
  expect(JSON.parse(readFileSync(app.path('result.json')))).toEqual(onThreads());
});
