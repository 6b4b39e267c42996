// Runs the two test frameworks, and counts their results.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { build } from './cmake.js';
import { root } from './shell.js';

const resultsFile = join(root, 'build/results.json');

/**
 * Runs a test program that writes `resultsFile`.
 * @param {string} program
 * @param {string[]} args
 * @returns {any} the file's contents, and `leastFailed`: 1 after a bad exit, such as a sanitizer's
 */
function runSuite(program, args) {
  mkdirSync(join(root, 'build'), { recursive: true });
  rmSync(resultsFile, { force: true });
  const { status } = spawnSync(program, args, { cwd: root, stdio: 'inherit' });
  if (!existsSync(resultsFile)) throw new Error(`${program} stopped before it gave results`);
  return { ...JSON.parse(readFileSync(resultsFile, 'utf8')), leastFailed: status === 0 ? 0 : 1 };
}

/** @param {'address' | 'thread'} sanitizer */
export function googleTest(sanitizer) {
  const program = join(build(sanitizer, 'native_tests'), 'native_tests');
  const flags = ['--gtest_brief=1', `--gtest_output=json:${resultsFile}`];
  const { tests, failures, disabled, leastFailed } = runSuite(program, flags);
  const failed = Math.max(failures, leastFailed);
  return { passed: tests - failures - disabled, failed, skipped: disabled };
}

/** @param {string[]} args */
export function jest(...args) {
  const flags = ['--experimental-vm-modules', '--no-warnings=ExperimentalWarning'];
  const output = ['--json', `--outputFile=${resultsFile}`];
  const command = [...flags, 'node_modules/jest/bin/jest.js', ...output, ...args];
  const results = runSuite(process.execPath, command);
  return {
    passed: results.numPassedTests,
    failed: Math.max(
      results.numFailedTests + results.numRuntimeErrorTestSuites,
      results.leastFailed,
    ),
    skipped: results.numTotalTests - results.numPassedTests - results.numFailedTests,
  };
}
