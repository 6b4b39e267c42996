// The program that holds one library, in a process or a Worker, and times it on request.
//
// A library's module exports `open(settings)`, which gives `{ prepare }`. That takes a cell and its
// inputs, and gives the calls to time, by the name of their form. Falsy ones are left out.
import { bytesOf, probe } from './agreement.js';
import { cellNamed } from './cells.js';
import { mapValues } from './inputs.js';
import { sleep, warmUp } from './timing.js';

const MODULES = {
  lanewise: () => import('./lanewise.js'),
  loops: () => import('./peers/loops.js'),
  protobuf: () => import('./peers/protobuf.js'),
  onnx: () => import('./peers/onnx.js'),
  tfjs: () => import('./peers/tfjs.js'),
  jax: () => import('./peers/jax.js'),
  transformers: () => import('./peers/transformers.js'),
};

const warmed = new Set();
const cleanUps = [];
let settings, library, cell, timers, wait;

/** A message's arrays may lie anywhere in its buffer. A caller's own start theirs. */
const owning = (inputs) =>
  mapValues(inputs, (input) => (input.data ? { ...input, data: input.data.slice() } : input));

function warmUpMs(form, isFirst, result, callMs) {
  if (cell.warmMs && settings.threads > 1) return cell.warmMs;
  // An op's first cell pays for the optimizing compilers, which a short call needs most.
  if (cell.size <= 1001) return isFirst ? 60 : 8;
  // Fresh results touch new pages until the collector has run twice, after about 100 MB of them.
  // A slow call hides that cost.
  const untilCollected = /out|resident/.test(form) ? 0 : (callMs * 100e6) / bytesOf(result);
  return Math.max(isFirst ? 20 : 3, untilCollected < 200 ? Math.min(untilCollected, 100) : 0);
}

const REQUESTS = {
  async open(given) {
    settings = given;
    library = await (await MODULES[settings.module]()).open(settings);
    // lanewise's default is known only now.
    settings.threads ??= library.threads;
    return library.threads;
  },

  async prepare({ name, inputs, baseline }) {
    for (const cleanUp of cleanUps.splice(0)) await cleanUp();
    cell = cellNamed(name);
    const context = {
      baseline: baseline && owning(baseline),
      settings,
      onRelease: (cleanUp) => cleanUps.push(cleanUp),
    };
    wait = cell.pauseMs && (() => sleep(cell.pauseMs));
    if (cell.afterInference) {
      const onnx = { threads: settings.cores, isNative: !settings.browser };
      wait = await (await MODULES.onnx()).inference(onnx, context);
    }

    const held = cell.hold?.(inputs) ?? owning(inputs);
    const found = {};
    timers = {};
    for (const [form, call] of Object.entries(await library.prepare(cell, held, context))) {
      if (!call) continue;
      const key = `${cell.op ?? name} ${cell.dtype} ${form}`;
      const lengthOf = warmUpMs.bind(null, form, !warmed.has(key));
      const { result, best, ...timer } = await warmUp(call, lengthOf);
      warmed.add(key);
      timers[form] = timer;
      found[form] = { values: probe(result), best };
    }
    return found;
  },

  /** Takes a sample of each form, for the milliseconds given. */
  async sample(lengths) {
    const times = {};
    for (const [form, ms] of Object.entries(lengths)) {
      times[form] = await (wait ? timers[form].sampleAfter(wait) : timers[form].sample(ms));
    }
    return times;
  },
};

function startCpuMeter() {
  const [start, before] = [performance.now(), process.cpuUsage()];
  return () => {
    const { user, system } = process.cpuUsage(before);
    return (user + system) / 1000 / (performance.now() - start);
  };
}

/** Waits until workers, compiler and collector have stopped, so that they spoil no other's turn. */
async function settle(coresBusyThisTurn) {
  if (coresBusyThisTurn() < 1.1 && !wait) return;
  for (let tries = 0; tries < 200; tries++) {
    const coresBusy = startCpuMeter();
    // The kernel books a running thread's time only at its ticks, commonly 4 ms apart.
    await sleep(5);
    if (coresBusy() < 0.3) return;
  }
}

async function answer([request, argument]) {
  try {
    return { value: await REQUESTS[request](argument) };
  } catch (error) {
    return { error: String(error?.message ?? error) };
  }
}

if (globalThis.process?.send) {
  process.on('message', async (message) => {
    const coresBusy = startCpuMeter();
    const reply = await answer(message);
    await settle(coresBusy);
    process.send(reply);
  });
  process.on('disconnect', () => process.exit());
} else {
  onmessage = async ({ data }) => {
    const reply = await answer(data);
    // A page cannot see CPU use, so it outwaits the spinning that Node shows.
    if (settings.threads > 1) await sleep(settings.spins || wait || cell?.tfjs ? 20 : 2);
    postMessage(reply);
  };
}
