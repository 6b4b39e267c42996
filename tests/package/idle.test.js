import { onLinux, useInstalledPackage } from './project.js';

const project = useInstalledPackage();

/** What the programs below share. They wait for a state, and fail by their time limit. */
const PRELUDE = `
  const fs = require('node:fs');
  const { setTimeout: sleep } = require('node:timers/promises');
  const workers = { started: 0, ended: 0 };
  process.on('worker', (worker) => {
    workers.started++;
    worker.on('exit', () => workers.ended++);
  });
  async function until(condition) {
    while (!condition()) await sleep(20);
  }
  const allEnded = () => until(() => workers.ended === workers.started);
  const large = new Float32Array(2 ** 20);
  // Enough work to be shared, which gives 0.5.
  function work(logits = large) {
    const { l2Loss, softmax } = require('lanewise');
    return l2Loss(softmax(logits)) * 2 ** 20;
  }`;

function outcomeOf(body, program = process.execPath, flags = ['--expose-gc']) {
  const print = '.then(JSON.stringify).then(console.log)';
  project.write({ 'main.cjs': `${PRELUDE} (async () => { ${body} })()${print}` });
  return project.output(program, ...flags, 'main.cjs');
}

const RETURN_AND_SHUT_DOWN = `
  const { allocate, init, shutdown } = require('lanewise');
  await init({ threads: 3 });
  await allEnded();
  const losses = new Set();
  while (workers.started < 4) {
    losses.add(work());
    await sleep(0);
  }
  // The memory grows while the workers are on their way.
  const resident = allocate([2e7]);
  for (let i = 0; i < 50; i++) losses.add(work(resident.data.subarray(-large.length)));
  await shutdown();
  return { ...workers, losses: [...losses] };`;

for (const [name, program, flags] of [
  ['Node', process.execPath, []],
  ['Deno', process.env.LANEWISE_DENO, ['run', '--allow-read']],
]) {
  (program ? test : test.skip)(`in ${name}, idle workers end, and return for work`, async () => {
    const outcome = await outcomeOf(RETURN_AND_SHUT_DOWN, program, flags);
    expect(outcome).toEqual({ started: 4, ended: 4, losses: [0.5] });
  });
}

onLinux('workers return, and compute, inside one synchronous loop', async () => {
  const outcome = await outcomeOf(`
    const { init } = require('lanewise');
    await init({ threads: 2 });
    await allEnded();
    const tasks = () => fs.readdirSync('/proc/self/task');
    const old = tasks();
    const ticks = (id) => fs.readFileSync('/proc/self/task/' + id + '/stat', 'utf8').split(' ')[13];
    // A tick is 10 ms of CPU time, and starting takes a few.
    const hasWorked = (id) => !old.includes(id) && ticks(id) > 30;
    const losses = new Set();
    while (!tasks().some(hasWorked)) losses.add(work());
    return [...losses];`);
  expect(outcome).toEqual([0.5]);
});

test('occasional small calls bring no worker back', async () => {
  const outcome = await outcomeOf(`
    const { init, softmax } = require('lanewise');
    await init({ threads: 2 });
    await allEnded();
    for (let i = 0; i < 30; i++) {
      softmax(large.subarray(0, 50_257));
      await sleep(30);
    }
    return workers;`);
  expect(outcome).toEqual({ started: 1, ended: 1 });
});

test('workers that cannot return leave the ops working', async () => {
  const outcome = await outcomeOf(`
    const { init, shutdown } = require('lanewise');
    fs.copyFileSync(require.resolve('lanewise/node-worker.cjs'), 'moved.cjs');
    await init({ threads: 2, workerUrl: 'moved.cjs' });
    await allEnded();
    fs.rmSync('moved.cjs');
    while (workers.started < 2) await sleep(0, work());
    await allEnded();
    const loss = work();
    await shutdown();
    return loss;`);
  expect(outcome).toBe(0.5);
});

test('workers end under timers that were faked before the package loaded', async () => {
  const outcome = await outcomeOf(`
    for (const owner of [globalThis, require('node:timers'), require('node:timers/promises')]) {
      Object.assign(owner, { setTimeout() {}, setInterval() {}, setImmediate() {} });
    }
    await require('lanewise').init({ threads: 2 });
    await allEnded();
    return workers;`);
  expect(outcome).toEqual({ started: 1, ended: 1 });
});

test('copies that a reloader has dropped keep no worker and no memory', async () => {
  const outcome = await outcomeOf(`
    const memories = [];
    const { Memory } = WebAssembly;
    WebAssembly.Memory = function (limits) {
      const memory = new Memory(limits);
      memories.push(new WeakRef(memory));
      return memory;
    };
    async function useAndDrop(threads) {
      const { init } = require('lanewise');
      await init({ threads });
      work();
      for (const name in require.cache) delete require.cache[name];
      module.children.length = 0;
    }
    for (const threads of [8, 1, 2, 8]) await useAndDrop(threads);
    await allEnded();
    await until(() => (gc(), memories.every((memory) => !memory.deref())));
    return { ...workers, memories: memories.length };`);
  expect(outcome).toEqual({ started: 15, ended: 15, memories: 4 });
});

test("a newer copy ends an older one's workers, which still return for work", async () => {
  const outcome = await outcomeOf(`
    // No time passes for the older copy.
    const { waitAsync } = Atomics;
    Atomics.waitAsync = (array, index, value) => waitAsync(array, index, value);
    const older = require('lanewise');
    await older.init({ threads: 3 });
    for (const name in require.cache) delete require.cache[name];
    await require('lanewise').init({ threads: 2 });
    await until(() => workers.ended === 2);
    while (workers.started < 5) await sleep(0, older.softmax(large));
    return workers;`);
  expect(outcome).toEqual({ started: 5, ended: 2 });
});

test.each([
  ['is being made', 'on'],
  ['is to be loaded', 'postMessage'],
])(
  'after a timeout when a returning worker %s, all return and the process exits',
  async (_, method) => {
    const outcome = await outcomeOf(`
    const { init, shutdown } = require('lanewise');
    await init({ threads: 3 });
    await allEnded();
    const { prototype } = require('node:worker_threads').Worker;
    const original = prototype.${method};
    let isArmed = true;
    prototype.${method} = function (...args) {
      if (isArmed) for (isArmed = false; ; );
      return original.apply(this, args);
    };
    while (isArmed) {
      try {
        require('node:vm').runInNewContext('work()', { work }, { timeout: 200 });
      } catch {}
    }
    await sleep(0);
    const wanted = workers.started + 2;
    while (workers.started < wanted) await sleep(0, work());
    const loss = work();
    await shutdown();
    return loss;`);
    expect(outcome).toBe(0.5);
  },
);
