// Writes the measured tables of the README and the manual, from the runs that were kept.
import { CELLS, FIVE_OPS } from './cells.js';
import { duration, figure, table, times, writeSections } from './format.js';
import { LLAMA, SCIPY, TENSORFLOW, TORCH, TORCH_AVX2 } from './libraries.js';
import { fastest, geometricMean, isJs, lead, leadOver, ours, steady, timeOf } from './ratios.js';
import { loadRuns, repeated } from './runs.js';
import { median } from './timing.js';

const VARIES = 'varies';

const cellsIn = (group) => CELLS.filter((cell) => cell.group === group);
const measured = (values) => values.filter((value) => !Number.isNaN(value));

/** The figure that the runs' values make, or nothing if there are none. */
function shown(values, format = times) {
  if (measured(values).length === 0) return '';
  const value = repeated(measured(values));
  return value === undefined ? VARIES : format(value);
}

/** The runs of one engine, and their figures by cell. */
function engineOf(name, runs) {
  const resultsOf = (cell) =>
    runs.flatMap((run) => run.results.filter((each) => each.name === cell));
  return {
    name,
    runs,
    resultsOf,
    show: (cell, of, format) =>
      shown(
        resultsOf(cell).map((result) => of(result)),
        format,
      ),
    /** The peer that was fastest most often. */
    best(cell, isWanted = isJs) {
      const winners = resultsOf(cell).map((result) => fastest(result, isWanted)?.library);
      const wins = (library) => winners.filter((each) => each === library).length;
      return winners.toSorted((a, b) => wins(b) - wins(a))[0] ?? '';
    },
  };
}

/** A table without its rows that have no figure. */
const tableOf = (header, rows, labels = 1) =>
  table(
    header,
    rows.filter((row) => row.slice(labels).some(Boolean)),
  );

const isNative = ({ kind }) => kind === 'native';

/** PyTorch and TensorFlow hold their tensors in their own memory, as the resident form does. */
const isFramework = ({ library }) => [TENSORFLOW, TORCH].includes(library);
const frameworkLead = (result) => timeOf(result, isFramework) / ours(result, 'resident');

const namesOf = (engines) => engines.map(({ name }) => name);

const jobLeads = (engines) =>
  tableOf(
    ['Job', ...namesOf(engines)],
    cellsIn('job').map(({ name }) => [name, ...engines.map(({ show }) => show(name, lead))]),
  );

const jobTimes = (engines) =>
  tableOf(
    ['Job', 'Engine', 'lanewise', 'Best JS way', 'Its time', 'Best native way', 'Its time'],
    cellsIn('job').flatMap(({ name }) =>
      engines.map(({ name: engine, show, best }, i) => [
        ...[i === 0 ? name : '', engine, show(name, ours, duration)],
        ...[isJs, isNative].flatMap((is) => [
          best(name, is),
          show(name, (result) => timeOf(result, is), duration),
        ]),
      ]),
    ),
    2,
  );

function fiveOps(engines) {
  const row = (label, { show }, of) => [
    label,
    ...Object.values(FIVE_OPS).map((name) => show(name, of)),
  ];
  return tableOf(
    ['Against', ...Object.keys(FIVE_OPS)],
    [
      ...engines.map((engine) => row(`the best JS way, in ${engine.name}`, engine, lead)),
      row('the faster of native PyTorch and TensorFlow', engines[0], frameworkLead),
    ],
  );
}

function summary(engines) {
  const isSizeable = ({ size }) => size >= 1000;
  const groups = [
    ['Under 1,000 elements', (cell) => !isSizeable(cell), lead],
    ['From 1,000 elements', isSizeable, lead],
    [
      'The same, with `out` where the result is large',
      isSizeable,
      (result) => timeOf(result, isJs) / steady(result),
    ],
  ];
  const rows = groups.map(([label, isWanted, of]) => {
    const names = cellsIn('op')
      .filter((cell) => !cell.extra && isWanted(cell))
      .map(({ name }) => name);
    const leadsIn = ({ results }) =>
      measured(results.filter(({ name }) => names.includes(name)).map((result) => of(result)));
    const count = Math.max(...engines[0].runs.map((run) => leadsIn(run).length));
    // A run of some cells only says nothing about the mean of all.
    const meansIn = (runs) =>
      runs
        .map(leadsIn)
        .filter(({ length }) => length >= 0.9 * count)
        .map(geometricMean);
    return [label, count, ...engines.map(({ runs }) => shown(meansIn(runs)))];
  });
  return table(
    ['Lead over the best JS way, by geometric mean', 'Cells', ...namesOf(engines)],
    rows,
  );
}

