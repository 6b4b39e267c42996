import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { root, run } from '../../tools/lib/shell.js';
import { tool, useProject } from './project.js';

const built = (file) => join(root, 'js/dist', file);
const gzipped = (...files) =>
  files.reduce((sum, file) => sum + gzipSync(readFileSync(built(file))).length, 0);

describe('the .wasm', () => {
  let text, instructions;
  beforeAll(() => {
    const args = ['--all-features', built('lanewise.wasm')];
    text = run(tool('wasm-dis'), args, { stdio: 'pipe', maxBuffer: Infinity });
    instructions = [...new Set(text.match(/(?<=\()\w+\.[\w.]+/g))];
  });

  test('computes on SIMD128 vectors of both precisions, and waits on atomics', () => {
    const expected = ['f32x4.mul', 'f64x2.mul', 'v128.load', 'memory.atomic.wait32'];
    expect(instructions).toEqual(expect.arrayContaining(expected));
  });

  test('has no relaxed SIMD, whose results depend on the CPU', () => {
    expect(instructions.filter((name) => /relaxed|laneselect|madd/.test(name))).toEqual([]);
  });

  test('has no bulk memory instruction that a worker runs, for Safari 26.2', () => {
    expect(instructions).not.toContain('memory.copy');
    expect(instructions).not.toContain('memory.fill');
    // The start function writes the static data once, on the first thread.
    const start = /^ \(start (\S+)\)/m.exec(text)[1];
    const writers = text.split(/^ \(func /m).filter((body) => body.includes('(memory.init'));
    expect(writers.map((body) => /\S+/.exec(body)[0])).toEqual([start]);
  });

  test('is at most 200 KB gzipped', () => {
    expect(gzipped('lanewise.wasm')).toBeLessThanOrEqual(200_000);
  });
});

test('the JS that a browser loads is at most 35 KB gzipped', () => {
  expect(gzipped('browser.js', 'browser-core.js', 'browser-worker.js')).toBeLessThanOrEqual(35_000);
});

describe('what stands for the bulk memory instructions', () => {
  const project = useProject();
  const START = Uint8Array.from({ length: 256 }, (_, i) => i);
  let exports, bytes;
  beforeAll(async () => {
    const functions = readFileSync(join(root, 'tools/lib/copy-and-fill.wat'), 'utf8');
    project.write({
      'alone.wat': `(module (memory (export "memory") 1) ${functions}
        (export "copy" (func $copy_bytes)) (export "fill" (func $fill_bytes)))`,
    });
    await project.run(tool('wasm-as'), ['--enable-simd', 'alone.wat', '--output', 'alone.wasm']);
    const code = new WebAssembly.Module(readFileSync(project.path('alone.wasm')));
    ({ exports } = new WebAssembly.Instance(code));
    bytes = new Uint8Array(exports.memory.buffer, 0, START.length);
  });

  function leaves(expected, action) {
    bytes.set(START);
    action();
    return Buffer.compare(bytes, expected) === 0;
  }

  test('copies as copyWithin does, at every length and overlap', () => {
    const wrong = [];
    for (let count = 0; count <= 70; count++) {
      for (let to = 0; to <= 160; to++) {
        const expected = START.slice().copyWithin(to, 80, 80 + count);
        if (!leaves(expected, () => exports.copy(to, 80, count))) wrong.push({ to, count });
      }
    }
    expect(wrong).toEqual([]);
  });

  test('fills as fill does, at every length', () => {
    for (let count = 0; count <= 220; count++) {
      const expected = START.slice().fill(0x1fe, 3, 3 + count);
      expect(leaves(expected, () => exports.fill(3, 0x1fe, count))).toBe(true);
    }
  });
});
