import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { environment } from './conda.js';
import { orderByLikeness } from './function-order.js';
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
 * Safari 26.2 traps on a worker's memory.copy or memory.fill in memory that has grown. LLVM emits
 * both whenever threads are on, and no flag stops it, so calls take their place.
 * @param {string} text
 */
const withoutCopyAndFill = (text) =>
  text.replace(/^( *)\(memory\.(copy|fill)$/gm, '$1(call $$$2_bytes');

/**
 * Makes the two changes to the linked module that the toolchain cannot, by way of its text.
 * @param {string} source @param {string} target
 * @param {{ quick?: boolean }} options keeps the functions' names and order
 */
export function finishWasm(source, target, { quick }) {
  const text = withoutCopyAndFill(binaryen('wasm-dis', [source]));
  const [head, ...functions] = text.slice(0, text.lastIndexOf('\n)') + 1).split(/^(?= \(func )/m);
  const module = [
    head,
    ...(quick ? functions : orderByLikeness(functions)),
    readFileSync(join(root, 'tools/lib/copy-and-fill.wat'), 'utf8'),
    ')',
  ];
  // No pass runs; the level only makes the writer keep values on the stack, as the source did.
  const flags = ['--optimize-level=2', '--quiet', ...(quick ? ['--debuginfo'] : [])];
  binaryen('wasm-opt', ['-', ...flags, '--output', target], module.join(''));
}
