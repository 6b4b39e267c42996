import { existsSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { environment } from './conda.js';
import { findProgram, root, run } from './shell.js';

/**
 * Runs a program of the pinned toolchain.
 * @type {typeof run}
 */
export function runTool(program, args, options) {
  const bin = join(environment('toolchain'), 'bin');
  const env = {
    ...process.env,
    PATH: bin + delimiter + process.env.PATH,
    // The Binaryen that comes with this Emscripten is too old for it.
    EM_BINARYEN_ROOT: environment('binaryen'),
  };
  return run(join(bin, program), args, { env, ...options });
}

/**
 * Configures a folder under build/ unless this toolchain already has, and returns its path.
 * @param {'wasm' | 'library' | 'address' | 'thread'} kind WebAssembly, or native code: optimised,
 *   or under that sanitizer
 */
function configure(kind) {
  const prefix = environment('toolchain');
  const folder = join(root, 'build', kind);
  const configured =
    existsSync(join(folder, 'build.ninja')) &&
    readFileSync(join(folder, 'CMakeCache.txt'), 'utf8').includes(prefix);
  if (configured) return folder;

  const args = ['--fresh', '-B', folder, '-G', 'Ninja', `-DLANEWISE_DEPENDENCIES=${prefix}`];
  const sanitizer = kind === 'library' ? '' : kind;
  // Users build the library with their own compiler, and the other kinds try only Clang.
  const compiler = (kind === 'library' && findProgram('g++')) || 'clang++';
  const native = [`-DCMAKE_CXX_COMPILER=${compiler}`, `-DLANEWISE_SANITIZER=${sanitizer}`];
  if (kind === 'wasm') runTool('emcmake', ['cmake', ...args], { stdio: 'pipe' });
  else runTool('cmake', [...args, ...native], { stdio: 'pipe' });
  return folder;
}

/**
 * Brings a CMake target up to date, and returns the folder that holds it.
 * @param {Parameters<typeof configure>[0]} kind
 * @param {string} target
 */
export function build(kind, target) {
  const folder = configure(kind);
  runTool('cmake', ['--build', folder, '--target', target]);
  return folder;
}
