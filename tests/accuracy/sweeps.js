// Builds and runs sweep.cc, the measurement of the vector functions.
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { runTool } from '../../tools/lib/cmake.js';
import { environment } from '../../tools/lib/conda.js';
import { root, run } from '../../tools/lib/shell.js';

export const FUNCTIONS = ['exp', 'relativeExp', 'log', 'log1p', 'sine', 'cosine', 'mills'];

export function sweep(names) {
  const include = join(environment('toolchain'), 'include');
  const program = join(root, 'build/sweep');
  mkdirSync(join(root, 'build'), { recursive: true });
  runTool('clang++', [
    // The widest vectors speed up the reference. The functions under test keep to 128 bits.
    ...['-std=c++23', '-O2', '-march=native', '-ffp-contract=off', '-DNDEBUG'],
    ...['-DHWY_COMPILE_ONLY_STATIC', '-Isrc', `-isystem${include}/eigen3`, `-idirafter${include}`],
    ...['tests/accuracy/sweep.cc', '-o', program],
  ]);
  const lines = run(program, names, { stdio: 'pipe' }).trim().split('\n');
  return lines.map((line) => JSON.parse(line));
}
