import { execFile } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { afterAll } from '@jest/globals';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** A folder that lasts for the test file. It is in the package, so that `lanewise` resolves there. */
export function scratchFolder() {
  mkdirSync(join(ROOT, 'build'), { recursive: true });
  const folder = mkdtempSync(join(ROOT, 'build', 'example-'));
  afterAll(() => rmSync(folder, { recursive: true }));
  return folder;
}

/** What a Node program prints. Rejects unless it exits by itself, with status 0. */
export async function runNode(args, cwd) {
  const { stdout } = await promisify(execFile)(process.execPath, args, { cwd, timeout: 30_000 });
  return stdout;
}

export const example = (name) => join(ROOT, 'docs/examples', name);

/** The number that follows `label` in a program's output. */
export const figure = (output, label) => Number.parseFloat(output.split(label)[1]);
