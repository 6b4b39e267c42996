// What js/runtime/emscripten.js assumes of Emscripten's JS. If one of these fails after an upgrade,
// read libpthread.js, runtime_pthread.js and libembind.js in Emscripten, and bring that file in line.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Linter } from 'eslint';
import { root } from '../../tools/lib/shell.js';

// The worker's bundle is the glue and little else, and is not minified.
const bundle = readFileSync(join(root, 'js/dist/node-worker.cjs'), 'utf8');
const glue = bundle.split(/^\/\/ /m).find((part) => part.startsWith('emscripten:#glue'));

test.each([
  ['a worker knows itself by its name', /self\w*\.name\?\.startsWith\("em-pthread"\)/],
  ['a worker takes its messages from self.onmessage', /self\w*\.onmessage = handleMessage/],
  ['a worker defines self.startWorker', /self\w*\.startWorker = /],
  ['a worker gets its memory as wasmMemory', /= msgData\.wasmMemory/],
  ['a worker queues the messages that come while it loads', /messageQueue\.push\(/],
  ['a thread may sleep unless there is a window', /ENVIRONMENT_IS_WEB = typeof window\w* ==/],
  ['the mailbox does without waitAsync', /typeof Atomics\w*\.waitAsync ===? "function"/],
  ['loadWasmModuleToWorker gives a promise', /loadWasmModuleToWorker: \(worker\) => new Promise/],
  ['pthread_create takes the last unused worker', /return PThread\.unusedWorkers\.pop\(\)/],
  ['a thread that has returned sends cleanupThread', /cmd: "cleanupThread"/],
  [
    'its worker then is the last unused one',
    /delete PThread\.pthreads\[\w+\];\s+PThread\.unusedWorkers\.push\(worker\)/,
  ],
  ['Embind keeps its types in registeredTypes', /registeredTypes\[rawType\] = registeredInstance/],
  [
    'each integer type is an object of its own, with its name',
    /registerType\(primitiveType, \{\s+name,/,
  ],
  [
    'an invoker looks its converters up at each call',
    /argType0\[?\.?"?toWireType"?\]?\(null, arg0\)/,
  ],
  [
    'reading a val releases its handle',
    /name: "emscripten::val",\s+"?fromWireType"?: \(handle\) => \{[^}]*_emval_decref\(handle\)/,
  ],
  [
    'the stack pointer is exported, for js/bridge/',
    /"stackSave"\] = [^]*"stackRestore"\] = |"stackRestore"\] = [^]*"stackSave"\] = /,
  ],
])('%s', (_, pattern) => {
  expect(pattern.test(glue)).toBe(true);
});

test('the glue reads no global of the host that could change its course', () => {
  const findings = new Linter().verify(glue.slice(glue.indexOf('\n')), {
    rules: { 'no-undef': ['error', { typeof: true }] },
  });
  const names = findings.map(({ message }) => /'(.*)'/.exec(message)[1]);
  const harmless =
    /^(WebAssembly|console|setTimeout|URL|fetch|XMLHttpRequest|(import|init)_node_\w+)$/;
  expect([...new Set(names)].filter((name) => !harmless.test(name))).toEqual([]);
});
