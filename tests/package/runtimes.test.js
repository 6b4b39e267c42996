import { join } from 'node:path';
import { root } from '../../tools/lib/shell.js';
import { answers, fiveOps } from './five-ops.js';
import { useInstalledPackage } from './project.js';

const project = useInstalledPackage();
const node = process.execPath;
const { LANEWISE_DENO, LANEWISE_BUN } = process.env;
const describeIf = (program) => (program ? describe : describe.skip);

const print = `(${fiveOps})(lanewise).then((result) => console.log(JSON.stringify(result)));`;
const byImport = `import * as lanewise from 'lanewise'; ${print}`;

beforeAll(() =>
  project.write({
    'import.mjs': byImport,
    'require.cjs': `const lanewise = require('lanewise'); ${print}`,
    'worker.cjs': `new (require('node:worker_threads').Worker)('./import.mjs');`,
    'both.mjs': `
      import { createRequire } from 'node:module';
      import * as imported from 'lanewise';
      import { summaryFileWriter } from 'lanewise/tensorboard';
      import { bindTfjs } from 'lanewise/tfjs';
      const require = createRequire(import.meta.url);
      const required = require('lanewise');

      await required.init();
      const writer = summaryFileWriter('runs');
      writer.scalar('loss', imported.l2Loss([3, 4]), 1);
      writer.close();
      console.log(JSON.stringify({
        names: [imported, required].map((lanewise) => Object.keys(lanewise).sort()),
        shared: [
          Object.keys(required).every((name) => imported[name] === required[name]),
          require('lanewise/tensorboard').summaryFileWriter === summaryFileWriter,
          require('lanewise/tfjs').bindTfjs === bindTfjs,
        ],
        getters: Object.values(Object.getOwnPropertyDescriptors(required)).filter((p) => p.get),
      }));`,
    'fingerprint.mjs': `
      import * as lanewise from 'lanewise';
      import { fingerprint } from ${JSON.stringify(import.meta.resolve('../browser/page/fingerprint.js'))};
      await lanewise.init({ threads: 2 });
      await lanewise.shutdown();
      const started = await lanewise.init({ threads: 3 });
      console.log(JSON.stringify({ ...started, hashes: await fingerprint(lanewise) }));
      await lanewise.shutdown();`,
    'growing.mjs': `
      import { allocate, init, l2Loss } from 'lanewise';
      const { threads } = await init({ threads: 16 });
      const tensor = allocate([10_000_000]);
      tensor.data.fill(2);
      console.log(JSON.stringify({ threads, loss: l2Loss(tensor) }));`,
    'user.test.js': `
      const lanewise = require('lanewise');
      test('five ops', async () => {
        require('node:fs').writeFileSync('jest.json', JSON.stringify(await (${fiveOps})(lanewise)));
      });`,
  }),
);

describe('in Node', () => {
  // None of these programs calls shutdown, so each also shows that the pool lets a process exit.
  test.each([
    ['by import', ['import.mjs']],
    ['by require', ['require.cjs']],
    ['inside a worker', ['worker.cjs']],
    ['under flags that a worker would refuse', ['--input-type=module', '--eval', byImport]],
    ['where eval is forbidden', ['--disallow-code-generation-from-strings', 'import.mjs']],
  ])('the five ops run on threads %s', async (_, args) => {
    expect(await project.output(node, ...args)).toEqual({ threads: 2, ...answers() });
  });

  test('import, require and the subpaths share one instance', async () => {
    const { names, shared, getters } = await project.output(node, 'both.mjs');
    expect(names[0]).toEqual(names[1]);
    expect(shared).toEqual([true, true, true]);
    expect(getters).toEqual([]);
  });

  test('the five ops run under Jest with no flags or configuration', async () => {
    const jest = join(root, 'node_modules/jest/bin/jest.js');
    const { stderr } = await project.run(node, [jest, '--detectOpenHandles']);
    expect(stderr).not.toMatch(/did not exit|force exit|open handle/);
    expect(await project.output(node, '-p', 'fs.readFileSync("jest.json", "utf8")')).toEqual({
      threads: 2,
      ...answers(),
    });
  });
});

for (const [name, program, flags, obstacle] of [
  ['Node', node, []],
  ['Deno', LANEWISE_DENO, ['run', '--allow-read']],
  ['Bun', LANEWISE_BUN, ['--no-install'], { threads: 1, reason: expect.stringMatching(/^Bun /) }],
]) {
  describeIf(program)(`in ${name}`, () => {
    const output = (file) => project.output(program, ...flags, file);

    test.each(['import.mjs', 'require.cjs'])('the five ops run in %s', async (file) => {
      expect(await output(file)).toEqual({ threads: 2, ...answers(), ...obstacle });
    });

    test('workers see the memory that their own stacks and a later tensor add', async () => {
      expect(await output('growing.mjs')).toEqual({ threads: obstacle?.threads ?? 16, loss: 2e7 });
    });

    test("every op and dtype gives Node's bits, on a restarted pool", async () => {
      const { hashes } = await project.output(node, 'fingerprint.mjs');
      expect(await output('fingerprint.mjs')).toEqual({ threads: 3, hashes, ...obstacle });
    });
  });
}
