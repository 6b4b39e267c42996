// Runs that are kept for the manual, and the rule by which they make a figure.
import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { join } from 'node:path';
import { root } from '../../tools/lib/shell.js';
import { median } from './timing.js';

const FOLDER = join(root, 'build/bench/runs');
const [LEAST_RUNS, TOLERANCE] = [3, 0.2];

export function saveRun(run) {
  const wasm = readFileSync(join(root, 'js/dist/lanewise.wasm'));
  const build = createHash('sha256').update(wasm).digest('hex');
  mkdirSync(FOLDER, { recursive: true });
  const text = JSON.stringify({ ...run, build, cpu: cpus()[0].model.trim() });
  writeFileSync(join(FOLDER, `${Date.now()}.json`), text);
}

/** The runs of the build that was timed last. */
export function loadRuns() {
  const files = readdirSync(FOLDER).toSorted();
  const runs = files.map((file) => JSON.parse(readFileSync(join(FOLDER, file), 'utf8')));
  return runs.filter(({ build }) => build === runs.at(-1).build);
}

/** The median of the runs' values, if it repeats: three of them, and most, lie within 20% of it. */
export function repeated(values) {
  const middle = median(values);
  const close = values.filter((value) => Math.abs(value - middle) <= TOLERANCE * Math.abs(middle));
  return close.length >= LEAST_RUNS && 2 * close.length > values.length ? middle : undefined;
}
