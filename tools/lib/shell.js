import { fileURLToPath } from 'node:url';
import { spawnSync } from 'cross-spawn';
import which from 'which';

/** The repository's top folder. */
export const root = fileURLToPath(new URL('../..', import.meta.url));

/**
 * Runs a program in the top folder, showing its output, and throws if it fails.
 * @param {string} program
 * @param {string[]} args
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 * @returns {string} its standard output, if `options.stdio` pipes that
 */
export function run(program, args, options) {
  const result = spawnSync(program, args, { cwd: root, stdio: 'inherit', ...options });
  if (result.error) throw result.error;
  if (result.status !== 0) {
    const output = `${result.stdout ?? ''}${result.stderr ?? ''}`;
    throw new Error(`${program} failed (${result.signal ?? result.status})\n${output}`.trim());
  }
  return String(result.stdout ?? '');
}

/** By its path, since the tests' TypeScript 5 has a command of the same name. @param {string[]} args */
export const tsc = (...args) => run(process.execPath, ['node_modules/typescript/bin/tsc', ...args]);

/**
 * The path of the first of these programs that is on PATH.
 * @param {string[]} names
 */
export const findProgram = (...names) =>
  names.map((name) => which.sync(name, { nothrow: true })).find((path) => path !== null);
