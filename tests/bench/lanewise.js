// lanewise in its three forms: `ordinary` arrays and a fresh result, ordinary arrays and `out`,
// and everything `resident`.
import * as lanewise from 'lanewise';
import { callOf, inputsOf, optionNames, sampleCall, withOut } from '../catalog/index.js';
import { asList } from '../catalog/results.js';
import { CELLS } from './cells.js';
import { bareCopies } from './copies.js';
import { mapValues } from './inputs.js';

/** The call with its arguments built ahead. A seed moves on each time, since the work depends on it. */
function bind(call) {
  const { op, args, options } = call;
  const bound = lanewise[op].bind(null, ...args, ...(options ? [options] : []));
  const { seed } = inputsOf(call);
  if (!seed) return bound;
  return () => {
    seed[1]++;
    return bound();
  };
}

function formsOf(cell, inputs, onRelease) {
  function toResident(tensor) {
    if (!tensor.dtype || !tensor.data) return tensor;
    const resident = lanewise.allocate(tensor.shape, tensor.dtype);
    onRelease(() => resident.dispose());
    resident.data.set(tensor.data);
    return resident;
  }

  const call = callOf(cell.op, inputs);
  const ordinary = bind(call);
  if (cell.size < 1000 || cell.pauseMs) return { ordinary };

  const results = asList(ordinary());
  const takesOut = optionNames(cell.op).includes('out') && results[0].data.length >= 1000;
  const residents = () => callOf(cell.op, mapValues(inputs, toResident));
  return {
    ordinary,
    out: takesOut && bind(withOut(call, results)),
    resident: () => bind(takesOut ? withOut(residents(), results.map(toResident)) : residents()),
    copies: () => bareCopies(Object.values(inputs), results),
  };
}

/**
 * Has the engine optimize the kernels while there are no workers. Its compiler would take their
 * core, and lanewise would then do without them for longer than a cell lasts.
 */
async function compileKernels() {
  await lanewise.init({ threads: 1 });
  for (const { op, shape, dtype, size, group, extra } of CELLS) {
    if (group !== 'op' || extra || size < 10_000 || size > 300_000) continue;
    const call = bind(sampleCall(op, shape, dtype));
    for (const end = performance.now() + 8; performance.now() < end;) call();
  }
  await lanewise.shutdown();
}

export async function open({ threads: wanted, isDefault, browser }) {
  if (isDefault) await compileKernels();
  const { threads, reason } = await lanewise.init(isDefault ? {} : { threads: wanted });
  if (reason) throw new Error(`lanewise started only ${threads} threads: ${reason}`);

  // In Node, workers end after a second with no work, and other libraries' turns can be that long.
  const work = lanewise.allocate([2 ** 15]);
  if (!browser && threads > 1) setInterval(() => lanewise.xlogy(work, work, { out: work }), 400);

  async function prepare(cell, inputs, context) {
    const { baseline, onRelease } = context;
    if (cell.lanewise) return cell.lanewise(lanewise, inputs, context);
    const { ordinary, out, resident, copies } = formsOf(cell, inputs, onRelease);
    if (baseline) return { ordinary, baseline: bind(callOf(cell.op, baseline)) };
    // A fresh result's page faults would drown a comparison of thread counts.
    if (cell.alone) return out ? { out } : { ordinary };
    const isOp = cell.group === 'op' && cell.loops;
    return {
      ordinary,
      out,
      resident: !browser && ((isOp && isDefault) || cell.native) && resident?.(),
      copies: isDefault && isOp && (browser ? out : cell.copyBound) && copies?.(),
    };
  }
  return { prepare, threads };
}
