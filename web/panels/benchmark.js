import { FILTERS, SIZE, TAGS, VOCABULARY } from '../code/benchmark.js';
import { button, el } from '../ui/dom.js';
import { formatCount, formatNumber, formatTime, plural } from '../ui/format.js';
import { fillPanel, table } from '../ui/panel.js';
import { FETCH_LOGITS, joinModules } from '../ui/program.js';

/** @import { InitResult } from 'lanewise' */
/** @import { Report } from './benchmark-worker.js' */

const OPS = ['next token', 'truncated normal', 'l2Loss', 'logSoftmax', 'xlog1py', 'scalarSummary'];
const COLUMNS = ['Plain JS', 'lanewise', 'Resident'];

/** @param {InitResult} started */
const describeThreads = ({ threads, reason }) =>
  `lanewise has ${plural(threads, 'thread')}. ` +
  (reason ?? (threads === 1 ? 'The browser reports one core.' : 'Plain JS has one.'));

/** @param {{ body: string }} modules */
const program = ({ body }) => `\
import * as lanewise from 'lanewise';

await lanewise.init();
${FETCH_LOGITS}

${body}

console.log('Milliseconds a call: plain JS, lanewise, and lanewise on resident tensors');
for (const [op, calls] of Object.entries(contests(lanewise, rows))) {
  console.log(op, ...race(calls).map((milliseconds) => milliseconds.toPrecision(3)));
}
`;

/** One op's cells, with bars as long as the times. @param {number[]} times */
const cellsOf = (times) =>
  COLUMNS.map((_, i) => {
    if (i >= times.length) return el('td', { class: 'empty' }, '–');
    const speedUp = times[0] / times[i];
    return el(
      'td',
      {
        class: i === 0 ? 'timed rival' : 'timed',
        style: `--share: ${times[i] / Math.max(...times)}`,
      },
      el('span', {}, formatTime(times[i])),
      i === 0
        ? ''
        : el('strong', { class: speedUp < 1 ? 'slower' : '' }, `${formatNumber(speedUp, 2)}×`),
    );
  });

/** @param {InitResult} started how the page's own `init` went */
export async function mountBenchmark(started) {
  const results = table(['Op', ...COLUMNS]);
  const rows = new Map(OPS.map((op) => [op, el('tr')]));
  results.body.append(...rows.values());
  results.element.className = 'times';
  const progress = el('progress', { value: 0, 'aria-label': 'Benchmark progress' });
  const state = el('p', { class: 'state', role: 'status' });
  const threads = el('p', { class: 'note threads' }, describeThreads(started));
  const failure = el('p', { class: 'message', role: 'alert' });
  const method = el(
    'p',
    { class: 'note' },
    `Median time of a call on ${formatCount(SIZE)} float32 values, or ${formatCount(TAGS.length)} ` +
      'tags, and the speed relative to plain JS. A next token is drawn from ' +
      `${formatCount(VOCABULARY)} real logits, with top-k ${FILTERS.topK} and top-p ${FILTERS.topP}. ` +
      'Resident tensors are in the module’s memory, and need no copy.',
  );

  /** @param {string} op @param {number[]} times */
  const showRow = (op, times) =>
    rows.get(op)?.replaceChildren(el('th', { scope: 'row' }, op), ...cellsOf(times));

  /** @type {Worker | undefined} */
  let worker;

  function clear() {
    for (const op of OPS) showRow(op, []);
    progress.value = 0;
    failure.textContent = '';
  }

  /** @param {string} outcome */
  function stop(outcome) {
    state.textContent = outcome;
    if (worker) worker.onmessage = null;
    worker?.terminate();
    worker = undefined;
    toggle.textContent = 'Run the benchmark';
  }

  /** @param {Report} report */
  function hear(report) {
    if ('started' in report) threads.textContent = describeThreads(report.started);
    else if ('progress' in report) progress.value = report.progress;
    else if ('op' in report) showRow(report.op, report.milliseconds);
    else if ('failure' in report) {
      failure.textContent = `The benchmark failed: ${report.failure}`;
      stop('');
    } else {
      progress.value = 1;
      stop('Finished.');
    }
  }

  function start() {
    clear();
    worker = new Worker(new URL('benchmark-worker.js', import.meta.url), { type: 'module' });
    worker.onmessage = ({ data }) => hear(data);
    worker.onerror = ({ message }) => hear({ failure: message ?? 'its worker did not load.' });
    worker.postMessage(import.meta.resolve('lanewise'));
    toggle.textContent = 'Stop';
    state.textContent = 'Running…';
  }

  const toggle = button(
    'Run the benchmark',
    () => (worker ? stop('Stopped before the end.') : start()),
    {
      class: 'primary',
    },
  );
  clear();
  fillPanel('benchmark', {
    actions: [toggle, progress, state],
    controls: [failure, threads],
    results: [results.element, method],
  }).showProgram(program(await joinModules(['benchmark', 'timing', 'plain'])));
}
