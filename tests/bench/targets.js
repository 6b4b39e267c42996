// The project's speed targets. `of(result, cell)` gives a cell's ratio, or NaN if it has none, and
// a bound may be a function of the cell.
import { isHalf } from '../support/dtypes.js';
import { cellNamed } from './cells.js';
import { table, times } from './format.js';
import { LLAMA, LOOP, SCIPY, TENSORFLOW, TORCH_AVX2 } from './libraries.js';
import * as ratios from './ratios.js';

const { geometricMean, isJs, lead, leadOnOneThread, leadOver, ours, steady, timeOf } = ratios;

const isOp = (cell) => cell.group === 'op';
const isUsual = (cell) => isOp(cell) && cell.size >= 1000 && !cell.target?.js;
const isComputeBound = (cell) => isUsual(cell) && !cell.copyBound;

const OVER_TENSORFLOW = {
  l2Loss: 0.9,
  logSoftmax: 1.5,
  xlog1py: 1,
  statelessParameterizedTruncatedNormal: 1.5,
};

const EVERYWHERE = [
  {
    what: 'Lead over the best JS peer, where a cell has its own target',
    cells: (cell) => cell.target?.js,
    atLeast: (cell) => cell.target.js,
    of: (result) => lead(result),
  },
  {
    what: 'Half types: time over float32',
    cells: (cell) => isOp(cell) && isHalf(cell.dtype),
    atMost: (cell) => cell.target?.half ?? (cell.copyBound ? 4 : 2),
    of: (result) => ours(result) / ours(result, 'baseline'),
  },
];

const IN_NODE = [
  {
    what: 'Lead over the best JS peer, from 1,000 elements',
    ...{ cells: isComputeBound, atLeast: 2, meanAtLeast: 4, of: (result) => lead(result) },
  },
  { what: 'The same, all on one thread', cells: isComputeBound, atLeast: 1.7, of: leadOnOneThread },
  {
    what: 'Copy-bound cells: time over bare copies plus the resident form',
    cells: (cell) => cell.copyBound,
    atMost: 1.25,
    of: (result) => ours(result) / (ours(result, 'copies') + ours(result, 'resident')),
  },
  {
    what: 'Lead over the array libraries, up to 100 elements',
    cells: (cell) => isOp(cell) && cell.size <= 100 && cell.loops,
    atLeast: 10,
    of: (result) => timeOf(result, (time) => isJs(time) && time.library !== LOOP) / ours(result),
  },
  {
    what: 'Resident lead over TensorFlow',
    cells: (cell) => OVER_TENSORFLOW[cell.op] && isOp(cell),
    atLeast: (cell) => OVER_TENSORFLOW[cell.op],
    of: (result) => leadOver(result, TENSORFLOW, 'resident'),
  },
  {
    what: 'Resident float32 logSoftmax: lead over PyTorch with AVX2, on one thread',
    cells: ({ op, dtype }) => op === 'logSoftmax' && dtype === 'float32',
    atLeast: 1.5,
    of: (result) => leadOver(result, TORCH_AVX2, 'resident', 1),
  },
  {
    what: 'Lead over llama.cpp or SciPy',
    cells: (cell) => cell.target?.native,
    atLeast: (cell) => cell.target.native,
    of: (result) => leadOver(result, LLAMA) || leadOver(result, SCIPY),
  },
  {
    what: 'Gain from threads: compute-bound, resident, from a million elements',
    cells: (cell) => isComputeBound(cell) && cell.size >= 1e6,
    atLeast: 1.6,
    of: (result) => ours(result, 'resident', 1) / ours(result, 'resident'),
  },
  {
    what: 'Ordinary arrays: time over one thread',
    ...{ cells: isOp, atMost: 1.1, of: (result) => steady(result) / steady(result, 1) },
  },
];

const IN_BROWSERS = [
  {
    what: 'A fresh result: time over the larger of the bare copies and the `out` form',
    cells: isUsual,
    atMost: 1.15,
    of: (result) => ours(result) / Math.max(ours(result, 'copies'), ours(result, 'out')),
  },
  {
    what: 'With `out`: lead over the best JS peer, compute-bound, from 1,000 elements',
    ...{ cells: isComputeBound, atLeast: 3, meanAtLeast: 5 },
    of: (result) => timeOf(result, isJs) / steady(result),
  },
];

/** A row for the table of verdicts, and a line for each cell that misses. */
function judge({ what, cells, of, atLeast, atMost, meanAtLeast }, results) {
  const bound = atLeast ?? atMost;
  const sign = atLeast ? '≥' : '≤';
  const cases = results.flatMap((result) => {
    const cell = cellNamed(result.name);
    const value = cells(cell) ? of(result, cell) : NaN;
    if (Number.isNaN(value)) return [];
    const wanted = bound instanceof Function ? bound(cell) : bound;
    return [{ name: cell.name, value, wanted, isMet: atLeast ? value >= wanted : value <= wanted }];
  });
  if (cases.length === 0) return undefined;

  const mean = geometricMean(cases.map(({ value }) => value));
  const misses = cases.filter(({ isMet }) => !isMet);
  const goal = bound instanceof Function ? 'by cell' : `${sign} ${bound}x`;
  const verdict = misses.length > 0 ? `missed in ${misses.length} of ${cases.length}` : 'met';
  return {
    row: [
      what,
      meanAtLeast ? `${goal}, mean ≥ ${meanAtLeast}x` : goal,
      times(mean),
      mean < meanAtLeast ? `${verdict}; mean missed` : verdict,
    ],
    misses: (cases.length > 1 || bound instanceof Function ? misses : []).map(
      ({ name, value, wanted }) => `- ${what}: ${name}: ${times(value)}, not ${sign} ${wanted}x`,
    ),
  };
}

/** One run against the targets, as Markdown. */
export function verdicts(results, browser) {
  const ownFigures = results.flatMap(({ name }) =>
    (cellNamed(name).figures ?? []).map((figure) => ({
      ...figure,
      what: `${name}: ${figure.what}`,
      cells: (cell) => cell.name === name,
    })),
  );
  const judged = [...EVERYWHERE, ...(browser ? IN_BROWSERS : IN_NODE), ...ownFigures]
    .map((target) => judge(target, results))
    .filter(Boolean);
  const rows = judged.map(({ row }) => row);
  const misses = judged.flatMap((each) => each.misses);
  return `${table(['What', 'Target', 'Geometric mean', 'Verdict'], rows)}\n\n${misses.join('\n')}`;
}
