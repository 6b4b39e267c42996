import { answers, fiveOps } from './five-ops.js';
import { onLinux, useInstalledPackage } from './project.js';

const project = useInstalledPackage();
const node = process.execPath;

beforeAll(() =>
  project.write({
    'main.cjs': `(${fiveOps})(require('lanewise'))
      .catch(({ message }) => ({ message })).then(JSON.stringify).then(console.log);`,
    'uncaught.cjs': `const { init, softmax } = require('lanewise');
      init().then(() => softmax([1], { axis: 3 }));`,
  }),
);

const outcome = async (...flags) =>
  JSON.parse((await project.run(node, [...flags, 'main.cjs'])).stdout);

const onOneThread = (reason) => ({
  threads: 1,
  reason: expect.stringMatching(reason),
  ...answers(),
});

/** Runs with a change to the engine's globals, made before the package loads. */
function outcomeAfter(change) {
  project.write({ 'change.cjs': change });
  return outcome('--require=./change.cjs');
}

test('an uncaught error prints a short, readable report', async () => {
  const { message } = await project.run(node, ['uncaught.cjs']).catch((error) => error);
  expect(message).toMatch(/^RangeError: softmax: axis/m);
  expect(message.length).toBeLessThan(2000);
});

test("Node's permission model means one thread, and the flag that allows more", async () => {
  const flags = ['--permission', '--allow-fs-read=*'];
  expect(await outcome(...flags)).toEqual(onOneThread(/permission.*--allow-worker/));
  expect(await outcome(...flags, '--allow-worker')).toEqual({ threads: 2, ...answers() });
});

test('a missing SharedArrayBuffer means one thread, and is named', async () => {
  expect(await outcomeAfter('delete globalThis.SharedArrayBuffer')).toEqual(
    onOneThread(/^Threads need SharedArrayBuffer/),
  );
});

test('an engine with no WebAssembly is named', async () => {
  expect(await outcome('--jitless')).toEqual({
    message: expect.stringMatching(/^init: WebAssembly is switched off.*--jitless/),
  });
});

(process.arch === 'x64' ? test : test.skip)('a CPU with no SIMD is named', async () => {
  expect(await outcome('--no-enable-sse4-1')).toEqual({
    message: expect.stringMatching(/^init: .* no WebAssembly SIMD/),
  });
});

test('a host that compiles no bytes, and is no page, is not blamed on a policy', async () => {
  const { message } = await outcomeAfter(`WebAssembly.Module = function () {
    throw new WebAssembly.CompileError('Wasm code generation disallowed by embedder');
  };`);
  expect(message).toMatch(/^init: WebAssembly is not allowed.*'workerd'/);
  expect(message).not.toMatch(/Policy/);
});

test('a memory that cannot be reserved at any size is named, with the likely cause', async () => {
  const { message } = await outcomeAfter(`WebAssembly.Memory = function () {
    throw new RangeError('could not allocate memory');
  };`);
  expect(message).toMatch(/^init: cannot reserve a shared memory.*could not allocate.*ulimit -v/);
});

describe('under a limit on address space', () => {
  const limitedTo = (kib) =>
    project.output('sh', '-c', `ulimit -v ${kib} && exec "$@"`, 'sh', node, 'main.cjs');

  onLinux('with room for the memory and no worker, there is one thread', async () => {
    // How much the engine and the memory take differs between versions of Node.
    const probe = `require('lanewise').init({ threads: 1 }).then(() =>
      console.log(/VmSize:\\s+(\\d+)/.exec(fs.readFileSync('/proc/self/status', 'utf8'))[1]))`;
    const used = await project.output(node, '--disable-wasm-trap-handler', '--eval', probe);
    expect(await limitedTo(used + 500_000)).toEqual(onOneThread(/ulimit -v/));
  });

  onLinux('with no room for a guard region, there are still threads', async () => {
    expect(await limitedTo(6_000_000)).toEqual({ threads: 2, ...answers() });
  });
});