function losses(engines) {
  const rows = [...cellsIn('job'), ...cellsIn('op')].map(({ name }) => [
    name,
    ...engines.map(({ resultsOf, show, best }) =>
      median(resultsOf(name).map((result) => lead(result))) < 1
        ? `${show(name, lead)}, ${best(name)}`
        : '',
    ),
  ]);
  return tableOf(['Cell', ...namesOf(engines)], rows);
}

function situations(engines) {
  const rows = cellsIn('situation').flatMap(({ name, figures }) =>
    figures.map(({ what, of }, i) => [
      i === 0 ? name : '',
      what,
      ...engines.map(({ show }) => show(name, of)),
    ]),
  );
  return tableOf(['Case', 'Figure', ...namesOf(engines)], rows, 2);
}

/** The README's cells and the gains from threads, on cores that share no cache. */
function separateCaches({ show }) {
  const row = (name, what, of) => [name, what, show(name, of)];
  const gains = cellsIn('situation').filter(({ name }) => / rows? of /.test(name));
  return tableOf(
    ['Case', 'Figure', 'In Node'],
    [
      ...CELLS.filter(({ isHeadline }) => isHeadline).map(({ name }) => row(name, 'lead', lead)),
      ...gains.map(({ name, figures: [{ what, of }] }) => row(name, what, of)),
    ],
    2,
  );
}

function nativeTable({ show }, columns) {
  const rows = CELLS.filter(({ group }) => group !== 'situation').map(({ name }) => [
    name,
    ...Object.values(columns).map((of) => show(name, of)),
  ]);
  return tableOf(['Cell', ...Object.keys(columns)], rows);
}

const over = (library, form, threads) => (result) => leadOver(result, library, form, threads);

const allCells = ({ show, best }) =>
  tableOf(
    ['Cell', 'Ordinary', '`out`', 'Resident', 'Lead', 'Over'],
    cellsIn('op').map(({ name }) => [
      name,
      ...['ordinary', 'out', 'resident'].map((form) =>
        show(name, (result) => ours(result, form), duration),
      ),
      ...[show(name, lead), best(name)],
    ]),
  );

function problems(engines) {
  const lines = engines.flatMap(({ name: engine, runs }) =>
    runs.flatMap(({ results }) =>
      results.flatMap(({ name, problems: found }) =>
        found.map(
          ({ library, problem }) =>
            `- ${engine}, ${name}: ${library}: \`${problem.split('\n')[0].slice(0, 100)}\``,
        ),
      ),
    ),
  );
  return [...new Set(lines)].join('\n') || 'None.';
}

function costs(runs) {
  const rows = (runs.at(-1)?.costs ?? []).map(({ what, unit }) => {
    const values = runs.map((run) => run.costs.find((cost) => cost.what === what)?.value ?? NaN);
    return [what, shown(values, (value) => (unit ? `${figure(value)} ${unit}` : times(value)))];
  });
  return table(['In Node', 'Measured'], rows);
}

export async function writeDocs() {
  const runs = loadRuns();
  const timed = runs.filter(({ results, cache }) => results && cache !== 'separate');
  const isNode = (name) => name.startsWith('Node');
  const engines = [...new Set(timed.map(({ engine }) => engine))]
    .toSorted((a, b) => isNode(b) - isNode(a) || a.localeCompare(b))
    .map((name) =>
      engineOf(
        name,
        timed.filter(({ engine }) => engine === name),
      ),
    );
  const [node] = engines;
  const counts = engines.map(({ name, runs: { length } }) => `${length} in ${name}`);

  await writeSections('docs/performance.md', {
    summary: summary(engines),
    jobs: jobTimes(engines),
    losses: losses(engines),
    situations: situations(engines.filter(({ name }) => !name.startsWith('Firefox'))),
    caches: separateCaches(
      engineOf(
        node.name,
        runs.filter(({ engine, cache }) => engine === node.name && cache === 'separate'),
      ),
    ),
    costs: costs(runs.filter((run) => run.costs)),
    machine: `The machine has ${timed[0].threads} ${timed[0].cpu} cores. Runs: ${counts.join(', ')}.`,
  });
  await writeSections('docs/benchmarks.md', {
    frameworks: nativeTable(node, {
      'PyTorch AVX2, one thread': over(TORCH_AVX2, 'resident', 1),
      'PyTorch, one thread': over(TORCH, 'resident', 1),
      PyTorch: over(TORCH, 'resident'),
      TensorFlow: over(TENSORFLOW, 'resident'),
    }),
    native: nativeTable(
      node,
      Object.fromEntries(['onnxruntime-node', LLAMA, SCIPY].map((name) => [name, over(name)])),
    ),
    cells: engines.map((engine) => `## ${engine.name}\n\n${allCells(engine)}`).join('\n\n'),
    problems: problems(engines),
  });
  await writeSections('README.md', {
    'bench:jobs': jobLeads(engines),
    'bench:ops': fiveOps(engines),
  });
}
