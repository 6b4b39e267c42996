// What lanewise costs besides its calls, in Node. Each is measured in a fresh process, which is this
// file run with the measurement's name.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, openSync, rmSync, writeSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { median, sleep, warmUp } from './timing.js';

const SCRIPT = fileURLToPath(import.meta.url);
const MIB = 2 ** 20;
const VOCABULARY = 50257;

async function started(options) {
  const lanewise = await import('lanewise');
  await lanewise.init(options);
  return lanewise;
}

async function elapsed(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** The time of one call over that of another, in turns. */
async function timeOver(first, second) {
  const timers = [await warmUp(first, () => 50), await warmUp(second, () => 50)];
  const ratios = [];
  for (let i = 0; i < 11; i++)
    ratios.push((await timers[0].sample(3)) / (await timers[1].sample(3)));
  return median(ratios);
}

async function openWriter() {
  await started();
  const folder = mkdtempSync(join(tmpdir(), 'lanewise-bench-'));
  process.on('exit', () => rmSync(folder, { recursive: true }));
  return { folder, writer: (await import('lanewise/tensorboard')).summaryFileWriter(folder) };
}

/** The numbers that a histogram holds, with nothing encoded or written. */
function histogramLoop(values, buckets = 30) {
  let [min, max] = [Infinity, -Infinity];
  for (let i = 0; i < values.length; i++) {
    if (values[i] < min) min = values[i];
    if (values[i] > max) max = values[i];
  }
  const scale = buckets / (max - min);
  const counts = new Uint32Array(buckets);
  let [sum, sumSquares] = [0, 0];
  for (let i = 0; i < values.length; i++) {
    const value = values[i];
    sum += value;
    sumSquares += value * value;
    counts[Math.min(((value - min) * scale) | 0, buckets - 1)]++;
  }
  return { min, max, sum, sumSquares, counts };
}

async function residentMiB() {
  globalThis.gc();
  // Buffers are freed in the background.
  await sleep(50);
  return process.memoryUsage.rss() / MIB;
}

/** The arguments of an op of each engine. Large results overwrite the operand. */
const LARGE_CALLS = {
  l2Loss: (x) => [x],
  xlog1py: (x) => [x, x, { out: x }],
  logSoftmax: (x) => [x, { out: x }],
  sparseSoftmaxCrossEntropy: (x) => [x, new Int32Array(x.shape[0])],
  statelessCategorical: (x) => [x, 1, [1, 2], { topP: 0.9 }],
  statelessParameterizedTruncatedNormal: (x) => [
    x.shape,
    [1, 2],
    { minvals: 0, maxvals: 2, out: x },
  ],
};

const MEASUREMENTS = {
  startUp: () => elapsed(async () => (await started()).logSoftmax(new Float32Array(4))),

  /** On the one thread that it starts soonest with, and with its model ready made. */
  async onnxStartUp() {
    const logits = { data: new Float32Array(4), shape: [1, 4] };
    const { buildModel } = await import('./peers/onnx-graph.js');
    const model = buildModel((m) => [m.logSoftmax('logits')], { logits }, 'float32');
    return elapsed(async () => {
      const ort = await (await import('./peers/onnx.js')).load({ threads: 1 });
      const session = await ort.InferenceSession.create(model);
      await session.run({ logits: new ort.Tensor(logits.data, logits.shape) });
    });
  },

  async idleCpu() {
    const { allocate, logSoftmax } = await started();
    const logits = allocate([1000, 1000]);
    // Long enough for the background compiler to finish too.
    for (let i = 0; i < 300; i++) logSoftmax(logits, { out: logits });
    await sleep(5);
    const before = process.cpuUsage();
    const ms = await elapsed(() => sleep(300));
    const { user, system } = process.cpuUsage(before);
    return (user + system) / 10 / ms;
  },

  async scalar() {
    const { folder, writer } = await openWriter();
    const [fd, record] = [openSync(join(folder, 'bare'), 'w'), Buffer.alloc(51)];
    let step = 2 ** 22;
    return timeOver(
      () => writer.scalar('train/loss', 1 / step, step++),
      () => writeSync(fd, record),
    );
  },

  async histogram() {
    const { writer } = await openWriter();
    const values = new Float32Array(1e6).map(Math.random);
    return timeOver(
      () => histogramLoop(values),
      () => writer.histogram('weights', values, 1),
    );
  },

  async peakMemory(op) {
    const lanewise = await started();
    const x = { data: new Float32Array(1000 * VOCABULARY).fill(1), shape: [1000, VOCABULARY] };
    const before = await residentMiB();
    lanewise[op](...LARGE_CALLS[op](x));
    return process.resourceUsage().maxRSS / 1024 - before;
  },

  /** Once the heaps have reached their size. */
  async growth() {
    const lanewise = await started();
    const { ALL_OPS, sampleCall } = await import('../catalog/index.js');
    const { invoke } = await import('../catalog/results.js');
    const calls = ALL_OPS.map((op) => sampleCall(op, [2, 5]));
    async function sizeAfterCalls() {
      for (let i = 0; i < 300_000; i++) invoke(lanewise, calls[i % calls.length]);
      return residentMiB();
    }
    const before = await sizeAfterCalls();
    return Math.max((await sizeAfterCalls()) - before, 0);
  },
};

const measure = (...args) =>
  Number(execFileSync(process.execPath, ['--expose-gc', SCRIPT, ...args]));

/** The manual leaves out what should be near 0, since no run repeats such a figure. */
export function measureCosts() {
  const pairs = [1, 2, 3].map(() => [measure('startUp'), measure('onnxStartUp')]);
  const published = [
    { what: 'Import to first result', value: median(pairs.map(([ms]) => ms)), unit: 'ms' },
    {
      what: "The same, over ONNX Runtime Web's",
      value: median(pairs.map(([a, b]) => a / b)),
      atMost: 0.4,
    },
    {
      what: '`writer.scalar`: time over a bare `fs.writeSync`',
      value: measure('scalar'),
      atMost: 2,
    },
    {
      what: '`writer.histogram` of a million values: lead over a loop',
      value: measure('histogram'),
      atLeast: 3,
    },
    {
      what: 'Peak memory beyond an operand of 192 MiB, the most of six ops',
      value: Math.max(...Object.keys(LARGE_CALLS).map((op) => measure('peakMemory', op))),
      unit: 'MiB',
      atMost: 16,
    },
  ];
  const nearZero = [
    {
      what: 'CPU use from 5 ms after the last call',
      value: measure('idleCpu'),
      unit: '%',
      atMost: 1,
    },
    { what: 'Growth over 300,000 mixed calls', value: measure('growth'), unit: 'MiB', atMost: 4 },
  ];
  return { published, nearZero };
}

if (process.argv[1] === SCRIPT) console.log(await MEASUREMENTS[process.argv[2]](process.argv[3]));
