// Safari 26.2 traps on a worker's memory.copy or memory.fill in memory that has grown. LLVM emits
// both whenever threads are on, and no flag stops it, so they are replaced after linking.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { environment } from './conda.js';
import { root, run } from './shell.js';

const FEATURES = ['threads', 'simd', 'bulk-memory', 'nontrapping-float-to-int', 'reference-types'];

/** @param {string} name @param {string[]} args @param {string} [input] */
const binaryen = (name, args, input) =>
  run(
    join(environment('binaryen'), 'bin', name),
    [...FEATURES.map((feature) => `--enable-${feature}`), ...args],
    { input, stdio: 'pipe', maxBuffer: Infinity },
  );

/**
 * Writes a module that calls the functions of copy-and-fill.wat in the place of both instructions.
 * @param {string} source @param {string} target @param {{ keepNames?: boolean }} options
 */
export function replaceCopyAndFill(source, target, { keepNames }) {
  const functions = readFileSync(join(root, 'tools/lib/copy-and-fill.wat'), 'utf8');
  const text = binaryen('wasm-dis', [source])
    .replace(/^( *)\(memory\.(copy|fill)$/gm, '$1(call $$$2_bytes')
    .replace(/^\)$/m, () => `${functions})`);
  // No pass runs; the level only makes the writer keep values on the stack, as the source did.
  const flags = ['--optimize-level=2', '--quiet', ...(keepNames ? ['--debuginfo'] : [])];
  binaryen('wasm-opt', ['-', ...flags, '--output', target], text);
}
