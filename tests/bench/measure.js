// Times cells, in any engine: one library at a time, in turns.
import { agrees } from './agreement.js';
import { baselineOf, cellNamed, makeInputs } from './cells.js';
import { librariesFor } from './libraries.js';
import { median } from './timing.js';

const DEADLINE_MS = 20_000;
const SLOW_CALL_NS = 5e6;

/** `ask(request, argument)` for a runner, given a way to send it a message and await the reply. */
export function asking(exchange) {
  // One that has missed a deadline is not waited for again.
  let silence;
  return async (request, argument) => {
    if (silence) throw new Error(silence);
    let timer;
    const deadline = new Promise((resolve) => {
      timer = setTimeout(() => {
        silence = `no answer in ${DEADLINE_MS / 1000} s to ${request} ${argument.name ?? ''}`;
        resolve({ error: silence });
      }, DEADLINE_MS);
    });
    const { value, error } = await Promise.race([exchange([request, argument]), deadline]);
    clearTimeout(timer);
    if (error !== undefined) throw new Error(error);
    return value;
  };
}

function sampleMs(cell, form) {
  // Several of the scheduler's time slices.
  if (cell.busy) return 30;
  // Fresh arrays cost little until the collector runs or pages fault, so their samples span that.
  return cell.size >= 30_000 && !/out|resident/.test(form) ? 8 : 3;
}

/** How many times slower a peer is than the best one that could take its place in a figure. */
function lag({ library, best }, timings) {
  const rivals = timings.filter((other) =>
    library.kind === 'js'
      ? other.library.kind === 'js' && other.library.threads <= library.threads
      : other.library === library,
  );
  return best / Math.min(...rivals.map((other) => other.best));
}

/** lanewise is timed in every round. A peer drops out once it is clear that it is not the best. */
function isDue(timing, timings, cell, round) {
  const isSlow = timing.best > SLOW_CALL_NS;
  if (isSlow && round >= (cell.isHeadline ? 7 : 3)) return false;
  if (timing.library.kind === 'lanewise') return true;
  if (round === 0) return !isSlow || lag(timing, timings) < 3;
  return round % 2 === 0 || isSlow ? lag(timing, timings) < 1.5 : false;
}

async function prepare(cell, libraries, logits) {
  const inputs = makeInputs(cell, logits);
  const baseline = cell.versus && makeInputs(baselineOf(cell), logits);
  const [timings, problems] = [[], []];
  for (const library of libraries.filter(({ takes }) => takes(cell))) {
    try {
      const forms = await library.ask('prepare', { name: cell.name, inputs, baseline });
      for (const [form, { values, best }] of Object.entries(forms)) {
        const expected = timings[0]?.values ?? values;
        const isRight =
          (!cell.alone && cell.accepts?.(values, inputs)) || agrees(values, expected, cell);
        if (isRight || /copies|baseline/.test(form)) {
          timings.push({ library, form, values, best, samples: [] });
        } else {
          problems.push({ library: library.name, problem: `${form} disagrees` });
        }
      }
    } catch (error) {
      problems.push({ library: library.name, problem: error.message });
    }
  }
  return { timings, problems };
}

/** A sample of each timing, as `[timing, ns]`. */
async function takeTurns(cell, timings) {
  const samples = [];
  for (const library of new Set(timings.map((timing) => timing.library))) {
    const turn = timings.filter((timing) => timing.library === library);
    const lengths = Object.fromEntries(turn.map(({ form }) => [form, sampleMs(cell, form)]));
    const times = await library.ask('sample', lengths);
    samples.push(...turn.map((timing) => [timing, times[timing.form]]));
  }
  return samples;
}

async function measure(cell, libraries, { logits, rounds, withCache }) {
  const { timings, problems } = await prepare(cell, libraries, logits);
  // A sample after a wait is a single call.
  const count = cell.isHeadline || cell.pauseMs || cell.afterInference ? 3 * rounds : rounds;
  for (let round = 0; round < count; round++) {
    const due = timings.filter((timing) => isDue(timing, timings, cell, round));
    const turns = () => takeTurns(cell, due);
    // On a busy machine, there is no free core to find the cache with.
    for (const [timing, ns] of await (cell.busy ? turns() : withCache(turns))) {
      timing.samples.push(ns);
      timing.best = Math.min(timing.best, ns);
    }
  }
  return {
    name: cell.name,
    problems,
    times: timings.map(({ library: { kind, name, threads, isDefault }, form, best, samples }) => ({
      ...{ kind, library: name, threads, isDefault, form },
      ns: samples.length > 0 ? median(samples) : best,
    })),
  };
}

/**
 * Starts the libraries that the named cells need, and gives `{ threads, measure(name), close }`.
 * `connect(library)` starts a runner, and gives `{ ask, close }`.
 */
export async function startLibraries(names, connect, options) {
  const runners = [];
  const close = () => runners.forEach((runner) => runner.close());

  async function start(library, cores) {
    const runner = await connect(library);
    runners.push(runner);
    const settings = JSON.parse(JSON.stringify({ ...library, cores, folder: options.folder }));
    return { ask: runner.ask, threads: await runner.ask('open', settings) };
  }

  try {
    const { ask, threads } = await start(librariesFor(options)[0], options.cores);
    const [first, ...others] = librariesFor({ ...options, threads });
    const needed = others.filter(({ takes }) => names.map(cellNamed).some(takes));
    const started = needed.map(async (each) => ({
      ...each,
      ask: (await start(each, threads)).ask,
    }));
    const libraries = [{ ...first, ask }, ...(await Promise.all(started))];
    return { threads, close, measure: (name) => measure(cellNamed(name), libraries, options) };
  } catch (error) {
    close();
    throw error;
  }
}
