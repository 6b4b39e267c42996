// Untouched zero pages cost no memory, so these arrays are cheaper than they look.
import { execFileSync } from 'node:child_process';
import { l2Loss, logSumExp } from 'lanewise';
import ndarray from 'ndarray';
import { relative } from '../support/matchers.js';
import { useLanewise } from '../support/threads.js';
import { expectRefusal } from './checks.js';

useLanewise();

const zeros = (...shape) => ({ data: new Float32Array(shape.reduce((a, b) => a * b)), shape });

test('an input may be larger than the module’s memory, and than 32 bits can address', () => {
  const data = new Float64Array(2 ** 29 + 8);
  data[0] = 3;
  data[2 ** 28] = 4;
  data[data.length - 1] = 12;
  expect(l2Loss(data)).toBe(84.5);
});

test('2^31 elements are refused', () => {
  const t = { data: new Uint16Array(2 ** 31), shape: [2 ** 31], dtype: 'float16' };
  expectRefusal({ op: 'l2Loss', args: [t] }, RangeError, /2147483648/);
});

test.each(
  [
    ['a broadcast', { op: 'xlog1py', args: [zeros(2 ** 16, 1), zeros(2 ** 15)] }],
    ['a broadcast that wraps 32 bits', { op: 'xlogy', args: [zeros(2 ** 16, 1), zeros(2 ** 16)] }],
    ['a gradient’s broadcast', { op: 'xlogyGrad', args: [1, zeros(2 ** 16, 1), zeros(2 ** 16)] }],
    ['removing an empty axis', { op: 'logSumExp', args: [zeros(2 ** 16, 2 ** 16, 0)] }],
    [
      'a repeated view',
      { op: 'l2Loss', args: [ndarray(new Float32Array(1), [2 ** 16, 2 ** 16], [0, 0])] },
    ],
    ['repeated rows', { op: 'l2Loss', args: [Array(2 ** 16).fill(Array(2 ** 16).fill(0))] }],
  ].map(([name, call]) => ({ name, call })),
)('too many elements from $name are refused', ({ call }) => {
  expectRefusal(call, RangeError);
});

test('one row may be larger than the module’s memory', () => {
  const logits = new Float64Array(2 ** 28 + 8);
  logits[logits.length - 1] = 20;
  const expected = Math.log(logits.length - 1 + Math.exp(20));
  expect(logSumExp(logits)).toBeWithin(expected, relative(2e-15));
});

test('copies of plain arrays do not pile up in a synchronous loop', () => {
  const program = `import { init, l2Loss } from 'lanewise';
    await init({ threads: 1 });
    const history = Array(20_000).fill(1);
    for (let step = 0; step < 500; step++) {
      history.push(step);
      l2Loss(history);
      l2Loss([new Float64Array(20_000)]);
    }
    gc();
    gc();
    console.log(process.memoryUsage().arrayBuffers / 2 ** 20);`;
  const flags = ['--expose-gc', '--input-type=module', '--eval', program];
  // The module's own memory is 16 MiB, and each kind of copy adds up to 80.
  expect(Number(execFileSync(process.execPath, flags))).toBeLessThan(30);
});

test('a call keeps none of its arrays, even if it is refused', () => {
  const program = `import { allocate, init, xlog1py } from 'lanewise';
    await init({ threads: 1 });
    const resident = allocate([1]);
    function attempt(call) {
      try { call(new Float32Array(2 ** 23)); } catch (error) { console.log(error.name); }
    }
    for (const call of [
      (x) => xlog1py(x, 1),
      (x) => xlog1py(x, [1, 2]),
      (x) => xlog1py(x, resident, { out: { get data() { resident.dispose(); return x; } } }),
    ]) {
      attempt(call);
      gc();
      gc();
      console.log(process.memoryUsage().arrayBuffers < 30 * 2 ** 20);
    }`;
  const flags = ['--expose-gc', '--input-type=module', '--eval', program];
  const lines = String(execFileSync(process.execPath, flags)).trim().split('\n');
  expect(lines).toEqual(['true', 'RangeError', 'true', 'TypeError', 'true']);
});

test('reading nested arrays does not make V8 box their numbers', () => {
  const program = `import { init, l2Loss } from 'lanewise';
    await init({ threads: 1 });
    const rows = [Array(200).fill(0.5), Array(200).fill(1.5)];
    for (let i = 0; i < 50_000; i++) l2Loss(rows);
    console.log(rows.map((row) => %HasDoubleElements(row)).join());`;
  const flags = ['--allow-natives-syntax', '--input-type=module', '--eval', program];
  expect(execFileSync(process.execPath, flags, { encoding: 'utf8' })).toBe('true,true\n');
});
