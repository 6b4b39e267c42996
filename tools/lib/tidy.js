import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { runTool } from './cmake.js';
import { environment } from './conda.js';
import { root } from './shell.js';

const passes = join(root, 'build/tidy');

/** @param {string[]} files */
const digest = (files) =>
  files
    .reduce((hash, file) => hash.update(readFileSync(join(root, file))), createHash('sha256'))
    .digest('hex');

/** Every file is checked as WebAssembly, the one target that the Embind file compiles for. */
function compilerFlags() {
  const include = join(environment('toolchain'), 'include');
  const target = ['-pthread', '-msimd128', '-msse4.1'];
  const emscripten = runTool('em++', ['--cflags', ...target], { stdio: 'pipe' });
  const builtins = runTool('clang', ['-print-resource-dir'], { stdio: 'pipe' });
  return [
    ...emscripten.trim().split(' '),
    ...['-std=c++23', '-msimd128', '-Iinclude', '-Isrc', `-resource-dir=${builtins.trim()}`],
    ...[`-isystem${include}/eigen3`, `-idirafter${include}`],
  ];
}

/**
 * Runs clang-tidy on each source file, unless it passed with the same headers and checks before.
 * @param {string[]} files all C++ sources and headers
 */
export async function tidy(files) {
  // Newer than the toolchain's, which spends most of its time in Eigen's and Highway's headers.
  const program = join(environment('tidy'), 'bin/clang-tidy');
  const headers = files.filter((file) => file.endsWith('.h'));
  const shared = digest(['.clang-tidy', 'tools/environments.json', ...headers]);
  const stampOf = (/** @type {string} */ file) => join(passes, `${shared}-${digest([file])}`);
  const queue = files.filter((file) => file.endsWith('.cc') && !existsSync(stampOf(file)));

  const flags = compilerFlags();
  mkdirSync(passes, { recursive: true });
  /** @type {string[]} */
  const findings = [];
  async function drain() {
    for (let file; (file = queue.pop());) {
      try {
        await promisify(execFile)(program, ['--quiet', file, '--', ...flags], { cwd: root });
        writeFileSync(stampOf(file), '');
      } catch (error) {
        findings.push(/** @type {{ stdout?: string }} */ (error).stdout || String(error));
      }
    }
  }
  await Promise.all(Array.from({ length: availableParallelism() }, drain));
  if (findings.length > 0) throw new Error(findings.join('\n'));
}
