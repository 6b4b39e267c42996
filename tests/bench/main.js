import { execFileSync, spawn } from 'node:child_process';
import { existsSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { CELLS } from './cells.js';
import { measureCosts } from './costs.js';
import { duration, figure, table, tidy, times } from './format.js';
import { fastest, isJs, lead, ours } from './ratios.js';
import { saveRun } from './runs.js';
import { verdicts } from './targets.js';
import { sleep } from './timing.js';

const USAGE = `npm run bench -- [options]

  --cell REGEXP    only the cells whose names match, such as '^logSoftmax float32'
  --extra          the cells that the published run leaves out, too
  --headline       only the cells of the README's tables
  --list           print the cells' names
  --browser NAME   run in chromium or firefox
  --python PATH    add this Python's TensorFlow, PyTorch, SciPy and libllama; may be repeated
  --alone          time no peer
  --cache STATE    on two cores, time only while their cache is 'shared', or 'separate'
  --verbose        print every library's time
  --rounds N       samples of each call (5)
  --runs N         separate runs (1)
  --save           keep the runs in build/bench/runs/
  --docs           write the tables of README.md and docs/ from the runs kept
  --costs          start-up, idle CPU, logging and memory, in place of the cells`;

const flag = { type: 'boolean' };
const { values: options } = parseArgs({
  options: {
    ...{ extra: flag, headline: flag, list: flag, alone: flag, verbose: flag, save: flag },
    ...{ docs: flag, costs: flag, help: flag },
    cell: { type: 'string', default: '' },
    cache: { type: 'string' },
    browser: { type: 'string' },
    python: { type: 'string', multiple: true },
    rounds: { type: 'string', default: '5' },
    runs: { type: 'string', default: '1' },
  },
});
const [rounds, runs] = [Number(options.rounds), Number(options.runs)];
const isExtra = ({ extra, group }) =>
  extra || (group === 'situation' && options.browser === 'firefox');
const cells = CELLS.filter(({ name }) => new RegExp(options.cell).test(name))
  .filter((cell) => options.extra || !isExtra(cell))
  .filter((cell) => cell.isHeadline || !options.headline);

function installPeers() {
  const cwd = new URL('peers/', import.meta.url);
  // npm writes this file last.
  if (existsSync(new URL('node_modules/.package-lock.json', cwd))) return;
  execFileSync('npm', ['ci'], { cwd, stdio: 'inherit' });
}

/** Runs `work` beside that many processes that each keep a core busy. */
async function besideBusy(count, work) {
  if (!count) return work();
  // The deadline ends them even if this process is killed.
  const script = 'for (const end = Date.now() + 20_000; Date.now() < end; );';
  const busy = Array.from({ length: count }, () => spawn(process.execPath, ['-e', script]));
  await sleep(50 * count);
  return work().finally(() => busy.forEach((child) => child.kill()));
}

/** A virtual machine's first use of a page is slow, and whoever allocates first would pay for it. */
const touchFreeMemory = () => execFileSync(process.execPath, ['-e', 'Buffer.alloc(2 ** 30, 1)']);

function describe(result) {
  const own = result.times.filter(({ isDefault }) => isDefault);
  const [js, native] = [isJs, ({ kind }) => kind === 'native'].map((is) => fastest(result, is));
  const parts = [
    own.map(({ form, ns }) => `${form} ${duration(ns)}`).join(', '),
    js && `${times(lead(result))} ${js.library}`,
    native && `${times(native.ns / ours(result))} ${native.library}`,
  ];
  const details = (options.verbose ? result.times : []).map(
    ({ library, threads, form, ns }) => `${library} on ${threads}, ${form}: ${duration(ns)}`,
  );
  const problems = result.problems.map(({ library, problem }) => `! ${library}: ${problem}`);
  const summary = `${result.name}: ${parts.filter(Boolean).join('; ')}`;
  return [summary, ...details, ...problems].join('\n    ');
}

/** lanewise is in doubt if its forms differ, or if there were peers and none agreed. */
const isInDoubt = ({ problems, times: timed }) =>
  problems.some(({ library }) => library === 'lanewise') ||
  (problems.length > 0 && timed.every(({ kind }) => kind === 'lanewise'));

async function runCells() {
  const start = options.browser
    ? (await import('./browser.js')).startBrowser
    : (await import('./node.js')).startNode;
  const names = cells.map(({ name }) => name);
  const { engine, threads, measure, close } = await start(names, { ...options, rounds });
  touchFreeMemory();
  const results = [];
  try {
    for (const { name, busy } of cells) {
      results.push(await besideBusy(busy, () => measure(name)));
      console.log(describe(results.at(-1)));
    }
  } finally {
    await close();
  }
  console.log(`\n${await tidy(`# ${engine}\n\n${verdicts(results, options.browser)}`)}`);

  const doubtful = results.filter(isInDoubt).map(({ name }) => name);
  if (doubtful.length > 0) {
    console.error(`No peer confirms lanewise's result in:\n${doubtful.join('\n')}`);
    process.exitCode = 1;
  }
  if (options.save) {
    const confirmed = results.filter((result) => !isInDoubt(result));
    saveRun({ engine, threads, cache: options.cache, results: confirmed });
  }
}

async function runCosts() {
  const { published, nearZero } = measureCosts();
  const rows = [...published, ...nearZero].map(({ what, value, unit = 'x', atLeast, atMost }) => {
    const verdict = value < atLeast || value > atMost ? 'missed' : 'met';
    const target = atLeast ? `≥ ${atLeast}` : atMost && `≤ ${atMost}`;
    return [what, `${figure(value, 3)} ${unit}`, target ? `${target}: ${verdict}` : ''];
  });
  console.log(await tidy(table(['What', 'Measured', 'Target'], rows)));
  if (options.save) saveRun({ costs: published });
}

const isCacheKnown = [undefined, 'shared', 'separate'].includes(options.cache);
if (options.help || !(rounds >= 1 && runs >= 1 && isCacheKnown) || cells.length === 0) {
  console.log(USAGE);
  process.exitCode = options.help ? 0 : 2;
} else if (options.list) {
  console.log(cells.map(({ name }) => name).join('\n'));
} else if (options.docs) {
  await (await import('./docs.js')).writeDocs();
} else {
  installPeers();
  for (let i = 0; i < runs; i++) await (options.costs ? runCosts() : runCells());
}
